/* From the text of items to constraints. */
#include "puzzle/items.h"

#include <stdio.h>

enum { MOST_SUM = 99999, GERMAN_WHISPER = 5, QUOTED = 24 };

const struct sdk_item_form sdk_item_forms[SDK_RULE_KINDS] = {
	[SDK_ALL_DIFFERENT] = { "AllDifferent", SDK_SET_OF_CELLS, 1, false, 0,
	    0 },
	[SDK_ANTI_CONSECUTIVE] = { .name = "AntiConsecutive" },
	[SDK_ANTI_KING] = { .name = "AntiKing" },
	[SDK_ANTI_KNIGHT] = { .name = "AntiKnight" },
	[SDK_ARROW] = { "Arrow", SDK_LINE_OF_CELLS, 2, false, 0, 0 },
	[SDK_BETWEEN] = { "Between", SDK_LINE_OF_CELLS, 2, false, 0, 0 },
	[SDK_BLACK_DOT] = { "BlackDot", SDK_ADJACENT_CELLS, 2, false, 0, 0 },
	[SDK_CAGE] = { "Cage", SDK_SET_OF_CELLS, 1, true, 0, MOST_SUM },
	[SDK_DIAGONAL] = { "Diagonal", SDK_NO_CELLS, 0, true, -1, 1 },
	[SDK_DIFFERENCE] = { "Difference", SDK_ADJACENT_CELLS, 2, true, 1, 15 },
	[SDK_DISJOINT_SETS] = { .name = "DisjointSets" },
	[SDK_GREATER_THAN] = { "GreaterThan", SDK_ADJACENT_CELLS, 2, false, 0,
	    0 },
	[SDK_JIGSAW] = { .name = "Jigsaw", .operands = SDK_LAYOUT },
	[SDK_LITTLE_KILLER] = { "LittleKiller", SDK_FIRST_CELL, 1, true, 0,
	    MOST_SUM },
	[SDK_PALINDROME] = { "Palindrome", SDK_LINE_OF_CELLS, 1, false, 0, 0 },
	[SDK_PILL_ARROW] = { "PillArrow", SDK_LINE_OF_CELLS, 3, true, 2, 3 },
	[SDK_QUAD] = { .name = "Quad", .operands = SDK_CORNER_DIGITS },
	[SDK_RATIO] = { "Ratio", SDK_ADJACENT_CELLS, 2, true, 2, 16 },
	[SDK_REGION_SUM_LINE] = { "RegionSumLine", SDK_LINE_OF_CELLS, 1, false,
	    0, 0 },
	[SDK_RENBAN] = { "Renban", SDK_LINE_OF_CELLS, 1, false, 0, 0 },
	[SDK_SAME_VALUES] = { "SameValues", SDK_LINE_OF_CELLS, 2, true, 2,
	    256 },
	[SDK_SANDWICH] = { "Sandwich", SDK_ROW_OR_COLUMN, 0, true, 0,
	    MOST_SUM },
	[SDK_STRICT_KROPKI] = { .name = "StrictKropki" },
	[SDK_STRICT_RATIO] = { "StrictRatio", SDK_NO_CELLS, 0, true, 2, 16 },
	[SDK_STRICT_WHITE_DOT] = { .name = "StrictWhiteDot" },
	[SDK_STRICT_XV] = { .name = "StrictXV" },
	[SDK_SUM] = { "Sum", SDK_SET_OF_CELLS, 1, true, 0, MOST_SUM },
	[SDK_THERMO] = { "Thermo", SDK_LINE_OF_CELLS, 1, false, 0, 0 },
	[SDK_V] = { "V", SDK_ADJACENT_CELLS, 2, false, 0, 0 },
	[SDK_WHISPER] = { "Whisper", SDK_LINE_OF_CELLS, 1, true, 1, 15 },
	[SDK_WHITE_DOT] = { "WhiteDot", SDK_ADJACENT_CELLS, 2, false, 0, 0 },
	[SDK_WINDOKU] = { .name = "Windoku" },
	[SDK_X] = { "X", SDK_ADJACENT_CELLS, 2, false, 0, 0 },
	[SDK_ONE_OF] = { .name = "", .operands = SDK_CELL_DIGITS },
};

/* The item in hand. */
struct reading {
	struct sdk_items *items;
	int size;
	const struct sdk_item_form *form;
	struct sdk_span
	    rest; /* its arguments; the text is NULL after the last */
	struct sdk_constraint constraint;
	size_t first;
};

bool
sdk_items_fail(struct sdk_items *items, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(
	    items->variant->fault, sizeof items->variant->fault, format, args);
	va_end(args);
	return false;
}

