/* Clues as the rule fields of f-puzzles. */
#ifndef SDK_PRINT_EXPORT_FIELDS_H
#define SDK_PRINT_EXPORT_FIELDS_H

#include "print/export/fpuzzles_builder.h"

/* Adds a clue to the draft. False if a player could not be shown it. */
bool sdk_draft_add(struct sdk_draft *d, const struct sdk_clue *c);

#endif
