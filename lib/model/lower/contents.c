/* The rules about which digits some cells hold, in any order. */
#include "model/lower/lowerers.h"

/* Whether a subset of the digits, not the empty one, has this total. */
static bool
can_total(const struct sdk_grid *grid, sdk_digits set, int total)
{
	while (set != 0) {
		int rest = total - sdk_value(grid, sdk_digits_pop(&set));

		if (rest <= 0 || can_total(grid, set, rest))
			return rest >= 0;
	}
	return false;
}

/* If half the digits are odd then so are half the values, shifted or not. */
static bool
is_balanced(int size, sdk_digits set, int half)
{
	return sdk_bits_count(set & sdk_digits_of_parity(size, true)) == half &&
	    sdk_bits_count(set & sdk_all_digits(size / 2)) == half &&
	    sdk_bits_count(set >> (size - size / 2)) == half;
}

/* A value N takes N of the circles, and 0 cannot stand in one. */
static bool
fills_circles(const struct sdk_grid *grid, sdk_digits set, int circles)
{
	if (set & sdk_digit_set(sdk_digit_of_value(grid, 0)))
		return false;
	while (set != 0)
		circles -= sdk_value(grid, sdk_digits_pop(&set));
	return circles == 0;
}

/* Whether a clue lets its cells hold exactly this set of digits. */
static bool
allows_set(
    const struct sdk_grid *grid, const struct sdk_clue *clue, sdk_digits set)
{
	switch (clue->rule) {
	case SDK_RENBAN:
		return set >> sdk_bits_first(set) ==
		    sdk_bits_below(clue->count);
	case SDK_RELLIK_CAGE:
		return !can_total(grid, set, clue->value);
	case SDK_EQUALITY_CAGE:
		return is_balanced(grid->size, set, clue->count / 2);
	default:
		return fills_circles(grid, set, clue->count);
	}
}

/*
 * Adds an OR with a branch for each set. In a branch, each digit of the set
 * occurs once, or in counting circles as often as its value says.
 */
static void
choose_among(struct sdk_model *model, const struct sdk_clue *clue,
    const sdk_mask *sets, size_t count)
{
	struct sdk_disjunction disjunction = sdk_disjunction_begin(model);

	for (size_t i = 0; i < count && !sdk_model_must_stop(model); i++) {
		struct sdk_quota quotas[SDK_MAX_VARIANT_SIZE];
		int quota_count = 0;

		for (sdk_digits rest = sets[i]; rest != 0;) {
			int digit = sdk_digits_pop(&rest);
			int times = clue->rule == SDK_COUNTING_CIRCLES
			    ? sdk_value(model->grid, digit)
			    : 1;

			quotas[quota_count++] =
			    (struct sdk_quota){ (sdk_mask)sdk_digit_set(digit),
				    times, times };
		}
		sdk_constrain_count(
		    model, clue->cells, clue->count, quotas, quota_count);
		sdk_disjunction_end_branch(model, &disjunction);
	}
	sdk_disjunction_end(model, &disjunction);
}

void
sdk_lower_sets(struct sdk_model *model, const struct sdk_clue *clue)
{
	bool may_repeat = clue->rule == SDK_COUNTING_CIRCLES;
	struct sdk_constraint constraint = { .kind = SDK_KIND_SETS,
		.count = clue->count,
		.cells = clue->cells };
	struct sdk_buffer found = { 0 };

	for (sdk_digits set = 1; set <= sdk_all_digits(model->size); set++)
		if ((may_repeat || model->facts[set].count == clue->count) &&
		    allows_set(model->grid, clue, set))
			sdk_buffer_add(&found,
			    (const char *)&(sdk_mask){ (sdk_mask)set },
			    sizeof(sdk_mask));

	const sdk_mask *sets = (const void *)found.data;
	size_t count = found.len / sizeof *sets;

	if (count == 0 || may_repeat ||
	    !sdk_are_all_peers(model, clue->cells, clue->count)) {
		choose_among(model, clue, sets, count);
	} else {
		sdk_attach_sets(model, &constraint, sets, (int)count);
		sdk_constrain(model, constraint);
	}
	model->arena.failed |= found.failed;
	sdk_buffer_free(&found);
}

/* Unlike in a cage, a cell that is listed twice is a repeated digit. */
void
sdk_lower_renban(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_cell_set cells;

	sdk_set_fill(&cells, model->grid, clue->cells, clue->count);
	if (sdk_set_count(&cells) < clue->count)
		sdk_constrain_impossible(model);
	else
		sdk_lower_sets(model, clue);
}

void
sdk_lower_contents(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_quota quotas[SDK_MAX_VARIANT_SIZE];
	int count = 0;

	for (int i = 0, times = 1; i < clue->number_count; i++, times++) {
		if (i + 1 < clue->number_count &&
		    clue->numbers[i + 1] == clue->numbers[i])
			continue;
		quotas[count++] = (struct sdk_quota){
			(sdk_mask)sdk_value_set(model, clue->numbers[i]), times,
			clue->rule == SDK_CONTAIN_EXACT ? times : clue->count
		};
		times = 0;
	}
	sdk_constrain_count(model, clue->cells, clue->count, quotas, count);
}

