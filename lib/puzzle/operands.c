/* From the arguments of one item to its clues, if it lists its cells. */
#include "puzzle/operands.h"

#include "base/encoding.h"
#include "puzzle/cell_set.h"
#include "puzzle/custom.h"
#include "puzzle/implied.h"

/*
 * A line's cells times its automaton's transitions. For one line this is a
 * tenth of a second. The sum over all bounds sdk-verify, which has no deadline.
 */
enum { MOST_LINE_WORK = 64000000, MOST_AUTOMATON_WORK = 1000000000 };

/* For the rules that say nothing clear of a cell that is listed twice. */
static bool
lacks_repeats(struct sdk_item *item)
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
		return clue->value > 0 && clue->count % clue->value == 0;
	if (clue->rule == SDK_SUM && clue->number_count > 0)
		return clue->count == clue->number_count;
	return clue->rule != SDK_EQUALITY_CAGE || clue->count % 2 == 0;
}

/* The rest of the arguments, as cells, and the few words among them. */
static bool
read_cells(struct sdk_item *item)
{
	struct sdk_clue *clue = &item->clue;
	int cell, piece = 0;

	while (sdk_item_has_more(item)) {
		struct sdk_span text = sdk_parser_next(item->parser);

		if (clue->rule == SDK_SUM_LINE && !sdk_item_has_more(item) &&
		    sdk_span_is(text, "LOOP")) {
			clue->is_loop = true;
		} else if (item->form->operands == SDK_PIECES &&
		    sdk_item_has_more(item) && clue->count > piece &&
		    sdk_span_is(text, "-")) {
			piece = clue->count;
			sdk_item_add_number(item, piece);
		} else if (!sdk_item_read_cell(item, text, &cell) ||
		    !sdk_item_add_cell(item, cell)) {
			return false;
		}
	}
	if (!lacks_repeats(item))
		return false;
	return (clue->count >= item->form->least_cells && fits_count(clue)) ||
	    sdk_parser_fail(item->parser, ".%s cannot have %d cell%s",
	        item->form->name, clue->count, clue->count == 1 ? "" : "s");
}

static bool
read_line(struct sdk_item *item)
{
	if (!read_cells(item))
		return false;
	if (item->clue.rule == SDK_PILL_ARROW)
		sdk_item_sort_cells(item, item->clue.value);
	return sdk_item_add_clue(item);
}

static bool
read_set(struct sdk_item *item)
{
	if (!read_cells(item))
		return false;
	sdk_item_sort_cells(item, item->clue.count);
	return sdk_item_add_clue(item);
}

/*
 * One clue for each adjacent pair, of which the earlier cell is first. As in
 * ISS, a cell that is listed twice counts only at its first place.
 */
static bool
read_pairs(struct sdk_item *item)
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
read_values_and_cells(struct sdk_item *item)
{
	return sdk_item_read_values(item, sdk_parser_next(item->parser), '_') &&
	    read_set(item);
}

/* "1223" is one 2 and two 3s. */
static bool
read_look_and_say(struct sdk_item *item)
{
	struct sdk_span text = sdk_parser_next(item->parser);
	uint32_t counted = 0;

	if (text.len == 0 || text.len % 2 != 0 ||
	    !sdk_span_only(text, "0123456789"))
		return sdk_item_refuse(
		    item, text, "is not pairs of a count and a digit");
	for (size_t i = 0; i < text.len; i += 2) {
		int count = text.text[i] - '0', value = text.text[i + 1] - '0';

		if (count > 0 && (counted & sdk_bit(value)))
			return sdk_item_refuse(
			    item, text, "counts a digit twice");
		counted |= count > 0 ? sdk_bit(value) : 0;
		if (!sdk_item_add_number(item, count) ||
		    !sdk_item_add_number(item, value))
			return false;
	}
	return read_set(item);
}

/* As in ISS, any way but "R" is along the row, to a column. */
static bool
read_indexing(struct sdk_item *item)
{
	struct sdk_span way = sdk_parser_next(item->parser);

	item->clue.value = sdk_span_is(way, "R") ? 'R' : 'C';
	if (!read_cells(item))
		return false;
	sdk_item_sort_cells(item, item->clue.count);
	for (int i = 0; i < item->clue.count; i++)
		if (item->cells[i] >= item->grid->main_cells)
			return sdk_parser_fail(
			    item->parser, ".Indexing takes no cell of a .Var");
	return sdk_item_add_clue(item);
}

