/* The rungs that remove candidates by a pattern: locking, sets and fish. */
#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

static void
name_locked(struct sdk_step *step, const struct sdk_pattern *p)
{
	static const char *const fish[] = { "x-wing", "swordfish",
		"jellyfish" };
	static const int ratings[] = { 32, 38, 52 };
	int size = sdk_bits_count(p->bases), digit = sdk_bits_first(p->digits);

	sdk_say(step,
	    "in %U, every place for %d lies in %U, so the rest of %U cannot "
	    "hold it",
	    (int)p->bases, digit, (int)p->covers, (int)p->covers);
	if (size > 1)
		sdk_step_name(step, fish[size - 2], ratings[size - 2]);
	else if (sdk_bits_first(p->bases) < SDK_ROWS)
		sdk_step_name(step, "pointing", 26);
	else
		sdk_step_name(step, "claiming", 28);
}

static void
name_set(struct sdk_step *step, const struct sdk_pattern *p)
{
	static const char *const names[2][3] = { { "naked-pair", "naked-triple",
		                                     "naked-quad" },
		{ "hidden-pair", "hidden-triple", "hidden-quad" } };
	static const int ratings[2][3] = { { 30, 36, 50 }, { 34, 40, 54 } };
	int hidden = p->kind == SDK_HIDDEN_SET,
	    size = sdk_bits_count(p->digits);

	if (hidden)
		sdk_say(step,
		    "in %u, %D fit only %P, which leaves those cells no room "
		    "for other digits",
		    p->unit, (int)p->digits, p->unit, (int)p->places);
	else
		sdk_say(step, "%P can hold only %D, so no other cell of %u can",
		    p->unit, (int)p->places, (int)p->digits, p->unit);
	sdk_step_name(step, names[hidden][size - 2], ratings[hidden][size - 2]);
}

static bool
eliminate(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_step *step = context;
	struct sdk_sweep sweeps[4];

	for (int i = sdk_pattern_sweeps(p, sweeps); i-- > 0;)
		sdk_step_remove_in(step, board, sweeps[i].unit,
		    sweeps[i].places, sweeps[i].digits);
	if (step->removes && p->kind == SDK_LOCKED)
		name_locked(step, p);
	else if (step->removes)
		name_set(step, p);
	return step->removes;
}

bool
sdk_locking(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_locking(q->board, eliminate, step);
}

bool
sdk_naked_set(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_naked_set(q->board, q->size, eliminate, step);
}

bool
sdk_hidden_set(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_hidden_set(
	    q->board, q->size, 2 * q->size + 1, eliminate, step);
}

bool
sdk_fish(const struct sdk_question *q, struct sdk_step *step)
{
	return sdk_each_fish(q->board, q->size, eliminate, step);
}
