/* A string's constraints, put in order, spelt one way, and packed as rules. */
#include "puzzle/notation.h"

#include <stdlib.h>

#include "base/number.h"
#include "puzzle/items.h"

#define COORDINATES "123456789abcdefg"
#define WHITE_SPACE " \t\r\n"

const char *
sdk_rule_name(enum sdk_rule rule)
{
	return sdk_item_forms[rule].name;
}

void
sdk_put_cell_argument(struct sdk_buffer *out, int size, int cell)
{
	const char text[] = { '~', 'R', COORDINATES[cell / size], 'C',
		COORDINATES[cell % size] };

	sdk_buffer_add(out, text, sizeof text);
}

const uint8_t *
sdk_diagonal_end(const uint8_t *sorted, int count, int size)
{
	int row = sorted[0] / size, column = sorted[0] % size;
	int across = sorted[count - 1] % size > column ? 1 : -1;
	int before = across > 0 ? column : size - 1 - column;

	for (int i = 1; i < count; i++)
		if (sorted[i] != sorted[i - 1] + size + across)
			return NULL;
	if (count < 2 || count != size - abs(row - before) ||
	    (row > 0 && before > 0))
		return NULL;
	return (across > 0 ? column : row) == 0 ? sorted : &sorted[count - 1];
}

static void
put_number(struct sdk_buffer *out, char before, int number)
{
	char text[16];
	char *at = sdk_number_before(text + sizeof text, (uint64_t)abs(number));

	if (number < 0)
		*--at = '-';
	*--at = before;
	sdk_buffer_add_span(out, sdk_span_between(at, text + sizeof text));
}

static void
put_layout(struct sdk_buffer *out, int size, const struct sdk_constraint *c)
{
	char map[SDK_MAX_VARIANT_CELLS];

	memset(map, '_', sizeof map);
	for (int i = 0; i < c->count; i++)
		map[c->cells[i]] = "0123456789abcdef"[i / size];
	sdk_buffer_putc(out, '~');
	sdk_buffer_add(out, map, sdk_cells(size));
}

static void
put_operands(struct sdk_buffer *out, int size, const struct sdk_constraint *c)
{
	switch (sdk_item_forms[c->rule].operands) {
	case SDK_NO_CELLS:
		break;
	case SDK_LAYOUT:
		put_layout(out, size, c);
		break;
	case SDK_ROW_OR_COLUMN:
		sdk_buffer_putc(out, '~');
		put_number(out, c->cells[1] == c->cells[0] + 1 ? 'R' : 'C',
		    c->cells[0] / size + c->cells[0] % size + 1);
		break;
	case SDK_CELL_DIGITS:
		sdk_put_cell_argument(out, size, c->cells[0]);
		for (sdk_digits set = (sdk_digits)c->value; set != 0;)
			put_number(out, '_', sdk_digits_pop(&set));
		break;
	case SDK_FIRST_CELL:
	case SDK_CORNER_DIGITS:
		sdk_put_cell_argument(out, size, c->cells[0]);
		for (int i = 0; i < 4 && c->digits[i] != 0; i++)
			put_number(out, '~', c->digits[i]);
		break;
	default:
		for (int i = 0; i < c->count; i++)
			sdk_put_cell_argument(out, size, c->cells[i]);
	}
}

static void
spell(struct sdk_buffer *out, const struct sdk_items *items,
    const struct sdk_item *item, size_t count)
{
	int size = items->shape.size;

	if (size != SDK_CLASSIC)
		sdk_buffer_printf(out, ".Shape~%dx%d", size, size);
	if (items->no_boxes && items->shape.box_height > 0)
		sdk_buffer_puts(out, ".NoBoxes");
	for (size_t i = 0; i < count; i++) {
		const struct sdk_constraint *c = &item[i].constraint;

		if (c->rule != SDK_ONE_OF || i == 0 ||
		    item[i - 1].constraint.rule != SDK_ONE_OF) {
			sdk_buffer_putc(out, '.');
			sdk_buffer_puts(out, sdk_rule_name(c->rule));
		}
		if (sdk_item_forms[c->rule].has_number)
			put_number(out, '~', c->value);
		put_operands(out, size, c);
	}
}

static int
compare_items(const void *left, const void *right)
{
	const struct sdk_constraint *a = left, *b = right;

	if (a->rule != b->rule)
		return a->rule < b->rule ? -1 : 1;
	for (int i = 0; i < a->count && i < b->count; i++)
		if (a->cells[i] != b->cells[i])
			return a->cells[i] - b->cells[i];
	if (a->count != b->count || a->value != b->value)
		return a->count != b->count ? a->count - b->count
		                            : a->value - b->value;
	return memcmp(a->digits, b->digits, sizeof a->digits);
}

