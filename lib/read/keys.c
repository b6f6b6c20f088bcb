/*
 * A tree into the fields of its records. A record's notes are its partners, its
 * title, its other values, and then the values that came before it in the
 * objects round it, from the inside out.
 */
#include "puzzle/marks.h"
#include "read/sources/fpuzzles.h"
#include "read/values.h"

enum { LONGEST_INHERITED = 256, QUOTED = 24 };

/* What records inherit from one value round them. */
struct scope {
	const struct scope *outer;
	struct sdk_buffer notes;
	struct sdk_cause rule;
};

static bool
name_rule(struct sdk_cause *rule, struct sdk_span key, struct sdk_span value)
{
	return !sdk_cause_set(rule, "%.*s%s%.*s",
	    key.len < QUOTED ? (int)key.len : QUOTED, key.text,
	    value.len > 0 ? ": " : "",
	    value.len < QUOTED ? (int)value.len : QUOTED, value.text);
}

/* Whether a key such as "killers" or "cages" makes a variant of any value. */
static bool
is_rule_key(const struct sdk_tree *tree, const struct sdk_tree_node *node)
{
	return node->role == SDK_ROLE_RULE &&
	    sdk_states_rule(sdk_node_key(tree, node), sdk_span_of("1"));
}

/* [{"sum": 9, "cells": [...]}, ...] or [[9, [...]], ...] */
static bool
is_cage_list(const struct sdk_tree *tree, const struct sdk_tree_node *list)
{
	static const char *const sums[] = { "sum", "total", NULL };

	SDK_EACH_VALUE (cage, tree, list) {
		bool has_sum = false, has_cells = false;

		SDK_EACH_VALUE (part, tree, cage) {
			has_cells |= part->count > 0;
			has_sum |= cage->is_object
			    ? sdk_span_is_any(sdk_node_key(tree, part), sums)
			    : cage->count == 2 &&
			        sdk_span_number(sdk_node_text(tree, part)) > 0;
		}
		if (!has_sum || !has_cells)
			return false;
	}
	return !list->is_object && list->count > 0;
}

/* `key` is the nearest above that may name a rule. */
static bool
rule_within(const struct sdk_tree *tree, const struct sdk_tree_node *node,
    struct sdk_span key, struct sdk_cause *rule)
{
	if (node->role == SDK_ROLE_RULE)
		key = sdk_node_key(tree, node);
	if (key.len > 0 && sdk_states_rule(key, sdk_node_text(tree, node)))
		return name_rule(rule, key, sdk_node_text(tree, node));
	SDK_EACH_VALUE (value, tree, node)
		if (value->content < SDK_HOLDS_RECORD &&
		    rule_within(tree, value, key, rule))
			return true;
	return false;
}

bool
sdk_find_rule(const struct sdk_tree *tree, const struct sdk_tree_node *node,
    struct sdk_cause *rule)
{
	if (is_rule_key(tree, node))
		return name_rule(rule, sdk_node_key(tree, node), SDK_NO_TEXT);
	SDK_EACH_VALUE (member, tree, node) {
		/* Steps of a solution have types such as "skyscraper". */
		if (member->content >= SDK_HOLDS_RECORD ||
		    (member->key == 0 && node->content != SDK_HOLDS_RECORD) ||
		    sdk_span_mentions(sdk_node_key(tree, member), "step"))
			continue;
		if (rule_within(tree, member, SDK_NO_TEXT, rule))
			return true;
		if (member->content == SDK_HOLDS_NOTHING &&
		    is_cage_list(tree, member))
			return !sdk_cause_set(rule, "cages");
		if (member->content == SDK_HOLDS_NOTHING &&
		    sdk_is_map(tree, member))
			return !sdk_cause_set(rule, "regions");
	}
	return false;
}

