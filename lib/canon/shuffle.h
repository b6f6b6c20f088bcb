/* Random grids, and random isomorphs of a grid. */
#ifndef SDK_CANON_SHUFFLE_H
#define SDK_CANON_SHUFFLE_H

#include "base/random.h"
#include "puzzle/puzzle.h"

/*
 * Writes a grid whose boxes on the diagonal, which share no row or column, are
 * full. All else is blank. At small sizes it may have no solution.
 */
void sdk_random_diagonal_boxes(
    struct sdk_random *random, const struct sdk_houses *houses, char *cells);

/* A move of cells and renaming of digits that keeps a plain Sudoku valid. */
struct sdk_transformation {
	int size;

	/* Cell (r, c) takes its digit from from_row[r] + from_column[c]. */
	int from_row[SDK_MAX_SIZE], from_column[SDK_MAX_SIZE];

	/* What each digit becomes; both count from 0. */
	uint16_t name[SDK_MAX_SIZE];
	char symbol['P' + 1]; /* the same, for symbols */
};

/*
 * Permutes bands, stacks, rows, columns and digits, and may transpose if the
 * boxes are square. Each transformation is as likely as any other.
 */
void sdk_random_transformation(struct sdk_random *random, int size,
    struct sdk_transformation *transformation);

void sdk_transform_grid(const struct sdk_transformation *transformation,
    const char *from, char *to);
void sdk_transform_marks(const struct sdk_transformation *transformation,
    const sdk_digits *from, sdk_digits *to);

/* Applies a new random transformation to one grid. */
void sdk_random_isomorph(
    struct sdk_random *random, int size, const char *from, char *to);

#endif
