/*
 * The direct rungs: a pattern leaves a hidden single, which is filled in at
 * once. They need no pencil marks, so they remove none.
 */
#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

/* Fills the digit in if the house has one place for it outside those lost. */
static bool
fill_last_place(struct sdk_step *step, const struct sdk_board *board, int house,
    int digit, uint32_t lost)
{
	uint32_t places = board->places[house][digit], left = places & ~lost;

	if (!sdk_bits_several(places) || left == 0 || sdk_bits_several(left))
		return false;
	sdk_move_fill(
	    &step->move, sdk_house_cell(house, sdk_bits_first(left)), digit);
	return true;
}

static bool
follow_locking(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_step *step = context;
	int base = sdk_bits_first(p->bases), digit = sdk_bits_first(p->digits);
	int first = sdk_first_house(sdk_kind_of(base));

	for (int house = first; house < first + SDK_CLASSIC; house++) {
		if (house == base ||
		    !fill_last_place(step, board, house, digit,
		        sdk_places_within(house, p->covers)))
			continue;
		sdk_pattern_record(p, step);
		step->group.house = house;
		step->form.technique = sdk_kind_of(base) == SDK_BOX
		    ? SDK_DIRECT_POINTING
		    : SDK_DIRECT_CLAIMING;
		return true;
	}
	return false;
}

static bool
follow_hidden_set(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_step *step = context;

	for (int digit = 0; digit < SDK_CLASSIC; digit++) {
		if (!fill_last_place(step, board, p->house, digit, p->places))
			continue;
		sdk_pattern_record(p, step);
		step->form.technique = sdk_is_pair(p->digits)
		    ? SDK_DIRECT_HIDDEN_PAIR
		    : SDK_DIRECT_HIDDEN_TRIPLE;
		return true;
	}
	return false;
}

bool
sdk_direct_locking(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_locking(q->board, follow_locking, step);
}

bool
sdk_direct_hidden_set(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_hidden_set(
	    q->board, q->size, q->size + 1, follow_hidden_set, step);
}
