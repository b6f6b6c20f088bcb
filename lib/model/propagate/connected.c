/*
 * The cells that hold some digits are one constraint. A cell is *in* if it must
 * hold one of them, and *open* if it may. A depth-first walk over both kinds,
 * from one that is in, finds those out of reach, and by Tarjan's low points
 * those that alone join some cell that is in to the rest.
 */
#include "model/propagate/propagators.h"

struct walk {
	struct sdk_domains *domains;
	const struct sdk_constraint *constraint;
	int reached;
	uint16_t order[SDK_MAX_CELLS]; /* from 1; 0 if not reached */
};

/* What lies below a cell in the walk, with the cell itself. */
struct subtree {
	int low; /* the earliest in order that it touches */
	bool has_one_in;
};

static bool
may_be_in(const struct walk *walk, int place)
{
	return walk->domains->masks[walk->constraint->cells[place]] &
	    walk->constraint->digits;
}

static bool
is_in(const struct walk *walk, int place)
{
	return !(walk->domains->masks[walk->constraint->cells[place]] &
	    ~walk->constraint->digits);
}

static struct subtree
visit(struct walk *walk, int place)
{
	const struct sdk_neighbours *around =
	    &walk->constraint->neighbours[place];
	struct subtree own = { ++walk->reached, is_in(walk, place) };

	walk->order[place] = (uint16_t)walk->reached;
	for (int i = 0; i < around->count; i++) {
		int next = around->place[i];
		struct subtree below = { walk->order[next], false };

		if (!may_be_in(walk, next))
			continue;
		if (walk->order[next] == 0)
			below = visit(walk, next);
		if (below.has_one_in && below.low >= walk->order[place])
			sdk_domains_keep(walk->domains,
			    walk->constraint->cells[place],
			    walk->constraint->digits);
		own.has_one_in |= below.has_one_in;
		own.low = below.low < own.low ? below.low : own.low;
	}
	return own;
}

bool
sdk_propagate_connected(
    struct sdk_domains *domains, const struct sdk_constraint *constraint)
{
	struct walk walk = { .domains = domains, .constraint = constraint };
	int root = 0;

	while (root < constraint->count && !is_in(&walk, root))
		root++;
	if (root == constraint->count)
		return true;
	visit(&walk, root);
	for (int i = 0; i < constraint->count; i++)
		if (walk.order[i] == 0 &&
		    !sdk_domains_keep(domains, constraint->cells[i],
		        ~(uint32_t)constraint->digits))
			return false;
	return true;
}
