/*
 * trials.c does depth 1 by itself, whenever a position changes. So depth 2 and
 * more need only assume one candidate at a time, on a copy of the position.
 */
#include "logic/depth/depth.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "logic/depth/trials.h"
#include "logic/finder.h"

struct search {
	struct sdk_board board;
	struct sdk_implications graph;
	struct sdk_schedule schedule;
	double deadline;
	struct sdk_depth result;
};

static bool
has_stopped(const struct search *s)
{
	return s->result.gave_up || s->result.failed;
}

static bool
is_solved(const struct search *s, const struct sdk_trials *position)
{
	for (int i = 0; i < s->graph.count; i++)
		if (sdk_trials_is_open(position, i))
			return false;
	return true;
}

static bool
is_one_of_two(const struct sdk_implications *graph,
    const struct sdk_trials *position, int candidate)
{
	for (int i = 0; i < SDK_CHOICES_EACH; i++) {
		const struct sdk_choice *choice =
		    &graph->choices[graph->candidates[candidate].choices[i]];
		int open = 0;

		for (int j = 0; j < choice->count; j++)
			open +=
			    sdk_trials_is_open(position, choice->members[j]);
		if (open == 2)
			return true;
	}
	return false;
}

/*
 * Lists the open candidates, except those of the solution if it is given. Those
 * whose removal would leave a single come first, since about seven of them
 * finish even the hardest puzzles.
 */
static int
list_open(const struct sdk_implications *graph,
    const struct sdk_trials *position, const char *solution,
    uint16_t *candidates)
{
	uint16_t others[SDK_CANDIDATES];
	int count = 0, other_count = 0;

	for (int i = 0; i < graph->count; i++) {
		const struct sdk_candidate *c = &graph->candidates[i];

		if (!sdk_trials_is_open(position, i) ||
		    (solution != NULL &&
		        sdk_digit(solution[c->cell]) == c->digit + 1))
			continue;
		if (is_one_of_two(graph, position, i))
			candidates[count++] = (uint16_t)i;
		else
			others[other_count++] = (uint16_t)i;
	}
	memcpy(
	    candidates + count, others, (size_t)other_count * sizeof *others);
	return count + other_count;
}

/*
 * Removes each candidate that fails one level down, until none does. The depth
 * is at least 2. Returns false at a contradiction. The solution is NULL once
 * something false has been assumed.
 */
static bool
survives(struct search *s, struct sdk_trials *position, int depth,
    const char *solution)
{
	uint16_t candidates[SDK_CANDIDATES];
	bool survivors[SDK_CANDIDATES] = { false }, is_possible = true;
	int count = list_open(&s->graph, position, solution, candidates);
	struct sdk_trials *copy = sdk_trials_new(&s->schedule);

	s->result.failed |= copy == NULL;
	for (int i = 0, unchanged = 0;
	     unchanged < count && is_possible && !has_stopped(s);
	     unchanged++, i = (i + 1) % count) {
		int candidate = candidates[i];

		if (survivors[candidate] ||
		    !sdk_trials_is_open(position, candidate))
			continue;
		s->result.gave_up = sdk_deadline_passed(s->deadline);
		sdk_trials_copy(copy, position);
		if (sdk_trials_assume(copy, candidate) &&
		    (depth == 2 || survives(s, copy, depth - 1, NULL))) {
			/* Each digit that this placed would survive too. */
			for (int j = 0; j < s->graph.count; j++)
				survivors[j] |= sdk_trials_is_placed(copy, j);
		} else {
			is_possible = sdk_trials_deny(position, candidate);
			memset(survivors, 0, sizeof survivors);
			unchanged = 0;
		}
	}
	free(copy);
	return is_possible;
}

static struct sdk_depth
find_depth(struct search *s, const struct sdk_puzzle *puzzle,
    const char *solution, enum sdk_simd_level level, double deadline)
{
	sdk_board_start(&s->board, &sdk_classic_topology, puzzle);
	while (sdk_fill_singles(&s->board))
		continue;
	if (s->board.unfilled == 0)
		return (struct sdk_depth){ .depth = 0 };
	s->deadline = deadline;
	s->result = (struct sdk_depth){ .depth = 1 };
	s->graph.count = -1;
	sdk_implications_build(&s->graph, &s->board);
	sdk_schedule_plan(&s->schedule, &s->graph, level);

	struct sdk_trials *position = sdk_trials_new(&s->schedule);

	if (position == NULL)
		return (struct sdk_depth){ .failed = true };
	sdk_trials_begin(position);
	while (!is_solved(s, position) && !has_stopped(s))
		survives(s, position, ++s->result.depth, solution);
	s->result.gave_up = !s->result.failed && !is_solved(s, position);
	free(position);
	return s->result;
}

struct sdk_depth
sdk_classic_depth(const struct sdk_puzzle *puzzle, const char *solution,
    enum sdk_simd_level level, double deadline)
{
	struct search *s = malloc(sizeof *s);
	struct sdk_depth result = { .failed = true };

	if (s != NULL)
		result = find_depth(s, puzzle, solution, level, deadline);
	free(s);
	return result;
}
