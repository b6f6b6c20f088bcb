/*
 * A *document* is a stretch of input that pays no heed to lines: brackets,
 * tags, or a quoted field. Its text is kept in a window until it has closed, so
 * that it can be read again in another way if it does not.
 */
#ifndef SDK_READ_DOCUMENT_H
#define SDK_READ_DOCUMENT_H

#include "read/line.h"
#include "read/values.h"

/* A place in the window. */
struct sdk_place {
	size_t at;
	int64_t line;
	int indent; /* of that line */
	bool starts_line;
};

/* A key in debris. The value of a puzzle's or a solution's is half a record. */
enum sdk_loose_key { SDK_NO_KEY, SDK_OTHER_KEY, SDK_GRID_KEY };

/* The value that is being parsed. */
struct sdk_attempt {
	struct sdk_place start;  /* before its first bracket */
	struct sdk_place inside; /* after it, or after what was given */
	bool is_open;
	bool is_data;   /* and no title that happens to have a bracket */
	bool is_held;   /* as a table, too long to be read again */
	bool was_given; /* in part */
	enum sdk_loose_key member;
};

/* All zeros to begin with, but for the readings. */
struct sdk_documents {
	struct sdk_lines lines; /* for all that is in no document */
	struct sdk_values values;
	struct sdk_buffer window;
	struct sdk_place now;
	size_t wanted; /* bytes, before an unfinished token is tried again */
	bool is_markup;
	enum { SDK_READS_ON, SDK_IS_LINE, SDK_SKIPS_LINE } mode;
	struct sdk_attempt attempt;

	/* Of the last bracket that failed. */
	struct sdk_cause fault, rule;
	int broken_indent;
	char broken_opener;
	int64_t owed_line; /* it has had no '?', though its end is missing */
	bool in_elements;  /* it was a list, so a grid in it is a record */
	enum sdk_loose_key key; /* of the value that comes next */
};

/*
 * Takes some of a line. One is cut only if it is longer than SDK_LONGEST_TEXT.
 */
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
