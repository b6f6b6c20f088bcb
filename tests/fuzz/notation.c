/*
 * The libFuzzer target for strings of rules. What is read must be spelt so that
 * it reads back alike, and the two searches and lib/verify must agree on it.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "model/derive.h"
#include "model/lower/lower.h"
#include "puzzle/notation.h"
#include "solve/solve.h"
#include "solve/variants/clauses.h"
#include "verify/verify.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Effort makes most runs repeatable, and the clock bounds the rest. */
static const struct sdk_goal briefly = {
	.limit = 3, .effort = 30, .seconds = 0.05
};

static void
require(bool holds, const char *what)
{
	if (!holds) {
		fprintf(stderr, "it is not so that %s\n", what);
		abort();
	}
}

static void
check_spelling(const struct sdk_rules *rules)
{
	struct sdk_variant again;

	require(sdk_variant_read(&again, rules->text, 0), "the spelling reads");
	require(sdk_span_equal(again.rules->text, rules->text) &&
	        again.rules->count == rules->count,
	    "the spelling reads back alike");
	sdk_rules_free(again.rules);
}

static void
check_learning(const struct sdk_task *searched)
{
	const struct sdk_puzzle *puzzle = &searched->puzzle;
	struct sdk_model *model =
	    sdk_model_new(puzzle->rules, sdk_deadline_in(briefly.seconds));
	char solution[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = *puzzle, .solution = solution };
	sdk_mask start[SDK_MAX_CELLS];
	bool can_start = true;

	require(model != NULL, "there is memory");
	sdk_model_derive(model);
	for (int cell = 0; cell < model->cells; cell++) {
		start[cell] = (sdk_mask)(sdk_puzzle_allows(puzzle, cell) &
		    model->allowed[cell]);
		can_start &= start[cell] != 0;
	}
	if (can_start && !model->is_cut_short) {
		require(sdk_solve_by_clauses(model, start, &task, &briefly),
		    "there is memory");
		require(task.count == 0 || sdk_solves(solution, puzzle),
		    "clause learning finds a valid solution");
		require(task.gave_up || searched->gave_up ||
		        task.count == searched->count,
		    "both searches count alike");
	}
	sdk_model_free(model);
}

static struct sdk_task
search(struct sdk_puzzle puzzle, char *solution)
{
	struct sdk_task task = { .puzzle = puzzle };

	task.solution = solution;
	require(sdk_solve_batch(&task, 1, &briefly), "there is memory");
	return task;
}

static void
check_answers(struct sdk_puzzle puzzle)
{
	char solution[SDK_MAX_CELLS], clash[SDK_CLASH_SIZE];
	struct sdk_task task = search(puzzle, solution);
	bool clashes = sdk_clash_describe(clash, &puzzle);
	bool is_full = sdk_count_blanks(&puzzle.rules->grid, puzzle.cells) == 0;

	require(task.count == 0 || (!clashes && sdk_solves(solution, &puzzle)),
	    "the search finds a valid solution");
	require(task.count > 0 || task.gave_up || clashes || !is_full,
	    "the search takes a valid grid");
	check_learning(&task);
}

/* A grid that obeys only the rows, columns and boxes breaks many clues. */
static void
check_full_grid(struct sdk_puzzle puzzle)
{
	struct sdk_rules bare = *puzzle.rules;
	struct sdk_buffer faults = { 0 };
	char full[SDK_MAX_CELLS];

	bare.count = 0;
	if (search((struct sdk_puzzle){ &bare, puzzle.cells, NULL }, full)
	        .count == 0)
		return;
	sdk_faults_describe(&faults, full, &puzzle);
	require((faults.len == 0) == sdk_solves(full, &puzzle),
	    "an invalid grid has a fault");
	sdk_buffer_free(&faults);
	puzzle.cells = full;
	check_answers(puzzle);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct sdk_variant variant;

	if (!sdk_variant_read(
	        &variant, (struct sdk_span){ (const char *)data, size }, 0)) {
		require(variant.fault[0] != '\0', "a refusal has a reason");
		return 0;
	}

	struct sdk_puzzle puzzle = { variant.rules, variant.cells, NULL };

	if (sdk_rules_are_variant(variant.rules)) {
		check_spelling(variant.rules);
		check_answers(puzzle);
		check_full_grid(puzzle);
	}
	sdk_rules_free(variant.rules);
	return 0;
}
