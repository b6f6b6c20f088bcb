#include "solve/variants/guess.h"

enum { MOST_PLACES = 4 }; /* branch on a digit's places only if this few */

/* A factor by number of options n: 2 / (2n - 1), which favours few options. */
static const float share[SDK_MAX_VARIANT_SIZE + 1] = { 0, 0, 2.f / 3, 2.f / 5,
	2.f / 7, 2.f / 9, 2.f / 11, 2.f / 13, 2.f / 15, 2.f / 17, 2.f / 19,
	2.f / 21, 2.f / 23, 2.f / 25, 2.f / 27, 2.f / 29, 2.f / 31 };

struct choice {
	float score;
	int cell;
	uint32_t digits;
};

/* Before any dead end, the cells of the shortest constraints weigh most. */
void
sdk_guesser_start(
    struct sdk_guesser *guesser, const struct sdk_network *network)
{
	guesser->dead_ends = guesser->house_failures = 0;
	guesser->increment = 1;
	for (int cell = 0; cell < network->model->cells; cell++)
		guesser->weight[cell] = 1;
	for (size_t i = 0; i < network->count; i++) {
		const struct sdk_constraint *constraint =
		    &network->constraints[i];

		for (int j = 0; j < constraint->count; j++)
			guesser->weight[constraint->cells[j]] +=
			    1 / (float)constraint->count;
	}
}

/*
 * Old weight decays only slowly, because hard killers take three times as long
 * if the search keeps moving to another part of the grid.
 */
static void
decay(struct sdk_guesser *guesser, int cells)
{
	static const float growth = 1.00005f, too_much = 1e20f;

	guesser->increment *= growth;
	if (guesser->increment <= too_much)
		return;
	for (int cell = 0; cell < cells; cell++)
		guesser->weight[cell] = (guesser->weight[cell] + 1) / too_much;
	guesser->increment /= too_much;
}

/* The cells that were filled on the way to the dead end gain a little too. */
void
sdk_guesser_note_failure(struct sdk_guesser *guesser,
    const struct sdk_domains *domains, const sdk_mask *before, int guessed)
{
	const struct sdk_constraint *failed = domains->failed;
	float *weight = guesser->weight, amount = guesser->increment;
	const float by_filling[] = { 0, amount / 4 };

	guesser->dead_ends++;
	guesser->house_failures +=
	    failed != NULL && failed->kind == SDK_KIND_HOUSE;
	if (guessed != SDK_NO_CELL)
		weight[guessed] += amount;
	if (failed == NULL)
		weight[domains->emptied] += amount;
	for (int i = 0; failed != NULL && i < failed->count; i++)
		weight[failed->cells[i]] += amount;
	for (int cell = 0; cell < domains->model->cells; cell++)
		weight[cell] +=
		    by_filling[(before[cell] != domains->masks[cell]) &
		        !sdk_bits_several(domains->masks[cell])];
	decay(guesser, domains->model->cells);
}

/* Finds the blank with the most weight per candidate, without branching. */
static struct choice
best_cell(const struct sdk_guesser *guesser, const struct sdk_domains *domains)
{
	const struct sdk_mask_facts *facts = domains->model->facts;
	uint64_t best = 0;

	for (int cell = 0; cell < domains->model->cells; cell++) {
		float score = guesser->weight[cell] *
		    share[facts[domains->masks[cell]].count];
		uint32_t rank; /* positive floats sort as their bits do */

		memcpy(&rank, &score, sizeof rank);

		uint64_t key = (uint64_t)rank << 32 | (uint32_t)cell;

		best = key > best ? key : best;
	}

	int cell = (int)(uint32_t)best;

	return (struct choice){ guesser->weight[cell] *
		    share[facts[domains->masks[cell]].count],
		cell, domains->masks[cell] };
}

/*
 * How much to favour branching on a digit's places in a house, against a cell's
 * digits. That takes a tenth of the nodes on sparse thermometers, but a third
 * more on killers. Houses cause many of the dead ends in the first and almost
 * none in the second, so their share of the dead ends decides.
 */
static float
worth_of_places(const struct sdk_guesser *guesser)
{
	/* These imaginary dead ends keep the first few from deciding much. */
	enum { PRIOR = 20 };
	float rate = (float)guesser->house_failures /
	    (float)(guesser->dead_ends + PRIOR);

	if (rate < 0.06f)
		return 0;
	return rate < 0.3f ? 0.4f + 2 * rate : 1;
}

/* Scores each cell as if the places of its scarcest digit were its options. */
static void
consider_places(struct choice *best, const struct sdk_guesser *guesser,
    const sdk_mask *masks, const struct sdk_group *house, float worth)
{
	/* more_than[n] is the digits that have more than n places. */
	uint32_t more_than[MOST_PLACES + 1] = { 0 };

	for (int i = 0; i < house->count; i++) {
#pragma GCC unroll 4
		for (int n = MOST_PLACES; n > 0; n--)
			more_than[n] |=
			    more_than[n - 1] & masks[house->cells[i]];
		more_than[0] |= masks[house->cells[i]];
	}
	for (int i = 0; i < house->count; i++) {
		int cell = house->cells[i];
		float most = guesser->weight[cell] * worth;

		for (int n = 2;
		     n <= MOST_PLACES && most * share[n] > best->score; n++) {
			uint32_t digits =
			    masks[cell] & more_than[n - 1] & ~more_than[n];

			if (digits != 0)
				*best = (struct choice){ most * share[n], cell,
					digits };
		}
	}
}

/* Few blanks weigh enough to beat the best, so most houses are skipped. */
static void
consider_houses(struct choice *best, const struct sdk_guesser *guesser,
    const struct sdk_domains *domains, float worth)
{
	const struct sdk_model *model = domains->model;
	struct sdk_cell_set rivals;

	sdk_set_clear(&rivals, model->grid);
	for (int cell = 0; cell < model->cells; cell++)
		if (guesser->weight[cell] * worth * share[2] > best->score &&
		    sdk_bits_several(domains->masks[cell]))
			sdk_set_add(&rivals, cell);
	for (int i = 0; i < model->house_count; i++)
		if (sdk_sets_meet(&rivals, &model->houses[i].cells))
			consider_places(best, guesser, domains->masks,
			    &model->houses[i].group, worth);
}

struct sdk_guess
sdk_choose_guess(const struct sdk_guesser *guesser,
    const struct sdk_domains *domains, const sdk_digits *guess_last)
{
	struct choice best = best_cell(guesser, domains);
	float worth = worth_of_places(guesser);

	if (!sdk_bits_several(best.digits))
		return (struct sdk_guess){ SDK_NO_CELL, 0 };
	if (worth > 0)
		consider_houses(&best, guesser, domains, worth);
	if (guess_last != NULL && (best.digits & ~guess_last[best.cell]) != 0)
		best.digits &= ~guess_last[best.cell];
	return (struct sdk_guess){ best.cell,
		(sdk_mask)(best.digits & -best.digits) };
}
