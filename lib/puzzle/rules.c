#include "puzzle/rules.h"

#define PLAIN(side, height, width)      \
	[side] = { .size = (side),      \
		.box_height = (height), \
		.box_width = (width),   \
		.has_boxes = true }

const struct sdk_rules sdk_plain_rules[SDK_MAX_SIZE + 1] = {
	PLAIN(SDK_MINI, 3, 3),
	PLAIN(4, 2, 2),
	PLAIN(6, 2, 3),
	PLAIN(9, 3, 3),
	PLAIN(12, 3, 4),
	PLAIN(16, 4, 4),
	PLAIN(25, 5, 5),
};

bool
sdk_size_is_grid(int size)
{
	return size > 0 && size <= SDK_MAX_SIZE &&
	    sdk_plain_rules[size].size != 0;
}

bool
sdk_size_is_sudoku(int size)
{
	return size != SDK_MINI && sdk_size_is_grid(size);
}

int
sdk_usual_box_height(int size)
{
	int height = 1;

	for (int i = 2; i * i <= size; i++)
		height = size % i == 0 ? i : height;
	return height;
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

const struct sdk_constraint *
sdk_rules_find(const struct sdk_rules *rules, enum sdk_rule rule)
{
	for (int i = 0; i < rules->count && rules->constraints[i].rule <= rule;
	     i++)
		if (rules->constraints[i].rule == rule)
			return &rules->constraints[i];
	return NULL;
}

int
sdk_region_of(const struct sdk_rules *rules, int cell)
{
	const struct sdk_constraint *jigsaw = sdk_rules_find(rules, SDK_JIGSAW);
	int size = rules->size;

	if (rules->has_boxes)
		return cell / size / rules->box_height *
		    (size / rules->box_width) +
		    cell % size / rules->box_width;
	for (int i = 0; jigsaw != NULL && i < jigsaw->count; i++)
		if (jigsaw->cells[i] == cell)
			return i / size;
	return -1;
}

bool
sdk_are_adjacent(int size, int a, int b)
{
	int first = a < b ? a : b, apart = a + b - 2 * first;

	return apart == size || (apart == 1 && first % size < size - 1);
}
