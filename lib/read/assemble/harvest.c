/*
 * A record's notes are its partners, its title, its other values, and then the
 * values that came before it in the objects around it, from the inside out.
 */
#include "read/assemble/harvest.h"

#include "read/assemble/shape.h"
#include "read/classify/names.h"
#include "read/sources/fpuzzles.h"
#include "record/record.h"
#include "record/verdict.h"

enum {
	LONGEST_INHERITED = 256, /* bytes of notes from one object around */
	LONGEST_RULE = 48
};

struct harvest {
	const struct sdk_tree *tree;
	const struct sdk_expectation *expected;
	struct sdk_backlog *backlog;
	struct sdk_entry entry;
	struct sdk_buffer notes, rules;
	bool failed;
};

/* What records inherit from one value around them. */
struct scope {
	const struct scope *outer;
	struct sdk_buffer notes;
	struct sdk_span rule;
};

static void
add_notes(const struct sdk_tree *tree, const struct sdk_tree_node *value,
    struct sdk_buffer *notes)
{
	struct sdk_span key = sdk_node_key(tree, value);
	struct sdk_span text = sdk_node_text(tree, value);

	if (value->shape != SDK_SHAPE_PLAIN || value->given ||
	    sdk_span_is(key, "size") || sdk_states_rule(key, sdk_span_of("1")))
		return;
	if (text.len > 0)
		sdk_notes_add(notes, text);
	SDK_EACH_VALUE (inner, tree, value) {
		/* sdk-print lists a record's notes so, grids and all. */
		if (sdk_key_is_marks(key)) {
			if (inner->kind == SDK_TOKEN_STRING &&
			    sdk_span_is(key, "notes"))
				sdk_notes_add(
				    notes, sdk_node_text(tree, inner));
		} else if (value->is_object) {
			add_notes(tree, inner, notes);
		} else if (sdk_node_is_scalar(inner)) {
			sdk_notes_add(notes, sdk_node_text(tree, inner));
		}
	}
}

/* Returns false if the partner is damaged, which damages the entry. */
static bool
add_partner(struct harvest *harvest, const struct sdk_tree_node *node)
{
	const struct sdk_tree *tree = harvest->tree;
	struct sdk_entry partner;

	if (sdk_is_fpuzzle(tree, node)) {
		harvest->entry.line = node->line;
		sdk_field_refuse(&harvest->entry.grid,
		    "second grid: an f-puzzles object is a record of its own");
		return false;
	}
	if (node->shape >= SDK_SHAPE_RECORD) {
		SDK_EACH_VALUE (value, tree, node)
			if (value->shape >= SDK_SHAPE_DOUBTFUL &&
			    !add_partner(harvest, value))
				return false;
		return true;
	}
	sdk_shape_read(tree, node, harvest->expected, &partner);
	if (partner.grid.kind == SDK_FIELD_DAMAGED) {
		harvest->entry.line = partner.line;
		sdk_field_refuse(&harvest->entry.grid, "second grid: %s",
		    partner.grid.cause.text);
		return false;
	}
	sdk_buffer_putc(&harvest->notes, '\t');
	if (partner.grid.kind == SDK_FIELD_MARKS)
		sdk_buffer_add_span(&harvest->notes, sdk_node_text(tree, node));
	else
		sdk_put_grid(
		    &harvest->notes, partner.grid.size, partner.grid.cells);
	if (partner.grid.rules.len > 0)
		sdk_buffer_putc(&harvest->notes, '~');
	for (struct sdk_span word;
	     sdk_span_word(&partner.grid.rules, " \t\r\n", &word);)
		sdk_buffer_add_span(&harvest->notes, word);
	return true;
}

/* Whether there are pencil marks in a value, or in the objects of its cells. */
static bool
holds_marks(
    const struct sdk_tree *tree, const struct sdk_tree_node *node, bool under)
{
	struct sdk_span key = sdk_node_key(tree, node);
	bool is_notes = sdk_span_is(key, "notes");

	if (sdk_node_is_scalar(node))
		return under && node->len > 0;
	under = under || sdk_key_is_marks(key);
	SDK_EACH_VALUE (value, tree, node)
		if (!(is_notes && value->kind == SDK_TOKEN_STRING) &&
		    holds_marks(tree, value, under))
			return true;
	return false;
}

