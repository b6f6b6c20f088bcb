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
		bool may_be_code = text.text[i] == '%' && i + 2 < text.len;
		int high = may_be_code ? sdk_base36(text.text[i + 1]) : -1;
		int low = may_be_code ? sdk_base36(text.text[i + 2]) : -1;

		if (high >= 0 && high < 16 && low >= 0 && low < 16) {
			sdk_buffer_putc(out, (char)(16 * high + low));
			i += 2;
		} else {
			sdk_buffer_putc(out, text.text[i]);
		}
	}
}
