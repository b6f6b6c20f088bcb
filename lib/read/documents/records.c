/*
 * Turns the classified values of a tree into fields, and emits their records. A
 * record's notes are its partners, its title, its other values, and then the
 * values that came before it in the enclosing objects, from the inside out.
 */
#include "puzzle/marks.h"
#include "read/documents/values.h"
#include "read/sources/fpuzzles.h"

/* Inherited notes are copied to every record, so long ones are left out. */
enum { LONGEST_INHERITED = 256, QUOTED = 24 };

/* The notes and the variant that records inherit from one enclosing value. */
struct scope {
	const struct scope *outer;
	struct sdk_buffer notes;
	struct sdk_cause rule;
};

static bool
name_rule(struct sdk_cause *rule, struct sdk_span key, struct sdk_span value)
{
	return !sdk_cause_set(rule, "%.*s%s%.*s", SDK_QUOTE(key, QUOTED),
	    value.len > 0 ? ": " : "", SDK_QUOTE(value, QUOTED));
}

/* Whether a key, such as "cages", means a variant whatever its value is. */
static bool
is_rule_key(const struct sdk_tree_node *node)
{
	return node->role == SDK_ROLE_RULE &&
	    sdk_states_rule(sdk_node_key(node), sdk_span_of("1"));
}

/* [{"sum": 9, "cells": [...]}, ...] or [[9, [...]], ...] */
static bool
is_cage_list(const struct sdk_tree_node *list)
{
	static const char *const sums[] = { "sum", "total", NULL };

	SDK_EACH_VALUE (cage, list) {
		bool has_sum = false, has_cells = false;

		SDK_EACH_VALUE (part, cage) {
			has_cells |= part->count > 0;
			has_sum |= cage->is_object
			    ? sdk_span_is_any(sdk_node_key(part), sums)
			    : cage->count == 2 && sdk_node_number(part) > 0;
		}
		if (!has_sum || !has_cells)
			return false;
	}
	return !list->is_object && list->count > 0;
}

/*
 * Looks for a rule in a value. `key` is the nearest key above that may name
 * one.
 */
static bool
rule_within(const struct sdk_tree_node *node, struct sdk_span key,
    struct sdk_cause *rule)
{
	if (node->role == SDK_ROLE_RULE)
		key = sdk_node_key(node);
	if (key.len > 0 && sdk_states_rule(key, sdk_node_text(node)))
		return name_rule(rule, key, sdk_node_text(node));
	SDK_EACH_VALUE (value, node)
		if (value->content < SDK_HOLDS_RECORD &&
		    rule_within(value, key, rule))
			return true;
	return false;
}

bool
sdk_find_rule(const struct sdk_tree_node *node, struct sdk_cause *rule)
{
	if (is_rule_key(node))
		return name_rule(rule, sdk_node_key(node), SDK_NO_TEXT);
	SDK_EACH_VALUE (member, node) {
		/* Items that will be a note are left for sdk_emit(). */
		if (member->content == SDK_HOLDS_NOTHING &&
		    (member->is_silent || node->content == SDK_HOLDS_MANY) &&
		    sdk_text_states_rules(sdk_node_text(member)))
			return name_rule(
			    rule, sdk_node_text(member), SDK_NO_TEXT);

		/* A solution's steps have types such as "skyscraper". */
		if (member->content >= SDK_HOLDS_RECORD ||
		    (member->key == 0 && node->content != SDK_HOLDS_RECORD) ||
		    sdk_span_mentions(sdk_node_key(member), "step"))
			continue;
		if (rule_within(member, SDK_NO_TEXT, rule))
			return true;
		if (member->content == SDK_HOLDS_NOTHING &&
		    is_cage_list(member))
			return !sdk_cause_set(rule, "cages");
		if (member->content == SDK_HOLDS_NOTHING && sdk_is_map(member))
			return !sdk_cause_set(rule, "regions");
	}
	return false;
}

/*
 * Whether there are digits under a key for marks. The strings in a list called
 * "notes" do not count, since sdk-print writes a record's notes that way.
 */
