#include "puzzle/alphabet.h"

#include <string.h>

#include "puzzle/puzzle.h"

static const char *const names[] = { "", "1-G", "0-F", "A-P", "numbers" };

enum sdk_alphabet
sdk_alphabet_named(const char *name, size_t len)
{
	for (int i = SDK_ALPHABET_1G; i <= SDK_ALPHABET_NUMBERS; i++)
		if (sdk_span_is_word((struct sdk_span){ name, len }, names[i]))
			return (enum sdk_alphabet)i;
	return SDK_ALPHABET_UNKNOWN;
}

const char *
sdk_alphabet_name(enum sdk_alphabet alphabet)
{
	return names[alphabet];
}

void
sdk_alphabet_spell(
    enum sdk_alphabet alphabet, int digit, char spelling[SDK_SPELLING_SIZE])
{
	char *at = spelling;

	switch (alphabet) {
	case SDK_ALPHABET_0F:
		*at++ = "0123456789ABCDEFGHIJKLMNO"[digit - 1];
		break;
	case SDK_ALPHABET_AP:
		*at++ = (char)('A' + digit - 1);
		break;
	case SDK_ALPHABET_NUMBERS:
		if (digit > 9)
			*at++ = (char)('0' + digit / 10);
		*at++ = (char)('0' + digit % 10);
		break;
	default:
		*at++ = sdk_symbol(digit);
	}
	*at = '\0';
}
