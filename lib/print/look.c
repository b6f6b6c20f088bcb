/*
 * The table of looks, after the painters that it names. Whatever runs under a
 * digit is pale, and no two kinds of line differ by their colour alone.
 */
#include "print/look.h"

#include <stdio.h>

#include "puzzle/digits.h"

enum {
	BLACK = 0x000000,
	SLATE = 0x707070,
	GREY = 0x949494,
	STONE = 0xb0b0b0,
	SILVER = 0xc8c8c8,
	ASH = 0xd6d6d6,
	MIST = 0xe4e4e4,
	SAND = 0xf4e3b5,
	BROWN = 0xb06a1c,
	BLUE = 0x6fb1e8,
	GREEN = 0x6fd06f,
	PURPLE = 0xe2aaf0
};

static const double circle_radius = 0.39;

/* Sets of cells. */

static void
shade_cells(struct sdk_sketch *s, const struct sdk_clue *c)
{
	const struct sdk_point diagonal = { 1, 1 };

	for (int i = 0; i < c->count; i++)
		s->canvas->block(s->canvas,
		    sdk_point_moved(
		        sdk_sketch_centre(s, c->cells[i]), diagonal, -0.5),
		    1, 1, c->rule == SDK_SAME_VALUES ? SAND : MIST);
}

static void
outline(struct sdk_sketch *s, const struct sdk_clue *c)
{
	sdk_sketch_outline(s, c->cells, c->count);
}

/* Puts the text in the first corner, and a tag on each of several pieces. */
static void
label_set(
    struct sdk_sketch *s, const sdk_cell *cells, int count, const char *text)
{
	sdk_cell firsts[SDK_MAX_CELLS];
	int pieces = sdk_find_pieces(s->rules->grid.size, cells, count, firsts);
	char tag[SDK_TAG_SIZE] = "", label[SDK_LABEL_SIZE + SDK_TAG_SIZE];

	if (pieces > 1)
		sdk_sketch_new_tag(s, tag);
	for (int i = 0; i < pieces; i++) {
		snprintf(label, sizeof label, "%s%s", i == 0 ? text : "", tag);
		sdk_sketch_corner(s, firsts[i], label);
	}
}

static void
label_cage(struct sdk_sketch *s, const struct sdk_clue *c)
{
	char text[SDK_LABEL_SIZE] = "";

	if (c->value > 0 || c->rule == SDK_SUM)
		snprintf(text, sizeof text, "%d", c->value);
	label_set(s, c->cells, c->count, text);

	/* The cells are sorted, so one that counts several times is a run. */
	for (int i = 0, times = 1; *text != '\0' && i < c->count;
	     i++, times++) {
		if (i + 1 < c->count && c->cells[i + 1] == c->cells[i])
			continue;
		snprintf(text, sizeof text, "×%d", times);
		if (times > 1)
			sdk_sketch_corner(s, c->cells[i], text);
		times = 0;
	}
}

/* Such a jigsaw has the thick lines, which are drawn with the grid. */
static bool
replaces_boxes(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	return !rules->grid.has_boxes && c == sdk_rules_find(rules, SDK_JIGSAW);
}

static void
outline_regions(struct sdk_sketch *s, const struct sdk_clue *c)
{
	if (!replaces_boxes(s->rules, c))
		for (int i = 0; i < c->count; i += s->rules->grid.size)
			sdk_sketch_outline(
			    s, c->cells + i, s->rules->grid.size);
}

static void
label_regions(struct sdk_sketch *s, const struct sdk_clue *c)
{
	for (int i = 0; i < c->count; i += s->rules->grid.size)
		label_set(s, c->cells + i, s->rules->grid.size, "");
}

static const char *
reword_jigsaw(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	return replaces_boxes(rules, c) ? "" : NULL;
}

static void
outline_clones(struct sdk_sketch *s, const struct sdk_clue *c)
{
	int each = c->count / c->value;

	for (int i = 0; each > 1 && i < c->count; i += each)
		sdk_sketch_outline(s, c->cells + i, each);
}

/* All share a tag. The pieces of a scattered one add its number. */
static void
label_clones(struct sdk_sketch *s, const struct sdk_clue *c)
{
	int each = c->count / c->value;
	char tag[SDK_TAG_SIZE], label[SDK_LABEL_SIZE];
	sdk_cell firsts[SDK_MAX_CELLS];

	sdk_sketch_new_tag(s, tag);
	for (int i = 0; i < c->count; i += each) {
		int pieces = sdk_find_pieces(
		    s->rules->grid.size, c->cells + i, each, firsts);

		snprintf(label, sizeof label, "%s%d", tag, i / each + 1);
		for (int j = 0; j < pieces; j++)
			sdk_sketch_corner(
			    s, firsts[j], pieces > 1 ? label : tag);
	}
}

