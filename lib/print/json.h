/* Writing a user's text as JSON, safely. */
#ifndef SDK_PRINT_JSON_H
#define SDK_PRINT_JSON_H

#include "base/span.h"

void sdk_json_put_string(struct sdk_buffer *out, struct sdk_span text);

/* Appends a record's notes as an array of strings. */
void sdk_json_put_notes(struct sdk_buffer *out, struct sdk_span notes);

#endif
