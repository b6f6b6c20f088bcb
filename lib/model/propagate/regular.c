/*
 * Pesant's propagator for an automaton. A forward pass finds the states that
 * each prefix of the word can reach. A backward pass keeps the states that lead
 * on to acceptance, and the digits on their transitions. The scratch memory
 * holds a layer, which is a bit set of states, for each prefix.
 */
#include "model/propagate/propagators.h"

static uint32_t
symbols_at(const struct sdk_domains *domains, sdk_cell cell)
{
	return cell == SDK_BREAK ? sdk_bit(domains->model->size)
	                         : domains->masks[cell];
}

/* Inlining for `words` == 1 lets the compiler keep a layer in a register. */
#define INLINE static inline __attribute__((always_inline))

INLINE size_t
word_of(uint32_t state, size_t words)
{
	return words == 1 ? 0 : state / 64;
}

INLINE void
step_forward(const struct sdk_automaton *automaton,
    const uint64_t *restrict from, uint32_t symbols, uint64_t *restrict to,
    size_t words)
{
	for (size_t w = 0; w < words; w++)
		to[w] = 0;
	for (size_t w = 0; w < words; w++) {
		for (uint64_t bits = from[w]; bits != 0; bits &= bits - 1) {
			const uint32_t *first = &automaton->first[64 * w +
			    (size_t)__builtin_ctzll(bits)];

			for (uint32_t i = first[0]; i < first[1]; i++) {
				struct sdk_transition t =
				    automaton->transitions[i];

				to[word_of(t.target, words)] |=
				    (uint64_t)((t.symbols & symbols) != 0)
				    << t.target % 64;
			}
		}
	}
}

/* Drops the states that lead to none in `to`. Returns the symbols used. */
INLINE uint32_t
step_back(const struct sdk_automaton *automaton, uint64_t *restrict from,
    uint32_t symbols, const uint64_t *restrict to, size_t words)
{
	uint32_t used = 0;

	for (size_t w = 0; w < words; w++) {
		uint64_t kept = 0;

		for (uint64_t bits = from[w]; bits != 0; bits &= bits - 1) {
			const uint32_t *first = &automaton->first[64 * w +
			    (size_t)__builtin_ctzll(bits)];
			uint32_t onward = 0;

			for (uint32_t i = first[0]; i < first[1]; i++) {
				struct sdk_transition t =
				    automaton->transitions[i];
				uint64_t is_live =
				    to[word_of(t.target, words)] >>
				        t.target % 64 &
				    1;

				onward |= t.symbols & -(uint32_t)is_live;
			}
			used |= onward & symbols;
			kept |= (onward & symbols) != 0 ? bits & -bits : 0;
		}
		from[w] = kept;
	}
	return used;
}

INLINE void
keep_accepting(
    const struct sdk_automaton *automaton, uint64_t *layer, size_t words)
{
	for (size_t w = 0; w < words; w++)
		for (uint64_t bits = layer[w]; bits != 0; bits &= bits - 1)
			if (!automaton->accepts[64 * w +
			        (size_t)__builtin_ctzll(bits)])
				layer[w] ^= bits & -bits;
}

INLINE bool
keep_symbols(struct sdk_domains *domains, sdk_cell cell, uint32_t symbols)
{
	return cell == SDK_BREAK ? symbols != 0
	                         : sdk_domains_keep(domains, cell, symbols);
}

INLINE bool
filter(struct sdk_domains *domains, const struct sdk_constraint *line,
    size_t words)
{
	const struct sdk_automaton *automaton = line->automaton;
	uint64_t *layer = memset(domains->scratch, 0, words * sizeof *layer);

	for (int start = 0; start < automaton->starts; start++)
		layer[start / 64] |= UINT64_C(1) << start % 64;
	for (int i = 0; i < line->length; i++, layer += words)
		step_forward(automaton, layer,
		    symbols_at(domains, line->word[i]), layer + words, words);
	keep_accepting(automaton, layer, words);
	for (int i = line->length - 1; i >= 0; i--, layer -= words) {
		sdk_cell cell = line->word[i];
		uint32_t used = step_back(automaton, layer - words,
		    symbols_at(domains, cell), layer, words);

		if (!keep_symbols(domains, cell, used))
			return false;
	}
	return true;
}

/*
 * The same, but it skips each step whose input is as in the last call. On a
 * long word most are, since a change to one cell seldom reaches far. A memo
 * records its whole input, so backtracking need not undo it.
 */
static bool
filter_by_memos(struct sdk_domains *domains, const struct sdk_constraint *line)
{
	const struct sdk_automaton *automaton = line->automaton;
	struct sdk_step_memo *memo = &domains->memos[line->first_memo];
	uint64_t layer = (UINT64_C(1) << automaton->starts) - 1;

	for (int i = 0; i < line->length; layer = memo[i++].reached) {
		uint32_t symbols = symbols_at(domains, line->word[i]);

		if (memo[i].from == layer && memo[i].symbols == symbols)
			continue;
		memo[i] = (struct sdk_step_memo){ layer, .symbols = symbols };
		step_forward(automaton, &layer, symbols, &memo[i].reached, 1);
	}
	keep_accepting(automaton, &layer, 1);
	for (int i = line->length - 1; i >= 0; layer = memo[i--].kept) {
		struct sdk_step_memo *m = &memo[i];

		if (m->live != layer) {
			m->live = layer;
			m->kept = m->from;
			m->used = step_back(
			    automaton, &m->kept, m->symbols, &layer, 1);
		}
		if (!keep_symbols(domains, line->word[i], m->used))
			return false;
	}
	return true;
}

bool
sdk_propagate_regular(
    struct sdk_domains *domains, const struct sdk_constraint *line)
{
	size_t words = (size_t)line->automaton->states / 64 + 1;

	if (domains->memos != NULL && line->first_memo >= 0)
		return filter_by_memos(domains, line);
	return words == 1 ? filter(domains, line, 1)
	                  : filter(domains, line, words);
}
