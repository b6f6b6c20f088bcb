/* A *clue* is an object in one of f-puzzles' lists, such as a cage or a dot. */
#ifndef SDK_READ_SOURCES_CLUES_H
#define SDK_READ_SOURCES_CLUES_H

#include "read/documents/tree.h"
#include "read/sources/translation.h"

/* Writes a list's clues, on a map of regions. An unknown key is a fault. */
bool sdk_put_clues(struct sdk_translation *to, const struct sdk_tree_node *list,
    const int *regions);

/* Sets the fault that a name is not known, and returns false. */
bool sdk_refuse_unknown(
    struct sdk_translation *to, const char *what, struct sdk_span name);

#endif
