#include "read/sources/lzstring.h"

#include <stdint.h>

#include "base/encoding.h"
#include "base/utf8.h"

/* Growth can be quadratic. Real payloads hold a few thousand. */
enum { MOST_UNITS = 1 << 20, UNIT = 2 };
enum { SHORT_UNIT, LONG_UNIT, END, RESERVED };

struct bits {
	struct sdk_span *text;
	int held, count;
};

/* Every entry of the dictionary is a stretch of the output, in bytes. */
struct stretch {
	size_t start, len;
};

/* The last two characters are '+' and '/', which links turn into others. */
static int
value_of(char c)
{
	if (c == '+' || c == ' ')
		return sdk_base64('-');
	if (c == '/' || c == '-')
		return sdk_base64('_');
	return c != '_' ? sdk_base64(c) : -1;
}

/* A number of so many bits, lowest first; or -1 if they run out. */
static long
take_bits(struct bits *bits, int width)
{
	long number = 0;

	for (int i = 0; i < width; i++) {
		if (bits->count == 0) {
			if (bits->text->len == 0 ||
			    (bits->held = value_of(*bits->text->text)) < 0)
				return -1;
			*bits->text = sdk_span_after(*bits->text, 1);
			bits->count = 6;
		}
		number |= (long)(bits->held >> --bits->count & 1) << i;
	}
	return number;
}

static void
add_entry(struct sdk_buffer *entries, size_t start, size_t len)
{
	struct stretch entry = { start, len };

	sdk_buffer_add(entries, (const char *)&entry, sizeof entry);
}

static struct stretch
entry_of(const struct sdk_buffer *entries, long code)
{
	struct stretch entry;

	memcpy(&entry, entries->data + (size_t)(code - RESERVED) * sizeof entry,
	    sizeof entry);
	return entry;
}

/* How many bits it takes to write a number. */
static int
width_of(long number)
{
	int width = 0;

	while (number >> width != 0)
		width++;
	return width;
}

/* Byte by byte, since an entry may end with its own first unit. */
static void
repeat(struct sdk_buffer *units, struct stretch stretch)
{
	char *to = sdk_buffer_reserve(units, stretch.len);

	if (to == NULL)
		return;
	for (size_t i = 0; i < stretch.len; i++)
		to[i] = units->data[stretch.start + i];
	units->len += stretch.len;
}

/* Appends UTF-16, low byte first. */
static const char *
expand(struct sdk_buffer *units, struct sdk_buffer *entries, struct bits *bits)
{
	struct stretch last = { 0, 0 };

	while (!units->failed && !entries->failed) {
		long count = RESERVED + (long)(entries->len / sizeof last);
		long code = take_bits(bits, width_of(count)), unit = 0;
		size_t start = units->len;

		if (code == END)
			return NULL;
		if (code == SHORT_UNIT || code == LONG_UNIT)
			unit = take_bits(bits, code == SHORT_UNIT ? 8 : 16);
		if (code < 0 || unit < 0 || code > count ||
		    (code == count && last.len == 0))
			return "the payload is damaged or cut off";
		if (code < END) {
			sdk_buffer_putc(units, (char)(unit & 0xff));
			sdk_buffer_putc(units, (char)(unit >> 8));
			add_entry(entries, start, UNIT);
		} else {
			repeat(units,
			    code < count ? entry_of(entries, code)
			                 : (struct stretch){
			                       last.start, last.len + UNIT });
		}
		if (units->len / UNIT > MOST_UNITS)
			return "the payload expands to more than 1 MiB";
		if (last.len > 0)
			add_entry(entries, last.start, last.len + UNIT);
		last = (struct stretch){ start, units->len - start };
	}
	return "out of memory";
}

const char *
sdk_lz_expand(struct sdk_buffer *out, struct sdk_span *text)
{
	struct sdk_buffer units = { 0 }, entries = { 0 };
	uint32_t high = 0;
	const char *fault =
	    expand(&units, &entries, &(struct bits){ .text = text });

	for (size_t i = 0; fault == NULL && i < units.len; i += UNIT)
		sdk_utf8_put_unit(out,
		    (uint8_t)units.data[i] |
		        (uint32_t)(uint8_t)units.data[i + 1] << 8,
		    &high);
	out->failed |= units.failed || entries.failed;
	sdk_buffer_free(&units);
	sdk_buffer_free(&entries);
	return fault;
}
