/*
 * Translates f-puzzles' lists of clues, such as cages and dots, to ISS items.
 * The table `forms` has a row for each key.
 */
#include "read/sources/fpuzzles.h"

#include "puzzle/cell_set.h"
#include "puzzle/spell.h"
#include "record/fpuzzles_keys.h"

enum { QUOTED = 24 };
enum { REQUIRED = -2 }; /* a clue of this kind is ignored without a value */

/* The clue that is being translated. */
struct clue {
	struct sdk_translation *to;

	const struct sdk_tree_node *list, *node;
	const int *regions;
	const struct form *form;
	const char *key;
	bool has_second_key; /* as "odd" has: see record/fpuzzles_keys.h */
	int value;           /* or SDK_NONE */
	int count;
	sdk_cell cells[SDK_MAX_CELLS];
};

/* How to translate the clues under one key. */
struct form {
	/* Which member of a clue is read into its cells before each put(). */
	enum { NO_CELLS, CELLS, EACH_LINE } takes;
	bool (*put)(struct clue *);
	enum sdk_rule rule;
	int default_value; /* or REQUIRED, or SDK_NONE if it has none */
	const char *key;   /* or NULL for the one in sdk_fpuzzles_keys */
};

bool
sdk_refuse_unknown(
    struct sdk_translation *to, const char *what, struct sdk_span name)
{
	return sdk_cause_set(&to->fault, "unknown f-puzzles %s '%.*s'", what,
	    SDK_QUOTE(name, QUOTED));
}

static const struct sdk_tree_node *
part(const struct clue *c, const char *key)
{
	return sdk_member(c->node, key);
}

static bool
refuse(struct clue *c, const struct sdk_tree_node *value, const char *why)
{
	struct sdk_span text = sdk_node_text(value);

	return sdk_cause_set(&c->to->fault, "%s: '%.*s' %s", c->key,
	    SDK_QUOTE(text, QUOTED), why);
}

static bool
fail(struct clue *c, const char *why)
{
	return sdk_cause_set(&c->to->fault, "%s: %s", c->key, why);
}

/* Reads "R10C2". The grid starts at 1, so row 0 is outside it. */
static bool
read_place(
    struct clue *c, const struct sdk_tree_node *name, int *row, int *column)
{
	struct sdk_span text = sdk_node_text(name);
	size_t split = sdk_span_until(text, "Cc");

	*row = *column = SDK_NONE;
	if (split < text.len && sdk_is_one_of(text.text[0], "Rr")) {
		*row = sdk_span_number(
		    sdk_span_between(text.text + 1, text.text + split));
		*column = sdk_span_number(sdk_span_after(text, split + 1));
	}
	return (*row >= 0 && *column >= 0) || refuse(c, name, "is no cell");
}

static bool
is_inside(const struct clue *c, int row, int column)
{
	return row >= 1 && row <= c->to->size && column >= 1 &&
	    column <= c->to->size;
}

/* A region-sum line passes over the cells that are in no region. */
static bool
add_cell(struct clue *c, const struct sdk_tree_node *name)
{
	int row, column;

	if (!read_place(c, name, &row, &column))
		return false;
	if (!is_inside(c, row, column))
		return refuse(c, name, "is off the grid");
	if (c->count == SDK_MAX_CELLS)
		return fail(c, "more than 1000 cells");
	c->cells[c->count] = (sdk_cell)((row - 1) * c->to->size + column - 1);
	c->count += c->form->rule != SDK_REGION_SUM_LINE ||
	    c->regions[c->cells[c->count]] != SDK_NONE;
	return true;
}

static bool
add_cells(struct clue *c, const struct sdk_tree_node *names)
{
	if (names->bracket != '[')
		return fail(c, "a list of cells is missing");
	SDK_EACH_VALUE (name, names)
		if (!add_cell(c, name))
			return false;
	return true;
}

static struct sdk_cell_set
set_of_cells(const struct clue *c)
{
	struct sdk_cell_set set;

	sdk_set_fill(&set, sdk_square_grid(c->to->size), c->cells, c->count);
	return set;
}

