#include "logic/depth/depth.h"

#include <limits.h>
#include <stdlib.h>

#include "base/clock.h"
#include "logic/clues/lookahead.h"

struct search {
	double deadline;
	struct sdk_depth result;
};

static bool survives(struct search *search, struct sdk_lookahead *s, int depth,
    const char *solution);

static bool
has_stopped(struct search *search)
{
	search->result.gave_up |= sdk_deadline_passed(search->deadline);
	return search->result.gave_up || search->result.failed;
}

/* Whether a candidate leads to a contradiction, at a depth. */
static bool
is_refuted(struct search *search, const struct sdk_lookahead *s, int cell,
    sdk_digits digit, int depth)
{
	struct sdk_lookahead *copy = malloc(sizeof *copy);

	search->result.failed |= copy == NULL;
	if (copy == NULL)
		return false;
	sdk_lookahead_copy(copy, s);

	bool is_possible = sdk_lookahead_take(copy,
	                       (struct sdk_event){ SDK_BY_ASSUMPTION, cell,
	                           .digits = digit }) &&
	    survives(search, copy, depth, NULL);

	free(copy);
	return !is_possible;
}

/* Removes refuted candidates until none is left. False at a contradiction. */
static bool
survives(struct search *search, struct sdk_lookahead *s, int depth,
    const char *solution)
{
	int cells = s->memory->topology->cells, rounds;
	bool is_possible = sdk_lookahead_follow(s, INT_MAX, &rounds);

	for (int cell = 0, unchanged = 0; depth > 0 && is_possible &&
	     unchanged < cells && !has_stopped(search);
	     unchanged++, cell = (cell + 1) % cells) {
		sdk_digits rest = s->digits[cell] &
		    ~(solution != NULL ? sdk_symbol_set(solution[cell]) : 0);

		while (is_possible && !s->is_filled[cell] &&
		    (rest &= s->digits[cell]) != 0) {
			sdk_digits digit = sdk_bit(sdk_bits_pop(&rest));

			if (!is_refuted(search, s, cell, digit, depth - 1))
				continue;
			unchanged = -1;
			is_possible =
			    sdk_lookahead_take(s,
			        (struct sdk_event){ SDK_BY_ASSUMPTION, cell,
			            .digits = s->digits[cell] ^ digit }) &&
			    sdk_lookahead_follow(s, INT_MAX, &rounds);
		}
	}
	return is_possible;
}

/* A board and a lookahead are too large for the stack together. */
struct work {
	struct sdk_board board;
	struct sdk_lookahead lookahead;
};

struct sdk_depth
sdk_depth_of(const struct sdk_puzzle *puzzle, const char *solution,
    enum sdk_simd_level level, double deadline)
{
	if (sdk_rules_are_classic(puzzle->rules))
		return sdk_classic_depth(puzzle, solution, level, deadline);

	const struct sdk_topology *topology =
	    sdk_topology_new(puzzle->rules, SDK_EASY, deadline);
	struct sdk_clue_memory *memory =
	    topology != NULL ? sdk_clue_memory_new(topology) : NULL;
	struct work *work = malloc(sizeof *work);
	struct search search = { deadline,
		{ .failed = memory == NULL || work == NULL } };

	if (!search.result.failed) {
		search.result.gave_up = topology->model->is_cut_short;
		sdk_board_start(&work->board, topology, puzzle);
		sdk_lookahead_start(
		    &work->lookahead, memory, &work->board, false);
		while (survives(&search, &work->lookahead, search.result.depth,
		           solution) &&
		    work->lookahead.unfilled > 0 && !has_stopped(&search))
			search.result.depth++;
	}
	free(work);
	sdk_clue_memory_free(memory);
	sdk_topology_free(topology);
	return search.result;
}
