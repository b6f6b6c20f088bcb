#include "solve/variants/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

enum { EVERY_CELL = SDK_NO_CELL, NODES_PER_CLOCK = 64 };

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
	searcher->progress = 0;
	sdk_domains_init(
	    &searcher->board, network->model, NULL, stale + network->words);
	searcher->board.words = network->words;
	searcher->board.watchers = network->watchers;
	searcher->board.stale = stale;
	searcher->board.deadline = deadline;
	sdk_guesser_start(&searcher->guesser, network);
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
	searcher->nodes[0] = (struct sdk_search_node){ EVERY_CELL, 0, 1, 1 };
	if (goal->visit == NULL)
		searcher->nodes[0].twins = find_twins(searcher->network, masks);
	searcher->bottom = 0;
	searcher->top = 1;
	searcher->progress = 0;
	searcher->count = searcher->dead_ends = 0;
}

void
sdk_searcher_share(struct sdk_searcher *giver, struct sdk_searcher *taker)
{
	copy_masks(taker, taker->masks, masks_of(giver, giver->bottom));
	taker->nodes[0] = giver->nodes[giver->bottom++];
	taker->bottom = 0;
	taker->top = 1;
	taker->guesser = giver->guesser;
}

static void
note_solution(struct sdk_searcher *searcher, const struct sdk_goal *goal)
{
	const struct sdk_domains *board = &searcher->board;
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
	struct sdk_domains *board = &searcher->board;

	if (changed != EVERY_CELL)
		sdk_domains_touch(board, changed);
	else
		for (int cell = 0; cell < board->model->cells; cell++)
			sdk_domains_touch(board, cell);
	return sdk_propagate_network(board, searcher->network);
}

/* The top node becomes two: one without a digit, and above it one with. */
static void
branch(struct sdk_searcher *searcher, int cell, sdk_mask digit)
{
	struct sdk_search_node *without = &searcher->nodes[searcher->top - 1];
	struct sdk_search_node *with = without + 1;
	sdk_mask *masks = searcher->board.masks;
	sdk_mask *guessed = masks_of(searcher, searcher->top++);

	copy_masks(searcher, guessed, masks);
	guessed[cell] = digit;
	masks[cell] ^= digit;
	without->changed = cell;
	without->portion /= 2;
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

/* Settles the top node, and then drops it or branches. */
static void
take_node(struct sdk_searcher *searcher, const struct sdk_goal *goal)
{
	const struct sdk_search_node *node =
	    &searcher->nodes[searcher->top - 1];
	struct sdk_domains *board = &searcher->board;
	sdk_mask before[SDK_MAX_CELLS];

	board->masks = masks_of(searcher, searcher->top - 1);
	copy_masks(searcher, before, board->masks);
	if (settle(searcher, node->changed)) {
		struct sdk_guess guess = sdk_choose_guess(
		    &searcher->guesser, board, goal->guess_last);

		if (guess.cell != SDK_NO_CELL) {
			branch(searcher, guess.cell, guess.digit);
			return;
		}
		note_solution(searcher, goal);
	} else if (board->is_late) {
		return;
	} else {
		searcher->dead_ends++;
		sdk_guesser_learn(
		    &searcher->guesser, board, before, node->changed);
	}
	searcher->progress += node->portion;
	searcher->top--;
}

void
sdk_searcher_run(struct sdk_searcher *searcher, const struct sdk_goal *goal,
    uint64_t limit, uint64_t nodes)
{
	for (; nodes > 0 && sdk_searcher_load(searcher) > 0 &&
	     searcher->count < limit;
	     nodes--) {
		if (nodes % NODES_PER_CLOCK == 1 &&
		    sdk_deadline_passed(searcher->board.deadline))
			searcher->board.is_late = true;
		if (searcher->board.is_late)
			return;
		take_node(searcher, goal);
	}
}
