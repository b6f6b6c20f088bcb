/*
 * A *sketch* is a variant's rules in the course of being drawn. These are the
 * pieces that their looks are made of. Lengths are in cells.
 */
#ifndef SDK_PRINT_SKETCH_H
#define SDK_PRINT_SKETCH_H

#include "print/canvas.h"
#include "puzzle/alphabet.h"
#include "puzzle/rules.h"

/* How far drawings reach into a cell, where its digit and marks would be. */
struct sdk_insets {
	double edges; /* from any of them */
	double foot;
};

struct sdk_sketch {
	struct sdk_canvas *canvas;
	const struct sdk_rules *rules;
	enum sdk_alphabet alphabet;
	double room_before;     /* above the grid, and to its left */
	struct sdk_brush brush; /* of the rule in hand */
	struct sdk_insets reach[SDK_MAX_CELLS];
	double label_reach; /* from the top; one for all, so digits line up */

	/* A *tag* is a letter or two that ties scattered cells together. */
	int tags;
	double corner_used[SDK_MAX_CELLS]; /* by labels, from the left */
	bool outlined[SDK_MAX_CELLS];
};

enum { SDK_TAG_SIZE = 4, SDK_LABEL_SIZE = 24 };

static inline struct sdk_point
sdk_point_moved(struct sdk_point from, struct sdk_point way, double times)
{
	return (
	    struct sdk_point){ from.x + way.x * times, from.y + way.y * times };
}

/* The step of length 1 from a point towards another; none if they are one. */
struct sdk_point sdk_heading(struct sdk_point from, struct sdk_point to);

struct sdk_point sdk_sketch_centre(const struct sdk_sketch *s, int cell);

/* Of labels: 7 points, unless the cells are too small to spare that. */
double sdk_sketch_font(const struct sdk_sketch *s);

/* Keeps these cells' marks at least so far from their edges. */
void sdk_sketch_keep_clear(
    struct sdk_sketch *s, const sdk_cell *cells, int count, double distance);

void sdk_sketch_text(struct sdk_sketch *s, struct sdk_point centre, double font,
    enum sdk_ink ink, const char *text);

/* A filled circle with a rim in the sketch's brush. */
void sdk_sketch_ring(
    struct sdk_sketch *s, struct sdk_point centre, double radius, long fill);

/* A line through the cells' centres. */
void sdk_sketch_path(struct sdk_sketch *s, const sdk_cell *cells, int count,
    struct sdk_brush brush);

/* Two barbs, each `length` back from the tip and as far aside. */
void sdk_sketch_barbs(struct sdk_sketch *s, struct sdk_point tip,
    struct sdk_point heading, double length);

/* A line just inside a set's border; further in, if it overlaps another. */
void sdk_sketch_outline(struct sdk_sketch *s, const sdk_cell *cells, int count);

/* Writes in a cell's top left corner, after what is there already. */
void sdk_sketch_corner(struct sdk_sketch *s, int cell, const char *label);

void sdk_sketch_new_tag(struct sdk_sketch *s, char tag[SDK_TAG_SIZE]);

/* Finds the first cell of each connected piece, and returns how many. */
int sdk_find_pieces(
    int size, const sdk_cell *cells, int count, sdk_cell *firsts);

#endif
