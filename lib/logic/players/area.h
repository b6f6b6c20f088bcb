/* An *area* is a set of cells, held as three bands of 27 bits. */
#ifndef SDK_LOGIC_PLAYERS_AREA_H
#define SDK_LOGIC_PLAYERS_AREA_H

#include "logic/step.h"

enum { SDK_BAND_CELLS = 27 };

struct sdk_area {
	uint32_t band[3];
};

static inline struct sdk_area
sdk_area_and(struct sdk_area a, struct sdk_area b)
{
	return (struct sdk_area){ { a.band[0] & b.band[0],
	    a.band[1] & b.band[1], a.band[2] & b.band[2] } };
}

static inline struct sdk_area
sdk_area_or(struct sdk_area a, struct sdk_area b)
{
	return (struct sdk_area){ { a.band[0] | b.band[0],
	    a.band[1] | b.band[1], a.band[2] | b.band[2] } };
}

static inline struct sdk_area
sdk_area_minus(struct sdk_area a, struct sdk_area b)
{
	return (struct sdk_area){ { a.band[0] & ~b.band[0],
	    a.band[1] & ~b.band[1], a.band[2] & ~b.band[2] } };
}

static inline bool
sdk_area_any(struct sdk_area a)
{
	return (a.band[0] | a.band[1] | a.band[2]) != 0;
}

static inline bool
sdk_area_has(const struct sdk_area *a, int cell)
{
	return a->band[cell / SDK_BAND_CELLS] >> cell % SDK_BAND_CELLS & 1;
}

static inline void
sdk_area_add(struct sdk_area *a, int cell)
{
	a->band[cell / SDK_BAND_CELLS] |= sdk_bit(cell % SDK_BAND_CELLS);
}

/* Removes the first cell of an area that has one, and returns it. */
static inline int
sdk_area_pop(struct sdk_area *a)
{
	int i = a->band[0] != 0 ? 0 : a->band[1] != 0 ? 1 : 2;

	return i * SDK_BAND_CELLS + sdk_bits_pop(&a->band[i]);
}

static inline struct sdk_area
sdk_area_of(int house, uint32_t places)
{
	struct sdk_area area = { { 0 } };

	while (places != 0)
		sdk_area_add(
		    &area, sdk_house_cell(house, sdk_bits_pop(&places)));
	return area;
}

static inline struct sdk_area
sdk_area_of_peers(int cell)
{
	int row = cell / SDK_CLASSIC, column = cell % SDK_CLASSIC;
	uint32_t down = 01001001U << column;
	struct sdk_area peers = { { down, down, down } };

	peers.band[row / 3] |=
	    0777U << row % 3 * SDK_CLASSIC | 07007007U << column / 3 * 3;
	peers.band[row / 3] &= ~sdk_bit(cell % SDK_BAND_CELLS);
	return peers;
}

/* The cells that see every cell of an area that has one. */
static inline struct sdk_area
sdk_area_seeing_all(struct sdk_area area)
{
	struct sdk_area seeing = sdk_area_of_peers(sdk_area_pop(&area));

	while (sdk_area_any(area))
		seeing = sdk_area_and(
		    seeing, sdk_area_of_peers(sdk_area_pop(&area)));
	return seeing;
}

static inline void
sdk_area_remove(struct sdk_move *move, const struct sdk_board *board,
    struct sdk_area area, uint32_t digits)
{
	while (sdk_area_any(area))
		sdk_move_remove(move, board, sdk_area_pop(&area), digits);
}

/* Adds each cell to a list, with those of the digits that it has. */
static inline void
sdk_area_list(struct sdk_cell_list *list, const struct sdk_board *board,
    struct sdk_area area, uint32_t digits)
{
	while (sdk_area_any(area)) {
		int cell = sdk_area_pop(&area);

		sdk_cell_list_add(list, cell, board->candidates[cell] & digits);
	}
}

/* The candidates of some places in a house, taken together. */
static inline uint32_t
sdk_digits_in(const struct sdk_board *board, int house, uint32_t places)
{
	uint32_t digits = 0;

	while (places != 0)
		digits |= board->candidates[sdk_house_cell(
		    house, sdk_bits_pop(&places))];
	return digits;
}

/* The subset of `all` that follows `set`; 0 comes first, and after the last. */
static inline uint32_t
sdk_subset_after(uint32_t set, uint32_t all)
{
	return (set - all) & all;
}

#endif
