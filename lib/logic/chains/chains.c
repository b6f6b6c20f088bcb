/*
 * The driver of a search. Its `rules` are the technique that is sought. Under
 * nested rules, a net that stalls runs a whole search of its own.
 */
#include "logic/chains/chains.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/clock.h"
#include "logic/chains/forcing.h"
#include "logic/chains/inner_steps.h"
#include "logic/chains/static.h"

enum { MOST_WORKERS = 64 };

/* One search finds all cycles and static chains. This name stands for it. */
#define STATIC_CHAINS SDK_X_CYCLE

/* What one thread needs to grow nets. */
struct worker {
	struct sdk_net_builder builder;
	struct sdk_board board; /* as it stands under the assumption */
	struct sdk_arena nets;
	struct sdk_chain_memory *inner; /* made when first needed */
};

struct sdk_chain_memory {
	const struct sdk_thread_pool *pool;
	double deadline;
	atomic_bool failed;
	struct worker *workers[MOST_WORKERS]; /* made when first needed */

	enum sdk_technique rules;
	atomic_int next_literal;
	struct sdk_implications graph;
	struct sdk_ranking ranking;
	struct sdk_reach reach;
	struct sdk_net nets[SDK_LITERALS];
	union sdk_forcing_scratch scratch;
};

static void search(struct sdk_chain_memory *memory,
    const struct sdk_board *board, enum sdk_technique rules,
    struct sdk_step *step);

struct sdk_chain_memory *
sdk_chain_memory_new(const struct sdk_thread_pool *pool, double deadline)
{
	/* Most of it is never touched, so it is not cleared. */
	struct sdk_chain_memory *memory = malloc(sizeof *memory);

	if (memory == NULL)
		return NULL;
	memory->pool = pool;
	memory->deadline = deadline;
	atomic_init(&memory->failed, false);
	atomic_init(&memory->next_literal, 0);
	for (int i = 0; i < MOST_WORKERS; i++)
		memory->workers[i] = NULL;
	memory->graph.count = -1;
	return memory;
}

void
sdk_chain_memory_free(struct sdk_chain_memory *memory)
{
	for (int i = 0; memory != NULL && i < MOST_WORKERS; i++) {
		if (memory->workers[i] == NULL)
			continue;
		sdk_arena_free(&memory->workers[i]->nets);
		sdk_chain_memory_free(memory->workers[i]->inner);
		free(memory->workers[i]);
	}
	free(memory);
}

static struct worker *
new_worker(void)
{
	struct worker *worker = malloc(sizeof *worker);

	if (worker != NULL) {
		worker->nets = (struct sdk_arena){ .failed = false };
		worker->inner = NULL;
		sdk_net_builder_init(&worker->builder);
	}
	return worker;
}

static bool
must_stop(const struct sdk_chain_memory *memory)
{
	return memory->failed ||
	    (memory->rules >= SDK_NESTED_CHAINS &&
	        sdk_deadline_passed(memory->deadline));
}

/* Tries the rules' inner searches in order, until one adds to the net. */
static bool
search_inner_chains(struct sdk_chain_memory *memory, struct worker *worker,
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
		if (worker->inner == NULL)
			worker->inner =
			    sdk_chain_memory_new(NULL, memory->deadline);
		if (worker->inner != NULL)
			search(worker->inner, now, *rules, NULL);
		if (worker->inner == NULL || worker->inner->failed) {
			memory->failed = true;
			return false;
		}
		if (sdk_apply_inner_chains(&worker->builder,
		        &worker->inner->graph, &worker->inner->ranking))
			return true;
	}
	return false;
}

static void
grow_with_inner_steps(struct sdk_chain_memory *memory, struct worker *worker)
{
	struct sdk_net_builder *b = &worker->builder;
	struct sdk_board *now = &worker->board;
	sdk_digits changed[SDK_CLASSIC_HOUSES] = { 0 };
	int removed = 0;

	sdk_board_copy(now, &memory->graph.board);
	while (sdk_net_follow(b)) {
		for (; removed < b->net.off_count; removed++) {
			int number = b->offs[removed].literal / 2;
			const struct sdk_candidate *c =
			    &memory->graph.candidates[number];

			sdk_board_remove(now, c->cell, c->digit);
			for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
				changed[sdk_home_of(c->cell)->house[kind]] |=
				    sdk_bit(c->digit);
		}
		if (!sdk_apply_patterns(b, now, changed) &&
		    !search_inner_chains(memory, worker, now))
			return;
	}
}

static void
grow(struct sdk_chain_memory *memory, struct worker *worker, int literal)
{
	sdk_net_start(&worker->builder, &memory->graph, memory->rules, literal);
	if (memory->rules >= SDK_DYNAMIC_CHAINS_PLUS)
		grow_with_inner_steps(memory, worker);
	else
		sdk_net_follow(&worker->builder);
	sdk_net_keep(&worker->builder, &memory->nets[literal], &worker->nets);
}

/* One thread's work: it takes the next nets until none is left. */
static void
grow_nets(size_t index, void *context)
{
	struct sdk_chain_memory *memory = context;
	struct worker **worker = &memory->workers[index];
	int literals = 2 * memory->graph.count;
	int chunk = memory->rules >= SDK_NESTED_CHAINS ? 1 : SDK_LITERALS;

	for (int first; !must_stop(memory) &&
	     (first = atomic_fetch_add(&memory->next_literal, chunk)) <
	         literals;) {
		if (*worker == NULL)
			*worker = new_worker();
		for (int literal = first; *worker != NULL &&
		     literal < first + chunk && literal < literals;
		     literal++)
			if (sdk_may_assume(
			        &memory->graph, memory->rules, literal))
				grow(memory, *worker, literal);
		if (*worker == NULL || (*worker)->nets.failed)
			memory->failed = true;
	}
}

/* Finds the best step; or if `step` is NULL, fills the whole ranking. */
static void
search(struct sdk_chain_memory *memory, const struct sdk_board *board,
    enum sdk_technique rules, struct sdk_step *step)
{
	sdk_implications_build(&memory->graph, board);
	sdk_ranking_start(&memory->ranking, &memory->graph, step == NULL);
	if (rules == STATIC_CHAINS) {
		sdk_find_static_chains(
		    &memory->graph, &memory->reach, &memory->ranking, step);
		return;
	}
	memory->rules = rules;
	memory->next_literal = 0;
	for (int i = 0; i < MOST_WORKERS; i++)
		if (memory->workers[i] != NULL)
			sdk_arena_rewind(&memory->workers[i]->nets);
	if (memory->pool != NULL && rules >= SDK_NESTED_CHAINS) {
		int threads = memory->pool->threads();

		memory->pool->spread(
		    (size_t)(threads < MOST_WORKERS ? threads : MOST_WORKERS),
		    grow_nets, memory);
	} else {
		grow_nets(0, memory);
	}
	if (!must_stop(memory))
		sdk_find_arguments(&memory->graph, rules, memory->nets,
		    &memory->ranking, &memory->scratch, step);
}

bool
sdk_find_classic_chains(struct sdk_query *query)
{
	search(query->chains, query->board,
	    query->technique < SDK_NISHIO ? STATIC_CHAINS : query->technique,
	    query->step);
	query->failed |= query->chains->failed;
	return sdk_offer_step(query);
}
