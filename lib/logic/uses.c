#include "logic/uses.h"

/* Stands between a finder and a visitor, to hold back what is not news. */
struct sieve {
	enum sdk_technique technique;
	sdk_step_visitor *visit;
	void *context;
	sdk_digits removed[SDK_MAX_CELLS]; /* by the chains so far */
	struct sdk_buffer seen;            /* a hash of each other move */
};

static bool
removes_more(struct sieve *sieve, const struct sdk_cell_list *removed)
{
	bool is_new = false;

	for (int i = 0; i < removed->count; i++) {
		is_new |= (removed->digits[i] &
		              ~sieve->removed[removed->cell[i]]) != 0;
		sieve->removed[removed->cell[i]] |= removed->digits[i];
	}
	return is_new;
}

static uint64_t
mix(uint64_t hash, int cell, sdk_digits digits)
{
	hash = (hash + ((uint64_t)cell << 32 | digits)) *
	    UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ hash >> 29;
}

static bool
is_unseen(struct sieve *sieve, const struct sdk_move *move)
{
	const uint64_t *seen = (const void *)sieve->seen.data;
	uint64_t hash =
	    move->fills ? mix(1, move->cell, sdk_bit(move->digit)) : 0;

	for (int i = 0; i < move->removed.count; i++)
		hash =
		    mix(hash, move->removed.cell[i], move->removed.digits[i]);
	for (size_t i = 0; i < sieve->seen.len / sizeof hash; i++)
		if (seen[i] == hash)
			return false;
	sdk_buffer_add(&sieve->seen, (const char *)&hash, sizeof hash);
	return true;
}

static bool
take_new(const struct sdk_step *step, void *context)
{
	struct sieve *sieve = context;

	return step->kind.technique == sieve->technique &&
	    (step->chain.count > 0 ? removes_more(sieve, &step->move.removed)
	                           : is_unseen(sieve, &step->move)) &&
	    sieve->visit(step, sieve->context);
}

void
sdk_each_use(struct sdk_deducer *deducer, const struct sdk_board *board,
    enum sdk_technique technique, struct sdk_step *step,
    sdk_step_visitor *visit, void *context)
{
	struct sieve sieve = { technique, visit, .context = context };
	struct sdk_query query = { board, technique, .step = step,
		.take = take_new, .context = &sieve };

	sdk_step_clear(step);
	sdk_run_finder(deducer, &query);
	deducer->failed |= sieve.seen.failed;
	sdk_buffer_free(&sieve.seen);
}
