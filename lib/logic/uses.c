#include "logic/players/players.h"

#include <stdlib.h>
#include <string.h>

#include "logic/players/hunt.h"
#include "logic/words/reasons.h"

/* A rung without a hunter is borrowed from the rating ladder. */
static const struct rung {
	sdk_hunter *hunt;
	enum sdk_technique technique;
	int size;
} rungs[] = {
	{ sdk_hunt_last_cells, SDK_LAST_CELL, 0 },
	{ sdk_hunt_hidden_singles, SDK_HIDDEN_SINGLE, 0 },
	{ sdk_hunt_naked_singles, SDK_NAKED_SINGLE, 0 },
	{ sdk_hunt_locking, SDK_POINTING, 0 },
	{ sdk_hunt_locking, SDK_CLAIMING, 0 },
	{ sdk_hunt_naked_sets, SDK_NAKED_PAIR, 2 },
	{ sdk_hunt_hidden_sets, SDK_HIDDEN_PAIR, 2 },
	{ sdk_hunt_naked_sets, SDK_NAKED_TRIPLE, 3 },
	{ sdk_hunt_hidden_sets, SDK_HIDDEN_TRIPLE, 3 },
	{ sdk_hunt_fish, SDK_X_WING, 2 },
	{ sdk_hunt_naked_sets, SDK_NAKED_QUAD, 4 },
	{ sdk_hunt_hidden_sets, SDK_HIDDEN_QUAD, 4 },
	{ sdk_hunt_fish, SDK_SWORDFISH, 3 },
	{ sdk_hunt_chains, SDK_REMOTE_PAIR, 0 },
	{ sdk_hunt_chains, SDK_SKYSCRAPER_CHAIN, 0 },
	{ sdk_hunt_chains, SDK_TWO_STRING_KITE, 0 },
	{ sdk_hunt_chains, SDK_TURBOT_FISH, 0 },
	{ sdk_hunt_wings, SDK_XY_WING, 2 },
	{ sdk_hunt_wings, SDK_XYZ_WING, 3 },
	{ sdk_hunt_chains, SDK_W_WING, 0 },
	{ sdk_hunt_chains, SDK_EMPTY_RECTANGLE, 0 },
	{ sdk_hunt_rectangles, SDK_UNIQUE_RECTANGLE, 0 },
	{ sdk_hunt_rectangles, SDK_HIDDEN_RECTANGLE, 0 },
	{ NULL, SDK_BUG, 0 },
	{ sdk_hunt_finned_fish, SDK_FINNED_X_WING, 2 },
	{ sdk_hunt_fish, SDK_JELLYFISH, 4 },
	{ sdk_hunt_colors, SDK_SIMPLE_COLORING, 0 },
	{ sdk_hunt_finned_fish, SDK_FINNED_SWORDFISH, 3 },
	{ sdk_hunt_chains, SDK_X_CHAIN, 0 },
	{ sdk_hunt_chains, SDK_XY_CHAIN, 0 },
	{ sdk_hunt_finned_fish, SDK_FINNED_JELLYFISH, 4 },
	{ sdk_hunt_sue_de_coq, SDK_SUE_DE_COQ, 0 },
	{ sdk_hunt_chains, SDK_AIC, 0 },
	{ sdk_hunt_chains, SDK_ALS_XZ, 0 },
	{ sdk_hunt_chains, SDK_ALS_XY_WING, 0 },
	{ sdk_hunt_chains, SDK_GROUPED_AIC, 0 },
	{ NULL, SDK_NISHIO, 0 },
	{ NULL, SDK_MULTIPLE_CHAINS, 0 },
	{ NULL, SDK_DYNAMIC_CHAINS, 0 },
	{ NULL, SDK_DYNAMIC_CHAINS_PLUS, 0 },
};

enum { RUNGS = SDK_LENGTH(rungs) };

enum sdk_technique
sdk_technique_named(const char *name)
{
	for (enum sdk_technique t = SDK_LAST_CELL; t < SDK_REVEAL; t++)
		if (strcmp(name, sdk_technique_name(t)) == 0)
			return t;
	return SDK_NO_TECHNIQUE;
}

int
sdk_players_rank(enum sdk_technique technique)
{
	for (int i = 0; i < RUNGS; i++)
		if (rungs[i].technique == technique)
			return i + 1;
	return technique == SDK_REVEAL ? RUNGS + 1 : 0;
}

