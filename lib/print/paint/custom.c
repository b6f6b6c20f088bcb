/*
 * A setter's own rules, which a page cannot explain. It shows where each kind
 * applies, under a number that the legend ties to the setter's label.
 *
 * A clue whose cells make a path is a line from its number, and any other an
 * outline. A kind with more clues than could be told apart is a single outline.
 */
#include <stdio.h>
#include <stdlib.h>

#include "print/paint/enclosure.h"
#include "print/paint/graphics.h"
#include "print/paint/track.h"
#include "puzzle/cell_set.h"

static void
collect(struct sdk_cell_set *set, const struct sdk_clue *clues, int count)
{
	for (int i = 0; i < count; i++) {
		for (int j = 0; j < clues[i].count; j++)
			sdk_set_add(set, clues[i].cells[j]);
		collect(set, clues[i].parts, clues[i].part_count);
	}
}

/* Lists each cell of some clues and their parts once. */
static int
list_cells(const struct sdk_grid *grid, const struct sdk_clue *clues, int count,
    sdk_cell *cells)
{
	struct sdk_cell_set set;

	sdk_set_clear(&set, grid);
	collect(&set, clues, count);
	return sdk_set_list(&set, cells);
}

/* Whether the clues lie more than two deep, on average, where they lie. */
static bool
is_crowded(const struct sdk_grid *grid, const struct sdk_clue *clues, int count)
{
	sdk_cell cells[SDK_MAX_CELLS];
	int room = 2 * list_cells(grid, clues, count, cells);

	for (int i = 0; i < count && room >= 0; i++)
		room -= list_cells(grid, &clues[i], 1, cells);
	return room < 0;
}

static bool
is_path(const struct sdk_grid *grid, const struct sdk_clue *c)
{
	for (int i = 1; i < c->count; i++) {
		struct sdk_position a = sdk_position_of(grid, c->cells[i - 1]);
		struct sdk_position b = sdk_position_of(grid, c->cells[i]);

		if (abs(a.row - b.row) > 1 || abs(a.column - b.column) > 1 ||
		    sdk_block_of(grid, c->cells[i - 1]) !=
		        sdk_block_of(grid, c->cells[i]))
			return false;
	}
	return c->count > 1;
}

static void
draw_line(struct sdk_sketch *s, const struct sdk_clue *c, const char *label)
{
	if (s->layer == SDK_LINES) {
		sdk_lane_take(s, c);
		sdk_lane_stroke(s, c, s->look->core);
		s->canvas->disc(s->canvas, sdk_lane_point(s, c, 0), 0.11,
		    s->look->core.colour);
	} else if (s->layer == SDK_SIGNS) {
		sdk_sketch_corner(s, c->cells[0], label);
	}
}

static void
draw_area(struct sdk_sketch *s, const struct sdk_clue *clues, int count,
    const char *label)
{
	sdk_cell cells[SDK_MAX_CELLS];

	count = list_cells(s->grid, clues, count, cells);
	if (s->layer == SDK_OUTLINES)
		sdk_enclosure_outline(s, cells, count);
	else if (s->layer == SDK_SIGNS)
		sdk_enclosure_label(s, cells, count, label, label);
}

/* The first clue of a kind draws them all. */
static void
draw_kind(struct sdk_sketch *s, const struct sdk_clue *c)
{
	int count = sdk_kind_length(&s->census, c);
	char label[16];

	if (count == 0)
		return;
	snprintf(label, sizeof label, "#%d", ++s->used.custom_kinds);
	if (is_crowded(s->grid, c, count)) {
		draw_area(s, c, count, label);
		return;
	}
	for (int i = 0; i < count; i++) {
		if (is_path(s->grid, &c[i]))
			draw_line(s, &c[i], label);
		else
			draw_area(s, &c[i], 1, label);
	}
}

const struct sdk_painters sdk_custom_shape = {
	.paint = { [SDK_LINES] = draw_kind,
	    [SDK_OUTLINES] = draw_kind,
	    [SDK_SIGNS] = draw_kind },
};
