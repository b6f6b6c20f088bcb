/* A grid as it is read, and what its glyphs mean once all are known. */
#ifndef SDK_READ_CELLS_GLYPHS_H
#define SDK_READ_CELLS_GLYPHS_H

#include "puzzle/alphabet.h"
#include "read/cells/cells.h"
#include "record/prose.h"

#define SDK_MEMORY_CAUSE "out of memory"

/* Why something could not be read; empty if all is well. */
struct sdk_cause {
	char text[160];
	int cell; /* at fault, counted from 1; or 0 */
};

/* Fills the cause in, and returns false for the caller to pass on. */
SDK_PRINTF(2, 3)
bool sdk_cause_set(struct sdk_cause *cause, const char *format, ...);

/* What is known of a grid before it is looked at. All zeros is nothing. */
struct sdk_expectation {
	enum sdk_alphabet chosen;     /* by an option, for grids above 9x9 */
	enum sdk_alphabet announced;  /* by a comment */
	const struct sdk_grid *ruled; /* by rules that are known; or NULL */
	bool named;                   /* its key or column is for grids */
};

enum sdk_text_kind {
	SDK_TEXT_OTHER,
	SDK_TEXT_DAMAGED, /* meant to be a grid or marks */
	SDK_TEXT_MARKS,   /* in place of a grid, or in a note */
	SDK_TEXT_GRID
};

/* What some text turned out to be. */
struct sdk_text_grid {
	enum sdk_text_kind kind;
	bool sure; /* it is too long, or too odd, to be an ID instead */
	bool has_marks, is_played;
	bool has_prose; /* it stands among other text */
	int size;
	struct sdk_grid shape;  /* without its tables */
	int box_height;         /* if it is drawn with unusual boxes; else 0 */
	struct sdk_span rules;  /* text that is yet to be checked */
	enum sdk_unread unread; /* where its source has more rules */
	struct sdk_cause cause; /* of the damage */
	char cells[SDK_MAX_CELLS];
	char givens[SDK_MAX_CELLS]; /* if some of the cells are a player's */
	sdk_digits marks[SDK_MAX_CELLS];
};

/* Begins a grid of this shape, and leaves its cells as they are. */
void sdk_grid_begin(struct sdk_text_grid *grid, const struct sdk_grid *shape);

/* Makes a grid, or a damaged one, of a glyph for each cell. */
enum sdk_text_kind sdk_glyphs_settle(struct sdk_text_grid *grid,
    const struct sdk_grid *shape, const uint8_t *glyph,
    const struct sdk_expectation *expected);

/*
 * Whether a digit stands twice in some block of this height and width, when a
 * square grid is cut into such blocks: its rows, its columns or its boxes.
 */
bool sdk_glyphs_repeat(const uint8_t *glyph, int size, int height, int width);
bool sdk_digits_repeat(const struct sdk_text_grid *grid, int height, int width);

/* Makes the grid a damaged one, for this cause. */
SDK_PRINTF(2, 3)
enum sdk_text_kind sdk_grid_refuse(
    struct sdk_text_grid *grid, const char *format, ...);

/* The number of digits that known rules give the grid, or 0. */
static inline int
sdk_ruled_size(const struct sdk_expectation *expected)
{
	return expected->ruled != NULL ? expected->ruled->size : 0;
}

#endif
