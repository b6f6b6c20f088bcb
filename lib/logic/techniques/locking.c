/*
 * Locked candidates. A *segment* is the three cells that a line shares with a
 * box, and a *chute* is three boxes in a line, so three segments by three. A
 * digit that is twice in a segment, and elsewhere in just one of its line and
 * its box, can go from there.
 */
#include "logic/techniques/patterns.h"

/* The digits that are locked in each segment, by its line and then its box. */
struct locks {
	uint32_t pointing[SDK_CLASSIC][3], claiming[SDK_CLASSIC][3];
	uint32_t any;
};

/* Cells are `along` apart in a line, and the lines `across`. */
static inline void
find_locks(struct locks *locks, const uint16_t *cells, int along, int across)
{
	locks->any = 0;
	for (int chute = 0; chute < SDK_CLASSIC; chute += 3) {
		uint32_t once[3][3], twice[3][3];

#pragma GCC unroll 9
		for (int i = 0; i < SDK_CLASSIC; i++) {
			int line = i / 3, box = i % 3;
			int first = (chute + line) * across + 3 * box * along;
			uint32_t a = cells[first], b = cells[first + along],
			         c = cells[first + 2 * along];

			once[line][box] = a | b | c;
			twice[line][box] = (a & b) | ((a | b) & c);
		}
#pragma GCC unroll 9
		for (int i = 0; i < SDK_CLASSIC; i++) {
			int line = i / 3, box = i % 3;
			uint32_t in_line = once[line][(box + 1) % 3] |
			    once[line][(box + 2) % 3];
			uint32_t in_box = once[(line + 1) % 3][box] |
			    once[(line + 2) % 3][box];
			uint32_t locked = twice[line][box] & (in_line ^ in_box);

			locks->pointing[chute + line][box] = locked & in_line;
			locks->claiming[chute + line][box] = locked & in_box;
			locks->any |= locked;
		}
	}
}

static bool
each_digit(const struct sdk_board *board, uint32_t digits, int base, int cover,
    sdk_pattern_visitor *visit, void *context)
{
	while (digits != 0) {
		const struct sdk_pattern p = {
			.kind = SDK_LOCKED,
			.digits = sdk_bit(sdk_bits_pop(&digits)),
			.bases = sdk_bit(base),
			.covers = sdk_bit(cover),
		};

		if (visit(board, &p, context))
			return true;
	}
	return false;
}

static bool
each_pointing(const struct sdk_board *board, const struct locks *locks,
    enum sdk_house_kind kind, sdk_pattern_visitor *visit, void *context)
{
	for (int box = 0; box < SDK_CLASSIC && locks->any != 0; box++) {
		int chute = kind == SDK_ROW ? box / 3 : box % 3,
		    nth = kind == SDK_ROW ? box % 3 : box / 3;

		for (int line = 3 * chute; line < 3 * chute + 3; line++)
			if (locks->pointing[line][nth] != 0 &&
			    each_digit(board, locks->pointing[line][nth],
			        sdk_first_house(SDK_BOX) + box,
			        sdk_first_house(kind) + line, visit, context))
				return true;
	}
	return false;
}

static bool
each_claiming(const struct sdk_board *board, const struct locks *locks,
    enum sdk_house_kind kind, sdk_pattern_visitor *visit, void *context)
{
	for (int line = 0; line < SDK_CLASSIC && locks->any != 0; line++) {
		int base = sdk_first_house(kind) + line;

		for (int nth = 0; nth < 3; nth++)
			if (locks->claiming[line][nth] != 0 &&
			    each_digit(board, locks->claiming[line][nth], base,
			        sdk_home_of(sdk_house_cell(base, 3 * nth))
			            ->house[SDK_BOX],
			        visit, context))
				return true;
	}
	return false;
}

bool
sdk_each_locking(
    const struct sdk_board *board, sdk_pattern_visitor *visit, void *context)
{
	struct locks columns, rows;

	find_locks(&columns, board->candidates, SDK_CLASSIC, 1);
	if (each_pointing(board, &columns, SDK_COLUMN, visit, context))
		return true;
	find_locks(&rows, board->candidates, 1, SDK_CLASSIC);
	return each_pointing(board, &rows, SDK_ROW, visit, context) ||
	    each_claiming(board, &columns, SDK_COLUMN, visit, context) ||
	    each_claiming(board, &rows, SDK_ROW, visit, context);
}
