/* Records as bytes, for a book to draw when their batch is long gone. */
#ifndef SDK_PRINT_BOOK_PACKED_RECORDS_H
#define SDK_PRINT_BOOK_PACKED_RECORDS_H

#include "record/record.h"

/* The record points into the marks, and into the bytes that it came from. */
struct sdk_held_record {
	struct sdk_record record;
	sdk_digits marks[SDK_MAX_CELLS];
};

void sdk_hold(struct sdk_buffer *out, const struct sdk_record *record);

/* Takes one off *rest, unless memory fails. The caller frees its rules. */
bool sdk_held_take(struct sdk_held_record *held, struct sdk_span *rest);

/* Takes so many bytes off *rest. */
const char *sdk_held_bytes(struct sdk_span *rest, size_t len);

#endif
