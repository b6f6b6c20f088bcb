#include "record/batch.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "puzzle/notation.h"
#include "record/verdict.h"

/* Text is taken from the arena in blocks, so that a line costs no call. */
enum { BLOCK_SIZE = 32 * 1024 };

static void
free_rules(struct sdk_batch *batch)
{
	while (batch->owned_count > 0)
		sdk_rules_free(batch->owned[--batch->owned_count].rules);
	batch->last_read.rules = NULL;
}

void
sdk_batch_reset(struct sdk_batch *batch, const char *source)
{
	/* Memory that one very long line needed is not kept for the next. */
	if (batch->arena.taken > 32 * BLOCK_SIZE)
		sdk_arena_free(&batch->arena);
	sdk_arena_rewind(&batch->arena);
	free_rules(batch);
	batch->count = 0;
	batch->message_count = 0;
	batch->source = source;
	batch->line_base = 0;
	batch->room_len = 0;
}

void
sdk_batch_free(struct sdk_batch *batch)
{
	sdk_arena_free(&batch->arena);
	free_rules(batch);
	free(batch->owned);
	free(batch->records);
	free(batch->messages);
	sdk_buffer_free(&batch->scratch);
	*batch = (struct sdk_batch){ 0 };
}

bool
sdk_batch_grow(struct sdk_batch *batch)
{
	struct sdk_record *records = sdk_array_grow(batch->records,
	    &batch->capacity, batch->count + 1, sizeof *records);

	if (records == NULL) {
		batch->failed = true;
		return false;
	}
	batch->records = records;
	return true;
}

bool
sdk_batch_next_block(struct sdk_batch *batch, size_t len)
{
	size_t size = len < BLOCK_SIZE ? BLOCK_SIZE : len + 1;

	batch->room = sdk_arena_take(&batch->arena, size);
	batch->room_len = batch->room != NULL ? size : 0;
	batch->failed |= batch->room == NULL;
	return batch->room != NULL;
}

struct sdk_span
sdk_batch_keep(struct sdk_batch *batch, struct sdk_span text)
{
	char *room = sdk_batch_room(batch, text.len);

	if (room == NULL)
		return SDK_NO_TEXT;
	memcpy(room, text.text, text.len);
	sdk_batch_use(batch, text.len);
	return (struct sdk_span){ room, text.len };
}

/* Adds a message, and returns its text with the prefix before it. */
static struct sdk_span
add_message(struct sdk_batch *batch, const char *prefix, int64_t line,
    const char *cause)
{
	struct sdk_buffer *wording = &batch->scratch;

	wording->len = 0;
	sdk_buffer_puts(wording, prefix);
	if (batch->source != NULL) {
		sdk_utf8_put_printable(wording, sdk_span_of(batch->source));
		sdk_buffer_printf(
		    wording, ":%" PRId64 ": ", batch->line_base + line);
	}
	sdk_utf8_put_printable(wording, sdk_span_of(cause));

	struct sdk_span text = sdk_batch_keep(batch, sdk_buffer_span(wording));
	struct sdk_message *messages =
	    sdk_array_grow(batch->messages, &batch->message_capacity,
	        batch->message_count + 1, sizeof *messages);

	if (messages != NULL)
		batch->messages = messages;
	if (messages == NULL || wording->failed || batch->failed) {
		batch->failed = true;
		return SDK_NO_TEXT;
	}
	messages[batch->message_count] = (struct sdk_message){ line,
		batch->message_count, sdk_span_after(text, strlen(prefix)) };
	batch->message_count++;
	return text;
}

void
sdk_batch_add_message(struct sdk_batch *batch, int64_t line, const char *cause)
{
	add_message(batch, "", line, cause);
}

static void
fail(struct sdk_batch *batch, struct sdk_record *record, const char *prefix,
    const char *cause)
{
	*record = (struct sdk_record){
		.notes = add_message(batch, prefix, record->line, cause),
		.line = record->line,
		.status = sdk_failure_status(sdk_span_of(prefix)),
	};
}

void
sdk_batch_refuse(
    struct sdk_batch *batch, struct sdk_record *record, const char *cause)
{
	fail(batch, record, "\tmalformed\t", cause);
}

void
sdk_batch_give_up(
    struct sdk_batch *batch, struct sdk_record *record, const char *cause)
{
	fail(batch, record, "\tgave-up\t", cause);
}

static int
compare_messages(const void *left, const void *right)
{
	const struct sdk_message *a = left, *b = right;

	if (a->line != b->line)
		return a->line < b->line ? -1 : 1;
	return a->order < b->order ? -1 : 1;
}

void
sdk_batch_sort_messages(struct sdk_batch *batch)
{
	if (batch->message_count > 1)
		qsort(batch->messages, batch->message_count,
		    sizeof *batch->messages, compare_messages);
}
