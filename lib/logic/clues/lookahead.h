/*
 * A *lookahead* is a copy of a board's candidates, on which the results of an
 * assumption are followed: singles, and what each condition rules out by
 * itself. It works in rounds, so that the nearest consequences come first.
 */
#ifndef SDK_LOGIC_CLUES_LOOKAHEAD_H
#define SDK_LOGIC_CLUES_LOOKAHEAD_H

#include "logic/clues/narrow.h"

/* A lookahead's events, and the index of the one that took each candidate. */
struct sdk_log {
	struct sdk_buffer events;
	int32_t cause[SDK_MAX_CELLS][SDK_MAX_SIZE]; /* unset until it goes */
};

struct sdk_lookahead {
	struct sdk_clue_memory *memory;
	struct sdk_log *log; /* or NULL */
	bool uses_derived;   /* else only the clues' own conditions */
	int unfilled;

	/* The clock ticks at each change, so a round can skip what has none. */
	uint32_t clock, looked_at;
	uint32_t changed_at[SDK_MAX_CELLS];
	sdk_digits digits[SDK_MAX_CELLS]; /* a filled cell keeps its own */
	sdk_mask masks[SDK_MAX_CELLS];    /* the same, for propagators */
	bool is_filled[SDK_MAX_CELLS];
};

/* It has no log, and its first round looks at everything. */
void sdk_lookahead_start(struct sdk_lookahead *s,
    struct sdk_clue_memory *memory, const struct sdk_board *board,
    bool uses_derived);
void sdk_lookahead_copy(
    struct sdk_lookahead *to, const struct sdk_lookahead *from);

/* Each of these returns false at a contradiction, which it logs last. */

/* Limits an event's cell to its digits. A single digit goes from the peers. */
bool sdk_lookahead_take(struct sdk_lookahead *s, struct sdk_event event);

/* Repeats an event of another lookahead, if it still follows. */
bool sdk_lookahead_replay(
    struct sdk_lookahead *s, const struct sdk_event *event);

/* Runs until nothing changes, or for `most` rounds, and counts the rounds. */
bool sdk_lookahead_follow(struct sdk_lookahead *s, int most, int *rounds);

static inline const struct sdk_event *
sdk_log_events(const struct sdk_log *log, int *count)
{
	*count = (int)(log->events.len / sizeof(struct sdk_event));
	return (const void *)log->events.data;
}

#endif
