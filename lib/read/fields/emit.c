/* Checks the current grid and its notes, and appends a record or a '?'. */
#include "puzzle/marks.h"
#include "read/cells/text_grid.h"
#include "read/fields/reading.h"
#include "read/sources/source.h"
#include "record/marks_note.h"
#include "record/rules_suffix.h"
#include "record/verdict.h"

#define OTHER_SHAPE "the rules state another shape than the grid's"

void
sdk_end_noise(struct sdk_reading *r)
{
	if (r->last_noise > r->first_noise)
		sdk_batch_add_message(r->batch,
		    r->last_noise - r->batch->line_base,
		    "nothing was understood up to here");
	r->first_noise = r->last_noise = 0;
}

/* Appends a record, and uses up what comments have said about it. */
static struct sdk_record *
begin_record(struct sdk_reading *r, int64_t line)
{
	struct sdk_record *record = sdk_batch_add(r->batch);

	sdk_end_noise(r);
	r->has_emitted = true;
	r->half = SDK_NO_HALF;
	if (line >= r->comment_line) {
		r->expected =
		    (struct sdk_expectation){ .chosen = r->options.alphabet };
		r->marks.len = r->rules.len = 0;
		r->walled.sums.len = r->walled.lines.len = 0;
		r->variant_named.text[0] = '\0';
		r->candidates_size = 0;
	}
	if (record != NULL)
		*record =
		    (struct sdk_record){ .line = line - r->batch->line_base };
	return record;
}

void
sdk_refuse(struct sdk_reading *r, int64_t line, const char *cause)
{
	struct sdk_record *record = begin_record(r, line);

	if (record != NULL)
		sdk_batch_refuse(r->batch, record, cause);
}

void
sdk_refuse_noise(struct sdk_reading *r, int64_t line, const char *cause)
{
	/* Until a grid has been accepted, the file may be a log and no list. */
	bool is_listed = r->options.mode == SDK_READ_LINES ||
	    (r->in_list && r->last_size > 0 && !r->is_recovering);

	if (r->first_noise == 0 || is_listed) {
		sdk_refuse(r, line, cause);
		r->first_noise = line;
	}
	r->last_noise = line;
}

void
sdk_refuse_text(struct sdk_reading *r, int64_t line, struct sdk_span text)
{
	enum { QUOTED = 32 };
	size_t len = text.len < QUOTED ? text.len : QUOTED;
	const char *link = NULL;
	struct sdk_cause cause;

	for (struct sdk_span rest = text, field;
	     link == NULL && sdk_span_word(&rest, "\t,;\"", &field);)
		link = sdk_link_refusal(sdk_span_trim(field));

	/* The quotation must not end inside a UTF-8 character. */
	while (len < text.len && len > 0 && (text.text[len] & 0xc0) == 0x80)
		len--;
	sdk_cause_set(&cause, "no grid on this line: '%.*s%s'%s", (int)len,
	    text.text, len < text.len ? "..." : "",
	    r->in_list ? "" : "; this is no Sudoku");
	sdk_refuse_noise(r, line, link != NULL ? link : cause.text);
}

void
sdk_warn_once(struct sdk_reading *r, int64_t line, enum sdk_warning warning)
{
	static const char *const texts[] = {
		[SDK_WARN_STATE] = "warning: a player's moves are ignored",
		[SDK_WARN_STATISTICS] =
		    "warning: statistics after a grid are ignored",
		[SDK_WARN_TEXT_AFTER] = "warning: text after a grid is ignored",
	};

	if ((r->warned & 1U << warning) == 0)
		sdk_batch_add_message(
		    r->batch, line - r->batch->line_base, texts[warning]);
	r->warned |= 1U << warning;
}

bool
sdk_emit_failure(struct sdk_reading *r, struct sdk_span notes, int64_t line)
{
	int status = sdk_failure_status(notes);
	struct sdk_record *record =
	    status != SDK_STATUS_OK ? begin_record(r, line) : NULL;

	if (record != NULL) {
		record->notes = sdk_batch_keep(r->batch, notes);
		record->status = status;
	}
	return status != SDK_STATUS_OK;
}

