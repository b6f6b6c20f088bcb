/*
 * A *topology* is a puzzle's rules in the form that the techniques use: the
 * houses, where they cross, each cell's peers, and the conditions. A
 * *condition* is what one clue requires, or what follows from adding clues up,
 * as by the rule of 45. It is made of one or more constraints of the model.
 *
 * Groups are numbered with the houses first: the rows, the columns, the boxes
 * and then the rest. A place is a cell's position in a group, from 0.
 */
#ifndef SDK_LOGIC_TOPOLOGY_H
#define SDK_LOGIC_TOPOLOGY_H

#include "logic/technique.h"
#include "model/model.h"

enum {
	/* Houses past these limits count as mere groups, which proves less. */
	SDK_MOST_HOUSES = 192,
	SDK_MOST_PLACE_SETS = 2304, /* houses times their stride */
	SDK_MOST_MEMBERSHIPS = 7
};

/* A cell's houses and its place in each: regions, then its row and column. */
struct sdk_membership {
	uint16_t count;
	uint8_t house[SDK_MOST_MEMBERSHIPS], place[SDK_MOST_MEMBERSHIPS];
};

/* Two houses that share several cells, and those cells' places in each. */
struct sdk_crossing {
	uint8_t base, cover;
	uint32_t in_base, in_cover;
};

/* The house numbers of a subgrid's first row and column, for finding fish. */
struct sdk_subgrid_lines {
	int rows, columns;
};

struct sdk_condition {
	enum sdk_technique technique; /* none if only a trial may use it */
	const struct sdk_constraint *constraints; /* [0] has the clue */
	int constraint_count, count;
	const sdk_cell *cells; /* those of its constraints, sorted */
};

struct sdk_topology {
	const struct sdk_rules *rules;
	const struct sdk_grid *grid;
	int size, cells;
	int stride; /* the size, rounded up to whole vectors of sets */

	int houses, groups; /* every cell is in some group, if only by itself */
	const struct sdk_group *group;
	const struct sdk_membership *membership; /* by cell */
	const struct sdk_cell_set *peers;        /* by cell */

	/*
	 * The houses in the scale's order: regions, columns, rows. The order
	 * matters, as the choice between equal steps can change a rating.
	 */
	const uint8_t *scan;

	/* Also in that order. The first pointing_count start at a region. */
	const struct sdk_crossing *crossings;
	int crossing_count, pointing_count;

	const struct sdk_subgrid_lines *subgrids;
	int subgrid_count;

	const struct sdk_condition *conditions;
	int condition_count;
	struct sdk_model *model; /* NULL in the classic topology */
};

/* What sdk_topology_new() would make of the classic rules, ready made. */
extern const struct sdk_topology sdk_classic_topology;

/*
 * It has the conditions that a grade may use, or with SDK_NO_GRADE all of them.
 * The rules must outlive it. Returns NULL if memory fails. It is of no use if
 * model->is_cut_short is set, which the deadline or the model's size can cause.
 */
const struct sdk_topology *sdk_topology_new(
    const struct sdk_rules *rules, enum sdk_grade grade, double deadline);

/* It ignores NULL and the classic topology. */
void sdk_topology_free(const struct sdk_topology *topology);

static inline bool
sdk_topology_is_classic(const struct sdk_topology *topology)
{
	return topology == &sdk_classic_topology;
}

static inline int
sdk_cell_in(const struct sdk_topology *topology, int group, int place)
{
	return topology->group[group].cells[place];
}

static inline bool
sdk_is_line(const struct sdk_topology *topology, int group)
{
	return topology->group[group].kind < SDK_BOX;
}

static inline bool
sdk_are_peers(const struct sdk_topology *topology, int a, int b)
{
	return sdk_set_has(&topology->peers[a], b);
}

/* A cell's place in a group, as a set; empty if it is not there. */
uint32_t sdk_place_of(const struct sdk_topology *topology, int group, int cell);

/* The same for the cells at some places of another group. */
uint32_t sdk_places_in(
    const struct sdk_topology *topology, int group, int other, uint32_t places);

/* The first group that has the cell. */
int sdk_group_of(const struct sdk_topology *topology, int cell);

#endif
