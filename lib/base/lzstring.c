#include "base/lzstring.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "base/utf8.h"

/* Output can grow quadratically. Real payloads have a few thousand units. */
enum { MOST_UNITS = 1 << 20, UNIT = 2 };

/* Codes 0 and 1 announce a literal of 8 or 16 bits, and 2 ends the data. */
enum { SHORT_UNIT, LONG_UNIT, END, RESERVED };

struct bits {
	struct sdk_span *text;
	int held, count;
};

/* Every entry of the dictionary is a stretch of the output, in bytes. */
struct stretch {
	size_t start, len;
};

/* 62 and 63 are '+' and '/', which links may turn into ' ' and '-'. */
static int
value_of(char c)
{
	if (c == '+' || c == ' ')
		return sdk_base64('-');
	if (c == '/' || c == '-')
		return sdk_base64('_');
	return c != '_' ? sdk_base64(c) : -1;
}

/* Reads a number of `width` bits, lowest first. Returns -1 if they run out. */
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

/* This copies byte by byte, since the source may overlap what is written. */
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

/* The dictionary is a trie. An entry's index is its code, and 0 is the root. */
struct packer {
	struct sdk_buffer *out;
	int held, count; /* of bits */
	struct branch {
		uint16_t unit;
		uint32_t child, sibling;
	} * trie;
	uint32_t entries;
};

static void
put_bits(struct packer *p, uint32_t number, int width)
{
	for (int i = 0; i < width; i++) {
		p->held = p->held << 1 | (int)(number >> i & 1);
		if (++p->count < 6)
			continue;
		if (p->held < value_of('+'))
			sdk_buffer_putc(p->out, SDK_BASE64[p->held]);
		else
			sdk_buffer_puts(
			    p->out, p->held == value_of('+') ? "%2B" : "%2F");
		p->held = p->count = 0;
	}
}

/* The link to a child of an entry. It is 0 if there is no such child. */
static uint32_t *
link_to(const struct packer *p, uint32_t parent, uint16_t unit)
{
	uint32_t *link = &p->trie[parent].child;

	while (*link != 0 && p->trie[*link].unit != unit)
		link = &p->trie[*link].sibling;
	return link;
}

/* Adds an entry. A duplicate uses up a code too, as it does in the decoder. */
static uint32_t
add_branch(struct packer *p, uint32_t parent, uint16_t unit)
{
	uint32_t *link = link_to(p, parent, unit);

	if (*link == 0)
		*link = p->entries;
	p->trie[p->entries++].unit = unit;
	return *link;
}

static void
pack(struct packer *p, const uint16_t *units, size_t count)
{
	for (size_t at = 0, last = 0; at < count;) {
		uint16_t first = units[at];
		uint32_t code = 0;

		while (at < count && *link_to(p, code, units[at]) != 0)
			code = *link_to(p, code, units[at++]);
		if (code == 0) {
			put_bits(p, first > 0xff ? LONG_UNIT : SHORT_UNIT,
			    width_of(p->entries));
			put_bits(p, first, first > 0xff ? 16 : 8);
			code = add_branch(p, 0, units[at++]);
		} else {
			put_bits(p, code, width_of(p->entries));
		}
		if (last != 0)
			add_branch(p, (uint32_t)last, first);
		last = code;
	}
	put_bits(p, END, width_of(p->entries));
	put_bits(p, 0, 6); /* to finish the last character */
}

void
sdk_lz_compress(struct sdk_buffer *out, struct sdk_span text)
{
	/* A byte makes at most one unit, and a unit at most two entries. */
	struct packer p = { out, .entries = RESERVED,
		.trie = calloc(RESERVED + 2 * text.len, sizeof *p.trie) };
	uint16_t *units = calloc(text.len + 1, sizeof *units);
	size_t count = 0;

	out->failed |= p.trie == NULL || units == NULL;
	while (units != NULL && text.len > 0) {
		uint32_t code = sdk_utf8_take(&text);

		if (code > 0xffff) {
			units[count++] =
			    (uint16_t)(0xd800 | (code - 0x10000) >> 10);
			code = 0xdc00 | (code & 0x3ff);
		}
		units[count++] = (uint16_t)code;
	}
	if (p.trie != NULL)
		pack(&p, units, count);
	free(p.trie);
	free(units);
}
