/* One line of the stream: a grid and its notes, or a '?' and why. */
#ifndef SDK_RECORD_RECORD_H
#define SDK_RECORD_RECORD_H

#include <stdint.h>

#include "grid/grid.h"
#include "record/buffer.h"
#include "record/span.h"

struct sdk_record {
	const char *cells;     /* size * size symbols, or NULL for a '?' */
	const char *partner;   /* the first note that is a grid of this size */
	struct sdk_span notes; /* each with the tab before it */
	int64_t line;          /* counted from the batch's line_base */
	int size;
	int status; /* the worst that its notes carry */
};

/* A record's grid and partner, told apart by their blanks. */
struct sdk_pair {
	const char *solution;
	const char *puzzle; /* NULL without a partner */
};

struct sdk_pair sdk_record_pair(const struct sdk_record *record);

/* Takes the next note off a record's notes. */
bool sdk_notes_next(struct sdk_span *rest, struct sdk_span *note);

/* Appends text as one note. A tab or line break in it becomes a space. */
void sdk_notes_add(struct sdk_buffer *notes, struct sdk_span text);

/* Appends a grid as the stream writes it: up to 4x4, with '/' between rows. */
void sdk_put_grid(struct sdk_buffer *out, int size, const char *cells);

/* Appends the record as it came. */
void sdk_record_pass(struct sdk_buffer *out, const struct sdk_record *record);

/*
 * Appends a tool's answer to a record: a grid of the record's size, the tool's
 * columns (each with its tab), and the record's notes.
 */
static inline void
sdk_record_put(struct sdk_buffer *out, const struct sdk_record *record,
    const char *cells, struct sdk_span columns)
{
	/* With a constant length the copy is a few vector moves. */
	if (record->size == SDK_CLASSIC)
		sdk_buffer_add(out, cells, SDK_CLASSIC_CELLS);
	else
		sdk_put_grid(out, record->size, cells);
	sdk_buffer_add_span(out, columns);
	sdk_buffer_add_span(out, record->notes);
	sdk_buffer_putc(out, '\n');
}

#endif
