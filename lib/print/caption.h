/* What all the drawing formats share: captions, digits and givens. */
#ifndef SDK_PRINT_CAPTION_H
#define SDK_PRINT_CAPTION_H

#include "print/print.h"

/* What else a caption leaves out. Each includes the one before. */
enum sdk_omission {
	SDK_OMIT_NOTHING,
	SDK_OMIT_VERDICTS, /* those that say that all is well */
	SDK_OMIT_RATINGS   /* which mean nothing to the public */
};

/*
 * Replaces the buffer's content by the record's notes, as one line of printable
 * UTF-8. It leaves out grids, marks, prose and empty columns. `words` may be
 * NULL.
 */
struct sdk_span sdk_caption(struct sdk_buffer *store,
    const struct sdk_record *record, enum sdk_omission omitted,
    const struct sdk_words *words);

/* Whether a note is a grid, marks or a step's pattern, and so is not text. */
bool sdk_is_puzzle_data(const struct sdk_record *record, struct sdk_span note);

/* Returns the user's alphabet if it applies to the grid, or else 1-G. */
enum sdk_alphabet sdk_alphabet_for(
    const struct sdk_print_options *options, const struct sdk_grid *grid);

/* Writes a digit's value in such an alphabet. */
void sdk_spell_digit(const struct sdk_grid *grid, enum sdk_alphabet alphabet,
    int digit, char spelling[SDK_SPELLING_SIZE]);

/* Whether a cell of a grid is known to be a given. `givens` may be NULL. */
bool sdk_is_given(const char *cells, const char *givens, int cell);

/* Returns the grid whose digits a drawing shows as givens, or NULL. */
const char *sdk_givens_to_show(const struct sdk_record *record);

/* Appends a '?' line as it came, but safe to show. */
void sdk_put_failure(struct sdk_buffer *out, const struct sdk_record *record);

#endif
