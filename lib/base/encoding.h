/* Base 16, 36 and 64, and the percent-encoding of URLs. */
#ifndef SDK_BASE_ENCODING_H
#define SDK_BASE_ENCODING_H

#include "base/span.h"

/* The URL alphabet of RFC 4648. */
#define SDK_BASE64 \
	"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

/* The value of a character in that alphabet, or -1. */
int sdk_base64(char character);

/* The value of a decimal digit or a letter of either case, or -1. */
static inline int
sdk_base36(char character)
{
	int letter = (character | 0x20) - 'a';

	if (character >= '0' && character <= '9')
		return character - '0';
	return letter >= 0 && letter < 26 ? letter + 10 : -1;
}

/* The value of up to seven hexadecimal digits, or -1. */
long sdk_hex_number(struct sdk_span text);

/* Appends text, with %XX for each byte outside that alphabet and `spared`. */
void sdk_percent_encode(
    struct sdk_buffer *out, struct sdk_span text, const char *spared);

/* The inverse. A '%' that starts no code stays as it is. */
void sdk_percent_decode(struct sdk_buffer *out, struct sdk_span text);

#endif
