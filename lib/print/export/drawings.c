/* Clues as f-puzzles' lines, circles, rectangles, cages and text. */
#include "print/export/fpuzzles_builder.h"
#include "print/json.h"
#include "print/paint/graphics.h"
#include "print/rule_text.h"
#include "puzzle/notation.h"
#include "record/fpuzzles_keys.h"

/* A phrase such as link:Cage is put first, so it takes the place of Cage. */
void
sdk_fp_state_rules(struct sdk_buffer *out,
    const struct sdk_fpuzzles_builder *fp, const struct sdk_words *language)
{
	static const char prefix[] = "link:";
	struct sdk_words words = { 0 };

	for (const struct sdk_phrase *p = sdk_english; p->name != NULL; p++)
		if (sdk_span_starts(sdk_span_of(p->name), prefix))
			sdk_buffer_printf(&words.pairs, "%s%c%s%c",
			    p->name + strlen(prefix), '\0',
			    sdk_phrase(language, p->name).text, '\0');
	sdk_buffer_add_span(&words.pairs, sdk_buffer_span(&language->pairs));
	sdk_state_rules(
	    out, fp->summary.rules, SDK_ALPHABET_NUMBERS, &words, SDK_NO_TEXT);
	out->failed |= words.pairs.failed;
	sdk_buffer_free(&words.pairs);
}

/*
 * Begins a drawing. An add-on of f-puzzles that knows the rule draws the clue
 * itself, and drops the drawings that are tagged with the rule's name.
 */
static struct sdk_buffer *
begin(
    struct sdk_fpuzzles_builder *fp, const char *kind, const struct sdk_clue *c)
{
	struct sdk_buffer *out = sdk_fp_object(fp, kind);

	if (c != NULL && sdk_fpuzzles_keys[c->rule].is_add_on)
		sdk_buffer_printf(
		    out, "\"fromConstraint\":\"%s\",", sdk_rule_name(c->rule));
	return out;
}

/* A frame, or bare text, halfway between two places. */
struct sign {
	struct sdk_position a, b;
	enum sdk_frame frame;
	double size; /* in cells */
	long colour;
	int angle;
};

/* Leaves the sign's text open, for the caller to add and to end with '"}'. */
static struct sdk_buffer *
begin_sign(
    struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c, struct sign s)
{
	const char *kind = s.frame == SDK_SQUARE || s.frame == SDK_DIAMOND
	    ? "rectangle"
	    : "circle";
	struct sdk_buffer *out =
	    begin(fp, s.frame == SDK_NO_FRAME ? "text" : kind, c);
	int percent = (int)(100 * s.size);

	sdk_buffer_puts(out, "\"cells\":[");
	sdk_fp_put_place(out, s.a);
	if (s.a.row != s.b.row || s.a.column != s.b.column) {
		sdk_buffer_putc(out, ',');
		sdk_fp_put_place(out, s.b);
	}
	if (s.frame == SDK_NO_FRAME)
		sdk_buffer_printf(out, "],\"size\":0.%02d", percent);
	else
		sdk_buffer_printf(out,
		    "],\"width\":0.%02d,\"height\":0.%02d,"
		    "\"outlineC\":\"#%06lX\",\"baseC\":\"#%06lX\"",
		    percent, percent, s.colour,
		    s.frame == SDK_BULB ? s.colour : SDK_WHITE);
	sdk_buffer_printf(out,
	    ",\"angle\":%d,\"fontC\":\"#000000\",\"value\":\"",
	    s.frame == SDK_DIAMOND ? 45 : s.angle);
	return out;
}

/* Returns a sign between cells i and j of a clue. */
static struct sign
sign_at(const struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c, int i,
    int j, enum sdk_frame frame, double size)
{
	return (struct sign){ sdk_position_of(fp->grid, c->cells[i]),
		sdk_position_of(fp->grid, c->cells[j]), frame, size,
		sdk_rule_styles[c->rule].brush.colour, 0 };
}

