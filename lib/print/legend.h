/* A *legend* is the text under a grid: a step's reason, and the rules. */
#ifndef SDK_PRINT_LEGEND_H
#define SDK_PRINT_LEGEND_H

#include "print/paint/render.h"

/* Lengths are in any one unit. */
struct sdk_legend {
	struct sdk_span rest; /* what has not been taken as lines */
	struct sdk_face face;
	double width, font;
	double leading, height; /* of a line, and of all with a gap above */
	double measure;         /* at which lines are broken between words */
};

/* Replaces what `store` holds. `stated` lists sentences to leave out. */
struct sdk_span sdk_legend_word(struct sdk_buffer *store,
    const struct sdk_picture *picture, struct sdk_span stated);

/*
 * Sets text in the largest font up to the given one that fits the room. With
 * nothing to say, it has no height.
 */
struct sdk_legend sdk_legend_fit(struct sdk_span text, struct sdk_face face,
    double width, double most_height, double font);

/* Evens out the lines, so that no word is left alone on the last. */
void sdk_legend_balance(struct sdk_legend *legend);

/* Takes the next line, and returns false after the last. */
bool sdk_legend_next(struct sdk_legend *legend, struct sdk_span *line);

#endif