/* Whether there are digits under a key for marks. Our own notes are strings. */
static bool
holds_marks(
    const struct sdk_tree *tree, const struct sdk_tree_node *node, bool under)
{
	bool is_notes = node->role == SDK_ROLE_MARKS &&
	    sdk_span_is(sdk_node_key(tree, node), "notes");

	if (sdk_node_is_scalar(node))
		return under && node->len > 0 &&
		    sdk_span_only(sdk_node_text(tree, node), SDK_DIGITS " ,");
	SDK_EACH_VALUE (value, tree, node)
		if (!(is_notes && !node->is_object &&
		        value->kind == SDK_TOKEN_STRING) &&
		    holds_marks(
		        tree, value, under || node->role == SDK_ROLE_MARKS))
			return true;
	return false;
}

/* Appends the marks of each cell. None at all means that none were written. */
static void
spell_marks(const struct sdk_tree *tree, const struct sdk_tree_node *list,
    int size, struct sdk_buffer *out)
{
	sdk_digits set = 0;

	SDK_EACH_VALUE (value, tree, list) {
		int digit = sdk_span_number(sdk_node_text(tree, value));

		if (value->len == 0)
			spell_marks(tree, value, size, out);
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
add_notes(const struct sdk_tree *tree, const struct sdk_tree_node *value,
    struct sdk_buffer *notes)
{
	if (value->content != SDK_HOLDS_NOTHING || value->is_silent ||
	    value->bracket == '>' ||
	    sdk_span_is(sdk_node_key(tree, value), "size") ||
	    is_rule_key(tree, value) ||
	    (value->role == SDK_ROLE_MARKS && holds_marks(tree, value, false)))
		return;
	if (value->len > 0)
		sdk_notes_add(notes, sdk_node_text(tree, value));

	/* sdk-print lists a record's notes so, grids and all. */
	SDK_EACH_VALUE (inner, tree, value)
		if (value->is_object)
			add_notes(tree, inner, notes);
		else if (value->role == SDK_ROLE_MARKS
		        ? inner->kind == SDK_TOKEN_STRING
		        : sdk_node_is_scalar(inner))
			sdk_notes_add(notes, sdk_node_text(tree, inner));
}

static struct sdk_span
title_of(const struct sdk_tree *tree, const struct sdk_tree_node *node)
{
	bool is_markup = sdk_is_one_of(node->bracket, "<=>");

	return is_markup || node->role == SDK_ROLE_DATA ||
	        node->role == SDK_ROLE_PUZZLE || node->role == SDK_ROLE_SOLUTION
	    ? SDK_NO_TEXT
	    : sdk_node_key(tree, node);
}

static void
translate_fpuzzle(
    struct sdk_values *v, struct sdk_tree_node *node, enum sdk_role role)
{
	struct sdk_reading *r = v->reading;
	struct sdk_translation to = { .rules = &r->translated,
		.notes = &v->notes };

	r->translated.len = 0;
	sdk_translate_fpuzzle(&to, &v->tree, node);
	sdk_translation_finish(&to, &r->grid);
	if (node->is_open || role == SDK_ROLE_SOLUTION)
		sdk_grid_refuse(&r->grid,
		    node->is_open
		        ? "an f-puzzles object that is too long"
		        : "an f-puzzles object is a record of its own");
	sdk_values_spell(v, node);
	v->unread = to.unread;
}

/*
 * Adds a field for each grid in a value. Solutions come first, where tools
 * look.
 */
static void
add_grids(struct sdk_values *v, struct sdk_tree_node *node, enum sdk_role role,
    struct sdk_cause *rule)
{
	const struct sdk_tree *tree = &v->tree;
	bool is_fpuzzle = node->is_object && sdk_is_fpuzzle(tree, node);

	if (node->role == SDK_ROLE_SOLUTION ||
	    (node->role == SDK_ROLE_PUZZLE && role != SDK_ROLE_SOLUTION))
		role = node->role;
	if (is_fpuzzle)
		translate_fpuzzle(v, node, role);
	else if (node->content != SDK_HOLDS_NOTHING && rule->text[0] == '\0')
		sdk_find_rule(tree, node, rule);
	v->reading->fields.names_puzzle |= node->role == SDK_ROLE_PUZZLE;
	if (node->content < SDK_HOLDS_RECORD || is_fpuzzle) {
		if (node->content != SDK_HOLDS_NOTHING)
			sdk_fields_add(&v->reading->fields,
			    (struct sdk_field){ .key = title_of(tree, node),
			        .role = role,
			        .line = node->line,
			        .text = { NULL, (size_t)(node - tree->node) },

			        .kind =
			            node->size > 0 ? SDK_GRID : SDK_DAMAGED });
		return;
	}
	for (int pass = 0; pass < 2; pass++)
		SDK_EACH_VALUE (member, tree, node)
			if ((member->role == SDK_ROLE_SOLUTION) != pass)
				add_grids(v, member, role, rule);
}

/* Adds a record's other values to the notes, and returns its list of marks. */
static const struct sdk_tree_node *
add_others(struct sdk_values *v, const struct sdk_tree_node *record)
{
	const struct sdk_tree *tree = &v->tree;
	const struct sdk_tree_node *marks = NULL;

	if (record->content != SDK_HOLDS_RECORD || sdk_is_fpuzzle(tree, record))
		return record->content == SDK_HOLDS_GRID &&
		        holds_marks(tree, record, false)
		    ? record
		    : NULL;
	SDK_EACH_VALUE (member, tree, record) {
		const struct sdk_tree_node *inner =
		    member->role != SDK_ROLE_SOLUTION ? add_others(v, member)
		                                      : NULL;

		marks = inner != NULL ? inner : marks;
		if (member->content == SDK_HOLDS_RECORD &&
		    title_of(tree, member).len > 0)
			sdk_notes_add(&v->notes, title_of(tree, member));
	}
	SDK_EACH_VALUE (member, tree, record) {
		/* The bare words of a call are the program's. */
		if (record->bracket != '(' || member->kind != SDK_TOKEN_WORD ||
		    sdk_span_number(sdk_node_text(tree, member)) >= 0)
			add_notes(tree, member, &v->notes);
		if (member->content == SDK_HOLDS_NOTHING &&
		    holds_marks(tree, member, false))
			marks = member;
	}
	return marks;
}

/*
 * Makes the fields in hand of the grids and the notes, now that no text moves.
 */
static void
finish_fields(struct sdk_values *v, const struct sdk_tree_node *marks)
{
	struct sdk_fields *fields = &v->reading->fields;
	size_t start = v->spelt.len, grids = fields->count;
	int size = 0;

	for (size_t i = 0; i < grids && size == 0; i++)
		size = v->tree.node[fields->field[i].text.len].size;
	if (marks != NULL && marks->role == SDK_ROLE_MARKS)
		spell_marks(&v->tree, marks, size, &v->spelt);
	for (size_t i = 0; i < grids; i++)
		fields->field[i].text =
		    sdk_node_spelt(v, &v->tree.node[fields->field[i].text.len]);
	if (marks != NULL)
		sdk_fields_add(fields,
		    (struct sdk_field){ .role = SDK_ROLE_MARKS,
		        .is_silent = true,
		        .text = sdk_span_after(
		            sdk_buffer_span(&v->spelt), start) });
	for (struct sdk_span rest = sdk_buffer_span(&v->notes), note;
	     sdk_notes_next(&rest, &note);)
		sdk_fields_add(fields, (struct sdk_field){ .text = note });
}

/* `partner` is the solution that follows a titled puzzle, or NULL. */
static void
give_record(struct sdk_values *v, struct sdk_tree_node *record,
    struct sdk_tree_node *partner, const struct scope *scope, bool needs_puzzle)
{
	struct sdk_reading *r = v->reading;
	struct sdk_cause *rule = &r->objection;

	r->fields.count = v->notes.len = r->notes.len = 0;
	r->fields.of_document = true;
	r->fields.is_overfull = r->fields.names_puzzle = false;
	v->unread = SDK_UNREAD_NONE;
	if (partner != NULL)
		add_grids(v, partner, SDK_ROLE_NOTE, rule);
	add_grids(v, record, SDK_ROLE_NOTE, rule);

	const struct sdk_tree_node *marks = add_others(v, record);

	if (record->content == SDK_HOLDS_RECORD &&
	    !sdk_is_fpuzzle(&v->tree, record) &&
	    title_of(&v->tree, record).len > 0)
		sdk_notes_add(&v->notes, title_of(&v->tree, record));
	for (; scope != NULL; scope = scope->outer) {
		if (scope->notes.len <= LONGEST_INHERITED)
			sdk_buffer_add_span(
			    &v->notes, sdk_buffer_span(&scope->notes));
		if (scope->rule.text[0] != '\0')
			*rule = scope->rule;
	}
	finish_fields(v, marks);

	const struct sdk_field *own = sdk_fields_choose(r);

	/* sdk-print writes a '?' as a record without a grid. */
	v->refused = true;
	if (own == NULL &&
	    sdk_give_failure(r, sdk_buffer_span(&v->notes), record->line))
		return;
	if (own == NULL)
		sdk_grid_refuse(&r->grid,
		    record->bracket == '>' ? "XML: text outside any tag"
		        : record->content == SDK_HOLDS_NOTHING
		        ? "no grid in this JSON value"
		        : "the puzzle's key holds no grid");
	else if (needs_puzzle && own->role == SDK_ROLE_SOLUTION)
		sdk_grid_refuse(&r->grid, "a solution without its puzzle");
	r->grid.unread = v->unread;
	if (own != NULL)
		sdk_fields_note(r, own);
	v->refused = !sdk_give(r, own != NULL ? own->line : record->line);
}

/* Links the next value of each column into a row, and gives that. */
static void
give_table(struct sdk_values *v, const struct sdk_tree_node *table,
    struct scope *scope)
{
	const struct sdk_tree *tree = &v->tree;
	int next[SDK_WIDEST_TABLE] = { 0 }, key[SDK_WIDEST_TABLE], columns = 0;

	SDK_EACH_VALUE (column, tree, table) {
		if (column->count == 0) {
			add_notes(tree, column, &scope->notes);
			rule_within(tree, column, SDK_NO_TEXT, &scope->rule);
			continue;
		}
		next[columns] = column->first;
		key[columns++] = column->key;
	}
	for (int number = 0; next[0] != 0; number++) {
		const struct sdk_tree_node *first = &tree->node[next[0]];
		struct sdk_tree_node row = { .line = first->line,
			.kind = SDK_TOKEN_OPEN,
			.is_object = true,
			.count = columns };
		size_t spelt = v->spelt.len;

		/* An index that merely counts the rows is no title. */
		if (sdk_span_number(sdk_node_key(tree, first)) != number)
			row.key = first->key;
		for (int i = columns - 1; i >= 0; i--) {
			struct sdk_tree_node *value = &tree->node[next[i]];
			int after = value->next;

			value->next = row.first;
			value->key = key[i];
			row.first = next[i];
			next[i] = after;
		}
		sdk_values_weigh_object(v, &row);
		give_record(v, &row, NULL, scope, false);
		v->spelt.len = spelt;
	}
}

static void give_many(struct sdk_values *v, struct sdk_tree_node *parent,
    const struct scope *outer);

bool
sdk_is_lone_solution(
    const struct sdk_tree *tree, const struct sdk_tree_node *value)
{
	SDK_EACH_VALUE (member, tree, value)
		if (member->content != SDK_HOLDS_NOTHING &&
		    member->role != SDK_ROLE_SOLUTION)
			return false;
	return value->content == SDK_HOLDS_RECORD &&
	    !sdk_is_fpuzzle(tree, value);
}

/* In a list of records, whatever is no record is a damaged one. */
static void
give_elements(
    struct sdk_values *v, struct sdk_tree_node *list, const struct scope *scope)
{
	const struct sdk_tree *tree = &v->tree;
	bool in_lines = tree->node[list->first].line > list->line;
	int64_t bad_line = 0; /* with a value a line, it has one '?' */

	SDK_EACH_VALUE (value, tree, list)
		list->is_full |= value->content >= SDK_HOLDS_GRID &&
		    !sdk_is_lone_solution(tree, value);
	SDK_EACH_VALUE (value, tree, list) {
		bool is_idle = !list->is_full ||
		    (in_lines && value->line == bad_line) ||
		    (value->kind == SDK_TOKEN_WORD && list->bracket == '(');

		if (value->is_given ||
		    (value->content == SDK_HOLDS_NOTHING && is_idle))
			continue;
		if (value->content == SDK_HOLDS_MANY)
			give_many(v, value, scope);
		else
			give_record(v, value, NULL, scope, list->is_full);
		bad_line = v->refused ? value->line : bad_line;
		value->is_given = !value->is_open;
	}
}

/* Adds the values up to a member; for a titled puzzle, up to the next one. */
static const struct sdk_tree_node *
inherit(const struct sdk_tree *tree, const struct sdk_tree_node *value,
    const struct sdk_tree_node *member, struct sdk_buffer *notes)
{
	for (; value != tree->node &&
	     (value <= member ||
	         (value->content == SDK_HOLDS_NOTHING &&
	             member->content != SDK_HOLDS_MANY));
	     value = &tree->node[value->next])
		if (notes->len <= LONGEST_INHERITED)
			add_notes(tree, value, notes);
	return value;
}

static void
give_members(
    struct sdk_values *v, struct sdk_tree_node *object, struct scope *scope)
{
	const struct sdk_tree *tree = &v->tree;
	const struct sdk_tree_node *noted = &tree->node[object->first];
	bool has_puzzles = false;

	SDK_EACH_VALUE (member, tree, object)
		has_puzzles |= member->content == SDK_HOLDS_MANY &&
		    member->role != SDK_ROLE_SOLUTION;
	SDK_EACH_VALUE (member, tree, object) {
		struct sdk_tree_node *next = &tree->node[member->next];
		bool is_stray = member->bracket == '>' ||
		    (member->bracket == '<' && member->role == SDK_ROLE_PUZZLE);

		if (member->is_given ||
		    (member->content == SDK_HOLDS_NOTHING && !is_stray))
			continue;

		noted = inherit(tree, noted, member, &scope->notes);
		if (member->content != SDK_HOLDS_MANY) {
			bool paired = next->content == SDK_HOLDS_GRID &&
			    next->role == SDK_ROLE_SOLUTION;

			give_record(
			    v, member, paired ? next : NULL, scope, false);
			next->is_given |= paired;
		} else if (has_puzzles && member->role == SDK_ROLE_SOLUTION) {
			sdk_refuse(v->reading, member->line,
			    "solutions that cannot be matched with their "
			    "puzzles");
			member->is_given = true;
		} else {
			give_many(v, member, scope);
		}
		member->is_given |= !member->is_open;
	}
}

static void
give_many(struct sdk_values *v, struct sdk_tree_node *parent,
    const struct scope *outer)
{
	const struct sdk_tree *tree = &v->tree;
	struct scope scope = { .outer = outer };
	bool is_table = sdk_is_table(tree, parent);

	if (sdk_is_fpuzzle(tree, parent)) {
		give_record(v, parent, NULL, outer, false);
		parent->is_given = true;
		return;
	}
	if (!is_table)
		sdk_find_rule(tree, parent, &scope.rule);
	if (is_table)
		give_table(v, parent, &scope);
	else if (parent->is_object)
		give_members(v, parent, &scope);
	else
		give_elements(v, parent, &scope);
	v->notes.failed |= scope.notes.failed;
	sdk_buffer_free(&scope.notes);
}

void
sdk_values_give(
    struct sdk_values *v, struct sdk_span note, const struct sdk_cause *rule)
{
	struct sdk_tree_node *root = &v->tree.node[v->tree.node->first];
	struct scope scope = { .rule = *rule };

	if (note.len > 0)
		sdk_notes_add(&scope.notes, note);
	if (root->content != SDK_HOLDS_MANY)
		give_record(v, root, NULL, &scope, false);
	else if (!root->is_given)
		give_many(v, root, &scope);
	v->notes.failed |= scope.notes.failed;
	sdk_buffer_free(&scope.notes);
}
