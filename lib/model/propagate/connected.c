/*
 * The cells that hold some digits must form one connected area. A cell is "in"
 * if it must hold one of them. A depth-first walk starts from such a cell, and
 * passes through all that may be in. Cells that it does not reach are out. An
 * articulation point (found by Tarjan's method) that joins cells that are in
 * must itself be in.
 */
#include "model/propagate/propagators.h"

struct walk {
	struct sdk_domains *domains;
	const struct sdk_constraint *constraint;
	int reached;
	uint16_t order[SDK_MAX_CELLS]; /* from 1; 0 if not reached */
};

/* A summary of a cell and all that the walk reached through it. */
struct subtree {
	int low; /* the earliest `order` that it touches */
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
