/* Fits glyphs to a shape that has holes or extra cells, such as a samurai. */
#include "read/cells/text_grid.h"

#include "record/rules_suffix.h"

#define SAMURAI ".Grids~R1C1~R1Cd~R7C7~RdC1~RdCd"

static bool
omits_holes(const struct sdk_grid *shape, size_t count)
{
	return count == (size_t)shape->cells ||
	    count == (size_t)shape->main_cells;
}

bool
sdk_count_fits(const struct sdk_grid *shape, size_t count)
{
	size_t holes =
	    (size_t)(shape->height * shape->width - shape->main_cells);

	return omits_holes(shape, count) || omits_holes(shape, count - holes);
}

/* Copies the cells but not the holes. Fails if either is misplaced. */
static bool
drop_holes(struct sdk_text_grid *grid, const struct sdk_grid *shape,
    const uint8_t *glyph, uint8_t *cells)
{
	for (int place = 0; place < shape->height * shape->width; place++) {
		int row = place / shape->width, column = place % shape->width;
		int cell = sdk_cell_at(shape, row, column);
		bool is_blank = sdk_glyph_is_blank(glyph[place]) ||
		    (glyph[place] == 0 && shape->offset >= 0);

		if (cell != SDK_NO_CELL && glyph[place] != SDK_HOLE) {
			cells[cell] = glyph[place];
		} else if (cell != SDK_NO_CELL || !is_blank) {
			sdk_grid_refuse(grid,
			    is_blank ? "r%dc%d is missing"
			             : "a digit at r%dc%d, which is a hole "
			               "between the grids",
			    row + 1, column + 1);
			grid->cause.cell = place + 1;
			return false;
		}
	}
	return true;
}

enum sdk_text_kind
sdk_decode_shape(struct sdk_text_grid *grid, const struct sdk_grid *shape,
    const uint8_t *glyph, size_t count, const struct sdk_expectation *expected)
{
	size_t own = (size_t)shape->main_cells;
	size_t places = omits_holes(shape, count)
	    ? own
	    : (size_t)shape->height * (size_t)shape->width;
	uint8_t cells[SDK_MAX_CELLS];

	if (count == (size_t)shape->cells)
		return sdk_decode_cells(grid, shape, glyph, expected);
	memset(cells, SDK_BLANK, (size_t)shape->cells);
	if (places == own)
		memcpy(cells, glyph, own);
	else if (!drop_holes(grid, shape, glyph, cells))
		return SDK_TEXT_DAMAGED;
	memcpy(cells + own, glyph + places, count - places);
	return sdk_decode_cells(grid, shape, cells, expected);
}

enum sdk_text_kind
sdk_grid_refuse_rules(
    struct sdk_text_grid *grid, const struct sdk_variant *variant)
{
	return sdk_grid_refuse(grid, "%s",
	    variant->fault[0] != '\0' ? variant->fault : SDK_MEMORY_CAUSE);
}

enum sdk_text_kind
sdk_decode_square(struct sdk_text_grid *grid, int size, const uint8_t *glyph,
    const struct sdk_expectation *expected)
{
	struct sdk_variant samurai;

	if (size != SDK_SAMURAI_SIDE)
		return sdk_decode_cells(
		    grid, sdk_square_grid(size), glyph, expected);
	if (!sdk_variant_read_shape(&samurai, sdk_span_of(SAMURAI), 0))
		return sdk_grid_refuse_rules(grid, &samurai);
	sdk_decode_shape(
	    grid, &samurai.rules->grid, glyph, sdk_cells(size), expected);
	sdk_rules_free(samurai.rules);
	grid->rules = sdk_span_of(SAMURAI);
	return grid->kind;
}

bool
sdk_text_grid_suits(
    const struct sdk_text_grid *grid, const struct sdk_grid *shape)
{
	const struct sdk_grid *own = &grid->shape;
	struct sdk_span cells = { grid->cells, (size_t)own->cells };

	/* The mini board has nine digits, but a 3x3 variant has three. */
	if (own->size == SDK_MINI && shape != sdk_square_grid(SDK_MINI) &&
	    !sdk_span_only(cells, ".123"))
		return false;
	return sdk_grids_agree(own, shape);
}
