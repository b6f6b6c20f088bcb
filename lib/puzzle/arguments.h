/*
 * The single arguments of an item, which add up to a clue. Whatever returns
 * false has failed as the parser does.
 */
#ifndef SDK_PUZZLE_ARGUMENTS_H
#define SDK_PUZZLE_ARGUMENTS_H

#include "puzzle/parser.h"

/* The clue that is being put together. */
struct sdk_item {
	struct sdk_parser *parser;
	const struct sdk_grid *grid;
	const struct sdk_rule_row *form;
	struct sdk_clue clue;
	sdk_cell cells[SDK_MAX_CELLS];
	int numbers[SDK_MAX_CELLS];
};

static inline bool
sdk_item_refuse(
    struct sdk_item *item, struct sdk_span argument, const char *why)
{
	return sdk_parser_refuse(item->parser, argument, why);
}

static inline bool
sdk_item_has_more(const struct sdk_item *item)
{
	return item->parser->rest.text != NULL;
}

/* Adds the clue, and starts another like it with no cells. */
bool sdk_item_add_clue(struct sdk_item *item);

bool sdk_item_add_cell(struct sdk_item *item, int cell);

bool sdk_item_add_number(struct sdk_item *item, int number);

/* A cell, moved as any Replicate around the item says. */
bool sdk_item_read_cell(struct sdk_item *item, struct sdk_span text, int *cell);

/* The clue's own number. */
bool sdk_item_read_value(struct sdk_item *item, struct sdk_span text);

/* The number that stands before the cells, with any weights. */
bool sdk_item_read_leading_number(struct sdk_item *item);

/* Values of the grid with a mark between them, which become numbers. */
bool sdk_item_read_values(
    struct sdk_item *item, struct sdk_span list, char mark);

/* Sorts the first cells. Weights go with them, unless all are 1. */
void sdk_item_sort_cells(struct sdk_item *item, int count);

#endif
