#include "hunt/reduce.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/number.h"
#include "hunt/notes.h"
#include "hunt/remove_clues.h"
#include "puzzle/notation.h"

/* Returns what is left of the record's random numbers. */
static struct sdk_random
set_up(struct sdk_reduction *reduction, const struct sdk_minimize_options *how,
    const struct sdk_task *task, uint64_t number)
{
	size_t cells = (size_t)task->puzzle.rules->grid.cells;
	struct sdk_random random = sdk_random_stream(how->seed, number);

	memcpy(reduction->puzzle, task->puzzle.cells, cells);
	memcpy(reduction->solution, task->solution, cells);
	reduction->marks = task->puzzle.marks;
	if (how->seeded)
		sdk_random_order(&random, reduction->order, (int)cells);
	else
		for (size_t cell = 0; cell < cells; cell++)
			reduction->order[cell] = (uint16_t)cell;
	return random;
}

static void
prepare(const struct sdk_minimize_options *how, struct sdk_batch *batch,
    struct sdk_record *record, struct sdk_task *task)
{
	if (sdk_record_is_failure(record))
		return;
	if (!sdk_has_symmetry(sdk_record_grid(record), how->symmetry)) {
		sdk_batch_refuse(batch, record, SDK_SYMMETRY_LACKING);
		*task = (struct sdk_task){ 0 };
		return;
	}
	if (sdk_partner_has_blanks(record))
		sdk_put_puzzle_first(batch, record);
	if (task->count == 1 || task->gave_up) {
		sdk_drop_implied_marks(batch, record);
		task->puzzle = record->puzzle;
	}
}

void
sdk_reduce_batch(const struct sdk_minimize_options *how,
    struct sdk_batch *batch, struct sdk_record *records, struct sdk_task *tasks,
    size_t count, uint64_t first_number)
{
	const struct sdk_removal_options classic = {
		.rules = &sdk_plain_rules[SDK_CLASSIC],
		.symmetry = how->symmetry,
		.level = how->level
	};
	size_t bulk = 0;

	for (size_t i = 0; i < count; i++) {
		prepare(how, batch, &records[i], &tasks[i]);
		bulk += sdk_is_reduced_in_bulk(&tasks[i]);
	}
	if (bulk == 0)
		return;

	struct sdk_reduction *reductions = malloc(bulk * sizeof *reductions);

	for (size_t i = 0, next = 0; reductions != NULL && i < count; i++)
		if (sdk_is_reduced_in_bulk(&tasks[i]))
			set_up(&reductions[next++], how, &tasks[i],
			    first_number + i);

	bool done =
	    reductions != NULL && sdk_remove_givens(&classic, reductions, bulk);

	for (size_t i = 0, next = 0; done && i < count; i++) {
		if (!sdk_is_reduced_in_bulk(&tasks[i]))
			continue;

		struct sdk_span cells = { reductions[next++].puzzle,
			SDK_CLASSIC_CELLS };

		tasks[i].puzzle.cells = sdk_batch_keep(batch, cells).text;
	}
	batch->failed |= !done;
	free(reductions);
}

static int
givens_gone(const struct sdk_record *record, const char *cells)
{
	const struct sdk_grid *grid = sdk_record_grid(record);

	return sdk_count_blanks(grid, cells) -
	    sdk_count_blanks(grid, record->puzzle.cells);
}

void
sdk_put_reduced(
    struct sdk_buffer *out, const struct sdk_record *record, const char *cells)
{
	char column[16], *end = column + sizeof column;
	char *at = sdk_number_before(end, (uint64_t)givens_gone(record, cells));

	*--at = '\t';
	sdk_record_put(out, record, cells, sdk_span_between(at, end));
}

static void
put_with_fewer_clues(struct sdk_buffer *out, const struct sdk_record *record,
    const char *cells, const struct sdk_rules *rules)
{
	sdk_put_puzzle(out, rules, cells);
	sdk_buffer_printf(out, "\t%d",
	    givens_gone(record, cells) + record->puzzle.rules->count -
	        rules->count);
	sdk_put_notes_under(out, record, rules);
	sdk_buffer_putc(out, '\n');
}

/*
 * A clue that goes may make another needless, or a given, as when a negative
 * rule lets go of its dots. So both are tried again until no clue goes.
 */
bool
sdk_reduce(const struct sdk_minimize_options *how,
    const struct sdk_record *record, const struct sdk_task *task,
    uint64_t number, struct sdk_buffer *out)
{
	if (sdk_is_reduced_in_bulk(task)) {
		sdk_put_reduced(out, record, task->puzzle.cells);
		return true;
	}

	const struct sdk_rules *whole = task->puzzle.rules, *left;
	struct sdk_removal_options round = { .rules = whole,
		.symmetry = how->symmetry,
		.level = how->level,
		.deadline = sdk_deadline_in(how->seconds) };
	struct sdk_reduction reduction;
	struct sdk_random random = set_up(&reduction, how, task, number);

	for (;; round.rules = left) {
		left = sdk_remove_givens(&round, &reduction, 1) ? round.rules
		                                                : NULL;
		if (left != NULL && how->with_clues)
			left = sdk_drop_needless_clues(
			    &round, &reduction, how->seeded ? &random : NULL);
		if (left == round.rules)
			break;
		if (round.rules != whole)
			sdk_rules_free(round.rules);
		if (left == NULL) {
			out->failed |= !sdk_deadline_passed(round.deadline);
			return out->failed;
		}
	}
	if (left == whole) {
		sdk_put_reduced(out, record, reduction.puzzle);
	} else {
		put_with_fewer_clues(out, record, reduction.puzzle, left);
		sdk_rules_free(left);
	}
	return true;
}
