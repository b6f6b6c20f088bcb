/*
 * A move of the search puts some givens back, and then removes others until the
 * puzzle is minimal again. It is kept unless it looks easier.
 *
 * The estimate of difficulty has two stages. Chains are made of strong links:
 * cells with two candidates, and digits with two places in a house. So the
 * first stage counts the candidates per link where simple techniques stall. If
 * links are scarce enough, the second checks that single chains do not solve
 * the puzzle. It takes deductions as they come, not the easiest first, which is
 * far quicker than rating.
 */
#include "generate/hill_climb.h"

#include <stdlib.h>
#include <string.h>

#include "logic/chains/reach.h"
#include "logic/classic/geometry.h"

/* These were tuned by experiment, for the least time per puzzle. */
enum {
	PUT_BACK = 7, /* givens, in one move */
	ROUNDS = 120,

	/*
	 * Candidates per 100 links at which puzzles fairly often need more than
	 * single chains, and more than multiple chains.
	 */
	PAST_SINGLE_CHAINS = 150,
	PAST_MULTIPLE_CHAINS = 250
};

/*
 * How far a puzzle seems from the ratings asked for. It is NEAR if single
 * chains solve it, and NEARER if it is too hard for aligned triples when those
 * are wanted. If it has too few candidates per 100 links, it is NEAR plus the
 * shortfall.
 */
enum { ARRIVED, NEARER, NEAR, FARTHEST = INT16_MAX };

/* Scratch space for chains, which is too large for the stack. */
struct chain_space {
	struct sdk_implications graph;
	struct sdk_reach reach;
};

struct climber {
	struct sdk_reduction *reduction;
	struct sdk_random *random;
	int distance;
};

bool
sdk_recipe_climbs(const struct sdk_recipe *recipe)
{
	return recipe->rated && !recipe->by_logic &&
	    recipe->range.least >= sdk_least_rating(SDK_ALIGNED_TRIPLE) &&
	    recipe->minimizing.least_givens == 0 &&
	    !sdk_recipe_has_pattern(recipe);
}

/* Removes every candidate that, if true, implies its own removal. */
static bool
use_chains(struct chain_space *space, struct sdk_board *board)
{
	const struct sdk_implications *graph = &space->graph;

	sdk_implications_build(&space->graph, board);
	sdk_reach_start(&space->reach, graph, SDK_ALL_LINKS);
	while (sdk_reach_extend(&space->reach))
		continue;
	for (int i = 0; i < graph->count; i++)
		if (space->reach.chain[2 * i + 1] != 0)
			sdk_board_remove(board, graph->candidates[i].cell,
			    graph->candidates[i].digit);
	return space->reach.has_chain;
}

/* Applies one step of a technique that is not a chain, if there is one. */
static bool
use_technique(struct sdk_board *board, enum sdk_technique technique)
{
	struct sdk_deducer deducer = { .topology = board->topology };
	struct sdk_step step;
	struct sdk_query query = { board, technique, .is_on_scale = true,
		.step = &step };

	step.proof = NULL;
	sdk_step_clear(&step);
	if (!sdk_run_finder(&deducer, &query))
		return false;
	sdk_move_apply(&step.move, board);
	return true;
}

static bool
use_easy_technique(struct sdk_board *board)
{
	return use_technique(board, SDK_POINTING) ||
	    use_technique(board, SDK_CLAIMING) ||
	    use_technique(board, SDK_HIDDEN_PAIR) ||
	    use_technique(board, SDK_NAKED_TRIPLE);
}

/* Applies singles and a few easy techniques. Returns whether they solve it. */
static bool
solve_simply(struct sdk_board *board)
{
	while (board->unfilled > 0)
		if (!sdk_fill_singles(board) && !use_easy_technique(board))
			return false;
	return true;
}

/* Goes on with single chains from where the last function stalled. */
static bool
solve_with_chains(struct chain_space *space, struct sdk_board *board)
{
	space->graph.count = -1;
	while (use_chains(space, board))
		if (solve_simply(board))
			return true;
	return false;
}

