/* The body of a filter: operands, through the reader, to a tool's function. */
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "cli/jobs.h"
#include "read/read.h"
#include "record/verdict.h"

struct cli_filter {
	/* Appends the answers to job->batch to job->out. Runs on any thread. */
	void (*answer)(struct cli_job *job, void *context);
	void *context;

	struct sdk_read_options read;
	size_t block_size; /* of input for a job; less where records are slow */
	bool single_thread; /* the answers then come in order, too */
};

/*
 * Reads the files of a list that ends with NULL; with none, stdin. Returns the
 * worst status of the answers, the records and the files.
 */
int cli_filter(const struct cli_filter *filter, char *const files[]);

/* Answers a record with a grid and a verdict, and notes the status. */
static inline void
cli_answer(struct cli_job *job, const struct sdk_record *record,
    const char *cells, enum sdk_verdict verdict)
{
	sdk_record_put(&job->out, record, cells, sdk_verdicts[verdict].column);
	job->status =
	    sdk_status_worse(job->status, sdk_verdicts[verdict].status);
}

#endif
