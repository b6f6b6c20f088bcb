#include "print/paint/render.h"

#include "print/caption.h"
#include "print/paint/graphics.h"
#include "print/paint/hint.h"
#include "print/paint/track.h"
#include "record/prose.h"

struct sdk_picture
sdk_picture_of(const struct sdk_record *record,
    const struct sdk_print_options *options, struct sdk_step_notes *step)
{
	struct sdk_picture picture = { .puzzle = record->puzzle,
		.words = &options->words };

	if (sdk_record_is_failure(record))
		return picture;
	if (sdk_record_position(record) != NULL)
		picture.puzzle.cells = sdk_record_position(record);
	picture.alphabet = sdk_alphabet_for(options, sdk_record_grid(record));
	picture.step = sdk_record_step(step, record) ? step : NULL;
	picture.prose = sdk_notes_prose(record->notes);
	return picture;
}

static void
draw_layer(struct sdk_painter *p, enum sdk_layer layer)
{
	const struct sdk_rules *rules = p->summary.rules;

	p->layer = layer;
	memset(&p->used, 0, sizeof p->used);
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];
		const struct sdk_graphic *graphic =
		    sdk_rule_styles[c->rule].graphic;

		if (graphic == NULL)
			continue;
		p->style = &sdk_rule_styles[c->rule];
		p->brush = p->style->brush;
		p->brush.width =
		    sdk_larger(p->brush.width, SDK_THINNEST * p->canvas->point);
		p->track = 0;
		if (graphic->is_line)
			sdk_track_take(p, c);
		if (graphic->paint[layer] != NULL)
			graphic->paint[layer](p, c);
	}
}

/* Starts a run of texts, unless the open one has this font. */
static void
draw_digit(const struct sdk_painter *p, double *open_font,
    struct sdk_digit_place spot, enum sdk_ink ink, int digit)
{
	char spelling[SDK_SPELLING_SIZE];

	if (spot.font < *open_font || spot.font > *open_font)
		p->canvas->begin_texts(p->canvas, spot.font);
	*open_font = spot.font;
	sdk_spell_digit(p->grid, p->alphabet, digit, spelling);
	p->canvas->text(p->canvas, spot.centre, ink, spelling);
}

static void
draw_filled_cells(
    const struct sdk_painter *p, const char *cells, const char *givens)
{
	double font = 0;

	for (int cell = 0; cell < p->grid->cells; cell++) {
		enum sdk_ink ink = sdk_is_given(cells, givens, cell)
		    ? SDK_INK_GIVEN
		    : SDK_INK_ENTERED;

		if (cells[cell] != '.')
			draw_digit(p, &font, sdk_place_digit(p, cell),
			    givens != NULL ? ink : SDK_INK_PLAIN,
			    sdk_digit(cells[cell]));
	}
}

static void
draw_marks(const struct sdk_painter *p, const sdk_digits *marks)
{
	double font = 0;

	for (int cell = 0; cell < p->grid->cells; cell++) {
		for (sdk_digits rest = marks[cell]; rest != 0;) {
			int digit = sdk_digits_pop(&rest);

			draw_digit(p, &font, sdk_place_mark(p, cell, digit),
			    SDK_INK_MARK, digit);
		}
	}
}

/* In cells: the room for the names of rows. One such as r16 needs more. */
static double
coordinate_room(const struct sdk_grid *grid)
{
	return grid->height > 9 ? 0.9 : 0.6;
}

static void
draw_coordinate(struct sdk_painter *p, const struct sdk_words *words,
    const char *name, int index, struct sdk_point centre)
{
	struct sdk_buffer text = { 0 };

	sdk_put_phrase(&text, words, name,
	    SDK_BINDINGS({ "number", .number = index + 1 }));
	sdk_buffer_putc(&text, '\0');
	p->canvas->out->failed |= text.failed;
	if (!text.failed)
		p->canvas->text(p->canvas, centre, SDK_INK_PLAIN, text.data);
	sdk_buffer_free(&text);
}

/* A reason speaks of r4c7, so rows and columns are named. */
static void
draw_coordinates(
    struct sdk_painter *p, const struct sdk_words *words, double margin)
{
	double out = coordinate_room(p->grid) / 2 - margin;

	p->canvas->begin_texts(p->canvas, sdk_larger(0.26, sdk_label_font(p)));
	for (int row = 0; row < p->grid->height; row++)
		draw_coordinate(
		    p, words, "row", row, (struct sdk_point){ out, row + 0.5 });
	for (int column = 0; column < p->grid->width; column++)
		draw_coordinate(p, words, "column", column,
		    (struct sdk_point){ column + 0.5, out });
}

static struct sdk_margins
margins_of(const struct sdk_picture *picture)
{
	struct sdk_margins margins = { 0, 0 };

	if (!picture->bare)
		margins = sdk_outside_margins(picture->puzzle.rules);
	if (picture->step != NULL)
		margins.before += coordinate_room(&picture->puzzle.rules->grid);
	return margins;
}

struct sdk_extent
sdk_picture_extent(const struct sdk_picture *picture)
{
	return sdk_place_blocks(
	    &picture->puzzle.rules->grid, margins_of(picture), NULL);
}

void
sdk_picture_draw(const struct sdk_picture *picture, struct sdk_canvas *canvas)
{
	const struct sdk_rules *rules = picture->puzzle.rules;
	struct sdk_painter painter = {
		.canvas = canvas,
		.grid = &rules->grid,
		.summary = sdk_summarize_clues(rules),
		.alphabet = picture->alphabet,
	};
	const char *cells = picture->puzzle.cells, *givens = picture->givens;
	char unplayed[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS] = { 0 };

	sdk_place_blocks(
	    painter.grid, margins_of(picture), painter.block_corners);
	for (int layer = 0; layer < SDK_LAYERS; layer++) {
		if (layer == SDK_WIDE_LINES && picture->step != NULL)
			sdk_hint_shade(&painter, picture->step);
		if (layer == SDK_OUTLINES)
			sdk_paint_grid_lines(&painter);
		if (layer == SDK_OUTLINES && picture->step != NULL)
			sdk_hint_outline(&painter, picture->step);
		if (!picture->bare && rules->count > 0)
			draw_layer(&painter, (enum sdk_layer)layer);
	}
	if (picture->step != NULL) {
		draw_coordinates(
		    &painter, picture->words, margins_of(picture).before);
		sdk_hint_draw(&painter, picture, marks);
		sdk_step_givens(unplayed, picture->step, &picture->puzzle);
		givens = unplayed;
	} else if (picture->puzzle.marks != NULL) {
		for (int cell = 0; cell < painter.grid->cells; cell++)
			if (cells[cell] == '.')
				marks[cell] = picture->puzzle.marks[cell];
	}
	draw_filled_cells(&painter, cells, givens);
	draw_marks(&painter, marks);
}
