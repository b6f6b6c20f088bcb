#include "logic/words/reasons.h"

#include "logic/players/wording.h"
#include "logic/words/notation.h"

static void
say_last_cell(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say(out, "%c is the last empty cell of %h, which lacks only %d",
	    step->move.cell, step->group.house, step->move.digit);
}

static void
say_hidden_single(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say(out, "in %h, the only place left for %d is %c",
	    step->group.house, step->move.digit, step->move.cell);
}

static void
say_naked_single(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say(out, "every digit but %d is ruled out for %c", step->move.digit,
	    step->move.cell);
}

static void
say_direct_locking(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say(
	    out, "in %H, %d fits only ", (int)step->bases, step->move.digit);
	sdk_say_cells(out, &step->cells);
	sdk_say(out,
	    ", which rules it out of the rest of %H; so in %h the only place "
	    "left for it is %c",
	    (int)step->covers, step->group.house, step->move.cell);
}

static void
say_direct_set(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	sdk_say(out,
	    "the digits %D of %h fit only %P, and so fill them; the only place "
	    "left there for %d is %c",
	    (int)g->digits, g->house, g->house, (int)g->places,
	    step->move.digit, step->move.cell);
}

static void
say_locked(struct sdk_buffer *out, const struct sdk_step *step)
{
	int digit = (int)step->group.digits, covers = (int)step->covers;

	sdk_say(out, "in %H, %D fits only ", (int)step->bases, digit);
	sdk_say_cells(out, &step->cells);
	if (sdk_bits_several(step->covers))
		sdk_say(out,
		    "; these must supply the %D of each of %H, so no other "
		    "cell there can be %D",
		    digit, covers, digit);
	else
		sdk_say(out,
		    "; one of them is the %D of %H, so no other cell there "
		    "can be %D",
		    digit, covers, digit);
}

static void
say_naked_set(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	sdk_say(out,
	    "%P can hold only %D, and so use them up; no other cell of %h can "
	    "hold those digits",
	    g->house, (int)g->places, (int)g->digits, g->house);
}

static void
say_hidden_set(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;

	sdk_say(out,
	    "the digits %D of %h fit only %P, which leaves those cells no room "
	    "for other digits",
	    (int)g->digits, g->house, g->house, (int)g->places);
}

static void
say_wing(struct sdk_buffer *out, const struct sdk_step *step)
{
	const uint8_t *cell = step->cells.cell;
	int one = step->cells.digits[0], other = step->cells.digits[1],
	    z = one & other;

	sdk_say(out, "if %c is %D then %c is %D, and if it is %D then %c is %D",
	    cell[2], one & ~z, cell[0], z, other & ~z, cell[1], z);
	if (step->form.technique == SDK_XY_WING)
		sdk_say(out, "; so no cell that sees both %c and %c can be %D",
		    cell[0], cell[1], z);
	else
		sdk_say(out,
		    "; otherwise it is %D itself; so no cell that sees all "
		    "three cells can be %D",
		    z, z);
}

static void
say_loop(struct sdk_buffer *out, const struct sdk_step *step)
{
	const uint8_t *roof = step->others.cell;
	const struct sdk_cell_group *g = &step->group;

	sdk_say(out, "if ");
	sdk_say_cells(out, &step->cells);
	sdk_say(out,
	    " held only %D, the two digits could swap, and the puzzle would "
	    "have two solutions; ",
	    step->cells.digits[0]);
	switch (step->form.variant) {
	case SDK_ONE_EXTRA_CELL:
		sdk_say(out, "so %c must hold some other digit", roof[0]);
		break;
	case SDK_ONE_EXTRA_DIGIT:
		sdk_say(out, "so one of ");
		sdk_say_cells(out, &step->others);
		sdk_say(out,
		    " must be %D, and a cell that sees each of those cannot be "
		    "%D",
		    step->others.digits[0], step->others.digits[0]);
		break;
	case SDK_EXTRAS_IN_NAKED_SET:
		sdk_say(out,
		    "so %c or %c must hold some other digit; that cell, "
		    "together with %P, uses up %D in %h",
		    roof[0], roof[1], g->house, (int)g->places, (int)g->digits,
		    g->house);
		break;
	case SDK_EXTRAS_IN_HIDDEN_SET:
		sdk_say(out,
		    "so %c and %c can take only one of the digits %D between "
		    "them; the only other room for these in %h is %P, where no "
		    "other digit can go",
		    roof[0], roof[1], (int)g->digits, g->house, g->house,
		    (int)g->places);
		break;
	default:
		sdk_say(out,
		    "the %D of %h must go in %c or %c, so neither of them can "
		    "be %D",
		    (int)g->digits, g->house, roof[0], roof[1],
		    (int)(step->cells.digits[0] & ~g->digits));
	}
}

