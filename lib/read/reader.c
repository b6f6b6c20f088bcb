/* Converts UTF-16, and splits the input into lines at LF, CRLF or CR. */
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>

#include "puzzle/notation.h"
#include "read/documents/document.h"
#include "read/read.h"

struct sdk_reader {
	struct sdk_reading reading;
	struct sdk_documents documents;
	struct sdk_buffer carry; /* a line that is not yet complete */
	int64_t lines;           /* how many have ended */
	bool after_cr;
	bool overlong; /* the start of this line has already been passed on */

	enum { UNSEEN, BYTES, UTF16 } encoding;
	iconv_t converter;
	struct sdk_buffer raw, decoded; /* iconv()'s input and output */
};

static void
begin_file(struct sdk_reader *reader, struct sdk_read_options options)
{
	struct sdk_documents *documents = &reader->documents;

	memset(reader, 0, sizeof *reader);
	reader->reading.options = options;
	reader->reading.expected.chosen = options.alphabet;
	documents->values.reading = documents->lines.backlog.reading =
	    &reader->reading;
	documents->lines.format = SDK_NO_FORMAT;
	documents->now.starts_line = true;
}

/* Returns whether any allocation has failed. If `frees`, it frees them all. */
static bool
visit_memory(struct sdk_reader *reader, bool frees)
{
	struct sdk_reading *r = &reader->reading;
	struct sdk_documents *d = &reader->documents;
	struct sdk_lines *l = &d->lines;
	struct sdk_buffer *buffers[] = { &reader->carry, &reader->raw,
		&reader->decoded, &r->marks, &r->rules, &r->walled.sums,
		&r->walled.lines, &r->notes, &r->translated, &d->window,
		&d->values.spelt, &d->values.notes, &d->values.tree.text,
		&l->backlog.text, &l->table.text, &l->spare_table.text,
		&l->items.text, &l->items.givens, &l->store, &l->tidied,
		&l->drawn };
	struct sdk_fields *fields[] = { &r->fields, &l->table.names,
		&l->spare_table.names };
	bool failed = false;

	for (size_t i = 0; i < SDK_LENGTH(buffers); i++) {
		failed |= buffers[i]->failed;
		if (frees)
			sdk_buffer_free(buffers[i]);
	}
	for (size_t i = 0; i < SDK_LENGTH(fields); i++) {
		failed |= fields[i]->failed;
		if (frees)
			free(fields[i]->field);
	}
	if (frees) {
		free(d->values.tree.node);
		free(l->backlog.held);
		sdk_rules_free(r->stated);
		if (reader->encoding == UTF16)
			iconv_close(reader->converter);
	}
	return failed;
}

struct sdk_reader *
sdk_reader_new(const struct sdk_read_options *options)
{
	struct sdk_reader *reader = malloc(sizeof *reader);

	if (reader != NULL)
		begin_file(reader, *options);
	return reader;
}

void
sdk_reader_free(struct sdk_reader *reader)
{
	if (reader != NULL)
		visit_memory(reader, true);
	free(reader);
}

/* The format of the lines that the fast path may take next, or NULL. */
static struct sdk_line_format *
fast_format(struct sdk_reader *reader)
{
	struct sdk_documents *d = &reader->documents;

	return !reader->reading.options.no_fast_path &&
	        reader->carry.len == 0 && !reader->overlong &&
	        !reader->after_cr && sdk_lines_allow_fast_path(&d->lines) &&
	        sdk_documents_are_idle(d) && d->unclosed_line == 0
	    ? &d->lines.format
	    : NULL;
}

/* Returns how many bytes of the text were lines for the fast path. */
static size_t
take_fast_lines(struct sdk_reader *reader, struct sdk_span text)
{
	struct sdk_batch *batch = reader->reading.batch;
	struct sdk_line_format *format = fast_format(reader);
	size_t before = batch->count;
	size_t taken = format == NULL
	    ? 0
	    : sdk_fast_read(
	          batch, text, reader->lines + 1 - batch->line_base, format);

	reader->lines += (int64_t)(batch->count - before);
	return taken;
}

