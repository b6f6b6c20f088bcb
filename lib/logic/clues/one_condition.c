/* The steps that rest on one condition. */
#include "logic/clues/narrow.h"
#include "logic/finder.h"

enum {
	/* With more blanks than this, people do not try every filling. */
	MOST_OPEN = 5,

	/* With more than this, they do not try cases or required digits. */
	MOST_OPEN_FOR_CASES = 9
};

/* The search for a filling: a digit for each cell, that obeys a condition. */
struct filling {
	struct sdk_clue_memory *memory;
	const struct sdk_condition *condition;
	sdk_mask used[SDK_MAX_VARIANT_SIZE]; /* by the fillings so far */
};

static bool
fill(struct filling *f, const sdk_mask *digits, int place, sdk_digits tried)
{
	int count = f->condition->count;

	while (tried != 0) {
		sdk_mask next[SDK_MAX_VARIANT_SIZE];
		int open = 0;

		memcpy(next, digits, (size_t)count * sizeof *next);
		next[place] = (sdk_mask)sdk_bit(sdk_bits_pop(&tried));
		if (!sdk_condition_narrow(f->memory, f->condition, next))
			continue;
		while (open < count && !sdk_bits_several(next[open]))
			open++;
		for (int i = 0; open == count && i < count; i++)
			f->used[i] |= next[i];
		if (open == count || fill(f, next, open, next[open]))
			return true;
	}
	return false;
}

/* Finds one way to give a set's digits to the cells from `place` on. */
static bool
assign(struct filling *f, const sdk_mask *digits, int place, sdk_digits set)
{
	if (place == f->condition->count)
		return true;
	for (sdk_digits rest = digits[place] & set; rest != 0;
	     rest &= rest - 1) {
		if (assign(f, digits, place + 1, set ^ (rest & -rest))) {
			f->used[place] |= (sdk_mask)(rest & -rest);
			return true;
		}
	}
	return false;
}

/* As fill(), but far faster, for a cage whose combinations are listed. */
static void
fill_from_sets(
    struct filling *f, const sdk_mask *digits, int place, sdk_digits digit)
{
	const struct sdk_constraint *cage = f->condition->constraints;
	sdk_mask next[SDK_MAX_VARIANT_SIZE];

	memcpy(next, digits, (size_t)f->condition->count * sizeof *next);
	next[place] = (sdk_mask)digit;
	for (int i = 0; i < cage->length; i++)
		if ((cage->sets[i] & digit) &&
		    assign(f, next, 0, cage->sets[i]))
			return;
}

/* Whether propagation alone leaves only the candidates of some filling. */
static bool
is_exact(const struct sdk_view *view)
{
	enum sdk_constraint_kind kind = view->condition->constraints->kind;

	return view->open <= 2 || kind == SDK_KIND_PAIR ||
	    (view->open == 3 && kind == SDK_KIND_SETS);
}

static void
keep_fillings(struct sdk_clue_memory *memory, const struct sdk_view *view,
    sdk_mask *digits)
{
	struct filling f = { memory, view->condition, { 0 } };
	int count = view->condition->count;
	bool has_sets = view->condition->constraint_count == 1 &&
	    view->condition->constraints->kind == SDK_KIND_SETS;

	for (int i = 0; i < count; i++) {
		for (sdk_digits rest = digits[i];
		     (rest &= ~(sdk_digits)f.used[i]) != 0; rest &= rest - 1) {
			if (has_sets)
				fill_from_sets(&f, digits, i, rest & -rest);
			else
				fill(&f, digits, i, rest & -rest);
		}
	}
	memcpy(digits, f.used, (size_t)count * sizeof *digits);
}

/* Makes the move that leaves the cells these digits, or fills the last one. */
static void
keep_only(
    struct sdk_query *query, const struct sdk_view *view, const sdk_mask *kept)
{
	const struct sdk_condition *condition = query->step->condition =
	    view->condition;
	struct sdk_move *move = &query->step->move;

	for (int i = 0; i < condition->count; i++) {
		int cell = condition->cells[i];

		if (view->open == 1 && sdk_is_one(kept[i]) &&
		    sdk_bits_several(query->board->candidates[cell]))
			sdk_move_fill(move, cell, sdk_bits_first(kept[i]));
		else
			sdk_move_remove(
			    move, query->board, cell, ~(sdk_digits)kept[i]);
	}
}

