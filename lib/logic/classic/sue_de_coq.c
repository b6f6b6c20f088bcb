/*
 * Sue de Coq. Take some cells in the overlap of a line and a box, and further
 * cells in each of the two houses, which are the *arms*. If their digits are
 * only just enough to fill them all, then every digit is used, and goes from
 * the rest of its house.
 */
#include "logic/classic/geometry.h"
#include "logic/finder.h"

/* How many digits of the overlap an arm needs, once it has used its others. */
static int
taken_by(const struct sdk_cell_group *arm, uint32_t overlap_digits)
{
	return sdk_size_of(arm->places) -
	    sdk_size_of(arm->digits & ~overlap_digits);
}

/* Steps an arm through the subsets that take up some digit of the overlap. */
static bool
next_arm(const struct sdk_board *board, struct sdk_cell_group *arm,
    uint32_t among, uint32_t overlap_digits)
{
	while ((arm->places = sdk_subset_after(arm->places, among)) != 0) {
		arm->digits = sdk_digits_in(board, arm->house, arm->places);
		if (taken_by(arm, overlap_digits) > 0)
			return true;
	}
	return false;
}

static bool
offer_arms(struct sdk_query *query, const struct sdk_cell_group *overlap,
    const struct sdk_cell_group arm[2])
{
	struct sdk_step *step = query->step;
	const struct sdk_board *board = query->board;
	uint32_t in_line = overlap->places | arm[0].places;
	uint32_t in_box = arm[1].places |
	    sdk_places_in(
	        board->topology, arm[1].house, overlap->house, overlap->places);

	if (arm[0].places &
	    sdk_places_in(
	        board->topology, overlap->house, arm[1].house, arm[1].places))
		return false;

	sdk_move_remove_in(&step->move, board, overlap->house, ~in_line,
	    arm[0].digits | (overlap->digits & ~arm[1].digits));
	sdk_move_remove_in(&step->move, board, arm[1].house, ~in_box,
	    arm[1].digits | (overlap->digits & ~arm[0].digits));
	sdk_cell_list_add_group(&step->cells, board, *overlap);
	sdk_cell_list_add_group(&step->others, board, arm[0]);
	sdk_cell_list_add_group(&step->others, board, arm[1]);
	step->group = arm[0];
	step->bases = (struct sdk_house_set){ arm[0].house, 1 };
	step->covers = (struct sdk_house_set){ arm[1].house, 1 };
	return sdk_offer_step(query);
}

static bool
try_overlap(
    struct sdk_query *query, const struct sdk_cell_group *overlap, int box)
{
	const struct sdk_board *board = query->board;
	int spare = sdk_size_of(overlap->digits) - sdk_size_of(overlap->places);
	struct sdk_cell_group arm[] = { { overlap->house, 0, 0 },
		{ box, 0, 0 } };
	uint32_t in_line = board->open[overlap->house] & ~overlap->places;
	uint32_t in_box = board->open[box] &
	    ~sdk_places_in(
	        board->topology, box, overlap->house, overlap->places);

	while (
	    spare >= 2 && next_arm(board, &arm[0], in_line, overlap->digits)) {
		int left = spare - taken_by(&arm[0], overlap->digits);

		while (left > 0 &&
		    next_arm(board, &arm[1], in_box, overlap->digits))
			if (taken_by(&arm[1], overlap->digits) == left &&
			    !(arm[0].digits & arm[1].digits &
			        overlap->digits) &&
			    offer_arms(query, overlap, arm))
				return true;
	}
	return false;
}

static bool
try_line(struct sdk_query *query, int line)
{
	for (int first = 0; first < SDK_CLASSIC; first += 3) {
		int box =
		    sdk_home_of(sdk_house_cell(line, first))->house[SDK_BOX];
		uint32_t open = query->board->open[line] & 07U << first;
		struct sdk_cell_group overlap = { line, 0, 0 };

		while (
		    (overlap.places = sdk_subset_after(overlap.places, open))) {
			overlap.digits =
			    sdk_digits_in(query->board, line, overlap.places);
			if (sdk_bits_several(overlap.places) &&
			    try_overlap(query, &overlap, box))
				return true;
		}
	}
	return false;
}

bool
sdk_find_sue_de_coq(struct sdk_query *query)
{
	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++)
		if (sdk_kind_of(house) != SDK_BOX && try_line(query, house))
			return true;
	return false;
}
