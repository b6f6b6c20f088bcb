/* The sentence of an alternating chain, with the chain in Eureka notation. */
#include "explain/sentences/reasons.h"

/* "r4c7", "r4c78" or "r45c7"; otherwise a box and its places, "b6p125". */
static void
put_classic_cells(const struct sdk_wording *w, const struct sdk_cell_group *g)
{
	uint32_t rows = 0, columns = 0;

	for (uint32_t places = g->places; places != 0;) {
		int cell = sdk_house_cell(g->house, sdk_bits_pop(&places));

		rows |= sdk_bit(cell / SDK_CLASSIC);
		columns |= sdk_bit(cell % SDK_CLASSIC);
	}
	if (sdk_bits_several(rows) && sdk_bits_several(columns))
		sdk_say(w, "b%dp%F", g->house % SDK_CLASSIC, g->places);
	else
		sdk_say(w, "r%Fc%F", rows, columns);
}

/* On other grids r4c12 is one cell, so cells there are listed with commas. */
static void
put_cells(const struct sdk_wording *w, const struct sdk_cell_group *g)
{
	const struct sdk_topology *topology = w->board->topology;
	const char *format = "%c";

	if (sdk_topology_is_classic(topology))
		put_classic_cells(w, g);
	else
		for (uint32_t rest = g->places; rest != 0; format = ",%c")
			sdk_say(w, format,
			    sdk_cell_in(
			        topology, g->house, sdk_bits_pop(&rest)));
}

/* "(5)r1c1=(5)r1c7"; or "(5=273)r1c123" for a set, entered by 5, left by 3. */
static void
put_link(const struct sdk_wording *w, const struct sdk_strong_link *link)
{
	sdk_digits from = link->from.digits, to = link->to.digits;

	if (link->set.digits != 0) {
		sdk_say(
		    w, "(%D=%F%D)", from, link->set.digits & ~(from | to), to);
		put_cells(w, &link->set);
		return;
	}
	sdk_say(w, "(%D)", from);
	put_cells(w, &link->from);
	sdk_say(w, "=(%D)", to);
	put_cells(w, &link->to);
}

/* "r4c7 is 5", or "one of r4c7 and r4c8 is 5" */
static void
say_node(const struct sdk_wording *w, const struct sdk_cell_group *node)
{
	sdk_say(w,
	    sdk_bits_several(node->places) ? "one of %P is %D" : "%P is %D",
	    node->house, node->places, node->digits);
}

static bool
is_same_node(const struct sdk_topology *topology,
    const struct sdk_cell_group *a, const struct sdk_cell_group *b)
{
	uint32_t places =
	    sdk_places_in(topology, b->house, a->house, a->places);

	return a->digits == b->digits && places == b->places &&
	    sdk_size_of(places) == sdk_size_of(a->places);
}

/* Says how a condition, if there is one, forbids a node with a candidate. */
static void
say_clue_link(const struct sdk_wording *w,
    const struct sdk_condition *condition, const struct sdk_cell_group *node,
    int cell, sdk_digits digit)
{
	if (condition == NULL)
		return;
	sdk_say(w, "; by ");
	sdk_name_condition(w, condition);
	sdk_say(w, ", if ");
	say_node(w, node);
	sdk_say(w, " then %c is not %D", cell, digit);
}

static void
say_clue_links(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_alternating_chain *chain = &step->chain;
	const struct sdk_cell_list *removed = &step->move.removed;

	for (int i = 0; i + 1 < chain->count; i++) {
		const struct sdk_cell_group *next = &chain->link[i + 1].from;

		say_clue_link(w, chain->link[i].condition, &chain->link[i].to,
		    sdk_cell_in(w->board->topology, next->house,
		        sdk_bits_first(next->places)),
		    next->digits);
	}
	say_clue_link(w, chain->end_conditions[0], &chain->link[0].from,
	    removed->cell[0], removed->digits[0]);
	say_clue_link(w, chain->end_conditions[1],
	    &chain->link[chain->count - 1].to, removed->cell[0],
	    removed->digits[0]);
}

