/* Finds where runs of rows start and end, from their gaps and their digits. */
#include "read/boards/backlog.h"

static int
end_of_rows(const struct sdk_backlog *b, int first)
{
	while (sdk_held_is_row(b, first))
		first++;
	return first;
}

/* Whether the rows are sure to stop at `end`, with all their statistics. */
static bool
is_final(const struct sdk_backlog *b, int end)
{
	return b->next_input != SDK_NEXT_UNKNOWN ||
	    (end < b->count &&
	        (b->count >= SDK_MOST_HELD ||
	            !sdk_backlog_ends_with(b, SDK_HELD_STATISTIC)));
}

bool
sdk_held_is_number(const struct sdk_backlog *b, int i)
{
	const struct sdk_row *row = &b->held[i].row,
	                     *next = &b->held[i + 1].row;

	return row->style == SDK_PACKED && sdk_held_is_row(b, i + 1) &&
	    (row->width != next->width || next->style != SDK_PACKED) &&
	    sdk_span_only(sdk_span_trim(sdk_held_text(b, i)), SDK_DIGITS);
}

/* Whether a row may instead be a divider, spacing, labels or a title. */
static bool
is_optional(const struct sdk_backlog *b, int i)
{
	return sdk_held_is(b, i, SDK_HELD_ROW) &&
	    (b->held[i].may_be_divider ||
	        sdk_row_counts_columns(&b->held[i].row) ||
	        sdk_span_only(sdk_held_text(b, i), " \t,;\"") ||
	        sdk_held_is_number(b, i));
}

bool
sdk_board_fits(const struct sdk_backlog *b, int first, int size)
{
	struct sdk_cause cause;

	return size <= SDK_MAX_SIZE && first + size <= end_of_rows(b, first) &&
	    sdk_first_bad_row(&b->held[first], size, size, &cause) == size;
}

/* Whether rows make a board with even gaps, and with no clashing digits. */
static bool
is_convincing(const struct sdk_backlog *b, int first, int size)
{
	return sdk_board_fits(b, first, size) &&
	    sdk_board_band(&b->held[first], size) > 0 &&
	    !sdk_board_clashes(&b->held[first], size);
}

/* Returns the row under a board's widest gap; on a tie, the last. */
static int
widest_gap(const struct sdk_backlog *b, int first, int end)
{
	int widest = first + 1;

	for (int i = widest; i < end; i++)
		widest = b->held[i].gap >= b->held[widest].gap ? i : widest;
	return widest;
}

/* Whether a gap inside a board more likely ends a board that lacks rows. */
static bool
shows_end(const struct sdk_backlog *b, int first, int size, int gap)
{
	if (b->missing > 0)
		return true;

	/* A lone divider proves nothing: Markdown has one under row 1. */
	return sdk_board_band(&b->held[first], size) == 0 &&
	    (gap > SDK_GAP_DIVIDER || !sdk_board_fits(b, first, size) ||
	        sdk_board_clashes(&b->held[first], size));
}

struct sdk_run
sdk_run_measure(const struct sdk_backlog *b, int first)
{
	const struct sdk_held *held = b->held;
	int stop = end_of_rows(b, first);
	int size = sdk_board_size(
	    &held[first], stop - first, sdk_ruled_size(&b->reading->expected));
	struct sdk_run run = { SDK_RUN_WHOLE, first, first,
		size < SDK_MINI ? SDK_CLASSIC : size };

	while (run.end + run.size <= stop) {
		int at = run.end, widest = widest_gap(b, at, at + run.size);

		run.end += run.size;

		int inner = held[widest].gap,
		    after = sdk_gap_before(b, run.end);

		if (run.end == stop && (after <= inner || b->awaits_statistics))
			break;
		if (after < inner && shows_end(b, at, run.size, inner))
			return (struct sdk_run){ SDK_RUN_BROKEN, first, widest,
				run.size };
		if (after > inner || is_optional(b, run.end))
			return run;

		/* A gap like a band's ends a board that has no clash. */
		if (after == inner && after > held[at + 1].gap &&
		    b->missing == 0 && sdk_board_fits(b, at, run.size) &&
		    !sdk_board_clashes(&held[at], run.size))
			return run;
	}
	if (!is_final(b, stop))
		run.outcome = SDK_RUN_OPEN;
	else if (run.end < stop)
		run.outcome = SDK_RUN_BROKEN;
	run.end = stop;
	return run;
}

bool
sdk_size_is_supported(const struct sdk_backlog *b, int size)
{
	return sdk_size_is_plain(size) || size == SDK_MINI ||
	    size == sdk_ruled_size(&b->reading->expected);
}

/* Whether no wider gap separates this board from the one before. */
static bool
is_joined(const struct sdk_backlog *b, int first)
{
	return first == 0 && b->reading->after_board &&
	    b->held[0].gap <= sdk_gap_before(b, 1);
}

/*
 * Whether a board can be emitted before the next line is seen. A person or a
 * program that sends one board waits for its answer.
 */
