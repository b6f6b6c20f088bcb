#include "generate/series.h"

#include <inttypes.h>

#include "base/clock.h"
#include "generate/generate.h"
#include "generate/hill_climb.h"
#include "puzzle/notation.h"
#include "record/record.h"

/* Failed attempts in a row, after which a request counts as out of reach. */
enum {
	PATIENCE = 30000,            /* at a classic 9x9 */
	CLIMBING_PATIENCE = 10000,   /* each is slower, and likelier */
	TECHNIQUE_PATIENCE = 500000, /* one in 15,000 needs a naked quad */
	MOST_UNFILLED = 12, /* where no solution is found, which is slow */

	/* On a pattern. Below 9x9 there are no lanes, and fewer puzzles. */
	PATTERN_MOST_UNFILLED = 2000,
	SMALL_PATTERN_MOST_UNFILLED = 200,
	SMALL_PATIENCE = 5000
};

/* The deducer's time grows as the square of the cells: this is 2,286 at 9x9. */
static uint64_t
ladder_patience(const struct sdk_grid *grid)
{
	enum { FEWEST = 16 }; /* an attempt is no quicker below 4x4 */
	int cells = grid->cells > FEWEST ? grid->cells : FEWEST;

	return (uint64_t)(15000000 / cells / cells);
}

/* Enough small puzzles to fill the solver's lanes; fewer if each is rated. */
enum { PLAIN_LOT = 256, RATED_LOT = 64 };

/* Walks end at very different times, so it takes many to fill the lanes. */
static void
adapt_to_pattern(struct sdk_series *series, const struct sdk_grid *grid)
{
	if (grid->size == SDK_CLASSIC) {
		series->most_unfilled = PATTERN_MOST_UNFILLED;
		series->per_lot =
		    series->wanted < RATED_LOT ? RATED_LOT : PLAIN_LOT;
	} else if (grid->size < SDK_CLASSIC) {
		series->most_unfilled = SMALL_PATTERN_MOST_UNFILLED;
		series->patience = SMALL_PATIENCE;
		series->per_lot = 1;
	} else {
		series->patience = ladder_patience(grid);
	}
}

void
sdk_series_init(
    struct sdk_series *series, const struct sdk_recipe *recipe, uint64_t wanted)
{
	const struct sdk_grid *grid = &recipe->minimizing.rules->grid;

	*series = (struct sdk_series){ .recipe = recipe,
		.wanted = wanted,
		.per_lot = 1,
		.patience = PATIENCE,
		.most_unfilled = MOST_UNFILLED };
	if (recipe->deduced)
		series->patience = ladder_patience(grid);
	else if (sdk_recipe_climbs(recipe))
		series->patience = CLIMBING_PATIENCE;
	else if (recipe->technique != SDK_NO_TECHNIQUE)
		series->patience = TECHNIQUE_PATIENCE;
	if (!recipe->deduced && grid->size <= SDK_CLASSIC)
		series->per_lot = recipe->rated ? RATED_LOT : PLAIN_LOT;
	if (sdk_recipe_has_pattern(recipe))
		adapt_to_pattern(series, grid);
}

void
sdk_series_free(struct sdk_series *series)
{
	sdk_known_free(&series->known);
}

size_t
sdk_series_lot_size(const struct sdk_series *series, uint64_t lot)
{
	uint64_t first = lot * series->per_lot;

	if (sdk_recipe_may_fail(series->recipe))
		return series->per_lot;
	if (first >= series->wanted)
		return 0;
	return series->wanted - first < series->per_lot
	    ? (size_t)(series->wanted - first)
	    : series->per_lot;
}

bool
sdk_series_make(
    const struct sdk_series *series, uint64_t lot, struct sdk_attempt *attempts)
{
	struct sdk_recipe recipe = *series->recipe;
	size_t count = sdk_series_lot_size(series, lot);
	double start = sdk_clock(), *deadline = &recipe.minimizing.deadline;

	if (recipe.seconds > 0 &&
	    (*deadline == 0 || start + recipe.seconds < *deadline))
		*deadline = start + recipe.seconds;

	bool is_made = sdk_make_attempts(
	    &recipe, lot * series->per_lot, attempts, count, series->wanted);
	double share = (sdk_clock() - start) / (double)count;

	for (size_t i = 0; i < count; i++) {
		if (!is_made)
			attempts[i] =
			    (struct sdk_attempt){ .outcome = SDK_TIMED_OUT };
		attempts[i].seconds = share;
	}
	return is_made || sdk_deadline_passed(*deadline);
}

static void
put_record(const struct sdk_recipe *recipe, const struct sdk_attempt *attempt,
    struct sdk_buffer *out)
{
	sdk_put_puzzle(out, attempt->rules, attempt->puzzle);
	if (sdk_recipe_has_difficulty(recipe))
		sdk_buffer_printf(
		    out, "\t%d.%d", attempt->rating / 10, attempt->rating % 10);
	sdk_buffer_putc(out, '\n');
}

