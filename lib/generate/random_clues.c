/*
 * Random clues that are true of a solution. A sign, such as a dot or an X, is a
 * path of two cells, and a line is a longer one. Only fit_of() knows what each
 * rule asks of a path's values. A sign goes on every pair of cells that it
 * fits. Lines are random walks that neither meet nor cross.
 */
#include <stdlib.h>

#include "generate/draft.h"
#include "puzzle/cell_set.h"
#include "puzzle/notation.h"
#include "puzzle/spell.h"

/* In cells. One line per ten cells covers about half of the grid. */
enum { SHORTEST = 3, LONGEST = 8, CELLS_PER_LINE = 10 };

/*
 * After every WALKS_PER_LENGTH failed walks, a line may be one cell shorter.
 * After WALKS, the grid counts as full.
 */
enum { WALKS_PER_LENGTH = 20, WALKS = 400 };

/* A renban that skips more values than this on its way is seldom finished. */
enum { MOST_GAPS = 2 };

static const struct {
	unsigned random_clues;
	enum sdk_rule negative, either[2];
} signs[] = {
	{ SDK_RANDOM_DOTS, SDK_STRICT_KROPKI,
	    { SDK_WHITE_DOT, SDK_BLACK_DOT } },
	{ SDK_RANDOM_XV, SDK_STRICT_XV, { SDK_X, SDK_V } },
};

static const struct line_kind {
	unsigned random_clues;
	enum sdk_rule rule;
	int aim, longest; /* lengths; the first walks insist on the aim */
} lines[] = {
	{ SDK_RANDOM_ARROWS, SDK_ARROW, 4, 6 },
	{ SDK_RANDOM_THERMOS, SDK_THERMO, 4, 7 },
	{ SDK_RANDOM_RENBANS, SDK_RENBAN, 4, 5 },
	{ SDK_RANDOM_WHISPERS, SDK_WHISPER, 6, LONGEST },
};

struct path {
	enum sdk_rule rule;
	int count;
	sdk_cell cell[LONGEST];
	int down, across; /* its last step */

	/*
	 * What all lines so far have used. A corner between four cells is named
	 * by the top left one.
	 */
	struct sdk_cell_set taken_cells, taken_corners;
};

enum fit { BROKEN, UNFINISHED, WHOLE };

static int
value_at(const struct sdk_draft *d, int cell)
{
	return sdk_value(d->grid, sdk_digit(d->reduction.solution[cell]));
}

/* The least difference on a German whisper: 5 with nine digits. */
static int
whisper_difference(const struct sdk_grid *grid)
{
	return (grid->size + 1) / 2;
}

static enum fit
fit_of_run(const struct sdk_draft *d, const struct path *path)
{
	sdk_digits digits = 0;
	int span = 0;

	for (int i = 0; i < path->count; i++)
		digits |= sdk_symbol_set(d->reduction.solution[path->cell[i]]);
	while (digits >> sdk_bits_first(digits) >> span != 0)
		span++;

	/* A run of all the digits would say next to nothing. */
	if (sdk_bits_count(digits) < path->count ||
	    span > path->count + MOST_GAPS || span == d->grid->size)
		return BROKEN;
	return span == path->count ? WHOLE : UNFINISHED;
}

static enum fit
fit_of_shaft(const struct sdk_draft *d, const struct path *path)
{
	int rest = value_at(d, path->cell[0]);

	for (int i = 1; i < path->count; i++)
		rest -= value_at(d, path->cell[i]);
	return rest < 0 ? BROKEN : rest > 0 ? UNFINISHED : WHOLE;
}

/* The path must not have been broken before its last step. */
static enum fit
fit_of(const struct sdk_draft *d, const struct path *path)
{
	int a = value_at(d, path->cell[path->count - 2]);
	int b = value_at(d, path->cell[path->count - 1]);

	switch (path->rule) {
	case SDK_WHITE_DOT:
		return abs(a - b) == 1 ? WHOLE : BROKEN;
	case SDK_BLACK_DOT:
		return a == 2 * b || b == 2 * a ? WHOLE : BROKEN;
	case SDK_X:
		return a + b == 10 ? WHOLE : BROKEN;
	case SDK_V:
		return a + b == 5 ? WHOLE : BROKEN;
	case SDK_THERMO: /* a steep one would soon end */
		return b > a && b - a <= d->grid->size / 3 + 1 ? WHOLE : BROKEN;
	case SDK_WHISPER:
		return abs(a - b) >= whisper_difference(d->grid) ? WHOLE
		                                                 : BROKEN;
	case SDK_RENBAN:
		return fit_of_run(d, path);
	default:
		return fit_of_shaft(d, path);
	}
}

static void
put_path(struct sdk_draft *d, const struct path *path)
{
	sdk_buffer_printf(&d->text, ".%s", sdk_rule_name(path->rule));
	if (path->rule == SDK_WHISPER)
		sdk_buffer_printf(&d->text, "~%d", whisper_difference(d->grid));
	for (int i = 0; i < path->count; i++)
		sdk_spell_cell(&d->text, d->grid, path->cell[i]);
}

/* Gives two cells at most one sign. Both dots fit 1 and 2, so chance picks. */
static void
put_sign(struct sdk_draft *d, int a, int b)
{
	struct path pair = { .count = 2, .cell = { (sdk_cell)a, (sdk_cell)b } };
	size_t turn = (size_t)sdk_random_below(&d->random, 2);

	for (size_t i = 0; i < 2 * SDK_LENGTH(signs) && b != SDK_NO_CELL; i++) {
		pair.rule = signs[i / 2].either[(i + turn) % 2];
		if ((d->recipe->random_clues & signs[i / 2].random_clues) &&
		    fit_of(d, &pair) == WHOLE) {
			put_path(d, &pair);
			return;
		}
	}
}

