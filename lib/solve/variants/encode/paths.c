/* Clauses that say that a path exists: through an automaton, or over cells. */
#include "solve/variants/encode/encoders.h"

/* The literal that a place in a word has a symbol. */
static int
has_symbol(const struct sdk_formula *f, sdk_cell cell, int symbol)
{
	if (cell == SDK_BREAK)
		return symbol == f->size ? SDK_ALWAYS : SDK_NEVER;
	return symbol < f->size ? sdk_holds(f, cell, symbol) : SDK_NEVER;
}

/* If `literal` is true, the cell's symbol leads to a state of layer `next`. */
static void
encode_transitions(struct sdk_formula *f, const struct sdk_automaton *automaton,
    int state, int literal, sdk_cell cell, int next)
{
	const struct sdk_transition *first =
	    &automaton->transitions[automaton->first[state]];
	const struct sdk_transition *end =
	    &automaton->transitions[automaton->first[state + 1]];

	for (int symbol = 0; symbol <= f->size; symbol++) {
		if (has_symbol(f, cell, symbol) == SDK_NEVER)
			continue;
		sdk_formula_add(f, sdk_not(literal));
		sdk_formula_add(f, sdk_not(has_symbol(f, cell, symbol)));
		for (const struct sdk_transition *t = first; t < end; t++)
			if (t->symbols & sdk_bit(symbol))
				sdk_formula_add(f, next + 2 * (int)t->target);
		sdk_formula_end(f);
	}

	/* This clause is redundant, but unit propagation would miss it. */
	sdk_formula_add(f, sdk_not(literal));
	for (const struct sdk_transition *t = first; t < end; t++)
		sdk_formula_add(f, next + 2 * (int)t->target);
	sdk_formula_end(f);
}

/* Each place has a layer of variables: "the rest is accepted from state s". */
void
sdk_encode_regular(struct sdk_formula *f, const struct sdk_constraint *line)
{
	const struct sdk_automaton *automaton = line->automaton;
	int layer = sdk_formula_fresh(f, automaton->states);

	f->has_free_variables = true;
	for (int start = 0; start < automaton->starts; start++)
		sdk_formula_add(f, layer + 2 * start);
	sdk_formula_end(f);
	for (int i = 0; i < line->length && !sdk_formula_is_huge(f); i++) {
		int next = sdk_formula_fresh(f, automaton->states);

		for (int state = 0; state < automaton->states; state++)
			encode_transitions(f, automaton, state,
			    layer + 2 * state, line->word[i], next);
		layer = next;
	}
	for (int state = 0; state < automaton->states; state++)
		if (!automaton->accepts[state])
			sdk_formula_imply(
			    f, layer + 2 * state, SDK_ALWAYS, SDK_NEVER);
}

/*
 * Layer k has a variable for each cell: that it is in the area, and at most k
 * steps from the area's first cell.
 */
void
sdk_encode_connected(struct sdk_formula *f, const struct sdk_constraint *piece)
{
	int is_in[SDK_MAX_CELLS], layer = sdk_formula_fresh(f, piece->count);

	f->has_free_variables = true;
	for (int i = 0; i < piece->count; i++) {
		is_in[i] = sdk_formula_among(f, piece->cells[i], piece->digits);
		sdk_formula_imply(f, layer + 2 * i, SDK_ALWAYS, is_in[i]);
		for (int j = 0; j < i; j++)
			sdk_formula_imply(
			    f, layer + 2 * i, is_in[j], SDK_NEVER);
	}
	for (int steps = 1; steps < piece->count && !sdk_formula_is_huge(f);
	     steps++) {
		int next = sdk_formula_fresh(f, piece->count);

		for (int i = 0; i < piece->count; i++) {
			const struct sdk_neighbours *around =
			    &piece->neighbours[i];

			sdk_formula_imply(
			    f, next + 2 * i, SDK_ALWAYS, is_in[i]);
			sdk_formula_add(f, sdk_not(next + 2 * i));
			sdk_formula_add(f, layer + 2 * i);
			for (int j = 0; j < around->count; j++)
				sdk_formula_add(
				    f, layer + 2 * around->place[j]);
			sdk_formula_end(f);
		}
		layer = next;
	}
	for (int i = 0; i < piece->count; i++)
		sdk_formula_imply(f, is_in[i], SDK_ALWAYS, layer + 2 * i);
}