static bool
refuse(struct reading *r, struct sdk_span argument, const char *why)
{
	const char *name = r->form->name[0] != '\0' ? r->form->name : "Given";

	return sdk_items_fail(r->items, ".%s: '%.*s' %s", name,
	    argument.len < QUOTED ? (int)argument.len : QUOTED, argument.text,
	    why);
}

void
sdk_items_add(
    struct sdk_items *items, struct sdk_constraint constraint, size_t first)
{
	struct sdk_item item = { constraint, first };

	item.constraint.count = (int)(items->cells.len - first);
	sdk_buffer_add(&items->items, (const char *)&item, sizeof item);
}

static void
add_cell(struct reading *r, int row, int column)
{
	sdk_buffer_putc(&r->items->cells, (char)(row * r->size + column));
}

/* 1 to 9, then a to g, counted from 0; or -1. */
static int
coordinate(char c)
{
	if (c >= '1' && c <= '9')
		return c - '1';
	return (c | 0x20) >= 'a' && (c | 0x20) <= 'g' ? (c | 0x20) - 'a' + 9
	                                              : -1;
}

static bool
read_cell(struct reading *r, struct sdk_span text, int *cell)
{
	*cell = 0;
	if (text.len != 4 || (text.text[0] | 0x20) != 'r' ||
	    (text.text[2] | 0x20) != 'c')
		return refuse(r, text, "is no cell such as R1C2");

	int row = coordinate(text.text[1]), column = coordinate(text.text[3]);

	if (row < 0 || row >= r->size || column < 0 || column >= r->size)
		return refuse(r, text, "is off the grid");
	*cell = row * r->size + column;
	return true;
}

static struct sdk_span
next_argument(struct reading *r)
{
	struct sdk_span argument = SDK_NO_TEXT;

	sdk_span_field(&r->rest, '~', &argument);
	return argument;
}

static bool
read_number(struct reading *r)
{
	struct sdk_span before = r->rest, text = next_argument(r);
	bool negative = sdk_span_starts(text, "-");
	int number = sdk_span_number(sdk_span_after(text, negative));

	if (r->constraint.rule == SDK_WHISPER && text.len == 4) {
		r->rest = before;
		number = GERMAN_WHISPER;
	} else if (r->constraint.rule == SDK_CAGE && text.len == 0) {
		number = 0;
	}
	r->constraint.value = negative ? -number : number;
	if (number < 0 || r->constraint.value < r->form->least ||
	    r->constraint.value > r->form->most ||
	    (r->constraint.rule == SDK_DIAGONAL && number == 0)) {
		char why[64];

		snprintf(why, sizeof why,
		    "is no number that it takes first: %d %s %d",
		    r->form->least,
		    r->constraint.rule == SDK_DIAGONAL ? "or" : "to",
		    r->form->most);
		return refuse(r, text, why);
	}
	return true;
}

static void
sort_cells(uint8_t *cells, int count)
{
	for (int i = 1; i < count; i++) {
		uint8_t cell = cells[i];
		int at = i;

		for (; at > 0 && cells[at - 1] > cell; at--)
			cells[at] = cells[at - 1];
		cells[at] = cell;
	}
}

/*
 * One constraint for each adjacent pair, of which the earlier cell is first.
 * As in ISS, a cell that is listed twice counts only at its first place.
 */
static bool
add_pairs(struct reading *r, const uint8_t *cells, int count)
{
	struct sdk_constraint pair = r->constraint;
	size_t before = r->items->cells.len;

	if (pair.rule == SDK_DIFFERENCE && pair.value == 1)
		pair = (struct sdk_constraint){ .rule = SDK_WHITE_DOT };
	if (pair.rule == SDK_RATIO && pair.value == 2)
		pair = (struct sdk_constraint){ .rule = SDK_BLACK_DOT };
	for (int i = 0; i < count; i++) {
		for (int j = i + 1; j < count; j++) {
			uint8_t two[] = { cells[i], cells[j] };

			if (!sdk_are_adjacent(r->size, two[0], two[1]) ||
			    memchr(cells, two[0], (size_t)i) != NULL ||
			    memchr(cells, two[1], (size_t)j) != NULL)
				continue;
			if (pair.rule != SDK_GREATER_THAN)
				sort_cells(two, 2);
			sdk_buffer_add(&r->items->cells, (const char *)two, 2);
			sdk_items_add(r->items, pair, r->items->cells.len - 2);
		}
	}
	return r->items->cells.len > before || r->items->cells.failed ||
	    sdk_items_fail(r->items, ".%s: no two of its cells are adjacent",
	        r->form->name);
}

