#include "api/grids.h"

/* A 4x4 may have a '/' after each row but the last. */
enum { SLASHED_SIZE = 4, SLASHED_LENGTH = 19 };

static int
size_of_length(size_t len)
{
	int size = SLASHED_SIZE;

	while (size < SDK_MAX_SIZE && sdk_cells(size) < len)
		size++;
	return sdk_cells(size) == len ? size : 0;
}

/* Writes the stream's symbols. No branch depends on a cell, which is random. */
static bool
read_symbols(char *cells, const char *text, size_t count, int size)
{
	char highest = sdk_symbol(size);
	bool valid = true;

	for (size_t i = 0; i < count; i++) {
		char c = text[i];

		valid &= (c <= highest) &
		    ((c == '.') | ((c >= '0') & (c <= '9')) | (c >= 'A'));
		cells[i] = c == '0' ? '.' : c;
	}
	return valid;
}

/* Returns the grid's size, or 0. */
static int
read_cells(struct sdk_span text, char *cells)
{
	enum { ROW = SLASHED_SIZE };

	if (text.len != SLASHED_LENGTH) {
		int size = size_of_length(text.len);

		return read_symbols(cells, text.text, sdk_cells(size), size)
		    ? size
		    : 0;
	}
	for (size_t row = 0; row < ROW; row++) {
		const char *at = text.text + row * (ROW + 1);

		if ((row > 0 && at[-1] != '/') ||
		    !read_symbols(cells + row * ROW, at, ROW, SLASHED_SIZE))
			return 0;
	}
	return SLASHED_SIZE;
}

/* A failure unless the line is just one record. */
static struct sdk_record
read_line(struct sdk_grids *grids, struct sdk_span line)
{
	const struct sdk_read_options options = { .layout = SDK_LAYOUT_LINES,
		.alphabet = SDK_ALPHABET_1G };
	struct sdk_batch *batch = &grids->batch;

	if (grids->reader == NULL)
		grids->reader = sdk_reader_new(&options);
	batch->failed |= grids->reader == NULL;
	if (batch->failed || sdk_line_length(line) < line.len)
		return (struct sdk_record){ 0 };
	sdk_reader_feed(
	    grids->reader, &(struct sdk_piece){ .bytes = line }, batch);
	sdk_reader_end(grids->reader, NULL, batch);
	return batch->count == 1 && !batch->failed ? batch->records[0]
	                                           : (struct sdk_record){ 0 };
}

/* Past a damaged first column, the reader may take a note for the grid. */
static bool
is_as_written(const struct sdk_record *record, int size, const char *text)
{
	return !sdk_record_is_failure(record) &&
	    sdk_record_size(record) == size &&
	    sdk_span_is(record->notes, text + strcspn(text, "\t"));
}

struct sdk_record
sdk_grids_read(struct sdk_grids *grids, const char *text,
    const struct sdk_rules *assumed, char cells[SDK_MAX_CELLS])
{
	const struct sdk_record failure = { 0 };

	if (text == NULL)
		return failure;

	struct sdk_span head = { text, strcspn(text, "~\t") };
	int size = read_cells(head, cells);

	if (size == 0)
		return failure;
	if (text[head.len] != '\0') {
		struct sdk_record record = read_line(grids, sdk_span_of(text));

		return is_as_written(&record, size, text) ? record : failure;
	}
	if (assumed == NULL || assumed->grid.size != size)
		assumed =
		    sdk_size_is_sudoku(size) ? &sdk_plain_rules[size] : NULL;
	if (assumed == NULL)
		return failure;
	return (struct sdk_record){ .puzzle = { assumed, cells, NULL },
		.notes = SDK_NO_TEXT };
}

void
sdk_grids_free(struct sdk_grids *grids)
{
	sdk_reader_free(grids->reader);
	sdk_batch_free(&grids->batch);
}

void
sdk_grid_overwrite(char *text, int size, const char *cells)
{
	size_t len = (size_t)size;

	if (text[SLASHED_SIZE] != '/') {
		memcpy(text, cells, len * len);
		return;
	}
	for (size_t row = 0; row < len; row++)
		memcpy(text + row * (len + 1), cells + row * len, len);
}
