/* Adding the caller's clauses and groups. */
#include "solve/sat/state.h"

/* While a clause is being added, a variable's mark tells its literal's sign. */
void
sdk_sat_add_literal(struct sdk_sat *sat, int literal)
{
	struct variable *v = &sat->variable[variable_of(literal)];
	uint8_t mark = is_positive(literal) ? 1 : 2;

	if (sat->truth[literal] == IS_FALSE || v->mark == mark)
		return;
	if (sat->truth[literal] == IS_TRUE || v->mark != 0) {
		sat->adding_tautology = true;
		return;
	}
	v->mark = mark;
	sat->learnt[sat->learnt_size++] = literal;
}

void
sdk_sat_end_clause(struct sdk_sat *sat)
{
	if (sat->adding_tautology)
		sat->adding_tautology = false;
	else if (sat->learnt_size == 0)
		sat->exhausted = true;
	else if (sat->learnt_size == 1)
		sdk_sat_assign(
		    sat, sat->learnt[0], (struct reason){ DECIDED, 0 });
	else
		sdk_sat_keep_learnt(sat, 0);
	while (sat->learnt_size > 0)
		sat->variable[variable_of(sat->learnt[--sat->learnt_size])]
		    .mark = 0;
}

static void
spell_out_group(struct sdk_sat *sat, const int *variables, int count)
{
	for (int i = 0; i < count; i++)
		sdk_sat_add_literal(sat, 2 * variables[i]);
	sdk_sat_end_clause(sat);
	for (int i = 0; i < count; i++) {
		for (int j = 0; j < i; j++) {
			sdk_sat_add_literal(sat, negation(2 * variables[i]));
			sdk_sat_add_literal(sat, negation(2 * variables[j]));
			sdk_sat_end_clause(sat);
		}
	}
}

void
sdk_sat_exactly_one(struct sdk_sat *sat, const int *variables, int count)
{
	for (int i = 0; i < count; i++) {
		if (sat->membership[variables[i]].count == MEMBERSHIPS) {
			spell_out_group(sat, variables, count);
			return;
		}
	}

	int group = sat->groups++, start = sat->group_start[group];

	for (int place = 0; place < count; place++) {
		struct membership *m = &sat->membership[variables[place]];
		int literal = 2 * variables[place];

		m->group[m->count] = (uint16_t)group;
		m->place[m->count++] = (uint8_t)place;
		sat->members[start + place] = literal;
		if (sat->truth[literal] != IS_FALSE)
			sat->possible[group] |= sdk_bit(place);
	}
	sat->group_start[group + 1] = start + count;
}
