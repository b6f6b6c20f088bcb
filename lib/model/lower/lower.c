/* From rules to a model: first the peers and houses, then each clue. */
#include "model/lower/lower.h"

#include <stdlib.h>

#include "model/lower/lowerers.h"

/* The first capacity of the arrays. A 9x9 then seldom has to grow them. */
enum { USUAL_HOUSES = 40 };

static sdk_lowerer lower;

/* Some rules only make cells differ, which the peers already say. */
static void
lower_nothing(struct sdk_model *model, const struct sdk_clue *clue)
{
	(void)model;
	(void)clue;
}

static void
lower_one_of(struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_constrain_digits(model, clue->cells[0], (sdk_digits)clue->value);
}

static void
lower_and(struct sdk_model *model, const struct sdk_clue *clue)
{
	for (int i = 0; i < clue->part_count; i++)
		lower(model, &clue->parts[i]);
}

static void
lower_or(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_disjunction disjunction = sdk_disjunction_begin(model);

	for (int i = 0; i < clue->part_count; i++) {
		lower(model, &clue->parts[i]);
		sdk_disjunction_end_branch(model, &disjunction);
	}
	sdk_disjunction_end(model, &disjunction);
}

/* This is a switch so that the compiler names any rule that is missing. */
static sdk_lowerer *
lowerer_of(enum sdk_rule rule)
{
	switch (rule) {
	case SDK_ALL_DIFFERENT:
	case SDK_ANTI_KING:
	case SDK_ANTI_KNIGHT:
	case SDK_DIAGONAL:
	case SDK_DISJOINT_SETS:
	case SDK_JIGSAW:
	case SDK_WINDOKU:
		return lower_nothing;
	case SDK_ONE_OF:
		return lower_one_of;
	case SDK_AND:
		return lower_and;
	case SDK_OR:
		return lower_or;
	case SDK_BLACK_DOT:
	case SDK_DIFFERENCE:
	case SDK_GREATER_THAN:
	case SDK_RATIO:
	case SDK_THERMO:
	case SDK_WHISPER:
	case SDK_WHITE_DOT:
		return sdk_lower_steps;
	case SDK_ANTI_CONSECUTIVE:
	case SDK_STRICT_KROPKI:
	case SDK_STRICT_RATIO:
	case SDK_STRICT_WHITE_DOT:
	case SDK_STRICT_XV:
		return sdk_lower_negative;
	case SDK_PALINDROME:
		return sdk_lower_palindrome;
	case SDK_PAIR:
	case SDK_PAIR_X:
		return sdk_lower_table;
	case SDK_ENTROPIC:
	case SDK_MODULAR:
		return sdk_lower_classes;
	case SDK_ANTI_TAXICAB:
		return sdk_lower_taxicab;
	case SDK_INDEXING:
		return sdk_lower_indexing;
	case SDK_NUMBERED_ROOM:
		return sdk_lower_numbered_room;
	case SDK_VALUE_INDEXING:
		return sdk_lower_value_indexing;
	case SDK_SAME_VALUES:
		return sdk_lower_same_values;
	case SDK_BETWEEN:
		return sdk_lower_between;
	case SDK_CAGE:
	case SDK_LITTLE_KILLER:
	case SDK_SUM:
	case SDK_V:
	case SDK_X:
		return sdk_lower_total;
	case SDK_ARROW:
	case SDK_PILL_ARROW:
		return sdk_lower_arrow;
	case SDK_DOUBLE_ARROW:
		return sdk_lower_double_arrow;
	case SDK_EQUAL_SUM:
		return sdk_lower_equal_sum;
	case SDK_REGION_SUM_LINE:
		return sdk_lower_region_sum_line;
	case SDK_ZIPPER:
		return sdk_lower_zipper;
	case SDK_X_SUM:
		return sdk_lower_x_sum;
	case SDK_RENBAN:
		return sdk_lower_renban;
	case SDK_RELLIK_CAGE:
	case SDK_EQUALITY_CAGE:
	case SDK_COUNTING_CIRCLES:
		return sdk_lower_sets;
	case SDK_CONTAIN_AT_LEAST:
	case SDK_CONTAIN_EXACT:
	case SDK_QUAD:
		return sdk_lower_contents;
	case SDK_LOOK_AND_SAY:
		return sdk_lower_look_and_say;
	case SDK_COUNT_DISTINCT:
		return sdk_lower_count_distinct;
	case SDK_GLOBAL_ENTROPY:
	case SDK_GLOBAL_MOD:
		return sdk_lower_global_classes;
	case SDK_REGION_SAME_VALUES:
		return sdk_lower_region_same_values;
	case SDK_CONNECTED_VALUES:
		return sdk_lower_connected_values;
	case SDK_NFA:
	case SDK_REGEX:
		return sdk_lower_automaton;
	case SDK_SKYSCRAPER:
		return sdk_lower_skyscraper;
	case SDK_HIDDEN_SKYSCRAPER:
		return sdk_lower_hidden_skyscraper;
	case SDK_SUM_LINE:
		return sdk_lower_sum_line;
	case SDK_LOCKOUT:
		return sdk_lower_lockout;
	case SDK_LUNCHBOX:
	case SDK_SANDWICH:
		return sdk_lower_lunchbox;
	case SDK_DUTCH_FLATMATES:
		return sdk_lower_flatmates;
	case SDK_RULE_KINDS:
		break;
	}
	return NULL;
}

