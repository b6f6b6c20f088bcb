/*
 * A formula is a model as groups and clauses for the SAT engine. It is written
 * twice, the first time with no engine and only to measure it.
 *
 * Each digit of each cell is a variable. An encoder whose own variables are not
 * fixed by those must set `has_free_variables`, or a solution would count more
 * than once. Digits count from 0 in this interface.
 */
#ifndef SDK_SOLVE_VARIANTS_ENCODE_FORMULA_H
#define SDK_SOLVE_VARIANTS_ENCODE_FORMULA_H

#include "model/model.h"
#include "solve/sat/sat.h"

/* The literals of variable 0, which is always true. */
enum { SDK_ALWAYS, SDK_NEVER };

struct sdk_formula {
	struct sdk_sat *sat; /* NULL while measuring */
	const struct sdk_model *model;
	int size;
	int guard; /* a clause applies only if this literal is true */
	bool has_free_variables;
	sdk_mask candidates[SDK_MAX_CELLS];
	int order_literals[SDK_MAX_CELLS]; /* by cell: its first, or 0 */
	int variables, groups;
	long literals;
};

/* Starts a formula that gives each cell one of its candidates. */
void sdk_formula_begin(struct sdk_formula *f, struct sdk_sat *sat,
    const struct sdk_model *model, const sdk_mask *start);

/* Whether the formula is too large to use. Encoders may then stop early. */
bool sdk_formula_is_huge(const struct sdk_formula *f);

/* Makes variables, and returns the first's literal. The rest follow by 2s. */
int sdk_formula_fresh(struct sdk_formula *f, int count);

/* To write a clause, add each of its literals and then end it. */
void sdk_formula_add(struct sdk_formula *f, int literal);
void sdk_formula_end(struct sdk_formula *f);

/* Writes the clause that a and b together imply c. */
void sdk_formula_imply(struct sdk_formula *f, int a, int b, int c);

/* Takes at most 32 literals, each positive or SDK_NEVER. Ignores the guard. */
void sdk_formula_exactly_one(
    struct sdk_formula *f, const int *literals, int count);

/* For at most N peers: makes the literal that none of them holds a digit. */
int sdk_formula_absence(
    struct sdk_formula *f, const sdk_cell *cells, int count, int digit);

/* Makes the literal that a cell holds one of some digits. */
int sdk_formula_among(struct sdk_formula *f, int cell, uint32_t digits);

static inline int
sdk_not(int literal)
{
	return literal ^ 1;
}

/* The literal that a cell holds a digit. */
static inline int
sdk_holds(const struct sdk_formula *f, int cell, int digit)
{
	if (!(f->candidates[cell] & sdk_bit(digit)))
		return SDK_NEVER;
	return 2 * (1 + cell * f->size + digit);
}

#endif
