/*
 * The one reader: bytes in, records out, whatever the format. sdk(5) says what
 * it accepts.
 *
 * Input is pushed in pieces that may be cut at any byte; the records do not
 * depend on the cuts. Each piece goes through two steps:
 *
 *      sdk_read_ahead()    any thread, any order: the plain 9x9 lines in it
 *      sdk_reader_feed()   one thread, in order: all else, and line numbers
 *
 * The first is a guess that the second checks, so that for a plain data set
 * almost no reading is serial.
 *
 * Inside, data flows one way through these stages:
 *
 *      reader.c     bytes into lines
 *      document.c   lines into values (debris.c, tree.c, keys.c), or on to:
 *      line.c       a line into fields (columns.c), or on to:
 *      block.c      rows into boards (runs.c, rows.c), with their titles
 *      fields.c     which field is the grid (grid.c, cells.c, sources/)
 *      record.c     a grid and its notes into a record
 */
#ifndef SDK_READ_READ_H
#define SDK_READ_READ_H

#include "read/fast_path.h"
#include "read/read_options.h"

/* A piece of input, and the part of it that was read ahead. */
struct sdk_piece {
	struct sdk_span bytes;
	bool is_typed; /* at a terminal, where a board ends with its last row */
	size_t ahead_from, ahead_to;
	struct sdk_line_format format; /* of those lines */
};

struct sdk_reader;

/* Returns NULL if memory fails. Later failures set the batch's flag. */
struct sdk_reader *sdk_reader_new(const struct sdk_read_options *options);
void sdk_reader_free(struct sdk_reader *reader);

/* Optional. The batch must be empty, and go with the piece to the next step. */
void sdk_read_ahead(struct sdk_piece *piece, struct sdk_batch *batch);

/* Fills an otherwise empty batch with the records that the piece completes. */
void sdk_reader_feed(struct sdk_reader *reader, const struct sdk_piece *piece,
    struct sdk_batch *batch);

/*
 * Ends a file, and adds its last records to the batch last fed, or to an empty
 * one. The reader is then ready for another. If the file could not be read to
 * its end, `failure` says why: it becomes a '?', and a line that was half read
 * is dropped.
 */
void sdk_reader_end(
    struct sdk_reader *reader, const char *failure, struct sdk_batch *batch);

#endif
