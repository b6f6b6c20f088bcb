/*
 * A line's cells are the fields between commas, semicolons, tabs or bars; or
 * else its words; or else its characters. Each way is tried in turn.
 */
#include "read/cells/cells.h"

#include "record/marks_note.h"

#define GAPS " \t|!:"

static void
append(struct sdk_row *row, int glyph)
{
	if (row->width < SDK_MAX_CELLS)
		row->glyph[row->width] = (uint8_t)glyph;
	row->width++;
}

void
sdk_row_clear(struct sdk_row *row)
{
	memset(row, 0, offsetof(struct sdk_row, candidates));
	row->style = SDK_SPACED;
}

static int
glyph_of_word(struct sdk_span word)
{
	static const char *const blanks[] = { "-1", "..", "--", "__", NULL };
	static const char *const nulls[] = { "null", "None", NULL };
	size_t digits = sdk_span_while(word, SDK_DIGITS);
	struct sdk_span fraction = sdk_span_after(word, digits);
	int number = sdk_span_number(sdk_span_head(word, digits));

	if (word.len == 0 || sdk_span_is_any(word, nulls))
		return SDK_EMPTY;
	if (word.text[0] == '+' && word.len > 1 && word.text[1] > '0')
		return glyph_of_word(sdk_span_after(word, 1)) | SDK_PLAYED;

	/* pandas writes 5 as 5.0 in a column that has blanks. */
	if (number < 0 || digits > 3 || number > SDK_HUGE_NUMBER ||
	    (fraction.len > 0 && !sdk_span_is(fraction, ".0")))
		return sdk_span_is_any(word, blanks) ? SDK_BLANK : SDK_NO_GLYPH;
	return digits == 2 && number > 0 && number <= 9 ? SDK_PADDED + number
	                                                : number;
}

void
sdk_row_add(struct sdk_row *row, struct sdk_span cell)
{
	int glyph =
	    cell.len == 1 ? sdk_glyph_of(cell.text[0]) : glyph_of_word(cell);

	if (cell.len == 1 && (glyph == SDK_BLANK || glyph == SDK_QUESTION_MARK))
		row->blank = cell.text[0];
	if ((glyph & ~SDK_PLAYED) == SDK_NO_GLYPH) {
		size_t digits = sdk_span_while(cell, SDK_DIGITS);

		glyph = SDK_NO_GLYPH;
		if (row->stray == '\0')
			row->stray = cell.text[digits < cell.len ? digits : 0];
	}
	append(row, glyph);
}

static int
count_glyphs(const struct sdk_row *row, int least, int most)
{
	int count = 0;

	for (int i = 0; i < row->width && i < SDK_MAX_CELLS; i++)
		count += row->glyph[i] >= least && row->glyph[i] <= most;
	return count;
}

/* "5,3,,,7,,,," and "5 | 3 |   | ...": each field is a cell. */
static bool
split_fields(struct sdk_row *row, struct sdk_span line, char separator)
{
	sdk_row_clear(row);
	for (struct sdk_span field;
	     sdk_take_field(&line, separator, &field, NULL);)
		sdk_row_add(row, sdk_unquoted(field));
	return row->stray == '\0';
}

static bool
split_delimited(struct sdk_row *row, struct sdk_span line)
{
	const char *separator = sdk_span_has(line, ',') ? ","
	    : sdk_span_has(line, ';')                   ? ";"
	                                                : "\t";

	if (!sdk_span_has(line, *separator))
		return false;

	/* "Easy,,,," is a title; "5,3,x?,,7" is a row with a mistake. */
	bool is_row = split_fields(row, line, *separator) ||
	    (count_glyphs(row, SDK_NO_GLYPH, SDK_NO_GLYPH) == 1 &&
	        count_glyphs(row, 0, SDK_HUGE_NUMBER) > 1 &&
	        (sdk_size_is_grid(row->width) ||
	            row->width == SDK_SAMURAI_SIDE ||
	            sdk_size_is_sudoku(row->width - 1)));

	row->style = SDK_DELIMITED;
	return is_row && row->width >= SDK_MINI;
}

