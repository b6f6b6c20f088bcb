#include "api/grids.h"

#include "base/encoding.h"

/* The stream has a '/' between the rows of a grid up to this size. */
enum { SLASHED_SIZE = 4 };

/* Reads a plain grid. A branch on each cell would often be mispredicted. */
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

/* Reads any grid: its digits may not start at 1, and '/' may part its rows. */
static bool
read_spelling(char *cells, struct sdk_span text, const struct sdk_grid *grid)
{
	size_t count = (size_t)grid->cells;
	bool is_slashed = grid->height <= SLASHED_SIZE &&
	    text.len == count + (size_t)grid->height - 1;
	const char *at = text.text;

	if (text.len != count && !is_slashed)
		return false;
	for (int cell = 0; cell < grid->cells; cell++) {
		if (is_slashed && cell > 0 && cell < grid->main_cells &&
		    sdk_position_of(grid, cell).column == 0 && *at++ != '/')
			return false;

		char spelt = *at++;
		int digit = sdk_digit_of_value(grid, sdk_base36(spelt));

		if (spelt != sdk_spelling(grid, digit) && spelt != '0')
			return false;
		cells[cell] = sdk_symbol(digit);
	}
	return true;
}

/* Returns the rules of a string of bare cells, or NULL if it is no grid. */
static const struct sdk_rules *
read_bare(char *cells, struct sdk_span text, const struct sdk_rules *assumed)
{
	if (assumed != NULL && sdk_rules_are_variant(assumed) &&
	    read_spelling(cells, text, &assumed->grid))
		return assumed;

	int size = sdk_size_of_cells(text.len);

	if (size != 0)
		return read_symbols(cells, text.text, text.len, size)
		    ? &sdk_plain_rules[size]
		    : NULL;
	return read_spelling(cells, text, sdk_square_grid(SLASHED_SIZE))
	    ? &sdk_plain_rules[SLASHED_SIZE]
	    : NULL;
}

/* Returns a '?' unless the line is exactly one record. */
static struct sdk_record
read_line(
    struct sdk_batch *batch, struct sdk_reader **reader, struct sdk_span line)
{
	const struct sdk_read_options options = { .mode = SDK_READ_LINES,
		.alphabet = SDK_ALPHABET_1G };

	if (*reader == NULL)
		*reader = sdk_reader_new(&options);
	batch->failed |= *reader == NULL;
	if (batch->failed || sdk_line_length(line) < line.len)
		return (struct sdk_record){ 0 };
	sdk_reader_feed(*reader, &(struct sdk_piece){ .bytes = line }, batch);
	sdk_reader_end(*reader, NULL, batch);
	return batch->count == 1 && !batch->failed ? batch->records[0]
	                                           : (struct sdk_record){ 0 };
}

/* If column 1 is damaged, the reader may have taken a note for the grid. */
static bool
is_as_written(const struct sdk_record *record, struct sdk_span head)
{
	char cells[SDK_MAX_CELLS];

	return !sdk_record_is_failure(record) &&
	    read_spelling(cells, head, sdk_record_grid(record)) &&
	    sdk_span_is(record->notes, head.text + strcspn(head.text, "\t"));
}

struct sdk_record
sdk_grid_string_read(struct sdk_batch *batch, struct sdk_reader **reader,
    const char *text, const struct sdk_rules *assumed,
    char cells[SDK_MAX_CELLS])
{
	const struct sdk_record failure = { 0 };

	if (text == NULL)
		return failure;

	struct sdk_span head = { text, strcspn(text, "~\t") };

	if (text[head.len] != '\0') {
		struct sdk_record record =
		    read_line(batch, reader, sdk_span_of(text));

		return is_as_written(&record, head) ? record : failure;
	}

	const struct sdk_rules *rules = read_bare(cells, head, assumed);

	if (rules == NULL)
		return failure;
	return (struct sdk_record){ .puzzle = { rules, cells, NULL },
		.notes = SDK_NO_TEXT };
}

void
sdk_grid_string_overwrite(
    char *text, const struct sdk_grid *grid, const char *cells)
{
	if (grid->offset == 0 && grid->height > SLASHED_SIZE) {
		memcpy(text, cells, (size_t)grid->cells);
		return;
	}
	for (int cell = 0; cell < grid->cells; cell++) {
		text += *text == '/';
		*text++ = sdk_spelling(grid, sdk_digit(cells[cell]));
	}
}
