/* The sentences of the techniques that rely on there being one solution. */
#include "explain/sentences/reasons.h"

static void
say_swap(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_say(w,
	    "; then %L would hold only %D, which could be swapped for a second "
	    "solution",
	    &step->cells, step->cells.digits[0]);
}

void
sdk_say_hidden_rectangle(
    const struct sdk_wording *w, const struct sdk_step *step)
{
	const sdk_cell *corner = step->cells.cell;
	sdk_digits locked = step->group.digits;

	sdk_say(w,
	    "if %c were %D, its row and column would need their %D in %c and "
	    "%c",
	    corner[2], step->cells.digits[0] & ~locked, locked, corner[1],
	    corner[3]);
	say_swap(w, step);
}

static void
say_rectangle_x_wing(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_say(w,
	    "%D must go in two opposite corners of a rectangle; suppose they "
	    "were %c and %c",
	    step->group.digits, step->others.cell[0], step->others.cell[1]);
	say_swap(w, step);
}

void
sdk_say_loop(const struct sdk_wording *w, const struct sdk_step *step)
{
	const sdk_cell *roof = step->others.cell;
	const struct sdk_cell_group *g = &step->group;

	if (step->kind.subtype == SDK_EXTRAS_ACROSS_X_WING) {
		say_rectangle_x_wing(w, step);
		return;
	}
	sdk_say(w,
	    "if %L held only %D, the two digits could swap, and the puzzle "
	    "would have two solutions; ",
	    &step->cells, step->cells.digits[0]);
	switch (step->kind.subtype) {
	case SDK_ONE_EXTRA_CELL:
		sdk_say(w, "so %c must hold some other digit", roof[0]);
		break;
	case SDK_ONE_EXTRA_DIGIT:
		sdk_say(w,
		    "so one of %L must be %D, and a cell that sees each of "
		    "those cannot be %D",
		    &step->others, step->others.digits[0],
		    step->others.digits[0]);
		break;
	case SDK_EXTRAS_IN_NAKED_SET:
		sdk_say(w,
		    "so %c or %c must hold some other digit; that cell, "
		    "together with %P, uses up %D in %h",
		    roof[0], roof[1], g->house, g->places, g->digits, g->house);
		break;
	case SDK_EXTRAS_IN_HIDDEN_SET:
		sdk_say(w,
		    "so %c and %c can take only one of the digits %D between "
		    "them; the only other room for these in %h is %P, where no "
		    "other digit can go",
		    roof[0], roof[1], g->digits, g->house, g->house, g->places);
		break;
	default:
		sdk_say(w,
		    "the %D of %h must go in %c or %c, so neither of them can "
		    "be %D",
		    g->digits, g->house, roof[0], roof[1],
		    step->cells.digits[0] & ~g->digits);
	}
}

void
sdk_say_bug(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;
	const struct sdk_cell_list *extras = &step->others;

	sdk_say(w, "without ");
	for (int i = 0; i < extras->count; i++)
		sdk_say(w, i > 0 ? " and the %D in %c" : "the %D in %c",
		    extras->digits[i], extras->cell[i]);
	sdk_say(w,
	    ", each empty cell would have two candidates, and each candidate "
	    "two places in its row, column and box; such a grid never has "
	    "just one solution, so ");
	if (step->kind.subtype == SDK_ONE_EXTRA_CELL)
		sdk_say(w,
		    sdk_bits_several(extras->digits[0]) ? "%c must be one of %D"
		                                        : "%c must be %D",
		    extras->cell[0], extras->digits[0]);
	else
		sdk_say(w, "one of those candidates is right");
	if (step->kind.subtype == SDK_ONE_EXTRA_DIGIT)
		sdk_say(w, ", and a cell that sees each of them cannot be %D",
		    extras->digits[0]);
	if (step->kind.subtype == SDK_EXTRAS_WITH_LOCKED_DIGIT)
		sdk_say(w, ", and the other of the two cells must be %D",
		    g->digits);
	if (step->kind.subtype == SDK_EXTRAS_IN_NAKED_SET)
		sdk_say(w, "; its cell, together with %P, uses up %D in %h",
		    g->house, g->places, g->digits, g->house);
}
