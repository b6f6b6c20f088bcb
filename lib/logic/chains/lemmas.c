#include "logic/chains/lemmas.h"

#include <stdlib.h>

#include "logic/techniques/patterns.h"

struct application {
	struct sdk_growth *growth;
	bool has_added;
};

/* Lists those of some candidates that a board has. */
static int
list_group(const struct sdk_implications *graph, const struct sdk_board *board,
    struct sdk_cell_group group, uint16_t *numbers)
{
	int count = 0;

	while (group.places != 0) {
		int cell =
		    sdk_house_cell(group.house, sdk_bits_pop(&group.places));

		for (uint32_t digits = board->candidates[cell] & group.digits;
		     digits != 0;)
			numbers[count++] =
			    graph->number[cell][sdk_bits_pop(&digits)];
	}
	return count;
}

/* The candidates that a pattern needs to be gone, and that were there. */
static int
list_premises(const struct sdk_implications *graph, const struct sdk_pattern *p,
    uint16_t *premises)
{
	struct sdk_cell_group group = { p->house, p->places, ~p->digits };
	int count = 0;

	if (p->kind == SDK_HIDDEN_SET)
		group = (struct sdk_cell_group){ p->house,
			SDK_EVERY & ~p->places, p->digits };
	if (p->kind != SDK_LOCKED)
		return list_group(graph, &graph->board, group, premises);
	for (uint32_t bases = p->bases.members; bases != 0;) {
		int base = p->bases.first + sdk_bits_pop(&bases);

		group = (struct sdk_cell_group){ base,
			SDK_EVERY &
			    ~sdk_places_within(
			        graph->board.topology, base, p->covers),
			p->digits };
		count +=
		    list_group(graph, &graph->board, group, premises + count);
	}
	return count;
}

static bool
take_pattern(
    const struct sdk_board *now, const struct sdk_pattern *p, void *context)
{
	static const enum sdk_ground grounds[] = {
		[SDK_LOCKED] = SDK_BY_LOCKING,
		[SDK_NAKED_SET] = SDK_BY_NAKED_PAIR,
		[SDK_HIDDEN_SET] = SDK_BY_HIDDEN_PAIR,
	};
	struct application *a = context;
	const struct sdk_implications *graph = a->growth->graph;
	uint16_t victims[SDK_MOST_CAUSES], premises[SDK_MOST_CAUSES];
	struct sdk_cell_group sweeps[4];
	int count = 0;

	for (int i = 0, end = sdk_pattern_sweeps(now->topology, p, sweeps);
	     i < end; i++)
		count += list_group(graph, now, sweeps[i], victims + count);
	if (count == 0)
		return false;

	struct sdk_lemma lemma = { .ground = grounds[p->kind] };
	int premise_count = list_premises(graph, p, premises);

	for (int i = 0; i < premise_count; i++)
		sdk_words_add(lemma.premises, premises[i]);
	if (premise_count > 0)
		a->has_added |=
		    sdk_growth_apply(a->growth, &lemma, victims, count);
	return false;
}

bool
sdk_apply_patterns(struct sdk_growth *g, const struct sdk_board *now)
{
	/* The scale seeks hidden pairs only among so many empty cells. */
	enum { LEAST_OPEN = 5 };
	struct application a = { g, false };

	sdk_each_locking(now, true, take_pattern, &a);
	sdk_each_locking(now, false, take_pattern, &a);
	if (!a.has_added)
		sdk_each_hidden_set(now, 2, LEAST_OPEN, take_pattern, &a);
	if (!a.has_added)
		sdk_each_naked_set(now, 2, true, take_pattern, &a);
	if (!a.has_added)
		sdk_each_fish(now, 2, take_pattern, &a);
	return a.has_added;
}

/* An inner chain rests on what has gone from the choices that it uses. */
static bool
find_premises(const struct sdk_implications *outer, const struct sdk_board *now,
    const struct sdk_account *account, uint64_t *premises)
{
	uint16_t choices[SDK_CHOICES];
	bool has_any = false;

	for (int i =
	         sdk_words_list(account->choices, SDK_CHOICE_WORDS, choices) -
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
sdk_apply_harvest(struct sdk_growth *g, const struct sdk_implications *inner,
    const struct sdk_harvest *harvest)
{
	uint64_t keys[SDK_CANDIDATES]; /* a rank, and below it a candidate */
	size_t count = 0;
	bool has_added = false;

	for (int i = 0; i < inner->count; i++)
		if (harvest->rank[i] != SDK_UNRANKED)
			keys[count++] = harvest->rank[i] | (uint64_t)i;
	qsort(keys, count, sizeof keys[0], compare_keys);
	for (size_t i = 0; i < count; i++) {
		uint64_t number = keys[i] & sdk_bits_below(SDK_RANK_ARRIVAL);
		const struct sdk_account *account = &harvest->account[number];
		const struct sdk_candidate *c = &inner->candidates[number];
		struct sdk_lemma lemma = { .size = account->size,
			.identity = account->identity };

		if (find_premises(
		        g->graph, &inner->board, account, lemma.premises))
			has_added |= sdk_growth_apply(
			    g, &lemma, &g->graph->number[c->cell][c->digit], 1);
	}
	return has_added;
}
