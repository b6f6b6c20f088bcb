/*
 * A *rung* is one kind of deduction. It sweeps the sheet and strikes all that
 * it finds, and after any strike the climb starts again from the lowest rung.
 */
#include "logic/general/deduce.h"

#include "model/derive.h"
#include "model/lower/lower.h"
#include "model/propagate/propagate.h"

/* The most innies or outies, and rows or columns, that people add up. */
enum { MEDIUM_CELLS = 3, HARD_CELLS = 4, HARD_LINES = 4 };

/*
 * Sets and fish are one pattern in a table: if so many of its lines have only
 * so many bits among them, no other line may have those bits.
 */
enum view {
	DIGITS_BY_PLACE, /* of a house: naked sets */
	PLACES_BY_DIGIT, /* of a house: hidden sets */
	PLACES_BY_HOUSE  /* of a digit, in the rows or the columns: fish */
};

struct table {
	enum view view;
	int house, digit; /* digits count from 0 here */
	uint32_t line[SDK_MAX_SIZE];
};

static void
hidden_singles(struct sdk_sheet *sheet, int house)
{
	const sdk_cell *cell = sdk_sheet_house(sheet, house);
	sdk_digits once = 0, twice = 0, filled = 0;

	for (int i = 0; i < sheet->size; i++) {
		sdk_digits set = sheet->candidates[cell[i]];

		twice |= once & set;
		once |= set;
		filled |= sdk_bits_several(set) ? 0 : set;
	}
	sheet->broken |= once != sdk_all_digits(sheet->size);
	once &= ~(twice | filled);
	for (int i = 0; once != 0 && i < sheet->size; i++)
		if (sheet->candidates[cell[i]] & once)
			sdk_sheet_strike(sheet, cell[i], ~once);
}

/* A cell that sees all of a digit's places in a house cannot hold it. */
static void
strike_locked(struct sdk_sheet *sheet, int house, int digit, uint32_t places)
{
	const sdk_cell *cell = sdk_sheet_house(sheet, house);

	/* Two words at a time, so that one pass serves a 9x9. */
	for (int word = 0; word < sheet->model->peers->words; word += 2) {
		uint64_t low = UINT64_MAX, high = UINT64_MAX;

		for (uint32_t left = places; left != 0;) {
			const uint64_t *peers =
			    sheet->model->peers[cell[sdk_bits_pop(&left)]].word;

			low &= peers[word];
			high &= peers[word + 1];
		}
		sdk_sheet_strike_word(sheet, word, low, digit);
		if (word + 1 < sheet->model->peers->words)
			sdk_sheet_strike_word(sheet, word + 1, high, digit);
	}
}

static void
locked_candidates(struct sdk_sheet *sheet, int house)
{
	const uint32_t *places = sdk_sheet_places(sheet, house);

	for (int digit = 0; digit < sheet->size; digit++)
		if (places[digit] != 0)
			strike_locked(sheet, house, digit, places[digit]);
}

static void
strike_line(
    struct sdk_sheet *sheet, const struct table *t, int line, uint32_t bits)
{
	const sdk_cell *cell = sdk_sheet_house(
	    sheet, t->house + (t->view == PLACES_BY_HOUSE ? line : 0));
	int digit = t->view == PLACES_BY_HOUSE ? t->digit : line;

	if (t->view == DIGITS_BY_PLACE)
		sdk_sheet_strike(sheet, cell[line], bits);
	else
		while (bits != 0)
			sdk_sheet_strike(
			    sheet, cell[sdk_bits_pop(&bits)], sdk_bit(digit));
}

/* Adds lines from `others` to those chosen, until there are `degree`. */
static void
choose_lines(struct sdk_sheet *sheet, const struct table *t, int degree,
    uint32_t chosen, uint32_t bits, uint32_t others)
{
	if (sdk_bits_count(chosen) == degree) {
		for (int i = 0; i < sheet->size; i++)
			if (!(chosen & sdk_bit(i)) && (t->line[i] & bits))
				strike_line(sheet, t, i, t->line[i] & bits);
		return;
	}
	while (others != 0) {
		int i = sdk_bits_pop(&others);

		if (sdk_bits_count(bits | t->line[i]) <= degree)
			choose_lines(sheet, t, degree, chosen | sdk_bit(i),
			    bits | t->line[i], others);
	}
}

static void
search_table(struct sdk_sheet *sheet, const struct table *t, int degree)
{
	uint32_t short_lines = 0;

	for (int i = 0; i < sheet->size; i++)
		if (sdk_bits_several(t->line[i]) &&
		    sdk_bits_count(t->line[i]) <= degree)
			short_lines |= sdk_bit(i);
	if (sdk_bits_count(short_lines) >= degree)
		choose_lines(sheet, t, degree, 0, 0, short_lines);
}

