/*
 * A canvas is what a picture is drawn on: a tile of an SVG, or a square on a
 * PDF page. Lengths are in cells, rightwards and down from the grid's top left
 * corner. Pens (for the grid's lines) and inks (for text) name a purpose, and
 * each canvas chooses how they look. A brush (for clues) looks the same on all.
 */
#ifndef SDK_PRINT_CANVAS_H
#define SDK_PRINT_CANVAS_H

#include "print/font/face.h"

struct sdk_point {
	double x, y;
};

enum sdk_pen { SDK_PEN_CELL, SDK_PEN_BOX };

enum sdk_ink {
	SDK_INK_PLAIN, /* where givens are not told from other digits */
	SDK_INK_GIVEN,
	SDK_INK_ENTERED, /* a digit that is no given */
	SDK_INK_MARK,
	SDK_INK_REVERSED, /* white, for a black ground */
	SDK_INKS
};

/* A colour is 0xRRGGBB. */
enum { SDK_WHITE = 0xffffff };

/* In points: the thinnest line and smallest text that print shops take. */
#define SDK_THINNEST 0.75
#define SDK_SMALLEST 7.0

/* Its ends are round, so dashes of 0 are dots. With no gap it is solid. */
struct sdk_brush {
	long colour;
	double width, dash, gap;
};

/* Each kind of canvas embeds this as the first member of its own state. */
struct sdk_canvas {
	/* Lines come in runs of one pen, and are horizontal or vertical. */
	void (*begin_lines)(struct sdk_canvas *canvas, enum sdk_pen pen);
	void (*line)(struct sdk_canvas *canvas, struct sdk_point from,
	    struct sdk_point to);

	/* Texts come in runs of one font size. */
	void (*begin_texts)(struct sdk_canvas *canvas, double font_size);
	void (*text)(struct sdk_canvas *canvas, struct sdk_point centre,
	    enum sdk_ink ink, const char *text);

	void (*stroke)(struct sdk_canvas *canvas,
	    const struct sdk_point *points, int count, struct sdk_brush brush);
	void (*disc)(struct sdk_canvas *canvas, struct sdk_point centre,
	    double radius, long colour);
	void (*rectangle)(struct sdk_canvas *canvas, struct sdk_point top_left,
	    double width, double height, long colour);
	void (*polygon)(struct sdk_canvas *canvas,
	    const struct sdk_point *corners, int count, long colour);

	double point;           /* the length of a printer's point */
	struct sdk_face face;   /* of plain text */
	struct sdk_buffer *out; /* where the drawing goes */
};

static inline double
sdk_larger(double a, double b)
{
	return a > b ? a : b;
}

static inline double
sdk_smaller(double a, double b)
{
	return a < b ? a : b;
}

#endif