static bool
read_cells(struct reading *r)
{
	struct sdk_constraint *c = &r->constraint;
	uint8_t cells[SDK_MAX_VARIANT_CELLS];
	int count = 0, cell;

	while (r->rest.text != NULL) {
		if (count == SDK_MAX_VARIANT_CELLS)
			return sdk_items_fail(r->items,
			    ".%s: more than 256 cells", r->form->name);
		if (!read_cell(r, next_argument(r), &cell))
			return false;
		cells[count++] = (uint8_t)cell;
	}
	if (count < r->form->least_cells ||
	    (c->rule == SDK_PILL_ARROW && count <= c->value) ||
	    (c->rule == SDK_SAME_VALUES && count % c->value != 0))
		return sdk_items_fail(r->items, ".%s cannot have %d cell%s",
		    r->form->name, count, count == 1 ? "" : "s");
	if (r->form->operands == SDK_ADJACENT_CELLS)
		return add_pairs(r, cells, count);
	if (r->form->operands == SDK_SET_OF_CELLS || c->rule == SDK_PILL_ARROW)
		sort_cells(cells, c->rule == SDK_PILL_ARROW ? c->value : count);
	sdk_buffer_add(&r->items->cells, (const char *)cells, (size_t)count);
	return true;
}

static void
add_ray(struct reading *r, int row, int column, int down, int across)
{
	for (; row >= 0 && row < r->size && column >= 0 && column < r->size;
	     row += down, column += across)
		add_cell(r, row, column);
}

/* The diagonal runs from its edge as the hands of a clock would turn it. */
static bool
read_little_killer(struct reading *r)
{
	struct sdk_span text = next_argument(r);
	int cell, last = r->size - 1;

	if (!read_cell(r, text, &cell))
		return false;

	int row = cell / r->size, column = cell % r->size;

	/* ISS names each long diagonal by its top end alone. */
	if (row == last && (column == 0 || column == last)) {
		row = 0;
		column = last - column;
	}
	if (column == 0)
		add_ray(r, row, column, 1, 1);
	else if (row == 0)
		add_ray(r, row, column, 1, -1);
	else if (column == last)
		add_ray(r, row, column, -1, -1);
	else if (row == last)
		add_ray(r, row, column, -1, 1);
	else
		return refuse(r, text, "is not at the edge");
	return true;
}

static bool
read_digit(struct reading *r, struct sdk_span text, int *digit)
{
	*digit = sdk_span_number(text);
	return (*digit >= 1 && *digit <= r->size) ||
	    refuse(r, text, "is no digit of this grid");
}

static bool
read_quad(struct reading *r)
{
	struct sdk_span text = next_argument(r);
	int cell, digit, count = 0;

	if (!read_cell(r, text, &cell))
		return false;
	if (cell / r->size == r->size - 1 || cell % r->size == r->size - 1)
		return refuse(r, text, "starts no block of four cells");
	for (int i = 0; i < 4; i++)
		add_cell(r, cell / r->size + i / 2, cell % r->size + i % 2);
	for (; r->rest.text != NULL && count < 4; count++) {
		if (!read_digit(r, next_argument(r), &digit))
			return false;
		r->constraint.digits[count] = (uint8_t)digit;
	}
	sort_cells(r->constraint.digits, count);
	return true;
}

/* Decimal, unlike a cell's. Older records have a to g here too. */
static bool
read_row_or_column(struct reading *r)
{
	struct sdk_span text = next_argument(r);
	int index = text.len == 2 ? coordinate(text.text[1]) : -1;

	if (text.len > 2)
		index = sdk_span_number(sdk_span_after(text, 1)) - 1;
	if (index < 0 || index >= r->size ||
	    !sdk_is_one_of(text.text[0], "RrCc"))
		return refuse(r, text, "is no row or column of this grid");
	if (sdk_is_one_of(text.text[0], "Rr"))
		add_ray(r, index, 0, 0, 1);
	else
		add_ray(r, 0, index, 1, 0);
	return true;
}

/* One character may have the wrong count, and stands for no region. */
static bool
read_layout(struct reading *r)
{
	struct sdk_span map = next_argument(r);
	int count[256] = { 0 }, odd = 0;

	if (r->rest.text != NULL)
		map = next_argument(r); /* an old form has the size first */
	if (map.len != sdk_cells(r->size))
		return sdk_items_fail(r->items,
		    ".Jigsaw: a map of %zu cells, not %zu", map.len,
		    sdk_cells(r->size));
	for (size_t i = 0; i < map.len; i++)
		count[(uint8_t)map.text[i]]++;
	for (size_t i = 0; i < map.len; i++) {
		int *cells = &count[(uint8_t)map.text[i]];

		if (*cells != 0 && *cells != r->size && odd++ > 0)
			return sdk_items_fail(r->items,
			    ".Jigsaw: region '%c' has %d cells, not %d",
			    map.text[i], *cells, r->size);
		for (size_t j = i; j < map.len && *cells == r->size; j++)
			if (map.text[j] == map.text[i])
				sdk_buffer_putc(&r->items->cells, (char)j);
		*cells = 0;
	}
	return true;
}

