/*
 * A *formula* is a model as groups and clauses for the SAT engine. It is
 * written twice: first with no engine, only to measure it.
 *
 * Each digit of each cell is a variable. If those do not fix all the others,
 * the formula must say so, or a solution would count more than once.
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
	int guard; /* each clause holds only if this literal does */
	bool has_free_variables;
	sdk_mask candidates[SDK_MAX_CELLS];
	int order_literals[SDK_MAX_CELLS]; /* see numbers.h; 0 if none */
	int variables, groups;
	long literals;
};

/* Starts a formula that gives each cell one of its candidates. */
void sdk_formula_begin(struct sdk_formula *f, struct sdk_sat *sat,
    const struct sdk_model *model, const sdk_mask *start);

/* Whether it is past being worth the memory. Writers may then stop short. */
bool sdk_formula_is_huge(const struct sdk_formula *f);

/* Makes variables, and returns the first's literal. The rest are 2 apart. */
int sdk_formula_fresh(struct sdk_formula *f, int count);

/* A clause of any length is some literals and then an end. */
void sdk_formula_add(struct sdk_formula *f, int literal);
void sdk_formula_end(struct sdk_formula *f);

/* The clause that a and b together imply c. */
void sdk_formula_imply(struct sdk_formula *f, int a, int b, int c);

/* Takes at most 32 literals, each positive or SDK_NEVER. It has no guard. */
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

/* The literal that a cell holds a digit, counted from 0. */
static inline int
sdk_holds(const struct sdk_formula *f, int cell, int digit)
{
	if (!(f->candidates[cell] & sdk_bit(digit)))
		return SDK_NEVER;
	return 2 * (1 + cell * f->size + digit);
}

#endif
