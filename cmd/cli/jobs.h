/*
 * Work in parallel, output in order.
 *
 *      take (one at a time) -> work (any number) -> write (one at a time)
 *
 * Each thread carries a job through the first two steps. Whoever finishes the
 * oldest job writes it, and any that were waiting behind it. The number of jobs
 * is bounded, so a slow one stalls the others rather than fill memory.
 *
 * A job with slow records can hand them on as parts. Its parts take their
 * places in the queue right after it, and are worked on and written like jobs.
 */
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include <sys/types.h>

#include "api/filter.h"

struct cli_job {
	struct sdk_job base; /* first, so that a pointer to it leads here */
	uint64_t number;     /* 0, 1, 2 and so on */

	/* Set by the stage that takes the job. */
	bool is_large; /* so more threads are likely to pay */
	struct cli_block {
		struct sdk_buffer bytes;
		int fd, error;
		off_t offset; /* unless -1, the bytes are yet to be read */
		bool ends_file, is_typed;
	} block;

	struct cli_job *whole; /* the job of which this is a part, or NULL */

	/* The queue's own. */
	enum { CLI_WAITING, CLI_RUNNING, CLI_FINISHED } state;
	struct cli_job *next, *parts, *last_part;
};

struct cli_stages {
	bool (*take)(struct cli_job *job, void *context); /* false: no more */
	void (*work)(struct cli_job *job, void *context); /* parts too */

	/* Optional: may change the output just before it is written. */
	void (*deliver)(struct cli_job *job, void *context);
	void *context;
	const struct sdk_caller *caller; /* given to each job */
	bool single_thread;
};

/* Runs all the jobs, and returns the worst status. It can be called once. */
int cli_run_jobs(const struct cli_stages *stages);

/* Adds a part, which may start once the job's own work has returned. */
void cli_job_add_part(struct sdk_job *base, struct sdk_slice slice);

/*
 * Between these two calls, jobs run one at a time and in order. If one job
 * makes them then all must, apart from parts.
 */
void cli_turn_begin(const struct cli_job *job);
void cli_turn_end(void);

/*
 * If the job's output has grown large, waits until the job is the oldest, and
 * writes the output. Returns the seconds that this took.
 */
double cli_job_flush(struct sdk_job *base);

/* Writes the output however small, but only if the job is the oldest now. */
double cli_job_show(struct sdk_job *base);

/* Scratch space for an array. Running out of memory ends the process. */
void *cli_job_scratch(struct cli_job *job, size_t count, size_t size);

#endif
