#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

/* Blocks start small and double, since a tool may use thousands of arenas. */
enum { FIRST_BLOCK = 1024, ALIGNMENT = _Alignof(max_align_t) };

struct sdk_arena_block {
	struct sdk_arena_block *older;
	_Alignas(max_align_t) char data[];
};

void *
sdk_arena_take(struct sdk_arena *arena, size_t bytes)
{
	bytes = (bytes / ALIGNMENT + 1) * ALIGNMENT;
	if (arena->capacity - arena->used < bytes) {
		size_t capacity = bytes + FIRST_BLOCK + arena->taken;
		struct sdk_arena_block *block =
		    malloc(sizeof *block + capacity);

		if (block == NULL) {
			arena->failed = true;
			return NULL;
		}
		block->older = arena->newest;
		arena->newest = block;
		arena->used = 0;
		arena->capacity = capacity;
	}
	arena->used += bytes;
	arena->taken += bytes;
	return arena->newest->data + arena->used - bytes;
}

void *
sdk_arena_copy(struct sdk_arena *arena, const void *data, size_t bytes)
{
	void *copy = sdk_arena_take(arena, bytes);

	return copy != NULL && bytes > 0 ? memcpy(copy, data, bytes) : copy;
}

void
sdk_arena_rewind(struct sdk_arena *arena)
{
	if (arena->taken > arena->used && !arena->failed) {
		size_t room = 2 * arena->taken;

		sdk_arena_free(arena);
		sdk_arena_take(arena, room);
	}
	arena->used = arena->taken = 0;
}

void
sdk_arena_free(struct sdk_arena *arena)
{
	while (arena->newest != NULL) {
		struct sdk_arena_block *block = arena->newest;

		arena->newest = block->older;
		free(block);
	}
	*arena = (struct sdk_arena){ 0 };
}
