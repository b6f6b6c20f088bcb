/* Finds the grids in a tree, and decides which of them make one record. */
#include "read/documents/values.h"

#include <stdlib.h>

#include "read/cells/rows.h"
#include "read/sources/fpuzzles.h"
#include "record/marks_note.h"

enum {
	SHORTEST_ROW = 4,
	FEWEST_CELLS = 36 /* a flat list of fewer is a grid only by its key */
};

/* The cells of a list, or of a list of rows. */
struct gathering {
	struct sdk_row all;
	int others;       /* values that are no cell */
	int rows, width;  /* `width` is that of the first row */
	int last_row;     /* the row that the last cell object said it was in */
	int64_t odd_line; /* of the first row that does not fit */
	bool is_shuffled;
};

/* A cell is a scalar, or an object such as {"value": 3, "given": true}. */
static void
gather_cell(const struct sdk_tree_node *cell, struct gathering *found)
{
	static const char *const values[] = { "value", "val", "v", "digit",
		"number", "num", "cell", NULL };
	static const char *const givens[] = { "given", "isgiven", "fixed",
		"isfixed", "is_given", "is_fixed", "readonly", "locked", NULL };
	static const char *const falsehoods[] = { "false", "0", NULL };
	static const char *const rows[] = { "row", "r", "y", NULL };
	const struct sdk_tree_node *value = cell, *given = NULL;
	struct sdk_row *all = &found->all;

	if (cell->is_object) {
		const struct sdk_tree_node *row = sdk_node_member(cell, rows);
		int number =
		    row != NULL ? sdk_node_number(row) : found->last_row;

		found->is_shuffled |= number < found->last_row;
		found->last_row = number;
		given = sdk_node_member(cell, givens);
		value = sdk_node_member(cell, values);
	}

	struct sdk_span text =
	    value != NULL ? sdk_span_trim(sdk_node_text(value)) : SDK_NO_TEXT;
	bool is_cell = value != NULL ? sdk_node_is_scalar(value) ||
	        (value->bracket == '{' && value->count == 0)
	                             : given != NULL || cell->bracket == '<';

	/* A float may be written "5.". */
	text.len -= text.len > 1 && text.text[0] >= '0' &&
	    sdk_span_ends(text, ".") && value->kind == SDK_TOKEN_WORD;
	all->stray = '\0';
	sdk_row_add(all, is_cell ? text : sdk_span_of("("));
	found->others += all->stray != '\0';
	if (given != NULL && all->width <= SDK_MAX_CELLS &&
	    all->stray == '\0' &&
	    !sdk_glyph_is_blank(all->glyph[all->width - 1]) &&
	    sdk_span_is_any(sdk_node_text(given), falsehoods))
		all->glyph[all->width - 1] |= SDK_PLAYED;
}

/* Bars must mark the usual boxes, since a list of rows cannot state others. */
static bool
has_usual_bars(const struct sdk_row *row)
{
	return !row->has_bar || row->bars == 0 ||
	    sdk_bits_first(row->bars) == 1 ||
	    sdk_bits_first(row->bars) * sdk_usual_box_height(row->width) ==
	    row->width;
}

/* Adds a row's cells, and returns how many; or 0, if it is no row. */
static int
gather_row(const struct sdk_tree_node *node, struct gathering *found)
{
	int before = found->all.width, others = found->others;
	struct sdk_row row;

	if (node->kind == SDK_TOKEN_STRING && node->len >= SDK_MINI &&
	    node->len < SDK_MAX_CELLS / 4 &&
	    sdk_row_split(&row, sdk_node_text(node)) && row.stray == '\0' &&
	    !row.has_candidates && has_usual_bars(&row) &&
	    before + row.width <= SDK_MAX_CELLS) {
		memcpy(found->all.glyph + before, row.glyph, (size_t)row.width);
		found->all.width += row.width;
	} else if (!node->is_object && node->count < FEWEST_CELLS) {
		SDK_EACH_VALUE (cell, node)
			gather_cell(cell, found);
	}

	int width = found->all.width - before;

	if (found->others == others && width >= SDK_MINI &&
	    width < FEWEST_CELLS)
		return width;
	found->all.width = before;
	found->others = others;
	return 0;
}

