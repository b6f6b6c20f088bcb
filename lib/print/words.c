#include "print/words.h"

#include <strings.h>

#include "base/utf8.h"
#include "record/record.h"

static const char note_prefix[] = "note:", byte_order_mark[] = "\xef\xbb\xbf";

/* In bytes. This bounds the text for a puzzle with thousands of clues. */
enum { LONGEST_LINE = 2000 };

static bool
has_prefix(struct sdk_span name, const char *prefix)
{
	return name.len >= strlen(prefix) &&
	    strncasecmp(name.text, prefix, strlen(prefix)) == 0;
}

/* Whether `own` is the prefix and the name, ignoring case and space between. */
static bool
is_named(struct sdk_span own, const char *prefix, struct sdk_span name)
{
	if (!has_prefix(own, prefix))
		return false;
	own = sdk_span_trim(sdk_span_after(own, strlen(prefix)));
	return own.len == name.len &&
	    strncasecmp(own.text, name.text, name.len) == 0;
}

/* These two return NULL if there is no such text. */
static const char *
english_text(struct sdk_span name)
{
	const struct sdk_phrase *phrase = sdk_english;

	while (phrase->name != NULL &&
	    !is_named(sdk_span_of(phrase->name), "", name))
		phrase++;
	return phrase->text;
}

static const char *
own_text(
    const struct sdk_words *words, const char *prefix, struct sdk_span name)
{
	for (size_t at = 0; at < words->pairs.len && !words->pairs.failed;) {
		const char *own = words->pairs.data + at;
		const char *text = own + strlen(own) + 1;

		if (is_named(sdk_span_of(own), prefix, name))
			return text;
		at += strlen(own) + strlen(text) + 2;
	}
	return NULL;
}

struct sdk_span
sdk_worded_note(const struct sdk_words *words, struct sdk_span note)
{
	const char *text = own_text(words, note_prefix, note);

	return text != NULL ? sdk_span_of(text) : note;
}

struct sdk_span
sdk_phrase(const struct sdk_words *words, const char *name)
{
	const char *text = own_text(words, "", sdk_span_of(name));

	return sdk_span_of(
	    text != NULL ? text : english_text(sdk_span_of(name)));
}

/* Finds the next placeholder, with its braces, and moves *rest past it. */
static bool
take_placeholder(struct sdk_span *rest, struct sdk_span *placeholder)
{
	*rest = sdk_span_after(*rest, sdk_span_until(*rest, "{"));

	size_t len = sdk_span_until(*rest, "}");

	*placeholder = sdk_span_head(*rest, len + (len < rest->len));
	*rest = sdk_span_after(*rest, placeholder->len);
	return placeholder->len > 0;
}

void
sdk_put_phrase(struct sdk_buffer *out, const struct sdk_words *words,
    const char *name, const struct sdk_binding *bindings)
{
	struct sdk_span rest = sdk_phrase(words, name), found;
	const char *done = rest.text;

	while (bindings != NULL && take_placeholder(&rest, &found)) {
		const struct sdk_binding *binding = bindings;
		struct sdk_span bare = { found.text + 1, found.len - 2 };

		sdk_buffer_add_span(out, sdk_span_between(done, found.text));
		done = rest.text;
		while (
		    binding->name != NULL && !sdk_span_is(bare, binding->name))
			binding++;
		if (binding->text.text != NULL)
			sdk_utf8_put_printable(out, binding->text);
		else
			sdk_buffer_printf(out, "%lld", binding->number);
	}
	sdk_buffer_puts(out, done);
}

/* Finds a placeholder of one text that another lacks. */
static bool
has_extra(struct sdk_span text, struct sdk_span other, struct sdk_span *extra)
{
	while (take_placeholder(&text, extra)) {
		struct sdk_span rest = other, found;

		while (take_placeholder(&rest, &found) &&
		    !sdk_span_equal(found, *extra))
			continue;
		if (found.len == 0)
			return true;
	}
	return false;
}

static bool
refuse(struct sdk_words *words, struct sdk_span subject, const char *why)
{
	sdk_buffer_printf(
	    &words->fault, "'%.*s' %s", (int)subject.len, subject.text, why);
	return false;
}

