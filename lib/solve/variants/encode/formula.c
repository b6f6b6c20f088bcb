#include "solve/variants/encode/formula.h"

/* Either limit is some tens of megabytes, and a tenth of a second to write. */
enum { MOST_VARIABLES = 200000, MOST_LITERALS = 4000000 };

void
sdk_formula_begin(struct sdk_formula *f, struct sdk_sat *sat,
    const struct sdk_model *model, const sdk_mask *start)
{
	*f = (struct sdk_formula){
		.sat = sat, .model = model, .size = model->size
	};
	sdk_formula_add(f, sdk_formula_fresh(f, 1));
	sdk_formula_end(f);
	for (int cell = 0; cell < model->cells; cell++) {
		int digits[SDK_MAX_VARIANT_SIZE];

		f->candidates[cell] = start[cell] & model->allowed[cell];
		for (int digit = 0; digit < f->size; digit++) {
			int literal = sdk_formula_fresh(f, 1);

			digits[digit] = sdk_holds(f, cell, digit);
			if (digits[digit] == SDK_NEVER)
				sdk_formula_imply(
				    f, literal, SDK_ALWAYS, SDK_NEVER);
		}
		sdk_formula_exactly_one(f, digits, f->size);
	}
}

bool
sdk_formula_is_huge(const struct sdk_formula *f)
{
	return f->variables > MOST_VARIABLES || f->literals > MOST_LITERALS ||
	    f->groups > SDK_SAT_MOST_GROUPS;
}

int
sdk_formula_fresh(struct sdk_formula *f, int count)
{
	f->variables += count;
	return 2 * (f->variables - count);
}

void
sdk_formula_add(struct sdk_formula *f, int literal)
{
	f->literals++;
	if (f->sat != NULL)
		sdk_sat_add_literal(f->sat, literal);
}

void
sdk_formula_end(struct sdk_formula *f)
{
	if (f->guard != SDK_ALWAYS)
		sdk_formula_add(f, sdk_not(f->guard));
	if (f->sat != NULL)
		sdk_sat_end_clause(f->sat);
}

void
sdk_formula_imply(struct sdk_formula *f, int a, int b, int c)
{
	if (a == SDK_NEVER || b == SDK_NEVER || c == SDK_ALWAYS)
		return;
	sdk_formula_add(f, sdk_not(a));
	sdk_formula_add(f, sdk_not(b));
	sdk_formula_add(f, c);
	sdk_formula_end(f);
}

void
sdk_formula_exactly_one(struct sdk_formula *f, const int *literals, int count)
{
	int variables[32], members = 0;

	for (int i = 0; i < count; i++)
		if (literals[i] != SDK_NEVER)
			variables[members++] = literals[i] / 2;
	f->groups++;
	f->literals += members * members; /* in case it becomes clauses */
	if (f->sat != NULL)
		sdk_sat_exactly_one(f->sat, variables, members);
}

int
sdk_formula_absence(
    struct sdk_formula *f, const sdk_cell *cells, int count, int digit)
{
	int places[SDK_MAX_VARIANT_SIZE + 1];

	for (int i = 0; i < count; i++)
		places[i] = sdk_holds(f, cells[i], digit);
	places[count] = sdk_formula_fresh(f, 1);
	sdk_formula_exactly_one(f, places, count + 1);
	return places[count];
}

int
sdk_formula_among(struct sdk_formula *f, int cell, uint32_t digits)
{
	digits &= f->candidates[cell];
	if (!sdk_bits_several(digits))
		return digits != 0 ? sdk_holds(f, cell, sdk_bits_first(digits))
		                   : SDK_NEVER;

	int among = sdk_formula_fresh(f, 1);

	for (int is_among = 0; is_among <= 1; is_among++) {
		sdk_formula_add(f, is_among ? sdk_not(among) : among);
		for (int digit = 0; digit < f->size; digit++)
			if ((int)(digits >> digit & 1) == is_among)
				sdk_formula_add(f, sdk_holds(f, cell, digit));
		sdk_formula_end(f);
	}
	return among;
}
