/* Shapes that enclose sets of cells. */
#include <stdio.h>

#include "print/paint/enclosure.h"
#include "print/paint/graphics.h"
#include "print/paint/track.h"

static void
outline(struct sdk_sketch *s, const struct sdk_clue *c)
{
	sdk_enclosure_outline(s, c->cells, c->count);
}

static bool
is_weighted(const struct sdk_clue *c)
{
	return c->rule == SDK_SUM && c->number_count > 0;
}

/* The cells are sorted, so one that is listed several times is a run. */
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
label_weights(struct sdk_sketch *s, const struct sdk_clue *c, const char *tag)
{
	char text[32];

	for (int i = 0, times = 0; i < c->count; i++) {
		times += is_weighted(c) ? c->numbers[i] : 1;
		if (i + 1 < c->count && c->cells[i + 1] == c->cells[i])
			continue;
		snprintf(text, sizeof text, "×%d%s", times, tag);
		if (times != 1)
			sdk_sketch_corner(s, c->cells[i], text);
		times = 0;
	}
}

/* Whether some cell of it lies in another outline too. */
static bool
overlaps(const struct sdk_sketch *s, const struct sdk_clue *c)
{
	for (int i = 0; i < c->count; i++)
		if (sdk_bits_count(s->clutter[c->cells[i]].outlines) > 1)
			return true;
	return false;
}

static void
label_cage(struct sdk_sketch *s, const struct sdk_clue *c)
{
	char label[SDK_LABEL_SIZE] = "", tag[SDK_TAG_SIZE] = "";

	if (c->rule != SDK_CAGE || c->value > 0)
		sdk_fill_label(label, s->look->label, c);
	if (sdk_enclosure_is_scattered(s->grid, c->cells, c->count) ||
	    (is_weighted(c) && overlaps(s, c)))
		sdk_sketch_new_tag(s, tag);
	memcpy(label + strlen(label), tag, sizeof tag);
	sdk_enclosure_label(s, c->cells, c->count, label, tag);
	if (sdk_cage_has_weights(c))
		label_weights(s, c, tag);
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
thread(struct sdk_sketch *s, const struct sdk_clue *c)
{
	if (!is_straight(s->grid, c))
		sdk_lane_stroke(s, c, s->look->core);
}

int
sdk_cage_part_end(const struct sdk_clue *c, int part)
{
	if (c->region_size > 0)
		return part * c->region_size;
	if (c->rule == SDK_SAME_VALUES)
		return part * (c->count / c->value);
	if (c->rule == SDK_EQUAL_SUM && part <= c->number_count)
		return c->numbers[part - 1];
	return c->count;
}

bool
sdk_cage_is_scattered(const struct sdk_grid *grid, const struct sdk_clue *c)
{
	for (int part = 1, at = 0; at < c->count;
	     at = sdk_cage_part_end(c, part++))
		if (sdk_enclosure_is_scattered(
		        grid, c->cells + at, sdk_cage_part_end(c, part) - at))
			return true;
	return false;
}

static void
outline_parts(struct sdk_sketch *s, const struct sdk_clue *c)
{
	if (sdk_replaces_boxes(s->census.rules, c))
		return;
	for (int part = 0, at = 0; at < c->count;) {
		int count = sdk_cage_part_end(c, ++part) - at;

		/* A tint is outline enough for a single cell. */
		if (count > 1 || s->look->fill == 0)
			sdk_enclosure_outline(s, c->cells + at, count);
		at += count;
	}
}

static void
label_regions(struct sdk_sketch *s, const struct sdk_clue *c)
{
	char tag[SDK_TAG_SIZE];

	for (int at = 0; at < c->count; at += c->region_size) {
		if (sdk_enclosure_is_scattered(
		        s->grid, c->cells + at, c->region_size)) {
			sdk_sketch_new_tag(s, tag);
			sdk_enclosure_label(
			    s, c->cells + at, c->region_size, tag, tag);
		}
	}
}

/* All parts share a tag. The pieces of a scattered one add its number. */
static void
label_twins(struct sdk_sketch *s, const struct sdk_clue *c)
{
	char tag[SDK_TAG_SIZE], label[32];

	sdk_sketch_new_tag(s, tag);
	for (int part = 0, at = 0; at < c->count;) {
		int count = sdk_cage_part_end(c, ++part) - at;
		bool is_scattered =
		    sdk_enclosure_is_scattered(s->grid, c->cells + at, count);

		/* With a precision of 0, the number 0 is no text. */
		snprintf(label, sizeof label, "%s%s%.0d", s->look->label, tag,
		    is_scattered ? part : 0);
		sdk_enclosure_label(s, c->cells + at, count, label, label);
		at += count;
	}
}

const struct sdk_painters sdk_cage_shape = {
	.paint = { [SDK_SHADES] = sdk_sketch_shade,
	    [SDK_OUTLINES] = outline,
	    [SDK_SIGNS] = label_cage },
};
const struct sdk_painters sdk_ordered_cage_shape = {
	.paint = { [SDK_SHADES] = sdk_sketch_shade,
	    [SDK_LINES] = thread,
	    [SDK_OUTLINES] = outline,
	    [SDK_SIGNS] = label_cage },
};
const struct sdk_painters sdk_twins_shape = {
	.paint = { [SDK_SHADES] = sdk_sketch_shade,
	    [SDK_OUTLINES] = outline_parts,
	    [SDK_SIGNS] = label_twins },
};
const struct sdk_painters sdk_jigsaw_shape = {
	.paint = { [SDK_OUTLINES] = outline_parts,
	    [SDK_SIGNS] = label_regions },
};
const struct sdk_painters sdk_shade_shape = {
	.paint[SDK_SHADES] = sdk_sketch_shade,
};
