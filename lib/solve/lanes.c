/*
 * The 9x9 search: a separate depth-first search in each lane of the kernel.
 *
 * A lane has a stack of nodes, and the kernel writes to the top one. Each node
 * below holds a guess, and the candidates to try after it:
 *
 *      top     the current node
 *      ...     r4c7 is 2; untried: 9
 *      bottom  r1c3 is 5; untried: 6, 8
 *
 * A guess fills a cell, so no stack can overflow. An idle lane takes the next
 * puzzle, which wastes no work. Only when none is left does it steal the bottom
 * node of another lane, so that a lone hard puzzle still uses them all.
 */
#include "solve/lanes.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "solve/kernel/kernel.h"
#include "solve/learning.h"

enum {
	DEPTH = SDK_CLASSIC_CELLS + 1,

	/*
	 * A lane has stalled after this many rounds without a solution. The
	 * hardest known puzzles average a tenth of the first figure.
	 */
	STALL_ROUNDS = 1536,
	STALL_ROUNDS_AGAIN = 64,

	/*
	 * The SAT engine's first limit on dead ends. Pausing it for this many
	 * rounds for each wasted dead end keeps the waste to 5% of the time.
	 */
	FIRST_EFFORT = 256,
	ROUNDS_PER_DEAD_END = 128,

	ROUNDS_PER_REVIEW = 64,

	/*
	 * How often to choose between shallow and full rounds. Shallow ones pay
	 * while each lane finds a further solution every ROUNDS_PER_SOLUTION.
	 */
	ROUNDS_PER_CHOICE = 8,
	ROUNDS_PER_SOLUTION = 32,

	/* With this many tasks, one skim that fails costs little. */
	WORTH_SKIMMING = 512
};

struct lane {
	struct sdk_task *task;
	struct sdk_node *bottom;
	uint64_t stalls_at; /* a round's number */
	double deadline;
	bool has_stalled, is_thief;
};

struct search {
	const struct sdk_kernel *kernel;
	const struct sdk_goal *goal;
	struct sdk_task *next, *end;
	struct sdk_task *skimmed; /* earlier tasks with a count are done */
	bool is_second_pass;      /* see sdk_lanes_solve() */
	bool stolen;
	bool out_of_memory;
	double deadline; /* for a task that starts now */

	uint64_t rounds, sat_paused_until, effort;
	int recent_solutions;   /* not counting a puzzle's first */
	struct sdk_round round; /* to[i] is the top of lane i's stack */
	struct lane lane[SDK_MAX_LANES];

	/* The stacks are interleaved, so shallow searches touch few pages. */
	struct sdk_node *nodes;
};

static const struct sdk_kernel *
kernel_for(enum sdk_simd_level level)
{
#ifdef __x86_64__
	if (level == SDK_AVX512)
		return &sdk_kernel_avx512;
	if (level == SDK_AVX2)
		return &sdk_kernel_avx2;
#endif
	(void)level;
	return &sdk_kernel_baseline;
}

/* With fewer than 17 givens, only marks can make a solution unique. */
static inline bool
relies_on_marks(const struct sdk_puzzle *puzzle)
{
	return puzzle->marks != NULL &&
	    sdk_count_blanks(sdk_square_grid(SDK_CLASSIC), puzzle->cells) >
	    SDK_CLASSIC_CELLS - 17;
}

/* Gives an idle lane a task, and returns its first node, to be filled in. */
static inline struct sdk_node *
occupy(struct search *s, int i, struct sdk_task *task, const struct lane *like)
{
	struct sdk_node *node = &s->nodes[i];

	s->lane[i] = (struct lane){ .task = task,
		.bottom = node,
		.stalls_at = like->stalls_at,
		.deadline = like->deadline };
	s->round.from[i] = s->round.to[i] = node;
	s->round.busy |= sdk_bit(i);
	s->round.triads &= ~sdk_bit(i);
	if (relies_on_marks(&task->puzzle))
		s->round.triads |= sdk_bit(i);
	return node;
}

static uint32_t
idle_lanes(const struct search *s)
{
	return sdk_bits_below(s->kernel->lanes) & ~s->round.busy;
}