static void
lower(struct sdk_model *model, const struct sdk_clue *clue)
{
	if (clue->only_exempts || sdk_model_must_stop(model))
		return;
	if (model->open_disjunctions > 0)
		sdk_each_of_clue(clue, sdk_lower_differences, model);
	lowerer_of(clue->rule)(model, clue);
}

static void
list_house(struct sdk_model *model, const struct sdk_group *group,
    const struct sdk_cell_set *cells)
{
	struct sdk_house *houses =
	    sdk_array_grow(model->houses, &model->house_capacity,
	        (size_t)model->house_count + 1, sizeof *houses);

	if (houses != NULL)
		model->houses = houses;
	if (houses == NULL || model->arena.failed) {
		model->arena.failed = true;
		return;
	}
	houses[model->house_count] = (struct sdk_house){ *group, *cells };
	houses[model->house_count++].group.cells =
	    model->constraints[model->count - 1].cells;
	model->line_count += group->kind < SDK_BOX;
}

static void
add_if_house(const struct sdk_group *group, void *context)
{
	struct sdk_model *model = context;
	struct sdk_cell_set cells;

	if (group->count < model->size)
		return;
	sdk_set_fill(&cells, model->grid, group->cells, group->count);
	model->clue = group->clue;

	int different =
	    group->clue != NULL ? sdk_set_count(&cells) : group->count;

	if (different > model->size)
		sdk_constrain_impossible(model);
	if (group->count != model->size || different != model->size)
		return;
	sdk_constrain(model,
	    (struct sdk_constraint){ .kind = SDK_KIND_HOUSE,
	        .count = group->count,
	        .cells = group->cells });
	if (model->house_count < SDK_MODEL_HOUSES)
		list_house(model, group, &cells);
}

static void
find_peers(struct sdk_model *model)
{
	struct sdk_cell_set *peers =
	    sdk_arena_take(&model->arena, (size_t)model->cells * sizeof *peers);

	if (peers != NULL)
		sdk_find_peers(model->rules, peers);
	model->peers = peers;
}

static void
tabulate_masks(struct sdk_model *model)
{
	struct sdk_mask_facts *facts =
	    sdk_arena_take(&model->arena, sizeof *facts << model->size);

	if (facts == NULL)
		return;
	facts[0] = (struct sdk_mask_facts){ 0 };
	for (int digit = 1; digit <= model->size; digit++) {
		uint32_t known = sdk_digit_set(digit);

		for (uint32_t mask = 0; mask < known; mask++)
			facts[known + mask] = (struct sdk_mask_facts){
				(uint8_t)(facts[mask].count + 1),
				(uint8_t)(facts[mask].sum + digit),
				(sdk_mask)(facts[mask].reversed |
				    sdk_digit_set(model->size + 1 - digit))
			};
	}
	model->facts = facts;
}

struct sdk_model *
sdk_model_new(const struct sdk_rules *rules, double deadline)
{
	struct sdk_model *model = calloc(1, sizeof *model);

	if (model == NULL)
		return NULL;
	model->rules = rules;
	model->grid = &rules->grid;
	model->size = rules->grid.size;
	model->cells = rules->grid.cells;
	model->deadline = deadline;
	model->constraints = sdk_array_grow(NULL, &model->capacity,
	    USUAL_HOUSES + (size_t)rules->count, sizeof *model->constraints);
	model->houses = sdk_array_grow(
	    NULL, &model->house_capacity, USUAL_HOUSES, sizeof *model->houses);
	model->arena.failed =
	    model->constraints == NULL || model->houses == NULL;
	for (int cell = 0; cell < model->cells; cell++)
		model->allowed[cell] = (sdk_mask)sdk_all_digits(model->size);
	find_peers(model);
	if (model->size <= SDK_MAX_VARIANT_SIZE)
		tabulate_masks(model);
	sdk_each_group(rules, add_if_house, model);
	for (int i = 0; i < rules->count; i++) {
		model->clue = &rules->clues[i];
		lower(model, model->clue);
	}
	model->clue = NULL;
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
	free(model->constraints);
	free(model->houses);
	free(model);
}