int
sdk_restore_orbit(
    const struct sdk_recipe *recipe, struct sdk_reduction *c, int cell)
{
	const struct sdk_removal_options *how = &recipe->minimizing;
	struct sdk_orbit orbit;

	if (c->puzzle[cell] != '.' ||
	    !sdk_orbit_of(&orbit, how->symmetry, &how->rules->grid, cell))
		return 0;
	for (int i = 0; i < orbit.count; i++)
		c->puzzle[orbit.cell[i]] = c->solution[orbit.cell[i]];
	return orbit.count;
}

static int
candidates_per_100_links(const struct sdk_board *board)
{
	int candidates = 0, links = 1;

	/* A cell with two candidates serves two digits, so counts twice. */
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
aligned_triples_suffice(struct chain_space *space, struct sdk_board *board)
{
	while (use_technique(board, SDK_ALIGNED_TRIPLE))
		if (solve_simply(board) || solve_with_chains(space, board))
			return true;
	return false;
}

static int
distance_of(const struct sdk_recipe *recipe, struct chain_space *space,
    const char *cells)
{
	struct sdk_board board;

	sdk_board_start(&board, &sdk_classic_topology,
	    &(struct sdk_puzzle){ recipe->minimizing.rules, cells, NULL });
	if (solve_simply(&board))
		return FARTHEST;

	int aim = recipe->range.least < sdk_least_rating(SDK_DYNAMIC_CHAINS)
	    ? PAST_SINGLE_CHAINS
	    : PAST_MULTIPLE_CHAINS;
	int lack = aim - candidates_per_100_links(&board);

	if (lack > 0)
		return NEAR + lack;
	if (solve_with_chains(space, &board))
		return NEAR;
	if (recipe->range.most == sdk_least_rating(SDK_ALIGNED_TRIPLE) &&
	    !aligned_triples_suffice(space, &board))
		return NEARER;
	return ARRIVED;
}

/* Givens return from the end of the order, so that others are removed first. */
static void
begin_move(const struct sdk_recipe *recipe, const struct climber *from,
    struct sdk_reduction *to)
{
	memcpy(to->solution, from->reduction->solution, SDK_CLASSIC_CELLS);
	memcpy(to->puzzle, from->reduction->puzzle, SDK_CLASSIC_CELLS);
	to->marks = NULL;
	sdk_random_order(from->random, to->order, SDK_CLASSIC_CELLS);
	for (int i = SDK_CLASSIC_CELLS - 1, added = 0;
	     i >= 0 && added < PUT_BACK; i--)
		added += sdk_restore_orbit(recipe, to, to->order[i]);
}

bool
sdk_climb(const struct sdk_recipe *recipe, struct sdk_reduction *carvings,
    struct sdk_random *randoms, size_t count)
{
	struct climber *climbers = malloc(count * sizeof *climbers);
	struct sdk_reduction *next = malloc(count * sizeof *next);
	struct chain_space *space = malloc(sizeof *space);
	bool enough_memory = climbers != NULL && next != NULL && space != NULL;

	for (size_t i = 0; i < count && enough_memory; i++)
		climbers[i] = (struct climber){ &carvings[i], &randoms[i],
			distance_of(recipe, space, carvings[i].puzzle) };

	/* All move together, so that the solver gets batches for SIMD. */
	for (int round = 0; round < ROUNDS && count > 0 && enough_memory;
	     round++) {
		size_t left = 0;

		for (size_t i = 0; i < count; i++) {
			if (climbers[i].distance == ARRIVED)
				continue;
			begin_move(recipe, &climbers[i], &next[left]);
			climbers[left++] = climbers[i];
		}
		count = left;
		enough_memory = count == 0 ||
		    sdk_remove_givens(&recipe->minimizing, next, count);
		for (size_t i = 0; i < count && enough_memory; i++) {
			char *puzzle = climbers[i].reduction->puzzle;

			if (memcmp(next[i].puzzle, puzzle, SDK_CLASSIC_CELLS) ==
			    0)
				continue;

			int distance =
			    distance_of(recipe, space, next[i].puzzle);

			if (distance > climbers[i].distance)
				continue;
			climbers[i].distance = distance;
			memcpy(puzzle, next[i].puzzle, SDK_CLASSIC_CELLS);
		}
	}
	for (size_t i = 0; i < count && enough_memory; i++)
		if (climbers[i].distance != ARRIVED)
			climbers[i].reduction->puzzle[0] = '\0';
	free(climbers);
	free(next);
	free(space);
	return enough_memory;
}
