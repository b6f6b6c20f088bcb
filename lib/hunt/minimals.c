/*
 * Clans make a minimal puzzle just if they hit every unavoidable set, and each
 * is alone in hitting some set. The search for such hitting sets is after
 * Murakami and Uno's MMCS: keep or drop a clan of a narrow set that is not yet
 * hit, and turn back once a kept clan is needless.
 *
 * The sets are too many to find in advance. Where those in store do not show
 * that a kept clan is needed, or that another must be added, the solver is
 * asked, and the clans that its solution contradicts are one more set.
 *
 * Many *walkers* each take a node down to its next question, so that the
 * questions fill the lanes. The branches that they pass wait by depth, and the
 * deepest go first; so no depth has more of them than there are walkers.
 */
#include "hunt/minimals.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/clock.h"
#include "hunt/orbits.h"
#include "hunt/unavoidable.h"
#include "solve/solve.h"

/* The same at every level, because it shapes the order of the list. */
enum { MOST_WALKERS = 128 };

/* In a round, each walker asks one question. */
enum { ROUNDS_PER_PAUSE = 32 };

/* The flags are one for each clan. A clan that has neither is dropped. */
struct node {
	bool *kept, *open;
	int depth;

	/* What is proved of the kept clans. One more clan undoes it all. */
	struct proof {
		int doubted; /* a given; each clan before its own is needed */
		bool ambiguous; /* they have a second solution */
	} proof;
};

/*
 * A set that has just been found. Narrow sets prune far more, so it is first
 * shrunk: each open clan is put back in turn, to see if some solution remains.
 * A walker with no anchor has no find.
 */
struct find {
	bool *member;
	int anchor; /* a given that stays contradicted, or SDK_NO_GIVEN */
	int tried;  /* a clan */
};

struct walker {
	struct node node;
	struct find find;
	struct sdk_task_room question;
};

struct search {
	struct sdk_listing *listing;
	struct sdk_arena arena;
	struct sdk_clans clans;
	struct sdk_unavoidables store;

	int walkers;
	struct walker walker[MOST_WALKERS];
	struct sdk_task task[MOST_WALKERS]; /* no cells: its walker is idle */

	/* Of the branches, which have a row of `walkers` for each depth. */
	struct proof *proofs;
	bool *flags;
	int waiting[SDK_MAX_CELLS + 1], deepest;
};

/* Returns false if memory fails, or time is up. */
static bool
solve(struct search *s, int count, struct sdk_goal goal)
{
	struct sdk_listing *listing = s->listing;

	goal.level = listing->level;
	goal.seconds = sdk_seconds_until(listing->deadline);
	if (!sdk_solve_batch(s->task, (size_t)count, &goal))
		return false;
	listing->gave_up = sdk_deadline_passed(listing->deadline);
	for (int i = 0; i < count; i++)
		listing->gave_up |= s->task[i].gave_up;
	return !listing->gave_up;
}

/* A clan that cannot go even alone is in every answer, and needs no search. */
static bool
fix_essential_clans(struct search *s)
{
	bool all[SDK_MAX_CELLS], essential[SDK_MAX_CELLS] = { false };

	memset(all, true, sizeof all);
	for (int first = 0, count; first < s->clans.givens; first += count) {
		for (count = 0;
		     count < s->walkers && first + count < s->clans.givens;
		     count++)
			s->task[count] = sdk_clans_ask(&s->clans,
			    &s->walker[count].question, all, first + count);
		if (!solve(s, count, (struct sdk_goal){ .limit = 1 }))
			return false;
		for (int i = 0; i < count; i++)
			essential[s->clans.given[first + i].clan] |=
			    s->task[i].count > 0;
	}
	sdk_clans_fix(&s->clans, essential);
	return true;
}

/* Where the next branch of a depth would go. */
static size_t
row_end(const struct search *s, int depth)
{
	return (size_t)depth * (size_t)s->walkers + (size_t)s->waiting[depth];
}

static void
leave_branch(struct search *s, const struct node *node)
{
	size_t clans = (size_t)s->clans.count;
	size_t at = row_end(s, node->depth);

	s->waiting[node->depth]++;
	s->proofs[at] = node->proof;
	memcpy(&s->flags[2 * at * clans], node->kept, clans);
	memcpy(&s->flags[(2 * at + 1) * clans], node->open, clans);
	if (node->depth > s->deepest)
		s->deepest = node->depth;
}

