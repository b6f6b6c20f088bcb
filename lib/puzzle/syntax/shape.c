/* The items that define the grid: Shape, RegionSize, NoBoxes, Grids and Var. */
#include "puzzle/syntax/parser.h"

enum { LONGEST_PREFIX = 16 };

/* Reads two numbers with a separator between them, as in "6x9" or "0-8". */
static bool
split(struct sdk_span text, char separator, int *first, int *second)
{
	struct sdk_span head;

	sdk_span_field(&text, separator, &head);
	*first = sdk_span_number(head);
	*second = text.text != NULL ? sdk_span_number(text) : -1;
	return *first >= 0 && *second >= 0;
}

static int
longer_side(const struct sdk_grid *grid)
{
	return grid->rows > grid->columns ? grid->rows : grid->columns;
}

/* Reads a count of digits, a range of values, or nothing. */
static bool
read_range(struct sdk_parser *parser, struct sdk_grid *grid)
{
	struct sdk_span range = sdk_parser_next(parser);
	int low, high;

	if (!split(range, '-', &low, &high)) {
		low = 1;
		high =
		    range.len > 0 ? sdk_span_number(range) : longer_side(grid);
	}
	grid->size = high - low + 1;
	grid->offset = low - 1;
	if (grid->size > SDK_MAX_VARIANT_SIZE || high > SDK_MAX_SIZE ||
	    high < low)
		return sdk_parser_refuse(parser, range,
		    "is no range of up to 16 digits, from 0 to 25");
	return grid->size >= longer_side(grid) ||
	    sdk_parser_refuse(parser, range, "has too few digits for the grid");
}

static bool
read_shape(struct sdk_parser *parser)
{
	struct sdk_span sides = sdk_parser_next(parser);
	struct sdk_grid *grid = &parser->grid, said = { 0 };

	if (sdk_parser_has_more(parser) && sdk_span_ends(parser->rest, "~Raw"))
		return sdk_parser_fail(
		    parser, ".Shape: the grid type 'Raw' is not supported");
	if (!split(sides, 'x', &said.rows, &said.columns) || said.rows == 0 ||
	    said.columns == 0 || longer_side(&said) > SDK_MAX_VARIANT_SIZE)
		return sdk_parser_refuse(
		    parser, sides, "is no size from 1x1 to 16x16");
	if (!read_range(parser, &said))
		return false;
	if (grid->rows > 0 &&
	    (said.rows != grid->rows || said.columns != grid->columns))
		return sdk_parser_fail(parser,
		    ".Shape says %dx%d, but %s is %dx%d", said.rows,
		    said.columns, grid->size > 0 ? "another" : "the grid",
		    grid->rows, grid->columns);
	if (grid->size > 0 &&
	    (said.size != grid->size || said.offset != grid->offset))
		return sdk_parser_fail(parser, ".Shape: two ranges of digits");
	grid->rows = said.rows;
	grid->columns = said.columns;
	grid->size = said.size;
	grid->offset = said.offset;
	return true;
}

static bool
read_region_size(struct sdk_parser *parser)
{
	struct sdk_span text = sdk_parser_next(parser);
	struct sdk_grid *grid = &parser->grid;
	int size = sdk_span_number(text);

	if (grid->region_size > 0 && size != grid->region_size)
		return sdk_parser_refuse(parser, text, "is a second size");
	grid->region_size = size;
	return (size >= 1 && size <= grid->size) ||
	    sdk_parser_refuse(
	        parser, text, "is not from 1 to the number of digits");
}

static bool
read_no_boxes(struct sdk_parser *parser)
{
	parser->grid.has_boxes = false;
	return true;
}

/* Keeps the corners in reading order, and each just once. */
static void
add_corner(struct sdk_position *corners, int *count, struct sdk_position corner)
{
	int at = 0, order = 1;

	for (; at < *count; at++) {
		order = (corner.row - corners[at].row) * SDK_MAX_SIDE +
		    corner.column - corners[at].column;
		if (order <= 0)
			break;
	}
	if (order == 0)
		return;
	memmove(corners + at + 1, corners + at,
	    (size_t)((*count)++ - at) * sizeof *corners);
	corners[at] = corner;
}

