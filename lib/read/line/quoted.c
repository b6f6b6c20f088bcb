/*
 * A data set's quoted field may hold line breaks. Such lines are joined, with a
 * space for each break, and then read as one.
 */
#include "read/emit.h"
#include "read/formats.h"

enum { MOST_JOINED = 100 };

static bool
ends_in_quotes(struct sdk_span line, char separator)
{
	bool inside = false, may_open = true;

	for (size_t i = 0; i < line.len; i++) {
		bool toggles = line.text[i] == '"' && (inside || may_open);

		/* A doubled quote closes the field and opens it again. */
		inside ^= toggles;
		may_open = toggles || line.text[i] == separator;
	}
	return inside;
}

static bool
has_grid(struct sdk_span line)
{
	for (struct sdk_span word; sdk_span_word(&line, " \t,;|\"", &word);)
		if (sdk_looks_like_grid(word))
			return true;
	return false;
}

void
sdk_joining_abandon(struct sdk_reader *reader)
{
	if (reader->file.joined_lines == 0)
		return;
	sdk_line_begin(reader);
	sdk_refuse(reader, reader->file.joined_from, "a quote is not closed");
	reader->file.joined_lines = 0;
}

bool
sdk_join_quoted(struct sdk_reader *reader, struct sdk_span *line)
{
	struct sdk_file_state *file = &reader->file;
	struct sdk_buffer *joined = &reader->joined;

	/* A stray quote must not swallow the records after it. */
	if (file->joined_lines > 0 &&
	    (file->joined_lines == MOST_JOINED ||
	        joined->len + line->len > SDK_LONGEST_TEXT ||
	        (has_grid(*line) && has_grid(sdk_buffer_span(joined)))))
		sdk_joining_abandon(reader);

	if (file->joined_lines > 0) {
		sdk_buffer_putc(joined, ' ');
	} else if (sdk_is_one_of(file->header_separator, ",;") &&
	    sdk_span_until(*line, "#\t") >= sdk_span_until(*line, "\",;") &&
	    ends_in_quotes(*line, file->header_separator)) {
		joined->len = 0;
		file->joined_from = sdk_this_line(reader);
	} else {
		return true;
	}
	sdk_buffer_add_span(joined, *line);
	*line = sdk_buffer_span(joined);
	file->joined_lines = ends_in_quotes(*line, file->header_separator)
	    ? file->joined_lines + 1
	    : 0;
	return file->joined_lines == 0;
}
