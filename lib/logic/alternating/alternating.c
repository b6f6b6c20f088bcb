/*
 * The search for alternating inference chains. Assume that a node is false.
 * Then the others of its strong sets are true, their rivals are false, and so
 * on. So either the start or any node found true is true, and a rival of both
 * can go.
 *
 * Each length in turn is searched breadth first from every node, so that the
 * shortest chain comes first.
 */
#include <stdlib.h>
#include <string.h>

#include "logic/alternating/graph.h"
#include "logic/alternating/shapes.h"
#include "logic/finder.h"

/*
 * Most chains are shorter than this. From this length on, it pays to run
 * least_length() once from each start, and skip those that lead nowhere. No
 * shape's `shortest` may be greater.
 */
enum { LONG_CHAIN = 4 };

/* A strong link that the search has crossed, and the one before it. */
struct hop {
	int from, strong, to;
	const struct hop *back;
};

struct search {
	struct sdk_query *query;
	const struct sdk_chain_shape *shape;
	int start, length;
	uint8_t least[SDK_NODES]; /* least_length() of each start */

	uint32_t is_false[SDK_NODES / 32], is_true[SDK_NODES / 32];
	int hop_count;
	struct hop hop[SDK_NODES];
	struct sdk_link_graph graph;
};

static bool
has(const uint32_t *set, int member)
{
	return set[(unsigned)member / 32] >> (unsigned)member % 32 & 1;
}

/* Adds a member, and returns whether it is new. */
static bool
add(uint32_t *set, int member)
{
	bool is_new = !has(set, member);

	set[(unsigned)member / 32] |= sdk_bit(member & 31);
	return is_new;
}

static bool
are_rivals(const struct search *s, int a, int b)
{
	const struct sdk_chain_node *x = &s->graph.node[a],
	                            *y = &s->graph.node[b];

	if (x->digit == y->digit)
		return has(x->rivals, b % SDK_NODES_A_DIGIT);
	return (s->shape->parts & SDK_CELL_RIVALS) && x->cell != SDK_NONE &&
	    x->cell == y->cell;
}

/* Whether x, if true, keeps its digit out of the one cell of y. */
static bool
reaches(const struct sdk_chain_node *x, const struct sdk_chain_node *y)
{
	return y->cell != SDK_NONE && sdk_set_has(&x->victims, y->cell);
}

/* The candidates that a true node takes from a cell, without any condition. */
static sdk_digits
plain_rivals(const struct sdk_chain_node *node, int cell)
{
	if (cell == node->cell)
		return ~sdk_bit(node->digit);
	return cell != SDK_NONE && sdk_set_has(&node->victims, cell)
	    ? sdk_bit(node->digit)
	    : 0;
}

/* The condition by which a node removes a candidate; NULL if it needs none. */
static const struct sdk_condition *
condition_between(const struct search *s, int node, int cell, sdk_digits digit)
{
	const struct sdk_condition *found = NULL;

	for (int b = s->graph.node[node].first_clue_link; b != SDK_NONE;
	     b = s->graph.clue_link[b].next)
		if (s->graph.clue_link[b].cell == cell &&
		    (s->graph.clue_link[b].digits & digit))
			found = s->graph.clue_link[b].condition;
	return plain_rivals(&s->graph.node[node], cell) & digit ? NULL : found;
}

/* Finds a node's first clue link to rivals of `other`, and those digits. */
static const struct sdk_clue_link *
shared_clue_link(
    const struct search *s, int node, int other, sdk_digits *shared)
{
	const struct sdk_clue_link *clue_links = s->graph.clue_link;
	const struct sdk_chain_node *y = &s->graph.node[other];

	for (int a = s->graph.node[node].first_clue_link; a != SDK_NONE;
	     a = clue_links[a].next) {
		*shared =
		    clue_links[a].digits & plain_rivals(y, clue_links[a].cell);
		for (int b = y->first_clue_link; b != SDK_NONE && *shared == 0;
		     b = clue_links[b].next)
			if (clue_links[b].cell == clue_links[a].cell)
				*shared =
				    clue_links[a].digits & clue_links[b].digits;
		if (*shared != 0)
			return &clue_links[a];
	}
	return NULL;
}

static const struct sdk_clue_link *
clue_link_of_ends(const struct search *s, int end, sdk_digits *shared)
{
	const struct sdk_clue_link *clue_link =
	    shared_clue_link(s, s->start, end, shared);

	return clue_link != NULL ? clue_link
	                         : shared_clue_link(s, end, s->start, shared);
}