void
sdk_check_truncation(struct sdk_reading *r)
{
	struct sdk_text_grid *grid = &r->grid;
	bool follows_classic = r->last_size == SDK_CLASSIC && r->in_list;

	if (grid->kind != SDK_TEXT_GRID || grid->rules.len > 0 ||
	    r->rules.len > 0)
		return;
	if (follows_classic && !sdk_size_is_grid(grid->size))
		sdk_grid_refuse(
		    grid, "%zu cells, not 81", sdk_cells(grid->size));
	else if (r->unterminated && r->in_list && r->notes.len == 0 &&
	    grid->size < r->last_size && (grid->size > 4 || !grid->sure))
		sdk_grid_refuse(grid,
		    "the last line is cut off after %zu cells",
		    sdk_cells(grid->size));
}

/* Parses any rules, adds their givens, and copies the puzzle into the batch. */
static bool
keep_puzzle(struct sdk_batch *batch, struct sdk_text_grid *grid,
    struct sdk_puzzle *puzzle)
{
	const struct sdk_grid *shape = &grid->shape;
	struct sdk_span cells = { grid->cells, (size_t)shape->cells };
	struct sdk_variant variant;

	puzzle->rules = &sdk_plain_rules[grid->size];
	if (grid->rules.len > 0) {
		if (!sdk_batch_read_rules(batch, &variant, grid->rules,
		        shape->rows == shape->columns ? shape->rows : 0))
			return sdk_cause_set(&grid->cause, "%s", variant.fault);
		if (!sdk_text_grid_suits(grid, &variant.rules->grid))
			return sdk_cause_set(&grid->cause, OTHER_SHAPE);
		puzzle->rules = variant.rules;
	}
	for (size_t i = 0; grid->rules.len > 0 && i < cells.len; i++) {
		if (variant.cells[i] == '.')
			continue;
		if (grid->cells[i] != '.' && grid->cells[i] != variant.cells[i])
			return sdk_cause_set(&grid->cause,
			    "cell %zu is %c in the grid, but %c in the rules",
			    i + 1,
			    sdk_spelling(shape, sdk_digit(grid->cells[i])),
			    sdk_spelling(shape, sdk_digit(variant.cells[i])));
		grid->cells[i] = grid->givens[i] = variant.cells[i];
	}
	puzzle->cells = sdk_batch_keep(batch, cells).text;
	return !batch->failed || sdk_cause_set(&grid->cause, SDK_MEMORY_CAUSE);
}

/* Makes a note the record's partner. A grid without rules takes the other's. */
static bool
take_partner(struct sdk_batch *batch, struct sdk_record *record,
    bool has_own_rules, struct sdk_text_grid *note)
{
	const struct sdk_rules none = { .grid = *sdk_record_grid(record) };
	struct sdk_puzzle own = record->puzzle, partner = { .marks = NULL };

	if (sdk_grid_is_usual(&note->shape) &&
	    sdk_is_region_map(&note->shape, note->cells))
		return sdk_cause_set(
		    &note->cause, SDK_VARIANT_CAUSE, 32, "a map of regions");
	if (!keep_puzzle(batch, note, &partner))
		return false;
	if (record->puzzle.rules == &sdk_plain_rules[SDK_MINI] &&
	    note->rules.len > 0)
		return sdk_cause_set(&note->cause, OTHER_SHAPE);
	own.rules = has_own_rules ? own.rules : &none;
	partner.rules = note->rules.len > 0 ? partner.rules : &none;

	const char *fault = sdk_rules_join(&own, &partner);

	record->partner = partner.cells;
	record->puzzle.rules =
	    own.rules != &none ? own.rules : record->puzzle.rules;
	return fault == NULL || sdk_cause_set(&note->cause, "%s", fault);
}

/* Finds a record's status, partner and marks. False if a note is damaged. */
static bool
read_notes(struct sdk_reading *r, struct sdk_record *record, bool has_own_rules,
    struct sdk_text_grid *other)
{
	const struct sdk_grid *shape = sdk_record_grid(record);

	for (struct sdk_span rest = sdk_buffer_span(&r->notes), note;
	     sdk_notes_next(&rest, &note);) {
		enum sdk_text_kind kind = sdk_text_grid_read_note(
		    other, note, &record->puzzle, r->options.alphabet);

		record->status =
		    sdk_status_worse(record->status, sdk_note_status(note));
		if (kind == SDK_TEXT_MARKS && record->puzzle.marks == NULL)
			record->puzzle.marks =
			    sdk_batch_keep_marks(r->batch, shape, other->marks);
		if (kind == SDK_TEXT_DAMAGED &&
		    (sdk_note_resembles_marks(shape, note)
		            ? record->puzzle.marks == NULL
		            : record->partner == NULL))
			return false;
		if (kind != SDK_TEXT_GRID)
			continue;

		/* Later tools lack the option, so rewrite this in 1-G. */
		note = sdk_span_trim(note);
		if (shape->size > SDK_CLASSIC && shape->offset == 0 &&
		    r->options.alphabet == SDK_ALPHABET_0F &&
		    sdk_span_until(note, "~") == (size_t)shape->cells)
			memcpy(r->notes.data + (note.text - r->notes.data),
			    other->cells, (size_t)shape->cells);
		if (record->partner == NULL &&
		    !take_partner(r->batch, record, has_own_rules, other))
			return false;
	}
	return true;
}

