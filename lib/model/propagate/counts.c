/* Constraints on how often each digit stands among some cells. */
#include "model/propagate/propagators.h"

struct occurrences {
	int least, most;
};

/* How many cells must hold one of the digits, and how many may. */
static struct occurrences
occurrences(const struct sdk_domains *board, const sdk_cell *cells, int count,
    uint32_t digits)
{
	struct occurrences found = { 0, 0 };

	for (int i = 0; i < count; i++) {
		found.least += (board->masks[cells[i]] & ~digits) == 0;
		found.most += (board->masks[cells[i]] & digits) != 0;
	}
	return found;
}

/* Each cell that may hold one of the digits does so. */
static void
insist(struct sdk_domains *board, const sdk_cell *cells, int count,
    uint32_t digits)
{
	for (int i = 0; i < count; i++)
		if (board->masks[cells[i]] & digits)
			sdk_domains_keep(board, cells[i], digits);
}

static bool
need(struct sdk_domains *board, const sdk_cell *cells, int count,
    uint32_t digits, int times)
{
	int most = occurrences(board, cells, count, digits).most;

	if (most == times)
		insist(board, cells, count, digits);
	return most >= times;
}

/*
 * If only one digit can make up the count, remove it from every cell that sees
 * all of its places.
 */
static bool
point(struct sdk_domains *board, const struct sdk_constraint *count,
    uint32_t digits)
{
	sdk_cell places[SDK_MAX_CELLS + 1];
	int found = 0;

	digits &= sdk_domains_union(board, count->cells, count->count);
	if (sdk_bits_several(digits))
		return true;
	for (int i = 0; i < count->count; i++) {
		sdk_mask mask = board->masks[count->cells[i]];

		places[found] = count->cells[i];
		found += (mask & digits) != 0 && mask != digits;
	}
	return sdk_domains_clear_seeing(board, places, found, digits);
}

bool
sdk_propagate_count(
    struct sdk_domains *board, const struct sdk_constraint *count)
{
	uint32_t wanted = 0; /* the digits of the quotas that are not yet met */
	int places = 0;      /* that those take, when they are */

	for (const struct sdk_quota *quota = count->quotas;
	     quota < count->quotas + count->length; quota++) {
		struct occurrences found = occurrences(
		    board, count->cells, count->count, quota->digits);

		if (found.most < quota->least || found.least > quota->most)
			return false;
		if (found.least == found.most)
			continue;
		if (found.most == quota->least) {
			insist(
			    board, count->cells, count->count, quota->digits);
		} else if (found.least == quota->most) {
			insist(board, count->cells, count->count,
			    ~(uint32_t)quota->digits);
		} else if (found.least < quota->least) {
			wanted |= quota->digits;
			places += quota->least;
			if (!point(board, count, quota->digits))
				return false;
		}
	}
	return wanted == 0 ||
	    need(board, count->cells, count->count, wanted, places);
}

/* By bounds: from the digits that are placed, to one more for each blank. */
bool
sdk_propagate_distinct(
    struct sdk_domains *board, const struct sdk_constraint *distinct)
{
	const struct sdk_model *model = board->model;
	const sdk_cell *cells = distinct->cells + 1;
	int count = distinct->count - 1, newcomers = 0;
	uint32_t placed = 0, counts = 0;

	for (int i = 0; i < count; i++)
		placed |= sdk_if_single(board->masks[cells[i]]);
	for (int i = 0; i < count; i++)
		newcomers += (board->masks[cells[i]] & ~placed) != 0;

	int least = model->tallies[placed].count;
	int most = model->tallies[sdk_domains_union(board, cells, count)].count;

	for (int n = least; n <= most && n <= least + newcomers; n++)
		if (n > 0)
			counts |=
			    sdk_digit_set(sdk_digit_of_value(model->grid, n));
	if (!sdk_domains_keep(board, distinct->cells[0], counts))
		return false;
	counts = board->masks[distinct->cells[0]];

	int value = sdk_value(model->grid, sdk_digits_first(counts));

	if (value == least + newcomers)
		insist(board, cells, count, ~placed);
	for (int i = 0;
	     value == least && !sdk_bits_several(counts) && i < count; i++)
		if (!sdk_domains_keep(board, cells[i], placed))
			return false;
	return true;
}

bool
sdk_propagate_same(struct sdk_domains *board, const struct sdk_constraint *same)
{
	int half = same->count / 2;
	const sdk_cell *left = same->cells, *right = left + half;
	uint32_t in_left = sdk_domains_union(board, left, half);
	uint32_t in_right = sdk_domains_union(board, right, half);
	uint32_t shared = in_left & in_right;

	for (int i = 0; in_left != in_right && i < same->count; i++)
		if (!sdk_domains_keep(board, same->cells[i], shared))
			return false;
	while (!same->is_derived && shared != 0) {
		uint32_t digit = sdk_bit(sdk_bits_pop(&shared));

		if (!need(board, left, half, digit,
		        occurrences(board, right, half, digit).least) ||
		    !need(board, right, half, digit,
		        occurrences(board, left, half, digit).least))
			return false;
	}
	return true;
}
