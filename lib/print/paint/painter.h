/*
 * A *sketch* is a variant's rules in the course of being drawn. These are the
 * strokes that their shapes are made of. Lengths are in cells.
 */
#ifndef SDK_PRINT_PAINT_PAINTER_H
#define SDK_PRINT_PAINT_PAINTER_H

#include "print/paint/placement.h"
#include "print/paint/style.h"
#include "puzzle/alphabet.h"

enum {
	SDK_LANES = 5,
	SDK_WAYS = 5, /* to a later cell: four neighbours, and any other */
	SDK_TAG_SIZE = 5
};

/* What has been drawn in a cell, which later drawings must keep clear of. */
struct sdk_clutter {
	double edges, top, foot; /* how far it reaches in from each */
	struct sdk_point next;   /* where another label would go */
	int labels;
	unsigned outlines; /* a bit for each inset that is taken */
};

struct sdk_sketch {
	struct sdk_canvas *canvas;
	const struct sdk_grid *grid;
	struct sdk_census census;
	enum sdk_alphabet alphabet;
	struct sdk_point block_corners[SDK_MAX_CELLS];

	/* Of the clue in hand. */
	enum sdk_layer layer;
	const struct sdk_look *look;
	struct sdk_brush brush;
	int lane;

	struct sdk_clutter clutter[SDK_MAX_CELLS];
	double label_reach; /* from the top; one for all, so digits line up */
	int tags;           /* a *tag* is letters that tie cells together */

	/* These start afresh with each layer. */
	struct sdk_layer_use {
		uint8_t lanes[SDK_MAX_CELLS][SDK_WAYS][SDK_LANES];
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

/* The step of length 1 from a point towards another; none if they are one. */
struct sdk_point sdk_heading(struct sdk_point from, struct sdk_point to);

/* A cell's top left corner, and its centre. */
struct sdk_point sdk_sketch_origin(const struct sdk_sketch *s, int cell);
struct sdk_point sdk_sketch_centre(const struct sdk_sketch *s, int cell);

/* Of labels: 7 points, unless the cells are too small to spare that. */
double sdk_sketch_font(const struct sdk_sketch *s);

/* Keeps these cells' marks at least so far from their edges. */
void sdk_sketch_keep_clear(
    struct sdk_sketch *s, const sdk_cell *cells, int count, double distance);

void sdk_sketch_text(struct sdk_sketch *s, struct sdk_point centre, double font,
    enum sdk_ink ink, const char *text);
void sdk_sketch_number(struct sdk_sketch *s, struct sdk_point centre,
    double font, enum sdk_ink ink, int number);

/* A filled circle with a rim in the sketch's brush. */
void sdk_sketch_ring(
    struct sdk_sketch *s, struct sdk_point centre, double radius, long fill);

/* Any frame but a pill, as large as leaves room for a digit. */
void sdk_sketch_frame(
    struct sdk_sketch *s, struct sdk_point centre, enum sdk_frame frame);

#define SDK_CIRCLE_RADIUS 0.39

/* Two barbs, each `length` back from the tip and as far aside. */
void sdk_sketch_barbs(struct sdk_sketch *s, struct sdk_point tip,
    struct sdk_point heading, double length);

/* Fills the clue's cells, if its look has a fill. */
void sdk_sketch_shade(struct sdk_sketch *s, const struct sdk_clue *c);

/* Writes in a cell's top left corner, after what is there already. */
void sdk_sketch_corner(struct sdk_sketch *s, int cell, const char *label);

void sdk_sketch_new_tag(struct sdk_sketch *s, char tag[SDK_TAG_SIZE]);

#endif
