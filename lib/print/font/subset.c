#include "print/font/subset.h"

#include <stdlib.h>

#include "print/font/big_endian.h"

/* The tables that a PDF viewer needs, and the licence, in sorted order. */
static const char *const tags[] = { "OS/2", "cvt ", "fpgm", "glyf", "head",
	"hhea", "hmtx", "loca", "maxp", "prep" };

enum { HEAD_ADJUSTMENT = 8, HEAD_LONG_OFFSETS = 50 };

/* The tables that differ from the font's own. */
struct subset {
	const struct sdk_truetype *font;
	struct sdk_buffer glyf, head, loca;
};

static size_t
padded(size_t len)
{
	return (len + 3) / 4 * 4;
}

static void
add_padded(struct sdk_buffer *out, struct sdk_span bytes)
{
	sdk_buffer_add_span(out, bytes);
	sdk_buffer_add(out, "\0\0\0", padded(bytes.len) - bytes.len);
}

static void
overwrite(struct sdk_buffer *buffer, size_t at, size_t width, uint32_t value)
{
	for (; !buffer->failed && width > 0; value >>= 8)
		buffer->data[at + --width] = (char)(value & 0xff);
}

static void
copy_outlines(struct subset *s, const uint32_t *codes, size_t count)
{
	const struct sdk_outlines *outlines = &s->font->outlines;
	bool *kept = calloc(outlines->count, sizeof *kept);

	if (kept == NULL) {
		s->glyf.failed = true;
		return;
	}
	sdk_outline_keep(outlines, 0, kept); /* every font must have it */
	for (size_t i = 0; i < count; i++)
		sdk_outline_keep(
		    outlines, sdk_truetype_glyph(s->font, codes[i]), kept);
	sdk_put_u32(&s->loca, 0);
	for (uint32_t glyph = 0; glyph < outlines->count; glyph++) {
		if (kept[glyph])
			add_padded(&s->glyf, sdk_outline_of(outlines, glyph));
		sdk_put_u32(&s->loca, (uint32_t)s->glyf.len);
	}
	free(kept);
}

static struct sdk_span
table_of(const struct subset *s, const char *tag)
{
	if (strcmp(tag, "glyf") == 0)
		return sdk_buffer_span(&s->glyf);
	if (strcmp(tag, "head") == 0)
		return sdk_buffer_span(&s->head);
	if (strcmp(tag, "loca") == 0)
		return sdk_buffer_span(&s->loca);
	return sdk_truetype_table(s->font, tag);
}

/* After the count of tables come three aids to a binary search. */
static void
write_header(struct sdk_buffer *out, uint32_t count)
{
	uint32_t levels = 0;

	while (2U << levels <= count)
		levels++;
	sdk_put_u32(out, 0x10000);
	sdk_put_u16(out, count);
	sdk_put_u16(out, (1U << levels) * SDK_FONT_ENTRY);
	sdk_put_u16(out, levels);
	sdk_put_u16(out, (count - (1U << levels)) * SDK_FONT_ENTRY);
}

static void
write_font(struct sdk_buffer *out, const struct subset *s)
{
	const uint32_t whole_checksum = 0xb1b0afba;
	const char *present[SDK_LENGTH(tags)];
	uint32_t count = 0;

	for (size_t i = 0; i < SDK_LENGTH(tags); i++)
		if (table_of(s, tags[i]).len > 0)
			present[count++] = tags[i];
	write_header(out, count);

	size_t at = SDK_FONT_HEADER + SDK_FONT_ENTRY * count, head_at = 0;

	for (uint32_t i = 0; i < count; i++) {
		struct sdk_span table = table_of(s, present[i]);

		if (table.text == s->head.data)
			head_at = at;
		sdk_buffer_puts(out, present[i]);
		sdk_put_u32(out, sdk_bytes_checksum(table));
		sdk_put_u32(out, (uint32_t)at);
		sdk_put_u32(out, (uint32_t)table.len);
		at += padded(table.len);
	}
	for (uint32_t i = 0; i < count; i++)
		add_padded(out, table_of(s, present[i]));
	overwrite(out, head_at + HEAD_ADJUSTMENT, 4,
	    whole_checksum - sdk_bytes_checksum(sdk_buffer_span(out)));
}

void
sdk_font_subset(struct sdk_buffer *out, const struct sdk_truetype *font,
    const uint32_t *codes, size_t count)
{
	struct subset s = { .font = font };

	copy_outlines(&s, codes, count);
	sdk_buffer_add_span(&s.head, sdk_truetype_table(font, "head"));
	overwrite(&s.head, HEAD_ADJUSTMENT, 4, 0);
	overwrite(&s.head, HEAD_LONG_OFFSETS, 2, 1);
	if (s.glyf.failed || s.head.failed || s.loca.failed)
		out->failed = true;
	else
		write_font(out, &s);
	sdk_buffer_free(&s.glyf);
	sdk_buffer_free(&s.head);
	sdk_buffer_free(&s.loca);
}
