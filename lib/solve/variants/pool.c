#include "solve/variants/pool.h"

#include <stdlib.h>

#include "base/clock.h"

static bool
add_worker(struct sdk_pool *pool, const struct sdk_network *network)
{
	pool->workers[pool->size] = sdk_worker_new(network, pool->deadline);
	if (pool->workers[pool->size] == NULL)
		pool->failed = true;
	else
		pool->size++;
	return !pool->failed;
}

static void
keep_only(struct sdk_pool *pool, int kept)
{
	while (pool->size > kept)
		free(pool->workers[--pool->size]);
}

void
sdk_pool_start(struct sdk_pool *pool, const struct sdk_network *network,
    const sdk_mask *masks)
{
	keep_only(pool, pool->size > 0 && pool->workers[0]->network == network);
	pool->count = pool->dead_ends = 0;
	pool->first = NULL;
	if (pool->size > 0 || add_worker(pool, network))
		sdk_worker_start(pool->workers[0], masks, pool->goal);
}

void
sdk_pool_free(struct sdk_pool *pool)
{
	keep_only(pool, 0);
}

static struct sdk_worker *
busiest(const struct sdk_pool *pool)
{
	struct sdk_worker *found = pool->workers[0];

	for (int i = 1; i < pool->size; i++)
		if (sdk_worker_load(pool->workers[i]) > sdk_worker_load(found))
			found = pool->workers[i];
	return found;
}

/* Visited solutions must come in order, so then there is only one worker. */
static void
share_work(struct sdk_pool *pool)
{
	int wanted = pool->goal->visit != NULL ? 1 : 2 * pool->size;

	for (int i = 0; i < wanted && i < SDK_MOST_WORKERS; i++) {
		struct sdk_worker *donor = busiest(pool);

		if (sdk_worker_load(donor) < 2 ||
		    (i == pool->size && !add_worker(pool, donor->network)))
			return;
		if (sdk_worker_load(pool->workers[i]) == 0)
			sdk_worker_share(donor, pool->workers[i]);
	}
}

static void
work(size_t index, void *context)
{
	const struct sdk_pool *pool = context;
	struct sdk_worker *worker = pool->workers[index];

	if (index == 0 || !sdk_deadline_passed(pool->deadline))
		sdk_worker_run(worker, pool->goal,
		    pool->goal->limit - (pool->count - worker->count),
		    pool->nodes);
}

bool
sdk_pool_run(struct sdk_pool *pool, uint64_t nodes)
{
	if (!pool->failed)
		share_work(pool);
	if (pool->failed)
		return false;
	pool->nodes = nodes;
	if (pool->goal->team != NULL && pool->size > 1)
		pool->goal->team->spread((size_t)pool->size, work, pool);
	else
		for (int i = 0; i < pool->size; i++)
			work((size_t)i, pool);

	pool->count = pool->dead_ends = 0;
	for (int i = 0; i < pool->size; i++) {
		const struct sdk_worker *worker = pool->workers[i];

		if (pool->first == NULL && worker->count > 0)
			pool->first = worker->first;
		pool->count = sdk_count_plus(pool->count, worker->count);
		pool->dead_ends += worker->dead_ends;
	}
	return pool->count < pool->goal->limit &&
	    sdk_worker_load(busiest(pool)) > 0;
}
