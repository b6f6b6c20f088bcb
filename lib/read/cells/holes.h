/* Cells into a grid of any shape: one that rules state, or a samurai. */
#ifndef SDK_READ_CELLS_HOLES_H
#define SDK_READ_CELLS_HOLES_H

#include "puzzle/puzzle.h"
#include "read/cells/glyphs.h"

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
enum sdk_text_kind sdk_grid_fit(struct sdk_text_grid *grid,
    const struct sdk_grid *shape, const uint8_t *glyph, size_t count,
    const struct sdk_expectation *expected);

/* The same for a square of glyphs. One of 21 by 21 is a samurai. */
enum sdk_text_kind sdk_grid_settle(struct sdk_text_grid *grid, int size,
    const uint8_t *glyph, const struct sdk_expectation *expected);

/* Whether the cells that were read mean the same in another grid. */
bool sdk_text_grid_suits(
    const struct sdk_text_grid *grid, const struct sdk_grid *shape);

/* Refuses a grid for the fault in its rules. */
enum sdk_text_kind sdk_grid_refuse_rules(
    struct sdk_text_grid *grid, const struct sdk_variant *variant);

#endif