static void
add_marks(struct harvest *harvest, const struct sdk_tree_node *member)
{
	struct sdk_entry *entry = &harvest->entry;

	if (entry->grid.kind == SDK_FIELD_GRID &&
	    holds_marks(harvest->tree, member, false) &&
	    !(sdk_key_is_marks(sdk_node_key(harvest->tree, member)) &&
	        sdk_cells_read_marks(harvest->tree, member, entry)))
		entry->warning = "pencil marks are dropped; the puzzle may now "
		                 "have more solutions";
}

static void
read_fpuzzle(struct harvest *harvest, const struct sdk_tree_node *record)
{
	struct sdk_translation to = { .rules = &harvest->rules,
		.notes = &harvest->notes };

	harvest->rules.len = 0;
	sdk_translate_fpuzzle(&to, harvest->tree, record);
	sdk_translation_finish(&to, &harvest->entry.grid);
	harvest->entry.line = record->line;
	harvest->entry.played = false;
	harvest->entry.unread = (uint8_t)to.unread;
}

static void
add_title(struct harvest *harvest, const struct sdk_tree_node *node)
{
	struct sdk_span key = sdk_node_key(harvest->tree, node);

	if (node->key != 0 && !sdk_key_is_generic(key) &&
	    !sdk_names_solution(key))
		sdk_notes_add(&harvest->notes, key);
}

/* Reads a grid or a record into the entry and the notes; returns its rule. */
static struct sdk_span
read_record(struct harvest *harvest, const struct sdk_tree_node *record)
{
	const struct sdk_tree *tree = harvest->tree;
	struct sdk_entry *entry = &harvest->entry;

	if (sdk_is_fpuzzle(tree, record)) {
		read_fpuzzle(harvest, record);
		return SDK_NO_TEXT;
	}
	if (record->shape != SDK_SHAPE_RECORD) {
		if (sdk_shape_read(tree, record, harvest->expected, entry) ==
		    SDK_SHAPE_PLAIN)
			sdk_field_refuse(
			    &entry->grid, "no grid in this JSON value");
		return sdk_shape_rule(tree, record);
	}

	const struct sdk_tree_node *puzzle = sdk_shape_puzzle(tree, record);
	struct sdk_span rule = sdk_shape_rule(tree, record);

	/* Solutions come first, since that is where tools look for them. */
	for (int pass = 0; pass < 2 && puzzle != NULL; pass++)
		SDK_EACH_VALUE (member, tree, record)
			if (member != puzzle &&
			    member->shape >= SDK_SHAPE_DOUBTFUL &&
			    sdk_names_solution(sdk_node_key(tree, member)) !=
			        pass &&
			    !add_partner(harvest, member))
				return rule;
	if (puzzle == NULL) {
		entry->line = record->line;
		sdk_field_refuse(
		    &entry->grid, "the puzzle's key holds no grid");
		entry->grid.kind = SDK_FIELD_VERDICT;
	} else {
		struct sdk_span inner = read_record(harvest, puzzle);

		rule = rule.len > 0 ? rule : inner;
		add_title(harvest, puzzle);
	}
	SDK_EACH_VALUE (member, tree, record) {
		/* The bare words of a call are the program's. */
		if (record->bracket != '(' || member->kind != SDK_TOKEN_WORD ||
		    sdk_span_number(sdk_node_text(tree, member)) >= 0)
			add_notes(tree, member, &harvest->notes);
		if (member->count > 0)
			add_marks(harvest, member);
	}
	return rule;
}

