#ifndef SDK_PUZZLE_NFA_H
#define SDK_PUZZLE_NFA_H

#include "puzzle/parser.h"

/* Unpacks the code of an .NFA, which has only characters of base 64. */
bool sdk_nfa_read(struct sdk_parser *parser, struct sdk_span code,
    struct sdk_automaton *automaton);

#endif