static bool
holds_marks(const struct sdk_tree_node *node, bool under)
{
	bool is_notes = node->role == SDK_ROLE_MARKS &&
	    sdk_span_is(sdk_node_key(node), "notes");

	if (sdk_node_is_scalar(node))
		return under && node->len > 0 &&
		    sdk_span_only(sdk_node_text(node), SDK_DIGITS " ,");
	SDK_EACH_VALUE (value, node)
		if (!(is_notes && !node->is_object &&
		        value->kind == SDK_TOKEN_STRING) &&
		    holds_marks(value, under || node->role == SDK_ROLE_MARKS))
			return true;
	return false;
}

/* Writes lists of candidates as marks. An empty list allows every digit. */
static void
spell_marks(const struct sdk_tree_node *list, int size, struct sdk_buffer *out)
{
	sdk_digits set = 0;

	SDK_EACH_VALUE (value, list) {
		int digit = sdk_node_number(value);

		if (value->len == 0)
			spell_marks(value, size, out);
		else if (digit < 1 || digit > size)
			sdk_buffer_putc(out, '?');
		else
			set |= sdk_digit_set(digit);
	}
	for (int digit = 1; digit <= size && (set != 0 || list->count == 0);
	     digit++)
		sdk_buffer_putc(out,
		    sdk_symbol(
		        set == 0 || (set & sdk_digit_set(digit)) ? digit : 0));
	if (list->is_object)
		sdk_buffer_putc(out, '?');
}

static void
add_notes(const struct sdk_tree_node *value, struct sdk_buffer *notes)
{
	if ((value->content != SDK_HOLDS_NOTHING && !value->has_prose) ||
	    value->is_silent || value->bracket == '>' ||
	    sdk_span_is(sdk_node_key(value), "size") || is_rule_key(value) ||
	    (value->role == SDK_ROLE_MARKS && holds_marks(value, false)))
		return;
	if (value->len > 0)
		sdk_notes_add(notes, sdk_node_text(value));

	/* A list's values are notes too, as sdk-print writes them. */
	SDK_EACH_VALUE (inner, value)
		if (value->is_object)
			add_notes(inner, notes);
		else if (value->role == SDK_ROLE_MARKS
		        ? inner->kind == SDK_TOKEN_STRING
		        : sdk_node_is_scalar(inner))
			sdk_notes_add(notes, sdk_node_text(inner));
}

static struct sdk_span
title_of(const struct sdk_tree_node *node)
{
	bool is_markup = sdk_is_one_of(node->bracket, "<=>");

	return is_markup || node->role == SDK_ROLE_DATA ||
	        sdk_node_has_role(node)
	    ? SDK_NO_TEXT
	    : sdk_node_key(node);
}

/* Translates an f-puzzles object to a grid with rules, and adds its notes. */
static void
translate_fpuzzle(struct sdk_values *v, struct sdk_tree_node *node)
{
	struct sdk_reading *r = v->reading;
	struct sdk_translation to = { .rules = &r->translated,
		.notes = &v->notes };

	r->translated.len = 0;
	sdk_translate_fpuzzle(&to, node);
	sdk_translation_finish(&to, &r->grid);
	if (node->is_open)
		sdk_grid_refuse(
		    &r->grid, "an f-puzzles object that is too long");
	sdk_values_spell(v, node);
	v->unread = to.unread;
}

/* Adds a field for each grid in a value, with the solutions first. */
static void
add_grids(
    struct sdk_values *v, const struct sdk_tree_node *node, enum sdk_role role)
{
	struct sdk_reading *r = v->reading;
	bool is_fpuzzle = node->is_object && sdk_is_fpuzzle(node);

