#include "solve/variants/crew.h"

#include <stdlib.h>

#include "base/clock.h"

static bool
hire(struct sdk_crew *crew, const struct sdk_network *network)
{
	crew->searchers[crew->hired] =
	    sdk_searcher_new(network, crew->deadline);
	if (crew->searchers[crew->hired] == NULL)
		crew->failed = true;
	else
		crew->hired++;
	return !crew->failed;
}

static void
keep_only(struct sdk_crew *crew, int kept)
{
	while (crew->hired > kept)
		free(crew->searchers[--crew->hired]);
}

void
sdk_crew_start(struct sdk_crew *crew, const struct sdk_network *network,
    const sdk_mask *masks)
{
	keep_only(
	    crew, crew->hired > 0 && crew->searchers[0]->network == network);
	crew->count = crew->dead_ends = 0;
	crew->first = NULL;
	if (crew->hired > 0 || hire(crew, network))
		sdk_searcher_start(crew->searchers[0], masks, crew->goal);
}

void
sdk_crew_dismiss(struct sdk_crew *crew)
{
	keep_only(crew, 0);
}

static struct sdk_searcher *
busiest(const struct sdk_crew *crew)
{
	struct sdk_searcher *found = crew->searchers[0];

	for (int i = 1; i < crew->hired; i++)
		if (sdk_searcher_load(crew->searchers[i]) >
		    sdk_searcher_load(found))
			found = crew->searchers[i];
	return found;
}

/* Solutions that are visited must come in order, so then one works alone. */
static void
share_work(struct sdk_crew *crew)
{
	int wanted = crew->goal->visit != NULL ? 1 : 2 * crew->hired;

	for (int i = 0; i < wanted && i < SDK_CREW; i++) {
		struct sdk_searcher *giver = busiest(crew);

		if (sdk_searcher_load(giver) < 2 ||
		    (i == crew->hired && !hire(crew, giver->network)))
			return;
		if (sdk_searcher_load(crew->searchers[i]) == 0)
			sdk_searcher_share(giver, crew->searchers[i]);
	}
}

static void
work(size_t index, void *context)
{
	const struct sdk_crew *crew = context;
	struct sdk_searcher *searcher = crew->searchers[index];

	if (index == 0 || !sdk_deadline_passed(crew->deadline))
		sdk_searcher_run(searcher, crew->goal,
		    crew->goal->limit - (crew->count - searcher->count),
		    crew->nodes);
}

bool
sdk_crew_round(struct sdk_crew *crew, uint64_t nodes)
{
	if (!crew->failed)
		share_work(crew);
	if (crew->failed)
		return false;
	crew->nodes = nodes;
	if (crew->goal->team != NULL && crew->hired > 1)
		crew->goal->team->spread((size_t)crew->hired, work, crew);
	else
		for (int i = 0; i < crew->hired; i++)
			work((size_t)i, crew);

	crew->count = crew->dead_ends = 0;
	for (int i = 0; i < crew->hired; i++) {
		const struct sdk_searcher *searcher = crew->searchers[i];

		if (crew->first == NULL && searcher->count > 0)
			crew->first = searcher->first;
		crew->count = sdk_count_plus(crew->count, searcher->count);
		crew->dead_ends += searcher->dead_ends;
	}
	return crew->count < crew->goal->limit &&
	    sdk_searcher_load(busiest(crew)) > 0;
}
