#include "read/keywords.h"

#include "puzzle/notation.h"
#include "puzzle/rule_table.h"
#include "read/cells/text_grid.h"

#define ALPHANUMERIC \
	SDK_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

static bool
is_lower(char c)
{
	return c >= 'a' && c <= 'z';
}

static bool
is_upper(char c)
{
	return c >= 'A' && c <= 'Z';
}

/* Whether a word of "snake_case", "camelCase" or prose is in the list. */
static bool
has_word(struct sdk_span text, const char *const words[])
{
	const char *at = text.text;

	for (size_t start = 0, end; start < text.len; start = end) {
		end = start + 1;
		if (!sdk_is_letter(at[start]))
			continue;
		while (end < text.len &&
		    (is_lower(at[end]) ||
		        (is_upper(at[end]) && is_upper(at[end - 1]))))
			end++;

		struct sdk_span word = sdk_span_between(at + start, at + end);

		if (sdk_span_is_any(word, words) ||
		    (word.len > 2 && sdk_is_one_of(at[end - 1], "sS") &&
		        sdk_span_is_any(
		            sdk_span_head(word, word.len - 1), words)))
			return true;
	}
	return false;
}

bool
sdk_mentions_rule(struct sdk_span text)
{
	static const char *const words[] = { "knight", "antiknight", "king",
		"antiking", "diagonal", "killer", "killercage", "cage",
		"thermo", "thermometer", "arrow", "jigsaw", "irregular",
		"extraregion", "sandwich", "sandwichsum", "kropki",
		"consecutive", "nonconsecutive", "windoku", "hyper", "renban",
		"whisper", "palindrome", "quadruple", "disjoint",
		"disjointgroup", "samurai", "inequalities", "xv", "sudokux",
		NULL };
	static const char *const crossed[] = { "sudoku x", "sudoku-x",
		"x-sudoku", "x sudoku", "xsudoku", NULL };

	return has_word(text, words) || sdk_span_is_any(text, crossed);
}

/* Whether a word names a variant, a rule of the whole grid, or a cell. */
static bool
belongs_in_rules(struct sdk_span word)
{
	struct sdk_span name = sdk_span_leading(word, ALPHANUMERIC);

	for (enum sdk_rule rule = 0; rule < SDK_RULE_KINDS; rule++)
		if (sdk_rule_table[rule].operands == SDK_NO_CELLS &&
		    sdk_span_is_word(name, sdk_rule_name(rule)))
			return true;
	return sdk_mentions_rule(word) || sdk_span_starts(name, "Anti") ||
	    (name.len == 4 && name.text[0] == 'R' && name.text[2] == 'C');
}

/*
 * Whether some word looks like part of an ISS item. It needs both a dot and a
 * tilde, as in "~ .Any" and ".any~5". If it names a rule or a cell, one of them
 * before it is enough.
 */
static bool
has_item(struct sdk_span text)
{
	while (text.len > 0) {
		struct sdk_span signs = sdk_span_before(text, ALPHANUMERIC);
		bool is_path = sdk_span_ends(sdk_span_strip(signs, "."), "/");
		bool has_tilde = sdk_span_has(signs, '~');
		bool has_dot =
		    sdk_span_ends(signs, ".") && !sdk_span_ends(signs, "..");
		struct sdk_span word =
		    sdk_span_before(sdk_span_after(text, signs.len),
		        is_path ? " \t" : " \t\n~,;:|=\"");

		text = sdk_span_after(text, signs.len + word.len);
		if (is_path || word.len == 0 || !sdk_is_letter(word.text[0]))
			continue;
		if ((has_dot && (has_tilde || sdk_span_starts(text, "~"))) ||
		    ((has_dot || has_tilde) && belongs_in_rules(word)))
			return true;
	}
	return false;
}

bool
sdk_text_states_rules(struct sdk_span text)
{
	struct sdk_variant variant;

	/* A grid's own rules are not stray, and its letters are no words. */
	if (!sdk_looks_like_rules(text) || !sdk_variant_read(&variant, text, 0))
		return !sdk_looks_like_grid(sdk_span_before(text, "~")) &&
		    has_item(text);

	bool states_rules = sdk_rules_are_variant(variant.rules);

	sdk_rules_free(variant.rules);
	return states_rules;
}

