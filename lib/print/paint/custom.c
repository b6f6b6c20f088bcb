/*
 * Custom rules, which the setter wrote as code and which a page cannot explain.
 * The picture shows where each kind applies, under a number that the legend
 * ties to the setter's label.
 *
 * A clue whose cells make a path is drawn as a line from its number, and any
 * other as an outline. A kind with more clues than could be told apart gets a
 * single outline.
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

/* Whether the clues cover their cells more than twice over, on average. */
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
draw_line(struct sdk_painter *p, const struct sdk_clue *c, const char *label)
{
	if (p->layer == SDK_LINES) {
		sdk_track_take(p, c);
		sdk_track_stroke(p, c, p->style->core);
		p->canvas->disc(p->canvas, sdk_track_point(p, c, 0), 0.11,
		    p->style->core.colour);
	} else if (p->layer == SDK_SIGNS) {
		sdk_paint_label(p, c->cells[0], label);
	}
}

static void
draw_outline(struct sdk_painter *p, const struct sdk_clue *clues, int count,
    const char *label)
{
	sdk_cell cells[SDK_MAX_CELLS];

	count = list_cells(p->grid, clues, count, cells);
	if (p->layer == SDK_OUTLINES)
		sdk_enclosure_outline(p, cells, count);
	else if (p->layer == SDK_SIGNS)
		sdk_enclosure_label(p, cells, count, label, label);
}

/* The first clue of a kind draws them all. */
static void
draw_kind(struct sdk_painter *p, const struct sdk_clue *c)
{
	int count = sdk_kind_length(&p->summary, c);
	char label[16];

	if (count == 0)
		return;
	snprintf(label, sizeof label, "#%d", ++p->used.custom_kinds);
	if (is_crowded(p->grid, c, count)) {
		draw_outline(p, c, count, label);
		return;
	}
	for (int i = 0; i < count; i++) {
		if (is_path(p->grid, &c[i]))
			draw_line(p, &c[i], label);
		else
			draw_outline(p, &c[i], 1, label);
	}
}

const struct sdk_graphic sdk_custom_graphic = {
	.paint = { [SDK_LINES] = draw_kind,
	    [SDK_OUTLINES] = draw_kind,
	    [SDK_SIGNS] = draw_kind },
};