/* A pattern may have few puzzles, so there each is checked to be new. */
static enum sdk_outcome
outcome_of(struct sdk_series *series, const struct sdk_attempt *attempt)
{
	const struct sdk_span cells = { attempt->puzzle,
		(size_t)series->recipe->minimizing.rules->grid.cells };

	if (attempt->outcome == SDK_ACCEPTED &&
	    sdk_recipe_has_pattern(series->recipe) &&
	    !sdk_known_add(&series->known, cells))
		return SDK_REPEATED;
	return attempt->outcome;
}

static void
count_attempt(struct sdk_series *series, const struct sdk_attempt *attempt,
    enum sdk_outcome outcome)
{
	int least = series->recipe->minimizing.least_givens;
	double seconds = series->recipe->seconds;
	bool accepted = outcome == SDK_ACCEPTED;

	series->made += accepted;
	series->failures = accepted ? 0 : series->failures + 1;
	series->unfilled = outcome == SDK_UNFILLED ? series->unfilled + 1 : 0;
	series->impossible = outcome == SDK_IMPOSSIBLE;
	series->spent = accepted ? 0 : series->spent + attempt->seconds;
	series->timed_out = outcome == SDK_TIMED_OUT ||
	    (seconds > 0 && series->spent > seconds);
	series->repeated =
	    !accepted && (series->repeated || outcome == SDK_REPEATED);
	if (accepted && least > 0 && attempt->givens > least)
		++*(attempt->held_back ? &series->held_back : &series->stuck);
	if (series->made == series->wanted ||
	    series->failures == series->patience ||
	    series->unfilled == series->most_unfilled || series->impossible ||
	    series->timed_out)
		atomic_store(&series->ended, true);
}

void
sdk_series_count(struct sdk_series *series, uint64_t lot,
    const struct sdk_attempt *attempts, struct sdk_buffer *out)
{
	size_t count = sdk_series_lot_size(series, lot);

	for (size_t i = 0; i < count && !atomic_load(&series->ended); i++) {
		enum sdk_outcome outcome = outcome_of(series, &attempts[i]);

		if (outcome == SDK_ACCEPTED)
			put_record(series->recipe, &attempts[i], out);
		count_attempt(series, &attempts[i], outcome);
	}
	out->failed |= series->known.failed;
	for (size_t i = 0; i < count; i++)
		sdk_rules_free(attempts[i].rules);
}

static void
warn_of_givens(
    struct sdk_buffer *out, uint64_t puzzles, int givens, const char *why)
{
	if (puzzles > 0)
		sdk_buffer_printf(out,
		    "warning: %" PRIu64
		    " of the puzzles kept more than %d givens, %s\n",
		    puzzles, givens, why);
}

void
sdk_series_put_warnings(const struct sdk_series *series, struct sdk_buffer *out)
{
	const struct sdk_removal_options *how = &series->recipe->minimizing;
	bool minimal = !sdk_recipe_may_fail(series->recipe) &&
	    !how->singles_only && how->rules->grid.size <= SDK_CLASSIC;

	warn_of_givens(out, series->held_back, how->least_givens,
	    "since the symmetry takes several at a time");
	warn_of_givens(out, series->stuck, how->least_givens,
	    minimal ? "since no more could go"
	            : "to stay unique and not too hard");
}

static const char *
how_they_failed(const struct sdk_series *series)
{
	const struct sdk_recipe *recipe = series->recipe;
	bool on_pattern = sdk_recipe_has_pattern(recipe);

	if (series->unfilled == series->most_unfilled)
		return on_pattern ? "found no puzzle on the pattern"
		                  : "found no grid that obeys the rules";
	if (series->repeated)
		return "found no new puzzle on the pattern";
	if (recipe->technique != SDK_NO_TECHNIQUE)
		return "did not have that technique as their hardest";
	if (recipe->deduced)
		return "missed; try a lower -g, or another -d, -v or -y";
	return on_pattern ? "missed the difficulty; try another -d or pattern"
	                  : "missed the difficulty; widen -d, or lower -g";
}

void
sdk_series_put_failure(const struct sdk_series *series, struct sdk_buffer *out)
{
	if (series->timed_out)
		sdk_buffer_printf(out,
		    "gave up after %" PRIu64 " puzzles: time ran out",
		    series->made);
	else if (!series->impossible)
		sdk_buffer_printf(out,
		    "gave up after %" PRIu64 " puzzles: %" PRIu64
		    " attempts in a row %s",
		    series->made, series->failures, how_they_failed(series));
	else if (sdk_recipe_has_pattern(series->recipe))
		sdk_buffer_puts(out,
		    "gave up: the pattern has too few givens, or two empty "
		    "lines in a band or stack");
	else
		sdk_buffer_puts(out, "gave up: the rules have no solution");
}
