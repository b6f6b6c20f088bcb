#include "puzzle/implied.h"

#include "base/encoding.h"

bool
sdk_implied_block(struct sdk_item *item)
{
	struct sdk_span name = sdk_parser_next(item->parser);
	const struct sdk_block *block = sdk_parser_block(item->parser, name);
	int count = block != NULL ? block->count : item->grid->main_cells;

	if (block == NULL && name.len > 0)
		return sdk_item_refuse(item, name, "is no .Var");
	for (int i = 0; i < count; i++)
		sdk_item_add_cell(item, (block != NULL ? block->first : 0) + i);
	if (!sdk_item_read_values(item, sdk_parser_next(item->parser), '_'))
		return false;

	struct sdk_span size = sdk_parser_next(item->parser);

	return (size.len == 0 || sdk_item_read_value(item, size)) &&
	    sdk_item_add_clue(item);
}

static void
add_ray(struct sdk_item *item, int cell, int down, int across)
{
	for (; cell != SDK_NO_CELL;
	     cell = sdk_cell_beside(item->grid, cell, down, across))
		sdk_item_add_cell(item, cell);
}

bool
sdk_implied_diagonal(struct sdk_item *item)
{
	struct sdk_span text = sdk_parser_next(item->parser);
	const struct sdk_grid *grid = item->grid;
	int cell;

	if (!sdk_item_read_cell(item, text, &cell))
		return false;

	struct sdk_position at = sdk_position_of(grid, cell);
	bool left = at.column == 0, right = at.column == grid->columns - 1;
	bool top = at.row == 0, bottom = at.row == grid->rows - 1;

	if (cell >= grid->main_cells || !(left || right || top || bottom))
		return sdk_item_refuse(item, text, "is not at the edge");

	/* ISS names each long diagonal of a square by its top end alone. */
	if (bottom && (left || right) && grid->rows == grid->columns)
		add_ray(item, left ? grid->columns - 1 : 0, 1, left ? -1 : 1);
	else if (left && !bottom)
		add_ray(item, cell, 1, 1);
	else if (top)
		add_ray(item, cell, 1, -1);
	else
		add_ray(item, cell, -1, right ? -1 : 1);
	return sdk_item_add_clue(item);
}

bool
sdk_implied_quad(struct sdk_item *item)
{
	struct sdk_span text = sdk_parser_next(item->parser);
	int corner;

	if (!sdk_item_read_cell(item, text, &corner))
		return false;
	for (int i = 0; i < 4; i++) {
		int cell = sdk_cell_beside(item->grid, corner, i / 2, i % 2);

		if (cell == SDK_NO_CELL)
			return sdk_item_refuse(
			    item, text, "starts no block of four cells");
		sdk_item_add_cell(item, cell);
	}
	while (sdk_item_has_more(item) && item->clue.number_count < 4)
		if (!sdk_item_read_values(
		        item, sdk_parser_next(item->parser), '~'))
			return false;
	return sdk_item_add_clue(item);
}

bool
sdk_implied_line(struct sdk_item *item, struct sdk_span text, bool backwards)
{
	const struct sdk_grid *grid = item->grid;
	int index = text.len == 2 ? sdk_base36(text.text[1]) - 1 : -1;
	bool is_row = text.len > 0 && sdk_is_one_of(text.text[0], "Rr");
	int step = backwards ? -1 : 1;
	int start = backwards ? (is_row ? grid->columns : grid->rows) - 1 : 0;

	if (text.len > 2)
		index = sdk_span_number(sdk_span_after(text, 1)) - 1;
	if (index < 0 || index >= (is_row ? grid->rows : grid->columns) ||
	    !sdk_is_one_of(text.text[0], "RrCc"))
		return sdk_item_refuse(
		    item, text, "is no row or column of this grid");
	if (is_row)
		add_ray(item, sdk_cell_at(grid, index, start), 0, step);
	else
		add_ray(item, sdk_cell_at(grid, start, index), step, 0);
	return sdk_item_add_clue(item);
}

