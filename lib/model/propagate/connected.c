/*
 * The cells that hold some digits are one piece. A cell is *in* if it must hold
 * one of them, and *open* if it may. A depth-first walk over both kinds, from
 * one that is in, finds those out of reach, and by Tarjan's low points those
 * that alone join some cell that is in to the rest.
 */
#include "model/propagate/propagators.h"

struct walk {
	struct sdk_domains *board;
	const struct sdk_constraint *piece;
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
	return walk->board->masks[walk->piece->cells[place]] &
	    walk->piece->digits;
}

static bool
is_in(const struct walk *walk, int place)
{
	return !(walk->board->masks[walk->piece->cells[place]] &
	    ~walk->piece->digits);
}

static struct subtree
visit(struct walk *walk, int place)
{
	const struct sdk_neighbours *around = &walk->piece->neighbours[place];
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
			sdk_domains_keep(walk->board, walk->piece->cells[place],
			    walk->piece->digits);
		own.has_one_in |= below.has_one_in;
		own.low = below.low < own.low ? below.low : own.low;
	}
	return own;
}

bool
sdk_propagate_connected(
    struct sdk_domains *board, const struct sdk_constraint *piece)
{
	struct walk walk = { .board = board, .piece = piece };
	int root = 0;

	while (root < piece->count && !is_in(&walk, root))
		root++;
	if (root == piece->count)
		return true;
	visit(&walk, root);
	for (int i = 0; i < piece->count; i++)
		if (walk.order[i] == 0 &&
		    !sdk_domains_keep(
		        board, piece->cells[i], ~(uint32_t)piece->digits))
			return false;
	return true;
}