/*
 * Tries the fast path on a line that began in the piece before. Each piece has
 * one such line, and the general path would cost as much as 100 fast ones.
 */
static bool
take_carry_fast(struct sdk_reader *reader)
{
	static const char room_for_vectors[] =
	    "\n                               ";
	struct sdk_buffer *carry = &reader->carry;
	size_t len = carry->len;

	sdk_buffer_puts(carry, room_for_vectors);

	struct sdk_span padded = sdk_buffer_span(carry);

	carry->len = 0;
	if (take_fast_lines(reader, padded) > 0)
		return true;
	carry->len = len;
	return false;
}

static void
pass_line(struct sdk_reader *reader, struct sdk_span text, bool ends_line)
{
	static const char byte_order_mark[] = "\xef\xbb\xbf";

	if (!reader->overlong && sdk_span_starts(text, byte_order_mark))
		text = sdk_span_after(text, strlen(byte_order_mark));
	sdk_documents_take(
	    &reader->documents, text, reader->lines + 1, ends_line);
	reader->carry.len = 0;
	reader->overlong = !ends_line;
	reader->lines += ends_line;
}

/* An overlong line is passed on in fixed parts, wherever the pieces end. */
static void
take_part_of_line(
    struct sdk_reader *reader, struct sdk_span text, bool ends_line)
{
	struct sdk_buffer *carry = &reader->carry;

	while (carry->len + text.len > SDK_LONGEST_TEXT) {
		size_t room = SDK_LONGEST_TEXT - carry->len;

		sdk_buffer_add(carry, text.text, room);
		text = sdk_span_after(text, room);
		pass_line(reader, sdk_buffer_span(carry), false);
	}
	if (carry->len > 0 || !ends_line) {
		sdk_buffer_add_span(carry, text);
		if (ends_line && take_carry_fast(reader))
			return;
		text = sdk_buffer_span(carry);
	}
	if (ends_line)
		pass_line(reader, text, true);
}

/* An invalid UTF-16 unit becomes a NUL, so that its line is refused. */
static struct sdk_span
convert(struct sdk_reader *reader)
{
	struct sdk_buffer *raw = &reader->raw;
	size_t left = raw->len, room = 2 * left;
	char *in = raw->data,
	     *start = sdk_buffer_reserve(&reader->decoded, room), *out = start;

	if (start == NULL || raw->failed)
		return SDK_NO_TEXT;
	while (
	    iconv(reader->converter, &in, &left, &out, &room) == (size_t)-1 &&
	    errno == EILSEQ) {
		*out++ = '\0';
		room--;
		in += 2;
		left -= 2;
	}
	memmove(raw->data, in, raw->len = left);
	return sdk_span_between(start, out);
}

/* Bytes are taken as they are, unless a byte order mark declares UTF-16. */
static struct sdk_span
decode(struct sdk_reader *reader, struct sdk_span bytes, bool is_last)
{
	static const char little[] = "\xff\xfe", big[] = "\xfe\xff";

	if (reader->encoding == UNSEEN && reader->raw.len == 0 &&
	    bytes.len > 0 && bytes.text[0] != *little && bytes.text[0] != *big)
		reader->encoding = BYTES;
	if (reader->encoding == BYTES ||
	    (bytes.len == 0 && reader->raw.len == 0))
		return bytes;
	sdk_buffer_add_span(&reader->raw, bytes);
	bytes = sdk_buffer_span(&reader->raw);
	if (reader->encoding == UTF16)
		return is_last ? (struct sdk_span){ "", 1 } : convert(reader);
	if (bytes.len < strlen(little) && !is_last)
		return SDK_NO_TEXT;
	reader->encoding = BYTES;
	if (!sdk_span_starts(bytes, little) && !sdk_span_starts(bytes, big))
		return bytes;
	reader->converter = iconv_open(
	    "UTF-8", bytes.text[0] == *little ? "UTF-16LE" : "UTF-16BE");
	if ((intptr_t)reader->converter == -1)
		return bytes;
	reader->encoding = UTF16;
	return convert(reader);
}

