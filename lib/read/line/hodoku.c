/*
 * HoDoKu's library format:
 *
 *      :technique:digits:grid:deleted candidates:eliminations:placements:
 *
 * In the grid, "+5" is a 5 that the player placed. A deleted candidate is three
 * digits: itself, its row and its column.
 */
#include "read/emit.h"
#include "read/formats.h"

enum { TECHNIQUE = 1, GRID = 3, DELETED = 4 };

static bool
read_grid(struct sdk_draft *draft, struct sdk_span field,
    struct sdk_buffer *store, struct sdk_cause *cause)
{
	store->len = 0;
	for (size_t i = 0; i < field.len; i++)
		if (field.text[i] != '+')
			sdk_buffer_putc(store, field.text[i]);
	return sdk_draft_from_word(draft, sdk_buffer_span(store), cause);
}

static void
check_deleted(struct sdk_reader *reader, const struct sdk_draft *draft,
    struct sdk_span deleted)
{
	uint16_t candidates[SDK_CLASSIC_CELLS];

	for (int i = 0; i < SDK_CLASSIC_CELLS; i++)
		candidates[i] = (uint16_t)sdk_bits_below(SDK_CLASSIC);
	for (struct sdk_span word; sdk_span_word(&deleted, " ", &word);)
		if (word.len == 3 && sdk_span_only(word, "123456789"))
			candidates[(word.text[1] - '1') * SDK_CLASSIC +
			    word.text[2] - '1'] &=
			    (uint16_t)~sdk_bit(word.text[0] - '1');
	sdk_check_marks(reader, sdk_this_line(reader), draft, candidates);
}

bool
sdk_read_hodoku(struct sdk_reader *reader, struct sdk_span line)
{
	struct sdk_span rest = sdk_span_trim(line), field;
	struct sdk_span grid = SDK_NO_TEXT, deleted = SDK_NO_TEXT;
	struct sdk_draft draft;
	struct sdk_cause cause;

	if (!sdk_span_starts(rest, ":") ||
	    sdk_span_while(sdk_span_after(rest, 1), SDK_DIGITS) != 4)
		return false;

	reader->notes.len = 0;
	for (int i = 0; sdk_span_field(&rest, ':', &field); i++) {
		if (i == GRID)
			grid = field;
		else if (i >= TECHNIQUE && field.len > 0)
			sdk_notes_add(&reader->notes, field);
		if (i == DELETED)
			deleted = field;
	}
	if (!read_grid(&draft, grid, &reader->field, &cause)) {
		sdk_line_refuse(reader, "%s", cause.text);
		return true;
	}
	sdk_line_emit(reader, &draft, sdk_buffer_span(&reader->notes));
	if (sdk_span_has(grid, '+'))
		sdk_warn_once(reader, sdk_this_line(reader), SDK_WARN_PLAYED);
	if (draft.size == SDK_CLASSIC)
		check_deleted(reader, &draft, deleted);
	return true;
}