/* Whether some candidate is a plain rival of both the start and this end. */
static inline bool
ends_share_rival(const struct search *s, int end)
{
	const struct sdk_chain_node *x = &s->graph.node[s->start];
	const struct sdk_chain_node *y = &s->graph.node[end];

	if (x->digit == y->digit)
		return sdk_sets_meet(&x->victims, &y->victims);
	if (!(s->shape->parts & SDK_CELL_RIVALS))
		return false;
	if (x->cell != SDK_NONE && x->cell == y->cell)
		return !sdk_is_pair(s->query->board->candidates[x->cell]);
	return reaches(x, y) || reaches(y, x);
}

static inline bool
ends_remove(const struct search *s, int end)
{
	sdk_digits shared;

	return ends_share_rival(s, end) ||
	    (s->graph.clue_link_count > 0 &&
	        clue_link_of_ends(s, end, &shared) != NULL);
}

/* A ring of almost locked sets may remove candidates that its ends do not. */
static bool
may_remove(const struct search *s, int end)
{
	return ends_remove(s, end) ||
	    ((s->shape->parts & SDK_ALMOST_LOCKED) &&
	        are_rivals(s, s->start, end));
}

/* One of two nodes is true, so the rivals of both go. */
static void
remove_rivals(struct search *s, int a, int b)
{
	const struct sdk_chain_node *x = &s->graph.node[a],
	                            *y = &s->graph.node[b];
	const struct sdk_board *board = s->query->board;
	struct sdk_move *move = &s->query->step->move;
	uint32_t digits = sdk_bit(x->digit) | sdk_bit(y->digit);

	if (x->cell != SDK_NONE && x->cell == y->cell)
		sdk_move_remove(move, board, x->cell, ~digits);
	if (x->digit == y->digit) {
		struct sdk_cell_set victims = x->victims;

		sdk_set_intersect(&victims, &y->victims);
		sdk_move_remove_from(move, board, &victims, digits);
		return;
	}
	if (reaches(x, y))
		sdk_move_remove(move, board, y->cell, sdk_bit(x->digit));
	if (reaches(y, x))
		sdk_move_remove(move, board, x->cell, sdk_bit(y->digit));
}

/* Removes what the ends rule out through conditions, in the first such cell. */
static void
remove_by_conditions(struct search *s, int end)
{
	struct sdk_step *step = s->query->step;
	sdk_digits shared;
	const struct sdk_clue_link *clue_link =
	    clue_link_of_ends(s, end, &shared);

	if (clue_link == NULL)
		return;
	shared &= -shared;
	sdk_move_remove(&step->move, s->query->board, clue_link->cell, shared);
	step->chain.end_conditions[0] =
	    condition_between(s, s->start, clue_link->cell, shared);
	step->chain.end_conditions[1] =
	    condition_between(s, end, clue_link->cell, shared);
}

/*
 * In a ring, exactly one node of each link is true, be it strong or weak. So an
 * almost locked set lacks one of the two digits that link it, and holds all its
 * others.
 */
static void
remove_around_ring(struct search *s, const struct hop *last)
{
	int next = s->start;

	for (const struct hop *hop = last; hop != NULL; hop = hop->back) {
		const struct sdk_strong_set *strong =
		    &s->graph.strong[hop->strong];

		remove_rivals(s, hop->to, next);
		next = hop->from;
		for (int i = 0; i < strong->count; i++) {
			int n = strong->node[i];

			if (n != hop->from && n != hop->to)
				remove_rivals(s, n, n);
		}
	}
}

/* Cells an odd number of links apart hold both digits of a remote pair. */
static void
remove_remote_pair(struct search *s, const struct hop *last)
{
	const struct sdk_chain_node *node = s->graph.node;
	const struct sdk_board *board = s->query->board;
	struct sdk_cell_set peers[2];
	int side = 0;

	sdk_set_clear(&peers[0], board->topology->grid);
	peers[1] = peers[0];
	for (const struct hop *hop = last; hop != NULL; hop = hop->back) {
		sdk_set_unite(
		    &peers[side], &board->topology->peers[node[hop->to].cell]);
		side = !side;
	}
	sdk_set_intersect(&peers[0], &peers[1]);
	sdk_move_remove_from(&s->query->step->move, board, &peers[0],
	    s->graph.strong[last->strong].set.digits);
}

