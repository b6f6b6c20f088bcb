/* Sets of cells, outlined and labelled. A *piece* is joined by edges. */
#ifndef SDK_PRINT_PAINT_ENCLOSURE_H
#define SDK_PRINT_PAINT_ENCLOSURE_H

#include "print/paint/painter.h"
#include "puzzle/cell_set.h"

/* A line so far inside a set's border, whatever else is there. */
void sdk_enclosure_trace(
    struct sdk_sketch *s, const struct sdk_cell_set *cells, double inset);

/* A line just inside a set's border; further in, if it overlaps another. */
void sdk_enclosure_outline(
    struct sdk_sketch *s, const sdk_cell *cells, int count);

bool sdk_enclosure_is_scattered(
    const struct sdk_grid *grid, const sdk_cell *cells, int count);

/* Puts one text on the first piece, and another on each of the others. */
void sdk_enclosure_label(struct sdk_sketch *s, const sdk_cell *cells, int count,
    const char *first, const char *others);

#endif
