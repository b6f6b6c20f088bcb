/*
 * Each stage costs more than all before it: a glance under the stated rules; a
 * few surveys under derived ones too; then a crew. While that finds next to
 * nothing, clause learning has longer and longer turns.
 */
#include "solve/variants/variants.h"

#include <string.h>

#include "base/clock.h"
#include "model/derive.h"
#include "model/lower/lower.h"
#include "solve/variants/clauses.h"
#include "solve/variants/crew.h"

enum {
	GLANCE = 16,  /* nodes, which cost less than deriving does */
	ROUND = 2048, /* nodes, which dwarf the cost of waking a thread */

	/* Nodes, to learn where the first guesses belong. */
	FIRST_SURVEY = 300,
	LAST_SURVEY = 8100,

	/* Dead ends for each solution, before clause learning has a turn. */
	FIRST_PATIENCE = 4096,

	/* A conflict costs several dead ends, and search wins more often. */
	DEAD_ENDS_PER_CONFLICT = 32
};

static bool
set_up(struct sdk_model_cache *cache, const struct sdk_rules *rules,
    double deadline)
{
	if (cache->rules == rules && !cache->model->is_cut_short) {
		cache->model->deadline = deadline;
		return true;
	}
	sdk_model_free(cache->model);
	*cache = (struct sdk_model_cache){ .rules = rules,
		.model = sdk_model_new(rules, deadline) };
	if (cache->model == NULL)
		return false;
	memcpy(cache->allowed, cache->model->allowed, sizeof cache->allowed);
	if (cache->model->is_cut_short)
		return true;
	cache->stated = sdk_network_new(cache->model);
	return cache->stated != NULL;
}

static bool
derive(struct sdk_model_cache *cache)
{
	if (cache->derived == NULL) {
		sdk_model_derive(cache->model);
		cache->derived = sdk_network_new(cache->model);
	}
	return cache->derived != NULL;
}

/* False if some cell has no candidate. */
static bool
find_start(
    const struct sdk_puzzle *puzzle, const sdk_mask *allowed, sdk_mask *start)
{
	for (int cell = 0; cell < puzzle->rules->grid.cells; cell++) {
		start[cell] =
		    (sdk_mask)(allowed[cell] & sdk_puzzle_allows(puzzle, cell));
		if (start[cell] == 0)
			return false;
	}
	return true;
}

static void
report(struct sdk_task *task, const struct sdk_crew *crew)
{
	uint64_t limit = crew->goal->limit;

	task->count = crew->count < limit ? crew->count : limit;
	if (task->count > 0 && task->solution != NULL)
		memcpy(task->solution, crew->first,
		    (size_t)task->puzzle.rules->grid.cells);
}

/* Whether clause learning finished the task, within its share of the effort. */
static bool
learn(const struct sdk_model_cache *cache, const sdk_mask *start,
    struct sdk_task *task, struct sdk_crew *crew)
{
	struct sdk_goal trial = *crew->goal;

	trial.seconds = sdk_seconds_until(crew->deadline);
	trial.effort = crew->dead_ends / DEAD_ENDS_PER_CONFLICT;
	trial.visit = NULL; /* what has been visited cannot be taken back */
	if (crew->goal->visit != NULL && crew->count > 0)
		return false;
	crew->failed = !sdk_solve_by_clauses(cache->model, start, task, &trial);
	if (!crew->failed && !task->gave_up && crew->goal->visit != NULL) {
		trial.visit = crew->goal->visit;
		trial.seconds = sdk_seconds_until(crew->deadline);
		crew->failed =
		    !sdk_solve_by_clauses(cache->model, start, task, &trial);
		return true;
	}
	return crew->failed || !task->gave_up;
}

static bool
must_give_up(const struct sdk_crew *crew)
{
	return sdk_deadline_passed(crew->deadline) ||
	    (crew->goal->effort > 0 && crew->dead_ends >= crew->goal->effort);
}

/* Whether a few nodes were enough. */
static bool
glance(const struct sdk_network *network, const sdk_mask *start,
    struct sdk_task *task, struct sdk_crew *crew)
{
	if (crew->goal->visit != NULL)
		return false;
	sdk_crew_start(crew, network, start);
	if (sdk_crew_round(crew, GLANCE))
		return false;
	report(task, crew);
	return true;
}

/*
 * A search that has barely got anywhere may have begun with bad guesses, so it
 * starts again, keeping its blame but not its count. Returns whether work is
 * left. No round is followed by another without a fresh start, so the first
 * searcher has had all the work, and its progress is the whole search's.
 */
static bool
survey(const struct sdk_network *network, const sdk_mask *start,
    struct sdk_crew *crew)
{
	static const double enough_progress = 0.1;

	for (uint64_t nodes = FIRST_SURVEY; nodes <= LAST_SURVEY; nodes *= 3) {
		if (!sdk_crew_round(crew, nodes))
			return false;
		if (crew->searchers[0]->progress > enough_progress ||
		    crew->count > 1 || must_give_up(crew))
			break;
		sdk_crew_start(crew, network, start);
	}
	return true;
}

static void
search_in_earnest(const struct sdk_model_cache *cache, const sdk_mask *start,
    struct sdk_task *task, struct sdk_crew *crew)
{
	uint64_t effort = crew->goal->effort, patience = FIRST_PATIENCE;
	uint64_t nodes = effort > 0 && effort < ROUND ? effort : ROUND;

	sdk_crew_start(crew, cache->derived, start);

	bool busy = effort > 0 || crew->goal->visit != NULL ||
	    survey(cache->derived, start, crew);

	while (busy && (busy = sdk_crew_round(crew, nodes)) &&
	    !must_give_up(crew)) {
		if (crew->dead_ends / (crew->count + 1) < patience)
			continue;
		if (learn(cache, start, task, crew))
			return;
		patience = 4 * crew->dead_ends / (crew->count + 1);
	}
	report(task, crew);
	task->gave_up = busy;
}

static bool
solve(struct sdk_model_cache *cache, struct sdk_task *task,
    const struct sdk_goal *goal)
{
	struct sdk_crew crew = { .goal = goal,
		.deadline = sdk_deadline_in(goal->seconds) };
	sdk_mask start[SDK_MAX_CELLS];

	if (!set_up(cache, task->puzzle.rules, crew.deadline))
		return false;
	task->count = 0;
	task->gave_up = cache->model->is_cut_short;
	if (!task->gave_up &&
	    find_start(&task->puzzle, cache->allowed, start) &&
	    !glance(cache->stated, start, task, &crew)) {
		if (!derive(cache))
			crew.failed = true;
		else if (find_start(
		             &task->puzzle, cache->model->allowed, start))
			search_in_earnest(cache, start, task, &crew);
	}
	sdk_crew_dismiss(&crew);
	return !crew.failed;
}

bool
sdk_variants_solve(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	struct sdk_model_cache own = { .rules = NULL };
	bool ok = true;

	for (struct sdk_task *task = tasks; ok && task < tasks + count; task++)
		if (sdk_variants_take(task, goal))
			ok = solve(goal->cache != NULL ? goal->cache : &own,
			    task, goal);
	sdk_model_cache_free(&own);
	return ok;
}

void
sdk_model_cache_free(struct sdk_model_cache *cache)
{
	sdk_model_free(cache->model);
	cache->model = NULL;
	cache->rules = NULL;
}
