/* Records into those of minimal puzzles. */
#ifndef SDK_HUNT_REDUCE_H
#define SDK_HUNT_REDUCE_H

#include "hunt/symmetry.h"
#include "record/batch.h"
#include "solve/solve.h"

struct sdk_minimize_options {
	bool with_clues; /* they go too, after the givens */
	bool seeded;     /* or else both are tried in order */
	uint64_t seed;   /* with a record's number, it gives the order */
	enum sdk_symmetry symmetry;
	enum sdk_simd_level level;
	double seconds; /* for each puzzle; 0 is any time */
};

static inline bool
sdk_is_reduced_in_bulk(const struct sdk_task *task)
{
	return sdk_task_verdict(task, 2) == SDK_VERDICT_UNIQUE &&
	    task->puzzle.marks == NULL &&
	    sdk_rules_are_classic(task->puzzle.rules);
}

/*
 * The first step, for records that have been solved to a limit of two. It puts
 * each one's puzzle first, or refuses it. Each task that is reduced in bulk
 * gets a minimal puzzle. If memory fails, the batch says so.
 */
void sdk_reduce_batch(const struct sdk_minimize_options *how,
    struct sdk_batch *batch, struct sdk_record *records, struct sdk_task *tasks,
    size_t count, uint64_t first_number);

/*
 * The second, for a record with one solution: appends the minimal record.
 * Returns false if time runs out. If memory fails, `out` says so.
 */
bool sdk_reduce(const struct sdk_minimize_options *how,
    const struct sdk_record *record, const struct sdk_task *task,
    uint64_t number, struct sdk_buffer *out);

/* Appends a record with fewer givens, and with how many went. */
void sdk_put_reduced(
    struct sdk_buffer *out, const struct sdk_record *record, const char *cells);

#endif
