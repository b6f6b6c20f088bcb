#include "record/rules_suffix.h"

/* Hands new rules to the batch. If they equal the last ones, returns those. */
static const struct sdk_rules *
adopt(struct sdk_batch *batch, const struct sdk_rules *rules)
{
	const struct sdk_rules *last = batch->last_read.rules;

	if (!sdk_rules_are_variant(rules))
		return rules;
	if (last != NULL && sdk_span_equal(last->text, rules->text)) {
		sdk_rules_free(rules);
		return last;
	}

	struct sdk_owned_rules *owned = sdk_array_grow(batch->owned,
	    &batch->owned_capacity, batch->owned_count + 1, sizeof *owned);

	if (owned == NULL) {
		sdk_rules_free(rules);
		return NULL;
	}
	batch->owned = owned;
	owned[batch->owned_count++].rules = rules;
	return rules;
}

bool
sdk_batch_read_rules(struct sdk_batch *batch, struct sdk_variant *variant,
    struct sdk_span text, int side)
{
	struct sdk_read_rules *last = &batch->last_read;

	if (last->rules != NULL && last->side == side &&
	    sdk_span_equal(last->text, text)) {
		variant->rules = last->rules;
		memcpy(variant->cells, last->givens,
		    (size_t)last->rules->grid.cells);
		return true;
	}
	if (sdk_variant_read(variant, text, side))
		variant->rules = adopt(batch, variant->rules);
	if (variant->rules == NULL) {
		batch->failed |= variant->fault[0] == '\0';
		return false;
	}
	last->rules = variant->rules;
	last->side = side;
	last->text = sdk_span_equal(last->rules->text, text)
	    ? last->rules->text
	    : sdk_batch_keep(batch, text);
	memcpy(last->givens, variant->cells, (size_t)last->rules->grid.cells);
	return true;
}

bool
sdk_grids_agree(const struct sdk_grid *a, const struct sdk_grid *b)
{
	return a->size == b->size && a->offset == b->offset &&
	    a->cells == b->cells && a->main_cells == b->main_cells &&
	    a->height == b->height && a->width == b->width;
}

/* An answer may add to its puzzle's rules, but it may not take any away. */
static bool
relaxes(const struct sdk_puzzle *answer, const struct sdk_puzzle *puzzle)
{
	const struct sdk_grid *grid = &answer->rules->grid;
	int side = grid->rows > grid->columns ? grid->rows : grid->columns;

	return ((!grid->has_boxes && grid->box_height > 0) ||
	           grid->region_size != side) &&
	    sdk_is_full(grid, answer->cells) &&
	    !sdk_is_full(grid, puzzle->cells);
}

const char *
sdk_rules_join(struct sdk_puzzle *own, const struct sdk_puzzle *other)
{
	const struct sdk_puzzle *ruled =
	    sdk_rules_are_variant(own->rules) ? own : other;
	const struct sdk_puzzle *rest = ruled == own ? other : own;

	if (own->rules->grid.size != other->rules->grid.size)
		return "the two grids have different sizes";
	if (!sdk_grids_agree(&own->rules->grid, &other->rules->grid))
		return "the two grids have different shapes";
	if (!sdk_rules_are_variant(ruled->rules) ||
	    sdk_span_equal(own->rules->text, other->rules->text))
		return NULL;
	if (sdk_rules_are_variant(rest->rules))
		return "the two grids have different rules";
	if (relaxes(ruled, rest))
		return "only the answer does without boxes; "
		       "give the puzzle the same rules";
	own->rules = ruled->rules;
	return NULL;
}