static bool
starts_with_cell(struct sdk_span text)
{
	static const char places[] = "123456789abcdefghijklmnopqrstuvwxyz";

	return text.len >= 4 && sdk_is_one_of(text.text[0], "Rr") &&
	    sdk_is_one_of(text.text[1], places) &&
	    sdk_is_one_of(text.text[2], "Cc") &&
	    sdk_is_one_of(text.text[3], places) &&
	    (text.len == 4 || sdk_is_one_of(text.text[4], "~.,_"));
}

/* Fails if a note holds rules, or the rest of them, which would be ignored. */
static bool
lacks_stray_rules(const struct sdk_puzzle *puzzle, struct sdk_span notes,
    struct sdk_text_grid *other)
{
	const struct sdk_rules *rules = puzzle->rules;
	struct sdk_cause *cause = &other->cause;
	struct sdk_span note;

	if (sdk_rules_are_variant(rules) && sdk_notes_next(&notes, &note)) {
		if (starts_with_cell(note))
			return sdk_cause_set(cause,
			    "a cell after the rules: join cells with '~'");
		notes = sdk_span_between(note.text - 1, sdk_span_end(notes));
	}
	while (sdk_notes_next(&notes, &note))
		if (sdk_text_states_rules(note) &&
		    !sdk_span_equal(note, rules->text) &&
		    sdk_text_grid_read_note(other, note, puzzle,
		        SDK_ALPHABET_UNKNOWN) != SDK_TEXT_GRID)
			return sdk_cause_set(cause,
			    "rules in a note: join them to the grid with a '~' "
			    "and nothing else");
	return true;
}

/* Bare items with no givens and few clues are hardly a puzzle by themselves. */
static bool
is_only_rules(const struct sdk_text_grid *grid, const struct sdk_puzzle *puzzle)
{
	const struct sdk_rules *rules = puzzle->rules;

	return grid->is_bare && rules->count > 0 && rules->count < grid->size &&
	    sdk_count_blanks(&rules->grid, puzzle->cells) == rules->grid.cells;
}

/* Fails if a plain grid stands next to rules that are probably meant for it. */
static bool
is_not_parted(const struct sdk_reading *r, const struct sdk_record *record,
    enum sdk_half last, enum sdk_half own, struct sdk_cause *cause)
{
	/* Items that state no shape are 9x9, but would suit any grid. */
	bool suits = r->last_size == r->grid.size ||
	    (own == SDK_ONLY_RULES ? r->grid.size : r->last_size) ==
	        SDK_CLASSIC;
	bool is_parted = (suits && (last | own) == SDK_BOTH_HALVES) ||
	    (own == SDK_ONLY_RULES && record->partner != NULL &&
	        !sdk_is_full(sdk_record_grid(record), record->partner));

	return !is_parted || r->options.mode == SDK_READ_LINES ||
	    sdk_cause_set(cause,
	        "a grid apart from its rules: write GRID~RULES, or use "
	        "sdk-parse -f lines for a list");
}

static bool
size_is_wanted(const struct sdk_read_options *options,
    const struct sdk_rules *rules, struct sdk_cause *cause)
{
	const struct sdk_grid *grid = &rules->grid;
	int size = options->size;

	if (size != 0 && (grid->height != size || grid->width != size))
		return sdk_cause_set(cause, "a %dx%d grid, not %dx%d",
		    grid->height, grid->width, size, size);
	if (size == SDK_MINI && sdk_rules_are_variant(rules))
		return sdk_cause_set(
		    cause, "rules are not supported on the mini board");
	return rules != &sdk_plain_rules[SDK_MINI] || options->accepts_mini ||
	    sdk_cause_set(cause, "a 3x3 board is for sdk-mini, not a Sudoku");
}

