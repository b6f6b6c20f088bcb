#ifndef SDK_MODEL_LOWER_LOWER_H
#define SDK_MODEL_LOWER_LOWER_H

#include "model/model.h"

/*
 * Builds the model of some rules, which must outlive it. It sets `is_cut_short`
 * if the deadline passes, and returns NULL if memory runs out.
 */
struct sdk_model *sdk_model_new(const struct sdk_rules *rules, double deadline);
void sdk_model_free(struct sdk_model *model);

#endif
