#include "base/span.h"

struct sdk_span
sdk_span_trim(struct sdk_span span)
{
	return sdk_span_strip(sdk_span_skip(span, " \t"), " \t");
}

struct sdk_span
sdk_span_strip(struct sdk_span span, const char *set)
{
	while (span.len > 0 && sdk_is_one_of(span.text[span.len - 1], set))
		span.len--;
	return span;
}

size_t
sdk_span_while(struct sdk_span span, const char *set)
{
	size_t len = 0;

	while (len < span.len && sdk_is_one_of(span.text[len], set))
		len++;
	return len;
}

size_t
sdk_span_until(struct sdk_span span, const char *set)
{
	size_t len = 0;

	/* Most sets are one separator, which libc finds faster. */
	if (set[0] != '\0' && set[1] == '\0' && span.len > 0) {
		const char *found = memchr(span.text, set[0], span.len);

		return found != NULL ? (size_t)(found - span.text) : span.len;
	}
	while (len < span.len && !sdk_is_one_of(span.text[len], set))
		len++;
	return len;
}

struct sdk_span
sdk_span_leading(struct sdk_span span, const char *set)
{
	return sdk_span_head(span, sdk_span_while(span, set));
}

struct sdk_span
sdk_span_skip(struct sdk_span span, const char *set)
{
	return sdk_span_after(span, sdk_span_while(span, set));
}

struct sdk_span
sdk_span_before(struct sdk_span span, const char *set)
{
	return sdk_span_head(span, sdk_span_until(span, set));
}

struct sdk_span
sdk_span_from(struct sdk_span span, const char *set)
{
	return sdk_span_after(span, sdk_span_until(span, set));
}

bool
sdk_span_has_any(struct sdk_span span, const char *set)
{
	while (*set != '\0' && !sdk_span_has(span, *set))
		set++;
	return *set != '\0';
}

int
sdk_span_count(struct sdk_span span, char byte)
{
	int count = 0;

	for (size_t i = 0; i < span.len; i++)
		count += span.text[i] == byte;
	return count;
}

bool
sdk_span_field(struct sdk_span *rest, char separator, struct sdk_span *field)
{
	if (rest->text == NULL)
		return false;

	const char *end = memchr(rest->text, separator, rest->len);

	if (end == NULL) {
		*field = *rest;
		*rest = (struct sdk_span){ NULL, 0 };
	} else {
		*field = sdk_span_between(rest->text, end);
		*rest = sdk_span_after(*rest, field->len + 1);
	}
	return true;
}

bool
sdk_span_word(struct sdk_span *rest, const char *gaps, struct sdk_span *word)
{
	*rest = sdk_span_skip(*rest, gaps);
	*word = sdk_span_head(*rest, sdk_span_until(*rest, gaps));
	*rest = sdk_span_after(*rest, word->len);
	return word->len > 0;
}

/* tolower() will not do: in a Turkish locale it does not map 'I' to 'i'. */
static int
lower(char byte)
{
	return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

bool
sdk_span_mentions(struct sdk_span span, const char *word)
{
	size_t len = strlen(word);

	for (size_t at = 0; at + len <= span.len; at++) {
		size_t same = 0;

		while (same < len &&
		    lower(span.text[at + same]) == lower(word[same]))
			same++;
		if (same == len)
			return true;
	}
	return false;
}

bool
sdk_span_is_word(struct sdk_span span, const char *word)
{
	return strlen(word) == span.len && sdk_span_mentions(span, word);
}

bool
sdk_same_word(const char *a, const char *b)
{
	return sdk_span_is_word(sdk_span_of(a), b);
}

bool
sdk_span_mentions_any(struct sdk_span span, const char *const words[])
{
	for (; *words != NULL && span.len > 0; words++)
		if (sdk_span_mentions(span, *words))
			return true;
	return false;
}

bool
sdk_span_is_any(struct sdk_span span, const char *const words[])
{
	for (; *words != NULL && span.len > 0; words++)
		if (sdk_span_is_word(span, *words))
			return true;
	return false;
}

int
sdk_span_number(struct sdk_span span)
{
	int value = 0;

	if (span.len == 0 || span.len > 6)
		return -1;
	for (size_t i = 0; i < span.len; i++) {
		if (span.text[i] < '0' || span.text[i] > '9')
			return -1;
		value = 10 * value + (span.text[i] - '0');
	}
	return value;
}
