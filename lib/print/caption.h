/* The words and digits that every kind of drawing puts on a grid. */
#ifndef SDK_PRINT_CAPTION_H
#define SDK_PRINT_CAPTION_H

#include "print/print.h"

/*
 * Replaces the buffer's content by the record's notes, as one line of printable
 * UTF-8. It leaves out data, prose and empty columns, and on request
 * the verdicts that say that all is well.
 */
struct sdk_span sdk_caption(struct sdk_buffer *store,
    const struct sdk_record *record, bool with_good_verdicts);

/* The same, with the notes that the words replace. */
struct sdk_span sdk_worded_caption(struct sdk_buffer *store,
    const struct sdk_record *record, bool with_good_verdicts,
    const struct sdk_words *words);

/* Whether a note is a grid, marks or a pattern: no text for a reader. */
bool sdk_is_puzzle_data(const struct sdk_record *record, struct sdk_span note);

/* The alphabet for a grid: the chosen one, if it applies. */
enum sdk_alphabet sdk_alphabet_for(
    const struct sdk_print_options *options, const struct sdk_grid *grid);

/* Writes a digit in such an alphabet, by its value. */
void sdk_spell_digit(const struct sdk_grid *grid, enum sdk_alphabet alphabet,
    int digit, char spelling[SDK_SPELLING_SIZE]);

/* Whether a cell of a grid is known to be a given. `givens` may be NULL. */
bool sdk_is_given(const char *cells, const char *givens, int cell);

/* The puzzle whose givens a drawing marks, or NULL for a lone solution. */
const char *sdk_puzzle_of(const struct sdk_record *record);

/* Appends a '?' line as it came, but safe to show. */
void sdk_put_failure(struct sdk_buffer *out, const struct sdk_record *record);

#endif
