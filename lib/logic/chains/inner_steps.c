#include "logic/chains/inner_steps.h"

#include <stdlib.h>

#include "logic/techniques/locked.h"

struct inner_search {
	struct sdk_net_builder *builder;
	bool has_added;
};

/* Lists the numbers of those of a group's candidates that the board has. */
static int
list_group(const struct sdk_implications *graph, const struct sdk_board *board,
    struct sdk_cell_group group, uint16_t *numbers)
{
	int count = 0;

	for (group.places &= board->open[group.house]; group.places != 0;) {
		int cell =
		    sdk_house_cell(group.house, sdk_bits_pop(&group.places));

		for (uint32_t digits = board->candidates[cell] & group.digits;
		     digits != 0;)
			numbers[count++] =
			    graph->number[cell][sdk_bits_pop(&digits)];
	}
	return count;
}

/* Lists the graph's candidates that had to go for the locked set to appear. */
static int
list_premises(const struct sdk_implications *graph,
    const struct sdk_locked_set *p, uint16_t *premises)
{
	struct sdk_cell_group group = { p->house, p->places, ~p->digits };
	int count = 0;

	if (p->kind == SDK_HIDDEN_SET)
		group =
		    (struct sdk_cell_group){ p->house, ~p->places, p->digits };
	if (p->kind != SDK_LOCKED_DIGIT)
		return list_group(graph, &graph->board, group, premises);
	for (uint32_t bases = p->bases.members; bases != 0;) {
		group = (struct sdk_cell_group){ p->bases.first +
			    sdk_bits_pop(&bases),
			~p->in_base, p->digits };
		count +=
		    list_group(graph, &graph->board, group, premises + count);
	}
	return count;
}

static bool
take_pattern(struct sdk_query *query, const struct sdk_locked_set *p)
{
	static const enum sdk_link_reason reasons[] = {
		[SDK_LOCKED_DIGIT] = SDK_BY_LOCKING,
		[SDK_NAKED_SET] = SDK_BY_NAKED_PAIR,
		[SDK_HIDDEN_SET] = SDK_BY_HIDDEN_PAIR,
	};
	struct inner_search *a = query->context;
	const struct sdk_implications *graph = a->builder->graph;
	uint16_t victims[SDK_MOST_CAUSES], premises[SDK_MOST_CAUSES];
	struct sdk_cell_group removals[4];
	int count = 0;

	for (int i = 0, end = sdk_locked_removals(p, removals); i < end; i++)
		count += list_group(
		    graph, query->board, removals[i], victims + count);
	if (count == 0)
		return false;

	struct sdk_inner_step inner_step = { .reason = reasons[p->kind] };
	int premise_count = list_premises(graph, p, premises);

	for (int i = 0; i < premise_count; i++)
		sdk_words_add(inner_step.premises, premises[i]);
	if (premise_count > 0)
		a->has_added |=
		    sdk_net_apply(a->builder, &inner_step, victims, count);
	return false;
}

bool
sdk_apply_patterns(struct sdk_net_builder *b, const struct sdk_board *now,
    const sdk_digits *changed)
{
	/* The scale seeks hidden pairs only in houses with this many blanks. */
	enum { LEAST_OPEN = 5 };
	struct inner_search a = { b, false };
	struct sdk_query query = { now, .size = 2, .is_on_scale = true,
		.changed = changed, .context = &a };

	sdk_each_locking(&query, true, take_pattern);
	sdk_each_locking(&query, false, take_pattern);
	if (!a.has_added)
		sdk_each_hidden_set(&query, LEAST_OPEN, take_pattern);
	if (!a.has_added)
		sdk_each_naked_set(&query, take_pattern);
	if (!a.has_added)
		sdk_each_fish(&query, take_pattern);
	return a.has_added;
}

/* An inner chain's premises are what has gone from the choices that it uses. */
static bool
find_premises(const struct sdk_implications *outer, const struct sdk_board *now,
    const struct sdk_chain_summary *summary, uint64_t *premises)
{
	uint16_t choices[SDK_CHOICES];
	bool has_any = false;

	for (int i =
	         sdk_words_list(summary->choices, SDK_CHOICE_WORDS, choices) -
	         1;
	     i >= 0; i--) {
		const struct sdk_choice *choice = &outer->choices[choices[i]];

		for (int j = 0; j < choice->count; j++) {
			const struct sdk_candidate *c =
			    &outer->candidates[choice->members[j]];

			if ((now->candidates[c->cell] & sdk_bit(c->digit)) ==
			    0) {
				sdk_words_add(premises, choice->members[j]);
				has_any = true;
			}
		}
	}
	return has_any;
}

static int
compare_keys(const void *a, const void *b)
{
	uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;

	return (x > y) - (x < y);
}

bool
sdk_apply_inner_chains(struct sdk_net_builder *b,
    const struct sdk_implications *inner, const struct sdk_ranking *ranking)
{
	uint64_t keys[SDK_CANDIDATES]; /* each a rank plus a candidate */
	size_t count = 0;
	bool has_added = false;

	for (int i = 0; i < inner->count; i++)
		if (ranking->rank[i] != SDK_UNRANKED)
			keys[count++] = ranking->rank[i] | (uint64_t)i;
	qsort(keys, count, sizeof keys[0], compare_keys);
	for (size_t i = 0; i < count; i++) {
		uint64_t number = keys[i] & sdk_bits_below(SDK_RANK_ARRIVAL);
		const struct sdk_chain_summary *summary =
		    &ranking->summary[number];
		const struct sdk_candidate *c = &inner->candidates[number];
		struct sdk_inner_step inner_step = { .size = summary->size,
			.hash = summary->hash };

		if (find_premises(
		        b->graph, &inner->board, summary, inner_step.premises))
			has_added |= sdk_net_apply(b, &inner_step,
			    &b->graph->number[c->cell][c->digit], 1);
	}
	return has_added;
}