static void
say_bug(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_cell_group *g = &step->group;
	const struct sdk_cell_list *extras = &step->others;

	sdk_say(out, "without ");
	for (int i = 0; i < extras->count; i++)
		sdk_say(out, i > 0 ? " and the %D in %c" : "the %D in %c",
		    extras->digits[i], extras->cell[i]);
	sdk_say(out,
	    ", each empty cell would have two candidates, and each candidate "
	    "two places in its row, column and box; such a grid never has "
	    "just one solution, so ");
	if (step->form.variant == SDK_ONE_EXTRA_CELL)
		sdk_say(out,
		    sdk_bits_several(extras->digits[0]) ? "%c must be one of %D"
		                                        : "%c must be %D",
		    extras->cell[0], extras->digits[0]);
	else
		sdk_say(out, "one of those candidates is right");
	if (step->form.variant == SDK_ONE_EXTRA_DIGIT)
		sdk_say(out, ", and a cell that sees each of them cannot be %D",
		    extras->digits[0]);
	if (step->form.variant == SDK_EXTRAS_WITH_LOCKED_DIGIT)
		sdk_say(out, ", and the other of the two cells must be %D",
		    (int)g->digits);
	if (step->form.variant == SDK_EXTRAS_IN_NAKED_SET)
		sdk_say(out, "; its cell, together with %P, uses up %D in %h",
		    g->house, (int)g->places, (int)g->digits, g->house);
}

static void
say_aligned(struct sdk_buffer *out, const struct sdk_step *step)
{
	const char *format = "; every way with %d in %c";

	sdk_say(out, "try each way to fill ");
	sdk_say_cells(out, &step->cells);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		for (uint32_t digits = step->move.removed[cell]; digits != 0;
		     format = " or %d in %c")
			sdk_say(out, format, sdk_bits_pop(&digits), cell);
	sdk_say(out, " puts a digit twice in a row, column or box");
	for (int i = 0; i < step->others.count; i++)
		sdk_say(out,
		    i == 0 ? ", or takes all the candidates of %c (%D)"
		           : " or of %c (%D)",
		    step->others.cell[i], step->others.digits[i]);
}

static void
say_cycle(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_proof *ring = step->proof;
	const char *format = "; if not, the ring runs backwards: %f";

	sdk_say_proof(out, ring);
	for (size_t i = ring->count; i-- > 0;) {
		if (sdk_fact_is_on(ring->link[i].fact))
			continue;
		sdk_say(out, format, ring->link[i].fact ^ 1);
		format = ", %f";
	}
	sdk_say(out, "; each candidate that goes is ruled out both ways");
}

static void
say_chain(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say_proof(out, step->proof);
	sdk_say(out, "; that is a contradiction, so %f",
	    step->proof->link[0].fact ^ 1);
}

static void
say_forcing(struct sdk_buffer *out, const struct sdk_step *step)
{
	int assumed = step->proof->link[0].fact;
	int cell = sdk_fact_cell(assumed), digit = sdk_fact_digit(assumed);

	switch (step->form.variant) {
	case SDK_ON_OR_OFF:
		sdk_say(out, "try %c with and without %d: ", cell, digit);
		break;
	case SDK_EACH_DIGIT:
		sdk_say(out, "try each candidate of %c: ", cell);
		break;
	case SDK_EACH_PLACE:
		sdk_say(out, "try each place for %d in %h: ", digit,
		    step->group.house);
		break;
	default:
		say_chain(out, step);
		return;
	}
	sdk_say_proof(out, step->proof);
	sdk_say(out, "; every case ends the same way");
}

static void
say_reveal(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say(out,
	    "no technique applies; trial and error shows that of %D, only %d "
	    "works in %c",
	    step->cells.digits[0], step->move.digit, step->move.cell);
}

