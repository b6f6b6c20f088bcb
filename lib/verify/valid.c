/* The yes-or-no answer, which has to keep up with the solver. */
#include "simd/bytes.h"
#include "verify/verify.h"

/* A house of nine cells is right exactly if it holds all nine digits. */
static bool
houses_are_full(const char *cells)
{
	static const uint16_t bit_of['9' + 1] = {
		['1'] = 1, 2, 4, 8, 16, 32, 64, 128, 256
	};
	const unsigned char *at = (const unsigned char *)cells;

	/*
	 * Each row becomes three words, one for each column of a box, with a
	 * field of 16 bits for each box. Words are then combined whole.
	 */
	const uint64_t full = UINT64_C(0x01ff01ff01ff);
	uint64_t column[3] = { 0 }, in_every_row = 0x1ff, in_every_box = full;

	for (int band = 0; band < 3; band++) {
		uint64_t boxes = 0;

		for (int row = 0; row < 3; row++, at += 9) {
			uint64_t minirows = 0;

#pragma GCC unroll 3
			for (int i = 0; i < 3; i++) {
				uint64_t word = bit_of[at[i]] |
				    (uint64_t)bit_of[at[3 + i]] << 16 |
				    (uint64_t)bit_of[at[6 + i]] << 32;

				column[i] |= word;
				minirows |= word;
			}
			in_every_row &=
			    minirows | minirows >> 16 | minirows >> 32;
			boxes |= minirows;
		}
		in_every_box &= boxes;
	}
	return in_every_row == 0x1ff &&
	    (in_every_box & column[0] & column[1] & column[2]) == full;
}

static bool
keeps_givens(size_t cells, const char *solution, const char *puzzle)
{
	size_t last = cells - SDK_BYTES;
	sdk_bytes changed = { 0 };

	if (cells < SDK_BYTES) {
		for (size_t at = 0; at < cells; at++)
			if (puzzle[at] != '.' && puzzle[at] != solution[at])
				return false;
		return true;
	}

	/* The final step overlaps the one before, rather than read too far. */
	for (size_t step = 0; step < cells; step += SDK_BYTES) {
		size_t at = step < last ? step : last;
		sdk_bytes given = sdk_bytes_load(puzzle + at);

		changed |= (sdk_bytes)((given != '.') &
		    (given != sdk_bytes_load(solution + at)));
	}
	return sdk_bytes_first(changed) == SDK_BYTES;
}

bool
sdk_solves(const char *solution, const struct sdk_puzzle *puzzle)
{
	const struct sdk_puzzle filled = { puzzle->rules, solution,
		puzzle->marks };
	const struct sdk_grid *grid = &puzzle->rules->grid;
	char clash[SDK_CLASH_SIZE];

	if (puzzle->cells != NULL &&
	    !keeps_givens((size_t)grid->cells, solution, puzzle->cells))
		return false;
	if (sdk_rules_are_classic(puzzle->rules) && puzzle->marks == NULL)
		return houses_are_full(solution);
	return sdk_count_blanks(grid, solution) == 0 &&
	    !sdk_clash_describe(clash, &filled);
}
