/*
 * Patterns of givens. An *orbit* is a set of cells that a symmetry maps onto
 * each other, so that their givens go or stay together. A symmetry moves the
 * whole board, and leaves each extra cell where it is.
 */
#ifndef SDK_HUNT_SYMMETRY_H
#define SDK_HUNT_SYMMETRY_H

#include "puzzle/clue.h"

enum sdk_symmetry {
	SDK_NO_SYMMETRY,
	SDK_ROTATE,
	SDK_QUARTER,
	SDK_MIRROR,
	SDK_TRANSPOSE,
	SDK_ANTI_TRANSPOSE,
	SDK_FULL_SYMMETRY,
	SDK_SYMMETRIES
};

#define SDK_SYMMETRY_NAMES \
	"none, rotate, quarter, mirror, diagonal, anti-diagonal or full"

#define SDK_SYMMETRY_LACKING "a symmetry that the board lacks is not supported"

struct sdk_orbit {
	int count;
	sdk_cell cell[8];
};

/* SDK_SYMMETRIES for an unknown name. */
enum sdk_symmetry sdk_symmetry_named(const char *name);

/* Whether it maps the board onto itself, as the next call needs. */
bool sdk_has_symmetry(const struct sdk_grid *grid, enum sdk_symmetry symmetry);

/* The least cell of an orbit stands for it. For any other, returns false. */
bool sdk_orbit_of(struct sdk_orbit *orbit, enum sdk_symmetry symmetry,
    const struct sdk_grid *grid, int cell);

/* Whether two clues have the same cells, or would have after a move of it. */
bool sdk_are_images(enum sdk_symmetry symmetry, const struct sdk_grid *grid,
    const struct sdk_clue *a, const struct sdk_clue *b);

#endif
