#include "base/encoding.h"

int
sdk_base64(char character)
{
	int worth = sdk_base36(character);

	if (worth >= 10)
		return worth - 10 + (character >= 'a' ? 26 : 0);
	if (worth >= 0)
		return worth + 52;
	return character == '-' ? 62 : character == '_' ? 63 : -1;
}

long
sdk_hex_number(struct sdk_span text)
{
	long number = 0;

	for (size_t i = 0; i < text.len; i++) {
		int digit = sdk_base36(text.text[i]);

		if (digit < 0 || digit >= 16)
			return -1;
		number = 16 * number + digit;
	}
	return number;
}

void
sdk_percent_encode(
    struct sdk_buffer *out, struct sdk_span text, const char *spared)
{
	for (size_t i = 0; i < text.len; i++)
		if (sdk_base64(text.text[i]) >= 0 ||
		    sdk_is_one_of(text.text[i], spared))
			sdk_buffer_putc(out, text.text[i]);
		else
			sdk_buffer_printf(out, "%%%02X", (uint8_t)text.text[i]);
}

void
sdk_percent_decode(struct sdk_buffer *out, struct sdk_span text)
{
	for (size_t i = 0; i < text.len; i++) {
		long code = text.text[i] == '%' && i + 2 < text.len
		    ? sdk_hex_number((struct sdk_span){ text.text + i + 1, 2 })
		    : -1;

		sdk_buffer_putc(out, (char)(code >= 0 ? code : text.text[i]));
		i += code >= 0 ? 2 : 0;
	}
}
