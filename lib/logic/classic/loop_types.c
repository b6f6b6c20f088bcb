/* The four ways of using a unique loop. */
#include "logic/classic/loops.h"
#include "logic/techniques/set_vectors.h"

/* A loop's *roof* is its cells that have extra candidates. */
struct roof {
	struct sdk_loop *loop;
	int cell[SDK_LONGEST_LOOP], count;
	uint32_t extras;
	struct sdk_move trial;
};

/* Makes the trial the best step if it is. The trial is cleared either way. */
static void
offer(struct roof *roof, enum sdk_subtype subtype, struct sdk_cell_group group)
{
	const struct sdk_loop *loop = roof->loop;
	struct sdk_step *best = loop->best;
	const struct sdk_step_kind kind = {
		loop->length == 4 ? SDK_UNIQUE_RECTANGLE : SDK_UNIQUE_LOOP,
		subtype, loop->length, sdk_bits_count(group.digits)
	};

	if (roof->trial.removes &&
	    (!best->move.removes || sdk_scale_prefers(&kind, &best->kind))) {
		sdk_step_clear(best);
		best->kind = kind;
		sdk_move_copy(&best->move, &roof->trial);
		best->group = group;
		for (int i = 0; i < loop->length; i++)
			sdk_cell_list_add(
			    &best->cells, loop->cell[i], loop->pair);
		for (int i = 0; i < roof->count; i++)
			sdk_cell_list_add(&best->others, roof->cell[i],
			    loop->board->candidates[roof->cell[i]] &
			        ~loop->pair);
	}
	sdk_move_clear(&roof->trial);
}

/* Steps *set, from UINT32_MAX, through the subsets of a size, rising. */
static bool
next_within(uint32_t *set, uint32_t among, int size)
{
	while (*set != among) {
		*set = ((*set | ~among) + 1) & among;
		if (sdk_size_of(*set) == size)
			return true;
	}
	return false;
}

/* Type 3: the two roof cells act as one that holds the extras. */
static void
try_naked_set(struct roof *roof, int house, int size)
{
	const struct sdk_board *board = roof->loop->board;
	uint32_t ends = sdk_place_in(house, roof->cell[0]) |
	    sdk_place_in(house, roof->cell[1]);
	uint32_t in_both = roof->extras & board->candidates[roof->cell[0]] &
	    board->candidates[roof->cell[1]];
	uint32_t among = board->open[house] & ~ends;

	for (uint32_t others = UINT32_MAX;
	     next_within(&others, among, size - 1);) {
		uint32_t digits = in_both;

		for (uint32_t places = others; places != 0;)
			digits |= board->candidates[sdk_house_cell(
			    house, sdk_bits_pop(&places))];
		if (sdk_size_of(digits) != size ||
		    (roof->extras & ~digits) != 0)
			continue;
		sdk_move_remove_in(
		    &roof->trial, board, house, ~(others | ends), digits);
		offer(roof, SDK_EXTRAS_IN_NAKED_SET,
		    (struct sdk_cell_group){ house, others, digits });
	}
}

/* Type 3, seen from the digits: the roof has room for just one of the pair. */
static void
try_hidden_set(struct roof *roof, int house, int size)
{
	const struct sdk_board *board = roof->loop->board;
	uint32_t pair = roof->loop->pair;
	uint32_t ends = sdk_place_in(house, roof->cell[0]) |
	    sdk_place_in(house, roof->cell[1]);
	uint32_t among = sdk_sets_meeting(sdk_places(board, house),
	                     SDK_CLASSIC_STRIDE, SDK_EVERY) &
	    ~(pair | roof->extras);

	for (uint32_t others = UINT32_MAX;
	     next_within(&others, among, size - 2);) {
		uint32_t digits = pair | others, places = 0;

		for (uint32_t rest = digits; rest != 0;)
			places |=
			    sdk_places(board, house)[sdk_bits_pop(&rest)] &
			    ~ends;
		if (sdk_size_of(places) != size - 1)
			continue;
		sdk_move_remove_in(&roof->trial, board, house, places, ~digits);
		offer(roof, SDK_EXTRAS_IN_HIDDEN_SET,
		    (struct sdk_cell_group){ house, places, digits });
	}
}

static void
try_sets(struct roof *roof)
{
	for (int size = sdk_bits_count(roof->extras); 2 * size <= SDK_CLASSIC;
	     size++) {
		for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
			int house = sdk_nth_house(roof->cell[0], i);
			int open =
			    sdk_bits_count(roof->loop->board->open[house]);

			if (sdk_in_house(roof->cell[1], house) &&
			    2 * size <= open)
				try_naked_set(roof, house, size);
			if (sdk_in_house(roof->cell[1], house) &&
			    2 * size < open)
				try_hidden_set(roof, house, size);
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

		for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
			int house = sdk_nth_house(roof->cell[0], i);

			if (!sdk_in_house(roof->cell[1], house) ||
			    !sdk_is_pair(sdk_places(board, house)[digit]))
				continue;
			sdk_move_remove_in(&roof->trial, board, house,
			    sdk_places(board, house)[digit],
			    roof->loop->pair & ~sdk_bit(digit));
			offer(roof, SDK_EXTRAS_WITH_LOCKED_DIGIT,
			    (struct sdk_cell_group){ house,
			        sdk_places(board, house)[digit],
			        sdk_bit(digit) });
			return;
		}
	}
}

void
sdk_loop_exploit(struct sdk_loop *loop)
{
	struct roof roof;

	roof.loop = loop;
	roof.count = 0;
	roof.extras = 0;
	sdk_move_clear(&roof.trial);
	for (int i = 0; i < loop->length; i++) {
		uint32_t extras =
		    loop->board->candidates[loop->cell[i]] & ~loop->pair;

		if (extras != 0)
			roof.cell[roof.count++] = loop->cell[i];
		roof.extras |= extras;
	}

	if (roof.count == 1) {
		sdk_move_remove(
		    &roof.trial, loop->board, roof.cell[0], loop->pair);
		offer(&roof, SDK_ONE_EXTRA_CELL, (struct sdk_cell_group){ 0 });
	} else if (sdk_bits_count(roof.extras) == 1) {
		sdk_move_remove_seen_by(&roof.trial, loop->board, roof.cell,
		    roof.count, sdk_bits_first(roof.extras));
		offer(&roof, SDK_ONE_EXTRA_DIGIT, (struct sdk_cell_group){ 0 });
	} else if (roof.count == 2) {
		try_sets(&roof);
	}
	if (roof.count == 2)
		try_locked_digit(&roof);
}
