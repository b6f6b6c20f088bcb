/*
 * A store of unavoidable sets. Such a set holds orbits of which a puzzle must
 * keep at least one, or else have a second solution. A kept orbit hits the sets
 * that hold it. The store has a fixed size, and when full overwrites old sets.
 */
#ifndef SDK_HUNT_UNAVOIDABLE_H
#define SDK_HUNT_UNAVOIDABLE_H

#include <stdbool.h>
#include <stdint.h>

/*
 * That is 2,048 sets. Twice as many cost more to survey than they save, and
 * with half as many, too many have to be found again.
 */
enum { SDK_STORE_WORDS = 32 };

/* Some of the sets: a bit for each slot of the store. */
struct sdk_set_mask {
	uint64_t word[SDK_STORE_WORDS];
};

/*
 * The caller sets `orbits` and `holding`. That array and the rest start as 0.
 */
struct sdk_unavoidables {
	int orbits;

	/* For each orbit, the sets that hold it. */
	struct sdk_set_mask *holding;
	struct sdk_set_mask filled;
	int words; /* that have ever been used */
	int next_victim;
};

/* Adds a set, with a flag for each orbit, and drops its supersets. */
void sdk_unavoidables_add(struct sdk_unavoidables *store, const bool *member);

/* The state of the sets when some orbits are kept, and some are undecided. */
struct sdk_survey {
	struct sdk_set_mask hit_once;

	/* Of the sets that are not hit, those with the fewest open orbits. */
	struct sdk_set_mask narrowest;
	enum sdk_outlook {
		SDK_UNHITTABLE, /* the narrowest have no open orbit */
		SDK_FORCED,     /* they have one each */
		SDK_CHOICE,     /* they have several */
		SDK_ALL_HIT
	} outlook;
};

void sdk_unavoidables_survey(const struct sdk_unavoidables *store,
    const bool *kept, const bool *open, struct sdk_survey *survey);

/* Whether any of these sets holds an orbit, and how many do. */
bool sdk_any_holds(const struct sdk_unavoidables *store,
    const struct sdk_set_mask *sets, int orbit);
int sdk_count_holding(const struct sdk_unavoidables *store,
    const struct sdk_set_mask *sets, int orbit);

#endif
