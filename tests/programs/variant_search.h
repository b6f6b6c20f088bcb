/* The rules for the whole board, and a plain search under all the rules. */
#ifndef TESTS_PROGRAMS_VARIANT_SEARCH_H
#define TESTS_PROGRAMS_VARIANT_SEARCH_H

#include "programs/variant_rules.h"

enum { MOST_ON_CELL = 160 };

/* What a search looks up, and what it finds. Rivals must differ. */
static struct {
	int rivals[MOST_CELLS], rival[MOST_CELLS][MOST_CELLS];
	int rules[MOST_CELLS], rule[MOST_CELLS][MOST_ON_CELL];
	int steps, solutions;
	unsigned used[MOST_CELLS];
} s;

/* Whether two rows, or two columns, cross the same window. */
static bool
share_window(int x, int y, int length, int lines)
{
	int window = x / (length + 1);

	return x % (length + 1) != 0 && y % (length + 1) != 0 &&
	    y / (length + 1) == window && (window + 1) * (length + 1) < lines;
}

static bool
are_rivals_in(int grid, int x, int y)
{
	int rx = b.row[x] - b.top[grid], cx = b.column[x] - b.left[grid];
	int ry = b.row[y] - b.top[grid], cy = b.column[y] - b.left[grid];

	return rx == ry || cx == cy ||
	    (b.boxes && box_in(grid, x) == box_in(grid, y)) ||
	    (p.wide[RISING] && rx + cx == b.rows - 1 &&
	        ry + cy == b.rows - 1) ||
	    (p.wide[FALLING] && rx == cx && ry == cy) ||
	    (p.wide[DISJOINT] && (rx - ry) % b.box_rows == 0 &&
	        (cx - cy) % b.box_columns == 0) ||
	    (p.wide[WINDOKU] && share_window(rx, ry, b.box_rows, b.rows) &&
	        share_window(cx, cy, b.box_columns, b.columns));
}

static bool
are_rivals(int x, int y)
{
	int area = abs((b.row[x] - b.row[y]) * (b.column[x] - b.column[y]));

	for (int grid = 0; grid < b.grids; grid++)
		if (is_in_grid(grid, b.row[x], b.column[x]) &&
		    is_in_grid(grid, b.row[y], b.column[y]) &&
		    are_rivals_in(grid, x, y))
			return true;
	return (b.jigsaw && b.piece[x] != NONE && b.piece[x] == b.piece[y]) ||
	    (p.wide[KNIGHT] && area == 2) || (p.wide[KING] && area == 1);
}

static bool
has_sign(int x, int y, enum kind first, enum kind last)
{
	for (const struct rule *r = p.rule; r < p.rule + p.rules; r++)
		if (!r->negated && r->kind >= first && r->kind <= last &&
		    times_in(r->cell, 2, x) + times_in(r->cell, 2, y) == 2)
			return true;
	return false;
}

/* Calls back with what the negative rules forbid to a pair. */
static void
each_ban_on(int x, int y, void (*visit)(struct rule))
{
	bool no_dot = !has_sign(x, y, WHITE_DOT, RATIO);
	bool no_letter = !has_sign(x, y, X, V);
	const bool *wide = p.wide;
	const struct {
		enum kind kind;
		int value;
		bool applies;
	} bans[] = {
		{ WHITE_DOT, 1,
		    wide[APART] ||
		        (no_dot &&
		            (wide[STRICT_KROPKI] || wide[STRICT_WHITE])) },
		{ BLACK_DOT, 2,
		    no_dot && (wide[STRICT_KROPKI] || wide[STRICT_HALVES]) },
		{ RATIO, 3, no_dot && wide[STRICT_THIRDS] },
		{ X, 10, no_letter && wide[STRICT_XV] },
		{ V, 5, no_letter && wide[STRICT_XV] },
	};

	for (size_t i = 0; i < sizeof bans / sizeof *bans; i++)
		if (bans[i].applies)
			visit((struct rule){ .kind = bans[i].kind,
			    .value = bans[i].value,
			    .count = 2,
			    .cell = { x, y } });
}

static void
each_ban(void (*visit)(struct rule))
{
	for (int cell = 0; cell < b.own_cells; cell++)
		for (int down = 0; down < 2; down++)
			if (beside(cell, down, !down) != NONE)
				each_ban_on(
				    cell, beside(cell, down, !down), visit);
}

static void
forbid(struct rule rule)
{
	rule.negated = true;
	add(rule);
}