	r->fields.names_puzzle |= node->role == SDK_ROLE_PUZZLE;
	if (node->content == SDK_HOLDS_NOTHING)
		return;
	if (role != SDK_ROLE_SOLUTION && sdk_node_has_role(node))
		role = node->role;
	if (!is_fpuzzle && r->variant_named.text[0] == '\0')
		sdk_find_rule(node, &r->variant_named);
	if (node->content < SDK_HOLDS_RECORD || is_fpuzzle) {
		struct sdk_field field = { title_of(node),
			sdk_node_spelt(v, node), role,
			.kind =
			    node->size > 0 ? SDK_TEXT_GRID : SDK_TEXT_DAMAGED,
			.line = node->line };

		if (field.text.len == 0)
			field.text = sdk_span_of(
			    "an f-puzzles object is a record of its own");
		sdk_fields_add(&r->fields, field);
		return;
	}
	for (int pass = 0; pass < 2; pass++)
		SDK_EACH_VALUE (member, node)
			if ((member->role == SDK_ROLE_SOLUTION) != pass)
				add_grids(v, member, role);
}

/* Adds a record's other values and its title to the notes; finds its marks. */
static void
add_others(struct sdk_values *v, struct sdk_tree_node *record,
    const struct sdk_tree_node **marks)
{
	if (record->is_object && sdk_is_fpuzzle(record)) {
		translate_fpuzzle(v, record);
		return;
	}
	if (record->content < SDK_HOLDS_RECORD && holds_marks(record, false))
		*marks = record;
	if (record->content != SDK_HOLDS_RECORD)
		return;
	SDK_EACH_VALUE (member, record)
		if (member->role != SDK_ROLE_SOLUTION)
			add_others(v, member, marks);

	/* The bare words in a call are names in a program, and not notes. */
	SDK_EACH_VALUE (member, record)
		if (record->bracket != '(' || member->kind != SDK_TOKEN_WORD ||
		    sdk_node_number(member) >= 0)
			add_notes(member, &v->notes);
	if (title_of(record).len > 0)
		sdk_notes_add(&v->notes, title_of(record));
}

/*
 * Lists a record's fields, and returns its lists of candidates or NULL.
 * `partner` is the solution that follows a titled puzzle, or NULL.
 */
static const struct sdk_tree_node *
gather_fields(struct sdk_values *v, struct sdk_tree_node *record,
    const struct sdk_tree_node *partner, const struct scope *scope)
{
	struct sdk_reading *r = v->reading;
	const struct sdk_tree_node *marks = NULL;

	r->fields.count = v->notes.len = 0;
	r->fields.of_document = true;
	r->fields.is_overfull = r->fields.names_puzzle = false;
	v->unread = SDK_UNREAD_NONE;
	add_others(v, record, &marks);
	if (partner != NULL)
		add_grids(v, partner, SDK_ROLE_NOTE);
	add_grids(v, record, SDK_ROLE_NOTE);
	for (; scope != NULL; scope = scope->outer) {
		if (scope->notes.len <= LONGEST_INHERITED)
			sdk_buffer_add_span(
			    &v->notes, sdk_buffer_span(&scope->notes));
		if (scope->rule.text[0] != '\0')
			r->variant_named = scope->rule;
	}
	for (struct sdk_span rest = sdk_buffer_span(&v->notes), note;
	     sdk_notes_next(&rest, &note);)
		sdk_fields_add(&r->fields, (struct sdk_field){ .text = note });
	return marks;
}

/* Gives the current grid marks. A filled cell's list is ignored. */
static void
read_marks(struct sdk_values *v, const struct sdk_tree_node *lists)
{
	struct sdk_text_grid *grid = &v->reading->grid;
	struct sdk_buffer *text = &v->reading->translated;

	text->len = 0;
	if (lists->role == SDK_ROLE_MARKS)
		spell_marks(lists, grid->size, text);
	grid->has_marks =
	    sdk_marks_read(grid->marks, &grid->shape, sdk_buffer_span(text));
	if (!grid->has_marks)
		sdk_grid_refuse(
		    grid, "pencil marks that are not a list for each cell");
	for (int i = 0; i < grid->shape.cells; i++)
		if (grid->cells[i] != '.')
			grid->marks[i] = sdk_symbol_set(grid->cells[i]);
}

