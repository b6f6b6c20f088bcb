#include "logic/alternating/graph.h"

/* Finds or makes a node. There must be room for one. */
static int
node_of(struct sdk_link_graph *g, int house, uint32_t places, int digit)
{
	const struct sdk_topology *topology = g->board->topology;
	int first = digit * SDK_NODES_A_DIGIT,
	    end = first + g->node_count[digit];
	int cell = sdk_bits_several(places)
	    ? SDK_NONE
	    : sdk_cell_in(topology, house, sdk_bits_first(places));
	struct sdk_chain_node *node = &g->node[end];

	if (cell != SDK_NONE && g->single[cell][digit] != SDK_NONE)
		return g->single[cell][digit];
	sdk_set_clear(&node->cells, topology->grid);
	for (uint32_t rest = places; rest != 0;)
		sdk_set_add(&node->cells,
		    sdk_cell_in(topology, house, sdk_bits_pop(&rest)));
	for (int n = first; cell == SDK_NONE && n < end; n++)
		if (sdk_set_is_within(&node->cells, &g->node[n].cells) &&
		    sdk_set_is_within(&g->node[n].cells, &node->cells))
			return n;
	if (cell != SDK_NONE)
		g->single[cell][digit] = (int16_t)end;
	sdk_find_seeing(&node->victims, g->board, house, places, digit);
	memset(node->rivals, 0, sizeof node->rivals);
	node->digit = digit;
	node->cell = cell;
	node->first_strong = node->first_clue_link = SDK_NONE;
	g->node_count[digit]++;
	return end;
}

/* Adds an empty strong set. NULL unless each digit has room for two nodes. */
static struct sdk_strong_set *
new_strong_set(
    struct sdk_link_graph *g, struct sdk_cell_group set, uint32_t digits)
{
	while (digits != 0)
		if (g->node_count[sdk_bits_pop(&digits)] + 2 >
		    SDK_NODES_A_DIGIT)
			return NULL;
	if (g->strong_count == SDK_STRONG_SETS)
		return NULL;
	g->strong[g->strong_count] = (struct sdk_strong_set){ .set = set };
	return &g->strong[g->strong_count++];
}

static void
join(struct sdk_link_graph *g, struct sdk_strong_set *strong, uint32_t places,
    int digit)
{
	int n = node_of(g, strong->set.house, places, digit);

	strong->node[strong->count] = (int16_t)n;
	strong->next[strong->count++] = (int16_t)g->node[n].first_strong;
	g->node[n].first_strong = (int)(strong - g->strong);
}

/* Adds a strong set of two nodes: part of a digit's places, and the rest. */
static void
add_split(struct sdk_link_graph *g, int house, int digit, uint32_t part)
{
	uint32_t places = sdk_places(g->board, house)[digit];
	struct sdk_strong_set *strong = new_strong_set(
	    g, (struct sdk_cell_group){ house, 0, 0 }, sdk_bit(digit));

	if (strong != NULL) {
		join(g, strong, places & part, digit);
		join(g, strong, places & ~part, digit);
	}
}

/* Lists where other houses cross one: for a box, its rows and then columns. */
static int
list_segments(
    const struct sdk_topology *topology, int house, uint32_t *segments)
{
	int count = 0;

	for (int rows = 1; rows >= 0; rows--)
		for (int i = 0; i < topology->crossing_count; i++)
			if (topology->crossings[i].base == house &&
			    (topology->group[topology->crossings[i].cover]
			            .kind == SDK_ROW) == rows)
				segments[count++] =
				    topology->crossings[i].in_base;
	return count;
}

static void
add_groups(struct sdk_link_graph *g, int house, int digit,
    const uint32_t *segments, int count)
{
	uint32_t places = sdk_places(g->board, house)[digit];

	for (int i = 0; i < count; i++) {
		for (int j = i + 1; j < count; j++) {
			if ((places & ~(segments[i] | segments[j])) != 0 ||
			    (places & ~segments[i]) == 0 ||
			    (places & ~segments[j]) == 0)
				continue;
			add_split(g, house, digit, segments[i]);
			if ((places & segments[i] & segments[j]) != 0)
				add_split(g, house, digit, segments[j]);
		}
	}
}

/* Lines are easiest to see, so they come last: later sets are tried first. */
static void
add_places(struct sdk_link_graph *g, unsigned parts)
{
	const struct sdk_topology *topology = g->board->topology;
	uint32_t segments[SDK_MOST_HOUSES];

	for (int i = 0; i < topology->houses; i++) {
		int house = topology->scan[i];
		int count = parts & SDK_TWO_GROUPS
		    ? list_segments(topology, house, segments)
		    : 0;

		for (int digit = 0; digit < topology->size; digit++) {
			uint32_t places = sdk_places(g->board, house)[digit];

			if (sdk_is_pair(places))
				add_split(
				    g, house, digit, places & (places - 1));
			else if (places != 0)
				add_groups(g, house, digit, segments, count);
		}
	}
}

static void
add_set(struct sdk_link_graph *g, struct sdk_cell_group set)
{
	struct sdk_strong_set *strong = new_strong_set(g, set, set.digits);

	for (sdk_digits digits = set.digits; strong != NULL && digits != 0;) {
		int digit = sdk_bits_pop(&digits);

		join(g, strong,
		    sdk_bits_several(set.places)
		        ? sdk_places(g->board, set.house)[digit] & set.places
		        : set.places,
		    digit);
	}
}

