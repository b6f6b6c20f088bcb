/*
 * Reads a step as sdk-explain writes it: the grid after the step, then its
 * move, technique, reason, marks and pattern. The last two may be missing.
 *
 * A pattern is words such as cell:r1c1,r1c2=57 and weak:r1c1=5>r1c9=5. Each has
 * a role, and then one node (cells and digits) or the two ends of a link.
 */
#ifndef SDK_RECORD_STEP_NOTES_H
#define SDK_RECORD_STEP_NOTES_H

#include "puzzle/cell_set.h"
#include "record/record.h"

struct sdk_step_notes {
	struct sdk_span heading; /* the technique, with the tab before it */
	struct sdk_span reason, pattern;
	sdk_digits removed[SDK_MAX_CELLS], added[SDK_MAX_CELLS];
};

/* Returns false if the record is no step. */
bool sdk_record_step(
    struct sdk_step_notes *step, const struct sdk_record *record);

enum sdk_part_role {
	SDK_PART_BASE,  /* a house in which the step looks */
	SDK_PART_COVER, /* a house that loses candidates */
	SDK_PART_CLUE,
	SDK_PART_CELL,
	SDK_PART_OTHER,  /* cells of a second kind, such as fins */
	SDK_PART_BLOCK,  /* digits that force a hidden single */
	SDK_PART_PLAYED, /* the filled cells that are not givens */
	SDK_PART_STRONG, /* this and the rest are links */
	SDK_PART_WEAK,
	SDK_PART_THEN,
	SDK_PART_ROLES
};

/* The mask of the roles that a step rests on, without its houses. */
#define SDK_PARTS_PROPER \
	(~(1U << SDK_PART_BASE | 1U << SDK_PART_COVER | 1U << SDK_PART_PLAYED))

struct sdk_part_node {
	struct sdk_cell_set cells; /* never empty */
	sdk_digits digits; /* those that matter there; 0 if not stated */
};

/* One word of a pattern. */
struct sdk_step_part {
	enum sdk_part_role role;
	struct sdk_part_node node;
	struct sdk_part_node to; /* of a link */
};

/* Takes the next part off a pattern, and skips what is unknown or damaged. */
bool sdk_pattern_next(struct sdk_span *rest, const struct sdk_grid *grid,
    struct sdk_step_part *part);

/* The cells of all the parts with these roles; bit n is role n. */
struct sdk_cell_set sdk_pattern_cells(
    struct sdk_span pattern, const struct sdk_grid *grid, unsigned roles);

/* Writes the step's grid without the digits that were played. */
void sdk_step_givens(char *givens, const struct sdk_step_notes *step,
    const struct sdk_puzzle *puzzle);

#endif
