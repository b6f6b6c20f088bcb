/* Lines into documents, or on to line.h if they are in none. */
#ifndef SDK_READ_DOCUMENTS_DOCUMENT_H
#define SDK_READ_DOCUMENTS_DOCUMENT_H

#include "read/documents/window.h"

/* A line is cut into parts only if it is longer than SDK_LONGEST_TEXT. */
void sdk_documents_take(struct sdk_documents *d, struct sdk_span text,
    int64_t line, bool ends_line);

/* Deals with all that is open at the end of a file. */
void sdk_documents_end(struct sdk_documents *d);

static inline bool
sdk_documents_are_idle(const struct sdk_documents *d)
{
	return d->window.len == 0 && !d->attempt.is_open &&
	    d->mode == SDK_READS_ON && d->now.starts_line;
}

#endif
