/*
 * One SVG image of all the grids, each on a tile, three abreast.
 *
 * The image's size goes in its first line but is known only at the end, so the
 * tiles are held in memory. Past MOST_HELD bytes they are written at once, and
 * a style sheet at the end sets the height instead.
 */
#include <inttypes.h>

#include "print/canvases.h"
#include "print/caption.h"
#include "print/legend.h"

enum {
	MARGIN = 200,
	TILE_WIDTH = SDK_SVG_SIDE + 2 * MARGIN,
	TILE_HEIGHT = TILE_WIDTH + 200,
	ABREAST = 3,
	CAPTION_FONT = 140,
	LEGEND_FONT = 105,
	CAPTION_CHARACTERS = 48,
	MOST_HELD = 4 * 1024 * 1024
};

/* What does not fit under the grid is still there as a tooltip. */
static void
write_caption(struct sdk_span caption, struct sdk_buffer *out)
{
	if (caption.len == 0)
		return;
	sdk_buffer_puts(out, "<title>");
	sdk_svg_escape(caption, caption.len, out);
	sdk_buffer_printf(out, "</title>\n<text y=\"%d\" font-size=\"%d\">",
	    SDK_SVG_SIDE + MARGIN + CAPTION_FONT / 3, CAPTION_FONT);
	if (!sdk_svg_escape(caption, CAPTION_CHARACTERS, out))
		sdk_buffer_puts(out, "…");
	sdk_buffer_puts(out, "</text>\n");
}

/* A picture shrinks to share the square with its legend. */
static void
write_picture(struct sdk_printer *printer, const struct sdk_picture *picture,
    struct sdk_buffer *out)
{
	/* A viewer that lacks Helvetica may take a font a sixth wider. */
	struct sdk_legend legend = sdk_legend_fit(
	    sdk_legend_text(&printer->caption, picture, SDK_NO_TEXT),
	    (struct sdk_face){ 0 }, 0.86 * (double)SDK_SVG_SIDE,
	    0.4 * (double)SDK_SVG_SIDE, LEGEND_FONT);
	double share = sdk_height_share(sdk_picture_extent(picture));
	double side = sdk_smaller(
	    SDK_SVG_SIDE, ((double)SDK_SVG_SIDE - legend.height) / share);
	double y = side * share + legend.font / 2;

	sdk_svg_draw(out, side, picture);
	for (struct sdk_span line; sdk_legend_next(&legend, &line);) {
		y += legend.leading;
		sdk_buffer_printf(out, "<text y=\"%d\" font-size=\"%d\">",
		    (int)y, (int)legend.font);
		sdk_svg_escape(line, line.len, out);
		sdk_buffer_puts(out, "</text>\n");
	}
}

static void
write_tile(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	struct sdk_record headed = *record;
	struct sdk_step_notes step;
	struct sdk_picture picture =
	    sdk_picture_of(record, &printer->options, &step);

	if (picture.step != NULL)
		headed.notes = step.heading;
	sdk_buffer_printf(out,
	    "<g transform=\"translate(%" PRIu64 " %" PRIu64 ")\">\n",
	    printer->printed % ABREAST * TILE_WIDTH + MARGIN,
	    printer->printed / ABREAST * TILE_HEIGHT + MARGIN);
	write_caption(sdk_caption(&printer->caption, &headed, SDK_OMIT_NOTHING,
	                  picture.words),
	    out);
	if (!sdk_record_is_failure(record)) {
		picture.givens = sdk_givens_to_show(record);
		write_picture(printer, &picture, out);
	}
	sdk_buffer_puts(out, "</g>\n");
}

static uint64_t
pixels_high(uint64_t tiles)
{
	return (tiles + ABREAST - 1) / ABREAST * TILE_HEIGHT /
	    SDK_SVG_UNITS_PER_PIXEL;
}

/* Writes the opening and what was held. An overflowing image has no height. */
static void
release_held(struct sdk_printer *printer, struct sdk_buffer *out)
{
	uint64_t tiles = printer->printed, height = pixels_high(tiles);
	uint64_t width = (tiles < ABREAST ? tiles : ABREAST) * TILE_WIDTH /
	    SDK_SVG_UNITS_PER_PIXEL;

	sdk_buffer_printf(out,
	    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
	    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRIu64 "\"",
	    width);
	if (!printer->overflowed)
		sdk_buffer_printf(out,
		    " height=\"%" PRIu64 "\" viewBox=\"0 0 %" PRIu64 " %" PRIu64
		    "\"",
		    height, width, height);
	sdk_buffer_puts(out,
	    ">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
	    "<g transform=\"scale(0.1)\" "
	    "font-family=\"Helvetica, Arial, sans-serif\">\n");
	sdk_buffer_add_span(out, sdk_buffer_span(&printer->held));
}

void
sdk_print_svg(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	if (!printer->overflowed && printer->held.len > MOST_HELD) {
		printer->overflowed = true;
		release_held(printer, out);
	}
	write_tile(printer, record, printer->overflowed ? out : &printer->held);
}

void
sdk_finish_svg(struct sdk_printer *printer, struct sdk_buffer *out)
{
	if (printer->overflowed)
		sdk_buffer_printf(out,
		    "<style>svg { height: %" PRIu64 "px }</style>\n",
		    pixels_high(printer->printed));
	else
		release_held(printer, out);
	sdk_buffer_puts(out, "</g>\n</svg>\n");
}
