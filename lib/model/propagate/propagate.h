#ifndef SDK_MODEL_PROPAGATE_PROPAGATE_H
#define SDK_MODEL_PROPAGATE_PROPAGATE_H

#include "model/propagate/board.h"
#include "model/propagate/network.h"

/* Draws every conclusion. Either way, nothing is left stale. */
bool sdk_board_settle(
    struct sdk_masks *board, const struct sdk_network *network);

/* Draws those of one constraint, and clears the peers of what that fills. */
bool sdk_propagate(
    struct sdk_masks *board, const struct sdk_constraint *constraint);

#endif
