/*
 * The state that all stages share while a file is read, and the way out to the
 * batch. A stage fills in the *current grid* and its notes, itself or by way of
 * a list of fields, and then calls sdk_emit().
 */
#ifndef SDK_READ_FIELDS_READING_H
#define SDK_READ_FIELDS_READING_H

#include "read/cells/rows.h"
#include "read/keywords.h"
#include "read/read_options.h"
#include "record/batch.h"

#define SDK_VARIANT_CAUSE \
	"variant rules (%.*s): as plain Sudoku the answer would be wrong"

/* The limit on a line, and on a string, tag or record's notes in a document. */
enum { SDK_LONGEST_TEXT = 1024 * 1024 };

/* A field is one value of a record: a column, or a member of an object. */
struct sdk_field {
	struct sdk_span key, text;
	enum sdk_role role;

	/*
	 * Only documents set these, as they have already read their grids. A
	 * grid's text is then in the stream's form, or is the cause of its
	 * damage, and its key is its title or empty.
	 */
	enum sdk_text_kind kind;
	int64_t line;
};

struct sdk_fields {
	struct sdk_field *field;
	size_t count, capacity;
	bool of_document;
	bool is_spaced;     /* its columns are separated by spaces */
	bool names_puzzle;  /* some key names it, even if it is missing */
	bool is_overfull;   /* it has more columns than its header has names */
	bool is_misaligned; /* it has more or fewer */
	bool failed;
};

/* Which half of a variant a record would be, if the other stood next to it. */
enum sdk_half { SDK_NO_HALF, SDK_ONLY_GRID, SDK_ONLY_RULES, SDK_BOTH_HALVES };

/* This starts as all zeros, except for the options. */
struct sdk_reading {
	struct sdk_batch *batch; /* valid during a call of the reader */
	struct sdk_read_options options;
	struct sdk_expectation expected;

	/*
	 * What comments have said of the next grid, and the line of the last.
	 * `stated` owns the shape to which expected.ruled points.
	 */
	struct sdk_buffer marks, rules;
	const struct sdk_rules *stated;
	struct sdk_cause variant_named;
	int candidates_size;
	int64_t comment_line;
	struct sdk_walled walled;

	int last_size;      /* of the last grid that was accepted, or 0 */
	enum sdk_half half; /* of the last record */
	bool has_emitted;
	bool in_list;       /* the last record had a line to itself */
	bool after_board;   /* it was a board */
	bool is_recovering; /* from a broken document: see documents/parse.c */
	bool unterminated;  /* the current line is last, with no newline */
	bool is_typed;      /* at a terminal, no board waits for more lines */
	unsigned warned;    /* a set of enum sdk_warning */

	/*
	 * *Noise* is lines that are not understood. A stretch of it, between
	 * these lines, gets only one '?'.
	 */
	int64_t first_noise, last_noise;

	/* The current record, and room for a source's rules. */
	struct sdk_fields fields;
	struct sdk_text_grid grid;
	struct sdk_buffer notes, translated;
};

/* Warnings that are given once a file. None is about a puzzle's own cells. */
enum sdk_warning { SDK_WARN_STATE, SDK_WARN_STATISTICS, SDK_WARN_TEXT_AFTER };

void sdk_fields_add(struct sdk_fields *fields, struct sdk_field field);

/* Whether text is a link or the like. If so, it becomes the current grid. */
bool sdk_read_source(struct sdk_reading *r, struct sdk_span text);

/* Picks the field that is column 1, and makes it the current grid; or NULL. */
const struct sdk_field *sdk_fields_choose(struct sdk_reading *r);

/* Makes notes of the other fields. One that states a rule spoils the grid. */
void sdk_fields_note(struct sdk_reading *r, const struct sdk_field *own);

/* Emits the current grid and notes as a record. False if it is refused. */
bool sdk_emit(struct sdk_reading *r, int64_t line);

/* Passes on an earlier tool's '?', if these are the notes of one. */
bool sdk_emit_failure(
    struct sdk_reading *r, struct sdk_span notes, int64_t line);

void sdk_refuse(struct sdk_reading *r, int64_t line, const char *cause);
void sdk_warn_once(
    struct sdk_reading *r, int64_t line, enum sdk_warning warning);

/* Refuses a line of noise. Outside a list, only the first gets a '?'. */
void sdk_refuse_noise(struct sdk_reading *r, int64_t line, const char *cause);

/* The same for a line of text, of which it quotes the start. */
void sdk_refuse_text(struct sdk_reading *r, int64_t line, struct sdk_span text);

/* Ends a stretch of noise, with a message that says how far it went. */
void sdk_end_noise(struct sdk_reading *r);

/* Refuses the current grid if it may be just the start of a larger one. */
void sdk_check_truncation(struct sdk_reading *r);

#endif
