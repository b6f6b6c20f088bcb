/* The ways in which people write the digits of a grid larger than 9x9. */
#ifndef SDK_PUZZLE_ALPHABET_H
#define SDK_PUZZLE_ALPHABET_H

#include <stddef.h>

enum sdk_alphabet {
	SDK_ALPHABET_UNKNOWN,
	SDK_ALPHABET_1G, /* 1 to 9, then letters: the stream's own */
	SDK_ALPHABET_0F, /* the same, but from 0 */
	SDK_ALPHABET_AP, /* letters only */
	SDK_ALPHABET_NUMBERS
};

enum { SDK_SPELLING_SIZE = 3 };

/* The comment by which a drawing says which alphabet it uses. */
#define SDK_ALPHABET_COMMENT "# alphabet: "

/* Looks up "1-G", "0-F", "A-P" or "numbers", in either case. */
enum sdk_alphabet sdk_alphabet_named(const char *name, size_t len);
const char *sdk_alphabet_name(enum sdk_alphabet alphabet);

/* Writes a digit, which must not be a blank, as a string. */
void sdk_alphabet_spell(
    enum sdk_alphabet alphabet, int digit, char spelling[SDK_SPELLING_SIZE]);

#endif
