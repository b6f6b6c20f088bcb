/* What each rule comes to. Peers are found first, and say "all different". */
#include "solve/general/lower.h"

#include <stdlib.h>

#include "solve/general/demands.h"

enum { X_TOTAL = 10, V_TOTAL = 5, LAST_DECIMAL = 9 };

struct lowering {
	struct sdk_model *model;
	const struct sdk_rules *rules;
	struct sdk_terms terms;
};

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
rise_by_at_least(int a, int b, int step)
{
	return b - a >= step;
}

static bool
fall_by_at_least(int a, int b, int step)
{
	return a - b >= step;
}

static bool
lack_step(int a, int b, int step)
{
	return !differ_by(a, b, step);
}

static bool
lack_step_and_ratio(int a, int b, int ratio)
{
	return !differ_by(a, b, 1) && !have_ratio(a, b, ratio);
}

static bool
lack_ratio(int a, int b, int ratio)
{
	return !have_ratio(a, b, ratio);
}

static bool
lack_total_and_half(int a, int b, int total)
{
	return a + b != total && a + b != total / 2;
}

static void
relate_successive(struct lowering *l, const struct sdk_clue *c,
    sdk_test *test, int number)
{
	struct sdk_pairing pairing = { .test = test, .number = number };

	for (int i = 1; i < c->count; i++)
		sdk_demand_pair(
		    l->model, &pairing, c->cells[i - 1], c->cells[i]);
}

static bool
is_dot(enum sdk_rule rule)
{
	return rule == SDK_WHITE_DOT || rule == SDK_BLACK_DOT ||
	    rule == SDK_DIFFERENCE || rule == SDK_RATIO;
}

static bool
is_x_or_v(enum sdk_rule rule)
{
	return rule == SDK_X || rule == SDK_V;
}

/* Every adjacent pair, but those with a mark that frees them. */
static void
relate_adjacent(struct lowering *l, bool (*frees)(enum sdk_rule rule),
    sdk_test *test, int number)
{
	struct sdk_pairing pairing = { .test = test, .number = number };
	int size = l->rules->grid.size;

	/* Each cell's pair with the one below, and with that on its right. */
	bool is_free[SDK_MAX_CELLS][2] = { { false } };

	for (int i = 0; frees != NULL && i < l->rules->count; i++) {
		const struct sdk_clue *c = &l->rules->clues[i];

		if (frees(c->rule))
			is_free[c->cells[c->cells[1] < c->cells[0]]]
			       [differ_by(c->cells[0], c->cells[1], 1)] = true;
	}
	for (int cell = 0; cell < size * size; cell++) {
		if (cell + size < size * size && !is_free[cell][0])
			sdk_demand_pair(l->model, &pairing, cell, cell + size);
		if (cell % size + 1 < size && !is_free[cell][1])
			sdk_demand_pair(l->model, &pairing, cell, cell + 1);
	}
}

static void
mirror(struct lowering *l, const struct sdk_clue *c)
{
	struct sdk_pairing equal = { .test = differ_by, .number = 0 };

	for (int i = 0; i < c->count / 2; i++)
		sdk_demand_pair(
		    l->model, &equal, c->cells[i], c->cells[c->count - 1 - i]);
}

static void
add_terms(struct lowering *l, const uint8_t *cells, int count, int weight)
{
	for (int i = 0; i < count; i++)
		sdk_terms_add(&l->terms, cells[i], weight);
}

static void
total(struct lowering *l, const struct sdk_clue *c, int sum)
{
	add_terms(l, c->cells, c->count, 1);
	l->terms.total = sum;
	sdk_demand_sum(l->model, &l->terms);
}

/* A circle is a pill of one digit. */
static void
arrow(struct lowering *l, const struct sdk_clue *c, int pill)
{
	for (int i = pill - 1, place = 1; i >= 0; i--, place *= 10) {
		sdk_terms_add(&l->terms, c->cells[i], -place);
		if (i > 0)
			l->model->allowed[c->cells[i]] &=
			    (sdk_mask)sdk_all_digits(LAST_DECIMAL);
	}
	add_terms(l, c->cells + pill, c->count - pill, 1);
	sdk_demand_sum(l->model, &l->terms);
}

