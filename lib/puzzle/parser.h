/* The inside of the notation: a string of rules while it is being read. */
#ifndef SDK_PUZZLE_PARSER_H
#define SDK_PUZZLE_PARSER_H

#include "puzzle/puzzle.h"
#include "puzzle/rule_table.h"

/* Each is well above what published puzzles use, and is stated in sdk(5). */
enum {
	SDK_MOST_CLUES = 100000,
	SDK_MOST_RULE_BYTES = 250000, /* so that a line holds four grids */
	SDK_MOST_NESTING = 16,
	SDK_MOST_SUBGRIDS = 32,
	SDK_MOST_REGIONS = 62,    /* of a jigsaw: a figure or a letter each */
	SDK_MOST_STEPS = 32000000 /* see sdk_parser_spend() */
};

struct sdk_parser {
	struct sdk_variant *variant;
	struct sdk_grid grid;
	struct sdk_arena arena; /* becomes that of the rules */
	sdk_digits allowed[SDK_MAX_CELLS];

	/* Clues so far. The last may be parts of an Or that is still open. */
	struct sdk_buffer clues;
	struct sdk_buffer customs; /* what each code means; see custom.c */
	bool has_rule[SDK_RULE_KINDS];
	long clue_count, listed_cells, steps;
	int64_t automaton_work; /* of all lines: transitions times cells */

	/* The Or, And and Replicate items around the one in hand. */
	int nesting, alternatives;
	bool is_replicating;
	const struct sdk_block *home; /* of the cells that are moved */
	struct sdk_position shift;

	/* The item in hand, and the rest of its arguments (NULL at the end). */
	const char *name;
	struct sdk_span rest;
};

/* Whatever returns false has set the variant's fault, unless memory failed. */
SDK_PRINTF(2, 3)
bool sdk_parser_fail(struct sdk_parser *parser, const char *format, ...);

/* The fault is ".Name: 'argument' why". */
bool sdk_parser_refuse(
    struct sdk_parser *parser, struct sdk_span argument, const char *why);

/*
 * Counts work that the length of the string does not bound: bytes read again
 * for a Replicate, and the making of automata.
 */
bool sdk_parser_spend(struct sdk_parser *parser, size_t steps);

/* Takes up an item, and returns its name. */
struct sdk_span sdk_parser_begin(
    struct sdk_parser *parser, struct sdk_span item);

/* Empty after the last. */
struct sdk_span sdk_parser_next(struct sdk_parser *parser);

/* Fails if the item has further arguments. */
bool sdk_parser_end(struct sdk_parser *parser);

/* "R4Ca", wherever that may be. */
bool sdk_parser_position(
    struct sdk_parser *parser, struct sdk_span text, struct sdk_position *at);

/* A cell of the grid, as it is named. */
bool sdk_parser_cell(
    struct sdk_parser *parser, struct sdk_span text, int *cell);

/* The block that has this name, or NULL. */
const struct sdk_block *sdk_parser_block(
    const struct sdk_parser *parser, struct sdk_span name);

/* A lasting copy, percent-encoded so that it is safe in any record. */
struct sdk_span sdk_parser_keep_text(
    struct sdk_parser *parser, struct sdk_span text);

/* Adds a clue, with copies of its cells and numbers. */
bool sdk_parser_add(struct sdk_parser *parser, struct sdk_clue clue);

/* Sorts the clues from this one on and drops repeats. Returns those left. */
struct sdk_clue *sdk_parser_sort(
    struct sdk_parser *parser, size_t first, int *count);

static inline size_t
sdk_parser_count(const struct sdk_parser *parser)
{
	return parser->clues.len / sizeof(struct sdk_clue);
}

#endif