static void
draw_frame(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c, int i,
    enum sdk_frame frame)
{
	double size = frame == SDK_DIAMOND ? 0.6 : 0.8;

	if (frame != SDK_NO_FRAME)
		sdk_buffer_puts(
		    begin_sign(fp, c, sign_at(fp, c, i, i, frame, size)),
		    "\"}");
}

/* Each kind of line is thinner than the last, so that it hides none. */
static bool
draw_line(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	const struct sdk_rule_style *style = &sdk_rule_styles[c->rule];
	struct sdk_buffer *out = begin(fp, "line", c);

	fp->kinds_of_line += c->rule != fp->last_line;
	fp->last_line = c->rule;
	sdk_fp_put_cells(out, fp, "\"lines\":[[", c->cells, c->count, "");
	if (c->is_loop)
		sdk_fp_put_cells(out, fp, ",", c->cells, 1, "");
	sdk_buffer_printf(out, "]],\"outlineC\":\"#%06lX\",\"width\":0.%02d}",
	    style->brush.colour, 80 / (1 + fp->kinds_of_line));
	draw_frame(fp, c, 0, style->first);
	draw_frame(fp, c, c->count - 1, style->last);
	if (c->rule == SDK_ZIPPER)
		sdk_buffer_puts(begin_sign(fp, c,
		                    sign_at(fp, c, (c->count - 1) / 2,
		                        c->count / 2, SDK_BULB, 0.4)),
		    "\"}");
	if (!fp->summary.use[c->rule].values_vary)
		return true;

	/* Its number goes on the first of its steps that has no sign. */
	for (int i = 1; i < c->count; i++) {
		struct sign s = sign_at(fp, c, i - 1, i, SDK_NO_FRAME, 0.5);

		if (sdk_fp_claim(fp, s.a, s.b)) {
			sdk_buffer_printf(
			    begin_sign(fp, c, s), "%d\"}", c->value);
			return true;
		}
	}
	return false;
}

static bool
draw_chevron(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	struct sign s = sign_at(fp, c, 0, 1, SDK_NO_FRAME, 0.75);

	s.angle = s.a.column > s.b.column ? 180 : 90 * (s.b.row - s.a.row);
	sdk_buffer_puts(begin_sign(fp, c, s), ">\"}");
	return sdk_fp_claim(fp, s.a, s.b);
}

static bool
draw_outside(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	struct sdk_position at = sdk_fp_outside(fp, c, false);
	struct sign s = { at, at, .size = 0.7 };

	if (fp->summary.outside_rules > 1)
		s.frame = sdk_rule_styles[c->rule].first;
	sdk_buffer_printf(begin_sign(fp, c, s), "%d\"}", c->value);
	return s.frame != SDK_HEXAGON && sdk_fp_claim(fp, at, at);
}

/* Returns the small text at the bottom of a cell, ready for one more word. */
static struct sdk_buffer *
small_text_of(struct sdk_fpuzzles_builder *fp, int cell)
{
	sdk_buffer_puts(
	    &fp->small_text[cell], fp->small_text[cell].len > 0 ? " " : "");
	return &fp->small_text[cell];
}

/* Letters run from a to z, then a' and so on. A number above 0 follows. */
static void
put_letter(
    struct sdk_fpuzzles_builder *fp, const sdk_cell *cells, int count, int part)
{
	for (int i = 0; i < count; i++) {
		struct sdk_buffer *text = small_text_of(fp, cells[i]);

		sdk_buffer_putc(text, (char)('a' + fp->letters % 26));
		sdk_buffer_repeat(text, "'", fp->letters / 26);
		if (part > 0)
			sdk_buffer_printf(text, "%d", part);
	}
}

