/*
 * The search starts from the whole puzzle, and drops a run of its *members*,
 * the clues and givens, whenever the rest still has no solution. If the run
 * cannot go, it tries each half. So k members of n take about 2k log(n / k)
 * calls of the solver, and what is left is a clash whenever the search stops.
 */
#include "explain/clash.h"

#include <stdlib.h>

#include "base/clock.h"
#include "puzzle/fewer.h"
#include "solve/solve.h"

/*
 * How many dead ends the solver may meet, in each pass; 0 is no limit. Taking
 * quick refutations first leads to a clash that is small and plain to see, and
 * away from the many large ones that take long to prove.
 */
static const uint64_t efforts[] = { 1, 100, 0 };

struct search {
	const struct sdk_puzzle *puzzle;
	struct sdk_goal goal;
	double deadline;

	bool *left_out; /* by clue, and then by cell */
	int *members;   /* those not left out when the pass began */
	struct sdk_clue *room;
	bool is_unsure; /* a call of this pass gave up */
	bool failed;
};

/* Whether the members that are left are proved to have no solution. */
static bool
still_clash(struct search *s)
{
	const struct sdk_rules *whole = s->puzzle->rules;
	const struct sdk_rules rules =
	    sdk_rules_without(whole, s->left_out, s->room);
	char cells[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { &rules, cells } };

	memcpy(cells, s->puzzle->cells, (size_t)rules.grid.cells);
	for (int cell = 0; cell < rules.grid.cells; cell++)
		if (s->left_out[whole->count + cell])
			cells[cell] = '.';
	s->goal.seconds = sdk_seconds_until(s->deadline);
	s->failed |= !sdk_solve_batch(&task, 1, &s->goal);
	s->is_unsure |= task.gave_up && task.count == 0;
	return task.count == 0 && !task.gave_up;
}

static void
leave_out(struct search *s, const int *run, int count, bool is_out)
{
	for (int i = 0; i < count; i++)
		s->left_out[run[i]] = is_out;
}

/* Returns whether all of the run went. It may be known that not all can. */
static bool
drop(struct search *s, const int *run, int count, bool may_all_go)
{
	if (s->failed || sdk_deadline_passed(s->deadline)) {
		s->is_unsure = true;
		return false;
	}
	if (may_all_go) {
		leave_out(s, run, count, true);
		if (still_clash(s))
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

static bool
is_member(const struct search *s, int i)
{
	const struct sdk_rules *rules = s->puzzle->rules;

	return !s->left_out[i] &&
	    (i < rules->count ? sdk_clue_is_optional(&rules->clues[i])
	                      : s->puzzle->cells[i - rules->count] != '.');
}

static void
shrink(struct search *s, int total)
{
	s->is_unsure = true;
	for (size_t pass = 0; pass < SDK_LENGTH(efforts) && s->is_unsure;
	     pass++) {
		int count = 0;

		for (int i = 0; i < total; i++)
			if (is_member(s, i))
				s->members[count++] = i;
		s->goal.effort = efforts[pass];
		s->is_unsure = false;
		if (count > 0)
			drop(s, s->members, count, true);
	}
}

bool
sdk_find_clash(struct sdk_clash *clash, const struct sdk_puzzle *puzzle,
    enum sdk_level level, double deadline)
{
	int total = puzzle->rules->count + puzzle->rules->grid.cells;
	struct search s = { .puzzle = puzzle,
		.goal = { .limit = 1, .level = level },
		.deadline = deadline,
		.left_out = calloc((size_t)total, sizeof *s.left_out),
		.members = calloc((size_t)total, sizeof *s.members),
		.room =
		    calloc((size_t)puzzle->rules->count + 1, sizeof *s.room) };

	clash->has = calloc((size_t)total, sizeof *clash->has);
	s.failed = s.left_out == NULL || s.members == NULL || s.room == NULL ||
	    clash->has == NULL;
	if (!s.failed)
		shrink(&s, total);
	for (int i = 0; i < total && !s.failed; i++)
		clash->has[i] = is_member(&s, i);
	clash->gave_up = s.is_unsure;
	free(s.left_out);
	free(s.members);
	free(s.room);
	return !s.failed;
}
