/* A row for each rule: its syntax, and the words that messages use for it. */
#ifndef SDK_PUZZLE_RULE_TABLE_H
#define SDK_PUZZLE_RULE_TABLE_H

#include "puzzle/clue.h"

/* What follows an item's name and its number, if it has one. */
enum sdk_operands {
	SDK_NO_CELLS,
	SDK_LINE_OF_CELLS,
	SDK_SET_OF_CELLS, /* their order does not matter */
	SDK_ADJACENT_CELLS,
	SDK_PIECES,        /* cells, with '-' between the pieces */
	SDK_VALUES_CELLS,  /* 1_2_2~R1C1 */
	SDK_COUNTS_CELLS,  /* 1223~R1C1 */
	SDK_AXIS_CELLS,    /* R~R1C1 */
	SDK_CODE_LINES,    /* a custom rule's code, and its lines */
	SDK_BLOCK_VALUES,  /* VA~1_2, and perhaps a size */
	SDK_FIRST_CELL,    /* of a diagonal */
	SDK_CORNER_DIGITS, /* a top left cell, and digits */
	SDK_ROW_OR_COLUMN,
	SDK_BOTH_SIDES, /* a row or column, and a number for each end */
	SDK_REGION_MAP,
	SDK_CELL_DIGITS, /* R1C1_1_3 */
	SDK_PARTS        /* items, up to an .End */
};

/* What a rule requires of the grid. */
enum sdk_need {
	SDK_ANY_GRID,
	SDK_ONE_SUBGRID,
	SDK_EQUAL_SIDES,
	SDK_FULL_BOXES,
	SDK_FROM_ONE,
	SDK_NINE_DIGITS,
	SDK_ONE_TO_NINE
};

struct sdk_rule_info {
	const char *name;
	enum sdk_operands operands;
	int least_cells;
	int least, most; /* the range of its number; both 0 if it has none */
	enum sdk_need need;

	/* A hint says "the NOUN at r1c1 MEANING", with the number for a #. */
	const char *noun, *meaning;
};

extern const struct sdk_rule_info sdk_rule_table[SDK_RULE_KINDS];

/* Whether the item's first argument is its number. */
static inline bool
sdk_leads_with_number(const struct sdk_rule_info *info)
{
	return info->most > 0 && info->operands != SDK_BOTH_SIDES &&
	    info->operands != SDK_BLOCK_VALUES;
}

#endif
