#include "print/paint/style.h"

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

void
sdk_fill_label(
    char label[SDK_LABEL_SIZE], const char *text, const struct sdk_clue *c)
{
	for (; text != NULL && *text != '\0'; text++) {
		if (*text == '#')
			label += snprintf(label, 16, "%d", c->value);
		else if (*text == '$' || *text == '^')
			label += put_numbers(label, c, *text == '$' ? "," : "");
		else
			*label++ = *text;
	}
	*label = '\0';
}
