/*
 * Symmetries of the pattern of givens. An orbit is a set of cells that a
 * symmetry maps onto each other, so that their givens go or stay together. A
 * symmetry moves the whole grid, such as all five parts of a samurai, and
 * leaves each extra cell where it is.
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

#define SDK_SYMMETRY_LACKING "a symmetry that the board lacks is not supported"

struct sdk_orbit {
	int count;
	sdk_cell cell[8];
};

/* SDK_SYMMETRIES for an unknown name. */
enum sdk_symmetry sdk_symmetry_named(const char *name);

/* Whether it maps the grid's cells onto each other, as the next two need. */
bool sdk_has_symmetry(const struct sdk_grid *grid, enum sdk_symmetry symmetry);

/* Finds the orbit whose least cell is this one; false if it is not least. */
bool sdk_orbit_of(struct sdk_orbit *orbit, enum sdk_symmetry symmetry,
    const struct sdk_grid *grid, int cell);

/*
 * Whether two clues have the same cells, or the symmetry maps one to the other.
 */
bool sdk_are_images(enum sdk_symmetry symmetry, const struct sdk_grid *grid,
    const struct sdk_clue *a, const struct sdk_clue *b);

#endif
