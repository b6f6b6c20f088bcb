#include "print/picture.h"

#include "print/label.h"
#include "print/look.h"

/* In cells. The inset keeps marks clear of the thick lines. */
static const double digit_font = 0.62, largest_mark_font = 0.27, inset = 0.06;

/* For a step. They are pale; a stroke tells what goes, even in grey. */
enum {
	PATTERN_TINT = 0xfff0b0,
	ADDED_TINT = 0xb8e6b8,
	REMOVED_TINT = 0xffb8b8
};
static const struct sdk_brush strike = { .colour = 0xd00000, .width = 0.02 };
static const double coordinate_room = 0.5;

/* The lines round blocks of so many cells. */
static void
draw_lattice(struct sdk_canvas *canvas, enum sdk_pen pen, int size, int width,
    int height)
{
	canvas->begin_lines(canvas, pen);
	for (int i = 0; i <= size; i++) {
		if (i % width == 0)
			canvas->line(canvas, (struct sdk_point){ i, 0 },
			    (struct sdk_point){ i, size });
		if (i % height == 0)
			canvas->line(canvas, (struct sdk_point){ 0, i },
			    (struct sdk_point){ size, i });
	}
}

/* The frame, and the borders of a jigsaw's regions if there is one. */
static void
draw_borders(struct sdk_canvas *canvas, const struct sdk_rules *rules)
{
	int size = rules->grid.size;

	draw_lattice(canvas, SDK_PEN_BOX, size, size, size);
	for (int cell = 0; cell < size * size; cell++) {
		int x = cell % size, y = cell / size;
		int region = sdk_region_of(rules, cell);
		struct sdk_point corner = { x, y };

		if (x > 0 && sdk_region_of(rules, cell - 1) != region)
			canvas->line(
			    canvas, corner, (struct sdk_point){ x, y + 1 });
		if (y > 0 && sdk_region_of(rules, cell - size) != region)
			canvas->line(
			    canvas, corner, (struct sdk_point){ x + 1, y });
	}
}

static void
draw_grid(struct sdk_canvas *canvas, const struct sdk_rules *rules)
{
	draw_lattice(canvas, SDK_PEN_CELL, rules->grid.size, 1, 1);
	if (!rules->grid.has_boxes)
		draw_borders(canvas, rules);
	else
		draw_lattice(canvas, SDK_PEN_BOX, rules->grid.size,
		    rules->grid.box_width, rules->grid.box_height);
}

static void
draw_layer(struct sdk_sketch *s, enum sdk_layer layer)
{
	for (int i = 0; i < s->rules->count; i++) {
		const struct sdk_clue *c = &s->rules->clues[i];
		const struct sdk_look *look = &sdk_looks[c->rule];

		s->brush = look->brush;
		s->brush.width =
		    sdk_larger(s->brush.width, SDK_THINNEST * s->canvas->point);
		if (look->paint[layer] != NULL)
			look->paint[layer](s, c);
	}
}

/* `within` counts from the cell's own corner. */
static void
draw_digit(const struct sdk_picture *picture, struct sdk_canvas *canvas,
    int cell, struct sdk_point within, enum sdk_ink ink, int digit)
{
	int size = picture->puzzle.rules->grid.size;
	int row = cell / size, column = cell % size;
	char spelling[SDK_SPELLING_SIZE];

	sdk_alphabet_spell(picture->alphabet, digit, spelling);
	canvas->text(canvas,
	    (struct sdk_point){ column + within.x, row + within.y }, ink,
	    spelling);
}

static enum sdk_ink
ink_of(const struct sdk_picture *picture, int cell)
{
	if (picture->givens == NULL)
		return SDK_INK_PLAIN;
	return sdk_is_given(picture->puzzle.cells, picture->givens, cell)
	    ? SDK_INK_GIVEN
	    : SDK_INK_ENTERED;
}

/* Starts a run of texts, unless the open one has this font. */
static void
change_font(struct sdk_canvas *canvas, double *open, double font)
{
	if (font < *open || font > *open)
		canvas->begin_texts(canvas, font);
	*open = font;
}

/* A digit shrinks and leaves the centre, to keep clear of small print. */
static void
draw_filled_cells(const struct sdk_picture *picture, const struct sdk_sketch *s)
{
	const struct sdk_puzzle *puzzle = &picture->puzzle;
	int size = puzzle->rules->grid.size;
	double top = s->label_reach, font = digit_font;

	s->canvas->begin_texts(s->canvas, font);
	for (int cell = 0; cell < size * size; cell++) {
		double bottom = 1 - s->reach[cell].foot;

		if (puzzle->cells[cell] == '.')
			continue;
		change_font(s->canvas, &font,
		    sdk_smaller(digit_font,
		        sdk_smaller(0.8 * (1 - top), bottom - top)));

		double half =
		    0.36 * font + 0.04; /* of its height, with a gap */
		double y =
		    sdk_smaller(sdk_larger(0.5, top + half), bottom - half);

		draw_digit(picture, s->canvas, cell,
		    (struct sdk_point){ 0.5, y }, ink_of(picture, cell),
		    sdk_digit(puzzle->cells[cell]));
	}
}

/* Each digit has its own spot in a cell, as on a telephone's keypad. */
struct keypad {
	int across;
	struct sdk_point corner;
	double width, height, font; /* of a spot */
};

