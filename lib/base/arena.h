/* An arena holds many small allocations, which never move and die together. */
#ifndef SDK_BASE_ARENA_H
#define SDK_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

/* All zeros is an empty arena. `failed` stays set once memory has run out. */
struct sdk_arena {
	struct sdk_arena_block *newest;
	size_t used, capacity; /* of that block */
	size_t taken;          /* from all of them */
	bool failed;
};

/* Both return memory that is aligned for any type, or NULL. */
void *sdk_arena_take(struct sdk_arena *arena, size_t bytes);
void *sdk_arena_copy(struct sdk_arena *arena, const void *data, size_t bytes);

/* Discards every allocation, but keeps enough memory to repeat them. */
void sdk_arena_rewind(struct sdk_arena *arena);

void sdk_arena_free(struct sdk_arena *arena);

#endif
