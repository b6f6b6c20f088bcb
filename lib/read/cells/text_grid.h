/* Cells into a grid, whether they stand in one field, in a note or in rows. */
#ifndef SDK_READ_CELLS_TEXT_GRID_H
#define SDK_READ_CELLS_TEXT_GRID_H

#include "read/cells/holes.h"

/* A grid as one field, perhaps with separators or "~.Rules"; or bare marks. */
enum sdk_text_kind sdk_text_grid_read(struct sdk_text_grid *grid,
    struct sdk_span text, const struct sdk_expectation *expected);

/* Takes the text for packed cells, however little it looks like them. */
enum sdk_text_kind sdk_grid_read_packed(struct sdk_text_grid *grid,
    struct sdk_span word, const struct sdk_expectation *expected);

/* The cells of a grid whose rules stand elsewhere. */
enum sdk_text_kind sdk_grid_read_ruled(struct sdk_text_grid *grid,
    struct sdk_span cells, struct sdk_span rules,
    struct sdk_expectation expected);

/* Makes an empty grid with these rules, which hold its givens. */
void sdk_grid_of_rules(struct sdk_text_grid *grid, struct sdk_span rules);

/* A note of this puzzle, in which only grids and marks of its size count. */
enum sdk_text_kind sdk_text_grid_read_note(struct sdk_text_grid *grid,
    struct sdk_span note, const struct sdk_puzzle *puzzle,
    enum sdk_alphabet chosen);

/* Whether a square with this side needs no rules to be read. */
bool sdk_size_is_plain(int size);

/* The plain size that has this many cells, or 0. */
int sdk_size_read(size_t cells);

/* Where the rules of "grid~.Rules" start, or 0. */
size_t sdk_rules_start(struct sdk_span text);

/* A long run of little but cells. */
bool sdk_looks_like_grid(struct sdk_span word);

/* Whether a whole 9x9 grid comes before any of these characters. */
bool sdk_leads_with_grid(struct sdk_span text, const char *ends);

/* The power of ten in what a spreadsheet makes of a grid, 4.3E+78; or -1. */
int sdk_exponent_of(struct sdk_span word);

#endif
