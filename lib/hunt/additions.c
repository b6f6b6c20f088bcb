/*
 * A digit of a cell is *open* until it is known to be in no solution, in one,
 * or in more. A *question* asks the solver for two solutions that have one of
 * some open digits in a cell. That settles a lone digit, and any set with fewer
 * than two solutions. But most digits are settled on the way: a solution has
 * one in every cell, and a digit that is *seen* in two solutions is no key.
 *
 * A *lock* is a puzzle under inquiry, and its *spots* are the cells with open
 * digits. All the locks ask in rounds, so that their questions fill the lanes.
 */
#include "hunt/additions.h"

#include <string.h>

#include "base/arena.h"
#include "base/clock.h"
#include "solve/solve.h"

enum {
	/* With fewer the lanes idle, and more would have settled each other. */
	CLASSIC_QUESTIONS = 128,

	/* Solutions, after which unseen digits are likely to be in none. */
	FAIR_SAMPLE = 4,

	/* Nearby cells have like answers, so the spots are this far apart. */
	STRIDE = 1009, /* a prime above every count of cells: 37 in a 9x9 */

	PRINT_BITS = 10,
	WHOLE_PUZZLE = -1 /* in place of a question's cell */
};

_Static_assert(
    (int)STRIDE > (int)SDK_MAX_CELLS, "the stride must reach every cell");

struct lock {
	const char *cells;
	sdk_digits *keys, *open, *seen; /* by cell */
	sdk_digits *possible;           /* not yet shown to be in no solution */

	uint16_t *spots;
	int spot_count, next_spot;

	/* The solutions that were tallied, as a set of short hashes. */
	uint32_t prints[(1 << PRINT_BITS) / 32];
	int tallied;
};

struct question {
	struct lock *lock;
	int cell;
	sdk_digits digits;
};

struct inquiry {
	const struct sdk_rules *rules;
	size_t cells;
	size_t quota; /* questions in a round, or else one for each lock */
	struct sdk_arena arena;

	struct lock *locks;
	size_t count; /* of those that have spots */

	/* This round's questions, and a grid of each kind for each. */
	struct question *questions;
	struct sdk_task *tasks;
	sdk_digits *marks;
	char *solutions;
	size_t asked;
};

static void
ask(struct inquiry *in, struct question question)
{
	size_t i = in->asked++;
	sdk_digits *marks = &in->marks[i * in->cells];

	memcpy(marks, question.lock->possible, in->cells * sizeof *marks);
	if (question.cell != WHOLE_PUZZLE)
		marks[question.cell] = question.digits;
	in->questions[i] = question;
	in->tasks[i] = (struct sdk_task){
		.puzzle = { in->rules, question.lock->cells, marks },
		.solution = &in->solutions[i * in->cells],
	};
}

/* Goes round the spots, with a question for each. Returns whether any had. */
static bool
ask_spots(struct inquiry *in, struct lock *lock, size_t most, bool of_unseen)
{
	size_t before = in->asked;

	for (int i = 0; i < lock->spot_count && in->asked < before + most;
	     i++) {
		if (++lock->next_spot >= lock->spot_count)
			lock->next_spot = 0;

		int cell = lock->spots[lock->next_spot];
		sdk_digits digits = lock->open[cell];

		if (of_unseen)
			digits &= ~lock->seen[cell];
		if (!of_unseen || lock->tallied < FAIR_SAMPLE)
			digits &= -digits; /* just the least */
		if (digits != 0)
			ask(in, (struct question){ lock, cell, digits });
	}
	return in->asked > before;
}

/* Unseen digits come first, since their solutions may settle the seen. */
static void
ask_round(struct inquiry *in, bool is_first)
{
	size_t share = (in->quota + in->count - 1) / in->count;

	in->asked = 0;
	for (struct lock *lock = in->locks; lock < in->locks + in->count;
	     lock++) {
		if (is_first && lock->spot_count > 1)
			ask(in, (struct question){ lock, WHOLE_PUZZLE, 0 });
		else if (!ask_spots(in, lock, share, true))
			ask_spots(in, lock, share, false);
	}
}

/* Now and then this takes a new solution for an old one, which costs little. */
static bool
is_surely_new(struct lock *lock, const char *solution, size_t cells)
{
	uint64_t hash = 0, word;

	for (size_t i = 0; i + sizeof word <= cells; i += sizeof word) {
		memcpy(&word, solution + i, sizeof word);
		hash = (hash + word) * UINT64_C(0x9e3779b97f4a7c15);
	}

	int print = (int)(hash >> (64 - PRINT_BITS));
	bool is_new = !(lock->prints[print / 32] & sdk_bit(print % 32));

	lock->prints[print / 32] |= sdk_bit(print % 32);
	return is_new;
}

static void
tally(struct lock *lock, const char *solution, size_t cells)
{
	bool is_new = is_surely_new(lock, solution, cells);

	for (int i = 0; i < lock->spot_count; i++) {
		int cell = lock->spots[i];
		sdk_digits digit = sdk_symbol_set(solution[cell]);

		if (is_new)
			lock->open[cell] &= ~(lock->seen[cell] & digit);
		lock->seen[cell] |= digit;
	}
	lock->tallied++;
}