bool
sdk_implied_both_sides(struct sdk_item *item)
{
	struct sdk_span line = sdk_parser_next(item->parser);

	for (int side = 0; side < 2; side++) {
		struct sdk_span text = sdk_parser_next(item->parser);

		if (text.len > 0 &&
		    (!sdk_item_read_value(item, text) ||
		        !sdk_implied_line(item, line, side == 1)))
			return false;
	}
	return true;
}

bool
sdk_implied_jigsaw(struct sdk_item *item)
{
	struct sdk_span map = sdk_parser_next(item->parser);
	int count[256] = { 0 }, odd = 0, size = item->grid->region_size;

	if (sdk_item_has_more(item)) /* an old form has the size first */
		map = sdk_parser_next(item->parser);
	if (map.len != (size_t)item->grid->main_cells)
		return sdk_parser_fail(item->parser,
		    ".Jigsaw: a map of %zu cells, not %d", map.len,
		    item->grid->main_cells);
	for (size_t i = 0; i < map.len; i++)
		count[(uint8_t)map.text[i]]++;
	for (size_t i = 0; i < map.len; i++) {
		int *cells = &count[(uint8_t)map.text[i]];

		if (*cells != 0 && *cells != size && odd++ > 0)
			return sdk_parser_fail(item->parser,
			    ".Jigsaw: region '%c' has %d cells, not %d",
			    map.text[i], *cells, size);
		for (size_t j = i; j < map.len && *cells == size; j++)
			if (map.text[j] == map.text[i])
				sdk_item_add_cell(item, (int)j);
		*cells = 0;
	}
	item->clue.region_size = size;
	if (item->clue.count > SDK_MOST_REGIONS * size)
		return sdk_parser_fail(item->parser,
		    ".Jigsaw: more than %d regions", SDK_MOST_REGIONS);
	return sdk_item_add_clue(item);
}

/* Adds a rectangle of cells, so far apart each way, from a subgrid. */
static bool
add_lattice(struct sdk_item *item, int subgrid, struct sdk_position corner,
    struct sdk_position extent, struct sdk_position stride)
{
	item->clue.region_size = extent.row * extent.column;
	for (int i = 0; i < item->clue.region_size; i++)
		if (!sdk_item_add_cell(item,
		        sdk_subgrid_cell(item->grid, subgrid,
		            corner.row + i / extent.column * stride.row,
		            corner.column + i % extent.column * stride.column)))
			return false;
	return true;
}

/* Windows have the shape of boxes, from r2c2, with one cell between them. */
static bool
add_regions(struct sdk_item *item, int subgrid)
{
	const struct sdk_grid *grid = item->grid;
	const struct sdk_position box = { grid->box_height, grid->box_width };
	struct sdk_position at;
	bool ok = true;

	switch (item->clue.rule) {
	case SDK_WINDOKU:
		for (at.row = 1; at.row + box.row < grid->rows;
		     at.row += box.row + 1)
			for (at.column = 1;
			     at.column + box.column < grid->columns;
			     at.column += box.column + 1)
				ok &= add_lattice(item, subgrid, at, box,
				    (struct sdk_position){ 1, 1 });
		break;
	case SDK_DISJOINT_SETS:
		for (at.row = 0; at.row < box.row; at.row++)
			for (at.column = 0; at.column < box.column; at.column++)
				ok &= add_lattice(item, subgrid, at,
				    (struct sdk_position){ grid->rows / box.row,
				        grid->columns / box.column },
				    box);
		break;
	case SDK_DIAGONAL:
		item->clue.region_size = grid->rows;
		for (int i = 0; i < grid->rows; i++)
			ok &= sdk_item_add_cell(item,
			    sdk_subgrid_cell(grid, subgrid,
			        item->clue.value > 0 ? grid->rows - 1 - i : i,
			        i));
		break;
	default:
		break;
	}
	return ok;
}

bool
sdk_implied_regions(struct sdk_item *item)
{
	for (int subgrid = 0; subgrid < item->grid->subgrids; subgrid++)
		if (!add_regions(item, subgrid))
			return false;
	return sdk_item_add_clue(item);
}
