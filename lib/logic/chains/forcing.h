/*
 * Nishio, and multiple, dynamic and nested forcing chains. There are two kinds
 * of argument: an assumption that leads to a conflict is false, and what
 * follows from each of a full set of alternatives is true. The argument that
 * depends on the fewest nodes is the best.
 */
#ifndef SDK_LOGIC_CHAINS_FORCING_H
#define SDK_LOGIC_CHAINS_FORCING_H

#include "logic/chains/net.h"
#include "logic/chains/ranking.h"

/* Scratch space for measuring arguments, too large for a stack. */
union sdk_forcing_scratch {
	sdk_ancestors ancestors[SDK_MOST_TRIGGERS];
	uint64_t inner_chains[SDK_CLASSIC * SDK_CANDIDATES]; /* hashes */
};

/* Whether some argument under these rules may assume the literal. */
bool sdk_may_assume(const struct sdk_implications *graph,
    enum sdk_technique rules, int literal);

/* Each such literal must have its net. With no step, it fills the ranking. */
void sdk_find_arguments(const struct sdk_implications *graph,
    enum sdk_technique rules, struct sdk_net nets[SDK_LITERALS],
    struct sdk_ranking *ranking, union sdk_forcing_scratch *scratch,
    struct sdk_step *step);

#endif