static const struct {
	const char *name;
	void (*say)(struct sdk_buffer *out, const struct sdk_step *step);
} words[SDK_TECHNIQUES] = {
	[SDK_NO_TECHNIQUE] = { "none", NULL },
	[SDK_LAST_CELL] = { "last-cell", say_last_cell },
	[SDK_HIDDEN_SINGLE] = { "hidden-single", say_hidden_single },
	[SDK_NAKED_SINGLE] = { "naked-single", say_naked_single },
	[SDK_DIRECT_POINTING] = { "direct-pointing", say_direct_locking },
	[SDK_DIRECT_CLAIMING] = { "direct-claiming", say_direct_locking },
	[SDK_DIRECT_HIDDEN_PAIR] = { "direct-hidden-pair", say_direct_set },
	[SDK_DIRECT_HIDDEN_TRIPLE] = { "direct-hidden-triple", say_direct_set },
	[SDK_POINTING] = { "pointing", say_locked },
	[SDK_CLAIMING] = { "claiming", say_locked },
	[SDK_X_WING] = { "x-wing", say_locked },
	[SDK_SWORDFISH] = { "swordfish", say_locked },
	[SDK_JELLYFISH] = { "jellyfish", say_locked },
	[SDK_NAKED_PAIR] = { "naked-pair", say_naked_set },
	[SDK_NAKED_TRIPLE] = { "naked-triple", say_naked_set },
	[SDK_NAKED_QUAD] = { "naked-quad", say_naked_set },
	[SDK_HIDDEN_PAIR] = { "hidden-pair", say_hidden_set },
	[SDK_HIDDEN_TRIPLE] = { "hidden-triple", say_hidden_set },
	[SDK_HIDDEN_QUAD] = { "hidden-quad", say_hidden_set },
	[SDK_XY_WING] = { "xy-wing", say_wing },
	[SDK_XYZ_WING] = { "xyz-wing", say_wing },
	[SDK_UNIQUE_RECTANGLE] = { "unique-rectangle", say_loop },
	[SDK_UNIQUE_LOOP] = { "unique-loop", say_loop },
	[SDK_BUG] = { "bug", say_bug },
	[SDK_ALIGNED_PAIR] = { "aligned-pair-exclusion", say_aligned },
	[SDK_ALIGNED_TRIPLE] = { "aligned-triple-exclusion", say_aligned },
	[SDK_X_CYCLE] = { "x-cycle", say_cycle },
	[SDK_Y_CYCLE] = { "y-cycle", say_cycle },
	[SDK_CYCLE] = { "cycle", say_cycle },
	[SDK_X_CHAIN] = { "x-chain", say_chain },
	[SDK_FORCING_CHAIN] = { "forcing-chain", say_chain },
	[SDK_NISHIO] = { "nishio", say_forcing },
	[SDK_MULTIPLE_CHAINS] = { "multiple-chains", say_forcing },
	[SDK_DYNAMIC_CHAINS] = { "dynamic-chains", say_forcing },
	[SDK_DYNAMIC_CHAINS_PLUS] = { "dynamic-chains-plus", say_forcing },
	[SDK_NESTED_CHAINS] = { "nested-chains", NULL },
	[SDK_NESTED_MULTIPLE_CHAINS] = { "nested-multiple-chains", NULL },
	[SDK_NESTED_DYNAMIC_CHAINS] = { "nested-dynamic-chains", NULL },
	[SDK_TWICE_NESTED_CHAINS] = { "twice-nested-chains", NULL },
	[SDK_SKYSCRAPER_CHAIN] = { "skyscraper", NULL },
	[SDK_TWO_STRING_KITE] = { "two-string-kite", NULL },
	[SDK_TURBOT_FISH] = { "turbot-fish", NULL },
	[SDK_EMPTY_RECTANGLE] = { "empty-rectangle", NULL },
	[SDK_FINNED_X_WING] = { "finned-x-wing", NULL },
	[SDK_FINNED_SWORDFISH] = { "finned-swordfish", NULL },
	[SDK_FINNED_JELLYFISH] = { "finned-jellyfish", NULL },
	[SDK_W_WING] = { "w-wing", NULL },
	[SDK_REMOTE_PAIR] = { "remote-pair", NULL },
	[SDK_HIDDEN_RECTANGLE] = { "hidden-rectangle", NULL },
	[SDK_SIMPLE_COLORING] = { "simple-coloring", NULL },
	[SDK_XY_CHAIN] = { "xy-chain", NULL },
	[SDK_SUE_DE_COQ] = { "sue-de-coq", NULL },
	[SDK_AIC] = { "aic", NULL },
	[SDK_GROUPED_AIC] = { "grouped-aic", NULL },
	[SDK_ALS_XZ] = { "als-xz", NULL },
	[SDK_ALS_XY_WING] = { "als-xy-wing", NULL },
	[SDK_REVEAL] = { "beyond", say_reveal },
};

const char *
sdk_technique_name(enum sdk_technique technique)
{
	return words[technique].name;
}

void
sdk_say_reason(struct sdk_buffer *out, const struct sdk_step *step)
{
	if (!sdk_say_players_reason(out, step))
		words[step->form.technique].say(out, step);
}
