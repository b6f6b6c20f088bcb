/* The JSON of f-puzzles, and of the setters' tools that follow it. */
#ifndef SDK_READ_SOURCES_FPUZZLES_H
#define SDK_READ_SOURCES_FPUZZLES_H

#include "read/documents/tree.h"
#include "read/sources/translation.h"

/* An object with a size, and rows of cell objects. */
bool sdk_is_fpuzzle(const struct sdk_tree_node *node);

/* Its notes are a game's givens, its solution, title, author and prose. */
void sdk_translate_fpuzzle(
    struct sdk_translation *to, const struct sdk_tree_node *puzzle);

/*
 * The same for text that is all in hand. Returns whether it is such an object.
 */
bool sdk_translate_json(struct sdk_translation *to, struct sdk_span text);

#endif
