/*
 * What one clue allows by itself. A *filling* gives each of its cells a
 * candidate, so that peers differ and the clue holds. A candidate that is in no
 * filling goes.
 */
#include <stdlib.h>

#include "logic/general/clues.h"
#include "logic/general/sums.h"

/* The search for a filling. A *place* counts the clue's cells from 0. */
struct trial {
	const struct sdk_sheet_clue *clue;
	int size;
	uint32_t peers[SDK_CLUE_CELLS]; /* as places in the clue */
	sdk_digits may[SDK_CLUE_CELLS];
	int digit[SDK_CLUE_CELLS];

	/* What the cells from each place on can add up to. */
	int least[SDK_CLUE_CELLS + 1], most[SDK_CLUE_CELLS + 1];
};

static bool
in_ratio(int a, int b, int ratio)
{
	return a == ratio * b || b == ratio * a;
}

/* The total between the *crusts*, which are the least and greatest digit. */
static int
sandwiched(const struct trial *t)
{
	int total = 0, crusts = 0;

	for (int i = 0; i < t->clue->count; i++) {
		if (t->digit[i] == 1 || t->digit[i] == t->size)
			crusts++;
		else if (crusts == 1)
			total += t->digit[i];
	}
	return total;
}

static bool
has_listed_digits(const struct trial *t)
{
	const uint8_t *listed = t->clue->digits;

	for (int i = 0; i < 4 && listed[i] != 0; i++) {
		int spare = 0;

		for (int j = 0; j < 4; j++)
			spare += (t->digit[j] == listed[i]) -
			    (listed[j] == listed[i]);
		if (spare < 0)
			return false;
	}
	return true;
}

static bool
passes(const struct trial *t)
{
	int a = t->digit[0], b = t->digit[t->clue->count > 1];
	int apart = abs(a - b), value = t->clue->value;

	switch (t->clue->rule) {
	case SDK_ANTI_CONSECUTIVE:
	case SDK_STRICT_WHITE_DOT:
		return apart != 1;
	case SDK_BETWEEN:
		return (b - a) * (t->digit[2] - b) > 0;
	case SDK_BLACK_DOT:
		return in_ratio(a, b, 2);
	case SDK_DIFFERENCE:
		return apart == value;
	case SDK_GREATER_THAN:
		return a > b;
	case SDK_ONE_OF:
		return ((sdk_digits)value & sdk_digit_set(a)) != 0;
	case SDK_QUAD:
		return has_listed_digits(t);
	case SDK_RATIO:
		return in_ratio(a, b, value);
	case SDK_RENBAN:
		return apart < value;
	case SDK_SANDWICH:
		return sandwiched(t) == value;
	case SDK_STRICT_KROPKI:
		return apart != 1 && !in_ratio(a, b, 2);
	case SDK_STRICT_RATIO:
		return !in_ratio(a, b, value);
	case SDK_STRICT_XV:
		return a + b != 5 && a + b != 10;
	case SDK_THERMO:
		return a < b;
	case SDK_WHISPER:
		return apart >= value;
	case SDK_WHITE_DOT:
		return apart == 1;
	default:
		return true;
	}
}

/* Fills the cells from this place on, which must add up to `rest`. */
static bool
fill(struct trial *t, int place, int rest)
{
	sdk_digits may = t->may[place];
	int weight = t->clue->weight[place];

	if (weight == 1)
		may &= sdk_digits_between(
		    rest - t->most[place + 1], rest - t->least[place + 1]);
	for (uint32_t set = t->peers[place] & sdk_bits_below(place);
	     set != 0 && may != 0;)
		may &= ~sdk_digit_set(t->digit[sdk_bits_pop(&set)]);
	while (may != 0) {
		int digit = t->digit[place] = sdk_digits_pop(&may);
		int left = rest - weight * digit;

		if (left >= t->least[place + 1] && left <= t->most[place + 1] &&
		    (place + 1 == t->clue->count ? passes(t)
		                                 : fill(t, place + 1, left)))
			return true;
	}
	return false;
}

