#include "cli/jobs.h"

#include <stdlib.h>

#include "base/clock.h"
#include "cli/command_line.h"
#include "cli/io.h"
#include "cli/message.h"
#include "cli/system.h"
#include "cli/threads.h"

enum {
	/* Spare jobs keep a thread busy while its last waits to be written. */
	JOBS_PER_THREAD = 3,

	/*
	 * More than a block of grids holds. A long document gives such bursts,
	 * and every spare job would in time keep the memory for one.
	 */
	MANY_RECORDS = 8192,

	/* A job waits for its turn to write rather than hold more than this. */
	LARGE_OUTPUT = 256 * 1024,

	/*
	 * How far past the oldest job a part may start. Going further would
	 * keep more threads busy behind a slow record, but hold more output.
	 */
	PARTS_PER_THREAD = 48
};

/* This guards the queue. It is never held while reading, working or writing. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t may_have_work = PTHREAD_COND_INITIALIZER;
static pthread_cond_t job_written = PTHREAD_COND_INITIALIZER;
static pthread_cond_t turn_ended = PTHREAD_COND_INITIALIZER;

static struct {
	const struct cli_stages *stages;
	struct cli_job *oldest, *newest; /* of those not yet written */
	struct cli_job *free; /* a stack, whose top is still in cache */
	size_t whole_jobs, waiting_parts;
	uint64_t taken, turn;
	bool taking, ended, writing, widened;
	int status;

	pthread_t thread[CLI_MOST_THREADS];
	size_t threads; /* besides the main one */
} queue;

static void *work_until_done(void *unused);

static struct cli_job *
new_job(void)
{
	struct cli_job *job = calloc(1, sizeof *job);

	if (job == NULL)
		cli_out_of_memory();
	job->base.caller = queue.stages->caller;
	return job;
}

static void
free_job(struct cli_job *job)
{
	sdk_job_free(&job->base);
	sdk_buffer_free(&job->block.bytes);
	free(job);
}

static void
recycle(struct cli_job *job)
{
	queue.whole_jobs--;
	if (job->base.batch.count > MANY_RECORDS) {
		free_job(job);
		return;
	}
	job->next = queue.free;
	queue.free = job;
}

/* Threads start only as work turns up, so a small input starts none. */
static void
add_thread(void)
{
	if (!queue.stages->single_thread &&
	    queue.threads + 1 < (size_t)cli_threads() &&
	    cli_thread_start(
	        &queue.thread[queue.threads], work_until_done, NULL))
		queue.threads++;
}

static void
enqueue(struct cli_job *job)
{
	*(queue.oldest != NULL ? &queue.newest->next : &queue.oldest) = job;
	queue.newest = job;
	queue.taken++;
	if (!job->is_large)
		return;
	if (!queue.widened) {
		cli_widen_pipe(STDIN_FILENO);
		cli_widen_pipe(STDOUT_FILENO);
		queue.widened = true;
	}
	add_thread();
}

/* This may block on input for any time. Returns NULL at the end. */
static struct cli_job *
take_job(void)
{
	struct cli_job *job = queue.free != NULL ? queue.free : new_job();

	queue.free = job->next;
	queue.whole_jobs++;
	job->number = queue.taken;
	job->base.status = SDK_STATUS_OK;
	job->is_large = false;
	job->state = CLI_RUNNING;
	job->next = job->parts = job->last_part = NULL;

	queue.taking = true;
	pthread_mutex_unlock(&lock);
	bool taken = queue.stages->take(job, queue.stages->context);
	pthread_mutex_lock(&lock);
	queue.taking = false;

	if (taken) {
		enqueue(job);
		pthread_cond_signal(&may_have_work);
		return job;
	}
	recycle(job);
	queue.ended = true;
	pthread_cond_broadcast(&may_have_work);
	return NULL;
}

static struct cli_job *
take_part(void)
{
	struct cli_job *job = queue.waiting_parts > 0 ? queue.oldest : NULL;

	for (size_t reach = PARTS_PER_THREAD * (queue.threads + 1);
	     job != NULL && reach > 0; job = job->next, reach--) {
		if (job->state == CLI_WAITING) {
			job->state = CLI_RUNNING;
			queue.waiting_parts--;
			return job;
		}
	}
	return NULL;
}

/* Prefers a part to new input. Returns NULL when all has been written. */
static struct cli_job *
await_work(void)
{
	struct cli_job *job;

	while ((job = take_part()) == NULL &&
	    !(queue.ended && queue.oldest == NULL)) {
		if (queue.ended || queue.taking ||
		    queue.whole_jobs >= JOBS_PER_THREAD * (queue.threads + 1))
			pthread_cond_wait(&may_have_work, &lock);
		else if ((job = take_job()) != NULL)
			break;
	}
	return job;
}

