/*
 * The driver of every filter. A tool says what it takes and how it answers one
 * record. The driver reads, passes '?' records on, refuses what the tool does
 * not take, solves in bulk, and keeps slow records from holding up the output.
 */
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "cli/jobs.h"
#include "read/read.h"
#include "solve/solve.h"

/* Every tool takes a classic 9x9. */
enum cli_takes {
	CLI_ANY_SIZE = 1,
	CLI_MARKS = 2,
	CLI_RULES = 4,
	CLI_EVERYTHING = 7
};

/* One record on its way through a tool. */
struct cli_item {
	struct cli_job *job; /* the answer goes to job->out */
	struct sdk_record *record;
	struct sdk_task *task; /* solved, if the filter has a goal */
	void *context;
};

struct cli_filter {
	void (*answer)(const struct cli_item *item); /* on any thread */
	void *context;
	unsigned takes;   /* a set of enum cli_takes */
	const char *name; /* of what refuses the rest, if not the tool */

	/* Optional: works on all of job->share at once, before any answer. */
	void (*prepare)(struct cli_job *job, void *context);

	/* Optional: writes a '?' record in another way than as it came. */
	void (*pass)(const struct cli_item *item);

	/* Optional: whether the answer may keep a person waiting. */
	bool (*is_slow)(const struct cli_item *item);

	/* If it has a limit, each puzzle is solved before it is answered. */
	struct sdk_goal goal;
	bool wants_solutions;

	struct sdk_read_options read;
	size_t block_size; /* of input for a job; less where records are slow */
	bool single_thread; /* the answers then come in order, too */
};

/*
 * Reads the files of a list that ends with NULL; with none, stdin. Returns the
 * worst status of the answers, the records and the files.
 */
int cli_filter(const struct cli_filter *filter, char *const files[]);

/* For is_slow. */
bool cli_always(const struct cli_item *item);

/* If a glance shows why a puzzle has no solution, says so and returns true. */
bool cli_say_clash(
    const struct cli_item *item, const struct sdk_puzzle *puzzle);

/* From 0, over all the files, however they were cut into jobs. */
static inline uint64_t
cli_record_number(const struct cli_job *job, const struct sdk_record *record)
{
	if (job->whole != NULL)
		job = job->whole;
	return job->records_before + (uint64_t)(record - job->batch.records);
}

static inline void
cli_note_verdict(const struct cli_item *item, enum sdk_verdict verdict)
{
	if (sdk_verdicts[verdict].status != SDK_STATUS_OK)
		item->job->status = sdk_status_worse(
		    item->job->status, sdk_verdicts[verdict].status);
}

/* Answers with column 1 as it came, these columns, and the notes. */
static inline void
cli_put_columns(const struct cli_item *item, struct sdk_span columns)
{
	sdk_record_put(
	    &item->job->out, item->record, item->record->puzzle.cells, columns);
}

#endif