/* Sorts the cells into reading order, and removes duplicates. */
static void
sort_cells(struct clue *c)
{
	struct sdk_cell_set set = set_of_cells(c);

	c->count = sdk_set_list(&set, c->cells);
}

static bool
put_arguments(struct clue *c, const sdk_cell *cells, int count)
{
	for (int i = 0; i < count; i++)
		sdk_put_cell_argument(c->to->rules, c->to->size, cells[i]);
	return true;
}

static bool
put_item(struct clue *c, enum sdk_rule rule, int value, const sdk_cell *cells,
    int count)
{
	sdk_buffer_printf(c->to->rules, ".%s", sdk_rule_name(rule));
	if (value != SDK_NONE)
		sdk_buffer_printf(c->to->rules, "~%d", value);
	return put_arguments(c, cells, count);
}

static bool
put_cells(struct clue *c)
{
	return c->count == 0 ||
	    put_item(c, c->form->rule, c->value, c->cells, c->count);
}

/* Writes a dot, an X or a V. An XV clue without a value is ignored. */
static bool
put_pair(struct clue *c)
{
	struct sdk_span sign = sdk_member_text(c->node, "value");
	enum sdk_rule rule =
	    sdk_span_mentions(sign, "v") ? SDK_V : c->form->rule;

	if (c->form->rule == SDK_X &&
	    (sign.len != 1 || !sdk_span_only(sign, "XxVv")))
		return sign.len == 0 ||
		    refuse(c, part(c, "value"), "is neither X nor V");
	return add_cells(c, part(c, "cells")) &&
	    (c->count == 2 ? put_item(c, rule, c->value, c->cells, 2)
	                   : fail(c, "it needs two cells"));
}

/* Where digits may not repeat, a line that crosses itself lists a cell once. */
static void
drop_repeats(struct clue *c)
{
	struct sdk_cell_set set = set_of_cells(c);

	if (sdk_set_count(&set) < c->count)
		sort_cells(c);
}

static bool
put_line(struct clue *c)
{
	/* Half the size is rounded up by one add-on, and down by the other. */
	if (c->form->rule == SDK_WHISPER && c->value == 0)
		c->value = (c->to->size + 1) / 2;
	if (c->form->rule == SDK_LOCKOUT && c->value == 0)
		c->value = c->to->size / 2;
	if (c->form->rule == SDK_RENBAN)
		drop_repeats(c);
	return c->count < 2 || put_cells(c);
}

/*
 * Writes a rule that ISS lacks as a .Pair or .PairX. table[i] is the set of
 * digits that may follow the digit i + 1.
 */
static bool
put_custom(struct clue *c, const sdk_digits *table, const char *label,
    const sdk_cell *cells, int count)
{
	enum sdk_rule rule = c->form->rule == SDK_PAIR ? SDK_PAIR : SDK_PAIR_X;

	sdk_spell_table(c->to->rules, rule, c->to->size, table, label);
	return put_arguments(c, cells, count);
}

/* No digit is less than the one before. */
static bool
put_slow_thermo(struct clue *c)
{
	sdk_digits table[SDK_MAX_VARIANT_SIZE];

	for (int i = 0; i < c->to->size; i++)
		table[i] = ~sdk_all_digits(i);
	return put_custom(c, table, "Slow thermometer", c->cells, c->count);
}

/* No two digits are equal or consecutive. */
static bool
put_nabner(struct clue *c)
{
	sdk_digits table[SDK_MAX_VARIANT_SIZE];

	for (int i = 0; i < c->to->size; i++)
		table[i] = ~(sdk_digit_set(i) | sdk_digit_set(i + 1) |
		    sdk_digit_set(i + 2));
	drop_repeats(c);
	return c->count < 2 ||
	    put_custom(c, table, "Nabner", c->cells, c->count);
}

/*
 * Any three cells in a row hold a low, a middle and a high digit. ISS has this
 * only for nine digits. At other sizes, as many digits are low as are high.
 */
