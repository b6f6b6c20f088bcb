/*
 * Reads text as a grid. The result is valid, damaged, or no grid at all. The
 * last two must be told apart, since a damaged grid is refused, while other
 * text, such as a long ID, becomes a note.
 */
#ifndef SDK_READ_CELLS_TEXT_GRID_H
#define SDK_READ_CELLS_TEXT_GRID_H

#include "puzzle/alphabet.h"
#include "puzzle/puzzle.h"
#include "read/cells/cells.h"
#include "record/prose.h"

#define SDK_MEMORY_CAUSE "out of memory"

/* Why something could not be read. The text is empty if all is well. */
struct sdk_cause {
	char text[160];
	int cell; /* the one at fault, counted from 1; or 0 */
};

/* Fills the cause in, and returns false for the caller to pass on. */
SDK_PRINTF(2, 3)
bool sdk_cause_set(struct sdk_cause *cause, const char *format, ...);

/* What is known of a grid before it is read. All zeros means nothing. */
struct sdk_expectation {
	enum sdk_alphabet chosen;     /* by an option, for grids above 9x9 */
	enum sdk_alphabet announced;  /* by a comment */
	const struct sdk_grid *ruled; /* the shape under known rules, or NULL */
	bool named; /* its key says that it is a puzzle or solution */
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
	bool sure; /* it is too long or too distinctive to be an ID */
	bool has_marks, is_played;
	bool has_prose; /* it stands among other text */
	bool is_bare;   /* it is lines of items, with no grid before them */
	int size;
	struct sdk_grid shape;  /* with NULL for its tables */
	int box_height;         /* if it is drawn with unusual boxes; else 0 */
	struct sdk_span rules;  /* a constraint string, not yet parsed */
	enum sdk_unread unread; /* rules that its source has only as prose */
	struct sdk_cause cause; /* of the damage */
	char cells[SDK_MAX_CELLS];
	char givens[SDK_MAX_CELLS]; /* valid only if is_played */
	sdk_digits marks[SDK_MAX_CELLS];
};

/* Resets a grid to this shape. Its arrays are left as they are. */
void sdk_grid_begin(struct sdk_text_grid *grid, const struct sdk_grid *shape);

/* Makes a grid, or a damaged one, from a glyph for each cell. */
enum sdk_text_kind sdk_decode_cells(struct sdk_text_grid *grid,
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

/* The most glyphs that a grid can be written with, counting its holes. */
enum { SDK_MOST_PLACES = SDK_MAX_SIDE * SDK_MAX_SIDE + SDK_MAX_CELLS };

/* Whether a grid is a square of at least 4x4, with digits from 1. */
static inline bool
sdk_grid_is_usual(const struct sdk_grid *shape)
{
	return sdk_grid_is_square(shape) && shape->offset == 0 &&
	    shape->size > SDK_MINI;
}

/* Whether known rules state a shape that is not usual. */
static inline bool
sdk_expects_shape(const struct sdk_expectation *expected)
{
	return expected->ruled != NULL && !sdk_grid_is_usual(expected->ruled);
}

/* Whether a shape has this many cells, with or without holes and extras. */
bool sdk_count_fits(const struct sdk_grid *shape, size_t count);

/* Like sdk_decode_cells(), for any count of glyphs that fits the shape. */
enum sdk_text_kind sdk_decode_shape(struct sdk_text_grid *grid,
    const struct sdk_grid *shape, const uint8_t *glyph, size_t count,
    const struct sdk_expectation *expected);

/* The same for a square of glyphs. One of 21 by 21 is a samurai. */
enum sdk_text_kind sdk_decode_square(struct sdk_text_grid *grid, int size,
    const uint8_t *glyph, const struct sdk_expectation *expected);

/* Whether the cells that were read would mean the same in this shape. */
bool sdk_text_grid_suits(
    const struct sdk_text_grid *grid, const struct sdk_grid *shape);

/* Refuses a grid for the fault in its rules. */
enum sdk_text_kind sdk_grid_refuse_rules(
    struct sdk_text_grid *grid, const struct sdk_variant *variant);

/* Reads a field as a grid, perhaps with separators or rules; or as marks. */
enum sdk_text_kind sdk_text_grid_read(struct sdk_text_grid *grid,
    struct sdk_span text, const struct sdk_expectation *expected);

/* Reads each character as a cell, however little the text looks like a grid. */
enum sdk_text_kind sdk_grid_read_packed(struct sdk_text_grid *grid,
    struct sdk_span word, const struct sdk_expectation *expected);

/* Reads the cells of a grid whose rules are given separately. */
enum sdk_text_kind sdk_grid_read_ruled(struct sdk_text_grid *grid,
    struct sdk_span cells, struct sdk_span rules,
    struct sdk_expectation expected);

/* Makes an empty grid with these rules, which may hold its givens. */
void sdk_grid_of_rules(struct sdk_text_grid *grid, struct sdk_span rules);

/* Reads a note of a puzzle. Only grids and marks of the same shape count. */
enum sdk_text_kind sdk_text_grid_read_note(struct sdk_text_grid *grid,
    struct sdk_span note, const struct sdk_puzzle *puzzle,
    enum sdk_alphabet chosen);

/* Like sdk_span_word(), but a grid with spaces between its rows is one word. */
bool sdk_take_word(
    struct sdk_span *rest, const char *gaps, struct sdk_span *word);

/* Copies such a grid to `store`, less its spaces. Returns other text as is. */
struct sdk_span sdk_join_rows(struct sdk_span text, char store[SDK_MAX_CELLS]);

/* Whether a square with this side needs no rules to be read. */
bool sdk_size_is_plain(int size);

/* The plain size that has this many cells, or 0. */
int sdk_size_read(size_t cells);

/* Where the rules of "grid~.Rules" start, or 0. */
size_t sdk_rules_start(struct sdk_span text);

/* Whether a word is longer than any row, and nearly all cells. */
bool sdk_looks_like_grid(struct sdk_span word);

/* Whether a whole 9x9 grid comes before any of these characters. */
bool sdk_leads_with_grid(struct sdk_span text, const char *ends);

/* The exponent in a grid that a spreadsheet has turned into 4.3E+78; or -1. */
int sdk_exponent_of(struct sdk_span word);

/* Whether a note's first cells match the grid's too well for chance. */
bool sdk_begins_partner(const struct sdk_puzzle *puzzle, struct sdk_span note);

/* The full test, which sdk_is_region_map() calls after a quick one. */
bool sdk_digits_form_regions(const struct sdk_grid *grid, const char *cells);

/* Whether a square grid is a map of jigsaw regions, with a digit for each. */
static inline bool
sdk_is_region_map(const struct sdk_grid *grid, const char *cells)
{
	const char *last = &cells[grid->cells - 1];

	return (*last == last[-1] || *last == last[-grid->size]) &&
	    *last != '.' && sdk_digits_form_regions(grid, cells);
}

#endif
