/*
 * A buffer that spills to a temporary file, to keep many bytes for later in
 * little memory. If no file can be written, the bytes stay in memory.
 */
#ifndef SDK_PRINT_BOOK_SPILL_H
#define SDK_PRINT_BOOK_SPILL_H

#include <stdio.h>

#include "base/span.h"

/* All zeros is an empty buffer. */
struct sdk_spill {
	struct sdk_buffer tail; /* the writer appends here */
	FILE *file;             /* of parts, each after its length */
	size_t written, read;   /* parts */
	bool stuck;             /* the file takes no more */
	int error;              /* the errno of a failed read, or 0 */
	struct sdk_buffer part; /* the last part that was read */
};

/* Moves the tail to the file as one part, if it has grown large. */
void sdk_spill_if_large(struct sdk_spill *spill);

/* Takes the next part, once all is written. Fails at the end or on an error. */
bool sdk_spill_next(struct sdk_spill *spill, struct sdk_span *part);

void sdk_spill_free(struct sdk_spill *spill);

#endif
