#include "model/propagate/network.h"

#include "model/constrain.h"

static bool
has_arithmetic(const struct sdk_network *network)
{
	for (size_t i = 0; i < network->count; i++)
		if (network->constraints[i].kind != SDK_KIND_HOUSE &&
		    network->constraints[i].kind != SDK_KIND_SAME)
			return true;
	return false;
}

/*
 * Long derived sums rule something out in only one call of forty, and so do
 * leftovers in a puzzle with sums. Scheduling them only when a cell is filled
 * costs killers no more nodes, and saves a third of the work in each node.
 */
static bool
wakes_only_on_fill(
    const struct sdk_model *model, const struct sdk_constraint *c)
{
	enum { LONG_SUM = 6 };

	if (c->kind == SDK_KIND_SUM)
		return c->is_loose && c->count >= LONG_SUM;
	return c->kind == SDK_KIND_SAME && c->is_derived &&
	    model->equations != NULL;
}

static void
find_watchers(uint64_t *watchers, const struct sdk_network *network)
{
	for (size_t i = 0; i < network->count; i++) {
		const struct sdk_constraint *constraint =
		    &network->constraints[i];
		uint64_t on_filling = UINT64_C(1) << i % 64;
		uint64_t on_change =
		    wakes_only_on_fill(network->model, constraint) ? 0
		                                                   : on_filling;

		for (int j = 0; j < constraint->count; j++) {
			size_t at =
			    2 * (size_t)constraint->cells[j] * network->words +
			    i / 64;

			watchers[at] |= on_change;
			watchers[at + network->words] |= on_filling;
		}
	}
}

const struct sdk_network *
sdk_network_new(struct sdk_model *model)
{
	struct sdk_arena *arena = &model->arena;
	size_t words = model->count / 64 + 1;
	size_t bytes = 2 * (size_t)model->cells * words * sizeof(uint64_t);
	struct sdk_network *network = sdk_arena_take(arena, sizeof *network);
	struct sdk_constraint *sorted =
	    sdk_arena_take(arena, model->count * sizeof *sorted);
	uint64_t *watchers = sdk_arena_take(arena, bytes);

	if (arena->failed)
		return NULL;
	sdk_sort_by_kind(sorted, model->constraints, model->count);
	*network = (struct sdk_network){ .model = model,
		.constraints = sorted,
		.count = model->count,
		.words = words,
		.watchers = memset(watchers, 0, bytes) };
	while (network->count > 0 &&
	    network->constraints->kind == SDK_KIND_DIGITS) {
		network->constraints++;
		network->count--;
	}
	network->has_arithmetic = has_arithmetic(network);
	find_watchers(watchers, network);
	return network;
}