static bool
add_custom_line(struct sdk_item *item)
{
	const struct sdk_automaton *automaton = &item->clue.custom->automaton;
	int64_t length = item->clue.count + item->clue.number_count;
	int64_t work = automaton->first == NULL
	    ? 0
	    : length * automaton->first[automaton->states];

	if (length == 0)
		return true;
	if (work > MOST_LINE_WORK)
		return sdk_item_refuse(item, item->clue.custom->code,
		    "is too large an automaton for so long a line");
	if ((item->parser->automaton_work += work) > MOST_AUTOMATON_WORK)
		return sdk_item_refuse(item, item->clue.custom->code,
		    "is too large an automaton for so many lines");
	return sdk_item_add_clue(item);
}

/* An empty argument starts another line, and so does "_label". */
static bool
read_custom(struct sdk_item *item, bool is_binary)
{
	struct sdk_parser *parser = item->parser;
	struct sdk_clue *clue = &item->clue;
	bool ok = true;
	int cell;

	clue->custom = sdk_custom_read(
	    parser, clue->rule, sdk_parser_next(parser), is_binary);
	if (clue->custom == NULL)
		return false;
	while (ok && sdk_item_has_more(item)) {
		struct sdk_span text = sdk_parser_next(parser);

		if (text.len == 0) {
			ok = add_custom_line(item);
		} else if (text.text[0] == '_' && clue->rule != SDK_REGEX) {
			ok = add_custom_line(item);
			clue->label = sdk_parser_keep_text(
			    parser, sdk_span_after(text, 1));
		} else if (sdk_span_is(text, "-") && clue->rule == SDK_NFA) {
			ok = sdk_item_add_number(item, clue->count);
		} else {
			ok = sdk_item_read_cell(item, text, &cell) &&
			    sdk_item_add_cell(item, cell);
		}
	}
	return ok && add_custom_line(item);
}

/* Outside an Or, lists for one cell intersect, and become clues at the end. */
static bool
read_candidates(struct sdk_item *item)
{
	while (sdk_item_has_more(item)) {
		struct sdk_span list = sdk_parser_next(item->parser), text;
		sdk_digits set = 0;
		int cell;

		sdk_span_field(&list, '_', &text);
		if (!sdk_item_read_cell(item, text, &cell) ||
		    !sdk_item_read_values(item, list, '_'))
			return false;
		while (item->clue.number_count > 0)
			set |= sdk_digit_set(sdk_digit_of_value(item->grid,
			    item->numbers[--item->clue.number_count]));
		item->clue.value = (int)set;
		if (item->parser->alternatives == 0)
			item->parser->allowed[cell] &= set;
		else if (!sdk_item_add_cell(item, cell) ||
		    !sdk_item_add_clue(item))
			return false;
	}
	return true;
}

static bool
read_operands(struct sdk_item *item, bool is_binary)
{
	switch (item->form->operands) {
	case SDK_NO_CELLS:
		return sdk_implied_regions(item);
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
		return sdk_implied_block(item);
	case SDK_FIRST_CELL:
		return sdk_implied_diagonal(item);
	case SDK_CORNER_DIGITS:
		return sdk_implied_quad(item);
	case SDK_ROW_OR_COLUMN:
		return sdk_implied_line(
		    item, sdk_parser_next(item->parser), false);
	case SDK_BOTH_SIDES:
		return sdk_implied_both_sides(item);
	case SDK_LAYOUT:
		return sdk_implied_jigsaw(item);
	case SDK_CELL_DIGITS:
		return read_candidates(item);
	default:
		return read_line(item);
	}
}

bool
sdk_operands_read(struct sdk_parser *parser, enum sdk_rule rule, bool is_binary)
{
	struct sdk_item item; /* not zeroed, for its lists are long */

	item.parser = parser;
	item.grid = &parser->grid;
	item.form = &sdk_rule_table[rule];
	item.clue = (struct sdk_clue){
		.rule = rule, .cells = item.cells, .numbers = item.numbers
	};
	return (!sdk_row_leads_with_number(item.form) ||
	           sdk_item_read_leading_number(&item)) &&
	    read_operands(&item, is_binary) && sdk_parser_end(parser);
}
