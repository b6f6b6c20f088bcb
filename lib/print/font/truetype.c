#include "print/font/truetype.h"

#include "print/font/big_endian.h"
#include "print/font/cmap.h"

/* Where fields lie in an entry of the directory, and in tables. */
enum { ENTRY_CHECKSUM = 4, ENTRY_OFFSET = 8, ENTRY_LENGTH = 12 };
enum { HEAD_MAGIC = 12, HEAD_EM = 18, HEAD_LONG_OFFSETS = 50, HEAD_SIZE = 54 };
enum { HHEA_ADVANCES = 34, MAXP_GLYPHS = 4, OS2_RIGHTS = 8 };
enum { OUTLINE_BOTTOM = 4, OUTLINE_TOP = 8 };

static size_t
table_count(struct sdk_span file)
{
	return sdk_u16_at(file, 4);
}

static struct sdk_span
entry_of(struct sdk_span file, size_t index)
{
	return sdk_span_after(file, SDK_FONT_HEADER + SDK_FONT_ENTRY * index);
}

static struct sdk_span
table_of(struct sdk_span file, struct sdk_span entry)
{
	return (struct sdk_span){ file.text + sdk_u32_at(entry, ENTRY_OFFSET),
		sdk_u32_at(entry, ENTRY_LENGTH) };
}

static struct sdk_span
find_entry(struct sdk_span file, const char *tag)
{
	for (size_t i = 0; i < table_count(file); i++)
		if (sdk_span_starts(entry_of(file, i), tag))
			return entry_of(file, i);
	return SDK_NO_TEXT;
}

struct sdk_span
sdk_truetype_table(const struct sdk_truetype *font, const char *tag)
{
	return table_of(font->file, find_entry(font->file, tag));
}

static const char *
check_kind(struct sdk_span file)
{
	if (sdk_span_starts(file, "OTTO"))
		return "the font has PostScript (CFF) outlines, not TrueType";
	if (sdk_span_starts(file, "ttcf"))
		return "a collection of fonts, not a single one";
	if (sdk_span_starts(file, "wOF"))
		return "a compressed web font (WOFF), not TrueType";
	if (sdk_u32_at(file, 0) != 0x10000 && !sdk_span_starts(file, "true"))
		return "not a TrueType font";
	return NULL;
}

static bool
holds_its_tables(struct sdk_span file)
{
	if (!sdk_bytes_hold(
	        file, SDK_FONT_HEADER, SDK_FONT_ENTRY * table_count(file)))
		return false;
	for (size_t i = 0; i < table_count(file); i++) {
		struct sdk_span entry = entry_of(file, i);

		if (!sdk_bytes_hold(file, sdk_u32_at(entry, ENTRY_OFFSET),
		        sdk_u32_at(entry, ENTRY_LENGTH)))
			return false;
	}
	return true;
}

/* Of several kinds of licence, the most generous holds. */
static const char *
read_rights(struct sdk_truetype *font)
{
	enum {
		KINDS = 0xe,
		RESTRICTED = 0x2,
		NO_SUBSET = 0x100,
		BITMAPS_ONLY = 0x200
	};
	uint32_t rights =
	    sdk_u16_at(sdk_truetype_table(font, "OS/2"), OS2_RIGHTS);

	font->only_whole = rights & NO_SUBSET;
	if ((rights & KINDS) == RESTRICTED || rights & BITMAPS_ONLY)
		return "the font's licence forbids embedding it";
	return NULL;
}

static const char *
read_outlines(struct sdk_truetype *font)
{
	struct sdk_span head = sdk_truetype_table(font, "head");

	font->em = sdk_u16_at(head, HEAD_EM);
	font->outlines = (struct sdk_outlines){
		.data = sdk_truetype_table(font, "glyf"),
		.offsets = sdk_truetype_table(font, "loca"),
		.long_offsets = sdk_u16_at(head, HEAD_LONG_OFFSETS) != 0,
		.count =
		    sdk_u16_at(sdk_truetype_table(font, "maxp"), MAXP_GLYPHS),
	};
	if (font->outlines.data.len == 0)
		return "the font has no TrueType outlines";
	if (head.len < HEAD_SIZE ||
	    sdk_u32_at(head, HEAD_MAGIC) != 0x5f0f3cf5 || font->em < 16 ||
	    font->em > 16384 || font->outlines.count == 0)
		return "a damaged font: bad header";
	if (!sdk_outlines_are_sound(&font->outlines))
		return "a damaged font: bad outlines";
	return NULL;
}