static bool
use_condition(struct sdk_query *query, const struct sdk_view *view)
{
	size_t bytes = (size_t)view->condition->count * sizeof(sdk_mask);
	sdk_mask kept[SDK_MAX_CELLS];

	memcpy(kept, view->digits, bytes);
	if (!sdk_condition_narrow(query->clues, view->condition, kept)) {
		query->is_broken = true;
		return false;
	}
	if (view->open <= MOST_OPEN && !is_exact(view) &&
	    view->condition->count <= SDK_MAX_VARIANT_SIZE &&
	    (query->take == NULL || memcmp(kept, view->digits, bytes) == 0))
		keep_fillings(query->clues, view, kept);
	view->memo->is_exhausted = memcmp(kept, view->digits, bytes) == 0;
	if (view->memo->is_exhausted)
		return false;
	keep_only(query, view, kept);
	return sdk_offer_step(query);
}

/* Without a visitor, the condition with the fewest blanks is tried first. */
bool
sdk_find_conditions(struct sdk_query *query)
{
	const struct sdk_topology *topology = query->board->topology;
	struct sdk_view view;

	for (int most = query->take != NULL ? SDK_MAX_CELLS : 1, next;
	     most <= SDK_MAX_CELLS; most = next) {
		next = SDK_MAX_CELLS + 1;
		for (int i = 0; i < topology->condition_count; i++) {
			if (topology->conditions[i].technique !=
			    query->technique)
				continue;
			sdk_view_of(&view, query->clues, query->board,
			    &topology->conditions[i]);
			if (view.memo->is_exhausted)
				continue;
			if (view.open <= most && use_condition(query, &view))
				return true;
			if (view.open > most && view.open < next)
				next = view.open;
		}
	}
	return false;
}

/* A technique builds only on conditions that are no harder than itself. */
static bool
may_build_on(
    const struct sdk_condition *condition, enum sdk_technique technique)
{
	return condition->technique != SDK_NO_TECHNIQUE &&
	    sdk_least_rating(condition->technique) <=
	    sdk_least_rating(technique);
}

static bool
is_required(struct sdk_query *query, const struct sdk_view *view, int digit)
{
	sdk_mask without[SDK_MAX_CELLS];

	if (view->memo->tested & sdk_bit(digit))
		return view->memo->required & sdk_bit(digit);
	for (int i = 0; i < view->condition->count; i++)
		without[i] = (sdk_mask)(view->digits[i] &
		    ~(query->board->candidates[view->condition->cells[i]] &
		        sdk_bit(digit)));
	view->memo->tested |= sdk_bit(digit);
	if (!sdk_condition_narrow(query->clues, view->condition, without))
		view->memo->required |= sdk_bit(digit);
	return view->memo->required & sdk_bit(digit);
}

static bool
offer_required(struct sdk_query *query, const struct sdk_view *view, int digit)
{
	const struct sdk_board *board = query->board;
	struct sdk_cell_set seeing = board->where[digit];
	struct sdk_step *step = query->step;

	for (int i = 0; i < view->condition->count; i++) {
		int cell = view->condition->cells[i];

		if (board->candidates[cell] & sdk_bit(digit)) {
			sdk_set_intersect(
			    &seeing, &board->topology->peers[cell]);
			sdk_cell_list_add(&step->cells, cell, sdk_bit(digit));
		}
	}
	if ((step->cells.count == 1 || !sdk_set_is_empty(&seeing)) &&
	    is_required(query, view, digit)) {
		if (step->cells.count == 1)
			sdk_move_fill(&step->move, step->cells.cell[0], digit);
		else
			sdk_move_remove_from(
			    &step->move, board, &seeing, sdk_bit(digit));
		step->condition = view->condition;
		step->group.digits = sdk_bit(digit);
	}
	return sdk_offer_step(query);
}

static sdk_digits
open_digits(
    const struct sdk_board *board, const struct sdk_condition *condition)
{
	sdk_digits digits = 0;

	for (int i = 0; i < condition->count; i++)
		digits |= board->candidates[condition->cells[i]];
	return digits;
}

