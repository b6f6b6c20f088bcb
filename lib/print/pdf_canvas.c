/* The canvas that draws on a PDF page, where y runs upwards. */
#include "print/canvases.h"

struct pdf_canvas {
	struct sdk_canvas canvas;
	struct sdk_pdf *pdf;
	struct sdk_page_square at; /* round the main grid */
	double cell, font;         /* in points */
};

static struct sdk_point
on_page(const struct pdf_canvas *page, struct sdk_point point)
{
	return (struct sdk_point){ page->at.x + page->cell * point.x,
		page->at.y - page->cell * point.y };
}

static void
begin_lines(struct sdk_canvas *canvas, enum sdk_pen pen)
{
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;

	if (pen == SDK_PEN_CELL)
		sdk_pdf_pen(page->pdf, SDK_THINNEST, 0.45);
	else
		sdk_pdf_pen(page->pdf,
		    1.2 +
		        sdk_smaller(page->at.side, SDK_CLASSIC * page->cell) /
		            250,
		    0);
}

static void
line(struct sdk_canvas *canvas, struct sdk_point from, struct sdk_point to)
{
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;

	from = on_page(page, from);
	to = on_page(page, to);
	sdk_pdf_line(page->pdf, from.x, from.y, to.x, to.y);
}

static void
begin_texts(struct sdk_canvas *canvas, double font_size)
{
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;

	page->font = font_size * page->cell;
}

static void
text(struct sdk_canvas *canvas, struct sdk_point centre, enum sdk_ink ink,
    const char *string)
{
	static const double greys[SDK_INKS] = { [SDK_INK_ENTERED] = 0.3,
		[SDK_INK_MARK] = 0.2,
		[SDK_INK_REVERSED] = 1 };
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;
	struct sdk_text_style style = { .size = page->font,
		.bold = ink == SDK_INK_GIVEN,
		.grey = greys[ink],
		.align = 0.5 };
	double middle =
	    sdk_face_digit_middle(page->pdf->fonts[style.bold].face);

	sdk_typeset_line(page->pdf, page->at.x + centre.x * page->cell,
	    page->at.y - centre.y * page->cell - middle * style.size,
	    page->at.side, style, sdk_span_of(string));
}

/* Starts a shape, whose closing Q forgets its colour and dashes. */
static void
begin_shape(struct pdf_canvas *page, long colour, const char *operator)
{
	sdk_buffer_printf(&page->pdf->page, "q %.3f %.3f %.3f %s ",
	    (double)(colour >> 16) / 255, (double)(colour >> 8 & 255) / 255,
	    (double)(colour & 255) / 255, operator);
}

static void
put_point(struct pdf_canvas *page, struct sdk_point point, const char *after)
{
	point = on_page(page, point);
	sdk_buffer_printf(
	    &page->pdf->page, "%.2f %.2f %s", point.x, point.y, after);
}

static void
stroke(struct sdk_canvas *canvas, const struct sdk_point *points, int count,
    struct sdk_brush brush)
{
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;
	struct sdk_buffer *out = &page->pdf->page;

	begin_shape(page, brush.colour, "RG");
	sdk_buffer_printf(out, "%.2f w 1 J 1 j ",
	    sdk_larger(brush.width * page->cell, SDK_THINNEST));
	if (brush.gap > 0)
		sdk_buffer_printf(out, "[%.2f %.2f] 0 d ",
		    brush.dash * page->cell, brush.gap * page->cell);
	for (int i = 0; i < count; i++)
		put_point(page, points[i], i == 0 ? "m " : "l ");
	sdk_buffer_puts(out, "S Q\n");
}

/* Draws four Bézier curves. This length of handle best fits a quadrant. */
static void
disc(struct sdk_canvas *canvas, struct sdk_point centre, double radius,
    long colour)
{
	const double handle = 0.5523;
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;
	double x = radius, y = 0;

	begin_shape(page, colour, "rg");
	put_point(page, (struct sdk_point){ centre.x + x, centre.y }, "m ");
	for (int i = 0; i < 4; i++) {
		struct sdk_point from = { centre.x + x, centre.y + y };
		struct sdk_point to = { centre.x - y, centre.y + x };
		double turned = -y;

		put_point(page,
		    (struct sdk_point){
		        from.x - handle * y, from.y + handle * x },
		    "");
		put_point(page,
		    (struct sdk_point){ to.x + handle * x, to.y + handle * y },
		    "");
		put_point(page, to, "c ");
		y = x;
		x = turned;
	}
	sdk_buffer_puts(&page->pdf->page, "f Q\n");
}

static void
rectangle(struct sdk_canvas *canvas, struct sdk_point top_left, double width,
    double height, long colour)
{
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;

	begin_shape(page, colour, "rg");
	put_point(page, top_left, "");
	sdk_buffer_printf(&page->pdf->page, "%.2f %.2f re f Q\n",
	    width * page->cell, -height * page->cell);
}

static void
polygon(struct sdk_canvas *canvas, const struct sdk_point *corners, int count,
    long colour)
{
	struct pdf_canvas *page = (struct pdf_canvas *)canvas;

	begin_shape(page, colour, "rg");
	for (int i = 0; i < count; i++)
		put_point(page, corners[i], i == 0 ? "m " : "l ");
	sdk_buffer_puts(&page->pdf->page, "f Q\n");
}

/* A tall picture is centred in its square, and a wide one is at the top. */
void
sdk_pdf_draw(struct sdk_pdf *pdf, struct sdk_page_square at,
    const struct sdk_picture *picture)
{
	const struct sdk_grid *grid = &picture->puzzle.rules->grid;
	struct sdk_extent extent = sdk_picture_extent(picture);
	double cell = at.side / extent.side;
	double left = extent.before + (extent.side - extent.width) / 2;
	struct pdf_canvas page = {
		.canvas = { begin_lines, line, begin_texts, text, stroke, disc,
		    rectangle, polygon, 1 / cell, pdf->fonts[false].face,
		    &pdf->page },
		.pdf = pdf,
		.at = { at.x + left * cell, at.y - extent.before * cell,
		    sdk_larger(grid->width, grid->height) * cell },
		.cell = cell,
	};

	sdk_picture_draw(picture, &page.canvas);
}
