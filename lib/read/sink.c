#include "read/sink.h"

#include "read/classify/names.h"
#include "record/marks.h"
#include "record/partner.h"
#include "record/rules.h"
#include "record/verdict.h"

static bool
blocks_repeat(int size, const char *cells, int height, int width)
{
	sdk_digits seen[SDK_MAX_SIZE] = { 0 };

	for (int i = 0; i < size * size; i++) {
		sdk_digits *block = &seen[i / size / height * (size / width) +
		    i % size / width];

		if (*block & sdk_symbol_set(cells[i]))
			return true;
		*block |= sdk_symbol_set(cells[i]);
	}
	return false;
}

/* Whether a grid has duplicates that turning its boxes upright would remove. */
static bool
needs_tall_boxes(int size, const char *cells)
{
	int low = sdk_box_height(size), high = sdk_box_width(size);

	return low != high && blocks_repeat(size, cells, low, high) &&
	    !blocks_repeat(size, cells, high, low) &&
	    !blocks_repeat(size, cells, 1, size) &&
	    !blocks_repeat(size, cells, size, 1);
}

static const char *
keep_cells(struct sdk_batch *batch, const struct sdk_field *grid)
{
	return sdk_batch_keep(
	    batch, (struct sdk_span){ grid->cells, sdk_cells(grid->size) })
	    .text;
}

/* Reads a grid's rules, if any, and keeps its cells with the givens in them. */
static bool
keep_puzzle(struct sdk_batch *batch, const struct sdk_field *grid,
    struct sdk_puzzle *puzzle, struct sdk_cause *cause)
{
	struct sdk_variant variant;
	size_t count = sdk_cells(grid->size);

	if (grid->rules.len == 0) {
		puzzle->cells = keep_cells(batch, grid);
		return !batch->failed || sdk_cause_set(cause, "out of memory");
	}
	if (!sdk_batch_read_rules(batch, &variant, grid->rules, grid->size))
		return sdk_cause_set(cause, "%s", variant.fault);
	for (size_t i = 0; i < count; i++) {
		if (variant.cells[i] == '.')
			variant.cells[i] = grid->cells[i];
		else if (grid->cells[i] != '.' &&
		    grid->cells[i] != variant.cells[i])
			return sdk_cause_set(cause,
			    "cell %zu is %c in the grid, but %c in the rules",
			    i + 1, grid->cells[i], variant.cells[i]);
	}
	puzzle->rules = variant.rules;
	puzzle->cells =
	    sdk_batch_keep(batch, (struct sdk_span){ variant.cells, count })
	        .text;
	return !batch->failed || sdk_cause_set(cause, "out of memory");
}

/* Rules on either grid hold for both. */
static bool
take_partner(
    struct sdk_batch *batch, struct sdk_record *record, struct sdk_field *field)
{
	const struct sdk_rules *own = record->puzzle.rules;
	struct sdk_puzzle partner = { .rules = own };

	if (own->size != SDK_MINI && sdk_is_region_map(own->size, field->cells))
		return sdk_cause_set(
		    &field->cause, SDK_VARIANT, 32, "a map of regions");
	if (!keep_puzzle(batch, field, &partner, &field->cause))
		return false;
	record->partner = partner.cells;
	if (!sdk_rules_are_variant(own))
		record->puzzle.rules = partner.rules;
	else if (sdk_rules_are_variant(partner.rules) && partner.rules != own)
		return sdk_cause_set(
		    &field->cause, "the two grids have different rules");
	return true;
}

/* The next tool has no option to go by, so the partner is spelt anew for it. */
static void
respell(struct sdk_record *record, struct sdk_span note,
    const struct sdk_field *partner)
{
	struct sdk_span text = sdk_span_trim(note);
	union {
		const char *read;
		char *write; /* the batch's own copy */
	} at = { text.text };

	if (partner->rules.len > 0)
		text.len -= partner->rules.len + 1;
	if (text.len == sdk_cells(sdk_record_size(record)))
		memcpy(at.write, partner->cells, text.len);
}

/* Finds a record's status, partner and marks. False if a note is damaged. */
static bool
read_notes(struct sdk_batch *batch, struct sdk_record *record,
    enum sdk_alphabet chosen, struct sdk_field *field)
{
	int size = sdk_record_size(record);
	const struct sdk_expectation expected = { .chosen = chosen,
		.ruled_size =
		    sdk_rules_are_variant(record->puzzle.rules) ? size : 0,
		.beside = &record->puzzle };

	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		enum sdk_field_kind kind =
		    sdk_field_read(field, note, &expected);
		bool like_marks = kind == SDK_FIELD_DAMAGED &&
		    sdk_note_resembles_marks(size, note);

