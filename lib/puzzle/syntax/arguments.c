/* Reading single arguments into the clue that is being built. */
#include "puzzle/syntax/parser.h"

#include <stdio.h>

enum { GERMAN_WHISPER = 5, MOST_WEIGHT = 100 };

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

bool
sdk_parser_end_clue(struct sdk_parser *parser)
{
	struct sdk_clue clue = parser->clue;

	if (parser->info->operands == SDK_VALUES_CELLS ||
	    parser->info->operands == SDK_BLOCK_VALUES ||
	    parser->info->operands == SDK_CORNER_DIGITS)
		sort_numbers(parser->numbers, clue.number_count);
	parser->clue.count = parser->clue.number_count = 0;
	return sdk_parser_add(parser, clue);
}

static bool
has_room(struct sdk_parser *parser, int count)
{
	return count < SDK_MAX_CELLS ||
	    sdk_parser_fail(
	        parser, ".%s: more than %d cells", parser->name, SDK_MAX_CELLS);
}

bool
sdk_parser_add_cell(struct sdk_parser *parser, int cell)
{
	if (!has_room(parser, parser->clue.count))
		return false;
	parser->cells[parser->clue.count++] = (sdk_cell)cell;
	return true;
}

bool
sdk_parser_add_number(struct sdk_parser *parser, int number)
{
	if (!has_room(parser, parser->clue.number_count))
		return false;
	parser->numbers[parser->clue.number_count++] = number;
	return true;
}

bool
sdk_parser_moved_cell(
    struct sdk_parser *parser, struct sdk_span text, int *cell)
{
	if (!sdk_parser_cell(parser, text, cell))
		return false;
	if (!parser->is_replicating)
		return true;
	*cell = sdk_block_of(&parser->grid, *cell) != parser->home
	    ? SDK_NO_CELL
	    : sdk_cell_beside(&parser->grid, *cell, parser->shift.row,
	          parser->shift.column);
	return *cell != SDK_NO_CELL ||
	    sdk_parser_refuse(
	        parser, text, "is moved off its grid by .Replicate");
}

static bool
read_signed(struct sdk_span text, int least, int most, int *number)
{
	bool is_negative = sdk_span_starts(text, "-");
	int magnitude = sdk_span_number(sdk_span_after(text, is_negative));

	*number = is_negative ? -magnitude : magnitude;
	return magnitude >= 0 && *number >= least && *number <= most;
}

bool
sdk_parser_value(struct sdk_parser *parser, struct sdk_span text)
{
	const struct sdk_rule_info *info = parser->info;
	bool is_diagonal = parser->clue.rule == SDK_DIAGONAL;
	char why[64];

	if (read_signed(text, info->least, info->most, &parser->clue.value) &&
	    !(is_diagonal && parser->clue.value == 0))
		return true;
	snprintf(why, sizeof why, "is no number that it takes%s: %d %s %d",
	    sdk_leads_with_number(info) ? " first" : "", info->least,
	    is_diagonal ? "or" : "to", info->most);
	return sdk_parser_refuse(parser, text, why);
}

/* "10_=_2_-1" is a total and its weights. */
static bool
read_weights(struct sdk_parser *parser, struct sdk_span text)
{
	struct sdk_span field;
	int weight;

	sdk_span_field(&text, '_', &field);
	if (!sdk_parser_value(parser, field))
		return false;
	if (sdk_span_field(&text, '_', &field) &&
	    (!sdk_span_is(field, "=") || text.text == NULL))
		return sdk_parser_refuse(
		    parser, field, "is not '=' before weights");
	while (sdk_span_field(&text, '_', &field)) {
		if (!read_signed(field, -MOST_WEIGHT, MOST_WEIGHT, &weight))
			return sdk_parser_refuse(
			    parser, field, "is no weight from -100 to 100");
		if (!sdk_parser_add_number(parser, weight))
			return false;
	}
	return true;
}

bool
sdk_parser_leading_number(struct sdk_parser *parser)
{
	struct sdk_span before = parser->rest;
	struct sdk_span text = sdk_parser_next(parser);

	if (parser->clue.rule == SDK_WHISPER && text.len > 0 &&
	    sdk_is_one_of(text.text[0], "RrV")) {
		parser->rest = before;
		parser->clue.value = GERMAN_WHISPER;
		return true;
	}
	if (parser->clue.rule == SDK_SUM)
		return read_weights(parser, text);
	return (parser->clue.rule == SDK_CAGE && text.len == 0) ||
	    sdk_parser_value(parser, text);
}

bool
sdk_parser_values(
    struct sdk_parser *parser, struct sdk_span list, char separator)
{
	for (struct sdk_span text; sdk_span_field(&list, separator, &text);) {
		int value = sdk_span_number(text);

		if (value < 0 || sdk_digit_of_value(&parser->grid, value) == 0)
			return sdk_parser_refuse(
			    parser, text, "is no digit of this grid");
		if (!sdk_parser_add_number(parser, value))
			return false;
	}
	return true;
}

void
sdk_parser_sort_cells(struct sdk_parser *parser, int count)
{
	enum { WEIGHTS = 2 * MOST_WEIGHT + 1 };
	bool is_weighted =
	    parser->clue.rule == SDK_SUM && parser->clue.number_count > 0;
	int keys[SDK_MAX_CELLS], units = 0;

	for (int i = 0; i < count; i++)
		keys[i] = parser->cells[i] * WEIGHTS +
		    (is_weighted ? parser->numbers[i] + MOST_WEIGHT : 0);
	sort_numbers(keys, count);
	for (int i = 0; i < count; i++) {
		parser->cells[i] = (sdk_cell)(keys[i] / WEIGHTS);
		if (is_weighted)
			parser->numbers[i] = keys[i] % WEIGHTS - MOST_WEIGHT;
		units += is_weighted && parser->numbers[i] == 1;
	}
	if (units == count)
		parser->clue.number_count = 0;
}
