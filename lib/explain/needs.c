#include "logic/needs.h"

static void
need_in(uint16_t *gone, int house, uint32_t places, uint32_t digits)
{
	for (places &= SDK_EVERY; places != 0;)
		gone[sdk_house_cell(house, sdk_bits_pop(&places))] |=
		    (uint16_t)(digits & SDK_EVERY);
}

static void
need_everywhere(uint16_t *gone, uint32_t digits)
{
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		gone[cell] |= (uint16_t)digits;
}

static void
need_cells(uint16_t *gone, const struct sdk_cell_list *list)
{
	for (int i = 0; i < list->count; i++)
		gone[list->cell[i]] = SDK_EVERY;
}

static void
need_houses(uint16_t *gone, uint32_t houses, uint32_t digits)
{
	while (houses != 0)
		need_in(gone, sdk_bits_pop(&houses), SDK_EVERY, digits);
}

/* The houses that hold every place of a group. */
static uint32_t
houses_round(const struct sdk_cell_group *group)
{
	uint32_t shared = sdk_bits_below(SDK_CLASSIC_HOUSES);

	for (uint32_t places = group->places; places != 0;) {
		int cell = sdk_house_cell(group->house, sdk_bits_pop(&places));
		const uint8_t *house = sdk_home_of(cell)->house;

		shared &= sdk_bit(house[SDK_ROW]) | sdk_bit(house[SDK_COLUMN]) |
		    sdk_bit(house[SDK_BOX]);
	}
	return shared;
}

static void
need_alternating(uint16_t *gone, const struct sdk_alternating_chain *chain)
{
	for (int i = 0; i < chain->count; i++) {
		const struct sdk_cell_group *from = &chain->link[i].from,
		                            *to = &chain->link[i].to,
		                            *set = &chain->link[i].set;
		uint32_t houses = houses_round(from) & houses_round(to);

		if (set->places != 0)
			need_in(gone, set->house, set->places, SDK_EVERY);
		else if (from->digits != to->digits)
			need_in(gone, from->house, from->places, SDK_EVERY);
		else if (houses != 0)
			need_houses(gone, houses, from->digits);
		else
			need_everywhere(gone, from->digits);
	}
}

static void
need_proof(uint16_t *gone, const struct sdk_proof *proof)
{
	for (size_t i = 0; i < proof->count; i++) {
		int fact = proof->link[i].fact, ground = proof->link[i].ground;

		if (ground < SDK_CLASSIC_HOUSES)
			need_in(gone, ground, SDK_EVERY,
			    sdk_bit(sdk_fact_digit(fact)));
		else if (ground == SDK_LAST_DIGIT)
			gone[sdk_fact_cell(fact)] = SDK_EVERY;
		else if (ground > SDK_ASSUMED)
			need_everywhere(gone, SDK_EVERY);
	}
}

static void
need_forcing(uint16_t *gone, const struct sdk_step *step)
{
	int assumed = step->proof->link[0].fact;
	enum sdk_technique technique = step->form.technique;

	need_proof(gone, step->proof);
	if (step->form.variant == SDK_EACH_DIGIT)
		gone[sdk_fact_cell(assumed)] = SDK_EVERY;
	if (step->form.variant == SDK_EACH_PLACE)
		need_in(gone, step->group.house, SDK_EVERY,
		    sdk_bit(sdk_fact_digit(assumed)));

	/* The link that closes a ring is not in the proof. */
	if (technique >= SDK_X_CYCLE && technique <= SDK_CYCLE) {
		gone[sdk_fact_cell(assumed)] = SDK_EVERY;
		need_everywhere(gone, sdk_bit(sdk_fact_digit(assumed)));
	}
}

static void
need_pattern(uint16_t *gone, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	switch (step->form.technique) {
	case SDK_LAST_CELL:
		break;
	case SDK_NAKED_SINGLE:
		gone[step->move.cell] = SDK_EVERY;
		break;
	case SDK_HIDDEN_SINGLE:
	case SDK_DIRECT_POINTING:
	case SDK_DIRECT_CLAIMING:
	case SDK_DIRECT_HIDDEN_PAIR:
	case SDK_DIRECT_HIDDEN_TRIPLE:
		need_houses(gone, step->bases | sdk_bit(g->house),
		    g->digits | sdk_bit(step->move.digit));
		break;
	case SDK_POINTING:
	case SDK_CLAIMING:
	case SDK_X_WING:
	case SDK_SWORDFISH:
	case SDK_JELLYFISH:
	case SDK_FINNED_X_WING:
	case SDK_FINNED_SWORDFISH:
	case SDK_FINNED_JELLYFISH:
		need_houses(gone, step->bases, g->digits);
		break;
	case SDK_NAKED_PAIR:
	case SDK_NAKED_TRIPLE:
	case SDK_NAKED_QUAD:
		need_in(gone, g->house, g->places, SDK_EVERY);
		break;
	case SDK_HIDDEN_PAIR:
	case SDK_HIDDEN_TRIPLE:
	case SDK_HIDDEN_QUAD:
		need_in(gone, g->house, SDK_EVERY, g->digits);
		break;
	case SDK_BUG:
		need_everywhere(gone, SDK_EVERY);
		break;
	case SDK_UNIQUE_RECTANGLE:
	case SDK_UNIQUE_LOOP:
	case SDK_HIDDEN_RECTANGLE:
		need_in(gone, g->house, g->places, SDK_EVERY);
		need_cells(gone, &step->cells);
		if (step->form.variant != SDK_ONE_EXTRA_CELL &&
		    step->form.variant != SDK_ONE_EXTRA_DIGIT)
			need_everywhere(
			    gone, g->digits | step->cells.digits[0]);
		break;
	case SDK_SIMPLE_COLORING:
		need_everywhere(gone, g->digits);
		break;
	default:
		need_cells(gone, &step->cells);
		need_cells(gone, &step->others);
	}
}

void
sdk_step_needs(const struct sdk_step *step, uint16_t gone[SDK_CLASSIC_CELLS])
{
	if (step->chain.count > 0)
		need_alternating(gone, &step->chain);
	else if (step->proof->count > 0)
		need_forcing(gone, step);
	else
		need_pattern(gone, step);
}
