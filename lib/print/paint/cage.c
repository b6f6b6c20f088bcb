/* Graphics that enclose sets of cells: cages and regions. */
#include <stdio.h>

#include "print/paint/enclosure.h"
#include "print/paint/graphics.h"
#include "print/paint/track.h"

static int
put_numbers(char *at, const struct sdk_clue *c, const char *between)
{
	int len = 0;

	for (int i = 0; i < c->number_count; i++)
		len += snprintf(
		    at + len, 4, "%s%d", i > 0 ? between : "", c->numbers[i]);
	return len;
}

void
sdk_fill_label(
    char label[SDK_LABEL_SIZE], const char *text, const struct sdk_clue *c)
{
	for (; text != NULL && *text != '\0'; text++) {
		if (*text == '#')
			label += snprintf(label, 16, "%d", c->value);
		else if (*text == '$' || *text == '^')
			label += put_numbers(label, c, *text == '$' ? "," : "");
		else
			*label++ = *text;
	}
	*label = '\0';
}

static void
outline(struct sdk_painter *p, const struct sdk_clue *c)
{
	sdk_enclosure_outline(p, c->cells, c->count);
}

static bool
is_weighted(const struct sdk_clue *c)
{
	return c->rule == SDK_SUM && c->number_count > 0;
}

/* The cells are sorted, so repeats of a cell are adjacent. */
bool
sdk_cage_has_weights(const struct sdk_clue *c)
{
	if (c->rule != SDK_SUM && (c->rule != SDK_CAGE || c->value == 0))
		return false;
	for (int i = 1; i < c->count; i++)
		if (c->cells[i] == c->cells[i - 1])
			return true;
	return is_weighted(c);
}

static void
label_weights(struct sdk_painter *p, const struct sdk_clue *c, const char *tag)
{
	char text[32];

	for (int i = 0, times = 0; i < c->count; i++) {
		times += is_weighted(c) ? c->numbers[i] : 1;
		if (i + 1 < c->count && c->cells[i + 1] == c->cells[i])
			continue;
		snprintf(text, sizeof text, "×%d%s", times, tag);
		if (times != 1)
			sdk_paint_label(p, c->cells[i], text);
		times = 0;
	}
}

/* Whether some cell of a clue lies in another outline too. */
static bool
overlaps(const struct sdk_painter *p, const struct sdk_clue *c)
{
	for (int i = 0; i < c->count; i++)
		if (sdk_bits_count(p->occupied[c->cells[i]].outlines) > 1)
			return true;
	return false;
}

static void
label_cage(struct sdk_painter *p, const struct sdk_clue *c)
{
	char label[SDK_LABEL_SIZE] = "", tag[SDK_TAG_SIZE] = "";

	if (c->rule != SDK_CAGE || c->value > 0)
		sdk_fill_label(label, p->style->label, c);
	if (sdk_enclosure_is_scattered(p->grid, c->cells, c->count) ||
	    (is_weighted(c) && overlaps(p, c)))
		sdk_next_tag(p, tag);
	memcpy(label + strlen(label), tag, sizeof tag);
	sdk_enclosure_label(p, c->cells, c->count, label, tag);
	if (sdk_cage_has_weights(c))
		label_weights(p, c, tag);
}

static bool
is_straight(const struct sdk_grid *grid, const struct sdk_clue *c)
{
	for (int i = 1; i < c->count; i++) {
		struct sdk_position a = sdk_position_of(grid, c->cells[0]);
		struct sdk_position b = sdk_position_of(grid, c->cells[i]);

		if (!sdk_are_adjacent(grid, c->cells[i - 1], c->cells[i]) ||
		    (a.row != b.row && a.column != b.column))
			return false;
	}
	return true;
}

/* Shows the order of the cells, where the cage alone does not. */
static void
thread(struct sdk_painter *p, const struct sdk_clue *c)
{
	if (!is_straight(p->grid, c))
		sdk_track_stroke(p, c, p->style->core);
}

bool
sdk_section_next(const struct sdk_clue *c, struct sdk_section *section)
{
	int number = ++section->number, end = c->count;

	if (c->region_size > 0)
		end = number * c->region_size;
	else if (c->rule == SDK_SAME_VALUES)
		end = number * (c->count / c->value);
	else if (c->rule == SDK_EQUAL_SUM && number <= c->number_count)
		end = c->numbers[number - 1];
	section->cells =
	    number == 1 ? c->cells : section->cells + section->count;

	int start = (int)(section->cells - c->cells);

	section->count = end - start;
	return start < c->count;
}

bool
sdk_cage_is_scattered(const struct sdk_grid *grid, const struct sdk_clue *c)
{
	for (struct sdk_section at = { 0 }; sdk_section_next(c, &at);)
		if (sdk_enclosure_is_scattered(grid, at.cells, at.count))
			return true;
	return false;
}

/* A tint is outline enough for a single cell. */
static void
outline_sections(struct sdk_painter *p, const struct sdk_clue *c)
{
	if (sdk_replaces_boxes(p->summary.rules, c))
		return;
	for (struct sdk_section at = { 0 }; sdk_section_next(c, &at);)
		if (at.count > 1 || p->style->fill == 0)
			sdk_enclosure_outline(p, at.cells, at.count);
}

static void
label_regions(struct sdk_painter *p, const struct sdk_clue *c)
{
	char tag[SDK_TAG_SIZE];

	for (struct sdk_section at = { 0 }; sdk_section_next(c, &at);) {
		if (sdk_enclosure_is_scattered(p->grid, at.cells, at.count)) {
			sdk_next_tag(p, tag);
			sdk_enclosure_label(p, at.cells, at.count, tag, tag);
		}
	}
}

/* All sections share a tag. The pieces of a scattered one add its number. */
static void
label_linked_cages(struct sdk_painter *p, const struct sdk_clue *c)
{
	char tag[SDK_TAG_SIZE], label[32];

	sdk_next_tag(p, tag);
	for (struct sdk_section at = { 0 }; sdk_section_next(c, &at);) {
		bool is_scattered =
		    sdk_enclosure_is_scattered(p->grid, at.cells, at.count);

		/* With a precision of 0, the number 0 prints as nothing. */
		snprintf(label, sizeof label, "%s%s%.0d", p->style->label, tag,
		    is_scattered ? at.number : 0);
		sdk_enclosure_label(p, at.cells, at.count, label, label);
	}
}

const struct sdk_graphic sdk_cage_graphic = {
	.paint = { [SDK_SHADES] = sdk_paint_shade,
	    [SDK_OUTLINES] = outline,
	    [SDK_SIGNS] = label_cage },
};
const struct sdk_graphic sdk_ordered_cage_graphic = {
	.paint = { [SDK_SHADES] = sdk_paint_shade,
	    [SDK_LINES] = thread,
	    [SDK_OUTLINES] = outline,
	    [SDK_SIGNS] = label_cage },
};
const struct sdk_graphic sdk_linked_cages_graphic = {
	.paint = { [SDK_SHADES] = sdk_paint_shade,
	    [SDK_OUTLINES] = outline_sections,
	    [SDK_SIGNS] = label_linked_cages },
};
const struct sdk_graphic sdk_jigsaw_graphic = {
	.paint = { [SDK_OUTLINES] = outline_sections,
	    [SDK_SIGNS] = label_regions },
};
const struct sdk_graphic sdk_shade_graphic = {
	.paint[SDK_SHADES] = sdk_paint_shade,
};
