#include "print/pdf/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"

/* The numbers of objects. Each page is two: itself, and its drawing. */
enum {
	CATALOG = 1,
	PAGE_LIST,
	INFO,
	RESOURCES,
	EVEN_SHIFT,
	ODD_SHIFT,
	FIRST_PAGE
};

static size_t
object_count(const struct sdk_pdf *pdf)
{
	return pdf->offsets.len / sizeof(uint64_t);
}

static size_t
object_of_page(size_t number)
{
	return FIRST_PAGE + 2 * (number - 1);
}

static void
begin_numbered(struct sdk_pdf *pdf, size_t number)
{
	uint64_t offset = pdf->drained + pdf->bytes.len;

	while (object_count(pdf) < number && !pdf->offsets.failed)
		sdk_buffer_add(
		    &pdf->offsets, (const char *)&offset, sizeof offset);
	if (!pdf->offsets.failed)
		memcpy(pdf->offsets.data + (number - 1) * sizeof offset,
		    &offset, sizeof offset);
	sdk_buffer_printf(&pdf->bytes, "%zu 0 obj\n", number);
}

size_t
sdk_pdf_begin_object(struct sdk_pdf *pdf)
{
	size_t count = object_count(pdf);
	size_t number = count < FIRST_PAGE ? FIRST_PAGE : count + 1;

	begin_numbered(pdf, number);
	return number;
}

void
sdk_pdf_end_object(struct sdk_pdf *pdf)
{
	sdk_buffer_puts(&pdf->bytes, "\nendobj\n");
}

static void
end_as_stream(struct sdk_pdf *pdf, const char *entries, struct sdk_span data)
{
	sdk_buffer_printf(
	    &pdf->bytes, "<< /Length %zu%s >>\nstream\n", data.len, entries);
	sdk_buffer_add_span(&pdf->bytes, data);
	sdk_buffer_puts(&pdf->bytes, "\nendstream");
	sdk_pdf_end_object(pdf);
}

size_t
sdk_pdf_stream(struct sdk_pdf *pdf, const char *entries, struct sdk_span data)
{
	size_t number = sdk_pdf_begin_object(pdf);

	end_as_stream(pdf, entries, data);
	return number;
}

void
sdk_pdf_put_utf16(struct sdk_buffer *out, uint32_t code)
{
	if (code > 0xffff) {
		sdk_pdf_put_utf16(out, 0xd800 + ((code - 0x10000) >> 10));
		code = 0xdc00 + (code & 0x3ff);
	}
	sdk_buffer_printf(out, "%04" PRIX32, code);
}

void
sdk_pdf_begin(struct sdk_pdf *pdf, struct sdk_span title, bool facing)
{
	struct sdk_buffer *out = &pdf->bytes;

	pdf->number = 1;
	sdk_buffer_puts(out, "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n");
	begin_numbered(pdf, CATALOG);
	sdk_buffer_printf(out, "<< /Type /Catalog /Pages %d 0 R%s >>",
	    PAGE_LIST, facing ? " /PageLayout /TwoColumnRight" : "");
	sdk_pdf_end_object(pdf);

	begin_numbered(pdf, INFO);
	sdk_buffer_puts(out, "<< /Producer (sdk-print) /Title <FEFF");
	while (title.len > 0)
		sdk_pdf_put_utf16(out, sdk_utf8_take_printable(&title));
	sdk_buffer_puts(out, "> >>");
	sdk_pdf_end_object(pdf);
}

void
sdk_pdf_end_page(struct sdk_pdf *pdf)
{
	size_t object = object_of_page(pdf->number);

	begin_numbered(pdf, object);
	sdk_buffer_printf(&pdf->bytes,
	    "<< /Type /Page /Parent %d 0 R /MediaBox [0 0 %.2f %.2f]\n"
	    "/Resources %d 0 R /Contents [%d 0 R %zu 0 R] >>",
	    PAGE_LIST, pdf->width, pdf->height, RESOURCES,
	    pdf->number % 2 == 0 ? EVEN_SHIFT : ODD_SHIFT, object + 1);
	sdk_pdf_end_object(pdf);
	begin_numbered(pdf, object + 1);
	end_as_stream(pdf, "", sdk_buffer_span(&pdf->page));
	pdf->page.len = 0;
	if (pdf->pages < pdf->number)
		pdf->pages = pdf->number;
	pdf->number++;
}