static void
sets(struct sdk_sheet *sheet, int house, int degree)
{
	struct table naked = { DIGITS_BY_PLACE, house, 0, { 0 } };
	struct table hidden = { PLACES_BY_DIGIT, house, 0, { 0 } };
	int open = 0;

	for (int i = 0; i < sheet->size; i++) {
		naked.line[i] =
		    sheet->candidates[sdk_sheet_house(sheet, house)[i]];
		open += sdk_bits_several(naked.line[i]);
	}

	/* The rest of a set is one of the other kind, so seek the smaller. */
	if (open > 2 * degree) {
		memcpy(hidden.line, sdk_sheet_places(sheet, house),
		    sizeof hidden.line);
		search_table(sheet, &hidden, degree);
	}
	if (open >= 2 * degree)
		search_table(sheet, &naked, degree);
}

static void
pairs(struct sdk_sheet *sheet, int house)
{
	sets(sheet, house, 2);
}

static void
triples(struct sdk_sheet *sheet, int house)
{
	sets(sheet, house, 3);
}

static void
fish(struct sdk_sheet *sheet)
{
	const uint32_t *places[SDK_MAX_SIZE];
	int size = sheet->size;

	if (sheet->model->grid->rows != size ||
	    sheet->model->grid->columns != size)
		return;
	for (int first = 0; first < sheet->model->line_count; first += size) {
		sdk_sheet_spread(sheet);
		for (int i = 0; i < size; i++)
			places[i] = sdk_sheet_places(sheet, first + i);
		for (int digit = 0; digit < size; digit++) {
			struct table t = { PLACES_BY_HOUSE, first, digit,
				{ 0 } };

			for (int i = 0; i < size; i++)
				t.line[i] = places[i][digit];
			search_table(sheet, &t, 2);
			search_table(sheet, &t, 3);
		}
	}
}

/* If a cell with xy sees one with xz and one with yz, one of those holds z. */
static void
strike_wing(struct sdk_sheet *sheet, int pivot, int a, int b)
{
	const sdk_digits *set = sheet->candidates;
	sdk_digits z = set[a] & set[b];

	if ((set[a] ^ set[b]) != set[pivot] || z == 0)
		return;
	for (int i = 0; i < sheet->model->peers->words; i++)
		sdk_sheet_strike_word(sheet, i,
		    sheet->model->peers[a].word[i] &
		        sheet->model->peers[b].word[i],
		    sdk_bits_first(z));
}

static void
xy_wings(struct sdk_sheet *sheet)
{
	int two[SDK_MAX_CELLS], wing[SDK_MAX_CELLS], count = 0;
	uint32_t clock = sheet->clock;

	for (int cell = 0; cell < sheet->cells; cell++)
		if (sdk_bits_count(sheet->candidates[cell]) == 2)
			two[count++] = cell;
	for (int pivot = 0; pivot < count && sheet->clock == clock; pivot++) {
		for (int i = 0, wings = 0; i < count; i++) {
			if (!sdk_set_has(
			        &sheet->model->peers[two[pivot]], two[i]))
				continue;
			for (int j = 0; j < wings; j++)
				strike_wing(sheet, two[pivot], wing[j], two[i]);
			wing[wings++] = two[i];
		}
	}
}

static enum sdk_grade
grade_of(const struct sdk_constraint *constraint)
{
	if (!constraint->is_derived)
		return constraint->kind == SDK_KIND_HOUSE ? SDK_NO_GRADE
		                                          : SDK_EASY;
	return constraint->house_count == 1 && constraint->count <= MEDIUM_CELLS
	    ? SDK_MEDIUM
	    : SDK_HARD;
}

/* How many of its cells are open; or -1 if none has changed since that time. */
static int
open_with_news(const struct sdk_sheet *sheet,
    const struct sdk_constraint *constraint, uint32_t since)
{
	bool news = false;
	int open = 0;

	for (int i = 0; i < constraint->count; i++) {
		news |= sheet->changed_at[constraint->cells[i]] > since;
		open +=
		    sdk_bits_several(sheet->candidates[constraint->cells[i]]);
	}
	return news ? open : -1;
}

