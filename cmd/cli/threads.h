/* Starting threads, and lending idle CPUs to one heavy piece of work. */
#ifndef CLI_THREADS_H
#define CLI_THREADS_H

#include <pthread.h>
#include <stdbool.h>

#include "base/thread_pool.h"

/* Returns false if it cannot start; the caller then does without. */
bool cli_thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

/* A thread reports +1 when it starts work, and -1 when it stops or waits. */
void cli_thread_busy(int change);

/* It works on the calling thread, and on one more for each idle CPU. */
extern const struct sdk_thread_pool cli_pool;

#endif
