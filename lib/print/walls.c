#include "print/walls.h"

#include "print/paint/enclosure.h"
#include "puzzle/peers.h"

/* What an edge may bound. A jigsaw that adds to boxes is drawn as cages are. */
enum { BORDER = 1, REGION = 2, CAGE = 4, WITHIN_CAGE = 8, OUTLINE = 16 };

enum stroke { NO_STROKE, LIGHT, HEAVY, HEAVY_BORDER, DOTTED };

/*
 * By stroke, Unicode or not, and vertical or not. A '#' at the left edge would
 * make a comment of the row, so the border has another heavy bar.
 */
static const char *const strokes[][2][2] = {
	[NO_STROKE] = { { " ", " " }, { " ", " " } },
	[LIGHT] = { { "-", "|" }, { "─", "│" } },
	[HEAVY] = { { "=", "#" }, { "━", "┃" } },
	[HEAVY_BORDER] = { { "=", "|" }, { "━", "┃" } },
	[DOTTED] = { { ".", ":" }, { "·", ":" } },
};

/*
 * By the weights of the strokes up and down. Each string then has a character
 * for each weight to the left and, within that, to the right.
 */
static const char *const corners[3][3] = {
	{ "╳╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳" },
	{ "╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈" },
	{ "╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋" },
};

struct builder {
	struct sdk_walls *walls;
	const struct sdk_grid *grid;
	bool has_cages; /* if so, the walls of regions are heavier */
	uint8_t sides[SDK_PLAN_SIDE][SDK_PLAN_SIDE]; /* what each edge bounds */
	uint8_t kind; /* of the walls being added */
};

static uint8_t *
edge_of(struct builder *b, struct sdk_position cell, int side)
{
	return &b->sides[2 * cell.row + 1 + sdk_sides[side].row]
	                [2 * cell.column + 1 + sdk_sides[side].column];
}

/* An edge is on the outline if just one of its two cells is in the group. */
static void
enclose(const struct sdk_group *group, void *context)
{
	struct builder *b = context;
	struct sdk_position at[SDK_MAX_CELLS];

	for (int i = 0; i < group->count; i++) {
		at[i] = sdk_position_of(b->grid, group->cells[i]);
		for (int side = 0; side < SDK_SIDES; side++)
			*edge_of(b, at[i], side) ^= OUTLINE;
	}
	for (int i = 0; i < group->count; i++) {
		for (int side = 0; side < SDK_SIDES; side++) {
			uint8_t *edge = edge_of(b, at[i], side);

			if (*edge & OUTLINE)
				*edge = (*edge ^ OUTLINE) | b->kind;
			else if (b->kind == CAGE)
				*edge |= WITHIN_CAGE;
		}
	}
}

static void
enclose_main_grid(struct builder *b)
{
	sdk_cell cells[SDK_MAX_CELLS];
	struct sdk_group whole = { .count = b->grid->main_cells,
		.cells = cells };

	for (int cell = 0; cell < whole.count; cell++)
		cells[cell] = (sdk_cell)cell;
	b->kind = BORDER;
	enclose(&whole, b);
}

/* Without boxes, each subgrid is enclosed as a whole. */
static void
enclose_boxes(struct builder *b)
{
	const struct sdk_grid *grid = b->grid;
	sdk_cell cells[SDK_MAX_CELLS];
	struct sdk_group whole = { .count = grid->rows * grid->columns,
		.cells = cells };

	sdk_each_of_kind(grid, SDK_BOX, enclose, b);
	for (int each = 0; !grid->has_boxes && each < grid->subgrids; each++) {
		for (int i = 0; i < whole.count; i++)
			cells[i] = (sdk_cell)sdk_subgrid_cell(
			    grid, each, i / grid->columns, i % grid->columns);
		enclose(&whole, b);
	}
}

/* Walls would mislead unless each cage is one piece, and overlaps no other. */
static bool
can_draw_cages(const struct sdk_rules *rules)
{
	enum { MOST_SUM = 999 }; /* that fits above a cell */
	bool is_caged[SDK_MAX_CELLS] = { false };

	for (const struct sdk_clue *c = rules->clues;
	     c < rules->clues + rules->count; c++) {
		if (c->rule != SDK_CAGE)
			continue;
		if (c->value > MOST_SUM ||
		    sdk_enclosure_is_scattered(
		        &rules->grid, c->cells, c->count))
			return false;
		for (const sdk_cell *cell = c->cells;
		     cell < c->cells + c->count; is_caged[*cell++] = true)
			if (*cell >= rules->grid.main_cells || is_caged[*cell])
				return false;
	}
	return true;
}

