/*
 * From a string to rules. syntax/ yields the grid and the clues; this file
 * sorts and checks the clues, and spells them again in the canonical way.
 */
#include "puzzle/notation.h"

#include <stdlib.h>

#include "puzzle/spell.h"
#include "puzzle/syntax/parser.h"

#define WHITE_SPACE " \t\r\n"

const char *
sdk_rule_name(enum sdk_rule rule)
{
	return sdk_rule_table[rule].name;
}

void
sdk_put_cell_argument(struct sdk_buffer *out, int size, int cell)
{
	sdk_spell_cell(out, sdk_square_grid(size), cell);
}

const sdk_cell *
sdk_diagonal_end(const sdk_cell *sorted, int count, int size)
{
	int row = sorted[0] / size, column = sorted[0] % size;
	int across = sorted[count - 1] % size > column ? 1 : -1;
	int before = across > 0 ? column : size - 1 - column;

	for (int i = 1; i < count; i++)
		if (sorted[i] != sorted[i - 1] + size + across)
			return NULL;
	if (count < 2 || count != size - abs(row - before) ||
	    (row > 0 && before > 0))
		return NULL;
	return (across > 0 ? column : row) == 0 ? sorted : &sorted[count - 1];
}

/* A cell that may take one digit is a given. Any other list is a clue. */
static bool
separate_givens(struct sdk_parser *parser)
{
	for (int i = 0; i < parser->grid.cells; i++) {
		sdk_digits set = parser->allowed[i];
		bool is_whole = set == sdk_all_digits(parser->grid.size);
		sdk_cell cell = (sdk_cell)i;

		parser->variant->cells[cell] =
		    sdk_symbol_of_set(is_whole ? 0 : set);
		if (!is_whole && parser->variant->cells[cell] == '.' &&
		    !sdk_parser_add(parser,
		        (struct sdk_clue){ .rule = SDK_ONE_OF,
		            .value = (int)set,
		            .count = 1,
		            .cells = &cell }))
			return false;
	}
	return true;
}

/* Refuses a dot in an Or under a negative rule: its exemption is unclear. */
static bool
check_dots(struct sdk_parser *parser, const struct sdk_clue *whole)
{
	for (int i = 0; i < whole->part_count; i++) {
		const struct sdk_clue *part = &whole->parts[i];

		for (enum sdk_rule rule = SDK_STRICT_KROPKI;
		     rule <= SDK_STRICT_XV; rule++)
			if (sdk_rule_exempts(part->rule, rule) &&
			    parser->has_rule[rule])
				return sdk_parser_fail(parser,
				    ".%s cannot stand in an .Or under .%s",
				    sdk_rule_name(part->rule),
				    sdk_rule_name(rule));
		if (!check_dots(parser, part))
			return false;
	}
	return true;
}

/* An alternative of several clues is written as an And, one level deeper. */
static int
depth_of(const struct sdk_clue *clue)
{
	int deepest = 0;

	for (int i = 0; i < clue->part_count; i++) {
		int depth = depth_of(&clue->parts[i]);

		deepest = depth > deepest ? depth : deepest;
	}
	return deepest + (sdk_rule_table[clue->rule].operands == SDK_PARTS);
}

static bool
check_depth(struct sdk_parser *parser, const struct sdk_clue *clue)
{
	return depth_of(clue) <= SDK_MOST_NESTING ||
	    sdk_parser_fail(parser,
	        ".Or: items nest more than %d deep, written out",
	        SDK_MOST_NESTING);
}

static bool
is_plain(const struct sdk_rules *rules)
{
	const struct sdk_grid *grid = &rules->grid;

	return rules->count == 0 && sdk_grid_is_square(grid) &&
	    sdk_size_is_sudoku(grid->size) && grid->offset == 0 &&
	    grid->region_size == grid->size && grid->has_boxes;
}

/* Copies the rules into the parser's arena, and makes them its owner. */
static const struct sdk_rules *
pack(struct sdk_parser *parser, struct sdk_rules rules, struct sdk_span text)
{
	struct sdk_arena *arena = &parser->arena;

	rules.clues = sdk_arena_copy(
	    arena, rules.clues, (size_t)rules.count * sizeof *rules.clues);
	rules.text.text = sdk_arena_copy(arena, text.text, text.len);
	rules.text.len = text.len;

	struct sdk_rules *kept = sdk_arena_copy(arena, &rules, sizeof rules);

	if (arena->failed)
		return NULL;
	kept->arena = *arena;
	*arena = (struct sdk_arena){ 0 };
	return kept;
}

