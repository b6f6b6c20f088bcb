/*
 * Some orbits make a minimal puzzle exactly if they hit every unavoidable set,
 * and each is alone in hitting some set. The search for such hitting sets
 * follows Murakami and Uno's MMCS: keep or drop an orbit of a small set that is
 * not yet hit, and backtrack once a kept orbit is needless.
 *
 * The sets are too many to find in advance. Where the stored ones do not show
 * that a kept orbit is needed, or that another must be added, the solver is
 * asked. The orbits that its solution contradicts are one more set.
 *
 * To make batches of queries, many walkers explore the search tree together.
 * Each descends until it needs the solver. The branches that they pass wait in
 * a stack for each depth, and the deepest are taken first, so no depth ever has
 * more branches than there are walkers.
 */
#include "hunt/minimals.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "hunt/orbits.h"
#include "hunt/unavoidable.h"

/* This affects the order of the list, so it must not depend on the CPU. */
enum { MOST_WALKERS = 128 };

/* A round is a query from each walker. A pause lets the output be shown. */
enum { ROUNDS_PER_PAUSE = 32 };

/* Each array has a flag for each orbit. An orbit with neither is dropped. */
struct node {
	bool *kept, *open;
	int depth;

	/* What is known of the kept orbits. Keeping one more resets it. */
	struct proof {
		int unproved;   /* the givens before this are needed */
		bool ambiguous; /* they have a second solution */
	} proof;
};

/*
 * An unavoidable set that has just been found. Small sets prune far more, so it
 * is shrunk before it is stored: each open orbit is put back in turn, to see
 * whether some other solution remains.
 */
struct new_set {
	bool *member;
	int contradicted; /* a given; SDK_NO_GIVEN if there is no set */
	int tried;        /* the orbit that is put back */
};

struct walker {
	struct node node;
	struct new_set new_set;
	struct sdk_query_room query;
};

struct search {
	const struct sdk_visitor *visitor;
	enum sdk_simd_level level;
	double deadline;
	enum sdk_status status;
	struct sdk_arena arena;
	struct sdk_orbits orbits;
	struct sdk_unavoidables store;

	int walkers;
	struct walker walker[MOST_WALKERS];
	struct sdk_task task[MOST_WALKERS]; /* no cells: its walker is idle */

	/* The waiting branches. Each depth has room for `walkers` of them. */
	struct proof *proofs;
	bool *flags;
	int waiting[SDK_MAX_CELLS + 1], deepest;
};

/* Returns false if the search has to stop. */
static bool
solve(struct search *s, int count, struct sdk_goal goal)
{
	goal.level = s->level;
	s->status =
	    sdk_solve_queries(s->task, (size_t)count, goal, s->deadline);
	return s->status == SDK_STATUS_OK;
}

/*
 * An orbit that cannot go even alone is in every result, and needs no search.
 */
static bool
fix_essential_orbits(struct search *s)
{
	bool all[SDK_MAX_CELLS], essential[SDK_MAX_CELLS] = { false };

	memset(all, true, sizeof all);
	for (int first = 0, count; first < s->orbits.givens; first += count) {
		for (count = 0;
		     count < s->walkers && first + count < s->orbits.givens;
		     count++)
			s->task[count] = sdk_orbits_query(&s->orbits,
			    &s->walker[count].query, all, first + count);
		if (!solve(s, count, (struct sdk_goal){ .limit = 1 }))
			return false;
		for (int i = 0; i < count; i++)
			essential[s->orbits.given[first + i].orbit] |=
			    s->task[i].count > 0;
	}
	sdk_orbits_fix(&s->orbits, essential);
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
	size_t orbits = (size_t)s->orbits.count;
	size_t at = row_end(s, node->depth);

	s->waiting[node->depth]++;
	s->proofs[at] = node->proof;
	memcpy(&s->flags[2 * at * orbits], node->kept, orbits);
	memcpy(&s->flags[(2 * at + 1) * orbits], node->open, orbits);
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

	size_t orbits = (size_t)s->orbits.count;
	size_t at = row_end(s, s->deepest) - 1;

	s->waiting[s->deepest]--;
	node->depth = s->deepest;
	node->proof = s->proofs[at];
	memcpy(node->kept, &s->flags[2 * at * orbits], orbits);
	memcpy(node->open, &s->flags[(2 * at + 1) * orbits], orbits);
	return true;
}

