/*
 * Each rule has a style: a row in style_table.c that says how its clues are
 * drawn. The row names one of a few graphics, such as a line or a cage, and
 * gives the colours, ends and label that tell it from other rules with that
 * graphic.
 *
 * In a label, # stands for the clue's value, $ for its numbers as "1,2,2", and
 * ^ for its numbers run together.
 */
#ifndef SDK_PRINT_PAINT_STYLE_H
#define SDK_PRINT_PAINT_STYLE_H

#include "print/canvas.h"
#include "print/paint/clue_summary.h"

/* From the bottom up. The grid's own lines lie under the outlines. */
enum sdk_layer {
	SDK_SHADES,
	SDK_WIDE_LINES, /* wide lines, which would hide the others */
	SDK_LINES,
	SDK_ENDS,
	SDK_ARROWS, /* one may end in another's circle */
	SDK_OUTLINES,
	SDK_SIGNS,
	SDK_LAYERS
};

struct sdk_painter;

typedef void sdk_paint_fn(struct sdk_painter *p, const struct sdk_clue *c);

/* What a graphic adds to each layer. */
struct sdk_graphic {
	sdk_paint_fn *paint[SDK_LAYERS];
	bool is_line; /* it runs from cell to cell, and needs a track */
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

struct sdk_rule_style {

	const struct sdk_graphic *graphic; /* NULL if it is only stated */
	struct sdk_brush brush;     /* never drawn thinner than SDK_THINNEST */
	struct sdk_brush core;      /* a second stroke along a line, if any */
	long fill;                  /* of cells or a dot; 0 is none, or black */
	enum sdk_frame first, last; /* at a line's ends; else only the first */
	bool branches; /* lines that run the same way may overlap */
	const char *label;
};

/* Room for any label, even one that lists a number for each cell. */
enum { SDK_LABEL_SIZE = 3 * SDK_MAX_CELLS + 64 };

#endif