/* Views the next condition that the technique may use, if few are blank. */
static bool
next_view(struct sdk_query *query, struct sdk_view *view, int *next)
{
	const struct sdk_topology *topology = query->board->topology;

	while (*next < topology->condition_count) {
		const struct sdk_condition *condition =
		    &topology->conditions[(*next)++];

		if (!may_build_on(condition, query->technique))
			continue;
		sdk_view_of(view, query->clues, query->board, condition);
		if (view->open >= 2 && view->open <= MOST_OPEN_FOR_CASES)
			return true;
	}
	return false;
}

/* If a condition needs a digit, a cell that sees all its places loses it. */
bool
sdk_find_required_digits(struct sdk_query *query)
{
	struct sdk_view view;

	for (int next = 0; next_view(query, &view, &next);) {
		sdk_digits digits = open_digits(query->board, view.condition) &
		    (view.memo->required | ~view.memo->tested);

		while (digits != 0)
			if (offer_required(query, &view, sdk_bits_pop(&digits)))
				return true;
	}
	return false;
}

/* Removes what the condition rules out in every one of the step's cases. */
static bool
offer_cases(struct sdk_query *query, const struct sdk_view *view)
{
	const struct sdk_cell_list *cases = &query->step->cells;
	int count = view->condition->count;
	sdk_mask kept[SDK_MAX_CELLS], digits[SDK_MAX_CELLS];

	memset(kept, 0, (size_t)count * sizeof *kept);
	for (int c = 0; c < cases->count; c++) {
		for (sdk_digits rest = cases->digits[c]; rest != 0;) {
			if (!sdk_view_assume(query->clues, view, cases->cell[c],
			        sdk_bits_pop(&rest), digits))
				continue;
			for (int i = 0; i < count; i++)
				kept[i] |= digits[i];
		}
	}
	keep_only(query, view, kept);
	return sdk_offer_step(query);
}

/* The cases are a digit's places in a house, if the condition has them all. */
static bool
try_houses(struct sdk_query *query, const struct sdk_view *view)
{
	const struct sdk_topology *topology = query->board->topology;
	const struct sdk_condition *condition = view->condition;
	uint32_t inside[SDK_MOST_HOUSES];

	memset(inside, 0, (size_t)topology->houses * sizeof *inside);
	for (int i = 0; i < condition->count; i++)
		sdk_toggle_places(
		    inside, 1, &topology->membership[condition->cells[i]]);
	for (int house = 0; house < topology->houses; house++) {
		for (int digit = 0;
		     sdk_bits_several(inside[house]) && digit < topology->size;
		     digit++) {
			uint32_t places =
			    sdk_places(query->board, house)[digit];

			if (!sdk_bits_several(places) ||
			    (places & ~inside[house]) != 0)
				continue;
			query->step->group = (struct sdk_cell_group){ house,
				places, sdk_bit(digit) };
			sdk_cell_list_add_group(&query->step->cells,
			    query->board, query->step->group);
			if (offer_cases(query, view))
				return true;
		}
	}
	return false;
}

/* The cases are the candidates of a cell that sees two of the condition's. */
static bool
try_cells(struct sdk_query *query, const struct sdk_view *view)
{
	enum { MOST_CASES = 3 };
	const struct sdk_board *board = query->board;
	sdk_digits digits = open_digits(board, view->condition);
	struct sdk_cell_set open;

	sdk_set_clear(&open, board->topology->grid);
	for (int i = 0; i < view->condition->count; i++)
		if (board->candidates[view->condition->cells[i]] != 0)
			sdk_set_add(&open, view->condition->cells[i]);
	for (int cell = 0; cell < board->topology->cells; cell++) {
		sdk_digits cases = board->candidates[cell];

		if (!sdk_bits_several(cases) ||
		    sdk_size_of(cases) > MOST_CASES || (cases & ~digits) != 0 ||
		    sdk_set_has(&open, cell) ||
		    sdk_set_overlap(&open, &board->topology->peers[cell]) < 2)
			continue;
		sdk_cell_list_add(&query->step->cells, cell, cases);
		if (offer_cases(query, view))
			return true;
	}
	return false;
}

bool
sdk_find_cases(struct sdk_query *query)
{
	struct sdk_view view;

	for (int next = 0; next_view(query, &view, &next);)
		if (try_houses(query, &view) || try_cells(query, &view))
			return true;
	return false;
}
