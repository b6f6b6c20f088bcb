/* The one place that picks a search for a puzzle. */
#include "solve/solve.h"

#include "solve/general/general.h"
#include "solve/lanes.h"
#include "solve/learning.h"
#include "solve/split.h"

/* Lists of digits are marks by another name, and the lanes take marks. */
static bool
solve_as_marks(struct sdk_task *task, const struct sdk_goal *goal)
{
	const struct sdk_puzzle stated = task->puzzle;
	sdk_digits marks[SDK_CLASSIC_CELLS];

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		marks[cell] = stated.marks != NULL
		    ? stated.marks[cell]
		    : sdk_all_digits(SDK_CLASSIC);
	for (int i = 0; i < stated.rules->count; i++)
		marks[stated.rules->clues[i].cells[0]] &=
		    (sdk_digits)stated.rules->clues[i].value;
	task->puzzle = (struct sdk_puzzle){ &sdk_plain_rules[SDK_CLASSIC],
		stated.cells, marks };

	bool enough_memory = sdk_lanes_solve(task, 1, goal);

	task->puzzle = stated;
	return enough_memory;
}

static bool
solve_alone(struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	bool lanes_have_work = false, general_has_work = false;

	for (struct sdk_task *task = tasks; task < tasks + count; task++) {
		if (sdk_lanes_take(task))
			lanes_have_work = true;
		else if (sdk_general_takes(task, goal))
			general_has_work = true;
		else if (task->puzzle.cells != NULL &&
		    !(sdk_rules_are_lists(task->puzzle.rules)
		            ? solve_as_marks
		            : sdk_learning_solve)(task, goal))
			return false;
	}
	return (!lanes_have_work || sdk_lanes_solve(tasks, count, goal)) &&
	    (!general_has_work || sdk_general_solve(tasks, count, goal));
}

bool
sdk_solve_batch(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	if (goal->team == NULL || goal->visit != NULL)
		return solve_alone(tasks, count, goal);

	/* The general engine has its own use for a team. */
	for (struct sdk_task *task = tasks; task < tasks + count; task++)
		if (sdk_general_takes(task, goal)
		        ? !sdk_general_solve(task, 1, goal)
		        : !sdk_split_solve(task, goal, solve_alone))
			return false;
	return true;
}
