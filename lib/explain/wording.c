#include "logic/players/wording.h"

#include "logic/players/area.h"
#include "logic/words/notation.h"

static void
put_figures(struct sdk_buffer *out, uint32_t set)
{
	while (set != 0)
		sdk_buffer_putc(out, (char)('1' + sdk_bits_pop(&set)));
}

/* "r4c7", "r4c78" or "r45c7"; otherwise a box and its places, "b6p125". */
static void
put_cells(struct sdk_buffer *out, const struct sdk_cell_group *g)
{
	uint32_t rows = 0, columns = 0;

	for (uint32_t places = g->places; places != 0;) {
		int cell = sdk_house_cell(g->house, sdk_bits_pop(&places));

		rows |= sdk_bit(cell / SDK_CLASSIC);
		columns |= sdk_bit(cell % SDK_CLASSIC);
	}

	bool bent = sdk_bits_several(rows) && sdk_bits_several(columns);

	sdk_buffer_putc(out, bent ? 'b' : 'r');
	put_figures(out, bent ? sdk_bit(g->house % SDK_CLASSIC) : rows);
	sdk_buffer_putc(out, bent ? 'p' : 'c');
	put_figures(out, bent ? g->places : columns);
}

/* "(5)r1c1=(5)r1c7"; or "(5=273)r1c123" for a set, entered by 5, left by 3. */
static void
put_link(struct sdk_buffer *out, const struct sdk_strong_link *link)
{
	int from = (int)link->from.digits, to = (int)link->to.digits;

	if (link->set.digits != 0) {
		sdk_say(out, "(%D=", from);
		put_figures(out, link->set.digits & ~(uint32_t)(from | to));
		sdk_say(out, "%D)", to);
		put_cells(out, &link->set);
		return;
	}
	sdk_say(out, "(%D)", from);
	put_cells(out, &link->from);
	sdk_say(out, "=(%D)", to);
	put_cells(out, &link->to);
}

/* "r4c7 is 5", or "one of r4c7 and r4c8 is 5" */
static void
say_node(struct sdk_buffer *out, const struct sdk_cell_group *node)
{
	sdk_say(out,
	    sdk_bits_several(node->places) ? "one of %P is %D" : "%P is %D",
	    node->house, (int)node->places, (int)node->digits);
}

static bool
is_same_node(const struct sdk_cell_group *a, const struct sdk_cell_group *b)
{
	struct sdk_area x = sdk_area_of(a->house, a->places);
	struct sdk_area y = sdk_area_of(b->house, b->places);

	return a->digits == b->digits && !sdk_area_any(sdk_area_minus(x, y)) &&
	    !sdk_area_any(sdk_area_minus(y, x));
}

static void
say_ends(struct sdk_buffer *out, const struct sdk_alternating_chain *chain)
{
	const struct sdk_cell_group *first = &chain->link[0].from;
	const struct sdk_cell_group *last = &chain->link[chain->count - 1].to;

	if (is_same_node(first, last)) {
		say_node(out, first);
		sdk_say(out, ", since to suppose otherwise leads back to that");
		return;
	}
	sdk_say(out, "either ");
	say_node(out, first);
	sdk_say(out, " or ");
	say_node(out, last);
	if (first->digits != last->digits)
		sdk_say(out, ", so what clashes with both must go");
	else if (sdk_bits_several(first->places) ||
	    sdk_bits_several(last->places))
		sdk_say(out, ", so a cell that sees them all cannot be %D",
		    (int)last->digits);
	else
		sdk_say(out, ", so a cell that sees both cannot be %D",
		    (int)last->digits);
}

/* Letters the almost locked sets, and gives the digits that join them. */
static void
say_sets(struct sdk_buffer *out, const struct sdk_alternating_chain *chain)
{
	int joints = chain->is_ring ? chain->count : chain->count - 1;

	for (int i = 0; i < chain->count; i++) {
		const struct sdk_cell_group *set = &chain->link[i].set;

		sdk_buffer_puts(out, i == 0 ? "set " : ", set ");
		sdk_buffer_putc(out, (char)('A' + i));
		sdk_say(out, " is %P (%D)", set->house, (int)set->places,
		    (int)set->digits);
	}
	sdk_say(out, "; each uses all its digits but one, and ");
	for (int i = 0; i < joints; i++) {
		sdk_buffer_puts(out, i == 0 ? "" : ", nor ");
		sdk_buffer_putc(out, (char)('A' + i));
		sdk_buffer_puts(out, " and ");
		sdk_buffer_putc(out, (char)('A' + (i + 1) % chain->count));
		sdk_say(out, i == 0 ? " cannot both use %D" : " both use %D",
		    (int)chain->link[i].to.digits);
	}
	sdk_buffer_puts(out, "; ");
}

/* What to look at first, in the patterns that are short enough to say. */
static void
say_opening(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_strong_link *link = step->chain.link;

	switch (step->form.technique) {
	case SDK_SKYSCRAPER_CHAIN:
	case SDK_TWO_STRING_KITE:
	case SDK_TURBOT_FISH:
		sdk_say(out,
		    "%D has two places in %h and two in %h, and %P and %P "
		    "cannot both hold it; ",
		    (int)link->to.digits, link[0].to.house, link[1].to.house,
		    link[0].to.house, (int)link[0].to.places,
		    link[1].from.house, (int)link[1].from.places);
		break;
	case SDK_EMPTY_RECTANGLE:
		sdk_say(out,
		    "%D has two places in %h, and lies along two lines in %h; ",
		    (int)link->to.digits, link[0].to.house, link[1].to.house);
		break;
	case SDK_W_WING:
		sdk_say(out,
		    "two cells hold only %D, and if both were %D, %h would "
		    "have no place for it; ",
		    (int)link->set.digits, (int)link->to.digits,
		    link[1].to.house);
		break;
	case SDK_ALS_XZ:
	case SDK_ALS_XY_WING:
		say_sets(out, &step->chain);
		break;
	default:
		break;
	}
}

