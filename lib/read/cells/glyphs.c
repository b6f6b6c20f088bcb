/* Deduces a grid's alphabet from all its glyphs, and turns them into digits. */
#include <stdio.h>

#include "read/cells/text_grid.h"

struct census {
	int zeros, blanks, question_marks, empties;
	int padded, bare; /* how many of 1 to 9 have a leading zero, or none */
	int greatest_number;
	int greatest_letter; /* A is 1; an X does not count */
};

bool
sdk_cause_set(struct sdk_cause *cause, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(cause->text, sizeof cause->text, format, args);
	va_end(args);
	cause->cell = 0;
	return false;
}

enum sdk_text_kind
sdk_grid_refuse(struct sdk_text_grid *grid, const char *format, ...)
{
	struct sdk_cause cause = { .cell = 0 }; /* the old one may be quoted */
	va_list args;

	va_start(args, format);
	vsnprintf(cause.text, sizeof cause.text, format, args);
	va_end(args);
	grid->cause = cause;
	grid->sure = true;
	return grid->kind = SDK_TEXT_DAMAGED;
}

static struct census
take_census(const uint8_t *glyphs, int count)
{
	struct census census = { 0 };

	for (int i = 0; i < count; i++) {
		int glyph = sdk_glyph_bare(glyphs[i]),
		    letter = glyph - SDK_LETTER_A + 1;

		census.padded += glyph != (glyphs[i] & ~SDK_PLAYED);
		census.bare += glyphs[i] >= 1 && glyphs[i] <= 9;
		census.question_marks += glyph == SDK_QUESTION_MARK;
		census.empties += glyph == SDK_EMPTY;
		census.zeros += glyph == 0;
		if (sdk_glyph_is_blank(glyph))
			census.blanks++;
		else if (letter > census.greatest_letter)
			census.greatest_letter = letter;
		else if (letter <= 0 && glyph > census.greatest_number)
			census.greatest_number = glyph;
	}
	return census;
}

/* Whether the zeros lie as a digit would: one in each row and column. */
static bool
zeros_are_spread(const uint8_t *glyph, int size)
{
	uint32_t rows = 0, columns = 0;

	for (int i = 0; i < size * size; i++) {
		rows |= glyph[i] == 0 ? sdk_bit(i / size) : 0;
		columns |= glyph[i] == 0 ? sdk_bit(i % size) : 0;
	}
	return (rows & columns) == sdk_bits_below(size);
}

/* Returns SDK_ALPHABET_UNKNOWN if 0 could be either a blank or a digit. */
static enum sdk_alphabet
deduce(const uint8_t *glyph, int size, struct census census)
{
	bool has_top = census.greatest_letter == size - 9;

	if (census.greatest_number > 9)
		return SDK_ALPHABET_NUMBERS;
	if (census.greatest_number == 0 && census.greatest_letter > size - 9)
		return SDK_ALPHABET_AP;
	if (census.zeros == 0)
		return SDK_ALPHABET_1G;
	if (census.blanks > 0)
		return has_top ? SDK_ALPHABET_UNKNOWN : SDK_ALPHABET_0F;

	/* Twice as many zeros as rows are blanks, even in a wrong solution. */
	if (has_top || census.zeros >= 2 * size)
		return SDK_ALPHABET_1G;
	return census.zeros == size && zeros_are_spread(glyph, size)
	    ? SDK_ALPHABET_0F
	    : SDK_ALPHABET_UNKNOWN;
}

/* Returns 0 for a blank, and more than any size for a glyph that is invalid. */
static int
digit_of(int glyph, enum sdk_alphabet alphabet, const struct sdk_grid *shape)
{
	bool letters_only = alphabet == SDK_ALPHABET_AP;
	int shift = alphabet == SDK_ALPHABET_0F ? 1 : -shape->offset;

	if (sdk_glyph_is_blank(glyph) &&
	    !(glyph == SDK_LETTER_X && letters_only &&
	        shape->size == SDK_MAX_SIZE))
		return 0;
	if (glyph == 0 && (letters_only || shift <= 0))
		return 0;
	if (glyph < SDK_LETTER_A ? letters_only
	                         : alphabet == SDK_ALPHABET_NUMBERS)
		return SDK_NO_GLYPH;
	if (letters_only)
		return glyph - SDK_LETTER_A + 1;

	int value = glyph < SDK_LETTER_A ? glyph : glyph - SDK_LETTER_A + 10;

	return value + shift > 0 ? value + shift : SDK_NO_GLYPH;
}

static enum sdk_text_kind
refuse_cell(struct sdk_text_grid *grid, int glyph, int cell)
{
	struct sdk_cause *cause = &grid->cause;

	if (glyph == SDK_EMPTY)
		sdk_cause_set(cause,
		    "cell %d alone is empty, so its digit may be lost", cell);
	else if (glyph >= SDK_LETTER_A)
		sdk_cause_set(cause, "unexpected character '%c' in cell %d",
		    glyph >= SDK_QUESTION_MARK ? '?'
		                               : 'A' + glyph - SDK_LETTER_A,
		    cell);
	else if (glyph > SDK_PADDED)
		sdk_cause_set(cause, "cell %d alone has two digits, 0%d", cell,
		    glyph - SDK_PADDED);
	else
		sdk_cause_set(cause,
		    "cell %d holds %d, which is no digit of this %dx%d grid",
		    cell, glyph, grid->shape.rows, grid->shape.columns);
	cause->cell = cell;
	return grid->kind = SDK_TEXT_DAMAGED;
}

