/* One row for each technique. Its sentence is in explain/. */
#ifndef SDK_LOGIC_TABLE_H
#define SDK_LOGIC_TABLE_H

#include "logic/hunt.h"

/* Which puzzles a technique is for, and so which memory its finder needs. */
enum sdk_technique_need {
	SDK_NEEDS_NOTHING,
	SDK_NEEDS_CLASSIC,
	SDK_NEEDS_WEB,   /* classic, with the memory for its chains */
	SDK_NEEDS_MODEL, /* any but classic */
	SDK_NEEDS_VARIANT
};

/* What a technique's harder forms add to its least rating. */
enum sdk_growth_of_rating {
	SDK_FIXED,
	SDK_BY_HOUSE,
	SDK_BY_LOOP,
	SDK_BY_EXTRAS,
	SDK_BY_LENGTH
};

struct sdk_technique_row {
	const char *name;
	sdk_finder *find;
	int size; /* for the finder */
	enum sdk_technique_need need;
	int least; /* rating; 0 if it has none */
	enum sdk_growth_of_rating growth;
};

extern const struct sdk_technique_row sdk_techniques[SDK_TECHNIQUES];

#endif