		if (kind == SDK_FIELD_VERDICT)
			record->status = sdk_status_worse(
			    record->status, sdk_note_status(note));
		if (kind == SDK_FIELD_MARKS && record->puzzle.marks == NULL)
			record->puzzle.marks =
			    sdk_batch_keep_marks(batch, size, field->marks);
		if (kind == SDK_FIELD_DAMAGED &&
		    (like_marks ? record->puzzle.marks == NULL
		                : record->partner == NULL))
			return false;
		if (kind != SDK_FIELD_GRID || record->partner != NULL)
			continue;
		if (!take_partner(batch, record, field))
			return false;
		if (size > SDK_CLASSIC && chosen == SDK_ALPHABET_0F)
			respell(record, note, field);
	}
	return true;
}

static bool
starts_with_cell(struct sdk_span text)
{
	return text.len >= 4 && sdk_is_one_of(text.text[0], "Rr") &&
	    sdk_is_one_of(text.text[1], "123456789abcdefg") &&
	    sdk_is_one_of(text.text[2], "Cc") &&
	    sdk_is_one_of(text.text[3], "123456789abcdefg") &&
	    (text.len == 4 || sdk_is_one_of(text.text[4], "~.,_"));
}

/* A puzzle with rules, or their rest, in a note would be solved wrongly. */
static bool
lacks_stray_rules(const struct sdk_record *record, struct sdk_cause *cause)
{
	struct sdk_variant variant;

	if (sdk_rules_are_variant(record->puzzle.rules)) {
		struct sdk_span rest = record->notes, first;

		return !sdk_notes_next(&rest, &first) ||
		    !starts_with_cell(first) ||
		    sdk_cause_set(
		        cause, "a cell after the rules: join cells with '~'");
	}
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		if (!sdk_looks_like_rules(note))
			continue;

		bool states_rules = sdk_variant_read(&variant, note, 0)
		    ? sdk_rules_are_variant(variant.rules)
		    : sdk_span_has(note, '~');

		sdk_rules_free(variant.rules);
		if (states_rules)
			return sdk_cause_set(cause,
			    "rules in a note: join them to the grid with '~'");
	}
	return true;
}

static bool
size_is_wanted(
    const struct sdk_read_options *options, int size, struct sdk_cause *cause)
{
	if (options->size != 0 && size != options->size)
		return sdk_cause_set(cause, "a %dx%d grid, not %dx%d", size,
		    size, options->size, options->size);
	if (size == SDK_MINI && !options->accepts_mini)
		return sdk_cause_set(
		    cause, "a 3x3 board is for sdk-mini, not a Sudoku");
	return true;
}

static void
give_warnings(struct sdk_batch *batch, const struct sdk_entry *entry,
    const struct sdk_rules *rules)
{
	const struct sdk_field *grid = &entry->grid;

	if (grid->cause.text[0] != '\0')
		sdk_sink_warn(batch, entry->line, grid->cause.text);
	if (entry->warning != NULL)
		sdk_sink_warn(batch, entry->line, entry->warning);
	if (!sdk_rules_are_variant(rules) &&
	    needs_tall_boxes(grid->size, grid->cells))
		sdk_sink_warn(batch, entry->line,
		    "warning: this grid is free of duplicates only with tall "
		    "boxes, but boxes here are wide");
}

int
sdk_sink_put(struct sdk_batch *batch, const struct sdk_entry *entry,
    const struct sdk_read_options *options)
{
	const struct sdk_field *grid = &entry->grid;
	struct sdk_field note;

	if (grid->kind == SDK_FIELD_DAMAGED) {
		sdk_sink_refuse(batch, entry->line, grid->cause.text);
		return 0;
	}

	struct sdk_record *record = sdk_batch_add(batch);

	if (record == NULL)
		return 0;
	*record = (struct sdk_record){ .line = entry->line - batch->line_base,
		.notes = sdk_batch_keep(batch, entry->notes),
		.unread = entry->unread };
	if (grid->kind == SDK_FIELD_VERDICT) {
		record->status = sdk_failure_status(entry->notes);
		return 0;
	}
	record->puzzle.rules = &sdk_plain_rules[grid->size];
	if (!keep_puzzle(batch, grid, &record->puzzle, &note.cause) ||
	    !size_is_wanted(options, grid->size, &note.cause) ||
	    !read_notes(batch, record, options->alphabet, &note) ||
	    !lacks_stray_rules(record, &note.cause)) {
		sdk_batch_refuse(batch, record, note.cause.text);
		return 0;
	}
	give_warnings(batch, entry, record->puzzle.rules);
	if (entry->has_marks || grid->kind == SDK_FIELD_MARKS)
		sdk_record_add_marks(batch, record, grid->marks);
	return grid->size;
}

void
sdk_sink_refuse(struct sdk_batch *batch, int64_t line, const char *cause)
{
	struct sdk_record *record = sdk_batch_add(batch);

	if (record == NULL)
		return;
	record->line = line - batch->line_base;
	sdk_batch_refuse(batch, record, cause);
}

void
sdk_sink_warn(struct sdk_batch *batch, int64_t line, const char *warning)
{
	sdk_batch_say(batch, line - batch->line_base, warning);
}