/* Adds the marks and rules that comments, its size or its boxes give a grid. */
static void
complete(struct sdk_reading *r)
{
	struct sdk_text_grid *grid = &r->grid;

	sdk_digits marks[SDK_MAX_CELLS];

	if (r->variant_named.text[0] != '\0') {
		sdk_grid_refuse(
		    grid, SDK_VARIANT_CAUSE, 60, r->variant_named.text);
	} else if (sdk_span_ends(
	               sdk_buffer_span(&r->rules), SDK_RULES_CONTINUED)) {
		sdk_grid_refuse(grid, "the last line of the rules is lost");
	} else if (r->marks.len > 0 &&
	    !sdk_marks_read_comment(
	        marks, &grid->shape, sdk_buffer_span(&r->marks))) {
		sdk_grid_refuse(grid,
		    "the comment above is not the pencil marks of a %dx%d grid",
		    grid->shape.height, grid->shape.width);
	} else if (r->marks.len > 0) {
		for (int i = 0; i < grid->shape.cells; i++)
			grid->marks[i] = grid->has_marks
			    ? grid->marks[i] & marks[i]
			    : marks[i];
		grid->has_marks = true;
	}
	sdk_put_drawn_boxes(&r->rules, grid);
	if (r->rules.len + grid->rules.len == 0 &&
	    !sdk_size_is_grid(grid->size))
		sdk_put_shape(&(struct sdk_translation){ .rules = &r->rules },
		    grid->size);
	if (r->rules.len > 0) {
		sdk_buffer_add_span(&r->rules, grid->rules);
		grid->rules = sdk_buffer_span(&r->rules);
	}
}

/*
 * Copies the notes into the batch. A game's givens must become its partner, so
 * they go before any other grid.
 */
static void
keep_notes(struct sdk_reading *r, struct sdk_record *record)
{
	const struct sdk_text_grid *grid = &r->grid;
	struct sdk_buffer *all = &r->batch->scratch;
	struct sdk_span notes = sdk_buffer_span(&r->notes);

	if (grid->is_played) {
		size_t before = record->partner == NULL ? notes.len : 0;

		all->len = 0;
		sdk_buffer_add(all, notes.text, before);
		sdk_buffer_putc(all, '\t');
		sdk_put_puzzle(all, record->puzzle.rules, grid->givens);
		sdk_buffer_add_span(all, sdk_span_after(notes, before));
		r->batch->failed |= all->failed;
		notes = sdk_buffer_span(all);
		record->partner = sdk_batch_keep(r->batch,
		    (struct sdk_span){
		        grid->givens, (size_t)grid->shape.cells })
		                      .text;
	}
	record->notes = sdk_batch_keep(r->batch, notes);
}

bool
sdk_emit(struct sdk_reading *r, int64_t line)
{
	struct sdk_text_grid *grid = &r->grid, other;
	bool has_own_rules = grid->kind != SDK_TEXT_DAMAGED &&
	    (r->rules.len + grid->rules.len > 0 || grid->box_height > 0);

	if (grid->kind != SDK_TEXT_DAMAGED)
		complete(r);
	if (r->notes.len > SDK_LONGEST_TEXT)
		sdk_grid_refuse(grid, "notes longer than 1 MiB");

	struct sdk_walled walled = r->walled;
	enum sdk_half last = r->half;
	struct sdk_record *record = begin_record(r, line);

	if (record == NULL)
		return false;
	if (grid->kind == SDK_TEXT_DAMAGED ||
	    !keep_puzzle(r->batch, grid, &record->puzzle)) {
		r->batch->failed |=
		    strcmp(grid->cause.text, SDK_MEMORY_CAUSE) == 0;
		sdk_batch_refuse(r->batch, record, grid->cause.text);
		return false;
	}

	enum sdk_half half = is_only_rules(grid, &record->puzzle)
	    ? SDK_ONLY_RULES
	    : has_own_rules ? SDK_NO_HALF
	                    : SDK_ONLY_GRID;

	if (!size_is_wanted(&r->options, record->puzzle.rules, &other.cause) ||
	    !sdk_walled_agrees(&walled, record->puzzle.rules, &other.cause) ||
	    !read_notes(r, record, has_own_rules, &other) ||
	    !lacks_stray_rules(
	        &record->puzzle, sdk_buffer_span(&r->notes), &other) ||
	    !is_not_parted(r, record, last, half, &other.cause)) {
		sdk_batch_refuse(r->batch, record, other.cause.text);
		return false;
	}
	keep_notes(r, record);
	if (!r->options.fields_only)
		record->unread = (uint8_t)grid->unread;
	if (grid->has_marks)
		sdk_record_add_marks(r->batch, record, grid->marks);
	r->last_size = grid->size;
	r->half = half;
	return true;
}
