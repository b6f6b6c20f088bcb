#include "solve/variants/worker.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

enum { EVERY_CELL = SDK_NO_CELL, NODES_PER_CLOCK = 64 };

static sdk_mask *
masks_of(const struct sdk_worker *worker, int index)
{
	return worker->masks +
	    (size_t)index * (size_t)worker->domains.model->cells;
}

static void
copy_masks(const struct sdk_worker *worker, sdk_mask *to, const sdk_mask *from)
{
	memcpy(to, from, (size_t)worker->domains.model->cells * sizeof *to);
}

struct sdk_worker *
sdk_worker_new(const struct sdk_network *network, double deadline)
{
	size_t cells = (size_t)network->model->cells;
	size_t words = network->words + network->model->scratch_words;
	size_t memos = (size_t)network->model->memo_count;
	size_t masks = (cells + 1) * cells + SDK_MASKS_AT_ONCE;
	struct sdk_worker *worker =
	    malloc(sizeof *worker + memos * sizeof(struct sdk_step_memo) +
	        words * sizeof(uint64_t) + masks * sizeof(sdk_mask));

	if (worker == NULL)
		return NULL;

	struct sdk_step_memo *memo =
	    memset(worker + 1, 0, memos * sizeof *memo);
	uint64_t *pending =
	    memset(memo + memos, 0, network->words * sizeof *pending);

	worker->network = network;
	worker->masks = (sdk_mask *)(pending + words);
	worker->bottom = worker->top = 0;
	worker->count = worker->dead_ends = 0;
	worker->progress = 0;
	sdk_domains_init(
	    &worker->domains, network->model, NULL, pending + network->words);
	worker->domains.memos = memo;
	worker->domains.words = network->words;
	worker->domains.watchers = network->watchers;
	worker->domains.pending = pending;
	worker->domains.deadline = deadline;
	sdk_guesser_start(&worker->guesser, network);
	return worker;
}

/* The digits that fill no cell are symmetric if every cell has all or none. */
static sdk_mask
find_symmetric(const struct sdk_network *network, const sdk_mask *masks)
{
	uint32_t symmetric = sdk_all_digits(network->model->size);

	for (int cell = 0; cell < network->model->cells; cell++)
		symmetric &= ~sdk_if_single(masks[cell]);
	for (int cell = 0; cell < network->model->cells; cell++)
		if ((masks[cell] & symmetric) != 0 &&
		    (symmetric & ~masks[cell]) != 0)
			return 0;
	return network->has_arithmetic ? 0 : (sdk_mask)symmetric;
}

void
sdk_worker_start(struct sdk_worker *worker, const sdk_mask *masks,
    const struct sdk_goal *goal)
{
	copy_masks(worker, worker->masks, masks);
	worker->nodes[0] = (struct sdk_search_node){ EVERY_CELL, 0, 1, 1 };
	if (goal->visit == NULL)
		worker->nodes[0].symmetric =
		    find_symmetric(worker->network, masks);
	worker->bottom = 0;
	worker->top = 1;
	worker->progress = 0;
	worker->count = worker->dead_ends = 0;
}

void
sdk_worker_share(struct sdk_worker *donor, struct sdk_worker *receiver)
{
	copy_masks(receiver, receiver->masks, masks_of(donor, donor->bottom));
	receiver->nodes[0] = donor->nodes[donor->bottom++];
	receiver->bottom = 0;
	receiver->top = 1;
	receiver->guesser = donor->guesser;
}

static void
note_solution(struct sdk_worker *worker, const struct sdk_goal *goal)
{
	const struct sdk_domains *domains = &worker->domains;
	char later[SDK_MAX_CELLS];
	char *solution = worker->count == 0 ? worker->first : later;

	worker->count = sdk_count_plus(
	    worker->count, worker->nodes[worker->top - 1].multiplier);
	if (solution == later && goal->visit == NULL)
		return;
	for (int cell = 0; cell < domains->model->cells; cell++)
		solution[cell] =
		    sdk_symbol(sdk_digits_first(domains->masks[cell]));
	if (goal->visit != NULL)
		goal->visit(solution, goal->context);
}

static bool
propagate(struct sdk_worker *worker, int changed)
{
	struct sdk_domains *domains = &worker->domains;

	if (changed != EVERY_CELL)
		sdk_domains_touch(domains, changed);
	else
		for (int cell = 0; cell < domains->model->cells; cell++)
			sdk_domains_touch(domains, cell);
	return sdk_propagate_network(domains, worker->network);
}

/* Splits the top node into one without the digit, and above it one with. */
static void
branch(struct sdk_worker *worker, int cell, sdk_mask digit)
{
	struct sdk_search_node *without = &worker->nodes[worker->top - 1];
	struct sdk_search_node *with = without + 1;
	sdk_mask *masks = worker->domains.masks;
	sdk_mask *guessed = masks_of(worker, worker->top++);

	copy_masks(worker, guessed, masks);
	guessed[cell] = digit;
	masks[cell] ^= digit;
	without->changed = cell;
	without->portion /= 2;
	*with = *without;
	if ((with->symmetric & digit) == 0)
		return;
	with->multiplier *= (uint64_t)sdk_bits_count(with->symmetric);
	with->symmetric ^= digit;
	masks[cell] &= (sdk_mask)~with->symmetric;
	if (masks[cell] == 0) {
		copy_masks(worker, masks, guessed);
		*without = *with;
		worker->top--;
	}
}

/* Propagates the top node, and then drops it or branches. */
static void
take_node(struct sdk_worker *worker, const struct sdk_goal *goal)
{
	const struct sdk_search_node *node = &worker->nodes[worker->top - 1];
	struct sdk_domains *domains = &worker->domains;
	sdk_mask before[SDK_MAX_CELLS];

	domains->masks = masks_of(worker, worker->top - 1);
	copy_masks(worker, before, domains->masks);
	if (propagate(worker, node->changed)) {
		struct sdk_guess guess = sdk_choose_guess(
		    &worker->guesser, domains, goal->guess_last);

		if (guess.cell != SDK_NO_CELL) {
			branch(worker, guess.cell, guess.digit);
			return;
		}
		note_solution(worker, goal);
	} else if (domains->is_late) {
		return;
	} else {
		worker->dead_ends++;
		sdk_guesser_note_failure(
		    &worker->guesser, domains, before, node->changed);
	}
	worker->progress += node->portion;
	worker->top--;
}

void
sdk_worker_run(struct sdk_worker *worker, const struct sdk_goal *goal,
    uint64_t limit, uint64_t nodes)
{
	for (;
	     nodes > 0 && sdk_worker_load(worker) > 0 && worker->count < limit;
	     nodes--) {
		if (nodes % NODES_PER_CLOCK == 1 &&
		    sdk_deadline_passed(worker->domains.deadline))
			worker->domains.is_late = true;
		if (worker->domains.is_late)
			return;
		take_node(worker, goal);
	}
}
