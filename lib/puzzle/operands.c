/* From the arguments of one item to its clues. */
#include "puzzle/operands.h"

#include <stdio.h>

#include "base/encoding.h"
#include "puzzle/cell_set.h"
#include "puzzle/custom.h"

enum {
	GERMAN_WHISPER = 5,
	MOST_WEIGHT = 100,

	/* A line's cells times its automaton's transitions: a tenth of a
	   second. */
	MOST_AUTOMATON_WORK = 64000000
};

/* The clue that is being put together. */
struct item {
	struct sdk_parser *parser;
	const struct sdk_grid *grid;
	const struct sdk_item_form *form;
	struct sdk_clue clue;
	sdk_cell cells[SDK_MAX_CELLS];
	int numbers[SDK_MAX_CELLS];
};

static bool
refuse(struct item *item, struct sdk_span argument, const char *why)
{
	return sdk_parser_refuse(item->parser, argument, why);
}

static bool
has_more(const struct item *item)
{
	return item->parser->rest.text != NULL;
}

static int
compare_numbers(const void *left, const void *right)
{
	return *(const int *)left - *(const int *)right;
}

static void
sort_numbers(int *numbers, int count)
{
	sdk_array_sort(
	    numbers, (size_t)count, sizeof *numbers, compare_numbers);
}

/* Adds the clue, and starts another like it with no cells. */
static bool
add_clue(struct item *item)
{
	struct sdk_clue clue = item->clue;

	if (item->form->operands == SDK_VALUES_CELLS ||
	    item->form->operands == SDK_BLOCK_VALUES ||
	    item->form->operands == SDK_CORNER_DIGITS)
		sort_numbers(item->numbers, clue.number_count);
	item->clue.count = item->clue.number_count = 0;
	return sdk_parser_add(item->parser, clue);
}

static bool
has_room(struct item *item, int count)
{
	return count < SDK_MAX_CELLS ||
	    sdk_parser_fail(item->parser, ".%s: more than %d cells",
	        item->form->name, SDK_MAX_CELLS);
}

static bool
add_cell(struct item *item, int cell)
{
	if (!has_room(item, item->clue.count))
		return false;
	item->cells[item->clue.count++] = (sdk_cell)cell;
	return true;
}

static bool
add_number(struct item *item, int number)
{
	if (!has_room(item, item->clue.number_count))
		return false;
	item->numbers[item->clue.number_count++] = number;
	return true;
}

/* A cell, moved as any Replicate around the item says. */
static bool
read_cell(struct item *item, struct sdk_span text, int *cell)
{
	struct sdk_parser *parser = item->parser;

	if (!sdk_parser_cell(parser, text, cell))
		return false;
	if (!parser->is_replicating)
		return true;
	*cell = sdk_block_of(item->grid, *cell) != parser->home
	    ? SDK_NO_CELL
	    : sdk_cell_beside(
	          item->grid, *cell, parser->shift.row, parser->shift.column);
	return *cell != SDK_NO_CELL ||
	    refuse(item, text, "is moved off its grid by .Replicate");
}

static bool
read_signed(struct sdk_span text, int least, int most, int *number)
{
	bool is_negative = sdk_span_starts(text, "-");
	int magnitude = sdk_span_number(sdk_span_after(text, is_negative));

	*number = is_negative ? -magnitude : magnitude;
	return magnitude >= 0 && *number >= least && *number <= most;
}

/* The clue's own number. */
static bool
read_value(struct item *item, struct sdk_span text)
{
	const struct sdk_item_form *form = item->form;
	bool is_diagonal = item->clue.rule == SDK_DIAGONAL;
	char why[64];

	if (read_signed(text, form->least, form->most, &item->clue.value) &&
	    !(is_diagonal && item->clue.value == 0))
		return true;
	snprintf(why, sizeof why, "is no number that it takes%s: %d %s %d",
	    sdk_form_leads_with_number(form) ? " first" : "", form->least,
	    is_diagonal ? "or" : "to", form->most);
	return refuse(item, text, why);
}

/* "10_=_2_-1" is a total and its weights. */
static bool
read_weights(struct item *item, struct sdk_span text)
{
	struct sdk_span field;
	int weight;

	sdk_span_field(&text, '_', &field);
	if (!read_value(item, field))
		return false;
	if (sdk_span_field(&text, '_', &field) &&
	    (!sdk_span_is(field, "=") || text.text == NULL))
		return refuse(item, field, "is not '=' before weights");
	while (sdk_span_field(&text, '_', &field)) {
		if (!read_signed(field, -MOST_WEIGHT, MOST_WEIGHT, &weight))
			return refuse(
			    item, field, "is no weight from -100 to 100");
		if (!add_number(item, weight))
			return false;
	}
	return true;
}

