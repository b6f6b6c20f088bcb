/* The bookkeeping that engines A, B and C share. */
#ifndef SDK_SOLVE_REFERENCE_WORKSHEET_H
#define SDK_SOLVE_REFERENCE_WORKSHEET_H

#include "solve/reference/reference.h"

struct sdk_worksheet {
	int size;
	char *cells;
	double deadline;
	uint64_t nodes;

	/* The digits used in each house. */
	sdk_digits in_row[SDK_MAX_SIZE], in_column[SDK_MAX_SIZE],
	    in_box[SDK_MAX_SIZE];

	/* The blanks that the puzzle had, in row order. */
	struct sdk_square {
		int cell, row, column, box;
	} blank[SDK_MAX_CELLS];
	int blanks;
};

/* An engine's idea of the digits that a square cannot take. */
typedef sdk_digits sdk_exclusion(
    const struct sdk_worksheet *sheet, const struct sdk_square *square);

void sdk_worksheet_init(
    struct sdk_worksheet *sheet, int size, char *cells, double seconds);
void sdk_worksheet_write(
    struct sdk_worksheet *sheet, const struct sdk_square *square, int digit);

/*
 * The first of the empty squares with the fewest candidates, and those
 * candidates. NULL if the grid is full.
 */
const struct sdk_square *sdk_worksheet_tightest(
    const struct sdk_worksheet *sheet, sdk_exclusion *excluded,
    sdk_digits *candidates);

/* Tries each candidate of the tightest square, and recurses. */
enum sdk_verdict sdk_worksheet_backtrack(
    struct sdk_worksheet *sheet, sdk_exclusion *excluded);

#endif