/* In "53 | 7 |   ", the bars of the boxes fix the columns of a 9x9. */
static bool
split_boxes(struct sdk_row *row, struct sdk_span line)
{
	size_t width = sdk_span_until(line, "|"), step = width / 3;

	if (line.len != 3 * width + 2 ||
	    (width != 3 && width != 7 && width != 9))
		return false;
	sdk_row_clear(row);
	for (struct sdk_span box; sdk_span_field(&line, '|', &box);) {
		if (box.len != width)
			return false;
		for (size_t i = 0; i < width; i++) {
			struct sdk_span cell = { box.text + i,
				box.text[i] != ' ' };

			if (i % step == (width > 3))
				sdk_row_add(row, cell);
			else if (cell.len > 0)
				return false;
		}
	}
	return row->stray == '\0';
}

/* Between bars, a space is a blank. */
static bool
split_drawing(struct sdk_row *row, struct sdk_span line)
{
	struct sdk_span text = sdk_span_trim(line);

	if (!sdk_span_has(text, '|'))
		return false;
	if (sdk_span_end(text)[-1] == '|')
		line = sdk_span_between(text.len > 1 && text.text[0] == '|'
		        ? text.text + 1
		        : line.text,
		    sdk_span_end(text) - 1);
	return split_boxes(row, line) ||
	    (!sdk_span_mentions(line, "||") && split_fields(row, line, '|') &&
	        row->width > SDK_MINI);
}

/* What split_words() saw of a line's words. */
struct words {
	int count;
	size_t len; /* the length of every word, or 0 if they differ */
	bool has_wide, has_minus, ends_with_zero;
};

/*
 * Each word is a cell, or each of its characters is. A bar ends a box, and so
 * does the gap after a run of cells.
 */
static struct words
split_words(struct sdk_row *row, struct sdk_span line, const char *gaps,
    bool by_character)
{
	struct words words = { 0 };
	const char *gap = line.text;

	sdk_row_clear(row);
	for (struct sdk_span word; sdk_span_word(&line, gaps, &word);
	     gap = line.text) {
		/* Rows that were joined into one line may keep dividers. */
		if (!by_character && word.len > SDK_MINI &&
		    sdk_span_only(word, "-+="))
			continue;

		bool is_bar = word.text > gap &&
		    sdk_span_between(gap, word.text).len >
		        sdk_span_while(sdk_span_between(gap, word.text), " \t");

		if ((is_bar || row->has_runs) && row->width < SDK_MAX_SIZE)
			row->bars |= sdk_bit(row->width) & ~UINT32_C(1);
		row->has_bar |= is_bar && row->width > 0;
		row->has_runs |= by_character && word.len > 1;
		words.len =
		    words.count++ == 0 || word.len == words.len ? word.len : 0;
		words.has_wide |= word.len > 1;
		words.has_minus |= word.len > 1 && word.text[0] == '-';
		words.ends_with_zero = sdk_span_is(word, "0");
		for (size_t i = 0, step = by_character ? 1 : word.len;
		     i < word.len; i += step)
			sdk_row_add(
			    row, (struct sdk_span){ word.text + i, step });
	}
	return words;
}

static void
add_candidates(struct sdk_row *row, struct sdk_span word, int size)
{
	size_t pointers = sdk_span_while(word, "u+*#-");
	bool played = word.len == 2 && sdk_is_one_of(word.text[0], "u+");
	sdk_digits set = 0;

	word = sdk_span_after(word, pointers < word.len ? pointers : 0);
	if (sdk_span_is(word, SDK_NO_CANDIDATES))
		word.len = 0;
	for (size_t i = 0; i < word.len; i++) {
		int digit = 1;

		while (digit <= size && sdk_symbol(digit) != word.text[i])
			digit++;
		if (digit > size || (set & sdk_digit_set(digit)) != 0)
			row->stray = word.text[i];
		set |= sdk_digit_set(digit);
	}
	row->has_candidates |= word.len != 1;
	if (row->width < size)
		row->candidates[row->width] = set;
	append(row,
	    word.len != 1 ? SDK_BLANK
	                  : sdk_glyph_of(word.text[0]) | played * SDK_PLAYED);
}

