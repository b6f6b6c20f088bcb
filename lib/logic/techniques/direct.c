/*
 * The direct steps: a pattern leaves a hidden single, which is filled in at
 * once. They need no pencil marks, so they remove none.
 */
#include "logic/hunt.h"
#include "logic/techniques/patterns.h"

/* Offers the digit if the house has one place for it outside those lost. */
static bool
offer_last_place(struct sdk_hunt *hunt, const struct sdk_pattern *p, int house,
    int digit, uint32_t lost)
{
	uint32_t places = sdk_places(hunt->board, house)[digit];

	if (!sdk_bits_several(places) || !sdk_is_one(places & ~lost))
		return false;
	sdk_move_fill(&hunt->step->move,
	    sdk_cell_in(
	        hunt->board->layout, house, sdk_bits_first(places & ~lost)),
	    digit);
	sdk_pattern_record(p, hunt->step);
	hunt->step->group.house = house;
	return sdk_hunt_offer(hunt);
}

/* The single is in another house like the base, which the cover crosses too. */
static bool
follow_locking(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	const struct sdk_layout *layout = board->layout;
	bool is_line = sdk_is_line(layout, p->bases.first);
	int end = is_line ? layout->crossing_count : layout->pointing_count;

	for (int i = is_line ? layout->pointing_count : 0; i < end; i++) {
		const struct sdk_crossing *other = &layout->crossings[i];

		if (other->cover == p->covers.first &&
		    layout->group[other->base].kind ==
		        layout->group[p->bases.first].kind &&
		    (sdk_places_within(layout, other->base, p->bases) &
		        other->in_base) == 0 &&
		    offer_last_place(context, p, other->base,
		        sdk_bits_first(p->digits), other->in_base))
			return true;
	}
	return false;
}

static bool
follow_hidden_set(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	for (int digit = 0; digit < board->layout->size; digit++)
		if (offer_last_place(context, p, p->house, digit, p->places))
			return true;
	return false;
}

bool
sdk_find_direct_locking(struct sdk_hunt *hunt)
{
	return sdk_each_locking(hunt->board,
	    hunt->technique == SDK_DIRECT_POINTING, follow_locking, hunt);
}

bool
sdk_find_direct_sets(struct sdk_hunt *hunt)
{
	return sdk_each_hidden_set(
	    hunt->board, hunt->size, hunt->size + 1, follow_hidden_set, hunt);
}