static void
take_bytes(struct sdk_reader *reader, struct sdk_span bytes, bool is_last)
{
	for (struct sdk_span text = decode(reader, bytes, is_last);
	     text.len > 0;) {
		if (reader->after_cr && text.text[0] == '\n')
			text = sdk_span_after(text, 1);
		reader->after_cr = false;
		text = sdk_span_after(text, take_fast_lines(reader, text));

		size_t len = sdk_line_length(text);
		bool ends_line = len < text.len;

		take_part_of_line(reader, sdk_span_head(text, len), ends_line);
		reader->after_cr = ends_line && text.text[len] == '\r';
		text = sdk_span_after(text, len + ends_line);
	}
}

/*
 * A piece's first line may have begun in the piece before. So this starts at
 * the second, and leaves a place for the first one's record.
 */
void
sdk_read_ahead(struct sdk_piece *piece, struct sdk_batch *batch)
{
	const char *newline = memchr(piece->bytes.text, '\n', piece->bytes.len);

	if (newline == NULL || sdk_batch_add(batch) == NULL)
		return;

	struct sdk_span rest =
	    sdk_span_between(newline + 1, sdk_span_end(piece->bytes));

	piece->format = sdk_guess_format(rest);
	piece->ahead_from = piece->bytes.len - rest.len;
	piece->ahead_to =
	    piece->ahead_from + sdk_fast_read(batch, rest, 2, &piece->format);
}

void
sdk_reader_feed(struct sdk_reader *reader, const struct sdk_piece *piece,
    struct sdk_batch *batch)
{
	size_t guessed = batch->count, done = piece->ahead_from;

	reader->reading.batch = batch;
	reader->reading.is_typed = piece->is_typed;
	batch->line_base = reader->lines;
	batch->count = 0;
	take_bytes(reader, sdk_span_head(piece->bytes, done), false);

	struct sdk_line_format *format = fast_format(reader);

	/* Keep the lines read ahead, if the fast path would take them now. */
	if (guessed > 1 && batch->count == 1 &&
	    reader->lines == batch->line_base + 1 && format != NULL &&
	    sdk_formats_match(format, &piece->format) &&
	    reader->encoding == BYTES) {
		*format = piece->format;
		batch->count = guessed;
		reader->lines += (int64_t)guessed - 1;
		done = piece->ahead_to;
	}
	take_bytes(reader, sdk_span_after(piece->bytes, done), false);
	batch->failed |= visit_memory(reader, false);
}

void
sdk_reader_end(
    struct sdk_reader *reader, const char *failure, struct sdk_batch *batch)
{
	struct sdk_reading *r = &reader->reading;

	r->batch = batch;
	if (failure == NULL) {
		take_bytes(reader, SDK_NO_TEXT, true);
		r->unterminated = reader->carry.len > 0;
		if (r->unterminated)
			take_part_of_line(reader, SDK_NO_TEXT, true);
		sdk_documents_end(&reader->documents);
	}
	sdk_lines_close(&reader->documents.lines, SDK_NEXT_NOTHING);
	if (failure != NULL)
		sdk_refuse(r,
		    reader->encoding != UNSEEN ? reader->lines + 1 : 0,
		    failure);
	else if (r->marks.len + r->rules.len > 0 ||
	    r->variant_named.text[0] != '\0')
		sdk_refuse(r, r->comment_line,
		    "no grid follows these rules or marks; they must stand "
		    "above their grid");
	else if (!r->has_emitted)
		sdk_refuse(r, 1, "no grid in the input");
	sdk_end_noise(r);
	batch->failed |= visit_memory(reader, true);
	begin_file(reader, r->options);
}
