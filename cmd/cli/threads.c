#include "cli/threads.h"

#include <stdatomic.h>

#include "cli/command_line.h"

enum {
	STACK_SIZE = 1024 * 1024, /* musl's default of 128 KiB is too small */
	MOST_WORKERS = 255        /* for one piece of work */
};

static atomic_int busy_threads;

bool
cli_thread_start(pthread_t *thread, void *(*run)(void *), void *argument)
{
	pthread_attr_t attributes;

	if (pthread_attr_init(&attributes) != 0)
		return false;

	bool started =
	    pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
	    pthread_create(thread, &attributes, run, argument) == 0;

	pthread_attr_destroy(&attributes);
	return started;
}

void
cli_thread_busy(int change)
{
	atomic_fetch_add(&busy_threads, change);
}

struct spread {
	atomic_size_t next;
	size_t count;
	void (*work)(size_t index, void *context);
	void *context;
};

static bool
do_next(struct spread *spread)
{
	size_t index = atomic_fetch_add(&spread->next, 1);

	if (index < spread->count)
		spread->work(index, spread->context);
	return index < spread->count;
}

static void *
do_the_rest(void *argument)
{
	while (do_next(argument))
		continue;
	cli_thread_busy(-1);
	return NULL;
}

static bool
start_worker(struct spread *spread, pthread_t *thread)
{
	if (atomic_load(&busy_threads) >= cli_threads())
		return false;
	cli_thread_busy(+1);
	if (cli_thread_start(thread, do_the_rest, spread))
		return true;
	cli_thread_busy(-1);
	return false;
}

static void
spread_work(
    size_t count, void (*work)(size_t index, void *context), void *context)
{
	struct spread spread = { 0, count, work, context };
	pthread_t workers[MOST_WORKERS];
	size_t started = 0;

	/* A CPU may come free at any time, so this asks before each piece. */
	do {
		while (started < MOST_WORKERS &&
		    atomic_load(&spread.next) + started + 1 < count &&
		    start_worker(&spread, &workers[started]))
			started++;
	} while (do_next(&spread));

	cli_thread_busy(-1);
	while (started > 0)
		pthread_join(workers[--started], NULL);
	cli_thread_busy(+1);
}

const struct sdk_thread_pool cli_pool = { cli_threads, spread_work };
