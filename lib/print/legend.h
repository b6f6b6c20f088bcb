/* The legend is the text under a grid: a step's reason, and the rules. */
#ifndef SDK_PRINT_LEGEND_H
#define SDK_PRINT_LEGEND_H

#include "print/paint/render.h"

/* A legend as it is broken into lines. Lengths are in any one unit. */
struct sdk_legend {
	struct sdk_span rest; /* the text that has not been taken as lines */
	struct sdk_face face;
	double width, font;
	double leading, height; /* of one line, and of the whole */
	double measure;         /* the width at which lines are broken */
};

/*
 * Replaces the buffer's content by the text of a picture's legend. `stated` has
 * sentences to leave out, one on each line.
 */
struct sdk_span sdk_legend_text(struct sdk_buffer *store,
    const struct sdk_picture *picture, struct sdk_span stated);

/*
 * Chooses the largest font, up to the given one, in which the text fits the
 * room. Empty text has no height.
 */
struct sdk_legend sdk_legend_fit(struct sdk_span text, struct sdk_face face,
    double width, double most_height, double font);

/* Evens out the lines, so that no word is left alone on the last. */
void sdk_legend_balance(struct sdk_legend *legend);

/* Takes the next line, and returns false after the last. */
bool sdk_legend_next(struct sdk_legend *legend, struct sdk_span *line);

#endif
