#include "print/pdf/typeset.h"

#include "base/utf8.h"
#include "print/canvas.h"

/* In ems: the stroke that makes a font bold, and the height of a line. */
static const double thickening = 0.04, leading = 1.3;

/* In points. A PDF's lengths are written no finer. */
static const double tolerance = 0.005;

void
sdk_tally_add(struct sdk_tally *tally, size_t page, uint32_t code)
{
	if (tally->count++ == 0 || page < tally->page) {
		tally->page = page;
		tally->code = code;
	}
}

void
sdk_choose_fonts(
    struct sdk_pdf *pdf, const struct sdk_truetype *const fonts[SDK_MOST_FONTS])
{
	for (int i = 0; i < SDK_PDF_FONTS; i++) {
		struct sdk_face *face = &pdf->fonts[i].face;

		face->bold = i % 2 == 1;
		if (i < SDK_MOST_FONTS) {
			face->font =
			    fonts[i] != NULL ? fonts[i] : fonts[i - i % 2];
			face->fallback = &pdf->fonts[i + 2].face;
		}
	}
}

/* Whether a character's script runs leftwards, joins, stacks or reorders. */
static bool
needs_shaping(uint32_t code)
{
	static const uint32_t ranges[][2] = {
		{ 0x0300, 0x036f }, /* combining marks */
		{ 0x0590, 0x0dff }, /* Hebrew, Arabic and those of India */
		{ 0x0e00, 0x0eff }, /* Thai and Lao */
		{ 0x0f00, 0x109f }, /* Tibetan and Myanmar */
		{ 0x1780, 0x18af }, /* Khmer and Mongolian */
		{ 0xfb1d, 0xfdff }, /* further forms of Hebrew and Arabic */
		{ 0xfe70, 0xfefc },
	};

	for (size_t i = 0; i < SDK_LENGTH(ranges); i++)
		if (code >= ranges[i][0] && code <= ranges[i][1])
			return true;
	return false;
}

/* Returns the index of the font for the text's first character. */
static int
font_for(const struct sdk_pdf *pdf, bool bold, struct sdk_span text)
{
	struct sdk_face face = pdf->fonts[bold].face;
	uint32_t code = sdk_utf8_take_printable(&text);
	int index = bold;

	face = sdk_face_for(face, sdk_face_has(face, code) ? code : '?');
	while (pdf->fonts[index].face.font != face.font)
		index += 2;
	return index;
}

static void
put_character(struct sdk_pdf *pdf, struct sdk_pdf_font *font, uint32_t code)
{
	size_t page = pdf->number;
	bool in_font = sdk_face_has(font->face, code);

	font->used = true;
	if (code == SDK_REPLACEMENT)
		sdk_tally_add(&pdf->unprintable, page, 0);
	else if (!in_font)
		sdk_tally_add(&pdf->missing, page, code);
	else if (needs_shaping(code))
		sdk_tally_add(&pdf->unshaped, page, code);
	else if (font->face.font == NULL)
		sdk_tally_add(&pdf->unembedded, page, code);
	sdk_pdf_put_character(pdf, font, in_font ? code : '?');
}

/* Sets the start of the text that is in one font, and takes it off. */
static void
show_run(struct sdk_pdf *pdf, double x, double y, struct sdk_text_style style,
    struct sdk_span *text)
{
	struct sdk_buffer *page = &pdf->page;
	int index = font_for(pdf, style.bold, *text);
	const struct sdk_truetype *font = pdf->fonts[index].face.font;
	bool thickened = style.bold && font != NULL &&
	    font == pdf->fonts[index - 1].face.font;

	if (thickened)
		sdk_buffer_printf(page, "q 2 Tr 1 j %.2f w %.2f G ",
		    thickening * style.size, style.grey);
	sdk_buffer_printf(page, "BT %.2f g /F%d %.2f Tf %.2f %.2f Td (",
	    style.grey, index - thickened, style.size, x, y);
	while (text->len > 0 && font_for(pdf, style.bold, *text) == index)
		put_character(pdf, &pdf->fonts[index - thickened],
		    sdk_utf8_take_printable(text));
	sdk_buffer_puts(page, thickened ? ") Tj ET Q\n" : ") Tj ET\n");
}

/* Returns where the text ends. */
static double
show(struct sdk_pdf *pdf, double x, double y, struct sdk_text_style style,
    struct sdk_span text)
{
	while (text.len > 0) {
		const char *start = text.text;

		show_run(pdf, x, y, style, &text);
		x += style.size *
		    sdk_face_width(pdf->fonts[style.bold].face,
		        sdk_span_between(start, text.text));
	}
	return x;
}

static struct sdk_span
head_that_fits(struct sdk_face face, struct sdk_span text, double room)
{
	struct sdk_span rest = text, head = sdk_span_head(text, 0);

	while (rest.len > 0) {
		room -= sdk_face_advance(face, sdk_utf8_take_printable(&rest));
		if (room < 0)
			break;
		head.len = text.len - rest.len;
	}
	return head;
}

static double
least_size(double size)
{
	return sdk_larger(size * 2 / 3, sdk_smaller(size, SDK_SMALLEST));
}

bool
sdk_typeset_fits(const struct sdk_pdf *pdf, double room,
    struct sdk_text_style style, struct sdk_span text)
{
	double ems = sdk_face_width(pdf->fonts[style.bold].face, text);

	return ems * least_size(style.size) <= room + tolerance;
}

double
sdk_typeset_line(struct sdk_pdf *pdf, double x, double y, double room,
    struct sdk_text_style style, struct sdk_span text)
{
	struct sdk_face face = pdf->fonts[style.bold].face;
	struct sdk_span ending = SDK_NO_TEXT;
	double ems = sdk_face_width(face, text);

	if (text.len == 0)
		return 0;
	if (!sdk_typeset_fits(pdf, room, style, text)) {
		style.size = least_size(style.size);
		ending = sdk_span_of("…");
		ems = sdk_face_width(face, ending);
		text = head_that_fits(face, text, room / style.size - ems);
		ems += sdk_face_width(face, text);
		sdk_tally_add(&pdf->cut, pdf->number, 0);
	} else if (ems * style.size > room + tolerance) {
		style.size = room / ems;
	}
	if (style.size < SDK_SMALLEST - tolerance)
		sdk_tally_add(&pdf->tiny, pdf->number, 0);
	x = show(pdf, x - style.align * ems * style.size, y, style, text);
	show(pdf, x, y, style, ending);
	return ems * style.size;
}

double
sdk_typeset_paragraph(struct sdk_pdf *pdf, double x, double top, double bottom,
    double room, struct sdk_text_style style, struct sdk_span text)
{
	struct sdk_face face = pdf->fonts[style.bold].face;
	struct sdk_span line;

	while (sdk_face_take_line(face, room / style.size,
	    room / least_size(style.size), &text, &line)) {
		if (top - leading * style.size < bottom) {
			sdk_tally_add(&pdf->cut, pdf->number, 0);
			break;
		}
		sdk_typeset_line(pdf, x, top - style.size, room, style, line);
		top -= leading * style.size;
	}
	return top;
}