static void
count_row(struct gathering *found, int width, int64_t line)
{
	if (width > 0 && found->rows++ == 0)
		found->width = width;
	if (found->odd_line == 0 && (width == 0 || width != found->width))
		found->odd_line = line;
}

static void
clear(struct gathering *found)
{
	sdk_row_clear(&found->all);
	found->others = found->rows = found->width = found->last_row = 0;
	found->odd_line = 0;
	found->is_shuffled = false;
}

/* Gathers a value's cells. Returns whether it is laid out like a grid. */
static bool
gather(const struct sdk_tree_node *list, struct gathering *found)
{
	int row_start = 0;

	/* An object's members are rows only if their keys are numbers. */
	clear(found);
	SDK_EACH_VALUE (row, list)
		if (!list->is_object ||
		    (!sdk_node_is_scalar(row) &&
		        sdk_span_number(sdk_node_key(row)) >= 0))
			count_row(found, gather_row(row, found), row->line);
	if (list->is_object ||
	    (found->rows >= SHORTEST_ROW && found->width >= SHORTEST_ROW))
		return found->rows >= SHORTEST_ROW &&
		    found->width >= SHORTEST_ROW;
	clear(found);
	SDK_EACH_VALUE (cell, list) {
		if (cell->starts_row) {
			count_row(
			    found, found->all.width - row_start, cell->line);
			row_start = found->all.width;
		}
		gather_cell(cell, found);
	}
	if (row_start > 0)
		count_row(found, found->all.width - row_start, list->line);

	/* A few short parts between bars are the boxes of a single row. */
	if (row_start > 0 &&
	    (found->rows < SHORTEST_ROW || found->width < SHORTEST_ROW))
		return false;
	return found->all.width - found->others > SDK_CLASSIC * found->others;
}

/* Whether a flat list has about as many cells as a grid. */
static bool
is_flat_grid(int cells, bool named)
{
	if (named && sdk_size_read((size_t)cells) > 0)
		return true;
	return abs(cells - SDK_CLASSIC_CELLS) < SDK_CLASSIC ||
	    (cells >= FEWEST_CELLS && sdk_size_of_cells((size_t)cells) > 0);
}

/* Reads a list of cells or of rows as a grid. */
static enum sdk_content
read_list(struct sdk_tree_node *list, const struct sdk_expectation *expected,
    struct sdk_text_grid *grid)
{
	struct gathering found;

	SDK_EACH_VALUE (value, list)
		if (value->content >= SDK_HOLDS_GRID &&
		    (value->count > 0 || value->size > 0))
			return SDK_HOLDS_NOTHING;
	if (list->count < SHORTEST_ROW || !gather(list, &found))
		return SDK_HOLDS_NOTHING;

	int cells = found.all.width, rows = found.rows;
	int size = rows > 0 ? found.width : sdk_size_read((size_t)cells);

	if (rows == 0 && !is_flat_grid(cells, expected->named))
		return SDK_HOLDS_NOTHING;
	list->line = found.odd_line != 0 ? found.odd_line : list->line;
	if (rows > 0 && (found.odd_line != 0 || rows != size))
		sdk_grid_refuse(grid, "%d rows that do not make a %dx%d grid",
		    rows, size, size);
	else if (size == 0)
		sdk_grid_refuse(grid, "%d cells, not 81", cells);
	else if (!sdk_size_is_plain(size))
		sdk_grid_refuse(
		    grid, "%dx%d grids are not supported", size, size);
	else if (found.others > 0)
		sdk_grid_refuse(grid, "a value that is no cell");
	else if (found.is_shuffled)
		sdk_grid_refuse(
		    grid, "cells that are not in the order of rows");
	else
		sdk_decode_square(grid, size, found.all.glyph, expected);
	sdk_check_boxes(grid);
	return grid->kind == SDK_TEXT_GRID || expected->named ||
	        (rows > 0 && list->count == size)
	    ? SDK_HOLDS_GRID
	    : SDK_HOLDS_MAYBE_GRID;
}

