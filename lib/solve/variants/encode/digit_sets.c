/*
 * Constraints that choose one set of digits from a list. A choice has a
 * variable for each option. A literal is linked to it by making the literal
 * true exactly when the chosen set has some member. Any two options differ in a
 * linked member, so only one can be chosen.
 */
#include "solve/variants/encode/encoders.h"

enum { MOST_SPANS = SDK_MAX_VARIANT_SIZE * (SDK_MAX_VARIANT_SIZE - 1) / 2 };

struct choice {
	int first, count;
};

static struct choice
fresh_choice(struct sdk_formula *f, int count)
{
	struct choice choice = { sdk_formula_fresh(f, count), count };

	for (int i = 0; i < count; i++)
		sdk_formula_add(f, choice.first + 2 * i);
	sdk_formula_end(f);
	return choice;
}

/* The feature is that the option's own set has a member. */
static void
link_to_choice(struct sdk_formula *f, int literal, struct choice choice,
    const sdk_mask *sets, int member)
{
	for (int has = 0; has <= 1; has++) {
		int outcome = has ? literal : sdk_not(literal);

		for (int i = 0; i < choice.count; i++)
			if ((sets[i] >> member & 1) == has)
				sdk_formula_imply(f, choice.first + 2 * i,
				    SDK_ALWAYS, outcome);
		sdk_formula_add(f, sdk_not(outcome));
		for (int i = 0; i < choice.count; i++)
			if ((sets[i] >> member & 1) == has)
				sdk_formula_add(f, choice.first + 2 * i);
		sdk_formula_end(f);
	}
}

void
sdk_encode_sets(struct sdk_formula *f, const struct sdk_constraint *group)
{
	if (group->count > f->size) {
		sdk_formula_end(f); /* too many cells to differ */
		return;
	}

	struct choice choice = fresh_choice(f, group->length);

	for (int digit = 0; digit < f->size; digit++) {
		int absent =
		    sdk_formula_absence(f, group->cells, group->count, digit);

		link_to_choice(f, sdk_not(absent), choice, group->sets, digit);
	}
}

/* The ways to place a sandwich's two crusts, as sets of places. */
struct spans {
	struct choice choice;
	sdk_mask crusts[MOST_SPANS], inside[MOST_SPANS];
};

static void
list_spans(struct sdk_formula *f, int length, struct spans *spans)
{
	int count = 0;

	for (int last = 1; last < length; last++) {
		for (int first = 0; first < last; first++) {
			spans->crusts[count] =
			    (sdk_mask)(sdk_bit(first) | sdk_bit(last));
			spans->inside[count++] =
			    (sdk_mask)(sdk_bit(last) - sdk_bit(first + 1));
		}
	}
	spans->choice = fresh_choice(f, count);
}

/* Each option of one choice needs an option of the other with as many bits. */
static void
match_sizes(struct sdk_formula *f, struct choice one, const sdk_mask *sets,
    struct choice other, const sdk_mask *other_sets)
{
	for (int i = 0; i < one.count; i++) {
		sdk_formula_add(f, sdk_not(one.first + 2 * i));
		for (int j = 0; j < other.count; j++)
			if (sdk_bits_count(sets[i]) ==
			    sdk_bits_count(other_sets[j]))
				sdk_formula_add(f, other.first + 2 * j);
		sdk_formula_end(f);
	}
}

/* Writes that unless a cell is a crust, some cell holds one of the digits. */
static void
require_beyond(struct sdk_formula *f, const struct sdk_constraint *sandwich,
    int holds, int crust, uint32_t digits)
{
	sdk_formula_add(f, sdk_not(holds));
	sdk_formula_add(f, crust);
	for (int i = 0; i < sandwich->count; i++)
		for (uint32_t rest = digits; rest != 0;)
			sdk_formula_add(f,
			    sdk_holds(
			        f, sandwich->cells[i], sdk_bits_pop(&rest)));
	sdk_formula_end(f);
}

/*
 * Makes a literal that is true if a cell has the least or the greatest digit.
 * Only two places are crusts, so it must be false for the rest.
 */
static int
crust_literal(
    struct sdk_formula *f, const struct sdk_constraint *sandwich, int cell)
{
	if (sandwich->count == f->size)
		return sdk_formula_among(
		    f, cell, sdk_bit(0) | sdk_bit(f->size - 1));

	int crust = sdk_formula_fresh(f, 1);

	for (int digit = 0; digit < f->size; digit++) {
		int holds = sdk_holds(f, cell, digit);

		require_beyond(
		    f, sandwich, holds, crust, sdk_bits_below(digit));
		require_beyond(f, sandwich, holds, crust,
		    sdk_all_digits(f->size) & ~sdk_bits_below(digit + 1));
	}
	return crust;
}

void
sdk_encode_sandwich(
    struct sdk_formula *f, const struct sdk_constraint *sandwich)
{
	struct choice filling = fresh_choice(f, sandwich->length);
	int fills = sdk_formula_fresh(f, f->size); /* by digit */
	struct spans spans;

	list_spans(f, sandwich->count, &spans);
	match_sizes(f, spans.choice, spans.inside, filling, sandwich->sets);
	match_sizes(f, filling, sandwich->sets, spans.choice, spans.inside);
	for (int digit = 0; digit < f->size; digit++)
		link_to_choice(
		    f, fills + 2 * digit, filling, sandwich->sets, digit);
	for (int place = 0; place < sandwich->count; place++) {
		int cell = sandwich->cells[place];
		int inside = sdk_formula_fresh(f, 1);

		link_to_choice(f, crust_literal(f, sandwich, cell),
		    spans.choice, spans.crusts, place);
		link_to_choice(f, inside, spans.choice, spans.inside, place);
		for (int digit = 0; digit < f->size; digit++) {
			int holds = sdk_holds(f, cell, digit);

			sdk_formula_imply(f, holds, inside, fills + 2 * digit);
			sdk_formula_imply(f, holds, fills + 2 * digit, inside);
		}
	}
}
