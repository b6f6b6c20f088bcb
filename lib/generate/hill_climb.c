/*
 * Short chains are made of *links*: cells with two candidates, and digits with
 * two places in a house. A puzzle's *stiffness* is the ratio of candidates to
 * links where the simple techniques stall. A *neighbour* of a puzzle has some
 * givens put back, and then others taken away until it is minimal again.
 */
#include "generate/hill_climb.h"

#include <stdlib.h>
#include <string.h>

#include "generate/restore.h"
#include "generate/rough.h"
#include "logic/classic/geometry.h"

/* These were tuned by trial, for the least time a puzzle. */
enum {
	PUT_BACK = 7, /* givens, for a neighbour */
	ROUNDS = 120,

	/* Hundredths: to outlast chains, and multiple ones, fairly often. */
	FIRM = 150,
	STIFF = 250
};

/* How far a puzzle is from the aim. Each lack of stiffness adds to NEAR. */
enum { ARRIVED, NEARER, NEAR, FARTHEST = INT16_MAX };

struct climber {
	struct sdk_reduction *minimizing;
	struct sdk_random *random;
	int distance;
};

bool
sdk_recipe_climbs(const struct sdk_recipe *recipe)
{
	return recipe->rated && !recipe->deduced &&
	    recipe->band.least >= sdk_least_rating(SDK_ALIGNED_TRIPLE) &&
	    recipe->minimizing.least_givens == 0 &&
	    !sdk_recipe_has_pattern(recipe);
}

static int
stiffness(const struct sdk_board *board)
{
	int candidates = 0, links = 1;

	/* A cell's link serves two digits, so it counts twice. */
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		candidates += sdk_size_of(board->candidates[cell]);
		links += 2 * (sdk_size_of(board->candidates[cell]) == 2);
	}
	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++)
		for (int digit = 0; digit < SDK_CLASSIC; digit++)
			links +=
			    sdk_size_of(sdk_places(board, house)[digit]) == 2;
	return 100 * candidates / links;
}

static bool
aligned_triples_suffice(struct sdk_rough *rough, struct sdk_board *board)
{
	while (sdk_use_technique(board, SDK_ALIGNED_TRIPLE))
		if (sdk_solve_simply(board) || sdk_solve_roughly(rough, board))
			return true;
	return false;
}

static int
distance_of(
    const struct sdk_recipe *recipe, struct sdk_rough *rough, const char *cells)
{
	struct sdk_board board;

	sdk_board_start(&board, &sdk_classic_topology,
	    &(struct sdk_puzzle){ recipe->minimizing.rules, cells, NULL });
	if (sdk_solve_simply(&board))
		return FARTHEST;

	int aim = recipe->band.least < sdk_least_rating(SDK_DYNAMIC_CHAINS)
	    ? FIRM
	    : STIFF;
	int lack = aim - stiffness(&board);

	if (lack > 0)
		return NEAR + lack;
	if (sdk_solve_roughly(rough, &board))
		return NEAR;
	if (recipe->band.most == sdk_least_rating(SDK_ALIGNED_TRIPLE) &&
	    !aligned_triples_suffice(rough, &board))
		return NEARER;
	return ARRIVED;
}

/* Givens are put back from the end of the order, so that others go first. */
static void
begin_neighbour(const struct sdk_recipe *recipe, const struct climber *from,
    struct sdk_reduction *to)
{
	memcpy(to->solution, from->minimizing->solution, SDK_CLASSIC_CELLS);
	memcpy(to->puzzle, from->minimizing->puzzle, SDK_CLASSIC_CELLS);
	to->marks = NULL;
	sdk_random_order(from->random, to->order, SDK_CLASSIC_CELLS);
	for (int i = SDK_CLASSIC_CELLS - 1, added = 0;
	     i >= 0 && added < PUT_BACK; i--)
		added += sdk_put_back(recipe, to, to->order[i]);
}

bool
sdk_climb(const struct sdk_recipe *recipe, struct sdk_reduction *carvings,
    struct sdk_random *randoms, size_t count)
{
	struct climber *climbers = malloc(count * sizeof *climbers);
	struct sdk_reduction *next = malloc(count * sizeof *next);
	struct sdk_rough *rough = malloc(sizeof *rough);
	bool enough_memory = climbers != NULL && next != NULL && rough != NULL;

	for (size_t i = 0; i < count && enough_memory; i++)
		climbers[i] = (struct climber){ &carvings[i], &randoms[i],
			distance_of(recipe, rough, carvings[i].puzzle) };

	/* They move in step, so that their questions fill the lanes. */
	for (int round = 0; round < ROUNDS && count > 0 && enough_memory;
	     round++) {
		size_t left = 0;

		for (size_t i = 0; i < count; i++) {
			if (climbers[i].distance == ARRIVED)
				continue;
			begin_neighbour(recipe, &climbers[i], &next[left]);
			climbers[left++] = climbers[i];
		}
		count = left;
		enough_memory = count == 0 ||
		    sdk_remove_givens(&recipe->minimizing, next, count);
		for (size_t i = 0; i < count && enough_memory; i++) {
			if (memcmp(next[i].puzzle,
			        climbers[i].minimizing->puzzle,
			        SDK_CLASSIC_CELLS) == 0)
				continue;

			int distance =
			    distance_of(recipe, rough, next[i].puzzle);

			if (distance > climbers[i].distance)
				continue;
			climbers[i].distance = distance;
			memcpy(climbers[i].minimizing->puzzle, next[i].puzzle,
			    SDK_CLASSIC_CELLS);
		}
	}
	for (size_t i = 0; i < count && enough_memory; i++)
		if (climbers[i].distance != ARRIVED)
			climbers[i].minimizing->puzzle[0] = '\0';
	free(climbers);
	free(next);
	free(rough);
	return enough_memory;
}
