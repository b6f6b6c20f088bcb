/* A variant's rules in words. */
#ifndef SDK_PRINT_STATEMENT_H
#define SDK_PRINT_STATEMENT_H

#include "base/buffer.h"
#include "puzzle/alphabet.h"
#include "puzzle/rules.h"

/* Appends one paragraph of printable UTF-8. */
void sdk_state_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet);

#endif
