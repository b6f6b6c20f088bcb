/*
 * The notes of a record that have to change when its grid does. New notes are
 * kept in the batch, whose `failed` flag says if memory ran out.
 */
#ifndef SDK_API_NOTES_H
#define SDK_API_NOTES_H

#include "read/cells/text_grid.h"
#include "record/batch.h"

/* Says what one of a record's notes is, as the reader saw it. */
enum sdk_text_kind sdk_note_read(struct sdk_text_grid *other,
    const struct sdk_record *record, struct sdk_span note);

/*
 * Makes column 1 the record's puzzle. A solution that was there changes places
 * with the puzzle. A game loses its position and its marks.
 */
void sdk_put_puzzle_first(struct sdk_batch *batch, struct sdk_record *record);

/*
 * Marks that were worked out from the givens would hold a removed given in
 * place. This keeps only what they rule out beyond the givens of column 1.
 */
void sdk_drop_implied_marks(struct sdk_batch *batch, struct sdk_record *record);

/* Drops every note that is a grid. */
void sdk_drop_grid_notes(struct sdk_batch *batch, struct sdk_record *record);

/* Appends the notes, with other rules wherever they have the record's. */
void sdk_put_notes_under(struct sdk_buffer *out,
    const struct sdk_record *record, const struct sdk_rules *rules);

#endif
