/* A variant's rules as sentences for a player. */
#ifndef SDK_PRINT_RULE_TEXT_H
#define SDK_PRINT_RULE_TEXT_H

#include "print/words.h"
#include "puzzle/alphabet.h"
#include "puzzle/rules.h"

/* Appends distinct sentences of printable UTF-8, one on each line. */
void sdk_list_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet, const struct sdk_words *words);

bool sdk_has_line(struct sdk_span list, struct sdk_span sentence);

/* Appends them as one paragraph, leaving out the lines of `stated`. */
void sdk_state_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet, const struct sdk_words *words,
    struct sdk_span stated);

#endif
