/* Listing every minimal puzzle inside a given one. */
#ifndef SDK_HUNT_MINIMALS_H
#define SDK_HUNT_MINIMALS_H

#include "hunt/hunt.h"
#include "hunt/symmetry.h"

/*
 * The puzzle must have exactly one solution. Visits each minimal puzzle once,
 * in an order that is the same on every CPU, and in bounded memory. 0 seconds
 * is no time limit.
 */
enum sdk_status sdk_list_minimals(const struct sdk_puzzle *puzzle,
    enum sdk_symmetry symmetry, enum sdk_simd_level level, double seconds,
    const struct sdk_visitor *visitor);

#endif