static bool
read_leading_number(struct item *item)
{
	struct sdk_span before = item->parser->rest;
	struct sdk_span text = sdk_parser_next(item->parser);

	if (item->clue.rule == SDK_WHISPER && text.len > 0 &&
	    sdk_is_one_of(text.text[0], "RrV")) {
		item->parser->rest = before;
		item->clue.value = GERMAN_WHISPER;
		return true;
	}
	if (item->clue.rule == SDK_SUM)
		return read_weights(item, text);
	return (item->clue.rule == SDK_CAGE && text.len == 0) ||
	    read_value(item, text);
}

/* Values of the grid with a mark between them, which become numbers. */
static bool
read_values(struct item *item, struct sdk_span list, char mark)
{
	for (struct sdk_span text; sdk_span_field(&list, mark, &text);) {
		int value = sdk_span_number(text);

		if (value < 0 || sdk_digit_of_value(item->grid, value) == 0)
			return refuse(item, text, "is no digit of this grid");
		if (!add_number(item, value))
			return false;
	}
	return true;
}

/* For the rules that say nothing clear of a cell that is listed twice. */
static bool
lacks_repeats(struct item *item)
{
	const struct sdk_clue *clue = &item->clue;
	struct sdk_cell_set cells;

	if (clue->rule != SDK_EQUALITY_CAGE && clue->rule != SDK_LUNCHBOX &&
	    clue->rule != SDK_RELLIK_CAGE)
		return true;
	sdk_set_fill(&cells, item->grid, clue->cells, clue->count);
	return sdk_set_count(&cells) == clue->count ||
	    sdk_parser_fail(
	        item->parser, ".%s lists a cell twice", item->form->name);
}

static bool
fits_count(const struct sdk_clue *clue)
{
	if (clue->rule == SDK_PILL_ARROW)
		return clue->count > clue->value;
	if (clue->rule == SDK_SAME_VALUES)
		return clue->count % clue->value == 0;
	if (clue->rule == SDK_SUM && clue->number_count > 0)
		return clue->count == clue->number_count;
	return clue->rule != SDK_EQUALITY_CAGE || clue->count % 2 == 0;
}

/* The rest of the arguments, as cells, and the few words among them. */
static bool
read_cells(struct item *item)
{
	struct sdk_clue *clue = &item->clue;
	int cell, piece = 0;

	while (has_more(item)) {
		struct sdk_span text = sdk_parser_next(item->parser);

		if (clue->rule == SDK_SUM_LINE && !has_more(item) &&
		    sdk_span_is(text, "LOOP")) {
			clue->is_loop = true;
		} else if (item->form->operands == SDK_PIECES &&
		    has_more(item) && clue->count > piece &&
		    sdk_span_is(text, "-")) {
			piece = clue->count;
			add_number(item, piece);
		} else if (!read_cell(item, text, &cell) ||
		    !add_cell(item, cell)) {
			return false;
		}
	}
	if (!lacks_repeats(item))
		return false;
	return (clue->count >= item->form->least_cells && fits_count(clue)) ||
	    sdk_parser_fail(item->parser, ".%s cannot have %d cell%s",
	        item->form->name, clue->count, clue->count == 1 ? "" : "s");
}

/* Sorts the first cells. Weights go with them, unless all are 1. */
static void
sort_cells(struct item *item, int count)
{
	enum { WEIGHTS = 2 * MOST_WEIGHT + 1 };
	bool is_weighted =
	    item->clue.rule == SDK_SUM && item->clue.number_count > 0;
	int keys[SDK_MAX_CELLS], units = 0;

	for (int i = 0; i < count; i++)
		keys[i] = item->cells[i] * WEIGHTS +
		    (is_weighted ? item->numbers[i] + MOST_WEIGHT : 0);
	sort_numbers(keys, count);
	for (int i = 0; i < count; i++) {
		item->cells[i] = (sdk_cell)(keys[i] / WEIGHTS);
		if (is_weighted)
			item->numbers[i] = keys[i] % WEIGHTS - MOST_WEIGHT;
		units += is_weighted && item->numbers[i] == 1;
	}
	if (units == count)
		item->clue.number_count = 0;
}