static void
start_tasks(struct search *s)
{
	const struct lane fresh = { .stalls_at = s->rounds + STALL_ROUNDS,
		.deadline = s->deadline };

	for (uint32_t idle = idle_lanes(s); idle != 0 && s->next < s->end;) {
		struct sdk_task *task = s->next++;

		if (!sdk_lanes_take(task))
			continue;
		if (!s->is_second_pass) {
			if (task < s->skimmed && task->count > 0)
				continue;
			task->count = 0;
			task->found_by_thief = task->gave_up = false;
		} else if (!task->found_by_thief || task->count < 2 ||
		    task->gave_up) {
			continue;
		}

		struct sdk_node *node =
		    occupy(s, sdk_bits_pop(&idle), task, &fresh);

		s->kernel->load(node, task->puzzle.cells, task->puzzle.marks);
	}
}

static bool
may_steal(const struct search *s)
{
	const struct sdk_goal *goal = s->goal;

	return !s->is_second_pass && goal->visit == NULL &&
	    !(goal->repeatable && goal->limit == 1);
}

/* Sets a lane to work on the candidates that a node has left untried. */
static void
resume(struct search *s, int i, struct sdk_node *node)
{
	node->cell[node->guessed] = node->untried;
	s->round.from[i] = s->round.to[i] = node;
}

static void
steal_nodes(struct search *s)
{
	uint32_t idle = idle_lanes(s), victims = s->round.busy;

	while (idle != 0 && victims != 0) {
		int i = sdk_bits_pop(&victims);
		struct lane *victim = &s->lane[i];
		struct sdk_task *task = victim->task;

		if (victim->bottom == s->round.to[i] || victim->has_stalled)
			continue;

		int thief = sdk_bits_pop(&idle);
		struct sdk_node *node = occupy(s, thief, task, victim);

		*node = *victim->bottom;
		resume(s, thief, node);
		victim->bottom += s->kernel->lanes;
		s->lane[thief].is_thief = true;
		s->stolen = true;
	}
}

static void
guess(struct search *s, int i)
{
	struct sdk_node *node = s->round.to[i];
	uint16_t *cell = &node->cell[s->round.guess[i]];

	node->guessed = s->round.guess[i];
	node->untried = *cell & (uint16_t)(*cell - 1);
	*cell ^= node->untried;
	s->round.to[i] += s->kernel->lanes;
}

static void
backtrack(struct search *s, int i)
{
	if (s->round.to[i] == s->lane[i].bottom) {
		s->round.busy &= ~sdk_bit(i);
		return;
	}

	resume(s, i, s->round.to[i] - s->kernel->lanes);
}

/* Frees every lane that works on the same task as this one. */
static void
finish_task(struct search *s, int i)
{
	s->round.busy &= ~sdk_bit(i);
	for (uint32_t others = s->stolen ? s->round.busy : 0; others != 0;) {
		int other = sdk_bits_pop(&others);

		if (s->lane[other].task == s->lane[i].task)
			s->round.busy &= ~sdk_bit(other);
	}
}

static void
show_to_visitor(struct search *s, const struct sdk_node *node)
{
	char solution[SDK_CLASSIC_CELLS];

	s->kernel->store(solution, node);
	s->goal->visit(solution, s->goal->context);
}

/* Whether the caller is to see the next solution of this task. */
static bool
wants_solution(const struct search *s, const struct sdk_task *task)
{
	return task->solution != NULL &&
	    (task->count == 0 || s->is_second_pass);
}

/* Counts the solutions of the lane's current node, and moves on. */
static inline void
count_solutions(struct search *s, int i, int found)
{
	struct sdk_task *task = s->lane[i].task;

	s->recent_solutions += found - (task->count == 0);
	if (s->is_second_pass) {
		finish_task(s, i);
	} else if (s->goal->limit - task->count <= (uint64_t)found) {
		task->count = s->goal->limit;
		finish_task(s, i);
	} else {
		task->count += (uint64_t)found;
		s->lane[i].stalls_at = s->rounds + STALL_ROUNDS;
		backtrack(s, i);
	}
}

