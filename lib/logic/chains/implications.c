#include "logic/chains/implications.h"

#include <string.h>

#include "logic/proof.h"

static int
choice_in(int house, int digit)
{
	return SDK_CLASSIC_CELLS + house * SDK_CLASSIC + digit;
}

static bool
has_rival(const struct sdk_board *board, int cell)
{
	uint32_t digits = board->candidates[cell];

	if (digits == 0 || sdk_bits_several(digits))
		return digits != 0;
	for (int i = 0; i < SDK_HOUSE_KINDS; i++)
		if (sdk_bits_several(sdk_places(
		        board, sdk_nth_house(cell, i))[sdk_bits_first(digits)]))
			return true;
	return false;
}

static void
add_candidate(struct sdk_implications *graph, int cell, int digit)
{
	uint16_t number = (uint16_t)graph->count++;
	struct sdk_candidate *candidate = &graph->candidates[number];

	graph->number[cell][digit] = number;
	candidate->cell = (uint8_t)cell;
	candidate->digit = (uint8_t)digit;
#pragma GCC unroll 4
	for (int i = 0; i < SDK_CHOICES_EACH; i++) {
		int choice = i == 0
		    ? cell
		    : choice_in(sdk_nth_house(cell, i - 1), digit);
		unsigned packed = graph->count_xor[choice];

		candidate->choices[i] = (uint16_t)choice;
		graph->choices[choice].members[packed / SDK_COUNT_UNIT] =
		    number;
		graph->count_xor[choice] =
		    (uint16_t)((packed ^ number) + SDK_COUNT_UNIT);
	}
}

/*
 * Appends a choice's members, except for one run of them. It copies whole
 * blocks and counts only what is wanted, which avoids an unpredictable loop.
 */
static int
add_rivals(uint16_t *rivals, const struct sdk_choice *choice, uint32_t places,
    uint32_t left_out)
{
	int before = sdk_bits_count(places & ((left_out & -left_out) - 1));
	int after = before + sdk_bits_count(places & left_out);

	memcpy(rivals, choice->members, SDK_LIST_SLACK * sizeof *rivals);
	memcpy(rivals + before, choice->members + after,
	    SDK_LIST_SLACK * sizeof *rivals);
	return before + choice->count - after;
}

static void
list_rivals(const struct sdk_implications *graph, struct sdk_candidate *c)
{
	const struct sdk_home *home = sdk_home_of(c->cell);
	int count = add_rivals(c->rivals, &graph->choices[c->cell],
	    graph->board.candidates[c->cell], sdk_bit(c->digit));

	c->rivals_in_cell = (uint8_t)count;
#pragma GCC unroll 3
	for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
		enum sdk_house_kind kind = sdk_nth_kind(i);
		int place = home->place[kind];

		/* Skip a line's three cells in the box, which are listed. */
		count += add_rivals(c->rivals + count,
		    &graph->choices[c->choices[1 + i]],
		    sdk_places(&graph->board, home->house[kind])[c->digit],
		    kind == SDK_BOX ? sdk_bit(place) : 07U << place / 3 * 3);
	}
	c->rival_count = (uint8_t)count;
}

void
sdk_implications_build(
    struct sdk_implications *graph, const struct sdk_board *board)
{
	bool is_current = graph->count >= 0 &&
	    memcmp(graph->board.candidates, board->candidates,
	        SDK_CLASSIC_CELLS * sizeof *board->candidates) == 0;

	sdk_board_copy(&graph->board, board);
	if (is_current)
		return;
	graph->count = 0;
	memset(graph->count_xor, 0, sizeof graph->count_xor);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		for (uint32_t digits =
		         has_rival(board, cell) ? board->candidates[cell] : 0;
		     digits != 0;)
			add_candidate(graph, cell, sdk_bits_pop(&digits));
	graph->words = (graph->count + 63) / 64;
	for (int i = 0; i < SDK_CHOICES; i++)
		graph->choices[i].count = graph->count_xor[i] / SDK_COUNT_UNIT;
	for (int i = 0; i < graph->count; i++)
		list_rivals(graph, &graph->candidates[i]);
}

int
sdk_proof_literal(const struct sdk_implications *graph, int literal)
{
	const struct sdk_candidate *candidate = &graph->candidates[literal / 2];

	return sdk_literal(
	    candidate->cell, candidate->digit, sdk_literal_is_on(literal));
}

int
sdk_choice_reason(int choice)
{
	return choice < SDK_CLASSIC_CELLS
	    ? SDK_LAST_DIGIT
	    : (choice - SDK_CLASSIC_CELLS) / SDK_CLASSIC;
}

void
sdk_literal_move(
    const struct sdk_implications *graph, int literal, struct sdk_move *move)
{
	const struct sdk_candidate *candidate = &graph->candidates[literal / 2];

	if (sdk_literal_is_on(literal))
		sdk_move_fill(move, candidate->cell, candidate->digit);
	else
		sdk_move_remove(move, &graph->board, candidate->cell,
		    sdk_bit(candidate->digit));
}
