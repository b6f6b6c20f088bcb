/* Finding the unique rectangles and loops. */
#include "logic/classic/loops.h"

#include "logic/classic/geometry.h"
#include "logic/finder.h"

/* What a path has gathered. Its cells take the two digits by turns. */
struct path {
	uint32_t houses[2]; /* those of the even cells, and of the odd */
	uint32_t extras;
	int cells_with_extras;
};

static uint32_t
houses_of(int cell)
{
	const uint8_t *house = sdk_home_of(cell)->house;

	return sdk_bit(house[0]) | sdk_bit(house[1]) | sdk_bit(house[2]);
}

/* Adds a cell, and leaves it by any house but the one that led to it. */
static void
extend(struct sdk_loop *loop, struct path path, int cell, int came_by)
{
	const struct sdk_board *board = loop->board;
	uint32_t extras = board->candidates[cell] & ~loop->pair;
	int parity = loop->length % 2;

	path.extras |= extras;
	path.cells_with_extras += extras != 0;
	if ((path.houses[parity] & houses_of(cell)) != 0 ||
	    (path.cells_with_extras > 2 && sdk_bits_several(path.extras)))
		return;
	path.houses[parity] |= houses_of(cell);
	loop->cell[loop->length++] = cell;

	if (loop->length >= 4 && path.houses[0] == path.houses[1]) {
		if (sdk_sees(cell, loop->cell[0]))
			sdk_loop_exploit(loop);
	} else {
		for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
			int house = sdk_nth_house(cell, i);
			uint32_t places =
			    loop->places[house] & ~sdk_place_in(house, cell);

			/* The next cell would be its second of one parity. */
			if (path.houses[!parity] & sdk_bit(house))
				continue;

			while (i != came_by && places != 0)
				extend(loop, path,
				    sdk_house_cell(
				        house, sdk_bits_pop(&places)),
				    i);
		}
	}
	loop->length--;
}

/*
 * A cell of a loop has a partner in each of its houses. Sets the places to the
 * cells with the pair, less all that fail that. Stops if the start is one.
 */
static bool
find_places(struct sdk_loop *loop, int start)
{
	const struct sdk_board *board = loop->board;
	int first = sdk_bits_first(loop->pair),
	    second = sdk_bits_first(loop->pair & (loop->pair - 1));
	uint32_t lonely = 0; /* houses with one such cell */

	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
		const uint32_t *places =
		    sdk_places(board, sdk_home_of(start)->house[kind]);

		if (!sdk_bits_several(places[first] & places[second]))
			return false;
	}
	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++) {
		loop->places[house] = sdk_places(board, house)[first] &
		    sdk_places(board, house)[second];
		lonely |= (uint32_t)(sdk_size_of(loop->places[house]) == 1)
		    << house;
	}
	while (lonely != 0 && (lonely & houses_of(start)) == 0) {
		int house = sdk_bits_first(lonely);
		const struct sdk_home *home = sdk_home_of(
		    sdk_house_cell(house, sdk_bits_first(loop->places[house])));

		for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
			house = home->house[kind];
			loop->places[house] ^=
			    (uint16_t)sdk_bit(home->place[kind]);
			if (sdk_size_of(loop->places[house]) <= 1)
				lonely ^= sdk_bit(house);
		}
	}
	return lonely == 0;
}

bool
sdk_find_unique_loop(struct sdk_query *query)
{
	struct sdk_loop loop = { .board = query->board, .best = query->step };

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		loop.pair = query->board->candidates[cell];
		if (sdk_size_of(loop.pair) == 2 && find_places(&loop, cell))
			extend(
			    &loop, (struct path){ { 0, 0 }, 0, 0 }, cell, -1);
	}
	return sdk_offer_step(query);
}
