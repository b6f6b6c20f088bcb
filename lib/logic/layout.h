/*
 * A *layout* is a puzzle's rules as a person takes them in: the houses, where
 * they cross, each cell's peers, and *statements*, which are what one clue says
 * or what follows from adding some up.
 *
 * Groups are numbered with the houses first: the rows, the columns, the boxes
 * and then the rest. A *place* is a cell's position in a group, from 0.
 */
#ifndef SDK_LOGIC_LAYOUT_H
#define SDK_LOGIC_LAYOUT_H

#include "logic/technique.h"
#include "model/model.h"

enum {
	/* Houses past these limits serve only as groups, which proves less. */
	SDK_MOST_HOUSES = 192,
	SDK_MOST_PLACE_SETS = 2304, /* houses times their stride */
	SDK_MOST_SEATS = 7
};

/* Where a cell is in its houses: the regions first, then its row and column. */
struct sdk_seats {
	uint16_t count;
	uint8_t house[SDK_MOST_SEATS], place[SDK_MOST_SEATS];
};

/* Two houses that share several cells, and those as places in each. */
struct sdk_crossing {
	uint8_t base, cover;
	uint32_t in_base, in_cover;
};

/* The first row and column of a subgrid whose lines are all houses. */
struct sdk_lattice {
	int rows, columns;
};

struct sdk_statement {
	enum sdk_technique technique; /* none, if only a trial may use it */
	const struct sdk_constraint *constraints; /* the first has its source */
	int constraint_count, count;
	const sdk_cell *cells; /* of them all, each once, in order */
};

struct sdk_layout {
	const struct sdk_rules *rules;
	const struct sdk_grid *grid;
	int size, cells;
	int stride; /* the size, rounded up to whole vectors of sets */

	int houses, groups; /* every cell is in some group, if only by itself */
	const struct sdk_group *group;
	const struct sdk_seats *seats;    /* by cell */
	const struct sdk_cell_set *peers; /* by cell */

	/*
	 * Which of two equal steps comes first can move a rating, so the scale
	 * fixes the order of search: regions, then columns, then rows.
	 */
	const uint8_t *scan;

	/* In the scale's order too. The first have a region for a base. */
	const struct sdk_crossing *crossings;
	int crossing_count, pointing_count;

	const struct sdk_lattice *lattices;
	int lattice_count;

	const struct sdk_statement *statements;
	int statement_count;
	struct sdk_model *model; /* NULL in the classic layout */
};

/* What sdk_layout_new() would make of the classic rules, ready made. */
extern const struct sdk_layout sdk_classic_layout;

/*
 * Has the statements that a grade may use, or with SDK_NO_GRADE all. The rules
 * must outlive it. Returns NULL if memory fails. If its model is cut short, at
 * the deadline or for its size, it is of no use.
 */
const struct sdk_layout *sdk_layout_new(
    const struct sdk_rules *rules, enum sdk_grade grade, double deadline);

/* It ignores NULL and the classic layout. */
void sdk_layout_free(const struct sdk_layout *layout);

static inline bool
sdk_layout_is_classic(const struct sdk_layout *layout)
{
	return layout == &sdk_classic_layout;
}

static inline int
sdk_cell_in(const struct sdk_layout *layout, int group, int place)
{
	return layout->group[group].cells[place];
}

static inline bool
sdk_is_line(const struct sdk_layout *layout, int group)
{
	return layout->group[group].kind < SDK_BOX;
}

static inline bool
sdk_are_peers(const struct sdk_layout *layout, int a, int b)
{
	return sdk_set_has(&layout->peers[a], b);
}

/* A cell's place in a group, as a set; empty if it is not there. */
uint32_t sdk_place_of(const struct sdk_layout *layout, int group, int cell);

/* The first group that has the cell. */
int sdk_group_of(const struct sdk_layout *layout, int cell);

#endif