/* Lists for one cell intersect, so they become constraints only at the end. */
static bool
read_candidates(struct reading *r)
{
	while (r->rest.text != NULL) {
		struct sdk_span list = next_argument(r), text;
		sdk_digits set = 0;
		int cell, digit;

		sdk_span_field(&list, '_', &text);
		if (!read_cell(r, text, &cell))
			return false;
		while (sdk_span_field(&list, '_', &text)) {
			if (!read_digit(r, text, &digit))
				return false;
			set |= sdk_digit_set(digit);
		}
		r->items->allowed[cell] &= set;
	}
	return true;
}

/* Windows have the shape of boxes, from r2c2, with one cell between them. */
static void
add_windows(struct reading *r)
{
	int height = r->items->shape.box_height,
	    width = r->items->shape.box_width;

	for (int top = 1; top + height < r->size; top += height + 1)
		for (int left = 1; left + width < r->size; left += width + 1)
			for (int i = 0; i < r->size; i++)
				add_cell(r, top + i / width, left + i % width);
}

static bool
add_implied_cells(struct reading *r)
{
	enum sdk_rule rule = r->constraint.rule;

	if ((rule == SDK_WINDOKU || rule == SDK_DISJOINT_SETS) &&
	    r->items->shape.box_height == 0)
		return sdk_items_fail(
		    r->items, ".%s needs a size that has boxes", r->form->name);
	if (rule == SDK_WINDOKU)
		add_windows(r);
	if (rule == SDK_DIAGONAL)
		add_ray(r, r->constraint.value > 0 ? r->size - 1 : 0, 0,
		    -r->constraint.value, 1);
	return true;
}

static bool
read_operands(struct reading *r)
{
	switch (r->form->operands) {
	case SDK_NO_CELLS:
		return add_implied_cells(r);
	case SDK_FIRST_CELL:
		return read_little_killer(r);
	case SDK_CORNER_DIGITS:
		return read_quad(r);
	case SDK_ROW_OR_COLUMN:
		return read_row_or_column(r);
	case SDK_LAYOUT:
		return read_layout(r);
	case SDK_CELL_DIGITS:
		return read_candidates(r);
	default:
		return read_cells(r);
	}
}

static bool
read_item(struct sdk_items *items, struct sdk_span text)
{
	struct reading r = { items, items->shape.size, sdk_item_forms, text,
		{ 0 }, items->cells.len };
	struct sdk_span name = next_argument(&r);

	if (sdk_span_is(name, "Shape"))
		return true;
	if (sdk_span_is(text, "NoBoxes")) {
		items->no_boxes = true;
		return true;
	}
	if (sdk_span_is(name, "Given"))
		name.len = 0;
	while (r.form < sdk_item_forms + SDK_RULE_KINDS &&
	    !sdk_span_is(name, r.form->name))
		r.form++;
	if (r.form == sdk_item_forms + SDK_RULE_KINDS)
		return sdk_items_fail(items, "unknown rule '%.*s'",
		    name.len < QUOTED ? (int)name.len : QUOTED, name.text);

	r.constraint.rule = (enum sdk_rule)(r.form - sdk_item_forms);
	if ((r.form->has_number && !read_number(&r)) || !read_operands(&r))
		return false;
	if (r.rest.text != NULL)
		return refuse(&r, r.rest, "is an argument too many");
	if (r.form->operands != SDK_ADJACENT_CELLS &&
	    r.form->operands != SDK_CELL_DIGITS)
		sdk_items_add(items, r.constraint, r.first);
	return true;
}

bool
sdk_items_read(struct sdk_items *items, struct sdk_span text)
{
	if (!sdk_span_starts(text, "."))
		return sdk_items_fail(items, "rules start with a dot");
	for (struct sdk_span item; sdk_span_field(&text, '.', &item);) {
		if (!read_item(items, item))
			return false;
		if (items->cells.len > SDK_MOST_LISTED_CELLS ||
		    items->items.len >
		        SDK_MOST_CONSTRAINTS * sizeof(struct sdk_item))
			return sdk_items_fail(items,
			    "more than %d constraints, or %d cells in them",
			    SDK_MOST_CONSTRAINTS, SDK_MOST_LISTED_CELLS);
	}
	return true;
}
