#include "canon/shuffle.h"

#include <string.h>

void
sdk_random_diagonal_boxes(
    struct sdk_random *random, const struct sdk_houses *houses, char *cells)
{
	int size = houses->size, stacks = sdk_box_height(size);

	memset(cells, '.', sdk_cells(size));
	for (int i = 0; i < stacks; i++) {
		const sdk_cell *box =
		    houses->cell[SDK_BOX * size + i * (stacks + 1)];
		uint16_t digits[SDK_MAX_SIZE];

		sdk_random_order(random, digits, size);
		for (int place = 0; place < size; place++)
			cells[box[place]] = sdk_symbol(digits[place] + 1);
	}
}

/* An order of lines, `step` cells apart, that keeps each group together. */
static void
shuffle_lines(
    struct sdk_random *random, int size, int group, int step, int *lines)
{
	uint16_t groups[SDK_MAX_SIZE], within[SDK_MAX_SIZE];

	sdk_random_order(random, groups, size / group);
	for (int i = 0; i < size / group; i++) {
		sdk_random_order(random, within, group);
		for (int j = 0; j < group; j++)
			*lines++ = (groups[i] * group + within[j]) * step;
	}
}

void
sdk_random_disguise(
    struct sdk_random *random, int size, struct sdk_disguise *disguise)
{
	int height = sdk_box_height(size), width = sdk_box_width(size);
	bool transposed = height == width && sdk_random_below(random, 2);

	disguise->size = size;
	shuffle_lines(
	    random, size, height, transposed ? 1 : size, disguise->from_row);
	shuffle_lines(
	    random, size, width, transposed ? size : 1, disguise->from_column);
	sdk_random_order(random, disguise->name, size);
	disguise->symbol['.'] = '.';
	for (int i = 0; i < size; i++)
		disguise->symbol[(int)sdk_symbol(i + 1)] =
		    sdk_symbol(disguise->name[i] + 1);
}

void
sdk_disguise_grid(
    const struct sdk_disguise *disguise, const char *from, char *to)
{
	int size = disguise->size;

	for (int row = 0; row < size; row++) {
		const char *line = from + disguise->from_row[row];

		for (int column = 0; column < size; column++)
			*to++ = disguise->symbol[(
			    int)line[disguise->from_column[column]]];
	}
}

static sdk_digits
rename_digits(const struct sdk_disguise *disguise, sdk_digits set)
{
	sdk_digits renamed = 0;

	for (int i = 0; i < disguise->size; i++)
		renamed |= (set >> i & 1) << disguise->name[i];
	return renamed;
}

void
sdk_disguise_marks(
    const struct sdk_disguise *disguise, const sdk_digits *from, sdk_digits *to)
{
	for (int row = 0; row < disguise->size; row++)
		for (int column = 0; column < disguise->size; column++)
			*to++ = rename_digits(disguise,
			    from[disguise->from_row[row] +
			        disguise->from_column[column]]);
}

void
sdk_random_isomorph(
    struct sdk_random *random, int size, const char *from, char *to)
{
	struct sdk_disguise disguise = { 0 };

	sdk_random_disguise(random, size, &disguise);
	sdk_disguise_grid(&disguise, from, to);
}
