/* Items whose cells are implied by the grid, by one cell, or by a map. */
#include "puzzle/syntax/parser.h"

#include "base/encoding.h"

/* The cells are those of the named .Var, or else of the main grid. */
static bool
read_block(struct sdk_parser *parser)
{
	struct sdk_span name = sdk_parser_next(parser);
	const struct sdk_block *block = sdk_parser_block(parser, name);
	int count = block != NULL ? block->count : parser->grid.main_cells;

	if (block == NULL && name.len > 0)
		return sdk_parser_refuse(parser, name, "is no .Var");
	for (int i = 0; i < count; i++)
		sdk_parser_add_cell(
		    parser, (block != NULL ? block->first : 0) + i);
	if (!sdk_parser_values(parser, sdk_parser_next(parser), '_'))
		return false;

	struct sdk_span size = sdk_parser_next(parser);

	return (size.len == 0 || sdk_parser_value(parser, size)) &&
	    sdk_parser_end_clue(parser);
}

static void
add_ray(struct sdk_parser *parser, int cell, int down, int across)
{
	for (; cell != SDK_NO_CELL;
	     cell = sdk_cell_beside(&parser->grid, cell, down, across))
		sdk_parser_add_cell(parser, cell);
}

/* From the left edge a diagonal runs down to the right, and so on clockwise. */
static bool
read_diagonal(struct sdk_parser *parser)
{
	struct sdk_span text = sdk_parser_next(parser);
	const struct sdk_grid *grid = &parser->grid;
	int cell;

	if (!sdk_parser_moved_cell(parser, text, &cell))
		return false;

	struct sdk_position at = sdk_position_of(grid, cell);
	bool left = at.column == 0, right = at.column == grid->columns - 1;
	bool top = at.row == 0, bottom = at.row == grid->rows - 1;

	if (cell >= grid->main_cells || !(left || right || top || bottom))
		return sdk_parser_refuse(parser, text, "is not at the edge");

	/* ISS names each long diagonal of a square by its top end alone. */
	if (bottom && (left || right) && grid->rows == grid->columns)
		add_ray(parser, left ? grid->columns - 1 : 0, 1, left ? -1 : 1);
	else if (left && !bottom)
		add_ray(parser, cell, 1, 1);
	else if (top)
		add_ray(parser, cell, 1, -1);
	else
		add_ray(parser, cell, -1, right ? -1 : 1);
	return sdk_parser_end_clue(parser);
}

/* The top left cell is followed by up to four values. */
static bool
read_quad(struct sdk_parser *parser)
{
	struct sdk_span text = sdk_parser_next(parser);
	int corner;

	if (!sdk_parser_moved_cell(parser, text, &corner))
		return false;
	for (int i = 0; i < 4; i++) {
		int cell = sdk_cell_beside(&parser->grid, corner, i / 2, i % 2);

		if (cell == SDK_NO_CELL)
			return sdk_parser_refuse(
			    parser, text, "starts no block of four cells");
		sdk_parser_add_cell(parser, cell);
	}
	while (sdk_parser_has_more(parser) && parser->clue.number_count < 4)
		if (!sdk_parser_values(parser, sdk_parser_next(parser), '~'))
			return false;
	return sdk_parser_end_clue(parser);
}

/* "R3" or "C12" is decimal, unlike a cell. Older records have a to g too. */
static bool
read_line(struct sdk_parser *parser, struct sdk_span text, bool backwards)
{
	const struct sdk_grid *grid = &parser->grid;
	int index = text.len == 2 ? sdk_base36(text.text[1]) - 1 : -1;
	bool is_row = text.len > 0 && sdk_is_one_of(text.text[0], "Rr");
	int step = backwards ? -1 : 1;
	int start = backwards ? (is_row ? grid->columns : grid->rows) - 1 : 0;

	if (text.len > 2)
		index = sdk_span_number(sdk_span_after(text, 1)) - 1;
	if (index < 0 || index >= (is_row ? grid->rows : grid->columns) ||
	    !sdk_is_one_of(text.text[0], "RrCc"))
		return sdk_parser_refuse(
		    parser, text, "is no row or column of this grid");
	if (is_row)
		add_ray(parser, sdk_cell_at(grid, index, start), 0, step);
	else
		add_ray(parser, sdk_cell_at(grid, start, index), step, 0);
	return sdk_parser_end_clue(parser);
}

/* A row or column yields a clue for each end that has a number. */
static bool
read_both_sides(struct sdk_parser *parser)
{
	struct sdk_span line = sdk_parser_next(parser);

	for (int side = 0; side < 2; side++) {
		struct sdk_span text = sdk_parser_next(parser);

		if (text.len > 0 &&
		    (!sdk_parser_value(parser, text) ||
		        !read_line(parser, line, side == 1)))
			return false;
	}
	return true;
}