static void
say_ends(const struct sdk_wording *w, const struct sdk_alternating_chain *chain)
{
	const struct sdk_cell_group *first = &chain->link[0].from;
	const struct sdk_cell_group *last = &chain->link[chain->count - 1].to;

	if (is_same_node(w->board->topology, first, last)) {
		say_node(w, first);
		sdk_say(w, ", since to suppose otherwise leads back to that");
		return;
	}
	sdk_say(w, "either ");
	say_node(w, first);
	sdk_say(w, " or ");
	say_node(w, last);
	if (first->digits != last->digits || chain->end_conditions[0] != NULL ||
	    chain->end_conditions[1] != NULL)
		sdk_say(w, ", so what clashes with both must go");
	else if (sdk_bits_several(first->places) ||
	    sdk_bits_several(last->places))
		sdk_say(w, ", so a cell that sees them all cannot be %D",
		    last->digits);
	else
		sdk_say(
		    w, ", so a cell that sees both cannot be %D", last->digits);
}

static const char *
letter_of(int set)
{
	return set == 0 ? "A" : set == 1 ? "B" : "C";
}

/* Names the almost locked sets A, B and C, and the digits that join them. */
static void
say_sets(const struct sdk_wording *w, const struct sdk_alternating_chain *chain)
{
	int weak_links = chain->is_ring ? chain->count : chain->count - 1;

	for (int i = 0; i < chain->count; i++) {
		const struct sdk_cell_group *set = &chain->link[i].set;

		sdk_say(w, "%sset %s is %P (%D)", i == 0 ? "" : ", ",
		    letter_of(i), set->house, set->places, set->digits);
	}
	sdk_say(w, "; each uses all its digits but one, and ");
	for (int i = 0; i < weak_links; i++)
		sdk_say(w,
		    i == 0 ? "%s and %s cannot both use %D"
		           : ", nor %s and %s both use %D",
		    letter_of(i), letter_of((i + 1) % chain->count),
		    chain->link[i].to.digits);
	sdk_say(w, "; ");
}

/* Says what to look at first, for the shapes that are easy to describe. */
static void
say_opening(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_strong_link *link = step->chain.link;

	switch (step->kind.technique) {
	case SDK_SKYSCRAPER_CHAIN:
	case SDK_TWO_STRING_KITE:
	case SDK_TURBOT_FISH:
		sdk_say(w,
		    "%D has two places in %h and two in %h, and %P and %P "
		    "cannot both hold it; ",
		    link->to.digits, link[0].to.house, link[1].to.house,
		    link[0].to.house, link[0].to.places, link[1].from.house,
		    link[1].from.places);
		break;
	case SDK_EMPTY_RECTANGLE:
		sdk_say(w,
		    "%D has two places in %h, and lies along two lines in %h; ",
		    link->to.digits, link[0].to.house, link[1].to.house);
		break;
	case SDK_W_WING:
		sdk_say(w,
		    "two cells hold only %D, and if both were %D, %h would "
		    "have no place for it; ",
		    link->set.digits, link->to.digits, link[1].to.house);
		break;
	case SDK_ALS_XZ:
	case SDK_ALS_XY_WING:
		say_sets(w, &step->chain);
		break;
	default:
		break;
	}
}

void
sdk_say_alternating(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_alternating_chain *chain = &step->chain;

	say_opening(w, step);
	if (step->kind.technique == SDK_REMOTE_PAIR)
		sdk_say(w,
		    "these cells hold %D by turns, so a cell that sees an odd "
		    "and an even one of them can hold neither",
		    chain->link->set.digits);
	else if (chain->is_ring)
		sdk_say(w,
		    "the chain closes into a ring, so one side of each link is "
		    "true, and what clashes with the ring either way must go");
	else
		say_ends(w, chain);
	for (int i = 0; i < chain->count; i++) {
		sdk_say(w, i == 0 ? ": " : "-");
		put_link(w, &chain->link[i]);
	}
	if (chain->is_ring)
		sdk_say(w, "-loop");
	say_clue_links(w, step);
}
