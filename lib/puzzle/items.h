#ifndef SDK_PUZZLE_ITEMS_H
#define SDK_PUZZLE_ITEMS_H

#include "puzzle/parser.h"

/* Reads a string with no white space, for a grid that has been made. */
bool sdk_items_read(struct sdk_parser *parser, struct sdk_span text);

#endif
