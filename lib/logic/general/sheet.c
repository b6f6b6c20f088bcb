#include "logic/general/sheet.h"

#include <string.h>

#include "puzzle/peers.h"

static void
lay_out_plain(struct sdk_sheet *sheet, const struct sdk_rules *rules)
{
	struct sdk_houses room;
	const struct sdk_houses *houses = sdk_houses_for(rules, &room);

	sheet->houses = houses->count;
	memcpy(sheet->house, houses->cell, sizeof houses->cell);
	memset(sheet->peers, 0, sdk_cells(rules->grid.size) * sizeof *sheet->peers);
	for (int house = 0; house < houses->count; house++) {
		for (int i = 0; i < sheet->cells; i++) {
			int a = houses->cell[house][i / sheet->size];
			int b = houses->cell[house][i % sheet->size];

			sheet->peers[a][b >> 6] |= (uint64_t)(a != b)
			    << (b & 63);
		}
	}
}

static void
add_if_house(const uint8_t *cells, int count, void *context)
{
	struct sdk_sheet *sheet = context;

	if (count != sheet->size || sheet->houses == SDK_SHEET_HOUSES ||
	    sdk_set_count(sdk_set_of(cells, count)) != count)
		return;
	for (int i = 0; i < count; i++)
		sheet->house[sheet->houses][i] = cells[i];
	sheet->houses++;
}

void
sdk_sheet_lay_out(struct sdk_sheet *sheet, const struct sdk_rules *rules)
{
	struct sdk_cell_set peers[SDK_MAX_CELLS];

	sheet->size = rules->grid.size;
	sheet->cells = rules->grid.size * rules->grid.size;
	sheet->words = (sheet->cells + 63) / 64;
	sheet->houses = 0;
	sheet->clues.len = 0;
	if (!sdk_rules_are_variant(rules)) {
		lay_out_plain(sheet, rules);
		return;
	}
	sdk_each_group(rules, add_if_house, sheet);
	sdk_find_peers(rules, peers);
	for (int cell = 0; cell < sheet->cells; cell++)
		memcpy(sheet->peers[cell], &peers[cell], sizeof peers[cell]);
}

void
sdk_sheet_start(struct sdk_sheet *sheet, const struct sdk_puzzle *puzzle)
{
	size_t count;
	struct sdk_sheet_clue *clues = sdk_sheet_clues(sheet, &count);

	for (size_t i = 0; i < count; i++)
		clues[i].used_at = 0;
	memset(sheet->places_at, 0, sizeof sheet->places_at);
	memset(
	    sheet->holders, 0xff, (size_t)sheet->size * sizeof *sheet->holders);
	sheet->clock = 1;
	sheet->broken = false;
	sheet->filled_count = sheet->spread = 0;
	for (int cell = 0; cell < sheet->cells; cell++) {
		sheet->candidates[cell] = sdk_all_digits(sheet->size);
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

		for (int i = 0; i < sheet->words; i++)
			sdk_sheet_strike_word(
			    sheet, i, sheet->peers[cell][i], digit);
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
		sdk_digits set = sheet->candidates[sheet->house[house][i]];

		if (sdk_bits_several(set))
			while (set != 0)
				places[sdk_bits_pop(&set)] |= sdk_bit(i);
	}
	return places;
}
