#include "solve/general/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

enum { EVERY_CELL = -1, NODES_PER_CLOCK = 64 };

static sdk_mask *
masks_of(const struct sdk_searcher *searcher, int index)
{
	return searcher->masks +
	    (size_t)index * (size_t)searcher->board.model->cells;
}

static void
copy_masks(
    const struct sdk_searcher *searcher, sdk_mask *to, const sdk_mask *from)
{
	memcpy(to, from, (size_t)searcher->board.model->cells * sizeof *to);
}

/* Before any dead end, suspect the cells of the tightest constraints. */
static void
guess_blame(struct sdk_searcher *searcher)
{
	const struct sdk_network *network = searcher->network;

	searcher->next_blame = 1;
	for (int cell = 0; cell < network->model->cells; cell++)
		searcher->blame[cell] = 1;
	for (size_t i = 0; i < network->count; i++) {
		const struct sdk_constraint *constraint =
		    &network->constraints[i];

		for (int j = 0; j < constraint->count; j++)
			searcher->blame[constraint->cells[j]] +=
			    1 / (float)constraint->count;
	}
}

struct sdk_searcher *
sdk_searcher_new(const struct sdk_network *network, double deadline)
{
	size_t cells = (size_t)network->model->cells;
	size_t words = network->words + network->model->scratch_words;
	struct sdk_searcher *searcher = malloc(sizeof *searcher +
	    words * sizeof(uint64_t) + (cells + 1) * cells * sizeof(sdk_mask));

	if (searcher == NULL)
		return NULL;

	uint64_t *stale =
	    memset(searcher + 1, 0, network->words * sizeof *stale);

	searcher->network = network;
	searcher->masks = (sdk_mask *)(stale + words);
	searcher->bottom = searcher->top = 0;
	searcher->count = searcher->dead_ends = 0;
	sdk_board_init(
	    &searcher->board, network->model, NULL, stale + network->words);
	searcher->board.words = network->words;
	searcher->board.watchers = network->watchers;
	searcher->board.stale = stale;
	searcher->board.deadline = deadline;
	guess_blame(searcher);
	return searcher;
}

/* The digits that no cell is filled with, if every cell treats them alike. */
static sdk_mask
find_twins(const struct sdk_network *network, const sdk_mask *masks)
{
	uint32_t twins = sdk_all_digits(network->model->size);

	for (int cell = 0; cell < network->model->cells; cell++)
		twins &= ~sdk_if_single(masks[cell]);
	for (int cell = 0; cell < network->model->cells; cell++)
		if ((masks[cell] & twins) != 0 && (twins & ~masks[cell]) != 0)
			return 0;
	return network->has_arithmetic ? 0 : (sdk_mask)twins;
}

void
sdk_searcher_start(struct sdk_searcher *searcher, const sdk_mask *masks,
    const struct sdk_goal *goal)
{
	copy_masks(searcher, searcher->masks, masks);
	searcher->nodes[0] = (struct sdk_search_node){ EVERY_CELL, 0, 1 };
	if (goal->visit == NULL)
		searcher->nodes[0].twins = find_twins(searcher->network, masks);
	searcher->bottom = 0;
	searcher->top = 1;
	searcher->count = searcher->dead_ends = 0;
}

void
sdk_searcher_share(struct sdk_searcher *giver, struct sdk_searcher *taker)
{
	copy_masks(taker, taker->masks, masks_of(giver, giver->bottom));
	taker->nodes[0] = giver->nodes[giver->bottom++];
	taker->bottom = 0;
	taker->top = 1;
	memcpy(taker->blame, giver->blame,
	    (size_t)taker->board.model->cells * sizeof *taker->blame);
	taker->next_blame = giver->next_blame;
}

/*
 * Blames the guess and the cells that it broke, an idea of ISS's. Old blame
 * fades only slowly: hard killers take three times as long if the search keeps
 * changing its mind about where to work.
 */
static void
note_dead_end(struct sdk_searcher *searcher, int guessed)
{
	static const float growth = 1.00005f, too_much = 1e20f;
	const struct sdk_constraint *culprit = searcher->board.culprit;
	float *blame = searcher->blame, amount = searcher->next_blame;

	searcher->dead_ends++;
	if (guessed != EVERY_CELL)
		blame[guessed] += amount;
	if (culprit == NULL)
		blame[searcher->board.emptied] += amount;
	for (int i = 0; culprit != NULL && i < culprit->count; i++)
		blame[culprit->cells[i]] += amount;
	searcher->next_blame *= growth;
	if (searcher->next_blame > too_much) {
		for (int cell = 0; cell < searcher->board.model->cells; cell++)
			blame[cell] = (blame[cell] + 1) / too_much;
		searcher->next_blame /= too_much;
	}
}

