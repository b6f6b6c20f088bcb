/* Translates the JSON of f-puzzles, and of the tools that follow it. */
#ifndef SDK_READ_SOURCES_FPUZZLES_H
#define SDK_READ_SOURCES_FPUZZLES_H

#include "read/sources/source.h"
#include "read/tree/tree.h"

/* Whether a node is an object with a size, and rows of cell objects. */
bool sdk_is_fpuzzle(const struct sdk_tree_node *node);

/* The notes are a game's givens, then the solution, title, author and prose. */
void sdk_translate_fpuzzle(
    struct sdk_translation *to, const struct sdk_tree_node *puzzle);

/* Writes the clues in a list, such as "arrow". An unknown key is a fault. */
bool sdk_put_clues(struct sdk_translation *to, const struct sdk_tree_node *list,
    const int *regions);

/* Sets the fault that a name is not known, and returns false. */
bool sdk_refuse_unknown(
    struct sdk_translation *to, const char *what, struct sdk_span name);

#endif