/* A single cell that is written unlike the others is more likely damage. */
static bool
is_odd_one(int glyph, int size, const struct census *census)
{
	if (glyph == SDK_QUESTION_MARK)
		return census->question_marks == 1 ||
		    census->question_marks < census->blanks ||
		    (census->zeros > 0 && size <= SDK_CLASSIC);
	if (glyph == SDK_EMPTY)
		return census->empties == 1 &&
		    census->blanks + census->zeros > size;
	return glyph != sdk_glyph_bare(glyph) && census->padded == 1 &&
	    census->bare > 1;
}

/* Decodes digits and ordinary blanks. Skipping the census halves the time. */
static bool
decode_plain(struct sdk_text_grid *grid, const uint8_t *glyph)
{
	bool is_plain = true;

	for (int i = 0; i < grid->shape.cells; i++) {
		int digit = glyph[i] * (glyph[i] <= grid->size);

		is_plain &= glyph[i] == digit || glyph[i] == SDK_BLANK;
		grid->cells[i] = sdk_symbol(digit);
	}
	return is_plain;
}

void
sdk_grid_begin(struct sdk_text_grid *grid, const struct sdk_grid *shape)
{
	memset(grid, 0, offsetof(struct sdk_text_grid, cells));
	grid->size = shape->size;
	grid->shape = *shape;
	grid->shape.corners = grid->shape.positions = NULL;
	grid->shape.cell_at = NULL;
	grid->shape.blocks = NULL;
	grid->rules = SDK_NO_TEXT;
}

enum sdk_text_kind
sdk_decode_cells(struct sdk_text_grid *grid, const struct sdk_grid *shape,
    const uint8_t *glyph, const struct sdk_expectation *expected)
{
	enum sdk_alphabet alphabet = expected->announced;
	int size = shape->size;
	int most = shape == sdk_square_grid(SDK_MINI) ? SDK_CLASSIC : size;

	sdk_grid_begin(grid, shape);
	grid->sure = shape->cells > SDK_CLASSIC_CELLS / 2;
	if (size <= SDK_CLASSIC && shape->offset == 0 &&
	    alphabet == SDK_ALPHABET_UNKNOWN && decode_plain(grid, glyph))
		return grid->kind = SDK_TEXT_GRID;

	struct census census = take_census(glyph, shape->cells);

	if (size > SDK_CLASSIC && shape->offset == 0 &&
	    expected->chosen != SDK_ALPHABET_UNKNOWN)
		alphabet = expected->chosen;

	/* A variant has too few givens to deduce an alphabet from. */
	if (alphabet == SDK_ALPHABET_UNKNOWN)
		alphabet =
		    size <= SDK_CLASSIC || size == sdk_ruled_size(expected)
		    ? SDK_ALPHABET_1G
		    : deduce(glyph, size, census);
	if (alphabet == SDK_ALPHABET_UNKNOWN)
		return sdk_grid_refuse(grid,
		    "0 may be a blank or a digit; say which with "
		    "sdk-parse -f 1-G or -f 0-F");
	for (int i = 0; i < shape->cells; i++) {
		int own = glyph[i] & ~SDK_PLAYED,
		    digit = digit_of(sdk_glyph_bare(own), alphabet, shape);

		if (digit > most ||
		    (own > SDK_PADDED && is_odd_one(own, size, &census)))
			return refuse_cell(grid, own, i + 1);
		grid->cells[i] = sdk_symbol(digit);
		grid->givens[i] = sdk_symbol(own == glyph[i] ? digit : 0);
		grid->is_played |= grid->givens[i] != grid->cells[i];
	}
	return grid->kind = SDK_TEXT_GRID;
}

bool
sdk_glyphs_repeat(const uint8_t *glyph, int size, int height, int width)
{
	uint64_t seen[SDK_MAX_SIZE] = { 0 };

	for (int r = 0; r < size; r++) {
		uint64_t *block = &seen[r / height * (size / width)];

		for (int c = 0, next = width; c < size; c++) {
			int own = sdk_glyph_bare(*glyph++);
			uint64_t bit =
			    (uint64_t)(own > 0 && !sdk_glyph_is_blank(own))
			    << (own % 32 + 32 * (own >= SDK_LETTER_A));

			if (c == next) {
				block++;
				next += width;
			}
			if (*block & bit)
				return true;
			*block |= bit;
		}
	}
	return false;
}

bool
sdk_digits_repeat(const struct sdk_text_grid *grid, int height, int width)
{
	uint8_t glyph[SDK_MAX_CELLS] = { 0 };

	for (int i = 0; i < grid->shape.cells; i++)
		glyph[i] = (uint8_t)sdk_digit(grid->cells[i]);
	return sdk_glyphs_repeat(glyph, grid->size, height, width);
}