/* Strikes from its own cells what a constraint rules out by itself. */
static void
use_constraint(struct sdk_sheet *sheet, const struct sdk_constraint *constraint)
{
	sdk_mask masks[SDK_MAX_CELLS];
	struct sdk_masks board;

	memcpy(masks, sheet->masks, (size_t)sheet->cells * sizeof *masks);
	sdk_board_init(&board, sheet->model, masks, sheet->scratch);
	sheet->broken |= !sdk_propagate(&board, constraint);
	for (int i = 0; i < constraint->count && board.changes > 0; i++)
		sdk_sheet_strike(sheet, constraint->cells[i],
		    ~(sdk_digits)masks[constraint->cells[i]]);
	sdk_sheet_spread(sheet);
}

static void
use_constraints(struct sdk_sheet *sheet, enum sdk_grade grade, int most_open)
{
	for (size_t i = 0; i < sheet->model->count && !sheet->broken; i++) {
		const struct sdk_constraint *constraint =
		    &sheet->model->constraints[i];
		int open = grade_of(constraint) == grade
		    ? open_with_news(sheet, constraint, sheet->used_at[i])
		    : -1;

		if (open >= 0 && open <= most_open) {
			sheet->used_at[i] = sheet->clock;
			use_constraint(sheet, constraint);
		}
	}
}

/*
 * Cheapest first. A rung works on each house, or on the whole grid, or with its
 * grade's clues. Those with many open cells cost most and say least, and wait.
 */
static const struct rung {
	enum sdk_grade grade;
	int most_open;
	void (*in_house)(struct sdk_sheet *sheet, int house);
	void (*in_grid)(struct sdk_sheet *sheet);
} ladder[] = {
	{ SDK_EASY, .most_open = 2 },
	{ SDK_EASY, .in_house = hidden_singles },
	{ SDK_EASY, .most_open = 3 },
	{ SDK_MEDIUM, .most_open = SDK_MAX_CELLS },
	{ SDK_EASY, .most_open = SDK_MAX_CELLS },
	{ SDK_MEDIUM, .in_house = locked_candidates },
	{ SDK_MEDIUM, .in_house = pairs },
	{ SDK_HARD, .most_open = SDK_MAX_CELLS },
	{ SDK_HARD, .in_house = triples },
	{ SDK_HARD, .in_grid = fish },
	{ SDK_HARD, .in_grid = xy_wings },
};

/* `since` is when the rung's last sweep began. */
static void
sweep(struct sdk_sheet *sheet, const struct rung *rung, uint32_t since)
{
	if (rung->most_open > 0) {
		use_constraints(sheet, rung->grade, rung->most_open);
	} else if (rung->in_grid != NULL) {
		rung->in_grid(sheet);
	} else {
		for (int house = 0; house < sheet->model->house_count;
		     house++) {
			if (sdk_sheet_house_changed(sheet, house, since)) {
				rung->in_house(sheet, house);
				sdk_sheet_spread(sheet);
			}
		}
	}
}

static bool
is_filled(const struct sdk_sheet *sheet, int cell)
{
	return cell == SDK_EVERY_CELL
	    ? sheet->filled_count == sheet->cells
	    : !sdk_bits_several(sheet->candidates[cell]);
}

bool
sdk_deduce(struct sdk_sheet *sheet, enum sdk_grade grade, int cell)
{
	uint32_t swept_at[SDK_LENGTH(ladder)] = { 0 };

	for (size_t i = 0; i < SDK_LENGTH(ladder);) {
		sdk_sheet_spread(sheet);
		if (sheet->broken || is_filled(sheet, cell))
			return !sheet->broken;

		uint32_t clock = sheet->clock;

		if (ladder[i].grade <= grade)
			sweep(sheet, &ladder[i], swept_at[i]);
		swept_at[i] = clock;
		i = sheet->clock == clock ? i + 1 : 0;
	}
	return false;
}

bool
sdk_sheet_set_rules(struct sdk_sheet *sheet, const struct sdk_rules *rules,
    enum sdk_grade grade)
{
	sdk_model_free(sheet->model);

	struct sdk_model *model = sheet->model = sdk_model_new(rules, 0);

	if (model == NULL)
		return false;
	if (grade >= SDK_MEDIUM)
		sdk_model_derive_totals(model,
		    grade == SDK_HARD ? HARD_CELLS : MEDIUM_CELLS,
		    grade == SDK_HARD ? HARD_LINES : 1);
	sheet->size = model->size;
	sheet->cells = model->cells;
	sheet->used_at = sdk_arena_take(
	    &model->arena, model->count * sizeof *sheet->used_at);
	sheet->scratch = sdk_arena_take(
	    &model->arena, model->scratch_words * sizeof *sheet->scratch);
	return !model->arena.failed && !model->is_cut_short;
}

void
sdk_sheet_free(struct sdk_sheet *sheet)
{
	sdk_model_free(sheet->model);
}