static void
say_chain(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_alternating_chain *chain = &step->chain;

	say_opening(out, step);
	if (step->form.technique == SDK_REMOTE_PAIR)
		sdk_say(out,
		    "these cells hold %D by turns, so a cell that sees an odd "
		    "and an even one of them can hold neither",
		    (int)chain->link->set.digits);
	else if (chain->is_ring)
		sdk_say(out,
		    "the chain closes into a ring, so one side of each link is "
		    "true, and what clashes with the ring either way must go");
	else
		say_ends(out, chain);
	for (int i = 0; i < chain->count; i++) {
		sdk_buffer_puts(out, i == 0 ? ": " : "-");
		put_link(out, &chain->link[i]);
	}
	if (chain->is_ring)
		sdk_buffer_puts(out, "-loop");
}

static void
say_finned_fish(struct sdk_buffer *out, const struct sdk_step *step)
{
	int digit = (int)step->group.digits;
	bool several = step->others.count > 1;

	sdk_say(out, "in %H, %D fits only ", (int)step->bases, digit);
	sdk_say_cells(out, &step->cells);
	sdk_buffer_puts(out, several ? ", and the fins " : ", and the fin ");
	sdk_say_cells(out, &step->others);
	sdk_buffer_puts(out, several ? "; either a fin" : "; either the fin");
	sdk_say(out,
	    " is %D, or the rest are a plain fish and supply the %D of each of "
	    "%H; so no other cell there that sees ",
	    digit, digit, (int)step->covers);
	sdk_buffer_puts(out, several ? "every fin" : "the fin");
	sdk_say(out, " can be %D", digit);
}

static void
say_color(struct sdk_buffer *out, const struct sdk_cell_list *cells)
{
	sdk_buffer_puts(out,
	    cells->count > 2        ? "in all of "
	        : cells->count == 2 ? "in both "
	                            : "in ");
	sdk_say_cells(out, cells);
}

static void
say_coloring(struct sdk_buffer *out, const struct sdk_step *step)
{
	int digit = (int)step->group.digits;

	sdk_say(out,
	    "where a house has two places for %D, color one blue and one "
	    "green; %D is either ",
	    digit, digit);
	say_color(out, &step->cells);
	sdk_say(out, " (blue), or else ");
	say_color(out, &step->others);
	sdk_say(out,
	    step->form.variant == SDK_CONTRADICTION
	        ? " (green); two blue cells see each other, so no blue cell is "
	          "%D"
	        : " (green); so a cell that sees both colors cannot be %D",
	    digit);
}

static void
say_sue_de_coq(struct sdk_buffer *out, const struct sdk_step *step)
{
	int in_core = 0, in_line = (int)step->group.digits, in_box = 0;
	struct sdk_cell_list arm = { 0 };

	for (int i = 0; i < step->cells.count; i++)
		in_core |= step->cells.digits[i];
	for (int i = sdk_size_of(step->group.places); i < step->others.count;
	     i++) {
		sdk_cell_list_add(&arm, step->others.cell[i], 0);
		in_box |= step->others.digits[i];
	}
	sdk_say_cells(out, &step->cells);
	sdk_say(out, " (%D), with %P (%D) in %H and ", in_core,
	    step->group.house, (int)step->group.places, in_line,
	    (int)step->bases);
	sdk_say_cells(out, &arm);
	sdk_say(out,
	    " (%D) in %H, have only just enough digits to fill them; so the "
	    "rest of %H loses %D, and the rest of %H loses %D",
	    in_box, (int)step->covers, (int)step->bases,
	    in_line | (in_core & ~in_box), (int)step->covers,
	    in_box | (in_core & ~in_line));
}

static void
say_swap(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say(out, "; then ");
	sdk_say_cells(out, &step->cells);
	sdk_say(out,
	    " would hold only %D, which could be swapped for a second solution",
	    step->cells.digits[0]);
}

static void
say_hidden_rectangle(struct sdk_buffer *out, const struct sdk_step *step)
{
	const uint8_t *corner = step->cells.cell;
	int locked = (int)step->group.digits;

	sdk_say(out,
	    "if %c were %D, its row and column would need their %D in %c and "
	    "%c",
	    corner[2], step->cells.digits[0] & ~locked, locked, corner[1],
	    corner[3]);
	say_swap(out, step);
}

static void
say_rectangle_x_wing(struct sdk_buffer *out, const struct sdk_step *step)
{
	sdk_say(out,
	    "%D must go in two opposite corners of a rectangle; suppose they "
	    "were %c and %c",
	    (int)step->group.digits, step->others.cell[0],
	    step->others.cell[1]);
	say_swap(out, step);
}

bool
sdk_say_players_reason(struct sdk_buffer *out, const struct sdk_step *step)
{
	enum sdk_technique technique = step->form.technique;

	if (step->chain.count > 0)
		say_chain(out, step);
	else if (technique >= SDK_FINNED_X_WING &&
	    technique <= SDK_FINNED_JELLYFISH)
		say_finned_fish(out, step);
	else if (technique == SDK_SIMPLE_COLORING)
		say_coloring(out, step);
	else if (technique == SDK_SUE_DE_COQ)
		say_sue_de_coq(out, step);
	else if (technique == SDK_HIDDEN_RECTANGLE)
		say_hidden_rectangle(out, step);
	else if (step->form.variant == SDK_EXTRAS_ACROSS_X_WING)
		say_rectangle_x_wing(out, step);
	else
		return false;
	return true;
}
