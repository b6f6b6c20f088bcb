/* Constraints on how often each digit stands among some cells. */
#include "model/propagate/propagators.h"

struct occurrences {
	int least, most;
};

/* How many cells must hold one of the digits, and how many may. */
static struct occurrences
occurrences(const struct sdk_domains *domains, const sdk_cell *cells, int count,
    uint32_t digits)
{
	struct occurrences found = { 0, 0 };

	for (int i = 0; i < count; i++) {
		found.least += (domains->masks[cells[i]] & ~digits) == 0;
		found.most += (domains->masks[cells[i]] & digits) != 0;
	}
	return found;
}

/* Makes each cell that can hold one of the digits do so. */
static void
force(struct sdk_domains *domains, const sdk_cell *cells, int count,
    uint32_t digits)
{
	for (int i = 0; i < count; i++)
		if (domains->masks[cells[i]] & digits)
			sdk_domains_keep(domains, cells[i], digits);
}

static bool
require(struct sdk_domains *domains, const sdk_cell *cells, int count,
    uint32_t digits, int times)
{
	int most = occurrences(domains, cells, count, digits).most;

	if (most == times)
		force(domains, cells, count, digits);
	return most >= times;
}

/*
 * If only one digit can make up the count, remove it from every cell that sees
 * all of its places.
 */
static bool
apply_pointing(struct sdk_domains *domains, const struct sdk_constraint *count,
    uint32_t digits)
{
	sdk_cell places[SDK_MAX_CELLS + 1];
	int found = 0;

	digits &= sdk_domains_union(domains, count->cells, count->count);
	if (sdk_bits_several(digits))
		return true;
	for (int i = 0; i < count->count; i++) {
		sdk_mask mask = domains->masks[count->cells[i]];

		places[found] = count->cells[i];
		found += (mask & digits) != 0 && mask != digits;
	}
	return sdk_eliminate_from_peers(domains, places, found, digits);
}

bool
sdk_propagate_count(
    struct sdk_domains *domains, const struct sdk_constraint *count)
{
	uint32_t wanted = 0; /* the digits of quotas that are not yet met */
	int places = 0;      /* how many cells those quotas need */

	for (const struct sdk_quota *quota = count->quotas;
	     quota < count->quotas + count->length; quota++) {
		struct occurrences found = occurrences(
		    domains, count->cells, count->count, quota->digits);

		if (found.most < quota->least || found.least > quota->most)
			return false;
		if (found.least == found.most)
			continue;
		if (found.most == quota->least) {
			force(
			    domains, count->cells, count->count, quota->digits);
		} else if (found.least == quota->most) {
			force(domains, count->cells, count->count,
			    ~(uint32_t)quota->digits);
		} else if (found.least < quota->least) {
			wanted |= quota->digits;
			places += quota->least;
			if (!apply_pointing(domains, count, quota->digits))
				return false;
		}
	}
	return wanted == 0 ||
	    require(domains, count->cells, count->count, wanted, places);
}

/*
 * The count is at least that of the placed digits, and at most that plus the
 * number of cells that could bring a new one.
 */
bool
sdk_propagate_distinct(
    struct sdk_domains *domains, const struct sdk_constraint *distinct)
{
	const struct sdk_model *model = domains->model;
	const sdk_cell *cells = distinct->cells + 1;
	int count = distinct->count - 1, newcomers = 0;
	uint32_t placed = 0, counts = 0;

	for (int i = 0; i < count; i++)
		placed |= sdk_if_single(domains->masks[cells[i]]);
	for (int i = 0; i < count; i++)
		newcomers += (domains->masks[cells[i]] & ~placed) != 0;

	int least = model->facts[placed].count;
	int most = model->facts[sdk_domains_union(domains, cells, count)].count;

	for (int n = least; n <= most && n <= least + newcomers; n++)
		if (n > 0)
			counts |=
			    sdk_digit_set(sdk_digit_of_value(model->grid, n));
	if (!sdk_domains_keep(domains, distinct->cells[0], counts))
		return false;
	counts = domains->masks[distinct->cells[0]];

	int value = sdk_value(model->grid, sdk_digits_first(counts));

	if (value == least + newcomers)
		force(domains, cells, count, ~placed);
	for (int i = 0;
	     value == least && !sdk_bits_several(counts) && i < count; i++)
		if (!sdk_domains_keep(domains, cells[i], placed))
			return false;
	return true;
}

bool
sdk_propagate_same(
    struct sdk_domains *domains, const struct sdk_constraint *same)
{
	int half = same->count / 2;
	const sdk_cell *left = same->cells, *right = left + half;
	uint32_t in_left = sdk_domains_union(domains, left, half);
	uint32_t in_right = sdk_domains_union(domains, right, half);
	uint32_t shared = in_left & in_right;

	for (int i = 0; in_left != in_right && i < same->count; i++)
		if (!sdk_domains_keep(domains, same->cells[i], shared))
			return false;
	while (!same->is_derived && shared != 0) {
		uint32_t digit = sdk_bit(sdk_bits_pop(&shared));

		if (!require(domains, left, half, digit,
		        occurrences(domains, right, half, digit).least) ||
		    !require(domains, right, half, digit,
		        occurrences(domains, left, half, digit).least))
			return false;
	}
	return true;
}
