/* What tree.c, finds.c and arrays.c share. */
#ifndef SDK_READ_DOCUMENT_FRAMES_H
#define SDK_READ_DOCUMENT_FRAMES_H

#include "read/document/tree.h"

/* finds.c */
void sdk_found_grid(struct sdk_reader *reader, struct sdk_tree *tree,
    const struct sdk_find *find);
void sdk_join_solution(struct sdk_tree *tree, struct sdk_frame *object);
void sdk_flush_object(struct sdk_reader *reader, struct sdk_tree *tree);

/* arrays.c */
void sdk_array_add_scalar(
    struct sdk_frame *array, struct sdk_span text, bool quoted);
void sdk_array_add_row(
    struct sdk_frame *array, const uint8_t *signs, int width);
bool sdk_array_is_grid(const struct sdk_frame *array, struct sdk_find *find);

static inline struct sdk_frame *
top(const struct sdk_tree *tree)
{
	return tree->depth > 0 ? &tree->frame[tree->depth - 1] : NULL;
}

static inline struct sdk_span
key_of(const struct sdk_frame *frame)
{
	return frame->is_object ? sdk_span_of(frame->key) : SDK_NO_TEXT;
}

static inline void
add_note(struct sdk_frame *frame, struct sdk_span text)
{
	if (frame->notes.len <= SDK_LONGEST_TEXT)
		sdk_notes_add(&frame->notes, text);
}

#endif
