/*
 * The last resort for puzzles that are not classic. A trial assumes one
 * candidate, and looks ahead to a contradiction. Every candidate is tried, for
 * one more round than the quickest so far took. Each refutation is cut to the
 * events that lead to its contradiction. The shortest is then cut further, to
 * those without which it fails.
 */
#include <limits.h>
#include <stdlib.h>

#include "base/clock.h"
#include "logic/clues/lookahead.h"
#include "logic/finder.h"

struct trial {
	const struct sdk_topology *topology;
	struct sdk_lookahead start, now;
	struct sdk_log log;
	struct sdk_buffer needed;     /* a flag for each event of the log */
	struct sdk_buffer refutation; /* the best so far, as events */
	int most_rounds;
};

static void
begin(struct trial *t, bool is_logged)
{
	sdk_lookahead_copy(&t->now, &t->start);
	t->now.log = is_logged ? &t->log : NULL;
	t->log.events.len = 0;
}

/* Flags the events before `before` that removed these digits from the cells. */
static void
need_causes(struct trial *t, int before, const sdk_cell *cells, int count,
    sdk_digits digits)
{
	for (int i = 0; i < count; i++) {
		sdk_digits gone = t->start.digits[cells[i]] &
		    ~t->now.digits[cells[i]] & digits;

		while (gone != 0) {
			int cause = t->log.cause[cells[i]][sdk_bits_pop(&gone)];

			if (cause < before)
				t->needed.data[cause] = true;
		}
	}
}

static void
need_premises(struct trial *t, const struct sdk_event *event, int index)
{
	const sdk_cell cell = (sdk_cell)event->cell;

	if (event->reason == SDK_LAST_IN_HOUSE)
		need_causes(t, index, t->topology->group[event->house].cells,
		    t->topology->size, sdk_bit(event->digit));
	else
		need_causes(t, index, &cell, 1, UINT32_MAX);
	if (event->reason == SDK_BY_CONDITION)
		need_causes(t, index, event->condition->cells,
		    event->condition->count, UINT32_MAX);
}

/* Drops from the log the events that the contradiction does not rest on. */
static void
drop_unneeded(struct trial *t)
{
	struct sdk_event *events = (void *)t->log.events.data;
	size_t count = t->log.events.len / sizeof *events, kept = 0;

	if (t->log.events.failed ||
	    sdk_buffer_reserve(&t->needed, count) == NULL)
		return;
	memset(t->needed.data, false, count);
	t->needed.data[0] = t->needed.data[count - 1] = true;
	for (size_t i = count; i-- > 0;)
		if (t->needed.data[i])
			need_premises(t, &events[i], (int)i);
	for (size_t i = 0; i < count; i++)
		if (t->needed.data[i])
			events[kept++] = events[i];
	t->log.events.len = kept * sizeof *events;
}

/* Whether the events still reach a contradiction if one of them is skipped. */
static bool
refutes(struct trial *t, const struct sdk_buffer *refutation, size_t skipped,
    bool is_logged)
{
	const struct sdk_event *events = (const void *)refutation->data;

	begin(t, is_logged);
	for (size_t i = 0; i < refutation->len / sizeof *events; i++)
		if (i != skipped && !sdk_lookahead_replay(&t->now, &events[i]))
			return true;
	return false;
}

static void
keep_log(struct trial *t, struct sdk_buffer *refutation)
{
	refutation->len = 0;
	sdk_buffer_add(refutation, t->log.events.data, t->log.events.len);
}

/* Drops each event that the refutation can spare, and then logs it afresh. */
static void
shorten(struct trial *t, struct sdk_buffer *refutation)
{
	struct sdk_event *events = (void *)refutation->data;

	for (size_t i = refutation->len / sizeof *events; i-- > 1;) {
		if (!refutes(t, refutation, i, false))
			continue;
		refutation->len -= sizeof *events;
		memmove(&events[i], &events[i + 1],
		    refutation->len - i * sizeof *events);
	}
	if (refutes(t, refutation, SIZE_MAX, true))
		keep_log(t, refutation);
}

/* If the candidate fails soon enough, leaves its refutation in the log. */
static bool
fails(struct trial *t, int cell, int digit)
{
	int rounds = 0;

	begin(t, true);
	if (sdk_lookahead_take(&t->now,
	        (struct sdk_event){
	            SDK_BY_ASSUMPTION, cell, .digits = sdk_bit(digit) }) &&
	    sdk_lookahead_follow(&t->now, t->most_rounds, &rounds))
		return false;
	if (rounds < t->most_rounds)
		t->most_rounds = rounds + 1;
	drop_unneeded(t);
	return true;
}

static bool
offer_refutation(struct sdk_query *query, struct trial *t)
{
	struct sdk_buffer *kept = &query->clues->events;
	struct sdk_step *step = query->step;

	shorten(t, &t->refutation);
	kept->len = 0;
	sdk_buffer_add(kept, t->refutation.data, t->refutation.len);
	query->failed |= kept->failed || t->refutation.failed ||
	    t->log.events.failed || t->needed.failed;
	if (query->failed || kept->len == 0)
		return false;
	step->events = (const void *)kept->data;
	step->event_count = (int)(kept->len / sizeof *step->events);
	step->kind.length = 2 * step->event_count;
	sdk_move_remove(&step->move, query->board, step->events->cell,
	    step->events->digits);
	return sdk_offer_step(query);
}

bool
sdk_find_trial(struct sdk_query *query)
{
	const struct sdk_board *board = query->board;
	struct trial *t = malloc(sizeof *t);

	query->failed |= t == NULL;
	if (t == NULL)
		return false;
	t->topology = board->topology;
	t->log.events = t->needed = t->refutation = (struct sdk_buffer){ 0 };
	t->most_rounds = INT_MAX;
	sdk_lookahead_start(&t->start, query->clues, board, true);
	for (int cell = 0; cell < board->topology->cells &&
	     !sdk_deadline_passed(query->deadline);
	     cell++)
		for (sdk_digits rest = board->candidates[cell]; rest != 0;)
			if (fails(t, cell, sdk_bits_pop(&rest)) &&
			    (t->refutation.len == 0 ||
			        t->log.events.len < t->refutation.len))
				keep_log(t, &t->refutation);

	bool is_taken = offer_refutation(query, t);

	sdk_buffer_free(&t->log.events);
	sdk_buffer_free(&t->needed);
	sdk_buffer_free(&t->refutation);
	free(t);
	return is_taken;
}
