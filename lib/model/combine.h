#ifndef SDK_MODEL_COMBINE_H
#define SDK_MODEL_COMBINE_H

#include "model/model.h"

/* Adds those sums and differences of the rules' equations that tell more. */
void sdk_model_combine_sums(struct sdk_model *model);

#endif
