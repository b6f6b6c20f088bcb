/* Listing the uses of one technique, without repeats. */
#include "base/random.h"
#include "logic/deducer.h"

/* It stands between a finder and a visitor, and holds back repeated moves. */
struct filter {
	enum sdk_technique technique;
	sdk_step_visitor *visit;
	void *context;
	sdk_digits removed[SDK_MAX_CELLS]; /* by the chains so far */
	struct sdk_buffer seen;            /* a hash of each other move */
};

static bool
removes_more(struct filter *filter, const struct sdk_cell_list *removed)
{
	bool is_new = false;

	for (int i = 0; i < removed->count; i++) {
		is_new |= (removed->digits[i] &
		              ~filter->removed[removed->cell[i]]) != 0;
		filter->removed[removed->cell[i]] |= removed->digits[i];
	}
	return is_new;
}

static uint64_t
mix(uint64_t hash, int cell, sdk_digits digits)
{
	return sdk_random_next(
	    &(struct sdk_random){ hash + ((uint64_t)cell << 32 | digits) });
}

static bool
is_unseen(struct filter *filter, const struct sdk_move *move)
{
	const uint64_t *seen = (const void *)filter->seen.data;
	uint64_t hash =
	    move->fills ? mix(1, move->cell, sdk_bit(move->digit)) : 0;

	for (int i = 0; i < move->removed.count; i++)
		hash =
		    mix(hash, move->removed.cell[i], move->removed.digits[i]);
	for (size_t i = 0; i < filter->seen.len / sizeof hash; i++)
		if (seen[i] == hash)
			return false;
	sdk_buffer_add(&filter->seen, (const char *)&hash, sizeof hash);
	return true;
}

static bool
take_new(const struct sdk_step *step, void *context)
{
	struct filter *filter = context;

	return step->kind.technique == filter->technique &&
	    (step->chain.count > 0 ? removes_more(filter, &step->move.removed)
	                           : is_unseen(filter, &step->move)) &&
	    filter->visit(step, filter->context);
}

void
sdk_each_use(struct sdk_deducer *deducer, const struct sdk_board *board,
    enum sdk_technique technique, struct sdk_step *step,
    sdk_step_visitor *visit, void *context)
{
	struct filter filter = { technique, visit, .context = context };
	struct sdk_query query = { board, technique, .step = step,
		.take = take_new, .context = &filter };

	sdk_step_clear(step);
	sdk_run_finder(deducer, &query);
	deducer->failed |= filter.seen.failed;
	sdk_buffer_free(&filter.seen);
}
