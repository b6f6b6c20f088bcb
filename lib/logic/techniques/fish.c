/*
 * Fish, with or without fins. In N base lines, a digit lies within N cover
 * lines that cross them, except for some cells called fins. Either a fin is
 * true or the plain fish holds. So the digit goes from the rest of the covers,
 * wherever it sees every fin.
 */
#include "logic/finder.h"

struct fish {
	int digit;
	int first_base, first_cover; /* house numbers */
	uint32_t bases, covers;      /* sets of lines, counted from those */
};

/* Finds the digit's cells that lie where `lines` cross `others`. */
static void
find_crossing(struct sdk_cell_set *cells, const struct sdk_board *board,
    const struct fish *fish, uint32_t lines, uint32_t others)
{
	sdk_set_clear(cells, board->topology->grid);
	for (lines &= sdk_bits_below(board->topology->size); lines != 0;) {
		int house = fish->first_base + sdk_bits_pop(&lines);

		for (uint32_t places =
		         sdk_places(board, house)[fish->digit] & others;
		     places != 0;)
			sdk_set_add(cells,
			    sdk_cell_in(
			        board->topology, house, sdk_bits_pop(&places)));
	}
}

static bool
offer_fish(struct sdk_query *query, const struct fish *fish)
{
	const struct sdk_board *board = query->board;
	struct sdk_step *step = query->step;
	sdk_digits digit = sdk_bit(fish->digit);
	struct sdk_cell_set cells, victims;

	find_crossing(&cells, board, fish, fish->bases, ~fish->covers);
	find_crossing(&victims, board, fish, ~fish->bases, fish->covers);
	sdk_cell_list_add_set(&step->others, board, &cells, digit);
	for (int i = 0; i < step->others.count; i++)
		sdk_set_intersect(
		    &victims, &board->topology->peers[step->others.cell[i]]);
	sdk_move_remove_from(&step->move, board, &victims, digit);
	if (step->move.removed.count > 0) {
		find_crossing(&cells, board, fish, fish->bases, fish->covers);
		sdk_cell_list_add_set(&step->cells, board, &cells, digit);
	}
	step->group.digits = digit;
	step->bases = (struct sdk_house_set){ fish->first_base, fish->bases };
	step->covers =
	    (struct sdk_house_set){ fish->first_cover, fish->covers };
	return sdk_offer_step(query);
}

/*
 * Chooses which of the lines that the bases reach are to hold the fins: at most
 * two. With boxes, a fin must share one with a cover, so each band of boxes is
 * tried by itself.
 */
static bool
try_fins(struct sdk_query *query, struct fish *fish, uint32_t reached)
{
	const struct sdk_topology *topology = query->board->topology;
	const struct sdk_grid *grid = topology->grid;
	int spare = sdk_size_of(reached) - query->size;
	int span = !grid->has_boxes ? topology->size
	    : topology->group[fish->first_base].kind == SDK_ROW
	    ? grid->box_width
	    : grid->box_height;

	for (int first = 0; spare > 0 && first < topology->size;
	     first += span) {
		uint32_t near = reached & sdk_bits_below(span) << first,
		         fins = 0;

		while ((fins = sdk_subset_after(fins, near)) != near) {
			fish->covers = reached & ~fins;
			if (sdk_size_of(fins) == spare &&
			    offer_fish(query, fish))
				return true;
		}
	}
	return false;
}

/* Adds base lines from `line` on. Those so far meet the `reached` lines. */
static bool
add_bases(struct sdk_query *query, struct fish fish, bool finned, int line,
    uint32_t reached)
{
	uint32_t bases = fish.bases;

	if (sdk_size_of(reached) > query->size + (finned ? 2 : 0))
		return false;
	if (sdk_size_of(bases) == query->size) {
		fish.covers = reached;
		return finned ? try_fins(query, &fish, reached)
		              : offer_fish(query, &fish);
	}
	for (; line < query->board->topology->size; line++) {
		uint32_t places = sdk_places(
		    query->board, fish.first_base + line)[fish.digit];

		fish.bases = bases | sdk_bit(line);
		if (sdk_bits_several(places) &&
		    add_bases(query, fish, finned, line + 1, reached | places))
			return true;
	}
	return false;
}

static bool
hunt_fish(struct sdk_query *query, bool finned)
{
	const struct sdk_topology *topology = query->board->topology;

	for (int i = 0; i < topology->size * topology->subgrid_count; i++) {
		int digit = i % topology->size;
		int rows = topology->subgrids[i / topology->size].rows;
		int columns = topology->subgrids[i / topology->size].columns;
		const struct fish across = { digit, rows, columns, 0, 0 };
		const struct fish down = { digit, columns, rows, 0, 0 };

		if (add_bases(query, across, finned, 0, 0) ||
		    add_bases(query, down, finned, 0, 0))
			return true;
	}
	return false;
}

bool
sdk_find_fish_by_digit(struct sdk_query *query)
{
	return hunt_fish(query, false);
}

bool
sdk_find_finned_fish(struct sdk_query *query)
{
	return hunt_fish(query, true);
}