static void
take_solution(struct search *s, int i)
{
	struct sdk_task *task = s->lane[i].task;

	if (task->count == 0)
		task->found_by_thief = s->lane[i].is_thief;
	if (wants_solution(s, task))
		s->kernel->store(task->solution, s->round.to[i]);
	if (s->goal->visit != NULL)
		show_to_visitor(s, s->round.to[i]);
	count_solutions(s, i, 1);
}

/* The two solutions are only counted, unless the caller wants to see one. */
static void
take_deadly_pattern(struct search *s, int i)
{
	if (s->goal->visit != NULL || wants_solution(s, s->lane[i].task))
		guess(s, i);
	else
		count_solutions(s, i, 2);
}

/*
 * Marks can make a puzzle far harder for the SAT engine than for the lanes. On
 * such a puzzle it has a limit, and is paused whenever it reaches that.
 */
static bool
may_use_sat(const struct search *s, const struct sdk_task *task)
{
	return s->rounds >= s->sat_paused_until ||
	    !relies_on_marks(&task->puzzle);
}

/* Whether the SAT engine proves that a task has no solution in these marks. */
static bool
is_unsolvable(
    struct search *s, const struct sdk_task *task, const sdk_digits *marks)
{
	const struct sdk_goal goal = { .limit = 1,
		.effort = relies_on_marks(&task->puzzle) ? s->effort : 0 };
	struct sdk_task probe = { .puzzle = task->puzzle };

	probe.puzzle.marks = marks;
	s->out_of_memory |= !sdk_learning_solve(&probe, &goal);
	if (probe.gave_up) {
		s->sat_paused_until =
		    s->rounds + s->effort * ROUNDS_PER_DEAD_END;
		s->effort *= 2;
	}
	return probe.count == 0 && !probe.gave_up;
}

static bool
node_is_unsolvable(struct search *s, int i)
{
	sdk_digits marks[SDK_CLASSIC_CELLS];

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		marks[cell] = s->round.from[i]->cell[cell];
	return is_unsolvable(s, s->lane[i].task, marks);
}

/*
 * A sparse grid can hide a contradiction that guessing takes millions of nodes
 * to find. Clause learning finds it at once, so a stalled lane asks the SAT
 * engine which of its nodes have no solution. Dropping those changes neither
 * the solutions nor their order.
 */
static void
rescue_stalled_lanes(struct search *s)
{
	for (uint32_t lanes = s->round.busy; (lanes &= s->round.busy) != 0;) {
		int i = sdk_bits_pop(&lanes);
		struct lane *lane = &s->lane[i];
		const struct sdk_task *task = lane->task;

		if (s->rounds < lane->stalls_at || !may_use_sat(s, task))
			continue;
		if (!lane->has_stalled && task->count == 0 &&
		    is_unsolvable(s, task, task->puzzle.marks))
			finish_task(s, i);
		while ((s->round.busy & sdk_bit(i)) && may_use_sat(s, task) &&
		    node_is_unsolvable(s, i))
			backtrack(s, i);
		lane->has_stalled = may_use_sat(s, task);
		lane->stalls_at = s->rounds + STALL_ROUNDS_AGAIN;
	}
}

/*
 * Where solutions abound, few guesses are wrong, so a guess needs less
 * propagation. Shallow rounds change the search tree, so a repeatable search
 * cannot use them.
 */
static void
choose_shallow(struct search *s)
{
	s->round.shallow = s->goal->expects_solutions ||
	    (!s->goal->repeatable && s->goal->visit == NULL &&
	        s->recent_solutions >
	            ROUNDS_PER_CHOICE * s->kernel->lanes / ROUNDS_PER_SOLUTION);
	s->recent_solutions = 0;
}

