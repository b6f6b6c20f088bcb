#include "logic/clues/narrow.h"

#include <stdlib.h>

#include "model/propagate/propagate.h"

static void
allow_everything(struct sdk_clue_memory *memory)
{
	sdk_mask all = (sdk_mask)sdk_all_digits(memory->topology->size);

	for (int cell = 0, cells = memory->topology->cells; cell < cells;
	     cell++)
		memory->masks[cell] = all;
}

struct sdk_clue_memory *
sdk_clue_memory_new(const struct sdk_topology *topology)
{
	size_t words = topology->model->scratch_words;
	size_t memo_bytes =
	    (size_t)topology->condition_count * sizeof(struct sdk_memo);
	struct sdk_clue_memory *memory =
	    malloc(sizeof *memory + words * sizeof(uint64_t) + memo_bytes);

	if (memory == NULL)
		return NULL;
	memory->topology = topology;
	memory->scratch = (uint64_t *)(memory + 1);
	memory->memos = memset(memory->scratch + words, 0, memo_bytes);
	memory->events = (struct sdk_buffer){ 0 };
	allow_everything(memory);
	return memory;
}

void
sdk_clue_memory_free(struct sdk_clue_memory *memory)
{
	if (memory != NULL)
		sdk_buffer_free(&memory->events);
	free(memory);
}

/* A collision of hashes can cost a deduction, but cannot make a wrong one. */
void
sdk_view_of(struct sdk_view *view, struct sdk_clue_memory *memory,
    const struct sdk_board *board, const struct sdk_condition *condition)
{
	uint64_t hash = 1;
	int open = 0;

	for (int i = 0; i < condition->count; i++) {
		int cell = condition->cells[i];
		sdk_digits candidates = board->candidates[cell];

		view->digits[i] = (sdk_mask)sdk_board_allows(board, cell);
		open += candidates != 0;
		hash = (hash + view->digits[i] + ((uint64_t)candidates << 16)) *
		    UINT64_C(0x9e3779b97f4a7c15);
	}
	view->condition = condition;
	view->open = open;
	view->memo = &memory->memos[condition - memory->topology->conditions];
	if (view->memo->hash != hash)
		*view->memo = (struct sdk_memo){ .hash = hash };
}

/* Propagators assume that no peer has a filled cell's digit. */
static bool
clear_own_peers(
    struct sdk_domains *domains, const struct sdk_condition *condition)
{
	uint32_t once = 0, twice = 0;

	for (int i = 0; i < condition->count; i++) {
		if (domains->masks[condition->cells[i]] == 0)
			return false;
		twice |= once & domains->masks[condition->cells[i]];
		once |= domains->masks[condition->cells[i]];
	}
	for (int i = 0; i < condition->count; i++)
		if (sdk_if_single(domains->masks[condition->cells[i]]) & twice)
			sdk_domains_touch(domains, condition->cells[i]);
	return sdk_propagate_peers(domains);
}

bool
sdk_condition_narrow(struct sdk_clue_memory *memory,
    const struct sdk_condition *condition, sdk_mask *digits)
{
	const struct sdk_branch all = { condition->constraints,
		(size_t)condition->constraint_count };
	struct sdk_domains domains;

	sdk_domains_init(
	    &domains, memory->topology->model, memory->masks, memory->scratch);
	for (int i = 0; i < condition->count; i++)
		memory->masks[condition->cells[i]] = digits[i];

	bool holds = clear_own_peers(&domains, condition) &&
	    sdk_propagate_branch(&domains, &all);

	for (int i = 0; i < condition->count; i++)
		digits[i] = memory->masks[condition->cells[i]];
	allow_everything(memory);
	return holds;
}

bool
sdk_condition_propagate(struct sdk_clue_memory *memory,
    const struct sdk_condition *condition, sdk_mask *masks, bool *has_changed)
{
	struct sdk_domains domains;
	bool holds = true;

	sdk_domains_init(
	    &domains, memory->topology->model, masks, memory->scratch);
	for (int i = 0; holds && domains.placed_count == 0 &&
	     i < condition->constraint_count;
	     i++)
		holds = sdk_propagate(&domains, &condition->constraints[i]);
	*has_changed = domains.changes > 0;
	return holds;
}

bool
sdk_view_assume(struct sdk_clue_memory *memory, const struct sdk_view *view,
    int cell, int digit, sdk_mask *digits)
{
	const struct sdk_condition *condition = view->condition;

	for (int i = 0; i < condition->count; i++) {
		digits[i] = view->digits[i];
		if (condition->cells[i] == cell)
			digits[i] = (sdk_mask)sdk_bit(digit);
		else if (sdk_are_peers(
		             memory->topology, cell, condition->cells[i]))
			digits[i] &= (sdk_mask)~sdk_bit(digit);
	}
	return sdk_condition_narrow(memory, condition, digits);
}
