#include "logic/chains/forcing.h"

struct argument {
	enum sdk_subtype kind;
	int start;   /* the choice, or the first assumed literal */
	int literal; /* that it proves */
	int size;
};

/* The net of each branch of an argument, and the node at which it ends. */
struct branches {
	int count;
	struct sdk_net *net[SDK_CLASSIC];
	struct sdk_net_node end[SDK_CLASSIC];
};

struct search {
	const struct sdk_implications *graph;
	enum sdk_technique rules;
	struct sdk_net *nets;
	struct sdk_ranking *ranking;
	union sdk_forcing_scratch *scratch;
	struct argument latest, against[SDK_CANDIDATES];
};

bool
sdk_may_assume(
    const struct sdk_implications *graph, enum sdk_technique rules, int literal)
{
	return sdk_literal_is_on(literal) ||
	    (rules != SDK_MULTIPLE_CHAINS &&
	        graph->candidates[literal / 2].rivals_in_cell > 0);
}

static bool
is_over_choice(const struct argument *argument)
{
	return argument->kind == SDK_EACH_DIGIT ||
	    argument->kind == SDK_EACH_PLACE;
}

static void
find_nets(
    const struct search *s, const struct argument *argument, struct branches *b)
{
	if (is_over_choice(argument)) {
		const struct sdk_choice *choice =
		    &s->graph->choices[argument->start];

		for (b->count = 0; b->count < choice->count; b->count++)
			b->net[b->count] =
			    &s->nets[2 * choice->members[b->count] + 1];
		return;
	}
	b->count = 2;
	b->net[0] = &s->nets[argument->start];
	b->net[1] =
	    &s->nets[argument->start ^ (argument->kind == SDK_ON_OR_OFF)];
}

static inline void
find_ends(const struct argument *argument, struct branches *b)
{
	for (int i = 0; i < b->count; i++)
		b->end[i] = argument->kind == SDK_CONTRADICTION
		    ? b->net[i]->conflict[i]
		    : sdk_net_node_of(b->net[i], argument->literal);
}

/* The nodes of an argument's inner chains. One that recurs counts just once. */
static int
inner_size(const struct search *s, const struct branches *b)
{
	uint64_t *seen = s->scratch->inner_chains;
	int seen_count = 0, size = 0;

	for (int i = 0; i < b->count; i++) {
		struct sdk_net_node nodes[SDK_MOST_TRIGGERS];

		for (int j = sdk_net_ancestry(
		                 b->net[i], s->graph, b->end[i], nodes) -
		         1;
		     j >= 0; j--) {
			const struct sdk_trigger *trigger =
			    &b->net[i]->triggers[nodes[j].trigger];
			int k = 0;

			if (trigger->origin != SDK_INNER_STEP)
				continue;

			const struct sdk_inner_step *inner_step =
			    &b->net[i]->inner_steps[trigger->subject];

			seen[seen_count] = inner_step->hash;
			while (seen[k] != inner_step->hash)
				k++;
			if (k == seen_count) {
				seen_count++;
				size += inner_step->size;
			}
		}
	}
	return size;
}

static inline void
try_argument(struct search *s, struct argument argument, struct branches *b)
{
	uint64_t to_beat =
	    sdk_rank_to_beat(s->ranking, s->graph, argument.literal);
	uint16_t victims[SDK_CLASSIC];
	int size = 0, least_inner = 0;

	find_ends(&argument, b);
	for (int i = 0; i < b->count; i++) {
		int own = b->net[i]->triggers[b->end[i].trigger].least_inner;

		size += sdk_net_size(b->net[i], b->end[i]);
		least_inner = own > least_inner ? own : least_inner;
	}
	if (sdk_rank_of(s->ranking, 0, size + least_inner, argument.kind) >=
	    to_beat)
		return;
	argument.size = least_inner > 0 ? size + inner_size(s, b) : size;

	uint64_t rank =
	    sdk_rank_of(s->ranking, 0, argument.size, argument.kind);

	if (rank >= to_beat)
		return;
	s->latest = argument;
	for (int i = sdk_ranking_take(s->ranking, rank, victims,
	         sdk_victims_of(s->graph, argument.literal, victims));
	     i > 0; i--)
		s->against[victims[i - 1]] = argument;
}

static void
try_contradiction(struct search *s, int literal)
{
	struct argument argument = { SDK_CONTRADICTION, literal, literal ^ 1,
		0 };
	struct branches b;

	if (!s->nets[literal].has_conflict)
		return;
	sdk_net_measure(&s->nets[literal], s->graph, s->scratch->ancestors);
	find_nets(s, &argument, &b);
	try_argument(s, argument, &b);
}

static bool
find_common(const struct branches *b, int words,
    uint64_t common[2][SDK_CANDIDATE_WORDS])
{
	uint64_t any = 0;

	for (int word = 0; word < words; word++) {
		uint64_t off = b->net[0]->known[false][word],
		         on = b->net[0]->known[true][word];

		for (int i = 1; i < b->count; i++) {
			off &= b->net[i]->known[false][word];
			on &= b->net[i]->known[true][word];
		}
		common[false][word] = off;
		common[true][word] = on;
		any |= off | on;
	}
	return any != 0;
}