/* In "4 236 u5 *17", u marks a player's digit, and a star is just emphasis. */
bool
sdk_row_split_candidates(struct sdk_row *row, struct sdk_span line, int size)
{
	sdk_row_clear(row);
	row->ends_with_bar = sdk_span_ends(sdk_span_trim(line), "|");
	for (struct sdk_span word; sdk_span_word(&line, GAPS, &word);)
		add_candidates(row, word, size);
	return row->width == size && row->stray == '\0' &&
	    (row->has_candidates ||
	        count_glyphs(row, SDK_PLAYED, UINT8_MAX) > 0);
}

static bool
is_date(struct sdk_span text)
{
	if (text.len < strlen("2000-01-01"))
		return false;

	bool year_last = text.len <= 11 && text.text[2] == text.text[5] &&
	    sdk_is_one_of(text.text[2], "./");
	struct sdk_span year = sdk_span_after(text, year_last ? 6 : 0);

	return (year_last || (text.text[4] == '-' && text.text[7] == '-')) &&
	    sdk_span_while(year, SDK_DIGITS) == 4 &&
	    (sdk_span_starts(year, "19") || sdk_span_starts(year, "20"));
}

/*
 * Counts the characters that suggest prose. Letters can be cells only if they
 * are all in one case, in a row that is too long for the digits 1 to 9.
 */
static int
count_prose(const struct sdk_row *row, struct sdk_span text, size_t word_len)
{
	int upper = 0, lower = 0, beyond = 0;

	for (size_t i = 0; i < text.len; i++) {
		char c = text.text[i];

		if (c == 'x' || c == 'X')
			continue;
		upper += c >= 'A' && c <= 'Z';
		lower += c >= 'a' && c <= 'z';
		beyond += (c | 0x20) > (row->width < 20 ? 'p' : 'y') &&
		    (c | 0x20) <= 'z';
	}
	if (word_len == 0 || row->width <= (word_len == 1 ? SDK_MINI : 10) ||
	    (upper > 0 && lower > 0) ||
	    (sdk_span_has(text, ',') && 2 * lower > row->width))
		beyond = upper + lower;
	return beyond + count_glyphs(row, SDK_NO_GLYPH, SDK_NO_GLYPH);
}

/*
 * Splits a line at spaces and bars. It fails if over a quarter looks like
 * prose.
 */
static bool
split_plain(struct sdk_row *row, struct sdk_span line)
{
	struct sdk_span text = sdk_span_trim(line);
	struct words words = split_words(row, text, GAPS, true);

	if (words.count > 1 && words.has_wide) {
		if (words.count == SDK_CLASSIC &&
		    sdk_row_split_candidates(row, text, SDK_CLASSIC))
			return true;

		/* In "10 0 3 -1" each word is a cell, if there are enough. */
		split_words(row, text, GAPS, false);
		if (row->stray == '\0' &&
		    (row->width >= SDK_CLASSIC ||
		        (sdk_span_mentions(text, "-1") &&
		            sdk_size_is_grid(row->width))))
			return true;
		split_words(row, text, GAPS, true);

		/* "-12 -140 0" is a clause of a SAT formula. */
		if (words.len == 0 && sdk_span_only(text, SDK_DIGITS "- \t") &&
		    (words.has_minus ||
		        (words.ends_with_zero && row->width != SDK_CLASSIC)))
			return false;
	}
	if (row->width == (int)text.len)
		row->style = SDK_PACKED;
	row->lacks_blanks = row->width < SDK_CLASSIC &&
	    sdk_span_only(text, "123456789 ") && sdk_span_has(line, ' ') &&
	    (sdk_span_mentions(text, "  ") ? row->width != 4 && row->width != 6
	                                   : !sdk_size_is_grid(row->width));
	return row->width > 0 && !is_date(text) &&
	    4 * count_prose(row, text, words.len) <= row->width;
}

