#include "explain/sentences/reasons.h"

static void
say_last_cell(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_say(w, "%c is the last empty cell of %h, which lacks only %d",
	    step->move.cell, step->group.house, step->move.digit);
}

static void
say_hidden_single(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_say(w, "in %h, the only place left for %d is %c", step->group.house,
	    step->move.digit, step->move.cell);
}

static void
say_naked_single(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_say(w, "every digit but %d is ruled out for %c", step->move.digit,
	    step->move.cell);
}

static void
say_direct_locking(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_say(w,
	    "in %H, %d fits only %L, which rules it out of the rest of %H; so "
	    "in %h the only place left for it is %c",
	    step->bases, step->move.digit, &step->cells, step->covers,
	    step->group.house, step->move.cell);
}

static void
say_direct_set(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	sdk_say(w,
	    "the digits %D of %h fit only %P, and so fill them; the only place "
	    "left there for %d is %c",
	    g->digits, g->house, g->house, g->places, step->move.digit,
	    step->move.cell);
}

static void
say_locked(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_digits digit = step->group.digits;

	sdk_say(w,
	    "in %H, %D fits only %L; %s %D of %s%H, so no other cell there can "
	    "be %D",
	    step->bases, digit, &step->cells,
	    sdk_is_one(step->covers.members) ? "one of them is the"
	                                     : "these must supply the",
	    digit, sdk_is_one(step->covers.members) ? "" : "each of ",
	    step->covers, digit);
}

static void
say_naked_set(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	sdk_say(w,
	    "%P can hold only %D, and so use them up; no other cell of %h can "
	    "hold those digits",
	    g->house, g->places, g->digits, g->house);
}

static void
say_hidden_set(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	sdk_say(w,
	    "the digits %D of %h fit only %P, which leaves those cells no room "
	    "for other digits",
	    g->digits, g->house, g->house, g->places);
}

static void
say_wing(const struct sdk_wording *w, const struct sdk_step *step)
{
	const sdk_cell *cell = step->cells.cell;
	sdk_digits one = step->cells.digits[0], other = step->cells.digits[1],
	           z = one & other;

	sdk_say(w, "if %c is %D then %c is %D, and if it is %D then %c is %D",
	    cell[2], one & ~z, cell[0], z, other & ~z, cell[1], z);
	if (step->kind.technique == SDK_XY_WING)
		sdk_say(w, "; so no cell that sees both %c and %c can be %D",
		    cell[0], cell[1], z);
	else
		sdk_say(w,
		    "; otherwise it is %D itself; so no cell that sees all "
		    "three cells can be %D",
		    z, z);
}

static void
say_finned_fish(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_digits digit = step->group.digits;
	bool several = step->others.count > 1;

	sdk_say(w, "in %H, %D fits only %L, and the %s %L; either %s fin is %D",
	    step->bases, digit, &step->cells, several ? "fins" : "fin",
	    &step->others, several ? "a" : "the", digit);
	sdk_say(w,
	    ", or the rest are a plain fish and supply the %D of each of %H; "
	    "so no other cell there that sees %s fin can be %D",
	    digit, step->covers, several ? "every" : "the", digit);
}

static const char *
all_of(const struct sdk_cell_list *cells)
{
	return cells->count > 2 ? "all of " : cells->count == 2 ? "both " : "";
}

static void
say_coloring(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_digits digit = step->group.digits;

	sdk_say(w,
	    "where a house has two places for %D, color one blue and one "
	    "green; %D is either in %s%L (blue), or else in %s%L (green); ",
	    digit, digit, all_of(&step->cells), &step->cells,
	    all_of(&step->others), &step->others);
	sdk_say(w,
	    step->kind.subtype == SDK_CONTRADICTION
	        ? "two blue cells see each other, so no blue cell is %D"
	        : "so a cell that sees both colors cannot be %D",
	    digit);
}

static void
say_sue_de_coq(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_digits in_core = 0, in_line = step->group.digits, in_box = 0;
	struct sdk_cell_list arm = { 0 };

	for (int i = 0; i < step->cells.count; i++)
		in_core |= step->cells.digits[i];
	for (int i = sdk_size_of(step->group.places); i < step->others.count;
	     i++) {
		sdk_cell_list_add(&arm, step->others.cell[i], 0);
		in_box |= step->others.digits[i];
	}
	sdk_say(w, "%L (%D), with %P (%D) in %H and %L (%D) in %H, ",
	    &step->cells, in_core, step->group.house, step->group.places,
	    in_line, step->bases, &arm, in_box, step->covers);
	sdk_say(w,
	    "have only just enough digits to fill them; so the rest of %H "
	    "loses %D, and the rest of %H loses %D",
	    step->bases, in_line | (in_core & ~in_box), step->covers,
	    in_box | (in_core & ~in_line));
}

