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
sdk_random_transformation(struct sdk_random *random, int size,
    struct sdk_transformation *transformation)
{
	int height = sdk_box_height(size), width = sdk_box_width(size);
	bool transposed = height == width && sdk_random_below(random, 2);

	transformation->size = size;
	shuffle_lines(random, size, height, transposed ? 1 : size,
	    transformation->from_row);
	shuffle_lines(random, size, width, transposed ? size : 1,
	    transformation->from_column);
	sdk_random_order(random, transformation->name, size);
	transformation->symbol['.'] = '.';
	for (int i = 0; i < size; i++)
		transformation->symbol[(int)sdk_symbol(i + 1)] =
		    sdk_symbol(transformation->name[i] + 1);
}

void
sdk_transform_grid(
    const struct sdk_transformation *transformation, const char *from, char *to)
{
	int size = transformation->size;

	for (int row = 0; row < size; row++) {
		const char *line = from + transformation->from_row[row];

		for (int column = 0; column < size; column++)
			*to++ = transformation->symbol[(
			    int)line[transformation->from_column[column]]];
	}
}

static sdk_digits
rename_digits(const struct sdk_transformation *transformation, sdk_digits set)
{
	sdk_digits renamed = 0;

	for (int i = 0; i < transformation->size; i++)
		renamed |= (set >> i & 1) << transformation->name[i];
	return renamed;
}

void
sdk_transform_marks(const struct sdk_transformation *transformation,
    const sdk_digits *from, sdk_digits *to)
{
	for (int row = 0; row < transformation->size; row++)
		for (int column = 0; column < transformation->size; column++)
			*to++ = rename_digits(transformation,
			    from[transformation->from_row[row] +
			        transformation->from_column[column]]);
}

void
sdk_random_isomorph(
    struct sdk_random *random, int size, const char *from, char *to)
{
	struct sdk_transformation transformation = { 0 };

	sdk_random_transformation(random, size, &transformation);
	sdk_transform_grid(&transformation, from, to);
}
