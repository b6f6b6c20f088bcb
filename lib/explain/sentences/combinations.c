#include "explain/sentences/combinations.h"

struct search {
	struct sdk_combinations *found;
	const struct sdk_topology *topology;
	const struct sdk_cell_list *cells;
	uint8_t digit[SDK_MOST_COMBINED];
};

/* Whether the digits from index `next` on can go in the cells that are free. */
static bool
fits(const struct search *a, int next, int *digit_at)
{
	const struct sdk_cell_list *cells = a->cells;
	int digit = next < cells->count ? a->digit[next] : 0;
	bool has_fitted = next == cells->count;

	for (int i = 0; i < cells->count && !has_fitted; i++) {
		bool is_free =
		    digit_at[i] < 0 && (cells->digits[i] & sdk_bit(digit));

		for (int j = 0; j < cells->count && is_free; j++)
			is_free = digit_at[j] != digit ||
			    !sdk_are_peers(
			        a->topology, cells->cell[i], cells->cell[j]);
		if (!is_free)
			continue;
		digit_at[i] = digit;
		has_fitted = fits(a, next + 1, digit_at);
		digit_at[i] = -1;
	}
	return has_fitted;
}

static bool
keep_if_it_fits(struct search *a)
{
	struct sdk_combinations *found = a->found;
	int digit_at[SDK_MOST_COMBINED];

	for (int i = 0; i < SDK_MOST_COMBINED; i++)
		digit_at[i] = -1;
	if (!fits(a, 0, digit_at))
		return true;
	if (found->count == SDK_MOST_COMBINATIONS)
		return false;
	memcpy(found->digit[found->count++], a->digit, sizeof a->digit);
	for (int i = 0; i < a->cells->count; i++)
		found->used |= sdk_bit(a->digit[i]);
	return true;
}

/* Chooses digits from index `next` on, none below `least`, to total `left`. */
static bool
add_digits(struct search *a, int next, int least, int left)
{
	int wanted = a->cells->count - next;

	if (wanted == 0)
		return left != 0 || keep_if_it_fits(a);
	for (int digit = least;
	     digit < a->topology->size && digit * wanted <= left; digit++) {
		a->digit[next] = (uint8_t)digit;
		if (!add_digits(a, next + 1, digit, left - digit))
			return false;
	}
	return true;
}

bool
sdk_find_combinations(struct sdk_combinations *found,
    const struct sdk_topology *topology, const struct sdk_cell_list *cells,
    int total)
{
	struct search a = { found, topology, cells, { 0 } };

	found->count = 0;
	found->used = 0;
	return cells->count <= SDK_MOST_COMBINED &&
	    add_digits(
	        &a, 0, 0, total - cells->count * sdk_value(topology->grid, 1));
}
