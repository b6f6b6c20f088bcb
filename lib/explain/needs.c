#include "explain/needs.h"

#define ALL UINT32_MAX /* places, or digits */

struct needs {
	const struct sdk_topology *topology;
	sdk_digits *gone;
};

static void
need_in(const struct needs *n, int house, uint32_t places, sdk_digits digits)
{
	for (places &= sdk_bits_below(n->topology->group[house].count);
	     places != 0;)
		n->gone[sdk_cell_in(
		    n->topology, house, sdk_bits_pop(&places))] |= digits;
}

static void
need_everywhere(const struct needs *n, sdk_digits digits)
{
	for (int cell = 0; cell < n->topology->cells; cell++)
		n->gone[cell] |= digits;
}

static void
need_cells(const struct needs *n, const struct sdk_cell_list *list)
{
	for (int i = 0; i < list->count; i++)
		n->gone[list->cell[i]] = ALL;
}

static void
need_houses(const struct needs *n, struct sdk_house_set set, sdk_digits digits)
{
	while (set.members != 0)
		need_in(n, set.first + sdk_bits_pop(&set.members), ALL, digits);
}

static void
need_condition(const struct needs *n, const struct sdk_condition *condition)
{
	for (int i = 0; condition != NULL && i < condition->count; i++)
		n->gone[condition->cells[i]] = ALL;
}

static void
need_alternating(
    const struct needs *n, const struct sdk_alternating_chain *chain)
{
	for (int i = 0; i < chain->count; i++) {
		const struct sdk_cell_group *from = &chain->link[i].from,
		                            *set = &chain->link[i].set;

		if (set->places != 0)
			need_in(n, set->house, set->places, ALL);
		else if (from->digits != chain->link[i].to.digits)
			need_in(n, from->house, from->places, ALL);
		else
			need_in(n, from->house, ALL, from->digits);
		need_condition(n, chain->link[i].condition);
	}
	need_condition(n, chain->end_conditions[0]);
	need_condition(n, chain->end_conditions[1]);
}

static void
need_trial(const struct needs *n, const struct sdk_step *step)
{
	for (int i = 1; i < step->event_count; i++) {
		const struct sdk_event *event = &step->events[i];

		if (event->reason == SDK_LAST_IN_HOUSE)
			need_in(n, event->house, ALL, sdk_bit(event->digit));
		else
			n->gone[event->cell] = ALL;
		need_condition(n, event->condition);
	}
}

static void
need_proof(const struct needs *n, const struct sdk_proof *proof)
{
	for (size_t i = 0; i < proof->count; i++) {
		int literal = proof->link[i].literal,
		    reason = proof->link[i].reason;

		if (reason < SDK_CLASSIC_HOUSES)
			need_in(n, reason, ALL,
			    sdk_bit(sdk_literal_digit(literal)));
		else if (reason == SDK_LAST_DIGIT)
			n->gone[sdk_literal_cell(literal)] = ALL;
		else if (reason > SDK_ASSUMED)
			need_everywhere(n, ALL);
	}
}

static void
need_forcing(const struct needs *n, const struct sdk_step *step)
{
	int assumed = step->proof->link[0].literal;
	enum sdk_technique technique = step->kind.technique;

	need_proof(n, step->proof);
	if (step->kind.subtype == SDK_EACH_DIGIT)
		n->gone[sdk_literal_cell(assumed)] = ALL;
	if (step->kind.subtype == SDK_EACH_PLACE)
		need_in(n, step->group.house, ALL,
		    sdk_bit(sdk_literal_digit(assumed)));

	/* The link that closes a ring is not in the proof. */
	if (technique >= SDK_X_CYCLE && technique <= SDK_CYCLE) {
		n->gone[sdk_literal_cell(assumed)] = ALL;
		need_everywhere(n, sdk_bit(sdk_literal_digit(assumed)));
	}
}

static void
need_pattern(const struct needs *n, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	switch (step->kind.technique) {
	case SDK_LAST_CELL:
		break;
	case SDK_NAKED_SINGLE:
		n->gone[step->move.cell] = ALL;
		break;
	case SDK_HIDDEN_SINGLE:
	case SDK_DIRECT_POINTING:
	case SDK_DIRECT_CLAIMING:
	case SDK_DIRECT_HIDDEN_PAIR:
	case SDK_DIRECT_HIDDEN_TRIPLE:
		need_houses(n, step->bases, g->digits);
		need_in(
		    n, g->house, ALL, g->digits | sdk_bit(step->move.digit));
		break;
	case SDK_POINTING:
	case SDK_CLAIMING:
	case SDK_X_WING:
	case SDK_SWORDFISH:
	case SDK_JELLYFISH:
	case SDK_FINNED_X_WING:
	case SDK_FINNED_SWORDFISH:
	case SDK_FINNED_JELLYFISH:
		need_houses(n, step->bases, g->digits);
		break;
	case SDK_NAKED_PAIR:
	case SDK_NAKED_TRIPLE:
	case SDK_NAKED_QUAD:
		need_in(n, g->house, g->places, ALL);
		break;
	case SDK_HIDDEN_PAIR:
	case SDK_HIDDEN_TRIPLE:
	case SDK_HIDDEN_QUAD:
	case SDK_COMMON_PEER:
		need_in(n, g->house, ALL, g->digits);
		break;
	case SDK_BUG:
		need_everywhere(n, ALL);
		break;
	case SDK_UNIQUE_RECTANGLE:
	case SDK_UNIQUE_LOOP:
	case SDK_HIDDEN_RECTANGLE:
		need_in(n, g->house, g->places, ALL);
		need_cells(n, &step->cells);
		if (step->kind.subtype != SDK_ONE_EXTRA_CELL &&
		    step->kind.subtype != SDK_ONE_EXTRA_DIGIT)
			need_everywhere(n, g->digits | step->cells.digits[0]);
		break;
	case SDK_SIMPLE_COLORING:
		need_everywhere(n, g->digits);
		break;
	case SDK_CLUE_CASES:
		need_cells(n, &step->cells);
		need_in(n, g->house, ALL, g->digits);
		break;
	default:
		need_cells(n, &step->cells);
		need_cells(n, &step->others);
	}
}

void
sdk_step_needs(const struct sdk_step *step, const struct sdk_topology *topology,
    sdk_digits *gone)
{
	const struct needs n = { topology, gone };

	need_condition(&n, step->condition);
	if (step->chain.count > 0)
		need_alternating(&n, &step->chain);
	else if (step->proof->count > 0)
		need_forcing(&n, step);
	else if (step->event_count > 0)
		need_trial(&n, step);
	else
		need_pattern(&n, step);
}
