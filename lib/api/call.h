/*
 * The driver of the installed functions that take a batch of grids. It reads
 * them a chunk at a time, solves each chunk in bulk, and asks for each answer.
 */
#ifndef SDK_API_CALL_H
#define SDK_API_CALL_H

#include "record/record.h"
#include "sdk.h"
#include "solve/solve.h"

/* One grid on its way through a call. */
struct sdk_case {
	size_t index;
	const struct sdk_record *record;
	const struct sdk_task *task; /* solved only if the call has a limit */
};

struct sdk_call {
	/* It sees no malformed grid. SDK_NO_MEMORY ends the call. */
	enum sdk_result (*answer)(const struct sdk_case *c, void *context);
	void *context;

	uint64_t limit; /* of solutions; 0 not to solve */
	double seconds; /* for each grid; 0 is no limit */
	bool wants_solutions;
	bool classic_only; /* any other grid is malformed */
};

/* Sets each result, and returns the highest. */
enum sdk_result sdk_call_each(const struct sdk_call *call, size_t count,
    const char *const puzzles[], enum sdk_result results[]);

/* Sets each result to this one, and returns it. */
enum sdk_result sdk_call_fail(
    enum sdk_result result, size_t count, enum sdk_result results[]);

static inline enum sdk_result
sdk_result_of(enum sdk_verdict verdict)
{
	return (enum sdk_result)sdk_verdicts[verdict].status;
}

/* A time limit that has run out must not be taken for none; nor must a NaN. */
static inline bool
sdk_is_time_limit(double seconds)
{
	return seconds >= 0;
}

#endif