static void
keep(struct node *node, int orbit)
{
	node->kept[orbit] = true;
	node->open[orbit] = false;
	node->proof = (struct proof){ 0 };
}

static void
keep_forced(
    const struct search *s, struct node *node, const struct sdk_survey *survey)
{
	for (int orbit = 0; orbit < s->orbits.count; orbit++)
		if (node->open[orbit] &&
		    sdk_any_holds(&s->store, &survey->narrowest, orbit))
			keep(node, orbit);
}

/*
 * Keeps the open orbit that is in most of the narrowest sets, and leaves a
 * branch that drops it. Returns false if no orbit is open.
 */
static bool
choose(struct search *s, struct node *node, const struct sdk_survey *survey)
{
	int best = 0, most = -1;

	for (int orbit = 0; orbit < s->orbits.count; orbit++) {
		if (!node->open[orbit])
			continue;

		int hits = survey->outlook == SDK_CHOICE
		    ? sdk_count_holding(&s->store, &survey->narrowest, orbit)
		    : 0;

		if (hits > most) {
			best = orbit;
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

/* Whether the stored sets finish the proof that each kept orbit is needed. */
static bool
are_needed(
    const struct search *s, struct node *node, const struct sdk_survey *survey)
{
	for (int *unproved = &node->proof.unproved;
	     *unproved < s->orbits.givens;) {
		int orbit = s->orbits.given[*unproved].orbit;

		if (node->kept[orbit] &&
		    !sdk_any_holds(&s->store, &survey->hit_once, orbit))
			return false;
		*unproved = s->orbits.first[orbit + 1];
	}
	return true;
}

/* Descends until the solver is needed. Returns false at a dead end. */
static bool
descend(struct search *s, struct node *node)
{
	for (struct sdk_survey survey;;) {
		sdk_unavoidables_survey(
		    &s->store, node->kept, node->open, &survey);
		if (survey.outlook == SDK_UNHITTABLE)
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
	return w->new_set.contradicted != SDK_NO_GIVEN;
}

static struct sdk_task
next_query(const struct search *s, const struct walker *w)
{
	int unproved = w->node.proof.unproved;
	bool present[SDK_MAX_CELLS];

	if (!is_shrinking(w))
		return sdk_orbits_query(&s->orbits, &w->query, w->node.kept,
		    unproved < s->orbits.givens ? unproved : SDK_NO_GIVEN);
	for (int orbit = 0; orbit < s->orbits.count; orbit++)
		present[orbit] = !w->new_set.member[orbit];
	present[w->new_set.tried] = true;
	return sdk_orbits_query(
	    &s->orbits, &w->query, present, w->new_set.contradicted);
}

/* Picks the next orbit to put back. After the last, stores the new set. */
static void
shrink_further(struct search *s, struct walker *w)
{
	struct new_set *new_set = &w->new_set;

	while (++new_set->tried < s->orbits.count)
		if (new_set->member[new_set->tried] &&
		    w->node.open[new_set->tried] &&
		    new_set->tried !=
		        s->orbits.given[new_set->contradicted].orbit)
			return;
	sdk_unavoidables_add(&s->store, new_set->member);
	new_set->contradicted = SDK_NO_GIVEN;
}

/* Returns whether the walker's node has further to go. */
static bool
take_answer(struct search *s, struct walker *w, uint64_t solutions)
{
	const struct sdk_orbits *orbits = &s->orbits;
	struct proof *proof = &w->node.proof;
	struct new_set *new_set = &w->new_set;

	if (is_shrinking(w)) {
		if (solutions > 0)
			sdk_orbits_compare(
			    orbits, w->query.solution, new_set->member);
	} else if (proof->unproved < orbits->givens) {
		int end =
		    orbits->first[orbits->given[proof->unproved].orbit + 1];

		if (solutions == 0)
			return ++proof->unproved < end;
		sdk_orbits_compare(orbits, w->query.solution, new_set->member);
		new_set->contradicted = proof->unproved;
		new_set->tried = -1;
		proof->unproved = end;
	} else if (solutions == 1) {
		sdk_deadline_delay(&s->deadline,
		    s->visitor->visit(w->query.cells, s->visitor->context));
		return false;
	} else {
		/* The first solution may be the true one, and show no set. */
		new_set->contradicted = sdk_orbits_compare(
		    orbits, w->query.solution, new_set->member);
		new_set->tried = -1;
		proof->ambiguous = true;
	}
	if (is_shrinking(w))
		shrink_further(s, w);
	return true;
}

/*
 * Gives each walker a query, while there is work. Returns whether any has one.
 */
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
		    busy[i] ? next_query(s, w) : (struct sdk_task){ 0 };
		any |= busy[i];
	}
	return any;
}

static bool
set_up_walkers(struct search *s)
{
	const struct sdk_rules *rules = s->orbits.puzzle.rules;
	size_t cells = (size_t)rules->grid.cells;
	size_t orbits = (size_t)s->orbits.count;

	s->walkers = sdk_rules_are_classic(rules) ? MOST_WALKERS : 1;
	for (struct walker *w = s->walker; w < s->walker + s->walkers; w++) {
		w->query.marks =
		    sdk_arena_take(&s->arena, cells * sizeof(sdk_digits));
		w->query.cells = sdk_arena_take(&s->arena, cells);
		w->query.solution = sdk_arena_take(&s->arena, cells);
		w->node.kept = sdk_arena_take(&s->arena, orbits);
		w->node.open = sdk_arena_take(&s->arena, orbits);
		w->new_set.member = sdk_arena_take(&s->arena, orbits);
		w->new_set.contradicted = SDK_NO_GIVEN;
	}
	return !s->arena.failed;
}

/* Leaves the walkers idle, and one branch in which every orbit is open. */
static bool
set_up_root(struct search *s)
{
	size_t orbits = (size_t)s->orbits.count,
	       branches = (orbits + 1) * (size_t)s->walkers;
	struct node *root = &s->walker[0].node;

	s->proofs = sdk_arena_take(&s->arena, branches * sizeof *s->proofs);
	s->flags = sdk_arena_take(&s->arena, branches * 2 * orbits);
	s->store.orbits = s->orbits.count;
	s->store.holding =
	    sdk_arena_take(&s->arena, orbits * sizeof *s->store.holding);
	if (s->arena.failed)
		return false;
	memset(s->store.holding, 0, orbits * sizeof *s->store.holding);
	memset(s->task, 0, sizeof s->task);
	memset(root->kept, false, orbits);
	memset(root->open, true, orbits);
	leave_branch(s, root);
	return true;
}

enum sdk_status
sdk_list_minimals(const struct sdk_puzzle *puzzle, enum sdk_symmetry symmetry,
    enum sdk_simd_level level, double seconds,
    const struct sdk_visitor *visitor)
{
	const struct sdk_goal goal = { .limit = 2, .repeatable = true };
	struct search *s = calloc(1, sizeof *s);

	if (s == NULL)
		return SDK_STATUS_SYSTEM;
	s->visitor = visitor;
	s->level = level;
	s->deadline = sdk_deadline_in(seconds);
	sdk_orbits_find(&s->orbits, puzzle, symmetry);

	bool going =
	    set_up_walkers(s) && fix_essential_orbits(s) && set_up_root(s);

	for (uint64_t round = 1; going && walk(s); round++) {
		if (round % ROUNDS_PER_PAUSE == 0)
			sdk_deadline_delay(
			    &s->deadline, visitor->pause(visitor->context));
		going = solve(s, s->walkers, goal);
	}

	enum sdk_status status =
	    s->arena.failed ? SDK_STATUS_SYSTEM : s->status;

	sdk_arena_free(&s->arena);
	free(s);
	return status;
}
