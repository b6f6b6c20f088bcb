/*
 * Finding grids in JSON values, as they stream past. Only the path from the
 * root to the current value is held, one frame for each level.
 */
#ifndef SDK_READ_DOCUMENT_TREE_H
#define SDK_READ_DOCUMENT_TREE_H

#include "read/state.h"

enum { SDK_DEEPEST_JSON = 32, SDK_LONGEST_KEY = 48 };

/* A grid that was found, or the reason why it could not be read. */
struct sdk_find {
	int64_t line; /* 0 if nothing was found */
	struct sdk_draft draft;
	struct sdk_cause fault; /* empty if all is well */
};

struct sdk_frame {
	int64_t line;
	bool is_object, has_key, ignored;
	char key[SDK_LONGEST_KEY + 1];
	char variant[SDK_LONGEST_KEY + 1]; /* the key of a rule that is set */
	bool productive;                   /* a grid has come from within */
	bool lacks_puzzle;                 /* a puzzle's key had no grid */
	struct sdk_buffer notes;

	/* As an array: cells of its own, or rows of them. */
	struct sdk_draft cells;
	int cell_count, row_count, row_width, values;
	bool ragged;

	/* As an object: a grid that waits for its solution and its notes. */
	struct sdk_find puzzle, solution;
	struct sdk_buffer puzzle_notes;
};

struct sdk_tree {
	struct sdk_frame *frame; /* the root first */
	size_t capacity, ready;
	int depth;
	struct sdk_buffer notes, spare; /* of the grid being handed on */
	bool failed;                    /* for want of memory */
};

/* Each returns NULL, or what is wrong with the syntax. */
const char *sdk_tree_open(struct sdk_reader *reader, struct sdk_tree *tree);
const char *sdk_tree_key(struct sdk_tree *tree, struct sdk_span key);
const char *sdk_tree_scalar(struct sdk_reader *reader, struct sdk_tree *tree,
    struct sdk_span text, bool quoted);
const char *sdk_tree_close(struct sdk_reader *reader, struct sdk_tree *tree);

/* Whether memory has failed. */
bool sdk_tree_failed(const struct sdk_tree *tree);
void sdk_tree_release(struct sdk_tree *tree);

#endif