void
sdk_fp_letter(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	bool is_linked =
	    sdk_rule_styles[c->rule].graphic == &sdk_linked_cages_graphic;
	bool is_scattered = sdk_cage_is_scattered(fp->grid, c);

	if (!is_linked && !is_scattered)
		return;
	for (struct sdk_section at = { 0 }; sdk_section_next(c, &at);) {
		put_letter(fp, at.cells, at.count,
		    is_linked && is_scattered ? at.number : 0);
		fp->letters += !is_linked;
	}
	fp->letters += is_linked;
}

static void
draw_cages(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	char label[SDK_LABEL_SIZE];

	sdk_fill_label(label, sdk_rule_styles[c->rule].label, c);
	for (struct sdk_section at = { 0 }; sdk_section_next(c, &at);) {
		struct sdk_buffer *out = begin(fp, "cage", c);

		sdk_fp_put_cells(
		    out, fp, "\"cells\":[", at.cells, at.count, "],\"value\":");
		sdk_json_put_string(out, sdk_span_of(label));
		sdk_buffer_printf(out,
		    ",\"outlineC\":\"%s\",\"fontC\":\"#000000\"}",
		    c->rule == SDK_SUM ? "#D04848" : "#3070C0");
	}
	sdk_fp_letter(fp, c);
}

static void
list_digits(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	struct sdk_buffer *text = small_text_of(fp, c->cells[0]);

	for (sdk_digits set = (sdk_digits)c->value; set != 0;) {
		sdk_buffer_printf(text, "%d", sdk_digits_pop(&set));
		if (set != 0 && fp->grid->size > SDK_CLASSIC)
			sdk_buffer_putc(text, ',');
	}
}

bool
sdk_fp_draw(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	const struct sdk_rule_style *style = &sdk_rule_styles[c->rule];
	const struct sdk_graphic *graphic = style->graphic;

	if (graphic == &sdk_chevron_graphic)
		return draw_chevron(fp, c);
	if (graphic == &sdk_outside_graphic)
		return draw_outside(fp, c);
	if (graphic == &sdk_cage_graphic ||
	    graphic == &sdk_linked_cages_graphic) {
		draw_cages(fp, c);
	} else if (graphic == &sdk_one_of_graphic) {
		list_digits(fp, c);
	} else if (graphic == &sdk_letters_graphic) {
		for (int i = 0; i < c->count; i++)
			sdk_buffer_putc(
			    small_text_of(fp, c->cells[i]), (char)c->value);
	} else if (graphic == &sdk_rings_graphic) {
		for (int i = 0; i < c->count; i++)
			draw_frame(fp, c, i, SDK_CIRCLE);
		if (fp->summary.use[c->rule].clues > 1)
			put_letter(fp, c->cells, c->count, 0);
		fp->letters++;
	} else if (graphic != NULL) {
		return graphic->is_line && graphic != &sdk_custom_graphic &&
		    graphic != &sdk_ordered_cage_graphic &&
		    style->first != SDK_HEXAGON && draw_line(fp, c);
	}
	return true;
}

/* Text lies at the mean of its cells: here a third of a cell below centre. */
void
sdk_fp_draw_small_text(struct sdk_fpuzzles_builder *fp)
{
	for (int cell = 0; cell < fp->grid->cells; cell++) {
		struct sdk_buffer *text = &fp->small_text[cell];
		struct sdk_position below = sdk_position_of(fp->grid, cell);

		fp->fieldless.failed |= text->failed;
		if (text->len == 0)
			continue;

		struct sdk_buffer *out = begin(fp, "text", NULL);

		below.row++;
		sdk_fp_put_cells(out, fp, "\"cells\":[",
		    (sdk_cell[]){ (sdk_cell)cell, (sdk_cell)cell }, 2, ",");
		sdk_fp_put_place(out, below);
		sdk_buffer_printf(out,
		    "],\"size\":0.35,\"fontC\":\"#000000\",\"value\":\"%.*s\"}",
		    (int)text->len, text->data);
		sdk_buffer_free(text);
	}
}
