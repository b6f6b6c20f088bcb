/*
 * The rows, columns and boxes of a square grid as tables, for loops that cannot
 * afford to divide. Houses count from 0: the rows, then the columns, then the
 * boxes. A *place* is a cell's index in a house; a box is read row by row.
 */
#ifndef SDK_PUZZLE_HOUSES_H
#define SDK_PUZZLE_HOUSES_H

#include "puzzle/peers.h"

enum {
	SDK_CLASSIC_HOUSES = SDK_HOUSE_KINDS * SDK_CLASSIC,
	SDK_MAX_HOUSES = SDK_HOUSE_KINDS * SDK_MAX_SIZE
};

struct sdk_houses {
	int size, count;
	sdk_cell cell[SDK_MAX_HOUSES][SDK_MAX_SIZE]; /* by house and place */

	/* A cell's row, column and box, and its place in each. */
	struct sdk_home {
		uint8_t house[SDK_HOUSE_KINDS], place[SDK_HOUSE_KINDS];
	} home[SDK_MAX_SIZE * SDK_MAX_SIZE];
};

/*
 * If the grid has no boxes, a jigsaw's regions take their place in the tables,
 * or else the rows appear twice. So every entry is a true house.
 */
void sdk_houses_init(struct sdk_houses *houses, const struct sdk_rules *rules);

/* The tables for a classic 9x9. */
extern const struct sdk_houses sdk_classic_houses;

/* Returns the classic tables if they apply, and otherwise fills in `room`. */
const struct sdk_houses *sdk_houses_for(
    const struct sdk_rules *rules, struct sdk_houses *room);

/* Given a set of digits for each house, unites those of a cell's three. */
static inline sdk_digits
sdk_digits_around(
    const struct sdk_houses *houses, const sdk_digits *by_house, int cell)
{
	const uint8_t *house = houses->home[cell].house;

	return by_house[house[SDK_ROW]] | by_house[house[SDK_COLUMN]] |
	    by_house[house[SDK_BOX]];
}

#endif