static bool
read_line(struct item *item)
{
	if (!read_cells(item))
		return false;
	if (item->clue.rule == SDK_PILL_ARROW)
		sort_cells(item, item->clue.value);
	return add_clue(item);
}

static bool
read_set(struct item *item)
{
	if (!read_cells(item))
		return false;
	sort_cells(item, item->clue.count);
	return add_clue(item);
}

/*
 * One clue for each adjacent pair, of which the earlier cell is first. As in
 * ISS, a cell that is listed twice counts only at its first place.
 */
static bool
read_pairs(struct item *item)
{
	size_t before = sdk_parser_count(item->parser);
	struct sdk_clue pair = item->clue;
	struct sdk_cell_set seen;

	if (!read_cells(item))
		return false;
	if (pair.rule == SDK_DIFFERENCE && pair.value == 1)
		pair = (struct sdk_clue){ .rule = SDK_WHITE_DOT };
	if (pair.rule == SDK_RATIO && pair.value == 2)
		pair = (struct sdk_clue){ .rule = SDK_BLACK_DOT };
	pair.count = 2;
	sdk_set_clear(&seen, item->grid);
	for (int i = 0; i < item->clue.count; i++) {
		sdk_cell cell = item->cells[i], two[2];

		for (int side = 0; side < SDK_SIDES; side++) {
			int other = sdk_cell_beside(item->grid, cell,
			    sdk_sides[side].row, sdk_sides[side].column);
			bool is_first =
			    pair.rule != SDK_GREATER_THAN && cell < other;

			if (other == SDK_NO_CELL ||
			    !sdk_set_has(&seen, other) ||
			    sdk_set_has(&seen, cell))
				continue;
			two[!is_first] = cell;
			two[is_first] = (sdk_cell)other;
			pair.cells = two;
			if (!sdk_parser_add(item->parser, pair))
				return false;
		}
		sdk_set_add(&seen, cell);
	}
	return sdk_parser_count(item->parser) > before ||
	    sdk_parser_fail(item->parser,
	        ".%s: no two of its cells are adjacent", item->form->name);
}

static bool
read_values_and_cells(struct item *item)
{
	return read_values(item, sdk_parser_next(item->parser), '_') &&
	    read_set(item);
}

/* "1223" is one 2 and two 3s. */
static bool
read_look_and_say(struct item *item)
{
	struct sdk_span text = sdk_parser_next(item->parser);
	uint32_t counted = 0;

	if (text.len == 0 || text.len % 2 != 0 ||
	    !sdk_span_only(text, "0123456789"))
		return refuse(
		    item, text, "is not pairs of a count and a digit");
	for (size_t i = 0; i < text.len; i += 2) {
		int count = text.text[i] - '0', value = text.text[i + 1] - '0';

		if (count > 0 && (counted & sdk_bit(value)))
			return refuse(item, text, "counts a digit twice");
		counted |= count > 0 ? sdk_bit(value) : 0;
		if (!add_number(item, count) || !add_number(item, value))
			return false;
	}
	return read_set(item);
}

/* As in ISS, any way but "R" is along the row, to a column. */
static bool
read_indexing(struct item *item)
{
	struct sdk_span way = sdk_parser_next(item->parser);

	item->clue.value = sdk_span_is(way, "R") ? 'R' : 'C';
	if (!read_cells(item))
		return false;
	sort_cells(item, item->clue.count);
	if (item->cells[item->clue.count - 1] >= item->grid->board_cells)
		return sdk_parser_fail(
		    item->parser, ".Indexing takes no cell of a .Var");
	return add_clue(item);
}

static bool
add_custom_line(struct item *item)
{
	const struct sdk_automaton *automaton = &item->clue.custom->automaton;
	long work = automaton->first == NULL
	    ? 0
	    : (long)automaton->first[automaton->states];

	if (item->clue.count + item->clue.number_count == 0)
		return true;
	if (work >
	    MOST_AUTOMATON_WORK / (item->clue.count + item->clue.number_count))
		return refuse(item, item->clue.custom->code,
		    "is too large an automaton for so long a line");
	return add_clue(item);
}