/* Tries each literal that all the alternatives imply, the on ones first. */
static void
try_alternatives(struct search *s, enum sdk_subtype kind, int start)
{
	struct argument argument = { kind, start, 0, 0 };
	uint64_t common[2][SDK_CANDIDATE_WORDS];
	uint16_t literals[SDK_MOST_TRIGGERS];
	struct branches b;
	int count = 0;

	find_nets(s, &argument, &b);
	if (b.count < 2 || !find_common(&b, s->graph->words, common))
		return;
	for (int i = 0; i < b.count; i++)
		sdk_net_measure(b.net[i], s->graph, s->scratch->ancestors);
	for (int i = 0; i < b.net[0]->trigger_count; i++) {
		const struct sdk_trigger *trigger = &b.net[0]->triggers[i];

		literals[count] = (uint16_t)(2 * trigger->subject + 1);
		count += (trigger->origin <= SDK_ASSUMED_ON) &
		    sdk_words_have(common[true], trigger->subject);
	}
	for (int i = 0; i < b.net[0]->off_count; i++) {
		literals[count] = b.net[0]->offs[i].literal;
		count += sdk_words_have(common[false], literals[count] / 2);
	}
	for (int i = 0; i < count; i++) {
		/* NOLINTNEXTLINE(clang-analyzer-core.*): it misreads the sum */
		argument.literal = literals[i];
		try_argument(s, argument, &b);
	}
}

/* A digit's places in a house are tried once, from the first of them. */
static void
try_candidate(struct search *s, int number)
{
	const struct sdk_candidate *c = &s->graph->candidates[number];

	if (s->rules != SDK_MULTIPLE_CHAINS) {
		try_contradiction(s, 2 * number + 1);
		try_contradiction(s, 2 * number);
	}
	if (s->rules >= SDK_DYNAMIC_CHAINS && c->rivals_in_cell > 1)
		try_alternatives(s, SDK_ON_OR_OFF, 2 * number + 1);
	for (int i = 1; s->rules != SDK_NISHIO && i < SDK_CHOICES_EACH; i++)
		if (s->graph->choices[c->choices[i]].members[0] == number)
			try_alternatives(s, SDK_EACH_PLACE, c->choices[i]);
}

static void
try_cell(struct search *s, int cell)
{
	const struct sdk_choice *digits = &s->graph->choices[cell];

	if (digits->count < (s->rules == SDK_MULTIPLE_CHAINS ? 3 : 2))
		return;
	for (int i = 0; i < digits->count; i++)
		try_candidate(s, digits->members[i]);
	if (s->rules != SDK_NISHIO)
		try_alternatives(s, SDK_EACH_DIGIT, cell);
}

static struct sdk_chain_summary
summary_of(const struct search *s, const struct argument *argument)
{
	struct sdk_chain_summary summary = { .size = argument->size };
	struct sdk_net_node nodes[SDK_MOST_TRIGGERS];
	struct branches b;

	find_nets(s, argument, &b);
	find_ends(argument, &b);
	if (is_over_choice(argument))
		sdk_words_add(summary.choices, argument->start);
	for (int i = 0; i < b.count; i++) {
		for (int j =
		         sdk_net_ancestry(b.net[i], s->graph, b.end[i], nodes) -
		         1;
		     j >= 0; j--) {
			int origin =
			    b.net[i]->triggers[nodes[j].trigger].origin;

			sdk_summary_add(
			    &summary, s->graph, i, nodes[j].literal);
			if (origin < SDK_CHOICES)
				sdk_words_add(summary.choices, origin);
		}
	}
	return summary;
}

static void
make_step(const struct search *s, const struct argument *argument,
    struct sdk_step *step)
{
	struct branches b;

	step->kind = (struct sdk_step_kind){ .technique = s->rules,
		.subtype = argument->kind,
		.length = argument->size };
	if (argument->kind == SDK_EACH_PLACE)
		step->group.house = sdk_choice_reason(argument->start);
	sdk_literal_move(s->graph, argument->literal, &step->move);
	find_nets(s, argument, &b);
	find_ends(argument, &b);
	for (int i = 0; step->proof != NULL && i < b.count; i++)
		sdk_net_trace(b.net[i], s->graph, b.end[i], step->proof);
}

void
sdk_find_arguments(const struct sdk_implications *graph,
    enum sdk_technique rules, struct sdk_net nets[SDK_LITERALS],
    struct sdk_ranking *ranking, union sdk_forcing_scratch *scratch,
    struct sdk_step *step)
{
	struct search s;

	s.graph = graph;
	s.rules = rules;
	s.nets = nets;
	s.ranking = ranking;
	s.scratch = scratch;
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		try_cell(&s, cell);
	if (step != NULL && ranking->best != SDK_UNRANKED)
		make_step(&s, &s.latest, step);
	for (int i = 0; ranking->wants_all && i < graph->count; i++)
		if (ranking->rank[i] != SDK_UNRANKED)
			ranking->summary[i] = summary_of(&s, &s.against[i]);
}
