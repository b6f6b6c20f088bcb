/* A grid's own lines: thin ones between cells, and thick ones round regions. */
#include <stdio.h>

#include "print/paint/graphics.h"
#include "puzzle/peers.h"

static void
draw_line(struct sdk_painter *p, struct sdk_point from, int across, int down)
{
	p->canvas->line(p->canvas, from,
	    (struct sdk_point){ from.x + across, from.y + down });
}

/* Draws the lines round tiles of so many cells, in every subgrid. */
static void
draw_tiles(struct sdk_painter *p, int width, int height)
{
	const struct sdk_grid *grid = p->grid;

	for (int subgrid = 0; subgrid < grid->subgrids; subgrid++) {
		struct sdk_point at =
		    sdk_cell_origin(p, sdk_subgrid_cell(grid, subgrid, 0, 0));

		for (int i = 0; i <= grid->rows || i <= grid->columns; i++) {
			if (i % width == 0 && i <= grid->columns)
				draw_line(p,
				    (struct sdk_point){ at.x + i, at.y }, 0,
				    grid->rows);
			if (i % height == 0 && i <= grid->rows)
				draw_line(p,
				    (struct sdk_point){ at.x, at.y + i },
				    grid->columns, 0);
		}
	}
}

static void
draw_jigsaw(struct sdk_painter *p)
{
	const struct sdk_rules *rules = p->summary.rules;

	for (int cell = 0; cell < p->grid->main_cells; cell++) {
		int region = sdk_region_of(rules, cell);
		int left = sdk_cell_beside(p->grid, cell, 0, -1);
		int above = sdk_cell_beside(p->grid, cell, -1, 0);

		if (left != SDK_NO_CELL && sdk_region_of(rules, left) != region)
			draw_line(p, sdk_cell_origin(p, cell), 0, 1);
		if (above != SDK_NO_CELL &&
		    sdk_region_of(rules, above) != region)
			draw_line(p, sdk_cell_origin(p, cell), 1, 0);
	}
}

/* Draws the extra cells' edges on their block's border, or else the others. */
static void
draw_extra_cells(struct sdk_painter *p, bool border)
{
	for (int cell = p->grid->main_cells; cell < p->grid->cells; cell++) {
		struct sdk_point at = sdk_cell_origin(p, cell);
		struct sdk_position within = sdk_position_of(p->grid, cell);

		if ((within.column == 0) == border)
			draw_line(p, at, 0, 1);
		if ((within.row == 0) == border)
			draw_line(p, at, 1, 0);
		if (border &&
		    sdk_cell_beside(p->grid, cell, 0, 1) == SDK_NO_CELL)
			draw_line(
			    p, (struct sdk_point){ at.x + 1, at.y }, 0, 1);
		if (border &&
		    sdk_cell_beside(p->grid, cell, 1, 0) == SDK_NO_CELL)
			draw_line(
			    p, (struct sdk_point){ at.x, at.y + 1 }, 1, 0);
	}
}

static void
name_blocks(struct sdk_painter *p)
{
	double font = sdk_larger(0.34, sdk_label_font(p));

	for (int i = 0; i < p->grid->block_count; i++) {
		struct sdk_span name = p->grid->blocks[i].name;
		struct sdk_point at = p->block_corners[i];
		char text[32];

		snprintf(text, sizeof text, "%.*s", (int)name.len, name.text);
		at.x += font * sdk_face_width(p->canvas->face, name) / 2;
		at.y -= 0.3;
		sdk_paint_text(p, at, font, SDK_INK_PLAIN, text);
	}
}

void
sdk_paint_grid_lines(struct sdk_painter *p)
{
	const struct sdk_grid *grid = p->grid;

	p->canvas->begin_lines(p->canvas, SDK_PEN_CELL);
	draw_tiles(p, 1, 1);
	draw_extra_cells(p, false);
	p->canvas->begin_lines(p->canvas, SDK_PEN_BOX);
	if (grid->has_boxes) {
		draw_tiles(p, grid->box_width, grid->box_height);
	} else {
		draw_tiles(p, grid->columns, grid->rows);
		draw_jigsaw(p);
	}
	draw_extra_cells(p, true);
	name_blocks(p);
}
