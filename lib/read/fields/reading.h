/* What is known of a file so far, and the one way from there to its records. */
#ifndef SDK_READ_FIELDS_READING_H
#define SDK_READ_FIELDS_READING_H

#include "read/cells/rows.h"
#include "read/cells/text_grid.h"
#include "read/keywords.h"
#include "read/read_options.h"
#include "record/batch.h"

#define SDK_VARIANT_CAUSE \
	"variant rules (%.*s): as plain Sudoku the answer would be wrong"

/* Of a line, and of a string, tag or record's notes in a document. */
enum { SDK_LONGEST_TEXT = 1024 * 1024 };

/* One value of a record: a column of a line, or a member of an object. */
struct sdk_field {
	struct sdk_span key, text;
	enum sdk_role role;

	/*
	 * A document has read its values. The text of a grid is then as in the
	 * stream, or the cause of its damage, and its key is its title or
	 * empty.
	 */
	enum sdk_text_kind kind;
	int64_t line;
};

struct sdk_fields {
	struct sdk_field *field;
	size_t count, capacity;
	bool of_document;
	bool is_spaced;     /* spaces part its columns */
	bool names_puzzle;  /* some key does, even if its value is missing */
	bool is_overfull;   /* it has more columns than its header has names */
	bool is_misaligned; /* or fewer */
	bool failed;
};

/* All zeros to begin with, but for the options. */
struct sdk_reading {
	struct sdk_batch *batch; /* during a call */
	struct sdk_read_options options;
	struct sdk_expectation expected;

	/*
	 * What comments have said of the next grid, and the line of the last.
	 */
	struct sdk_buffer marks, rules;
	const struct sdk_rules
	    *stated; /* their shape, to which `expected` points */
	struct sdk_cause variant_named;
	int candidates_size;
	int64_t comment_line;
	struct sdk_walled walled;

	int last_size; /* of a grid; 0 until there has been one */
	bool has_emitted;
	bool in_list;       /* the last record had a line to itself */
	bool after_board;   /* or it was a grid in rows */
	bool is_recovering; /* of a broken document: see document.c */
	bool unterminated;  /* the line in hand is the last, and has no end */
	bool is_typed;      /* so that a board must not wait for what follows */
	unsigned warned;    /* a set of enum sdk_warning */

	/* *Noise* is lines that are not understood. A run of it has one '?'. */
	int64_t first_noise, last_noise;

	/* The record in hand. */
	struct sdk_fields fields;
	struct sdk_text_grid grid;
	struct sdk_buffer notes, translated;
};

/* Warnings that are given once a file. None is about a puzzle's own cells. */
enum sdk_warning { SDK_WARN_STATE, SDK_WARN_STATISTICS, SDK_WARN_TEXT_AFTER };

void sdk_fields_add(struct sdk_fields *fields, struct sdk_field field);

/* Whether the text is a source, damaged or not. It becomes the grid in hand. */
bool sdk_read_source(struct sdk_reading *r, struct sdk_span text);

/* Reads the field that is the record's own grid, and returns it; or NULL. */
const struct sdk_field *sdk_fields_choose(struct sdk_reading *r);

/* Makes notes of the other fields. Some can make the grid a damaged one. */
void sdk_fields_note(struct sdk_reading *r, const struct sdk_field *own);

/* Gives the grid and the notes in hand as a record. False if that is a '?'. */
bool sdk_emit(struct sdk_reading *r, int64_t line);

/* Passes on an earlier tool's '?', if these are the notes of one. */
bool sdk_emit_failure(
    struct sdk_reading *r, struct sdk_span notes, int64_t line);

void sdk_refuse(struct sdk_reading *r, int64_t line, const char *cause);
void sdk_warn_once(
    struct sdk_reading *r, int64_t line, enum sdk_warning warning);

/* Refuses noise, but outside a list only the first of a run. */
void sdk_refuse_noise(struct sdk_reading *r, int64_t line, const char *cause);

/* The same for a line of text, of which it quotes the start. */
void sdk_refuse_text(struct sdk_reading *r, int64_t line, struct sdk_span text);

/* Says how far a run of noise went. */
void sdk_end_noise(struct sdk_reading *r);

/* Refuses the grid in hand if it may be just the start of a larger one. */
void sdk_check_truncation(struct sdk_reading *r);

/* Whether a constraint string says more than a size. A damaged one may. */
bool sdk_text_states_rules(struct sdk_span text);

#endif
