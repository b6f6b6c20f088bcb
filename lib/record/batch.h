/*
 * A batch is the records of one piece of input, with the messages that are
 * meant for stderr. It owns their text and rules, which never move.
 */
#ifndef SDK_RECORD_BATCH_H
#define SDK_RECORD_BATCH_H

#include "base/arena.h"
#include "record/record.h"

struct sdk_message {
	int64_t line;
	size_t order;         /* among the messages, to keep a sort stable */
	struct sdk_span text; /* "file:line: cause" */
};

/* All zeros is an empty batch. */
struct sdk_batch {
	struct sdk_record *records;
	size_t count, capacity;
	struct sdk_message *messages;
	size_t message_count, message_capacity;

	const char *source; /* the file's name, for messages; or NULL */
	int64_t line_base;
	bool failed; /* memory ran out, so the batch is incomplete */

	struct sdk_arena arena;
	char *room; /* the unused end of the last block taken from it */
	size_t room_len;
	struct sdk_buffer scratch; /* for text on its way into a block */

	/* The rules that it owns, and the last parsed: see rules_suffix.h. */
	struct sdk_owned_rules {
		const struct sdk_rules *rules;
	} * owned;
	size_t owned_count, owned_capacity;
	struct sdk_read_rules {
		const struct sdk_rules *rules;
		struct sdk_span text;
		int side;
		char givens[SDK_MAX_CELLS];
	} last_read;
};

/* Empties the batch but keeps its memory. */
void sdk_batch_reset(struct sdk_batch *batch, const char *source);
void sdk_batch_free(struct sdk_batch *batch);

/* Only the inline functions below call these, when they run out of room. */
bool sdk_batch_grow(struct sdk_batch *batch);
bool sdk_batch_next_block(struct sdk_batch *batch, size_t len);

/* Returns a copy that lives as long as the batch's records. */
struct sdk_span sdk_batch_keep(struct sdk_batch *batch, struct sdk_span text);

/* Adds a message about a line, which counts from line_base. */
void sdk_batch_add_message(
    struct sdk_batch *batch, int64_t line, const char *cause);

/* Turns a record into a '?' that gives the cause, and adds a message. */
void sdk_batch_refuse(
    struct sdk_batch *batch, struct sdk_record *record, const char *cause);

/* The same for work that stopped short at a limit, with that status. */
void sdk_batch_give_up(
    struct sdk_batch *batch, struct sdk_record *record, const char *cause);

void sdk_batch_sort_messages(struct sdk_batch *batch);

/* Appends a record that the caller must fill, or returns NULL. */
static inline struct sdk_record *
sdk_batch_add(struct sdk_batch *batch)
{
	if (batch->count == batch->capacity && !sdk_batch_grow(batch))
		return NULL;
	return &batch->records[batch->count++];
}

/* Returns room for len bytes, or NULL. sdk_batch_use() claims what was used. */
static inline char *
sdk_batch_room(struct sdk_batch *batch, size_t len)
{
	if (batch->room_len <= len && !sdk_batch_next_block(batch, len))
		return NULL;
	return batch->room;
}

static inline void
sdk_batch_use(struct sdk_batch *batch, size_t len)
{
	batch->room += len;
	batch->room_len -= len;
}

#endif