static bool
read_corners(struct sdk_parser *parser)
{
	struct sdk_grid *grid = &parser->grid;
	struct sdk_position corners[SDK_MOST_SUBGRIDS + 1], at = { 0, 0 };
	int count = 0;

	while (sdk_parser_has_more(parser) && count <= SDK_MOST_SUBGRIDS) {
		struct sdk_span text = sdk_parser_next(parser);

		if (!sdk_parser_position(parser, text, &at))
			return false;
		if (at.row + grid->rows > SDK_MAX_SIDE ||
		    at.column + grid->columns > SDK_MAX_SIDE)
			return sdk_parser_refuse(
			    parser, text, "starts a grid that goes past RzCz");
		add_corner(corners, &count, at);
	}
	if (count < 2 || count > SDK_MOST_SUBGRIDS)
		return sdk_parser_fail(
		    parser, ".Grids takes 2 to %d grids", SDK_MOST_SUBGRIDS);

	size_t bytes = (size_t)count * sizeof *corners;

	if (grid->corners != NULL)
		return (count == grid->subgrids &&
		           memcmp(corners, grid->corners, bytes) == 0) ||
		    sdk_parser_fail(parser, ".Grids: two different layouts");
	grid->subgrids = count;
	grid->corners = sdk_arena_copy(&parser->arena, corners, bytes);
	return grid->corners != NULL;
}

static bool
is_covered(const struct sdk_grid *grid, int row, int column)
{
	for (const struct sdk_position *corner = grid->corners;
	     corner < grid->corners + grid->subgrids; corner++)
		if (row >= corner->row && row < corner->row + grid->rows &&
		    column >= corner->column &&
		    column < corner->column + grid->columns)
			return true;
	return false;
}

/* Numbers the cells that the subgrids cover. */
static bool
number_cells(struct sdk_parser *parser)
{
	struct sdk_grid *grid = &parser->grid;

	for (int i = 0; i < grid->subgrids; i++) {
		if (grid->corners[i].row + grid->rows > grid->height)
			grid->height = grid->corners[i].row + grid->rows;
		if (grid->corners[i].column + grid->columns > grid->width)
			grid->width = grid->corners[i].column + grid->columns;
	}

	int places = grid->height * grid->width;
	int16_t *cell_at =
	    sdk_arena_take(&parser->arena, (size_t)places * sizeof *cell_at);
	struct sdk_position *positions =
	    sdk_arena_take(&parser->arena, (size_t)places * sizeof *positions);

	if (cell_at == NULL || positions == NULL)
		return false;
	grid->cells = 0;
	for (int place = 0; place < places; place++) {
		struct sdk_position at = { place / grid->width,
			place % grid->width };

		cell_at[place] = SDK_NO_CELL;
		if (is_covered(grid, at.row, at.column)) {
			positions[grid->cells] = at;
			cell_at[place] = (int16_t)grid->cells++;
		}
	}
	grid->cell_at = cell_at;
	grid->positions = positions;
	return grid->cells <= SDK_MAX_CELLS ||
	    sdk_parser_fail(
	        parser, ".Grids: more than %d cells", SDK_MAX_CELLS);
}

/* Reads a count of cells, rows by columns, or nothing for a single cell. */
static bool
read_extent(struct sdk_parser *parser, struct sdk_block *block)
{
	struct sdk_span text = sdk_parser_next(parser);
	int rows;

	if (!split(text, 'x', &rows, &block->columns)) {
		block->count = text.len > 0 ? sdk_span_number(text) : 1;
		block->columns = parser->grid.columns;
	} else if (block->columns <= SDK_MAX_VARIANT_SIZE) {
		block->count = rows * block->columns;
	}
	return block->count > 0 ||
	    sdk_parser_refuse(
	        parser, text, "is no count, nor rows of up to 16 cells");
}

