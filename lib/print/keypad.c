#include "print/keypad.h"

/* In cells. The inset keeps marks clear of the thick lines. */
static const double digit_font = 0.62, largest_mark_font = 0.27, inset = 0.06;

/* How far labels reach down into a cell. */
static double
headroom(const struct sdk_sketch *s, int cell)
{
	return sdk_larger(s->label_reach, s->clutter[cell].top);
}

/* A digit shrinks and leaves the centre, to keep clear of small print. */
struct sdk_keypad_spot
sdk_digit_spot(const struct sdk_sketch *s, int cell)
{
	double top = headroom(s, cell), bottom = 1 - s->clutter[cell].foot;
	double font =
	    sdk_smaller(digit_font, sdk_smaller(0.8 * (1 - top), bottom - top));
	double half = 0.36 * font + 0.04; /* of its height, with a gap */
	struct sdk_point within = { 0.5,
		sdk_smaller(sdk_larger(0.5, top + half), bottom - half) };

	return (struct sdk_keypad_spot){
		sdk_point_moved(sdk_sketch_origin(s, cell), within, 1), font
	};
}

struct sdk_keypad_spot
sdk_mark_spot(const struct sdk_sketch *s, int cell, int digit)
{
	double side = sdk_larger(inset, s->clutter[cell].edges);
	double top = sdk_larger(side, headroom(s, cell));
	double foot = sdk_larger(side, s->clutter[cell].foot);
	int across = 1;

	while (across * across < s->grid->size)
		across++;

	int down = (s->grid->size + across - 1) / across;
	int row = (digit - 1) / across, column = (digit - 1) % across;
	double width = (1 - 2 * side) / across;
	double height = (1 - (top + foot)) / down;
	struct sdk_point within = { side + (column + 0.5) * width,
		top + (row + 0.5) * height };

	return (struct sdk_keypad_spot){
		sdk_point_moved(sdk_sketch_origin(s, cell), within, 1),
		sdk_smaller(sdk_smaller(largest_mark_font, 1.15 * height),
		    width * (s->alphabet == SDK_ALPHABET_NUMBERS ? 0.7 : 0.9))
	};
}