static const struct sdk_rules *
finish(struct sdk_parser *parser)
{
	struct sdk_rules rules = { .grid = parser->grid };
	const struct sdk_rules *packed = NULL;
	struct sdk_buffer text = { 0 };

	rules.clues = sdk_parser_sort(parser, 0, &rules.count);
	if (is_plain(&rules))
		return &sdk_plain_rules[rules.grid.size];
	for (int i = 0; i < rules.count; i++)
		if (!check_dots(parser, &rules.clues[i]) ||
		    !check_depth(parser, &rules.clues[i]))
			return NULL;
	sdk_spell_rules(&text, &rules, SDK_MOST_RULE_BYTES);
	if (text.len > SDK_MOST_RULE_BYTES)
		sdk_parser_fail(parser,
		    "the rules take more than %d bytes, written out",
		    SDK_MOST_RULE_BYTES);
	else if (!text.failed)
		packed = pack(parser, rules, sdk_buffer_span(&text));
	sdk_buffer_free(&text);
	return packed;
}

static struct sdk_span
without_spaces(struct sdk_span text, struct sdk_buffer *store)
{
	const char *space = WHITE_SPACE;

	while (*space != '\0' && !sdk_span_has(text, *space))
		space++;
	if (*space == '\0')
		return text;
	for (struct sdk_span word; sdk_span_word(&text, WHITE_SPACE, &word);)
		sdk_buffer_add_span(store, word);
	return sdk_buffer_span(store);
}

static const struct sdk_rules *
read_clues(struct sdk_parser *parser, struct sdk_span text)
{
	for (int cell = 0; cell < parser->grid.cells; cell++)
		parser->allowed[cell] = sdk_all_digits(parser->grid.size);
	if (!sdk_items_read(parser, text) || !separate_givens(parser))
		return NULL;
	return finish(parser);
}

static bool
parse(struct sdk_variant *variant, struct sdk_span text, int side,
    bool wants_clues)
{
	struct sdk_parser parser;
	struct sdk_buffer joined = { 0 };

	memset(&parser, 0, offsetof(struct sdk_parser, cells));
	parser.variant = variant;
	variant->rules = NULL;
	variant->fault[0] = '\0';
	text = without_spaces(text, &joined);
	if (!joined.failed && sdk_shape_read(&parser, text, side))
		variant->rules = wants_clues
		    ? read_clues(&parser, text)
		    : pack(&parser, (struct sdk_rules){ .grid = parser.grid },
		          SDK_NO_TEXT);
	sdk_buffer_free(&joined);
	sdk_buffer_free(&parser.clues);
	sdk_buffer_free(&parser.customs);
	sdk_arena_free(&parser.arena);
	return variant->rules != NULL;
}

bool
sdk_variant_read(struct sdk_variant *variant, struct sdk_span text, int side)
{
	return parse(variant, text, side, true);
}

bool
sdk_variant_read_shape(
    struct sdk_variant *variant, struct sdk_span text, int side)
{
	return parse(variant, text, side, false);
}

/* Takes a dot and a name off the text, and counts its lower-case letters. */
static size_t
take_name(struct sdk_span *text)
{
	size_t end = 1, small = 0;

	for (; end < text->len && (text->text[end] | 0x20) >= 'a' &&
	     (text->text[end] | 0x20) <= 'z';
	     end++)
		small += text->text[end] >= 'a';
	*text = sdk_span_trim(sdk_span_after(*text, end));
	return small;
}

bool
sdk_looks_like_rules(struct sdk_span text)
{
	enum { SHORTEST_WORD = 4 };

	/* Only these tell a name that lacks its capital from a file's name. */
	struct sdk_span tail = sdk_span_from(text, "~");
	bool has_arguments = tail.len > 1 && tail.text[1] != '.';

	/* ISS allows one empty item first. More dots are probably blanks. */
	text = sdk_span_after(text, sdk_span_starts(text, ".."));

	/* A short name could be a row's letters, so look at the next item. */
	while (text.len >= 3 && text.text[0] == '.') {
		if (text.text[1] == '~')
			return sdk_is_one_of(text.text[2], "RrV");
		if (!sdk_is_letter(text.text[1]) ||
		    (text.text[1] >= 'a' && !has_arguments))
			return false;

		if (sdk_span_is(text, ".Or") || sdk_span_is(text, ".And") ||
		    sdk_span_is(text, ".End"))
			return true;

		size_t small = take_name(&text);

		if (sdk_span_starts(text, "~"))
			return !sdk_span_starts(text, "~.");
		if (small >= SHORTEST_WORD)
			return text.len == 0 || text.text[0] == '.';
		if (small == 0)
			return false;
	}
	return false;
}

void
sdk_rules_free(const struct sdk_rules *rules)
{
	if (rules == NULL)
		return;

	struct sdk_arena arena = rules->arena;

	sdk_arena_free(&arena);
}
