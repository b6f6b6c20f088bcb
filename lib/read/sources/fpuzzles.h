/* TOP */
#ifndef SDK_READ_SOURCES_FPUZZLES_H
#define SDK_READ_SOURCES_FPUZZLES_H

#include "read/sources/source.h"
#include "read/tree/tree.h"

/* An object with a size, and rows of cell objects. */
bool sdk_is_fpuzzle(const struct sdk_tree_node *node);

/* Its notes are a game's givens, its solution, title, author and prose. */
void sdk_translate_fpuzzle(
    struct sdk_translation *to, const struct sdk_tree_node *puzzle);

/*
 * The same for text that is all in hand. Returns whether it is such an object.
 */
bool sdk_translate_json(struct sdk_translation *to, struct sdk_span text);

/* Writes a list's clues, on a map of regions. An unknown key is a fault. */
bool sdk_put_clues(struct sdk_translation *to, const struct sdk_tree_node *list,
    const int *regions);

/* Sets the fault that a name is not known, and returns false. */
bool sdk_refuse_unknown(
    struct sdk_translation *to, const char *what, struct sdk_span name);

#endif
