/*
 * Memory that grows. A buffer that could not grow remembers it and ignores
 * all further writes, so a writer checks once, at the end.
 */
#ifndef SDK_BASE_BUFFER_H
#define SDK_BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/bits.h"

/* All zeros is an empty buffer. The data is not terminated. */
struct sdk_buffer {
	char *data;
	size_t len, capacity;
	bool failed;
};

/*
 * Returns the array with room for at least `wanted` elements, keeping what it
 * holds. On failure it returns NULL and leaves the array as it was.
 */
void *sdk_array_grow(
    void *array, size_t *capacity, size_t wanted, size_t element_size);

/* Like qsort(), but fast if the array is already sorted, as is common. */
void sdk_array_sort(void *array, size_t count, size_t element_size,
    int (*compare)(const void *, const void *));

/* Only sdk_buffer_reserve() calls this, when the buffer is full. */
char *sdk_buffer_grow(struct sdk_buffer *buffer, size_t more);

void sdk_buffer_repeat(
    struct sdk_buffer *buffer, const char *string, int times);
SDK_PRINTF(2, 3)
void sdk_buffer_printf(struct sdk_buffer *buffer, const char *format, ...);
void sdk_buffer_free(struct sdk_buffer *buffer);

/* Returns room for `more` bytes, or NULL. The caller then advances len. */
static inline char *
sdk_buffer_reserve(struct sdk_buffer *buffer, size_t more)
{
	if (buffer->capacity - buffer->len <= more)
		return sdk_buffer_grow(buffer, more);
	return buffer->data + buffer->len;
}

static inline void
sdk_buffer_add(struct sdk_buffer *buffer, const char *bytes, size_t len)
{
	char *room = sdk_buffer_reserve(buffer, len);

	if (room != NULL && len > 0) {
		memcpy(room, bytes, len);
		buffer->len += len;
	}
}

static inline void
sdk_buffer_puts(struct sdk_buffer *buffer, const char *string)
{
	sdk_buffer_add(buffer, string, strlen(string));
}

static inline void
sdk_buffer_putc(struct sdk_buffer *buffer, char byte)
{
	sdk_buffer_add(buffer, &byte, 1);
}

#endif