/* An empty argument starts another line, and so does "_label". */
static bool
read_custom(struct item *item, bool is_binary)
{
	struct sdk_parser *parser = item->parser;
	struct sdk_clue *clue = &item->clue;
	bool ok = true;
	int cell;

	clue->custom = sdk_custom_read(
	    parser, clue->rule, sdk_parser_next(parser), is_binary);
	if (clue->custom == NULL)
		return false;
	while (ok && has_more(item)) {
		struct sdk_span text = sdk_parser_next(parser);

		if (text.len == 0) {
			ok = add_custom_line(item);
		} else if (text.text[0] == '_' && clue->rule != SDK_REGEX) {
			ok = add_custom_line(item);
			clue->label = sdk_parser_keep_text(
			    parser, sdk_span_after(text, 1));
		} else if (sdk_span_is(text, "-") && clue->rule == SDK_NFA) {
			ok = add_number(item, clue->count);
		} else {
			ok = read_cell(item, text, &cell) &&
			    add_cell(item, cell);
		}
	}
	return ok && add_custom_line(item);
}

static bool
read_connected(struct item *item)
{
	struct sdk_span name = sdk_parser_next(item->parser);
	const struct sdk_block *block = sdk_parser_block(item->parser, name);
	int count = block != NULL ? block->count : item->grid->board_cells;

	if (block == NULL && name.len > 0)
		return refuse(item, name, "is no .Var");
	for (int i = 0; i < count; i++)
		add_cell(item, (block != NULL ? block->first : 0) + i);
	if (!read_values(item, sdk_parser_next(item->parser), '_'))
		return false;

	struct sdk_span size = sdk_parser_next(item->parser);

	return (size.len == 0 || read_value(item, size)) && add_clue(item);
}

static void
add_ray(struct item *item, int cell, int down, int across)
{
	for (; cell != SDK_NO_CELL;
	     cell = sdk_cell_beside(item->grid, cell, down, across))
		add_cell(item, cell);
}

/* The diagonal runs from its edge as the hands of a clock would turn it. */
static bool
read_little_killer(struct item *item)
{
	struct sdk_span text = sdk_parser_next(item->parser);
	const struct sdk_grid *grid = item->grid;
	int cell;

	if (!read_cell(item, text, &cell))
		return false;

	struct sdk_position at = sdk_position_of(grid, cell);
	bool left = at.column == 0, right = at.column == grid->columns - 1;
	bool top = at.row == 0, bottom = at.row == grid->rows - 1;

	if (cell >= grid->board_cells || !(left || right || top || bottom))
		return refuse(item, text, "is not at the edge");

	/* ISS names each long diagonal of a square by its top end alone. */
	if (bottom && (left || right) && grid->rows == grid->columns)
		add_ray(item, left ? grid->columns - 1 : 0, 1, left ? -1 : 1);
	else if (left && !bottom)
		add_ray(item, cell, 1, 1);
	else if (top)
		add_ray(item, cell, 1, -1);
	else
		add_ray(item, cell, -1, right ? -1 : 1);
	return add_clue(item);
}

static bool
read_quad(struct item *item)
{
	struct sdk_span text = sdk_parser_next(item->parser);
	int corner;

	if (!read_cell(item, text, &corner))
		return false;
	for (int i = 0; i < 4; i++) {
		int cell = sdk_cell_beside(item->grid, corner, i / 2, i % 2);

		if (cell == SDK_NO_CELL)
			return refuse(
			    item, text, "starts no block of four cells");
		add_cell(item, cell);
	}
	while (has_more(item) && item->clue.number_count < 4)
		if (!read_values(item, sdk_parser_next(item->parser), '~'))
			return false;
	return add_clue(item);
}

/* Decimal, unlike a cell's. Older records have a to g here too. */
static bool
add_row_or_column(struct item *item, struct sdk_span text, bool backwards)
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
		return refuse(item, text, "is no row or column of this grid");
	if (is_row)
		add_ray(item, sdk_cell_at(grid, index, start), 0, step);
	else
		add_ray(item, sdk_cell_at(grid, start, index), step, 0);
	return add_clue(item);
}

static bool
read_both_sides(struct item *item)
{
	struct sdk_span line = sdk_parser_next(item->parser);

	for (int side = 0; side < 2; side++) {
		struct sdk_span text = sdk_parser_next(item->parser);

		if (text.len > 0 &&
		    (!read_value(item, text) ||
		        !add_row_or_column(item, line, side == 1)))
			return false;
	}
	return true;
}