/* Sorts the items and drops repeats. Returns how many are left. */
static size_t
put_in_order(
    struct sdk_item *item, size_t count, const struct sdk_buffer *cells)
{
	size_t kept = 0;

	for (size_t i = 0; i < count; i++)
		item[i].constraint.cells =
		    (const uint8_t *)sdk_buffer_span(cells).text +
		    item[i].first;
	if (count > 1)
		qsort(item, count, sizeof *item, compare_items);
	for (size_t i = 0; i < count; i++)
		if (kept == 0 || compare_items(&item[kept - 1], &item[i]) != 0)
			item[kept++] = item[i];
	return kept;
}

/* The rules, their constraints, cells and text are one block of memory. */
static const struct sdk_rules *
pack(const struct sdk_items *items, const struct sdk_item *item, size_t count,
    struct sdk_span text)
{
	struct sdk_span cells = sdk_buffer_span(&items->cells);
	struct sdk_rules *rules = malloc(sizeof *rules +
	    count * sizeof item->constraint + cells.len + text.len);

	if (rules == NULL)
		return NULL;

	struct sdk_constraint *constraints =
	    (struct sdk_constraint *)(rules + 1);
	uint8_t *kept = memcpy(constraints + count, cells.text, cells.len);

	*rules = items->shape;
	rules->has_boxes = rules->box_height > 0 && !items->no_boxes;
	rules->constraints = constraints;
	rules->count = (int)count;
	rules->text =
	    (struct sdk_span){ memcpy(kept + cells.len, text.text, text.len),
		    text.len };
	for (size_t i = 0; i < count; i++) {
		constraints[i] = item[i].constraint;
		constraints[i].cells = kept + item[i].first;
	}
	return rules;
}

/* A list of one digit is a given, and any other a constraint. */
static void
sort_out_lists(struct sdk_items *items)
{
	int size = items->shape.size;

	for (int cell = 0; cell < size * size; cell++) {
		sdk_digits set = items->allowed[cell];

		items->variant->cells[cell] = sdk_symbol_of_set(set);
		if (set == sdk_all_digits(size) ||
		    items->variant->cells[cell] != '.')
			continue;
		sdk_buffer_putc(&items->cells, (char)cell);
		sdk_items_add(items,
		    (struct sdk_constraint){
		        .rule = SDK_ONE_OF, .value = (int)set },
		    items->cells.len - 1);
	}
}

static const struct sdk_rules *
finish(struct sdk_items *items)
{
	struct sdk_buffer text = { 0 };
	int size = items->shape.size;

	sort_out_lists(items);
	if (items->items.failed || items->cells.failed)
		return NULL;
	if (items->items.len == 0 && !items->no_boxes &&
	    sdk_size_is_sudoku(size))
		return &sdk_plain_rules[size];

	struct sdk_item *item = (void *)items->items.data;
	size_t count =
	    put_in_order(item, items->items.len / sizeof *item, &items->cells);

	spell(&text, items, item, count);

	const struct sdk_rules *rules = text.failed
	    ? NULL
	    : pack(items, item, count, sdk_buffer_span(&text));

	sdk_buffer_free(&text);
	return rules;
}

/* After the sides may come the digits: a count, a range, or nothing. */
static bool
is_usual_range(struct sdk_span range, int size)
{
	if (sdk_span_starts(range, "1-"))
		return sdk_span_number(sdk_span_after(range, 2)) == size;
	return range.len == 0 || sdk_span_number(range) == size;
}

/* Takes the arguments of a .Shape, and returns its size, or 0. */
static int
read_size(struct sdk_items *items, struct sdk_span range)
{
	enum { QUOTED = 24 };
	struct sdk_span sides = SDK_NO_TEXT, columns, rows;

	sdk_span_field(&range, '~', &sides);
	columns = sides;
	sdk_span_field(&columns, 'x', &rows);

	int size = sdk_span_number(rows);

	if (columns.text == NULL || sdk_span_number(columns) != size ||
	    size < 4 || size > SDK_MAX_VARIANT_SIZE)
		return sdk_items_fail(items,
		    ".Shape: '%.*s' is not a square from 4x4 to 16x16",
		    sides.len < QUOTED ? (int)sides.len : QUOTED, sides.text);
	if (range.text != NULL && !is_usual_range(range, size))
		return sdk_items_fail(items,
		    ".Shape: the range '%.*s' is not supported, only 1-%d",
		    range.len < QUOTED ? (int)range.len : QUOTED, range.text,
		    size);
	return size;
}

