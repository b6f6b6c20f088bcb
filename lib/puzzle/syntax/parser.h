/*
 * The parser of the notation. A string is a list of items, each of which is a
 * dot, a name, and arguments that start with '~':
 *
 *      .Shape~6x6.Cage~7~R1C1~R1C2.Or.X~R2C1~R2C2.V~R2C1~R2C2.End
 *
 * A first pass reads the items that define the grid, and a second the rest. One
 * item may yield several clues. A function that returns false or NULL has
 * written the reason to the variant's `fault`, unless memory ran out.
 */
#ifndef SDK_PUZZLE_SYNTAX_PARSER_H
#define SDK_PUZZLE_SYNTAX_PARSER_H

#include "puzzle/puzzle.h"
#include "puzzle/rule_table.h"

/* Each is well above what published puzzles use, and is stated in sdk(5). */
enum {
	SDK_MOST_CLUES = 100000,
	SDK_MOST_RULE_BYTES = 250000, /* so that a line holds four grids */
	SDK_MOST_NESTING = 16,
	SDK_MOST_SUBGRIDS = 32,
	SDK_MOST_REGIONS = 62,    /* of a jigsaw: 0-9, a-z and A-Z */
	SDK_MOST_STEPS = 32000000 /* see sdk_parser_spend() */
};

struct sdk_parser {
	struct sdk_variant *variant;
	struct sdk_grid grid;
	struct sdk_arena arena; /* the finished rules take it over */

	/* Clues so far. The last may be parts of an Or that is still open. */
	struct sdk_buffer clues;
	struct sdk_buffer customs; /* the codes that custom.c has decoded */
	bool has_rule[SDK_RULE_KINDS];
	long clue_count, listed_cells, steps;
	int64_t automaton_work; /* of all lines: transitions times cells */

	/* The Or, And and Replicate items that enclose the current one. */
	int nesting, alternatives;
	bool is_replicating;
	const struct sdk_block *home; /* where a Replicate's cells lie */
	struct sdk_position shift;

	/* The current item, its unread arguments, and its unfinished clue. */
	const char *name;
	const struct sdk_rule_info *info;
	struct sdk_span rest;
	struct sdk_clue clue;

	/* These are too long to zero for each string, so they come last. */
	sdk_cell cells[SDK_MAX_CELLS]; /* of that clue */
	int numbers[SDK_MAX_CELLS];
	sdk_digits allowed[SDK_MAX_CELLS]; /* by the cells' lists of digits */
};

/* parser.c: faults, single arguments, and the list of clues. */

SDK_PRINTF(2, 3)
bool sdk_parser_fail(struct sdk_parser *parser, const char *format, ...);

/* Fails with ".Name: 'argument' why". */
bool sdk_parser_refuse(
    struct sdk_parser *parser, struct sdk_span argument, const char *why);

/*
 * Counts work that the length of the string does not bound, such as expanding a
 * Replicate or compiling a Regex, and fails if there has been too much.
 */
bool sdk_parser_spend(struct sdk_parser *parser, size_t steps);

/* Takes the next argument, which is empty if there is none. */
struct sdk_span sdk_parser_next(struct sdk_parser *parser);

/* Fails if the item has further arguments. */
bool sdk_parser_end(struct sdk_parser *parser);

/* Reads a position such as "R4Ca", which need not be on the grid. */
bool sdk_parser_position(
    struct sdk_parser *parser, struct sdk_span text, struct sdk_position *at);

/* Reads the name of a cell, such as "R4Ca" or "VA3". */
bool sdk_parser_cell(
    struct sdk_parser *parser, struct sdk_span text, int *cell);

/* Returns the block that has this name, or NULL, which is not a failure. */
const struct sdk_block *sdk_parser_block(
    const struct sdk_parser *parser, struct sdk_span name);

/* Copies text to the arena, percent-encoded so that it is safe in a record. */
struct sdk_span sdk_parser_keep_text(
    struct sdk_parser *parser, struct sdk_span text);

/* Adds a clue, with copies of its cells and numbers. */
bool sdk_parser_add(struct sdk_parser *parser, struct sdk_clue clue);

/* Sorts the clues from `first` on, drops repeats, and returns the others. */
struct sdk_clue *sdk_parser_sort(
    struct sdk_parser *parser, size_t first, int *count);

/* arguments.c: building the unfinished clue. */

bool sdk_parser_add_cell(struct sdk_parser *parser, int cell);
bool sdk_parser_add_number(struct sdk_parser *parser, int number);

/* Adds the clue to the list, and starts another like it with no cells. */
bool sdk_parser_end_clue(struct sdk_parser *parser);

/* Reads a cell, and moves it as any enclosing Replicate says. */
bool sdk_parser_moved_cell(
    struct sdk_parser *parser, struct sdk_span text, int *cell);

/* Reads the clue's value, which must be in the range that its rule allows. */
bool sdk_parser_value(struct sdk_parser *parser, struct sdk_span text);

/* Reads the value from the next argument, with the weights of a Sum. */
bool sdk_parser_leading_number(struct sdk_parser *parser);

/* Adds a list of the grid's values, such as "1_2_2", to the clue's numbers. */
bool sdk_parser_values(
    struct sdk_parser *parser, struct sdk_span list, char separator);

/* Sorts the first cells with their weights, and drops weights if all are 1. */
void sdk_parser_sort_cells(struct sdk_parser *parser, int count);

/* shape.c: the first pass. `side` is as for sdk_variant_read(). */
bool sdk_shape_read(struct sdk_parser *parser, struct sdk_span text, int side);
bool sdk_is_shape_item(struct sdk_span name);

/* items.c: the second pass. The text has no white space. */
bool sdk_items_read(struct sdk_parser *parser, struct sdk_span text);

/*
 * operands.c: reads the arguments of the current item, and adds its clues. The
 * old items Binary and BinaryX exchange '-' and '_' in their codes.
 */
bool sdk_operands_read(
    struct sdk_parser *parser, enum sdk_rule rule, bool is_binary);

/* implied.c: does the same for the items that do not list their cells. */
bool sdk_implied_read(struct sdk_parser *parser);

/* custom.c: decodes the code of a Pair, PairX, NFA or Regex. */
const struct sdk_custom *sdk_custom_read(struct sdk_parser *parser,
    enum sdk_rule rule, struct sdk_span code, bool is_binary);

/* Tests one bit of a set that is written in base 64. */
bool sdk_bit_set_has(struct sdk_span set, size_t member);

/* nfa.c and regex.c: a code is base 64, but a Regex with a % is URL-encoded. */
bool sdk_nfa_read(struct sdk_parser *parser, struct sdk_span code,
    struct sdk_automaton *automaton);
bool sdk_regex_read(struct sdk_parser *parser, struct sdk_span code,
    struct sdk_automaton *automaton);

/* Makes an item the current one, and returns its name. */
static inline struct sdk_span
sdk_parser_begin(struct sdk_parser *parser, struct sdk_span item)
{
	parser->rest = item;
	return sdk_parser_next(parser);
}

static inline bool
sdk_parser_has_more(const struct sdk_parser *parser)
{
	return parser->rest.text != NULL;
}

static inline size_t
sdk_parser_count(const struct sdk_parser *parser)
{
	return parser->clues.len / sizeof(struct sdk_clue);
}

#endif
