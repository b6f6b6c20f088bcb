/* A rule's *look*: how it is drawn, and how it is put into words. */
#ifndef SDK_PRINT_LOOK_H
#define SDK_PRINT_LOOK_H

#include "print/sketch.h"

/* From the bottom up. The grid's own lines lie under the outlines. */
enum sdk_layer {
	SDK_SHADES,
	SDK_BANDS, /* wide lines, which would hide the others */
	SDK_LINES,
	SDK_ENDS,
	SDK_ARROWS, /* one may end in another's circle */
	SDK_OUTLINES,
	SDK_SIGNS,
	SDK_LAYERS
};

typedef void sdk_painter(struct sdk_sketch *s, const struct sdk_clue *c);

struct sdk_look {
	/* It is said once for each value, if it has a '#' to stand for one. */
	const char *sentence;
	sdk_painter *paint[SDK_LAYERS];
	struct sdk_brush brush; /* never drawn thinner than SDK_THINNEST */

	/* What its clues need above and left of the grid; below and right. */
	double room_before, room_after;

	/* Chooses another sentence for some constraints, or returns NULL. */
	const char *(*reword)(
	    const struct sdk_rules *rules, const struct sdk_clue *c);
};

extern const struct sdk_look sdk_looks[SDK_RULE_KINDS];

#endif
