#include "read/walled.h"

#include "record/rules.h"

#define WALLS "+-=|#:. "

/* A digit that a player has marked with '+' has no wall right after it. */
bool
sdk_take_walls(struct sdk_buffer *sums, struct sdk_span line)
{
	size_t before = sums->len;

	line = sdk_span_trim(line);
	if (!sdk_span_only(line, WALLS SDK_DIGITS SDK_ANY_SUM) ||
	    !sdk_span_has(line, '+') || !sdk_is_one_of(line.text[0], "+|") ||
	    before > SDK_MAX_CELLS * sizeof "999")
		return false;
	for (struct sdk_span sum; sdk_span_word(&line, WALLS, &sum);) {
		if (line.len == 0 || !sdk_is_one_of(line.text[0], "+-=")) {
			sums->len = before;
			return false;
		}
		sdk_buffer_add_span(sums, sum);
		sdk_buffer_putc(sums, ' ');
	}
	return true;
}

bool
sdk_walled_cut(
    struct sdk_row *row, struct sdk_span line, const struct sdk_grid *shape)
{
	/* Whichever the alphabet is, its letters are judged with the grid. */
	int greatest = shape->size > SDK_CLASSIC ? SDK_MAX_SIZE : shape->size;

	return sdk_is_framed(line) && sdk_row_cut_values(row, line, greatest) &&
	    row->width == shape->width;
}

bool
sdk_sums_agree(const struct sdk_rules *rules, struct sdk_span sums,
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
