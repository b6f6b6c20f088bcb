/* Starting threads, and lending idle CPUs to one heavy piece of work. */
#ifndef CLI_THREADS_H
#define CLI_THREADS_H

#include <pthread.h>
#include <stdbool.h>

#include "base/thread_pool.h"

/* Returns false if it cannot start; the caller then does without. */
bool cli_thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* A thread says when it takes up work and puts it down: +1 and -1. */
void cli_thread_busy(int change);

/*
 * Calls work(i, context) for each i below count, in any order, on this thread
 * and on as many more as there are CPUs to spare.
 */
void cli_spread(
    size_t count, void (*work)(size_t index, void *context), void *context);

/* That, for the library. */
extern const struct sdk_thread_pool cli_team;

#endif
