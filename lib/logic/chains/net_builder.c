#include "logic/chains/net_builder.h"

#include <string.h>

static struct sdk_net_node
add_trigger(struct sdk_net_builder *b, int subject, int origin)
{
	b->triggers[b->net.trigger_count] =
	    (struct sdk_trigger){ (uint16_t)subject, (uint16_t)origin, 0, 0 };
	return (struct sdk_net_node){ (uint16_t)(2 * subject + 1),
		(uint16_t)b->net.trigger_count++ };
}

static void
add_off(struct sdk_net_builder *b, int candidate, int trigger)
{
	b->offs[b->net.off_count++] =
	    (struct sdk_net_node){ (uint16_t)(2 * candidate),
		    (uint16_t)trigger };
	b->states[candidate] = SDK_OFF;
}

void
sdk_net_builder_init(struct sdk_net_builder *b)
{
	b->net = (struct sdk_net){ .is_measured = false };
	memset(b->states, SDK_OPEN, sizeof b->states);
}

void
sdk_net_start(struct sdk_net_builder *b, const struct sdk_implications *graph,
    enum sdk_technique rules, int literal)
{
	b->graph = graph;
	b->rules = rules;
	b->net.trigger_count = b->net.off_count = b->net.inner_count = 0;
	b->net.has_conflict = false;
	b->next_trigger = b->next_off = 0;
	memcpy(b->count_xor, graph->count_xor, sizeof b->count_xor);
	memset(b->states, SDK_OPEN, (size_t)graph->count);
	if (sdk_literal_is_on(literal)) {
		add_trigger(b, literal / 2, SDK_ASSUMED_ON);
		b->states[literal / 2] = SDK_ON;
	} else {
		add_off(
		    b, literal / 2, add_trigger(b, 0, SDK_ASSUMED_OFF).trigger);
		b->next_trigger++;
	}
}

/* Records a conflict. sdk_net_measure() will find the other side's trigger. */
static bool
conflict(struct sdk_net_builder *b, struct sdk_net_node opposite)
{
	b->net.has_conflict = true;
	b->net.conflict[0].literal = opposite.literal ^ 1;
	b->net.conflict[1] = opposite;
	return false;
}

/* A candidate that is on switches off its rivals. */
static inline bool
follow_on(struct sdk_net_builder *b, int trigger)
{
	const struct sdk_candidate *c =
	    &b->graph->candidates[b->triggers[trigger].subject];
	const uint16_t *rival = c->rivals, *end = rival + c->rival_count;
	struct sdk_net_node *next = b->offs + b->net.off_count;

	if (b->rules == SDK_NISHIO)
		rival += c->rivals_in_cell;
	for (; rival < end && b->states[*rival] != SDK_ON; rival++) {
		*next = (struct sdk_net_node){ (uint16_t)(2 * *rival),
			(uint16_t)trigger };
		next += b->states[*rival] == SDK_OPEN;
		b->states[*rival] = SDK_OFF;
	}
	b->net.off_count = (int)(next - b->offs);
	return rival == end ||
	    conflict(b,
	        (struct sdk_net_node){
	            (uint16_t)(2 * *rival), (uint16_t)trigger });
}

/* A candidate that is off switches on the last member of any of its choices. */
static inline bool
follow_off(struct sdk_net_builder *b, unsigned candidate)
{
	const uint16_t *choices = b->graph->candidates[candidate].choices;

#pragma GCC unroll 4
	for (int i = 0; i < SDK_CHOICES_EACH; i++) {
		unsigned packed =
		    (b->count_xor[choices[i]] ^ candidate) - SDK_COUNT_UNIT;
		int last = (int)(packed % SDK_COUNT_UNIT);

		if (b->rules != SDK_MULTIPLE_CHAINS)
			b->count_xor[choices[i]] = (uint16_t)packed;
		if (((packed / SDK_COUNT_UNIT == 1) &
		        (b->states[last] != SDK_ON)) == 0 ||
		    (i == 0 && b->rules == SDK_NISHIO))
			continue;

		struct sdk_net_node node = add_trigger(b, last, choices[i]);

		if (b->states[last] == SDK_OFF)
			return conflict(b, node);
		b->states[last] = SDK_ON;
	}
	return true;
}

bool
sdk_net_follow(struct sdk_net_builder *b)
{
	for (;;) {
		while (b->next_trigger < b->net.trigger_count)
			if (!follow_on(b, b->next_trigger++))
				return false;
		if (b->next_off == b->net.off_count)
			return true;
		if (!follow_off(b, b->offs[b->next_off++].literal / 2U))
			return false;
	}
}

bool
sdk_net_apply(struct sdk_net_builder *b,
    const struct sdk_inner_step *inner_step, const uint16_t *victims, int count)
{
	int before = b->net.off_count;

	for (int i = 0; i < count; i++)
		if (b->states[victims[i]] == SDK_OPEN)
			add_off(b, victims[i], b->net.trigger_count);
	if (b->net.off_count == before)
		return false;
	b->inner_steps[b->net.inner_count] = *inner_step;
	add_trigger(b, b->net.inner_count++, SDK_INNER_STEP);
	b->next_trigger++;
	return true;
}

static void *
append_to(char **room, const void *data, size_t bytes)
{
	*room += bytes;
	return memcpy(*room - bytes, data, bytes);
}

void
sdk_net_keep(const struct sdk_net_builder *b, struct sdk_net *net,
    struct sdk_arena *arena)
{
	size_t inner_steps =
	    (size_t)b->net.inner_count * sizeof *net->inner_steps;
	size_t triggers = (size_t)b->net.trigger_count * sizeof *net->triggers;
	size_t offs = (size_t)b->net.off_count * sizeof *net->offs;
	char *room = sdk_arena_take(arena,
	    inner_steps + triggers + offs +
	        (size_t)b->graph->count * sizeof *net->trigger_of);

	if (room == NULL) {
		*net = (struct sdk_net){ .has_conflict = false };
		return;
	}
	*net = b->net;
	net->inner_steps = append_to(&room, b->inner_steps, inner_steps);
	net->triggers = append_to(&room, b->triggers, triggers);
	net->offs = append_to(&room, b->offs, offs);
	net->trigger_of = (void *)room;
	for (int i = 0; i < net->off_count; i++)
		sdk_words_add(net->known[false], net->offs[i].literal / 2);
	for (int i = 0; i < net->trigger_count; i++)
		if (net->triggers[i].origin <= SDK_ASSUMED_ON &&
		    b->states[net->triggers[i].subject] == SDK_ON)
			sdk_words_add(
			    net->known[true], net->triggers[i].subject);
}
