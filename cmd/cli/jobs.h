/*
 * Work in parallel, output in order.
 *
 *      take (one at a time) -> work (any number) -> write (one at a time)
 *
 * Each thread carries a job through the first two steps. Whoever finishes the
 * oldest job writes it, and any that were waiting behind it. The number of jobs
 * is bounded, so a slow one stalls the others rather than fill memory.
 *
 * A job that turns out to be slow can hand its work on in *parts*. They take
 * their places right after it, and are worked on and written like any job.
 */
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include <sys/types.h>

#include "record/batch.h"
#include "solve/goal.h"

struct cli_job {
	/* For the tool. All but the scratch space start empty. */
	struct sdk_batch batch;
	struct sdk_buffer out, scratch;
	int status;

	/* Set by the taker. */
	uint64_t number; /* 0, 1, 2 and so on; already set when it is called */
	bool is_large;   /* more threads are likely to pay */
	struct cli_block {
		struct sdk_buffer bytes;
		int fd, error;
		off_t offset; /* unless -1, the bytes are yet to be read */
		bool ends_file, is_typed;
	} block;

	uint64_t records_before; /* in all the input, once it has been read */

	/* The records to answer: the batch's, or in a part, its whole's. */
	struct cli_share {
		struct sdk_record *records;
		struct sdk_task *tasks; /* one for each, or NULL */
		size_t count;
	} share;

	/* The queue's own. */
	enum { CLI_WAITING, CLI_RUNNING, CLI_FINISHED } state;
	struct cli_job *next, *whole, *parts, *last_part;
};

struct cli_stages {
	bool (*take)(struct cli_job *job, void *context); /* false: no more */
	void (*work)(struct cli_job *job, void *context);
	void (*work_part)(struct cli_job *part, void *context);

	/* Optional: may change the output just before it is written. */
	void (*deliver)(struct cli_job *job, void *context);
	void *context;
	bool single_thread;
};

/* Runs all the jobs, and returns the worst status. Once a process. */
int cli_run_jobs(const struct cli_stages *stages);

/* Adds a part, which may start once the job's own work has returned. */
void cli_job_add_part(struct cli_job *job, struct cli_share share);

/* Between these, jobs run one at a time and in order. All or none use them. */
void cli_turn_begin(const struct cli_job *job);
void cli_turn_end(void);

/*
 * If the job's output has grown large, waits until it is oldest and writes.
 * Returns the seconds that this took, which no time limit should count.
 */
double cli_job_flush(struct cli_job *job);

/* The same for any output, however little, but only if it is oldest now. */
double cli_job_show(struct cli_job *job);

/* Scratch space for an array. Running out of memory ends the process. */
void *cli_job_scratch(struct cli_job *job, size_t count, size_t size);

#endif
