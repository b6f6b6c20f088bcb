#include "print/font/outline.h"

#include "print/font/big_endian.h"

/*
 * An outline starts with its count of contours, which is negative in a
 * composite, and its bounding box.
 */
enum { HEADER = 10 };

/* No real glyph has so many parts. This stops one that contains itself. */
enum { MOST_PARTS = 256 };

/* The flags of a point. */
enum { X_SHORT = 2, Y_SHORT = 4, REPEATS = 8, X_SAME = 16, Y_SAME = 32 };

/* The flags of a composite's part. */
enum {
	LONG_ARGUMENTS = 0x01,
	ONE_SCALE = 0x08,
	MORE_PARTS = 0x20,
	TWO_SCALES = 0x40,
	MATRIX = 0x80
};

static uint64_t
offset_of(const struct sdk_outlines *outlines, size_t glyph)
{
	return outlines->long_offsets
	    ? sdk_u32_at(outlines->offsets, 4 * glyph)
	    : 2 * sdk_u16_at(outlines->offsets, 2 * glyph);
}

struct sdk_span
sdk_outline_of(const struct sdk_outlines *outlines, uint32_t glyph)
{
	return sdk_span_between(
	    outlines->data.text + offset_of(outlines, glyph),
	    outlines->data.text + offset_of(outlines, glyph + 1));
}

static size_t
coordinate_size(uint32_t flags, uint32_t is_short, uint32_t is_same)
{
	return flags & is_short ? 1 : flags & is_same ? 0 : 2;
}

/* The data is the contours' last points, instructions, flags, coordinates. */
static bool
points_are_whole(struct sdk_span outline, int contours)
{
	size_t at = HEADER, points = 0, coordinates = 0;

	for (int i = 0; i < contours; i++, at += 2) {
		if (sdk_u16_at(outline, at) < points)
			return false;
		points = sdk_u16_at(outline, at) + 1;
	}
	if (contours > 0)
		at += 2 + sdk_u16_at(outline, at);
	while (points > 0 && at < outline.len) {
		uint32_t flags = sdk_u8_at(outline, at++);
		size_t run = flags & REPEATS ? 1 + sdk_u8_at(outline, at++) : 1;

		if (run > points)
			return false;
		points -= run;
		coordinates += run *
		    (coordinate_size(flags, X_SHORT, X_SAME) +
		        coordinate_size(flags, Y_SHORT, Y_SAME));
	}
	return points == 0 && sdk_bytes_hold(outline, at, coordinates);
}

/* An iterator over the parts of an outline. A simple one has none. */
struct parts {
	struct sdk_span outline;
	size_t at;
	bool more;
};

static struct parts
parts_of(const struct sdk_outlines *outlines, uint32_t glyph)
{
	struct sdk_span outline = sdk_outline_of(outlines, glyph);

	return (struct parts){ outline, HEADER, sdk_s16_at(outline, 0) < 0 };
}

static uint32_t
take_part(struct parts *parts)
{
	uint32_t flags = sdk_u16_at(parts->outline, parts->at);
	uint32_t glyph = sdk_u16_at(parts->outline, parts->at + 2);

	parts->at += flags & LONG_ARGUMENTS ? 8 : 6;
	if (flags & ONE_SCALE)
		parts->at += 2;
	else if (flags & TWO_SCALES)
		parts->at += 4;
	else if (flags & MATRIX)
		parts->at += 8;
	parts->more = flags & MORE_PARTS;
	return glyph;
}

static bool
parts_are_whole(const struct sdk_outlines *outlines, uint32_t glyph, int *seen)
{
	for (struct parts parts = parts_of(outlines, glyph); parts.more;) {
		uint32_t part = take_part(&parts);

		if (parts.at > parts.outline.len || part >= outlines->count ||
		    ++*seen > MOST_PARTS ||
		    !parts_are_whole(outlines, part, seen))
			return false;
	}
	return true;
}

bool
sdk_outlines_are_sound(const struct sdk_outlines *outlines)
{
	if (outlines->offsets.len / (outlines->long_offsets ? 4 : 2) <=
	        outlines->count ||
	    offset_of(outlines, outlines->count) > outlines->data.len)
		return false;
	for (uint32_t glyph = 0; glyph < outlines->count; glyph++)
		if (offset_of(outlines, glyph) > offset_of(outlines, glyph + 1))
			return false;
	for (uint32_t glyph = 0; glyph < outlines->count; glyph++) {
		struct sdk_span outline = sdk_outline_of(outlines, glyph);
		int seen = 0;

		if (outline.len > 0 &&
		    !(points_are_whole(outline, sdk_s16_at(outline, 0)) &&
		        parts_are_whole(outlines, glyph, &seen)))
			return false;
	}
	return true;
}

void
sdk_outline_keep(
    const struct sdk_outlines *outlines, uint32_t glyph, bool *kept)
{
	if (kept[glyph])
		return;
	kept[glyph] = true;
	for (struct parts parts = parts_of(outlines, glyph); parts.more;)
		sdk_outline_keep(outlines, take_part(&parts), kept);
}
