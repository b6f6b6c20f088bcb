/*
 * A *hunter* builds each use of one technique in turn, and offers it. The
 * ladder takes the first; sdk_each_use() takes them all.
 */
#ifndef SDK_LOGIC_PLAYERS_HUNT_H
#define SDK_LOGIC_PLAYERS_HUNT_H

#include "logic/step.h"

struct sdk_hunt {
	const struct sdk_board *board;
	enum sdk_technique technique;
	int size; /* of a set, fish or wing */

	struct sdk_step *step; /* clear between uses */
	bool (*take)(const struct sdk_step *step, void *context);
	void *context;
	bool failed; /* for want of memory */
};

/* Returns true as soon as an offer does. */
typedef bool sdk_hunter(struct sdk_hunt *hunt);

/* True if the step has a move and ends the hunt. Otherwise it is cleared. */
static inline bool
sdk_hunt_offer(struct sdk_hunt *hunt)
{
	struct sdk_step *step = hunt->step;

	step->form.technique = hunt->technique;
	if ((step->move.fills || step->move.removes) &&
	    hunt->take(step, hunt->context))
		return true;
	sdk_step_clear(step);
	return false;
}

sdk_hunter sdk_hunt_last_cells, sdk_hunt_hidden_singles, sdk_hunt_naked_singles;
sdk_hunter sdk_hunt_locking, sdk_hunt_naked_sets, sdk_hunt_hidden_sets;
sdk_hunter sdk_hunt_fish, sdk_hunt_finned_fish, sdk_hunt_wings;
sdk_hunter sdk_hunt_colors, sdk_hunt_sue_de_coq, sdk_hunt_rectangles;
sdk_hunter sdk_hunt_chains;

#endif
