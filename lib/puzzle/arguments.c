#include "puzzle/arguments.h"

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
sdk_item_add_clue(struct sdk_item *item)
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
has_room(struct sdk_item *item, int count)
{
	return count < SDK_MAX_CELLS ||
	    sdk_parser_fail(item->parser, ".%s: more than %d cells",
	        item->form->name, SDK_MAX_CELLS);
}

bool
sdk_item_add_cell(struct sdk_item *item, int cell)
{
	if (!has_room(item, item->clue.count))
		return false;
	item->cells[item->clue.count++] = (sdk_cell)cell;
	return true;
}

bool
sdk_item_add_number(struct sdk_item *item, int number)
{
	if (!has_room(item, item->clue.number_count))
		return false;
	item->numbers[item->clue.number_count++] = number;
	return true;
}

bool
sdk_item_read_cell(struct sdk_item *item, struct sdk_span text, int *cell)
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
	    sdk_item_refuse(item, text, "is moved off its grid by .Replicate");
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
sdk_item_read_value(struct sdk_item *item, struct sdk_span text)
{
	const struct sdk_rule_row *form = item->form;
	bool is_diagonal = item->clue.rule == SDK_DIAGONAL;
	char why[64];

	if (read_signed(text, form->least, form->most, &item->clue.value) &&
	    !(is_diagonal && item->clue.value == 0))
		return true;
	snprintf(why, sizeof why, "is no number that it takes%s: %d %s %d",
	    sdk_row_leads_with_number(form) ? " first" : "", form->least,
	    is_diagonal ? "or" : "to", form->most);
	return sdk_item_refuse(item, text, why);
}

/* "10_=_2_-1" is a total and its weights. */
static bool
read_weights(struct sdk_item *item, struct sdk_span text)
{
	struct sdk_span field;
	int weight;

	sdk_span_field(&text, '_', &field);
	if (!sdk_item_read_value(item, field))
		return false;
	if (sdk_span_field(&text, '_', &field) &&
	    (!sdk_span_is(field, "=") || text.text == NULL))
		return sdk_item_refuse(
		    item, field, "is not '=' before weights");
	while (sdk_span_field(&text, '_', &field)) {
		if (!read_signed(field, -MOST_WEIGHT, MOST_WEIGHT, &weight))
			return sdk_item_refuse(
			    item, field, "is no weight from -100 to 100");
		if (!sdk_item_add_number(item, weight))
			return false;
	}
	return true;
}

bool
sdk_item_read_leading_number(struct sdk_item *item)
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
	    sdk_item_read_value(item, text);
}

bool
sdk_item_read_values(struct sdk_item *item, struct sdk_span list, char mark)
{
	for (struct sdk_span text; sdk_span_field(&list, mark, &text);) {
		int value = sdk_span_number(text);

		if (value < 0 || sdk_digit_of_value(item->grid, value) == 0)
			return sdk_item_refuse(
			    item, text, "is no digit of this grid");
		if (!sdk_item_add_number(item, value))
			return false;
	}
	return true;
}

void
sdk_item_sort_cells(struct sdk_item *item, int count)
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