/* With `needs_puzzle`, a lone solution is refused, as others have puzzles. */
static void
emit_record(struct sdk_values *v, struct sdk_tree_node *record,
    const struct sdk_tree_node *partner, const struct scope *scope,
    bool needs_puzzle)
{
	struct sdk_reading *r = v->reading;
	const struct sdk_tree_node *marks =
	    gather_fields(v, record, partner, scope);
	const struct sdk_field *own = sdk_fields_choose(r);

	v->refused = true;
	if (own == NULL) {
		/* sdk-print writes a '?' as a record without a grid. */
		if (!sdk_emit_failure(
		        r, sdk_buffer_span(&v->notes), record->line))
			sdk_refuse(r, record->line,
			    r->fields.names_puzzle
			        ? "the puzzle's key holds no grid"
			        : record->bracket == '>'
			        ? "XML: text outside any tag"
			        : "no grid in this JSON value");
		return;
	}
	if (needs_puzzle && own->role == SDK_ROLE_SOLUTION)
		sdk_grid_refuse(&r->grid, "a solution without its puzzle");
	if (marks != NULL && r->grid.kind != SDK_TEXT_DAMAGED)
		read_marks(v, marks);
	r->grid.unread = v->unread;
	sdk_fields_note(r, own);
	v->refused = !sdk_emit(r, own->line);
}

/* Emits a table by rows, relinking one value of each column as an object. */
static void
emit_table(struct sdk_values *v, const struct sdk_tree_node *table,
    struct scope *scope)
{
	const struct sdk_tree *tree = &v->tree;
	int next[SDK_WIDEST_TABLE] = { 0 }, key[SDK_WIDEST_TABLE], columns = 0;

	SDK_EACH_VALUE (column, table) {
		if (column->count == 0) {
			add_notes(column, &scope->notes);
			rule_within(column, SDK_NO_TEXT, &scope->rule);
			continue;
		}
		next[columns] = column->first;
		key[columns++] = column->key;
	}
	for (int number = 0; next[0] != 0; number++) {
		const struct sdk_tree_node *first = &tree->node[next[0]];
		struct sdk_tree_node row = { .tree = tree,
			.line = first->line,
			.kind = SDK_TOKEN_OPEN,
			.is_object = true,
			.count = columns };
		size_t spelt = v->spelt.len;

		/* An index that merely counts the rows is no title. */
		if (sdk_span_number(sdk_node_key(first)) != number)
			row.key = first->key;
		for (int i = columns - 1; i >= 0; i--) {
			struct sdk_tree_node *value = &tree->node[next[i]];
			int after = value->next;

			value->next = row.first;
			value->key = key[i];
			row.first = next[i];
			next[i] = after;
		}
		sdk_values_classify_object(v, &row);
		emit_record(v, &row, NULL, scope, false);
		v->spelt.len = spelt;
	}
}

static void emit_many(struct sdk_values *v, struct sdk_tree_node *parent,
    const struct scope *outer);

bool
sdk_is_lone_solution(const struct sdk_tree_node *value)
{
	SDK_EACH_VALUE (member, value)
		if (member->content != SDK_HOLDS_NOTHING &&
		    member->role != SDK_ROLE_SOLUTION)
			return false;
	return value->content == SDK_HOLDS_RECORD && !sdk_is_fpuzzle(value);
}

/* In a list of records, any value that is no record is refused. */
static void
emit_elements(
    struct sdk_values *v, struct sdk_tree_node *list, const struct scope *scope)
{
	bool in_lines = sdk_node_first(list)->line > list->line;
	int64_t bad_line = 0; /* so that a line gets only one '?' */

	SDK_EACH_VALUE (value, list)
		list->is_full |= value->content >= SDK_HOLDS_GRID &&
		    !sdk_is_lone_solution(value);
	SDK_EACH_VALUE (value, list) {
		bool is_idle = !list->is_full ||
		    (in_lines && value->line == bad_line) ||
		    (value->kind == SDK_TOKEN_WORD && list->bracket == '(');

		if (value->is_emitted ||
		    (value->content == SDK_HOLDS_NOTHING && is_idle))
			continue;
		if (value->content == SDK_HOLDS_MANY)
			emit_many(v, value, scope);
		else
			emit_record(v, value, NULL, scope, list->is_full);
		bad_line = v->refused ? value->line : bad_line;
		value->is_emitted = !value->is_open;
	}
}

