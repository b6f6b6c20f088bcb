#include "puzzle/automaton.h"

/* Transitions to one target merge if this close, which bounds the search. */
enum { MERGING_REACH = 16 };

static uint32_t
count_transitions(const struct sdk_automaton_draft *draft)
{
	size_t count = draft->transitions.len / sizeof(struct sdk_transition);

	return (uint32_t)count;
}

static void
end_transitions(struct sdk_automaton_draft *draft)
{
	uint32_t count = count_transitions(draft);

	sdk_buffer_add(&draft->first, (const char *)&count, sizeof count);
}

void
sdk_automaton_add_state(struct sdk_automaton_draft *draft, bool accepts)
{
	draft->states++;
	sdk_buffer_add(&draft->accepts, (const char *)&accepts, sizeof accepts);
	end_transitions(draft);
}

void
sdk_automaton_add_transition(
    struct sdk_automaton_draft *draft, uint32_t symbols, int target)
{
	struct sdk_transition *known = (void *)draft->transitions.data;
	const struct sdk_transition fresh = { symbols, (uint32_t)target };
	const uint32_t *first = (const void *)draft->first.data;
	uint32_t end = count_transitions(draft);

	if (draft->first.failed)
		return;
	for (uint32_t i = end;
	     i > first[draft->states - 1] && end - i < MERGING_REACH; i--) {
		if (known[i - 1].target == fresh.target) {
			known[i - 1].symbols |= symbols;
			return;
		}
	}
	sdk_buffer_add(&draft->transitions, (const char *)&fresh, sizeof fresh);
}

static const void *
move_to(struct sdk_arena *arena, struct sdk_buffer *buffer)
{
	const void *copy = sdk_arena_copy(arena, buffer->data, buffer->len);

	arena->failed |= buffer->failed;
	sdk_buffer_free(buffer);
	return copy;
}

struct sdk_automaton
sdk_automaton_finish(
    struct sdk_automaton_draft *draft, int starts, struct sdk_arena *arena)
{
	end_transitions(draft);
	return (struct sdk_automaton){ draft->states, starts,
		move_to(arena, &draft->accepts),
		move_to(arena, &draft->transitions),
		move_to(arena, &draft->first) };
}
