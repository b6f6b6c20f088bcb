#include "logic/chains/grow.h"

#include <string.h>

static struct sdk_net_node
add_source(struct sdk_growth *g, int subject, int origin)
{
	g->sources[g->net.source_count] =
	    (struct sdk_source){ (uint16_t)subject, (uint16_t)origin, 0, 0 };
	return (struct sdk_net_node){ (uint16_t)(2 * subject + 1),
		(uint16_t)g->net.source_count++ };
}

static void
add_off(struct sdk_growth *g, int candidate, int source)
{
	g->offs[g->net.off_count++] =
	    (struct sdk_net_node){ (uint16_t)(2 * candidate),
		    (uint16_t)source };
	g->states[candidate] = SDK_OFF;
}

void
sdk_growth_init(struct sdk_growth *g)
{
	g->net = (struct sdk_net){ .is_measured = false };
	memset(g->states, SDK_OPEN, sizeof g->states);
}

void
sdk_growth_start(struct sdk_growth *g, const struct sdk_implications *graph,
    enum sdk_technique rules, int fact)
{
	g->graph = graph;
	g->rules = rules;
	g->net.source_count = g->net.off_count = g->net.lemma_count = 0;
	g->net.clashes = false;
	g->next_source = g->next_off = 0;
	memcpy(g->tallies, graph->tallies, sizeof g->tallies);
	memset(g->states, SDK_OPEN, (size_t)graph->count);
	if (sdk_fact_is_on(fact)) {
		add_source(g, fact / 2, SDK_ASSUMED_ON);
		g->states[fact / 2] = SDK_ON;
	} else {
		add_off(g, fact / 2, add_source(g, 0, SDK_ASSUMED_OFF).source);
		g->next_source++;
	}
}

/* The node of the known fact is looked up only when the net is measured. */
static bool
clash(struct sdk_growth *g, struct sdk_net_node opposite)
{
	g->net.clashes = true;
	g->net.clash[0].fact = opposite.fact ^ 1;
	g->net.clash[1] = opposite;
	return false;
}

/* A candidate that is on switches off its rivals. */
static inline bool
follow_on(struct sdk_growth *g, int source)
{
	const struct sdk_candidate *c =
	    &g->graph->candidates[g->sources[source].subject];
	const uint16_t *rival = c->rivals, *end = rival + c->rival_count;
	struct sdk_net_node *next = g->offs + g->net.off_count;

	if (g->rules == SDK_NISHIO)
		rival += c->rivals_in_cell;
	for (; rival < end && g->states[*rival] != SDK_ON; rival++) {
		*next = (struct sdk_net_node){ (uint16_t)(2 * *rival),
			(uint16_t)source };
		next += g->states[*rival] == SDK_OPEN;
		g->states[*rival] = SDK_OFF;
	}
	g->net.off_count = (int)(next - g->offs);
	return rival == end ||
	    clash(g,
	        (struct sdk_net_node){
	            (uint16_t)(2 * *rival), (uint16_t)source });
}

/* A candidate that is off switches on the last member of any of its choices. */
static inline bool
follow_off(struct sdk_growth *g, unsigned candidate)
{
	const uint16_t *choices = g->graph->candidates[candidate].choices;

#pragma GCC unroll 4
	for (int i = 0; i < SDK_CHOICES_EACH; i++) {
		unsigned tally =
		    (g->tallies[choices[i]] ^ candidate) - SDK_TALLY_UNIT;
		int last = (int)(tally % SDK_TALLY_UNIT);

		if (g->rules != SDK_MULTIPLE_CHAINS)
			g->tallies[choices[i]] = (uint16_t)tally;
		if (((tally / SDK_TALLY_UNIT == 1) &
		        (g->states[last] != SDK_ON)) == 0 ||
		    (i == 0 && g->rules == SDK_NISHIO))
			continue;

		struct sdk_net_node node = add_source(g, last, choices[i]);

		if (g->states[last] == SDK_OFF)
			return clash(g, node);
		g->states[last] = SDK_ON;
	}
	return true;
}

bool
sdk_growth_follow(struct sdk_growth *g)
{
	for (;;) {
		while (g->next_source < g->net.source_count)
			if (!follow_on(g, g->next_source++))
				return false;
		if (g->next_off == g->net.off_count)
			return true;
		if (!follow_off(g, g->offs[g->next_off++].fact / 2U))
			return false;
	}
}

bool
sdk_growth_apply(struct sdk_growth *g, const struct sdk_lemma *lemma,
    const uint16_t *victims, int count)
{
	int before = g->net.off_count;

	for (int i = 0; i < count; i++)
		if (g->states[victims[i]] == SDK_OPEN)
			add_off(g, victims[i], g->net.source_count);
	if (g->net.off_count == before)
		return false;
	g->lemmas[g->net.lemma_count] = *lemma;
	add_source(g, g->net.lemma_count++, SDK_LEMMA);
	g->next_source++;
	return true;
}

static void *
carve(char **room, const void *data, size_t bytes)
{
	*room += bytes;
	return memcpy(*room - bytes, data, bytes);
}

void
sdk_growth_keep(
    const struct sdk_growth *g, struct sdk_net *net, struct sdk_arena *arena)
{
	size_t lemmas = (size_t)g->net.lemma_count * sizeof *net->lemmas;
	size_t sources = (size_t)g->net.source_count * sizeof *net->sources;
	size_t offs = (size_t)g->net.off_count * sizeof *net->offs;
	char *room = sdk_arena_take(arena,
	    lemmas + sources + offs +
	        (size_t)g->graph->count * sizeof *net->source_of);

	if (room == NULL) {
		*net = (struct sdk_net){ .clashes = false };
		return;
	}
	*net = g->net;
	net->lemmas = carve(&room, g->lemmas, lemmas);
	net->sources = carve(&room, g->sources, sources);
	net->offs = carve(&room, g->offs, offs);
	net->source_of = (void *)room;
	for (int i = 0; i < net->off_count; i++)
		sdk_words_add(net->known[false], net->offs[i].fact / 2);
	for (int i = 0; i < net->source_count; i++)
		if (net->sources[i].origin <= SDK_ASSUMED_ON &&
		    g->states[net->sources[i].subject] == SDK_ON)
			sdk_words_add(
			    net->known[true], net->sources[i].subject);
}