/* The grid's blocks are in the buffer until all are read. */
static bool
read_block(struct sdk_parser *parser, struct sdk_buffer *blocks)
{
	struct sdk_grid *grid = &parser->grid;
	struct sdk_span prefix = sdk_parser_next(parser);
	struct sdk_span label = sdk_parser_next(parser);
	struct sdk_block block = { .first = grid->cells };
	char name[1 + LONGEST_PREFIX] = "V";

	if (prefix.len == 0 || prefix.len > LONGEST_PREFIX ||
	    !sdk_span_only(prefix, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
		return sdk_parser_refuse(
		    parser, prefix, "is no name of 1 to 16 capital letters");
	if (!read_extent(parser, &block) || !sdk_parser_end(parser))
		return false;
	memcpy(name + 1, prefix.text, prefix.len);
	block.name = (struct sdk_span){ name, prefix.len + 1 };

	const struct sdk_block *earlier = sdk_parser_block(parser, block.name);

	if (earlier != NULL)
		return (earlier->count == block.count &&
		           earlier->columns == block.columns) ||
		    sdk_parser_refuse(parser, prefix, "has two sizes");
	if ((grid->cells += block.count) > SDK_MAX_CELLS)
		return sdk_parser_fail(
		    parser, ".Var: more than %d cells in all", SDK_MAX_CELLS);
	block.name = sdk_parser_keep_text(parser, block.name);
	block.label = sdk_parser_keep_text(parser, label);
	sdk_buffer_add(blocks, (const char *)&block, sizeof block);
	grid->blocks = (const void *)blocks->data;
	grid->block_count += !blocks->failed;
	return !blocks->failed;
}

/* Makes the next item with this name the current one. False at the end. */
static bool
find_item(struct sdk_parser *parser, struct sdk_span *text, const char *name)
{
	parser->name = name;
	for (struct sdk_span item; sdk_span_field(text, '.', &item);)
		if (sdk_span_is(sdk_parser_begin(parser, item), name))
			return true;
	return false;
}

static bool
read_each(struct sdk_parser *parser, struct sdk_span text, const char *name,
    bool (*read)(struct sdk_parser *parser))
{
	while (find_item(parser, &text, name))
		if (!read(parser) || !sdk_parser_end(parser))
			return false;
	return true;
}

static bool
read_blocks(struct sdk_parser *parser, struct sdk_span text)
{
	struct sdk_buffer blocks = { 0 };
	bool ok = true;

	while (ok && find_item(parser, &text, "Var"))
		ok = read_block(parser, &blocks);
	parser->grid.blocks =
	    sdk_arena_copy(&parser->arena, blocks.data, blocks.len);
	sdk_buffer_free(&blocks);
	return ok && !parser->arena.failed;
}

bool
sdk_is_shape_item(struct sdk_span name)
{
	return sdk_span_is(name, "Shape") || sdk_span_is(name, "RegionSize") ||
	    sdk_span_is(name, "NoBoxes") || sdk_span_is(name, "Grids") ||
	    sdk_span_is(name, "Var");
}

static bool
try_boxes(struct sdk_grid *grid, int height, int width)
{
	if (height * width != grid->region_size || grid->rows % height != 0 ||
	    grid->columns % width != 0)
		return false;
	grid->box_height = height;
	grid->box_width = width;
	return true;
}

/* Picks the squarest boxes that tile a subgrid, and wide ones before tall. */
static void
fit_boxes(struct sdk_grid *grid)
{
	int cells = grid->region_size, side = 1;

	grid->box_height = grid->box_width = 0;
	while ((side + 1) * (side + 1) <= cells)
		side++;
	while (side > 1 && !try_boxes(grid, side, cells / side) &&
	    !try_boxes(grid, cells / side, side))
		side--;
}

static bool
read_grid(struct sdk_parser *parser, struct sdk_span text, int side)
{
	struct sdk_grid *grid = &parser->grid;

	*grid = (struct sdk_grid){
		.rows = side, .columns = side, .has_boxes = true, .subgrids = 1
	};
	if (!read_each(parser, text, "Shape", read_shape))
		return false;
	if (grid->size == 0 && side != 0 &&
	    (side < 4 || side > SDK_MAX_VARIANT_SIZE))
		return sdk_parser_fail(
		    parser, "rules need a size from 4 to 16, not %d", side);
	if (grid->size == 0)
		grid->size = grid->rows = grid->columns =
		    side > 0 ? side : SDK_CLASSIC;
	grid->height = grid->rows;
	grid->width = grid->columns;
	grid->cells = grid->rows * grid->columns;
	if (!read_each(parser, text, "RegionSize", read_region_size) ||
	    !read_each(parser, text, "NoBoxes", read_no_boxes) ||
	    !read_each(parser, text, "Grids", read_corners) ||
	    (grid->subgrids > 1 && !number_cells(parser)))
		return false;
	if (grid->region_size == 0)
		grid->region_size = longer_side(grid);
	fit_boxes(grid);
	grid->has_boxes &= grid->box_height > 0;
	grid->main_cells = grid->cells;
	return read_blocks(parser, text);
}

/* Each kind of item takes a pass, so they are first copied to a short list. */
bool
sdk_shape_read(struct sdk_parser *parser, struct sdk_span text, int side)
{
	struct sdk_buffer items = { 0 };

	for (struct sdk_span item; sdk_span_field(&text, '.', &item);) {
		if (sdk_is_shape_item(sdk_parser_begin(parser, item))) {
			sdk_buffer_putc(&items, '.');
			sdk_buffer_add_span(&items, item);
		}
	}

	bool is_read =
	    !items.failed && read_grid(parser, sdk_buffer_span(&items), side);

	sdk_buffer_free(&items);
	return is_read;
}
