/* The strings that the installed functions give away, for sdk_free(). */
#ifndef SDK_API_TEXT_H
#define SDK_API_TEXT_H

#include "api/settings.h"

/* Turns a buffer into such a string, or frees it if it has failed. */
char *sdk_text_take(struct sdk_buffer *buffer);

/* What a tool would write to stdout and stderr, and its status. */
struct sdk_output {
	struct sdk_buffer records, messages;
	enum sdk_result result;
};

void sdk_output_refuse(
    struct sdk_output *output, const struct sdk_refusal *refusal);

/* Gives both away, or if memory has failed, two NULLs. Returns the result. */
enum sdk_result sdk_output_give(
    struct sdk_output *output, char **records, char **messages);

#endif
