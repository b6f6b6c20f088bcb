#include "print/export/drawings.h"

#include "print/json.h"
#include "print/paint/style_table.h"
#include "print/rule_text.h"
#include "puzzle/notation.h"
#include "record/fpuzzles_keys.h"

/* A phrase named link:Cage comes before the user's words, in place of Cage. */
void
sdk_draft_state(struct sdk_buffer *out, const struct sdk_draft *d,
    const struct sdk_words *language)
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
	    out, d->census.rules, SDK_ALPHABET_NUMBERS, &words, SDK_NO_TEXT);
	out->failed |= words.pairs.failed;
	sdk_buffer_free(&words.pairs);
}

/* The add-on that knows a rule draws it anew, and drops what has this tag. */
static struct sdk_buffer *
begin(struct sdk_draft *d, const char *kind, const struct sdk_clue *c)
{
	struct sdk_buffer *out = sdk_draft_object(d, kind);

	if (c != NULL && sdk_fpuzzles_keys[c->rule].is_add_on)
		sdk_buffer_printf(
		    out, "\"fromConstraint\":\"%s\",", sdk_rule_name(c->rule));
	return out;
}

/* A frame, or with none just text, halfway between two places. */
struct sign {
	struct sdk_position a, b;
	enum sdk_frame frame;
	double size; /* in cells */
	long colour;
	int angle;
};

