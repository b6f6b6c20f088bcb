/* A cell with one digit left, or a digit with one cell left. */
#include "logic/techniques/nine.h"
#include "logic/techniques/techniques.h"

bool
sdk_last_cell(const struct sdk_question *q, struct sdk_step *step)
{
	for (int i = 0; i < SDK_CLASSIC_HOUSES; i += SDK_CLASSIC) {
		int first = sdk_house_in_scan_order(i);
		uint32_t houses =
		    sdk_nine_singles(sdk_nine_of(&q->board->open[first]));

		if (houses == 0)
			continue;

		int house = first + sdk_bits_first(houses);
		int cell = sdk_house_cell(
		    house, sdk_bits_first(q->board->open[house]));

		sdk_move_fill(&step->move, cell,
		    sdk_bits_first(q->board->candidates[cell]));
		step->form.technique = SDK_LAST_CELL;
		step->group.house = house;
		return true;
	}
	return false;
}

bool
sdk_hidden_single(const struct sdk_question *q, struct sdk_step *step)
{
#pragma GCC unroll 27
	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		int house = sdk_house_in_scan_order(i);
		const uint16_t *places = q->board->places[house];
		uint32_t digits = sdk_nine_singles(sdk_nine_of(places));

		if (digits == 0)
			continue;

		int digit = sdk_bits_first(digits);

		sdk_move_fill(&step->move,
		    sdk_house_cell(house, sdk_bits_first(places[digit])),
		    digit);
		step->form.technique = SDK_HIDDEN_SINGLE;
		if (sdk_kind_of(house) != SDK_BOX)
			step->form.variant = SDK_IN_LINE;
		step->group.house = house;
		return true;
	}
	return false;
}

bool
sdk_naked_single(const struct sdk_question *q, struct sdk_step *step)
{
	for (int first = 0; first < SDK_CLASSIC_CELLS; first += SDK_CLASSIC) {
		uint32_t places =
		    sdk_nine_singles(sdk_nine_of(&q->board->candidates[first]));

		if (places == 0)
			continue;

		int cell = first + sdk_bits_first(places);

		sdk_move_fill(&step->move, cell,
		    sdk_bits_first(q->board->candidates[cell]));
		step->form.technique = SDK_NAKED_SINGLE;
		return true;
	}
	return false;
}
