#include "logic/alternating/shapes.h"

#include "logic/alternating/graph.h"

static enum sdk_house_kind
kind_of_link(const struct sdk_topology *topology,
    const struct sdk_alternating_chain *chain, int i)
{
	return topology->group[chain->link[i].from.house].kind;
}

/* Two parallel lines, joined by a third. */
static bool
is_skyscraper(const struct sdk_topology *topology,
    const struct sdk_alternating_chain *chain)
{
	return kind_of_link(topology, chain, 0) < SDK_BOX &&
	    kind_of_link(topology, chain, 0) ==
	    kind_of_link(topology, chain, 1) &&
	    chain->link[0].to.places == chain->link[1].from.places;
}

/* A row and a column, which only a box can join. */
static bool
is_kite(const struct sdk_topology *topology,
    const struct sdk_alternating_chain *chain)
{
	return kind_of_link(topology, chain, 0) == SDK_ROW &&
	    kind_of_link(topology, chain, 1) == SDK_COLUMN;
}

/* Two places in a line, then a box. */
static bool
is_empty_rectangle(const struct sdk_topology *topology,
    const struct sdk_alternating_chain *chain)
{
	return kind_of_link(topology, chain, 0) < SDK_BOX &&
	    kind_of_link(topology, chain, 1) >= SDK_BOX &&
	    sdk_is_pair(chain->link[0].from.places | chain->link[0].to.places);
}

/* Two cells with the same pair, and a house between them. */
static bool
is_w_wing(const struct sdk_topology *topology,
    const struct sdk_alternating_chain *chain)
{
	const struct sdk_strong_link *link = chain->link;

	(void)topology;
	return link[0].set.digits != 0 && link[1].set.digits == 0 &&
	    link[2].set.digits == link[0].set.digits;
}

enum {
	PLACES = SDK_TWO_PLACES,
	GROUPS = SDK_TWO_PLACES | SDK_TWO_GROUPS,
	CELLS = SDK_TWO_DIGITS,
	SETS = SDK_TWO_DIGITS | SDK_ALMOST_LOCKED,
	MIXED = PLACES | CELLS | SDK_CELL_RIVALS,
	ANY = SDK_LONGEST_CHAIN
};

const struct sdk_chain_shape sdk_chain_shapes[] = {
	{ SDK_SKYSCRAPER_CHAIN, PLACES, 2, 2, false, is_skyscraper },
	{ SDK_TWO_STRING_KITE, PLACES, 2, 2, false, is_kite },
	{ SDK_TURBOT_FISH, PLACES, 2, 2, false, NULL },
	{ SDK_EMPTY_RECTANGLE, GROUPS, 2, 2, false, is_empty_rectangle },
	{ SDK_REMOTE_PAIR, CELLS | SDK_LIKE_RIVALS, 4, ANY, false, NULL },
	{ SDK_W_WING, PLACES | CELLS, 3, 3, false, is_w_wing },
	{ SDK_X_CHAIN, PLACES, 2, ANY, true, NULL },
	{ SDK_XY_CHAIN, CELLS, 2, ANY, true, NULL },
	{ SDK_AIC, MIXED, 2, ANY, true, NULL },
	{ SDK_CLUE_CHAIN, MIXED | SDK_CLUE_RIVALS, 1, ANY, false, NULL },
	{ SDK_ALS_XZ, SETS, 2, 2, true, NULL },
	{ SDK_ALS_XY_WING, SETS, 3, 3, false, NULL },
	{ SDK_GROUPED_AIC, MIXED | GROUPS, 2, ANY, true, NULL },
	{ SDK_GROUPED_AIC, MIXED | GROUPS | SETS, 2, ANY, true, NULL },
	{ 0 },
};
