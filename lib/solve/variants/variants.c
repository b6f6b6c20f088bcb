/*
 * The search has stages, and each costs more than all those before it:
 *
 *      1. a few nodes under the stated constraints;
 *      2. short searches with restarts, under the derived ones too;
 *      3. a full search by a pool of workers.
 *
 * While the third finds almost nothing, it gives ever longer turns to clause
 * learning.
 */
#include "solve/variants/variants.h"

#include <string.h>

#include "base/clock.h"
#include "model/derive.h"
#include "model/lower/lower.h"
#include "solve/variants/clauses.h"
#include "solve/variants/pool.h"

enum {
	QUICK_NODES = 16,   /* these cost less than deriving does */
	ROUND_NODES = 2048, /* these dwarf the cost of waking a thread */

	/* Nodes before a restart, to learn where to guess first. */
	FIRST_RESTART = 300,
	LAST_RESTART = 8100,

	/* Dead ends per solution, before clause learning has a turn. */
	FIRST_THRESHOLD = 4096,

	/* A conflict costs several dead ends, and the pool wins more often. */
	DEAD_ENDS_PER_CONFLICT = 32
};

static bool
set_up(struct sdk_model_cache *cache, const struct sdk_rules *rules,
    double deadline)
{
	if (cache->rules == rules && !cache->model->is_cut_short) {
		cache->model->deadline = deadline;
		return true;
	}
	sdk_model_free(cache->model);
	*cache = (struct sdk_model_cache){ .rules = rules,
		.model = sdk_model_new(rules, deadline) };
	if (cache->model == NULL)
		return false;
	memcpy(cache->allowed, cache->model->allowed, sizeof cache->allowed);
	if (cache->model->is_cut_short)
		return true;
	cache->stated = sdk_network_new(cache->model);
	return cache->stated != NULL;
}

static bool
derive(struct sdk_model_cache *cache)
{
	if (cache->derived == NULL) {
		sdk_model_derive(cache->model);
		cache->derived = sdk_network_new(cache->model);
	}
	return cache->derived != NULL;
}

/* Finds the initial domains, and returns false if one is empty. */
static bool
find_start(
    const struct sdk_puzzle *puzzle, const sdk_mask *allowed, sdk_mask *start)
{
	for (int cell = 0; cell < puzzle->rules->grid.cells; cell++) {
		start[cell] =
		    (sdk_mask)(allowed[cell] & sdk_puzzle_allows(puzzle, cell));
		if (start[cell] == 0)
			return false;
	}
	return true;
}

static void
report(struct sdk_task *task, const struct sdk_pool *pool)
{
	uint64_t limit = pool->goal->limit;

	task->count = pool->count < limit ? pool->count : limit;
	if (task->count > 0 && task->solution != NULL)
		memcpy(task->solution, pool->first,
		    (size_t)task->puzzle.rules->grid.cells);
}

/* Returns whether clause learning ended the task, in its share of effort. */
static bool
try_clause_learning(const struct sdk_model_cache *cache, const sdk_mask *start,
    struct sdk_task *task, struct sdk_pool *pool)
{
	struct sdk_goal limited = *pool->goal;

	limited.seconds = sdk_seconds_until(pool->deadline);
	limited.effort = pool->dead_ends / DEAD_ENDS_PER_CONFLICT;
	limited.visit = NULL; /* a visit cannot be undone, so count first */
	if (pool->goal->visit != NULL && pool->count > 0)
		return false;
	pool->failed =
	    !sdk_solve_by_clauses(cache->model, start, task, &limited);
	if (!pool->failed && !task->gave_up && pool->goal->visit != NULL) {
		limited.visit = pool->goal->visit;
		limited.seconds = sdk_seconds_until(pool->deadline);
		pool->failed =
		    !sdk_solve_by_clauses(cache->model, start, task, &limited);
		return true;
	}
	return pool->failed || !task->gave_up;
}

static bool
must_give_up(const struct sdk_pool *pool)
{
	return sdk_deadline_passed(pool->deadline) ||
	    (pool->goal->effort > 0 && pool->dead_ends >= pool->goal->effort);
}

/* Returns whether a few nodes were enough. */
static bool
search_briefly(const struct sdk_network *network, const sdk_mask *start,
    struct sdk_task *task, struct sdk_pool *pool)
{
	if (pool->goal->visit != NULL)
		return false;
	sdk_pool_start(pool, network, start);
	if (sdk_pool_run(pool, QUICK_NODES))
		return false;
	report(task, pool);
	return true;
}

/*
 * A search that has covered little of its tree may have begun with bad guesses,
 * so it restarts, keeping its weights but not its count. Returns whether work
 * is left. Each round follows a fresh start, so the first worker has had all
 * the work, and its progress is that of the whole search.
 */
static bool
search_with_restarts(const struct sdk_network *network, const sdk_mask *start,
    struct sdk_pool *pool)
{
	static const double enough_progress = 0.1;

	for (uint64_t nodes = FIRST_RESTART; nodes <= LAST_RESTART;
	     nodes *= 3) {
		if (!sdk_pool_run(pool, nodes))
			return false;
		if (pool->workers[0]->progress > enough_progress ||
		    pool->count > 1 || must_give_up(pool))
			break;
		sdk_pool_start(pool, network, start);
	}
	return true;
}

static void
search_fully(const struct sdk_model_cache *cache, const sdk_mask *start,
    struct sdk_task *task, struct sdk_pool *pool)
{
	uint64_t effort = pool->goal->effort, threshold = FIRST_THRESHOLD;
	uint64_t nodes =
	    effort > 0 && effort < ROUND_NODES ? effort : ROUND_NODES;

	sdk_pool_start(pool, cache->derived, start);

	bool busy = effort > 0 || pool->goal->visit != NULL ||
	    search_with_restarts(cache->derived, start, pool);

	while (
	    busy && (busy = sdk_pool_run(pool, nodes)) && !must_give_up(pool)) {
		if (pool->dead_ends / (pool->count + 1) < threshold)
			continue;
		if (try_clause_learning(cache, start, task, pool))
			return;
		threshold = 4 * pool->dead_ends / (pool->count + 1);
	}
	report(task, pool);
	task->gave_up = busy;
}

static bool
solve(struct sdk_model_cache *cache, struct sdk_task *task,
    const struct sdk_goal *goal)
{
	struct sdk_pool pool = { .goal = goal,
		.deadline = sdk_deadline_in(goal->seconds) };
	sdk_mask start[SDK_MAX_CELLS];

	if (!set_up(cache, task->puzzle.rules, pool.deadline))
		return false;
	task->count = 0;
	task->gave_up = cache->model->is_cut_short;
	if (!task->gave_up &&
	    find_start(&task->puzzle, cache->allowed, start) &&
	    !search_briefly(cache->stated, start, task, &pool)) {
		if (!derive(cache))
			pool.failed = true;
		else if (find_start(
		             &task->puzzle, cache->model->allowed, start))
			search_fully(cache, start, task, &pool);
	}
	sdk_pool_free(&pool);
	return !pool.failed;
}

bool
sdk_variants_solve(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	struct sdk_model_cache own = { .rules = NULL };
	bool ok = true;

	for (struct sdk_task *task = tasks; ok && task < tasks + count; task++)
		if (sdk_variants_take(task, goal))
			ok = solve(goal->cache != NULL ? goal->cache : &own,
			    task, goal);
	sdk_model_cache_free(&own);
	return ok;
}

void
sdk_model_cache_free(struct sdk_model_cache *cache)
{
	sdk_model_free(cache->model);
	cache->model = NULL;
	cache->rules = NULL;
}
