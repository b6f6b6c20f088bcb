/*
 * A call of an installed function. It gives a verb what cmd/cli/ gives it in a
 * tool, but has its options in a string and its input and output in memory, and
 * starts no thread.
 */
#ifndef SDK_API_CALL_H
#define SDK_API_CALL_H

#include "api/verbs.h"
#include "sdk.h"

struct sdk_call {
	/* These two come first in their structs, which a cast then finds. */
	struct sdk_caller caller;
	struct sdk_option_string {
		struct sdk_options options;
		char *copy; /* cut into words as it is read */
		char *rest;
		const char *cluster; /* unread letters of a word such as -dp */
	} string;

	/* The input is either a text, */
	struct sdk_span text;
	struct sdk_buffer records, messages;

	/* or separate grids, each with a result and perhaps a string. */
	size_t count;
	const char *const *grids;
	enum sdk_result *results;
	char **outputs; /* for sdk_free(); or NULL */
};

/* Begins a call on a text. The text and the options may be NULL. */
void sdk_call_begin_text(struct sdk_call *call, const char *text, size_t length,
    const char *options);

/*
 * Ends it, and gives the records and messages away as strings. If memory has
 * failed, both are NULL. Returns the result of the call.
 */
enum sdk_result sdk_call_end_text(
    struct sdk_call *call, int status, char **records, char **messages);

/* Begins a call on grids. Its filter sees no malformed grid. */
void sdk_call_begin_grids(struct sdk_call *call, size_t count,
    const char *const grids[], const char *options, enum sdk_result results[]);
enum sdk_result sdk_call_end_grids(struct sdk_call *call, int status);

/* A whole call on grids, for a function that has no options. */
enum sdk_result sdk_call_on_grids(const struct sdk_filter *filter, size_t count,
    const char *const grids[], enum sdk_result results[]);

/* Refuses a negative time limit or a NaN, which would be taken for none. */
void sdk_call_check_seconds(struct sdk_call *call, double seconds);

#endif
