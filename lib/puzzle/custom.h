/* The codes in which setters define rules of their own. */
#ifndef SDK_PUZZLE_CUSTOM_H
#define SDK_PUZZLE_CUSTOM_H

#include "puzzle/parser.h"

/*
 * What the code of a Pair, PairX, NFA or Regex allows, or NULL. The old items
 * Binary and BinaryX have keys with '-' and '_' exchanged.
 */
const struct sdk_custom *sdk_custom_read(struct sdk_parser *parser,
    enum sdk_rule rule, struct sdk_span code, bool is_binary);

/* Whether a bit set, which has only characters of base 64, has a member. */
bool sdk_bit_set_has(struct sdk_span set, size_t member);

#endif
