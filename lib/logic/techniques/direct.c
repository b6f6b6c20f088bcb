/*
 * The direct rungs: a pattern leaves a hidden single, which is filled in at
 * once. They need no pencil marks, so they remove none.
 */
#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

/* Fills the digit in if the unit has one place for it outside those lost. */
static bool
fill_last_place(struct sdk_step *step, const struct sdk_board *board, int unit,
    int digit, uint32_t lost)
{
	uint32_t places = board->places[unit][digit], left = places & ~lost;

	if (!sdk_bits_several(places) || left == 0 || sdk_bits_several(left))
		return false;
	return sdk_step_fill(
	    step, sdk_cell_at[unit][sdk_bits_first(left)], digit);
}

static bool
follow_locking(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_step *step = context;
	int base = sdk_bits_first(p->bases), digit = sdk_bits_first(p->digits);
	int first = base - base % SDK_NINE;

	for (int unit = first; unit < first + SDK_NINE; unit++) {
		if (unit == base ||
		    !fill_last_place(step, board, unit, digit,
		        sdk_places_within(unit, p->covers)))
			continue;
		sdk_say(step,
		    "in %u, every place for %d lies in %U; so in %u the only "
		    "place left for it is %c",
		    base, digit, (int)p->covers, unit, step->cell);
		return base < SDK_ROWS
		    ? sdk_step_name(step, "direct-pointing", 17)
		    : sdk_step_name(step, "direct-claiming", 19);
	}
	return false;
}

static bool
follow_hidden_set(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_step *step = context;

	for (int digit = 0; digit < SDK_NINE; digit++) {
		if (!fill_last_place(step, board, p->unit, digit, p->places))
			continue;
		sdk_say(step,
		    "in %u, %D take up %P; so the only place left for %d is %c",
		    p->unit, (int)p->digits, p->unit, (int)p->places, digit,
		    step->cell);
		return sdk_is_pair(p->digits)
		    ? sdk_step_name(step, "direct-hidden-pair", 20)
		    : sdk_step_name(step, "direct-hidden-triple", 25);
	}
	return false;
}

bool
sdk_direct_locking(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_locking(q->board, follow_locking, step);
}

bool
sdk_direct_hidden_set(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_hidden_set(
	    q->board, q->size, q->size + 1, follow_hidden_set, step);
}