/* The two by two cells from a corner; some may be NONE. */
static struct rule
block_rule(enum kind kind, int corner)
{
	return (struct rule){ .kind = kind,
		.count = 4,
		.cell = { corner, beside(corner, 0, 1), beside(corner, 1, 0),
		    beside(corner, 1, 1) } };
}

/* A 5 that stands in for a missing neighbour is neither a 1 nor a 9. */
static void
imply_rules_at(int cell)
{
	int above = beside(cell, -1, 0), under = beside(cell, 1, 0);
	bool has_block = times_in(block_rule(QUAD, cell).cell, 4, NONE) == 0;

	if (p.wide[ENTROPY] && has_block)
		add(block_rule(ENTROPY_BLOCK, cell));
	if (p.wide[MOD] && has_block)
		add(block_rule(MOD_BLOCK, cell));
	if (p.wide[FLATMATES])
		add((struct rule){ .kind = FLATMATE,
		    .count = 3,
		    .cell = { cell, above != NONE ? above : cell,
		        under != NONE ? under : cell } });
}

static bool
may_look_at(const struct rule *r, int cell)
{
	return r->kind == INDEXING || r->count == 0 ||
	    times_in(r->cell, r->count, cell) > 0;
}

static void
prepare_search(void)
{
	p.written = p.rules;
	each_ban(forbid);
	for (int cell = 0; cell < b.own_cells; cell++)
		imply_rules_at(cell);
	for (int x = 0; x < b.cells; x++) {
		s.rivals[x] = s.rules[x] = 0;
		for (int y = 0; x < b.own_cells && y < b.own_cells; y++)
			if (x != y && are_rivals(x, y))
				s.rival[x][s.rivals[x]++] = y;
		for (int i = 0; i < p.rules; i++)
			if (any_part(&p.rule[i], may_look_at, x))
				s.rule[x][s.rules[x]++] = i;
	}
}

/* The digits that lie as many steps from a cell as they say. */
static unsigned
taxicab_bans(int cell)
{
	unsigned set = 0;

	for (int other = 0; other < b.own_cells; other++)
		if (b.digit[other] ==
		    abs(b.row[cell] - b.row[other]) +
		        abs(b.column[cell] - b.column[other]))
			set |= 1U << b.digit[other];
	return set;
}

/* The digits that a cell could hold, with the other cells as they are. */
static unsigned
choices(int cell)
{
	unsigned set = b.marks[cell];
	int own = b.digit[cell];

	for (int i = 0; i < s.rivals[cell]; i++)
		set &= ~(1U << b.digit[s.rival[cell][i]]);
	if (p.wide[TAXICAB] && cell < b.own_cells)
		set &= ~taxicab_bans(cell);
	for (int digit = b.low; digit <= b.high; digit++) {
		b.digit[cell] = digit;
		for (int i = 0; i < s.rules[cell] && (set >> digit & 1); i++)
			if (is_broken(&p.rule[s.rule[cell][i]]))
				set &= ~(1U << digit);
	}
	b.digit[cell] = own;
	return set;
}

static bool
filled_cells_obey(void)
{
	for (int cell = 0; cell < b.cells; cell++)
		if (b.digit[cell] != BLANK &&
		    !(choices(cell) >> b.digit[cell] & 1))
			return false;
	for (int i = 0; i < p.rules; i++) /* an empty Or has no cell */
		if (is_broken(&p.rule[i]))
			return false;
	return true;
}

static int
tightest_blank(void)
{
	int best = NONE, fewest = MOST_SIZE + 1;

	for (int cell = 0; cell < b.cells && fewest > 1; cell++) {
		int count = b.digit[cell] == BLANK
		    ? __builtin_popcount(choices(cell))
		    : fewest;

		if (count < fewest) {
			fewest = count;
			best = cell;
		}
	}
	return best;
}

/* Counts solutions while steps last, or leaves the first on the board. */
static bool
search(bool keep_first)
{
	int cell = tightest_blank(), start = below(b.digits);

	if (cell == NONE) {
		s.solutions++;
		for (int i = 0; i < b.cells; i++)
			s.used[i] |= 1U << b.digit[i];
		return keep_first;
	}

	unsigned set = choices(cell);

	for (int i = 0; i < b.digits && s.steps > 0; i++) {
		b.digit[cell] = b.low + (start + i) % b.digits;
		if (!(set >> b.digit[cell] & 1))
			continue;
		s.steps--;
		if (search(keep_first))
			return true;
	}
	b.digit[cell] = BLANK;
	return false;
}

#endif
