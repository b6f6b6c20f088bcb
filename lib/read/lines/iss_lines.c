/* Decides whether lines of bare ISS items are one puzzle or several. */
#include <stdio.h>

#include "puzzle/notation.h"
#include "read/lines/line.h"

/* What one line holds, apart from what is inside an Or, And or Replicate. */
struct survey {
	bool is_part; /* it is indented, or holds just one item */
	bool is_list; /* it is one ".~R1C1_5" item, which lists givens */
	bool has_shape;
	bool restates; /* it repeats the shape or a given of the held lines */
	int depth;     /* how many groups are open after it */
};

enum decision {
	GOES_ON,    /* it continues the held puzzle */
	IN_DOUBT,   /* it may continue that, or be another */
	BEGINS,     /* it starts a puzzle */
	UNDER_GRID, /* it may be meant for the grid above, and is refused */
	LISTED      /* it is a whole puzzle */
};

void
sdk_items_emit(struct sdk_lines *l)
{
	struct sdk_reading *r = l->backlog.reading;
	struct sdk_items *items = &l->items;

	if (items->text.len == 0)
		return;
	r->notes.len = 0;
	sdk_grid_of_rules(&r->grid, sdk_buffer_span(&items->text));
	r->grid.is_bare = true;
	if (items->fault != NULL)
		sdk_grid_refuse(&r->grid, "%s", items->fault);
	sdk_emit(r, items->line);
	items->text.len = 0;
}

/*
 * Takes the next given off a list, as "~R1C1_". With `takes_any`, a cell that
 * is only restricted to several digits counts too.
 */
static bool
take_given(struct sdk_span *list, bool takes_any, struct sdk_span *name)
{
	for (struct sdk_span cell; sdk_span_word(list, "~", &cell);) {
		size_t len = sdk_span_until(cell, "_");

		if (len == cell.len ||
		    (!takes_any &&
		        sdk_span_has(sdk_span_after(cell, len + 1), '_')))
			continue;
		*name = (struct sdk_span){ cell.text - 1, len + 2 };
		return true;
	}
	return false;
}

static bool
restates_given(const struct sdk_items *items, struct sdk_span list)
{
	char word[sizeof(struct sdk_cell_name) + 2];

	for (struct sdk_span name; take_given(&list, items->is_list, &name);) {
		snprintf(word, sizeof word, "%.*s", (int)name.len, name.text);
		if (sdk_span_mentions(sdk_buffer_span(&items->givens), word))
			return true;
	}
	return false;
}

static struct survey
survey_line(const struct sdk_items *items, struct sdk_span text)
{
	struct sdk_span rules = sdk_span_trim(text), rest = rules, item;
	bool is_held = items->text.len > 0,
	     is_indented = rules.text > text.text;
	struct survey line = { .depth = is_held ? items->depth : 0 };
	bool is_inside = line.depth > 0;
	int count = 0;

	while (sdk_span_word(&rest, ".", &item)) {
		item = sdk_span_trim(sdk_span_before(item, "~"));

		/* On a first line, the items inside groups count too. */
		count += line.depth == 0 || !is_held;
		line.has_shape |= sdk_span_is(item, "Shape");
		line.depth += sdk_span_is(item, "Or") ||
		    sdk_span_is(item, "And") || sdk_span_is(item, "Replicate");
		line.depth -= line.depth > 0 && sdk_span_is(item, "End");
	}
	line.is_part = is_indented || is_inside || count <= 1;
	line.is_list = !is_inside && count == 1 && sdk_span_starts(rules, ".~");
	line.restates = is_held &&
	    ((line.has_shape && items->has_shape) ||
	        (line.is_list && !is_indented && restates_given(items, rules)));
	return line;
}

