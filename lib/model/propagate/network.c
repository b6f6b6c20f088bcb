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

static void
find_watchers(uint64_t *watchers, const struct sdk_network *network)
{
	for (size_t i = 0; i < network->count; i++) {
		const struct sdk_constraint *constraint =
		    &network->constraints[i];

		for (int j = 0; j < constraint->count; j++)
			watchers[constraint->cells[j] * network->words +
			    i / 64] |= UINT64_C(1) << i % 64;
	}
}

const struct sdk_network *
sdk_network_new(struct sdk_model *model)
{
	struct sdk_arena *arena = &model->arena;
	size_t cells = (size_t)model->cells, words = model->count / 64 + 1;
	struct sdk_network *network = sdk_arena_take(arena, sizeof *network);
	struct sdk_constraint *sorted =
	    sdk_arena_take(arena, model->count * sizeof *sorted);
	uint64_t *watchers =
	    sdk_arena_take(arena, cells * words * sizeof *watchers);

	if (arena->failed)
		return NULL;
	sdk_sort_by_kind(sorted, model->constraints, model->count);
	*network = (struct sdk_network){ .model = model,
		.constraints = sorted,
		.count = model->count,
		.words = words,
		.watchers =
		    memset(watchers, 0, cells * words * sizeof *watchers) };
	while (network->count > 0 &&
	    network->constraints->kind == SDK_KIND_DIGITS) {
		network->constraints++;
		network->count--;
	}
	network->has_arithmetic = has_arithmetic(network);
	find_watchers(watchers, network);
	return network;
}
