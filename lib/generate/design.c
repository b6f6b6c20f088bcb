#include "generate/design.h"

#include <string.h>

#include "base/clock.h"
#include "generate/partition.h"
#include "puzzle/notation.h"
#include "solve/solve.h"

enum {
	/* Dead ends: a search that starts well needs few, so start again. */
	BRIEF_EFFORT = 100,
	FULL_EFFORT = 20000,

	/* Tight rules need milder regions, so the trades halve now and then. */
	LAYOUTS = 100,
	TRADES = 16,
	LAYOUTS_PER_HALVING = 12
};

bool
sdk_design_read(struct sdk_design *d, enum sdk_grade grade)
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

/* Adds *seeds* to the fixed givens: random digits, none plainly wrong. */
static void
sow(struct sdk_design *d, int seeds, char *start)
{
	struct sdk_board *board = &d->board;

	memcpy(start, d->fixed, (size_t)d->cells);
	sdk_board_start(board, d->deducer.topology,
	    &(struct sdk_puzzle){ d->rules, start, NULL });
	if (sdk_deduce(&d->deducer, board, SDK_EASY, SDK_NO_CELL) ==
	    SDK_CONTRADICTED)
		return;
	for (int i = 0; i < seeds; i++) {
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
solve_from_seeds(struct sdk_design *d, int seeds, uint64_t effort)
{
	double deadline = d->recipe->minimizing.deadline;
	char start[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { d->rules, start, NULL },
		.solution = d->minimizing.solution };
	const struct sdk_goal goal = { .limit = 1,
		.level = d->recipe->minimizing.level,
		.repeatable = true,
		.seconds = sdk_seconds_until(deadline),
		.effort = effort };

	sow(d, seeds, start);
	d->failed |=
	    !sdk_solve_batch(&task, 1, &goal) || sdk_deadline_passed(deadline);
	if (task.count > 0 && !d->failed)
		return SDK_ACCEPTED;
	return seeds > 0 || task.gave_up ? SDK_UNFILLED : SDK_IMPOSSIBLE;
}

/* Finds a solution. The tighter the rules, the fewer seeds they can take. */
static enum sdk_outcome
fill(struct sdk_design *d)
{
	if (!sdk_design_read(d, SDK_EASY))
		return SDK_UNFILLED;
	for (int seeds = 2 * d->grid->size * d->grid->subgrids;
	     seeds > 0 && !d->failed; seeds--) {
		int effort = BRIEF_EFFORT + FULL_EFFORT / seeds / seeds;

		if (solve_from_seeds(d, seeds, (uint64_t)effort) ==
		    SDK_ACCEPTED)
			return SDK_ACCEPTED;
	}
	return solve_from_seeds(d, 0, FULL_EFFORT);
}

/* Many layouts have no solution, so each gets only a brief search. */
static enum sdk_outcome
fill_jigsaw(struct sdk_design *d)
{
	struct sdk_patches regions;
	size_t len = d->text.len;

	sdk_patches_init(&regions, d->grid);
	for (int i = 0; i < LAYOUTS && !d->failed; i++) {
		sdk_regions_draw(&regions, &d->random,
		    1 + (TRADES >> i / LAYOUTS_PER_HALVING));
		sdk_regions_put(&d->text, &regions);
		if (sdk_design_read(d, SDK_EASY) &&
		    solve_from_seeds(d, d->grid->size / 2, BRIEF_EFFORT) ==
		        SDK_ACCEPTED)
			return SDK_ACCEPTED;
		d->text.len = len;
	}
	return SDK_UNFILLED;
}

enum sdk_outcome
sdk_design_fill(struct sdk_design *d)
{
	return d->recipe->fresh & SDK_FRESH_REGIONS ? fill_jigsaw(d) : fill(d);
}
