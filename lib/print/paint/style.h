/*
 * A rule's *look* is its row in one table, which says how it is drawn. A
 * drawing is one of a few *shapes*, such as a line or a cage, which the rest of
 * the row tells apart from others of that shape.
 *
 * In a label, # is the clue's value, $ its numbers as "1,2,2", and ^ its
 * numbers run together.
 */
#ifndef SDK_PRINT_PAINT_STYLE_H
#define SDK_PRINT_PAINT_STYLE_H

#include "print/canvas.h"
#include "print/paint/clue_summary.h"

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

struct sdk_sketch;

typedef void sdk_painter(struct sdk_sketch *s, const struct sdk_clue *c);

/* A shape: what it adds to each layer. */
struct sdk_painters {
	sdk_painter *paint[SDK_LAYERS];
	bool is_line; /* it runs from cell to cell, and needs a lane */
};

/* What is drawn round a digit or a number. */
enum sdk_frame {
	SDK_NO_FRAME,
	SDK_BULB, /* solid; the others are hollow */
	SDK_CIRCLE,
	SDK_PILL, /* round as many cells as the clue's value */
	SDK_SQUARE,
	SDK_DIAMOND,
	SDK_HEXAGON,
	SDK_FRAMES
};

struct sdk_look {
	/* Optional: what the name of its sentence adds to that of the rule. */
	const char *(*choose)(
	    const struct sdk_census *census, const struct sdk_clue *c);

	const struct sdk_painters *shape; /* NULL if words are all */
	struct sdk_brush brush;     /* never drawn thinner than SDK_THINNEST */
	struct sdk_brush core;      /* a second stroke along a line, if any */
	long fill;                  /* of cells or a dot; 0 is none, or black */
	enum sdk_frame first, last; /* at a line's ends; else only the first */
	bool branches; /* lines that run the same way may share a stretch */
	const char *label;
};

/* Room for any label, though it list a number for each cell. */
enum { SDK_LABEL_SIZE = 3 * SDK_MAX_CELLS + 64 };

/* Fills in a label. NULL gives no text. */
void sdk_fill_label(
    char label[SDK_LABEL_SIZE], const char *text, const struct sdk_clue *c);

#endif
