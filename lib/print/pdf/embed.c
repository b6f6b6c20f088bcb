#include "print/pdf/embed.h"

#include <stdio.h>
#include <stdlib.h>

#include "print/font/big_endian.h"
#include "print/font/subset.h"

enum { UNICODE_SIZE = 0x110000, MOST_CIDS = 0xffff, TAG_LETTERS = 6 };

/* A font on its way into the file. */
struct embedding {
	struct sdk_pdf *pdf;
	const struct sdk_truetype *font;
	const uint32_t *codes;
	size_t count;
	char name[80];
};

static size_t
cid_count(const struct sdk_pdf_font *font)
{
	return font->codes.len / sizeof(uint32_t);
}

static uint32_t
cid_of(struct sdk_pdf *pdf, struct sdk_pdf_font *font, uint32_t code)
{
	/* Only the pages of this table that are used take up memory. */
	if (font->cids == NULL)
		font->cids = calloc(UNICODE_SIZE, sizeof *font->cids);
	if (font->cids != NULL && font->cids[code] == 0 &&
	    cid_count(font) < MOST_CIDS) {
		sdk_buffer_add(&font->codes, (const char *)&code, sizeof code);
		font->cids[code] = (uint16_t)cid_count(font);
	}
	if (font->cids != NULL && !font->codes.failed)
		return font->cids[code];
	pdf->bytes.failed = true;
	return 0;
}

static void
put_string_byte(struct sdk_buffer *out, uint32_t byte)
{
	const char octal[] = { '\\', (char)('0' + (byte >> 6)),
		(char)('0' + (byte >> 3 & 7)), (char)('0' + (byte & 7)) };

	if (byte < ' ' || byte > '~' || sdk_is_one_of((char)byte, "()\\"))
		sdk_buffer_add(out, octal, sizeof octal);
	else
		sdk_buffer_putc(out, (char)byte);
}

void
sdk_pdf_put_character(
    struct sdk_pdf *pdf, struct sdk_pdf_font *font, uint32_t code)
{
	if (font->face.font == NULL) {
		put_string_byte(&pdf->page, sdk_windows_1252(code));
		return;
	}

	uint32_t cid = cid_of(pdf, font, code);

	put_string_byte(&pdf->page, cid >> 8);
	put_string_byte(&pdf->page, cid & 0xff);
}

/* A subset's name starts with six capitals that tell it from others. */
static void
choose_name(struct embedding *e)
{
	char tag[TAG_LETTERS + 2] = "";
	uint32_t hash = 0;

	for (size_t i = 0; i < e->count; i++)
		hash = (hash + e->codes[i]) * 2654435761U;
	if (!e->font->only_whole) {
		for (int i = 0; i < TAG_LETTERS; i++, hash /= 26)
			tag[i] = (char)('A' + hash % 26);
		tag[TAG_LETTERS] = '+';
	}
	snprintf(e->name, sizeof e->name, "%s%s", tag, e->font->name);
}

/* Writes a buffer as a stream, and frees it. */
static size_t
write_stream(struct sdk_pdf *pdf, const char *entries, struct sdk_buffer *data)
{
	size_t object = sdk_pdf_stream(pdf, entries, sdk_buffer_span(data));

	pdf->bytes.failed |= data->failed;
	sdk_buffer_free(data);
	return object;
}

static size_t
write_program(const struct embedding *e)
{
	struct sdk_buffer program = { 0 };
	char entries[40];

	if (e->font->only_whole)
		sdk_buffer_add_span(&program, e->font->file);
	else
		sdk_font_subset(&program, e->font, e->codes, e->count);
	snprintf(entries, sizeof entries, " /Length1 %zu", program.len);
	return write_stream(e->pdf, entries, &program);
}

/* Returns a length from one of the font's tables, in thousandths of an em. */
static double
metric(const struct embedding *e, const char *tag, size_t at)
{
	return 1000 * sdk_s16_at(sdk_truetype_table(e->font, tag), at) /
	    e->font->em;
}

/* A viewer uses the metrics only to substitute a font, so StemV is a guess. */
static size_t
write_descriptor(const struct embedding *e)
{
	enum {
		HEAD_BOX = 36,
		HHEA_ASCENT = 4,
		HHEA_DESCENT = 6,
		POST_SLANT = 4
	};
	size_t program = write_program(e);
	size_t object = sdk_pdf_begin_object(e->pdf);

	sdk_buffer_printf(&e->pdf->bytes,
	    "<< /Type /FontDescriptor /FontName /%s /Flags 4\n"
	    "/FontBBox [%.0f %.0f %.0f %.0f] /Ascent %.0f /Descent %.0f\n"
	    "/CapHeight %.0f /ItalicAngle %d /StemV 80 /FontFile2 %zu 0 R >>",
	    e->name, metric(e, "head", HEAD_BOX),
	    metric(e, "head", HEAD_BOX + 2), metric(e, "head", HEAD_BOX + 4),
	    metric(e, "head", HEAD_BOX + 6), metric(e, "hhea", HHEA_ASCENT),
	    metric(e, "hhea", HHEA_DESCENT),
	    2000 * sdk_truetype_digit_middle(e->font),
	    sdk_s16_at(sdk_truetype_table(e->font, "post"), POST_SLANT),
	    program);
	sdk_pdf_end_object(e->pdf);
	return object;
}

