/* A *legend* is the text under a grid: a step's reason, and the rules. */
#ifndef SDK_PRINT_LEGEND_H
#define SDK_PRINT_LEGEND_H

#include "print/picture.h"

/* Lengths are in any one unit. */
struct sdk_legend {
	struct sdk_span rest; /* what has not been taken as lines */
	struct sdk_face face;
	double width, font;
	double leading, height; /* of a line, and of all with a gap above */
};

/*
 * Words the rules into `store`, in the largest font up to the given one that
 * fits the room. With nothing to say, it has no height.
 */
struct sdk_legend sdk_legend_fit(struct sdk_buffer *store,
    const struct sdk_picture *picture, struct sdk_face face, double width,
    double most_height, double font);

/* Takes the next line, and returns false after the last. */
bool sdk_legend_next(struct sdk_legend *legend, struct sdk_span *line);

#endif
