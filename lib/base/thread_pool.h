#ifndef SDK_BASE_THREAD_POOL_H
#define SDK_BASE_THREAD_POOL_H

#include <stddef.h>

/* The library starts no thread, but a caller may lend it some through this. */
struct sdk_thread_pool {
	int (*threads)(void);

	/* Calls work(i, context) for each i below count, in any order. */
	void (*spread)(size_t count, void (*work)(size_t index, void *context),
	    void *context);
};

#endif
