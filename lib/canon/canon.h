/*
 * The minlex form of a 9x9 grid: the least text, with blanks below digits,
 * among all that arise by transposing it, by permuting bands, stacks, and the
 * rows and columns within them, and by renaming digits.
 */
#ifndef SDK_CANON_CANON_H
#define SDK_CANON_CANON_H

#include "base/buffer.h"

/* Working memory, for one thread. All zeros to begin with. */
struct sdk_canon_memory {
	struct sdk_buffer lists[2];
};

/* Writes 81 symbols. The grid need not be valid. False if memory fails. */
bool sdk_canon_form(
    struct sdk_canon_memory *canon, const char *grid, char *form);

void sdk_canon_free(struct sdk_canon_memory *canon);

#endif
