/*
 * Splits text into cells. A cell is kept as a *glyph*, a code for what the file
 * wrote, since only the whole grid shows whether 0 is a blank, or A is ten.
 */
#ifndef SDK_READ_CELLS_CELLS_H
#define SDK_READ_CELLS_CELLS_H

#include "base/span.h"
#include "puzzle/puzzle.h"

#define SDK_DIGITS "0123456789"
#define SDK_BLANKS ".-_*"

enum { SDK_SAMURAI_SIDE = 21 };

/* A glyph is a number from 0 to SDK_HUGE_NUMBER, or one of these. */
enum {
	SDK_HUGE_NUMBER = 79,
	SDK_PADDED = 80,   /* plus d, for a digit d with a leading zero */
	SDK_LETTER_A = 96, /* and so on to Z, in either case */
	SDK_LETTER_X = SDK_LETTER_A + 'X' - 'A',
	SDK_HOLE = 123,          /* a gap between overlapping grids */
	SDK_QUESTION_MARK = 124, /* a blank, if the grid has no other kind */
	SDK_EMPTY = 125,         /* an empty field, or null */
	SDK_BLANK = 126,         /* . - _ or *; but 0 and X may be digits */
	SDK_NO_GLYPH = 127,
	SDK_PLAYED = 128 /* added to a digit that a player has placed */
};

/* The cells of one line, which may be a row or a whole grid. */
struct sdk_row {
	enum {
		SDK_PACKED,   /* 53..7.... */
		SDK_SPACED,   /* with spaces or bars */
		SDK_DELIMITED /* with commas, semicolons or tabs */
	} style;
	int width; /* the number of cells, even if `glyph` cannot hold them */
	uint32_t bars; /* bit n is set if a box is drawn to end after n cells */
	char blank;    /* which of SDK_BLANKS it uses, if any */
	char stray;    /* a character that is no cell, if any */

	bool has_bar, ends_with_bar;
	bool has_runs;     /* some of its cells have nothing between them */
	bool lacks_blanks; /* it seems to have spaces for its blanks */
	bool has_candidates;
	sdk_digits candidates[SDK_MAX_SIZE];
	uint8_t glyph[SDK_MAX_CELLS];
};

/* The first empties a row. The second appends one cell, which may be empty. */
void sdk_row_clear(struct sdk_row *row);
void sdk_row_add(struct sdk_row *row, struct sdk_span cell);

/* Splits a line in any style. False if it is more like prose than a bad row. */
bool sdk_row_split(struct sdk_row *row, struct sdk_span line);

/* Returns whether the text is just cells, with separators among them. */
bool sdk_row_split_whole(struct sdk_row *row, struct sdk_span text);

/* Reads each word as a cell's candidates. False unless that makes a row. */
bool sdk_row_split_candidates(
    struct sdk_row *row, struct sdk_span line, int size);

/* Succeeds only for a line that is plainly cells, none above `greatest`. */
bool sdk_row_split_values(
    struct sdk_row *row, struct sdk_span line, int greatest);

/* Each byte is a cell, even a space. Blanks fill the row up to the width. */
void sdk_row_split_columns(
    struct sdk_row *row, struct sdk_span line, int width);

/* Whether a line is a *divider*, such as ---+--- or =====. */
bool sdk_is_divider(struct sdk_span line);

/*
 * Takes a field that may be quoted off *rest, as sdk_span_field() does. A field
 * with doubled quotes is appended to `store`, which must have room for *rest.
 * Without a store they stay doubled.
 */
bool sdk_take_field(struct sdk_span *rest, char separator,
    struct sdk_span *field, struct sdk_buffer *store);

/* Removes the single quotes that SQL and Python put round a field. */
struct sdk_span sdk_unquoted(struct sdk_span field);

/* These make Unicode spaces, or box drawing, ASCII. A copy goes in `store`. */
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

/* Returns a glyph without SDK_PADDED and SDK_PLAYED. */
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
