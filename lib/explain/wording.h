/* The reasons of the steps that only the players' ladder finds. */
#ifndef SDK_LOGIC_PLAYERS_WORDING_H
#define SDK_LOGIC_PLAYERS_WORDING_H

#include "base/buffer.h"
#include "logic/step.h"

/* Returns false, having written nothing, for any other step. */
bool sdk_say_players_reason(
    struct sdk_buffer *out, const struct sdk_step *step);

#endif
