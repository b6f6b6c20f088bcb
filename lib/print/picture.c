#include "print/picture.h"

#include "print/label.h"
#include "print/lattice.h"
#include "print/look/lane.h"
#include "print/look/table.h"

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

static void
draw_layer(struct sdk_sketch *s, enum sdk_layer layer)
{
	const struct sdk_rules *rules = s->census.rules;

	s->layer = layer;
	memset(&s->used, 0, sizeof s->used);
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];
		const struct sdk_painters *shape = sdk_looks[c->rule].shape;

		if (shape == NULL)
			continue;
		s->look = &sdk_looks[c->rule];
		s->brush = s->look->brush;
		s->brush.width =
		    sdk_larger(s->brush.width, SDK_THINNEST * s->canvas->point);
		s->lane = 0;
		if (shape->is_line)
			sdk_lane_take(s, c);
		if (shape->paint[layer] != NULL)
			shape->paint[layer](s, c);
	}
}

/* `within` counts from the cell's own corner. */
static void
draw_digit(const struct sdk_sketch *s, int cell, struct sdk_point within,
    enum sdk_ink ink, int digit)
{
	char spelling[SDK_SPELLING_SIZE];

	sdk_spell_digit(s->grid, s->alphabet, digit, spelling);
	s->canvas->text(s->canvas,
	    sdk_point_moved(sdk_sketch_origin(s, cell), within, 1), ink,
	    spelling);
}

/* How far labels reach down into a cell. */
static double
headroom(const struct sdk_sketch *s, int cell)
{
	return sdk_larger(s->label_reach, s->clutter[cell].top);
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
	double font = digit_font;

	s->canvas->begin_texts(s->canvas, font);
	for (int cell = 0; cell < s->grid->cells; cell++) {
		double top = headroom(s, cell),
		       bottom = 1 - s->clutter[cell].foot;

		if (puzzle->cells[cell] == '.')
			continue;
		change_font(s->canvas, &font,
		    sdk_smaller(digit_font,
		        sdk_smaller(0.8 * (1 - top), bottom - top)));

		double half =
		    0.36 * font + 0.04; /* of its height, with a gap */
		double y =
		    sdk_smaller(sdk_larger(0.5, top + half), bottom - half);

		draw_digit(s, cell, (struct sdk_point){ 0.5, y },
		    ink_of(picture, cell), sdk_digit(puzzle->cells[cell]));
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
	double side = sdk_larger(inset, s->clutter[cell].edges);
	double top = sdk_larger(side, headroom(s, cell));
	double foot = sdk_larger(side, s->clutter[cell].foot);
	struct keypad pad = { .across = 1, .corner = { side, top } };

	while (pad.across * pad.across < s->grid->size)
		pad.across++;

	int down = (s->grid->size + pad.across - 1) / pad.across;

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
	double font = 0;

	for (int cell = 0; cell < s->grid->cells; cell++) {
		struct keypad pad = keypad_for(picture, s, cell);
		sdk_digits rest =
		    picture->puzzle.cells[cell] == '.' ? marks[cell] : 0;

		change_font(s->canvas, &font, pad.font);
		while (rest != 0) {
			int digit = sdk_digits_pop(&rest);

			draw_digit(
			    s, cell, spot_of(&pad, digit), SDK_INK_MARK, digit);
		}
	}
}

static void
tint_cells(const struct sdk_step_notes *step, const struct sdk_sketch *s)
{
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		if (step->added[cell] != 0 || step->in_pattern[cell])
			s->canvas->block(s->canvas, sdk_sketch_origin(s, cell),
			    1, 1,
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
			struct sdk_point at =
			    sdk_point_moved(sdk_sketch_origin(s, cell),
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

static struct sdk_margins
margins_of(const struct sdk_picture *picture)
{
	if (picture->step != NULL)
		return (struct sdk_margins){ coordinate_room, 0 };
	if (picture->bare)
		return (struct sdk_margins){ 0, 0 };
	return sdk_outside_margins(picture->puzzle.rules);
}

struct sdk_extent
sdk_picture_extent(const struct sdk_picture *picture)
{
	return sdk_lay_out(
	    &picture->puzzle.rules->grid, margins_of(picture), NULL);
}

void
sdk_picture_draw(const struct sdk_picture *picture, struct sdk_canvas *canvas)
{
	const struct sdk_rules *rules = picture->puzzle.rules;
	struct sdk_sketch sketch = {
		.canvas = canvas,
		.grid = &rules->grid,
		.census = sdk_take_census(rules),
		.alphabet = picture->alphabet,
	};

	sdk_lay_out(sketch.grid, margins_of(picture), sketch.block_corners);
	if (picture->step != NULL) {
		tint_cells(picture->step, &sketch);
		draw_coordinates(&sketch);
	}
	for (int layer = 0; layer < SDK_LAYERS; layer++) {
		if (layer == SDK_OUTLINES)
			sdk_draw_lattice(&sketch);
		if (!picture->bare && rules->count > 0)
			draw_layer(&sketch, (enum sdk_layer)layer);
	}
	draw_filled_cells(picture, &sketch);
	if (picture->step != NULL)
		draw_step_marks(picture, &sketch);
	else if (picture->puzzle.marks != NULL)
		draw_marks(picture, &sketch, picture->puzzle.marks);
}
