/* A transcript is one puzzle's steps, in a format of sdk-explain(1). */
#ifndef SDK_EXPLAIN_TRANSCRIPT_H
#define SDK_EXPLAIN_TRANSCRIPT_H

#include "logic/step.h"
#include "record/record.h"
#include "record/verdict.h"

enum sdk_transcript_format { SDK_AS_TEXT, SDK_AS_RECORDS, SDK_AS_JSON };

/* A game as the player sees it. A filled cell's mark is its digit. */
struct sdk_played {
	char cells[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS];
};

/* The caller sets the first four fields. The rest start as zeros. */
struct sdk_transcript {
	struct sdk_buffer *out;
	enum sdk_transcript_format format;
	const struct sdk_record *record;
	int64_t line; /* of the record in its file */

	const char *givens;         /* set this before the first entry */
	struct sdk_cell_set played; /* the cells that the input calls played */
	uint64_t steps;
	struct sdk_buffer move, reason; /* of the entry that is being written */
};

/* The cells are those of the puzzle that is explained. */
void sdk_transcript_begin(struct sdk_transcript *t, const char *cells);

/* Frees its buffers. If memory has failed, `out` says so. */
void sdk_transcript_end(struct sdk_transcript *t);

/* Writes a step. The board is the one before it. */
void sdk_transcript_step(struct sdk_transcript *t, const struct sdk_step *step,
    const struct sdk_board *board);

/* Writes a correction, whose words the caller has put in move and reason. */
void sdk_transcript_mistake(struct sdk_transcript *t,
    const struct sdk_played *before, const struct sdk_played *after);

/* Writes why there are no steps, which the caller has put in `reason`. */
void sdk_transcript_verdict(struct sdk_transcript *t, enum sdk_verdict verdict);

/* Writes a sentence for a person. Formats other than text omit it. */
void sdk_transcript_remark(struct sdk_transcript *t, const char *sentence);

/* Passes a '?' record on. It needs no begin or end. */
void sdk_transcript_failure(struct sdk_transcript *t);

#endif
