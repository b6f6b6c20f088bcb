/*
 * The fillings of a plain sum, which is most of a killer's work. It gives what
 * fillings.c would, but in one search for all candidates, over the open cells
 * alone, and with the last two of them settled at once as sets.
 */
#include "logic/general/sums.h"

struct sum {
	int count; /* of open cells */
	int cell[SDK_MOST_OPEN];
	uint32_t peers[SDK_MOST_OPEN];  /* as places in this list */
	sdk_digits used[SDK_MOST_OPEN]; /* by the fillings so far */

	/* What the cells from each place on can add up to. */
	int least[SDK_MOST_OPEN + 1], most[SDK_MOST_OPEN + 1];
};

/* The digits that make a total with one of a set, all being at most 16. */
static sdk_digits
complements(sdk_digits set, int total)
{
	set = (set & 0x5555) << 1 | (set >> 1 & 0x5555);
	set = (set & 0x3333) << 2 | (set >> 2 & 0x3333);
	set = (set & 0x0f0f) << 4 | (set >> 4 & 0x0f0f);
	set = (set & 0x00ff) << 8 | set >> 8;
	return (sdk_digits)((uint64_t)set << total >> 17);
}

static bool
fill_last_two(struct sum *s, const sdk_digits *may, int rest)
{
	int a = s->count - 2, b = s->count - 1;
	sdk_digits fitting = may[a] & complements(may[b], rest);

	if ((s->peers[a] & sdk_bit(b)) && rest % 2 == 0)
		fitting &= ~sdk_digit_set(rest / 2);
	s->used[a] |= fitting;
	s->used[b] |= complements(fitting, rest);
	return fitting != 0;
}

/*
 * Fills the cells from this place on, which must add up to `rest`. Unless an
 * earlier cell has a digit that is *new*, in no filling so far, it skips the
 * fillings that could hold none. Returns whether it found any.
 */
static bool
fill(struct sum *s, int place, const sdk_digits *may, int rest, bool has_new)
{
	if (place == s->count - 2)
		return fill_last_two(s, may, rest);

	bool found = false;
	sdk_digits digits = may[place] &
	    sdk_digits_between(
	        rest - s->most[place + 1], rest - s->least[place + 1]);

	while (digits != 0) {
		int digit = sdk_digits_pop(&digits);
		sdk_digits set = sdk_digit_set(digit),
		           next[SDK_MOST_OPEN] = { 0 }, unused = 0;
		bool is_new = (has_new && !found) || !(s->used[place] & set);

		for (int i = place + 1; i < s->count; i++) {
			next[i] =
			    may[i] & ~(s->peers[place] & sdk_bit(i) ? set : 0);
			unused |= next[i] & ~s->used[i];
		}
		if ((is_new || unused != 0) &&
		    fill(s, place + 1, next, rest - digit, is_new)) {
			s->used[place] |= set;
			found = true;
		}
	}
	return found;
}

void
sdk_use_plain_sum(struct sdk_sheet *sheet, const struct sdk_sheet_clue *clue)
{
	struct sum s = { 0 };
	sdk_digits may[SDK_MOST_OPEN] = { 0 };
	int rest = clue->total;

	for (int i = 0; i < clue->count; i++) {
		sdk_digits set = sheet->candidates[clue->cell[i]];

		if (sdk_bits_several(set)) {
			may[s.count] = set;
			s.cell[s.count++] = clue->cell[i];
		} else {
			rest -= sdk_digits_first(set);
		}
	}
	for (int i = s.count - 1; i >= 0; i--) {
		s.least[i] = s.least[i + 1] + sdk_digits_first(may[i]);
		s.most[i] = s.most[i + 1] + 32 - __builtin_clz(may[i]);
		for (int j = i + 1; j < s.count; j++)
			s.peers[i] |= (uint32_t)sdk_sheet_sees(
			                  sheet, s.cell[i], s.cell[j])
			    << j;
	}
	if (rest < s.least[0] || rest > s.most[0])
		sheet->broken = true;
	else if (s.count == 1)
		s.used[0] = sdk_digit_set(rest);
	else if (s.count > 1)
		fill(&s, 0, may, rest, false);
	for (int i = 0; i < s.count; i++)
		sdk_sheet_strike(sheet, s.cell[i], ~s.used[i]);
}