/* Reads a string as a grid. */
static bool
holds_grid(struct sdk_span text, const struct sdk_expectation *expected,
    struct sdk_text_grid *grid)
{
	bool has_lines = sdk_span_has(text, '\n') && sdk_rules_start(text) == 0;

	grid->has_prose = false;
	if (expected->named && sdk_looks_like_rules(text))
		sdk_grid_of_rules(grid, text);
	else if (text.len <= SDK_CLASSIC ||
	    (has_lines ? sdk_text_grid_read_lines : sdk_text_grid_read)(
	        grid, text, expected) == SDK_TEXT_OTHER)
		return false;

	/* A short damaged grid may be an ID, unless its key says otherwise. */
	if (grid->kind == SDK_TEXT_DAMAGED && !grid->sure)
		return expected->named &&
		    sdk_span_only(text, SDK_DIGITS SDK_BLANKS "/eE+");
	return grid->sure || expected->named || text.len >= FEWEST_CELLS;
}

static void
spell_grid(struct sdk_buffer *out, const struct sdk_text_grid *grid)
{
	if (!grid->is_played)
		sdk_put_grid(out, &grid->shape, grid->cells);
	for (int i = 0; grid->is_played && i < grid->shape.cells; i++)
		sdk_buffer_printf(out, "%s%c",
		    grid->cells[i] != grid->givens[i] ? "+" : "",
		    sdk_spelling(&grid->shape, sdk_digit(grid->cells[i])));
	if (grid->rules.len > 0 || grid->box_height > 0)
		sdk_buffer_putc(out, '~');
	for (struct sdk_span rest = grid->rules, word;
	     sdk_span_word(&rest, " \t\r\n", &word);)
		sdk_buffer_add_span(out, word);
	sdk_put_drawn_boxes(out, grid);
}

void
sdk_values_spell(struct sdk_values *v, struct sdk_tree_node *node)
{
	const struct sdk_text_grid *grid = &v->reading->grid;

	node->spelt = (uint32_t)v->spelt.len;
	node->size = (uint8_t)(grid->kind != SDK_TEXT_DAMAGED ? grid->size : 0);
	node->has_shape = node->size > 0 && !sdk_grid_is_usual(&grid->shape) &&
	    grid->rules.len > 0;
	node->is_full =
	    node->size > 0 && sdk_is_full(&grid->shape, grid->cells);
	if (grid->kind == SDK_TEXT_DAMAGED)
		sdk_buffer_puts(&v->spelt, grid->cause.text);
	else if (grid->kind == SDK_TEXT_MARKS)
		sdk_buffer_add_span(
		    &v->spelt, sdk_span_trim(sdk_node_text(node)));
	else
		spell_grid(&v->spelt, grid);
	node->spelt_len = (uint32_t)v->spelt.len - node->spelt;
}

/* Whether the second grid keeps every given of the first. */
static bool
extends(const struct sdk_values *v, const struct sdk_tree_node *const pair[2])
{
	struct sdk_span first = sdk_node_spelt(v, pair[0]),
	                second = sdk_node_spelt(v, pair[1]);

	return pair[0]->size > 0 && first.len == second.len &&
	    sdk_keeps_givens(second.text, first.text, first.len);
}

/* Counts of what the values in one list or object hold. */
struct census {
	int grids, full, records, lists, texts;
	int roles;    /* grids whose keys say puzzle or solution */
	int numbered; /* grids whose keys hold a digit */
	int solution_lists, games;
	bool names_puzzle, repeats_key;
	const struct sdk_tree_node *pair[2];
};

