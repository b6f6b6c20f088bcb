/*
 * Peers that hold one of some sets of digits: cages, renbans, innies. Each lane
 * of a vector tries a set, since which of them fit cannot be predicted.
 */
#include "model/propagate/propagators.h"
#include "simd/baseline.h"

_Static_assert(SDK_SETS_AT_ONCE == (int)LANES, "a set for each lane");

/* The cells of a group that are not yet filled. */
struct blanks {
	int count;
	sdk_cell cells[SDK_MAX_VARIANT_SIZE + 1];
	sdk_mask masks[SDK_MAX_VARIANT_SIZE + 1];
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

/* The lanes whose sets the group may hold. Adds how to what the blanks keep. */
INLINE vector
try_sets(struct blanks *blanks, vector sets, sdk_mask placed)
{
	vector once = { 0 }, twice = { 0 }, naked = { 0 };
	vector faults = placed & ~sets;

	for (int i = 0; i < blanks->count; i++) {
		vector masks = sets & blanks->masks[i];

		faults |= (naked & if_single(masks)) | is_zero(masks);
		naked |= if_single(masks);
		twice |= once & masks;
		once |= masks;
	}

	vector fits = is_zero(faults | (sets & ~(once | placed)));

	for (int i = 0; i < blanks->count; i++) {
		vector masks = sets & blanks->masks[i];
		vector left = (masks & ~naked) | if_single(masks);

		blanks->kept_by_lane[i] |=
		    fits & left & wanted_if_any(left, ~twice, broadcast(-1));
	}
	return fits;
}

/* A digit that the blanks must hold is lost to whatever sees all its places. */
static bool
point(struct sdk_masks *board, const struct blanks *blanks, uint32_t digit)
{
	const struct sdk_cell_set *peers = board->model->peers;
	struct sdk_cell_set seeing = peers[0]; /* until the first place */
	sdk_cell cells[SDK_MAX_CELLS];
	int places = 0, last = 0;

	for (int i = 0; i < blanks->count; i++) {
		if (blanks->kept[i] & digit) {
			last = blanks->cells[i];
			if (places++ == 0)
				seeing = peers[last];
			else
				sdk_set_intersect(&seeing, &peers[last]);
		}
	}
	if (places <= 1)
		return places == 1 && sdk_board_keep(board, last, digit);
	for (int i = sdk_set_list(&seeing, cells); i > 0; i--)
		if (!sdk_board_keep(board, cells[i - 1], ~digit))
			return false;
	return true;
}

/* Returns the digits of the other cells. */
static sdk_mask
find_blanks(const struct sdk_masks *board, const struct sdk_constraint *group,
    struct blanks *blanks)
{
	uint32_t placed = 0;
	int count = 0;

	for (int i = 0; i < group->count; i++) {
		sdk_mask mask = board->masks[group->cells[i]];

		blanks->cells[count] = group->cells[i];
		blanks->masks[count] = mask;
		blanks->kept_by_lane[count] = broadcast(0);
		count += sdk_bits_several(mask);
		placed |= sdk_if_single(mask);
	}
	blanks->count = count;
	return (sdk_mask)placed;
}

bool
sdk_propagate_sets(struct sdk_masks *board, const struct sdk_constraint *group)
{
	struct blanks blanks;
	sdk_mask placed = find_blanks(board, group, &blanks);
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
		if (!sdk_board_keep(board, blanks.cells[i], blanks.kept[i]))
			return false;
	}

	uint32_t needed = (sdk_mask) ~(union_of_lanes(dispensable) | placed);

	while (needed != 0)
		if (!point(board, &blanks, sdk_bit(sdk_bits_pop(&needed))))
			return false;
	return true;
}