/* Lines. */

static void
line(struct sdk_sketch *s, const struct sdk_clue *c)
{
	sdk_sketch_path(s, c->cells, c->count, s->brush);
}

static void
double_line(struct sdk_sketch *s, const struct sdk_clue *c)
{
	line(s, c);
	sdk_sketch_path(s, c->cells, c->count,
	    (struct sdk_brush){ SDK_WHITE, 0.45 * s->brush.width, 0, 0 });
}

static void
diagonal(struct sdk_sketch *s, const struct sdk_clue *c)
{
	int size = s->rules->grid.size, left = c->value > 0 ? size : 0;
	struct sdk_point ends[] = { { 0, left }, { size, size - left } };

	s->canvas->stroke(s->canvas, ends, 2, s->brush);
}

static void
bulb(struct sdk_sketch *s, const struct sdk_clue *c)
{
	s->canvas->disc(s->canvas, sdk_sketch_centre(s, c->cells[0]), 0.36,
	    s->brush.colour);
}

static void
first_circle(struct sdk_sketch *s, const struct sdk_clue *c)
{
	sdk_sketch_ring(
	    s, sdk_sketch_centre(s, c->cells[0]), circle_radius, SDK_WHITE);
}

static void
end_circles(struct sdk_sketch *s, const struct sdk_clue *c)
{
	first_circle(s, c);
	sdk_sketch_ring(s, sdk_sketch_centre(s, c->cells[c->count - 1]),
	    circle_radius, SDK_WHITE);
}

static void
pill(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_brush rim = s->brush, inside = { .colour = SDK_WHITE };

	inside.width = 2 * circle_radius - rim.width;
	rim.width += 2 * circle_radius;
	sdk_sketch_path(s, c->cells, c->value, rim);
	sdk_sketch_path(s, c->cells, c->value, inside);
}

