#ifndef SDK_PUZZLE_REGEX_H
#define SDK_PUZZLE_REGEX_H

#include "puzzle/parser.h"

/* Compiles the code of a .Regex: base 64, or percent-encoded if it has a %. */
bool sdk_regex_read(struct sdk_parser *parser, struct sdk_span code,
    struct sdk_automaton *automaton);

#endif
