/*
 * The rows, columns and boxes of a square grid as tables, for loops that cannot
 * afford to divide. A *place* is a cell's position in a house, where a box is
 * read row by row. Houses and places count from 0, and there is one numbering
 * of houses: the rows, then the columns, then the boxes.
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
 * Without boxes, the regions of a jigsaw stand in for them, or else the rows
 * do again. So each of these houses is one under the rules.
 */
void sdk_houses_init(struct sdk_houses *houses, const struct sdk_rules *rules);

/* What that gives for 9x9, ready made. */
extern const struct sdk_houses sdk_classic_houses;

/* Whichever of those two applies. */
const struct sdk_houses *sdk_houses_for(
    const struct sdk_rules *rules, struct sdk_houses *room);

/* Given a set of digits for each house, those of a cell's three together. */
static inline sdk_digits
sdk_digits_around(
    const struct sdk_houses *houses, const sdk_digits *by_house, int cell)
{
	const uint8_t *house = houses->home[cell].house;

	return by_house[house[SDK_ROW]] | by_house[house[SDK_COLUMN]] |
	    by_house[house[SDK_BOX]];
}

#endif
