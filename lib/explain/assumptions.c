/* The sentences that suppose something, and follow where it leads. */
#include "explain/premise.h"
#include "explain/reasons.h"

void
sdk_say_ground(const struct sdk_voice *v, int ground)
{
	static const char *const grounds[] = {
		[SDK_LAST_DIGIT] = "last digit",
		[SDK_RIVAL] = "clash",
		[SDK_ASSUMED] = "assumption",
		[SDK_BY_LOCKING] = "locked candidates",
		[SDK_BY_NAKED_PAIR] = "naked pair",
		[SDK_BY_HIDDEN_PAIR] = "hidden pair",
	};

	if (ground < SDK_CLASSIC_HOUSES)
		sdk_say(v, "last place in %h", ground);
	else
		sdk_say(v, grounds[ground]);
}

/* Removals in a row that one kind of pattern makes share their ground. */
static void
put_link(const struct sdk_voice *v, const struct sdk_link *link, bool is_last)
{
	sdk_say(v, "%f", link->fact);
	if (link->ground == SDK_RIVAL ||
	    (!is_last && link->ground > SDK_ASSUMED &&
	        link[1].ground == link->ground))
		return;
	sdk_say(v, " (");
	sdk_say_ground(v, link->ground);
	sdk_say(v, ")");
}

/*
 * Each chain as a player would try it out: the digits that it places, and its
 * end. That a placed digit rules out its rivals goes without saying.
 */
static void
say_proof(const struct sdk_voice *v, const struct sdk_proof *proof)
{
	bool said[2 * SDK_CLASSIC * SDK_CLASSIC_CELLS] = { false };
	const char *joint = "";
	int assumed = -1;

	for (size_t i = 0; i < proof->count; i++) {
		const struct sdk_link *link = &proof->link[i];
		bool is_last =
		    i + 1 == proof->count || link[1].ground == SDK_ASSUMED;

		if (link->ground == SDK_ASSUMED && link->fact == assumed) {
			joint = "; but also ";
		} else if (link->ground == SDK_ASSUMED) {
			assumed = link->fact;
			memset(said, 0, sizeof said);
			sdk_say(v, i > 0 ? "; if %f" : "if %f", assumed);
			joint = ", then ";
		} else if (is_last ||
		    (link->ground != SDK_RIVAL && !said[link->fact])) {
			sdk_say(v,
			    is_last && strcmp(joint, ", ") == 0 ? ", and so "
			                                        : joint);
			put_link(v, link, is_last);
			said[link->fact] = true;
			joint = ", ";
		}
		if (is_last && link->ground == SDK_ASSUMED)
			sdk_say(v, "%s%f", joint, assumed);
	}
}

void
sdk_say_cycle(const struct sdk_voice *v, const struct sdk_step *step)
{
	const struct sdk_proof *ring = step->proof;
	const char *format = "; if not, the ring runs backwards: %f";

	say_proof(v, ring);
	for (size_t i = ring->count; i-- > 0;) {
		if (sdk_fact_is_on(ring->link[i].fact))
			continue;
		sdk_say(v, format, ring->link[i].fact ^ 1);
		format = ", %f";
	}
	sdk_say(v, "; each candidate that goes is ruled out both ways");
}

static void
say_chain(const struct sdk_voice *v, const struct sdk_step *step)
{
	say_proof(v, step->proof);
	sdk_say(v, "; that is a contradiction, so %f",
	    step->proof->link[0].fact ^ 1);
}

void
sdk_say_forcing(const struct sdk_voice *v, const struct sdk_step *step)
{
	int assumed = step->proof->link[0].fact;
	int cell = sdk_fact_cell(assumed), digit = sdk_fact_digit(assumed);

	switch (step->kind.subtype) {
	case SDK_ON_OR_OFF:
		sdk_say(v, "try %c with and without %d: ", cell, digit);
		break;
	case SDK_EACH_DIGIT:
		sdk_say(v, "try each candidate of %c: ", cell);
		break;
	case SDK_EACH_PLACE:
		sdk_say(v, "try each place for %d in %h: ", digit,
		    step->group.house);
		break;
	default:
		say_chain(v, step);
		return;
	}
	say_proof(v, step->proof);
	sdk_say(v, "; every case ends the same way");
}

static void
say_event(const struct sdk_voice *v, const struct sdk_event *event)
{
	sdk_say(v, sdk_is_one(event->digits) ? "%c=%O (" : "%c is %O (",
	    event->cell, event->digits);
	if (event->ground == SDK_BY_CONDITION)
		sdk_name_condition(v, event->condition);
	else if (event->ground == SDK_LAST_IN_HOUSE)
		sdk_say(v, "last place in %h", event->house);
	else
		sdk_say(v, "last digit");
	sdk_say(v, "), ");
}

void
sdk_say_trial(const struct sdk_voice *v, const struct sdk_step *step)
{
	const struct sdk_event *first = step->events,
	                       *last = first + step->event_count - 1;

	sdk_say(v, "if %c=%D, then ", first->cell, first->digits);
	for (const struct sdk_event *event = first + 1; event < last; event++)
		say_event(v, event);
	if (last > first + 1)
		sdk_say(v, "and so ");
	if (last->ground == SDK_BY_CONDITION) {
		sdk_name_condition(v, last->condition);
		sdk_say(v, " cannot be satisfied");
	} else if (last->ground == SDK_LAST_IN_HOUSE) {
		sdk_say(v, "%h has no place for %d", last->house, last->digit);
	} else {
		sdk_say(v, "%c has no digit left", last->cell);
	}
	sdk_say(v, "; that is a contradiction, so %c<>%D", first->cell,
	    first->digits);
}