/* The puzzle has one solution at most, and that has been seen. */
static void
settle_all(struct lock *lock)
{
	for (int i = 0; i < lock->spot_count; i++) {
		int cell = lock->spots[i];

		lock->keys[cell] = lock->open[cell] & lock->seen[cell];
	}
	lock->spot_count = 0;
}

static void
take_answer(const struct inquiry *in, const struct question *q,
    const struct sdk_task *task)
{
	struct lock *lock = q->lock;

	if (task->count > 0)
		tally(lock, task->solution, in->cells);
	if (q->cell == WHOLE_PUZZLE) {
		if (task->count < 2)
			settle_all(lock);
		return;
	}

	sdk_digits found =
	    task->count > 0 ? sdk_symbol_set(task->solution[q->cell]) : 0;

	if (task->count < 2) {
		lock->keys[q->cell] |= found;
		lock->possible[q->cell] &= ~q->digits | found;
	}
	if (task->count < 2 || q->digits == found)
		lock->open[q->cell] &= ~q->digits;
}

static void
drop_settled(struct inquiry *in)
{
	for (size_t i = in->count; i-- > 0;) {
		struct lock *lock = &in->locks[i];
		int count = 0;

		for (int j = 0; j < lock->spot_count; j++) {
			lock->spots[count] = lock->spots[j];
			count += lock->open[lock->spots[j]] != 0;
		}
		lock->spot_count = count;
		if (count == 0 && i < --in->count)
			*lock = in->locks[in->count];
	}
}

static bool
answer_round(struct inquiry *in, enum sdk_simd_level level, double deadline)
{
	const struct sdk_goal goal = { .limit = 2,
		.level = level,
		.seconds = sdk_seconds_until(deadline) };

	if (sdk_deadline_passed(deadline) ||
	    !sdk_solve_batch(in->tasks, in->asked, &goal))
		return false;
	for (size_t i = 0; i < in->asked; i++) {
		if (in->tasks[i].gave_up)
			return false;
		take_answer(in, &in->questions[i], &in->tasks[i]);
	}
	drop_settled(in);
	return true;
}

static bool
add_lock(struct inquiry *in, const struct sdk_puzzle *puzzle, sdk_digits *keys)
{
	size_t bytes = in->cells * sizeof *keys;
	struct lock lock = { .cells = puzzle->cells, .keys = keys };

	lock.open = sdk_arena_copy(&in->arena, keys, bytes);
	lock.seen = sdk_arena_take(&in->arena, bytes);
	lock.possible = sdk_arena_take(&in->arena, bytes);
	lock.spots = sdk_arena_take(&in->arena, in->cells * sizeof *lock.spots);
	if (in->arena.failed)
		return false;

	size_t stride = STRIDE % in->cells;

	for (size_t i = 0, cell = 0; i < in->cells; i++) {
		lock.spots[lock.spot_count] = (uint16_t)cell;
		lock.spot_count += keys[cell] != 0;
		cell += stride;
		if (cell >= in->cells)
			cell -= in->cells;
	}
	if (puzzle->marks != NULL)
		memcpy(lock.possible, puzzle->marks, bytes);
	else
		for (size_t cell = 0; cell < in->cells; cell++)
			lock.possible[cell] =
			    sdk_all_digits(in->rules->grid.size);
	memset(lock.keys, 0, bytes);
	memset(lock.seen, 0, bytes);
	if (lock.spot_count > 0)
		in->locks[in->count++] = lock;
	return true;
}

static bool
make_room(struct inquiry *in, size_t locks)
{
	struct sdk_arena *arena = &in->arena;
	size_t most = in->quota + locks; /* as each share is rounded up */

	in->locks = sdk_arena_take(arena, locks * sizeof *in->locks);
	in->questions = sdk_arena_take(arena, most * sizeof *in->questions);
	in->tasks = sdk_arena_take(arena, most * sizeof *in->tasks);
	in->marks = sdk_arena_take(arena, most * in->cells * sizeof *in->marks);
	in->solutions = sdk_arena_take(arena, most * in->cells);
	return !arena->failed;
}

bool
sdk_find_keys(
    const struct sdk_locks *locks, enum sdk_simd_level level, double deadline)
{
	const struct sdk_rules *rules = locks->rules;
	struct inquiry in = { .rules = rules,
		.cells = (size_t)rules->grid.cells,
		.quota = sdk_rules_are_classic(rules) ? CLASSIC_QUESTIONS : 1 };
	bool going = make_room(&in, locks->count);

	for (size_t i = 0; i < locks->count && going; i++) {
		const struct sdk_puzzle puzzle = { rules,
			&locks->cells[i * in.cells], locks->marks };

		going = add_lock(&in, &puzzle, &locks->keys[i * in.cells]);
	}
	for (bool is_first = true; going && in.count > 0; is_first = false) {
		ask_round(&in, is_first);
		going = answer_round(&in, level, deadline);
	}
	sdk_arena_free(&in.arena);
	return going;
}
