/* The 9x9 in constants, for the techniques that know no other grid. */
#ifndef SDK_LOGIC_CLASSIC_GEOMETRY_H
#define SDK_LOGIC_CLASSIC_GEOMETRY_H

#include "logic/board.h"

enum {
	SDK_PEERS = 20,
	SDK_EVERY = 0x1ff /* every digit, or every place in a house */
};

static inline const struct sdk_home *
sdk_home_of(int cell)
{
	return &sdk_classic_houses.home[cell];
}

static inline int
sdk_house_cell(int house, int place)
{
	return sdk_classic_houses.cell[house][place];
}

static inline enum sdk_house_kind
sdk_kind_of(int house)
{
	return (enum sdk_house_kind)((unsigned)house / SDK_CLASSIC);
}

static inline int
sdk_first_house(enum sdk_house_kind kind)
{
	return (int)kind * SDK_CLASSIC;
}

/* A cell's place in one of its houses, as a set. */
static inline uint32_t
sdk_place_in(int house, int cell)
{
	return sdk_bit(sdk_home_of(cell)->place[sdk_kind_of(house)]);
}

static inline bool
sdk_in_house(int cell, int house)
{
	return sdk_home_of(cell)->house[sdk_kind_of(house)] == house;
}

static inline bool
sdk_sees(int a, int b)
{
	const uint8_t *x = sdk_home_of(a)->house, *y = sdk_home_of(b)->house;

	return a != b &&
	    (x[SDK_ROW] == y[SDK_ROW] || x[SDK_COLUMN] == y[SDK_COLUMN] ||
	        x[SDK_BOX] == y[SDK_BOX]);
}

/* The scale's order of search from a cell: its box, its row, its column. */
static inline enum sdk_house_kind
sdk_nth_kind(int n)
{
	return n == 0 ? SDK_BOX : n == 1 ? SDK_ROW : SDK_COLUMN;
}

static inline int
sdk_nth_house(int cell, int n)
{
	return sdk_home_of(cell)->house[sdk_nth_kind(n)];
}

#endif