static void
say_aligned(const struct sdk_wording *w, const struct sdk_step *step)
{
	const char *format = "; every way with %d in %c";

	sdk_say(w, "try each way to fill %L", &step->cells);
	for (int i = 0; i < step->move.removed.count; i++)
		for (sdk_digits digits = step->move.removed.digits[i];
		     digits != 0; format = " or %d in %c")
			sdk_say(w, format, sdk_bits_pop(&digits),
			    step->move.removed.cell[i]);
	sdk_say(w, " puts a digit twice in a row, column or box");
	for (int i = 0; i < step->others.count; i++)
		sdk_say(w,
		    i == 0 ? ", or takes all the candidates of %c (%D)"
		           : " or of %c (%D)",
		    step->others.cell[i], step->others.digits[i]);
}

static void
say_reveal(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_say(w,
	    "no technique applies; trial and error shows that of %D, only %d "
	    "works in %c",
	    step->cells.digits[0], step->move.digit, step->move.cell);
}

/* Alternating chains of every kind share a sentence, and so have no row. */
static sdk_sentence *const sentences[SDK_TECHNIQUES] = {
	[SDK_LAST_CELL] = say_last_cell,
	[SDK_HIDDEN_SINGLE] = say_hidden_single,
	[SDK_NAKED_SINGLE] = say_naked_single,
	[SDK_DIRECT_POINTING] = say_direct_locking,
	[SDK_DIRECT_CLAIMING] = say_direct_locking,
	[SDK_DIRECT_HIDDEN_PAIR] = say_direct_set,
	[SDK_DIRECT_HIDDEN_TRIPLE] = say_direct_set,
	[SDK_POINTING] = say_locked,
	[SDK_CLAIMING] = say_locked,
	[SDK_X_WING] = say_locked,
	[SDK_SWORDFISH] = say_locked,
	[SDK_JELLYFISH] = say_locked,
	[SDK_NAKED_PAIR] = say_naked_set,
	[SDK_NAKED_TRIPLE] = say_naked_set,
	[SDK_NAKED_QUAD] = say_naked_set,
	[SDK_HIDDEN_PAIR] = say_hidden_set,
	[SDK_HIDDEN_TRIPLE] = say_hidden_set,
	[SDK_HIDDEN_QUAD] = say_hidden_set,
	[SDK_XY_WING] = say_wing,
	[SDK_XYZ_WING] = say_wing,
	[SDK_UNIQUE_RECTANGLE] = sdk_say_loop,
	[SDK_UNIQUE_LOOP] = sdk_say_loop,
	[SDK_BUG] = sdk_say_bug,
	[SDK_ALIGNED_PAIR] = say_aligned,
	[SDK_ALIGNED_TRIPLE] = say_aligned,
	[SDK_X_CYCLE] = sdk_say_cycle,
	[SDK_Y_CYCLE] = sdk_say_cycle,
	[SDK_CYCLE] = sdk_say_cycle,
	[SDK_X_CHAIN] = sdk_say_forcing,
	[SDK_FORCING_CHAIN] = sdk_say_forcing,
	[SDK_NISHIO] = sdk_say_forcing,
	[SDK_MULTIPLE_CHAINS] = sdk_say_forcing,
	[SDK_DYNAMIC_CHAINS] = sdk_say_forcing,
	[SDK_DYNAMIC_CHAINS_PLUS] = sdk_say_forcing,
	[SDK_FINNED_X_WING] = say_finned_fish,
	[SDK_FINNED_SWORDFISH] = say_finned_fish,
	[SDK_FINNED_JELLYFISH] = say_finned_fish,
	[SDK_HIDDEN_RECTANGLE] = sdk_say_hidden_rectangle,
	[SDK_SIMPLE_COLORING] = say_coloring,
	[SDK_SUE_DE_COQ] = say_sue_de_coq,
	[SDK_CAGE_SUM] = sdk_say_condition,
	[SDK_THERMOMETER] = sdk_say_thermometer,
	[SDK_ONE_CLUE] = sdk_say_condition,
	[SDK_REQUIRED_DIGIT] = sdk_say_required,
	[SDK_COMMON_PEER] = sdk_say_common_peer,
	[SDK_RULE_OF_45] = sdk_say_condition,
	[SDK_LEFTOVERS] = sdk_say_condition,
	[SDK_WIDE_RULE_OF_45] = sdk_say_condition,
	[SDK_CLUE_CASES] = sdk_say_cases,
	[SDK_INNIES_AND_OUTIES] = sdk_say_condition,
	[SDK_TRIAL] = sdk_say_trial,
	[SDK_REVEAL] = say_reveal,
};

void
sdk_say_reason(const struct sdk_wording *w, const struct sdk_step *step)
{
	if (step->chain.count > 0)
		sdk_say_alternating(w, step);
	else
		sentences[step->kind.technique](w, step);
}
