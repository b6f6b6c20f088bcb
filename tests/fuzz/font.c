/* The libFuzzer target for fonts: whatever is accepted must embed. */
#include <stdlib.h>

#include "print/font/big_endian.h"
#include "print/font/subset.h"
#include "print/pdf/typeset.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const uint32_t codes[] = { '0', '8', 'A', 0x104, 0x416, 0x1f600 };

static void
require(bool truth)
{
	if (!truth)
		abort();
}

/* A subset has no character map, so only its outlines can be read back. */
static void
check_subset(const struct sdk_truetype *font)
{
	struct sdk_buffer bytes = { 0 };

	sdk_font_subset(&bytes, font, codes, SDK_LENGTH(codes));

	struct sdk_truetype subset = { .file = sdk_buffer_span(&bytes) };
	struct sdk_outlines outlines = { sdk_truetype_table(&subset, "glyf"),
		sdk_truetype_table(&subset, "loca"), true,
		font->outlines.count };

	require(sdk_bytes_checksum(subset.file) == 0xb1b0afba);
	require(sdk_outlines_are_sound(&outlines));
	for (size_t i = 0; i < SDK_LENGTH(codes); i++) {
		uint32_t glyph = sdk_truetype_glyph(font, codes[i]);
		struct sdk_span was = sdk_outline_of(&font->outlines, glyph);
		struct sdk_span is = sdk_outline_of(&outlines, glyph);

		require(is.len >= was.len &&
		    memcmp(is.text, was.text, was.len) == 0);
	}
	sdk_buffer_free(&bytes);
}

static void
print_page(const struct sdk_truetype *font)
{
	const struct sdk_truetype *fonts[SDK_MOST_FONTS] = { font };
	struct sdk_pdf pdf = { .width = 300, .height = 300 };

	sdk_choose_fonts(&pdf, fonts);
	sdk_pdf_begin(&pdf, SDK_NO_TEXT, false);
	sdk_typeset_paragraph(&pdf, 0, 300, 0, 30,
	    (struct sdk_text_style){ 10, true, 0, 0 },
	    sdk_span_of("0123456789 A Ą Ж 😀"));
	sdk_pdf_end_page(&pdf);
	sdk_pdf_write_fonts(&pdf);
	sdk_pdf_end(&pdf, 0);
	sdk_pdf_free(&pdf);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct sdk_span file = { (const char *)data, size };
	struct sdk_truetype font;

	if (sdk_truetype_read(&font, file) == NULL) {
		check_subset(&font);
		print_page(&font);
	}
	return 0;
}
