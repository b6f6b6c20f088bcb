/*
 * Nishio, and multiple, dynamic and nested forcing chains. An assumption that
 * clashes is false; and what follows from each of a full set of alternatives is
 * true. The argument that depends on the fewest nodes is the best.
 */
#ifndef SDK_LOGIC_CHAINS_FORCING_H
#define SDK_LOGIC_CHAINS_FORCING_H

#include "logic/chains/harvest.h"
#include "logic/chains/net.h"

/* Scratch space for weighing arguments, too large for a stack. */
union sdk_scales {
	sdk_lineage lineages[SDK_MOST_SOURCES];
	uint64_t inner_chains[SDK_CLASSIC * SDK_CANDIDATES]; /* by identity */
};

/* Whether some argument under these rules may assume the fact. */
bool sdk_may_assume(
    const struct sdk_implications *graph, enum sdk_technique rules, int fact);

/* Those facts have their nets. The step is NULL if the harvest wants all. */
void sdk_find_arguments(const struct sdk_implications *graph,
    enum sdk_technique rules, struct sdk_net nets[SDK_FACTS],
    struct sdk_harvest *harvest, union sdk_scales *scales,
    struct sdk_step *step);

#endif
