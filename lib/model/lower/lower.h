#ifndef SDK_MODEL_LOWER_LOWER_H
#define SDK_MODEL_LOWER_LOWER_H

#include "model/model.h"

/*
 * The rules must outlive it. It is cut short at the deadline, unless that is 0.
 * Returns NULL if memory fails.
 */
struct sdk_model *sdk_model_new(const struct sdk_rules *rules, double deadline);
void sdk_model_free(struct sdk_model *model);

#endif