static double
squared_distance(struct sdk_point a, struct sdk_point b)
{
	return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* It leaves from the circle, or from the nearest cell of the pill. */
static void
arrow(struct sdk_sketch *s, const struct sdk_clue *c)
{
	int total = c->rule == SDK_PILL_ARROW ? c->value : 1, count = 1;
	struct sdk_point first = sdk_sketch_centre(s, c->cells[total]);
	struct sdk_point points[SDK_MAX_CELLS];

	points[0] = sdk_sketch_centre(s, c->cells[0]);
	for (int i = 1; i < c->count; i++) {
		struct sdk_point at = sdk_sketch_centre(s, c->cells[i]);

		if (i >= total)
			points[count++] = at;
		else if (squared_distance(at, first) <
		    squared_distance(points[0], first))
			points[0] = at;
	}

	struct sdk_point *tip = &points[count - 1];
	struct sdk_point heading = sdk_heading(tip[-1], *tip);

	points[0] = sdk_point_moved(
	    points[0], sdk_heading(points[0], first), circle_radius);

	/* Past the centre, the head shows beside a digit. */
	*tip = sdk_point_moved(*tip, heading, 0.33);
	s->canvas->stroke(s->canvas, points, count, s->brush);
	sdk_sketch_barbs(s, *tip, heading, 0.12);
}

/* Signs between two cells, or four. */

static struct sdk_point
midway(const struct sdk_sketch *s, int from, int to)
{
	struct sdk_point a = sdk_sketch_centre(s, from);
	struct sdk_point b = sdk_sketch_centre(s, to);

	return (struct sdk_point){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

static void
write_value(struct sdk_sketch *s, struct sdk_point at, double font,
    enum sdk_ink ink, int value)
{
	char text[SDK_LABEL_SIZE];

	snprintf(text, sizeof text, "%d", value);
	sdk_sketch_text(s, at, font, ink, text);
}

static void
dot(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = midway(s, c->cells[0], c->cells[1]);
	bool black = c->rule == SDK_BLACK_DOT || c->rule == SDK_RATIO;
	int value = c->value;
	double font = sdk_sketch_font(s);
	double radius = value == 0 ? 0.11 : font * (value > 9 ? 0.75 : 0.6);

	sdk_sketch_ring(s, at, radius, black ? BLACK : SDK_WHITE);
	if (value > 0)
		write_value(s, at, font,
		    black ? SDK_INK_REVERSED : SDK_INK_PLAIN, value);
	sdk_sketch_keep_clear(s, c->cells, 2, radius + 0.02);
}

static bool
whispers_vary(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	for (int i = 0; i < rules->count; i++)
		if (rules->clues[i].rule == c->rule &&
		    rules->clues[i].value != c->value)
			return true;
	return false;
}

static void
label_whisper(struct sdk_sketch *s, const struct sdk_clue *c)
{
	if (c->count < 2 || !whispers_vary(s->rules, c))
		return;

	struct sdk_point at = midway(s, c->cells[0], c->cells[1]);
	double font = sdk_sketch_font(s);

	s->canvas->disc(s->canvas, at, 0.7 * font, s->brush.colour);
	write_value(s, at, font, SDK_INK_PLAIN, c->value);
	sdk_sketch_keep_clear(s, c->cells, 2, 0.7 * font);
}

static const char *
reword_whisper(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	return whispers_vary(rules, c) ? "Neighbours on a dashed green line "
	                                 "differ by at least its number."
	                               : NULL;
}

/* Rubs out the grid's line between two cells, and returns where. */
static struct sdk_point
open_edge(struct sdk_sketch *s, const struct sdk_clue *c, double radius)
{
	struct sdk_point at = midway(s, c->cells[0], c->cells[1]);

	s->canvas->disc(s->canvas, at, radius, SDK_WHITE);
	sdk_sketch_keep_clear(s, c->cells, 2, 0.8 * radius);
	return at;
}

static void
numeral(struct sdk_sketch *s, const struct sdk_clue *c)
{
	double font = sdk_larger(0.3, sdk_sketch_font(s));

	sdk_sketch_text(s, open_edge(s, c, 0.55 * font), font, SDK_INK_GIVEN,
	    c->rule == SDK_X ? "X" : "V");
}

static void
chevron(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = open_edge(s, c, 0.17);
	struct sdk_point heading =
	    sdk_heading(at, sdk_sketch_centre(s, c->cells[1]));

	sdk_sketch_barbs(s, sdk_point_moved(at, heading, 0.075), heading, 0.13);
}

/* Appends a digit, with a space where two could be read as one number. */
static void
list_digit(const struct sdk_sketch *s, char *list, int digit, bool spaced)
{
	char *end = list + strlen(list);

	if (end > list && (spaced || s->alphabet == SDK_ALPHABET_NUMBERS))
		*end++ = ' ';
	sdk_alphabet_spell(s->alphabet, digit, end);
}

static double
quad_radius(const struct sdk_sketch *s)
{
	return sdk_smaller(1.1 * sdk_sketch_font(s), 0.33);
}

static void
reserve_corner(struct sdk_sketch *s, const struct sdk_clue *c)
{
	s->corner_used[c->cells[3]] = quad_radius(s) - 0.03;
}

static void
quad(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = midway(s, c->cells[0], c->cells[3]);
	double radius = quad_radius(s), font = radius / 1.1;
	char rows[2][SDK_LABEL_SIZE] = { "", "" };
	int count = c->number_count > 2 ? 2 : 1;

	if (s->alphabet == SDK_ALPHABET_NUMBERS)
		font *= 0.65;
	for (int i = 0; i < c->number_count; i++)
		list_digit(s, rows[i / 2], c->numbers[i], false);
	sdk_sketch_ring(s, at, radius, SDK_WHITE);
	at.y -= 0.41 * font * (count - 1);
	for (int i = 0; i < count; i++) {
		sdk_sketch_text(s, at, font, SDK_INK_PLAIN, rows[i]);
		at.y += 0.82 * font;
	}
	sdk_sketch_keep_clear(s, c->cells, 4, 0.65 * radius);
}

/* Single cells. */

static bool
is_odd(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	return (sdk_digits)c->value ==
	    (0x5555 & sdk_all_digits(rules->grid.size));
}

static bool
is_even(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	return (sdk_digits)c->value ==
	    (0xaaaa & sdk_all_digits(rules->grid.size));
}

/* It comes last among the ends, and is small enough to show in any of them. */
static void
parity(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = sdk_sketch_centre(s, c->cells[0]);

	if (is_odd(s->rules, c))
		s->canvas->disc(s->canvas, at, 0.33, s->brush.colour);
	if (is_even(s->rules, c))
		s->canvas->block(s->canvas,
		    (struct sdk_point){ at.x - 0.31, at.y - 0.31 }, 0.62, 0.62,
		    s->brush.colour);
}

static void
digit_list(struct sdk_sketch *s, const struct sdk_clue *c)
{
	char list[SDK_MAX_VARIANT_SIZE * SDK_SPELLING_SIZE] = "";
	struct sdk_point at = sdk_sketch_centre(s, c->cells[0]);

	/* Two or three digits in a row would look like a total. */
	bool spaced = sdk_bits_count((uint32_t)c->value) <= 3;

	if (is_odd(s->rules, c) || is_even(s->rules, c))
		return;
	for (sdk_digits rest = (sdk_digits)c->value; rest != 0;)
		list_digit(s, list, sdk_digits_pop(&rest), spaced);

	const char *text = *list != '\0' ? list : "{}";
	double font = sdk_smaller(sdk_sketch_font(s),
	    0.82 / sdk_face_width(s->canvas->face, sdk_span_of(text)));
	double edge = s->outlined[c->cells[0]] ? 0.15 : 0.08;

	at.y += 0.5 - edge - 0.36 * font;
	sdk_sketch_text(s, at, font, SDK_INK_PLAIN, text);
	s->reach[c->cells[0]].foot = edge + 0.8 * font;
}

static const char *
reword_list(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	if (is_odd(rules, c))
		return "A grey circle holds an odd digit.";
	return is_even(rules, c) ? "A grey square holds an even digit." : NULL;
}

/* Clues outside the grid. */

static double
clue_font(const struct sdk_sketch *s)
{
	return sdk_larger(0.42, 1.35 * sdk_sketch_font(s));
}

static void
little_killer(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point first = sdk_sketch_centre(s, c->cells[0]);
	struct sdk_point way =
	    sdk_heading(first, sdk_sketch_centre(s, c->cells[1]));
	struct sdk_point shaft[] = { sdk_point_moved(first, way, -1.17),
		sdk_point_moved(first, way, -0.82) };

	s->canvas->stroke(s->canvas, shaft, 2, s->brush);
	sdk_sketch_barbs(s, shaft[1], way, 0.1);
	write_value(s, sdk_point_moved(first, way, -1.57), clue_font(s),
	    SDK_INK_PLAIN, c->value);
}

/* It stands beyond any little killers. */
static void
sandwich(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point at = sdk_sketch_centre(s, c->cells[0]);

	if (c->cells[1] == c->cells[0] + 1)
		at.x = 0.4 - s->room_before;
	else
		at.y = 0.45 - s->room_before;
	write_value(s, at, clue_font(s), SDK_INK_GIVEN, c->value);
}

/* clang-format off */
const struct sdk_look sdk_looks[SDK_RULE_KINDS] = {
	[SDK_ALL_DIFFERENT] = {
		"Digits in a grey outlined region differ.",
		.paint = { [SDK_SHADES] = shade_cells, [SDK_OUTLINES] = outline,
		    [SDK_SIGNS] = label_cage },
		.brush.colour = SLATE },
	[SDK_ANTI_CONSECUTIVE] = {
		"Cells that share an edge never hold consecutive digits.",
		.paint = { NULL } },
	[SDK_ANTI_KING] = {
		"Cells that touch at a corner differ.",
		.paint = { NULL } },
	[SDK_ANTI_KNIGHT] = {
		"Cells a knight's move apart differ.",
		.paint = { NULL } },
	[SDK_ARROW] = {
		"Digits on an arrow total the one in its circle.",
		.paint = { [SDK_ARROWS] = arrow, [SDK_ENDS] = first_circle },
		.brush = { GREY, 0.05, 0, 0 } },
	[SDK_BETWEEN] = {
		"Digits on a line that joins two circles lie strictly between "
		"those in the circles.",
		.paint = { [SDK_LINES] = line, [SDK_ENDS] = end_circles },
		.brush = { BLUE, 0.07, 0, 0 } },
	[SDK_BLACK_DOT] = {
		"At a black dot, one digit is twice the other.",
		.paint[SDK_SIGNS] = dot },
	[SDK_CAGE] = {
		"Digits in a dashed cage differ, and total the number in its "
		"corner.",
		.paint = { [SDK_OUTLINES] = outline,
		    [SDK_SIGNS] = label_cage },
		.brush = { BLACK, 0.015, 0.07, 0.09 } },
	[SDK_DIAGONAL] = {
		"Digits on a marked diagonal differ.",
		.paint[SDK_LINES] = diagonal,
		.brush = { BLUE, 0.04, 0, 0 } },
	[SDK_DIFFERENCE] = {
		"A number in a white dot is its two digits' difference.",
		.paint[SDK_SIGNS] = dot },
	[SDK_DISJOINT_SETS] = {
		"Cells at the same place in their boxes differ.",
		.paint = { NULL } },
	[SDK_GREATER_THAN] = {
		"A > sign points to the smaller digit.",
		.paint[SDK_SIGNS] = chevron,
		.brush.width = 0.04 },
	[SDK_JIGSAW] = {
		"Digits in a region with a brown outline differ.",
		.paint = { [SDK_OUTLINES] = outline_regions,
		    [SDK_SIGNS] = label_regions },
		.brush = { BROWN, 0.05, 0, 0 },
		.reword = reword_jigsaw },
	[SDK_LITTLE_KILLER] = {
		"A number with an arrow outside the grid is the total of that "
		"diagonal, where digits may repeat.",
		.paint[SDK_SIGNS] = little_killer,
		.brush.width = 0.03,
		.room_before = 0.9,
		.room_after = 0.9 },
	[SDK_PALINDROME] = {
		"A dotted grey line reads the same from either end.",
		.paint[SDK_LINES] = line,
		.brush = { STONE, 0.15, 0, 0.2 } },
	[SDK_PILL_ARROW] = {
		"Digits on an arrow from a pill total the number in it, read "
		"across or down.",
		.paint = { [SDK_ARROWS] = arrow, [SDK_ENDS] = pill },
		.brush = { GREY, 0.05, 0, 0 } },
	[SDK_QUAD] = {
		"Digits in a circle on a corner appear in the four cells "
		"round it.",
		.paint = { [SDK_SHADES] = reserve_corner,
		    [SDK_SIGNS] = quad } },
	[SDK_RATIO] = {
		"A number in a black dot is its two digits' ratio.",
		.paint[SDK_SIGNS] = dot },
	[SDK_REGION_SUM_LINE] = {
		"Thick borders cut a double blue line into parts with equal "
		"totals.",
		.paint[SDK_BANDS] = double_line,
		.brush = { BLUE, 0.19, 0, 0 } },
	[SDK_RENBAN] = {
		"A solid purple line holds a run of consecutive digits, in "
		"any order.",
		.paint[SDK_LINES] = line,
		.brush = { PURPLE, 0.15, 0, 0 } },
	[SDK_SAME_VALUES] = {
		"Tinted shapes with the same letter hold the same digits, in "
		"any order.",
		.paint = { [SDK_SHADES] = shade_cells,
		    [SDK_OUTLINES] = outline_clones,
		    [SDK_SIGNS] = label_clones },
		.brush.colour = BROWN },
	[SDK_SANDWICH] = {
		"A bold number outside the grid is the total between the "
		"lowest and highest digits of its row or column.",
		.paint[SDK_SIGNS] = sandwich,
		.room_before = 0.9 },
	[SDK_STRICT_KROPKI] = {
		"Adjacent digits with no dot are not consecutive, nor is one "
		"twice the other.",
		.paint = { NULL } },
	[SDK_STRICT_RATIO] = {
		"Of adjacent digits with no dot, neither is # times the "
		"other.",
		.paint = { NULL } },
	[SDK_STRICT_WHITE_DOT] = {
		"Adjacent digits with no dot are not consecutive.",
		.paint = { NULL } },
	[SDK_STRICT_XV] = {
		"Adjacent digits with no X or V total neither 10 nor 5.",
		.paint = { NULL } },
	[SDK_SUM] = {
		"Digits in a dotted cage may repeat, and total the number in "
		"its corner.",
		.paint = { [SDK_OUTLINES] = outline,
		    [SDK_SIGNS] = label_cage },
		.brush = { BLACK, 0.04, 0, 0.1 } },
	[SDK_THERMO] = {
		"Digits rise along a thermometer from its bulb.",
		.paint = { [SDK_BANDS] = line, [SDK_ENDS] = bulb },
		.brush = { SILVER, 0.27, 0, 0 } },
	[SDK_V] = {
		"Digits at a V total 5.",
		.paint[SDK_SIGNS] = numeral },
	[SDK_WHISPER] = {
		"Neighbours on a dashed green line differ by at least #.",
		.paint = { [SDK_LINES] = line, [SDK_SIGNS] = label_whisper },
		.brush = { GREEN, 0.12, 0.16, 0.173 },
		.reword = reword_whisper },
	[SDK_WHITE_DOT] = {
		"Digits at a white dot are consecutive.",
		.paint[SDK_SIGNS] = dot },
	[SDK_WINDOKU] = {
		"Digits in a shaded window differ.",
		.paint[SDK_SHADES] = shade_cells },
	[SDK_X] = {
		"Digits at an X total 10.",
		.paint[SDK_SIGNS] = numeral },
	[SDK_ONE_OF] = {
		"A cell with small digits at its foot holds one of them.",
		.paint = { [SDK_ENDS] = parity, [SDK_SIGNS] = digit_list },
		.brush.colour = ASH,
		.reword = reword_list },
};
/* clang-format on */
