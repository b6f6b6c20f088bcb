#include "puzzle/syntax/parser.h"

#include <stdio.h>

#include "base/encoding.h"

enum { QUOTED = 24, BYTES_PER_CELL = 3 };

bool
sdk_parser_fail(struct sdk_parser *parser, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(parser->variant->fault, sizeof parser->variant->fault, format,
	    args);
	va_end(args);
	return false;
}

bool
sdk_parser_refuse(
    struct sdk_parser *parser, struct sdk_span argument, const char *why)
{
	return sdk_parser_fail(parser, ".%s: '%.*s' %s",
	    parser->name[0] != '\0' ? parser->name : "Given",
	    argument.len < QUOTED ? (int)argument.len : QUOTED, argument.text,
	    why);
}

bool
sdk_parser_spend(struct sdk_parser *parser, size_t steps)
{
	parser->steps += (long)steps;
	return parser->steps <= SDK_MOST_STEPS ||
	    sdk_parser_fail(parser, ".%s: the rules take too long to expand",
	        parser->is_replicating ? "Replicate" : parser->name);
}

struct sdk_span
sdk_parser_next(struct sdk_parser *parser)
{
	struct sdk_span argument = SDK_NO_TEXT;

	sdk_span_field(&parser->rest, '~', &argument);
	return argument;
}

bool
sdk_parser_end(struct sdk_parser *parser)
{
	return !sdk_parser_has_more(parser) ||
	    sdk_parser_refuse(parser, parser->rest, "is an argument too many");
}

bool
sdk_parser_position(
    struct sdk_parser *parser, struct sdk_span text, struct sdk_position *at)
{
	if (text.len != 4 || (text.text[0] | 0x20) != 'r' ||
	    (text.text[2] | 0x20) != 'c')
		return sdk_parser_refuse(
		    parser, text, "is no cell such as R1C2");
	at->row = sdk_base36(text.text[1]) - 1;
	at->column = sdk_base36(text.text[3]) - 1;
	return (at->row >= 0 && at->column >= 0) ||
	    sdk_parser_refuse(parser, text, "is off the grid");
}

const struct sdk_block *
sdk_parser_block(const struct sdk_parser *parser, struct sdk_span name)
{
	for (int i = 0; i < parser->grid.block_count; i++)
		if (sdk_span_equal(parser->grid.blocks[i].name, name))
			return &parser->grid.blocks[i];
	return NULL;
}

static bool
read_extra_cell(struct sdk_parser *parser, struct sdk_span text, int *cell)
{
	size_t letters = sdk_span_until(text, "0123456789");
	const struct sdk_block *block =
	    sdk_parser_block(parser, sdk_span_head(text, letters));
	int number = sdk_span_number(sdk_span_after(text, letters));

	if (block != NULL && block->count == 1 && letters == text.len)
		number = 1;
	if (block == NULL || number < 1 || number > block->count)
		return sdk_parser_refuse(parser, text, "is no cell of a .Var");
	*cell = block->first + number - 1;
	return sdk_parser_spend(parser, (size_t)(block - parser->grid.blocks));
}

bool
sdk_parser_cell(struct sdk_parser *parser, struct sdk_span text, int *cell)
{
	struct sdk_position at = { 0, 0 };

	*cell = 0;
	if (sdk_span_starts(text, "V"))
		return read_extra_cell(parser, text, cell);
	if (!sdk_parser_position(parser, text, &at))
		return false;
	*cell = sdk_cell_at(&parser->grid, at.row, at.column);
	return *cell != SDK_NO_CELL ||
	    sdk_parser_refuse(parser, text, "is off the grid");
}

struct sdk_span
sdk_parser_keep_text(struct sdk_parser *parser, struct sdk_span text)
{
	struct sdk_buffer safe = { 0 };

	sdk_percent_encode(&safe, text, "%");
	text = sdk_buffer_span(&safe);
	text.text = sdk_arena_copy(&parser->arena, text.text, text.len);
	parser->arena.failed |= safe.failed;
	sdk_buffer_free(&safe);
	return parser->arena.failed ? SDK_NO_TEXT : text;
}

bool
sdk_parser_add(struct sdk_parser *parser, struct sdk_clue clue)
{
	parser->has_rule[clue.rule] = true;
	parser->clue_count +=
	    clue.rule == SDK_PAIR_X ? clue.count * (clue.count - 1) / 2 : 1;
	parser->listed_cells += clue.count + clue.number_count;
	if (parser->clue_count > SDK_MOST_CLUES)
		return sdk_parser_fail(
		    parser, "more than %d clues", SDK_MOST_CLUES);
	if (parser->listed_cells > SDK_MOST_RULE_BYTES / BYTES_PER_CELL)
		return sdk_parser_fail(parser,
		    "the rules take more than %d bytes, written out",
		    SDK_MOST_RULE_BYTES);
	clue.cells = sdk_arena_copy(&parser->arena, clue.cells,
	    (size_t)clue.count * sizeof *clue.cells);
	if (clue.number_count > 0)
		clue.numbers = sdk_arena_copy(&parser->arena, clue.numbers,
		    (size_t)clue.number_count * sizeof *clue.numbers);
	else
		clue.numbers = NULL;
	if (clue.label.len == 0)
		clue.label = SDK_NO_TEXT;
	sdk_buffer_add(&parser->clues, (const char *)&clue, sizeof clue);
	return !parser->arena.failed && !parser->clues.failed;
}

static int
compare_texts(struct sdk_span a, struct sdk_span b)
{
	if (a.len != b.len)
		return a.len < b.len ? -1 : 1;
	return a.text == b.text ? 0 : memcmp(a.text, b.text, a.len);
}

/* Custom rules sort by their codes, so that each code is written only once. */
static int
compare_clues(const void *left, const void *right)
{
	const struct sdk_clue *a = left, *b = right;
	int order = (int)a->rule - (int)b->rule;

	if (order == 0 && a->custom != NULL)
		order = compare_texts(a->custom->code, b->custom->code);
	if (order == 0 && a->custom != NULL)
		order = compare_texts(a->label, b->label);
	for (int i = 0; order == 0 && i < a->count && i < b->count; i++)
		order = a->cells[i] - b->cells[i];

	const int fields[] = { order, a->count - b->count, a->value - b->value,
		a->is_loop - b->is_loop, a->part_count - b->part_count };

	for (size_t i = 0; order == 0 && i < SDK_LENGTH(fields); i++)
		order = fields[i];
	for (int i = 0; order == 0 && i < a->part_count; i++)
		order = compare_clues(&a->parts[i], &b->parts[i]);
	for (int i = 0;
	     order == 0 && i < a->number_count && i < b->number_count; i++)
		order = a->numbers[i] - b->numbers[i];
	return order != 0 ? order : a->number_count - b->number_count;
}

struct sdk_clue *
sdk_parser_sort(struct sdk_parser *parser, size_t first, int *count)
{
	size_t all = sdk_parser_count(parser) - first;

	*count = 0;
	if (all == 0)
		return NULL;

	struct sdk_clue *clues = (void *)parser->clues.data;

	clues += first;
	sdk_array_sort(clues, all, sizeof *clues, compare_clues);
	for (size_t i = 0; i < all; i++)
		if (*count == 0 ||
		    compare_clues(&clues[*count - 1], &clues[i]) != 0)
			clues[(*count)++] = clues[i];
	return clues;
}
