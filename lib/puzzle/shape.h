/* The items that make the grid: Shape, RegionSize, NoBoxes, Grids and Var. */
#ifndef SDK_PUZZLE_SHAPE_H
#define SDK_PUZZLE_SHAPE_H

#include "puzzle/parser.h"

bool sdk_is_shape_item(struct sdk_span name);

/*
 * Makes the parser's grid from those items, wherever in the string they stand.
 * Unless `side` is 0, the grid is known to be a square with sides so long.
 */
bool sdk_shape_read(struct sdk_parser *parser, struct sdk_span text, int side);

#endif