/*
 * Two more words count in keys and values. In prose they do not: "region" may
 * describe the classic rules, and "skyscraper" a technique.
 */
static bool
may_mention_rule(struct sdk_span text)
{
	static const char *const words[] = { "region", "skyscraper", NULL };

	return sdk_mentions_rule(text) || has_word(text, words);
}

bool
sdk_names_kind(struct sdk_span key)
{
	static const char *const words[] = { "variant", "variants", "variation",
		"rule", "rules", "ruleset", "rule_set", "constraint",
		"constraints", NULL };

	static const char *const more[] = { "extra", "special", "additional",
		NULL };

	return sdk_span_is_any(key, words) ||
	    (has_word(key, words) && has_word(key, more));
}

/* Whether a key may name the variant, or else a difficulty or a technique. */
static bool
may_name_kind(struct sdk_span key)
{
	static const char *const words[] = { "type", "kind", "mode", "variant",
		"variation", "rule", "ruleset", "constraint", NULL };

	return has_word(key, words);
}

/* "cages" names a rule; "skyscrapers_used" and "diagonal_symmetry" do not. */
static bool
is_rule_name(struct sdk_span key)
{
	static const char *const others[] = { "symmetry", "symmetric", "used",
		"count", "technique", NULL };

	return may_mention_rule(key) && !has_word(key, others);
}

bool
sdk_states_rule(struct sdk_span key, struct sdk_span value)
{
	static const char *const nothing[] = { "0", "false", "no", "null",
		"none", "nan", "-", "[]", "{}", NULL };
	static const char *const plain[] = { "classic", "standard", "normal",
		"regular", "plain", "vanilla", "default", "basic", "original",
		"usual", "traditional", "row", "column", "box", "boxes", NULL };

	value = sdk_span_trim(value);
	if (value.len == 0 || sdk_span_is_any(value, nothing) ||
	    sdk_span_mentions(key, "symmetry"))
		return false;
	if (is_rule_name(key))
		return true;
	if (!may_name_kind(key))
		return false;
	if (may_mention_rule(value) || sdk_span_is_word(value, "x"))
		return true;

	/* Setters add their own rules after "Normal sudoku rules apply." */
	if (sdk_span_mentions(value, "rules apply. "))
		return true;
	return sdk_names_kind(key) && !has_word(value, plain) &&
	    !sdk_span_is_word(value, "sudoku") &&
	    !sdk_span_only(value, "0123456789xX");
}

bool
sdk_names_attempt(struct sdk_span key)
{
	static const char *const words[] = { "prediction", "predicted",
		"output", "response", "completion", "attempt", "guess", NULL };

	return has_word(key, words);
}

static enum sdk_role
role_of(struct sdk_span name)
{
	static const char *const solutions[] = { "solution", "answer", "solved",
		NULL };

	if (sdk_span_mentions_any(name, solutions) &&
	    !sdk_span_mentions(name, "unsolved"))
		return SDK_ROLE_SOLUTION;
	return may_name_kind(name) || is_rule_name(name) ? SDK_ROLE_RULE
	                                                 : SDK_ROLE_NOTE;
}

enum sdk_role
sdk_role_of_key(struct sdk_span key)
{
	static const char *const puzzles[] = { "puzzle", "quiz", "quizzes",
		"question", "grid", "board", NULL };
	static const char *const data[] = { "data", "value", "values", "cells",
		"rows", "givens", "sudoku", NULL };
	static const char *const marks[] = { "candidate", "pencil", NULL };

	if (sdk_span_is_any(key, puzzles))
		return SDK_ROLE_PUZZLE;
	if (sdk_span_is_any(key, data))
		return SDK_ROLE_DATA;
	if (sdk_span_is(key, "notes") || sdk_span_mentions_any(key, marks))
		return SDK_ROLE_MARKS;
	return role_of(key);
}

enum sdk_role
sdk_role_of_column(struct sdk_span name)
{
	static const char *const puzzles[] = { "puzzle", "quiz", "question",
		"problem", "sudoku", "grid", "board", "unsolved", NULL };
	enum sdk_role role = role_of(name);

	if (sdk_span_has_any(name, "0123456789"))
		return SDK_ROLE_CELL;
	return role == SDK_ROLE_NOTE && sdk_span_mentions_any(name, puzzles)
	    ? SDK_ROLE_PUZZLE
	    : role;
}
