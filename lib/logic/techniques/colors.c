/*
 * Simple coloring. Where a digit has two places in a house, they get opposite
 * colors. Of the cells so joined, all of one color hold the digit.
 */
#include "logic/players/area.h"
#include "logic/players/hunt.h"

struct coloring {
	const struct sdk_board *board;
	int digit;
	struct sdk_area cells[2], peers[2]; /* of each color */
};

static void
paint(struct coloring *c, int cell, int color)
{
	if (sdk_area_has(&c->cells[color], cell))
		return;
	sdk_area_add(&c->cells[color], cell);
	c->peers[color] = sdk_area_or(c->peers[color], sdk_area_of_peers(cell));
	for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
		int house = sdk_nth_house(cell, i);
		uint32_t places = c->board->places[house][c->digit];
		uint32_t other = places & ~sdk_place_in(house, cell);

		if (sdk_is_pair(places))
			paint(c, sdk_house_cell(house, sdk_bits_first(other)),
			    !color);
	}
}

static bool
offer_colors(struct sdk_hunt *hunt, const struct coloring *c, int first,
    struct sdk_area victims)
{
	struct sdk_step *step = hunt->step;

	step->group.digits = sdk_bit(c->digit);
	sdk_area_remove(&step->move, c->board, victims, step->group.digits);
	sdk_area_list(
	    &step->cells, c->board, c->cells[first], step->group.digits);
	sdk_area_list(
	    &step->others, c->board, c->cells[!first], step->group.digits);
	return sdk_hunt_offer(hunt);
}

static bool
use_colors(struct sdk_hunt *hunt, const struct coloring *c)
{
	for (int color = 0; color < 2; color++) {
		if (!sdk_area_any(
		        sdk_area_and(c->cells[color], c->peers[color])))
			continue;
		hunt->step->form.variant = SDK_CONTRADICTION;
		if (offer_colors(hunt, c, color, c->cells[color]))
			return true;
	}
	return offer_colors(hunt, c, 0,
	    sdk_area_minus(sdk_area_and(c->peers[0], c->peers[1]),
	        sdk_area_or(c->cells[0], c->cells[1])));
}

bool
sdk_hunt_colors(struct sdk_hunt *hunt)
{
	for (int digit = 0; digit < SDK_CLASSIC; digit++) {
		struct sdk_area done = { { 0 } };

		for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
			if (!(hunt->board->candidates[cell] & sdk_bit(digit)) ||
			    sdk_area_has(&done, cell))
				continue;

			struct coloring c = { .board = hunt->board,
				.digit = digit };

			paint(&c, cell, 0);
			done = sdk_area_or(
			    done, sdk_area_or(c.cells[0], c.cells[1]));
			if (sdk_area_any(c.cells[1]) && use_colors(hunt, &c))
				return true;
		}
	}
	return false;
}
