/* Setting the engine up, and taking it down. */
#include "solve/sat/state.h"

#include <stdlib.h>

/* Allocates one element more than asked for, so that no array is empty. */
static void *
zeroed(struct sdk_sat *sat, int count, size_t size)
{
	void *array = calloc((size_t)count + 1, size);

	if (array == NULL)
		sat->out_of_memory = true;
	return array;
}

struct sdk_sat *
sdk_sat_new(int variables, int most_groups)
{
	struct sdk_sat *sat = calloc(1, sizeof *sat);

	if (sat == NULL)
		return NULL;
	sat->variables = variables;
	sat->groups = 1;
	sat->truth = zeroed(sat, 2 * variables, sizeof *sat->truth);
	sat->variable = zeroed(sat, variables, sizeof *sat->variable);
	sat->membership = zeroed(sat, variables, sizeof *sat->membership);
	sat->possible = zeroed(sat, most_groups + 1, sizeof *sat->possible);
	sat->group_start = zeroed(sat, most_groups + 1, sizeof(int));
	sat->members = zeroed(sat, MEMBERSHIPS * variables, sizeof(int));
	sat->trail = zeroed(sat, variables, sizeof(int));
	sat->level_start = zeroed(sat, variables, sizeof(int));
	sat->watches = zeroed(sat, 2 * variables, sizeof *sat->watches);
	sat->learnt = zeroed(sat, variables, sizeof(int));
	sat->marked = zeroed(sat, variables, sizeof(int));
	sat->level_seen = zeroed(sat, variables, sizeof *sat->level_seen);
	sat->queue.activity = zeroed(sat, variables, sizeof(double));
	sat->queue.heap = zeroed(sat, variables, sizeof(int));
	sat->queue.position = zeroed(sat, variables, sizeof(int));
	if (sat->out_of_memory) {
		sdk_sat_free(sat);
		return NULL;
	}

	sat->queue.increment = 1;
	for (int v = 0; v < variables; v++) {
		sat->queue.position[v] = -1;
		sdk_sat_queue_insert(&sat->queue, v);
	}
	return sat;
}

void
sdk_sat_free(struct sdk_sat *sat)
{
	for (int i = 0; sat->watches != NULL && i < 2 * sat->variables; i++)
		free(sat->watches[i].watch);

	void *arrays[] = { sat->truth, sat->variable, sat->membership,
		sat->possible, sat->group_start, sat->members, sat->trail,
		sat->level_start, sat->watches, sat->learnt, sat->marked,
		sat->level_seen, sat->queue.activity, sat->queue.heap,
		sat->queue.position, sat->arena };

	for (size_t i = 0; i < SDK_LENGTH(arrays); i++)
		free(arrays[i]);
	free(sat);
}

bool
sdk_sat_is_true(const struct sdk_sat *sat, int variable)
{
	int literal = 2 * variable;

	return sat->truth[literal] == IS_TRUE;
}
