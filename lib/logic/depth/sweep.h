/* The body of the sweep. baseline.c and avx2.c each supply the vectors. */
#ifndef SDK_LOGIC_DEPTH_SWEEP_H
#define SDK_LOGIC_DEPTH_SWEEP_H

#include "logic/depth/trial_block.h"

/* As much of a set as one register holds. More would spill to memory. */
typedef vector slice __attribute__((may_alias));

enum { SLICES = sizeof(sdk_trial_set) / sizeof(slice) };

struct findings {
	vector failed, changed;
};

INLINE slice *
slice_of(sdk_trial_set *set, int which)
{
	return (slice *)set + which;
}

/* In a choice, an on member turns the rest off, and a last open one is on. */
INLINE void
visit(struct sdk_trial_state *states, int which, const uint16_t *members,
    int size, struct findings *found)
{
	vector one_on = { 0 }, two_on = { 0 };
	vector one_open = { 0 }, two_open = { 0 };
	struct sdk_trial_state *member[SDK_CLASSIC];

	UNROLLED
	for (int i = 0; i < size; i++) {
		member[i] = &states[members[i]];

		vector on = *slice_of(&member[i]->on, which);
		vector open = *slice_of(&member[i]->open, which);

		two_on |= one_on & on;
		one_on |= on;
		two_open |= one_open & open;
		one_open |= open;
	}

	vector undecided = two_open & ~one_on;
	vector single = one_open & ~(two_open | one_on);

	found->failed |= two_on | ~(one_on | one_open);
	found->changed |= one_open & ~undecided;
	UNROLLED
	for (int i = 0; i < size; i++) {
		vector open = *slice_of(&member[i]->open, which);

		*slice_of(&member[i]->on, which) |= open & single;
		*slice_of(&member[i]->open, which) = open & undecided;
	}
}

INLINE void
sweep(const struct sdk_schedule *schedule, struct sdk_trial_block *block,
    struct sdk_trial_state *states)
{
	block->is_settled = true;
	for (int which = 0; which < SLICES; which++) {
		const uint16_t *members = schedule->members;
		slice *failed = slice_of(&block->failed, which);
		struct findings found = { *failed, { 0 } };

		/* Each size gets its own code, so a visit has no branch. */
		UNROLLED
		for (int size = 2; size <= SDK_CLASSIC; size++)
			for (int n = schedule->choices_of_size[size]; n > 0;
			     n--) {
				visit(states, which, members, size, &found);
				members += size;
			}
		*failed = found.failed;
		block->is_settled &=
		    zero_lanes(found.changed & ~found.failed) ==
		    sdk_bits_below(LANES);
	}
}

#endif
