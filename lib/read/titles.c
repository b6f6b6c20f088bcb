#include "read/titles.h"

#include "read/emit.h"

enum { LONGEST_TITLE = 4096 };

static struct sdk_span
text_of(const struct sdk_titles *titles, int i)
{
	if (titles->text.failed || titles->held[i].len == 0)
		return SDK_NO_TEXT;
	return (struct sdk_span){ titles->text.data + titles->held[i].start,
		titles->held[i].len };
}

static void
drop_all(struct sdk_titles *titles)
{
	titles->count = 0;
	titles->text.len = 0;
}

void
sdk_titles_refuse(struct sdk_reader *reader, int kept)
{
	struct sdk_titles *titles = &reader->titles;
	int refused = titles->count - kept;

	if (refused <= 0)
		return;
	for (int i = 0; i < refused; i++)
		if (titles->held[i].kind == SDK_TITLE_TEXT ||
		    titles->held[i].kind == SDK_TITLE_RULE)
			sdk_refuse(reader, titles->held[i].line, SDK_NO_GRID);
	if (kept == 0 || titles->text.len == 0) {
		drop_all(titles);
		return;
	}

	size_t start = titles->held[refused].start;

	titles->text.len -= start;
	memmove(titles->text.data, titles->text.data + start, titles->text.len);
	for (int i = 0; i < kept; i++) {
		titles->held[i] = titles->held[refused + i];
		titles->held[i].start -= start;
	}
	titles->count = kept;
}

/* Without the empty cells and the quotes that a spreadsheet puts round it. */
static struct sdk_span
bare_title(struct sdk_span text)
{
	static const char padding[] = ",; \t";

	text = sdk_span_after(text, sdk_span_while(text, padding));
	while (text.len > 0 && sdk_is_one_of(text.text[text.len - 1], padding))
		text.len--;
	if (text.len >= 2 && text.text[0] == '"' &&
	    text.text[text.len - 1] == '"')
		return (struct sdk_span){ text.text + 1, text.len - 2 };
	return text;
}

void
sdk_titles_hold(struct sdk_reader *reader, enum sdk_title_kind kind,
    struct sdk_span text, int64_t line)
{
	struct sdk_titles *titles = &reader->titles;

	if (text.len > LONGEST_TITLE) {
		sdk_titles_refuse(reader, 0);
		if (kind != SDK_TITLE_TAG)
			sdk_refuse(reader, line, SDK_NO_GRID);
		return;
	}
	sdk_titles_refuse(reader, SDK_MOST_TITLES - 1);
	text = bare_title(text);
	titles->held[titles->count++] =
	    (struct sdk_title){ kind, line, titles->text.len, text.len };
	titles->set_off = false;
	sdk_buffer_add_span(&titles->text, text);
}

void
sdk_titles_before_line(struct sdk_reader *reader)
{
	struct sdk_titles *titles = &reader->titles;
	int last = titles->count - 1;

	while (last >= 0 && titles->held[last].kind == SDK_TITLE_TAG)
		last--;
	if (last < 0 || titles->held[last].kind == SDK_TITLE_HEADER) {
		drop_all(titles);
		return;
	}
	if (reader->file.last == SDK_AFTER_LINE) {
		sdk_titles_refuse(reader, 0);
		return;
	}

	/* It could as well be a spoilt first record, so it gets a word. */
	int64_t line = titles->held[last].line;

	sdk_titles_refuse(reader, titles->count - last);
	if (!titles->set_off)
		sdk_warn(reader, line, "warning: skipped as a title");
	drop_all(titles);
}

/* Reads titles that are one or two small numbers in all, and returns how many.
 */
static int
read_size_header(const struct sdk_titles *titles, int number[2])
{
	int count = 0;

	for (int i = 0; i < titles->count; i++) {
		struct sdk_span rest = text_of(titles, i), word;

		while (sdk_span_word(&rest, " \t,x", &word)) {
			if (count == 2 || word.len > 2 ||
			    sdk_span_number(word) < 0)
				return 0;
			number[count++] = sdk_span_number(word);
		}
	}
	return count;
}

static bool
header_agrees(const int number[2], int count, int size)
{
	return number[0] == size || number[0] * number[0] == size ||
	    (count == 2 && number[0] * number[1] == size);
}

static int
count_tags(const struct sdk_titles *titles)
{
	int tags = 0;

	for (int i = 0; i < titles->count; i++)
		tags += titles->held[i].kind == SDK_TITLE_TAG;
	return tags;
}

bool
sdk_titles_to_notes(
    struct sdk_reader *reader, int size, struct sdk_buffer *notes)
{
	struct sdk_titles *titles = &reader->titles;
	int number[2];
	int numbers = reader->file.last == SDK_NOTHING_YET
	    ? read_size_header(titles, number)
	    : 0;

	/* A lone number that is no size may be the puzzle's own number. */
	if (numbers > 0 && header_agrees(number, numbers, size)) {
		drop_all(titles);
	} else if (numbers == 2 ||
	    (numbers == 1 && sdk_size_is_sudoku(number[0]))) {
		drop_all(titles);
		return false;
	}

	/* A lone tag is likelier a comment that starts with a capital. */
	bool tagged = count_tags(titles) > 1;

	for (int i = 0; i < titles->count; i++) {
		enum sdk_title_kind kind = titles->held[i].kind;

		if (kind != SDK_TITLE_RULE && (kind != SDK_TITLE_TAG || tagged))
			sdk_notes_add(notes, text_of(titles, i));
	}
	drop_all(titles);
	return true;
}
