#include "logic/chains/reach.h"

#include <string.h>

static bool
is_empty(sdk_limb limb)
{
	return (limb[0] | limb[1]) == 0;
}

int
sdk_limb_list(sdk_limb limb, int index, uint16_t *members)
{
	const uint64_t words[] = { limb[0], limb[1] };
	int count = sdk_words_list(words, 2, members);

	for (int i = 0; i < count; i++)
		members[i] = (uint16_t)(members[i] + index * SDK_LIMB_BITS);
	return count;
}

/* This and the next function avoid branches, which would be unpredictable. */
static void
list_conjugates(struct sdk_reach *reach, int number)
{
	const struct sdk_implications *graph = reach->graph;
	struct sdk_links *links = &reach->links[number];
	int count = 0;

#pragma GCC unroll 4
	for (int i = 0; i < SDK_CHOICES_EACH; i++) {
		uint16_t choice = graph->candidates[number].choices[i];
		int packed = graph->count_xor[choice];

		links->choices[count] = choice;
		links->conjugates[count] =
		    (uint16_t)(packed % SDK_COUNT_UNIT ^ number);
		count += (packed / SDK_COUNT_UNIT == 2) &
		    ((reach->kinds & (i == 0 ? SDK_Y_LINKS : SDK_X_LINKS)) !=
		        0);
	}
	for (int i = 1; i < SDK_CHOICES_EACH; i++)
		links->conjugates[i] = links->conjugates[i < count ? i : 0];
	links->conjugate_count = (uint8_t)count;
	reach->linked[reach->linked_count] = (uint16_t)number;
	reach->linked_count += count > 0;
}

void
sdk_reach_list_onward(struct sdk_reach *reach, int number)
{
	const struct sdk_candidate *candidate =
	    &reach->graph->candidates[number];
	struct sdk_links *links = &reach->links[number];
	int first = reach->kinds & SDK_Y_LINKS ? 0 : candidate->rivals_in_cell;
	uint64_t rivals[2 * SDK_LIMBS] = { 0 };
	int count = 0;

	for (int i = first; i < candidate->rival_count; i++) {
		uint16_t rival = candidate->rivals[i];

		sdk_words_add(rivals, rival);
		links->onward[count] = rival;
		reach->pairs[reach->pair_count + count].on = (uint16_t)number;
		reach->pairs[reach->pair_count + count].off = rival;
		count += reach->links[rival].conjugate_count > 0;
	}
	links->onward_count = (uint8_t)count;
	for (int i = 0; i < reach->limbs; i++) {
		reach->rivals[i][number] =
		    (sdk_limb){ rivals[2 * i], rivals[2 * i + 1] };
		reach->if_off[i][number] = (sdk_limb){ 0 };
	}
}

void
sdk_reach_start(
    struct sdk_reach *reach, const struct sdk_implications *graph, int kinds)
{
	uint64_t linked[2 * SDK_LIMBS] = { 0 };

	reach->graph = graph;
	reach->kinds = kinds;
	reach->limbs = (graph->count + SDK_LIMB_BITS - 1) / SDK_LIMB_BITS;
	reach->linked_count = reach->pair_count = 0;
	reach->length = 2;
	reach->has_chain = false;
	memset(
	    reach->chain, 0, 2 * (size_t)graph->count * sizeof reach->chain[0]);
	memset(reach->has_victim, 0, (size_t)graph->count);
	for (int i = 0; i < graph->count; i++)
		list_conjugates(reach, i);
	for (int i = 0; i < reach->linked_count; i++) {
		sdk_reach_list_onward(reach, reach->linked[i]);
		reach->pair_count +=
		    reach->links[reach->linked[i]].onward_count;
		sdk_words_add(linked, reach->linked[i]);
	}
	memcpy(reach->all_linked, linked, sizeof linked);
}

/*
 * The limb holds rivals that are off whether the candidate is on or off, so
 * they are false. If one of them is its conjugate, the candidate is true.
 */
