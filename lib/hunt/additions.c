/*
 * A digit of a cell is open until it is known to be in no solution, in one, or
 * in more. A query asks the solver for two solutions that have one of some open
 * digits in a cell. The answer settles a single digit, or any set of digits
 * with fewer than two solutions. But most digits are settled on the way: each
 * solution shows a digit in every cell, and a digit that has been seen in two
 * solutions cannot make the puzzle unique.
 *
 * All the puzzles, or subjects, make their queries in rounds.
 */
#include "hunt/additions.h"

#include <string.h>

#include "base/arena.h"

enum {
	/*
	 * Queries in a round. With fewer, SIMD lanes are idle. With more, many
	 * are wasted, as an earlier answer would have settled them.
	 */
	CLASSIC_QUERIES = 128,

	/*
	 * After this many solutions, a cell's unseen digits are probably in
	 * none, so one query asks about them all.
	 */
	FAIR_SAMPLE = 4,

	/* Nearby cells have similar answers, so the queries skip about. */
	STRIDE = 1009, /* a prime above every count of cells: 37 in a 9x9 */

	HASH_BITS = 10,
	WHOLE_PUZZLE = -1 /* in place of a query's cell */
};

_Static_assert(
    (int)STRIDE > (int)SDK_MAX_CELLS, "the stride must reach every cell");

struct subject {
	const char *cells;
	sdk_digits *additions, *open, *seen; /* by cell */
	sdk_digits *possible; /* not yet shown to be in no solution */

	uint16_t *open_cells;
	int open_count, next_open;

	/* The solutions that were tallied, as a bit for each hash value. */
	uint32_t hashes[(1 << HASH_BITS) / 32];
	int tallied;
};

struct query {
	struct subject *subject;
	int cell;
	sdk_digits digits;
};

struct search {
	const struct sdk_rules *rules;
	size_t cells;
	size_t quota; /* for a round, but each subject gets at least one */
	struct sdk_arena arena;

	struct subject *subjects;
	size_t count; /* of those that have open cells */

	/* This round's queries, and a grid of each kind for each. */
	struct query *queries;
	struct sdk_task *tasks;
	sdk_digits *marks;
	char *solutions;
	size_t asked;
};

static void
ask(struct search *s, struct query query)
{
	size_t i = s->asked++;
	sdk_digits *marks = &s->marks[i * s->cells];

	memcpy(marks, query.subject->possible, s->cells * sizeof *marks);
	if (query.cell != WHOLE_PUZZLE)
		marks[query.cell] = query.digits;
	s->queries[i] = query;
	s->tasks[i] = (struct sdk_task){
		.puzzle = { s->rules, query.subject->cells, marks },
		.solution = &s->solutions[i * s->cells],
	};
}

/* Asks about up to `most` open cells, in rotation. Returns whether it did. */
static bool
ask_cells(
    struct search *s, struct subject *subject, size_t most, bool of_unseen)
{
	size_t before = s->asked;

	for (int i = 0; i < subject->open_count && s->asked < before + most;
	     i++) {
		if (++subject->next_open >= subject->open_count)
			subject->next_open = 0;

		int cell = subject->open_cells[subject->next_open];
		sdk_digits digits = subject->open[cell];

		if (of_unseen)
			digits &= ~subject->seen[cell];
		if (!of_unseen || subject->tallied < FAIR_SAMPLE)
			digits &= -digits; /* just the least */
		if (digits != 0)
			ask(s, (struct query){ subject, cell, digits });
	}
	return s->asked > before;
}

/* Unseen digits come first, since their solutions may settle the seen. */
static void
ask_round(struct search *s, bool is_first)
{
	size_t share = (s->quota + s->count - 1) / s->count;

	s->asked = 0;
	for (struct subject *subject = s->subjects;
	     subject < s->subjects + s->count; subject++) {
		if (is_first && subject->open_count > 1)
			ask(s, (struct query){ subject, WHOLE_PUZZLE, 0 });
		else if (!ask_cells(s, subject, share, true))
			ask_cells(s, subject, share, false);
	}
}

/* A hash collision hides a new solution, which only costs a later query. */
static bool
is_surely_new(struct subject *subject, const char *solution, size_t cells)
{
	uint64_t hash = 0, word;

	for (size_t i = 0; i + sizeof word <= cells; i += sizeof word) {
		memcpy(&word, solution + i, sizeof word);
		hash = (hash + word) * UINT64_C(0x9e3779b97f4a7c15);
	}

	int bucket = (int)(hash >> (64 - HASH_BITS));
	bool is_new = !(subject->hashes[bucket / 32] & sdk_bit(bucket % 32));

	subject->hashes[bucket / 32] |= sdk_bit(bucket % 32);
	return is_new;
}

static void
tally(struct subject *subject, const char *solution, size_t cells)
{
	bool is_new = is_surely_new(subject, solution, cells);

	for (int i = 0; i < subject->open_count; i++) {
		int cell = subject->open_cells[i];
		sdk_digits digit = sdk_symbol_set(solution[cell]);

		if (is_new)
			subject->open[cell] &= ~(subject->seen[cell] & digit);
		subject->seen[cell] |= digit;
	}
	subject->tallied++;
}

