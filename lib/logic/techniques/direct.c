/*
 * The direct steps: a pattern leaves a hidden single, which is filled in at
 * once. They need no pencil marks, so they remove none.
 */
#include "logic/finder.h"
#include "logic/techniques/patterns.h"

/* Offers the digit if the house has one place for it outside those lost. */
static bool
offer_last_place(struct sdk_query *query, const struct sdk_pattern *p,
    int house, int digit, uint32_t lost)
{
	uint32_t places = sdk_places(query->board, house)[digit];

	if (!sdk_bits_several(places) || !sdk_is_one(places & ~lost))
		return false;
	sdk_move_fill(&query->step->move,
	    sdk_cell_in(
	        query->board->topology, house, sdk_bits_first(places & ~lost)),
	    digit);
	sdk_pattern_record(p, query->step);
	query->step->group.house = house;
	return sdk_offer_step(query);
}

/* The single is in another house like the base, which the cover crosses too. */
static bool
follow_locking(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	const struct sdk_topology *topology = board->topology;
	bool is_line = sdk_is_line(topology, p->bases.first);
	int end = is_line ? topology->crossing_count : topology->pointing_count;

	for (int i = is_line ? topology->pointing_count : 0; i < end; i++) {
		const struct sdk_crossing *other = &topology->crossings[i];

		if (other->cover == p->covers.first &&
		    topology->group[other->base].kind ==
		        topology->group[p->bases.first].kind &&
		    (sdk_places_within(topology, other->base, p->bases) &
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
	for (int digit = 0; digit < board->topology->size; digit++)
		if (offer_last_place(context, p, p->house, digit, p->places))
			return true;
	return false;
}

bool
sdk_find_direct_locking(struct sdk_query *query)
{
	return sdk_each_locking(query->board,
	    query->technique == SDK_DIRECT_POINTING, follow_locking, query);
}

bool
sdk_find_direct_sets(struct sdk_query *query)
{
	return sdk_each_hidden_set(query->board, query->size, query->size + 1,
	    follow_hidden_set, query);
}
