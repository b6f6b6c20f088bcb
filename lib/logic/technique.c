#include "logic/technique.h"

#include "base/bits.h"

/* A tenth for each of 4, 6, 8, 12, 16, 24, ... that length - 2 exceeds. */
static int
length_bonus(int length)
{
	int bonus = 0;

	for (int limit = 4; length - 2 > limit; bonus++)
		limit = bonus % 2 == 0 ? limit * 3 / 2 : limit * 4 / 3;
	return bonus;
}

static int
set_bonus(const struct sdk_step_kind *kind)
{
	if (kind->subtype == SDK_EXTRAS_IN_NAKED_SET)
		return kind->set_size - 1;
	return kind->subtype == SDK_EXTRAS_IN_HIDDEN_SET ? kind->set_size - 2
	                                                 : 0;
}

/*
 * In whole points. The scale adds these up in binary floating point and
 * compares the sums, so two steps that print alike need not tie.
 */
static double
loop_rating(const struct sdk_step_kind *kind)
{
	volatile double bonus = set_bonus(kind) * 0.1; /* no fused add */
	double rating = sdk_techniques[kind->technique].least / 10.0;

	/* No else: by a quirk of the scale, 10 cells earn both 0.3 and 0.2. */
	if (kind->length >= 10)
		rating += 0.3;
	if (kind->length >= 8)
		rating += 0.2;
	else if (kind->length >= 6)
		rating += 0.1;
	return rating + bonus;
}

int
sdk_least_rating(enum sdk_technique technique)
{
	return sdk_techniques[technique].least;
}

int
sdk_rating_of(const struct sdk_step_kind *kind)
{
	int least = sdk_techniques[kind->technique].least;

	switch (sdk_techniques[kind->technique].growth) {
	case SDK_BY_HOUSE:
		return kind->subtype == SDK_IN_LINE ? least + 3 : least;
	case SDK_BY_LOOP:
		return (int)(10 * loop_rating(kind) + 0.25);
	case SDK_BY_EXTRAS:
		return least + (kind->subtype != SDK_ONE_EXTRA_CELL) +
		    set_bonus(kind);
	case SDK_BY_LENGTH:
		return least + length_bonus(kind->length);
	default:
		return least;
	}
}

/* Naked and hidden sets are both type 3, and so tie. */
static enum sdk_subtype
loop_type(const struct sdk_step_kind *kind)
{
	return kind->subtype == SDK_EXTRAS_IN_HIDDEN_SET
	    ? SDK_EXTRAS_IN_NAKED_SET
	    : kind->subtype;
}

bool
sdk_scale_prefers(const struct sdk_step_kind *a, const struct sdk_step_kind *b)
{
	if (sdk_techniques[a->technique].growth == SDK_BY_LOOP &&
	    sdk_techniques[b->technique].growth == SDK_BY_LOOP) {
		double x = loop_rating(a), y = loop_rating(b);

		return x < y || (x == y && loop_type(a) < loop_type(b));
	}

	int x = sdk_rating_of(a), y = sdk_rating_of(b);

	return x < y || (x == y && a->length < b->length);
}

bool
sdk_may_be_rated(enum sdk_technique technique, int tenths)
{
	/*
	 * For each growth, bit n is set if it can add n tenths:
	 *
	 *      BY_HOUSE   0, or 3 in a line
	 *      BY_LOOP    up to 8: 5 for the length, and 3 for a set of four
	 *      BY_EXTRAS  up to 6: 1 for the type, and 5 for a set of six
	 *      BY_LENGTH  up to 24, which is a chain of some 16,000 nodes
	 */
	static const uint32_t bonuses[] = { [SDK_FIXED] = 0x1,
		[SDK_BY_HOUSE] = 0x9,
		[SDK_BY_LOOP] = 0x1ff,
		[SDK_BY_EXTRAS] = 0x7f,
		[SDK_BY_LENGTH] = 0x1ffffff };
	const struct sdk_technique_row *row = &sdk_techniques[technique];
	int bonus = tenths - row->least;

	return row->least > 0 && bonus >= 0 && bonus < 32 &&
	    (bonuses[row->growth] & sdk_bit(bonus));
}
