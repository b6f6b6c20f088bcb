/*
 * Grows the net of an assumption breadth first, following on literals before
 * off ones, until there is a conflict or nothing more follows. Except in
 * multiple chains, a candidate that is off leaves its choices, so that new
 * strong links appear.
 */
#ifndef SDK_LOGIC_CHAINS_NET_BUILDER_H
#define SDK_LOGIC_CHAINS_NET_BUILDER_H

#include "base/arena.h"
#include "logic/chains/net.h"
#include "logic/step.h"

enum sdk_candidate_state { SDK_OPEN, SDK_OFF, SDK_ON };

/* A net while it grows, with room for the largest. */
struct sdk_net_builder {
	const struct sdk_implications *graph;
	enum sdk_technique rules;
	struct sdk_net net;
	int next_trigger, next_off; /* the first that have not been followed */

	uint16_t count_xor[SDK_CHOICES];
	uint8_t states[SDK_COUNT_UNIT]; /* sized for any xor */
	struct sdk_trigger triggers[SDK_MOST_TRIGGERS];
	struct sdk_net_node offs[SDK_CANDIDATES + 1];
	struct sdk_inner_step inner_steps[SDK_CANDIDATES];
};

/* Call this once, before the first start. */
void sdk_net_builder_init(struct sdk_net_builder *b);

void sdk_net_start(struct sdk_net_builder *b,
    const struct sdk_implications *graph, enum sdk_technique rules,
    int literal);

/* Follows every pending literal. Returns false at a conflict. */
bool sdk_net_follow(struct sdk_net_builder *b);

/* Turns off an inner step's victims. Returns whether any was open. */
bool sdk_net_apply(struct sdk_net_builder *b,
    const struct sdk_inner_step *inner_step, const uint16_t *victims,
    int count);

/* Copies the net to an arena. If memory fails, the copy is empty. */
void sdk_net_keep(const struct sdk_net_builder *b, struct sdk_net *net,
    struct sdk_arena *arena);

#endif
