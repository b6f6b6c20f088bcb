/* Rules that become sums. */
#include "model/lower/lowerers.h"
#include "model/sums.h"

enum { X_TOTAL = 10, V_TOTAL = 5, DECIMAL = 10 };

/* Consecutive cells of a list. */
struct piece {
	const sdk_cell *cells;
	int count;
};

static void
add_terms(struct sdk_terms *terms, struct piece piece, int weight)
{
	for (int i = 0; i < piece.count; i++)
		sdk_terms_add(terms, piece.cells[i], weight);
}

/* The first piece's total is the second's plus `excess`. */
static void
equate(struct sdk_model *model, struct piece first, struct piece second,
    int excess)
{
	struct sdk_terms terms;

	sdk_terms_init(&terms, model->grid);
	add_terms(&terms, first, 1);
	add_terms(&terms, second, -1);
	terms.total = excess;
	sdk_constrain_sum(model, &terms);
}

/* Equates each piece with the shortest, which bounds the total best. */
static void
equate_all(struct sdk_model *model, const struct piece *pieces, int count)
{
	int shortest = 0;

	for (int i = 1; i < count; i++)
		if (pieces[i].count < pieces[shortest].count)
			shortest = i;
	for (int i = 0; i < count; i++)
		if (i != shortest)
			equate(model, pieces[i], pieces[shortest], 0);
}

void
sdk_lower_total(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_terms terms;

	if (clue->rule == SDK_CAGE && clue->value == 0)
		return;
	sdk_terms_init(&terms, model->grid);
	for (int i = 0; i < clue->count; i++)
		sdk_terms_add(&terms, clue->cells[i],
		    clue->number_count > 0 ? clue->numbers[i] : 1);
	terms.total = clue->rule == SDK_X ? X_TOTAL
	    : clue->rule == SDK_V         ? V_TOTAL
	                                  : clue->value;
	sdk_constrain_sum(model, &terms);
}

/* A circle is treated as a pill of one digit. */
void
sdk_lower_arrow(struct sdk_model *model, const struct sdk_clue *clue)
{
	int pill = clue->rule == SDK_PILL_ARROW ? clue->value : 1;
	sdk_digits decimal = 0;
	struct sdk_terms terms;

	for (int value = 0; value < DECIMAL; value++)
		decimal |= sdk_value_set(model, value);
	sdk_terms_init(&terms, model->grid);
	for (int i = pill - 1, place = 1; i >= 0; i--, place *= DECIMAL) {
		sdk_terms_add(&terms, clue->cells[i], -place);
		if (i > 0)
			sdk_constrain_digits(model, clue->cells[i], decimal);
	}
	add_terms(&terms,
	    (struct piece){ clue->cells + pill, clue->count - pill }, 1);
	sdk_constrain_sum(model, &terms);
}

void
sdk_lower_double_arrow(struct sdk_model *model, const struct sdk_clue *clue)
{
	const sdk_cell ends[] = { clue->cells[0],
		clue->cells[clue->count - 1] };

	equate(model, (struct piece){ clue->cells + 1, clue->count - 2 },
	    (struct piece){ ends, 2 }, 0);
}

void
sdk_lower_equal_sum(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct piece pieces[SDK_MAX_CELLS];

	for (int i = 0, start = 0; i <= clue->number_count; i++) {
		int end =
		    i < clue->number_count ? clue->numbers[i] : clue->count;

		pieces[i] = (struct piece){ clue->cells + start, end - start };
		start = end;
	}
	equate_all(model, pieces, clue->number_count + 1);
}

void
sdk_lower_region_sum_line(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct piece pieces[SDK_MAX_CELLS];
	int count = 0;

	for (int i = 0, before = 0; i < clue->count; i++) {
		int region = sdk_region_of(model->rules, clue->cells[i]);

		if (i == 0 || region != before)
			pieces[count++] = (struct piece){ clue->cells + i, 0 };
		pieces[count - 1].count++;
		before = region;
	}
	equate_all(model, pieces, count);
}

void
sdk_lower_zipper(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct piece pieces[SDK_MAX_CELLS / 2];
	sdk_cell pairs[SDK_MAX_CELLS / 2][2];
	int count = 0;

	for (int back = clue->count - 1; count <= back; count++, back--) {
		pairs[count][0] = clue->cells[count];
		pairs[count][1] = clue->cells[back];
		pieces[count] =
		    (struct piece){ pairs[count], count < back ? 2 : 1 };
	}
	equate_all(model, pieces, count);
}

void
sdk_lower_x_sum(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_disjunction disjunction = sdk_disjunction_begin(model);

	for (int x = 1; x <= clue->count; x++) {
		sdk_constrain_digits(
		    model, clue->cells[0], sdk_value_set(model, x));
		equate(model, (struct piece){ clue->cells + 1, x - 1 },
		    (struct piece){ NULL, 0 }, clue->value - x);
		sdk_disjunction_end_branch(model, &disjunction);
	}
	sdk_disjunction_end(model, &disjunction);
}
