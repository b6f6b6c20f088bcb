#include "puzzle/houses.h"

static void
add_house(const struct sdk_group *group, void *context)
{
	struct sdk_houses *houses = context;
	int house = houses->count++, kind = house / houses->size;

	for (int place = 0; place < group->count; place++) {
		sdk_cell cell = group->cells[place];

		houses->cell[house][place] = cell;
		houses->home[cell].house[kind] = (uint8_t)house;
		houses->home[cell].place[kind] = (uint8_t)place;
	}
}

void
sdk_houses_init(struct sdk_houses *houses, const struct sdk_rules *rules)
{
	const struct sdk_clue *jigsaw = sdk_rules_find(rules, SDK_JIGSAW);
	const struct sdk_grid *grid = &rules->grid;
	bool are_houses = grid->region_size == grid->size;

	houses->size = grid->size;
	houses->count = 0;
	sdk_each_of_kind(grid, SDK_ROW, add_house, houses);
	sdk_each_of_kind(grid, SDK_COLUMN, add_house, houses);
	if (are_houses && grid->has_boxes)
		sdk_each_of_kind(grid, SDK_BOX, add_house, houses);
	else if (are_houses && jigsaw != NULL && jigsaw->count == grid->cells)
		sdk_each_of_clue(jigsaw, add_house, houses);
	else
		sdk_each_of_kind(grid, SDK_ROW, add_house, houses);
}

const struct sdk_houses *
sdk_houses_for(const struct sdk_rules *rules, struct sdk_houses *room)
{
	if (sdk_rules_are_classic(rules))
		return &sdk_classic_houses;
	sdk_houses_init(room, rules);
	return room;
}

/* These are macros so that they can fill a constant table. */
/* clang-format off */
#define BOX_OF(cell) ((cell) / 27 * 3 + (cell) % 9 / 3)
#define PLACE_IN_BOX(cell) ((cell) / 9 % 3 * 3 + (cell) % 3)
#define HOME(c) { { (c) / 9, 9 + (c) % 9, 18 + BOX_OF(c) }, \
	{ (c) % 9, (c) / 9, PLACE_IN_BOX(c) } }
#define THREE(first, step) (first), (first) + (step), (first) + 2 * (step)
#define HOUSE(first, step, leap) { THREE(first, step), \
	THREE((first) + (leap), step), THREE((first) + 2 * (leap), step) }
#define ROW(i) HOUSE(9 * (i), 1, 3)
#define COLUMN(i) HOUSE(i, 9, 27)
#define BOX(i) HOUSE((i) / 3 * 27 + (i) % 3 * 3, 1, 9)
#define NINE(f, from) \
	f(from), f((from) + 1), f((from) + 2), f((from) + 3), f((from) + 4), \
	f((from) + 5), f((from) + 6), f((from) + 7), f((from) + 8)

const struct sdk_houses sdk_classic_houses = {
	.size = SDK_CLASSIC,
	.count = SDK_CLASSIC_HOUSES,
	.cell = { NINE(ROW, 0), NINE(COLUMN, 0), NINE(BOX, 0) },
	.home = { NINE(HOME, 0), NINE(HOME, 9), NINE(HOME, 18),
		NINE(HOME, 27), NINE(HOME, 36), NINE(HOME, 45),
		NINE(HOME, 54), NINE(HOME, 63), NINE(HOME, 72) },
};
/* clang-format on */
