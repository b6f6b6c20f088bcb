/*
 * Peers that must hold one of a list of sets of digits, as in a cage or a
 * renban. Each lane of a vector tries one set, because a branch on whether a
 * set fits could not be predicted.
 */
#include "model/propagate/propagators.h"
#include "simd/baseline.h"

_Static_assert(SDK_SETS_AT_ONCE == (int)LANES, "a set for each lane");

/* The cells of a group that are not yet filled. */
struct blanks {
	int count;
	sdk_cell cells[SDK_MAX_VARIANT_SIZE + 1];
	vector masks[SDK_MAX_VARIANT_SIZE + 1]; /* the same in every lane */
	vector kept_by_lane[SDK_MAX_VARIANT_SIZE + 1];
	uint32_t kept[SDK_MAX_VARIANT_SIZE];
};

INLINE vector
is_zero(vector x)
{
	return (vector)(x == 0);
}

INLINE vector
if_single(vector masks)
{
	return masks & is_zero(masks & (masks - 1));
}

INLINE uint32_t
union_of_lanes(vector x)
{
	uint64_t halves[2];

	memcpy(halves, &x, sizeof halves);
	halves[0] |= halves[1];
	halves[0] |= halves[0] >> 32;
	return (sdk_mask)(halves[0] | halves[0] >> 16);
}

/*
 * Returns the lanes whose sets fit the group, and adds the candidates that they
 * support to `kept_by_lane`. A set must leave every blank a digit. Otherwise
 * two sets could fill the group between them, with digits that match neither.
 */
INLINE vector
try_sets(struct blanks *blanks, vector sets, sdk_mask placed)
{
	vector once = { 0 }, twice = { 0 }, naked = { 0 };
	vector faults = placed & ~sets;
	vector left[SDK_MAX_VARIANT_SIZE], single[SDK_MAX_VARIANT_SIZE];

	for (int i = 0; i < blanks->count; i++) {
		left[i] = sets & blanks->masks[i];
		single[i] = if_single(left[i]);
		faults |= naked & single[i];
		naked |= single[i];
		twice |= once & left[i];
		once |= left[i];
	}
	for (int i = 0; i < blanks->count; i++) {
		left[i] = (left[i] & ~naked) | single[i];
		faults |= is_zero(left[i]);
	}

	vector fits = is_zero(faults | (sets & ~(once | placed)));

	for (int i = 0; i < blanks->count; i++)
		blanks->kept_by_lane[i] |= fits & left[i] &
		    wanted_if_any(left[i], ~twice, broadcast(-1));
	return fits;
}

/*
 * A digit that the blanks must hold is removed from every cell that sees all
 * its places. Digits that have the same places are handled together.
 */
static bool
apply_pointing(
    struct sdk_domains *domains, const struct blanks *blanks, uint32_t needed)
{
	while (needed != 0) {
		uint32_t digit = needed & -needed, alike = needed;
		sdk_cell places[SDK_MAX_VARIANT_SIZE + 1];
		int count = 0;

		for (int i = 0; i < blanks->count; i++) {
			bool is_place = blanks->kept[i] & digit;

			alike &= is_place ? blanks->kept[i] : ~blanks->kept[i];
			places[count] = blanks->cells[i];
			count += is_place;
		}
		if (count == 0 ||
		    !(count == 1 ? sdk_domains_keep(domains, places[0], digit)
		                 : sdk_eliminate_from_peers(
		                       domains, places, count, alike)))
			return false;
		needed &= count == 1 ? ~digit : ~alike;
	}
	return true;
}

/* Returns the digits of the filled cells. */
static sdk_mask
find_blanks(const struct sdk_domains *domains,
    const struct sdk_constraint *group, struct blanks *blanks)
{
	uint32_t placed = 0;
	int count = 0;

	for (int i = 0; i < group->count; i++) {
		sdk_mask mask = domains->masks[group->cells[i]];

		blanks->cells[count] = group->cells[i];
		blanks->masks[count] = broadcast(mask);
		blanks->kept_by_lane[count] = broadcast(0);
		count += sdk_bits_several(mask);
		placed |= sdk_if_single(mask);
	}
	blanks->count = count;
	return (sdk_mask)placed;
}

bool
sdk_propagate_sets(
    struct sdk_domains *domains, const struct sdk_constraint *group)
{
	struct blanks blanks;
	sdk_mask placed = find_blanks(domains, group, &blanks);
	vector any_fits = { 0 }, dispensable = { 0 };

	for (int i = 0; i < group->length; i += LANES) {
		vector sets;

		memcpy(&sets, group->sets + i, sizeof sets);

		vector fits = try_sets(&blanks, sets, placed);

		any_fits |= fits;
		dispensable |= fits & ~sets;
	}
	if (union_of_lanes(any_fits) == 0)
		return false;
	for (int i = 0; i < blanks.count; i++) {
		blanks.kept[i] = union_of_lanes(blanks.kept_by_lane[i]);
		if (!sdk_domains_keep(domains, blanks.cells[i], blanks.kept[i]))
			return false;
	}

	return apply_pointing(domains, &blanks,
	    (sdk_mask) ~(union_of_lanes(dispensable) | placed));
}
