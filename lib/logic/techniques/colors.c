/*
 * Simple coloring. Where a digit has just two places in a house, they get
 * opposite colors. In each connected set of such cells, one color holds the
 * digit throughout, and the other nowhere.
 */
#include "logic/finder.h"

struct coloring {
	const struct sdk_board *board;
	int digit;
	struct sdk_cell_set cells[2], peers[2]; /* of each color */
};

static void
paint(struct coloring *c, int cell, int color)
{
	const struct sdk_topology *topology = c->board->topology;
	const struct sdk_membership *membership = &topology->membership[cell];

	if (sdk_set_has(&c->cells[color], cell))
		return;
	sdk_set_add(&c->cells[color], cell);
	sdk_set_unite(&c->peers[color], &topology->peers[cell]);
	for (int i = 0; i < membership->count; i++) {
		uint32_t places =
		    sdk_places(c->board, membership->house[i])[c->digit];
		uint32_t other = places & ~sdk_bit(membership->place[i]);

		if (sdk_is_pair(places))
			paint(c,
			    sdk_cell_in(topology, membership->house[i],
			        sdk_bits_first(other)),
			    !color);
	}
}

static bool
offer_colors(struct sdk_query *query, const struct coloring *c, int first,
    const struct sdk_cell_set *victims)
{
	struct sdk_step *step = query->step;
	sdk_digits digit = step->group.digits = sdk_bit(c->digit);

	sdk_move_remove_from(&step->move, c->board, victims, digit);
	sdk_cell_list_add_set(&step->cells, c->board, &c->cells[first], digit);
	sdk_cell_list_add_set(
	    &step->others, c->board, &c->cells[!first], digit);
	return sdk_offer_step(query);
}

/* A color that sees itself is false. So is a cell that sees both colors. */
static bool
use_colors(struct sdk_query *query, const struct coloring *c)
{
	struct sdk_cell_set seeing_both = c->peers[0];

	sdk_set_intersect(&seeing_both, &c->peers[1]);
	for (int color = 0; color < 2; color++) {
		sdk_set_subtract(&seeing_both, &c->cells[color]);
		if (!sdk_sets_meet(&c->cells[color], &c->peers[color]))
			continue;
		query->step->kind.subtype = SDK_CONTRADICTION;
		if (offer_colors(query, c, color, &c->cells[color]))
			return true;
	}
	return offer_colors(query, c, 0, &seeing_both);
}

bool
sdk_find_colors(struct sdk_query *query)
{
	const struct sdk_topology *topology = query->board->topology;
	struct sdk_cell_set none;

	sdk_set_clear(&none, topology->grid);
	for (int digit = 0; digit < topology->size; digit++) {
		struct sdk_cell_set left = query->board->where[digit];

		for (int cell = 0; cell < topology->cells; cell++) {
			if (!sdk_set_has(&left, cell))
				continue;

			struct coloring c = { query->board, digit,
				{ none, none }, { none, none } };

			paint(&c, cell, 0);
			sdk_set_subtract(&left, &c.cells[0]);
			sdk_set_subtract(&left, &c.cells[1]);
			if (!sdk_set_is_empty(&c.cells[1]) &&
			    use_colors(query, &c))
				return true;
		}
	}
	return false;
}
