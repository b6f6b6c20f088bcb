#include "logic/general/sheet.h"

void
sdk_sheet_start(struct sdk_sheet *sheet, const struct sdk_puzzle *puzzle)
{
	const struct sdk_model *model = sheet->model;

	memset(sheet->used_at, 0, model->count * sizeof *sheet->used_at);
	memset(sheet->places_at, 0, sizeof sheet->places_at);
	for (int digit = 0; digit < sheet->size; digit++)
		memset(sheet->holders[digit].word, 0xff,
		    sizeof sheet->holders->word);
	sheet->clock = 1;
	sheet->broken = false;
	sheet->filled_count = sheet->spread = 0;
	for (int cell = 0; cell < sheet->cells; cell++) {
		sheet->candidates[cell] = sdk_all_digits(sheet->size);
		sheet->masks[cell] = (sdk_mask)sheet->candidates[cell];
		sheet->changed_at[cell] = 1;
		sdk_sheet_strike(sheet, cell, ~sdk_puzzle_allows(puzzle, cell));
	}
}

void
sdk_sheet_spread(struct sdk_sheet *sheet)
{
	while (sheet->spread < sheet->filled_count) {
		int cell = sheet->filled[sheet->spread++];
		int digit = sdk_bits_first(sheet->candidates[cell]);

		for (int i = 0; i < sheet->model->peers->words; i++)
			sdk_sheet_strike_word(
			    sheet, i, sheet->model->peers[cell].word[i], digit);
	}
}

const uint32_t *
sdk_sheet_places(struct sdk_sheet *sheet, int house)
{
	uint32_t *places = sheet->places[house];

	if (!sdk_sheet_house_changed(sheet, house, sheet->places_at[house]))
		return places;
	sheet->places_at[house] = sheet->clock;
	memset(places, 0, sizeof sheet->places[house]);
	for (int i = 0; i < sheet->size; i++) {
		sdk_digits set =
		    sheet->candidates[sdk_sheet_house(sheet, house)[i]];

		if (sdk_bits_several(set))
			while (set != 0)
				places[sdk_bits_pop(&set)] |= sdk_bit(i);
	}
	return places;
}
