/*
 * A state machine is an automaton that is written as a function, from a state
 * and the next value of a line to the next state. It is tabulated before use.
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

	/* Parameters for both functions. Unused ones are 0. */
	int number, length;
	const struct sdk_grid *grid;
};

/* Requires that the machine accept the cells, from one of the starts. */
void sdk_constrain_machine(struct sdk_model *model, struct sdk_machine machine,
    const struct sdk_machine_state *starts, int start_count,
    const sdk_cell *cells, int count);

/* Requires that the automaton accept a word: a list of cells and SDK_BREAKs. */
void sdk_constrain_word(struct sdk_model *model,
    const struct sdk_automaton *automaton, const sdk_cell *word, int length);

#endif
