#include "print/look/look.h"

#include <stdio.h>

static int
put_numbers(char *at, const struct sdk_clue *c, const char *between)
{
	int len = 0;

	for (int i = 0; i < c->number_count; i++)
		len += snprintf(
		    at + len, 4, "%s%d", i > 0 ? between : "", c->numbers[i]);
	return len;
}

/* Returns the length of what it wrote for one character of a template. */
static int
put_field(char *at, char field, const struct sdk_look *look,
    const struct sdk_census *census, const struct sdk_clue *c)
{
	enum { ROOM = 32 };
	static const char *const frames[SDK_FRAMES] = {
		[SDK_CIRCLE] = "circle",
		[SDK_SQUARE] = "square",
		[SDK_DIAMOND] = "diamond",
		[SDK_HEXAGON] = "hexagon",
	};
	const struct sdk_block *block;

	switch (field) {
	case '#':
		return snprintf(at, ROOM, "%d", c->value);
	case '$':
		return put_numbers(at, c, ",");
	case '^':
		return put_numbers(at, c, "");
	case '&':
		block = sdk_block_of(&census->rules->grid, c->cells[0]);
		if (block == NULL)
			return snprintf(at, ROOM, "the grid");
		return snprintf(
		    at, ROOM, "%.*s", (int)block->name.len, block->name.text);
	case '*':
		if (census->outside_rules == 1)
			return 0;
		return snprintf(at, ROOM, " in a %s", frames[look->first]);
	default:
		*at = field;
		return 1;
	}
}

void
sdk_look_words(char words[SDK_WORDS_SIZE], const struct sdk_look *look,
    const char *text, const struct sdk_census *census, const struct sdk_clue *c)
{
	for (; text != NULL && *text != '\0'; text++)
		words += put_field(words, *text, look, census, c);
	*words = '\0';
}
