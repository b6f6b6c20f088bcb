#include "logic/rating.h"

/* What a technique's harder forms add to its least rating. */
enum growth { FIXED, BY_HOUSE, BY_LOOP, BY_EXTRAS, BY_LENGTH };

static const struct {
	int least;
	enum growth growth;
} scale[SDK_TECHNIQUES] = {
	[SDK_LAST_CELL] = { 10, FIXED },
	[SDK_HIDDEN_SINGLE] = { 12, BY_HOUSE },
	[SDK_DIRECT_POINTING] = { 17, FIXED },
	[SDK_DIRECT_CLAIMING] = { 19, FIXED },
	[SDK_DIRECT_HIDDEN_PAIR] = { 20, FIXED },
	[SDK_NAKED_SINGLE] = { 23, FIXED },
	[SDK_DIRECT_HIDDEN_TRIPLE] = { 25, FIXED },
	[SDK_POINTING] = { 26, FIXED },
	[SDK_CLAIMING] = { 28, FIXED },
	[SDK_NAKED_PAIR] = { 30, FIXED },
	[SDK_X_WING] = { 32, FIXED },
	[SDK_HIDDEN_PAIR] = { 34, FIXED },
	[SDK_NAKED_TRIPLE] = { 36, FIXED },
	[SDK_SWORDFISH] = { 38, FIXED },
	[SDK_HIDDEN_TRIPLE] = { 40, FIXED },
	[SDK_XY_WING] = { 42, FIXED },
	[SDK_XYZ_WING] = { 44, FIXED },
	[SDK_UNIQUE_RECTANGLE] = { 45, BY_LOOP },
	[SDK_UNIQUE_LOOP] = { 45, BY_LOOP },
	[SDK_NAKED_QUAD] = { 50, FIXED },
	[SDK_JELLYFISH] = { 52, FIXED },
	[SDK_HIDDEN_QUAD] = { 54, FIXED },
	[SDK_BUG] = { 56, BY_EXTRAS },
	[SDK_ALIGNED_PAIR] = { 62, FIXED },
	[SDK_X_CYCLE] = { 65, BY_LENGTH },
	[SDK_Y_CYCLE] = { 65, BY_LENGTH },
	[SDK_X_CHAIN] = { 66, BY_LENGTH },
	[SDK_CYCLE] = { 70, BY_LENGTH },
	[SDK_FORCING_CHAIN] = { 70, BY_LENGTH },
	[SDK_ALIGNED_TRIPLE] = { 75, FIXED },
	[SDK_NISHIO] = { 75, BY_LENGTH },
	[SDK_MULTIPLE_CHAINS] = { 80, BY_LENGTH },
	[SDK_DYNAMIC_CHAINS] = { 85, BY_LENGTH },
	[SDK_DYNAMIC_CHAINS_PLUS] = { 90, BY_LENGTH },
	[SDK_NESTED_CHAINS] = { 95, BY_LENGTH },
	[SDK_NESTED_MULTIPLE_CHAINS] = { 100, BY_LENGTH },
	[SDK_NESTED_DYNAMIC_CHAINS] = { 105, BY_LENGTH },
	[SDK_TWICE_NESTED_CHAINS] = { 110, BY_LENGTH },
	[SDK_REVEAL] = { SDK_BEYOND, FIXED },
};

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
set_bonus(const struct sdk_form *form)
{
	if (form->variant == SDK_EXTRAS_IN_NAKED_SET)
		return form->set_size - 1;
	return form->variant == SDK_EXTRAS_IN_HIDDEN_SET ? form->set_size - 2
	                                                 : 0;
}

/*
 * In whole points. The scale adds these up in binary floating point and
 * compares the sums, so two steps that print alike need not tie.
 */
static double
loop_rating(const struct sdk_form *form)
{
	volatile double bonus = set_bonus(form) * 0.1; /* never fused */
	double rating = scale[form->technique].least / 10.0;

	/* No else: by a quirk of the scale, 10 cells earn both 0.3 and 0.2. */
	if (form->length >= 10)
		rating += 0.3;
	if (form->length >= 8)
		rating += 0.2;
	else if (form->length >= 6)
		rating += 0.1;
	return rating + bonus;
}

int
sdk_least_rating(enum sdk_technique technique)
{
	return scale[technique].least;
}

int
sdk_rating_of(const struct sdk_form *form)
{
	int least = scale[form->technique].least;

	switch (scale[form->technique].growth) {
	case BY_HOUSE:
		return form->variant == SDK_IN_LINE ? least + 3 : least;
	case BY_LOOP:
		return (int)(10 * loop_rating(form) + 0.25);
	case BY_EXTRAS:
		return least + (form->variant != SDK_ONE_EXTRA_CELL) +
		    set_bonus(form);
	case BY_LENGTH:
		return least + length_bonus(form->length);
	default:
		return least;
	}
}

/* Naked and hidden sets are both type 3, and so tie. */
static enum sdk_subtype
loop_type(const struct sdk_form *form)
{
	return form->variant == SDK_EXTRAS_IN_HIDDEN_SET
	    ? SDK_EXTRAS_IN_NAKED_SET
	    : form->variant;
}

bool
sdk_scale_prefers(const struct sdk_form *a, const struct sdk_form *b)
{
	if (scale[a->technique].growth == BY_LOOP &&
	    scale[b->technique].growth == BY_LOOP) {
		double x = loop_rating(a), y = loop_rating(b);

		return x < y || (x == y && loop_type(a) < loop_type(b));
	}

	int x = sdk_rating_of(a), y = sdk_rating_of(b);

	return x < y || (x == y && a->length < b->length);
}

bool
sdk_scale_has(int tenths)
{
	/*
	 * For each growth, bit n is set if it can add n tenths:
	 *
	 *      BY_HOUSE   0, or 3 in a line
	 *      BY_LOOP    up to 8: 5 for the length, and 3 for a set of four
	 *      BY_EXTRAS  up to 6: 1 for the type, and 5 for a set of six
	 *      BY_LENGTH  up to 24, which is a chain of some 16,000 nodes
	 */
	static const uint32_t bonuses[] = { [FIXED] = 0x1,
		[BY_HOUSE] = 0x9,
		[BY_LOOP] = 0x1ff,
		[BY_EXTRAS] = 0x7f,
		[BY_LENGTH] = 0x1ffffff };

	for (int i = 0; i < SDK_NESTED_CHAINS; i++) {
		int bonus = tenths - scale[i].least;

		if (scale[i].least > 0 && bonus >= 0 && bonus < 32 &&
		    (bonuses[scale[i].growth] & sdk_bit(bonus)))
			return true;
	}
	return false;
}
