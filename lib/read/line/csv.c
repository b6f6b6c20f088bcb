#include "read/line/csv.h"

bool
sdk_csv_field(struct sdk_span *rest, char separator, struct sdk_span *field,
    struct sdk_buffer *store)
{
	if (rest->text == NULL)
		return false;

	struct sdk_span quoted =
	    sdk_span_after(*rest, sdk_span_while(*rest, " "));

	if (!sdk_span_starts(quoted, "\"")) {
		sdk_span_field(rest, separator, field);
		*field = sdk_span_trim(*field);
		return true;
	}

	/* Inside quotes, a quote is doubled. */
	store->len = 0;
	for (;;) {
		quoted = sdk_span_after(quoted, 1);

		size_t len = sdk_span_until(quoted, "\"");

		sdk_buffer_add(store, quoted.text, len);
		quoted =
		    sdk_span_after(quoted, len < quoted.len ? len + 1 : len);
		if (!sdk_span_starts(quoted, "\""))
			break;
		sdk_buffer_putc(store, '"');
	}
	*rest = quoted;
	sdk_span_field(rest, separator, field);
	if (!sdk_span_only(*field, " "))
		sdk_buffer_add_span(store, *field);
	*field = sdk_buffer_span(store);
	return true;
}

bool
sdk_names_solution(struct sdk_span name)
{
	static const char *const words[] = { "solution", "answer", "solved",
		NULL };

	return sdk_span_mentions_any(name, words) &&
	    !sdk_span_mentions(name, "unsolved");
}

bool
sdk_names_puzzle(struct sdk_span name)
{
	static const char *const words[] = { "puzzle", "quiz", "question",
		"problem", "sudoku", "grid", "board", "unsolved", NULL };

	return sdk_span_mentions_any(name, words) && !sdk_names_solution(name);
}
