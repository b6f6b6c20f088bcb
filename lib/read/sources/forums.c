/* Translates the strings in which forums post 9x9 killers and jigsaws. */
#include "read/sources/source.h"

enum { SIZE = SDK_CLASSIC, CELLS = SDK_CLASSIC_CELLS };

/* These point at the eight cells round the space, in reading order. */
static const char arrows[] = "`^'< >,v.";
static const char sum_symbols[] =
    SDK_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

static int
place_in(const char *symbols, char symbol)
{
	const char *at = symbol > ' ' ? strchr(symbols, symbol) : NULL;

	return at != NULL ? (int)(at - symbols) : SDK_NONE;
}

/*
 * Needs many arrows, or a few with letters for sums. Dots and commas do not
 * count, since plain grids have them. One invalid character is allowed.
 */
static bool
resembles_arrows(struct sdk_span text)
{
	enum { MANY = 8 };
	int pointers = 0, letters = 0, sums = 0, others = 0;

	if (text.len < CELLS - SIZE || text.len > CELLS + SIZE)
		return false;
	for (size_t i = 0; i < text.len && others < 2; i++) {
		int sum = place_in(sum_symbols, text.text[i]);

		sums += sum != SDK_NONE;
		letters += sum > SIZE && text.text[i] != 'X';
		pointers += sdk_is_one_of(text.text[i], "<>^v`'");
		others += sum == SDK_NONE &&
		    place_in(arrows, text.text[i]) == SDK_NONE;
	}
	return others < 2 && sums > 0 && sdk_span_has_any(text, "<>^v`") &&
	    (pointers >= MANY ||
	        (text.len == CELLS && letters > 0 && pointers > 1 &&
	            pointers >= letters));
}

/* One cell of each cage holds its sum, and the others point to a neighbour. */
bool
sdk_translate_arrows(struct sdk_translation *to, struct sdk_span text)
{
	int map[CELLS], sums[CELLS];

	if (!resembles_arrows(text))
		return false;
	if (text.len != CELLS)
		return sdk_cause_set(
		    &to->fault, "arrow string: %zu cells, not 81", text.len);
	sdk_map_begin(map, SIZE);
	for (int cell = 0; cell < CELLS; cell++) {
		int way = place_in(arrows, text.text[cell]);
		int row = cell / SIZE + way / 3 - 1,
		    column = cell % SIZE + way % 3 - 1;

		sums[cell] = place_in(sum_symbols, text.text[cell]);
		if (sums[cell] != SDK_NONE)
			continue;
		if (way == SDK_NONE)
			return sdk_cause_set(&to->fault,
			    "arrow string: cell %d is no sum or arrow",
			    cell + 1);
		if (row < 0 || row >= SIZE || column < 0 || column >= SIZE)
			return sdk_cause_set(&to->fault,
			    "arrow string: cell %d points off the grid",
			    cell + 1);
		sdk_map_join(map, SIZE, cell, row * SIZE + column);
	}
	sdk_put_shape(to, SIZE);
	sdk_put_cages(to, map, sums);
	return true;
}

/* Each cell is 256 * sum + the cage's label, and a colon. */
bool
sdk_translate_jsudoku(struct sdk_translation *to, struct sdk_span text)
{
	enum { LABELS = 256 };
	int map[CELLS], sums[CELLS], totals[LABELS] = { 0 }, count = 0;
	bool crossed = sdk_span_starts(text, "3x3:d:k:");

	if (!crossed && !sdk_span_starts(text, "3x3::k:"))
		return false;
	text = sdk_span_after(text, strlen("3x3::k:") + crossed);
	for (struct sdk_span word; sdk_span_word(&text, ":", &word); count++) {
		int number = sdk_span_number(word), sum = number / LABELS;

		if (number < 0)
			return sdk_cause_set(&to->fault,
			    "JSudoku: cell %d is no number", count + 1);
		if (count >= CELLS)
			continue;
		map[count] = sum > 0 ? number % LABELS : SDK_NONE;
		sums[count] = totals[number % LABELS] != sum ? sum : SDK_NONE;
		if (sum > 0)
			totals[number % LABELS] = sum;
	}
	if (count != CELLS)
		return sdk_cause_set(
		    &to->fault, "JSudoku: %d cells, not 81", count);
	if (crossed)
		sdk_buffer_puts(to->rules, ".Diagonal~1.Diagonal~-1");
	sdk_put_shape(to, SIZE);
	sdk_put_cages(to, map, sums);
	return true;
}

/* A colour for each cell, a comma, and two digits of a sum for each cell. */
bool
sdk_translate_sudokuwiki(struct sdk_translation *to, struct sdk_span text)
{
	enum { LENGTH = 3 * CELLS + 1, GRAND_TOTAL = 405 };
	int map[CELLS], sums[CELLS], total = 0;

	if (text.len < LENGTH || sdk_span_end(text)[CELLS - LENGTH] != ',')
		return false;

	struct sdk_span link = sdk_span_head(text, text.len - LENGTH);
	const char *colour = sdk_span_end(link), *pairs = colour + CELLS + 1;

	if (!sdk_span_only((struct sdk_span){ colour, CELLS }, SDK_DIGITS) ||
	    !sdk_span_only(
	        sdk_span_between(pairs, sdk_span_end(text)), SDK_DIGITS))
		return false;
	sdk_map_begin(map, SIZE);
	for (int cell = 0; cell < CELLS; cell++, pairs += 2) {
		int sum = sdk_span_number((struct sdk_span){ pairs, 2 });

		total += sum;
		sums[cell] = sum > 0 ? sum : SDK_NONE;
		if (cell % SIZE > 0 && colour[cell] == colour[cell - 1])
			sdk_map_join(map, SIZE, cell - 1, cell);
		if (cell >= SIZE && colour[cell] == colour[cell - SIZE])
			sdk_map_join(map, SIZE, cell - SIZE, cell);
	}

	/*
	 * Without a link it could be a grid and an ID, so the sums must add up.
	 * The site's other pages have other rules.
	 */
	if (link.len == 0 ? total != GRAND_TOTAL
	                  : !sdk_span_is(link, "bd=") &&
	            !sdk_span_mentions(link, "/killersudoku.htm?bd="))
		return false;
	sdk_put_shape(to, SIZE);
	sdk_put_cages(to, map, sums);
	return true;
}

/* Each cell is '=', its digit or 0, 'J', and its region. */
bool
sdk_translate_sumocue(struct sdk_translation *to, struct sdk_span rest)
{
	int map[CELLS];

	if (!sdk_span_starts(rest, "SumoCueV1="))
		return false;
	rest = sdk_span_after(rest, strlen("SumoCueV1"));
	sdk_put_shape(to, SIZE);
	for (int cell = 0; cell < CELLS; cell++) {
		const char *at = rest.text;

		if (rest.len < 4 || at[0] != '=' || at[2] != 'J' ||
		    !sdk_is_one_of(at[1], SDK_DIGITS) ||
		    !sdk_is_one_of(at[3], SDK_DIGITS))
			return sdk_cause_set(&to->fault,
			    "SumoCue: cell %d is not a digit and a region",
			    cell + 1);
		if (at[1] != '0')
			sdk_put_digits(to, cell, sdk_symbol_set(at[1]));
		map[cell] = at[3] - '0';
		rest = sdk_span_after(rest, 4);
	}
	if (rest.len > 0)
		sdk_cause_set(&to->fault, "SumoCue: text after cell 81");
	sdk_put_regions(to, map);
	return true;
}
