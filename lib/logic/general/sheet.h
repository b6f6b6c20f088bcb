/*
 * A *sheet* is a puzzle of any size and rules as a person works on it: the
 * candidates of each cell, and the rules as three things. There are houses,
 * peers, and *clues*: a few cells and a test of their digits, such as a cage, a
 * dot, or one step of a thermometer.
 *
 * To *strike* a candidate is to rule it out. A cell is *filled* when it has one
 * left, and *open* until then. A *clock* ticks at each strike, so that a
 * deduction can pass over whatever has not changed since it last looked.
 */
#ifndef SDK_LOGIC_GENERAL_SHEET_H
#define SDK_LOGIC_GENERAL_SHEET_H

#include "puzzle/puzzle.h"

/* A level of the ladder in deduce.h. */
enum sdk_grade { SDK_NO_GRADE, SDK_EASY, SDK_MEDIUM, SDK_HARD };

/* Further houses and longer clues go unused, which only proves less. */
enum { SDK_SHEET_HOUSES = 128, SDK_CLUE_CELLS = 32 };

/* A set of cells is an array of words, which come in pairs. */
enum { SDK_SHEET_WORDS = (SDK_MAX_CELLS + 127) / 128 * 2 };

/* The digits times their weights make the total, and pass the rule's test. */
struct sdk_sheet_clue {
	enum sdk_rule rule; /* SDK_SUM has no further test */
	int value;
	const uint8_t *digits; /* a quadruple's */
	enum sdk_grade grade;  /* the least that may use it */
	int count, total;
	uint8_t cell[SDK_CLUE_CELLS];
	int16_t weight[SDK_CLUE_CELLS];
	uint32_t used_at; /* by the sheet's clock */
};

struct sdk_sheet {
	int size, cells, words, houses;
	uint16_t house[SDK_SHEET_HOUSES][SDK_MAX_SIZE]; /* rows, columns, ... */
	uint64_t peers[SDK_MAX_CELLS][SDK_SHEET_WORDS];
	struct sdk_buffer clues;

	sdk_digits candidates[SDK_MAX_CELLS];
	uint64_t holders[SDK_MAX_SIZE][SDK_SHEET_WORDS]; /* those, by digit */
	uint32_t clock, changed_at[SDK_MAX_CELLS];
	bool broken; /* there is no solution */

	/* What sdk_sheet_places() last found, and when. */
	uint32_t places[SDK_SHEET_HOUSES][SDK_MAX_SIZE];
	uint32_t places_at[SDK_SHEET_HOUSES];

	/* In order of filling. The first `spread` have told their peers. */
	uint16_t filled[SDK_MAX_CELLS];
	int filled_count, spread;
};

/* Sets the houses and peers, and leaves no clue. */
void sdk_sheet_lay_out(struct sdk_sheet *sheet, const struct sdk_rules *rules);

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
		sheet->holders[sdk_bits_pop(&gone)][cell >> 6] ^= UINT64_C(1)
		    << (cell & 63);
	sheet->candidates[cell] = left;
	sheet->changed_at[cell] = ++sheet->clock;
	if (!sdk_bits_several(left))
		sheet->filled[sheet->filled_count++] = (uint16_t)cell;
}

/* Strikes a digit, counted from 0, from the cells in one word of a set. */
static inline void
sdk_sheet_strike_word(
    struct sdk_sheet *sheet, int word, uint64_t cells, int digit)
{
	for (cells &= sheet->holders[digit][word]; cells != 0;
	     cells &= cells - 1)
		sdk_sheet_strike(
		    sheet, 64 * word + __builtin_ctzll(cells), sdk_bit(digit));
}

static inline bool
sdk_sheet_house_changed(
    const struct sdk_sheet *sheet, int house, uint32_t since)
{
	bool changed = false;

	for (int i = 0; i < sheet->size; i++)
		changed |= sheet->changed_at[sheet->house[house][i]] > since;
	return changed;
}

static inline bool
sdk_sheet_sees(const struct sdk_sheet *sheet, int a, int b)
{
	return sheet->peers[a][b >> 6] >> (b & 63) & 1;
}

static inline struct sdk_sheet_clue *
sdk_sheet_clues(const struct sdk_sheet *sheet, size_t *count)
{
	*count = sheet->clues.len / sizeof(struct sdk_sheet_clue);
	return (void *)sheet->clues.data;
}

#endif
