/* What a condition says and, if it is derived, where it comes from. */

#include <stdlib.h>

#include "explain/sentences/nouns.h"
#include "explain/sentences/reasons.h"

/* The model adds up digits. This is the total in the values of the grid. */
static int
total_of(const struct sdk_grid *grid, const struct sdk_equation *equation)
{
	int total = equation->total;

	for (int i = 0; i < equation->count; i++)
		total += equation->weights[i] * grid->offset;
	return total;
}

bool
sdk_is_total(const struct sdk_topology *topology,
    const struct sdk_condition *condition, int *total)
{
	const struct sdk_equation *equation = condition->constraints->equation;
	const struct sdk_clue *clue = condition->constraints->clue;

	if (clue != NULL) {
		*total = clue->rule == SDK_X ? 10
		    : clue->rule == SDK_V    ? 5
		                             : clue->value;
		return clue->count == condition->count &&
		    clue->number_count == 0 &&
		    ((clue->rule == SDK_CAGE && clue->value > 0) ||
		        clue->rule == SDK_LITTLE_KILLER ||
		        clue->rule == SDK_SUM || clue->rule == SDK_X ||
		        clue->rule == SDK_V);
	}
	if (equation == NULL || equation->count == 0)
		return false;
	for (int i = 0; i < equation->count; i++)
		if (equation->weights[i] != equation->weights[0])
			return false;
	*total = equation->weights[0] * total_of(topology->grid, equation);
	return abs(equation->weights[0]) == 1;
}

/* Says the terms that have one sign, and then the number if it is positive. */
static void
say_side(const struct sdk_wording *w, const struct sdk_equation *equation,
    int sign, int number)
{
	const char *plus = "";

	for (int i = 0; i < equation->count; i++) {
		int weight = sign * equation->weights[i];

		if (weight > 1)
			sdk_say(w, "%s%n*%c", plus, weight, equation->cells[i]);
		if (weight == 1)
			sdk_say(w, "%s%c", plus, equation->cells[i]);
		plus = weight > 0 ? "+" : plus;
	}
	if (number > 0 || *plus == '\0')
		sdk_say(w, "%s%n", plus, number > 0 ? number : 0);
}

/* "r1c1+r1c2=r3c4+7" */
static void
say_equation(const struct sdk_wording *w, const struct sdk_equation *equation)
{
	int total = total_of(w->board->topology->grid, equation);
	int sign = total < 0 ? -1 : 1;

	say_side(w, equation, sign, 0);
	sdk_say(w, "=");
	say_side(w, equation, -sign, sign * total);
}

/* Names the houses that a constraint is derived from. */
static void
say_houses(const struct sdk_wording *w, const struct sdk_constraint *c)
{
	if (c->house_count == 0)
		sdk_say(w, "several regions and clues");
	else
		sdk_say(w,
		    c->house_count == 1       ? "%h"
		        : c->house_count == 2 ? "%h and %h"
		                              : "%h to %h",
		    c->first_house, c->first_house + c->house_count - 1);
}

void
sdk_name_condition(
    const struct sdk_wording *w, const struct sdk_condition *condition)
{
	const struct sdk_constraint *c = condition->constraints;
	const struct sdk_grid *grid = w->board->topology->grid;

	if (c->clue != NULL && c->clue->count == 0 && condition->count > 0) {
		sdk_say_clue_at(w->out, grid, c->clue, condition->cells[0]);
		if (condition->count == 2)
			sdk_say(w, " and %c", condition->cells[1]);
	} else if (c->clue != NULL) {
		sdk_say_clue(w->out, grid, c->clue);
	} else if (c->equation != NULL) {
		say_equation(w, c->equation);
		sdk_say(w, " from the total of ");
		say_houses(w, c);
	} else if (c->is_derived) {
		sdk_say(w, "the law of leftovers in ");
		say_houses(w, c);
	} else {
		sdk_say(w, "the shape of the grid");
	}
}

/* Whether every sum is a cage. If so, derived sums have innies and outies. */
static bool
has_only_cages(const struct sdk_topology *topology)
{
	int others = 0;

	for (const struct sdk_equation *equation = topology->model->equations;
	     equation != NULL; equation = equation->next)
		others++;
	for (int i = 0; i < topology->rules->count; i++)
		others -= topology->rules->clues[i].rule == SDK_CAGE &&
		    topology->rules->clues[i].value > 0;
	return others == 0;
}

/* Returns false if a cell counts twice, as it can where cages overlap. */
static bool
sort_terms(const struct sdk_equation *equation, struct sdk_cell_list *innies,
    struct sdk_cell_list *outies)
{
	innies->count = outies->count = 0;
	for (int i = 0; i < equation->count; i++) {
		if (abs(equation->weights[i]) != 1)
			return false;
		sdk_cell_list_add(equation->weights[i] > 0 ? innies : outies,
		    equation->cells[i], 0);
	}
	return true;
}

static void
say_rule_of_45(const struct sdk_wording *w, const struct sdk_constraint *c)
{
	const struct sdk_grid *grid = w->board->topology->grid;
	int whole = c->house_count * grid->size *
	    (sdk_value(grid, 1) + sdk_value(grid, grid->size)) / 2;
	int left = total_of(grid, c->equation);
	const char *it = c->house_count == 1 ? "it" : "them";
	struct sdk_cell_list innies, outies;

	say_houses(w, c);
	sdk_say(w, c->house_count == 1 ? " totals %n" : " total %n", whole);
	if (!has_only_cages(w->board->topology) ||
	    !sort_terms(c->equation, &innies, &outies)) {
		sdk_say(w, "; taking away what the clues there total leaves ");
		say_equation(w, c->equation);
	} else if (outies.count == 0) {
		sdk_say(w,
		    ", and the cages inside %s total %n, which leaves %n "
		    "for the %s %L",
		    it, whole - left, left,
		    innies.count > 1 ? "innies" : "innie", &innies);
	} else if (innies.count == 0) {
		sdk_say(w,
		    ", and the cages that cover %s total %n, which leaves "
		    "%n for the %s %L",
		    it, whole - left, -left,
		    outies.count > 1 ? "outies" : "outie", &outies);
	} else {
		sdk_say(w,
		    ", and the cages that lie mostly inside %s total %n; "
		    "they miss %L, and stick out at %L, so ",
		    it, whole - left, &innies, &outies);
		say_equation(w, c->equation);
	}
}

static void
say_leftovers(const struct sdk_wording *w, const struct sdk_constraint *c)
{
	struct sdk_cell_list halves[2];

	halves[0].count = halves[1].count = 0;
	for (int i = 0; i < c->count; i++)
		sdk_cell_list_add(&halves[2 * i >= c->count], c->cells[i], 0);
	say_houses(w, c);
	sdk_say(w,
	    " hold the same digits as the %n regions that lie mostly in them, "
	    "so what those regions miss, %L, matches what sticks out, %L",
	    c->house_count, &halves[0], &halves[1]);
}

bool
sdk_state_condition(
    const struct sdk_wording *w, const struct sdk_condition *condition)
{
	const struct sdk_constraint *c = condition->constraints;

	if (!c->is_derived) {
		sdk_name_condition(w, condition);
		if (c->clue != NULL && c->clue->rule == SDK_SUM &&
		    c->clue->number_count > 0)
			sdk_say(w, ", with each cell times its weight,");
		return c->clue != NULL && sdk_say_gist(w->out, c->clue);
	}
	if (c->equation != NULL)
		say_rule_of_45(w, c);
	else
		say_leftovers(w, c);
	return true;
}
