/*
 * Unique rectangles and loops, as the scale finds them. A unique loop is an
 * even ring of cells that share a pair of digits, with two cells in each house
 * that it touches. If the cells had only that pair, it could be swapped for a
 * second solution. So one of the extras is true.
 */
#include "logic/classic/geometry.h"
#include "logic/finder.h"
#include "logic/techniques/set_vectors.h"

enum { LONGEST_LOOP = 2 * SDK_CLASSIC };

struct loop {
	const struct sdk_board *board;
	uint32_t pair;
	uint32_t places[SDK_CLASSIC_HOUSES]; /* the cells with the pair */
	int cell[LONGEST_LOOP], length;

	struct sdk_step *best; /* from any loop so far */
};

/* A loop's roof is its cells that have extra candidates. */
struct roof {
	struct loop *loop;
	int cell[LONGEST_LOOP], count;
	uint32_t extras;
	struct sdk_move move;
};

/* Keeps roof->move as the step if it beats the best so far. Then clears it. */
static void
offer(struct roof *roof, enum sdk_subtype subtype, struct sdk_cell_group group)
{
	const struct loop *loop = roof->loop;
	const struct sdk_cell_list *removed = &roof->move.removed;
	struct sdk_step *best = loop->best;
	const struct sdk_step_kind kind = {
		loop->length == 4 ? SDK_UNIQUE_RECTANGLE : SDK_UNIQUE_LOOP,
		subtype, loop->length, sdk_bits_count(group.digits)
	};

	if (removed->count > 0 &&
	    (best->move.removed.count == 0 ||
	        sdk_scale_prefers(&kind, &best->kind))) {
		sdk_step_clear(best);
		best->kind = kind;
		for (int i = 0; i < removed->count; i++)
			sdk_cell_list_add(&best->move.removed, removed->cell[i],
			    removed->digits[i]);
		best->group = group;
		for (int i = 0; i < loop->length; i++)
			sdk_cell_list_add(
			    &best->cells, loop->cell[i], loop->pair);
		for (int i = 0; i < roof->count; i++)
			sdk_cell_list_add(&best->others, roof->cell[i],
			    loop->board->candidates[roof->cell[i]] &
			        ~loop->pair);
	}
	sdk_move_clear(&roof->move);
}

/* Steps *set, from UINT32_MAX, through the subsets of one size in order. */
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
try_naked_set(struct roof *roof, int house, uint32_t ends, int size)
{
	const struct sdk_board *board = roof->loop->board;
	uint32_t in_both = roof->extras & board->candidates[roof->cell[0]] &
	    board->candidates[roof->cell[1]];
	uint32_t among = board->open[house] & ~ends;

	for (uint32_t others = UINT32_MAX;
	     next_within(&others, among, size - 1);) {
		uint32_t digits = in_both | sdk_digits_in(board, house, others);
		if (sdk_size_of(digits) != size ||
		    (roof->extras & ~digits) != 0)
			continue;
		sdk_move_remove_in(
		    &roof->move, board, house, ~(others | ends), digits);
		offer(roof, SDK_EXTRAS_IN_NAKED_SET,
		    (struct sdk_cell_group){ house, others, digits });
	}
}

