/*
 * f-puzzles JSON while it is built. A clue goes into its rule's field
 * (fields.c), or if there is none, into an ISS string under a key of ours. A
 * clue that SudokuPad would not show is also drawn (drawings.c).
 */
#ifndef SDK_PRINT_EXPORT_FPUZZLES_BUILDER_H
#define SDK_PRINT_EXPORT_FPUZZLES_BUILDER_H

#include "base/buffer.h"
#include "print/paint/clue_summary.h"
#include "print/words.h"

enum {
	SDK_FP_CELLS = SDK_MAX_VARIANT_SIZE * SDK_MAX_VARIANT_SIZE,
	SDK_FP_SPOTS = 2 * SDK_MAX_VARIANT_SIZE + 3
};

struct sdk_fpuzzles_builder {
	const struct sdk_grid *grid;
	struct sdk_clue_summary summary;

	/* The object's members. One with no items has the value true. */
	struct sdk_fp_member {
		const char *key;
		struct sdk_buffer items;
	} members[SDK_RULE_KINDS];
	struct sdk_buffer fieldless; /* clues with no field, as an ISS string */

	struct sdk_buffer small_text[SDK_FP_CELLS]; /* by cell */
	bool taken[SDK_FP_SPOTS][SDK_FP_SPOTS];     /* by half cells */
	int letters, kinds_of_line;                 /* so far */
	enum sdk_rule last_line;
};

/* Returns the items of a member, which is added if it is new. */
struct sdk_buffer *sdk_fp_member(
    struct sdk_fpuzzles_builder *fp, const char *key);

/* Likewise, but begins an object there, which the caller fills and closes. */
struct sdk_buffer *sdk_fp_object(
    struct sdk_fpuzzles_builder *fp, const char *key);

/* Appends "R4C7" in quotes. The place may be just outside the grid. */
void sdk_fp_put_place(struct sdk_buffer *out, struct sdk_position at);

/* Appends a list of such names, between `before` and `after`. */
void sdk_fp_put_cells(struct sdk_buffer *out,
    const struct sdk_fpuzzles_builder *fp, const char *before,
    const sdk_cell *cells, int count, const char *after);

/* Claims the point between two places. Returns false if a sign has it. */
bool sdk_fp_claim(struct sdk_fpuzzles_builder *fp, struct sdk_position a,
    struct sdk_position b);

/* Returns the place outside the grid before a clue's cells, or after them. */
struct sdk_position sdk_fp_outside(const struct sdk_fpuzzles_builder *fp,
    const struct sdk_clue *c, bool is_after);

/* fields.c: adds a clue. Returns false if a player could not be shown it. */
bool sdk_fp_add(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c);

/* drawings.c: draws a clue as near to its style as can be, or returns false. */
bool sdk_fp_draw(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c);

/* Letters the cells of a cage, if its outline does not tell it from others. */
void sdk_fp_letter(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c);

/* Draws the small text that those two have left for the cells, and frees it. */
void sdk_fp_draw_small_text(struct sdk_fpuzzles_builder *fp);

/* Appends the rules in words that fit these drawings. */
void sdk_fp_state_rules(struct sdk_buffer *out,
    const struct sdk_fpuzzles_builder *fp, const struct sdk_words *language);

#endif