static struct census
take_census(const struct sdk_tree_node *parent)
{
	struct census census = { 0 };

	SDK_EACH_VALUE (value, parent) {
		struct sdk_span key = sdk_node_key(value);

		census.names_puzzle |= value->role == SDK_ROLE_PUZZLE;
		census.games +=
		    value->bracket == '<' && sdk_span_is(key, "game");
		if (value->content == SDK_HOLDS_MANY) {
			census.lists++;
			census.solution_lists +=
			    !value->is_open && value->role == SDK_ROLE_SOLUTION;
		} else if (value->content != SDK_HOLDS_NOTHING) {
			if (census.grids < 2)
				census.pair[census.grids] = value;
			census.repeats_key |= census.grids++ > 0 &&
			    sdk_span_equal(key, sdk_node_key(census.pair[0]));
			census.full += value->is_full;
			census.records += value->content == SDK_HOLDS_RECORD;
			census.roles += sdk_node_has_role(value);
			census.numbered += sdk_span_has_any(key, SDK_DIGITS);
		} else {
			census.texts += value->len > 0;
		}
	}
	return census;
}

/* An object is one record, unless its keys are the titles of its puzzles. */
static enum sdk_content
content_of_object(
    const struct sdk_values *v, const struct sdk_tree_node *object)
{
	struct census census = take_census(object);

	if (census.lists > census.solution_lists || census.repeats_key ||
	    census.games > 0 ||
	    (census.lists > 0 && census.grids == 0 && !census.names_puzzle) ||
	    sdk_is_table(object))
		return SDK_HOLDS_MANY;
	if (census.grids == 0)
		return census.names_puzzle ? SDK_HOLDS_RECORD
		                           : SDK_HOLDS_NOTHING;
	if (census.grids == 1)
		return SDK_HOLDS_RECORD;
	if (census.numbered == census.grids && census.roles < census.grids)
		return SDK_HOLDS_MANY;
	return census.roles > 0 ||
	        (census.grids == 2 && census.records == 0 &&
	            (census.full == 1 || extends(v, census.pair) ||
	                census.pair[0]->role == SDK_ROLE_DATA))
	    ? SDK_HOLDS_RECORD
	    : SDK_HOLDS_MANY;
}

/* A list is one record if it is a table's row, or the arguments of a call. */
static enum sdk_content
content_of_list(const struct sdk_tree_node *list, bool in_list)
{
	struct census census = take_census(list);
	bool is_tuple = in_list || list->bracket == '(';

	if (census.grids + census.lists == 0)
		return SDK_HOLDS_NOTHING;
	if (census.lists + census.records > 0)
		return SDK_HOLDS_MANY;
	if (census.grids == 2 && census.full == 1 &&
	    (is_tuple || (census.texts > 0 && list->key == 0)))
		return SDK_HOLDS_RECORD;
	return census.grids == 1 && is_tuple ? SDK_HOLDS_RECORD
	                                     : SDK_HOLDS_MANY;
}

/* Turns the rows of {"columns": [...], "data": [[...]]} into objects. */
static void
name_columns(const struct sdk_tree_node *object)
{
	static const char *const keys[][2] = { { "columns" }, { "data" },
		{ "index" } };
	struct sdk_tree_node *names = sdk_node_member(object, keys[0]);

	if (names == NULL || names->count == 0 ||
	    sdk_node_first(names)->kind != SDK_TOKEN_STRING)
		return;

	struct sdk_tree_node *rows = sdk_node_member(object, keys[1]);
	struct sdk_tree_node *index = sdk_node_member(object, keys[2]);

	if (rows == NULL)
		return;
	names->is_silent = (index != NULL ? index : names)->is_silent = true;
	SDK_EACH_VALUE (row, rows) {
		int name = names->first;
		bool has_grid = false;

		/* A table whose columns are single cells is one grid. */
		SDK_EACH_VALUE (value, row)
			has_grid |=
			    value->len > SDK_CLASSIC || value->count > 0;
		if (row->is_object || row->count != names->count || !has_grid)
			continue;
		row->is_object = true;
		SDK_EACH_VALUE (value, row) {
			value->key = name;
			name = object->tree->node[name].next;
		}
	}
}

