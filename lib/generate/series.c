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

	/*
	 * Limits on a pattern. Below 9x9, attempts lack SIMD and puzzles run
	 * out.
	 */
	PATTERN_MOST_UNFILLED = 2000,
	SMALL_PATTERN_MOST_UNFILLED = 200,
	SMALL_PATIENCE = 5000
};

/* The time for logic grows as the square of the cells. This is 2,286 at 9x9. */
static uint64_t
logic_patience(const struct sdk_grid *grid)
{
	enum { FEWEST = 16 }; /* an attempt is no quicker below 4x4 */
	int cells = grid->cells > FEWEST ? grid->cells : FEWEST;

	return (uint64_t)(15000000 / cells / cells);
}

/* Enough puzzles to fill the solver's SIMD lanes; fewer if each is rated. */
enum { PLAIN_CHUNK = 256, RATED_CHUNK = 64 };

/* Walks end at very different times, so many are needed to fill SIMD lanes. */
static void
adapt_to_pattern(struct sdk_series *series, const struct sdk_grid *grid)
{
	if (grid->size == SDK_CLASSIC) {
		series->most_unfilled = PATTERN_MOST_UNFILLED;
		series->chunk_size =
		    series->wanted < RATED_CHUNK ? RATED_CHUNK : PLAIN_CHUNK;
	} else if (grid->size < SDK_CLASSIC) {
		series->most_unfilled = SMALL_PATTERN_MOST_UNFILLED;
		series->patience = SMALL_PATIENCE;
		series->chunk_size = 1;
	} else {
		series->patience = logic_patience(grid);
	}
}

void
sdk_series_init(
    struct sdk_series *series, const struct sdk_recipe *recipe, uint64_t wanted)
{
	const struct sdk_grid *grid = &recipe->minimizing.rules->grid;

	*series = (struct sdk_series){ .recipe = recipe,
		.wanted = wanted,
		.ended = wanted == 0,
		.chunk_size = 1,
		.patience = PATIENCE,
		.most_unfilled = MOST_UNFILLED };
	if (recipe->by_logic)
		series->patience = logic_patience(grid);
	else if (sdk_recipe_climbs(recipe))
		series->patience = CLIMBING_PATIENCE;
	else if (recipe->technique != SDK_NO_TECHNIQUE)
		series->patience = TECHNIQUE_PATIENCE;
	if (!recipe->by_logic && grid->size <= SDK_CLASSIC)
		series->chunk_size = recipe->rated ? RATED_CHUNK : PLAIN_CHUNK;
	if (sdk_recipe_has_pattern(recipe))
		adapt_to_pattern(series, grid);
}

/* Returns 0 past the last chunk, if it is known which that is. */
static size_t
attempts_in(const struct sdk_series *series, uint64_t chunk)
{
	uint64_t first = chunk * series->chunk_size;

	if (sdk_recipe_may_fail(series->recipe))
		return series->chunk_size;
	if (first >= series->wanted)
		return 0;
	return series->wanted - first < series->chunk_size
	    ? (size_t)(series->wanted - first)
	    : series->chunk_size;
}

bool
sdk_series_wants(const struct sdk_series *series, uint64_t chunk)
{
	return !atomic_load(&series->ended) && !atomic_load(&series->is_late) &&
	    attempts_in(series, chunk) > 0;
}

bool
sdk_series_make(
    struct sdk_series *series, uint64_t chunk, struct sdk_attempt *attempts)
{
	struct sdk_recipe recipe = *series->recipe;
	size_t count = attempts_in(series, chunk);
	double start = sdk_clock(), *deadline = &recipe.minimizing.deadline;

	if (recipe.seconds > 0 &&
	    (*deadline == 0 || start + recipe.seconds < *deadline))
		*deadline = start + recipe.seconds;

	bool is_made = sdk_make_attempts(&recipe, chunk * series->chunk_size,
	    attempts, count, series->wanted);
	double share = (sdk_clock() - start) / (double)count;

	for (size_t i = 0; i < count; i++) {
		if (!is_made)
			attempts[i] =
			    (struct sdk_attempt){ .outcome = SDK_TIMED_OUT };
		attempts[i].seconds = share;
	}
	if (!is_made)
		atomic_store(&series->is_late, true);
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

/* A pattern may have few puzzles, so each is checked to be new. */
static enum sdk_outcome
outcome_of(struct sdk_series *series, const struct sdk_attempt *attempt)
{
	const struct sdk_span cells = { attempt->puzzle,
		(size_t)series->recipe->minimizing.rules->grid.cells };

	if (attempt->outcome == SDK_ACCEPTED &&
	    sdk_recipe_has_pattern(series->recipe) &&
	    !sdk_puzzle_set_add(&series->seen, cells))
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
sdk_series_count(struct sdk_series *series, uint64_t chunk,
    const struct sdk_attempt *attempts, struct sdk_buffer *out)
{
	size_t count = attempts_in(series, chunk);

	for (size_t i = 0; i < count && !atomic_load(&series->ended); i++) {
		enum sdk_outcome outcome = outcome_of(series, &attempts[i]);

		if (outcome == SDK_ACCEPTED)
			put_record(series->recipe, &attempts[i], out);
		count_attempt(series, &attempts[i], outcome);
	}
	out->failed |= series->seen.failed;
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

static void
put_warnings(const struct sdk_series *series, struct sdk_buffer *out)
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
	if (recipe->by_logic)
		return "missed; try a lower -g, or another -d, -v or -y";
	return on_pattern ? "missed the difficulty; try another -d or pattern"
	                  : "missed the difficulty; widen -d, or lower -g";
}

static void
put_failure(const struct sdk_series *series, struct sdk_buffer *out)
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

bool
sdk_series_finish(struct sdk_series *series, struct sdk_buffer *warnings,
    struct sdk_buffer *failure)
{
	sdk_puzzle_set_free(&series->seen);
	put_warnings(series, warnings);
	if (series->made == series->wanted)
		return true;
	put_failure(series, failure);
	sdk_buffer_putc(failure, '\n');
	return false;
}
