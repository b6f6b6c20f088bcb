/*
 * A painter holds the state of a picture while it is drawn on a canvas, and has
 * the strokes that graphics are made of. Lengths are in cells.
 */
#ifndef SDK_PRINT_PAINT_PAINTER_H
#define SDK_PRINT_PAINT_PAINTER_H

#include "print/paint/placement.h"
#include "print/paint/style.h"
#include "puzzle/alphabet.h"

enum {
	SDK_TRACKS = 5,
	SDK_DIRECTIONS = 5, /* to a later cell: four neighbours, or any other */
	SDK_TAG_SIZE = 5
};

/* The room taken in a cell, which whatever comes later must keep clear of. */
struct sdk_occupancy {
	double edges, top, foot; /* how far in it reaches from each */
	struct sdk_point next;   /* where another label would go */
	int labels;
	unsigned outlines; /* a bit for each inset that is taken */
};

struct sdk_painter {
	struct sdk_canvas *canvas;
	const struct sdk_grid *grid;
	struct sdk_clue_summary summary;
	enum sdk_alphabet alphabet;
	struct sdk_point block_corners[SDK_MAX_CELLS];

	/* These belong to the clue that is being drawn. */
	enum sdk_layer layer;
	const struct sdk_rule_style *style;
	struct sdk_brush brush;
	int track;

	struct sdk_occupancy occupied[SDK_MAX_CELLS];
	double label_reach; /* from the top; shared, so digits line up */
	int tags;           /* letters used so far to tie cells together */

	/* These start afresh with each layer. */
	struct sdk_layer_use {
		uint8_t tracks[SDK_MAX_CELLS][SDK_DIRECTIONS][SDK_TRACKS];
		int outside[SDK_SIDES][SDK_MAX_VARIANT_SIZE]; /* numbers */
		int custom_kinds;
	} used;
};

static inline struct sdk_point
sdk_point_moved(struct sdk_point from, struct sdk_point way, double times)
{
	return (
	    struct sdk_point){ from.x + way.x * times, from.y + way.y * times };
}

static inline struct sdk_point
sdk_midway(struct sdk_point a, struct sdk_point b)
{
	return (struct sdk_point){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

/* Returns the unit vector from a point to another, or 0 if they are equal. */
struct sdk_point sdk_heading(struct sdk_point from, struct sdk_point to);

/* A cell's top left corner, and its centre. */
struct sdk_point sdk_cell_origin(const struct sdk_painter *p, int cell);
struct sdk_point sdk_cell_centre(const struct sdk_painter *p, int cell);

/* The size of labels: 7 points, unless the cells are too small for that. */
double sdk_label_font(const struct sdk_painter *p);

/* Keeps these cells' marks at least so far from their edges. */
void sdk_keep_clear(
    struct sdk_painter *p, const sdk_cell *cells, int count, double distance);

void sdk_paint_text(struct sdk_painter *p, struct sdk_point centre, double font,
    enum sdk_ink ink, const char *text);
void sdk_paint_number(struct sdk_painter *p, struct sdk_point centre,
    double font, enum sdk_ink ink, int number);

/* Draws a filled circle with a rim in the painter's brush. */
void sdk_paint_ring(
    struct sdk_painter *p, struct sdk_point centre, double radius, long fill);

/* Draws any frame but a pill, large enough for a digit. */
void sdk_paint_frame(
    struct sdk_painter *p, struct sdk_point centre, enum sdk_frame frame);

#define SDK_CIRCLE_RADIUS 0.39

/* Draws two barbs, each ending `length` behind the tip and as far aside. */
void sdk_paint_arrowhead(struct sdk_painter *p, struct sdk_point tip,
    struct sdk_point heading, double length);

/* Fills the clue's cells, if its style has a fill. */
void sdk_paint_shade(struct sdk_painter *p, const struct sdk_clue *c);

/* Writes in a cell's top left corner, after what is there already. */
void sdk_paint_label(struct sdk_painter *p, int cell, const char *label);

/* Writes letters that no other clue in the picture has. */
void sdk_next_tag(struct sdk_painter *p, char tag[SDK_TAG_SIZE]);

/* The centre of a digit in the picture, and its size. */
struct sdk_digit_place {
	struct sdk_point centre;
	double font;
};

/*
 * These place a cell's digit, or one of its marks as on a keypad, clear of what
 * has been drawn there.
 */
struct sdk_digit_place sdk_place_digit(const struct sdk_painter *p, int cell);
struct sdk_digit_place sdk_place_mark(
    const struct sdk_painter *p, int cell, int digit);

#endif
