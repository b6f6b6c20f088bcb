#include "solve/split.h"

#include <stdatomic.h>

#include "base/buffer.h"
#include "base/clock.h"

enum {
	/* A puzzle with this many solutions is counted again, in parts. */
	MANY = 10000,
	PARTS_PER_THREAD = 32 /* since parts differ greatly in size */
};

struct parts {
	struct sdk_puzzle whole;
	struct sdk_buffer grids; /* one after another */
	const struct sdk_goal *goal;
	sdk_search *search;
	double deadline;

	_Atomic uint64_t total;
	atomic_bool gave_up, failed;
};

/* The blank with the fewest candidates, or -1. */
static int
tightest_cell(const struct sdk_puzzle *puzzle, const sdk_digits *candidates)
{
	int size = puzzle->rules->grid.size, tightest = -1;

	for (int cell = 0; cell < size * size; cell++)
		if (puzzle->cells[cell] == '.' &&
		    (tightest < 0 ||
		        sdk_bits_count(candidates[cell]) <
		            sdk_bits_count(candidates[tightest])))
			tightest = cell;
	return tightest;
}

/*
 * Makes about `wanted` grids that divide the puzzle's solutions between them.
 * The buffer is a queue, so they come from much the same depth of the tree.
 */
static size_t
cut_up(struct parts *parts, size_t wanted)
{
	struct sdk_buffer *grids = &parts->grids;
	size_t len = sdk_cells(parts->whole.rules->grid.size), head = 0;
	char cells[SDK_MAX_CELLS];
	struct sdk_puzzle part = parts->whole;

	part.cells = cells;
	sdk_buffer_add(grids, parts->whole.cells, len);
	for (size_t steps = 0; head < grids->len &&
	     (grids->len - head) / len < wanted && steps < 4 * wanted;
	     steps++) {
		sdk_digits candidates[SDK_MAX_CELLS];

		memcpy(cells, grids->data + head, len);
		sdk_puzzle_candidates(&part, candidates);

		int cell = tightest_cell(&part, candidates);

		if (cell < 0)
			break;
		head += len;
		while (candidates[cell] != 0) {
			cells[cell] =
			    sdk_symbol(sdk_digits_pop(&candidates[cell]));
			sdk_buffer_add(grids, cells, len);
		}
	}
	grids->len -= head;
	if (head > 0)
		memmove(grids->data, grids->data + head, grids->len);
	return grids->len / len;
}

static void
count_part(size_t index, void *context)
{
	struct parts *parts = context;
	struct sdk_task task = { .puzzle = parts->whole };
	struct sdk_goal goal = *parts->goal;
	uint64_t so_far = atomic_load(&parts->total);

	if (so_far >= goal.limit || atomic_load(&parts->gave_up))
		return;
	task.puzzle.cells =
	    parts->grids.data + index * sdk_cells(task.puzzle.rules->grid.size);
	goal.limit -= so_far;
	goal.seconds = sdk_seconds_until(parts->deadline);
	if (!parts->search(&task, 1, &goal))
		atomic_store(&parts->failed, true);
	if (task.gave_up)
		atomic_store(&parts->gave_up, true);
	atomic_fetch_add(&parts->total, task.count);
}

bool
sdk_split_solve(
    struct sdk_task *task, const struct sdk_goal *goal, sdk_search *search)
{
	struct parts parts = { .whole = task->puzzle,
		.goal = goal,
		.search = search,
		.deadline = sdk_deadline_in(goal->seconds) };
	struct sdk_goal first = *goal;

	if (first.limit > MANY)
		first.limit = MANY;
	if (!search(task, 1, &first))
		return false;
	if (task->count < MANY || goal->limit == MANY)
		return true;

	goal->team->spread(
	    cut_up(&parts, PARTS_PER_THREAD * (size_t)goal->team->threads()),
	    count_part, &parts);

	uint64_t total = atomic_load(&parts.total);
	bool failed = parts.grids.failed || atomic_load(&parts.failed);

	if (total > task->count)
		task->count = total < goal->limit ? total : goal->limit;
	task->gave_up = atomic_load(&parts.gave_up) && total < goal->limit;
	sdk_buffer_free(&parts.grids);
	return !failed;
}