/* How many cells, from that one on, lie in its region. */
static int
piece_length(
    const struct lowering *l, const struct sdk_clue *c, int start)
{
	int region = sdk_region_of(l->rules, c->cells[start]), end = start + 1;

	while (
	    end < c->count && sdk_region_of(l->rules, c->cells[end]) == region)
		end++;
	return end - start;
}

/* Each piece equals the shortest, which bounds the total best. */
static void
equal_pieces(struct lowering *l, const struct sdk_clue *c)
{
	int shortest = 0, least = c->count;

	for (int start = 0, length; start < c->count; start += length) {
		length = piece_length(l, c, start);
		if (length < least) {
			shortest = start;
			least = length;
		}
	}
	for (int start = 0, length; start < c->count; start += length) {
		length = piece_length(l, c, start);
		if (start == shortest)
			continue;
		add_terms(l, c->cells + start, length, 1);
		add_terms(l, c->cells + shortest, least, -1);
		sdk_demand_sum(l->model, &l->terms);
	}
}

static struct sdk_demand
on_cells(enum sdk_demand_kind kind, const struct sdk_clue *c)
{
	return (struct sdk_demand){
		.kind = kind, .count = c->count, .cells = c->cells
	};
}

static void
consecutive_run(struct lowering *l, const struct sdk_clue *c)
{
	struct sdk_demand group = on_cells(SDK_DEMAND_GROUP, c);
	sdk_mask runs[SDK_MAX_VARIANT_SIZE];

	if (c->count > l->rules->grid.size ||
	    sdk_set_count(sdk_set_of(c->cells, c->count)) < c->count) {
		sdk_demand_impossible(l->model);
		return;
	}
	for (int low = 0; low + c->count <= l->rules->grid.size; low++)
		runs[group.set_count++] =
		    (sdk_mask)(sdk_bits_below(c->count) << low);
	sdk_give_sets(l->model, &group, runs, group.set_count);
	sdk_demand(l->model, group);
}

static void
between(struct lowering *l, const struct sdk_clue *c)
{
	for (int i = 1; i < c->count - 1; i++) {
		const uint8_t cells[] = { c->cells[0], c->cells[c->count - 1],
			c->cells[i] };

		sdk_demand(l->model,
		    (struct sdk_demand){ .kind = SDK_DEMAND_BETWEEN,
		        .count = 3,
		        .cells = cells });
	}
}

static void
same_slices(struct lowering *l, const struct sdk_clue *c)
{
	struct sdk_pairing equal = { .test = differ_by, .number = 0 };
	int slice = c->count / c->value;

	for (int start = 0; start + slice < c->count; start += slice)
		if (slice == 1)
			sdk_demand_pair(l->model, &equal, c->cells[start],
			    c->cells[start + 1]);
		else
			sdk_demand(l->model,
			    (struct sdk_demand){ .kind = SDK_DEMAND_SAME,
			        .count = 2 * slice,
			        .cells = c->cells + start });
}

static void
quad(struct lowering *l, const struct sdk_clue *c)
{
	struct sdk_demand demand = on_cells(SDK_DEMAND_QUAD, c);

	demand.digits =
	    sdk_arena_copy(&l->model->arena, c->digits, sizeof c->digits);
	sdk_demand(l->model, demand);
}

static void
sandwich(struct lowering *l, const struct sdk_clue *c)
{
	struct sdk_demand demand = on_cells(SDK_DEMAND_SANDWICH, c);

	demand.total = c->value;
	sdk_list_sets(l->model, &demand, 2, l->rules->grid.size - 1, 0);
	sdk_demand(l->model, demand);
}