/* Encloses jigsaw regions and cages. Returns whether there are any. */
static bool
enclose_clues(struct builder *b, const struct sdk_rules *rules)
{
	const struct sdk_clue *jigsaw = sdk_rules_find(rules, SDK_JIGSAW);
	bool has_cages =
	    sdk_rules_have(rules, SDK_CAGE) && can_draw_cages(rules);

	b->kind = b->grid->has_boxes ? CAGE : REGION;
	if (jigsaw != NULL && !(has_cages && b->kind == CAGE))
		sdk_each_of_clue(jigsaw, enclose, b);
	b->has_cages = has_cages || (jigsaw != NULL && b->kind == CAGE);
	b->kind = CAGE;
	for (int i = 0; has_cages && i < rules->count; i++) {
		const struct sdk_clue *clue = &rules->clues[i];

		if (clue->rule == SDK_CAGE) {
			sdk_each_of_clue(clue, enclose, b);
			b->walls->cage[clue->cells[0]] = clue;
		}
	}
	return has_cages || jigsaw != NULL;
}

static enum stroke
stroke_at(const struct builder *b, int y, int x)
{
	if (y < 0 || y >= SDK_PLAN_SIDE || x < 0 || x >= SDK_PLAN_SIDE ||
	    (b->sides[y][x] & (REGION | CAGE)) == 0)
		return NO_STROKE;

	int sides = b->sides[y][x];

	if (!b->has_cages || (sides & REGION) == 0)
		return LIGHT;
	if (sides & BORDER)
		return HEAVY_BORDER;
	return sides & WITHIN_CAGE ? DOTTED : HEAVY;
}

static int
weight(enum stroke stroke)
{
	return stroke < HEAVY ? (int)stroke : HEAVY;
}

/* Returns the character for an edge or a corner. */
static struct sdk_span
wall_at(const struct builder *b, int y, int x)
{
	bool is_unicode = b->walls->style == SDK_UNICODE_WALLS;

	if ((y + x) % 2 == 1)
		return sdk_span_of(
		    strokes[stroke_at(b, y, x)][is_unicode][y % 2]);

	int up = weight(stroke_at(b, y - 1, x));
	int down = weight(stroke_at(b, y + 1, x));
	int left = weight(stroke_at(b, y, x - 1));
	int right = weight(stroke_at(b, y, x + 1));
	size_t len = strlen("─"), at = (size_t)(3 * left + right) * len;

	if (up + down + left + right == 0)
		return sdk_span_of(" ");
	if (is_unicode)
		return (struct sdk_span){ corners[up][down] + at, len };
	if (up + down == 0)
		return wall_at(b, y, x + 1);
	return left + right == 0 ? wall_at(b, y + 1, x) : sdk_span_of("+");
}

void
sdk_walls_build(struct sdk_walls *walls, const struct sdk_rules *rules,
    enum sdk_wall_style style, bool with_clues)
{
	if (rules == walls->plain && style == walls->style)
		return;
	*walls = (struct sdk_walls){ .style = style };
	walls->plain = sdk_rules_are_variant(rules) ? NULL : rules;
	if (style == SDK_NO_WALLS)
		return;

	struct builder b = { walls, &rules->grid, .kind = REGION };

	enclose_boxes(&b);

	/* Irregular regions are easier to see among evenly spaced columns. */
	bool is_even = with_clues && enclose_clues(&b, rules);

	if (b.has_cages)
		enclose_main_grid(&b);
	for (int y = 0; y <= 2 * b.grid->height; y++) {
		for (int x = 0; x <= 2 * b.grid->width; x += 1 + y % 2) {
			struct sdk_span wall = wall_at(&b, y, x);
			bool is_edge = (y + x) % 2 == 1;
			bool is_wall = stroke_at(&b, y, x) != NO_STROKE;

			memcpy(walls->at[y][x].bytes, wall.text, wall.len);
			walls->at[y][x].len = (uint8_t)wall.len;
			walls->has_row[y] |= is_wall;
			walls->has_column[x] |= is_wall || (is_edge && is_even);
		}
	}
}
