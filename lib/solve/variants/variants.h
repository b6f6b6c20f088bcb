/* The search by constraint propagation, for any rules at sizes up to 16. */
#ifndef SDK_SOLVE_VARIANTS_VARIANTS_H
#define SDK_SOLVE_VARIANTS_VARIANTS_H

#include "model/propagate/network.h"
#include "solve/goal.h"

/* The model of the last rules that were solved. It starts as all zeros. */
struct sdk_model_cache {
	const struct sdk_rules *rules; /* they must outlive the cache */
	struct sdk_model *model;
	const struct sdk_network *stated, *derived;
	sdk_mask allowed[SDK_MAX_CELLS]; /* before any derivation */
};

void sdk_model_cache_free(struct sdk_model_cache *cache);

/*
 * Solves the tasks that it takes, and skips the rest. Consecutive tasks with
 * the same rules share a model. The results are always repeatable. Returns
 * false if memory runs out.
 */
bool sdk_variants_solve(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal);

/* It takes the variants that the lanes cannot, and long counts but at 9x9. */
static inline bool
sdk_variants_take(const struct sdk_task *task, const struct sdk_goal *goal)
{
	const struct sdk_rules *rules = task->puzzle.rules;

	return task->puzzle.cells != NULL && !sdk_rules_are_classic(rules) &&
	    !sdk_rules_are_lists(rules) &&
	    (sdk_rules_are_variant(rules) ||
	        (rules->grid.size <= SDK_MAX_VARIANT_SIZE && goal->limit > 2 &&
	            task->solution == NULL && goal->visit == NULL));
}

#endif