/* Returns what is inside "- [5, 3, ...]," or "'53..7....' +"; or nothing. */
static struct sdk_span
unwrap(struct sdk_span text)
{
	static const char openers[] = "[{(\"'", closers[] = "]})\"'";

	if (sdk_span_starts(text, "- "))
		text = sdk_span_trim(sdk_span_after(text, 2));

	const char *opener = text.len > 2
	    ? memchr(openers, text.text[0], sizeof openers - 1)
	    : NULL;

	if (opener == NULL)
		return SDK_NO_TEXT;
	text = sdk_span_strip(sdk_span_after(text, 1), ",;+ ");
	return text.len > 0 &&
	        sdk_span_end(text)[-1] == closers[opener - openers]
	    ? sdk_span_strip(sdk_span_head(text, text.len - 1), ", ")
	    : SDK_NO_TEXT;
}

bool
sdk_row_split(struct sdk_row *row, struct sdk_span line)
{
	/* Drop a comment at the end of the line. */
	for (size_t i = 1; i + 1 < line.len; i++)
		if (line.text[i - 1] == ' ' &&
		    (sdk_span_starts(sdk_span_after(line, i), "# ") ||
		        sdk_span_starts(sdk_span_after(line, i), "//")))
			line.len = i - 1;

	struct sdk_span inside = unwrap(sdk_span_trim(line));

	if (inside.len > 0 &&
	    (split_delimited(row, inside) || split_plain(row, inside)) &&
	    row->stray == '\0' &&
	    (row->style != SDK_PACKED || sdk_size_is_sudoku(row->width))) {
		row->style = SDK_SPACED;
		return true;
	}
	if (split_delimited(row, line))
		return true;

	/* AMPL and GMPL end a table with a semicolon. */
	line.len -= sdk_span_ends(line, " ;");
	return split_drawing(row, line) || split_plain(row, line);
}

bool
sdk_row_split_whole(struct sdk_row *row, struct sdk_span text)
{
	static const char gaps[] = " \t|,;[]";

	if (split_delimited(row, text) && row->stray == '\0')
		return true;

	struct words words = split_words(row, text, gaps, false);

	if (row->stray == '\0' || words.len == 0 || words.len > SDK_MAX_SIZE)
		return row->stray == '\0';
	split_words(row, text, gaps, true);

	/* "123456789" nine times is a row of candidates, and not a grid. */
	bool is_marks = true;

	for (int i = 0; i < row->width && i < SDK_CLASSIC_CELLS; i++)
		is_marks &= row->glyph[i] == i % SDK_CLASSIC + 1;
	return row->stray == '\0' && !is_marks &&
	    sdk_cells((int)words.len) == (size_t)row->width;
}

bool
sdk_row_split_values(struct sdk_row *row, struct sdk_span line, int greatest)
{
	int last_letter = SDK_LETTER_A + greatest - 10;

	if (!sdk_span_only(line,
	        sdk_is_framed(line) ? SDK_VALUES ". |#:" : SDK_VALUES ". |"))
		return false;
	split_words(row, line, GAPS "#", greatest <= 9);
	if (row->stray != '\0')
		split_words(row, line, GAPS "#", true);
	return count_glyphs(row, greatest > 9 ? last_letter + 1 : SDK_LETTER_A,
	           SDK_LETTER_X) == 0;
}

void
sdk_row_split_columns(struct sdk_row *row, struct sdk_span line, int width)
{
	sdk_row_clear(row);
	line = sdk_span_strip(line, " ");
	for (size_t i = 0; i < line.len; i++)
		sdk_row_add(row,
		    (struct sdk_span){ line.text + i, line.text[i] != ' ' });
	while (row->width < width)
		append(row, SDK_EMPTY);
}

bool
sdk_is_divider(struct sdk_span line)
{
	if (!sdk_span_only(line, "-=+|*_~:.' ") ||
	    sdk_span_while(line, ".") >= SDK_CLASSIC_CELLS)
		return false;
	return sdk_span_has_any(line, "=+~") ||
	    (sdk_span_mentions(line, "--") && !sdk_span_mentions(line, "..") &&
	        sdk_span_has_any(line, "*:.'"));
}