/* `partner` is the solution that follows a titled puzzle, or NULL. */
static void
give_record(struct harvest *harvest, const struct sdk_tree_node *record,
    const struct sdk_tree_node *partner, const struct scope *scope)
{
	const struct sdk_tree *tree = harvest->tree;
	struct sdk_entry *entry = &harvest->entry;
	struct sdk_span rule = SDK_NO_TEXT;

	if (record->damage != 0) {
		const struct sdk_tree_node *damage =
		    &tree->node[record->damage];

		sdk_backlog_refuse(
		    harvest->backlog, damage->line, "JSON: %s", damage->fault);
		return;
	}
	harvest->notes.len = 0;
	entry->has_marks = false;
	entry->warning = NULL;
	entry->unread = 0;
	if (partner == NULL || add_partner(harvest, partner))
		rule = read_record(harvest, record);
	add_title(harvest, record);
	if (sdk_states_rule(sdk_node_key(tree, record), sdk_span_of("1")))
		rule = sdk_node_key(tree, record);
	for (; scope != NULL; scope = scope->outer) {
		if (scope->notes.len <= LONGEST_INHERITED)
			sdk_buffer_add_span(
			    &harvest->notes, sdk_buffer_span(&scope->notes));
		rule = scope->rule.len > 0 ? scope->rule : rule;
	}
	entry->notes = sdk_buffer_span(&harvest->notes);

	/* sdk-print writes a '?' as a record without a grid. */
	if (entry->grid.kind == SDK_FIELD_VERDICT &&
	    sdk_failure_status(entry->notes) == SDK_STATUS_OK)
		entry->grid.kind = SDK_FIELD_DAMAGED;
	if (rule.len > 0)
		sdk_field_refuse(&entry->grid, SDK_VARIANT,
		    (int)(rule.len < LONGEST_RULE ? rule.len : LONGEST_RULE),
		    rule.text);
	sdk_backlog_add(harvest->backlog, entry);
}

/* Links the next value of each column into a row, and gives that. */
static void
give_table(struct harvest *harvest, const struct sdk_tree_node *table,
    struct scope *scope)
{
	const struct sdk_tree *tree = harvest->tree;
	int next[SDK_MOST_COLUMNS] = { 0 }, key[SDK_MOST_COLUMNS], columns = 0;

	SDK_EACH_VALUE (column, tree, table) {
		if (column->count == 0) {
			add_notes(tree, column, &scope->notes);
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
		sdk_shape_find(tree, &row, harvest->expected);
		row.shape = SDK_SHAPE_RECORD;
		give_record(harvest, &row, NULL, scope);
	}
}

static void give_many(struct harvest *harvest, struct sdk_tree_node *parent,
    const struct scope *outer);

static bool
is_lone_solution(const struct sdk_tree *tree, const struct sdk_tree_node *value)
{
	const struct sdk_tree_node *puzzle =
	    value->shape == SDK_SHAPE_RECORD && !sdk_is_fpuzzle(tree, value)
	    ? sdk_shape_puzzle(tree, value)
	    : NULL;

	return puzzle != NULL && sdk_names_solution(sdk_node_key(tree, puzzle));
}

/* A number after an outermost grid is its note. */
static void
give_outermost(struct harvest *harvest, const struct sdk_tree_node *record)
{
	struct sdk_tree_node *next = sdk_node_at(harvest->tree, record->next);
	struct scope scope = { .rule = SDK_NO_TEXT };

	if (next != NULL && sdk_node_is_scalar(next) &&
	    next->shape == SDK_SHAPE_PLAIN) {
		add_notes(harvest->tree, next, &scope.notes);
		next->given = true;
	}
	give_record(harvest, record, NULL, &scope);
	harvest->failed |= scope.notes.failed;
	sdk_buffer_free(&scope.notes);
}

/* In a list of records, whatever is no record is a damaged one. */
static void
give_elements(struct harvest *harvest, struct sdk_tree_node *list,
    const struct scope *scope)
{
	const struct sdk_tree *tree = harvest->tree;
	bool is_root = list == tree->node;
	bool in_lines =
	    !is_root && tree->node[list->first].indent != SDK_MID_LINE;
	int64_t bad_line = 0; /* with a value a line, it has one '?' */

	SDK_EACH_VALUE (value, tree, list)
		list->full |= value->shape >= SDK_SHAPE_GRID &&
		    !is_lone_solution(tree, value);
	SDK_EACH_VALUE (value, tree, list) {
		bool is_word = value->kind == SDK_TOKEN_WORD &&
		    value->shape == SDK_SHAPE_PLAIN;
		bool idle = value->shape == SDK_SHAPE_PLAIN && !is_root &&
		    (!list->full || (is_word && list->bracket == '('));

		idle |= value->shape <= SDK_SHAPE_BROKEN && in_lines &&
		    list->full && value->line == bad_line;

		if (value->shape < SDK_SHAPE_GRID ||
		    (value->shape == SDK_SHAPE_GRID && value->width == 0))
			bad_line = value->line;
		if (value->given || idle)
			continue;
		if (value->shape == SDK_SHAPE_MANY)
			give_many(harvest, value, scope);
		else if (is_root)
			give_outermost(harvest, value);
		else if (list->full && value->damage == 0 &&
		    is_lone_solution(tree, value))
			sdk_backlog_refuse(harvest->backlog, value->line,
			    "a solution without its puzzle");
		else
			give_record(harvest, value, NULL, scope);
		value->given = !value->partial;
	}
}

static void
give_members(
    struct harvest *harvest, struct sdk_tree_node *object, struct scope *scope)
{
	const struct sdk_tree *tree = harvest->tree;
	const struct sdk_tree_node *noted = &tree->node[object->first];
	bool has_puzzles = false;

