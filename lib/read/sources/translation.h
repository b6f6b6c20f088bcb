/* A source on its way to a constraint string, and the items that many need. */
#ifndef SDK_READ_SOURCES_TRANSLATION_H
#define SDK_READ_SOURCES_TRANSLATION_H

#include "puzzle/notation.h"
#include "read/cells/text_grid.h"
#include "record/prose.h"

/* A source states a square of up to 16x16. */
enum { SDK_SOURCE_CELLS = SDK_MAX_VARIANT_SIZE * SDK_MAX_VARIANT_SIZE };

struct sdk_translation {
	struct sdk_buffer *rules, *notes; /* the caller's, to append to */
	int size;
	struct sdk_cause fault; /* empty if all is well */
	enum sdk_unread unread;
	char position[SDK_SOURCE_CELLS]; /* a game's column 1, or empty */
};

/* Sets the size and writes it. */
void sdk_put_shape(struct sdk_translation *to, int size);

/* Restricts a cell to a set of digits. With one, that is a given. */
void sdk_put_digits(struct sdk_translation *to, int cell, sdk_digits set);

/*
 * A *map* has a label for each cell, from 0 to SDK_MAX_CELLS - 1 or
 * SDK_NONE. Cells with the same label are one cage or region.
 */
enum { SDK_NONE = -1 };

/* Gives each cell a label of its own; then joins two cells' groups. */
void sdk_map_begin(int *map, int size);
void sdk_map_join(int *map, int size, int a, int b);

/* The boxes of this height. Those of height 1 are the rows. */
void sdk_map_boxes(int *map, int size, int height);

/* Writes regions that take the place of the boxes. */
bool sdk_put_regions(struct sdk_translation *to, const int *map);

/* The same for a grid that is drawn with unusual boxes, if it is. */
void sdk_put_drawn_boxes(
    struct sdk_buffer *rules, const struct sdk_text_grid *grid);

/* `sums` has each cage's total in one of its cells, and else SDK_NONE. */
bool sdk_put_cages(struct sdk_translation *to, const int *map, const int *sums);

/* Makes the grid of a translation that is done, or a damaged one. */
void sdk_translation_finish(
    const struct sdk_translation *to, struct sdk_text_grid *grid);

#endif
