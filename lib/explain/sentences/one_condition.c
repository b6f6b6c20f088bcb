/* The sentences of the steps that rest on one condition. */
#include "explain/sentences/combinations.h"
#include "explain/sentences/reasons.h"

/* More cells than this are not worth going through in a sentence. */
enum { MOST_LISTED = 6 };

static sdk_digits
lost_by(const struct sdk_board *board, const struct sdk_move *move, int cell)
{
	if (move->fills && move->cell == cell)
		return board->candidates[cell] & ~sdk_bit(move->digit);
	for (int i = 0; i < move->removed.count; i++)
		if (move->removed.cell[i] == cell)
			return move->removed.digits[i];
	return 0;
}

/* "r1c1 must be 1 or 2", or "r1c1 cannot be 5": whichever is shorter. */
static void
say_limit(const struct sdk_wording *w, int cell, sdk_digits left,
    sdk_digits lost, const char *verb)
{
	if (sdk_size_of(lost) < sdk_size_of(left))
		sdk_say(w, "%c cannot be %O", cell, lost);
	else
		sdk_say(w, "%c %s %O", cell, verb, left);
}

static void
say_outcome(const struct sdk_wording *w, const struct sdk_move *move)
{
	const struct sdk_cell_list *removed = &move->removed;

	if (move->fills)
		sdk_say(w, "%c must be %d", move->cell, move->digit);
	for (int i = 0; i < removed->count; i++) {
		int cell = removed->cell[i];

		sdk_say(w, sdk_list_separator(i, removed->count, ", and "));
		say_limit(w, cell,
		    w->board->candidates[cell] & ~removed->digits[i],
		    removed->digits[i], "must be");
	}
}

/* "; r1c1 is 4 or 5": what was known of a condition's cells, if anything. */
static void
say_known(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_board *board = w->board;
	sdk_digits all = sdk_all_digits(board->topology->size);
	bool is_one_cell = step->move.fills || step->move.removed.count == 1;
	struct sdk_cell_list known;

	known.count = 0;
	for (int i = 0; i < step->condition->count; i++) {
		int cell = step->condition->cells[i];
		sdk_digits digits = sdk_board_allows(board, cell);

		if (digits != all &&
		    !(is_one_cell && lost_by(board, &step->move, cell) != 0))
			sdk_cell_list_add(&known, cell, digits);
	}
	if (known.count > MOST_LISTED) {
		sdk_say(
		    w, "; look at the candidates that those cells have left");
		return;
	}
	for (int i = 0; i < known.count; i++) {
		sdk_say(w,
		    i == 0 ? "; "
		           : sdk_list_separator(i, known.count, ", and "));
		say_limit(w, known.cell[i], known.digits[i],
		    all & ~known.digits[i], "is");
	}
}

static void
say_combinations(
    const struct sdk_wording *w, const struct sdk_combinations *all, int length)
{
	for (int c = 0; c < all->count; c++) {
		sdk_say(w, sdk_list_separator(c, all->count, " or "));
		for (int i = 0; i < length; i++)
			sdk_say(w, "%s%d",
			    all->count == 1
			        ? sdk_list_separator(i, length, " and ")
			        : i > 0 ? "+"
			                : "",
			    all->digit[c][i]);
	}
}

/* The digits that make a total with each of some others. */
static sdk_digits
complements_of(const struct sdk_grid *grid, sdk_digits digits, int total)
{
	sdk_digits complements = 0;

	while (digits != 0)
		complements |= sdk_digit_set(sdk_digit_of_value(
		    grid, total - sdk_value(grid, sdk_bits_pop(&digits) + 1)));
	return complements;
}

/* Says which digits occur in some combination, but never in a given cell. */
static void
say_misplaced(const struct sdk_wording *w, const struct sdk_move *move,
    const struct sdk_cell_list *open, int total, sdk_digits used)
{
	bool has_said = false;

	for (int i = 0; i < open->count; i++) {
		sdk_digits lost = lost_by(w->board, move, open->cell[i]) & used;

		if (lost == 0)
			continue;
		sdk_say(w,
		    has_said && open->count > 2 ? ", nor %c be %O"
		                                : "; %c cannot be %O",
		    open->cell[i], lost);
		if (open->count == 2)
			sdk_say(w, ", as %c cannot be %O", open->cell[!i],
			    complements_of(
			        w->board->topology->grid, lost, total));
		has_said = true;
	}
	if (has_said && open->count > 2)
		sdk_say(w, ", as the others could not then make up the rest");
}

/* Completes a sentence that has only named its condition. */
static void
say_must_hold(
    const struct sdk_wording *w, const struct sdk_condition *condition)
{
	int total;

	sdk_say(w,
	    sdk_is_total(w->board->topology, condition, &total)
	        ? " must make its total"
	        : " must be satisfied");
}

/* Whether marks, and not just arithmetic, have ruled some combinations out. */
static bool
is_narrowed(const struct sdk_topology *topology,
    const struct sdk_cell_list *open, int total, int count)
{
	struct sdk_combinations all;
	struct sdk_cell_list bare;

	bare.count = 0;
	for (int i = 0; i < open->count; i++)
		sdk_cell_list_add(
		    &bare, open->cell[i], sdk_all_digits(topology->size));
	return !sdk_find_combinations(&all, topology, &bare, total) ||
	    all.count > count;
}

/*
 * Says how the cells can make their total. The condition has been stated if
 * `is_clause`, and otherwise just named.
 */
