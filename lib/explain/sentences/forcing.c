/* The sentences of forcing chains and trials, which follow an assumption. */
#include "explain/sentences/reasons.h"

void
sdk_say_link_reason(const struct sdk_wording *w, int reason)
{
	static const char *const reasons[] = {
		[SDK_LAST_DIGIT] = "last digit",
		[SDK_RIVAL] = "clash",
		[SDK_ASSUMED] = "assumption",
		[SDK_BY_LOCKING] = "locked candidates",
		[SDK_BY_NAKED_PAIR] = "naked pair",
		[SDK_BY_HIDDEN_PAIR] = "hidden pair",
	};

	if (reason < SDK_CLASSIC_HOUSES)
		sdk_say(w, "last place in %h", reason);
	else
		sdk_say(w, reasons[reason]);
}

/* Consecutive removals by one kind of pattern share one mention of it. */
static void
put_link(const struct sdk_wording *w, const struct sdk_link *link, bool is_last)
{
	sdk_say(w, "%f", link->literal);
	if (link->reason == SDK_RIVAL ||
	    (!is_last && link->reason > SDK_ASSUMED &&
	        link[1].reason == link->reason))
		return;
	sdk_say(w, " (");
	sdk_say_link_reason(w, link->reason);
	sdk_say(w, ")");
}

/*
 * Says each chain as a player would try it out: the digits that it places, and
 * its end. That a placed digit rules out its rivals goes without saying.
 */
static void
say_proof(const struct sdk_wording *w, const struct sdk_proof *proof)
{
	bool said[2 * SDK_CLASSIC * SDK_CLASSIC_CELLS] = { false };
	const char *separator = "";
	int assumed = -1;

	for (size_t i = 0; i < proof->count; i++) {
		const struct sdk_link *link = &proof->link[i];
		bool is_last =
		    i + 1 == proof->count || link[1].reason == SDK_ASSUMED;

		if (link->reason == SDK_ASSUMED && link->literal == assumed) {
			separator = "; but also ";
		} else if (link->reason == SDK_ASSUMED) {
			assumed = link->literal;
			memset(said, 0, sizeof said);
			sdk_say(w, i > 0 ? "; if %f" : "if %f", assumed);
			separator = ", then ";
		} else if (is_last ||
		    (link->reason != SDK_RIVAL && !said[link->literal])) {
			sdk_say(w,
			    is_last && strcmp(separator, ", ") == 0
			        ? ", and so "
			        : separator);
			put_link(w, link, is_last);
			said[link->literal] = true;
			separator = ", ";
		}
		if (is_last && link->reason == SDK_ASSUMED)
			sdk_say(w, "%s%f", separator, assumed);
	}
}

void
sdk_say_cycle(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_proof *ring = step->proof;
	const char *format = "; if not, the ring runs backwards: %f";

	say_proof(w, ring);
	for (size_t i = ring->count; i-- > 0;) {
		if (sdk_literal_is_on(ring->link[i].literal))
			continue;
		sdk_say(w, format, ring->link[i].literal ^ 1);
		format = ", %f";
	}
	sdk_say(w, "; each candidate that goes is ruled out both ways");
}

void
sdk_say_forcing(const struct sdk_wording *w, const struct sdk_step *step)
{
	int assumed = step->proof->link[0].literal;
	int cell = sdk_literal_cell(assumed),
	    digit = sdk_literal_digit(assumed);

	switch (step->kind.subtype) {
	case SDK_ON_OR_OFF:
		sdk_say(w, "try %c with and without %d: ", cell, digit);
		break;
	case SDK_EACH_DIGIT:
		sdk_say(w, "try each candidate of %c: ", cell);
		break;
	case SDK_EACH_PLACE:
		sdk_say(w, "try each place for %d in %h: ", digit,
		    step->group.house);
		break;
	default:
		say_proof(w, step->proof);
		sdk_say(w, "; that is a contradiction, so %f", assumed ^ 1);
		return;
	}
	say_proof(w, step->proof);
	sdk_say(w, "; every case ends the same way");
}

static void
say_event(const struct sdk_wording *w, const struct sdk_event *event)
{
	sdk_say(w, sdk_is_one(event->digits) ? "%c=%O (" : "%c is %O (",
	    event->cell, event->digits);
	if (event->reason == SDK_BY_CONDITION)
		sdk_name_condition(w, event->condition);
	else if (event->reason == SDK_LAST_IN_HOUSE)
		sdk_say(w, "last place in %h", event->house);
	else
		sdk_say(w, "last digit");
	sdk_say(w, "), ");
}

void
sdk_say_trial(const struct sdk_wording *w, const struct sdk_step *step)
{
	const struct sdk_event *first = step->events,
	                       *last = first + step->event_count - 1;

	sdk_say(w, "if %c=%D, then ", first->cell, first->digits);
	for (const struct sdk_event *event = first + 1; event < last; event++)
		say_event(w, event);
	if (last > first + 1)
		sdk_say(w, "and so ");
	if (last->reason == SDK_BY_CONDITION) {
		sdk_name_condition(w, last->condition);
		sdk_say(w, " cannot be satisfied");
	} else if (last->reason == SDK_LAST_IN_HOUSE) {
		sdk_say(w, "%h has no place for %d", last->house, last->digit);
	} else {
		sdk_say(w, "%c has no digit left", last->cell);
	}
	sdk_say(w, "; that is a contradiction, so %c<>%D", first->cell,
	    first->digits);
}