static bool
run_rung(
    struct sdk_ladder *ladder, const struct rung *rung, struct sdk_hunt *hunt)
{
	hunt->technique = rung->technique;
	hunt->size = rung->size;
	if (rung->hunt == NULL)
		return sdk_ladder_try(
		           ladder, hunt->board, rung->technique, hunt->step) &&
		    hunt->take(hunt->step, hunt->context);

	bool found = rung->hunt(hunt);

	ladder->failed |= hunt->failed;
	return found;
}

static bool
take_first(const struct sdk_step *step, void *context)
{
	(void)step;
	(void)context;
	return true;
}

/* Finds a step on the first so many rungs, and returns its rank; or 0. */
static int
climb(struct sdk_ladder *ladder, const struct sdk_board *board, int count,
    struct sdk_step *step)
{
	struct sdk_hunt hunt = {
		.board = board, .step = step, .take = take_first
	};

	sdk_step_clear(step);
	for (int i = 0; i < count && i < RUNGS && !ladder->failed; i++)
		if (run_rung(ladder, &rungs[i], &hunt))
			return i + 1;
	return 0;
}

bool
sdk_players_step(struct sdk_ladder *ladder, const struct sdk_board *board,
    struct sdk_step *step)
{
	return climb(ladder, board, RUNGS, step) > 0;
}

enum sdk_technique
sdk_players_hardest(struct sdk_ladder *ladder, const struct sdk_puzzle *puzzle,
    enum sdk_technique ceiling)
{
	int count = sdk_players_rank(ceiling), hardest = 0;
	struct sdk_step step = { 0 };
	struct sdk_board board;

	sdk_board_init(&board, puzzle);
	while (board.unfilled > 0) {
		int rank = climb(ladder, &board, count, &step);

		if (rank == 0)
			return SDK_REVEAL;
		if (rank > hardest)
			hardest = rank;
		sdk_move_apply(&step.move, &board);
	}
	return hardest > 0 ? rungs[hardest - 1].technique : SDK_NO_TECHNIQUE;
}

/* Stands between a hunter and a visitor, to hold back what is not news. */
struct sieve {
	sdk_step_visitor *visit;
	void *context;
	struct sdk_move *seen; /* of chains, just one: all that they removed */
	size_t count, capacity;
	bool failed;
};

static bool
is_same_move(const struct sdk_move *a, const struct sdk_move *b)
{
	if (a->fills)
		return a->cell == b->cell && a->digit == b->digit;
	return memcmp(a->removed, b->removed, sizeof a->removed) == 0;
}

/* Adds a move's removals to others, and returns whether any was new. */
static bool
merge_move(struct sdk_move *all, const struct sdk_move *move)
{
	bool grew = false;

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		grew |= (move->removed[cell] & ~all->removed[cell]) != 0;
		all->removed[cell] |= move->removed[cell];
	}
	return grew;
}

static bool
take_new(const struct sdk_step *step, void *context)
{
	struct sieve *s = context;

	if (step->chain.count > 0 && s->count > 0)
		return merge_move(s->seen, &step->move) &&
		    s->visit(step, s->context);
	for (size_t i = 0; i < s->count; i++)
		if (is_same_move(&s->seen[i], &step->move))
			return false;

	struct sdk_move *seen =
	    sdk_array_grow(s->seen, &s->capacity, s->count + 1, sizeof *seen);

	if (seen == NULL) {
		s->failed = true;
		return true;
	}
	s->seen = seen;
	seen[s->count++] = step->move;
	return s->visit(step, s->context);
}

void
sdk_each_use(struct sdk_ladder *ladder, const struct sdk_board *board,
    enum sdk_technique technique, struct sdk_step *step,
    sdk_step_visitor *visit, void *context)
{
	struct sieve sieve = { .visit = visit, .context = context };
	struct sdk_hunt hunt = { .board = board,
		.step = step,
		.take = take_new,
		.context = &sieve };
	struct rung rung = { NULL, technique, 0 };

	for (int i = 0; i < RUNGS; i++)
		if (rungs[i].technique == technique)
			rung = rungs[i];
	sdk_step_clear(step);
	run_rung(ladder, &rung, &hunt);
	ladder->failed |= sieve.failed;
	free(sieve.seen);
}
