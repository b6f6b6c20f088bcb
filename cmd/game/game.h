/* sdk-mini as a dialogue and as a filter, and the messages that both give. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "sdk.h"

/* Each returns the exit status. */
int mini_dialogue(bool stop_at_refusal);
int mini_verb(char *words[]); /* the verb and its operands, up to a NULL */

const char *mini_message(enum sdk_mini_error error);

#endif