/* Whether rules on this line could be meant for the grid above it. */
static bool
is_under_grid(const struct sdk_backlog *b, bool is_part)
{
	bool after_board = b->count > 0 ? sdk_backlog_ends_with(b, SDK_HELD_ROW)
	                                : b->reading->after_board;

	if (b->gap > 0)
		return after_board && is_part;
	return after_board || (is_part && b->count == 0 && b->reading->in_list);
}

/*
 * Lines are one puzzle if the first holds one item or all are indented. They
 * are a list if it holds several, if the second states its shape or one of its
 * cells again, or if it holds givens and the second several items. After a gap,
 * what cannot belong to one puzzle starts the next.
 */
static enum decision
decide(const struct sdk_lines *l, int64_t number, struct survey line)
{
	const struct sdk_items *items = &l->items;
	bool is_held = items->text.len > 0;

	if (is_held && line.is_part && !line.restates)
		return GOES_ON;
	if (is_held && l->backlog.gap == 0)
		return items->line == number - 1 &&
		        (line.restates || items->is_list)
		    ? LISTED
		    : IN_DOUBT;
	if (items->listed_line > 0 && items->listed_line == number - 1)
		return LISTED;
	if (!line.has_shape && is_under_grid(&l->backlog, line.is_part))
		return UNDER_GRID;
	return line.is_part ? BEGINS : LISTED;
}

static void
hold(struct sdk_items *items, struct sdk_span rules, struct survey line)
{
	/* No grid has more givens, and they would slow the search. */
	enum { MOST_GIVEN_BYTES = 16 * SDK_MAX_CELLS };
	bool is_first = items->text.len == 0;

	if (items->text.len > SDK_LONGEST_TEXT && items->fault == NULL)
		items->fault = "rules longer than 1 MiB";
	if (is_first || items->fault == NULL)
		sdk_buffer_add_span(&items->text, rules);
	items->has_shape = line.has_shape || (items->has_shape && !is_first);
	items->is_list = line.is_list && is_first;
	items->depth = line.depth;
	if (is_first || items->givens.len > MOST_GIVEN_BYTES)
		items->givens.len = 0;
	for (struct sdk_span name;
	     line.is_list && take_given(&rules, is_first, &name);)
		sdk_buffer_add_span(&items->givens, name);
}

/* After the first line, an item may be empty, or continue from above. */
static bool
is_items(const struct sdk_lines *l, struct sdk_span rules)
{
	return (sdk_looks_like_rules(rules) ||
	           (l->items.text.len > 0 &&
	               (sdk_span_is(rules, ".") ||
	                   (sdk_span_starts(rules, "~") &&
	                       !sdk_is_divider(rules))))) &&
	    !sdk_span_has_any(rules, "\t,;") &&
	    l->backlog.reading->options.mode != SDK_READ_LINES &&
	    l->table.names.count == 0;
}

bool
sdk_items_take(struct sdk_lines *l, int64_t number, struct sdk_span text)
{
	struct sdk_items *items = &l->items;
	struct sdk_span rules = sdk_span_trim(text);

	if (!is_items(l, rules))
		return false;

	struct survey line = survey_line(items, text);
	enum decision decision = decide(l, number, line);

	if (decision == LISTED) {
		items->fault = l->backlog.gap == 0 ? NULL : items->fault;
		items->listed_line = number;
		return false;
	}
	if (decision == IN_DOUBT) {
		items->fault = "these lines of rules may be one puzzle or "
		               "several; for a list use sdk-parse -f lines";
	} else if (decision != GOES_ON) {
		sdk_items_emit(l);
		sdk_backlog_close(&l->backlog, SDK_NEXT_RECORD);
		l->section = SDK_NO_SECTION;
		l->backlog.reading->after_board = false;
		l->backlog.reading->in_list = true;
		items->line = number;
		items->fault = decision == UNDER_GRID
		    ? "rules right after a grid: put them above it, in a "
		      "comment '# rules: ', or use sdk-parse -f lines for a "
		      "list"
		    : NULL;
	}
	hold(items, rules, line);
	l->backlog.gap = 0;
	return true;
}
