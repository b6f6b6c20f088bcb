#include "logic/clues/memory.h"

#include <stdlib.h>

#include "model/propagate/propagate.h"

static void
allow_everything(struct sdk_clue_memory *memory)
{
	sdk_mask all = (sdk_mask)sdk_all_digits(memory->layout->size);

	for (int cell = 0, cells = memory->layout->cells; cell < cells; cell++)
		memory->masks[cell] = all;
}

struct sdk_clue_memory *
sdk_clue_memory_new(const struct sdk_layout *layout)
{
	size_t words = layout->model->scratch_words;
	size_t memo_bytes =
	    (size_t)layout->statement_count * sizeof(struct sdk_memo);
	struct sdk_clue_memory *memory =
	    malloc(sizeof *memory + words * sizeof(uint64_t) + memo_bytes);

	if (memory == NULL)
		return NULL;
	memory->layout = layout;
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

/* Two states with one hash can cost a deduction, but not make a wrong one. */
void
sdk_view_of(struct sdk_view *view, struct sdk_clue_memory *memory,
    const struct sdk_board *board, const struct sdk_statement *statement)
{
	uint64_t hash = 1;
	int open = 0;

	for (int i = 0; i < statement->count; i++) {
		int cell = statement->cells[i];
		sdk_digits candidates = board->candidates[cell];

		view->digits[i] = (sdk_mask)sdk_board_allows(board, cell);
		open += candidates != 0;
		hash = (hash + view->digits[i] + ((uint64_t)candidates << 16)) *
		    UINT64_C(0x9e3779b97f4a7c15);
	}
	view->statement = statement;
	view->open = open;
	view->memo = &memory->memos[statement - memory->layout->statements];
	if (view->memo->hash != hash)
		*view->memo = (struct sdk_memo){ .hash = hash };
}

/* Propagators take it that no peer has a filled cell's digit. */
static bool
clear_own_peers(struct sdk_masks *board, const struct sdk_statement *statement)
{
	uint32_t once = 0, twice = 0;

	for (int i = 0; i < statement->count; i++) {
		if (board->masks[statement->cells[i]] == 0)
			return false;
		twice |= once & board->masks[statement->cells[i]];
		once |= board->masks[statement->cells[i]];
	}
	for (int i = 0; i < statement->count; i++)
		if (sdk_if_single(board->masks[statement->cells[i]]) & twice)
			sdk_board_touch(board, statement->cells[i]);
	return sdk_board_clear_peers(board);
}

bool
sdk_statement_narrow(struct sdk_clue_memory *memory,
    const struct sdk_statement *statement, sdk_mask *digits)
{
	const struct sdk_branch all = { statement->constraints,
		(size_t)statement->constraint_count };
	struct sdk_masks board;

	sdk_board_init(
	    &board, memory->layout->model, memory->masks, memory->scratch);
	for (int i = 0; i < statement->count; i++)
		memory->masks[statement->cells[i]] = digits[i];

	bool holds = clear_own_peers(&board, statement) &&
	    sdk_board_settle_branch(&board, &all);

	for (int i = 0; i < statement->count; i++)
		digits[i] = memory->masks[statement->cells[i]];
	allow_everything(memory);
	return holds;
}

bool
sdk_statement_propagate(struct sdk_clue_memory *memory,
    const struct sdk_statement *statement, sdk_mask *masks, bool *has_changed)
{
	struct sdk_masks board;
	bool holds = true;

	sdk_board_init(&board, memory->layout->model, masks, memory->scratch);
	for (int i = 0; holds && board.placed_count == 0 &&
	     i < statement->constraint_count;
	     i++)
		holds = sdk_propagate(&board, &statement->constraints[i]);
	*has_changed = board.changes > 0;
	return holds;
}

bool
sdk_view_suppose(struct sdk_clue_memory *memory, const struct sdk_view *view,
    int cell, int digit, sdk_mask *digits)
{
	const struct sdk_statement *statement = view->statement;

	for (int i = 0; i < statement->count; i++) {
		digits[i] = view->digits[i];
		if (statement->cells[i] == cell)
			digits[i] = (sdk_mask)sdk_bit(digit);
		else if (sdk_are_peers(
		             memory->layout, cell, statement->cells[i]))
			digits[i] &= (sdk_mask)~sdk_bit(digit);
	}
	return sdk_statement_narrow(memory, statement, digits);
}
