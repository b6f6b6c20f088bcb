/*
 * The search starts from the whole puzzle, and drops a run of its members
 * whenever the rest still has no solution. If the run cannot go, it tries each
 * half. So k members of n take about 2k log(n / k) calls of the solver, and
 * what is left is a core whenever the search stops.
 */
#include "explain/unsat_core.h"

#include <stdlib.h>

#include "base/clock.h"
#include "puzzle/rules.h"
#include "solve/solve.h"

struct search {
	const struct sdk_puzzle *puzzle;
	enum sdk_simd_level level;
	double deadline;

	bool *left_out; /* by member */
	struct sdk_clue *room;
	bool gave_up, failed;
};

/* Whether the members that are left are proved to have no solution. */
static bool
is_unsolvable(struct search *s)
{
	const struct sdk_rules *whole = s->puzzle->rules;
	const struct sdk_rules rules =
	    sdk_rules_without(whole, s->left_out, s->room);
	const struct sdk_goal goal = { .limit = 1,
		.level = s->level,
		.seconds = sdk_seconds_until(s->deadline) };
	char cells[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { &rules, cells, NULL } };

	memcpy(cells, s->puzzle->cells, (size_t)rules.grid.cells);
	for (int cell = 0; cell < rules.grid.cells; cell++)
		if (s->left_out[whole->count + cell])
			cells[cell] = '.';
	s->failed |= !sdk_solve_batch(&task, 1, &goal);
	s->gave_up |= task.gave_up && task.count == 0;
	return task.count == 0 && !task.gave_up;
}

static void
leave_out(struct search *s, const int *run, int count, bool is_out)
{
	for (int i = 0; i < count; i++)
		s->left_out[run[i]] = is_out;
}

/*
 * Drops what it can of a run, and returns whether that was all of it.
 * `may_all_go` is false if that is already known to be impossible.
 */
static bool
drop(struct search *s, const int *run, int count, bool may_all_go)
{
	if (s->failed || sdk_deadline_passed(s->deadline)) {
		s->gave_up = true;
		return false;
	}
	if (may_all_go) {
		leave_out(s, run, count, true);
		if (is_unsolvable(s))
			return true;
		leave_out(s, run, count, false);
	}
	if (count > 1) {
		int half = count / 2;
		bool half_went = drop(s, run, half, true);

		drop(s, run + half, count - half, !half_went);
	}
	return false;
}

/* Lists the members that are not left out. */
static void
list_members(struct sdk_unsat_core *core, const struct search *s)
{
	const struct sdk_rules *rules = s->puzzle->rules;

	core->count = 0;
	for (int i = 0; i < rules->count + rules->grid.cells; i++)
		if (!s->left_out[i] &&
		    (i < rules->count
		            ? sdk_clue_is_optional(&rules->clues[i])
		            : s->puzzle->cells[i - rules->count] != '.'))
			core->members[core->count++] = i;
}

bool
sdk_find_unsat_core(struct sdk_unsat_core *core,
    const struct sdk_puzzle *puzzle, enum sdk_simd_level level, double deadline)
{
	size_t clues = (size_t)puzzle->rules->count;
	size_t total = clues + (size_t)puzzle->rules->grid.cells;
	struct search s = { .puzzle = puzzle,
		.level = level,
		.deadline = deadline,
		.left_out = calloc(total, sizeof *s.left_out),
		.room = calloc(clues + 1, sizeof *s.room) };

	*core =
	    (struct sdk_unsat_core){ .members = calloc(total, sizeof(int)) };
	s.failed =
	    s.left_out == NULL || s.room == NULL || core->members == NULL;
	if (!s.failed) {
		list_members(core, &s);
		drop(&s, core->members, core->count, true);
		list_members(core, &s);
	}
	core->gave_up = s.gave_up;
	free(s.left_out);
	free(s.room);
	return !s.failed;
}