static bool
put_entropic(struct clue *c)
{
	int size = c->to->size, outer = (size + 1) / 3;
	int run = c->count < 3 ? c->count : 3;
	sdk_digits low = sdk_all_digits(outer), high = low << (size - outer);
	sdk_digits table[SDK_MAX_VARIANT_SIZE];

	if (size == SDK_CLASSIC)
		return put_line(c);
	for (int i = 0; i < size; i++)
		table[i] = i < outer   ? ~low
		    : i < size - outer ? low | high
		                       : ~high;
	for (int i = 0; i + run <= c->count; i++)
		put_custom(c, table, "Entropic", c->cells + i, run);
	return true;
}

static bool
put_indexer(struct clue *c)
{
	for (int i = 0; i < c->count; i++) {
		sdk_buffer_printf(c->to->rules, ".Indexing~%c",
		    c->has_second_key ? 'R' : 'C');
		put_arguments(c, &c->cells[i], 1);
	}
	return true;
}

/* If the i-th cell of a region holds k, then the k-th holds i. */
static void
put_box_index(struct clue *c, sdk_cell cell)
{
	sdk_cell box[SDK_MAX_VARIANT_SIZE];
	int size = c->to->size, count = 0, own = 0;

	for (int other = 0; other < size * size && count < size; other++) {
		own = other == cell ? count : own;
		if (c->regions[other] == c->regions[cell])
			box[count++] = (sdk_cell)other;
	}
	for (int k = 0; k < count; k++) {
		sdk_digits table[SDK_MAX_VARIANT_SIZE];

		for (int i = 0; i < size; i++)
			table[i] = i == k ? sdk_digit_set(own + 1)
			                  : sdk_all_digits(size);
		if (k != own)
			put_custom(c, table, "Box indexer",
			    (sdk_cell[]){ cell, box[k] }, 2);
	}
}

static bool
put_box_indexer(struct clue *c)
{
	for (int i = 0; i < c->count; i++)
		if (c->regions[c->cells[i]] != SDK_NONE)
			put_box_index(c, c->cells[i]);
	return true;
}

/* Each line starts in the circle or pill, and that cell is not summed. */
static bool
put_arrow(struct clue *c)
{
	int head = c->count;

	if (head == 0 || part(c, "lines")->bracket != '[')
		return fail(c, "its circle or its lines are missing");
	for (int i = 1; i < head; i++)
		if (c->cells[i] <= c->cells[i - 1])
			return fail(c, "a pill that is not in reading order");
	SDK_EACH_VALUE (line, part(c, "lines")) {
		c->count = head;
		if (!add_cells(c, line))
			return false;
		if (c->count < head + 2)
			continue;
		put_item(c, head > 1 ? SDK_PILL_ARROW : SDK_ARROW,
		    head > 1 ? head : SDK_NONE, c->cells, head);
		put_arguments(c, c->cells + head + 1, c->count - head - 1);
	}
	return true;
}

/* Adds the cells that a clue outside the grid points at. */
static bool
add_ray(struct clue *c)
{
	static const char *const ways[] = { "UL", "UR", "DL", "DR", NULL };
	struct sdk_span way = sdk_member_text(c->node, "direction");
	int down = sdk_span_mentions(way, "d") ? 1 : -1;
	int across = sdk_span_mentions(way, "r") ? 1 : -1;
	int size = c->to->size, row, column;

	if (!read_place(c, part(c, "cell"), &row, &column))
		return false;
	if (is_inside(c, row, column) || !sdk_span_is_any(way, ways))
		return fail(c, "it needs an outside cell and a direction");
	while (is_inside(c, row += down, column += across))
		c->cells[c->count++] =
		    (sdk_cell)((row - 1) * size + column - 1);
	return c->count > 0 || fail(c, "it has no cells");
}

static bool
put_little_killer(struct clue *c)
{
	if (!(part(c, "cells")->count > 0 ? add_cells(c, part(c, "cells"))
	                                  : add_ray(c)))
		return false;
	sort_cells(c);

	const sdk_cell *end = sdk_diagonal_end(c->cells, c->count, c->to->size);

	return end != NULL ? put_item(c, SDK_LITTLE_KILLER, c->value, end, 1)
	                   : put_item(c, SDK_SUM, c->value, c->cells, c->count);
}

