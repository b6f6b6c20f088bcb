#include "logic/players/graph.h"

#include <string.h>

/* Finds or makes a node. There must be room for one. */
static int
node_of(struct sdk_graph *g, int house, uint32_t places, int digit)
{
	struct sdk_area cells = sdk_area_of(house, places);
	int first = digit * SDK_NODES_A_DIGIT;
	int end = first + g->node_count[digit], cell = SDK_NONE;

	if (sdk_bits_several(places)) {
		for (int n = first; n < end; n++)
			if (memcmp(&g->node[n].cells, &cells, sizeof cells) ==
			    0)
				return n;
	} else {
		cell = sdk_house_cell(house, sdk_bits_first(places));
		if (g->single[cell][digit] != SDK_NONE)
			return g->single[cell][digit];
		g->single[cell][digit] = (int16_t)end;
	}
	g->node[end] = (struct sdk_vertex){ .cells = cells,
		.victims =
		    sdk_area_and(g->where[digit], sdk_area_seeing_all(cells)),
		.digit = digit,
		.cell = cell,
		.first_bond = SDK_NONE };
	g->node_count[digit]++;
	return end;
}

/* A bond of no nodes yet; or NULL if these digits have no room for two more. */
static struct sdk_bond *
new_bond(struct sdk_graph *g, struct sdk_cell_group set, uint32_t digits)
{
	while (digits != 0)
		if (g->node_count[sdk_bits_pop(&digits)] + 2 >
		    SDK_NODES_A_DIGIT)
			return NULL;
	if (g->bond_count == SDK_BONDS)
		return NULL;
	g->bond[g->bond_count] = (struct sdk_bond){ .set = set };
	return &g->bond[g->bond_count++];
}

static void
join(struct sdk_graph *g, struct sdk_bond *bond, uint32_t places, int digit)
{
	int n = node_of(g, bond->set.house, places, digit);

	bond->node[bond->count] = (int16_t)n;
	bond->next[bond->count++] = (int16_t)g->node[n].first_bond;
	g->node[n].first_bond = (int)(bond - g->bond);
}

/* Bonds some of a digit's places in a house with the others. */
static void
add_split(struct sdk_graph *g, int house, int digit, uint32_t part)
{
	uint32_t places = g->board->places[house][digit];
	struct sdk_bond *bond =
	    new_bond(g, (struct sdk_cell_group){ house, 0, 0 }, sdk_bit(digit));

	if (bond != NULL) {
		join(g, bond, places & part, digit);
		join(g, bond, places & ~part, digit);
	}
}

static void
add_groups(struct sdk_graph *g, int house, int digit)
{
	/* Where a house meets others. A line has only the first three. */
	static const uint32_t third[] = { 07, 070, 0700, 0111, 0222, 0444 };
	int thirds = sdk_kind_of(house) == SDK_BOX ? 6 : 3;
	uint32_t places = g->board->places[house][digit];

	for (int i = 0; i < thirds; i++) {
		for (int j = i + 1; j < thirds; j++) {
			if ((places & ~(third[i] | third[j])) != 0 ||
			    (places & ~third[i]) == 0 ||
			    (places & ~third[j]) == 0)
				continue;
			add_split(g, house, digit, third[i]);
			if ((places & third[i] & third[j]) != 0)
				add_split(g, house, digit, third[j]);
		}
	}
}

/* Boxes first: later bonds are tried sooner, and lines are easier to see. */
static void
add_places(struct sdk_graph *g, unsigned parts)
{
	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		int house = sdk_house_in_scan_order(i);

		for (int digit = 0; digit < SDK_CLASSIC; digit++) {
			uint32_t places = g->board->places[house][digit];

			if (sdk_is_pair(places))
				add_split(
				    g, house, digit, places & (places - 1));
			else if (places != 0 && (parts & SDK_TWO_GROUPS))
				add_groups(g, house, digit);
		}
	}
}

static void
add_set(struct sdk_graph *g, int house, uint32_t places)
{
	uint32_t digits = sdk_digits_in(g->board, house, places);

	if (sdk_size_of(digits) != sdk_size_of(places) + 1)
		return;

	struct sdk_bond *bond = new_bond(
	    g, (struct sdk_cell_group){ house, places, digits }, digits);

	while (bond != NULL && digits != 0) {
		int digit = sdk_bits_pop(&digits);

		join(g, bond, g->board->places[house][digit] & places, digit);
	}
}

static void
add_sets(struct sdk_graph *g, int size)
{
	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++) {
		uint32_t open = g->board->open[house], places = 0;

		if (sdk_size_of(open) <= size)
			continue;
		while ((places = sdk_subset_after(places, open)) != 0)
			if (sdk_size_of(places) == size)
				add_set(g, house, places);
	}
}

static void
find_rivals(struct sdk_graph *g, int digit, unsigned parts)
{
	struct sdk_vertex *node = &g->node[(size_t)digit * SDK_NODES_A_DIGIT];
	const uint16_t *candidates = g->board->candidates;

	for (int a = 0; a < g->node_count[digit]; a++) {
		for (int b = 0; b < a; b++) {
			if (sdk_area_any(sdk_area_minus(
			        node[b].cells, node[a].victims)) ||
			    ((parts & SDK_LIKE_RIVALS) &&
			        candidates[node[a].cell] !=
			            candidates[node[b].cell]))
				continue;
			node[a].rivals[b / 32] |= sdk_bit(b % 32);
			node[b].rivals[a / 32] |= sdk_bit(a % 32);
		}
	}
}

void
sdk_graph_build(
    struct sdk_graph *g, const struct sdk_board *board, unsigned parts)
{
	g->board = board;
	g->bond_count = 0;
	memset(g->node_count, 0, sizeof g->node_count);
	memset(g->single, SDK_NONE, sizeof g->single);
	memset(g->where, 0, sizeof g->where);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		for (uint32_t digits = board->candidates[cell]; digits != 0;)
			sdk_area_add(&g->where[sdk_bits_pop(&digits)], cell);

	if (parts & SDK_TWO_PLACES)
		add_places(g, parts);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		int row = sdk_home_of(cell)->house[SDK_ROW];

		if ((parts & SDK_TWO_DIGITS) &&
		    sdk_is_pair(board->candidates[cell]))
			add_set(g, row, sdk_place_in(row, cell));
	}
	if (parts & SDK_ALMOST_LOCKED)
		for (int size = 2; size < SDK_CLASSIC; size++)
			add_sets(g, size);
	for (int digit = 0; digit < SDK_CLASSIC; digit++)
		find_rivals(g, digit, parts);
}
