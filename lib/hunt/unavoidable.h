/*
 * A store of *unavoidable sets*: sets of clans, of which a puzzle must keep one
 * or else have a second solution. A kept clan *hits* the sets that hold it. The
 * store has a fixed size, so it forgets.
 */
#ifndef SDK_HUNT_UNAVOIDABLE_H
#define SDK_HUNT_UNAVOIDABLE_H

#include <stdbool.h>
#include <stdint.h>

/* Twice as many cost more to survey than they save; half, more to refind. */
enum { SDK_STORE_WORDS = 32 };

/* Some of the sets: a bit for each place in the store. */
struct sdk_places {
	uint64_t word[SDK_STORE_WORDS];
};

/* The caller sets `clans` and `holding`. The rest, and that array, start 0. */
struct sdk_unavoidables {
	int clans;
	struct sdk_places *holding; /* for each clan, the sets that hold it */
	struct sdk_places filled;
	int words; /* that have ever been used */
	int next_victim;
};

/* Adds a set, with a flag for each clan, and drops its supersets. */
void sdk_unavoidables_add(struct sdk_unavoidables *store, const bool *member);

/* How the sets stand when some clans are kept, and some are still open. */
struct sdk_survey {
	struct sdk_places hit_once;
	struct sdk_places narrowest; /* unhit, and with the fewest open clans */
	enum sdk_outlook {
		SDK_LOST,   /* those have none */
		SDK_FORCED, /* one each */
		SDK_CHOICE, /* several */
		SDK_ALL_HIT
	} outlook;
};

void sdk_unavoidables_survey(const struct sdk_unavoidables *store,
    const bool *kept, const bool *open, struct sdk_survey *survey);

/* Whether any of these sets holds a clan, and how many do. */
bool sdk_any_holds(const struct sdk_unavoidables *store,
    const struct sdk_places *sets, int clan);
int sdk_count_holding(const struct sdk_unavoidables *store,
    const struct sdk_places *sets, int clan);

#endif
