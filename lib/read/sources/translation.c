/* Writes the ISS items that several sources need: shapes, regions and cages. */
#include "read/sources/source.h"

void
sdk_put_shape(struct sdk_translation *to, int size)
{
	to->size = size;
	sdk_buffer_printf(to->rules, ".Shape~%dx%d", size, size);
}

void
sdk_put_digits(struct sdk_translation *to, int cell, sdk_digits set)
{
	sdk_buffer_putc(to->rules, '.');
	sdk_put_cell_argument(to->rules, to->size, cell);
	while (set != 0)
		sdk_buffer_printf(to->rules, "_%d", sdk_digits_pop(&set));
}

void
sdk_map_begin(int *map, int size)
{
	for (int cell = 0; cell < size * size; cell++)
		map[cell] = cell;
}

void
sdk_map_join(int *map, int size, int a, int b)
{
	int kept = map[a], gone = map[b];

	for (int cell = 0; cell < size * size && kept != gone; cell++)
		map[cell] = map[cell] == gone ? kept : map[cell];
}

void
sdk_map_boxes(int *map, int size, int height)
{
	for (int cell = 0; cell < size * size; cell++)
		map[cell] = cell / size / height * height +
		    cell % size / (size / height);
}

bool
sdk_put_regions(struct sdk_translation *to, const int *map)
{
	char name[SDK_MAX_CELLS] = "", layout[SDK_MAX_CELLS];
	int count[SDK_MAX_CELLS] = { 0 }, size = to->size, regions = 0;

	for (int cell = 0; cell < size * size; cell++)
		if (map[cell] != SDK_NONE)
			count[map[cell]]++;
	for (int cell = 0; cell < size * size; cell++) {
		int label = map[cell];

		layout[cell] = '_';
		if (label == SDK_NONE)
			continue;
		if (count[label] != size)
			return sdk_cause_set(&to->fault,
			    "the region at r%dc%d has %d cells, not %d",
			    cell / size + 1, cell % size + 1, count[label],
			    size);
		if (name[label] == '\0')
			name[label] = sdk_symbol(++regions);
		layout[cell] = name[label];
	}
	sdk_buffer_puts(to->rules, ".NoBoxes");
	if (regions > 0)
		sdk_buffer_printf(
		    to->rules, ".Jigsaw~%.*s", size * size, layout);
	return true;
}

void
sdk_put_drawn_boxes(struct sdk_buffer *rules, const struct sdk_text_grid *grid)
{
	if (grid->box_height == 0)
		return;

	struct sdk_translation to = { .rules = rules, .size = grid->size };
	int map[SDK_MAX_CELLS] = { 0 };

	sdk_map_boxes(map, grid->size, grid->box_height);
	sdk_put_regions(&to, map);
}

bool
sdk_put_cages(struct sdk_translation *to, const int *map, const int *sums)
{
	bool done[SDK_MAX_CELLS] = { false };
	int size = to->size, cells[SDK_MAX_CELLS];

	for (int first = 0; first < size * size; first++) {
		int count = 0, sum = 0, stated = 0;

		if (map[first] == SDK_NONE || done[map[first]])
			continue;
		done[map[first]] = true;
		for (int cell = first; cell < size * size; cell++) {
			if (map[cell] != map[first])
				continue;
			cells[count++] = cell;
			stated += sums[cell] != SDK_NONE;
			sum = sums[cell] != SDK_NONE ? sums[cell] : sum;
		}
		if (stated != 1)
			return sdk_cause_set(&to->fault,
			    "the cage at r%dc%d has %d sums, not 1",
			    first / size + 1, first % size + 1, stated);
		if (count == 1 && sum == 0)
			continue;
		sdk_buffer_printf(to->rules, ".Cage~%d", sum);
		for (int i = 0; i < count; i++)
			sdk_put_cell_argument(to->rules, size, cells[i]);
	}
	return true;
}

void
sdk_translation_finish(
    const struct sdk_translation *to, struct sdk_text_grid *grid)
{
	if (to->fault.text[0] != '\0')
		sdk_grid_refuse(grid, "%s", to->fault.text);
	else
		sdk_grid_of_rules(grid, sdk_buffer_span(to->rules));
	grid->unread = to->unread;
	if (to->position[0] != '\0')
		memcpy(grid->cells, to->position, sdk_cells(to->size));
}
