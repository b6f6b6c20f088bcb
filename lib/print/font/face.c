#include "print/font/face.h"

#include "base/utf8.h"

/* Helvetica's advances for ' ' to '~', in thousandths of the font's size. */
static const short advances[2][95] = {
	{ 278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,
	    278, 278, 556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278,
	    278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778,
	    722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611,
	    722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
	    556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556,
	    556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
	    260, 334, 584 },
	{ 278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333,
	    278, 278, 556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333,
	    333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778,
	    722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611,
	    722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556,
	    611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611,
	    611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389,
	    280, 389, 584 },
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

bool
sdk_face_has(struct sdk_face face, uint32_t code)
{
	return face.font != NULL ? sdk_truetype_glyph(face.font, code) != 0
	                         : sdk_windows_1252(code) != 0;
}

double
sdk_face_advance(struct sdk_face face, uint32_t code)
{
	/* An SVG's viewer finds it in another font. CJK signs are square. */
	if (!sdk_face_has(face, code) && code != '?')
		return code >= 0x2e80 ? 1 : sdk_face_advance(face, '?');
	if (face.font != NULL)
		return sdk_truetype_advance(
		    face.font, sdk_truetype_glyph(face.font, code));

	/* Beyond ASCII a generous guess does: it only cuts a caption sooner. */
	uint32_t byte = sdk_windows_1252(code);
	int guess = byte >= 0xe0 ? 611 : byte >= 0xa0 ? 778 : 1000;

	return (byte <= '~' ? advances[face.bold][byte - ' '] : guess) / 1000.0;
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
sdk_face_waist(struct sdk_face face)
{
	return face.font != NULL ? sdk_truetype_waist(face.font) : 0.35;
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
