/* A *transcript* is one puzzle's steps, in a format of sdk-explain(1). */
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

/* The caller sets the first four, and the rest are zeros. */
struct sdk_transcript {
	struct sdk_buffer *out;
	enum sdk_transcript_format format;
	const struct sdk_record *record;
	int64_t line; /* of the record in its file */

	const char *givens; /* of the puzzle as set; needed before any entry */
	struct sdk_cell_set played; /* as the record's own pattern has it */
	uint64_t steps;
	struct sdk_buffer move, reason; /* of the entry in hand */
};

/* The cells are those of the puzzle that is explained. */
void sdk_transcript_begin(struct sdk_transcript *t, const char *cells);

/* Frees all. If memory has failed, `out` says so. */
void sdk_transcript_end(struct sdk_transcript *t);

/* A step from this board. */
void sdk_transcript_step(struct sdk_transcript *t, const struct sdk_step *step,
    const struct sdk_board *board);

/* A correction, for which the caller has worded t->move and t->reason. */
void sdk_transcript_mistake(struct sdk_transcript *t,
    const struct sdk_played *before, const struct sdk_played *after);

/* Why there are no steps, as the caller has worded it in lines of t->reason. */
void sdk_transcript_verdict(struct sdk_transcript *t, enum sdk_verdict verdict);

/* A sentence for a person, so only in text. */
void sdk_transcript_remark(struct sdk_transcript *t, const char *sentence);

/* In place of all that, passes a '?' record on. */
void sdk_transcript_failure(struct sdk_transcript *t);

#endif
