/* The memory of the finders of Sudoku Explainer's chains. */
#ifndef SDK_LOGIC_CHAINS_CHAINS_H
#define SDK_LOGIC_CHAINS_CHAINS_H

#include "base/thread_pool.h"
#include "logic/finder.h"

/*
 * Memory for one search at a time; or NULL. Nested chains share their work with
 * the pool, unless it is NULL, and find nothing after the deadline.
 */
struct sdk_chain_memory *sdk_chain_memory_new(
    const struct sdk_thread_pool *pool, double deadline);
void sdk_chain_memory_free(struct sdk_chain_memory *memory);

#endif
