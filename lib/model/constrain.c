#include "model/constrain.h"

#include "base/clock.h"

/* Published puzzles take a few megabytes at most. */
enum { MOST_BYTES = 128 << 20 };

bool
sdk_model_must_stop(struct sdk_model *model)
{
	size_t bytes =
	    model->arena.taken + model->count * sizeof *model->constraints;

	if (bytes > MOST_BYTES ||
	    (model->deadline > 0 && sdk_deadline_passed(model->deadline)))
		model->is_cut_short = true;
	return model->is_cut_short || model->arena.failed;
}

void
sdk_constrain(struct sdk_model *model, struct sdk_constraint constraint)
{
	struct sdk_constraint *all = model->count < model->capacity
	    ? model->constraints
	    : sdk_array_grow(model->constraints, &model->capacity,
	          model->count + 1, sizeof *all);

	if (constraint.kind == SDK_KIND_DIGITS && model->open_disjunctions == 0)
		model->allowed[constraint.cells[0]] &= constraint.digits;
	constraint.cells = sdk_arena_copy(&model->arena, constraint.cells,
	    (size_t)constraint.count * sizeof *constraint.cells);
	constraint.clue = model->clue;
	constraint.is_idempotent |= constraint.kind <= SDK_KIND_SETS;
	if (all != NULL)
		model->constraints = all;
	else
		model->arena.failed = true;
	if (!model->arena.failed)
		model->constraints[model->count++] = constraint;
}

void
sdk_constrain_digits(struct sdk_model *model, int cell, sdk_digits digits)
{
	if ((sdk_all_digits(model->size) & ~digits) != 0)
		sdk_constrain(model,
		    (struct sdk_constraint){ .kind = SDK_KIND_DIGITS,
		        .count = 1,
		        .cells = &(sdk_cell){ (sdk_cell)cell },
		        .digits =
		            (sdk_mask)(digits & sdk_all_digits(model->size)) });
}

void
sdk_constrain_impossible(struct sdk_model *model)
{
	const struct sdk_clue *clue = model->clue;

	sdk_constrain_digits(
	    model, clue != NULL && clue->count > 0 ? clue->cells[0] : 0, 0);
}

void
sdk_constrain_count(struct sdk_model *model, const sdk_cell *cells, int count,
    const struct sdk_quota *quotas, int quota_count)
{
	sdk_constrain(model,
	    (struct sdk_constraint){ .kind = SDK_KIND_COUNT,
	        .count = count,
	        .cells = cells,
	        .length = quota_count,
	        .quotas = sdk_arena_copy(&model->arena, quotas,
	            (size_t)quota_count * sizeof *quotas) });
}

static void
tabulate_unions(sdk_mask unions[2][256], const sdk_mask *by_digit, int size)
{
	unions[0][0] = unions[1][0] = 0;
	for (int digit = 0; digit < size; digit++) {
		sdk_mask *table = unions[digit / 8];
		int known = 1 << digit % 8;

		for (int byte = 0; byte < known; byte++)
			table[known + byte] = table[byte] | by_digit[digit];
	}
}

static const struct sdk_relation *
share_relation(struct sdk_model *model, const sdk_mask *for_second)
{
	size_t bytes = sizeof model->relations->for_second;

	for (const struct sdk_relation *known = model->relations; known != NULL;
	     known = known->next)
		if (memcmp(known->for_second, for_second, bytes) == 0)
			return known;

	struct sdk_relation *made = sdk_arena_take(&model->arena, sizeof *made);

	if (made == NULL)
		return NULL;
	memcpy(made->for_second, for_second, bytes);
	memset(made->for_first, 0, bytes);
	for (int first = 0; first < model->size; first++)
		for (uint32_t rest = for_second[first]; rest != 0;)
			made->for_first[sdk_bits_pop(&rest)] |=
			    (sdk_mask)sdk_bit(first);
	tabulate_unions(made->to_second, made->for_second, model->size);
	tabulate_unions(made->to_first, made->for_first, model->size);
	made->next = model->relations;
	model->relations = made;
	return made;
}

struct sdk_pairing
sdk_pairing_of(const struct sdk_model *model, sdk_pair_test *test, int number)
{
	struct sdk_pairing pairing = { .relation = { NULL } };

	for (int a = 1; a <= model->size; a++)
		for (int b = 1; b <= model->size; b++)
			if (test(sdk_value(model->grid, a),
			        sdk_value(model->grid, b), number))
				pairing.for_second[a - 1] |=
				    (sdk_mask)sdk_digit_set(b);
	return pairing;
}

