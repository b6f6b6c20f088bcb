/*
 * A 9x9 grid with its candidates, as a person solving it sees it.
 *
 * Throughout logic/ a digit is held as its bit in a set, so from 0.
 */
#ifndef SDK_LOGIC_BOARD_H
#define SDK_LOGIC_BOARD_H

#include "base/bits.h"
#include "puzzle/puzzle.h"

enum {
	SDK_PEERS = 20,
	SDK_EVERY = 0x1ff /* digit, or place in a house */
};

struct sdk_board {
	uint16_t candidates[SDK_CLASSIC_CELLS]; /* none in a filled cell */
	uint16_t places[SDK_CLASSIC_HOUSES][SDK_CLASSIC]; /* of each digit */
	uint16_t open[SDK_CLASSIC_HOUSES]; /* the places not filled */
	int unfilled;
};

/* The puzzle must be a classic 9x9 whose givens do not clash. */
void sdk_board_init(struct sdk_board *board, const struct sdk_puzzle *puzzle);
void sdk_board_fill(struct sdk_board *board, int cell, int digit);

/* A cell's peers: its box, then the rest of its row, then of its column. */
void sdk_list_peers(int cell, uint8_t peers[SDK_PEERS]);

/* The next greater set of the same size; above SDK_EVERY after the last. */
uint32_t sdk_next_subset(uint32_t set);

extern const uint8_t sdk_set_sizes[SDK_EVERY + 1];

/* Of a set of digits or places: a look-up, as counting takes 12 steps. */
static inline int
sdk_size_of(uint32_t set)
{
	return sdk_set_sizes[set];
}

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

/*
 * Which of two equal steps comes first can move a rating, so the scale fixes
 * the order of search. From a cell, it is the box, the row, then the column.
 */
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

/* The places in that house of the peers that no earlier house has. */
static inline uint32_t
sdk_nth_peers(int cell, int n)
{
	int place = sdk_home_of(cell)->place[sdk_nth_kind(n)];

	return SDK_EVERY & ~(n == 0 ? sdk_bit(place) : 07U << place / 3 * 3);
}

/* Over the grid, it is the boxes, the columns, then the rows. */
static inline int
sdk_house_in_scan_order(int n)
{
	int first = sdk_first_house(sdk_kind_of(n));

	return sdk_first_house(SDK_BOX) - first + (n - first);
}

static inline bool
sdk_is_pair(uint32_t set)
{
	return sdk_bits_several(set) && !sdk_bits_several(set & (set - 1));
}

/* Takes a candidate away, or adds one that was not there. */
static inline void
sdk_board_toggle(struct sdk_board *board, int cell, int digit)
{
	const struct sdk_home *home = sdk_home_of(cell);

	board->candidates[cell] ^= (uint16_t)sdk_bit(digit);
#pragma GCC unroll 3
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
		board->places[home->house[kind]][digit] ^=
		    (uint16_t)sdk_bit(home->place[kind]);
}

/* The digit must be a candidate there. */
static inline void
sdk_board_remove(struct sdk_board *board, int cell, int digit)
{
	sdk_board_toggle(board, cell, digit);
}

#endif