static void
note_victims(struct sdk_reach *reach, int number, sdk_limb limb, int index)
{
	const struct sdk_links *links = &reach->links[number];
	uint16_t victims[SDK_MOST_RIVALS];

	reach->has_chain = reach->has_victim[number] = true;
	for (int i = sdk_limb_list(limb, index, victims) - 1; i >= 0; i--) {
		if (reach->chain[2 * victims[i] + 1] == 0)
			reach->chain[2 * victims[i] + 1] =
			    (uint16_t)reach->length;
		for (int j = 0; j < links->conjugate_count; j++)
			if (links->conjugates[j] == victims[i] &&
			    reach->chain[2 * number] == 0)
				reach->chain[2 * number] =
				    (uint16_t)reach->length;
	}
}

static bool
extend_limb(struct sdk_reach *reach, int index)
{
	const uint16_t *end = reach->linked + reach->linked_count;
	const sdk_limb *rivals = reach->rivals[index];
	sdk_limb *if_on = reach->if_on, *if_off = reach->if_off[index];
	sdk_limb all_news = { 0 };

	memcpy(if_on, rivals, (size_t)reach->graph->count * sizeof *if_on);
	for (int i = 0; reach->length > 4 && i < reach->pair_count; i++)
		if_on[reach->pairs[i].on] |= if_off[reach->pairs[i].off];
	for (const uint16_t *at = reach->linked; at < end; at++) {
		const uint16_t *conjugates = reach->links[*at].conjugates;
		sdk_limb off = if_on[conjugates[0]] | if_on[conjugates[1]] |
		    if_on[conjugates[2]] | if_on[conjugates[3]];
		sdk_limb news = off & ~if_off[*at];

		if_off[*at] = off;
		all_news |= news;
		if (!is_empty(news & rivals[*at]))
			note_victims(reach, *at, news & rivals[*at], index);
	}
	return !is_empty(all_news);
}

bool
sdk_reach_extend(struct sdk_reach *reach)
{
	bool has_news = false;

	reach->length += 2;
	for (int i = 0; i < reach->limbs; i++)
		has_news |= extend_limb(reach, i);
	return has_news;
}

static bool
share_a_peer(const struct sdk_reach *reach, int a, int b)
{
	sdk_limb shared = { 0 };

	if (a == b ||
	    reach->graph->candidates[a].digit !=
	        reach->graph->candidates[b].digit)
		return false;
	for (int i = 0; i < reach->limbs; i++)
		shared |= reach->rivals[i][a] & reach->rivals[i][b];
	return !is_empty(shared);
}

/*
 * The off nodes of a cycle all lead to each other, and each on node is a
 * conjugate of one. A victim is a peer of one node of either kind.
 */
static void
mark_cycles_through(const struct sdk_reach *reach, int off, bool *on_cycle)
{
	uint16_t others[SDK_CANDIDATES];
	int count = 0, kept = 0;
	bool is_useful = false;

	for (int i = 0; i < reach->limbs; i++)
		count +=
		    sdk_limb_list(reach->if_off[i][off] & reach->all_linked[i],
		        i, others + count);
	for (int i = 0; i < count; i++)
		if (sdk_limbs_have(reach->if_off, others[i], off))
			others[kept++] = others[i];
	for (int i = 0; i < kept; i++)
		for (int j = 0; j < reach->links[others[i]].conjugate_count;
		     j++)
			is_useful |= share_a_peer(
			    reach, off, reach->links[others[i]].conjugates[j]);
	for (int i = 0; is_useful && i < kept; i++)
		for (int j = 0; j < reach->links[others[i]].conjugate_count;
		     j++)
			on_cycle[reach->links[others[i]].conjugates[j]] = true;
}

void
sdk_reach_cycles(const struct sdk_reach *reach, bool *on_cycle)
{
	memset(on_cycle, 0, (size_t)reach->graph->count);
	for (int i = 0; i < reach->linked_count; i++)
		if (reach->has_victim[reach->linked[i]])
			mark_cycles_through(reach, reach->linked[i], on_cycle);
}