/* Writes a clue at one end of a row or column. A sandwich has no direction. */
static bool
put_outside(struct clue *c)
{
	int size = c->to->size, row, column;

	if (!read_place(c, part(c, "cell"), &row, &column))
		return false;

	bool of_row = column == 0 || column == size + 1;

	if (!of_row && row != 0 && row != size + 1)
		return refuse(c, part(c, "cell"), "is beside no row or column");

	char way = of_row ? 'R' : 'C';
	int number = of_row ? row : column;

	if (c->form->rule == SDK_SANDWICH)
		sdk_buffer_printf(
		    c->to->rules, ".Sandwich~%d~%c%d", c->value, way, number);
	else
		sdk_buffer_printf(c->to->rules, ".%s~%c%d~%s%d",
		    sdk_rule_name(c->form->rule), way, number,
		    (of_row ? column : row) > 0 ? "~" : "", c->value);
	return true;
}

static bool
put_quad(struct clue *c)
{
	const sdk_cell *cell = c->cells;
	int size = c->to->size;

	sort_cells(c);
	if (c->count != 4 || cell[1] != cell[0] + 1 ||
	    cell[2] != cell[0] + size || cell[3] != cell[2] + 1)
		return fail(c, "its cells are no block of four");
	if (part(c, "values")->count > 0)
		put_item(c, SDK_QUAD, SDK_NONE, cell, 1);
	SDK_EACH_VALUE (value, part(c, "values")) {
		int digit = sdk_node_number(value);

		if (digit < 0)
			return refuse(c, value, "is no digit");
		sdk_buffer_printf(c->to->rules, "~%d", digit);
	}
	return true;
}

static bool
put_parity(struct clue *c)
{
	if (!add_cell(c, part(c, "cell")))
		return false;
	sdk_put_digits(c->to, c->cells[0],
	    sdk_digits_of_parity(c->to->size, c->has_second_key));
	return true;
}

/*
 * A minimum or maximum is compared only with the neighbours that are not one
 * too. So the first clue of the list writes them all.
 */
static bool
put_extremes(struct clue *c)
{
	bool is_least = strcmp(c->key, "minimum") == 0;
	int size = c->to->size;

	if (c->node != sdk_node_first(c->list))
		return true;
	SDK_EACH_VALUE (clue, c->list)
		if (!add_cell(c, sdk_member(clue, "cell")))
			return false;

	struct sdk_cell_set marked = set_of_cells(c);

	for (int i = 0; i < c->count; i++) {
		for (int other = 0; other < size * size; other++) {
			sdk_cell pair[2];

			pair[is_least] = c->cells[i];
			pair[!is_least] = (sdk_cell)other;
			if (sdk_are_adjacent(
			        sdk_square_grid(size), c->cells[i], other) &&
			    !sdk_set_has(&marked, other))
				put_item(
				    c, SDK_GREATER_THAN, SDK_NONE, pair, 2);
		}
	}
	return true;
}

static bool
put_clone(struct clue *c)
{
	int half = c->count;

	if (!add_cells(c, part(c, "cloneCells")))
		return false;
	if (c->count != 2 * half)
		return fail(c, "its two lists differ in length");
	for (int i = 0; i < half; i++)
		if (c->cells[i] != c->cells[half + i])
			put_item(c, SDK_SAME_VALUES, 2,
			    (sdk_cell[]){ c->cells[i], c->cells[half + i] }, 2);
	return true;
}