/* One character may have the wrong count, and stands for no region. */
static bool
read_layout(struct item *item)
{
	struct sdk_span map = sdk_parser_next(item->parser);
	int count[256] = { 0 }, odd = 0, size = item->grid->region_size;

	if (has_more(item)) /* an old form has the size first */
		map = sdk_parser_next(item->parser);
	if (map.len != (size_t)item->grid->board_cells)
		return sdk_parser_fail(item->parser,
		    ".Jigsaw: a map of %zu cells, not %d", map.len,
		    item->grid->board_cells);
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
				add_cell(item, (int)j);
		*cells = 0;
	}
	item->clue.region_size = size;
	if (item->clue.count > SDK_MOST_REGIONS * size)
		return sdk_parser_fail(item->parser,
		    ".Jigsaw: more than %d regions", SDK_MOST_REGIONS);
	return add_clue(item);
}

/* Outside an Or, lists for one cell intersect, and become clues at the end. */
static bool
read_candidates(struct item *item)
{
	while (has_more(item)) {
		struct sdk_span list = sdk_parser_next(item->parser), text;
		sdk_digits set = 0;
		int cell;

		sdk_span_field(&list, '_', &text);
		if (!read_cell(item, text, &cell) ||
		    !read_values(item, list, '_'))
			return false;
		while (item->clue.number_count > 0)
			set |= sdk_digit_set(sdk_digit_of_value(item->grid,
			    item->numbers[--item->clue.number_count]));
		item->clue.value = (int)set;
		if (item->parser->alternatives == 0)
			item->parser->allowed[cell] &= set;
		else if (!add_cell(item, cell) || !add_clue(item))
			return false;
	}
	return true;
}

/* Adds a rectangle of cells, so far apart each way, from a subgrid. */
static bool
add_lattice(struct item *item, int subgrid, struct sdk_position corner,
    struct sdk_position extent, struct sdk_position stride)
{
	item->clue.region_size = extent.row * extent.column;
	for (int i = 0; i < item->clue.region_size; i++)
		if (!add_cell(item,
		        sdk_subgrid_cell(item->grid, subgrid,
		            corner.row + i / extent.column * stride.row,
		            corner.column + i % extent.column * stride.column)))
			return false;
	return true;
}

/* Windows have the shape of boxes, from r2c2, with one cell between them. */
static bool
add_regions(struct item *item, int subgrid)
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
			ok &= add_cell(item,
			    sdk_subgrid_cell(grid, subgrid,
			        item->clue.value > 0 ? grid->rows - 1 - i : i,
			        i));
		break;
	default:
		break;
	}
	return ok;
}

static bool
add_implied_cells(struct item *item)
{
	for (int subgrid = 0; subgrid < item->grid->subgrids; subgrid++)
		if (!add_regions(item, subgrid))
			return false;
	return add_clue(item);
}

static bool
read_operands(struct item *item, bool is_binary)
{
	switch (item->form->operands) {
	case SDK_NO_CELLS:
		return add_implied_cells(item);
	case SDK_SET_OF_CELLS:
		return read_set(item);
	case SDK_ADJACENT_CELLS:
		return read_pairs(item);
	case SDK_VALUES_CELLS:
		return read_values_and_cells(item);
	case SDK_FIGURES_CELLS:
		return read_look_and_say(item);
	case SDK_WAY_CELLS:
		return read_indexing(item);
	case SDK_CODE_LINES:
		return read_custom(item, is_binary);
	case SDK_BLOCK_VALUES:
		return read_connected(item);
	case SDK_FIRST_CELL:
		return read_little_killer(item);
	case SDK_CORNER_DIGITS:
		return read_quad(item);
	case SDK_ROW_OR_COLUMN:
		return add_row_or_column(
		    item, sdk_parser_next(item->parser), false);
	case SDK_BOTH_SIDES:
		return read_both_sides(item);
	case SDK_LAYOUT:
		return read_layout(item);
	case SDK_CELL_DIGITS:
		return read_candidates(item);
	default:
		return read_line(item);
	}
}

bool
sdk_operands_read(struct sdk_parser *parser, enum sdk_rule rule, bool is_binary)
{
	struct item item; /* not zeroed, for its lists are long */

	item.parser = parser;
	item.grid = &parser->grid;
	item.form = &sdk_item_forms[rule];
	item.clue = (struct sdk_clue){
		.rule = rule, .cells = item.cells, .numbers = item.numbers
	};
	return (!sdk_form_leads_with_number(item.form) ||
	           read_leading_number(&item)) &&
	    read_operands(&item, is_binary) && sdk_parser_end(parser);
}
