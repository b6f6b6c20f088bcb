/*
 * Items that list no cells, since the grid implies them. Each function reads
 * the rest of such an item, and adds its clues.
 */
#ifndef SDK_PUZZLE_IMPLIED_H
#define SDK_PUZZLE_IMPLIED_H

#include "puzzle/arguments.h"

/* All cells of the board or of a .Var, then values and a size. */
bool sdk_implied_block(struct sdk_item *item);

/* The diagonal runs from its edge as the hands of a clock would turn it. */
bool sdk_implied_diagonal(struct sdk_item *item);

/* A corner, then up to four values. */
bool sdk_implied_quad(struct sdk_item *item);

/* "R3" or "C12": decimal, unlike a cell. Older records have a to g too. */
bool sdk_implied_line(
    struct sdk_item *item, struct sdk_span text, bool backwards);

/* A row or column, and a clue for each side that has a number. */
bool sdk_implied_both_sides(struct sdk_item *item);

/* A map. One character may have the wrong count, and means no region. */
bool sdk_implied_jigsaw(struct sdk_item *item);

/* The windows, disjoint sets or diagonal of each subgrid, if any. */
bool sdk_implied_regions(struct sdk_item *item);

#endif
