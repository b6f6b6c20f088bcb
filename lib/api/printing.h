/*
 * What sdk-print shares with sdk_filter_text(). The tool adds what needs files
 * or a terminal: PDF, fonts, translations and colour.
 */
#ifndef SDK_API_PRINTING_H
#define SDK_API_PRINTING_H

#include "api/verbs.h"
#include "print/print.h"

#define SDK_PRINT_LETTERS "a:c:f:t:"

/* Takes the current option, which is one of those letters. */
void sdk_set_print_option(
    struct sdk_print_options *print, struct sdk_options *options);

/* Follows the last option, and refuses those that do not go together. */
void sdk_check_print_options(
    const struct sdk_print_options *print, struct sdk_options *options);

/* The filter that gives each record to a printer. */
struct sdk_filter sdk_print_filter(struct sdk_printer *printer);

#endif
