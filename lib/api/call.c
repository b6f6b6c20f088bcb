#include "api/call.h"

#include <stdlib.h>

#include "api/grids.h"

/* Enough to keep the lanes full, in a bounded amount of memory. */
enum { CHUNK = 2048 };

struct chunk {
	size_t first, count;
	struct sdk_grids grids;
	struct sdk_record *records;
	struct sdk_task *tasks;
	char *cells; /* of the puzzles and their solutions, packed */
};

static void
read_chunk(
    const struct sdk_call *call, struct chunk *chunk, const char *const texts[])
{
	char *room = chunk->cells;

	sdk_batch_reset(&chunk->grids.batch, NULL);
	for (size_t i = 0; i < chunk->count; i++) {
		struct sdk_record *record = &chunk->records[i];
		struct sdk_task *task = &chunk->tasks[i];

		*record = sdk_grids_read(&chunk->grids, texts[i], NULL, room);
		*task = (struct sdk_task){ 0 };
		if (call->classic_only &&
		    !sdk_rules_are_classic(record->puzzle.rules))
			*record = (struct sdk_record){ 0 };
		if (sdk_record_is_failure(record))
			continue;
		task->puzzle = sdk_record_posed(record);

		size_t cells = (size_t)sdk_record_grid(record)->cells;

		if (call->wants_solutions)
			task->solution = room + cells;
		room += 2 * cells;
	}
}

static bool
solve_chunk(const struct sdk_call *call, const struct chunk *chunk)
{
	const struct sdk_goal goal = { .limit = call->limit,
		.level = sdk_simd_level_best(),
		.repeatable = call->wants_solutions,
		.seconds = call->seconds };

	return goal.limit == 0 ||
	    sdk_solve_batch(chunk->tasks, chunk->count, &goal);
}

static enum sdk_result
answer_chunk(const struct sdk_call *call, const struct chunk *chunk,
    enum sdk_result results[])
{
	enum sdk_result worst = SDK_YES;

	for (size_t i = 0; i < chunk->count && worst != SDK_NO_MEMORY; i++) {
		const struct sdk_case c = { chunk->first + i,
			&chunk->records[i], &chunk->tasks[i] };

		results[i] = sdk_record_is_failure(c.record)
		    ? SDK_MALFORMED
		    : call->answer(&c, call->context);
		worst = results[i] > worst ? results[i] : worst;
	}
	return worst;
}

enum sdk_result
sdk_call_each(const struct sdk_call *call, size_t count,
    const char *const puzzles[], enum sdk_result results[])
{
	if (!sdk_is_time_limit(call->seconds))
		return sdk_call_fail(SDK_BAD_OPTION, count, results);

	size_t most = count < CHUNK ? count + 1 : CHUNK;
	struct chunk chunk = { .records = malloc(most * sizeof *chunk.records),
		.tasks = malloc(most * sizeof *chunk.tasks),
		.cells = malloc(most * 2 * SDK_MAX_CELLS) };
	enum sdk_result worst =
	    chunk.records != NULL && chunk.tasks != NULL && chunk.cells != NULL
	    ? SDK_YES
	    : SDK_NO_MEMORY;

	for (size_t at = 0; at < count && worst != SDK_NO_MEMORY; at += most) {
		chunk.first = at;
		chunk.count = count - at < most ? count - at : most;
		read_chunk(call, &chunk, puzzles + at);

		enum sdk_result result =
		    !chunk.grids.batch.failed && solve_chunk(call, &chunk)
		    ? answer_chunk(call, &chunk, results + at)
		    : SDK_NO_MEMORY;

		worst = result > worst ? result : worst;
	}
	sdk_grids_free(&chunk.grids);
	free(chunk.records);
	free(chunk.tasks);
	free(chunk.cells);
	return worst;
}

enum sdk_result
sdk_call_fail(enum sdk_result result, size_t count, enum sdk_result results[])
{
	for (size_t i = 0; i < count; i++)
		results[i] = result;
	return result;
}
