#include "puzzle/rules.h"

#define SQUARE(side, high, wide)                                       \
	[side] = { .grid = { .size = (side),                           \
		       .cells = (side) * (side),                       \
		       .main_cells = (side) * (side),                  \
		       .height = (side),                               \
		       .width = (side),                                \
		       .rows = (side),                                 \
		       .columns = (side),                              \
		       .region_size = (side) == SDK_MINI ? 9 : (side), \
		       .box_height = (high),                           \
		       .box_width = (wide),                            \
		       .has_boxes = (high) > 0,                        \
		       .subgrids = 1 } }

const struct sdk_rules sdk_plain_rules[SDK_MAX_SIZE + 1] = {
	SQUARE(SDK_MINI, 3, 3), SQUARE(4, 2, 2), SQUARE(5, 0, 0),
	SQUARE(6, 2, 3), SQUARE(7, 0, 0), SQUARE(8, 2, 4), SQUARE(9, 3, 3),
	SQUARE(10, 2, 5), SQUARE(11, 0, 0), SQUARE(12, 3, 4), SQUARE(13, 0, 0),
	SQUARE(14, 2, 7), SQUARE(15, 3, 5), SQUARE(16, 4, 4), SQUARE(25, 5, 5)
};

bool
sdk_size_is_grid(int size)
{
	return size == SDK_MINI || sdk_size_is_sudoku(size);
}

bool
sdk_size_is_sudoku(int size)
{
	return size == 4 || size == 6 || size == 9 || size == 12 ||
	    size == 16 || size == 25;
}

int
sdk_usual_box_height(int size)
{
	int height = size <= SDK_MAX_SIZE ? sdk_box_height(size) : 0;

	return height > 0 ? height : 1;
}

int
sdk_size_of_cells(size_t cells)
{
	for (int size = 4; size <= SDK_MAX_SIZE && sdk_cells(size) <= cells;
	     size++)
		if (sdk_cells(size) == cells && sdk_size_is_sudoku(size))
			return size;
	return 0;
}

const struct sdk_clue *
sdk_rules_find(const struct sdk_rules *rules, enum sdk_rule rule)
{
	for (int i = 0; i < rules->count && rules->clues[i].rule <= rule; i++)
		if (rules->clues[i].rule == rule)
			return &rules->clues[i];
	return NULL;
}

static bool
exempts_a_pair(const struct sdk_rules *rules, const struct sdk_clue *clue)
{
	for (enum sdk_rule rule = SDK_STRICT_KROPKI; rule <= SDK_STRICT_XV;
	     rule++)
		if (sdk_rule_exempts(clue->rule, rule) &&
		    sdk_rules_have(rules, rule))
			return true;
	return false;
}

struct sdk_rules
sdk_rules_without(
    const struct sdk_rules *whole, const bool *left_out, struct sdk_clue *room)
{
	struct sdk_rules fewer = {
		.grid = whole->grid, .clues = room, .text = whole->text
	};

	for (int i = 0; i < whole->count; i++) {
		struct sdk_clue clue = whole->clues[i];

		/* Dropping such a dot would add the negative rule there. */
		clue.only_exempts = left_out[i] && sdk_clue_is_optional(&clue);
		if (!clue.only_exempts || exempts_a_pair(whole, &clue))
			room[fewer.count++] = clue;
	}
	return fewer;
}
