/* Which variable to decide next: the one most active in recent conflicts. */
#include "solve/sat/state.h"

static const double decay = 0.99;
static const double too_large = 1e100;

static void
put(struct queue *queue, int at, int variable)
{
	queue->heap[at] = variable;
	queue->position[variable] = at;
}

static void
rise(struct queue *queue, int at, int variable)
{
	while (at > 0) {
		int parent = queue->heap[(at - 1) / 2];

		if (queue->activity[parent] >= queue->activity[variable])
			break;
		put(queue, at, parent);
		at = (at - 1) / 2;
	}
	put(queue, at, variable);
}

static void
sink(struct queue *queue, int at, int variable)
{
	const double *activity = queue->activity;

	for (int child = 2 * at + 1; child < queue->count; child = 2 * at + 1) {
		if (child + 1 < queue->count &&
		    activity[queue->heap[child + 1]] >
		        activity[queue->heap[child]])
			child++;
		if (activity[queue->heap[child]] <= activity[variable])
			break;
		put(queue, at, queue->heap[child]);
		at = child;
	}
	put(queue, at, variable);
}

void
sdk_sat_queue_insert(struct queue *queue, int variable)
{
	if (queue->position[variable] < 0)
		rise(queue, queue->count++, variable);
}

int
sdk_sat_queue_pop(struct queue *queue)
{
	int top = queue->heap[0];

	queue->count--;
	sink(queue, 0, queue->heap[queue->count]);
	queue->position[top] = -1;
	return top;
}

void
sdk_sat_queue_bump(struct queue *queue, int variable)
{
	queue->activity[variable] += queue->increment;
	if (queue->position[variable] >= 0)
		rise(queue, queue->position[variable], variable);
}

/* Raising the increment ages every activity at once. */
void
sdk_sat_queue_decay(struct queue *queue, int variables)
{
	queue->increment /= decay;
	if (queue->increment < too_large)
		return;
	for (int v = 0; v < variables; v++)
		queue->activity[v] /= too_large;
	queue->increment /= too_large;
}
