/*
 * The reader turns bytes into records, whatever their format. Every tool uses
 * it, and sdk(5) says what it accepts. Input that cannot be read is *refused*:
 * it becomes a '?' record that gives the cause, and reading goes on.
 *
 * Input is pushed in pieces that may end at any byte; the records do not depend
 * on where. Each piece goes through two steps:
 *
 *      sdk_read_ahead()    any thread, any order: simple 9x9 lines
 *      sdk_reader_feed()   one thread, in order: all else, and line numbers
 *
 * The first makes a guess that the second checks, so that almost no reading of
 * an ordinary data set is serial.
 *
 * Each stage keeps what is its own, and hands the rest to a later one:
 *
 *      reader.c     splits bytes into lines, and tries fast_path.c
 *      documents/   reads JSON, XML and source code, which span lines
 *      lines/       reads one-line records, headers and comments
 *      boards/      reads grids that have a line for each row
 *      fields/      picks a record's grid, checks its notes, and emits it
 *
 * The stages call on these, which keep no state of the file:
 *
 *      sources/     translates other programs' links and IDs
 *      tree/        parses brackets and XML
 *      cells/       splits text into cells, and decodes them as a grid
 *      keywords.c   says what a key or a column's name means
 */
#ifndef SDK_READ_READ_H
#define SDK_READ_READ_H

#include "read/fast_path.h"
#include "read/read_options.h"

/* A piece of input, and the part of it that was read ahead. */
struct sdk_piece {
	struct sdk_span bytes;
	bool is_typed; /* from a terminal, so no board waits for more lines */
	size_t ahead_from, ahead_to;
	struct sdk_line_format format; /* of the lines that were read ahead */
};

struct sdk_reader;

/* Returns NULL if memory fails. Later failures set the batch's flag. */
struct sdk_reader *sdk_reader_new(const struct sdk_read_options *options);
void sdk_reader_free(struct sdk_reader *reader);

/* This step is optional. Pass an empty batch, and then feed the same one. */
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
