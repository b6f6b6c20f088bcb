/*
 * Writes a tiny TrueType font, perhaps with one quirk: font [QUIRK].
 *
 * Glyph 1 is a square, for the digits and '?'. Glyph 2 is a triangle, which no
 * character has. Glyph 3 is a composite of that, for Ą. With the quirk "wide"
 * the character map is in format 12, and U+1F600 has glyph 3 too.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { MOST_WORDS = 96 };

struct table {
	const char *tag;
	int count; /* of its words, which have 16 bits */
	int words[MOST_WORDS];
};

enum { OS2, CMAP, GLYF, HEAD, HHEA, HMTX, LOCA, MAXP, NAME, TABLES };

/* clang-format off */
static struct table tables[TABLES] = {
	{ "OS/2", 39, { 0 } },
	{ "cmap", 30, { 0, 1, 3, 1, 0, 12, 4, 68, 0, 8, 8, 2, 0,
	    '9', '?', 0x104, 0xffff, 0, '0', '?', 0x104, 0xffff,
	    0, 1 - '?', 3 - 0x104, 1, 8, 0, 0, 0 } },
	{ "glyf", 42, {
	    1, 0, 0, 500, 700, 3, 0, 0x0101, 0x0101,
	    0, 0, 500, 0, 0, 700, 0, -700,
	    1, 0, 0, 500, 700, 2, 0, 0x0902,
	    0, 250, 250, 0, 700, -700, 0, 0,
	    -1, 0, 0, 500, 700, 3, 2, 0, 0 } },
	{ "head", 27, { 1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000,
	    [20] = 500, 700, 0, 8, 2 } },
	{ "hhea", 18, { 1, 0, 800, -200, 0, 600, [17] = 2 } },
	{ "hmtx", 6, { 500, 0, 600, 0, 0, 0 } },
	{ "loca", 5, { 0, 0, 17, 33, 42 } },
	{ "maxp", 16, { 1, 0, 4, 4, 1, 4, 1, 2, [14] = 1, 1 } },
	{ "name", 13, { 0, 1, 18, 3, 1, 0x409, 6, 8, 0, 'T', 'i', 'n', 'y' } },
};

/* Each changes one word. */
static const struct {
	const char *name;
	int table, index, word;
} quirks[] = {
	{ "restricted", OS2, 4, 0x2 }, { "printable", OS2, 4, 0x6 },
	{ "whole", OS2, 4, 0x100 }, { "bitmaps", OS2, 4, 0x200 },
	{ "symbols", CMAP, 3, 0 }, { "unsorted", CMAP, 14, '!' },
	{ "digitless", CMAP, 18, '1' }, { "points", GLYF, 5, 30 },
	{ "loop", GLYF, 39, 3 }, { "stray", GLYF, 39, 4 },
	{ "em", HEAD, 9, 0 }, { "widths", HHEA, 17, 9 },
	{ "offsets", LOCA, 4, 99 }, { "unquestioning", CMAP, 23, -'?' },
};
/* clang-format on */

/* Format 4 lists the digits' glyphs; format 12 has a range for each. */
static void
finish_map(bool wide)
{
	static const int header[] = { 0, 1, 3, 10, 0, 12, 12, 0, 0, 172, 0, 0,
		0, 13 };
	static const int codes[] = { '0', '1', '2', '3', '4', '5', '6', '7',
		'8', '9', '?', 0x104, 0x1f600 };
	struct table *map = &tables[CMAP];

	if (!wide) {
		for (map->count = 30; map->count < 40; map->count++)
			map->words[map->count] = 1;
		return;
	}
	memcpy(map->words, header, sizeof header);
	map->count = sizeof header / sizeof *header;
	for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
		int high = codes[i] >> 16, low = codes[i] & 0xffff;
		int range[] = { high, low, high, low, 0,
			codes[i] > '?' ? 3 : 1 };

		memcpy(map->words + map->count, range, sizeof range);
		map->count += 6;
	}
}

static void
put(uint32_t value, int bytes)
{
	while (bytes-- > 0)
		putchar((int)(value >> 8 * bytes & 0xff));
}

static void
write_font(void)
{
	uint32_t at = 12 + 16 * TABLES;

	put(0x10000, 4);
	put(TABLES << 16 | 128, 4);
	put(3 << 16 | (16 * TABLES - 128), 4);
	for (struct table *t = tables; t < tables + TABLES; t++) {
		uint32_t sum = 0, len = 2 * (uint32_t)t->count;

		for (int i = 0; i < t->count; i++)
			sum += (uint32_t)(t->words[i] & 0xffff)
			    << (i % 2 == 0 ? 16 : 0);
		fputs(t->tag, stdout);
		put(sum, 4);
		put(at, 4);
		put(len, 4);
		at += len + len % 4;
	}
	for (struct table *t = tables; t < tables + TABLES; t++)
		for (int i = 0; i < t->count + t->count % 2; i++)
			put((uint32_t)t->words[i], 2);
}

int
main(int argc, char *argv[])
{
	const char *quirk = argc > 1 ? argv[1] : "";

	finish_map(strcmp(quirk, "wide") == 0);
	for (size_t i = 0; i < sizeof quirks / sizeof *quirks; i++)
		if (strcmp(quirks[i].name, quirk) == 0)
			tables[quirks[i].table].words[quirks[i].index] =
			    quirks[i].word;
	write_font();
	return fclose(stdout) != 0;
}
