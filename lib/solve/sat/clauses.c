/* The store of clauses: keeping them, and forgetting the worse learnt ones. */
#include <limits.h>
#include <string.h>

#include "base/buffer.h"
#include "solve/sat/state.h"

enum {
	HEADER = sizeof(struct clause) / sizeof(int),
	PERMANENT_GLUE = 2, /* kept for ever */
	USEFUL_GLUE = 6,    /* kept for as long as it is used */
	WORST_GLUE = 63
};

void
sdk_sat_watch(struct sdk_sat *sat, int literal, struct watch watch)
{
	struct watch_list *list = &sat->watches[literal];

	if (list->count == list->capacity) {
		struct watch *grown = sdk_array_grow(list->watch,
		    &list->capacity, list->count + 1, sizeof *grown);

		if (grown == NULL) {
			sat->out_of_memory = true;
			return;
		}
		list->watch = grown;
	}
	list->watch[list->count++] = watch;
}

static void
watch_clause(struct sdk_sat *sat, int offset)
{
	const int *literal = clause_at(sat, offset)->literal;

	sdk_sat_watch(sat, literal[0], (struct watch){ offset, literal[1] });
	sdk_sat_watch(sat, literal[1], (struct watch){ offset, literal[0] });
}

/* Stores sat->learnt, and returns the reason for its first literal. */
struct reason
sdk_sat_keep_learnt(struct sdk_sat *sat, int glue)
{
	size_t end = sat->arena_len + HEADER + (size_t)sat->learnt_size;
	int offset = (int)sat->arena_len;

	if (sat->learnt_size == 1)
		return (struct reason){ DECIDED, 0 };

	int *arena = end > INT_MAX
	    ? NULL
	    : sdk_array_grow(
	          sat->arena, &sat->arena_capacity, end, sizeof *arena);

	if (arena == NULL) {
		sat->out_of_memory = true;
		return (struct reason){ DECIDED, 0 };
	}
	sat->arena = arena;
	sat->arena_len = end;

	struct clause *clause = clause_at(sat, offset);

	clause->size = sat->learnt_size;
	clause->glue = glue < WORST_GLUE ? glue : WORST_GLUE;
	clause->last_used = sat->period - 1;
	memcpy(
	    clause->literal, sat->learnt, (size_t)clause->size * sizeof(int));
	watch_clause(sat, offset);
	return (struct reason){ BY_CLAUSE, offset };
}

/* The reason of the literal that this clause forces now, or NULL. */
static struct reason *
forced_by(struct sdk_sat *sat, int offset)
{
	int literal = clause_at(sat, offset)->literal[0];
	struct reason *reason = &sat->variable[variable_of(literal)].reason;

	if (sat->truth[literal] == IS_TRUE && reason->kind == BY_CLAUSE &&
	    reason->index == offset)
		return reason;
	return NULL;
}

static bool
is_protected(const struct sdk_sat *sat, const struct clause *clause)
{
	int idle = sat->period - clause->last_used;

	return clause->glue <= PERMANENT_GLUE ||
	    (clause->glue <= USEFUL_GLUE && idle <= 1) || idle == 0;
}

static bool
is_satisfied_for_good(const struct sdk_sat *sat, const struct clause *clause)
{
	for (int i = 0; i < clause->size; i++)
		if (sat->truth[clause->literal[i]] == IS_TRUE &&
		    level_of(sat, clause->literal[i]) == 0)
			return true;
	return false;
}

/* The glue under which lies at most half of the unprotected clauses. */
static int
median_glue(const struct sdk_sat *sat)
{
	int with_glue[WORST_GLUE + 1] = { 0 }, total = 0, glue = 0;

	for (int at = 0; at < (int)sat->arena_len;
	     at += HEADER + clause_at(sat, at)->size) {
		if (!is_protected(sat, clause_at(sat, at))) {
			with_glue[clause_at(sat, at)->glue]++;
			total++;
		}
	}
	for (int under = 0;
	     glue < WORST_GLUE && under + with_glue[glue] <= total / 2; glue++)
		under += with_glue[glue];
	return glue;
}

void
sdk_sat_reduce(struct sdk_sat *sat)
{
	int median = median_glue(sat), kept = 0;

	for (int literal = 0; literal < 2 * sat->variables; literal++)
		sat->watches[literal].count = 0;
	for (int at = 0, len; at < (int)sat->arena_len; at += len) {
		const struct clause *clause = clause_at(sat, at);
		struct reason *reason = forced_by(sat, at);
		bool good = is_protected(sat, clause) || clause->glue < median;

		len = HEADER + clause->size;
		if (reason != NULL)
			reason->index = kept;
		else if (!good || is_satisfied_for_good(sat, clause))
			continue;
		memmove(&sat->arena[kept], clause, (size_t)len * sizeof(int));
		watch_clause(sat, kept);
		kept += len;
	}
	sat->arena_len = (size_t)kept;
	sat->period++;
}
