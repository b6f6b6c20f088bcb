/*
 * The minlex form of a 9x9 grid: the least text, with blanks below digits,
 * among all that arise by transposing it, by permuting bands, stacks, and the
 * rows and columns within them, and by renaming digits.
 */
#ifndef SDK_CANON_CANON_H
#define SDK_CANON_CANON_H

#include <stdbool.h>

/* Writes 81 symbols. The grid need not be valid. False if memory fails. */
bool sdk_canon_form(const char *grid, char *form);

#endif