/* Supposes a digit at a place. Returns whether the total is still in reach. */
static bool
suppose(
    struct trial *t, const struct sdk_sheet *sheet, int place, sdk_digits digit)
{
	const struct sdk_sheet_clue *clue = t->clue;

	t->least[clue->count] = t->most[clue->count] = 0;
	for (int i = clue->count - 1; i >= 0; i--) {
		sdk_digits may =
		    i == place ? digit : sheet->candidates[clue->cell[i]];

		if (t->peers[place] & sdk_bit(i))
			may &= ~digit;
		if (may == 0)
			return false;

		int low = clue->weight[i] * sdk_digits_first(may);
		int high = clue->weight[i] * (32 - __builtin_clz(may));

		t->may[i] = may;
		t->least[i] = t->least[i + 1] + (low < high ? low : high);
		t->most[i] = t->most[i + 1] + (low < high ? high : low);
	}
	return t->least[0] <= clue->total && clue->total <= t->most[0];
}

static void
find_peers(struct trial *t, const struct sdk_sheet *sheet)
{
	const struct sdk_sheet_clue *clue = t->clue;

	for (int i = 0; i < clue->count; i++) {
		t->peers[i] = 0;
		for (int j = 0; j < clue->count; j++)
			if (sdk_sheet_sees(sheet, clue->cell[i], clue->cell[j]))
				t->peers[i] |= sdk_bit(j);
	}
}

/* Tries each candidate: for a filling if `exactly`, or else by totals alone. */
static void
try_candidates(
    struct sdk_sheet *sheet, const struct sdk_sheet_clue *clue, bool exactly)
{
	struct trial t;
	sdk_digits untried[SDK_CLUE_CELLS];
	int count = clue->count;

	t.clue = clue;
	t.size = sheet->size;
	memset(t.digit, 0, sizeof t.digit);
	find_peers(&t, sheet);
	for (int i = 0; i < count; i++)
		untried[i] = sheet->candidates[clue->cell[i]];
	for (int i = 0; i < count; i++) {
		while (untried[i] != 0) {
			sdk_digits digit = sdk_bit(sdk_bits_pop(&untried[i]));

			if (!suppose(&t, sheet, i, digit) ||
			    (exactly && !fill(&t, 0, clue->total)))
				sdk_sheet_strike(sheet, clue->cell[i], digit);
			else if (exactly)
				for (int j = i + 1; j < count; j++)
					untried[j] &=
					    ~sdk_digit_set(t.digit[j]);
		}
	}
}

static bool
is_plain_sum(const struct sdk_sheet_clue *clue)
{
	bool plain = clue->rule == SDK_SUM;

	for (int i = 0; i < clue->count; i++)
		plain &= clue->weight[i] == 1;
	return plain;
}

static void
use_clue(struct sdk_sheet *sheet, struct sdk_sheet_clue *clue, int open)
{
	bool exactly = open <= SDK_MOST_OPEN;
	uint32_t before = sheet->clock;

	if (exactly && is_plain_sum(clue))
		sdk_use_plain_sum(sheet, clue);
	else
		try_candidates(sheet, clue, exactly);

	/* If all that is left is in a filling, its own strikes are no news. */
	clue->used_at = exactly ? sheet->clock : before;
}

/* How many of its cells are open; or -1 if none has changed since its use. */
static int
open_with_news(const struct sdk_sheet *sheet, const struct sdk_sheet_clue *clue)
{
	bool news = false;
	int open = 0;

	for (int i = 0; i < clue->count; i++) {
		news |= sheet->changed_at[clue->cell[i]] > clue->used_at;
		open += sdk_bits_several(sheet->candidates[clue->cell[i]]);
	}
	return news ? open : -1;
}

void
sdk_use_clues(struct sdk_sheet *sheet, enum sdk_grade grade, int most_open)
{
	size_t count;
	struct sdk_sheet_clue *clues = sdk_sheet_clues(sheet, &count);

	for (size_t i = 0; i < count && !sheet->broken; i++) {
		int open = clues[i].grade == grade
		    ? open_with_news(sheet, &clues[i])
		    : -1;

		if (open >= 0 && open <= most_open) {
			use_clue(sheet, &clues[i], open);
			sdk_sheet_spread(sheet);
		}
	}
}
