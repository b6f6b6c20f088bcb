/* Every use of the techniques that both ladders have. */
#include "logic/players/area.h"
#include "logic/players/hunt.h"
#include "logic/techniques/patterns.h"

static bool
is_single(uint32_t set)
{
	return set != 0 && !sdk_bits_several(set);
}

static bool
offer_single(struct sdk_hunt *hunt, int house, uint32_t place, uint32_t digit)
{
	sdk_move_fill(&hunt->step->move,
	    sdk_house_cell(house, sdk_bits_first(place)),
	    sdk_bits_first(digit));
	hunt->step->group.house = house;
	if (hunt->technique == SDK_HIDDEN_SINGLE &&
	    sdk_kind_of(house) != SDK_BOX)
		hunt->step->form.variant = SDK_IN_LINE;
	return sdk_hunt_offer(hunt);
}

bool
sdk_hunt_last_cells(struct sdk_hunt *hunt)
{
	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		int house = sdk_house_in_scan_order(i);
		uint32_t open = hunt->board->open[house];

		if (is_single(open) &&
		    offer_single(hunt, house, open,
		        sdk_digits_in(hunt->board, house, open)))
			return true;
	}
	return false;
}

bool
sdk_hunt_hidden_singles(struct sdk_hunt *hunt)
{
	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		int house = sdk_house_in_scan_order(i);
		const uint16_t *places = hunt->board->places[house];

		for (int digit = 0; digit < SDK_CLASSIC; digit++)
			if (is_single(places[digit]) &&
			    offer_single(
			        hunt, house, places[digit], sdk_bit(digit)))
				return true;
	}
	return false;
}

bool
sdk_hunt_naked_singles(struct sdk_hunt *hunt)
{
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		uint32_t digits = hunt->board->candidates[cell];

		if (!is_single(digits))
			continue;
		sdk_move_fill(&hunt->step->move, cell, sdk_bits_first(digits));
		if (sdk_hunt_offer(hunt))
			return true;
	}
	return false;
}

static bool
offer_pattern(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_hunt *hunt = context;
	struct sdk_cell_group sweeps[4];

	if (is_single(p->bases) &&
	    (sdk_kind_of(sdk_bits_first(p->bases)) == SDK_BOX) !=
	        (hunt->technique == SDK_POINTING))
		return false;
	for (int i = sdk_pattern_sweeps(p, sweeps); i-- > 0;)
		sdk_move_remove_in(&hunt->step->move, board, sweeps[i].house,
		    sweeps[i].places, sweeps[i].digits);
	sdk_pattern_record(p, hunt->step);
	return sdk_hunt_offer(hunt);
}

bool
sdk_hunt_locking(struct sdk_hunt *hunt)
{
	return sdk_each_locking(hunt->board, offer_pattern, hunt);
}

/* The rating ladder skips a naked set if a smaller hidden one does its work. */
bool
sdk_hunt_naked_sets(struct sdk_hunt *hunt)
{
	const struct sdk_board *board = hunt->board;

	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		struct sdk_pattern p = { .kind = SDK_NAKED_SET,
			.house = sdk_house_in_scan_order(i) };
		uint32_t among = 0;

		for (int place = 0; place < SDK_CLASSIC; place++) {
			uint32_t digits =
			    board->candidates[sdk_house_cell(p.house, place)];

			if (digits != 0 && sdk_size_of(digits) <= hunt->size)
				among |= sdk_bit(place);
		}
		while ((p.places = sdk_subset_after(p.places, among)) != 0) {
			if (sdk_size_of(p.places) != hunt->size ||
			    p.places == board->open[p.house])
				continue;
			p.digits = sdk_digits_in(board, p.house, p.places);
			if (sdk_size_of(p.digits) == hunt->size &&
			    offer_pattern(board, &p, hunt))
				return true;
		}
	}
	return false;
}

bool
sdk_hunt_hidden_sets(struct sdk_hunt *hunt)
{
	return sdk_each_hidden_set(
	    hunt->board, hunt->size, hunt->size + 1, offer_pattern, hunt);
}

/* A wing is its two tips, then its pivot. */
static bool
offer_wing(struct sdk_hunt *hunt, const int wing[3])
{
	const uint16_t *candidates = hunt->board->candidates;
	uint32_t one = candidates[wing[0]], other = candidates[wing[1]];

	if (!is_single(one & other) ||
	    candidates[wing[2]] !=
	        (hunt->size == 2 ? one ^ other : one | other))
		return false;
	sdk_move_remove_seen_by(&hunt->step->move, hunt->board, wing,
	    hunt->size, sdk_bits_first(one & other));
	sdk_cell_list_add_all(&hunt->step->cells, hunt->board, wing, 3);
	return sdk_hunt_offer(hunt);
}

bool
sdk_hunt_wings(struct sdk_hunt *hunt)
{
	const uint16_t *candidates = hunt->board->candidates;
	struct sdk_area pairs = { { 0 } };

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		if (sdk_is_pair(candidates[cell]))
			sdk_area_add(&pairs, cell);
	for (int pivot = 0; pivot < SDK_CLASSIC_CELLS; pivot++) {
		if (sdk_size_of(candidates[pivot]) != hunt->size)
			continue;

		struct sdk_area tips =
		    sdk_area_and(pairs, sdk_area_of_peers(pivot));

		while (sdk_area_any(tips)) {
			int wing[] = { sdk_area_pop(&tips), 0, pivot };

			for (struct sdk_area rest = tips; sdk_area_any(rest);) {
				wing[1] = sdk_area_pop(&rest);
				if (offer_wing(hunt, wing))
					return true;
			}
		}
	}
	return false;
}
