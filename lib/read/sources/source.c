/* Tries each source in turn. */
#include "read/sources/source.h"

/* Takes a bare constraint string. A comma or semicolon would end a field. */
static bool
translate_rules(struct sdk_translation *to, struct sdk_span text)
{
	if (!sdk_looks_like_rules(text) || sdk_span_has(text, ',') ||
	    sdk_span_has(text, ';'))
		return false;
	sdk_buffer_add_span(to->rules, text);
	return true;
}

bool
sdk_resembles_fpuzzle(struct sdk_span text)
{
	return sdk_span_starts(text, "{") && sdk_span_ends(text, "}") &&
	    sdk_span_mentions(text, "\"size\"") &&
	    sdk_span_mentions(text, "[[{");
}

bool
sdk_translate(struct sdk_text_grid *grid, struct sdk_span text,
    struct sdk_buffer *rules, struct sdk_buffer *notes)
{
	static sdk_translator *const sources[] = { translate_rules,
		sdk_translate_jsudoku, sdk_translate_sumocue,
		sdk_translate_sudokuwiki, sdk_translate_arrows,
		sdk_translate_json, sdk_translate_link };
	struct sdk_translation to = { .rules = rules, .notes = notes };

	for (size_t i = 0; i < SDK_LENGTH(sources); i++) {
		rules->len = 0;
		if (sources[i](&to, text) || to.fault.text[0] != '\0') {
			sdk_translation_finish(&to, grid);
			return true;
		}
	}
	return sdk_translate_solo(&to, text, grid) ||
	    sdk_translate_hodoku(&to, text, grid);
}