void
sdk_constrain_pair(struct sdk_model *model, struct sdk_pairing *pairing,
    int first, int second, const struct sdk_constraint *origin)
{
	bool are_peers = sdk_set_has(&model->peers[first], second);
	const sdk_cell cells[] = { (sdk_cell)first, (sdk_cell)second };
	struct sdk_constraint pair = { .kind = SDK_KIND_PAIR };
	sdk_mask for_second[SDK_MAX_VARIANT_SIZE] = { 0 };
	sdk_digits with_itself = 0;

	if (first == second || pairing->relation[are_peers] == NULL) {
		for (int i = 0; i < model->size; i++) {
			with_itself |= pairing->for_second[i] & sdk_bit(i);
			for_second[i] = (sdk_mask)(pairing->for_second[i] &
			    ~(are_peers ? sdk_bit(i) : 0));
		}
		pairing->relation[are_peers] =
		    share_relation(model, for_second);
	}
	if (first == second) {
		sdk_constrain_digits(model, first, with_itself);
		return;
	}
	if (origin != NULL)
		pair = *origin;
	pair.kind = SDK_KIND_PAIR;
	pair.count = 2;
	pair.cells = cells;
	pair.relation = pairing->relation[are_peers];
	sdk_constrain(model, pair);
}

void
sdk_attach_sets(struct sdk_model *model, struct sdk_constraint *constraint,
    const sdk_mask *sets, int count)
{
	sdk_mask *copy = sdk_arena_take(
	    &model->arena, (size_t)(count + SDK_SETS_AT_ONCE) * sizeof *copy);

	if (copy != NULL) {
		memcpy(copy, sets, (size_t)count * sizeof *copy);
		memset(copy + count, 0, SDK_SETS_AT_ONCE * sizeof *copy);
	}
	constraint->sets = copy;
	constraint->length = count;
}

bool
sdk_are_all_peers(
    const struct sdk_model *model, const sdk_cell *cells, int count)
{
	for (int i = 1; i < count; i++)
		for (int j = 0; j < i; j++)
			if (!sdk_set_has(&model->peers[cells[i]], cells[j]))
				return false;
	return true;
}

void
sdk_sort_by_kind(struct sdk_constraint *sorted,
    const struct sdk_constraint *constraints, size_t count)
{
	size_t next[SDK_CONSTRAINT_KINDS + 1] = { 0 };

	for (size_t i = 0; i < count; i++)
		next[constraints[i].kind + 1]++;
	for (int kind = 1; kind < SDK_CONSTRAINT_KINDS; kind++)
		next[kind] += next[kind - 1];
	for (size_t i = 0; i < count; i++)
		sorted[next[constraints[i].kind]++] = constraints[i];
}

struct sdk_disjunction
sdk_disjunction_begin(struct sdk_model *model)
{
	model->open_disjunctions++;
	return (struct sdk_disjunction){ .first = model->count };
}

/* A branch that is plainly impossible is dropped. */
void
sdk_disjunction_end_branch(
    struct sdk_model *model, struct sdk_disjunction *disjunction)
{
	size_t count = model->count - disjunction->first;

	model->count = disjunction->first;
	for (size_t i = disjunction->first; i < disjunction->first + count; i++)
		if (model->constraints[i].kind == SDK_KIND_DIGITS &&
		    model->constraints[i].digits == 0)
			return;

	struct sdk_constraint *sorted =
	    sdk_arena_take(&model->arena, count * sizeof *sorted);
	const struct sdk_branch branch = { sorted, count };

	if (sorted == NULL)
		return;
	if (count > 0)
		sdk_sort_by_kind(
		    sorted, model->constraints + disjunction->first, count);
	sdk_buffer_add(
	    &disjunction->branches, (const char *)&branch, sizeof branch);
}

static void
constrain_either(
    struct sdk_model *model, const struct sdk_branch *branches, size_t count)
{
	sdk_cell cells[SDK_MAX_CELLS];
	struct sdk_cell_set all;

	sdk_set_clear(&all, model->grid);
	for (size_t i = 0; i < count; i++) {
		const struct sdk_constraint *parts = branches[i].constraints;

		if (branches[i].count == 0)
			return; /* an empty branch always holds */
		for (size_t j = 0; j < branches[i].count; j++)
			for (int k = 0; k < parts[j].count; k++)
				sdk_set_add(&all, parts[j].cells[k]);
	}
	sdk_constrain(model,
	    (struct sdk_constraint){ .kind = SDK_KIND_OR,
	        .count = sdk_set_list(&all, cells),
	        .cells = cells,
	        .length = (int)count,
	        .branches = sdk_arena_copy(
	            &model->arena, branches, count * sizeof *branches) });
}

void
sdk_disjunction_end(
    struct sdk_model *model, struct sdk_disjunction *disjunction)
{
	const struct sdk_branch *branches =
	    (const void *)disjunction->branches.data;
	size_t count = disjunction->branches.len / sizeof *branches;

	model->open_disjunctions--;
	model->arena.failed |= disjunction->branches.failed;
	if (count == 0)
		sdk_constrain_impossible(model);
	else if (count > 1)
		constrain_either(model, branches, count);
	for (size_t i = 0; count == 1 && i < branches->count; i++)
		sdk_constrain(model, branches->constraints[i]);
	sdk_buffer_free(&disjunction->branches);
}