/* The size must be known before any cell, wherever the item stands. */
static bool
read_shape(struct sdk_items *items, struct sdk_span text, int size)
{
	const char *source = "the grid";

	for (struct sdk_span item; sdk_span_field(&text, '.', &item);) {
		if (!sdk_span_starts(item, "Shape") ||
		    (item.len > 5 && item.text[5] != '~'))
			continue;

		int side = read_size(
		    items, sdk_span_after(item, item.len > 5 ? 6 : 5));

		if (side == 0)
			return false;
		if (size != 0 && side != size)
			return sdk_items_fail(items,
			    ".Shape says %dx%d, but %s is %dx%d", side, side,
			    source, size, size);
		items->shape.size = size = side;
		source = "another";
	}
	if (size != 0 && (size < 4 || size > SDK_MAX_VARIANT_SIZE))
		return sdk_items_fail(
		    items, "rules need a size from 4 to 16, not %d", size);

	struct sdk_rules *rules = &items->shape;

	rules->size = size > 0 ? size : SDK_CLASSIC;

	int height = sdk_usual_box_height(rules->size);

	if (height > 1) {
		rules->box_height = height;
		rules->box_width = rules->size / height;
	}
	for (size_t cell = 0; cell < sdk_cells(rules->size); cell++)
		items->allowed[cell] = sdk_all_digits(rules->size);
	return true;
}

static struct sdk_span
without_spaces(struct sdk_span text, struct sdk_buffer *store)
{
	const char *space = WHITE_SPACE;

	while (*space != '\0' && !sdk_span_has(text, *space))
		space++;
	if (*space == '\0')
		return text;
	for (struct sdk_span word; sdk_span_word(&text, WHITE_SPACE, &word);)
		sdk_buffer_add_span(store, word);
	return sdk_buffer_span(store);
}

bool
sdk_variant_read(struct sdk_variant *variant, struct sdk_span text, int size)
{
	struct sdk_items items = { .variant = variant };
	struct sdk_buffer joined = { 0 };

	variant->rules = NULL;
	variant->fault[0] = '\0';
	text = without_spaces(text, &joined);
	if (!joined.failed && read_shape(&items, text, size) &&
	    sdk_items_read(&items, text))
		variant->rules = finish(&items);
	sdk_buffer_free(&joined);
	sdk_buffer_free(&items.items);
	sdk_buffer_free(&items.cells);
	return variant->rules != NULL;
}

int
sdk_variant_size(struct sdk_span text)
{
	struct sdk_variant variant;
	struct sdk_items items = { .variant = &variant };
	struct sdk_buffer joined = { 0 };

	read_shape(&items, without_spaces(text, &joined), 0);
	sdk_buffer_free(&joined);
	return items.shape.size > 0 ? items.shape.size : SDK_CLASSIC;
}

/* Takes a dot and a name off the text, and counts its small letters. */
static size_t
take_name(struct sdk_span *text)
{
	size_t end = 1, small = 0;

	for (; end < text->len && (text->text[end] | 0x20) >= 'a' &&
	     (text->text[end] | 0x20) <= 'z';
	     end++)
		small += text->text[end] >= 'a';
	*text = sdk_span_trim(sdk_span_after(*text, end));
	return small;
}

bool
sdk_looks_like_rules(struct sdk_span text)
{
	enum { SHORTEST_WORD = 4 };

	/* ISS allows an empty item first. More dots are likelier blanks. */
	text = sdk_span_after(text, sdk_span_starts(text, ".."));

	/* A short name such as ".Or" proves nothing, but the next may. */
	while (text.len >= 3 && text.text[0] == '.') {
		if (text.text[1] == '~')
			return (text.text[2] | 0x20) == 'r';
		if (text.text[1] < 'A' || text.text[1] > 'Z')
			return false;

		size_t small = take_name(&text);

		if (sdk_span_starts(text, "~"))
			return !sdk_span_starts(text, "~.");
		if (small >= SHORTEST_WORD)
			return text.len == 0 || text.text[0] == '.';
		if (small == 0)
			return false;
	}
	return false;
}

void
sdk_rules_free(const struct sdk_rules *rules)
{
	union {
		const struct sdk_rules *shared;
		void *block;
	} own = { rules };

	if (rules != NULL && sdk_rules_are_variant(rules))
		free(own.block);
}