/* Type 3, seen from the digits: the roof has room for just one of the pair. */
static void
try_hidden_set(struct roof *roof, int house, uint32_t ends, int size)
{
	const struct sdk_board *board = roof->loop->board;
	uint32_t pair = roof->loop->pair;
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
		sdk_move_remove_in(&roof->move, board, house, places, ~digits);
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

			if (!sdk_in_house(roof->cell[1], house))
				continue;

			uint32_t ends = sdk_place_in(house, roof->cell[0]) |
			    sdk_place_in(house, roof->cell[1]);

			if (2 * size <= open)
				try_naked_set(roof, house, ends, size);
			if (2 * size < open)
				try_hidden_set(roof, house, ends, size);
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
			sdk_move_remove_in(&roof->move, board, house,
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

/* Tries each type on a closed loop, and keeps any step that beats the best. */
static void
use_loop(struct loop *loop)
{
	struct roof roof;

	roof.loop = loop;
	roof.count = 0;
	roof.extras = 0;
	sdk_move_clear(&roof.move);
	for (int i = 0; i < loop->length; i++) {
		uint32_t extras =
		    loop->board->candidates[loop->cell[i]] & ~loop->pair;

		if (extras != 0)
			roof.cell[roof.count++] = loop->cell[i];
		roof.extras |= extras;
	}

	if (roof.count == 1) {
		sdk_move_remove(
		    &roof.move, loop->board, roof.cell[0], loop->pair);
		offer(&roof, SDK_ONE_EXTRA_CELL, (struct sdk_cell_group){ 0 });
	} else if (sdk_bits_count(roof.extras) == 1) {
		sdk_move_remove_seen_by(&roof.move, loop->board, roof.cell,
		    roof.count, sdk_bits_first(roof.extras));
		offer(&roof, SDK_ONE_EXTRA_DIGIT, (struct sdk_cell_group){ 0 });
	} else if (roof.count == 2) {
		try_sets(&roof);
	}
	if (roof.count == 2)
		try_locked_digit(&roof);
}

/* A path that may become a loop. Its cells take the two digits by turns. */
struct path {
	uint32_t houses[2]; /* those of the even cells, and of the odd */
	uint32_t extras;
	int cells_with_extras;
};

static uint32_t
houses_of(int cell)
{
	const uint8_t *house = sdk_home_of(cell)->house;

	return sdk_bit(house[0]) | sdk_bit(house[1]) | sdk_bit(house[2]);
}

/* Adds a cell, and leaves it by any house but the one that led to it. */
static void
extend(struct loop *loop, struct path path, int cell, int came_by)
{
	const struct sdk_board *board = loop->board;
	uint32_t extras = board->candidates[cell] & ~loop->pair;
	int parity = loop->length % 2;

	path.extras |= extras;
	path.cells_with_extras += extras != 0;
	if ((path.houses[parity] & houses_of(cell)) != 0 ||
	    (path.cells_with_extras > 2 && sdk_bits_several(path.extras)))
		return;
	path.houses[parity] |= houses_of(cell);
	loop->cell[loop->length++] = cell;

	if (loop->length >= 4 && path.houses[0] == path.houses[1]) {
		if (sdk_sees(cell, loop->cell[0]))
			use_loop(loop);
	} else {
		for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
			int house = sdk_nth_house(cell, i);
			uint32_t places =
			    loop->places[house] & ~sdk_place_in(house, cell);

			/* The next cell's digit is already in this house. */
			if (path.houses[!parity] & sdk_bit(house))
				continue;

			while (i != came_by && places != 0)
				extend(loop, path,
				    sdk_house_cell(
				        house, sdk_bits_pop(&places)),
				    i);
		}
	}
	loop->length--;
}

/*
 * Sets loop->places to the cells that have the pair. A loop's cell has a
 * neighbour in each of its houses, so a cell that is alone in one is dropped,
 * repeatedly. Returns false if that drops the start.
 */
static bool
find_places(struct loop *loop, int start)
{
	const struct sdk_board *board = loop->board;
	int first = sdk_bits_first(loop->pair),
	    second = sdk_bits_first(loop->pair & (loop->pair - 1));
	uint32_t lonely = 0; /* houses with one such cell */

	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
		const uint32_t *places =
		    sdk_places(board, sdk_home_of(start)->house[kind]);

		if (!sdk_bits_several(places[first] & places[second]))
			return false;
	}
	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++) {
		loop->places[house] = sdk_places(board, house)[first] &
		    sdk_places(board, house)[second];
		lonely |= (uint32_t)(sdk_size_of(loop->places[house]) == 1)
		    << house;
	}
	while (lonely != 0 && (lonely & houses_of(start)) == 0) {
		int house = sdk_bits_first(lonely);
		const struct sdk_home *home = sdk_home_of(
		    sdk_house_cell(house, sdk_bits_first(loop->places[house])));

		for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
			house = home->house[kind];
			loop->places[house] ^=
			    (uint16_t)sdk_bit(home->place[kind]);
			if (sdk_size_of(loop->places[house]) <= 1)
				lonely ^= sdk_bit(house);
		}
	}
	return lonely == 0;
}

bool
sdk_find_unique_loop(struct sdk_query *query)
{
	struct loop loop = { .board = query->board, .best = query->step };

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		loop.pair = query->board->candidates[cell];
		if (sdk_size_of(loop.pair) == 2 && find_places(&loop, cell))
			extend(
			    &loop, (struct path){ { 0, 0 }, 0, 0 }, cell, -1);
	}
	return sdk_offer_step(query);
}
