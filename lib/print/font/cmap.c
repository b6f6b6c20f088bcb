/*
 * Both formats list sorted ranges of characters. Format 4 has 16 bits and four
 * parallel arrays: last codes, first codes, deltas, and offsets of glyph lists.
 * Format 12 has triples of 32 bits: first code, last code, first glyph.
 */
#include "print/font/cmap.h"

#include "print/font/big_endian.h"

enum { NARROW = 4, NARROW_HEADER = 14, WIDE = 12, WIDE_HEADER = 16 };

static bool
is_wide(struct sdk_span map)
{
	return sdk_u16_at(map, 0) == WIDE;
}

static size_t
range_count(struct sdk_span map)
{
	return is_wide(map) ? sdk_u32_at(map, 12) : sdk_u16_at(map, 6) / 2;
}

static uint32_t
last_code(struct sdk_span map, size_t range)
{
	return is_wide(map) ? sdk_u32_at(map, WIDE_HEADER + 12 * range + 4)
	                    : sdk_u16_at(map, NARROW_HEADER + 2 * range);
}

static bool
is_sound(struct sdk_span map)
{
	uint64_t count = range_count(map);

	if (!sdk_bytes_hold(map, 0,
	        is_wide(map) ? WIDE_HEADER + 12 * count
	                     : NARROW_HEADER + 2 + 8 * count))
		return false;
	for (size_t i = 1; i < count; i++)
		if (last_code(map, i) < last_code(map, i - 1))
			return false;
	return true;
}

static bool
is_unicode(uint32_t platform, uint32_t encoding)
{
	enum { UNICODE = 0, WINDOWS = 3, WINDOWS_BMP = 1, WINDOWS_FULL = 10 };

	return platform == UNICODE ||
	    (platform == WINDOWS &&
	        (encoding == WINDOWS_BMP || encoding == WINDOWS_FULL));
}

const char *
sdk_cmap_choose(struct sdk_span *map, struct sdk_span table)
{
	static const char damage[] = "a damaged font: bad character map";

	*map = SDK_NO_TEXT;
	for (size_t i = 0; i < sdk_u16_at(table, 2) && !is_wide(*map); i++) {
		size_t entry = 4 + 8 * i, at = sdk_u32_at(table, entry + 4);
		uint32_t format = sdk_u16_at(table, at);

		if (!sdk_bytes_hold(table, entry, 8) || at >= table.len)
			return damage;
		if ((format == NARROW || format == WIDE) &&
		    is_unicode(
		        sdk_u16_at(table, entry), sdk_u16_at(table, entry + 2)))
			*map = sdk_span_after(table, at);
	}
	if (map->len == 0)
		return "the font has no map from Unicode";
	return is_sound(*map) ? NULL : damage;
}

static uint32_t
narrow_glyph(struct sdk_span map, size_t range, uint32_t code)
{
	size_t array = 2 * range_count(map);
	size_t at = NARROW_HEADER + array + 2 + 2 * range;
	uint32_t first = sdk_u16_at(map, at);
	uint32_t delta = sdk_u16_at(map, at + array);
	uint32_t list = sdk_u16_at(map, at + 2 * array);

	if (code < first)
		return 0;
	if (list == 0)
		return (code + delta) & 0xffff;

	/* The offset counts from where it is stored. */
	uint32_t glyph =
	    sdk_u16_at(map, at + 2 * array + list + 2 * (code - first));

	return glyph == 0 ? 0 : (glyph + delta) & 0xffff;
}

static uint32_t
wide_glyph(struct sdk_span map, size_t range, uint32_t code)
{
	size_t at = WIDE_HEADER + 12 * range;
	uint32_t first = sdk_u32_at(map, at);

	return code < first ? 0 : sdk_u32_at(map, at + 8) + (code - first);
}

uint32_t
sdk_cmap_glyph(struct sdk_span map, uint32_t code)
{
	size_t low = 0, high = range_count(map);

	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (last_code(map, middle) < code)
			low = middle + 1;
		else
			high = middle;
	}
	if (low == range_count(map))
		return 0;
	return is_wide(map) ? wide_glyph(map, low, code)
	                    : narrow_glyph(map, low, code);
}
