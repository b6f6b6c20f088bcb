/*
 * A nondeterministic finite automaton reads the digits of a line in order. It
 * accepts them if some path leads from a start state to an accepting state.
 */
#ifndef SDK_PUZZLE_AUTOMATON_H
#define SDK_PUZZLE_AUTOMATON_H

#include "base/arena.h"
#include "base/buffer.h"

/* The limit is well above what published puzzles use, and is in sdk(5). */
enum { SDK_MOST_STATES = 8192 };

struct sdk_transition {
	/* A set of digits, in which the grid's size + 1 stands for a break. */
	uint32_t symbols;
	uint32_t target;
};

struct sdk_automaton {
	int states, starts; /* the starts are the first states */
	const bool *accepts;

	/* State s has the transitions from first[s] to first[s + 1] - 1. */
	const struct sdk_transition *transitions;
	const uint32_t *first;
};

/* An automaton that is being built, state by state. It starts as all zeros. */
struct sdk_automaton_draft {
	int states;
	struct sdk_buffer accepts, transitions, first;
};

void sdk_automaton_add_state(struct sdk_automaton_draft *draft, bool accepts);

/* Adds a transition from the last state. */
void sdk_automaton_add_transition(
    struct sdk_automaton_draft *draft, uint32_t symbols, int target);

/* Moves a draft into an arena, whose `failed` tells if memory ran out. */
struct sdk_automaton sdk_automaton_finish(
    struct sdk_automaton_draft *draft, int starts, struct sdk_arena *arena);

#endif
