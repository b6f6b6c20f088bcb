#include "logic/depth/trials.h"

#include <stdlib.h>
#include <string.h>

enum {
	SHEET_TRIALS = 64 * SDK_SHEET_WORDS - 1,
	POSITION = SHEET_TRIALS,
	MOST_SHEETS = (SDK_CANDIDATES + SHEET_TRIALS - 1) / SHEET_TRIALS
};

struct sdk_trials {
	const struct sdk_route *route;
	int sheet_count;
	struct sdk_trial_sheet sheets[MOST_SHEETS];
	struct sdk_trial_state states[]; /* by sheet, then by candidate */
};

static bool
has(const sdk_trial_set *set, int trial)
{
	return (*set)[trial / 64] >> trial % 64 & 1;
}

static void
add(sdk_trial_set *set, int trial)
{
	(*set)[trial / 64] |= UINT64_C(1) << trial % 64;
}

static struct sdk_trial_state *
state_of(struct sdk_trials *t, int sheet, int candidate)
{
	return &t->states[sheet * t->route->candidates + candidate];
}

static void
remove_candidate(struct sdk_trials *t, int candidate)
{
	add(&t->sheets[candidate / SHEET_TRIALS].removed,
	    candidate % SHEET_TRIALS);
	for (int sheet = 0; sheet < t->sheet_count; sheet++) {
		struct sdk_trial_state *state = state_of(t, sheet, candidate);

		t->sheets[sheet].clashed |= state->on;
		t->sheets[sheet].is_settled = false;
		state->open = (sdk_trial_set){ 0 };
	}
}

/* The position must not clash: bits that no candidate has are copies of it. */
static void
remove_clashed(struct sdk_trials *t, int sheet)
{
	sdk_trial_set fresh =
	    t->sheets[sheet].clashed & ~t->sheets[sheet].removed;

	for (int word = 0; word < SDK_SHEET_WORDS; word++)
		for (uint64_t rest = fresh[word]; rest != 0; rest &= rest - 1)
			remove_candidate(t,
			    sheet * SHEET_TRIALS + 64 * word +
			        __builtin_ctzll(rest));
}

static bool
settle(struct sdk_trials *t)
{
	for (int sheet = 0; sheet < t->sheet_count;) {
		if (t->sheets[sheet].is_settled) {
			sheet++;
			continue;
		}
		t->route->sweep(
		    t->route, &t->sheets[sheet], state_of(t, sheet, 0));
		if (has(&t->sheets[sheet].clashed, POSITION))
			return false;
		remove_clashed(t, sheet);
		sheet = 0;
	}
	return true;
}

static sdk_sweep *
sweep_for(enum sdk_simd_level level)
{
#ifdef __x86_64__
	if (level >= SDK_AVX2)
		return sdk_sweep_avx2;
#endif
	(void)level;
	return sdk_sweep_baseline;
}

void
sdk_route_plan(struct sdk_route *route, const struct sdk_implications *graph,
    enum sdk_simd_level level)
{
	uint16_t *next[SDK_CLASSIC + 1] = { route->members };
	int *counts = route->choices_of_size;

	route->sweep = sweep_for(level);
	route->candidates = graph->count;
	memset(counts, 0, sizeof route->choices_of_size);
	for (int i = 0; i < SDK_CHOICES; i++)
		counts[graph->choices[i].count]++;
	for (int size = 0; size < SDK_CLASSIC; size++)
		next[size + 1] = next[size] + (ptrdiff_t)size * counts[size];
	for (int i = 0; i < SDK_CHOICES; i++) {
		const struct sdk_choice *choice = &graph->choices[i];

		for (int j = 0; j < choice->count; j++)
			*next[choice->count]++ = choice->members[j];
	}
}

static int
sheets_for(const struct sdk_route *route)
{
	return (route->candidates + SHEET_TRIALS - 1) / SHEET_TRIALS;
}

static size_t
size_for(const struct sdk_route *route)
{
	return sizeof(struct sdk_trials) +
	    (size_t)(sheets_for(route) * route->candidates) *
	    sizeof(struct sdk_trial_state);
}

struct sdk_trials *
sdk_trials_new(const struct sdk_route *route)
{
	struct sdk_trials *t =
	    aligned_alloc(sizeof(sdk_trial_set), size_for(route));

	if (t != NULL) {
		t->route = route;
		t->sheet_count = sheets_for(route);
	}
	return t;
}

void
sdk_trials_copy(struct sdk_trials *to, const struct sdk_trials *from)
{
	memcpy(to, from, size_for(from->route));
}

bool
sdk_trials_begin(struct sdk_trials *t)
{
	memset(t->sheets, 0, sizeof t->sheets);
	for (int i = 0; i < t->sheet_count * t->route->candidates; i++)
		t->states[i] =
		    (struct sdk_trial_state){ .open = ~(sdk_trial_set){ 0 } };
	for (int i = 0; i < t->route->candidates; i++) {
		struct sdk_trial_state *own = state_of(t, i / SHEET_TRIALS, i);

		add(&own->on, i % SHEET_TRIALS);
		own->open = ~own->on;
	}
	return settle(t);
}

bool
sdk_trials_assume(struct sdk_trials *t, int candidate)
{
	for (int sheet = 0; sheet < t->sheet_count; sheet++) {
		struct sdk_trial_state *state = state_of(t, sheet, candidate);

		t->sheets[sheet].clashed |= ~(state->on | state->open);
		t->sheets[sheet].is_settled = false;
		*state =
		    (struct sdk_trial_state){ .on = ~(sdk_trial_set){ 0 } };
	}
	return settle(t);
}

bool
sdk_trials_deny(struct sdk_trials *t, int candidate)
{
	remove_candidate(t, candidate);
	return settle(t);
}

bool
sdk_trials_is_open(const struct sdk_trials *t, int candidate)
{
	return has(&t->states[candidate].open, POSITION);
}

bool
sdk_trials_is_placed(const struct sdk_trials *t, int candidate)
{
	return has(&t->states[candidate].on, POSITION);
}
