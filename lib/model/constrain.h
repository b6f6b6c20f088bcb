/*
 * Adding constraints to a model, each in its cheapest form. If memory runs out,
 * `model->arena.failed` is set, and the builder checks it once at the end.
 */
#ifndef SDK_MODEL_CONSTRAIN_H
#define SDK_MODEL_CONSTRAIN_H

#include "model/model.h"

/* Whether to stop building, because time or memory has run out. */
bool sdk_model_must_stop(struct sdk_model *model);

/* Adds a copy of the constraint and its cells, credited to `model->clue`. */
void sdk_constrain(struct sdk_model *model, struct sdk_constraint constraint);

void sdk_constrain_digits(struct sdk_model *model, int cell, sdk_digits digits);
void sdk_constrain_impossible(struct sdk_model *model);

/* Adds a COUNT constraint, with a copy of the quotas. */
void sdk_constrain_count(struct sdk_model *model, const sdk_cell *cells,
    int count, const struct sdk_quota *quotas, int quota_count);

/* A relation that is being applied to pairs, and its tables once made. */
struct sdk_pairing {
	sdk_mask
	    for_second[SDK_MAX_VARIANT_SIZE];   /* by the first's digit - 1 */
	const struct sdk_relation *relation[2]; /* [1] is for peers */
};

/* Whether two values are related. `number` is, say, their difference. */
typedef bool sdk_pair_test(int first, int second, int number);

struct sdk_pairing sdk_pairing_of(
    const struct sdk_model *model, sdk_pair_test *test, int number);

/* The new constraint takes its source fields from `origin`, unless NULL. */
void sdk_constrain_pair(struct sdk_model *model, struct sdk_pairing *pairing,
    int first, int second, const struct sdk_constraint *origin);

/* Gives a constraint a padded copy of some sets. */
void sdk_attach_sets(struct sdk_model *model, struct sdk_constraint *constraint,
    const sdk_mask *sets, int count);

bool sdk_are_all_peers(
    const struct sdk_model *model, const sdk_cell *cells, int count);

/*
 * An OR constraint that is being built. The constraints that are added before
 * each end of a branch are moved out of the model, and into that branch.
 */
struct sdk_disjunction {
	size_t first;
	struct sdk_buffer branches;
};

struct sdk_disjunction sdk_disjunction_begin(struct sdk_model *model);
void sdk_disjunction_end_branch(
    struct sdk_model *model, struct sdk_disjunction *disjunction);
void sdk_disjunction_end(
    struct sdk_model *model, struct sdk_disjunction *disjunction);

/* Copies constraints so that the cheapest kinds come first. */
void sdk_sort_by_kind(struct sdk_constraint *sorted,
    const struct sdk_constraint *constraints, size_t count);

#endif
