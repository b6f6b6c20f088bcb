/*
 * The walls between the cells of a drawing in characters. They lie on a plan
 * that has a place for each cell, each edge and each corner:
 *
 *      corner  edge  corner         +12-+
 *       edge   cell   edge          | . |
 *      corner  edge  corner         +---+
 *
 * So the cell in row r and column c has the place (2r + 1, 2c + 1).
 */
#ifndef SDK_PRINT_WALLS_H
#define SDK_PRINT_WALLS_H

#include "puzzle/rules.h"

enum { SDK_PLAN_SIDE = 2 * SDK_MAX_SIDE + 1 };

enum sdk_wall_style { SDK_NO_WALLS, SDK_ASCII_WALLS, SDK_UNICODE_WALLS };

/* One character of UTF-8. It is a space where there is no wall. */
struct sdk_wall {
	char bytes[3];
	uint8_t len;
};

struct sdk_walls {
	/* The rules, unless they are a variant. */
	const struct sdk_rules *plain;
	enum sdk_wall_style style;

	/* The rows and columns of the plan that take up room. */
	bool has_row[SDK_PLAN_SIDE], has_column[SDK_PLAN_SIDE];
	struct sdk_wall at[SDK_PLAN_SIDE][SDK_PLAN_SIDE];

	/* By cell: the cage that starts there, or NULL. */
	const struct sdk_clue *cage[SDK_MAX_CELLS];
};

/*
 * Puts walls round the grid, its subgrids and its boxes; and on request round
 * jigsaw regions and cages. The struct must hold zeros or earlier walls, which
 * are reused for a run of plain grids.
 */
void sdk_walls_build(struct sdk_walls *walls, const struct sdk_rules *rules,
    enum sdk_wall_style style, bool with_clues);

#endif
