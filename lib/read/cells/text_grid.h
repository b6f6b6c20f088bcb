/* TOP */
#ifndef SDK_READ_CELLS_TEXT_GRID_H
#define SDK_READ_CELLS_TEXT_GRID_H

#include "puzzle/alphabet.h"
#include "puzzle/puzzle.h"
#include "read/cells/split.h"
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

/* A *place* is a cell or a hole. */
enum { SDK_MOST_PLACES = SDK_MAX_SIDE * SDK_MAX_SIDE + SDK_MAX_CELLS };

/* Whether a size says all of it: a square from 4x4 up, with digits from 1. */
static inline bool
sdk_grid_is_usual(const struct sdk_grid *shape)
{
	return sdk_grid_is_square(shape) && shape->offset == 0 &&
	    shape->size > SDK_MINI;
}

/* Whether rules are known, and state any other shape. */
static inline bool
sdk_expects_shape(const struct sdk_expectation *expected)
{
	return expected->ruled != NULL && !sdk_grid_is_usual(expected->ruled);
}

/* Whether a grid is written so: with its holes or not, and its extra cells. */
bool sdk_count_fits(const struct sdk_grid *shape, size_t count);

/* Makes a grid, or a damaged one, of a count of glyphs that fits. */
enum sdk_text_kind sdk_decode_shape(struct sdk_text_grid *grid,
    const struct sdk_grid *shape, const uint8_t *glyph, size_t count,
    const struct sdk_expectation *expected);

/* The same for a square of glyphs. One of 21 by 21 is a samurai. */
enum sdk_text_kind sdk_decode_square(struct sdk_text_grid *grid, int size,
    const uint8_t *glyph, const struct sdk_expectation *expected);

/* Whether the cells that were read mean the same in another grid. */
bool sdk_text_grid_suits(
    const struct sdk_text_grid *grid, const struct sdk_grid *shape);

/* Refuses a grid for the fault in its rules. */
enum sdk_text_kind sdk_grid_refuse_rules(
    struct sdk_text_grid *grid, const struct sdk_variant *variant);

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

/* Whether a note's first cells match the grid's too well for chance. */
bool sdk_begins_partner(const struct sdk_puzzle *puzzle, struct sdk_span note);

/* The slow half of the next. */
bool sdk_digits_form_regions(const struct sdk_grid *grid, const char *cells);

/* Whether a square grid maps jigsaw regions: each digit fills one patch. */
static inline bool
sdk_is_region_map(const struct sdk_grid *grid, const char *cells)
{
	const char *last = &cells[grid->cells - 1];

	return (*last == last[-1] || *last == last[-grid->size]) &&
	    *last != '.' && sdk_digits_form_regions(grid, cells);
}

#endif
