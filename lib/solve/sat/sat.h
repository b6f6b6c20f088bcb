/*
 * A clause-learning SAT engine for exact cover with side conditions: groups of
 * variables, of which exactly one is true, and clauses of literals, of which
 * at least one is. It knows nothing of Sudoku.
 *
 * The methods are the field's own: watched literals and activity (Chaff),
 * clause minimisation (MiniSat), glue (Glucose), and enumeration by flipping
 * decisions (clasp).
 */
#ifndef SDK_SOLVE_SAT_SAT_H
#define SDK_SOLVE_SAT_SAT_H

#include <stdbool.h>
#include <stdint.h>

enum { SDK_SAT_MOST_GROUPS = UINT16_MAX };

struct sdk_sat;

/* Returns NULL if memory fails. */
struct sdk_sat *sdk_sat_new(int variables, int most_groups);
void sdk_sat_free(struct sdk_sat *sat);

/*
 * Groups and clauses all come before the first search, which reports any want
 * of memory. A group has at most 32 variables.
 */
void sdk_sat_exactly_one(struct sdk_sat *sat, const int *variables, int count);

/* Literal 2v says that variable v is true, and 2v + 1 that it is false. */
void sdk_sat_add_literal(struct sdk_sat *sat, int literal);
void sdk_sat_end_clause(struct sdk_sat *sat);

/*
 * Makes two solutions count as one if they agree on the first `variables`
 * variables. Among those, no solution's true ones may be a strict subset of
 * another's.
 */
void sdk_sat_project(struct sdk_sat *sat, int variables);

enum sdk_sat_result {
	SDK_SAT_FOUND,
	SDK_SAT_EXHAUSTED,
	SDK_SAT_GAVE_UP,
	SDK_SAT_OUT_OF_MEMORY
};

/*
 * Seeks the next solution, by a deadline and within `effort` conflicts in all;
 * 0 is no limit. After any result but SDK_SAT_FOUND, the engine can only be
 * freed.
 */
enum sdk_sat_result sdk_sat_next(
    struct sdk_sat *sat, double deadline, uint64_t effort);

/* A variable's value in the solution just found. */
bool sdk_sat_is_true(const struct sdk_sat *sat, int variable);

#endif