/* The puzzle has one solution at most, and that has been seen. */
static void
settle_all(struct subject *subject)
{
	for (int i = 0; i < subject->open_count; i++) {
		int cell = subject->open_cells[i];

		subject->additions[cell] =
		    subject->open[cell] & subject->seen[cell];
	}
	subject->open_count = 0;
}

static void
take_answer(
    const struct search *s, const struct query *q, const struct sdk_task *task)
{
	struct subject *subject = q->subject;

	if (task->count > 0)
		tally(subject, task->solution, s->cells);
	if (q->cell == WHOLE_PUZZLE) {
		if (task->count < 2)
			settle_all(subject);
		return;
	}

	sdk_digits found =
	    task->count > 0 ? sdk_symbol_set(task->solution[q->cell]) : 0;

	if (task->count < 2) {
		subject->additions[q->cell] |= found;
		subject->possible[q->cell] &= ~q->digits | found;
	}
	if (task->count < 2 || q->digits == found)
		subject->open[q->cell] &= ~q->digits;
}

static void
drop_settled(struct search *s)
{
	for (size_t i = s->count; i-- > 0;) {
		struct subject *subject = &s->subjects[i];
		int count = 0;

		for (int j = 0; j < subject->open_count; j++) {
			subject->open_cells[count] = subject->open_cells[j];
			count += subject->open[subject->open_cells[j]] != 0;
		}
		subject->open_count = count;
		if (count == 0 && i < --s->count)
			*subject = s->subjects[s->count];
	}
}

static enum sdk_status
answer_round(struct search *s, enum sdk_simd_level level, double deadline)
{
	enum sdk_status status = sdk_solve_queries(s->tasks, s->asked,
	    (struct sdk_goal){ .limit = 2, .level = level }, deadline);

	for (size_t i = 0; status == SDK_STATUS_OK && i < s->asked; i++)
		take_answer(s, &s->queries[i], &s->tasks[i]);
	drop_settled(s);
	return status;
}

static bool
add_subject(
    struct search *s, const struct sdk_puzzle *puzzle, sdk_digits *additions)
{
	size_t bytes = s->cells * sizeof *additions;
	struct subject subject = { .cells = puzzle->cells,
		.additions = additions };

	subject.open = sdk_arena_copy(&s->arena, additions, bytes);
	subject.seen = sdk_arena_take(&s->arena, bytes);
	subject.possible = sdk_arena_take(&s->arena, bytes);
	subject.open_cells =
	    sdk_arena_take(&s->arena, s->cells * sizeof *subject.open_cells);
	if (s->arena.failed)
		return false;

	size_t stride = STRIDE % s->cells;

	for (size_t i = 0, cell = 0; i < s->cells; i++) {
		subject.open_cells[subject.open_count] = (uint16_t)cell;
		subject.open_count += additions[cell] != 0;
		cell += stride;
		if (cell >= s->cells)
			cell -= s->cells;
	}
	if (puzzle->marks != NULL)
		memcpy(subject.possible, puzzle->marks, bytes);
	else
		for (size_t cell = 0; cell < s->cells; cell++)
			subject.possible[cell] =
			    sdk_all_digits(s->rules->grid.size);
	memset(subject.additions, 0, bytes);
	memset(subject.seen, 0, bytes);
	if (subject.open_count > 0)
		s->subjects[s->count++] = subject;
	return true;
}

static bool
make_room(struct search *s, size_t subjects)
{
	struct sdk_arena *arena = &s->arena;
	size_t most = s->quota + subjects; /* as each share is rounded up */

	s->subjects = sdk_arena_take(arena, subjects * sizeof *s->subjects);
	s->queries = sdk_arena_take(arena, most * sizeof *s->queries);
	s->tasks = sdk_arena_take(arena, most * sizeof *s->tasks);
	s->marks = sdk_arena_take(arena, most * s->cells * sizeof *s->marks);
	s->solutions = sdk_arena_take(arena, most * s->cells);
	return !arena->failed;
}

enum sdk_status
sdk_find_additions(const struct sdk_addition_search *puzzles,
    enum sdk_simd_level level, double deadline)
{
	const struct sdk_rules *rules = puzzles->rules;
	struct search s = { .rules = rules,
		.cells = (size_t)rules->grid.cells,
		.quota = sdk_rules_are_classic(rules) ? CLASSIC_QUERIES : 1 };
	bool has_room = make_room(&s, puzzles->count);

	for (size_t i = 0; i < puzzles->count && has_room; i++) {
		const struct sdk_puzzle puzzle = { rules,
			&puzzles->cells[i * s.cells], puzzles->marks };

		has_room =
		    add_subject(&s, &puzzle, &puzzles->additions[i * s.cells]);
	}

	enum sdk_status status = has_room ? SDK_STATUS_OK : SDK_STATUS_SYSTEM;

	for (bool is_first = true; status == SDK_STATUS_OK && s.count > 0;
	     is_first = false) {
		ask_round(&s, is_first);
		status = answer_round(&s, level, deadline);
	}
	sdk_arena_free(&s.arena);
	return status;
}
