#include "solve/variants/clauses.h"

#include <stdlib.h>

#include "solve/learning.h"
#include "solve/variants/encode/encoders.h"

static void
read_solution(const void *formula, const struct sdk_sat *sat, char *solution)
{
	const struct sdk_formula *f = formula;

	for (int cell = 0; cell < f->model->cells; cell++) {
		uint32_t digits = f->candidates[cell];
		int digit;

		do
			digit = sdk_bits_pop(&digits);
		while (!sdk_sat_is_true(sat, sdk_holds(f, cell, digit) / 2));
		solution[cell] = sdk_symbol(digit + 1);
	}
}

static bool
solve(const struct sdk_model *model, const sdk_mask *start,
    struct sdk_task *task, const struct sdk_goal *goal,
    struct sdk_cell_set *room)
{
	struct sdk_formula f;

	sdk_formula_begin(&f, NULL, model, start);
	sdk_encode_model(&f, room);
	task->count = 0;
	task->gave_up = sdk_formula_is_huge(&f);
	if (task->gave_up)
		return true;

	struct sdk_sat *sat = sdk_sat_new(f.variables, f.groups);

	if (sat == NULL)
		return false;
	sdk_formula_begin(&f, sat, model, start);
	sdk_encode_model(&f, room);
	if (f.has_free_variables)
		sdk_sat_project(sat, 1 + model->cells * model->size);

	bool enough_memory =
	    sdk_learning_enumerate(sat, read_solution, &f, task, goal);

	sdk_sat_free(sat);
	return enough_memory;
}

bool
sdk_solve_by_clauses(const struct sdk_model *model, const sdk_mask *start,
    struct sdk_task *task, const struct sdk_goal *goal)
{
	struct sdk_cell_set *room = malloc((size_t)model->cells * sizeof *room);
	bool enough_memory =
	    room != NULL && solve(model, start, task, goal, room);

	free(room);
	return enough_memory;
}
