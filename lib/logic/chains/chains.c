/*
 * Running a search for chains: grow the net of each assumption, then weigh the
 * arguments. Under nested rules, a net that stalls runs a search of its own.
 */
#include "logic/chains/chains.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/clock.h"
#include "logic/chains/forcing.h"
#include "logic/chains/lemmas.h"
#include "logic/chains/static.h"

enum { MOST_GROWERS = 64 };

/* One search finds all cycles and static chains. The easiest stands for it. */
#define STATIC_CHAINS SDK_X_CYCLE

/* What one thread needs to grow nets. */
struct grower {
	struct sdk_growth growth;
	struct sdk_board board; /* as it stands in the net in hand */
	struct sdk_arena nets;
	struct sdk_chain_memory *inner; /* made when first needed */
};

struct sdk_chain_memory {
	const struct sdk_thread_pool *team;
	double deadline;
	atomic_bool failed;
	struct grower *growers[MOST_GROWERS]; /* made when first needed */

	enum sdk_technique rules;
	atomic_int next_fact;
	struct sdk_implications graph;
	struct sdk_harvest harvest;
	struct sdk_reach reach;
	struct sdk_net nets[SDK_FACTS];
	union sdk_scales scales;
};

static void search(struct sdk_chain_memory *memory,
    const struct sdk_board *board, enum sdk_technique rules,
    struct sdk_step *step);

struct sdk_chain_memory *
sdk_chain_memory_new(const struct sdk_thread_pool *team, double deadline)
{
	/* Most of it is never touched, so it is not cleared. */
	struct sdk_chain_memory *memory = malloc(sizeof *memory);

	if (memory == NULL)
		return NULL;
	memory->team = team;
	memory->deadline = deadline;
	atomic_init(&memory->failed, false);
	atomic_init(&memory->next_fact, 0);
	for (int i = 0; i < MOST_GROWERS; i++)
		memory->growers[i] = NULL;
	memory->graph.count = -1;
	return memory;
}

void
sdk_chain_memory_free(struct sdk_chain_memory *memory)
{
	for (int i = 0; memory != NULL && i < MOST_GROWERS; i++) {
		if (memory->growers[i] == NULL)
			continue;
		sdk_arena_free(&memory->growers[i]->nets);
		sdk_chain_memory_free(memory->growers[i]->inner);
		free(memory->growers[i]);
	}
	free(memory);
}

bool
sdk_chain_memory_failed(const struct sdk_chain_memory *memory)
{
	return memory->failed;
}

static struct grower *
new_grower(void)
{
	struct grower *grower = malloc(sizeof *grower);

	if (grower != NULL) {
		grower->nets = (struct sdk_arena){ .failed = false };
		grower->inner = NULL;
		sdk_growth_init(&grower->growth);
	}
	return grower;
}

static bool
must_stop(const struct sdk_chain_memory *memory)
{
	return memory->failed ||
	    (memory->rules >= SDK_NESTED_CHAINS &&
	        sdk_deadline_passed(memory->deadline));
}

/* Tries the inner searches of the level, in order, until one adds something. */
static bool
apply_inner_chains(struct sdk_chain_memory *memory, struct grower *grower,
    const struct sdk_board *now)
{
	static const enum sdk_technique inner_rules[SDK_TECHNIQUES][3] = {
		[SDK_NESTED_CHAINS] = { STATIC_CHAINS },
		[SDK_NESTED_MULTIPLE_CHAINS] = { STATIC_CHAINS,
		    SDK_MULTIPLE_CHAINS },
		[SDK_NESTED_DYNAMIC_CHAINS] = { SDK_DYNAMIC_CHAINS },
		[SDK_TWICE_NESTED_CHAINS] = { SDK_DYNAMIC_CHAINS,
		    SDK_NESTED_CHAINS },
	};

	for (const enum sdk_technique *rules = inner_rules[memory->rules];
	     *rules != SDK_NO_TECHNIQUE; rules++) {
		if (grower->inner == NULL)
			grower->inner =
			    sdk_chain_memory_new(NULL, memory->deadline);
		if (grower->inner != NULL)
			search(grower->inner, now, *rules, NULL);
		if (grower->inner == NULL || grower->inner->failed) {
			memory->failed = true;
			return false;
		}
		if (sdk_apply_harvest(&grower->growth, &grower->inner->graph,
		        &grower->inner->harvest))
			return true;
	}
	return false;
}