/* Each advance comes with a bearing. The last serves all later glyphs. */
static const char *
read_advances(struct sdk_truetype *font)
{
	struct sdk_span table = sdk_truetype_table(font, "hmtx");
	size_t count =
	    sdk_u16_at(sdk_truetype_table(font, "hhea"), HHEA_ADVANCES);

	if (count == 0 || 4 * count > table.len)
		return "a damaged font: bad widths";
	font->advances = sdk_span_head(table, 4 * count);
	return NULL;
}

static const char *
read_map(struct sdk_truetype *font)
{
	return sdk_cmap_choose(&font->map, sdk_truetype_table(font, "cmap"));
}

/* The name for PostScript is ASCII, with NULs between if it is in UTF-16. */
static void
read_name(struct sdk_truetype *font)
{
	enum { POSTSCRIPT_NAME = 6, HEADER = 6, RECORD = 12 };
	struct sdk_span table = sdk_truetype_table(font, "name");
	size_t record = HEADER, len = 0;
	size_t end = HEADER + RECORD * sdk_u16_at(table, 2);

	while (record < end && sdk_u16_at(table, record + 6) != POSTSCRIPT_NAME)
		record += RECORD;

	size_t at = sdk_u16_at(table, 4) + sdk_u16_at(table, record + 10);
	size_t left = record < end ? sdk_u16_at(table, record + 8) : 0;

	for (; left > 0 && len < sizeof font->name - 1; left--) {
		uint32_t byte = sdk_u8_at(table, at++), lower = byte | 0x20;

		if ((lower >= 'a' && lower <= 'z') || byte == '-' ||
		    (byte >= '0' && byte <= '9'))
			font->name[len++] = (char)byte;
	}
	if (len == 0)
		memcpy(font->name, "Unnamed", sizeof "Unnamed");
}

static bool
checksums_agree(struct sdk_span file)
{
	static const char *const tags[] = { "cmap", "glyf", "hmtx", "loca" };

	for (size_t i = 0; i < SDK_LENGTH(tags); i++) {
		struct sdk_span entry = find_entry(file, tags[i]);

		if (sdk_bytes_checksum(table_of(file, entry)) !=
		    sdk_u32_at(entry, ENTRY_CHECKSUM))
			return false;
	}
	return true;
}

const char *
sdk_truetype_read(struct sdk_truetype *font, struct sdk_span file)
{
	static const char *(*const steps[])(struct sdk_truetype *) = {
		read_rights, read_outlines, read_advances, read_map
	};
	const char *fault = check_kind(file);

	*font = (struct sdk_truetype){ .file = file };
	if (fault == NULL && !holds_its_tables(file))
		return "a damaged font: it is cut short";
	for (size_t i = 0; fault == NULL && i < SDK_LENGTH(steps); i++)
		fault = steps[i](font);
	if (fault == NULL) {
		read_name(font);
		font->suspect = !checksums_agree(file);
	}
	return fault;
}

uint32_t
sdk_truetype_glyph(const struct sdk_truetype *font, uint32_t code)
{
	uint32_t glyph = sdk_cmap_glyph(font->map, code);

	return glyph < font->outlines.count ? glyph : 0;
}

double
sdk_truetype_advance(const struct sdk_truetype *font, uint32_t glyph)
{
	size_t at = 4 * (size_t)glyph, last = font->advances.len - 4;

	return sdk_u16_at(font->advances, at < last ? at : last) / font->em;
}

double
sdk_truetype_digit_middle(const struct sdk_truetype *font)
{
	struct sdk_span eight =
	    sdk_outline_of(&font->outlines, sdk_truetype_glyph(font, '8'));

	return (sdk_s16_at(eight, OUTLINE_BOTTOM) +
	           sdk_s16_at(eight, OUTLINE_TOP)) /
	    (2 * font->em);
}
