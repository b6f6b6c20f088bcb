/* From a conflict to a clause that prevents it: the first-UIP scheme. */
#include "solve/sat/state.h"

enum mark { UNMARKED, IN_CLAUSE, IMPLIED, NEEDED };

/* Bounds the recursion, which runs on a thread's small stack. */
enum { DEEPEST_PROOF = 200 };

/* The literals whose falsehood forced a variable. Its own may be among them. */
static const int *
causes(const struct sdk_sat *sat, int variable, int *count)
{
	const struct reason *reason = &sat->variable[variable].reason;

	if (reason->kind == BY_GROUP)
		return group_members(sat, reason->index, count);
	if (reason->kind == BY_CLAUSE) {
		*count = clause_at(sat, reason->index)->size;
		return clause_at(sat, reason->index)->literal;
	}
	*count = 1;
	return &reason->index;
}

static void
set_mark(struct sdk_sat *sat, int variable, enum mark mark)
{
	sat->variable[variable].mark = (uint8_t)mark;
	sat->marked[sat->marked_count++] = variable;
}

/* Adds false literals to the clause. Counts the new ones of the last level. */
static int
resolve(struct sdk_sat *sat, const int *literals, int count)
{
	int open = 0;

	for (int i = 0; i < count; i++) {
		int v = variable_of(literals[i]);

		if (sat->variable[v].mark != UNMARKED ||
		    sat->variable[v].level == 0)
			continue;
		set_mark(sat, v, IN_CLAUSE);
		sdk_sat_queue_bump(&sat->queue, v);
		if (sat->variable[v].level == sat->level)
			open++;
		else
			sat->learnt[sat->learnt_size++] = literals[i];
	}
	return open;
}

/* Whether the clause's other literals already imply this variable's value. */
static bool
is_implied(struct sdk_sat *sat, int variable, int depth)
{
	const struct variable *v = &sat->variable[variable];
	int count;

	if (v->level == 0)
		return true;
	if (depth > 0 && v->mark != UNMARKED)
		return v->mark != NEEDED;
	if (v->reason.kind == DECIDED || depth > DEEPEST_PROOF ||
	    sat->level_seen[v->level] != sat->conflicts)
		return false;

	const int *cause = causes(sat, variable, &count);
	bool implied = true;

	for (int i = 0; i < count && implied; i++)
		implied = variable_of(cause[i]) == variable ||
		    is_implied(sat, variable_of(cause[i]), depth + 1);
	if (depth > 0)
		set_mark(sat, variable, implied ? IMPLIED : NEEDED);
	return implied;
}

static void
minimise(struct sdk_sat *sat)
{
	int kept = 1;

	for (int i = 1; i < sat->learnt_size; i++)
		if (!is_implied(sat, variable_of(sat->learnt[i]), 0))
			sat->learnt[kept++] = sat->learnt[i];
	sat->learnt_size = kept;
}

/* The variable that made this literal false through a group, or NULL. */
static struct variable *
cause_of(struct sdk_sat *sat, int literal)
{
	const struct reason *reason =
	    &sat->variable[variable_of(literal)].reason;

	return reason->kind == BY_LITERAL
	    ? &sat->variable[variable_of(reason->index)]
	    : NULL;
}

/*
 * Where one true variable made several literals false through its groups, this
 * replaces them by that variable, which is on their level. The clause is weaker
 * but far shorter, and hard 25x25 puzzles take much less time. After
 * minimise(), that variable cannot be in the clause already.
 */
static void
merge_effects(struct sdk_sat *sat)
{
	int kept = 1;

	for (int i = 1; i < sat->learnt_size; i++) {
		struct variable *cause = cause_of(sat, sat->learnt[i]);

		if (cause != NULL)
			cause->effects++;
	}
	for (int i = 1; i < sat->learnt_size; i++) {
		int literal = sat->learnt[i];
		struct variable *cause = cause_of(sat, literal);

		if (cause == NULL || cause->effects == 1)
			sat->learnt[kept++] = literal;
		else if (cause->effects > 1)
			sat->learnt[kept++] =
			    sat->variable[variable_of(literal)].reason.index;
		if (cause != NULL)
			cause->effects = 0;
	}
	sat->learnt_size = kept;
}

static void
move_deepest_second(struct sdk_sat *sat)
{
	int *learnt = sat->learnt;

	for (int i = 2; i < sat->learnt_size; i++) {
		int literal = learnt[i];

		if (level_of(sat, literal) > level_of(sat, learnt[1])) {
			learnt[i] = learnt[1];
			learnt[1] = literal;
		}
	}
}

static int
mark_levels(struct sdk_sat *sat)
{
	int levels = 1;

	for (int i = 1; i < sat->learnt_size; i++) {
		uint64_t *seen =
		    &sat->level_seen[level_of(sat, sat->learnt[i])];

		levels += *seen != sat->conflicts;
		*seen = sat->conflicts;
	}
	return levels;
}

int
sdk_sat_analyse(struct sdk_sat *sat)
{
	int at = sat->assigned;

	sat->learnt_size = 1;
	for (int open = resolve(sat, sat->conflict, sat->conflict_size);;) {
		int v, count;

		do
			v = variable_of(sat->trail[--at]);
		while (sat->variable[v].mark == UNMARKED);
		if (--open == 0)
			break;
		if (sat->variable[v].reason.kind == BY_CLAUSE)
			clause_at(sat, sat->variable[v].reason.index)
			    ->last_used = sat->period;

		const int *cause = causes(sat, v, &count);

		open += resolve(sat, cause, count);
	}
	sat->learnt[0] = negation(sat->trail[at]);

	int glue = mark_levels(sat);

	minimise(sat);
	merge_effects(sat);
	move_deepest_second(sat);
	while (sat->marked_count > 0)
		sat->variable[sat->marked[--sat->marked_count]].mark = UNMARKED;
	return glue;
}
