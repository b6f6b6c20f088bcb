/* Rules that become relations between two cells. */
#include <stdlib.h>

#include "model/lower/lowerers.h"

enum { X_TOTAL = 10, V_TOTAL = 5 };

static bool
differ_by(int a, int b, int difference)
{
	return abs(a - b) == difference;
}

static bool
differ_by_at_least(int a, int b, int difference)
{
	return abs(a - b) >= difference;
}

static bool
have_ratio(int a, int b, int ratio)
{
	return a == b * ratio || b == a * ratio;
}

static bool
go_one_way(int a, int b, int sign)
{
	return (b - a) * sign > 0;
}

static bool
have_total(int a, int b, int total)
{
	return a + b == total;
}

static bool
share_class(int a, int b, int modulus)
{
	return sdk_class_of(a, modulus) == sdk_class_of(b, modulus);
}

static bool
both_are(int a, int b, int value)
{
	return a == value && b == value;
}

static struct sdk_pairing
any_pair(const struct sdk_model *model)
{
	return sdk_pairing_of(model, differ_by_at_least, 0);
}

static void
forbid(const struct sdk_model *model, struct sdk_pairing *pairing,
    sdk_pair_test *test, int number)
{
	struct sdk_pairing banned = sdk_pairing_of(model, test, number);

	for (int i = 0; i < model->size; i++)
		pairing->for_second[i] &= (sdk_mask)~banned.for_second[i];
}

static void
relate(
    struct sdk_model *model, struct sdk_pairing *pairing, int first, int second)
{
	sdk_constrain_pair(model, pairing, first, second, NULL);
}

/* Relates each cell to those from `nearest` to `furthest` places after it. */
static void
relate_along(struct sdk_model *model, struct sdk_pairing pairing,
    const struct sdk_clue *clue, int nearest, int furthest)
{
	for (int i = 0; i < clue->count; i++)
		for (int j = i + nearest; j <= i + furthest && j < clue->count;
		     j++)
			relate(model, &pairing, clue->cells[i], clue->cells[j]);
}

static struct sdk_pairing
step_of(const struct sdk_model *model, const struct sdk_clue *clue)
{
	switch (clue->rule) {
	case SDK_BLACK_DOT:
		return sdk_pairing_of(model, have_ratio, 2);
	case SDK_RATIO:
		return sdk_pairing_of(model, have_ratio, clue->value);
	case SDK_WHITE_DOT:
		return sdk_pairing_of(model, differ_by, 1);
	case SDK_DIFFERENCE:
		return sdk_pairing_of(model, differ_by, clue->value);
	case SDK_WHISPER:
		return sdk_pairing_of(model, differ_by_at_least, clue->value);
	default:
		return sdk_pairing_of(
		    model, go_one_way, clue->rule == SDK_THERMO ? 1 : -1);
	}
}

void
sdk_lower_steps(struct sdk_model *model, const struct sdk_clue *clue)
{
	relate_along(model, step_of(model, clue), clue, 1, 1);
}

static struct sdk_pairing
negative_relation(const struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_pairing pairing = any_pair(model);

	if (clue->rule == SDK_STRICT_XV) {
		forbid(model, &pairing, have_total, X_TOTAL);
		forbid(model, &pairing, have_total, V_TOTAL);
	} else if (clue->rule == SDK_STRICT_RATIO) {
		forbid(model, &pairing, have_ratio, clue->value);
	} else {
		forbid(model, &pairing, differ_by, 1);
	}
	if (clue->rule == SDK_STRICT_KROPKI)
		forbid(model, &pairing, have_ratio, 2);
	return pairing;
}

/* A negative rule applies to every adjacent pair that no sign exempts. */
void
sdk_lower_negative(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_pairing pairing = negative_relation(model, clue);
	const struct sdk_rules *rules = model->rules;

	/* [0] is a cell's pair with the one below, [1] with the one after. */
	bool is_free[SDK_MAX_CELLS][2] = { { false } };

	for (const struct sdk_clue *sign = rules->clues;
	     sign < rules->clues + rules->count; sign++)
		if (sdk_rule_exempts(sign->rule, clue->rule))
			is_free[sign->cells[0]][sign->cells[1] ==
			    sdk_cell_beside(
			        model->grid, sign->cells[0], 0, 1)] = true;
	for (int cell = 0; cell < model->grid->main_cells; cell++) {
		for (int across = 0; across <= 1; across++) {
			int other =
			    sdk_cell_beside(model->grid, cell, !across, across);

			if (other != SDK_NO_CELL && !is_free[cell][across])
				relate(model, &pairing, cell, other);
		}
	}
}

void
sdk_lower_palindrome(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_pairing equal = sdk_pairing_of(model, differ_by, 0);

	for (int i = 0; i < clue->count / 2; i++)
		relate(model, &equal, clue->cells[i],
		    clue->cells[clue->count - 1 - i]);
}

void
sdk_lower_table(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_pairing pairing = { .relation = { NULL } };

	for (int i = 0; i < model->size; i++)
		pairing.for_second[i] = (sdk_mask)clue->custom->table[i];
	relate_along(model, pairing, clue, 1,
	    clue->rule == SDK_PAIR_X ? clue->count : 1);
}

