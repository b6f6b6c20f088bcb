/* Translates links that carry a puzzle, and their compressed payloads alone. */
#include "base/encoding.h"
#include "base/lzstring.h"
#include "read/sources/source.h"

/* What lz-string makes of the start of a JSON object. */
#define PAYLOAD_START "N4I"

/* Anything shorter is the name of a puzzle on a server. */
enum { SHORTEST_PAYLOAD = 48 };

/* A real payload has up to 40 slashes; this bounds the work on a bad one. */
enum { MOST_REPAIRS = 64 };

/* The value of a parameter such as "q=", or nothing. */
static struct sdk_span
parameter(struct sdk_span link, const char *name)
{
	link = sdk_span_from(link, "?");
	for (struct sdk_span pair; sdk_span_word(&link, "?&#", &pair);)
		if (sdk_span_starts(pair, name))
			return sdk_span_after(pair, strlen(name));
	return SDK_NO_TEXT;
}

/* A browser's address bar leaves the scheme out. */
static bool
is_link(struct sdk_span text)
{
	struct sdk_span host =
	    sdk_span_leading(text, "abcdefghijklmnopqrstuvwxyz.-");
	struct sdk_span rest = sdk_span_after(text, host.len);

	return sdk_span_starts(host, "http") ? sdk_span_starts(rest, "://")
	                                     : sdk_span_has(host, '.') &&
	        host.text[0] > '.' && sdk_span_starts(rest, "/");
}

/* Finds the payload in an f-puzzles or SudokuPad link, with any prefix. */
static struct sdk_span
payload_of(struct sdk_span link)
{
	struct sdk_span payload = parameter(link, "load=");

	if (payload.len == 0)
		payload = parameter(link, "puzzleid=");
	if (payload.len > 0)
		return payload;
	link = sdk_span_from(link, ".");
	link = sdk_span_from(link, "/");
	link = sdk_span_after(link,
	    sdk_span_starts(link, "/sudoku/") ? strlen("/sudoku/")
	                                      : link.len > 0);
	return sdk_span_before(link, "?#");
}

/* Why a payload of a known kind cannot be read; or else NULL. */
static const char *
foreign_payload(struct sdk_span text, struct sdk_span payload)
{
	if (sdk_span_starts(payload, "scl" PAYLOAD_START) ||
	    sdk_span_starts(payload, "ctc" PAYLOAD_START) ||
	    (is_link(text) && sdk_span_starts(payload, "scf") &&
	        payload.len >= SHORTEST_PAYLOAD))
		return "a SudokuPad drawing, which does not state its rules";
	if (is_link(text) && sdk_span_mentions(text, "p=") &&
	    sdk_span_mentions(sdk_span_head(text, SHORTEST_PAYLOAD), "penpa"))
		return "a Penpa+ drawing, which does not state its rules";
	if (is_link(text) && sdk_span_mentions(text, "sudokumaker") &&
	    parameter(text, "puzzle=").len > 0)
		return "SudokuMaker links are not read";
	return NULL;
}

/*
 * Expands and translates a payload, and returns NULL or the fault. A "//" in a
 * URL's path may have been collapsed, which derails the decoder soon after. So
 * while tries are left, this doubles each slash from the fault back to `from`.
 * The buffer must have room for one more byte for each try.
 */
static const char *
unpack(struct sdk_translation *to, struct sdk_buffer *text, size_t from,
    int *tries)
{
	struct sdk_buffer json = { 0 };
	struct sdk_span rest = sdk_buffer_span(text);
	const char *fault = sdk_lz_expand(&json, &rest);
	size_t at = text->len - rest.len;

	if (fault == NULL && !sdk_translate_json(to, sdk_buffer_span(&json)))
		fault = "the payload is not f-puzzles JSON";
	to->rules->failed |= json.failed;
	sdk_buffer_free(&json);

	/* A word of padding may follow the payload, and then a note. */
	rest = sdk_span_trim(sdk_span_from(rest, " "));
	if (fault == NULL && !sdk_span_only(rest, "A="))
		sdk_notes_add(to->notes, rest);
	while (fault != NULL && *tries > 0 && at-- > from) {
		if (text->data[at] != '/')
			continue;
		--*tries;
		memmove(text->data + at + 1, text->data + at, text->len++ - at);
		if (unpack(to, text, at + 1, tries) == NULL)
			return NULL;
		memmove(text->data + at, text->data + at + 1, --text->len - at);
	}
	return fault;
}

bool
sdk_translate_link(struct sdk_translation *to, struct sdk_span text)
{
	struct sdk_span payload = text;
	struct sdk_buffer plain = { 0 };
	int tries = MOST_REPAIRS;

	/* These end a field, and no payload has them. */
	if (sdk_span_has(text, ',') || sdk_span_has(text, ';'))
		return false;
	if (is_link(text)) {
		/* A '+' is a space, which means nothing in rules. */
		for (struct sdk_span rest = parameter(text, "q="), word;
		     sdk_span_word(&rest, "+", &word);)
			sdk_percent_decode(to->rules, word);
		if (sdk_looks_like_rules(sdk_buffer_span(to->rules)) ||
		    (to->rules->len > 0 &&
		        sdk_span_mentions(text, "/interactive-sudoku-solver")))
			return true;
		to->rules->len = 0;
		payload = payload_of(text);
	}
	if (text.len < SHORTEST_PAYLOAD)
		return false;

	const char *fault = foreign_payload(text, payload);

	if (sdk_span_starts(payload, "fpuz"))
		payload = sdk_span_skip(payload, "fpuzzles");
	if (fault == NULL && !sdk_span_starts(payload, PAYLOAD_START))
		return false;
	sdk_percent_decode(&plain, payload);
	if (fault == NULL && sdk_buffer_reserve(&plain, MOST_REPAIRS) != NULL)
		fault = unpack(to, &plain, 0, &tries);
	if (fault != NULL)
		sdk_cause_set(&to->fault, "%s", fault);
	to->rules->failed |= plain.failed;
	sdk_buffer_free(&plain);
	return true;
}

const char *
sdk_link_refusal(struct sdk_span text)
{
	static const char *const hosts[] = { "sudokupad.", "f-puzzles.com/",
		"crackingthecryptic.com/", "tinyurl.com/", "bit.ly/", NULL };

	if (!is_link(text))
		return NULL;
	return sdk_span_mentions_any(text, hosts) &&
	        payload_of(text).len < SHORTEST_PAYLOAD
	    ? "a short link: its puzzle is on a server; export the full "
	      "f-puzzles link"
	    : "an unknown kind of link";
}
