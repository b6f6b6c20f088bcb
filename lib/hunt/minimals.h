/* Listing every minimal puzzle inside a given one. */
#ifndef SDK_HUNT_MINIMALS_H
#define SDK_HUNT_MINIMALS_H

#include "hunt/symmetry.h"
#include "puzzle/puzzle.h"
#include "simd/level.h"

struct sdk_listing {
	struct sdk_puzzle puzzle; /* with exactly one solution */
	enum sdk_symmetry symmetry;
	enum sdk_simd_level level;
	double deadline; /* the calls below may put it off */

	/* Sees each once, in an order that is the same at every level. */
	void (*visit)(const char *minimal, void *context);
	void (*pause)(void *context); /* now and then; not NULL */
	void *context;

	bool gave_up; /* out: the deadline passed, so some may be missing */
};

/* Memory does not grow with their number. Returns false if it fails. */
bool sdk_list_minimals(struct sdk_listing *listing);

#endif