/* The classes repeat along the line, so any full period holds them all. */
void
sdk_lower_classes(struct sdk_model *model, const struct sdk_clue *clue)
{
	int modulus = clue->rule == SDK_MODULAR ? clue->value : SDK_BY_THIRDS;
	int period = clue->rule == SDK_MODULAR ? clue->value : 3;
	struct sdk_pairing unlike = any_pair(model);

	forbid(model, &unlike, share_class, modulus);
	relate_along(model, unlike, clue, 1, period - 1);
	relate_along(model, sdk_pairing_of(model, share_class, modulus), clue,
	    period, period);
	if (period > 2 && clue->count >= period)
		sdk_lower_every_class(model, clue->cells, period, modulus);
}

void
sdk_lower_taxicab(struct sdk_model *model, const struct sdk_clue *clue)
{
	(void)clue;
	for (int steps = 1; steps <= model->size; steps++) {
		struct sdk_pairing pairing = any_pair(model);

		forbid(model, &pairing, both_are, steps);
		for (int cell = 0; cell < model->grid->main_cells; cell++) {
			for (int across = 1 - steps; across <= steps;
			     across++) {
				int other = sdk_cell_beside(model->grid, cell,
				    steps - abs(across), across);

				if (other != SDK_NO_CELL &&
				    !sdk_set_has(&model->peers[cell], other))
					relate(model, &pairing, cell, other);
			}
		}
	}
}

/*
 * The pointer's value is the place, from 1, at which a line holds `value`. A
 * row or column holds that only once, so each of the two implies the other.
 */
static void
point_into(struct sdk_model *model, int pointer, const sdk_cell *line,
    int count, int value)
{
	sdk_digits sought = sdk_value_set(model, value), places = 0;

	for (int place = 1; place <= count; place++) {
		struct sdk_pairing pairing = any_pair(model);
		sdk_digits here = sdk_value_set(model, place);

		for (int i = 0; i < model->size; i++)
			pairing.for_second[i] &=
			    (sdk_mask)(sdk_bit(i) == here ? sought : ~sought);
		relate(model, &pairing, pointer, line[place - 1]);
		places |= here;
	}
	sdk_constrain_digits(model, pointer, places);
}

void
sdk_lower_indexing(struct sdk_model *model, const struct sdk_clue *clue)
{
	const struct sdk_grid *grid = model->grid;
	bool is_down = clue->value == 'R';
	int count = is_down ? grid->rows : grid->columns;
	sdk_cell line[SDK_MAX_VARIANT_SIZE];

	for (int i = 0; i < clue->count; i++) {
		struct sdk_position at = sdk_position_of(grid, clue->cells[i]);

		for (int place = 0; place < count; place++)
			line[place] = (sdk_cell)(is_down
			        ? sdk_cell_at(grid, place, at.column)
			        : sdk_cell_at(grid, at.row, place));
		point_into(model, clue->cells[i], line, count,
		    (is_down ? at.row : at.column) + 1);
	}
}

void
sdk_lower_numbered_room(struct sdk_model *model, const struct sdk_clue *clue)
{
	point_into(
	    model, clue->cells[0], clue->cells, clue->count, clue->value);
}

void
sdk_lower_value_indexing(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_pairing equal = sdk_pairing_of(model, differ_by, 0);
	struct sdk_disjunction disjunction = sdk_disjunction_begin(model);

	for (int place = 1; place <= clue->count - 2; place++) {
		sdk_constrain_digits(
		    model, clue->cells[1], sdk_value_set(model, place));
		relate(model, &equal, clue->cells[0], clue->cells[1 + place]);
		sdk_disjunction_end_branch(model, &disjunction);
	}
	sdk_disjunction_end(model, &disjunction);
}

void
sdk_lower_same_values(struct sdk_model *model, const struct sdk_clue *clue)
{
	int slice = clue->count / clue->value;

	if (slice == 1)
		relate_along(
		    model, sdk_pairing_of(model, differ_by, 0), clue, 1, 1);
	for (int start = 0; slice > 1 && start + slice < clue->count;
	     start += slice)
		sdk_constrain(model,
		    (struct sdk_constraint){ .kind = SDK_KIND_SAME,
		        .count = 2 * slice,
		        .cells = clue->cells + start });
}

void
sdk_lower_between(struct sdk_model *model, const struct sdk_clue *clue)
{
	for (int i = 1; i < clue->count - 1; i++) {
		const sdk_cell cells[] = { clue->cells[0],
			clue->cells[clue->count - 1], clue->cells[i] };

		sdk_constrain(model,
		    (struct sdk_constraint){
		        .kind = SDK_KIND_BETWEEN, .count = 3, .cells = cells });
	}
}

void
sdk_lower_differences(const struct sdk_group *group, void *context)
{
	struct sdk_model *model = context;
	struct sdk_pairing unequal =
	    sdk_pairing_of(model, differ_by_at_least, 1);
	sdk_cell cells[SDK_MAX_CELLS];
	struct sdk_cell_set set;

	sdk_set_fill(&set, model->grid, group->cells, group->count);

	int count = sdk_set_list(&set, cells);

	if (count > model->size)
		sdk_constrain_impossible(model);
	for (int i = 1; count <= model->size && i < count; i++)
		for (int j = 0; j < i; j++)
			if (!sdk_set_has(&model->peers[cells[i]], cells[j]))
				relate(model, &unequal, cells[j], cells[i]);
}
