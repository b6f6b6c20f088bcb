/* The graphics that styles are made of, by the file that draws them. */
#ifndef SDK_PRINT_PAINT_GRAPHICS_H
#define SDK_PRINT_PAINT_GRAPHICS_H

#include "print/paint/painter.h"

/* style_table.c */
extern const struct sdk_rule_style sdk_rule_styles[SDK_RULE_KINDS];

/* grid_lines.c: the grid's own lines, and the names of extra blocks. */
void sdk_paint_grid_lines(struct sdk_painter *p);

/* line.c */
extern const struct sdk_graphic sdk_line_graphic, sdk_wide_line_graphic,
    sdk_arrow_graphic, sdk_double_arrow_graphic, sdk_zipper_graphic,
    sdk_diagonal_graphic;

/* cage.c */
extern const struct sdk_graphic sdk_cage_graphic, sdk_ordered_cage_graphic,
    sdk_linked_cages_graphic, sdk_jigsaw_graphic, sdk_shade_graphic;

/* Fills in a style's label for a clue. NULL gives no text. */
void sdk_fill_label(
    char label[SDK_LABEL_SIZE], const char *text, const struct sdk_clue *c);

/* A region of a clue, or one of its cages that match; or else all of it. */
struct sdk_section {
	const sdk_cell *cells;
	int count;
	int number; /* from 1 */
};

/* Moves on from a section, or from zeros. Returns false after the last. */
bool sdk_section_next(const struct sdk_clue *c, struct sdk_section *section);

/* Whether any section of a clue is in several pieces. */
bool sdk_cage_is_scattered(
    const struct sdk_grid *grid, const struct sdk_clue *c);

/* Whether some cell of a cage counts other than once. */
bool sdk_cage_has_weights(const struct sdk_clue *c);

/* sign.c */
extern const struct sdk_graphic sdk_dot_graphic, sdk_numeral_graphic,
    sdk_chevron_graphic, sdk_quad_graphic, sdk_rings_graphic,
    sdk_letters_graphic, sdk_one_of_graphic;

/* outside.c */
extern const struct sdk_graphic sdk_outside_graphic, sdk_little_killer_graphic;

/* Returns the room that those two need round the grid. */
struct sdk_margins sdk_outside_margins(const struct sdk_rules *rules);

/* custom.c */
extern const struct sdk_graphic sdk_custom_graphic;

#endif
