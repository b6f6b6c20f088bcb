/* Which variable to decide next: the one most active in recent conflicts. */
#include "solve/sat/state.h"

static const double decay = 0.99;
static const double too_large = 1e100;

static void
put(struct order *order, int at, int variable)
{
	order->heap[at] = variable;
	order->position[variable] = at;
}

static void
rise(struct order *order, int at, int variable)
{
	while (at > 0) {
		int parent = order->heap[(at - 1) / 2];

		if (order->activity[parent] >= order->activity[variable])
			break;
		put(order, at, parent);
		at = (at - 1) / 2;
	}
	put(order, at, variable);
}

static void
sink(struct order *order, int at, int variable)
{
	const double *activity = order->activity;

	for (int child = 2 * at + 1; child < order->count; child = 2 * at + 1) {
		if (child + 1 < order->count &&
		    activity[order->heap[child + 1]] >
		        activity[order->heap[child]])
			child++;
		if (activity[order->heap[child]] <= activity[variable])
			break;
		put(order, at, order->heap[child]);
		at = child;
	}
	put(order, at, variable);
}

void
sdk_sat_order_insert(struct order *order, int variable)
{
	if (order->position[variable] < 0)
		rise(order, order->count++, variable);
}

int
sdk_sat_order_pop(struct order *order)
{
	int top = order->heap[0];

	order->count--;
	sink(order, 0, order->heap[order->count]);
	order->position[top] = -1;
	return top;
}

void
sdk_sat_order_bump(struct order *order, int variable)
{
	order->activity[variable] += order->increment;
	if (order->position[variable] >= 0)
		rise(order, order->position[variable], variable);
}

/* Raising the increment ages every activity at once. */
void
sdk_sat_order_decay(struct order *order, int variables)
{
	order->increment /= decay;
	if (order->increment < too_large)
		return;
	for (int v = 0; v < variables; v++)
		order->activity[v] /= too_large;
	order->increment /= too_large;
}
