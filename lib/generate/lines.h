/* Dots and lines that are true of a solution, written as constraints. */
#ifndef SDK_GENERATE_LINES_H
#define SDK_GENERATE_LINES_H

#include "base/random.h"
#include "puzzle/rules.h"

/* Every kropki dot, and the rule that there are no others. */
void sdk_dots_put(struct sdk_buffer *out, struct sdk_random *random,
    const struct sdk_grid *grid, const char *solution);

/* Lines that neither meet nor cross. False if a kind found too little room. */
bool sdk_lines_put(struct sdk_buffer *out, struct sdk_random *random,
    const struct sdk_grid *grid, const char *solution, bool thermos,
    bool arrows);

#endif
