#include "puzzle/peers.h"

/* Whether an earlier subgrid has the same row, column or box. */
static bool
is_shared(const struct sdk_grid *grid, int subgrid, struct sdk_position corner,
    struct sdk_position shape)
{
	for (int other = 0; other < subgrid; other++) {
		int row = corner.row + grid->corners[subgrid].row -
		    grid->corners[other].row;
		int column = corner.column + grid->corners[subgrid].column -
		    grid->corners[other].column;

		if (row >= 0 && row < grid->rows && row % shape.row == 0 &&
		    column >= 0 && column < grid->columns &&
		    column % shape.column == 0)
			return true;
	}
	return false;
}

/* A row of a subgrid has no hole, so its cells have successive numbers. */
static void
list_rectangle(const struct sdk_grid *grid, int subgrid,
    struct sdk_position corner, struct sdk_position shape, sdk_cell *cells)
{
	for (int down = 0; down < shape.row; down++) {
		int row = corner.row + down;

		/* Small grids list their houses often, so avoid a call. */
		int first = grid->subgrids == 1
		    ? row * grid->width + corner.column
		    : sdk_subgrid_cell(grid, subgrid, row, corner.column);

		for (int across = 0; across < shape.column; across++)
			*cells++ = (sdk_cell)(first + across);
	}
}

/* Rows, columns and boxes are all rectangles that tile a subgrid. */
void
sdk_each_of_kind(const struct sdk_grid *grid, enum sdk_house_kind kind,
    sdk_group_visitor *visit, void *context)
{
	const struct sdk_position shapes[SDK_HOUSE_KINDS] = {
		{ 1, grid->columns }, { grid->rows, 1 },
		{ grid->box_height, grid->box_width }
	};
	struct sdk_position shape = shapes[kind];
	sdk_cell cells[SDK_MAX_SIZE];
	struct sdk_group group = {
		.kind = kind, .count = shape.row * shape.column, .cells = cells
	};

	if (kind == SDK_BOX && !grid->has_boxes)
		return;
	for (; group.subgrid < grid->subgrids; group.subgrid++) {
		struct sdk_position corner = { 0, 0 };

		for (group.index = 0; corner.row < grid->rows; group.index++) {
			list_rectangle(
			    grid, group.subgrid, corner, shape, cells);
			if (!is_shared(grid, group.subgrid, corner, shape))
				visit(&group, context);
			corner.column += shape.column;
			if (corner.column == grid->columns)
				corner = (struct sdk_position){
					corner.row + shape.row, 0
				};
		}
	}
}

static bool
makes_cells_differ(enum sdk_rule rule)
{
	return rule == SDK_ALL_DIFFERENT || rule == SDK_CAGE ||
	    rule == SDK_EQUALITY_CAGE || rule == SDK_LUNCHBOX ||
	    rule == SDK_RELLIK_CAGE || rule == SDK_RENBAN || rule == SDK_THERMO;
}

void
sdk_each_of_clue(
    const struct sdk_clue *clue, sdk_group_visitor *visit, void *context)
{
	struct sdk_group group = { .kind = SDK_HOUSE_KINDS,
		.clue = clue,
		.count =
		    clue->region_size > 0 ? clue->region_size : clue->count };

	if (clue->region_size == 0 && !makes_cells_differ(clue->rule))
		return;
	for (int first = 0; first < clue->count; first += group.count) {
		group.cells = clue->cells + first;
		visit(&group, context);
		group.index++;
	}
}

void
sdk_each_group(
    const struct sdk_rules *rules, sdk_group_visitor *visit, void *context)
{
	for (enum sdk_house_kind kind = SDK_ROW; kind < SDK_HOUSE_KINDS; kind++)
		sdk_each_of_kind(&rules->grid, kind, visit, context);
	for (int i = 0; i < rules->count; i++)
		sdk_each_of_clue(&rules->clues[i], visit, context);
}

struct peer_search {
	const struct sdk_grid *grid;
	struct sdk_cell_set *peers;
};

static void
join_group(const struct sdk_group *group, void *context)
{
	const struct peer_search *peer_search = context;
	struct sdk_cell_set all;

	sdk_set_fill(&all, peer_search->grid, group->cells, group->count);
	for (int i = 0; i < group->count; i++)
		sdk_set_unite(&peer_search->peers[group->cells[i]], &all);
}

/* Visits the pairs of cells that are this move, or its mirror image, apart. */
static void
visit_moves(const struct sdk_rules *rules, enum sdk_rule rule,
    struct sdk_position move, sdk_group_visitor *visit, void *context)
{
	sdk_cell cells[2];
	const struct sdk_group pair = { SDK_HOUSE_KINDS,
		.clue = sdk_rules_find(rules, rule), .count = 2,
		.cells = cells };

	for (int cell = 0; pair.clue != NULL && cell < rules->grid.main_cells;
	     cell++) {
		for (int sign = -1; sign <= 1; sign += 2) {
			int other = sdk_cell_beside(
			    &rules->grid, cell, move.row, sign * move.column);

			cells[0] = (sdk_cell)cell;
			cells[1] = (sdk_cell)other;
			if (other != SDK_NO_CELL)
				visit(&pair, context);
		}
	}
}

void
sdk_each_chess_pair(
    const struct sdk_rules *rules, sdk_group_visitor *visit, void *context)
{
	visit_moves(rules, SDK_ANTI_KING, (struct sdk_position){ 1, 1 }, visit,
	    context);
	visit_moves(rules, SDK_ANTI_KNIGHT, (struct sdk_position){ 1, 2 },
	    visit, context);
	visit_moves(rules, SDK_ANTI_KNIGHT, (struct sdk_position){ 2, 1 },
	    visit, context);
}

void
sdk_find_peers(const struct sdk_rules *rules, struct sdk_cell_set *peers)
{
	struct peer_search peer_search = { &rules->grid, peers };

	for (int cell = 0; cell < rules->grid.cells; cell++)
		sdk_set_clear(&peers[cell], &rules->grid);
	sdk_each_group(rules, join_group, &peer_search);
	sdk_each_chess_pair(rules, join_group, &peer_search);
	for (int cell = 0; cell < rules->grid.cells; cell++)
		sdk_set_remove(&peers[cell], cell);
}

/* Returns a box's top left cell, in the first subgrid that has the cell. */
static int
box_of(const struct sdk_grid *grid, int cell)
{
	struct sdk_position at = sdk_position_of(grid, cell), within = at;

	for (int subgrid = 0; grid->corners != NULL; subgrid++) {
		within.row = at.row - grid->corners[subgrid].row;
		within.column = at.column - grid->corners[subgrid].column;
		if (within.row >= 0 && within.row < grid->rows &&
		    within.column >= 0 && within.column < grid->columns)
			break;
	}
	return sdk_cell_at(grid, at.row - within.row % grid->box_height,
	    at.column - within.column % grid->box_width);
}

int
sdk_region_of(const struct sdk_rules *rules, int cell)
{
	const struct sdk_clue *jigsaw = sdk_rules_find(rules, SDK_JIGSAW);

	if (rules->grid.has_boxes && cell < rules->grid.main_cells)
		return box_of(&rules->grid, cell);
	for (int i = 0; jigsaw != NULL && i < jigsaw->count; i++)
		if (jigsaw->cells[i] == cell)
			return jigsaw->cells[i - i % jigsaw->region_size];
	return -1;
}

const char *
sdk_house_name(enum sdk_house_kind kind)
{
	static const char *const names[] = { "row", "column", "box" };

	return names[kind];
}
