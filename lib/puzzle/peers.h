/*
 * Which cells must differ, under any rules. A *group* is a list of cells that
 * all differ: a row, a box, a region, a cage, a thermometer. One with a cell
 * for each digit is a *house*, and so holds every digit. A *peer* of a cell is
 * another that may not hold the same digit, by a group or by a chess move.
 */
#ifndef SDK_PUZZLE_PEERS_H
#define SDK_PUZZLE_PEERS_H

#include "puzzle/cell_set.h"
#include "puzzle/rules.h"

/* SDK_HOUSE_KINDS also serves as the kind of a group that a clue makes. */
enum sdk_house_kind { SDK_ROW, SDK_COLUMN, SDK_BOX, SDK_HOUSE_KINDS };

struct sdk_group {
	enum sdk_house_kind kind;
	int subgrid, index; /* `index` counts within a kind, or a clue */
	int count;
	const sdk_cell *cells;       /* a clue may list one twice */
	const struct sdk_clue *clue; /* or NULL */
};

/* The group lasts only as long as the call. */
typedef void sdk_group_visitor(const struct sdk_group *group, void *context);

/* Visits the rows, the columns or the boxes. A shared box comes just once. */
void sdk_each_of_kind(const struct sdk_grid *grid, enum sdk_house_kind kind,
    sdk_group_visitor *visit, void *context);

/* Visits the groups that a clue makes, if any. */
void sdk_each_of_clue(
    const struct sdk_clue *clue, sdk_group_visitor *visit, void *context);

/* Visits the rows, the columns, the boxes, and then the clues' groups. */
void sdk_each_group(
    const struct sdk_rules *rules, sdk_group_visitor *visit, void *context);

/* Visits each two cells that are a forbidden chess move apart. */
void sdk_each_chess_pair(
    const struct sdk_rules *rules, sdk_group_visitor *visit, void *context);

/* Writes the set of each cell's peers. */
void sdk_find_peers(const struct sdk_rules *rules, struct sdk_cell_set *peers);

/*
 * Identifies a cell's box, or failing that its jigsaw region, by its first
 * cell. Returns -1 if it has neither.
 */
int sdk_region_of(const struct sdk_rules *rules, int cell);

/* "row", "column" or "box". */
const char *sdk_house_name(enum sdk_house_kind kind);

#endif