static size_t
write_glyph_map(const struct embedding *e)
{
	struct sdk_buffer map = { 0 };

	sdk_put_u16(&map, 0);
	for (size_t i = 0; i < e->count; i++)
		sdk_put_u16(&map, sdk_truetype_glyph(e->font, e->codes[i]));
	return write_stream(e->pdf, "", &map);
}

static size_t
write_cid_font(const struct embedding *e)
{
	size_t descriptor = write_descriptor(e), map = write_glyph_map(e);
	size_t object = sdk_pdf_begin_object(e->pdf);
	struct sdk_buffer *out = &e->pdf->bytes;

	sdk_buffer_printf(out,
	    "<< /Type /Font /Subtype /CIDFontType2 /BaseFont /%s\n"
	    "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) "
	    "/Supplement 0 >>\n"
	    "/FontDescriptor %zu 0 R /CIDToGIDMap %zu 0 R /W [1 [\n",
	    e->name, descriptor, map);
	for (size_t i = 0; i < e->count; i++) {
		uint32_t glyph = sdk_truetype_glyph(e->font, e->codes[i]);

		sdk_buffer_printf(
		    out, "%.1f\n", 1000 * sdk_truetype_advance(e->font, glyph));
	}
	sdk_buffer_puts(out, "]] >>");
	sdk_pdf_end_object(e->pdf);
	return object;
}

/* This map lets text be searched and copied. */
static size_t
write_unicode_map(const struct embedding *e)
{
	enum { LONGEST_LIST = 100 }; /* that the format allows */
	struct sdk_buffer map = { 0 };

	sdk_buffer_puts(&map,
	    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
	    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) "
	    "/Supplement 0 >> def\n"
	    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
	    "1 begincodespacerange <0000> <FFFF> endcodespacerange\n");
	for (size_t i = 0; i < e->count;) {
		size_t end =
		    e->count - i < LONGEST_LIST ? e->count : i + LONGEST_LIST;

		sdk_buffer_printf(&map, "%zu beginbfchar\n", end - i);
		for (; i < end; i++) {
			sdk_buffer_printf(&map, "<%04zX> <", i + 1);
			sdk_pdf_put_utf16(&map, e->codes[i]);
			sdk_buffer_puts(&map, ">\n");
		}
		sdk_buffer_puts(&map, "endbfchar\n");
	}
	sdk_buffer_puts(&map,
	    "endcmap CMapName currentdict /CMap defineresource pop end end");
	return write_stream(e->pdf, "", &map);
}

static size_t
write_truetype(struct sdk_pdf *pdf, const struct sdk_pdf_font *font)
{
	struct embedding e = { pdf, font->face.font,
		(const void *)font->codes.data, cid_count(font), "" };

	choose_name(&e);

	size_t cid_font = write_cid_font(&e), map = write_unicode_map(&e);
	size_t object = sdk_pdf_begin_object(pdf);

	sdk_buffer_printf(&pdf->bytes,
	    "<< /Type /Font /Subtype /Type0 /BaseFont /%s\n"
	    "/Encoding /Identity-H /DescendantFonts [%zu 0 R] "
	    "/ToUnicode %zu 0 R >>",
	    e.name, cid_font, map);
	sdk_pdf_end_object(pdf);
	return object;
}

static size_t
write_helvetica(struct sdk_pdf *pdf, bool bold)
{
	size_t object = sdk_pdf_begin_object(pdf);

	sdk_buffer_printf(&pdf->bytes,
	    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica%s\n"
	    "/Encoding /WinAnsiEncoding >>",
	    bold ? "-Bold" : "");
	sdk_pdf_end_object(pdf);
	return object;
}

void
sdk_pdf_write_fonts(struct sdk_pdf *pdf)
{
	for (int i = 0; i < SDK_PDF_FONTS; i++) {
		struct sdk_pdf_font *font = &pdf->fonts[i];

		if (font->used && font->face.font != NULL)
			font->object = write_truetype(pdf, font);
		else if (font->used)
			font->object = write_helvetica(pdf, font->face.bold);
	}
}