static void
lower(struct lowering *l, const struct sdk_clue *c)
{
	switch (c->rule) {
	case SDK_ALL_DIFFERENT:
	case SDK_ANTI_KING:
	case SDK_ANTI_KNIGHT:
	case SDK_DIAGONAL:
	case SDK_DISJOINT_SETS:
	case SDK_JIGSAW:
	case SDK_WINDOKU:
	case SDK_RULE_KINDS:
		break;
	case SDK_ANTI_CONSECUTIVE:
		relate_adjacent(l, NULL, lack_step, 1);
		break;
	case SDK_ARROW:
		arrow(l, c, 1);
		break;
	case SDK_BETWEEN:
		between(l, c);
		break;
	case SDK_BLACK_DOT:
		relate_successive(l, c, have_ratio, 2);
		break;
	case SDK_CAGE:
		if (c->value != 0)
			total(l, c, c->value);
		break;
	case SDK_DIFFERENCE:
		relate_successive(l, c, differ_by, c->value);
		break;
	case SDK_GREATER_THAN:
		relate_successive(l, c, fall_by_at_least, 1);
		break;
	case SDK_LITTLE_KILLER:
	case SDK_SUM:
		total(l, c, c->value);
		break;
	case SDK_ONE_OF:
		l->model->allowed[c->cells[0]] &= (sdk_mask)c->value;
		break;
	case SDK_PALINDROME:
		mirror(l, c);
		break;
	case SDK_PILL_ARROW:
		arrow(l, c, c->value);
		break;
	case SDK_QUAD:
		quad(l, c);
		break;
	case SDK_RATIO:
		relate_successive(l, c, have_ratio, c->value);
		break;
	case SDK_REGION_SUM_LINE:
		equal_pieces(l, c);
		break;
	case SDK_RENBAN:
		consecutive_run(l, c);
		break;
	case SDK_SAME_VALUES:
		same_slices(l, c);
		break;
	case SDK_SANDWICH:
		sandwich(l, c);
		break;
	case SDK_STRICT_KROPKI:
		relate_adjacent(l, is_dot, lack_step_and_ratio, 2);
		break;
	case SDK_STRICT_RATIO:
		relate_adjacent(l, is_dot, lack_ratio, c->value);
		break;
	case SDK_STRICT_WHITE_DOT:
		relate_adjacent(l, is_dot, lack_step, 1);
		break;
	case SDK_STRICT_XV:
		relate_adjacent(l, is_x_or_v, lack_total_and_half, X_TOTAL);
		break;
	case SDK_THERMO:
		relate_successive(l, c, rise_by_at_least, 1);
		break;
	case SDK_V:
		total(l, c, V_TOTAL);
		break;
	case SDK_WHISPER:
		relate_successive(l, c, differ_by_at_least, c->value);
		break;
	case SDK_WHITE_DOT:
		relate_successive(l, c, differ_by, 1);
		break;
	case SDK_X:
		total(l, c, X_TOTAL);
		break;
	}
}

static void
demand_house(const uint8_t *cells, int count, void *context)
{
	struct sdk_model *model = context;
	struct sdk_cell_set house = sdk_set_of(cells, count);
	int different = sdk_set_count(house);

	if (different > model->size)
		sdk_demand_impossible(model);
	if (count != model->size || different != count)
		return;
	sdk_demand(model,
	    (struct sdk_demand){
	        .kind = SDK_DEMAND_HOUSE, .count = count, .cells = cells });
	if (model->house_count < SDK_MODEL_HOUSES)
		model->houses[model->house_count++] = house;
}

struct sdk_model *
sdk_model_new(const struct sdk_rules *rules)
{
	struct sdk_model *model = calloc(1, sizeof *model);
	struct lowering lowering = { .model = model, .rules = rules };

	if (model == NULL)
		return NULL;
	model->size = rules->grid.size;
	model->cells = rules->grid.size * rules->grid.size;
	for (int cell = 0; cell < model->cells; cell++)
		model->allowed[cell] = (sdk_mask)sdk_all_digits(rules->grid.size);
	sdk_find_peers(rules, model->peers);
	sdk_each_group(rules, demand_house, model);
	for (int i = 0; i < rules->count; i++)
		lower(&lowering, &rules->clues[i]);
	if (!model->arena.failed)
		return model;
	sdk_model_free(model);
	return NULL;
}

void
sdk_model_free(struct sdk_model *model)
{
	if (model == NULL)
		return;
	sdk_arena_free(&model->arena);
	free(model->demands);
	free(model);
}
