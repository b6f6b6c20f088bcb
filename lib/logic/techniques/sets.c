/* The rungs that remove candidates by a pattern: locking, sets and fish. */
#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

static enum sdk_technique
technique_of(const struct sdk_pattern *p)
{
	static const enum sdk_technique by_size[][3] = {
		[SDK_LOCKED] = { SDK_X_WING, SDK_SWORDFISH, SDK_JELLYFISH },
		[SDK_NAKED_SET] = { SDK_NAKED_PAIR, SDK_NAKED_TRIPLE,
		    SDK_NAKED_QUAD },
		[SDK_HIDDEN_SET] = { SDK_HIDDEN_PAIR, SDK_HIDDEN_TRIPLE,
		    SDK_HIDDEN_QUAD },
	};
	int size = sdk_bits_count(p->kind == SDK_LOCKED ? p->bases : p->digits);

	if (size > 1)
		return by_size[p->kind][size - 2];
	return sdk_kind_of(sdk_bits_first(p->bases)) == SDK_BOX ? SDK_POINTING
	                                                        : SDK_CLAIMING;
}

static bool
eliminate(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_step *step = context;
	struct sdk_cell_group sweeps[4];

	for (int i = sdk_pattern_sweeps(p, sweeps); i-- > 0;)
		sdk_move_remove_in(&step->move, board, sweeps[i].house,
		    sweeps[i].places, sweeps[i].digits);
	if (!step->move.removes)
		return false;
	sdk_pattern_record(p, step);
	step->form.technique = technique_of(p);
	return true;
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
