/*
 * Growing the net of an assumption, breadth first and on facts first, until it
 * clashes or nothing more follows. Under all rules but those of multiple chains
 * a candidate that is off leaves its choices, so that new links appear.
 */
#ifndef SDK_LOGIC_CHAINS_GROW_H
#define SDK_LOGIC_CHAINS_GROW_H

#include "base/arena.h"
#include "logic/chains/net.h"
#include "logic/step.h"

enum sdk_state { SDK_OPEN, SDK_OFF, SDK_ON };

/* A net while it grows, with room for the largest. */
struct sdk_growth {
	const struct sdk_implications *graph;
	enum sdk_technique rules;
	struct sdk_net net;
	int next_source, next_off; /* the first that have not been followed */

	uint16_t tallies[SDK_CHOICES];
	uint8_t states[SDK_TALLY_UNIT]; /* any tally may index it */
	struct sdk_source sources[SDK_MOST_SOURCES];
	struct sdk_net_node offs[SDK_CANDIDATES + 1];
	struct sdk_lemma lemmas[SDK_CANDIDATES];
};

/* Once, before all else. */
void sdk_growth_init(struct sdk_growth *g);

void sdk_growth_start(struct sdk_growth *g,
    const struct sdk_implications *graph, enum sdk_technique rules, int fact);

/* Follows all that waits. Returns false at a clash. */
bool sdk_growth_follow(struct sdk_growth *g);

/* Has a lemma switch off those that are open. Returns whether any was. */
bool sdk_growth_apply(struct sdk_growth *g, const struct sdk_lemma *lemma,
    const uint16_t *victims, int count);

/* Copies the net to an arena. If that fails, the copy knows nothing. */
void sdk_growth_keep(
    const struct sdk_growth *g, struct sdk_net *net, struct sdk_arena *arena);

#endif