static void
write_shift(struct sdk_pdf *pdf, size_t object, double shift)
{
	char matrix[48];

	snprintf(matrix, sizeof matrix, "1 0 0 1 %.2f 0 cm\n", shift);
	begin_numbered(pdf, object);
	end_as_stream(pdf, "", sdk_span_of(matrix));
}

static void
write_resources(struct sdk_pdf *pdf)
{
	begin_numbered(pdf, RESOURCES);
	sdk_buffer_puts(&pdf->bytes, "<< /Font <<");
	for (int i = 0; i < SDK_PDF_FONTS; i++)
		if (pdf->fonts[i].used)
			sdk_buffer_printf(&pdf->bytes, " /F%d %zu 0 R", i,
			    pdf->fonts[i].object);
	sdk_buffer_puts(&pdf->bytes, " >> >>");
	sdk_pdf_end_object(pdf);
}

static void
write_page_list(struct sdk_pdf *pdf)
{
	begin_numbered(pdf, PAGE_LIST);
	sdk_buffer_printf(
	    &pdf->bytes, "<< /Type /Pages /Count %zu /Kids [\n", pdf->pages);
	for (size_t number = 1; number <= pdf->pages; number++)
		sdk_buffer_printf(
		    &pdf->bytes, "%zu 0 R\n", object_of_page(number));
	sdk_buffer_puts(&pdf->bytes, "] >>");
	sdk_pdf_end_object(pdf);
}

void
sdk_pdf_end(struct sdk_pdf *pdf, double shift)
{
	struct sdk_buffer *out = &pdf->bytes;

	write_shift(pdf, ODD_SHIFT, shift);
	write_shift(pdf, EVEN_SHIFT, -shift);
	write_resources(pdf);
	write_page_list(pdf);

	uint64_t table_at = pdf->drained + out->len, offset;
	size_t count = object_count(pdf);

	sdk_buffer_printf(out, "xref\n0 %zu\n0000000000 65535 f \n", count + 1);
	for (size_t i = 0; i < count; i++) {
		memcpy(&offset, pdf->offsets.data + i * sizeof offset,
		    sizeof offset);
		sdk_buffer_printf(out, "%010" PRIu64 " 00000 n \n", offset);
	}
	sdk_buffer_printf(out,
	    "trailer\n<< /Size %zu /Root %d 0 R /Info %d 0 R >>\n"
	    "startxref\n%" PRIu64 "\n%%%%EOF\n",
	    count + 1, CATALOG, INFO, table_at);
}

void
sdk_pdf_drain(struct sdk_pdf *pdf, struct sdk_buffer *out)
{
	if (pdf->bytes.failed || pdf->offsets.failed || pdf->page.failed)
		out->failed = true;
	sdk_buffer_add_span(out, sdk_buffer_span(&pdf->bytes));
	pdf->drained += pdf->bytes.len;
	pdf->bytes.len = 0;
}

void
sdk_pdf_free(struct sdk_pdf *pdf)
{
	sdk_buffer_free(&pdf->bytes);
	sdk_buffer_free(&pdf->offsets);
	sdk_buffer_free(&pdf->page);
	for (int i = 0; i < SDK_PDF_FONTS; i++) {
		free(pdf->fonts[i].cids);
		sdk_buffer_free(&pdf->fonts[i].codes);
	}
}

void
sdk_pdf_pen(struct sdk_pdf *pdf, double thickness, double grey)
{
	sdk_buffer_printf(&pdf->page, "%.2f w %.2f G 2 J\n", thickness, grey);
}

void
sdk_pdf_line(struct sdk_pdf *pdf, double x0, double y0, double x1, double y1)
{
	sdk_buffer_printf(
	    &pdf->page, "%.2f %.2f m %.2f %.2f l S\n", x0, y0, x1, y1);
}

void
sdk_pdf_dots(struct sdk_pdf *pdf, double x0, double x1, double y)
{
	sdk_buffer_puts(&pdf->page, "q 1 w 0.25 G 1 J [0 4] 0 d\n");
	sdk_pdf_line(pdf, x0, y, x1, y);
	sdk_buffer_puts(&pdf->page, "Q\n");
}
