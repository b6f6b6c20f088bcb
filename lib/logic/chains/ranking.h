/*
 * The best moves that a search for chains has found. An outer search needs only
 * the best of all. An inner one, within an assumption, keeps the best move
 * against each candidate. A move's victims are the candidates that it removes.
 *
 * A *rank* packs a move's rating, size, subtype and time of arrival into one
 * number, which orders moves as the scale does. The best is the lowest.
 */
#ifndef SDK_LOGIC_CHAINS_RANKING_H
#define SDK_LOGIC_CHAINS_RANKING_H

#include "base/random.h"
#include "logic/chains/implications.h"
#include "logic/step.h"

#define SDK_UNRANKED UINT64_MAX

/* The lowest bit of each field of a rank. Those below are free for sorting. */
enum {
	SDK_RANK_RATING = 56,
	SDK_RANK_SIZE = 40,
	SDK_RANK_KIND = 34,
	SDK_RANK_ARRIVAL = 10,
	SDK_MOST_SIZE = UINT16_MAX
};

/* What an outer chain needs to know of an inner one. */
struct sdk_chain_summary {
	int size;
	uint64_t hash;                      /* of its nodes */
	uint64_t choices[SDK_CHOICE_WORDS]; /* those that it relies on */
};

struct sdk_ranking {
	bool wants_all;
	uint64_t arrivals, best;
	uint64_t rank[SDK_CANDIDATES];
	struct sdk_chain_summary summary[SDK_CANDIDATES];
};

static inline void
sdk_ranking_start(struct sdk_ranking *ranking,
    const struct sdk_implications *graph, bool wants_all)
{
	ranking->wants_all = wants_all;
	ranking->arrivals = 0;
	ranking->best = SDK_UNRANKED;
	for (int i = 0; wants_all && i < graph->count; i++)
		ranking->rank[i] = SDK_UNRANKED;
}

/* The rank of a move that is found now, and so loses a tie to earlier ones. */
static inline uint64_t
sdk_rank_of(const struct sdk_ranking *ranking, int rating, int size,
    enum sdk_subtype kind)
{
	return (uint64_t)rating << SDK_RANK_RATING |
	    (uint64_t)(size < SDK_MOST_SIZE ? size : SDK_MOST_SIZE)
	    << SDK_RANK_SIZE |
	    (uint64_t)kind << SDK_RANK_KIND |
	    ranking->arrivals << SDK_RANK_ARRIVAL;
}

/* Lists what a literal removes: its candidate if off, else the cell's rest. */
static inline int
sdk_victims_of(const struct sdk_implications *graph, int literal,
    uint16_t victims[SDK_CLASSIC])
{
	const struct sdk_candidate *candidate = &graph->candidates[literal / 2];

	victims[0] = (uint16_t)(literal / 2);
	if (!sdk_literal_is_on(literal))
		return 1;
	for (int i = 0; i < candidate->rivals_in_cell; i++)
		victims[i] = candidate->rivals[i];
	return candidate->rivals_in_cell;
}

/* The rank that a proof of a literal has to beat. */
static inline uint64_t
sdk_rank_to_beat(const struct sdk_ranking *ranking,
    const struct sdk_implications *graph, int literal)
{
	const struct sdk_candidate *candidate = &graph->candidates[literal / 2];
	uint64_t to_beat = 0;

	if (!ranking->wants_all)
		return ranking->best;
	if (!sdk_literal_is_on(literal))
		return ranking->rank[literal / 2];
	for (int i = 0; i < candidate->rivals_in_cell; i++)
		if (ranking->rank[candidate->rivals[i]] > to_beat)
			to_beat = ranking->rank[candidate->rivals[i]];
	return to_beat;
}

/* Records a move. Keeps in the list, and counts, the victims it is best for. */
static inline int
sdk_ranking_take(
    struct sdk_ranking *ranking, uint64_t rank, uint16_t *victims, int count)
{
	int won = 0;

	ranking->arrivals++;
	ranking->best = rank < ranking->best ? rank : ranking->best;
	for (int i = 0; ranking->wants_all && i < count; i++) {
		if (rank < ranking->rank[victims[i]]) {
			ranking->rank[victims[i]] = rank;
			victims[won++] = victims[i];
		}
	}
	return won;
}

static inline void
sdk_summary_add(struct sdk_chain_summary *summary,
    const struct sdk_implications *graph, int branch, int literal)
{
	struct sdk_random hash = { (uint64_t)(branch * SDK_LITERALS +
	    sdk_proof_literal(graph, literal)) };

	summary->hash += sdk_random_next(&hash);
}

#endif
