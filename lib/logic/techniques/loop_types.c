/* The four ways of using a unique loop. */
#include "logic/techniques/loops.h"

/* A loop, with its cells that have extra candidates. */
struct roof {
	struct sdk_loop *loop;
	int cell[SDK_LONGEST_LOOP], count;
	uint32_t extras;
	struct sdk_step trial;
};

/*
 * The scale adds these up in binary floating point and compares the sums, so
 * two moves that print alike need not tie.
 */
static double
rating_of(int length, int tenths_for_set)
{
	volatile double bonus =
	    tenths_for_set * 0.1; /* never fused with the sum */
	double rating = 4.5;

	if (length >= 10)
		rating += 0.3;
	if (length >= 8)
		rating += 0.2;
	else if (length >= 6)
		rating += 0.1;
	return rating + bonus;
}

/*
 * Makes the trial the best move if it is. The caller then ends the reason. The
 * trial is cleared either way.
 */
static bool
offer(struct roof *roof, int type, int tenths_for_set)
{
	struct sdk_loop *loop = roof->loop;
	struct sdk_step *best = loop->best;
	double rating = rating_of(loop->length, tenths_for_set);
	bool better = roof->trial.removes &&
	    (!best->removes || rating < loop->best_rating ||
	        (rating == loop->best_rating && type < loop->best_type));

	if (better) {
		sdk_step_clear(best);
		roof->trial.reason = best->reason;
		*best = roof->trial;
		roof->trial.reason = NULL;
		loop->best_rating = rating;
		loop->best_type = type;
		sdk_step_name(best,
		    loop->length == 4 ? "unique-rectangle" : "unique-loop",
		    (int)(10 * rating + 0.25));
		sdk_say(best, "if ");
		sdk_say_cells(best, loop->cell, loop->length);
		sdk_say(best,
		    " held only %D, these could be swapped for a second "
		    "solution; ",
		    (int)loop->pair);
	}
	sdk_step_clear(&roof->trial);
	return better;
}

static uint32_t
place_in(int unit, int cell)
{
	return sdk_bit(sdk_home[cell].place[unit / SDK_NINE]);
}

/* Type 3: the two roof cells act as one that holds the extras. */
static void
try_naked_set(struct roof *roof, int unit, int size)
{
	const struct sdk_board *board = roof->loop->board;
	uint32_t ends =
	    place_in(unit, roof->cell[0]) | place_in(unit, roof->cell[1]);
	uint32_t in_both = roof->extras & board->candidates[roof->cell[0]] &
	    board->candidates[roof->cell[1]];

	for (uint32_t others = sdk_bits_below(size - 1); others <= SDK_EVERY;
	     others = sdk_next_subset(others)) {
		uint32_t digits = in_both;

		if ((others & (ends | ~(uint32_t)board->open[unit])) != 0)
			continue;
		for (uint32_t places = others; places != 0;)
			digits |=
			    board->candidates[sdk_cell_at[unit][sdk_bits_pop(
			        &places)]];
		if (sdk_bits_count(digits) != size ||
		    (roof->extras & ~digits) != 0)
			continue;
		sdk_step_remove_in(
		    &roof->trial, board, unit, ~(others | ends), digits);
		if (offer(roof, 3, size - 1))
			sdk_say(roof->loop->best,
			    "so %c or %c holds another digit, and with %P that "
			    "uses up %D in %u",
			    roof->cell[0], roof->cell[1], unit, (int)others,
			    (int)digits, unit);
	}
}

/* Type 3, seen from the digits: the roof has room for just one of the pair. */
static void
try_hidden_set(struct roof *roof, int unit, int size)
{
	const struct sdk_board *board = roof->loop->board;
	uint32_t pair = roof->loop->pair;
	uint32_t ends =
	    place_in(unit, roof->cell[0]) | place_in(unit, roof->cell[1]);

	for (uint32_t digits = sdk_bits_below(size); digits <= SDK_EVERY;
	     digits = sdk_next_subset(digits)) {
		uint32_t places = 0;
		bool all_open = true;

		if ((digits & pair) != pair || (digits & roof->extras) != 0)
			continue;
		for (uint32_t rest = digits; rest != 0;) {
			uint32_t own = board->places[unit][sdk_bits_pop(&rest)];

			all_open = all_open && own != 0;
			places |= own & ~ends;
		}
		if (!all_open || sdk_bits_count(places) != size - 1)
			continue;
		sdk_step_remove_in(&roof->trial, board, unit, places, ~digits);
		if (offer(roof, 3, size - 2))
			sdk_say(roof->loop->best,
			    "so at most one of %c and %c holds one of them, "
			    "and in %u the rest of %D take up %P",
			    roof->cell[0], roof->cell[1], unit, (int)digits,
			    unit, (int)places);
	}
}

static void
try_sets(struct roof *roof)
{
	for (int size = sdk_bits_count(roof->extras); 2 * size <= SDK_NINE;
	     size++) {
		for (int i = 0; i < 3; i++) {
			int unit = sdk_home[roof->cell[0]].unit[i];
			int open =
			    sdk_bits_count(roof->loop->board->open[unit]);

			if (sdk_in_unit(roof->cell[1], unit) &&
			    2 * size <= open)
				try_naked_set(roof, unit, size);
			if (sdk_in_unit(roof->cell[1], unit) && 2 * size < open)
				try_hidden_set(roof, unit, size);
		}
	}
}

/* Type 4: one of the pair has to go in the roof, so the other cannot. */
static void
try_locked_digit(struct roof *roof)
{
	const struct sdk_board *board = roof->loop->board;

	for (uint32_t digits = roof->loop->pair; digits != 0;) {
		int digit = sdk_bits_pop(&digits);

		for (int i = 0; i < 3; i++) {
			int unit = sdk_home[roof->cell[0]].unit[i];

			if (!sdk_in_unit(roof->cell[1], unit) ||
			    !sdk_is_pair(board->places[unit][digit]))
				continue;
			sdk_step_remove_in(&roof->trial, board, unit,
			    board->places[unit][digit],
			    roof->loop->pair & ~sdk_bit(digit));
			if (offer(roof, 4, 0))
				sdk_say(roof->loop->best,
				    "in %u, %d must go in %c or %c, so neither "
				    "can hold the other digit",
				    unit, digit, roof->cell[0], roof->cell[1]);
			return;
		}
	}
}

void
sdk_loop_exploit(struct sdk_loop *loop)
{
	struct roof roof = { .loop = loop, .trial.cell = -1 };

	for (int i = 0; i < loop->length; i++) {
		uint32_t extras =
		    loop->board->candidates[loop->cell[i]] & ~loop->pair;

		if (extras != 0)
			roof.cell[roof.count++] = loop->cell[i];
		roof.extras |= extras;
	}

	if (roof.count == 1) {
		sdk_step_remove(
		    &roof.trial, loop->board, roof.cell[0], loop->pair);
		if (offer(&roof, 1, 0))
			sdk_say(loop->best, "so %c holds another digit",
			    roof.cell[0]);
	} else if (sdk_bits_count(roof.extras) == 1) {
		sdk_step_remove_seen_by(&roof.trial, loop->board, roof.cell,
		    roof.count, sdk_bits_first(roof.extras));
		if (offer(&roof, 2, 0))
			sdk_say(loop->best,
			    "so one of them holds %D, and no cell that sees "
			    "all that might can",
			    (int)roof.extras);
	} else if (roof.count == 2) {
		try_sets(&roof);
	}
	if (roof.count == 2)
		try_locked_digit(&roof);
}