static struct keypad
keypad_for(
    const struct sdk_picture *picture, const struct sdk_sketch *s, int cell)
{
	double side = sdk_larger(inset, s->reach[cell].edges);
	double top = sdk_larger(side, s->label_reach);
	double foot = sdk_larger(side, s->reach[cell].foot);
	struct keypad pad = { .across = 1, .corner = { side, top } };

	while (pad.across * pad.across < s->rules->grid.size)
		pad.across++;

	int down = (s->rules->grid.size + pad.across - 1) / pad.across;

	pad.width = (1 - 2 * side) / pad.across;
	pad.height = (1 - (top + foot)) / down;
	pad.font =
	    sdk_smaller(sdk_smaller(largest_mark_font, 1.15 * pad.height),
	        pad.width *
	            (picture->alphabet == SDK_ALPHABET_NUMBERS ? 0.7 : 0.9));
	return pad;
}

static struct sdk_point
spot_of(const struct keypad *pad, int digit)
{
	int row = (digit - 1) / pad->across, column = (digit - 1) % pad->across;

	return (struct sdk_point){ pad->corner.x + (column + 0.5) * pad->width,
		pad->corner.y + (row + 0.5) * pad->height };
}

static void
draw_marks(const struct sdk_picture *picture, const struct sdk_sketch *s,
    const sdk_digits *marks)
{
	int size = picture->puzzle.rules->grid.size;
	double font = 0;

	for (int cell = 0; cell < size * size; cell++) {
		struct keypad pad = keypad_for(picture, s, cell);
		sdk_digits rest =
		    picture->puzzle.cells[cell] == '.' ? marks[cell] : 0;

		change_font(s->canvas, &font, pad.font);
		while (rest != 0) {
			int digit = sdk_digits_pop(&rest);

			draw_digit(picture, s->canvas, cell,
			    spot_of(&pad, digit), SDK_INK_MARK, digit);
		}
	}
}

static struct sdk_point
corner_of(int cell)
{
	int row = cell / SDK_CLASSIC, column = cell % SDK_CLASSIC;

	return (struct sdk_point){ column, row };
}

static void
tint_cells(const struct sdk_step_notes *step, struct sdk_canvas *canvas)
{
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		if (step->added[cell] != 0 || step->in_pattern[cell])
			canvas->block(canvas, corner_of(cell), 1, 1,
			    step->added[cell] != 0 ? ADDED_TINT : PATTERN_TINT);
}

/* The candidates that are left, and those that went, struck out. */
static void
draw_step_marks(const struct sdk_picture *picture, const struct sdk_sketch *s)
{
	static const struct sdk_point slant = { 0.11, -0.11 };
	sdk_digits marks[SDK_CLASSIC_CELLS];

	sdk_puzzle_candidates(&picture->puzzle, marks);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		struct keypad pad = keypad_for(picture, s, cell);
		sdk_digits rest = picture->step->removed[cell];

		marks[cell] |= rest;
		while (rest != 0) {
			struct sdk_point at = sdk_point_moved(corner_of(cell),
			    spot_of(&pad, sdk_digits_pop(&rest)), 1);
			const struct sdk_point ends[] = {
				sdk_point_moved(at, slant, -1),
				sdk_point_moved(at, slant, 1),
			};

			s->canvas->disc(
			    s->canvas, at, pad.height / 2, REMOVED_TINT);
			s->canvas->stroke(s->canvas, ends, 2, strike);
		}
	}
	draw_marks(picture, s, marks);
}

/* A reason speaks of r4c7, so rows and columns are named. */
static void
draw_coordinates(struct sdk_sketch *s)
{
	s->canvas->begin_texts(s->canvas, sdk_larger(0.26, sdk_sketch_font(s)));
	for (int i = 0; i < SDK_CLASSIC; i++) {
		const char row[] = { 'r', (char)('1' + i), '\0' };
		const char column[] = { 'c', row[1], '\0' };

		s->canvas->text(s->canvas,
		    (struct sdk_point){ -0.55 * coordinate_room, i + 0.5 },
		    SDK_INK_PLAIN, row);
		s->canvas->text(s->canvas,
		    (struct sdk_point){ i + 0.5, -0.5 * coordinate_room },
		    SDK_INK_PLAIN, column);
	}
}

struct sdk_extent
sdk_picture_extent(const struct sdk_picture *picture)
{
	const struct sdk_rules *rules = picture->puzzle.rules;
	double before = picture->step != NULL ? coordinate_room : 0;
	struct sdk_extent extent = { before, before + rules->grid.size };

	for (int rule = 0; rule < SDK_RULE_KINDS; rule++) {
		const struct sdk_look *look = &sdk_looks[rule];

		if (!picture->bare &&
		    sdk_rules_have(rules, (enum sdk_rule)rule)) {
			extent.before += look->room_before;
			extent.side += look->room_before + look->room_after;
		}
	}
	return extent;
}

void
sdk_picture_draw(const struct sdk_picture *picture, struct sdk_canvas *canvas)
{
	struct sdk_sketch sketch = {
		.canvas = canvas,
		.rules = picture->puzzle.rules,
		.alphabet = picture->alphabet,
		.room_before = sdk_picture_extent(picture).before,
	};

	if (picture->step != NULL) {
		tint_cells(picture->step, canvas);
		draw_coordinates(&sketch);
	}
	for (int layer = 0; layer < SDK_LAYERS; layer++) {
		if (layer == SDK_OUTLINES)
			draw_grid(canvas, sketch.rules);
		if (!picture->bare)
			draw_layer(&sketch, (enum sdk_layer)layer);
	}
	draw_filled_cells(picture, &sketch);
	if (picture->step != NULL)
		draw_step_marks(picture, &sketch);
	else if (picture->puzzle.marks != NULL)
		draw_marks(picture, &sketch, picture->puzzle.marks);
}
