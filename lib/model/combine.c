/*
 * Sums and differences of the stated sums. A long sum rules little out on its
 * own. But if two share many cells, their difference is short. And if several
 * are all low, or all high, they compete for the same few digits of a house,
 * which shows in the bounds of their sum.
 */
#include "model/constrain.h"
#include "model/derive.h"
#include "model/sums.h"

/* The work grows with the square of the number of sums, and of their length. */
enum { MOST_SUMS = 32, LONGEST_SUM = 81 };

struct sums {
	const struct sdk_equation *each[MOST_SUMS];
	int count;
};

/* Skips a sum whose cells are all peers, since its bounds are tight already. */
static void
find_spread_sums(const struct sdk_model *model, struct sums *spread)
{
	struct sdk_terms terms;
	sdk_cell cells[SDK_MAX_CELLS];
	uint8_t runs[SDK_MAX_CELLS];

	sdk_terms_init(&terms, model->grid);
	spread->count = 0;
	for (const struct sdk_equation *sum = model->equations;
	     sum != NULL && spread->count < MOST_SUMS; sum = sum->next) {
		sdk_terms_combine(&terms, sum, 1);
		if (sum->count <= LONGEST_SUM &&
		    sdk_terms_runs(model, &terms, cells, runs) > 1)
			spread->each[spread->count++] = sum;
		sdk_terms_clear(&terms);
	}
}

/* Derives the shortest difference between a sum and another, if shorter. */
static void
shorten(struct sdk_model *model, const struct sums *sums,
    const struct sdk_equation *sum)
{
	struct sdk_terms terms;
	const struct sdk_equation *best = NULL;
	int shortest = sum->count;

	sdk_terms_init(&terms, model->grid);
	sdk_terms_combine(&terms, sum, 1);
	for (int i = 0; i < sums->count; i++) {
		sdk_terms_combine(&terms, sums->each[i], -1);
		if (sums->each[i] != sum &&
		    sdk_set_count(&terms.cells) < shortest) {
			best = sums->each[i];
			shortest = sdk_set_count(&terms.cells);
		}
		sdk_terms_combine(&terms, sums->each[i], 1);
	}
	if (best != NULL) {
		sdk_terms_combine(&terms, best, -1);
		sdk_derive_sum(model, &terms,
		    (struct sdk_constraint){ .is_loose = false });
	}
}

static int
slack_with(const struct sdk_model *model, struct sdk_terms *terms,
    const struct sdk_equation *sum, int sign)
{
	sdk_terms_combine(terms, sum, sign);

	int slack = sdk_terms_slack(model, terms);

	sdk_terms_combine(terms, sum, -sign);
	return slack;
}

/*
 * Adds up all the sums, times the sign, and then repeatedly drops the one whose
 * removal leaves the least slack. It keeps each combination that is at least as
 * tight as the next, and has less slack than it has cells.
 */
static void
add_up(struct sdk_model *model, struct sums sums, int sign)
{
	struct sdk_terms terms;

	sdk_terms_init(&terms, model->grid);
	for (int i = 0; i < sums.count; i++)
		sdk_terms_combine(&terms, sums.each[i], sign);
	while (sums.count > 1 && !sdk_model_must_stop(model)) {
		int slack = sdk_terms_slack(model, &terms), worst = 0;
		int tightest = slack_with(model, &terms, sums.each[0], -sign);

		for (int i = 1; i < sums.count; i++) {
			int without =
			    slack_with(model, &terms, sums.each[i], -sign);

			if (without < tightest) {
				tightest = without;
				worst = i;
			}
		}
		if (slack <= tightest && slack < sdk_set_count(&terms.cells)) {
			struct sdk_terms copy = terms;

			sdk_derive_sum(model, &copy,
			    (struct sdk_constraint){ .is_loose = false });
			if (slack < 0)
				return;
		}
		sdk_terms_combine(&terms, sums.each[worst], -sign);
		sums.each[worst] = sums.each[--sums.count];
	}
}

void
sdk_model_combine_sums(struct sdk_model *model)
{
	struct sums spread;

	find_spread_sums(model, &spread);
	for (int i = 0; i < spread.count; i++)
		shorten(model, &spread, spread.each[i]);
	add_up(model, spread, 1);
	add_up(model, spread, -1);
}
