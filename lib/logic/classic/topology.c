/* The classic topology as constants, so that rating a 9x9 builds nothing. */
#include "logic/topology.h"

/* clang-format off */
#define NINE(f, from) \
	f(from), f((from) + 1), f((from) + 2), f((from) + 3), f((from) + 4), \
	f((from) + 5), f((from) + 6), f((from) + 7), f((from) + 8)
#define EACH_CELL(f) \
	NINE(f, 0), NINE(f, 9), NINE(f, 18), NINE(f, 27), NINE(f, 36), \
	NINE(f, 45), NINE(f, 54), NINE(f, 63), NINE(f, 72)

#define SELF(house) (house)
#define GROUP(house) { (house) / 9, 0, (house) % 9, 9, \
	sdk_classic_houses.cell[house], NULL }
#define SEATS(c) { 3, \
	{ 18 + (c) / 27 * 3 + (c) % 9 / 3, (c) / 9, 9 + (c) % 9 }, \
	{ (c) / 9 % 3 * 3 + (c) % 3, (c) % 9, (c) / 9 } }

/* A cell's peers in one row, and then in all nine, as two words. */
#define IN_ROW(c, row) (uint64_t)( \
	(row) == (c) / 9 ? 0777 & ~(1 << (c) % 9) : \
	(row) / 3 == (c) / 27 ? 07 << (c) % 9 / 3 * 3 : 1 << (c) % 9)
#define PEERS(c) { 2, { \
	IN_ROW(c, 0) | IN_ROW(c, 1) << 9 | IN_ROW(c, 2) << 18 | \
	IN_ROW(c, 3) << 27 | IN_ROW(c, 4) << 36 | IN_ROW(c, 5) << 45 | \
	IN_ROW(c, 6) << 54 | IN_ROW(c, 7) << 63, \
	IN_ROW(c, 7) >> 1 | IN_ROW(c, 8) << 8 } }

/* The i-th of the three houses that cross each box, column or row. */
#define THREE(f, n) f(n, 0), f(n, 1), f(n, 2)
#define BOX_COLUMN(b, i) \
	{ 18 + (b), 9 + (b) % 3 * 3 + (i), 0111 << (i), 07 << (b) / 3 * 3 }
#define BOX_ROW(b, i) \
	{ 18 + (b), (b) / 3 * 3 + (i), 07 << 3 * (i), 07 << (b) % 3 * 3 }
#define COLUMN_BOX(c, i) \
	{ 9 + (c), 18 + 3 * (i) + (c) / 3, 07 << 3 * (i), 0111 << (c) % 3 }
#define ROW_BOX(r, i) \
	{ (r), 18 + (r) / 3 * 3 + (i), 07 << 3 * (i), 07 << (r) % 3 * 3 }
#define BOX_COLUMNS(b) THREE(BOX_COLUMN, b)
#define BOX_ROWS(b) THREE(BOX_ROW, b)
#define COLUMN_BOXES(c) THREE(COLUMN_BOX, c)
#define ROW_BOXES(r) THREE(ROW_BOX, r)

static const struct sdk_group groups[] =
	{ NINE(GROUP, 0), NINE(GROUP, 9), NINE(GROUP, 18) };
static const struct sdk_membership membership[] = { EACH_CELL(SEATS) };
static const struct sdk_cell_set peers[] = { EACH_CELL(PEERS) };
static const uint8_t scan[] = { NINE(SELF, 18), NINE(SELF, 9), NINE(SELF, 0) };
static const struct sdk_crossing crossings[] = {
	NINE(BOX_COLUMNS, 0), NINE(BOX_ROWS, 0),
	NINE(COLUMN_BOXES, 0), NINE(ROW_BOXES, 0) };
static const struct sdk_subgrid_lines lines = { 0, 9 };
/* clang-format on */

const struct sdk_topology sdk_classic_topology = {
	.rules = &sdk_plain_rules[SDK_CLASSIC],
	.grid = &sdk_plain_rules[SDK_CLASSIC].grid,
	.size = SDK_CLASSIC,
	.cells = SDK_CLASSIC_CELLS,
	.stride = 12,
	.houses = SDK_CLASSIC_HOUSES,
	.groups = SDK_CLASSIC_HOUSES,
	.group = groups,
	.membership = membership,
	.peers = peers,
	.scan = scan,
	.crossings = crossings,
	.crossing_count = SDK_LENGTH(crossings),
	.pointing_count = SDK_LENGTH(crossings) / 2,
	.subgrids = &lines,
	.subgrid_count = 1,
};