/* A count of 0 bans a digit. Counting it too makes the clue impossible. */
void
sdk_lower_look_and_say(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_quota quotas[SDK_MAX_VARIANT_SIZE];
	sdk_digits banned = 0;
	int count = 0;

	for (int i = 0; i < clue->number_count; i += 2) {
		sdk_digits digit = sdk_value_set(model, clue->numbers[i + 1]);
		int times = clue->numbers[i];

		if (times == 0)
			banned |= digit;
		else
			quotas[count++] =
			    (struct sdk_quota){ (sdk_mask)digit, times, times };
	}
	for (int i = 0; i < clue->count; i++)
		sdk_constrain_digits(model, clue->cells[i], ~banned);
	sdk_constrain_count(model, clue->cells, clue->count, quotas, count);
}

void
sdk_lower_count_distinct(struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_constrain(model,
	    (struct sdk_constraint){ .kind = SDK_KIND_DISTINCT,
	        .count = clue->count,
	        .cells = clue->cells });
}

void
sdk_lower_every_class(
    struct sdk_model *model, const sdk_cell *cells, int count, int modulus)
{
	struct sdk_quota quotas[SDK_MAX_VARIANT_SIZE] = { { 0 } };
	int classes = modulus == SDK_BY_THIRDS ? 3 : modulus;

	for (int i = 0; i < classes; i++)
		quotas[i] = (struct sdk_quota){ 0, 1, count };
	for (int digit = 1; digit <= model->size; digit++)
		quotas[sdk_class_of(sdk_value(model->grid, digit), modulus)]
		    .digits |= (sdk_mask)sdk_digit_set(digit);
	sdk_constrain_count(model, cells, count, quotas, classes);
}

/* Each 2x2 block holds every class of digits. */
void
sdk_lower_global_classes(struct sdk_model *model, const struct sdk_clue *clue)
{
	for (int corner = 0; corner < model->grid->main_cells; corner++) {
		sdk_cell block[4];
		int count = 0;

		for (int i = 0; i < 4; i++) {
			int cell =
			    sdk_cell_beside(model->grid, corner, i / 2, i % 2);

			if (cell != SDK_NO_CELL)
				block[count++] = (sdk_cell)cell;
		}
		if (count == 4)
			sdk_lower_every_class(model, block, count,
			    clue->rule == SDK_GLOBAL_MOD ? 3 : SDK_BY_THIRDS);
	}
}

/* The latest of the largest rows, columns or regions, and the one before. */
struct largest {
	struct sdk_model *model;
	int size;
	bool has_one;
	sdk_cell cells[2 * SDK_MAX_VARIANT_SIZE];
};

static void
match_if_largest(const struct sdk_group *group, void *context)
{
	struct largest *largest = context;
	size_t bytes = (size_t)largest->size * sizeof *largest->cells;

	if (group->count != largest->size ||
	    (group->clue != NULL && group->clue->rule != SDK_JIGSAW))
		return;
	memcpy(largest->cells, group->cells, bytes);
	if (largest->has_one)
		sdk_constrain(largest->model,
		    (struct sdk_constraint){ .kind = SDK_KIND_SAME,
		        .count = 2 * largest->size,
		        .cells = largest->cells });
	memcpy(largest->cells + largest->size, group->cells, bytes);
	largest->has_one = true;
}

void
sdk_lower_region_same_values(
    struct sdk_model *model, const struct sdk_clue *clue)
{
	const struct sdk_clue *jigsaw =
	    sdk_rules_find(model->rules, SDK_JIGSAW);
	const struct sdk_grid *grid = model->grid;
	struct largest largest = { .model = model,
		.size =
		    grid->rows > grid->columns ? grid->rows : grid->columns };

	(void)clue;
	if ((grid->has_boxes || (jigsaw != NULL && jigsaw->count > 0)) &&
	    grid->region_size > largest.size)
		largest.size = grid->region_size;
	if (largest.size < model->size)
		sdk_each_group(model->rules, match_if_largest, &largest);
}

void
sdk_lower_connected_values(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_neighbours *all =
	    sdk_arena_take(&model->arena, (size_t)clue->count * sizeof *all);
	struct sdk_constraint connected = { .kind = SDK_KIND_CONNECTED,
		.count = clue->count,
		.cells = clue->cells,
		.neighbours = all };

	for (int i = 0; i < clue->number_count; i++)
		connected.digits |=
		    (sdk_mask)sdk_value_set(model, clue->numbers[i]);
	for (int i = 0; all != NULL && i < clue->count; i++) {
		all[i].count = 0;
		for (int side = 0; side < SDK_SIDES; side++) {
			int other = sdk_cell_beside(model->grid, clue->cells[i],
			    sdk_sides[side].row, sdk_sides[side].column);

			if (other != SDK_NO_CELL)
				all[i].place[all[i].count++] =
				    (uint16_t)(other - clue->cells[0]);
		}
	}
	sdk_constrain(model, connected);

	const struct sdk_quota size = { connected.digits,
		clue->value > 0 ? clue->value : 1,
		clue->value > 0 ? clue->value : clue->count };

	sdk_constrain_count(model, clue->cells, clue->count, &size, 1);
}
