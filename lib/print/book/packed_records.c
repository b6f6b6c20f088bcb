/* A packed record is a header, notes, two grids, marks, and rules as text. */
#include "print/book/packed_records.h"

#include "puzzle/notation.h"

/* Lengths are in bytes, and 0 for what the record lacks. */
struct header {
	uint32_t notes, rules;
	uint16_t cells, partner, marks, size;
};

void
sdk_record_pack(struct sdk_buffer *out, const struct sdk_record *record)
{
	const struct sdk_puzzle *puzzle = &record->puzzle;
	struct header header = { .notes = (uint32_t)record->notes.len };
	struct sdk_span rules = SDK_NO_TEXT;

	if (!sdk_record_is_failure(record)) {
		rules = puzzle->rules->text;
		header.rules = (uint32_t)rules.len;
		header.size = (uint16_t)puzzle->rules->grid.size;
		header.cells = (uint16_t)puzzle->rules->grid.cells;
	}
	if (record->partner != NULL)
		header.partner = header.cells;
	if (puzzle->marks != NULL)
		header.marks = (uint16_t)(header.cells * sizeof *puzzle->marks);
	sdk_buffer_add(out, (const char *)&header, sizeof header);
	sdk_buffer_add_span(out, record->notes);
	sdk_buffer_add(out, puzzle->cells, header.cells);
	sdk_buffer_add(out, record->partner, header.partner);
	sdk_buffer_add(out, (const char *)puzzle->marks, header.marks);
	sdk_buffer_add_span(out, rules);
}

const char *
sdk_take_bytes(struct sdk_span *rest, size_t len)
{
	*rest = sdk_span_after(*rest, len);
	return rest->text - len;
}

bool
sdk_record_unpack(struct sdk_unpacked_record *unpacked, struct sdk_span *rest)
{
	struct sdk_record *record = &unpacked->record;
	struct header header;

	memcpy(&header, sdk_take_bytes(rest, sizeof header), sizeof header);
	*record = (struct sdk_record){
		.notes = { sdk_take_bytes(rest, header.notes), header.notes }
	};
	if (header.cells == 0)
		return true;

	struct sdk_variant variant = { .rules = &sdk_plain_rules[header.size] };

	record->puzzle.cells = sdk_take_bytes(rest, header.cells);
	if (header.partner > 0)
		record->partner = sdk_take_bytes(rest, header.partner);
	if (header.marks > 0)
		record->puzzle.marks = memcpy(unpacked->marks,
		    sdk_take_bytes(rest, header.marks), header.marks);
	if (header.rules > 0)
		sdk_variant_read(&variant,
		    (struct sdk_span){
		        sdk_take_bytes(rest, header.rules), header.rules },
		    0);
	record->puzzle.rules = variant.rules;
	return variant.rules != NULL;
}
