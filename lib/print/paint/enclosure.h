/*
 * Outlines and labels for sets of cells. A piece of a set is a part that is
 * connected by edges, and a set with several pieces is scattered.
 */
#ifndef SDK_PRINT_PAINT_ENCLOSURE_H
#define SDK_PRINT_PAINT_ENCLOSURE_H

#include "print/paint/painter.h"
#include "puzzle/cell_set.h"

/* Draws a line `inset` inside a set's border, whatever else is there. */
void sdk_enclosure_trace(
    struct sdk_painter *p, const struct sdk_cell_set *cells, double inset);

/* Draws a line just inside a set's border, or inside any that is there. */
void sdk_enclosure_outline(
    struct sdk_painter *p, const sdk_cell *cells, int count);

bool sdk_enclosure_is_scattered(
    const struct sdk_grid *grid, const sdk_cell *cells, int count);

/* Puts one text on the first piece, and another on each of the others. */
void sdk_enclosure_label(struct sdk_painter *p, const sdk_cell *cells,
    int count, const char *first, const char *others);

#endif