static void
say_total(const struct sdk_wording *w, const struct sdk_step *step, int total,
    bool is_clause)
{
	const struct sdk_condition *condition = step->condition;
	const struct sdk_topology *topology = w->board->topology;
	struct sdk_combinations found;
	struct sdk_cell_list open;
	bool is_derived = condition->constraints->is_derived;
	int left = total;

	open.count = 0;
	for (int i = 0; i < condition->count; i++) {
		int cell = condition->cells[i];

		if (w->board->cells[cell] == '.')
			sdk_cell_list_add(
			    &open, cell, w->board->candidates[cell]);
		else
			left -= sdk_value(
			    topology->grid, sdk_digit(w->board->cells[cell]));
	}
	if (open.count < condition->count)
		sdk_say(w, "%s %n already, so %L must %s %n",
		    is_derived      ? "; those cells have"
		        : is_clause ? "; it has"
		                    : " has",
		    total - left, &open, open.count > 1 ? "total" : "be", left);
	else if (open.count == 1 && !is_clause)
		sdk_say(w, " has just that cell");
	if (open.count == 1)
		return;

	/* "They" needs cells that the sentence has named. */
	const char *subject =
	    is_derived || open.count < condition->count ? "they" : "its cells";

	is_clause |= open.count < condition->count;
	if (!sdk_find_combinations(&found, topology, &open, left)) {
		if (!is_clause)
			say_must_hold(w, condition);
		sdk_say(w, "; for the other cells to make up the rest, ");
		say_outcome(w, &step->move);
		return;
	}
	if (!is_narrowed(topology, &open, left, found.count))
		sdk_say(w, is_clause ? "; %s must be " : " must be ", subject);
	else if (is_clause)
		sdk_say(w, "; with the candidates that are left, %s must be ",
		    subject);
	else
		sdk_say(w, ", with the candidates that are left, must be ");
	say_combinations(w, &found, open.count);
	say_misplaced(w, &step->move, &open, left, found.used);
}

void
sdk_say_condition(const struct sdk_wording *w, const struct sdk_step *step)
{
	bool is_clause = sdk_state_condition(w, step->condition);
	int total;

	if (sdk_is_total(w->board->topology, step->condition, &total)) {
		say_total(w, step, total, is_clause);
		return;
	}
	if (!is_clause)
		say_must_hold(w, step->condition);
	say_known(w, step);
	sdk_say(w, "; so ");
	say_outcome(w, &step->move);
}

static int
end_of(sdk_digits digits, bool is_lowest)
{
	while (!is_lowest && sdk_bits_several(digits))
		digits &= digits - 1;
	return sdk_bits_first(digits);
}

/* The digits strictly between two, in either order. */
static sdk_digits
between(int a, int b)
{
	return (sdk_bits_below(a) ^ sdk_bits_below(b)) & ~sdk_bit(a) &
	    ~sdk_bit(b);
}

/* Passes a bound along a thermometer: the lowest up, or the highest down. */
static void
say_bounds(const struct sdk_wording *w, const struct sdk_step *step, bool is_up)
{
	const struct sdk_clue *clue = step->condition->constraints->clue;
	const char *word = is_up ? "at least" : "at most";
	int last_cell = SDK_NO_CELL, last_bound = 0;
	bool has_moved = false;

	for (int i = 0; i < clue->count; i++) {
		int cell = clue->cells[is_up ? i : clue->count - 1 - i];
		sdk_digits before = sdk_board_allows(w->board, cell);
		int bound = end_of(
		    before & ~lost_by(w->board, &step->move, cell), is_up);
		bool moves = i > 0 && bound != end_of(before, is_up);

		if (moves && has_moved)
			sdk_say(w, ", then");
		else if (moves && w->board->cells[last_cell] != '.')
			sdk_say(w, "; %c is %d, so", last_cell, last_bound);
		else if (moves)
			sdk_say(w, "; %c is %s %d, so", last_cell, word,
			    last_bound);
		if (moves)
			sdk_say(w, " %c is %s %d", cell, word, bound);
		if (moves && between(last_bound, bound) != 0)
			sdk_say(w, " (it cannot be %O)",
			    between(last_bound, bound));
		last_cell = cell;
		last_bound = bound;
		has_moved = moves;
	}
}

void
sdk_say_thermometer(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_state_condition(w, step->condition);
	say_bounds(w, step, true);
	say_bounds(w, step, false);
}

void
sdk_say_required(const struct sdk_wording *w, const struct sdk_step *step)
{
	sdk_digits digit = step->group.digits;

	sdk_say(w,
	    sdk_state_condition(w, step->condition)
	        ? "; for that, those cells need the digit %D"
	        : " cannot be filled without the digit %D",
	    digit);
	sdk_say(w, ", which fits only %L", &step->cells);
	if (!step->move.fills)
		sdk_say(w, "; so a cell that sees %s cannot be %D",
		    step->cells.count > 2 ? "them all" : "both", digit);
}

void
sdk_say_cases(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_cell_list *cases = &step->cells;

	if (!sdk_state_condition(w, step->condition))
		say_must_hold(w, step->condition);
	sdk_say(w, "; ");
	if (cases->count == 1)
		sdk_say(w,
		    "%c is %O, and takes that digit from the cells that it "
		    "sees",
		    cases->cell[0], cases->digits[0]);
	else
		sdk_say(w, "in %h, %D fits only %L", step->group.house,
		    step->group.digits, cases);
	sdk_say(w, "; whichever it is, ");
	say_outcome(w, &step->move);
}
