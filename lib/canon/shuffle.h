/* Random grids, and random disguises of a grid. */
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

/* A change of places and names that keeps a plain Sudoku the same puzzle. */
struct sdk_disguise {
	int size;

	/* Their sum is the cell from which a row and column get their digit. */
	int from_row[SDK_MAX_SIZE], from_column[SDK_MAX_SIZE];
	uint16_t name[SDK_MAX_SIZE]; /* of each digit, both counted from 0 */
	char symbol['P' + 1];        /* the same, for symbols */
};

/*
 * Permutes bands, stacks, rows, columns and digits, and may transpose if the
 * boxes are square. Each disguise is as likely as any other.
 */
void sdk_random_disguise(
    struct sdk_random *random, int size, struct sdk_disguise *disguise);

void sdk_disguise_grid(
    const struct sdk_disguise *disguise, const char *from, char *to);
void sdk_disguise_marks(const struct sdk_disguise *disguise,
    const sdk_digits *from, sdk_digits *to);

/* One grid in a disguise of its own. */
void sdk_random_isomorph(
    struct sdk_random *random, int size, const char *from, char *to);

#endif
