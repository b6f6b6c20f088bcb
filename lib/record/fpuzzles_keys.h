/* What the reader and the writer of f-puzzles JSON must agree on. */
#ifndef SDK_RECORD_FPUZZLES_KEYS_H
#define SDK_RECORD_FPUZZLES_KEYS_H

#include "puzzle/clue.h"

struct sdk_fpuzzles_key {
	/* A second key is for odd cells, a rising diagonal, or row indexers. */
	const char *names[2];
	bool is_add_on; /* SudokuPad draws nothing for such a key */
};

extern const struct sdk_fpuzzles_key sdk_fpuzzles_keys[SDK_RULE_KINDS];

/*
 * Two keys are ours, and other programs ignore them. One holds, as an ISS
 * string, the clues that have no field. The other is a checksum of the members
 * from "ruleset" up to itself. While it is valid, the prose and drawings among
 * them are known to add nothing to the fields and that string.
 */
#define SDK_ISS_KEY "sdkrules"
#define SDK_CHECKSUM_KEY "sdkseal"

/* It ignores spaces and punctuation, so the text may be JSON or its tokens. */
int sdk_fpuzzles_checksum(struct sdk_span text);

#endif
