/* The trail of assigned literals: extending it, and taking it back. */
#include "solve/sat/state.h"

/*
 * Toggles a variable among the possible members of its groups. Unused
 * memberships toggle group 0, which costs less than testing for them.
 */
static inline void
toggle_possible(struct sdk_sat *sat, int variable)
{
	const struct membership *m = &sat->membership[variable];
	uint32_t *possible = sat->possible;

#pragma GCC unroll 5
	for (int i = 0; i < MEMBERSHIPS; i++)
		possible[m->group[i]] ^= sdk_bit(m->place[i]);
}

static inline void
assign(struct sdk_sat *sat, int literal, struct reason reason)
{
	struct variable *v = &sat->variable[variable_of(literal)];

	sat->truth[literal] = IS_TRUE;
	sat->truth[negation(literal)] = IS_FALSE;
	v->level = sat->level;
	v->reason = reason;
	sat->trail[sat->assigned++] = literal;
	if (!is_positive(literal))
		toggle_possible(sat, variable_of(literal));
}

void
sdk_sat_assign(struct sdk_sat *sat, int literal, struct reason reason)
{
	assign(sat, literal, reason);
}

void
sdk_sat_undo(struct sdk_sat *sat, int level)
{
	if (level >= sat->level)
		return;
	while (sat->assigned > sat->level_start[level + 1]) {
		int literal = sat->trail[--sat->assigned];
		int v = variable_of(literal);

		sat->truth[literal] = sat->truth[negation(literal)] = UNSET;
		if (!is_positive(literal))
			toggle_possible(sat, v);
		if (sat->queue.position[v] < 0)
			sdk_sat_queue_insert(&sat->queue, v);
	}
	sat->propagated = sat->assigned;
	sat->level = level;
}

/* A variable has become true, so the others in its groups are false. */
static bool
exclude_others(struct sdk_sat *sat, int literal)
{
	const struct membership *m = &sat->membership[variable_of(literal)];
	struct reason reason = { BY_LITERAL, negation(literal) };

	for (int i = 0; i < m->count; i++) {
		const int *members =
		    &sat->members[sat->group_start[m->group[i]]];
		uint32_t others =
		    sat->possible[m->group[i]] & ~sdk_bit(m->place[i]);

		while (others != 0) {
			int other = members[sdk_bits_pop(&others)];

			if (sat->truth[other] == IS_TRUE) {
				sat->clashing_pair[0] = negation(literal);
				sat->clashing_pair[1] = negation(other);
				sat->conflict = sat->clashing_pair;
				sat->conflict_size = 2;
				return false;
			}
			assign(sat, negation(other), reason);
		}
	}
	return true;
}

/* A variable has become false, which may leave a group only one member. */
static bool
force_last_members(struct sdk_sat *sat, int literal)
{
	const struct membership *m = &sat->membership[variable_of(literal)];

	for (int i = 0; i < m->count; i++) {
		int group = m->group[i];
		uint32_t possible = sat->possible[group];

		if (sdk_bits_several(possible))
			continue;
		if (possible == 0) {
			sat->conflict =
			    group_members(sat, group, &sat->conflict_size);
			return false;
		}

		int last = sat->members[sat->group_start[group] +
		    sdk_bits_first(possible)];

		if (sat->truth[last] == UNSET)
			assign(sat, last, (struct reason){ BY_GROUP, group });
	}
	return true;
}

/* Moves a clause's second watch to a literal that is not false, if any. */
static inline bool
move_watch(struct sdk_sat *sat, struct clause *clause, struct watch watch)
{
	for (int i = 2; i < clause->size; i++) {
		int literal = clause->literal[i];

		if (sat->truth[literal] != IS_FALSE) {
			clause->literal[i] = clause->literal[1];
			clause->literal[1] = literal;
			sdk_sat_watch(sat, literal, watch);
			return true;
		}
	}
	return false;
}

static bool
visit_clauses(struct sdk_sat *sat, int falsified)
{
	struct watch_list *list = &sat->watches[falsified];
	size_t kept = 0;
	bool ok = true;

	for (size_t i = 0; i < list->count; i++) {
		struct watch watch = list->watch[i];

		if (sat->truth[watch.blocker] == IS_TRUE || !ok) {
			list->watch[kept++] = watch;
			continue;
		}

		struct clause *clause = clause_at(sat, watch.clause);
		int other = clause->literal[0] ^ clause->literal[1] ^ falsified;

		clause->literal[0] = watch.blocker = other;
		clause->literal[1] = falsified;
		if (sat->truth[other] != IS_TRUE &&
		    move_watch(sat, clause, watch))
			continue;
		list->watch[kept++] = watch;
		if (sat->truth[other] == UNSET) {
			assign(sat, other,
			    (struct reason){ BY_CLAUSE, watch.clause });
		} else if (sat->truth[other] == IS_FALSE) {
			sat->conflict = clause->literal;
			sat->conflict_size = clause->size;
			clause->last_used = sat->period;
			ok = false;
		}
	}
	list->count = kept;
	return ok;
}

/* Groups are cheap and give short reasons, so they run ahead of clauses. */
bool
sdk_sat_propagate(struct sdk_sat *sat)
{
	int grouped = sat->propagated;

	while (sat->propagated < sat->assigned) {
		while (grouped < sat->assigned) {
			int literal = sat->trail[grouped++];

			if (!(is_positive(literal)
			            ? exclude_others(sat, literal)
			            : force_last_members(sat, literal)))
				return false;
		}
		if (!visit_clauses(
		        sat, negation(sat->trail[sat->propagated++])))
			return false;
	}
	return true;
}
