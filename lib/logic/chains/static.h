/*
 * Static chains, whose links all hold on the board as it stands. One that leads
 * from a literal to its opposite proves the opposite. One that leads back to
 * the same literal is a cycle, in which either all the on nodes are true or all
 * the off ones.
 */
#ifndef SDK_LOGIC_CHAINS_STATIC_H
#define SDK_LOGIC_CHAINS_STATIC_H

#include "logic/chains/ranking.h"
#include "logic/chains/reach.h"

/* `reach` is scratch space. `step` is NULL if ranking->wants_all. */
void sdk_find_static_chains(const struct sdk_implications *graph,
    struct sdk_reach *reach, struct sdk_ranking *ranking,
    struct sdk_step *step);

#endif
