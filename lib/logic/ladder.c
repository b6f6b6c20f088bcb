#include "logic/ladder.h"

#include <stdlib.h>

#include "logic/techniques/techniques.h"

static const struct rung {
	sdk_technique *find;
	int size;
	int least_rating;
} rungs[] = {
	{ sdk_last_cell, 1, 10 },
	{ sdk_hidden_single, 1, 12 },
	{ sdk_direct_locking, 1, 17 },
	{ sdk_direct_hidden_set, 2, 20 },
	{ sdk_naked_single, 1, 23 },
	{ sdk_direct_hidden_set, 3, 25 },
	{ sdk_locking, 1, 26 },
	{ sdk_naked_set, 2, 30 },
	{ sdk_fish, 2, 32 },
	{ sdk_hidden_set, 2, 34 },
	{ sdk_naked_set, 3, 36 },
	{ sdk_fish, 3, 38 },
	{ sdk_hidden_set, 3, 40 },
	{ sdk_wing, 2, 42 },
	{ sdk_wing, 3, 44 },
	{ sdk_unique_loop, 0, 45 },
	{ sdk_naked_set, 4, 50 },
	{ sdk_fish, 4, 52 },
	{ sdk_hidden_set, 4, 54 },
	{ sdk_bug, 0, 56 },
	{ sdk_aligned_exclusion, 2, 62 },
	{ sdk_static_chain, 0, 65 },
	{ sdk_aligned_exclusion, 3, 75 },
	{ sdk_forcing_chains, SDK_NISHIO, 75 },
	{ sdk_forcing_chains, SDK_MULTIPLE_CHAINS, 80 },
	{ sdk_forcing_chains, SDK_DYNAMIC, 85 },
	{ sdk_forcing_chains, SDK_DYNAMIC_PLUS, 90 },
};

void
sdk_ladder_free(struct sdk_ladder *ladder)
{
	free(ladder->chains);
	ladder->chains = NULL;
}

bool
sdk_ladder_step(struct sdk_ladder *ladder, const struct sdk_board *board,
    int ceiling, struct sdk_step *step)
{
	sdk_step_clear(step);
	for (size_t i = 0;
	     i < SDK_LENGTH(rungs) && rungs[i].least_rating <= ceiling; i++) {
		struct sdk_question question = { board, rungs[i].size, ladder };

		if (rungs[i].find(&question, step))
			return true;
	}
	return false;
}

struct sdk_rating
sdk_ladder_rate(struct sdk_ladder *ladder, const char *puzzle, int ceiling)
{
	struct sdk_rating hardest = { 0, "none" };
	struct sdk_step step = { 0 };
	struct sdk_board board;

	sdk_board_init(&board, puzzle);
	while (board.unfilled > 0 && hardest.tenths <= ceiling) {
		if (!sdk_ladder_step(ladder, &board, ceiling, &step))
			return (struct sdk_rating){ SDK_BEYOND, "beyond" };
		if (step.rating > hardest.tenths)
			hardest =
			    (struct sdk_rating){ step.rating, step.technique };
		sdk_step_apply(&step, &board);
	}
	return hardest;
}