static bool
can_emit_early(const struct sdk_backlog *b, struct sdk_run run)
{
	const struct sdk_reading *r = b->reading;
	const struct sdk_held *rows = &b->held[run.first];
	int size = run.size;

	if (run.end - run.first != size || !sdk_size_is_supported(b, size) ||
	    (size == SDK_MINI && rows->row.style != SDK_PACKED &&
	        r->options.size != SDK_MINI))
		return false;
	if (r->is_typed)
		return !is_optional(b, run.first) ||
		    is_convincing(b, run.first, size);
	return !b->awaits_statistics && b->missing == 0 &&
	    !is_joined(b, run.first) && !is_optional(b, run.first) &&
	    is_convincing(b, run.first, size) &&
	    (sdk_size_is_grid(size) || size == SDK_SAMURAI_SIDE ||
	        size == sdk_ruled_size(&r->expected));
}

static bool
is_small_grid(const struct sdk_row *row)
{
	for (int i = 0; i < SDK_SMALL_CELLS && i < row->width; i++)
		if (row->glyph[i] > SDK_SMALL &&
		    !sdk_glyph_is_blank(row->glyph[i]))
			return false;
	return row->style == SDK_PACKED && row->width == SDK_SMALL_CELLS;
}

/* Scores a run. A single board beats several, and an open run a closed one. */
static int
score_of(const struct sdk_backlog *b, struct sdk_run run)
{
	enum { WHOLE = 1, OPEN = 2, ONE_WHOLE = 3, ONE_OPEN = 4 };
	bool is_one = run.end - run.first <= run.size;

	if (run.outcome == SDK_RUN_OPEN)
		return is_one ? ONE_OPEN : OPEN;
	if (run.outcome == SDK_RUN_WHOLE &&
	    sdk_board_fits(b, run.first, run.size))
		return is_one ? ONE_WHOLE : WHOLE;
	return 0;
}

/* Picks the best start among `lead` optional rows and the row after them. */
static struct sdk_run
find_start(const struct sdk_backlog *b, struct sdk_run best, int lead)
{
	int first = best.first, most = score_of(b, best);

	/* With labels at its top and side, a board looks one size larger. */
	if (!sdk_size_is_grid(best.size) &&
	    sdk_row_counts_columns(&b->held[first].row) && most > 0 &&
	    b->held[first].row.glyph[0] >= SDK_EMPTY)
		most = 0;

	for (int start = first + 1;
	     start <= first + lead && sdk_held_is_row(b, start); start++) {
		struct sdk_run run = sdk_run_measure(b, start);
		int score = score_of(b, run);

		if (b->reading->is_typed && can_emit_early(b, run))
			return (struct sdk_run){ SDK_RUN_WHOLE, start, run.end,
				run.size };
		if (score > most) {
			most = score;
			best = run;
		} else if (score == most && score > 0 &&
		    best.outcome == SDK_RUN_WHOLE) {
			best.outcome = SDK_RUN_AMBIGUOUS;
		}
	}
	return best;
}

struct sdk_run
sdk_run_find(const struct sdk_backlog *b, int first)
{
	struct sdk_run run = sdk_run_measure(b, first);
	int stop = end_of_rows(b, first), lead = 0;

	if (run.outcome == SDK_RUN_OPEN && can_emit_early(b, run)) {
		run.outcome = SDK_RUN_WHOLE;
		return run;
	}
	while (lead < run.size && is_optional(b, first + lead))
		lead++;
	if (lead < run.size && (first + lead < stop || b->reading->in_list))
		return find_start(b, run, lead);

	/* Optional rows alone are a board only if they exactly fill one. */
	if (first + lead == stop && !is_final(b, stop))
		run.outcome = SDK_RUN_OPEN;
	else if (lead < run.size || is_joined(b, first) ||
	    sdk_held_is(b, first - 1, SDK_HELD_SPACING) ||
	    (first + lead < stop && b->held[first + lead].gap == 0))
		run = (struct sdk_run){ SDK_RUN_EMPTY, first + 1, first + 1,
			run.size };
	return run;
}

bool
sdk_run_is_small_grids(const struct sdk_backlog *b, int first, int *end)
{
	const struct sdk_reading *r = b->reading;
	int small = 0, wide = 0;

	for (*end = first;
	     *end < first + SDK_SMALL_CELLS && sdk_held_is_row(b, *end);
	     ++*end) {
		small += is_small_grid(&b->held[*end].row);
		wide += b->held[*end].row.width == SDK_SMALL_CELLS;
	}
	if (2 * small < *end - first ||
	    (*end - first < SDK_SMALL_CELLS && !is_final(b, *end)) ||
	    r->options.size == SDK_SMALL_CELLS ||
	    r->expected.announced != SDK_ALPHABET_UNKNOWN)
		return false;

	/* Sixteen such rows are one 16x16 if their digits do not clash. */
	return wide < SDK_SMALL_CELLS ||
	    (r->in_list && r->last_size == SDK_SMALL) ||
	    (small == wide && !is_convincing(b, first, SDK_SMALL_CELLS));
}

bool
sdk_run_is_out_of_step(const struct sdk_backlog *b, struct sdk_run run)
{
	enum { PROOF = 6 }; /* so many sound boards are no accident */
	int size = run.size,
	    start = run.first + (run.end - run.first) / size * size -
	    (PROOF + 1) * size;

	for (int shift = 0; shift < size; shift++) {
		int tidy = 0;

		while (tidy < PROOF &&
		    is_convincing(b, start + shift + tidy * size, size))
			tidy++;
		if (tidy == PROOF)
			return shift > 0;
	}
	return false;
}