static const struct form forms[] = {
	{ CELLS, put_arrow, SDK_ARROW, SDK_NONE, NULL },
	{ EACH_LINE, put_line, SDK_BETWEEN, SDK_NONE, NULL },
	{ CELLS, put_box_indexer, SDK_PAIR, SDK_NONE, "boxindexer" },
	{ CELLS, put_clone, SDK_SAME_VALUES, SDK_NONE, NULL },
	{ CELLS, put_indexer, SDK_INDEXING, SDK_NONE, NULL },
	{ NO_CELLS, put_pair, SDK_DIFFERENCE, 1, NULL },
	{ EACH_LINE, put_line, SDK_DOUBLE_ARROW, SDK_NONE, NULL },
	{ EACH_LINE, put_entropic, SDK_ENTROPIC, SDK_NONE, NULL },
	{ NO_CELLS, put_parity, SDK_ONE_OF, SDK_NONE, NULL },
	{ CELLS, put_cells, SDK_ALL_DIFFERENT, SDK_NONE, NULL },
	{ CELLS, put_cells, SDK_CAGE, 0, NULL },
	{ NO_CELLS, put_little_killer, SDK_LITTLE_KILLER, REQUIRED, NULL },
	{ EACH_LINE, put_line, SDK_LOCKOUT, 0, NULL },
	{ NO_CELLS, put_extremes, SDK_GREATER_THAN, SDK_NONE, "maximum" },
	{ NO_CELLS, put_extremes, SDK_GREATER_THAN, SDK_NONE, "minimum" },
	{ EACH_LINE, put_line, SDK_MODULAR, 3, NULL },
	{ EACH_LINE, put_nabner, SDK_PAIR_X, SDK_NONE, "nabner" },
	{ EACH_LINE, put_line, SDK_PALINDROME, SDK_NONE, NULL },
	{ CELLS, put_quad, SDK_QUAD, SDK_NONE, NULL },
	{ NO_CELLS, put_pair, SDK_RATIO, 2, NULL },
	{ EACH_LINE, put_line, SDK_REGION_SUM_LINE, SDK_NONE, NULL },
	{ EACH_LINE, put_line, SDK_RENBAN, SDK_NONE, NULL },
	{ NO_CELLS, put_outside, SDK_SANDWICH, REQUIRED, NULL },
	{ NO_CELLS, put_outside, SDK_SKYSCRAPER, REQUIRED, NULL },
	{ EACH_LINE, put_slow_thermo, SDK_PAIR, SDK_NONE, "slowthermometer" },
	{ EACH_LINE, put_line, SDK_THERMO, SDK_NONE, NULL },
	{ EACH_LINE, put_line, SDK_WHISPER, 0, NULL },
	{ NO_CELLS, put_outside, SDK_X_SUM, REQUIRED, NULL },
	{ NO_CELLS, put_pair, SDK_X, SDK_NONE, NULL },
	{ EACH_LINE, put_line, SDK_ZIPPER, SDK_NONE, NULL },
};

static bool
put_clue(struct clue *c, const struct sdk_tree_node *node)
{
	struct sdk_span value = sdk_member_text(node, "value");

	if (node->bracket != '{')
		return fail(c, "a clue that is no object");
	c->node = node;
	c->count = 0;
	c->value = c->form->default_value;
	if (c->value != SDK_NONE &&
	    (value.len > 0 || part(c, "value")->count > 0) &&
	    (c->value = sdk_span_number(value)) < 0)
		return refuse(c, part(c, "value"), "is no number");
	if (c->value == REQUIRED)
		return true;
	if (c->form->takes != EACH_LINE)
		return (c->form->takes == NO_CELLS ||
		           add_cells(c, part(c, "cells"))) &&
		    c->form->put(c);
	if (part(c, "lines")->bracket != '[')
		return fail(c, "its lines are missing");
	SDK_EACH_VALUE (line, part(c, "lines")) {
		c->count = 0;
		if (!add_cells(c, line) || (c->count > 1 && !c->form->put(c)))
			return false;
	}
	return true;
}

static bool
find_form(struct clue *c, struct sdk_span key)
{
	for (c->form = forms; c->form < forms + SDK_LENGTH(forms); c->form++) {
		for (int i = 0; i < 2; i++) {
			c->key = c->form->key != NULL
			    ? c->form->key
			    : sdk_fpuzzles_keys[c->form->rule].names[i];
			c->has_second_key = i == 1;
			if (c->key != NULL && sdk_span_is(key, c->key))
				return true;
		}
	}
	return false;
}

bool
sdk_put_clues(struct sdk_translation *to, const struct sdk_tree_node *list,
    const int *regions)
{
	struct sdk_span key = sdk_node_key(list);
	struct clue c = { to, list, .regions = regions };

	if (!find_form(&c, key))
		return sdk_refuse_unknown(to, "key", key);
	if (list->bracket != '[')
		return fail(&c, "it is no list");
	SDK_EACH_VALUE (node, list)
		if (!put_clue(&c, node))
			return false;
	return true;
}
