/* The comments above a drawing in characters. */
#ifndef SDK_PRINT_PREAMBLE_H
#define SDK_PRINT_PREAMBLE_H

#include "print/print.h"

/* The record's notes, and its rules in prose. */
void sdk_put_caption_comments(struct sdk_buffer *out,
    struct sdk_printer *printer, const struct sdk_record *record);

/* A variant's rules: on one line, or folded to fit a terminal. */
void sdk_put_rules_comment(
    struct sdk_buffer *out, const struct sdk_rules *rules, bool folds);

#endif
