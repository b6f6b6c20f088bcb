/*
 * A *document* is input that ignores line breaks: brackets, XML, or a quoted
 * CSV field. Its text stays in a window until it closes, so that it can be read
 * again in another way if it does not. All other lines go on to lines/.
 */
#ifndef SDK_READ_DOCUMENTS_DOCUMENT_H
#define SDK_READ_DOCUMENTS_DOCUMENT_H

#include "read/documents/values.h"
#include "read/lines/line.h"

/* A position in the window. */
struct sdk_cursor {
	size_t at;
	int64_t line;
	int indent; /* of that line */
	bool starts_line;
};

/*
 * The kind of a key outside any value. The value of a grid's key is only half a
 * record, so it must not be emitted alone.
 */
enum sdk_loose_key { SDK_NO_KEY, SDK_OTHER_KEY, SDK_GRID_KEY };

/* The state of the value that is being parsed. */
struct sdk_parse {
	struct sdk_cursor start;  /* before its first bracket */
	struct sdk_cursor inside; /* after it, or after what was emitted */
	bool is_open;
	bool is_data;  /* it cannot be a title that happens to have a bracket */
	bool is_table; /* it is a table that is too long to be read again */
	bool was_emitted; /* some of its records were */
	enum sdk_loose_key member;
};

/* This starts as all zeros, except for the readings and now.starts_line. */
struct sdk_documents {
	struct sdk_lines lines; /* for all that is in no document */
	struct sdk_values values;
	struct sdk_buffer window;
	struct sdk_cursor now;
	size_t wanted; /* bytes needed before a long token is retried */
	bool is_markup;
	enum { SDK_READS_ON, SDK_IS_LINE, SDK_SKIPS_LINE } mode;
	struct sdk_parse parse;

	/* These describe the last bracket that failed to parse. */
	struct sdk_cause fault, rule;
	int broken_indent;
	char broken_opener;
	int64_t unclosed_line;  /* of a list that still needs its '?' */
	bool in_elements;       /* it was a list, so a grid in it is a record */
	enum sdk_loose_key key; /* of the value that comes next */
};

/* Takes a line, or a part of one that is longer than SDK_LONGEST_TEXT. */
void sdk_documents_take(struct sdk_documents *d, struct sdk_span text,
    int64_t line, bool ends_line);

/* Deals with all that is open at the end of a file. */
void sdk_documents_end(struct sdk_documents *d);

static inline bool
sdk_documents_are_idle(const struct sdk_documents *d)
{
	return d->window.len == 0 && !d->parse.is_open &&
	    d->mode == SDK_READS_ON && d->now.starts_line;
}

/* parse.c. Starts to parse the value that begins `skipped` bytes ahead. */
void sdk_parse_begin(struct sdk_documents *d, size_t skipped, bool is_data);

/* Each takes one token, in a value or outside. False if it needs more text. */
bool sdk_parse_step(struct sdk_documents *d, bool is_last);
bool sdk_take_loose_token(struct sdk_documents *d);

/* The first starts recovery from a broken value; the second refuses a line. */
void sdk_recovery_begin(struct sdk_documents *d, char opener);
void sdk_recovery_refuse(struct sdk_documents *d, int64_t line);

static inline struct sdk_span
sdk_unread_text(const struct sdk_documents *d)
{
	return sdk_span_after(sdk_buffer_span(&d->window), d->now.at);
}

static inline void
sdk_window_advance(struct sdk_documents *d, size_t len)
{
	d->now.at += len;
	d->now.starts_line = d->window.data[d->now.at - 1] == '\n';
	d->now.line += d->now.starts_line;
}

#endif