/*
 * Only the first kind of sign gets its negative rule, since it may take places
 * where the second would fit.
 */
static void
put_signs(struct sdk_draft *d)
{
	size_t first = 0;

	while (!(d->recipe->random_clues & signs[first].random_clues))
		if (++first == SDK_LENGTH(signs))
			return;
	sdk_buffer_printf(
	    &d->text, ".%s", sdk_rule_name(signs[first].negative));
	for (int cell = 0; cell < d->grid->main_cells; cell++) {
		put_sign(d, cell, sdk_cell_beside(d->grid, cell, 0, 1));
		put_sign(d, cell, sdk_cell_beside(d->grid, cell, 1, 0));
	}
}

/* Takes the corner that a diagonal step crosses, if that is free. */
static bool
take_corner(
    const struct sdk_grid *grid, struct path *path, int from, const int *move)
{
	int corner =
	    sdk_cell_beside(grid, from, -(move[0] < 0), -(move[1] < 0));

	if (corner == SDK_NO_CELL || sdk_set_has(&path->taken_corners, corner))
		return false;
	sdk_set_add(&path->taken_corners, corner);
	return true;
}

/* Steps to a free cell that does not break the path, if there is one. */
static enum fit
extend(struct sdk_draft *d, struct path *path)
{
	static const int moves[8][2] = { { -1, 0 }, { 0, 1 }, { 1, 0 },
		{ 0, -1 }, { -1, 1 }, { 1, 1 }, { 1, -1 }, { -1, -1 } };
	int from = path->cell[path->count - 1];
	int turn = sdk_random_below(&d->random, 4);

	/* Straight steps come first, as they are easier to follow. */
	for (int i = 0; i < 8; i++) {
		const int *move = moves[i / 4 * 4 + (i + turn) % 4];
		int to = sdk_cell_beside(d->grid, from, move[0], move[1]);

		/* A turn sharper than a right angle looks like a scribble. */
		if (to == SDK_NO_CELL || sdk_set_has(&path->taken_cells, to) ||
		    move[0] * path->down + move[1] * path->across < 0)
			continue;
		path->cell[path->count++] = (sdk_cell)to;

		enum fit fit = fit_of(d, path);

		if (fit != BROKEN &&
		    (i < 4 || take_corner(d->grid, path, from, move))) {
			sdk_set_add(&path->taken_cells, to);
			path->down = move[0];
			path->across = move[1];
			return fit;
		}
		path->count--;
	}
	return BROKEN;
}

/* Walks from a random cell. If that makes a line, it is written to *last. */
static bool
walk(struct sdk_draft *d, struct path *last, const struct line_kind *kind,
    int shortest)
{
	struct path path = *last;
	int start = sdk_random_below(&d->random, d->grid->main_cells);
	bool is_made = false;

	if (sdk_set_has(&path.taken_cells, start))
		return false;
	sdk_set_add(&path.taken_cells, start);
	path.rule = kind->rule;
	path.cell[0] = (sdk_cell)start;
	path.count = 1;
	path.down = path.across = 0;
	for (enum fit fit; path.count < kind->longest &&
	     (fit = extend(d, &path)) != BROKEN;) {
		if (fit == WHOLE && path.count >= shortest) {
			*last = path;
			is_made = true;
		}
	}
	return is_made;
}

static bool
put_line(struct sdk_draft *d, struct path *last, const struct line_kind *kind)
{
	for (int i = 0; i < WALKS; i++) {
		int aim = kind->aim - i / WALKS_PER_LENGTH;

		if (walk(d, last, kind, aim > SHORTEST ? aim : SHORTEST)) {
			put_path(d, last);
			return true;
		}
	}
	return false;
}

/* The kinds of line take turns, so that there are equally many of each. */
static bool
put_lines(struct sdk_draft *d)
{
	struct path last = { 0 };
	int made = 0;

	sdk_set_clear(&last.taken_cells, d->grid);
	sdk_set_clear(&last.taken_corners, d->grid);
	do {
		for (size_t i = 0; i < SDK_LENGTH(lines); i++) {
			if (!(d->recipe->random_clues & lines[i].random_clues))
				continue;
			if (!put_line(d, &last, &lines[i]))
				return false;
			made++;
		}
	} while (made > 0 && made * CELLS_PER_LINE < d->grid->main_cells);
	return true;
}

/* `way` is 'R' for a row, or 'C' for a column. */
static void
put_sandwich(struct sdk_draft *d, char way, int line)
{
	int size = d->grid->size, crusts = 0, total = 0;

	for (int i = 0; i < size; i++) {
		int cell = way == 'R' ? sdk_cell_at(d->grid, line, i)
		                      : sdk_cell_at(d->grid, i, line);
		int digit = sdk_digit(d->reduction.solution[cell]);

		if (digit == 1 || digit == size)
			crusts++;
		else if (crusts == 1)
			total += value_at(d, cell);
	}
	sdk_buffer_printf(&d->text, ".Sandwich~%d~%c%d", total, way, line + 1);
}

bool
sdk_add_random_clues(struct sdk_draft *d)
{
	put_signs(d);
	if (d->recipe->random_clues & SDK_RANDOM_SANDWICHES) {
		for (int line = 0; line < d->grid->size; line++) {
			put_sandwich(d, 'R', line);
			put_sandwich(d, 'C', line);
		}
	}
	return put_lines(d);
}
