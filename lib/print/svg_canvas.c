/* The canvas for SVG. A run of lines is a path, and a run of texts a group. */
#include "base/utf8.h"
#include "print/canvases.h"

struct svg_canvas {
	struct sdk_canvas canvas;
	double cell;         /* its side, in units */
	double before;       /* cells from the origin to the grid */
	int hairline;        /* in units */
	int font;            /* likewise */
	const char *closing; /* of the run that is open */
};

/* Rounds down, but allows for floating-point error below a whole number. */
static int
units(const struct svg_canvas *svg, double cells)
{
	return (int)(cells * svg->cell + 1e-6);
}

static int
place(const struct svg_canvas *svg, double cells)
{
	return units(svg, svg->before + cells);
}

static void
begin_run(struct svg_canvas *svg, const char *closing)
{
	sdk_buffer_puts(svg->canvas.out, svg->closing);
	svg->closing = closing;
}

static void
begin_lines(struct sdk_canvas *canvas, enum sdk_pen pen)
{
	struct svg_canvas *svg = (struct svg_canvas *)canvas;

	begin_run(svg, "\"/>\n");
	sdk_buffer_printf(svg->canvas.out,
	    "<path stroke=\"%s\" stroke-width=\"%d\" "
	    "stroke-linecap=\"square\" d=\"",
	    pen == SDK_PEN_CELL ? "#777" : "#000",
	    pen == SDK_PEN_CELL ? svg->hairline : 28);
}

static void
line(struct sdk_canvas *canvas, struct sdk_point from, struct sdk_point to)
{
	struct svg_canvas *svg = (struct svg_canvas *)canvas;
	int x = place(svg, from.x), y = place(svg, from.y);
	int right = place(svg, to.x) - x, down = place(svg, to.y) - y;

	sdk_buffer_printf(svg->canvas.out, "M%d %d%c%d", x, y,
	    right == 0 ? 'v' : 'h', right == 0 ? down : right);
}

static void
begin_texts(struct sdk_canvas *canvas, double font_size)
{
	struct svg_canvas *svg = (struct svg_canvas *)canvas;

	begin_run(svg, "</g>\n");
	svg->font = units(svg, font_size);
	sdk_buffer_printf(svg->canvas.out,
	    "<g font-size=\"%d\" text-anchor=\"middle\">\n", svg->font);
}

static void
text(struct sdk_canvas *canvas, struct sdk_point centre, enum sdk_ink ink,
    const char *string)
{
	static const char *const styles[SDK_INKS] = {
		[SDK_INK_PLAIN] = "",
		[SDK_INK_GIVEN] = " font-weight=\"bold\"",
		[SDK_INK_ENTERED] = " fill=\"#1a4fa0\"",
		[SDK_INK_MARK] = " fill=\"#444\"",
		[SDK_INK_REVERSED] = " fill=\"#fff\"",
	};
	struct svg_canvas *svg = (struct svg_canvas *)canvas;

	/* Not every renderer knows dominant-baseline. A digit is 0.72 em. */
	sdk_buffer_printf(svg->canvas.out, "<text x=\"%d\" y=\"%d\"%s>",
	    place(svg, centre.x), place(svg, centre.y) + svg->font * 36 / 100,
	    styles[ink]);
	sdk_svg_escape(sdk_span_of(string), SIZE_MAX, svg->canvas.out);
	sdk_buffer_puts(svg->canvas.out, "</text>\n");
}

static void
end_path(struct svg_canvas *svg, const struct sdk_point *points, int count)
{
	for (int i = 0; i < count; i++)
		sdk_buffer_printf(svg->canvas.out, "%s%d %d",
		    i == 0 ? "d=\"M" : "L", place(svg, points[i].x),
		    place(svg, points[i].y));
	sdk_buffer_puts(svg->canvas.out, "\"/>\n");
}

static void
stroke(struct sdk_canvas *canvas, const struct sdk_point *points, int count,
    struct sdk_brush brush)
{
	struct svg_canvas *svg = (struct svg_canvas *)canvas;

	begin_run(svg, "");
	sdk_buffer_printf(svg->canvas.out,
	    "<path fill=\"none\" stroke=\"#%06lx\" stroke-width=\"%d\" "
	    "stroke-linecap=\"round\" stroke-linejoin=\"round\" ",
	    (unsigned long)brush.colour, units(svg, brush.width));
	if (brush.gap > 0) {
		/* "%.1f" would write a comma in some callers' locales. */
		int dash = (int)(brush.dash * svg->cell * 10 + 0.5),
		    gap = (int)(brush.gap * svg->cell * 10 + 0.5);

		sdk_buffer_printf(svg->canvas.out,
		    "stroke-dasharray=\"%d.%d %d.%d\" ", dash / 10, dash % 10,
		    gap / 10, gap % 10);
	}
	end_path(svg, points, count);
}

static void
disc(struct sdk_canvas *canvas, struct sdk_point centre, double radius,
    long colour)
{
	struct svg_canvas *svg = (struct svg_canvas *)canvas;

	begin_run(svg, "");
	sdk_buffer_printf(svg->canvas.out,
	    "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#%06lx\"/>\n",
	    place(svg, centre.x), place(svg, centre.y), units(svg, radius),
	    (unsigned long)colour);
}

static void
rectangle(struct sdk_canvas *canvas, struct sdk_point top_left, double width,
    double height, long colour)
{
	struct svg_canvas *svg = (struct svg_canvas *)canvas;

	begin_run(svg, "");
	sdk_buffer_printf(svg->canvas.out,
	    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" "
	    "fill=\"#%06lx\"/>\n",
	    place(svg, top_left.x), place(svg, top_left.y), units(svg, width),
	    units(svg, height), (unsigned long)colour);
}

static void
polygon(struct sdk_canvas *canvas, const struct sdk_point *corners, int count,
    long colour)
{
	struct svg_canvas *svg = (struct svg_canvas *)canvas;

	begin_run(svg, "");
	sdk_buffer_printf(
	    svg->canvas.out, "<path fill=\"#%06lx\" ", (unsigned long)colour);
	end_path(svg, corners, count);
}

void
sdk_svg_draw(
    struct sdk_buffer *out, double side, const struct sdk_picture *picture)
{
	struct sdk_extent extent = sdk_picture_extent(picture);
	double cell = side / extent.side;
	double point = (double)SDK_SVG_UNITS_PER_PIXEL * 96 / 72;
	struct svg_canvas svg = {
		.canvas = { begin_lines, line, begin_texts, text, stroke, disc,
		    rectangle, polygon, point / cell, { 0 }, out },
		.cell = cell,
		.before = extent.before,
		.hairline = sdk_rules_are_variant(picture->puzzle.rules)
		    ? (int)(SDK_THINNEST * point + 0.5)
		    : 8,
		.closing = "",
	};

	sdk_picture_draw(picture, &svg.canvas);
	sdk_buffer_puts(out, svg.closing);
}

bool
sdk_svg_escape(struct sdk_span text, size_t most, struct sdk_buffer *out)
{
	for (size_t i = 0; i < most && text.len > 0; i++) {
		uint32_t code = sdk_utf8_take(&text);

		if (code == '<')
			sdk_buffer_puts(out, "&lt;");
		else if (code == '>')
			sdk_buffer_puts(out, "&gt;");
		else if (code == '&')
			sdk_buffer_puts(out, "&amp;");
		else
			sdk_utf8_put(out, code);
	}
	return text.len == 0;
}
