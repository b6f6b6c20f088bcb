/*
 * Erasing a clue does not always relax a puzzle: without its dot, a pair of
 * cells falls under a negative rule. So the solver gets the rules just as they
 * would be written, and must find the same solution and no other.
 */
#include "hunt/remove_clues.h"

#include <stdlib.h>

#include "puzzle/notation.h"
#include "puzzle/rules.h"
#include "puzzle/spell.h"

enum state { UNTRIED, BEING_TRIED, KEPT, ERASED };

struct remover {
	const struct sdk_removal_options *how;
	const struct sdk_reduction *reduction;
	enum state *states;    /* by clue */
	struct sdk_clue *room; /* for those that are left */
	enum sdk_status status;
};

/*
 * The rules without the clues that are erased or being tried. Their text is
 * still that of the whole puzzle.
 */
static struct sdk_rules
rules_left(const struct remover *r)
{
	const struct sdk_rules *whole = r->how->rules;
	struct sdk_rules left = {
		.grid = whole->grid, .clues = r->room, .text = whole->text
	};

	for (int i = 0; i < whole->count; i++)
		if (r->states[i] == UNTRIED || r->states[i] == KEPT)
			r->room[left.count++] = whole->clues[i];
	return left;
}

static bool
keeps_its_solution(struct remover *r)
{
	const struct sdk_rules rules = rules_left(r);
	const struct sdk_goal goal = { .limit = 2, .level = r->how->level };
	char solution[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { &rules, r->reduction->puzzle,
		                     r->reduction->marks },
		.solution = solution };

	r->status = sdk_solve_queries(&task, 1, goal, r->how->deadline);
	return r->status == SDK_STATUS_OK && task.count == 1 &&
	    memcmp(solution, r->reduction->solution,
	        (size_t)rules.grid.cells) == 0;
}

/* Only a clue with cells has images. An Or or the knight's rule has none. */
static bool
has_place(const struct sdk_clue *clue)
{
	return clue->count > 0 && sdk_clue_is_optional(clue);
}

static void
try_clue(struct remover *r, int tried)
{
	const struct sdk_rules *rules = r->how->rules;
	const struct sdk_clue *clue = &rules->clues[tried];
	enum sdk_symmetry symmetry = r->how->symmetry;

	if (r->states[tried] != UNTRIED || !sdk_clue_is_optional(clue))
		return;
	r->states[tried] = BEING_TRIED;

	bool has_images = symmetry != SDK_NO_SYMMETRY && has_place(clue);

	for (int i = 0; has_images && i < rules->count; i++)
		if (has_place(&rules->clues[i]) &&
		    sdk_are_images(
		        symmetry, &rules->grid, clue, &rules->clues[i]))
			r->states[i] = BEING_TRIED;

	enum state state = keeps_its_solution(r) ? ERASED : KEPT;

	for (int i = 0; i < rules->count; i++)
		if (r->states[i] == BEING_TRIED)
			r->states[i] = state;
}

/* The rules are spelt and read again, since they may now be a plain grid's. */
static const struct sdk_rules *
reread(const struct sdk_rules *left)
{
	struct sdk_variant variant = { .rules = NULL };
	struct sdk_buffer text = { 0 };

	sdk_spell_rules(&text, left, SIZE_MAX);
	if (!text.failed && text.len == 0)
		variant.rules = &sdk_plain_rules[SDK_CLASSIC];
	else if (!text.failed)
		sdk_variant_read(&variant, sdk_buffer_span(&text), 0);
	sdk_buffer_free(&text);
	return variant.rules;
}

enum sdk_status
sdk_remove_clues(const struct sdk_removal_options *how,
    const struct sdk_reduction *reduction, struct sdk_random *random,
    const struct sdk_rules **fewer)
{
	int count = how->rules->count;
	struct remover r = { .how = how,
		.reduction = reduction,
		.states = calloc((size_t)count + 1, sizeof *r.states),
		.room = calloc((size_t)count + 1, sizeof *r.room) };
	uint16_t *order = calloc((size_t)count + 1, sizeof *order);

	if (r.states == NULL || r.room == NULL || order == NULL)
		r.status = SDK_STATUS_SYSTEM;
	else if (random != NULL)
		sdk_random_order(random, order, count);
	for (int i = 0; r.status == SDK_STATUS_OK && i < count; i++)
		try_clue(&r, random != NULL ? order[i] : i);
	if (r.status == SDK_STATUS_OK) {
		const struct sdk_rules left = rules_left(&r);

		if (left.count < count && (*fewer = reread(&left)) == NULL)
			r.status = SDK_STATUS_SYSTEM;
	}
	free(r.states);
	free(r.room);
	free(order);
	return r.status;
}