static bool
take_branch(struct search *s, struct node *node)
{
	while (s->deepest > 0 && s->waiting[s->deepest] == 0)
		s->deepest--;
	if (s->waiting[s->deepest] == 0)
		return false;

	size_t clans = (size_t)s->clans.count;
	size_t at = row_end(s, s->deepest) - 1;

	s->waiting[s->deepest]--;
	node->depth = s->deepest;
	node->proof = s->proofs[at];
	memcpy(node->kept, &s->flags[2 * at * clans], clans);
	memcpy(node->open, &s->flags[(2 * at + 1) * clans], clans);
	return true;
}

static void
keep(struct node *node, int clan)
{
	node->kept[clan] = true;
	node->open[clan] = false;
	node->proof = (struct proof){ 0 };
}

static void
keep_forced(
    const struct search *s, struct node *node, const struct sdk_survey *survey)
{
	for (int clan = 0; clan < s->clans.count; clan++)
		if (node->open[clan] &&
		    sdk_any_holds(&s->store, &survey->narrowest, clan))
			keep(node, clan);
}

/* Keeps the open clan in most narrow sets; leaves a branch without it. */
static bool
choose(struct search *s, struct node *node, const struct sdk_survey *survey)
{
	int best = 0, most = -1;

	for (int clan = 0; clan < s->clans.count; clan++) {
		if (!node->open[clan])
			continue;

		int hits = survey->outlook == SDK_CHOICE
		    ? sdk_count_holding(&s->store, &survey->narrowest, clan)
		    : 0;

		if (hits > most) {
			best = clan;
			most = hits;
		}
	}
	if (most < 0)
		return false;
	node->open[best] = false;
	node->depth++;
	leave_branch(s, node);
	keep(node, best);
	return true;
}

/* Whether the stored sets finish the proof that each kept clan is needed. */
static bool
are_needed(
    const struct search *s, struct node *node, const struct sdk_survey *survey)
{
	for (int *doubted = &node->proof.doubted; *doubted < s->clans.givens;) {
		int clan = s->clans.given[*doubted].clan;

		if (node->kept[clan] &&
		    !sdk_any_holds(&s->store, &survey->hit_once, clan))
			return false;
		*doubted = s->clans.first[clan + 1];
	}
	return true;
}

/* Takes a node down to a question for the solver. False at a dead end. */
static bool
descend(struct search *s, struct node *node)
{
	for (struct sdk_survey survey;;) {
		sdk_unavoidables_survey(
		    &s->store, node->kept, node->open, &survey);
		if (survey.outlook == SDK_LOST)
			return false;
		if (survey.outlook == SDK_FORCED)
			keep_forced(s, node, &survey);
		else if (!are_needed(s, node, &survey) ||
		    (survey.outlook == SDK_ALL_HIT && !node->proof.ambiguous))
			return true;
		else if (!choose(s, node, &survey))
			return false;
	}
}

static bool
is_shrinking(const struct walker *w)
{
	return w->find.anchor != SDK_NO_GIVEN;
}

static struct sdk_task
next_question(const struct search *s, const struct walker *w)
{
	int doubted = w->node.proof.doubted;
	bool present[SDK_MAX_CELLS];

	if (!is_shrinking(w))
		return sdk_clans_ask(&s->clans, &w->question, w->node.kept,
		    doubted < s->clans.givens ? doubted : SDK_NO_GIVEN);
	for (int clan = 0; clan < s->clans.count; clan++)
		present[clan] = !w->find.member[clan];
	present[w->find.tried] = true;
	return sdk_clans_ask(&s->clans, &w->question, present, w->find.anchor);
}

/* Moves on to the next clan of a find. After the last, stores it. */
static void
shrink_further(struct search *s, struct walker *w)
{
	struct find *find = &w->find;

	while (++find->tried < s->clans.count)
		if (find->member[find->tried] && w->node.open[find->tried] &&
		    find->tried != s->clans.given[find->anchor].clan)
			return;
	sdk_unavoidables_add(&s->store, find->member);
	find->anchor = SDK_NO_GIVEN;
}

