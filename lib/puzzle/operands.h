#ifndef SDK_PUZZLE_OPERANDS_H
#define SDK_PUZZLE_OPERANDS_H

#include "puzzle/parser.h"

/*
 * Reads the arguments of the item in hand, which has no parts, and adds the
 * clues that it makes. `is_binary` is as for sdk_custom_read().
 */
bool sdk_operands_read(
    struct sdk_parser *parser, enum sdk_rule rule, bool is_binary);

#endif