static bool
add_pair(struct sdk_words *words, struct sdk_span name, struct sdk_span text)
{
	const char *english = english_text(name), *ending = "";
	struct sdk_span extra;

	if (english == NULL && !has_prefix(name, note_prefix))
		return refuse(words, name,
		    "is not a name; english.words has all, in share/sdk or "
		    "the source's boards");
	if (own_text(words, "", name) != NULL)
		return refuse(words, name, "has a text already");
	if (text.len == 0)
		return refuse(words, name, "has no text; '-' leaves it out");
	if (sdk_span_is(text, "-"))
		text = SDK_NO_TEXT;
	else if (is_named(name, "", sdk_span_of("page")) &&
	    !sdk_span_has(text, '{'))
		ending = " {number}";
	else if (english != NULL &&
	    has_extra(text, sdk_span_of(english), &extra))
		return refuse(words, extra, "is no placeholder of this text");
	else if (english != NULL &&
	    has_extra(sdk_span_of(english), text, &extra))
		return refuse(words, extra, "is missing from the text");
	sdk_buffer_printf(&words->pairs, "%.*s%c%.*s%s%c", (int)name.len,
	    name.text, '\0', (int)text.len, text.text, ending, '\0');
	return true;
}

static bool
is_printable(struct sdk_span text)
{
	while (text.len > 0)
		if (sdk_utf8_take_printable(&text) == SDK_REPLACEMENT)
			return false;
	return true;
}

static bool
read_line(struct sdk_words *words, struct sdk_span line)
{
	if (sdk_span_starts(line, byte_order_mark))
		line = sdk_span_after(line, strlen(byte_order_mark));
	line = sdk_span_trim(line);
	if (line.len == 0 || *line.text == '#')
		return true;

	size_t equals = sdk_span_until(line, "=");
	struct sdk_span name = sdk_span_trim(sdk_span_head(line, equals));
	struct sdk_span text =
	    sdk_span_trim(sdk_span_after(line, equals + (equals < line.len)));

	if (line.len > LONGEST_LINE)
		sdk_buffer_printf(
		    &words->fault, "a line of over %d bytes", LONGEST_LINE);
	else if (!is_printable(name) || !is_printable(text))
		sdk_buffer_puts(&words->fault,
		    "a control character, or not UTF-8; save the file as "
		    "UTF-8");
	else if (equals == line.len)
		refuse(words, line, "is not name=text");
	else
		return add_pair(words, name, text);
	return false;
}

/* Bytes are taken as they are, unless a byte order mark declares UTF-16. */
static struct sdk_span
decode(struct sdk_buffer *store, struct sdk_span file)
{
	const uint8_t *bytes = (const uint8_t *)file.text;
	bool little = sdk_span_starts(file, "\xff\xfe");
	uint32_t high = 0;

	if (!little && !sdk_span_starts(file, "\xfe\xff"))
		return file;
	for (size_t i = 0; i + 1 < file.len; i += 2)
		sdk_utf8_put_unit(store,
		    (uint32_t)bytes[i + little] << 8 | bytes[i + !little],
		    &high);
	if (high != 0 || file.len % 2 != 0)
		sdk_utf8_put(store, SDK_REPLACEMENT);
	return sdk_buffer_span(store);
}

void
sdk_words_read(struct sdk_words *words, struct sdk_span file, const char *path)
{
	struct sdk_buffer store = { 0 };
	struct sdk_span rest = decode(&store, file);

	for (int line = 1; rest.len > 0; line++) {
		size_t len = sdk_line_length(rest);

		sdk_buffer_printf(&words->fault, "%s:%d: ", path, line);
		if (!read_line(words, sdk_span_head(rest, len)))
			break;
		words->fault.len = 0;
		rest = sdk_span_after(rest, len);
		rest = sdk_span_after(rest, sdk_span_starts(rest, "\r"));
		rest = sdk_span_after(rest, sdk_span_starts(rest, "\n"));
	}
	words->pairs.failed |= store.failed;
	sdk_buffer_free(&store);
}
