/* Chooses which of a record's fields is its grid; the rest become notes. */
#include "read/fields/reading.h"
#include "read/sources/source.h"
#include "record/marks_note.h"

/* This many bytes of a value are shown in a message. */
enum { QUOTED = 20 };

/* The highest rank is chosen. In a document, blanks add 1 to UNNAMED. */
enum { SOLUTION = 1, UNNAMED = 2, NAMED = 4 };

void
sdk_fields_add(struct sdk_fields *fields, struct sdk_field field)
{
	if (fields->count == fields->capacity) {
		struct sdk_field *more = sdk_array_grow(fields->field,
		    &fields->capacity, fields->count + 1, sizeof *more);

		fields->failed |= more == NULL;
		if (more == NULL)
			return;
		fields->field = more;
	}
	fields->field[fields->count++] = field;
}

bool
sdk_read_source(struct sdk_reading *r, struct sdk_span text)
{
	r->notes.len = 0;

	/*
	 * Most fields are short or a plain 9x9, which no source can be. Trying
	 * each source on them would double their cost.
	 */
	return text.len > strlen("2x2:") &&
	    !(text.len == SDK_CLASSIC_CELLS && sdk_leads_with_grid(text, "")) &&
	    sdk_translate(&r->grid, text, &r->translated, &r->notes);
}

static enum sdk_text_kind
read_field(struct sdk_reading *r, const struct sdk_field *field)
{
	static const struct sdk_expectation stream = {
		.announced = SDK_ALPHABET_1G, .named = true
	};

	r->notes.len = 0;
	if (r->fields.of_document && field->kind == SDK_TEXT_DAMAGED)
		return sdk_grid_refuse(
		    &r->grid, "%.*s", (int)field->text.len, field->text.text);
	if (r->fields.of_document)
		return field->kind == SDK_TEXT_OTHER
		    ? SDK_TEXT_OTHER
		    : sdk_text_grid_read(&r->grid, field->text, &stream);
	if (field->text.len <= strlen("2x2:"))
		return SDK_TEXT_OTHER;

	struct sdk_span text = sdk_unquoted(field->text);

	return sdk_read_source(r, text)
	    ? r->grid.kind
	    : sdk_text_grid_read(&r->grid, text, &r->expected);
}

/* Ranks the current grid, which is the field's, by its claim to column 1. */
static int
rank_of(const struct sdk_reading *r, const struct sdk_field *field)
{
	const struct sdk_text_grid *grid = &r->grid;
	bool is_open = grid->kind == SDK_TEXT_DAMAGED ||
	    !sdk_is_full(&grid->shape, grid->cells);

	if (field->role == SDK_ROLE_PUZZLE)
		return NAMED;

	/* If the header lacks a name, the puzzle may lie under "solution". */
	if (field->role == SDK_ROLE_SOLUTION)
		return r->fields.is_overfull && is_open ? NAMED : SOLUTION;
	if (r->fields.of_document)
		return UNNAMED + is_open;

	/*
	 * If the header has a name too many, the puzzle may lie under any
	 * other. A link there does not count, since it may only be a credit.
	 */
	return r->fields.names_puzzle && r->fields.is_misaligned && is_open &&
	        grid->kind == SDK_TEXT_GRID && grid->sure &&
	        grid->rules.len == 0
	    ? NAMED
	    : UNNAMED;
}

/*
 * Among equal ranks the first is taken, even if it is damaged: looking further
 * could mistake a solution for its puzzle. Only a field that may be an ID gives
 * way to a later one.
 */
const struct sdk_field *
sdk_fields_choose(struct sdk_reading *r)
{
	const struct sdk_field *own = NULL;
	const struct sdk_text_grid *grid = &r->grid;
	bool is_named = r->fields.names_puzzle, sure = false;
	struct sdk_grid shape = { .size = 0 };
	int best = 0;

	for (size_t i = 0; i < r->fields.count; i++) {
		const struct sdk_field *field = &r->fields.field[i];

		if (read_field(r, field) == SDK_TEXT_OTHER)
			continue;

		int rank = rank_of(r, field);
		bool is_partner = shape.size > 0 &&
		    ((grid->kind == SDK_TEXT_GRID &&
		         grid->size == shape.size) ||
		        sdk_note_resembles_marks(&shape, field->text));

		if (rank < best ||
		    (rank == best && (sure || !grid->sure || is_partner)))
			continue;
		own = field;
		best = rank;
		sure = grid->sure;
		shape.size = 0;
		if (grid->kind == SDK_TEXT_GRID)
			shape = grid->shape;
		if (sure && rank >= (is_named ? NAMED : UNNAMED) &&
		    !r->fields.of_document)
			return own;
	}
	if (own == NULL)
		return NULL;
	read_field(r, own);
	if (is_named && best <= (r->fields.of_document ? UNNAMED : SOLUTION))
		sdk_grid_refuse(&r->grid,
		    r->fields.of_document
		        ? "the puzzle's key holds no grid"
		        : "a solution, but no puzzle in its column");
	return own;
}

static void
refuse_if_rule(struct sdk_text_grid *grid, const struct sdk_field *field)
{
	struct sdk_span value = field->text;
	struct sdk_cause stated;

	if (!sdk_states_rule(field->key, value))
		return;
	sdk_cause_set(&stated, "%.*s: %.*s", (int)field->key.len,
	    field->key.text, SDK_QUOTE(value, QUOTED));
	sdk_grid_refuse(grid, SDK_VARIANT_CAUSE, 3 * QUOTED, stated.text);
}

/* A partner loses its quotes, which would hide it from the next tool. */
static void
add_note(struct sdk_reading *r, const struct sdk_field *own,
    const struct sdk_field *field)
{
	bool is_alike = field->text.len == own->text.len && own->text.len > 0 &&
	    own->text.text[0] == '\'';

	sdk_notes_add(
	    &r->notes, is_alike ? sdk_unquoted(field->text) : field->text);
}

/* A document's grids come first, then the title of `own`, then the rest. */
void
sdk_fields_note(struct sdk_reading *r, const struct sdk_field *own)
{
	const struct sdk_field *field = r->fields.field,
	                       *end = field + r->fields.count, *partner = NULL;
	struct sdk_span title = r->fields.of_document ? own->key : SDK_NO_TEXT;
	struct sdk_text_grid *grid = &r->grid;

	/* A solution stays next to its puzzle, ahead of an ID. */
	if (!r->fields.of_document && !r->fields.is_spaced && own + 1 < end &&
	    own[1].text.len == own->text.len)
		add_note(r, own, partner = own + 1);
	for (; field < end; field++) {
		if (field->kind == SDK_TEXT_OTHER && title.len > 0) {
			sdk_notes_add(&r->notes, title);
			title.len = 0;
		}
		if (field != own && field != partner)
			add_note(r, own, field);
		if (field == own || grid->kind == SDK_TEXT_DAMAGED)
			continue;
		if (field->kind == SDK_TEXT_DAMAGED)
			sdk_grid_refuse(grid, "second grid: %.*s",
			    (int)field->text.len, field->text.text);
		else if (field->role == SDK_ROLE_RULE &&
		    field->kind == SDK_TEXT_OTHER)
			refuse_if_rule(grid, field);
	}
	if (title.len > 0)
		sdk_notes_add(&r->notes, title);
}
