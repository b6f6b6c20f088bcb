/*
 * To erase a clue does not always relax a puzzle: without its dot, a pair falls
 * under a negative rule. So the solver gets the rules just as they would be
 * written, and must find the same solution and no other.
 */
#include "hunt/remove_clues.h"

#include <stdlib.h>

#include "base/clock.h"
#include "puzzle/notation.h"
#include "puzzle/rules.h"
#include "puzzle/spell.h"
#include "solve/solve.h"

enum fate { UNTRIED, ON_TRIAL, KEPT, ERASED };

struct trial {
	const struct sdk_removal_options *how;
	const struct sdk_reduction *reduction;
	enum fate *fates;      /* by clue */
	struct sdk_clue *room; /* for those that are left */
	bool failed;
};

/* Their text is still that of the whole. */
static struct sdk_rules
rules_left(const struct trial *t)
{
	const struct sdk_rules *whole = t->how->rules;
	struct sdk_rules left = {
		.grid = whole->grid, .clues = t->room, .text = whole->text
	};

	for (int i = 0; i < whole->count; i++)
		if (t->fates[i] == UNTRIED || t->fates[i] == KEPT)
			t->room[left.count++] = whole->clues[i];
	return left;
}

static bool
keeps_its_solution(struct trial *t)
{
	const struct sdk_rules rules = rules_left(t);
	const struct sdk_goal goal = { .limit = 2,
		.level = t->how->level,
		.seconds = sdk_seconds_until(t->how->deadline) };
	char solution[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { &rules, t->reduction->puzzle,
		                     t->reduction->marks },
		.solution = solution };

	t->failed = !sdk_solve_batch(&task, 1, &goal) || task.gave_up ||
	    sdk_deadline_passed(t->how->deadline);
	return !t->failed && task.count == 1 &&
	    memcmp(solution, t->reduction->solution,
	        (size_t)rules.grid.cells) == 0;
}

/* An Or has no cells of its own, nor has a rule such as the knight's. */
static bool
has_place(const struct sdk_clue *clue)
{
	return clue->count > 0 && sdk_clue_is_optional(clue);
}

static void
try_clue(struct trial *t, int tried)
{
	const struct sdk_rules *rules = t->how->rules;
	const struct sdk_clue *clue = &rules->clues[tried];
	enum sdk_symmetry symmetry = t->how->symmetry;

	if (t->fates[tried] != UNTRIED || !sdk_clue_is_optional(clue))
		return;
	t->fates[tried] = ON_TRIAL;

	bool has_images = symmetry != SDK_NO_SYMMETRY && has_place(clue);

	for (int i = 0; has_images && i < rules->count; i++)
		if (has_place(&rules->clues[i]) &&
		    sdk_are_images(
		        symmetry, &rules->grid, clue, &rules->clues[i]))
			t->fates[i] = ON_TRIAL;

	enum fate fate = keeps_its_solution(t) ? ERASED : KEPT;

	for (int i = 0; i < rules->count; i++)
		if (t->fates[i] == ON_TRIAL)
			t->fates[i] = fate;
}

/* They are spelt and read again, since they may now be a plain grid's. */
static const struct sdk_rules *
settle(const struct trial *t)
{
	const struct sdk_rules left = rules_left(t);
	struct sdk_variant variant = { .rules = NULL };
	struct sdk_buffer text = { 0 };

	if (left.count == t->how->rules->count)
		return t->how->rules;
	sdk_spell_rules(&text, &left, SIZE_MAX);
	if (!text.failed && text.len == 0)
		variant.rules = &sdk_plain_rules[SDK_CLASSIC];
	else if (!text.failed)
		sdk_variant_read(&variant, sdk_buffer_span(&text), 0);
	sdk_buffer_free(&text);
	return variant.rules;
}

const struct sdk_rules *
sdk_drop_needless_clues(const struct sdk_removal_options *how,
    const struct sdk_reduction *reduction, struct sdk_random *random)
{
	int count = how->rules->count;
	struct trial t = { .how = how,
		.reduction = reduction,
		.fates = calloc((size_t)count + 1, sizeof *t.fates),
		.room = calloc((size_t)count + 1, sizeof *t.room) };
	uint16_t *order = calloc((size_t)count + 1, sizeof *order);

	t.failed = t.fates == NULL || t.room == NULL || order == NULL;
	if (!t.failed && random != NULL)
		sdk_random_order(random, order, count);
	for (int i = 0; !t.failed && i < count; i++)
		try_clue(&t, random != NULL ? order[i] : i);

	const struct sdk_rules *left = t.failed ? NULL : settle(&t);

	free(t.fates);
	free(t.room);
	free(order);
	return left;
}
