/* The minlex form of a solution, which needs next to no search. */
#ifndef SDK_CANON_CANON_FULL_H
#define SDK_CANON_CANON_FULL_H

#include <stdbool.h>

/* Writes 81 symbols. Returns false instead if a cell is blank or clashes. */
bool sdk_canon_full_form(const char *grid, char *form);

#endif
