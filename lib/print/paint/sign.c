/* Small shapes: between two cells, on the corner of four, or in one. */
#include "print/caption.h"
#include "print/paint/graphics.h"

static struct sdk_point
between(const struct sdk_sketch *s, int a, int b)
{
	return sdk_midway(sdk_sketch_centre(s, a), sdk_sketch_centre(s, b));
}

static void
dot(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = between(s, c->cells[0], c->cells[1]);
	long fill = s->look->fill;
	int value = c->value;
	double font = sdk_sketch_font(s);
	double radius = value == 0 ? 0.11 : font * (value > 9 ? 0.75 : 0.6);

	sdk_sketch_ring(s, at, radius, fill);
	if (value > 0)
		sdk_sketch_number(s, at, font,
		    fill == SDK_WHITE ? SDK_INK_PLAIN : SDK_INK_REVERSED,
		    value);
	sdk_sketch_keep_clear(s, c->cells, 2, radius + 0.02);
}

/* Rubs out the grid's line between two cells, and returns where. */
static struct sdk_point
open_edge(struct sdk_sketch *s, const struct sdk_clue *c, double radius)
{
	struct sdk_point at = between(s, c->cells[0], c->cells[1]);

	s->canvas->disc(s->canvas, at, radius, SDK_WHITE);
	sdk_sketch_keep_clear(s, c->cells, 2, 0.8 * radius);
	return at;
}

static void
numeral(struct sdk_sketch *s, const struct sdk_clue *c)
{
	double font = sdk_larger(0.3, sdk_sketch_font(s));

	sdk_sketch_text(s, open_edge(s, c, 0.55 * font), font, SDK_INK_GIVEN,
	    s->look->label);
}

static void
chevron(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = open_edge(s, c, 0.17);
	struct sdk_point heading =
	    sdk_heading(at, sdk_sketch_centre(s, c->cells[1]));

	sdk_sketch_barbs(s, sdk_point_moved(at, heading, 0.075), heading, 0.13);
}

enum { LIST_SIZE = SDK_MAX_VARIANT_SIZE * SDK_SPELLING_SIZE };

/* Appends a digit, with a space where two could be read as one number. */
static void
list_digit(const struct sdk_sketch *s, char *list, int digit, bool spaced)
{
	char *end = list + strlen(list);

	if (end > list && (spaced || s->alphabet == SDK_ALPHABET_NUMBERS))
		*end++ = ' ';
	sdk_spell_digit(s->grid, s->alphabet, digit, end);
}

static double
quad_radius(const struct sdk_sketch *s)
{
	return sdk_smaller(1.1 * sdk_sketch_font(s), 0.33);
}

static void
reserve_corner(struct sdk_sketch *s, const struct sdk_clue *c)
{
	s->clutter[c->cells[3]].next.x = quad_radius(s) - 0.03;
}

static void
quad(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = between(s, c->cells[0], c->cells[3]);
	double radius = quad_radius(s), font = radius / 1.1;
	char rows[2][LIST_SIZE] = { "", "" };
	int count = c->number_count > 2 ? 2 : 1;

	if (s->alphabet == SDK_ALPHABET_NUMBERS)
		font *= 0.65;
	for (int i = 0; i < c->number_count; i++)
		list_digit(s, rows[i / 2],
		    sdk_digit_of_value(s->grid, c->numbers[i]), false);
	sdk_sketch_ring(s, at, radius, SDK_WHITE);
	at.y -= 0.41 * font * (count - 1);
	for (int i = 0; i < count; i++) {
		sdk_sketch_text(s, at, font, SDK_INK_PLAIN, rows[i]);
		at.y += 0.82 * font;
	}
	sdk_sketch_keep_clear(s, c->cells, 4, 0.65 * radius);
}

/* Wider than a line's end, so that both show in one cell. */
static void
ring_cells(struct sdk_sketch *s, const struct sdk_clue *c)
{
	for (int i = 0; i < c->count; i++)
		sdk_sketch_ring(
		    s, sdk_sketch_centre(s, c->cells[i]), 0.44, s->look->fill);
}

/* Several sets of rings are told apart by tags. */
static void
tag_cells(struct sdk_sketch *s, const struct sdk_clue *c)
{
	char tag[SDK_TAG_SIZE];

	if (s->census.use[c->rule].clues == 1)
		return;
	sdk_sketch_new_tag(s, tag);
	for (int i = 0; i < c->count; i++)
		sdk_sketch_corner(s, c->cells[i], tag);
}

/* The clue's value is the letter. */
static void
letter_cells(struct sdk_sketch *s, const struct sdk_clue *c)
{
	const char letter[] = { (char)c->value, '\0' };

	for (int i = 0; i < c->count; i++)
		sdk_sketch_corner(s, c->cells[i], letter);
}

/* It comes last among the ends, and is small enough to show in any of them. */
static void
parity(struct sdk_sketch *s, const struct sdk_clue *c)
{
	enum sdk_parity which = sdk_parity_of(s->grid, (sdk_digits)c->value);
	struct sdk_point at = sdk_sketch_centre(s, c->cells[0]);

	if (which == SDK_ODD)
		s->canvas->disc(s->canvas, at, 0.33, s->brush.colour);
	if (which == SDK_EVEN)
		s->canvas->block(s->canvas,
		    (struct sdk_point){ at.x - 0.31, at.y - 0.31 }, 0.62, 0.62,
		    s->brush.colour);
}

static void
digit_list(struct sdk_sketch *s, const struct sdk_clue *c)
{
	char list[LIST_SIZE] = "";
	struct sdk_clutter *clutter = &s->clutter[c->cells[0]];
	struct sdk_point at = sdk_sketch_centre(s, c->cells[0]);

	/* Two or three digits in a row would look like a total. */
	bool spaced = sdk_bits_count((uint32_t)c->value) <= 3;

	if (sdk_parity_of(s->grid, (sdk_digits)c->value) != SDK_MIXED)
		return;
	for (sdk_digits rest = (sdk_digits)c->value; rest != 0;)
		list_digit(s, list, sdk_digits_pop(&rest), spaced);

	const char *text = *list != '\0' ? list : "{}";
	double font = sdk_smaller(sdk_sketch_font(s),
	    0.82 / sdk_face_width(s->canvas->face, sdk_span_of(text)));
	double edge = clutter->outlines != 0 ? 0.15 : 0.08;

	at.y += 0.5 - edge - 0.36 * font;
	sdk_sketch_text(s, at, font, SDK_INK_PLAIN, text);
	clutter->foot = edge + 0.8 * font;
}

const struct sdk_painters sdk_dot_shape = { .paint[SDK_SIGNS] = dot };
const struct sdk_painters sdk_numeral_shape = { .paint[SDK_SIGNS] = numeral };
const struct sdk_painters sdk_chevron_shape = { .paint[SDK_SIGNS] = chevron };
const struct sdk_painters sdk_quad_shape = {
	.paint = { [SDK_SHADES] = reserve_corner, [SDK_SIGNS] = quad },
};
const struct sdk_painters sdk_rings_shape = {
	.paint = { [SDK_SHADES] = ring_cells, [SDK_SIGNS] = tag_cells },
};
const struct sdk_painters sdk_letters_shape = {
	.paint = { [SDK_SHADES] = sdk_sketch_shade,
	    [SDK_SIGNS] = letter_cells },
};
const struct sdk_painters sdk_one_of_shape = {
	.paint = { [SDK_ENDS] = parity, [SDK_SIGNS] = digit_list },
};
