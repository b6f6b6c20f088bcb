/*
 * Any text into cells. A cell is held as its *glyph*: what the file wrote. What
 * glyphs mean (is 0 a blank, is A ten or one?) shows only in a whole grid.
 */
#ifndef SDK_READ_CELLS_SPLIT_H
#define SDK_READ_CELLS_SPLIT_H

#include "base/span.h"
#include "puzzle/puzzle.h"

#define SDK_DIGITS "0123456789"
#define SDK_BLANKS ".-_*"

enum { SDK_SAMURAI_SIDE = 21 };

/* A glyph is a number from 0 to SDK_HUGE_NUMBER, or one of these. */
enum {
	SDK_HUGE_NUMBER = 79,
	SDK_PADDED = 80,   /* plus d: a digit with a zero before it */
	SDK_LETTER_A = 96, /* and so on to Z, in either case */
	SDK_LETTER_X = SDK_LETTER_A + 'X' - 'A',
	SDK_HOLE = 123, /* a place for which a row has no cell */
	SDK_QUESTION_MARK =
	    124,         /* '?': a blank, if the grid has no other kind */
	SDK_EMPTY = 125, /* an empty field, or null */
	SDK_BLANK = 126, /* any other blank but 0 and X, which may be digits */
	SDK_NO_GLYPH = 127,
	SDK_PLAYED = 128 /* added to a digit that a player has placed */
};

/* The cells of one line: a grid's row, or all of its rows. */
struct sdk_row {
	enum {
		SDK_PACKED,   /* 53..7.... */
		SDK_SPACED,   /* with spaces or bars */
		SDK_DELIMITED /* with commas, semicolons or tabs */
	} style;
	int width;     /* beyond the array it only counts */
	uint32_t bars; /* bit n: a box is drawn to end after n cells */
	char blank;    /* which of SDK_BLANKS it uses, if any */
	char stray;    /* a character that is no cell, if any */

	bool has_bar, ends_with_bar;
	bool has_runs;     /* some of its cells have nothing between them */
	bool lacks_blanks; /* spaces seem to stand for them */
	bool has_candidates;
	sdk_digits candidates[SDK_MAX_SIZE];
	uint8_t glyph[SDK_MAX_CELLS];
};

/* Empties a row; then appends one cell: nothing, a character or a number. */
void sdk_row_clear(struct sdk_row *row);
void sdk_row_add(struct sdk_row *row, struct sdk_span cell);

/* Returns false if the line is more like prose than like a damaged row. */
bool sdk_row_split(struct sdk_row *row, struct sdk_span line);

/* Returns whether the text is just cells, with separators among them. */
bool sdk_row_split_whole(struct sdk_row *row, struct sdk_span text);

/* Each word lists candidates. Returns whether that makes a row of this size. */
bool sdk_row_split_candidates(
    struct sdk_row *row, struct sdk_span line, int size);

/* Only for a line that is plainly cells with values up to `greatest`. */
bool sdk_row_split_values(
    struct sdk_row *row, struct sdk_span line, int greatest);

/* Each byte is a cell, even a space. Blanks fill the row up to the width. */
void sdk_row_split_columns(
    struct sdk_row *row, struct sdk_span line, int width);

/* Whether a line is a rule, such as ---+--- or =====. */
bool sdk_is_divider(struct sdk_span line);

/*
 * Takes a field that may be quoted off *rest, as sdk_span_field() does. A field
 * with doubled quotes is appended to `store`, which must have room for *rest.
 * Without a store they stay doubled.
 */
bool sdk_take_field(struct sdk_span *rest, char separator,
    struct sdk_span *field, struct sdk_buffer *store);

/* Without the single quotes that SQL and Python put round it. */
struct sdk_span sdk_unquoted(struct sdk_span field);

/* The line with odd spaces, or else box drawing, made ASCII in `store`. */
struct sdk_span sdk_plain_spaces(
    struct sdk_span line, struct sdk_buffer *store);
struct sdk_span sdk_plain_drawing(
    struct sdk_span line, struct sdk_buffer *store);

/* Whether a line has a bar at each end. A '#' in it is then a wall. */
static inline bool
sdk_is_framed(struct sdk_span line)
{
	line = sdk_span_trim(line);
	return sdk_span_starts(line, "|") && sdk_span_ends(line, "|");
}

static inline uint8_t
sdk_glyph_of(char c)
{
	if (c >= '0' && c <= '9')
		return (uint8_t)(c - '0');
	if (c == '.' || c == '-' || c == '_' || c == '*')
		return SDK_BLANK;
	if (sdk_is_letter(c))
		return (uint8_t)(SDK_LETTER_A + (c | 0x20) - 'a');
	return c == '?' ? SDK_QUESTION_MARK : SDK_NO_GLYPH;
}

/* Without a zero before it, and whoever placed it. */
static inline int
sdk_glyph_bare(int glyph)
{
	glyph &= ~SDK_PLAYED;
	return glyph > SDK_PADDED && glyph < SDK_LETTER_A ? glyph - SDK_PADDED
	                                                  : glyph;
}

static inline bool
sdk_glyph_is_blank(int glyph)
{
	return glyph == SDK_LETTER_X ||
	    (glyph >= SDK_HOLE && glyph <= SDK_BLANK);
}

#endif