/* Only marks, or a long list of solutions, can make a search take long. */
static void
give_up_late_tasks(struct search *s)
{
	if (s->goal->seconds <= 0)
		return;

	double now = sdk_clock();

	s->deadline = now + s->goal->seconds;
	for (uint32_t lanes = s->round.busy; (lanes &= s->round.busy) != 0;) {
		int i = sdk_bits_pop(&lanes);
		struct sdk_task *task = s->lane[i].task;

		if (now > s->lane[i].deadline &&
		    (task->puzzle.marks != NULL || s->goal->limit > 2)) {
			task->gave_up = true;
			finish_task(s, i);
		}
	}
}

static void
run(struct search *s)
{
	struct sdk_round *round = &s->round;

	for (start_tasks(s); round->busy != 0 && !s->out_of_memory;
	     start_tasks(s)) {
		if (s->next == s->end && may_steal(s))
			steal_nodes(s);
		s->kernel->advance(round);
		memcpy(round->from, round->to, sizeof round->from);

		round->stuck &= ~round->deadly;
		while (round->stuck != 0)
			guess(s, sdk_bits_pop(&round->stuck));
		while (round->dead != 0)
			backtrack(s, sdk_bits_pop(&round->dead));
		while ((round->solved &= round->busy) != 0)
			take_solution(s, sdk_bits_pop(&round->solved));
		while ((round->deadly &= round->busy) != 0)
			take_deadly_pattern(s, sdk_bits_pop(&round->deadly));

		if (++s->rounds % ROUNDS_PER_CHOICE == 0)
			choose_shallow(s);
		if (s->rounds % ROUNDS_PER_REVIEW == 0) {
			rescue_stalled_lanes(s);
			give_up_late_tasks(s);
		}
	}
}

/* Skims a task in each lane. Returns how many it solved; -1 if it cannot. */
static int
skim_tasks(const struct sdk_kernel *kernel, struct sdk_task *tasks)
{
	const char *puzzles[SDK_MAX_LANES];
	char *solutions[SDK_MAX_LANES];

	for (int i = 0; i < kernel->lanes; i++) {
		if (!sdk_lanes_take(&tasks[i]) || tasks[i].puzzle.marks != NULL)
			return -1;
		puzzles[i] = tasks[i].puzzle.cells;
		solutions[i] = tasks[i].solution;
	}

	uint32_t solved = kernel->skim(puzzles, solutions);

	for (int i = 0; i < kernel->lanes; i++) {
		tasks[i].count = solved >> i & 1;
		tasks[i].found_by_thief = tasks[i].gave_up = false;
	}
	return sdk_bits_count(solved);
}

/* Skims for as long as most puzzles need no guess. */
static void
skim_easy_tasks(struct search *s)
{
	int lanes = s->kernel->lanes;

	if (s->kernel->skim == NULL || s->goal->visit != NULL ||
	    s->end - s->next < WORTH_SKIMMING)
		return;
	for (int solved = lanes;
	     solved > lanes * 2 / 3 && s->end - s->skimmed >= lanes;) {
		solved = skim_tasks(s->kernel, s->skimmed);
		if (solved >= 0)
			s->skimmed += lanes;
	}
}

bool
sdk_lanes_solve(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	struct search s = {
		.kernel = kernel_for(goal->level),
		.goal = goal,
		.effort = FIRST_EFFORT,
		.round.shallow = goal->expects_solutions,
		.next = tasks,
		.skimmed = tasks,
		.end = tasks + count,
		.deadline = sdk_deadline_in(goal->seconds),
	};
	size_t layer = (size_t)s.kernel->lanes * sizeof *s.nodes;

	s.nodes = aligned_alloc(_Alignof(struct sdk_node), DEPTH * layer);
	if (s.nodes == NULL)
		return false;
	memset(s.nodes, 0, layer);
	for (int i = 0; i < s.kernel->lanes; i++)
		s.round.from[i] = s.round.to[i] = &s.nodes[i];
	skim_easy_tasks(&s);
	run(&s);

	/*
	 * Which thief finds a solution first depends on the rest of the batch.
	 * So a second pass solves those puzzles again, in one lane each.
	 */
	if (goal->repeatable && s.stolen) {
		s.is_second_pass = true;
		s.next = tasks;
		run(&s);
	}
	free(s.nodes);
	return !s.out_of_memory;
}
