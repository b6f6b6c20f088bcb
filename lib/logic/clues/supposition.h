/*
 * A *supposition* is a copy of a board's candidates on which simple steps are
 * followed: singles, and what each condition rules out by itself. They are
 * taken in rounds, so that the nearest consequences come first.
 */
#ifndef SDK_LOGIC_CLUES_SUPPOSITION_H
#define SDK_LOGIC_CLUES_SUPPOSITION_H

#include "logic/clues/memory.h"

/* The events of a supposition, and which of them took each candidate. */
struct sdk_log {
	struct sdk_buffer events;
	int32_t cause[SDK_MAX_CELLS][SDK_MAX_SIZE]; /* unset until it goes */
};

struct sdk_supposition {
	struct sdk_clue_memory *memory;
	struct sdk_log *log; /* or NULL */
	bool uses_derived;   /* conditions, as well as those of clues */
	int unfilled;

	/* The clock ticks at each change, so a round can skip the rest. */
	uint32_t clock, looked_at;
	uint32_t changed_at[SDK_MAX_CELLS];
	sdk_digits digits[SDK_MAX_CELLS]; /* a filled cell keeps its own */
	sdk_mask masks[SDK_MAX_CELLS];    /* the same, for conditions */
	bool is_filled[SDK_MAX_CELLS];
};

/* It has no log, and its first round looks at everything. */
void sdk_supposition_start(struct sdk_supposition *s,
    struct sdk_clue_memory *memory, const struct sdk_board *board,
    bool uses_derived);
void sdk_supposition_copy(
    struct sdk_supposition *to, const struct sdk_supposition *from);

/* Whatever returns false has met a contradiction, and has logged it last. */

/* Leaves an event's cell its digits. A single one goes from the peers. */
bool sdk_supposition_take(struct sdk_supposition *s, struct sdk_event event);

/* Takes an event of another supposition again, if it still follows. */
bool sdk_supposition_replay(
    struct sdk_supposition *s, const struct sdk_event *event);

/* Goes on until nothing changes, for at most `most` rounds; counts them. */
bool sdk_supposition_follow(struct sdk_supposition *s, int most, int *rounds);

static inline const struct sdk_event *
sdk_log_events(const struct sdk_log *log, int *count)
{
	*count = (int)(log->events.len / sizeof(struct sdk_event));
	return (const void *)log->events.data;
}

#endif
