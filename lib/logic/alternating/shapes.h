/* Most of the players' techniques are an alternating chain of some shape. */
#ifndef SDK_LOGIC_ALTERNATING_SHAPES_H
#define SDK_LOGIC_ALTERNATING_SHAPES_H

#include "logic/step.h"

struct sdk_chain_shape {
	enum sdk_technique technique;
	unsigned parts;        /* of its graph */
	int shortest, longest; /* in strong links */
	bool may_be_ring;
	bool (*fits)(const struct sdk_topology *topology,
	    const struct sdk_alternating_chain *chain); /* or NULL */
};

/* A technique may have several, which are tried in order. Zeros end it. */
extern const struct sdk_chain_shape sdk_chain_shapes[];

#endif
