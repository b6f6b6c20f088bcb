/* The notes of a record that have to change when its grid does. */
#ifndef SDK_HUNT_NOTES_H
#define SDK_HUNT_NOTES_H

#include "canon/shuffle.h"
#include "read/cells/text_grid.h"
#include "record/batch.h"

/* What one of a record's notes is, as the reader saw it. */
enum sdk_text_kind sdk_note_read(struct sdk_text_grid *other,
    const struct sdk_record *record, struct sdk_span note);

/*
 * Makes column 1 the record's puzzle. A solution that was there changes places
 * with it. A game is left with neither position nor marks.
 * If memory fails in this or the next, the batch says so.
 */
void sdk_put_puzzle_first(struct sdk_batch *batch, struct sdk_record *record);

/*
 * Marks that were worked out from the givens would hold a removed given in
 * place. This keeps only what they rule out beyond the givens of column 1.
 */
void sdk_drop_implied_marks(struct sdk_batch *batch, struct sdk_record *record);

/* Appends the notes, with other rules wherever they have the record's. */
void sdk_put_notes_under(struct sdk_buffer *out,
    const struct sdk_record *record, const struct sdk_rules *rules);

/* The notes that are no grids. They are in `kept`, which may fail. */
struct sdk_span sdk_notes_but_grids(
    const struct sdk_record *record, struct sdk_buffer *kept);

/* A record without rules, read once to be written in many disguises. */
struct sdk_original {
	struct sdk_puzzle puzzle;
	struct sdk_moving_note *moving; /* each that is a grid or marks */
	size_t count;
	struct sdk_span tail; /* the notes after those */
};

/* It points into the record's text. Returns false if memory fails. */
bool sdk_original_read(
    struct sdk_original *original, const struct sdk_record *record);
void sdk_original_free(struct sdk_original *original);

/* Appends the record, with all its grids and marks in one random disguise. */
void sdk_put_disguised(struct sdk_buffer *out,
    const struct sdk_original *original, struct sdk_random *random);

#endif
