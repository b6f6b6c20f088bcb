/* The codes with which setters define rules of their own. */

#include "base/encoding.h"
#include "puzzle/syntax/parser.h"

enum {
	BITS_PER_CHARACTER = 6,
	LONGEST_KEY =
	    SDK_MAX_VARIANT_SIZE * SDK_MAX_VARIANT_SIZE / BITS_PER_CHARACTER + 1
};

/* A code that has been read. */
struct known {
	enum sdk_rule rule;
	const struct sdk_custom *custom;
};

bool
sdk_bit_set_has(struct sdk_span set, size_t member)
{
	size_t at = member / BITS_PER_CHARACTER;

	return at < set.len &&
	    (sdk_base64(set.text[at]) >> member % BITS_PER_CHARACTER & 1);
}

/* Makes a table's code canonical: the current alphabet, no trailing zeros. */
static struct sdk_span
respell_key(char *key, struct sdk_span code, int size, bool is_binary)
{
	int bits = size * size;
	size_t len = 0;

	for (size_t at = 0; at < code.len && bits > 0; at++) {
		int sextet = sdk_base64(code.text[at]);

		if (is_binary && sextet >= sdk_base64('-'))
			sextet ^= 1;
		if (bits < BITS_PER_CHARACTER)
			sextet &= (int)sdk_bits_below(bits);
		key[at] = SDK_BASE64[sextet];
		len = sextet != 0 ? at + 1 : len;
		bits -= BITS_PER_CHARACTER;
	}
	return (struct sdk_span){ key, len };
}

static bool
read_table(struct sdk_parser *parser, struct sdk_custom *custom, bool both_ways)
{
	size_t size = (size_t)parser->grid.size;

	for (size_t a = 0; a < size; a++) {
		for (size_t b = 0; b < size; b++) {
			bool allowed =
			    sdk_bit_set_has(custom->code, a * size + b);

			if (both_ways &&
			    allowed !=
			        sdk_bit_set_has(custom->code, b * size + a))
				return sdk_parser_refuse(parser, custom->code,
				    "is not the same both ways");
			if (allowed)
				custom->table[a] |= sdk_bit((int)b);
		}
	}
	return true;
}

static bool
decode(struct sdk_parser *parser, enum sdk_rule rule, struct sdk_custom *custom)
{
	if (rule == SDK_NFA)
		return sdk_nfa_read(parser, custom->code, &custom->automaton);
	if (rule == SDK_REGEX)
		return sdk_regex_read(parser, custom->code, &custom->automaton);
	return read_table(parser, custom, rule == SDK_PAIR_X);
}

const struct sdk_custom *
sdk_custom_read(struct sdk_parser *parser, enum sdk_rule rule,
    struct sdk_span code, bool is_binary)
{
	const struct known *known = (const void *)parser->customs.data;
	size_t count = parser->customs.len / sizeof *known;
	bool is_text = rule == SDK_REGEX && sdk_span_has(code, '%');
	char key[LONGEST_KEY];

	if (!is_text)
		code = sdk_span_strip(code, "=");
	for (size_t i = 0; i < code.len && !is_text; i++) {
		if (sdk_base64(code.text[i]) < 0) {
			sdk_parser_refuse(parser, code, "is not in base 64");
			return NULL;
		}
	}
	if (rule == SDK_PAIR || rule == SDK_PAIR_X)
		code = respell_key(key, code, parser->grid.size, is_binary);
	if (!sdk_parser_spend(parser, count))
		return NULL;
	for (size_t i = 0; i < count; i++)
		if (known[i].rule == rule &&
		    sdk_span_equal(known[i].custom->code, code))
			return known[i].custom;

	struct sdk_custom custom = { .code =
		                         sdk_parser_keep_text(parser, code) };

	if (parser->arena.failed || !decode(parser, rule, &custom))
		return NULL;

	struct known made = { rule,
		sdk_arena_copy(&parser->arena, &custom, sizeof custom) };

	if (made.custom != NULL)
		sdk_buffer_add(
		    &parser->customs, (const char *)&made, sizeof made);
	return made.custom;
}
