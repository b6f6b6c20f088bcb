/* A line that holds a variant, in the stream's form or a source's. */
#include "puzzle/notation.h"
#include "read/classify/csv.h"
#include "read/classify/records.h"
#include "read/sources/source.h"
#include "record/record.h"

/* After a space or a comma come notes, unless the rules go on. */
static bool
has_tail(struct sdk_span text)
{
	static const char gaps[] = " ,;:|#\"";

	for (const char *gap = gaps; *gap != '\0'; gap++)
		if (sdk_span_has(text, *gap))
			return !sdk_span_mentions(text, " .") &&
			    !sdk_span_mentions(text, " ~");
	return false;
}

/* Alone, 25 cells are no grid, and 16 may be an ID. */
static bool
borrow_rules(struct sdk_field *grid, struct sdk_span first,
    struct sdk_span notes, const struct sdk_expectation *expected)
{
	if (first.len == SDK_CLASSIC_CELLS || !sdk_span_has(notes, '~'))
		return false;
	for (struct sdk_span note; sdk_notes_next(&notes, &note);) {
		if (sdk_rules_start(note) != first.len + 1 ||
		    sdk_field_read(grid, note, expected) != SDK_FIELD_GRID)
			continue;
		return sdk_field_read_ruled(grid, first, grid->rules,
		           expected) == SDK_FIELD_GRID;
	}
	return false;
}

/* A comma or a semicolon ends a field. */
static bool
translate_rules(struct sdk_translation *to, struct sdk_span text)
{
	if (!sdk_looks_like_rules(text) || sdk_span_has(text, ',') ||
	    sdk_span_has(text, ';'))
		return false;
	sdk_buffer_add_span(to->rules, text);
	return true;
}

static bool
translate(struct sdk_record_line *found, struct sdk_span text)
{
	static sdk_translator *const sources[] = { translate_rules,
		sdk_translate_jsudoku, sdk_translate_sumocue,
		sdk_translate_sudokuwiki, sdk_translate_arrows,
		sdk_translate_json, sdk_translate_link };
	struct sdk_translation to = { .rules = found->rules,
		.notes = found->notes };

	for (size_t i = 0; i < SDK_LENGTH(sources); i++) {
		to.rules->len = 0;
		if (!sources[i](&to, text))
			continue;
		found->entry.unread = (uint8_t)to.unread;
		sdk_translation_finish(&to, &found->entry.grid);
		return true;
	}
	return false;
}

bool
sdk_classify_variant(struct sdk_record_line *found, struct sdk_span line,
    const struct sdk_setting *setting)
{
	const struct sdk_table *table = &setting->table;
	struct sdk_field *grid = &found->entry.grid;
	struct sdk_span rest = line, first;

	sdk_span_field(&rest, '\t', &first);
	found->entry.notes = sdk_span_after(line, first.len);
	first = sdk_span_trim(first);
	if (table->columns > 0 && table->role[0] == SDK_ROLE_SOLUTION)
		return false;
	if (sdk_rules_start(first) > 0 && !has_tail(first) &&
	    sdk_field_read(grid, first, &setting->expected) >=
	        SDK_FIELD_DAMAGED)
		return true;
	if (borrow_rules(grid, first, found->entry.notes, &setting->expected))
		return true;
	if ((table->columns > 0 && sdk_span_has(first, table->separator)) ||
	    !translate(found, first))
		return false;
	sdk_buffer_add_span(found->notes, found->entry.notes);
	found->entry.notes = sdk_buffer_span(found->notes);
	return true;
}

/* Unless a header says that it is one, a damaged ID may be any other text. */
static bool
is_solo_field(struct sdk_record_line *found, struct sdk_span field,
    const struct sdk_setting *setting)
{
	if (sdk_classify_solo(found, field, setting) &&
	    (found->entry.grid.kind == SDK_FIELD_GRID ||
	        setting->table.columns > 0))
		return true;
	found->notes->len = 0;
	return false;
}

/* Most tables have these, and trying each source would double their cost. */
static bool
is_classic_grid(struct sdk_span field)
{
	size_t cells = 0;

	for (size_t i = 0; i < field.len; i++)
		cells += field.text[i] >= '.' && field.text[i] <= '9';
	return cells == SDK_CLASSIC_CELLS && cells == field.len;
}

/* Returns the column of the first puzzle if it is a source, or SDK_NONE. */
static int
find_source(struct sdk_record_line *found, struct sdk_span line, char separator,
    const struct sdk_setting *setting)
{
	const struct sdk_table *table = &setting->table;
	struct sdk_span rest = line, field;
	struct sdk_field other;
	bool is_named = memchr(table->role, SDK_ROLE_PUZZLE,
	                    (size_t)table->columns) != NULL;

	for (int column = 0;
	     sdk_csv_field(&rest, separator, &field, found->store); column++) {
		/* A Solo ID that starts a bare line has the commas in it. */
		bool may_be_solo = table->columns > 0 || column > 0 ||
		    sdk_span_starts(line, "\"");

		if (is_named && column < table->columns &&
		    table->role[column] != SDK_ROLE_PUZZLE)
			continue;
		if (is_classic_grid(field))
			break;
		if (translate(found, field) ||
		    (may_be_solo && is_solo_field(found, field, setting)))
			return column;
		if (sdk_field_read(&other, field, &setting->expected) >=
		        SDK_FIELD_DAMAGED &&
		    other.sure)
			break;
	}
	return SDK_NONE;
}

bool
sdk_classify_sourced(struct sdk_record_line *found, struct sdk_span line,
    const struct sdk_setting *setting)
{
	size_t first = sdk_span_until(line, "\t,;");
	char separator = ',';
	struct sdk_span field;

	if (setting->table.columns == 0 && first == line.len &&
	    !sdk_span_starts(line, "\""))
		return false;
	if (setting->table.columns > 0)
		separator = setting->table.separator;
	else if (first < line.len)
		separator = line.text[first];

	int own = find_source(found, line, separator, setting);

	for (int column = 0; own != SDK_NONE && line.len > 0 &&
	     sdk_csv_field(&line, separator, &field, found->store);
	     column++) {
		if (column == own)
			continue;
		if (separator != '\t' && sdk_looks_like_rules(field))
			sdk_field_refuse(
			    &found->entry.grid, "rules in more than one field");
		sdk_notes_add(found->notes, field);
	}
	return own != SDK_NONE;
}