/* Returns whether the walker's node has further to go. */
static bool
take_answer(struct search *s, struct walker *w, uint64_t solutions)
{
	const struct sdk_clans *clans = &s->clans;
	struct proof *proof = &w->node.proof;
	struct find *find = &w->find;

	if (is_shrinking(w)) {
		if (solutions > 0)
			sdk_clans_compare(
			    clans, w->question.solution, find->member);
	} else if (proof->doubted < clans->givens) {
		int end = clans->first[clans->given[proof->doubted].clan + 1];

		if (solutions == 0)
			return ++proof->doubted < end;
		sdk_clans_compare(clans, w->question.solution, find->member);
		find->anchor = proof->doubted;
		find->tried = -1;
		proof->doubted = end;
	} else if (solutions == 1) {
		s->listing->visit(w->question.cells, s->listing->context);
		return false;
	} else {
		/* The first solution may be the true one, and show no set. */
		find->anchor = sdk_clans_compare(
		    clans, w->question.solution, find->member);
		find->tried = -1;
		proof->ambiguous = true;
	}
	if (is_shrinking(w))
		shrink_further(s, w);
	return true;
}

/* Gives each walker a question, while there is work. Returns if any has one. */
static bool
walk(struct search *s)
{
	bool busy[MOST_WALKERS], any = false;
	int walkers = s->walkers;

	for (int i = 0; i < walkers; i++)
		busy[i] = s->task[i].puzzle.cells != NULL &&
		    take_answer(s, &s->walker[i], s->task[i].count);
	for (int i = 0; i < walkers; i++) {
		struct walker *w = &s->walker[i];

		if (busy[i] && !is_shrinking(w))
			busy[i] = descend(s, &w->node);
		while (!busy[i] && take_branch(s, &w->node))
			busy[i] = descend(s, &w->node);
		s->task[i] =
		    busy[i] ? next_question(s, w) : (struct sdk_task){ 0 };
		any |= busy[i];
	}
	return any;
}

static bool
equip_walkers(struct search *s)
{
	const struct sdk_rules *rules = s->listing->puzzle.rules;
	size_t cells = (size_t)rules->grid.cells;
	size_t clans = (size_t)s->clans.count;

	s->walkers = sdk_rules_are_classic(rules) ? MOST_WALKERS : 1;
	for (struct walker *w = s->walker; w < s->walker + s->walkers; w++) {
		w->question.marks =
		    sdk_arena_take(&s->arena, cells * sizeof(sdk_digits));
		w->question.cells = sdk_arena_take(&s->arena, cells);
		w->question.solution = sdk_arena_take(&s->arena, cells);
		w->node.kept = sdk_arena_take(&s->arena, clans);
		w->node.open = sdk_arena_take(&s->arena, clans);
		w->find.member = sdk_arena_take(&s->arena, clans);
		w->find.anchor = SDK_NO_GIVEN;
	}
	return !s->arena.failed;
}

/* Leaves the walkers idle, and one branch in which every clan is open. */
static bool
plant_root(struct search *s)
{
	size_t clans = (size_t)s->clans.count,
	       branches = (clans + 1) * (size_t)s->walkers;
	struct node *root = &s->walker[0].node;

	s->proofs = sdk_arena_take(&s->arena, branches * sizeof *s->proofs);
	s->flags = sdk_arena_take(&s->arena, branches * 2 * clans);
	s->store.clans = s->clans.count;
	s->store.holding =
	    sdk_arena_take(&s->arena, clans * sizeof *s->store.holding);
	if (s->arena.failed)
		return false;
	memset(s->store.holding, 0, clans * sizeof *s->store.holding);
	memset(s->task, 0, sizeof s->task);
	memset(root->kept, false, clans);
	memset(root->open, true, clans);
	leave_branch(s, root);
	return true;
}

bool
sdk_list_minimals(struct sdk_listing *listing)
{
	const struct sdk_goal goal = { .limit = 2, .repeatable = true };
	struct search *s = calloc(1, sizeof *s);

	if (s == NULL)
		return false;
	listing->gave_up = false;
	s->listing = listing;
	sdk_clans_find(&s->clans, &listing->puzzle, listing->symmetry);

	bool going =
	    equip_walkers(s) && fix_essential_clans(s) && plant_root(s);

	for (uint64_t round = 1; going && walk(s); round++) {
		if (round % ROUNDS_PER_PAUSE == 0)
			listing->pause(listing->context);
		going = solve(s, s->walkers, goal);
	}
	sdk_arena_free(&s->arena);
	free(s);
	return going || listing->gave_up;
}
