/* From the arguments of one item to its clues. */
#include "puzzle/syntax/parser.h"

#include "base/encoding.h"
#include "puzzle/cell_set.h"

/*
 * Work is a line's cells times its automaton's transitions. The first limit is
 * a tenth of a second for one line. The second, for all lines together, bounds
 * sdk-verify, which has no deadline.
 */
enum { MOST_LINE_WORK = 64000000, MOST_AUTOMATON_WORK = 1000000000 };

/* Refuses a repeated cell in the rules that give it no clear meaning. */
static bool
lacks_repeats(struct sdk_parser *parser)
{
	const struct sdk_clue *clue = &parser->clue;
	struct sdk_cell_set cells;

	if (clue->rule != SDK_EQUALITY_CAGE && clue->rule != SDK_LUNCHBOX &&
	    clue->rule != SDK_RELLIK_CAGE)
		return true;
	sdk_set_fill(&cells, &parser->grid, clue->cells, clue->count);
	return sdk_set_count(&cells) == clue->count ||
	    sdk_parser_fail(parser, ".%s lists a cell twice", parser->name);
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

/* Reads the remaining arguments: cells, and any "LOOP" or "-" among them. */
static bool
read_cells(struct sdk_parser *parser)
{
	struct sdk_clue *clue = &parser->clue;
	int cell, piece = 0;

	while (sdk_parser_has_more(parser)) {
		struct sdk_span text = sdk_parser_next(parser);

		if (clue->rule == SDK_SUM_LINE &&
		    !sdk_parser_has_more(parser) && sdk_span_is(text, "LOOP")) {
			clue->is_loop = true;
		} else if (parser->info->operands == SDK_PIECES &&
		    sdk_parser_has_more(parser) && clue->count > piece &&
		    sdk_span_is(text, "-")) {
			piece = clue->count;
			sdk_parser_add_number(parser, piece);
		} else if (!sdk_parser_moved_cell(parser, text, &cell) ||
		    !sdk_parser_add_cell(parser, cell)) {
			return false;
		}
	}
	if (!lacks_repeats(parser))
		return false;
	return (clue->count >= parser->info->least_cells && fits_count(clue)) ||
	    sdk_parser_fail(parser, ".%s cannot have %d cell%s", parser->name,
	        clue->count, clue->count == 1 ? "" : "s");
}

static bool
read_line(struct sdk_parser *parser)
{
	if (!read_cells(parser))
		return false;
	if (parser->clue.rule == SDK_PILL_ARROW)
		sdk_parser_sort_cells(parser, parser->clue.value);
	return sdk_parser_end_clue(parser);
}

static bool
read_set(struct sdk_parser *parser)
{
	if (!read_cells(parser))
		return false;
	sdk_parser_sort_cells(parser, parser->clue.count);
	return sdk_parser_end_clue(parser);
}

/*
 * Adds a clue for each adjacent pair in the list. As in ISS, a cell that is
 * listed twice counts only at its first place. The pair is in reading order,
 * except that a greater-than sign keeps the order of the list.
 */
static bool
read_pairs(struct sdk_parser *parser)
{
	size_t before = sdk_parser_count(parser);
	struct sdk_clue pair = parser->clue;
	struct sdk_cell_set seen;

	if (!read_cells(parser))
		return false;
	if (pair.rule == SDK_DIFFERENCE && pair.value == 1)
		pair = (struct sdk_clue){ .rule = SDK_WHITE_DOT };
	if (pair.rule == SDK_RATIO && pair.value == 2)
		pair = (struct sdk_clue){ .rule = SDK_BLACK_DOT };
	pair.count = 2;
	sdk_set_clear(&seen, &parser->grid);
	for (int i = 0; i < parser->clue.count; i++) {
		sdk_cell cell = parser->cells[i], two[2];

		for (int side = 0; side < SDK_SIDES; side++) {
			int other = sdk_cell_beside(&parser->grid, cell,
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
			if (!sdk_parser_add(parser, pair))
				return false;
		}
		sdk_set_add(&seen, cell);
	}
	return sdk_parser_count(parser) > before ||
	    sdk_parser_fail(
	        parser, ".%s: no two of its cells are adjacent", parser->name);
}

/* "1223" is one 2 and two 3s. */
static bool
read_look_and_say(struct sdk_parser *parser)
{
	struct sdk_span text = sdk_parser_next(parser);
	uint32_t counted = 0;

	if (text.len == 0 || text.len % 2 != 0 ||
	    !sdk_span_only(text, "0123456789"))
		return sdk_parser_refuse(
		    parser, text, "is not pairs of a count and a digit");
	for (size_t i = 0; i < text.len; i += 2) {
		int count = text.text[i] - '0', value = text.text[i + 1] - '0';

		if (count > 0 && (counted & sdk_bit(value)))
			return sdk_parser_refuse(
			    parser, text, "counts a digit twice");
		counted |= count > 0 ? sdk_bit(value) : 0;
		if (!sdk_parser_add_number(parser, count) ||
		    !sdk_parser_add_number(parser, value))
			return false;
	}
	return read_set(parser);
}

/* As in ISS, any axis but "R" means that a cell indexes a column. */
static bool
read_indexing(struct sdk_parser *parser)
{
	struct sdk_span axis = sdk_parser_next(parser);

	parser->clue.value = sdk_span_is(axis, "R") ? 'R' : 'C';
	if (!read_cells(parser))
		return false;
	sdk_parser_sort_cells(parser, parser->clue.count);
	for (int i = 0; i < parser->clue.count; i++)
		if (parser->cells[i] >= parser->grid.main_cells)
			return sdk_parser_fail(
			    parser, ".Indexing takes no cell of a .Var");
	return sdk_parser_end_clue(parser);
}

static bool
add_custom_line(struct sdk_parser *parser)
{
	const struct sdk_automaton *automaton = &parser->clue.custom->automaton;
	int64_t length = parser->clue.count + parser->clue.number_count;
	int64_t work = automaton->first == NULL
	    ? 0
	    : length * automaton->first[automaton->states];

	if (length == 0)
		return true;
	if (work > MOST_LINE_WORK)
		return sdk_parser_refuse(parser, parser->clue.custom->code,
		    "is too large an automaton for so long a line");
	if ((parser->automaton_work += work) > MOST_AUTOMATON_WORK)
		return sdk_parser_refuse(parser, parser->clue.custom->code,
		    "is too large an automaton for so many lines");
	return sdk_parser_end_clue(parser);
}

/* An empty argument starts another line, and so does "_label". */
static bool
read_custom(struct sdk_parser *parser, bool is_binary)
{
	struct sdk_clue *clue = &parser->clue;
	bool ok = true;
	int cell;

	clue->custom = sdk_custom_read(
	    parser, clue->rule, sdk_parser_next(parser), is_binary);
	if (clue->custom == NULL)
		return false;
	while (ok && sdk_parser_has_more(parser)) {
		struct sdk_span text = sdk_parser_next(parser);

		if (text.len == 0) {
			ok = add_custom_line(parser);
		} else if (text.text[0] == '_' && clue->rule != SDK_REGEX) {
			ok = add_custom_line(parser);
			clue->label = sdk_parser_keep_text(
			    parser, sdk_span_after(text, 1));
		} else if (sdk_span_is(text, "-") && clue->rule == SDK_NFA) {
			ok = sdk_parser_add_number(parser, clue->count);
		} else {
			ok = sdk_parser_moved_cell(parser, text, &cell) &&
			    sdk_parser_add_cell(parser, cell);
		}
	}
	return ok && add_custom_line(parser);
}

/* Outside an Or, lists for one cell intersect, and become clues at the end. */
static bool
read_candidates(struct sdk_parser *parser)
{
	while (sdk_parser_has_more(parser)) {
		struct sdk_span list = sdk_parser_next(parser), text;
		sdk_digits set = 0;
		int cell;

		sdk_span_field(&list, '_', &text);
		if (!sdk_parser_moved_cell(parser, text, &cell) ||
		    !sdk_parser_values(parser, list, '_'))
			return false;
		while (parser->clue.number_count > 0)
			set |= sdk_digit_set(sdk_digit_of_value(&parser->grid,
			    parser->numbers[--parser->clue.number_count]));
		parser->clue.value = (int)set;
		if (parser->alternatives == 0)
			parser->allowed[cell] &= set;
		else if (!sdk_parser_add_cell(parser, cell) ||
		    !sdk_parser_end_clue(parser))
			return false;
	}
	return true;
}

static bool
read_operands(struct sdk_parser *parser, bool is_binary)
{
	switch (parser->info->operands) {
	case SDK_LINE_OF_CELLS:
	case SDK_PIECES:
		return read_line(parser);
	case SDK_SET_OF_CELLS:
		return read_set(parser);
	case SDK_ADJACENT_CELLS:
		return read_pairs(parser);
	case SDK_VALUES_CELLS:
		return sdk_parser_values(
		           parser, sdk_parser_next(parser), '_') &&
		    read_set(parser);
	case SDK_COUNTS_CELLS:
		return read_look_and_say(parser);
	case SDK_AXIS_CELLS:
		return read_indexing(parser);
	case SDK_CODE_LINES:
		return read_custom(parser, is_binary);
	case SDK_CELL_DIGITS:
		return read_candidates(parser);
	default:
		return sdk_implied_read(parser);
	}
}

bool
sdk_operands_read(struct sdk_parser *parser, enum sdk_rule rule, bool is_binary)
{
	parser->info = &sdk_rule_table[rule];
	parser->clue = (struct sdk_clue){
		.rule = rule, .cells = parser->cells, .numbers = parser->numbers
	};
	return (!sdk_leads_with_number(parser->info) ||
	           sdk_parser_leading_number(parser)) &&
	    read_operands(parser, is_binary) && sdk_parser_end(parser);
}
