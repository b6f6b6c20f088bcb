/*
 * A *machine* is an automaton that is written as a function: from what it
 * remembers of a line so far and the next value, to what it then remembers.
 */
#ifndef SDK_MODEL_MACHINE_H
#define SDK_MODEL_MACHINE_H

#include "model/model.h"

/* Each machine uses the fields that it needs, and leaves the rest 0. */
struct sdk_machine_state {
	int16_t stage, low, high, total;
};

struct sdk_machine {
	/* Updates the state. Returns false if no such line can be accepted. */
	bool (*read)(const struct sdk_machine *machine,
	    struct sdk_machine_state *state, int value);
	bool (*accepts)(
	    const struct sdk_machine *machine, struct sdk_machine_state state);

	/* For those two: the clue's number, and if it matters the length. */
	int number, length;
	const struct sdk_grid *grid;
};

/* The machine accepts the cells, from one of these memories at the start. */
void sdk_constrain_machine(struct sdk_model *model, struct sdk_machine machine,
    const struct sdk_machine_state *starts, int start_count,
    const sdk_cell *cells, int count);

/* The automaton accepts the word, which may have an SDK_BREAK for a cell. */
void sdk_constrain_word(struct sdk_model *model,
    const struct sdk_automaton *automaton, const sdk_cell *word, int length);

#endif
