/* An entry has room for the largest grid, so only what it uses is kept. */
#include "read/assemble/backlog.h"

#include <stdio.h>

struct head {
	int64_t line;
	enum sdk_field_kind kind;
	int size;
	struct sdk_cause cause;
	bool has_marks, played;
	uint8_t unread;
	const char *warning;
	size_t cell_bytes, mark_bytes, note_bytes, rule_bytes; /* follow it */
};

void
sdk_backlog_add(struct sdk_backlog *backlog, struct sdk_entry *entry)
{
	struct sdk_field *grid = &entry->grid;
	struct head head = { .line = entry->line };

	if (entry->notes.len > SDK_LONGEST_TEXT)
		sdk_field_refuse(grid, "notes longer than 1 MiB");
	head.kind = grid->kind;
	head.cause = grid->cause;
	if (grid->kind != SDK_FIELD_DAMAGED)
		head.note_bytes = entry->notes.len;
	if (grid->kind > SDK_FIELD_DAMAGED) {
		head.size = grid->size;
		head.has_marks = entry->has_marks;
		head.played = entry->played;
		head.unread = entry->unread;
		head.warning = entry->warning;
		head.cell_bytes = sdk_cells(grid->size);
		head.rule_bytes = grid->rules.len;
	}
	if (head.has_marks || grid->kind == SDK_FIELD_MARKS)
		head.mark_bytes = head.cell_bytes * sizeof *grid->marks;
	sdk_buffer_add(&backlog->packed, (const char *)&head, sizeof head);
	sdk_buffer_add(&backlog->packed, grid->cells, head.cell_bytes);
	sdk_buffer_add(
	    &backlog->packed, (const char *)grid->marks, head.mark_bytes);
	sdk_buffer_add(&backlog->packed, entry->notes.text, head.note_bytes);
	sdk_buffer_add(&backlog->packed, grid->rules.text, head.rule_bytes);
	backlog->added++;
}

void
sdk_backlog_refuse(
    struct sdk_backlog *backlog, int64_t line, const char *format, ...)
{
	struct head head = { .line = line, .kind = SDK_FIELD_DAMAGED };
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(head.cause.text, sizeof head.cause.text, format, arguments);
	va_end(arguments);
	sdk_buffer_add(&backlog->packed, (const char *)&head, sizeof head);
	backlog->added++;
}

static const char *
unpack(struct sdk_backlog *backlog, size_t bytes)
{
	backlog->taken += bytes;
	return backlog->packed.data + backlog->taken - bytes;
}

bool
sdk_backlog_take(struct sdk_backlog *backlog, struct sdk_entry *entry)
{
	struct sdk_field *grid = &entry->grid;
	struct head head;

	if (backlog->taken == backlog->packed.len) {
		backlog->taken = backlog->packed.len = 0;
		return false;
	}
	memcpy(&head, unpack(backlog, sizeof head), sizeof head);
	memcpy(grid->cells, unpack(backlog, head.cell_bytes), head.cell_bytes);
	memcpy(grid->marks, unpack(backlog, head.mark_bytes), head.mark_bytes);
	entry->notes.text = unpack(backlog, head.note_bytes);
	entry->notes.len = head.note_bytes;
	grid->rules.text = unpack(backlog, head.rule_bytes);
	grid->rules.len = head.rule_bytes;
	entry->line = head.line;
	entry->has_marks = head.has_marks;
	entry->played = head.played;
	entry->unread = head.unread;
	entry->warning = head.warning;
	grid->kind = head.kind;
	grid->sure = true;
	grid->size = head.size;
	grid->cause = head.cause;
	return true;
}