	SDK_EACH_VALUE (member, tree, object)
		has_puzzles |= member->shape == SDK_SHAPE_MANY &&
		    !sdk_names_solution(sdk_node_key(tree, member));
	SDK_EACH_VALUE (member, tree, object) {
		struct sdk_tree_node *next = &tree->node[member->next];

		if (member->shape == SDK_SHAPE_PLAIN || member->given)
			continue;

		/* A titled puzzle also takes the values up to the next one. */
		for (; noted != tree->node &&
		     (noted <= member ||
		         (noted->shape == SDK_SHAPE_PLAIN &&
		             member->shape != SDK_SHAPE_MANY));
		     noted = &tree->node[noted->next])
			if (scope->notes.len <= LONGEST_INHERITED)
				add_notes(tree, noted, &scope->notes);

		if (member->shape != SDK_SHAPE_MANY) {
			bool paired = next->shape == SDK_SHAPE_GRID &&
			    sdk_names_solution(sdk_node_key(tree, next));

			give_record(
			    harvest, member, paired ? next : NULL, scope);
			next->given |= paired;
		} else if (has_puzzles &&
		    sdk_names_solution(sdk_node_key(tree, member))) {
			sdk_backlog_refuse(harvest->backlog, member->line,
			    "solutions that cannot be matched with their "
			    "puzzles");
			member->given = true;
		} else {
			give_many(harvest, member, scope);
		}
		member->given |= !member->partial;
	}
}

static void
give_many(struct harvest *harvest, struct sdk_tree_node *parent,
    const struct scope *outer)
{
	const struct sdk_tree *tree = harvest->tree;
	struct sdk_span key = sdk_node_key(tree, parent);
	struct scope scope = { .outer = outer, .rule = SDK_NO_TEXT };

	if (sdk_is_fpuzzle(tree, parent)) {
		if (!parent->full)
			sdk_backlog_refuse(harvest->backlog, parent->line,
			    "an f-puzzles object that is too long, or not "
			    "closed");
		parent->full = true;
		return;
	}
	if (parent->fault != NULL) {
		sdk_backlog_refuse(
		    harvest->backlog, parent->line, "JSON: %s", parent->fault);
		parent->fault = NULL;
	}
	if (sdk_states_rule(key, sdk_span_of("1")))
		scope.rule = key;
	if (!parent->is_object) {
		give_elements(harvest, parent, &scope);
	} else if (sdk_shape_is_table(tree, parent)) {
		give_table(harvest, parent, &scope);
	} else {
		if (scope.rule.len == 0)
			scope.rule = sdk_shape_rule(tree, parent);
		give_members(harvest, parent, &scope);
	}
	harvest->failed |= scope.notes.failed;
	sdk_buffer_free(&scope.notes);
}

bool
sdk_harvest(struct sdk_tree *tree, const struct sdk_expectation *expected,
    struct sdk_backlog *backlog)
{
	struct harvest harvest = {
		.tree = tree,
		.expected = expected,
		.backlog = backlog,
	};

	tree->node->partial = true;
	sdk_shape_find(tree, tree->node, expected);
	give_many(&harvest, tree->node, NULL);
	harvest.failed |= harvest.notes.failed || harvest.rules.failed;
	sdk_buffer_free(&harvest.rules);
	sdk_buffer_free(&harvest.notes);
	return !harvest.failed;
}
