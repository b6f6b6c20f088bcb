/* Where each line and digit of a grid goes, on any canvas. */
#ifndef SDK_PRINT_PICTURE_H
#define SDK_PRINT_PICTURE_H

#include "print/layout.h"
#include "puzzle/alphabet.h"
#include "record/step.h"

struct sdk_picture {
	struct sdk_puzzle puzzle;
	const char *givens; /* a grid of those to set apart, or NULL */
	enum sdk_alphabet alphabet;
	const struct sdk_step_notes *step; /* that led to the grid, or NULL */
	struct sdk_span prose, caption;    /* for the legend, after the rules */
	bool bare; /* only the digits and the grid's own lines: no clues */
};

struct sdk_print_options;

/*
 * Column 1, or a game's position, with no givens set apart; a '?' has no cells.
 * The picture of a step points to `step`.
 */
struct sdk_picture sdk_picture_of(const struct sdk_record *record,
    const struct sdk_print_options *options, struct sdk_step_notes *step);

struct sdk_extent sdk_picture_extent(const struct sdk_picture *picture);

void sdk_picture_draw(
    const struct sdk_picture *picture, struct sdk_canvas *canvas);

#endif
