/*
 * The one place that picks a search for a puzzle:
 *
 *      lanes.c      a classic 9x9, with or without marks
 *      variants/    any other rules, and long counts at other sizes to 16
 *      learning.c   the remaining plain grids, by clause learning
 */
#include "solve/solve.h"

#include "solve/lanes.h"
#include "solve/learning.h"
#include "solve/split.h"
#include "solve/variants/variants.h"

/* This fills the lanes of the widest vectors. */
enum { LISTS_AT_ONCE = 32 };

static bool
is_lists(const struct sdk_task *task)
{
	return task->puzzle.cells != NULL &&
	    sdk_rules_are_lists(task->puzzle.rules);
}

static struct sdk_puzzle
restate_as_marks(const struct sdk_puzzle *stated, sdk_digits *marks)
{
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		marks[cell] = stated->marks != NULL
		    ? stated->marks[cell]
		    : sdk_all_digits(SDK_CLASSIC);
	for (int i = 0; i < stated->rules->count; i++)
		marks[stated->rules->clues[i].cells[0]] &=
		    (sdk_digits)stated->rules->clues[i].value;
	return (struct sdk_puzzle){ &sdk_plain_rules[SDK_CLASSIC],
		stated->cells, marks };
}

/*
 * SDK_ONE_OF clues say the same as marks, which the lanes can take. This solves
 * consecutive tasks of that kind together. It returns how many, or 0 if memory
 * runs out.
 */
static size_t
solve_as_marks(struct sdk_task *tasks, size_t most, const struct sdk_goal *goal)
{
	struct sdk_puzzle stated[LISTS_AT_ONCE];
	sdk_digits marks[LISTS_AT_ONCE][SDK_CLASSIC_CELLS];
	size_t count = 0;

	for (; count < most && count < LISTS_AT_ONCE && is_lists(&tasks[count]);
	     count++) {
		stated[count] = tasks[count].puzzle;
		tasks[count].puzzle =
		    restate_as_marks(&stated[count], marks[count]);
	}

	bool enough_memory = sdk_lanes_solve(tasks, count, goal);

	for (size_t i = 0; i < count; i++)
		tasks[i].puzzle = stated[i];
	return enough_memory ? count : 0;
}

static bool
solve_alone(struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	bool lanes_have_work = false, variants_have_work = false;

	for (size_t i = 0, taken; i < count; i += taken) {
		struct sdk_task *task = &tasks[i];

		taken = 1;
		if (sdk_lanes_take(task))
			lanes_have_work = true;
		else if (sdk_variants_take(task, goal))
			variants_have_work = true;
		else if (is_lists(task))
			taken = solve_as_marks(task, count - i, goal);
		else if (task->puzzle.cells != NULL &&
		    !sdk_learning_solve(task, goal))
			return false;
		if (taken == 0)
			return false;
	}
	return (!lanes_have_work || sdk_lanes_solve(tasks, count, goal)) &&
	    (!variants_have_work || sdk_variants_solve(tasks, count, goal));
}

bool
sdk_solve_batch(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	if (goal->team == NULL || goal->visit != NULL)
		return solve_alone(tasks, count, goal);

	/* The variant search shares its work among a team by itself. */
	for (struct sdk_task *task = tasks; task < tasks + count; task++)
		if (sdk_variants_take(task, goal)
		        ? !sdk_variants_solve(task, 1, goal)
		        : !sdk_split_solve(task, goal, solve_alone))
			return false;
	return true;
}
