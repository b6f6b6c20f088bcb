/* All three engines fill the blank that has the fewest candidates next. */
#include "solve/reference.h"

#include "base/clock.h"

enum {
	NODE_BUDGET = 25000000,      /* 17 givens can need 4 million */
	LARGE_NODE_BUDGET = 1000000, /* above 9x9, a node costs far more */
	NODES_PER_CLOCK = 4096
};

struct blank {
	int cell, row, column, box; /* the last three are numbers of houses */
};

struct solver {
	int size;
	char *cells;
	bool heeds_boxes;
	double deadline;
	uint64_t nodes;
	sdk_digits used[SDK_MAX_HOUSES];
	struct blank blanks[SDK_MAX_CELLS]; /* the puzzle's, in reading order */
	int blank_count;
};

static void
place(struct solver *s, const struct blank *blank, int digit)
{
	s->cells[blank->cell] = sdk_symbol(digit);
	s->used[blank->row] |= sdk_digit_set(digit);
	s->used[blank->column] |= sdk_digit_set(digit);
	if (s->heeds_boxes)
		s->used[blank->box] |= sdk_digit_set(digit);
}

static void
erase(struct solver *s, const struct blank *blank, int digit)
{
	s->cells[blank->cell] = '.';
	s->used[blank->row] &= ~sdk_digit_set(digit);
	s->used[blank->column] &= ~sdk_digit_set(digit);
	s->used[blank->box] &= ~sdk_digit_set(digit);
}

static void
start(struct solver *s, int size, char *cells, double seconds, bool heeds_boxes)
{
	struct sdk_houses room;
	const struct sdk_houses *houses =
	    sdk_houses_for(&sdk_plain_rules[size], &room);

	*s = (struct solver){ .size = size,
		.heeds_boxes = heeds_boxes,
		.deadline = sdk_deadline_in(seconds) };
	s->cells = cells;
	for (int cell = 0; cell < size * size; cell++) {
		const uint8_t *house = houses->home[cell].house;
		struct blank blank = { cell, house[SDK_ROW], house[SDK_COLUMN],
			house[SDK_BOX] };

		if (cells[cell] == '.')
			s->blanks[s->blank_count++] = blank;
		else
			place(s, &blank, sdk_digit(cells[cell]));
	}
}

/* Finds the first blank with the fewest candidates, or NULL in a full grid. */
static const struct blank *
choose_blank(const struct solver *s, sdk_digits *candidates)
{
	const struct blank *best = NULL;
	int fewest = SDK_MAX_SIZE + 1;

	for (int i = 0; i < s->blank_count && fewest > 1; i++) {
		const struct blank *blank = &s->blanks[i];

		if (s->cells[blank->cell] != '.')
			continue;

		sdk_digits set = sdk_all_digits(s->size) &
		    ~(s->used[blank->row] | s->used[blank->column] |
		        s->used[blank->box]);

		if (sdk_bits_count(set) < fewest) {
			fewest = sdk_bits_count(set);
			best = blank;
			*candidates = set;
		}
	}
	return best;
}

static enum sdk_verdict
backtrack(struct solver *s)
{
	uint64_t budget =
	    s->size > SDK_CLASSIC ? LARGE_NODE_BUDGET : NODE_BUDGET;
	sdk_digits candidates = 0;
	const struct blank *blank = choose_blank(s, &candidates);

	if (blank == NULL)
		return SDK_VERDICT_SOLVED;
	if (++s->nodes > budget ||
	    (s->nodes % NODES_PER_CLOCK == 0 &&
	        sdk_deadline_passed(s->deadline)))
		return SDK_VERDICT_GAVE_UP;
	while (candidates != 0) {
		int digit = sdk_digits_pop(&candidates);

		place(s, blank, digit);

		enum sdk_verdict verdict = backtrack(s);

		if (verdict != SDK_VERDICT_UNSOLVABLE)
			return verdict;
		erase(s, blank, digit);
	}
	return SDK_VERDICT_UNSOLVABLE;
}

/* Engine A backtracks, but its fault is to ignore the boxes. */
enum sdk_verdict
sdk_engine_a(int size, char *cells, double seconds)
{
	struct solver s;

	start(&s, size, cells, seconds, false);
	return backtrack(&s);
}

/* Engine B backtracks, and is right. */
enum sdk_verdict
sdk_engine_b(int size, char *cells, double seconds)
{
	struct solver s;

	start(&s, size, cells, seconds, true);
	return backtrack(&s);
}

/* Engine C never backtracks. At a dead end it takes a digit the row lacks. */
enum sdk_verdict
sdk_engine_c(int size, char *cells, double seconds)
{
	struct solver s;
	const struct blank *blank;
	sdk_digits candidates = 0;

	start(&s, size, cells, seconds, true);
	while ((blank = choose_blank(&s, &candidates)) != NULL) {
		if (candidates == 0)
			candidates = ~s.used[blank->row];
		place(&s, blank, sdk_digits_first(candidates));
	}
	return SDK_VERDICT_SOLVED;
}
