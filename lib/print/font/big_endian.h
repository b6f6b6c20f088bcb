/*
 * A font's big-endian numbers. Bytes past the end read as 0, so no offset in a
 * damaged font can lead outside it.
 */
#ifndef SDK_PRINT_FONT_BIG_ENDIAN_H
#define SDK_PRINT_FONT_BIG_ENDIAN_H

#include "base/span.h"

static inline bool
sdk_bytes_hold(struct sdk_span bytes, uint64_t at, uint64_t len)
{
	return at <= bytes.len && len <= bytes.len - at;
}

static inline uint32_t
sdk_u8_at(struct sdk_span bytes, size_t at)
{
	return at < bytes.len ? (unsigned char)bytes.text[at] : 0;
}

static inline uint32_t
sdk_u16_at(struct sdk_span bytes, size_t at)
{
	return sdk_u8_at(bytes, at) << 8 | sdk_u8_at(bytes, at + 1);
}

static inline int
sdk_s16_at(struct sdk_span bytes, size_t at)
{
	return (int)(sdk_u16_at(bytes, at) ^ 0x8000) - 0x8000;
}

static inline uint32_t
sdk_u32_at(struct sdk_span bytes, size_t at)
{
	return sdk_u16_at(bytes, at) << 16 | sdk_u16_at(bytes, at + 2);
}

static inline void
sdk_put_u16(struct sdk_buffer *out, uint32_t value)
{
	sdk_buffer_putc(out, (char)(value >> 8 & 0xff));
	sdk_buffer_putc(out, (char)(value & 0xff));
}

static inline void
sdk_put_u32(struct sdk_buffer *out, uint32_t value)
{
	sdk_put_u16(out, value >> 16);
	sdk_put_u16(out, value);
}

static inline uint32_t
sdk_bytes_checksum(struct sdk_span bytes)
{
	uint32_t sum = 0;

	for (size_t at = 0; at < bytes.len; at += 4)
		sum += sdk_u32_at(bytes, at);
	return sum;
}

#endif
