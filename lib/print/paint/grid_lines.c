#include "print/paint/grid_lines.h"

#include <stdio.h>

#include "puzzle/peers.h"

static void
rule(struct sdk_sketch *s, struct sdk_point from, int across, int down)
{
	s->canvas->line(s->canvas, from,
	    (struct sdk_point){ from.x + across, from.y + down });
}

/* The lines round tiles of so many cells, in every subgrid. */
static void
draw_tiles(struct sdk_sketch *s, int width, int height)
{
	const struct sdk_grid *grid = s->grid;

	for (int subgrid = 0; subgrid < grid->subgrids; subgrid++) {
		struct sdk_point at =
		    sdk_sketch_origin(s, sdk_subgrid_cell(grid, subgrid, 0, 0));

		for (int i = 0; i <= grid->rows || i <= grid->columns; i++) {
			if (i % width == 0 && i <= grid->columns)
				rule(s, (struct sdk_point){ at.x + i, at.y }, 0,
				    grid->rows);
			if (i % height == 0 && i <= grid->rows)
				rule(s, (struct sdk_point){ at.x, at.y + i },
				    grid->columns, 0);
		}
	}
}

static void
draw_jigsaw(struct sdk_sketch *s)
{
	const struct sdk_rules *rules = s->census.rules;

	for (int cell = 0; cell < s->grid->main_cells; cell++) {
		int region = sdk_region_of(rules, cell);
		int left = sdk_cell_beside(s->grid, cell, 0, -1);
		int above = sdk_cell_beside(s->grid, cell, -1, 0);

		if (left != SDK_NO_CELL && sdk_region_of(rules, left) != region)
			rule(s, sdk_sketch_origin(s, cell), 0, 1);
		if (above != SDK_NO_CELL &&
		    sdk_region_of(rules, above) != region)
			rule(s, sdk_sketch_origin(s, cell), 1, 0);
	}
}

/* Of each extra cell: the edges on its block's border, or else the others. */
static void
draw_extra_cells(struct sdk_sketch *s, bool border)
{
	for (int cell = s->grid->main_cells; cell < s->grid->cells; cell++) {
		struct sdk_point at = sdk_sketch_origin(s, cell);
		struct sdk_position within = sdk_position_of(s->grid, cell);

		if ((within.column == 0) == border)
			rule(s, at, 0, 1);
		if ((within.row == 0) == border)
			rule(s, at, 1, 0);
		if (border &&
		    sdk_cell_beside(s->grid, cell, 0, 1) == SDK_NO_CELL)
			rule(s, (struct sdk_point){ at.x + 1, at.y }, 0, 1);
		if (border &&
		    sdk_cell_beside(s->grid, cell, 1, 0) == SDK_NO_CELL)
			rule(s, (struct sdk_point){ at.x, at.y + 1 }, 1, 0);
	}
}

static void
name_blocks(struct sdk_sketch *s)
{
	double font = sdk_larger(0.34, sdk_sketch_font(s));

	for (int i = 0; i < s->grid->block_count; i++) {
		struct sdk_span name = s->grid->blocks[i].name;
		struct sdk_point at = s->block_corners[i];
		char text[32];

		snprintf(text, sizeof text, "%.*s", (int)name.len, name.text);
		at.x += font * sdk_face_width(s->canvas->face, name) / 2;
		at.y -= 0.3;
		sdk_sketch_text(s, at, font, SDK_INK_PLAIN, text);
	}
}

void
sdk_draw_lattice(struct sdk_sketch *s)
{
	const struct sdk_grid *grid = s->grid;

	s->canvas->begin_lines(s->canvas, SDK_PEN_CELL);
	draw_tiles(s, 1, 1);
	draw_extra_cells(s, false);
	s->canvas->begin_lines(s->canvas, SDK_PEN_BOX);
	if (grid->has_boxes) {
		draw_tiles(s, grid->box_width, grid->box_height);
	} else {
		draw_tiles(s, grid->columns, grid->rows);
		draw_jigsaw(s);
	}
	draw_extra_cells(s, true);
	name_blocks(s);
}
