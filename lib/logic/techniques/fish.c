/*
 * Fish, with or without fins. In N *base* lines a digit lies in N *cover* lines
 * that cross them, but for the *fins*. Either a fin is true or the fish holds,
 * so the digit goes from the rest of the covers wherever it sees every fin.
 */
#include "logic/players/area.h"
#include "logic/players/hunt.h"

struct fish {
	int digit;
	int first_base, first_cover; /* houses */
	uint32_t bases, covers;      /* lines, counted from those */
};

/* The digit's cells where some lines, from the first, meet some others. */
static struct sdk_area
crossing(const struct sdk_board *board, const struct fish *fish, uint32_t lines,
    uint32_t others)
{
	struct sdk_area area = { { 0 } };

	while (lines != 0) {
		int house = fish->first_base + sdk_bits_pop(&lines);

		area = sdk_area_or(area,
		    sdk_area_of(
		        house, board->places[house][fish->digit] & others));
	}
	return area;
}

static bool
offer_fish(struct sdk_hunt *hunt, const struct fish *fish)
{
	const struct sdk_board *board = hunt->board;
	struct sdk_step *step = hunt->step;
	uint32_t digit = sdk_bit(fish->digit);
	struct sdk_area fins =
	    crossing(board, fish, fish->bases, ~fish->covers);
	struct sdk_area victims =
	    crossing(board, fish, SDK_EVERY & ~fish->bases, fish->covers);

	if (sdk_area_any(fins))
		victims = sdk_area_and(victims, sdk_area_seeing_all(fins));
	if (!sdk_area_any(victims))
		return false;
	sdk_area_remove(&step->move, board, victims, digit);
	sdk_area_list(&step->cells, board,
	    crossing(board, fish, fish->bases, fish->covers), digit);
	sdk_area_list(&step->others, board, fins, digit);
	step->group.digits = digit;
	step->bases = fish->bases << fish->first_base;
	step->covers = fish->covers << fish->first_cover;
	return sdk_hunt_offer(hunt);
}

/* Fins share a box with a cover, so they lie in at most two other lines. */
static bool
try_fins(struct sdk_hunt *hunt, struct fish *fish, uint32_t reached)
{
	int spare = sdk_size_of(reached) - hunt->size;

	if (spare < 1 || spare > 2)
		return false;
	for (uint32_t third = 07; third <= SDK_EVERY; third <<= 3) {
		uint32_t near = reached & third, fins = 0;

		while ((fins = sdk_subset_after(fins, near)) != near) {
			fish->covers = reached & ~fins;
			if (sdk_size_of(fins) == spare &&
			    offer_fish(hunt, fish))
				return true;
		}
	}
	return false;
}

/* Adds base lines from `line` on to those that reach these crossing lines. */
static bool
add_bases(struct sdk_hunt *hunt, struct fish fish, bool finned, int line,
    uint32_t reached)
{
	uint32_t bases = fish.bases;

	if (sdk_size_of(reached) > hunt->size + (finned ? 2 : 0))
		return false;
	if (sdk_size_of(bases) == hunt->size) {
		fish.covers = reached;
		return finned ? try_fins(hunt, &fish, reached)
		              : offer_fish(hunt, &fish);
	}
	for (; line < SDK_CLASSIC; line++) {
		uint32_t places =
		    hunt->board->places[fish.first_base + line][fish.digit];

		fish.bases = bases | sdk_bit(line);
		if (sdk_bits_several(places) &&
		    add_bases(hunt, fish, finned, line + 1, reached | places))
			return true;
	}
	return false;
}

static bool
hunt_fish(struct sdk_hunt *hunt, bool finned)
{
	int rows = sdk_first_house(SDK_ROW);
	int columns = sdk_first_house(SDK_COLUMN);

	for (int digit = 0; digit < SDK_CLASSIC; digit++) {
		const struct fish across = { digit, rows, columns, 0, 0 };
		const struct fish down = { digit, columns, rows, 0, 0 };

		if (add_bases(hunt, across, finned, 0, 0) ||
		    add_bases(hunt, down, finned, 0, 0))
			return true;
	}
	return false;
}

bool
sdk_hunt_fish(struct sdk_hunt *hunt)
{
	return hunt_fish(hunt, false);
}

bool
sdk_hunt_finned_fish(struct sdk_hunt *hunt)
{
	return hunt_fish(hunt, true);
}