static void
write_job(struct cli_job *job)
{
	if (job->base.batch.failed)
		cli_out_of_memory();
	if (queue.stages->deliver != NULL)
		queue.stages->deliver(job, queue.stages->context);
	cli_say_messages(&job->base.batch);
	cli_write(&job->base.out);
}

static void
enqueue_parts(struct cli_job *job)
{
	for (struct cli_job *part = job->parts; part != NULL; part = part->next)
		if (queue.waiting_parts++ > 0)
			add_thread();
	job->last_part->next = job->next;
	job->next = job->parts;
	if (queue.newest == job)
		queue.newest = job->last_part;
	pthread_cond_broadcast(&may_have_work);
}

/* A job owns the records of its parts, so it is kept until the last of them. */
static void
retire(struct cli_job *job)
{
	queue.status = sdk_status_worse(queue.status, job->base.status);
	queue.oldest = job->next;
	if (job->whole != NULL) {
		if (job == job->whole->last_part)
			recycle(job->whole);
		free_job(job);
	} else if (job->parts == NULL) {
		recycle(job);
	}
	pthread_cond_broadcast(&job_written);
	pthread_cond_broadcast(&may_have_work);
}

static void
finish_job(struct cli_job *job)
{
	if (job->parts != NULL)
		enqueue_parts(job);
	job->state = CLI_FINISHED;
	while (!queue.writing && (job = queue.oldest) != NULL &&
	    job->state == CLI_FINISHED) {
		queue.writing = true;
		pthread_mutex_unlock(&lock);
		write_job(job);
		pthread_mutex_lock(&lock);
		queue.writing = false;
		retire(job);
	}
}

static void *
work_until_done(void *unused)
{
	const struct cli_stages *stages = queue.stages;

	pthread_mutex_lock(&lock);
	for (struct cli_job *job; (job = await_work()) != NULL;) {
		pthread_mutex_unlock(&lock);
		cli_thread_busy(+1);
		stages->work(job, stages->context);
		cli_thread_busy(-1);
		pthread_mutex_lock(&lock);
		finish_job(job);
	}
	pthread_mutex_unlock(&lock);
	return unused;
}

int
cli_run_jobs(const struct cli_stages *stages)
{
	queue.stages = stages;
	work_until_done(NULL);
	for (size_t i = 0; i < queue.threads; i++)
		pthread_join(queue.thread[i], NULL);
	queue.stages = NULL;

	while (queue.free != NULL) {
		struct cli_job *job = queue.free;

		queue.free = job->next;
		free_job(job);
	}
	return queue.status;
}

void
cli_job_add_part(struct sdk_job *base, struct sdk_slice slice)
{
	struct cli_job *job = (struct cli_job *)base, *part = new_job();

	part->whole = job;
	part->base.slice = slice;
	part->base.batch.source = job->base.batch.source;
	part->base.batch.line_base = job->base.batch.line_base;
	*(job->parts != NULL ? &job->last_part->next : &job->parts) = part;
	job->last_part = part;
}

void
cli_turn_begin(const struct cli_job *job)
{
	pthread_mutex_lock(&lock);
	while (queue.turn != job->number)
		pthread_cond_wait(&turn_ended, &lock);
	pthread_mutex_unlock(&lock);
}

void
cli_turn_end(void)
{
	pthread_mutex_lock(&lock);
	queue.turn++;
	pthread_cond_broadcast(&turn_ended);
	pthread_mutex_unlock(&lock);
}

/* Nobody else writes while the oldest job is unfinished. */
double
cli_job_flush(struct sdk_job *base)
{
	struct cli_job *job = (struct cli_job *)base;

	if (job->base.out.len < LARGE_OUTPUT && !job->base.out.failed)
		return 0;

	double start = sdk_clock();

	cli_thread_busy(-1); /* so that the oldest job may use this CPU */
	pthread_mutex_lock(&lock);
	while (queue.oldest != job)
		pthread_cond_wait(&job_written, &lock);
	pthread_mutex_unlock(&lock);
	cli_thread_busy(+1);
	write_job(job);
	return sdk_clock() - start;
}

double
cli_job_show(struct sdk_job *base)
{
	struct cli_job *job = (struct cli_job *)base;
	double start = sdk_clock();

	pthread_mutex_lock(&lock);
	bool is_oldest = queue.oldest == job;
	pthread_mutex_unlock(&lock);

	if (is_oldest)
		write_job(job);
	return sdk_clock() - start;
}

void *
cli_job_scratch(struct cli_job *job, size_t count, size_t size)
{
	void *room = sdk_buffer_reserve(&job->base.scratch, count * size);

	if (room == NULL)
		cli_out_of_memory();
	return room;
}
