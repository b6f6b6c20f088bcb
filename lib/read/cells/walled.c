/*
 * Reads the boards that sdk-print draws with walls round regions and cages:
 *
 *      +12=====+7==+
 *      | .   4 # . |
 *
 * The rules come from a comment above. The walls and sums are only checked
 * against them, so that an edit to the drawing is not silently ignored.
 */
#include "read/cells/rows.h"

#include "puzzle/peers.h"
#include "record/rules_suffix.h"

#define WALLS "+-=|#:. "

static void
keep_line(struct sdk_walled *drawing, struct sdk_span line)
{
	enum { ENOUGH = 4096 }; /* for a 16x16 in numbers */

	if (drawing->lines.len < ENOUGH)
		sdk_buffer_printf(
		    &drawing->lines, "%.*s\n", (int)line.len, line.text);
}

/* A sum is followed by a wall, which tells it from a player's digit, "+5". */
bool
sdk_take_walls(struct sdk_walled *drawing, struct sdk_span line)
{
	struct sdk_buffer *sums = &drawing->sums;
	size_t before = sums->len;

	line = sdk_span_trim(line);
	if (!sdk_span_only(line, WALLS SDK_DIGITS SDK_ANY_SUM) ||
	    !sdk_span_has(line, '+') || !sdk_is_one_of(line.text[0], "+|") ||
	    before > SDK_MAX_CELLS * sizeof "999")
		return false;
	for (struct sdk_span rest = line, sum;
	     sdk_span_word(&rest, WALLS, &sum);) {
		if (rest.len == 0 || !sdk_is_one_of(rest.text[0], "+-=")) {
			sums->len = before;
			return false;
		}
		sdk_buffer_add_span(sums, sum);
		sdk_buffer_putc(sums, ' ');
	}
	keep_line(drawing, line);
	return true;
}

bool
sdk_walled_split(struct sdk_walled *drawing, struct sdk_row *row,
    struct sdk_span line, const struct sdk_grid *shape)
{
	/* Accept any letter for now; the alphabet is checked with the grid. */
	int greatest = shape->size > SDK_CLASSIC ? SDK_MAX_SIZE : shape->size;

	if (!sdk_is_framed(line) ||
	    !sdk_row_split_values(row, line, greatest) ||
	    row->width != shape->width)
		return false;
	keep_line(drawing, sdk_span_trim(line));
	return true;
}

static bool
sums_agree(const struct sdk_rules *rules, struct sdk_span sums,
    struct sdk_cause *cause)
{
	struct sdk_span sum;

	if (sums.len == 0)
		return true;
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *cage = &rules->clues[i];

		if (cage->rule == SDK_CAGE &&
		    !(sdk_span_word(&sums, " ", &sum) &&
		        cage->value ==
		            (sdk_span_is(sum, SDK_ANY_SUM)
		                    ? 0
		                    : sdk_span_number(sum))))
			return sdk_cause_set(cause,
			    "the drawing and the rules differ on the sum at %s",
			    sdk_cell_name(&rules->grid, cage->cells[0]).text);
	}
	return !sdk_span_word(&sums, " ", &sum) ||
	    sdk_cause_set(
	        cause, "the drawing has more sums than the rules have cages");
}

/*
 * Numbers the cells so that two neighbours differ just where a wall belongs:
 * round regions, and round the cages or jigsaw pieces that are `shown`.
 */
static void
number_groups(int *group, const struct sdk_rules *rules, enum sdk_rule shown)
{
	for (int cell = 0; cell < rules->grid.cells; cell++)
		group[cell] = sdk_region_of(rules, cell);
	for (int i = rules->count - 1; i >= 0; i--) {
		const struct sdk_clue *c = &rules->clues[i];
		int size = c->region_size > 0 ? c->region_size : c->count;

		for (int k = 0; c->rule == shown && k < c->count; k++)
			group[c->cells[k]] = sdk_region_of(rules, c->cells[k]) +
			    SDK_MAX_CELLS * (1 + c->cells[k - k % size]);
	}
}

/* The set of columns that have a wall to their left (in a row), or above. */
static sdk_digits
walls_in(struct sdk_span line, int size, bool is_row)
{
	size_t pitch = line.len / (size_t)size;
	sdk_digits walls = 0;

	for (int x = 0; x < size; x++) {
		const char *at = line.text + (size_t)x * pitch;

		if (is_row ? sdk_is_one_of(at[0], "|#:") : at[2] != ' ')
			walls |= sdk_digit_set(x + 1);
	}
	return walls;
}

/*
 * Only lines that are still evenly spaced can be checked. A drawing whose walls
 * all run straight across, as they do round boxes, is always accepted.
 */
static bool
walls_agree(const struct sdk_walled *drawing, const struct sdk_rules *rules,
    enum sdk_rule shown, struct sdk_cause *cause)
{
	const size_t narrowest = strlen("| . ");
	int size = rules->grid.size, row = 0, wrong = SDK_NO_CELL;
	int group[SDK_MAX_CELLS] = { 0 };
	sdk_digits last_row = 0;
	bool is_straight = true;

	number_groups(group, rules, shown);
	for (struct sdk_span rest = sdk_buffer_span(&drawing->lines), line;
	     row < size && sdk_span_word(&rest, "\n", &line);) {
		bool is_row = !sdk_span_has(line, '+');
		int first = row * size, back = is_row ? 1 : size;

		row += is_row;
		if (row == 0 || line.len % (size_t)size != 1 ||
		    line.len < narrowest * (size_t)size)
			continue;

		sdk_digits walls = walls_in(line, size, is_row);

		for (int x = is_row; x < size && wrong == SDK_NO_CELL; x++)
			if (((walls & sdk_digit_set(x + 1)) != 0) !=
			    (group[first + x] != group[first + x - back]))
				wrong = first + x;
		is_straight &= is_row
		    ? last_row == 0 || walls == last_row
		    : walls == 0 || walls == sdk_all_digits(size);
		last_row = is_row ? walls : last_row;
	}
	return wrong == SDK_NO_CELL || is_straight ||
	    sdk_cause_set(cause,
	        "the drawing and the rules differ on a wall at %s",
	        sdk_cell_name(&rules->grid, wrong).text);
}

bool
sdk_walled_agrees(const struct sdk_walled *drawing,
    const struct sdk_rules *rules, struct sdk_cause *cause)
{
	return sums_agree(rules, sdk_buffer_span(&drawing->sums), cause) &&
	    (drawing->lines.len == 0 || !sdk_grid_is_square(&rules->grid) ||
	        walls_agree(drawing, rules, SDK_JIGSAW, cause) ||
	        walls_agree(drawing, rules, SDK_CAGE, cause));
}
