#include "generate/difficulty.h"

#include "base/span.h"

enum { LEAST_GRADED_SIZE = 6 }; /* smaller grids are nearly always easy */

/* A rating rounded down and up. A range rounds its ends inwards. */
struct tenths {
	int below, above;
};

/* This avoids strtod(), which heeds the locale and has no exact 7.1. */
static bool
read_rating(struct tenths *rating, struct sdk_span text)
{
	struct sdk_span whole, fraction = text;
	int tenths = 0;

	sdk_span_field(&fraction, '.', &whole);
	if (whole.len + fraction.len == 0 ||
	    !sdk_span_only(whole, "0123456789") ||
	    !sdk_span_only(fraction, "0123456789"))
		return false;
	for (size_t i = 0; i < whole.len && tenths < SDK_NO_CEILING; i++)
		tenths = 10 * (tenths + whole.text[i] - '0');
	if (fraction.len > 0) {
		tenths += fraction.text[0] - '0';
		fraction = sdk_span_after(fraction, 1);
	}
	*rating =
	    (struct tenths){ tenths, tenths + !sdk_span_only(fraction, "0") };
	return true;
}

bool
sdk_range_read(struct sdk_rating_range *range, const char *text)
{
	static const struct {
		const char *name;
		struct sdk_rating_range range;
	} named[] = { { "easy", { 10, 15 } }, { "medium", { 16, 29 } },
		{ "hard", { 30, 64 } }, { "expert", { 65, 95 } } };
	struct sdk_span to = sdk_span_of(text), from;
	struct tenths least, most;

	for (size_t i = 0; i < SDK_LENGTH(named); i++) {
		if (sdk_same_word(text, named[i].name)) {
			*range = named[i].range;
			return true;
		}
	}
	sdk_span_field(&to, '-', &from);
	if (!read_rating(&least, from) ||
	    !read_rating(&most, to.text != NULL ? to : from))
		return false;
	*range = (struct sdk_rating_range){ least.above, most.below };
	return least.below <= most.below;
}

struct sdk_rating_range
sdk_range_of_technique(enum sdk_technique technique)
{
	int least = sdk_least_rating(technique);

	/* Few puzzles need a longer or larger step than this one. */
	int most = sdk_rating_of(&(struct sdk_step_kind){ technique,
	    technique == SDK_HIDDEN_SINGLE ? SDK_IN_LINE
	                                   : SDK_EXTRAS_IN_NAKED_SET,
	    .length = 98, .set_size = 4 });

	return (struct sdk_rating_range){ least,
		most < SDK_BEYOND ? most : SDK_BEYOND - 1 };
}

bool
sdk_grade_solves(struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle,
    enum sdk_grade grade)
{
	struct sdk_board *board = &deducer->workspace->board;

	sdk_board_start(board, deducer->topology, puzzle);
	return sdk_deduce(deducer, board, grade, SDK_NO_CELL) == SDK_FILLED;
}

bool
sdk_is_below_grade(struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle,
    enum sdk_grade grade)
{
	return grade > SDK_EASY &&
	    puzzle->rules->grid.size >= LEAST_GRADED_SIZE &&
	    sdk_grade_solves(
	        deducer, puzzle, grade == SDK_HARD ? SDK_MEDIUM : SDK_EASY);
}