/*
 * Adds the notes that a member inherits: the values before it and, for a titled
 * puzzle, those up to the next grid. Returns where it stopped.
 */
static const struct sdk_tree_node *
inherit(const struct sdk_tree_node *value, const struct sdk_tree_node *member,
    struct sdk_buffer *notes)
{
	for (; value != value->tree->node &&
	     (value <= member ||
	         (value->content == SDK_HOLDS_NOTHING &&
	             member->content != SDK_HOLDS_MANY));
	     value = sdk_node_next(value))
		if (notes->len <= LONGEST_INHERITED)
			add_notes(value, notes);
	return value;
}

static void
emit_members(
    struct sdk_values *v, struct sdk_tree_node *object, struct scope *scope)
{
	const struct sdk_tree_node *noted = sdk_node_first(object);
	bool has_puzzles = false;

	SDK_EACH_VALUE (member, object)
		has_puzzles |= member->content == SDK_HOLDS_MANY &&
		    member->role != SDK_ROLE_SOLUTION;
	SDK_EACH_VALUE (member, object) {
		struct sdk_tree_node *next = sdk_node_next(member);
		bool is_stray = member->bracket == '>' ||
		    (member->bracket == '<' && member->role == SDK_ROLE_PUZZLE);

		if (member->is_emitted ||
		    (member->content == SDK_HOLDS_NOTHING && !is_stray))
			continue;

		noted = inherit(noted, member, &scope->notes);
		if (member->content != SDK_HOLDS_MANY) {
			bool paired = next->content == SDK_HOLDS_GRID &&
			    next->role == SDK_ROLE_SOLUTION;

			emit_record(
			    v, member, paired ? next : NULL, scope, false);
			next->is_emitted |= paired;
		} else if (has_puzzles && member->role == SDK_ROLE_SOLUTION) {
			sdk_refuse(v->reading, member->line,
			    "solutions that cannot be matched with their "
			    "puzzles");
			member->is_emitted = true;
		} else {
			emit_many(v, member, scope);
		}
		member->is_emitted |= !member->is_open;
	}
}

/* A long value is emitted in parts, so its rule may come too late for some. */
static void
check_late_rule(struct sdk_values *v, struct sdk_tree_node *parent,
    const struct sdk_cause *rule)
{
	struct sdk_cause cause;

	parent->had_rule = rule->text[0] != '\0';
	if (parent->had_rule && parent->lacked_rule) {
		sdk_cause_set(&cause,
		    "variant rules (%.60s) after a long list: the earlier "
		    "answers ignored them",
		    rule->text);
		sdk_refuse(v->reading, parent->line, cause.text);
	}
	parent->lacked_rule = !parent->had_rule;
}

static void
emit_many(struct sdk_values *v, struct sdk_tree_node *parent,
    const struct scope *outer)
{
	struct scope scope = { .outer = outer };
	bool is_table = sdk_is_table(parent);

	if (sdk_is_fpuzzle(parent)) {
		emit_record(v, parent, NULL, outer, false);
		parent->is_emitted = true;
		return;
	}
	if (!is_table && !sdk_find_rule(parent, &scope.rule) &&
	    parent->had_rule)
		sdk_cause_set(&scope.rule, "stated further up");
	check_late_rule(v, parent, &scope.rule);
	if (is_table)
		emit_table(v, parent, &scope);
	else if (parent->is_object)
		emit_members(v, parent, &scope);
	else
		emit_elements(v, parent, &scope);
	v->notes.failed |= scope.notes.failed;
	sdk_buffer_free(&scope.notes);
}

void
sdk_values_emit(
    struct sdk_values *v, struct sdk_span note, const struct sdk_cause *rule)
{
	struct sdk_tree_node *root = sdk_tree_root(&v->tree);
	struct scope scope = { .rule = *rule };

	if (note.len > 0)
		sdk_notes_add(&scope.notes, note);
	if (root->content != SDK_HOLDS_MANY)
		emit_record(v, root, NULL, &scope, false);
	else if (!root->is_emitted)
		emit_many(v, root, &scope);
	v->notes.failed |= scope.notes.failed;
	sdk_buffer_free(&scope.notes);
}
