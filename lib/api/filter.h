/*
 * The driver that the tools and the installed functions share.
 *
 * A filter says how to answer one record. A job is a batch of records with the
 * output for them. The driver takes a job through these steps:
 *
 *      refuse what the filter does not support
 *      solve all the puzzles at once, which is much faster than one by one
 *      answer each record in order, and pass '?' records on
 *
 * The caller, which is cmd/cli/ or call.c, reads the input, makes the jobs and
 * disposes of their output.
 */
#ifndef SDK_API_FILTER_H
#define SDK_API_FILTER_H

#include "read/read.h"
#include "solve/solve.h"

/* Consecutive records of a batch. */
struct sdk_slice {
	struct sdk_record *records;
	struct sdk_task *tasks; /* one for each, or NULL if nothing is solved */
	size_t count;
	uint64_t first_number; /* counted through all the input, from 0 */
};

struct sdk_job {
	const struct sdk_caller *caller;
	struct sdk_slice slice; /* the records to answer */
	struct sdk_batch batch; /* its `failed` means that memory ran out */
	struct sdk_buffer out;
	struct sdk_buffer scratch; /* holds the tasks, if there are any */
	int status;                /* the worst so far */
};

/* One record that is to be answered. */
struct sdk_request {
	struct sdk_job *job; /* the answer goes to job->out */
	struct sdk_record *record;
	struct sdk_task *task; /* the solver's result, if there is a goal */
	void *context;         /* the filter's */
};

/* What a filter may lack support for. Every one takes a classic 9x9. */
enum { SDK_OTHER_SIZES = 1, SDK_PENCIL_MARKS = 2, SDK_VARIANT_RULES = 4 };

struct sdk_filter {
	void (*answer)(const struct sdk_request *request); /* on any thread */
	void *context;

	unsigned unsupported; /* a set of the flags above */
	const char *name;     /* for the message that refuses those */

	/* If the goal has a limit, each puzzle is solved before its answer. */
	struct sdk_goal goal;
	bool wants_solutions;

	/* Optional: works on the whole of job->slice before any answer. */
	void (*prepare)(struct sdk_job *job, void *context);

	/* Optional: writes a '?' record in another way than as it came. */
	void (*pass)(const struct sdk_request *request);

	/* Optional: whether the answer may take long enough to be deferred. */
	bool (*is_slow)(const struct sdk_request *request);

	struct sdk_read_options read;
	size_t block_size;  /* bytes of input for a job; 0 is the default */
	bool single_thread; /* `answer` is then called in input order */
};

struct sdk_caller {
	/*
	 * Applies a filter to all the input, and returns the worst status. If
	 * the options were refused it reads nothing, and returns their status.
	 */
	int (*run)(struct sdk_caller *caller, const struct sdk_filter *filter);

	/* Gives a message that is about no particular record. */
	void (*say)(struct sdk_caller *caller, const char *text);

	enum sdk_simd_level level;
	const struct sdk_thread_pool *pool;
	bool heeds_notes; /* a failing verdict in a note sets the status */

	/* The rest are NULL unless output is written while work goes on. */

	/* Has sdk_answer_deferred() called later, on a job with this slice. */
	void (*defer)(struct sdk_job *job, struct sdk_slice slice);

	/* See sdk_flush() and sdk_show_output(). */
	double (*flush)(struct sdk_job *job);
	double (*show)(struct sdk_job *job);

	/* Shows how far a long rating has got. No blanks left removes that. */
	void (*report)(int tenths, int blanks);
};

/* All the steps but the answers. Returns false if memory fails. */
bool sdk_prepare_job(const struct sdk_filter *filter, struct sdk_job *job);

/* All the steps. The first slow record and those after it may be deferred. */
void sdk_answer_job(const struct sdk_filter *filter, struct sdk_job *job);
void sdk_answer_deferred(const struct sdk_filter *filter, struct sdk_job *job);

void sdk_job_free(struct sdk_job *job);

/* The rest is for the filters. */

/* An is_slow for a filter whose every answer may be slow. */
bool sdk_always(const struct sdk_request *request);

/* If givens clash, so that there is no solution, says how and returns true. */
bool sdk_say_clash(
    const struct sdk_request *request, const struct sdk_puzzle *puzzle);

/*
 * Ends the answer to a search that stopped with this status. If it gave up, a
 * '?' record gives the cause, so that a pipeline sees what is missing.
 */
void sdk_end_search(const struct sdk_request *request, enum sdk_status status,
    const char *cause);

/*
 * A filter that gives many lines for one record calls sdk_flush() after each,
 * so that the output can be written once it is large. When no line will come
 * for a while, it calls sdk_show_output() with the request. Both return the
 * seconds spent waiting, which a time limit should not count.
 */
double sdk_flush(struct sdk_job *job);
double sdk_show_output(void *request);

static inline uint64_t
sdk_record_number(const struct sdk_request *request)
{
	const struct sdk_slice *slice = &request->job->slice;

	return slice->first_number +
	    (uint64_t)(request->record - slice->records);
}

/* Makes the job's status at least that of a verdict. */
static inline void
sdk_note_verdict(const struct sdk_request *request, enum sdk_verdict verdict)
{
	if (sdk_verdicts[verdict].status != SDK_STATUS_OK)
		request->job->status = sdk_status_worse(
		    request->job->status, sdk_verdicts[verdict].status);
}

/* Answers with column 1 as it came, then these columns, then the notes. */
static inline void
sdk_put_columns(const struct sdk_request *request, struct sdk_span columns)
{
	sdk_record_put(&request->job->out, request->record,
	    request->record->puzzle.cells, columns);
}

#endif
