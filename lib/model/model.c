#include "model/model.h"

#include "base/clock.h"

/* Published puzzles take a few megabytes at most. */
enum { MOST_BYTES = 128 << 20 };

bool
sdk_model_must_stop(struct sdk_model *model)
{
	size_t bytes =
	    model->arena.taken + model->count * sizeof *model->constraints;

	if (bytes > MOST_BYTES ||
	    (model->deadline > 0 && sdk_deadline_passed(model->deadline)))
		model->is_cut_short = true;
	return model->is_cut_short || model->arena.failed;
}