/* The blank with the most blame for each candidate, or -1. */
static int
choose_cell(const struct sdk_searcher *searcher)
{
	/* About 1 / candidates, but leaning to the fewer. */
	static const float share[SDK_MAX_VARIANT_SIZE + 1] = { 0, 0, 2.f / 3,
		2.f / 5, 2.f / 7, 2.f / 9, 2.f / 11, 2.f / 13, 2.f / 15,
		2.f / 17, 2.f / 19, 2.f / 21, 2.f / 23, 2.f / 25, 2.f / 27,
		2.f / 29, 2.f / 31 };
	const struct sdk_masks *board = &searcher->board;
	const struct sdk_mask_facts *tallies = board->model->tallies;
	uint64_t best = 0;

	for (int cell = 0; cell < board->model->cells; cell++) {
		float score = searcher->blame[cell] *
		    share[tallies[board->masks[cell]].count];
		uint32_t rank; /* positive floats sort as their bits do */

		memcpy(&rank, &score, sizeof rank);

		uint64_t key = (uint64_t)rank << 32 | (uint32_t)cell;

		best = key > best ? key : best;
	}
	return best >> 32 == 0 ? -1 : (int)(uint32_t)best;
}

static void
note_solution(struct sdk_searcher *searcher, const struct sdk_goal *goal)
{
	const struct sdk_masks *board = &searcher->board;
	char later[SDK_MAX_CELLS];
	char *solution = searcher->count == 0 ? searcher->first : later;

	searcher->count = sdk_count_plus(
	    searcher->count, searcher->nodes[searcher->top - 1].weight);
	if (solution == later && goal->visit == NULL)
		return;
	for (int cell = 0; cell < board->model->cells; cell++)
		solution[cell] =
		    sdk_symbol(sdk_digits_first(board->masks[cell]));
	if (goal->visit != NULL)
		goal->visit(solution, goal->context);
}

static bool
settle(struct sdk_searcher *searcher, int changed)
{
	struct sdk_masks *board = &searcher->board;

	if (changed != EVERY_CELL)
		sdk_board_touch(board, changed);
	else
		for (int cell = 0; cell < board->model->cells; cell++)
			sdk_board_touch(board, cell);
	return sdk_board_settle(board, searcher->network);
}

/* The top node becomes two: one without a digit, and above it one with. */
static void
branch(struct sdk_searcher *searcher, int cell)
{
	struct sdk_search_node *without = &searcher->nodes[searcher->top - 1];
	struct sdk_search_node *with = without + 1;
	sdk_mask *masks = searcher->board.masks;
	sdk_mask *guessed = masks_of(searcher, searcher->top++);
	sdk_mask digit = (sdk_mask)(masks[cell] & -masks[cell]);

	copy_masks(searcher, guessed, masks);
	guessed[cell] = digit;
	masks[cell] ^= digit;
	without->changed = cell;
	*with = *without;
	if ((with->twins & digit) == 0)
		return;
	with->weight *= (uint64_t)sdk_bits_count(with->twins);
	with->twins ^= digit;
	masks[cell] &= (sdk_mask)~with->twins;
	if (masks[cell] == 0) {
		copy_masks(searcher, masks, guessed);
		*without = *with;
		searcher->top--;
	}
}

void
sdk_searcher_run(struct sdk_searcher *searcher, const struct sdk_goal *goal,
    uint64_t limit, uint64_t nodes)
{
	for (; nodes > 0 && sdk_searcher_load(searcher) > 0 &&
	     searcher->count < limit;
	     nodes--) {
		int changed = searcher->nodes[searcher->top - 1].changed;

		searcher->board.masks = masks_of(searcher, searcher->top - 1);
		if (nodes % NODES_PER_CLOCK == 1 &&
		    sdk_deadline_passed(searcher->board.deadline))
			searcher->board.is_late = true;
		if (searcher->board.is_late || !settle(searcher, changed)) {
			if (searcher->board.is_late)
				return;
			note_dead_end(searcher, changed);
			searcher->top--;
			continue;
		}

		int cell = choose_cell(searcher);

		if (cell >= 0) {
			branch(searcher, cell);
		} else {
			note_solution(searcher, goal);
			searcher->top--;
		}
	}
}