/* Unmarks the members that only look like grids: marks, maps and the like. */
static void
drop_false_grids(const struct sdk_tree_node *object)
{
	bool has_better = false, has_shape = false;
	int size = 0;

	/*
	 * Beside an unusual shape, a string stays a note until the rules are
	 * parsed.
	 */
	SDK_EACH_VALUE (member, object)
		has_shape |= member->content == SDK_HOLDS_GRID &&
		    member->has_shape && member->role == SDK_ROLE_PUZZLE;

	SDK_EACH_VALUE (member, object) {
		if (member->content == SDK_HOLDS_NOTHING || member->is_open)
			continue;
		if ((has_shape && member->len > 0 && !member->has_shape) ||
		    (size > 0 &&
		        sdk_note_resembles_marks(
		            sdk_square_grid(size), sdk_node_text(member))) ||
		    (member->count > 0 && member->role == SDK_ROLE_MARKS) ||
		    (member->content <= SDK_HOLDS_GRID && object->count > 1 &&
		        !sdk_node_has_role(member) &&
		        ((member->count > 0 && member->role == SDK_ROLE_RULE) ||
		            sdk_is_map(member))))
			member->content = SDK_HOLDS_NOTHING;
		else if (size == 0 && member->content == SDK_HOLDS_GRID &&
		    !member->has_shape)
			size = member->size;
		has_better |= member->content > SDK_HOLDS_MAYBE_GRID;
	}
	SDK_EACH_VALUE (member, object)
		if (member->content == SDK_HOLDS_MAYBE_GRID && has_better)
			member->content = SDK_HOLDS_NOTHING;
}

static enum sdk_content
read_value(struct sdk_values *v, struct sdk_tree_node *node)
{
	struct sdk_reading *r = v->reading;
	struct sdk_expectation expected = { r->expected.chosen,
		r->expected.announced, .named = sdk_node_has_role(node) };
	enum sdk_content content =
	    holds_grid(sdk_span_trim(sdk_node_text(node)), &expected, &r->grid)
	    ? SDK_HOLDS_GRID
	    : read_list(node, &expected, &r->grid);

	/* A grid among prose may be an example, unless its key says not. */
	node->has_prose =
	    content != SDK_HOLDS_NOTHING && node->len > 0 && r->grid.has_prose;
	if (node->has_prose && !expected.named &&
	    !sdk_names_attempt(sdk_node_key(node)))
		content = SDK_HOLDS_MAYBE_GRID;
	if (content != SDK_HOLDS_NOTHING)
		sdk_values_spell(v, node);
	return content;
}

/* Whether all of a list's strings are 4x4 grids, and not rows of a 16x16. */
static bool
lists_small_grids(const struct sdk_tree_node *list)
{
	SDK_EACH_VALUE (value, list)
		if (value->kind != SDK_TOKEN_STRING ||
		    value->len != sdk_cells(4) ||
		    !sdk_span_only(sdk_node_text(value), "01234" SDK_BLANKS))
			return false;
	return !list->is_object && list->count != 16;
}

