/*
 * Adding constraints to a model, each in the cheapest form that says it. If
 * memory fails, the model's arena remembers.
 */
#ifndef SDK_MODEL_CONSTRAIN_H
#define SDK_MODEL_CONSTRAIN_H

#include "model/model.h"

/* Whether to stop building, because time or memory has run out. */
bool sdk_model_must_stop(struct sdk_model *model);

/* Copies the constraint and its cells, and notes the clue in hand. */
void sdk_constrain(struct sdk_model *model, struct sdk_constraint constraint);

void sdk_constrain_digits(struct sdk_model *model, int cell, sdk_digits digits);
void sdk_constrain_impossible(struct sdk_model *model);

/* Copies the quotas. */
void sdk_constrain_count(struct sdk_model *model, const sdk_cell *cells,
    int count, const struct sdk_quota *quotas, int quota_count);

/* A relation, tabulated once for all the pairs that must stand in it. */
struct sdk_pairing {
	sdk_mask
	    for_second[SDK_MAX_VARIANT_SIZE];   /* by the first's digit - 1 */
	const struct sdk_relation *relation[2]; /* of strangers; of peers */
};

/* Whether two values stand in a relation, which may have a number. */
typedef bool sdk_pair_test(int first, int second, int number);

struct sdk_pairing sdk_pairing_of(
    const struct sdk_model *model, sdk_pair_test *test, int number);

/* `origin` is a constraint that says where this one comes from, or NULL. */
void sdk_constrain_pair(struct sdk_model *model, struct sdk_pairing *pairing,
    int first, int second, const struct sdk_constraint *origin);

/* Gives a constraint a padded copy of some sets. */
void sdk_attach_sets(struct sdk_model *model, struct sdk_constraint *constraint,
    const sdk_mask *sets, int count);

bool sdk_are_all_peers(
    const struct sdk_model *model, const sdk_cell *cells, int count);

/*
 * A *disjunction* is an OR while it is put together. What is constrained
 * between its beginning and the end of a branch holds only in that branch.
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
