/*
 * Marks in the stream. A record's marks are its first note that spells the
 * marks of its grid, as in puzzle/marks.h.
 */
#ifndef SDK_RECORD_MARKS_NOTE_H
#define SDK_RECORD_MARKS_NOTE_H

#include "record/batch.h"

/* The comment that gives the marks of the next grid in a drawing. */
#define SDK_MARKS_COMMENT "# marks: "

/*
 * This comment, with a size such as 16x16, says that each word of the next grid
 * lists a cell's candidates. Without it, "12" could be a number or two cells.
 */
#define SDK_CANDIDATES_COMMENT "# candidates: "

/* In such a grid, this is a cell with no candidates. A dot would allow all. */
#define SDK_NO_CANDIDATES "{}"

bool sdk_note_is_marks(const struct sdk_grid *grid, struct sdk_span note);

/* The digits that a text such as "257" lists; none if it has anything else. */
sdk_digits sdk_digits_spelt(const struct sdk_grid *grid, struct sdk_span text);

/*
 * Reads what SDK_MARKS_COMMENT gives: marks, or the rows of a step's candidates
 * run together, as in "| 12-4* 3 |". False if they do not fit the grid.
 */
bool sdk_marks_read_comment(
    sdk_digits *marks, const struct sdk_grid *grid, struct sdk_span text);

/* True of marks, and of a note that was clearly meant to be marks. */
bool sdk_note_resembles_marks(
    const struct sdk_grid *grid, struct sdk_span note);

/* Appends the notes, except for those that are marks. */
void sdk_notes_put_unmarked(
    struct sdk_buffer *out, const struct sdk_grid *grid, struct sdk_span notes);

/* Returns a copy that lives as long as the batch's records, or NULL. */
const sdk_digits *sdk_batch_keep_marks(struct sdk_batch *batch,
    const struct sdk_grid *grid, const sdk_digits *marks);

/*
 * Adds the marks that a file gave in some other way, if they rule out more than
 * the filled cells do. They become the last note, merged with any older marks.
 */
void sdk_record_add_marks(struct sdk_batch *batch, struct sdk_record *record,
    const sdk_digits *marks);

#endif
