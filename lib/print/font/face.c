#include "print/font/face.h"

#include "base/utf8.h"

/*
 * Helvetica's advances for the bytes of Windows-1252 from ' ', in thousandths
 * of the font's size. They are from the AFM files of Adobe's Helvetica and of
 * URW's Nimbus Sans, which is made to match it.
 */
static const short advances[2][224] = {
	{ 278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,
	    278, 278, 556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278,
	    278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778,
	    722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611,
	    722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
	    556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556,
	    556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
	    260, 334, 584, 0, 556, 0, 222, 556, 333, 1000, 556, 556, 333, 1000,
	    667, 333, 1000, 0, 611, 0, 0, 222, 222, 333, 333, 350, 556, 1000,
	    333, 1000, 500, 333, 944, 0, 500, 667, 278, 333, 556, 556, 556, 556,
	    260, 556, 333, 737, 370, 556, 584, 333, 737, 333, 400, 584, 333,
	    333, 333, 556, 537, 278, 333, 333, 365, 556, 834, 834, 834, 611,
	    667, 667, 667, 667, 667, 667, 1000, 722, 667, 667, 667, 667, 278,
	    278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722,
	    722, 722, 722, 667, 667, 611, 556, 556, 556, 556, 556, 556, 889,
	    500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556, 556, 556,
	    556, 556, 556, 584, 611, 556, 556, 556, 556, 500, 556, 500 },
	{ 278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333,
	    278, 278, 556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333,
	    333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778,
	    722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611,
	    722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556,
	    611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611,
	    611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389,
	    280, 389, 584, 0, 556, 0, 278, 556, 500, 1000, 556, 556, 333, 1000,
	    667, 333, 1000, 0, 611, 0, 0, 278, 278, 500, 500, 350, 556, 1000,
	    333, 1000, 556, 333, 944, 0, 500, 667, 278, 333, 556, 556, 556, 556,
	    280, 556, 333, 737, 370, 556, 584, 333, 737, 333, 400, 584, 333,
	    333, 333, 611, 556, 278, 333, 333, 365, 556, 834, 834, 834, 611,
	    722, 722, 722, 722, 722, 722, 1000, 722, 667, 667, 667, 667, 278,
	    278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722,
	    722, 722, 722, 667, 667, 611, 556, 556, 556, 556, 556, 556, 889,
	    556, 556, 556, 556, 556, 278, 278, 278, 278, 611, 611, 611, 611,
	    611, 611, 611, 584, 611, 611, 611, 611, 611, 556, 611, 556 },
};

uint32_t
sdk_windows_1252(uint32_t code)
{
	static const uint16_t from_0x80[] = { 0x20ac, 0, 0x201a, 0x192, 0x201e,
		0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039, 0x152, 0,
		0x17d, 0, 0, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013,
		0x2014, 0x2dc, 0x2122, 0x161, 0x203a, 0x153, 0, 0x17e, 0x178 };

	if (code <= 0xff)
		return code;
	for (uint32_t i = 0; i < SDK_LENGTH(from_0x80); i++)
		if (code == from_0x80[i])
			return 0x80 + i;
	return 0;
}

struct sdk_face
sdk_face_for(struct sdk_face face, uint32_t code)
{
	while (face.font != NULL && sdk_truetype_glyph(face.font, code) == 0)
		face = *face.fallback;
	return face;
}

bool
sdk_face_has(struct sdk_face face, uint32_t code)
{
	return sdk_windows_1252(code) != 0 ||
	    sdk_face_for(face, code).font != NULL;
}

double
sdk_face_advance(struct sdk_face face, uint32_t code)
{
	/* An SVG viewer finds it in another font, where CJK is square. */
	if (!sdk_face_has(face, code))
		return code >= 0x2e80 ? 1 : sdk_face_advance(face, '?');
	face = sdk_face_for(face, code);
	if (face.font != NULL)
		return sdk_truetype_advance(
		    face.font, sdk_truetype_glyph(face.font, code));
	return advances[face.bold][sdk_windows_1252(code) - ' '] / 1000.0;
}

double
sdk_face_width(struct sdk_face face, struct sdk_span text)
{
	double width = 0;

	while (text.len > 0)
		width += sdk_face_advance(face, sdk_utf8_take_printable(&text));
	return width;
}

double
sdk_face_digit_middle(struct sdk_face face)
{
	face = sdk_face_for(face, '8');
	return face.font != NULL ? sdk_truetype_digit_middle(face.font) : 0.35;
}

bool
sdk_face_take_line(struct sdk_face face, double width, double widest,
    struct sdk_span *rest, struct sdk_span *line)
{
	size_t words = 0; /* the length of those that are known to fit */
	double used = 0;

	*rest = sdk_span_after(*rest, sdk_span_while(*rest, " \t\n"));
	*line = sdk_span_head(*rest, 0);
	for (struct sdk_span more = *rest;
	     more.len > 0 && *more.text != '\n';) {
		uint32_t code = sdk_utf8_take_printable(&more);

		used += sdk_face_advance(face, code);
		if (code == ' ') {
			words = line->len;
		} else if (line->len == 0 ||
		    used <= (words > 0 ? width : widest)) {
			line->len = rest->len - more.len;
		} else {
			line->len = words > 0 ? words : line->len;
			break;
		}
	}
	*rest = sdk_span_after(*rest, line->len);
	return line->len > 0;
}