/* Sets the role and content of a value, after those of the values inside it. */
static void
classify(struct sdk_values *v, struct sdk_tree_node *node, bool in_list)
{
	struct sdk_span key = sdk_node_key(node);
	bool is_game = node->bracket == '<' && sdk_span_is(key, "game");

	node->role = (uint8_t)(is_game ? SDK_ROLE_PUZZLE
	        : key.len > 0          ? sdk_role_of_key(key)
	                               : SDK_ROLE_NOTE);
	node->content = SDK_HOLDS_NOTHING;
	if (node->key == 0 && node->count == 0 && node->len <= SDK_CLASSIC &&
	    !node->is_open)
		return;
	if (node->is_object)
		name_columns(node);
	if (node->is_object && sdk_is_fpuzzle(node) && !node->is_open) {
		node->content = SDK_HOLDS_RECORD;
		return;
	}
	SDK_EACH_VALUE (value, node)
		classify(v, value, !node->is_object);
	if (node->is_object)
		drop_false_grids(node);
	if (node == sdk_tree_root(&v->tree) && lists_small_grids(node))
		SDK_EACH_VALUE (value, node) {
			value->role = SDK_ROLE_PUZZLE;
			value->content = (uint8_t)read_value(v, value);
		}
	node->content =
	    (uint8_t)(node->is_open ? SDK_HOLDS_MANY : read_value(v, node));
	if (node->content == SDK_HOLDS_NOTHING)
		node->content =
		    (uint8_t)(node->is_object ? content_of_object(v, node)
		                              : content_of_list(node, in_list));
	if (node->content == SDK_HOLDS_NOTHING && is_game)
		node->content = SDK_HOLDS_RECORD;
}

const struct sdk_tree_node *
sdk_values_classify(struct sdk_values *v)
{
	struct sdk_tree_node *root = sdk_tree_root(&v->tree);

	v->spelt.len = 0;
	if (root == NULL || v->tree.text.failed)
		return NULL;
	classify(v, root, false);
	return root;
}

void
sdk_values_classify_object(struct sdk_values *v, struct sdk_tree_node *object)
{
	SDK_EACH_VALUE (value, object)
		classify(v, value, false);
	drop_false_grids(object);
	object->content = SDK_HOLDS_RECORD;
}

/* Whether two columns have the same keys, and those are not a record's. */
static bool
line_up(const struct sdk_tree_node *column, const struct sdk_tree_node *other)
{
	const struct sdk_tree_node *beside = sdk_node_first(other);

	if (column->count != other->count || column->is_open)
		return false;
	SDK_EACH_VALUE (value, column) {
		if (sdk_node_has_role(value) || value->role == SDK_ROLE_DATA ||
		    !sdk_span_equal(sdk_node_key(value), sdk_node_key(beside)))
			return false;
		beside = sdk_node_next(beside);
	}
	return true;
}

bool
sdk_is_table(const struct sdk_tree_node *node)
{
	const struct sdk_tree_node *first = NULL;
	int columns = 0, of_grids = 0, roles = 0, full = 0;

	SDK_EACH_VALUE (column, node) {
		if (column->count == 0)
			continue;
		first = first != NULL ? first : column;
		if (column->content == SDK_HOLDS_GRID ||
		    !line_up(column, first))
			return false;
		columns++;
		if (column->content >= SDK_HOLDS_RECORD) {
			of_grids++;
			roles += sdk_node_has_role(column);
			full += sdk_node_first(column)->is_full;
		}
	}
	return node->bracket == '{' && node->is_object && columns > 1 &&
	    columns <= SDK_WIDEST_TABLE &&
	    (roles > 0 || (of_grids == 2 && full == 1) ||
	        (of_grids == 1 && first->is_object));
}

/* In a map a third of the cells match a neighbour, which digits never do. */
bool
sdk_is_map(const struct sdk_tree_node *node)
{
	struct sdk_span text = sdk_node_text(node);
	struct gathering found;
	int uses[UINT8_MAX + 1] = { 0 }, alike = 0;

	if (text.len >= FEWEST_CELLS && !sdk_row_split_whole(&found.all, text))
		sdk_row_split_columns(&found.all, text, 0);
	if (text.len < FEWEST_CELLS &&
	    (node->count < SHORTEST_ROW || !gather(node, &found) ||
	        found.others > 0))
		return false;

	int size = sdk_size_read((size_t)found.all.width);
	const uint8_t *glyph = found.all.glyph;

	for (int i = 0; i < size * size; i++) {
		if (++uses[glyph[i]] > size)
			return false;
		alike += (i % size > 0 && glyph[i] == glyph[i - 1]) ||
		    (i >= size && glyph[i] == glyph[i - size]);
	}
	return size > 0 && alike > size * size / 3;
}
