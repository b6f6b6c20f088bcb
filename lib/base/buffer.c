#include "base/buffer.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void *
sdk_array_grow(
    void *array, size_t *capacity, size_t wanted, size_t element_size)
{
	if (wanted <= *capacity)
		return array;
	if (wanted > SIZE_MAX / 4 / element_size)
		return NULL;

	size_t grown = *capacity > 0 ? 2 * *capacity : 4;

	if (grown < wanted)
		grown = wanted;
	array = realloc(array, grown * element_size);
	if (array != NULL)
		*capacity = grown;
	return array;
}

char *
sdk_buffer_grow(struct sdk_buffer *buffer, size_t more)
{
	enum { SLACK = 128 };

	if (buffer->failed)
		return NULL;

	char *data = sdk_array_grow(
	    buffer->data, &buffer->capacity, buffer->len + more + SLACK, 1);

	if (data == NULL) {
		buffer->failed = true;
		buffer->capacity = buffer->len;
		return NULL;
	}
	buffer->data = data;
	return data + buffer->len;
}

void
sdk_buffer_repeat(struct sdk_buffer *buffer, const char *string, int times)
{
	for (int i = 0; i < times; i++)
		sdk_buffer_puts(buffer, string);
}

void
sdk_buffer_printf(struct sdk_buffer *buffer, const char *format, ...)
{
	size_t wanted = 64;
	char *room;

	/* The second pass, if there is one, knows the exact length. */
	while ((room = sdk_buffer_reserve(buffer, wanted)) != NULL) {
		size_t space = buffer->capacity - buffer->len;
		va_list args;

		va_start(args, format);
		int len = vsnprintf(room, space, format, args);
		va_end(args);

		wanted = len > 0 ? (size_t)len : 0;
		if (wanted < space) {
			buffer->len += wanted;
			return;
		}
	}
}

void
sdk_buffer_free(struct sdk_buffer *buffer)
{
	free(buffer->data);
	*buffer = (struct sdk_buffer){ 0 };
}

void
sdk_array_sort(void *array, size_t count, size_t element_size,
    int (*compare)(const void *, const void *))
{
	const char *next = array;

	for (size_t i = 1; i < count; i++, next += element_size) {
		if (compare(next, next + element_size) > 0) {
			qsort(array, count, element_size, compare);
			return;
		}
	}
}
