/*
 * A finite *automaton* reads the digits of a line in order, and accepts them if
 * some path of transitions leads from a start to a state that accepts.
 */
#ifndef SDK_PUZZLE_AUTOMATON_H
#define SDK_PUZZLE_AUTOMATON_H

#include "base/arena.h"
#include "base/buffer.h"

/* Well above what published puzzles use, and stated in sdk(5). */
enum { SDK_MOST_STATES = 8192 };

struct sdk_transition {
	/* A set of digits. The one past the grid's size stands for a break. */
	uint32_t symbols;
	uint32_t target;
};

struct sdk_automaton {
	int states, starts; /* the starts are the first states */
	const bool *accepts;

	/* Those of state s are from first[s] to before first[s + 1]. */
	const struct sdk_transition *transitions;
	const uint32_t *first;
};

/* An automaton while it is made, state by state. All zeros has no state. */
struct sdk_automaton_draft {
	int states;
	struct sdk_buffer accepts, transitions, first;
};

void sdk_automaton_add_state(struct sdk_automaton_draft *draft, bool accepts);

/* Adds a transition from the last state. */
void sdk_automaton_add_transition(
    struct sdk_automaton_draft *draft, uint32_t symbols, int target);

/* Moves a draft to an arena, which remembers if memory has failed. */
struct sdk_automaton sdk_automaton_finish(
    struct sdk_automaton_draft *draft, int starts, struct sdk_arena *arena);

#endif
