/* Small graphics: between two cells, on the corner of four, or in one. */
#include "print/caption.h"
#include "print/paint/graphics.h"

static struct sdk_point
between(const struct sdk_painter *p, int a, int b)
{
	return sdk_midway(sdk_cell_centre(p, a), sdk_cell_centre(p, b));
}

static void
dot(struct sdk_painter *p, const struct sdk_clue *c)
{
	struct sdk_point at = between(p, c->cells[0], c->cells[1]);
	long fill = p->style->fill;
	int value = c->value;
	double font = sdk_label_font(p);
	double radius = value == 0 ? 0.11 : font * (value > 9 ? 0.75 : 0.6);

	sdk_paint_ring(p, at, radius, fill);
	if (value > 0)
		sdk_paint_number(p, at, font,
		    fill == SDK_WHITE ? SDK_INK_PLAIN : SDK_INK_REVERSED,
		    value);
	sdk_keep_clear(p, c->cells, 2, radius + 0.02);
}

/* Rubs out the grid's line between two cells, and returns where. */
static struct sdk_point
open_edge(struct sdk_painter *p, const struct sdk_clue *c, double radius)
{
	struct sdk_point at = between(p, c->cells[0], c->cells[1]);

	p->canvas->disc(p->canvas, at, radius, SDK_WHITE);
	sdk_keep_clear(p, c->cells, 2, 0.8 * radius);
	return at;
}

static void
numeral(struct sdk_painter *p, const struct sdk_clue *c)
{
	double font = sdk_larger(0.3, sdk_label_font(p));

	sdk_paint_text(p, open_edge(p, c, 0.55 * font), font, SDK_INK_GIVEN,
	    p->style->label);
}

static void
chevron(struct sdk_painter *p, const struct sdk_clue *c)
{
	struct sdk_point at = open_edge(p, c, 0.17);
	struct sdk_point heading =
	    sdk_heading(at, sdk_cell_centre(p, c->cells[1]));

	sdk_paint_arrowhead(
	    p, sdk_point_moved(at, heading, 0.075), heading, 0.13);
}

enum { LIST_SIZE = SDK_MAX_VARIANT_SIZE * SDK_SPELLING_SIZE };

/* Appends a digit, with a space where two could be read as one number. */
static void
list_digit(const struct sdk_painter *p, char *list, int digit, bool spaced)
{
	char *end = list + strlen(list);

	if (end > list && (spaced || p->alphabet == SDK_ALPHABET_NUMBERS))
		*end++ = ' ';
	sdk_spell_digit(p->grid, p->alphabet, digit, end);
}

static double
quad_radius(const struct sdk_painter *p)
{
	return sdk_smaller(1.1 * sdk_label_font(p), 0.33);
}

static void
reserve_corner(struct sdk_painter *p, const struct sdk_clue *c)
{
	p->occupied[c->cells[3]].next.x = quad_radius(p) - 0.03;
}

static void
quad(struct sdk_painter *p, const struct sdk_clue *c)
{
	struct sdk_point at = between(p, c->cells[0], c->cells[3]);
	double radius = quad_radius(p), font = radius / 1.1;
	char rows[2][LIST_SIZE] = { "", "" };
	int count = c->number_count > 2 ? 2 : 1;

	if (p->alphabet == SDK_ALPHABET_NUMBERS)
		font *= 0.65;
	for (int i = 0; i < c->number_count; i++)
		list_digit(p, rows[i / 2],
		    sdk_digit_of_value(p->grid, c->numbers[i]), false);
	sdk_paint_ring(p, at, radius, SDK_WHITE);
	at.y -= 0.41 * font * (count - 1);
	for (int i = 0; i < count; i++) {
		sdk_paint_text(p, at, font, SDK_INK_PLAIN, rows[i]);
		at.y += 0.82 * font;
	}
	sdk_keep_clear(p, c->cells, 4, 0.65 * radius);
}

/* The rings are wider than a line's end, so that both show in one cell. */
static void
ring_cells(struct sdk_painter *p, const struct sdk_clue *c)
{
	for (int i = 0; i < c->count; i++)
		sdk_paint_ring(
		    p, sdk_cell_centre(p, c->cells[i]), 0.44, p->style->fill);
}

/* Several sets of rings are told apart by tags. */
static void
tag_cells(struct sdk_painter *p, const struct sdk_clue *c)
{
	char tag[SDK_TAG_SIZE];

	if (p->summary.use[c->rule].clues == 1)
		return;
	sdk_next_tag(p, tag);
	for (int i = 0; i < c->count; i++)
		sdk_paint_label(p, c->cells[i], tag);
}

/* The clue's value is the letter. */
static void
letter_cells(struct sdk_painter *p, const struct sdk_clue *c)
{
	const char letter[] = { (char)c->value, '\0' };

	for (int i = 0; i < c->count; i++)
		sdk_paint_label(p, c->cells[i], letter);
}

/* Odd and even are drawn after lines' ends, and are small enough to fit in. */
static void
parity(struct sdk_painter *p, const struct sdk_clue *c)
{
	enum sdk_parity which = sdk_parity_of(p->grid, (sdk_digits)c->value);
	struct sdk_point at = sdk_cell_centre(p, c->cells[0]);

	if (which == SDK_ODD)
		p->canvas->disc(p->canvas, at, 0.33, p->brush.colour);
	if (which == SDK_EVEN)
		p->canvas->rectangle(p->canvas,
		    (struct sdk_point){ at.x - 0.31, at.y - 0.31 }, 0.62, 0.62,
		    p->brush.colour);
}

static void
digit_list(struct sdk_painter *p, const struct sdk_clue *c)
{
	char list[LIST_SIZE] = "";
	struct sdk_occupancy *occupied = &p->occupied[c->cells[0]];
	struct sdk_point at = sdk_cell_centre(p, c->cells[0]);

	/* Two or three digits in a row would look like a total. */
	bool spaced = sdk_bits_count((uint32_t)c->value) <= 3;

	if (sdk_parity_of(p->grid, (sdk_digits)c->value) != SDK_MIXED)
		return;
	for (sdk_digits rest = (sdk_digits)c->value; rest != 0;)
		list_digit(p, list, sdk_digits_pop(&rest), spaced);

	const char *text = *list != '\0' ? list : "{}";
	double font = sdk_smaller(sdk_label_font(p),
	    0.82 / sdk_face_width(p->canvas->face, sdk_span_of(text)));
	double edge = occupied->outlines != 0 ? 0.15 : 0.08;

	at.y += 0.5 - edge - 0.36 * font;
	sdk_paint_text(p, at, font, SDK_INK_PLAIN, text);
	occupied->foot = edge + 0.8 * font;
}

const struct sdk_graphic sdk_dot_graphic = { .paint[SDK_SIGNS] = dot };
const struct sdk_graphic sdk_numeral_graphic = { .paint[SDK_SIGNS] = numeral };
const struct sdk_graphic sdk_chevron_graphic = { .paint[SDK_SIGNS] = chevron };
const struct sdk_graphic sdk_quad_graphic = {
	.paint = { [SDK_SHADES] = reserve_corner, [SDK_SIGNS] = quad },
};
const struct sdk_graphic sdk_rings_graphic = {
	.paint = { [SDK_SHADES] = ring_cells, [SDK_SIGNS] = tag_cells },
};
const struct sdk_graphic sdk_letters_graphic = {
	.paint = { [SDK_SHADES] = sdk_paint_shade, [SDK_SIGNS] = letter_cells },
};
const struct sdk_graphic sdk_one_of_graphic = {
	.paint = { [SDK_ENDS] = parity, [SDK_SIGNS] = digit_list },
};
