/*
 * What a search for chains has found. A step needs only the best move. A search
 * that is nested in an assumption keeps, for each candidate, the best move that
 * removes it.
 *
 * A *rank* orders moves as the scale does, with the best lowest.
 */
#ifndef SDK_LOGIC_CHAINS_HARVEST_H
#define SDK_LOGIC_CHAINS_HARVEST_H

#include "base/random.h"
#include "logic/chains/implications.h"
#include "logic/step.h"

#define SDK_UNRANKED UINT64_MAX

/* The lowest bit of each part of a rank. Below the last is room to spare. */
enum {
	SDK_RANK_RATING = 56,
	SDK_RANK_SIZE = 40,
	SDK_RANK_KIND = 34,
	SDK_RANK_ARRIVAL = 10,
	SDK_MOST_SIZE = UINT16_MAX
};

/* What an outer chain needs to know of an inner one. */
struct sdk_account {
	int size;
	uint64_t identity;                  /* a hash of its nodes */
	uint64_t choices[SDK_CHOICE_WORDS]; /* that it takes to be so narrow */
};

struct sdk_harvest {
	bool wants_all;
	uint64_t arrivals, best;
	uint64_t rank[SDK_CANDIDATES];
	struct sdk_account account[SDK_CANDIDATES];
};

static inline void
sdk_harvest_start(struct sdk_harvest *harvest,
    const struct sdk_implications *graph, bool wants_all)
{
	harvest->wants_all = wants_all;
	harvest->arrivals = 0;
	harvest->best = SDK_UNRANKED;
	for (int i = 0; wants_all && i < graph->count; i++)
		harvest->rank[i] = SDK_UNRANKED;
}

/* For a move that is found now, and so loses a tie. */
static inline uint64_t
sdk_harvest_rank(const struct sdk_harvest *harvest, int rating, int size,
    enum sdk_subtype kind)
{
	return (uint64_t)rating << SDK_RANK_RATING |
	    (uint64_t)(size < SDK_MOST_SIZE ? size : SDK_MOST_SIZE)
	    << SDK_RANK_SIZE |
	    (uint64_t)kind << SDK_RANK_KIND |
	    harvest->arrivals << SDK_RANK_ARRIVAL;
}

/* The candidates that a fact removes: itself, or the others of its cell. */
static inline int
sdk_victims_of(const struct sdk_implications *graph, int fact,
    uint16_t victims[SDK_CLASSIC])
{
	const struct sdk_candidate *candidate = &graph->candidates[fact / 2];

	victims[0] = (uint16_t)(fact / 2);
	if (!sdk_fact_is_on(fact))
		return 1;
	for (int i = 0; i < candidate->rivals_in_cell; i++)
		victims[i] = candidate->rivals[i];
	return candidate->rivals_in_cell;
}

/* The rank that a proof of a fact has to beat. */
static inline uint64_t
sdk_harvest_bar(const struct sdk_harvest *harvest,
    const struct sdk_implications *graph, int fact)
{
	const struct sdk_candidate *candidate = &graph->candidates[fact / 2];
	uint64_t bar = 0;

	if (!harvest->wants_all)
		return harvest->best;
	if (!sdk_fact_is_on(fact))
		return harvest->rank[fact / 2];
	for (int i = 0; i < candidate->rivals_in_cell; i++)
		if (harvest->rank[candidate->rivals[i]] > bar)
			bar = harvest->rank[candidate->rivals[i]];
	return bar;
}

/* Takes a move. Keeps in the list the victims that it wins, and counts them. */
static inline int
sdk_harvest_take(
    struct sdk_harvest *harvest, uint64_t rank, uint16_t *victims, int count)
{
	int won = 0;

	harvest->arrivals++;
	harvest->best = rank < harvest->best ? rank : harvest->best;
	for (int i = 0; harvest->wants_all && i < count; i++) {
		if (rank < harvest->rank[victims[i]]) {
			harvest->rank[victims[i]] = rank;
			victims[won++] = victims[i];
		}
	}
	return won;
}

static inline void
sdk_account_add(struct sdk_account *account,
    const struct sdk_implications *graph, int branch, int fact)
{
	struct sdk_random hash = { (
	    uint64_t)(branch * SDK_FACTS + sdk_proof_literal(graph, fact)) };

	account->identity += sdk_random_next(&hash);
}

#endif
