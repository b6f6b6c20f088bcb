/* A *move* changes a board: it fills one cell, or removes candidates. */
#ifndef SDK_LOGIC_MOVE_H
#define SDK_LOGIC_MOVE_H

#include "logic/board.h"

/* A list of distinct cells, each with the digits that matter in it. */
struct sdk_cell_list {
	int count;
	sdk_cell cell[SDK_MAX_CELLS];
	sdk_digits digits[SDK_MAX_CELLS];
};

/* Some digits, and some places in a house or in any other group. */
struct sdk_cell_group {
	int house;
	uint32_t places, digits;
};

struct sdk_move {
	bool fills;
	int cell, digit;
	struct sdk_cell_list removed; /* in the order of the cells */
};

static inline void
sdk_cell_list_add(struct sdk_cell_list *list, int cell, sdk_digits digits)
{
	list->cell[list->count] = (sdk_cell)cell;
	list->digits[list->count++] = digits;
}

/* Each adds some cells, with those of the digits that are their candidates. */
void sdk_cell_list_add_set(struct sdk_cell_list *list,
    const struct sdk_board *board, const struct sdk_cell_set *cells,
    sdk_digits digits);
void sdk_cell_list_add_group(struct sdk_cell_list *list,
    const struct sdk_board *board, struct sdk_cell_group group);

/* Adds cells with all their candidates. */
static inline void
sdk_cell_list_add_all(struct sdk_cell_list *list, const struct sdk_board *board,
    const int *cells, int count)
{
	for (int i = 0; i < count; i++)
		sdk_cell_list_add(list, cells[i], board->candidates[cells[i]]);
}

static inline void
sdk_move_clear(struct sdk_move *move)
{
	move->fills = false;
	move->removed.count = 0;
}

static inline void
sdk_move_fill(struct sdk_move *move, int cell, int digit)
{
	move->fills = true;
	move->cell = cell;
	move->digit = digit;
}

/* Each makes the move remove those of the digits that the cells have. */
void sdk_move_remove(struct sdk_move *move, const struct sdk_board *board,
    int cell, sdk_digits digits);
void sdk_move_remove_in(struct sdk_move *move, const struct sdk_board *board,
    int group, uint32_t places, sdk_digits digits);
void sdk_move_remove_from(struct sdk_move *move, const struct sdk_board *board,
    const struct sdk_cell_set *cells, sdk_digits digits);

/* Removes a digit from every cell that sees all of these. */
void sdk_move_remove_seen_by(struct sdk_move *move,
    const struct sdk_board *board, const int *cells, int count, int digit);

/* Candidates that the move removes may be gone already. */
void sdk_move_apply(const struct sdk_move *move, struct sdk_board *board);

#endif