/*
 * Each character of the map names a region. One may have the wrong number of
 * cells; it then marks the cells that are in no region.
 */
static bool
read_jigsaw(struct sdk_parser *parser)
{
	struct sdk_span map = sdk_parser_next(parser);
	int count[256] = { 0 }, odd = 0, size = parser->grid.region_size;

	if (sdk_parser_has_more(parser)) /* an old syntax has the size first */
		map = sdk_parser_next(parser);
	if (map.len != (size_t)parser->grid.main_cells)
		return sdk_parser_fail(parser,
		    ".Jigsaw: a map of %zu cells, not %d", map.len,
		    parser->grid.main_cells);
	for (size_t i = 0; i < map.len; i++)
		count[(uint8_t)map.text[i]]++;
	for (size_t i = 0; i < map.len; i++) {
		int *cells = &count[(uint8_t)map.text[i]];

		if (*cells != 0 && *cells != size && odd++ > 0)
			return sdk_parser_fail(parser,
			    ".Jigsaw: region '%c' has %d cells, not %d",
			    map.text[i], *cells, size);
		for (size_t j = i; j < map.len && *cells == size; j++)
			if (map.text[j] == map.text[i])
				sdk_parser_add_cell(parser, (int)j);
		*cells = 0;
	}
	parser->clue.region_size = size;
	if (parser->clue.count > SDK_MOST_REGIONS * size)
		return sdk_parser_fail(
		    parser, ".Jigsaw: more than %d regions", SDK_MOST_REGIONS);
	return sdk_parser_end_clue(parser);
}

/* Adds a region of `extent` rows and columns of cells, `stride` apart. */
static bool
add_lattice(struct sdk_parser *parser, int subgrid, struct sdk_position corner,
    struct sdk_position extent, struct sdk_position stride)
{
	parser->clue.region_size = extent.row * extent.column;
	for (int i = 0; i < parser->clue.region_size; i++)
		if (!sdk_parser_add_cell(parser,
		        sdk_subgrid_cell(&parser->grid, subgrid,
		            corner.row + i / extent.column * stride.row,
		            corner.column + i % extent.column * stride.column)))
			return false;
	return true;
}

/* Windows have the shape of boxes, from r2c2, with one cell between them. */
static bool
add_regions(struct sdk_parser *parser, int subgrid)
{
	const struct sdk_grid *grid = &parser->grid;
	const struct sdk_position box = { grid->box_height, grid->box_width };
	struct sdk_position at;
	bool ok = true;

	switch (parser->clue.rule) {
	case SDK_WINDOKU:
		for (at.row = 1; at.row + box.row < grid->rows;
		     at.row += box.row + 1)
			for (at.column = 1;
			     at.column + box.column < grid->columns;
			     at.column += box.column + 1)
				ok &= add_lattice(parser, subgrid, at, box,
				    (struct sdk_position){ 1, 1 });
		break;
	case SDK_DISJOINT_SETS:
		for (at.row = 0; at.row < box.row; at.row++)
			for (at.column = 0; at.column < box.column; at.column++)
				ok &= add_lattice(parser, subgrid, at,
				    (struct sdk_position){ grid->rows / box.row,
				        grid->columns / box.column },
				    box);
		break;
	case SDK_DIAGONAL:
		parser->clue.region_size = grid->rows;
		for (int i = 0; i < grid->rows; i++)
			ok &= sdk_parser_add_cell(parser,
			    sdk_subgrid_cell(grid, subgrid,
			        parser->clue.value > 0 ? grid->rows - 1 - i : i,
			        i));
		break;
	default:
		break;
	}
	return ok;
}

bool
sdk_implied_read(struct sdk_parser *parser)
{
	switch (parser->info->operands) {
	case SDK_BLOCK_VALUES:
		return read_block(parser);
	case SDK_FIRST_CELL:
		return read_diagonal(parser);
	case SDK_CORNER_DIGITS:
		return read_quad(parser);
	case SDK_ROW_OR_COLUMN:
		return read_line(parser, sdk_parser_next(parser), false);
	case SDK_BOTH_SIDES:
		return read_both_sides(parser);
	case SDK_REGION_MAP:
		return read_jigsaw(parser);
	default:
		for (int i = 0; i < parser->grid.subgrids; i++)
			if (!add_regions(parser, i))
				return false;
		return sdk_parser_end_clue(parser);
	}
}