static void
grow_with_lemmas(struct sdk_chain_memory *memory, struct grower *grower)
{
	struct sdk_growth *g = &grower->growth;
	struct sdk_board *now = &grower->board;
	int removed = 0;

	sdk_board_copy(now, &memory->graph.board);
	while (sdk_growth_follow(g)) {
		for (; removed < g->net.off_count; removed++) {
			const struct sdk_candidate *c =
			    &memory->graph
			         .candidates[g->offs[removed].fact / 2];

			sdk_board_remove(now, c->cell, c->digit);
		}
		if (!sdk_apply_patterns(g, now) &&
		    !apply_inner_chains(memory, grower, now))
			return;
	}
}

static void
grow(struct sdk_chain_memory *memory, struct grower *grower, int fact)
{
	sdk_growth_start(&grower->growth, &memory->graph, memory->rules, fact);
	if (memory->rules >= SDK_DYNAMIC_CHAINS_PLUS)
		grow_with_lemmas(memory, grower);
	else
		sdk_growth_follow(&grower->growth);
	sdk_growth_keep(&grower->growth, &memory->nets[fact], &grower->nets);
}

/* One thread's share: whichever nets are next. */
static void
grow_nets(size_t index, void *context)
{
	struct sdk_chain_memory *memory = context;
	struct grower **grower = &memory->growers[index];
	int facts = 2 * memory->graph.count;
	int lot = memory->rules >= SDK_NESTED_CHAINS ? 1 : SDK_FACTS;

	for (int first; !must_stop(memory) &&
	     (first = atomic_fetch_add(&memory->next_fact, lot)) < facts;) {
		if (*grower == NULL)
			*grower = new_grower();
		for (int fact = first;
		     *grower != NULL && fact < first + lot && fact < facts;
		     fact++)
			if (sdk_may_assume(&memory->graph, memory->rules, fact))
				grow(memory, *grower, fact);
		if (*grower == NULL || (*grower)->nets.failed)
			memory->failed = true;
	}
}

/* Leaves the best move in the step; or with no step, all in the harvest. */
static void
search(struct sdk_chain_memory *memory, const struct sdk_board *board,
    enum sdk_technique rules, struct sdk_step *step)
{
	sdk_implications_build(&memory->graph, board);
	sdk_harvest_start(&memory->harvest, &memory->graph, step == NULL);
	if (rules == STATIC_CHAINS) {
		sdk_find_static_chains(
		    &memory->graph, &memory->reach, &memory->harvest, step);
		return;
	}
	memory->rules = rules;
	memory->next_fact = 0;
	for (int i = 0; i < MOST_GROWERS; i++)
		if (memory->growers[i] != NULL)
			sdk_arena_rewind(&memory->growers[i]->nets);
	if (memory->team != NULL && rules >= SDK_NESTED_CHAINS) {
		int threads = memory->team->threads();

		memory->team->spread(
		    (size_t)(threads < MOST_GROWERS ? threads : MOST_GROWERS),
		    grow_nets, memory);
	} else {
		grow_nets(0, memory);
	}
	if (!must_stop(memory))
		sdk_find_arguments(&memory->graph, rules, memory->nets,
		    &memory->harvest, &memory->scales, step);
}

bool
sdk_find_static_chain(struct sdk_query *query)
{
	search(query->chains, query->board, STATIC_CHAINS, query->step);
	return sdk_offer_step(query);
}

bool
sdk_find_forcing_chains(struct sdk_query *query)
{
	search(query->chains, query->board, query->technique, query->step);
	return sdk_offer_step(query);
}
