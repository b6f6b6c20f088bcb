/*
 * A *sheet* is a puzzle of any size and rules as a person works on it: the
 * candidates of each cell, and a model of the rules.
 *
 * To *strike* a candidate is to rule it out. A cell is *filled* when it has one
 * left, and *open* until then. A *clock* ticks at each strike, so that a
 * deduction can pass over whatever has not changed since it last looked.
 */
#ifndef SDK_LOGIC_GENERAL_SHEET_H
#define SDK_LOGIC_GENERAL_SHEET_H

#include "model/model.h"

/* A level of the ladder in deduce.h. */
enum sdk_grade { SDK_NO_GRADE, SDK_EASY, SDK_MEDIUM, SDK_HARD };

struct sdk_sheet {
	struct sdk_model *model;
	int size, cells;
	uint32_t *used_at; /* by constraint, and by the sheet's clock */
	uint64_t *scratch; /* for propagation */

	sdk_digits candidates[SDK_MAX_CELLS];
	sdk_mask masks[SDK_MAX_CELLS]; /* the same, as propagation takes them */
	struct sdk_cell_set holders[SDK_MAX_SIZE]; /* the same, by digit */
	uint32_t clock, changed_at[SDK_MAX_CELLS];
	bool broken; /* there is no solution */

	/* What sdk_sheet_places() last found, and when. */
	uint32_t places[SDK_MODEL_HOUSES][SDK_MAX_SIZE];
	uint32_t places_at[SDK_MODEL_HOUSES];

	/* In order of filling. The first `spread` have told their peers. */
	sdk_cell filled[SDK_MAX_CELLS];
	int filled_count, spread;
};

/* Starts afresh from a puzzle that has the sheet's rules. */
void sdk_sheet_start(struct sdk_sheet *sheet, const struct sdk_puzzle *puzzle);

/* Takes the digits of newly filled cells from their peers, and so on. */
void sdk_sheet_spread(struct sdk_sheet *sheet);

/* Where in a house each digit may go, leaving out the filled cells. */
const uint32_t *sdk_sheet_places(struct sdk_sheet *sheet, int house);

static inline void
sdk_sheet_strike(struct sdk_sheet *sheet, int cell, sdk_digits digits)
{
	sdk_digits left = sheet->candidates[cell] & ~digits;

	if (left == sheet->candidates[cell])
		return;
	if (left == 0) {
		sheet->broken = true;
		return;
	}
	for (sdk_digits gone = sheet->candidates[cell] & digits; gone != 0;)
		sheet->holders[sdk_bits_pop(&gone)].word[cell >> 6] ^=
		    UINT64_C(1) << (cell & 63);
	sheet->candidates[cell] = left;
	sheet->masks[cell] = (sdk_mask)left;
	sheet->changed_at[cell] = ++sheet->clock;
	if (!sdk_bits_several(left))
		sheet->filled[sheet->filled_count++] = (uint16_t)cell;
}

/* Strikes a digit, counted from 0, from the cells in one word of a set. */
static inline void
sdk_sheet_strike_word(
    struct sdk_sheet *sheet, int word, uint64_t cells, int digit)
{
	for (cells &= sheet->holders[digit].word[word]; cells != 0;
	     cells &= cells - 1)
		sdk_sheet_strike(
		    sheet, 64 * word + __builtin_ctzll(cells), sdk_bit(digit));
}

static inline const sdk_cell *
sdk_sheet_house(const struct sdk_sheet *sheet, int house)
{
	return sheet->model->houses[house].group.cells;
}

static inline bool
sdk_sheet_house_changed(
    const struct sdk_sheet *sheet, int house, uint32_t since)
{
	bool changed = false;

	for (int i = 0; i < sheet->size; i++)
		changed |=
		    sheet->changed_at[sdk_sheet_house(sheet, house)[i]] > since;
	return changed;
}

#endif
