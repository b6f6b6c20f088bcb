#ifndef SDK_PUZZLE_VARIANT_H
#define SDK_PUZZLE_VARIANT_H

#include "puzzle/puzzle.h"

/* What a string of rules says. */
struct sdk_variant {
	/* NULL on failure. If there is no rule, an entry of sdk_plain_rules. */
	const struct sdk_rules *rules;
	char cells[SDK_MAX_CELLS]; /* its givens */
	char fault[128];           /* empty if memory failed */
};

#endif
