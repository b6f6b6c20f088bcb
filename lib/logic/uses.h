#ifndef SDK_LOGIC_USES_H
#define SDK_LOGIC_USES_H

#include "logic/ladder.h"

/*
 * Visits the uses of a technique, building each in *step. No move comes twice.
 * Chains are countless, so they come shortest first, and only if they remove
 * something new. Of a trial, of forcing chains, and of the other techniques
 * that only Sudoku Explainer has, there is just the use that a deducer would
 * take.
 */
void sdk_each_use(struct sdk_deducer *deducer, const struct sdk_board *board,
    enum sdk_technique technique, struct sdk_step *step,
    sdk_step_visitor *visit, void *context);

#endif
