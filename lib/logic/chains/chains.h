/*
 * Sudoku Explainer's chains, for the classic 9x9. A search first turns the
 * board into an implication graph (implications.h). Plain chains and cycles are
 * paths in that (static.h). For stronger rules it grows the net of each
 * assumption (net_builder.h), and then compares the nets (forcing.h).
 */
#ifndef SDK_LOGIC_CHAINS_CHAINS_H
#define SDK_LOGIC_CHAINS_CHAINS_H

#include "base/thread_pool.h"
#include "logic/finder.h"

/*
 * Returns memory for one search at a time, or NULL. Nested chains share their
 * work with the pool, unless it is NULL, and find nothing after the deadline.
 */
struct sdk_chain_memory *sdk_chain_memory_new(
    const struct sdk_thread_pool *pool, double deadline);
void sdk_chain_memory_free(struct sdk_chain_memory *memory);

#endif
