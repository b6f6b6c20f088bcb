/* The sentence of a common peer. It names the clues that make cells peers. */
#include "explain/sentences/nouns.h"
#include "explain/sentences/reasons.h"
#include "puzzle/rule_table.h"

/* A cell that loses a digit, and the digit's places not yet accounted for. */
struct sight {
	const struct sdk_wording *wording;
	int cell;
	struct sdk_cell_set unseen;
};

/* Says which places the cell sees by a group, unless it is a line or a box. */
static void
look_along(const struct sdk_group *group, void *context)
{
	struct sight *s = context;
	const struct sdk_wording *w = s->wording;
	const struct sdk_grid *grid = w->board->topology->grid;
	struct sdk_cell_set cells;
	struct sdk_cell_list seen;

	sdk_set_fill(&cells, grid, group->cells, group->count);
	if (!sdk_set_has(&cells, s->cell))
		return;
	sdk_set_intersect(&cells, &s->unseen);
	sdk_set_subtract(&s->unseen, &cells);
	seen.count = sdk_set_list(&cells, seen.cell);
	if (seen.count == 0 || group->clue == NULL)
		return;
	sdk_say(w, "; %c sees %L by ", s->cell, &seen);
	if (group->clue->count == 0)
		sdk_say(w, "a %s", sdk_rule_table[group->clue->rule].noun);
	else
		sdk_say_group(w->out, grid, group);
}

void
sdk_say_common_peer(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_topology *topology = w->board->topology;
	const struct sdk_cell_group *g = &step->group;

	sdk_say(w,
	    "in %h, %D fits only %P, so a cell that sees %s cannot be %D",
	    g->house, g->digits, g->house, g->places,
	    sdk_size_of(g->places) > 2 ? "them all" : "both", g->digits);
	for (int i = 0; i < step->move.removed.count; i++) {
		struct sight s = { w, .cell = step->move.removed.cell[i] };

		sdk_set_clear(&s.unseen, topology->grid);
		for (uint32_t rest = g->places; rest != 0;)
			sdk_set_add(&s.unseen,
			    sdk_cell_in(
			        topology, g->house, sdk_bits_pop(&rest)));
		sdk_each_group(topology->rules, look_along, &s);
		sdk_each_chess_pair(topology->rules, look_along, &s);
	}
}
