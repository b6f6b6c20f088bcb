#include "generate/draft.h"

#include <string.h>

#include "base/clock.h"
#include "generate/partition.h"
#include "puzzle/notation.h"
#include "solve/solve.h"

enum {
	/*
	 * Limits on a search's dead ends. A search from a good start needs few,
	 * so it is quicker to start again than to go on.
	 */
	BRIEF_EFFORT = 100,
	FULL_EFFORT = 20000,

	/*
	 * How many sets of jigsaw regions are tried, and how many swaps per
	 * cell bend them. Tight rules need plainer regions, so the swaps halve
	 * after every so many tries.
	 */
	REGION_TRIES = 100,
	SWAPS = 16,
	TRIES_PER_HALVING = 12
};

bool
sdk_draft_read(struct sdk_draft *d, enum sdk_grade grade)
{
	struct sdk_variant variant = { .rules = d->recipe->minimizing.rules };

	/* A plain grid has no text to state its size. */
	int side = sdk_rules_are_variant(variant.rules) ? 0 : d->grid->size;

	d->failed |= d->text.failed ||
	    sdk_deadline_passed(d->recipe->minimizing.deadline);
	if (d->failed)
		return false;
	if (d->rules != NULL && grade == d->read_for &&
	    d->text.len == d->read.len &&
	    (d->text.len == 0 ||
	        memcmp(d->text.data, d->read.data, d->text.len) == 0))
		return true;
	if (d->text.len > 0 &&
	    !sdk_variant_read(&variant, sdk_buffer_span(&d->text), side)) {
		d->failed |= variant.fault[0] == '\0';
		return false;
	}
	sdk_rules_free(d->rules);
	d->rules = variant.rules;
	d->read_for = grade;
	d->read.len = 0;
	sdk_buffer_add_span(&d->read, sdk_buffer_span(&d->text));
	d->failed |= d->read.failed ||
	    !sdk_deducer_set_rules(&d->deducer, d->rules, grade);
	return !d->failed;
}

/*
 * Writes the fixed givens and up to `extra` random ones, and stops at any that
 * easy logic refutes.
 */
static void
add_random_givens(struct sdk_draft *d, int extra, char *start)
{
	struct sdk_board *board = &d->board;

	memcpy(start, d->fixed, (size_t)d->cells);
	sdk_board_start(board, d->deducer.topology,
	    &(struct sdk_puzzle){ d->rules, start, NULL });
	if (sdk_deduce(&d->deducer, board, SDK_EASY, SDK_NO_CELL) ==
	    SDK_CONTRADICTED)
		return;
	for (int i = 0; i < extra; i++) {
		int cell = sdk_random_below(&d->random, d->cells);
		sdk_digits set = sdk_board_allows(board, cell);

		for (int n = sdk_random_below(&d->random, sdk_bits_count(set));
		     n > 0; n--)
			set &= set - 1;
		if (board->cells[cell] == '.')
			sdk_board_fill(board, cell, sdk_bits_first(set));
		if (sdk_deduce(&d->deducer, board, SDK_EASY, SDK_NO_CELL) ==
		    SDK_CONTRADICTED)
			return;
		start[cell] = board->cells[cell];
	}
}

static enum sdk_outcome
solve_random_start(struct sdk_draft *d, int extra, uint64_t effort)
{
	double deadline = d->recipe->minimizing.deadline;
	char start[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { d->rules, start, NULL },
		.solution = d->reduction.solution };
	const struct sdk_goal goal = { .limit = 1,
		.level = d->recipe->minimizing.level,
		.repeatable = true,
		.seconds = sdk_seconds_until(deadline),
		.effort = effort };

	add_random_givens(d, extra, start);
	d->failed |=
	    !sdk_solve_batch(&task, 1, &goal) || sdk_deadline_passed(deadline);
	if (task.count > 0 && !d->failed)
		return SDK_ACCEPTED;
	return extra > 0 || task.gave_up ? SDK_UNFILLED : SDK_IMPOSSIBLE;
}

/* Tight rules allow few random givens, so each try has one less. */
static enum sdk_outcome
fill(struct sdk_draft *d)
{
	if (!sdk_draft_read(d, SDK_EASY))
		return SDK_UNFILLED;
	for (int extra = 2 * d->grid->size * d->grid->subgrids;
	     extra > 0 && !d->failed; extra--) {
		int effort = BRIEF_EFFORT + FULL_EFFORT / extra / extra;

		if (solve_random_start(d, extra, (uint64_t)effort) ==
		    SDK_ACCEPTED)
			return SDK_ACCEPTED;
	}
	return solve_random_start(d, 0, FULL_EFFORT);
}

/* Many sets of regions have no solution, so each gets only a brief search. */
static enum sdk_outcome
fill_jigsaw(struct sdk_draft *d)
{
	struct sdk_partition regions;
	size_t len = d->text.len;

	sdk_partition_init(&regions, d->grid);
	for (int i = 0; i < REGION_TRIES && !d->failed; i++) {
		sdk_regions_make(
		    &regions, &d->random, 1 + (SWAPS >> i / TRIES_PER_HALVING));
		sdk_regions_put(&d->text, &regions);
		if (sdk_draft_read(d, SDK_EASY) &&
		    solve_random_start(d, d->grid->size / 2, BRIEF_EFFORT) ==
		        SDK_ACCEPTED)
			return SDK_ACCEPTED;
		d->text.len = len;
	}
	return SDK_UNFILLED;
}

enum sdk_outcome
sdk_draft_fill(struct sdk_draft *d)
{
	return d->recipe->random_clues & SDK_RANDOM_REGIONS ? fill_jigsaw(d)
	                                                    : fill(d);
}