static struct sdk_cell_group
group_of(const struct search *s, const struct sdk_chain_node *node, int house)
{
	const struct sdk_group *all = &s->query->board->topology->group[house];
	struct sdk_cell_group group = { house, 0, sdk_bit(node->digit) };

	for (int place = 0; place < all->count; place++)
		group.places |=
		    (uint32_t)sdk_set_has(&node->cells, all->cells[place])
		    << place;
	return group;
}

/* Writes the chain to the step. False if a node recurs, except as both ends. */
static bool
record_links(struct search *s, const struct hop *last)
{
	struct sdk_alternating_chain *chain = &s->query->step->chain;
	uint32_t used[SDK_NODES / 32] = { 0 };
	int i = chain->count = s->length, next = SDK_NONE;

	chain->end_conditions[0] = chain->end_conditions[1] = NULL;
	chain->is_ring =
	    s->shape->may_be_ring && are_rivals(s, s->start, last->to);
	for (const struct hop *hop = last; hop != NULL; hop = hop->back) {
		struct sdk_cell_group set = s->graph.strong[hop->strong].set;

		if (!add(used, hop->to) ||
		    (!add(used, hop->from) &&
		        (hop->back != NULL || hop->from != last->to)))
			return false;
		chain->link[--i] = (struct sdk_strong_link){
			group_of(s, &s->graph.node[hop->from], set.house),
			group_of(s, &s->graph.node[hop->to], set.house),
			set.digits != 0 ? set : (struct sdk_cell_group){ 0 },
			next != SDK_NONE
			    ? condition_between(s, hop->to,
			          s->graph.node[next].cell,
			          sdk_bit(s->graph.node[next].digit))
			    : NULL
		};
		next = hop->from;
	}
	return true;
}

/* Lists the cells of the chain in its order, each once. */
static void
record_cells(struct sdk_step *step, const struct sdk_board *board)
{
	struct sdk_cell_list *list = &step->cells;

	for (int i = 0; i < 3 * step->chain.count; i++) {
		const struct sdk_strong_link *link = &step->chain.link[i / 3];
		const struct sdk_cell_group *part[] = { &link->from, &link->set,
			&link->to };
		const struct sdk_cell_group *g = part[i % 3];

		for (uint32_t places = g->places; places != 0;) {
			int cell = sdk_cell_in(
			    board->topology, g->house, sdk_bits_pop(&places));
			int at = 0;

			while (at < list->count && list->cell[at] != cell)
				at++;
			if (at == list->count)
				sdk_cell_list_add(list, cell, 0);
			list->digits[at] |= g->digits & board->candidates[cell];
		}
	}
}

static bool
offer_chain(struct search *s, const struct hop *last)
{
	struct sdk_step *step = s->query->step;

	if (!record_links(s, last) ||
	    (s->shape->fits != NULL &&
	        !s->shape->fits(s->query->board->topology, &step->chain))) {
		sdk_step_clear(step);
		return false;
	}
	if (step->chain.is_ring)
		remove_around_ring(s, last);
	else if (s->shape->technique == SDK_REMOTE_PAIR)
		remove_remote_pair(s, last);
	else
		remove_rivals(s, s->start, last->to);
	if (step->move.removed.count == 0)
		remove_by_conditions(s, last->to);
	if (step->move.removed.count > 0)
		record_cells(step, s->query->board);
	step->kind.length = 2 * s->length;
	return sdk_offer_step(s->query);
}

/* Crosses every strong link from a node that is false. */
static void
cross_strong_links(struct search *s, const struct hop *back, int from)
{
	add(s->is_false, from);
	for (int b = s->graph.node[from].first_strong; b != SDK_NONE;
	     b = sdk_next_strong_set(&s->graph.strong[b], from)) {
		const struct sdk_strong_set *strong = &s->graph.strong[b];

		for (int i = 0; i < strong->count; i++)
			if (strong->node[i] != from &&
			    add(s->is_true, strong->node[i]))
				s->hop[s->hop_count++] = (struct hop){ from, b,
					strong->node[i], back };
	}
}

/*
 * Offers each chain whose last link starts at this node. If there is one, the
 * node stays open to other paths, since only some of them may fit the shape.
 */
static bool
finish_from(struct search *s, const struct hop *back, int from)
{
	bool is_dead_end = true;

	for (int b = s->graph.node[from].first_strong; b != SDK_NONE;
	     b = sdk_next_strong_set(&s->graph.strong[b], from)) {
		const struct sdk_strong_set *strong = &s->graph.strong[b];

		for (int i = 0; i < strong->count; i++) {
			const struct hop hop = { from, b, strong->node[i],
				back };

			if (hop.to == from || !may_remove(s, hop.to))
				continue;
			if (offer_chain(s, &hop))
				return true;
			is_dead_end = false;
		}
	}
	if (is_dead_end)
		add(s->is_false, from);
	return false;
}

