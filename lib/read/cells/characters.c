/* Removes CSV quoting, and turns Unicode spaces and box drawing into ASCII. */
#include "base/utf8.h"
#include "read/cells/cells.h"

bool
sdk_take_field(struct sdk_span *rest, char separator, struct sdk_span *field,
    struct sdk_buffer *store)
{
	if (rest->text == NULL)
		return false;

	size_t open = sdk_span_while(*rest, " "), close = open + 1;
	const char *text = rest->text;
	struct sdk_span tail;

	if (open == rest->len || text[open] != '"') {
		sdk_span_field(rest, separator, field);
		*field = sdk_span_trim(*field);
		return true;
	}
	while (close < rest->len &&
	    (text[close] != '"' ||
	        (close + 1 < rest->len && text[close + 1] == '"')))
		close += text[close] == '"' ? 2 : 1;
	*field = sdk_span_between(text + open + 1, text + close);
	*rest = sdk_span_after(*rest, close + (close < rest->len));
	sdk_span_field(rest, separator, &tail);
	if (sdk_span_only(tail, " ") &&
	    (store == NULL || !sdk_span_has(*field, '"')))
		return true;
	if (store == NULL) {
		*field = sdk_span_between(text + open, sdk_span_end(tail));
		return true;
	}

	size_t start = store->len;

	for (size_t i = 0; i < field->len; i += field->text[i] == '"' ? 2 : 1)
		sdk_buffer_putc(store, field->text[i]);
	if (!sdk_span_only(tail, " "))
		sdk_buffer_add_span(store, tail);
	*field = sdk_span_after(sdk_buffer_span(store), start);
	return true;
}

/* Returns a character's ASCII form, or NULL to keep it. */
typedef const char *plain_form(uint32_t code);

static struct sdk_span
replace(struct sdk_span line, plain_form *form, struct sdk_buffer *store)
{
	bool is_plain = true;

	for (size_t i = 0; i < line.len; i++)
		is_plain &= (uint8_t)(line.text[i] - ' ') <= '~' - ' ';
	if (is_plain)
		return line;
	for (store->len = 0; line.len > 0;) {
		const char *start = line.text;
		uint32_t code = sdk_utf8_take(&line);

		/* A byte that is not UTF-8 is likely to be Latin-1. */
		if (code == SDK_REPLACEMENT && line.text == start + 1)
			code = (unsigned char)*start;
		sdk_buffer_add_span(store,
		    form(code) != NULL ? sdk_span_of(form(code))
		                       : sdk_span_between(start, line.text));
	}
	return sdk_buffer_span(store);
}

static const char *
space_form(uint32_t code)
{
	enum { DOS_END_OF_FILE = 0x1a };

	if (code == 0xfeff || code == 0x200b || code == 0x2060)
		return "";
	if (code == 0xa0 || (code >= 0x2000 && code <= 0x200a) ||
	    code == 0x202f || code == 0x3000 || code == '\f' ||
	    code == DOS_END_OF_FILE)
		return " ";
	return NULL;
}

struct sdk_span
sdk_plain_spaces(struct sdk_span line, struct sdk_buffer *store)
{
	return replace(line, space_form, store);
}

static const char *
drawing_form(uint32_t code)
{
	/* A broken bar; then light, heavy, dashed and double verticals. */
	if (code == 0xa6 || code == 0x2502 || code == 0x2503 ||
	    code == 0x2506 || code == 0x250a || code == 0x2551)
		return "|";
	if (code == 0x2013 || code == 0x2014)
		return "-";

	/* A middle dot, a bullet, a dot operator and a white square. */
	if (code == 0xb7 || code == 0x2022 || code == 0x22c5 || code == 0x25a1)
		return ".";

	/* Any other box drawing can only be part of a divider. */
	return code >= 0x2500 && code <= 0x257f ? "+" : NULL;
}

struct sdk_span
sdk_plain_drawing(struct sdk_span line, struct sdk_buffer *store)
{
	return replace(line, drawing_form, store);
}

struct sdk_span
sdk_unquoted(struct sdk_span field)
{
	return field.len > 2 && field.text[0] == '\'' &&
	        sdk_span_end(field)[-1] == '\''
	    ? (struct sdk_span){ field.text + 1, field.len - 2 }
	    : field;
}
