/* The main loop: decide, propagate, learn, and now and then restart. */
#include "base/clock.h"
#include "solve/sat/state.h"

enum {
	RESTART_GAP = 50, /* all three in conflicts */
	REDUCTION_GAP = 2000,
	REDUCTION_GROWTH = 10,
	STEPS_PER_CLOCK = 64
};

static const struct reason no_reason = { DECIDED, 0 };

/* Before any choice, a group may already have one member or none. */
static void
force_small_groups(struct sdk_sat *sat)
{
	for (int group = 1; group < sat->groups; group++) {
		int count;
		const int *members = group_members(sat, group, &count);

		if (count == 0)
			sat->exhausted = true;
		else if (count == 1 && sat->truth[members[0]] == UNSET)
			sdk_sat_assign(sat, members[0], no_reason);
	}
}

/* Always decides "true", which propagates far. "False" hardly does at all. */
static void
decide(struct sdk_sat *sat)
{
	int literal;

	do
		literal = 2 * sdk_sat_queue_pop(&sat->queue);
	while (sat->truth[literal] != UNSET);
	sat->level_start[++sat->level] = sat->assigned;
	sdk_sat_assign(sat, literal, no_reason);
}

/* Everything under the last decision has been searched, so negate it. */
static void
flip_last_decision(struct sdk_sat *sat)
{
	if (sat->level == 0) {
		sat->exhausted = true;
		return;
	}

	int decision = sat->trail[sat->level_start[sat->level]];

	sdk_sat_undo(sat, sat->level - 1);
	sat->floor = sat->level;
	sdk_sat_assign(sat, negation(decision), no_reason);
}

/* Backjumps to where the learnt clause forces its first literal. */
static void
apply_learnt(struct sdk_sat *sat, int glue)
{
	int level = sat->learnt_size > 1 ? level_of(sat, sat->learnt[1]) : 0;

	sdk_sat_undo(sat, level > sat->floor ? level : sat->floor);
	sdk_sat_assign(sat, sat->learnt[0], sdk_sat_keep_learnt(sat, glue));
}

void
sdk_sat_project(struct sdk_sat *sat, int variables)
{
	sat->projected = variables;
}

/* Blocks a solution by a permanent clause, which counts as a conflict. */
static void
forbid_projection(struct sdk_sat *sat)
{
	int count = 0;

	for (int variable = 0; variable < sat->projected; variable++)
		if (sdk_sat_is_true(sat, variable))
			sat->marked[count++] = negation(2 * variable);
	if (sat->level > 0)
		sdk_sat_undo(sat, 0);
	sat->learnt_size = 0;
	while (count > 0)
		sdk_sat_add_literal(sat, sat->marked[--count]);
	sdk_sat_end_clause(sat);
	sat->conflicts++;
}

/*
 * Flipping a decision costs no memory, but fixes the decisions below it, which
 * would slow a proof of uniqueness. So the first solution is blocked by a
 * clause instead.
 */
static void
leave_solution(struct sdk_sat *sat)
{
	if (sat->solutions > 1 || sat->level == 0) {
		flip_last_decision(sat);
		return;
	}
	sat->learnt_size = 0;
	for (int level = sat->level; level > 0; level--)
		sat->learnt[sat->learnt_size++] =
		    negation(sat->trail[sat->level_start[level]]);
	apply_learnt(sat, 0);
}

static void
learn_from_conflict(struct sdk_sat *sat)
{
	sat->conflicts++;
	if (sat->level == sat->floor) {
		flip_last_decision(sat);
		return;
	}

	int glue = sdk_sat_analyse(sat);
	double memory = sat->conflicts < 8192 ? (double)sat->conflicts : 8192;

	apply_learnt(sat, glue);
	sdk_sat_queue_decay(&sat->queue, sat->variables);
	sat->recent_glue += (glue - sat->recent_glue) / 32;
	sat->usual_glue += (glue - sat->usual_glue) / memory;
}

/* Restarts when recent clauses are 10% worse than usual, as Glucose does. */
static void
restart_or_reduce(struct sdk_sat *sat)
{
	if (sat->conflicts >= sat->next_restart &&
	    sat->recent_glue > 1.1 * sat->usual_glue) {
		sdk_sat_undo(sat, sat->floor);
		sat->next_restart = sat->conflicts + RESTART_GAP;
	}
	if (sat->conflicts >= sat->next_reduction + REDUCTION_GAP) {
		sdk_sat_reduce(sat);
		sat->next_reduction =
		    sat->conflicts + REDUCTION_GROWTH * (uint64_t)sat->period;
	}
}

static bool
must_give_up(const struct sdk_sat *sat, double deadline, uint64_t effort)
{
	if (effort > 0 && sat->conflicts > effort)
		return true;
	return (sat->projected > 0 ||
	           (sat->conflicts + sat->solutions) % STEPS_PER_CLOCK == 0) &&
	    sdk_deadline_passed(deadline);
}

enum sdk_sat_result
sdk_sat_next(struct sdk_sat *sat, double deadline, uint64_t effort)
{
	if (sat->solutions == 0)
		force_small_groups(sat);
	else if (sat->projected > 0)
		forbid_projection(sat);
	else
		leave_solution(sat);

	while (!sat->exhausted) {
		bool ok = sdk_sat_propagate(sat);

		if (sat->out_of_memory)
			return SDK_SAT_OUT_OF_MEMORY;
		if (must_give_up(sat, deadline, effort))
			return SDK_SAT_GAVE_UP;
		if (!ok) {
			learn_from_conflict(sat);
		} else if (sat->assigned == sat->variables) {
			sat->solutions++;
			return SDK_SAT_FOUND;
		} else {
			restart_or_reduce(sat);
			decide(sat);
		}
	}
	return SDK_SAT_EXHAUSTED;
}