/* Adds the almost locked sets of a size that extend `set` from `among`. */
static void
add_sets(struct sdk_link_graph *g, struct sdk_cell_group set, uint32_t among,
    int size)
{
	int more = size - sdk_size_of(set.places);

	if (more == 0 && sdk_size_of(set.digits) == size + 1)
		add_set(g, set);
	for (uint32_t lower = 0;
	     more > 0 && among != 0 && g->strong_count < SDK_STRONG_SETS;) {
		uint32_t place = sdk_bit(sdk_bits_pop(&among));
		const struct sdk_cell_group larger = {
			set.house, set.places | place,
			set.digits | sdk_digits_in(g->board, set.house, place)
		};

		if (sdk_size_of(larger.digits) <= size + 1 &&
		    sdk_size_of(lower) >= more - 1)
			add_sets(g, larger, lower, size);
		lower |= place;
	}
}

static void
add_almost_locked_sets(struct sdk_link_graph *g)
{
	const struct sdk_board *board = g->board;

	for (int size = 2; size <= SDK_LARGEST_SET; size++)
		for (int house = 0; house < board->topology->houses; house++)
			if (sdk_size_of(board->open[house]) > size)
				add_sets(g,
				    (struct sdk_cell_group){ .house = house },
				    board->open[house], size);
}

static void
find_rivals(struct sdk_link_graph *g, int digit, unsigned parts)
{
	struct sdk_chain_node *node =
	    &g->node[(size_t)digit * SDK_NODES_A_DIGIT];
	const sdk_digits *candidates = g->board->candidates;

	for (int a = 0; a < g->node_count[digit]; a++) {
		for (int b = 0; b < a; b++) {
			if (!sdk_set_is_within(
			        &node[b].cells, &node[a].victims) ||
			    ((parts & SDK_LIKE_RIVALS) &&
			        candidates[node[a].cell] !=
			            candidates[node[b].cell]))
				continue;
			node[a].rivals[b / 32] |= sdk_bit(b % 32);
			node[b].rivals[a / 32] |= sdk_bit(a % 32);
		}
	}
}

/* Notes what a condition takes from its other cells if a node is true. */
static void
add_clue_links(struct sdk_link_graph *g, struct sdk_clue_memory *memory,
    const struct sdk_view *view, struct sdk_chain_node *node)
{
	const struct sdk_condition *condition = view->condition;
	sdk_mask left[SDK_MAX_CELLS];

	if (!sdk_view_assume(memory, view, node->cell, node->digit, left))
		return;
	for (int i = 0;
	     i < condition->count && g->clue_link_count < SDK_CLUE_LINKS; i++) {
		int cell = condition->cells[i];
		sdk_digits gone =
		    g->board->candidates[cell] & ~(sdk_digits)left[i];

		if (sdk_set_has(&node->victims, cell))
			gone &= ~sdk_bit(node->digit);
		if (gone == 0 || cell == node->cell)
			continue;
		g->clue_link[g->clue_link_count] =
		    (struct sdk_clue_link){ condition, cell,
			    node->first_clue_link, gone };
		node->first_clue_link = g->clue_link_count++;
	}
}

static void
find_clue_links(struct sdk_link_graph *g, struct sdk_clue_memory *memory,
    const struct sdk_condition *condition)
{
	enum { MOST_OPEN = 5 }; /* with more, one digit rules out little */
	struct sdk_view view;

	sdk_view_of(&view, memory, g->board, condition);
	for (int i = 0;
	     view.open > 1 && view.open <= MOST_OPEN && i < condition->count;
	     i++) {
		const int16_t *nodes = g->single[condition->cells[i]];

		for (int digit = 0; digit < g->board->topology->size; digit++)
			if (nodes[digit] != SDK_NONE)
				add_clue_links(
				    g, memory, &view, &g->node[nodes[digit]]);
	}
}

void
sdk_graph_build(struct sdk_link_graph *g, const struct sdk_board *board,
    unsigned parts, struct sdk_clue_memory *memory)
{
	const struct sdk_topology *topology = board->topology;

	g->board = board;
	g->strong_count = g->clue_link_count = 0;
	memset(g->node_count, 0, sizeof g->node_count);
	memset(
	    g->single, SDK_NONE, (size_t)topology->cells * sizeof *g->single);
	if (parts & SDK_TWO_PLACES)
		add_places(g, parts);
	for (int cell = 0; (parts & SDK_TWO_DIGITS) && cell < topology->cells;
	     cell++) {
		if (!sdk_is_pair(board->candidates[cell]))
			continue;

		int group = sdk_group_of(topology, cell);

		add_set(g,
		    (struct sdk_cell_group){ group,
		        sdk_place_of(topology, group, cell),
		        board->candidates[cell] });
	}
	if (parts & SDK_ALMOST_LOCKED)
		add_almost_locked_sets(g);
	for (int digit = 0; digit < topology->size; digit++)
		find_rivals(g, digit, parts);
	for (int i = 0;
	     (parts & SDK_CLUE_RIVALS) && i < topology->condition_count; i++)
		if (topology->conditions[i].technique != SDK_NO_TECHNIQUE)
			find_clue_links(g, memory, &topology->conditions[i]);
}