/* Leaves the sign's text open, for the caller to add and to end with '"}'. */
static struct sdk_buffer *
begin_sign(struct sdk_draft *d, const struct sdk_clue *c, struct sign s)
{
	const char *kind = s.frame == SDK_SQUARE || s.frame == SDK_DIAMOND
	    ? "rectangle"
	    : "circle";
	struct sdk_buffer *out =
	    begin(d, s.frame == SDK_NO_FRAME ? "text" : kind, c);
	int percent = (int)(100 * s.size);

	sdk_buffer_puts(out, "\"cells\":[");
	sdk_draft_put_place(out, s.a);
	if (s.a.row != s.b.row || s.a.column != s.b.column) {
		sdk_buffer_putc(out, ',');
		sdk_draft_put_place(out, s.b);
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

/* At the i-th and j-th cells of a clue. */
static struct sign
sign_at(const struct sdk_draft *d, const struct sdk_clue *c, int i, int j,
    enum sdk_frame frame, double size)
{
	return (struct sign){ sdk_position_of(d->grid, c->cells[i]),
		sdk_position_of(d->grid, c->cells[j]), frame, size,
		sdk_looks[c->rule].brush.colour, 0 };
}

static void
draw_frame(
    struct sdk_draft *d, const struct sdk_clue *c, int i, enum sdk_frame frame)
{
	double size = frame == SDK_DIAMOND ? 0.6 : 0.8;

	if (frame != SDK_NO_FRAME)
		sdk_buffer_puts(
		    begin_sign(d, c, sign_at(d, c, i, i, frame, size)), "\"}");
}

/* Each kind is thinner than the last, so that it does not hide that one. */
static bool
draw_line(struct sdk_draft *d, const struct sdk_clue *c)
{
	const struct sdk_look *look = &sdk_looks[c->rule];
	struct sdk_buffer *out = begin(d, "line", c);

	d->kinds_of_line += c->rule != d->last_line;
	d->last_line = c->rule;
	sdk_draft_put_cells(out, d, "\"lines\":[[", c->cells, c->count, "");
	if (c->is_loop)
		sdk_draft_put_cells(out, d, ",", c->cells, 1, "");
	sdk_buffer_printf(out, "]],\"outlineC\":\"#%06lX\",\"width\":0.%02d}",
	    look->brush.colour, 80 / (1 + d->kinds_of_line));
	draw_frame(d, c, 0, look->first);
	draw_frame(d, c, c->count - 1, look->last);
	if (c->rule == SDK_ZIPPER)
		sdk_buffer_puts(begin_sign(d, c,
		                    sign_at(d, c, (c->count - 1) / 2,
		                        c->count / 2, SDK_BULB, 0.4)),
		    "\"}");
	if (!d->census.use[c->rule].values_vary)
		return true;

	/* Its number goes on the first of its steps that has no sign. */
	for (int i = 1; i < c->count; i++) {
		struct sign s = sign_at(d, c, i - 1, i, SDK_NO_FRAME, 0.5);

		if (sdk_draft_take(d, s.a, s.b)) {
			sdk_buffer_printf(
			    begin_sign(d, c, s), "%d\"}", c->value);
			return true;
		}
	}
	return false;
}

static bool
draw_chevron(struct sdk_draft *d, const struct sdk_clue *c)
{
	struct sign s = sign_at(d, c, 0, 1, SDK_NO_FRAME, 0.75);

	s.angle = s.a.column > s.b.column ? 180 : 90 * (s.b.row - s.a.row);
	sdk_buffer_puts(begin_sign(d, c, s), ">\"}");
	return sdk_draft_take(d, s.a, s.b);
}

static bool
draw_outside(struct sdk_draft *d, const struct sdk_clue *c)
{
	struct sdk_position at = sdk_draft_outside(d, c, false);
	struct sign s = { at, at, .size = 0.7 };

	if (d->census.outside_rules > 1)
		s.frame = sdk_looks[c->rule].first;
	sdk_buffer_printf(begin_sign(d, c, s), "%d\"}", c->value);
	return s.frame != SDK_HEXAGON && sdk_draft_take(d, at, at);
}

/* A cell's foot, ready for one more word. */
static struct sdk_buffer *
foot_of(struct sdk_draft *d, int cell)
{
	sdk_buffer_puts(&d->feet[cell], d->feet[cell].len > 0 ? " " : "");
	return &d->feet[cell];
}

/* a to z, then a' and so on; and a part's number, unless that is 0. */
static void
put_letter(struct sdk_draft *d, const sdk_cell *cells, int count, int part)
{
	for (int i = 0; i < count; i++) {
		struct sdk_buffer *foot = foot_of(d, cells[i]);

		sdk_buffer_putc(foot, (char)('a' + d->letters % 26));
		sdk_buffer_repeat(foot, "'", d->letters / 26);
		if (part > 0)
			sdk_buffer_printf(foot, "%d", part);
	}
}

void
sdk_draft_letter(struct sdk_draft *d, const struct sdk_clue *c)
{
	bool has_twins = sdk_looks[c->rule].shape == &sdk_twins_shape;
	bool is_scattered = sdk_cage_is_scattered(d->grid, c);

	for (int part = 1, at = 0; (has_twins || is_scattered) && at < c->count;
	     at = sdk_cage_part_end(c, part++)) {
		put_letter(d, c->cells + at, sdk_cage_part_end(c, part) - at,
		    has_twins && is_scattered ? part : 0);
		d->letters +=
		    !has_twins || sdk_cage_part_end(c, part) == c->count;
	}
}

static void
draw_cages(struct sdk_draft *d, const struct sdk_clue *c)
{
	char label[SDK_LABEL_SIZE];

	sdk_fill_label(label, sdk_looks[c->rule].label, c);
	for (int part = 1, at = 0; at < c->count;
	     at = sdk_cage_part_end(c, part++)) {
		struct sdk_buffer *out = begin(d, "cage", c);

		sdk_draft_put_cells(out, d, "\"cells\":[", c->cells + at,
		    sdk_cage_part_end(c, part) - at, "],\"value\":");
		sdk_json_put_string(out, sdk_span_of(label));
		sdk_buffer_printf(out,
		    ",\"outlineC\":\"%s\",\"fontC\":\"#000000\"}",
		    c->rule == SDK_SUM ? "#D04848" : "#3070C0");
	}
	sdk_draft_letter(d, c);
}

static void
list_digits(struct sdk_draft *d, const struct sdk_clue *c)
{
	struct sdk_buffer *foot = foot_of(d, c->cells[0]);

	for (sdk_digits set = (sdk_digits)c->value; set != 0;) {
		sdk_buffer_printf(foot, "%d", sdk_digits_pop(&set));
		if (set != 0 && d->grid->size > SDK_CLASSIC)
			sdk_buffer_putc(foot, ',');
	}
}

bool
sdk_draft_draw(struct sdk_draft *d, const struct sdk_clue *c)
{
	const struct sdk_look *look = &sdk_looks[c->rule];
	const struct sdk_painters *shape = look->shape;

	if (shape == &sdk_chevron_shape)
		return draw_chevron(d, c);
	if (shape == &sdk_outside_shape)
		return draw_outside(d, c);
	if (shape == &sdk_cage_shape || shape == &sdk_twins_shape) {
		draw_cages(d, c);
	} else if (shape == &sdk_one_of_shape) {
		list_digits(d, c);
	} else if (shape == &sdk_letters_shape) {
		for (int i = 0; i < c->count; i++)
			sdk_buffer_putc(
			    foot_of(d, c->cells[i]), (char)c->value);
	} else if (shape == &sdk_rings_shape) {
		for (int i = 0; i < c->count; i++)
			draw_frame(d, c, i, SDK_CIRCLE);
		if (d->census.use[c->rule].clues > 1)
			put_letter(d, c->cells, c->count, 0);
		d->letters++;
	} else if (shape != NULL) {
		return shape->is_line && shape != &sdk_custom_shape &&
		    shape != &sdk_ordered_cage_shape &&
		    look->first != SDK_HEXAGON && draw_line(d, c);
	}
	return true;
}

/* Text lies at the mean of its cells, here a third of the way to the next. */
void
sdk_draft_draw_feet(struct sdk_draft *d)
{
	for (int cell = 0; cell < d->grid->cells; cell++) {
		struct sdk_buffer *foot = &d->feet[cell];
		struct sdk_position below = sdk_position_of(d->grid, cell);

		d->fieldless.failed |= foot->failed;
		if (foot->len == 0)
			continue;

		struct sdk_buffer *out = begin(d, "text", NULL);

		below.row++;
		sdk_draft_put_cells(out, d, "\"cells\":[",
		    (sdk_cell[]){ (sdk_cell)cell, (sdk_cell)cell }, 2, ",");
		sdk_draft_put_place(out, below);
		sdk_buffer_printf(out,
		    "],\"size\":0.35,\"fontC\":\"#000000\",\"value\":\"%.*s\"}",
		    (int)foot->len, foot->data);
		sdk_buffer_free(foot);
	}
}
