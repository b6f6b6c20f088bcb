/* A variant's rules in words. */
#ifndef SDK_PRINT_RULE_TEXT_H
#define SDK_PRINT_RULE_TEXT_H

#include "print/words.h"
#include "puzzle/alphabet.h"
#include "puzzle/rules.h"

/* Appends a *list*: different sentences of printable UTF-8, each on a line. */
void sdk_list_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet, const struct sdk_words *words);

bool sdk_list_has(struct sdk_span list, struct sdk_span sentence);

/* Appends them as one paragraph, but for those in the list `stated`. */
void sdk_state_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet, const struct sdk_words *words,
    struct sdk_span stated);

#endif
