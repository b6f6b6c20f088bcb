/*
 * The *walls* between the cells of a drawing in characters. They lie on a plan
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

struct sdk_walls {
	const struct sdk_rules *plain; /* if they are those of a plain grid */
	bool is_unicode;
	bool has_cages; /* so that those of regions are drawn heavier */
	uint8_t sides[SDK_PLAN_SIDE][SDK_PLAN_SIDE]; /* what an edge parts */

	/* The rows and columns of the plan that take up room. */
	bool has_row[SDK_PLAN_SIDE], has_column[SDK_PLAN_SIDE];

	/* By cell: the cage that starts there, or NULL. */
	const struct sdk_clue *cage[SDK_MAX_CELLS];
};

/*
 * Puts walls round the board, its subgrids and its boxes; and on request round
 * jigsaw regions and cages. With no rules there are none. The struct holds
 * zeros or earlier walls.
 */
void sdk_walls_build(
    struct sdk_walls *walls, const struct sdk_rules *rules, bool with_clues);

/* One character for an edge or a corner, which is a space if it has no wall. */
struct sdk_span sdk_wall_at(const struct sdk_walls *walls, int y, int x);

#endif