static bool
go_on_from(struct search *s, const struct hop *back, int from, bool is_last)
{
	if (is_last)
		return finish_from(s, back, from);
	cross_strong_links(s, back, from);
	return false;
}

/* Goes on from the nodes of some digits in a cell, which are false. */
static bool
cross_to_cell(struct search *s, const struct hop *hop, int cell,
    sdk_digits digits, bool is_last)
{
	while (digits != 0) {
		int rival = s->graph.single[cell][sdk_bits_pop(&digits)];

		if (rival != SDK_NONE && !has(s->is_false, rival) &&
		    go_on_from(s, hop, rival, is_last))
			return true;
	}
	return false;
}

static bool
cross_to_rivals(struct search *s, const struct hop *hop, bool is_last)
{
	const struct sdk_chain_node *node = &s->graph.node[hop->to];

	for (int i = 0; 32 * i < s->graph.node_count[node->digit]; i++) {
		int word = node->digit * SDK_NODE_WORDS + i;
		uint32_t rivals = node->rivals[i] & ~s->is_false[word];

		while (rivals != 0)
			if (go_on_from(s, hop,
			        32 * word + sdk_bits_pop(&rivals), is_last))
				return true;
	}
	if (!(s->shape->parts & SDK_CELL_RIVALS) || node->cell == SDK_NONE)
		return false;
	for (int b = node->first_clue_link; b != SDK_NONE;
	     b = s->graph.clue_link[b].next)
		if (cross_to_cell(s, hop, s->graph.clue_link[b].cell,
		        s->graph.clue_link[b].digits, is_last))
			return true;
	return cross_to_cell(s, hop, node->cell,
	    s->query->board->candidates[node->cell] & ~sdk_bit(node->digit),
	    is_last);
}

static void
begin_at(struct search *s, int start)
{
	size_t bytes = (size_t)s->query->board->topology->size *
	    SDK_NODE_WORDS * sizeof(uint32_t);

	memset(s->is_false, 0, bytes);
	memset(s->is_true, 0, bytes);
	s->start = start;
	s->hop_count = 0;
	cross_strong_links(s, NULL, start);
}

/* The least length at which a start could remove anything; or UINT8_MAX. */
static uint8_t
least_length(struct search *s, int start)
{
	int next = 0;

	begin_at(s, start);
	for (int length = 1; length <= s->shape->longest; length++) {
		int end = s->hop_count;

		for (int i = next; i < end; i++)
			if (ends_remove(s, s->hop[i].to))
				return (uint8_t)length;
		for (; next < end; next++)
			cross_to_rivals(s, &s->hop[next], false);
	}
	return UINT8_MAX;
}

static bool
search_from(struct search *s, int start)
{
	int next = 0;

	if (s->length == LONG_CHAIN)
		s->least[start] = least_length(s, start);
	if (s->length >= LONG_CHAIN && s->length < s->least[start])
		return false;
	begin_at(s, start);
	if (s->length == 1)
		return finish_from(s, NULL, start);
	for (int length = 2; length <= s->length; length++)
		for (int end = s->hop_count; next < end; next++)
			if (cross_to_rivals(
			        s, &s->hop[next], length == s->length))
				return true;
	return false;
}

static bool
search_shape(struct search *s)
{
	sdk_graph_build(
	    &s->graph, s->query->board, s->shape->parts, s->query->clues);
	for (s->length = s->shape->shortest; s->length <= s->shape->longest;
	     s->length++)
		for (int digit = 0; digit < s->query->board->topology->size;
		     digit++)
			for (int i = 0; i < s->graph.node_count[digit]; i++)
				if (search_from(
				        s, digit * SDK_NODES_A_DIGIT + i))
					return true;
	return false;
}

bool
sdk_find_alternating_chains(struct sdk_query *query)
{
	struct search *s = malloc(sizeof *s);
	bool found = false;

	if (s == NULL) {
		query->failed = true;
		return false;
	}
	s->query = query;
	for (s->shape = sdk_chain_shapes;
	     !found && s->shape->technique != SDK_NO_TECHNIQUE; s->shape++)
		found =
		    s->shape->technique == query->technique && search_shape(s);
	free(s);
	return found;
}
