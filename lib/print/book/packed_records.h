/* Records packed into bytes, for a book to draw after their batch is freed. */
#ifndef SDK_PRINT_BOOK_PACKED_RECORDS_H
#define SDK_PRINT_BOOK_PACKED_RECORDS_H

#include "record/record.h"

/* The record points into the marks, and into the bytes that it came from. */
struct sdk_unpacked_record {
	struct sdk_record record;
	sdk_digits marks[SDK_MAX_CELLS];
};

void sdk_record_pack(struct sdk_buffer *out, const struct sdk_record *record);

/* Takes a record off *rest, unless memory fails. The caller frees its rules. */
bool sdk_record_unpack(
    struct sdk_unpacked_record *unpacked, struct sdk_span *rest);

/* Takes so many bytes off *rest. */
const char *sdk_take_bytes(struct sdk_span *rest, size_t len);

#endif
