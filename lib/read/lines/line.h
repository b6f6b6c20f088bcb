/*
 * Reads the lines that are in no document. A *list* is a stretch of records
 * that have a line each. Rows and other text are handed on to boards/.
 */
#ifndef SDK_READ_LINES_LINE_H
#define SDK_READ_LINES_LINE_H

#include "read/boards/backlog.h"
#include "read/fast_path.h"

/* What a header says of the columns below it. */
struct sdk_table {
	struct sdk_fields names; /* none without a header */
	struct sdk_buffer text;
	char separator;
	int roles[SDK_ROLES]; /* how many columns have each role */
};

/* ISS items on lines of their own, which are one puzzle so far. */
struct sdk_items {
	struct sdk_buffer text;
	struct sdk_buffer givens; /* the names of their cells */
	int64_t line;
	const char *fault;
	bool has_shape;
	bool is_list; /* they are one line, which only lists givens */
	int depth;    /* how many groups are open */

	/* The last line that was a whole puzzle by itself. */
	int64_t listed_line;
};

/* This starts as all zeros, except for backlog.reading and the format. */
struct sdk_lines {
	struct sdk_backlog backlog;
	struct sdk_table table, spare_table;
	struct sdk_line_format format; /* of the last one-line record */
	bool had_several;              /* that line had more than one puzzle */
	enum { SDK_NO_SECTION, SDK_PUZZLE_SECTION, SDK_OTHER_SECTION } section;

	/*
	 * Where a list began, and which columns there may be truncated grids.
	 */
	int64_t first_line;
	uint32_t suspect_columns;

	struct sdk_items items;
	struct sdk_buffer store, tidied, drawn; /* for the current line */
};

void sdk_line_take(struct sdk_lines *l, int64_t line, struct sdk_span text);

/* Takes a line that cannot be read. It may be a damaged row of a board. */
void sdk_line_take_fault(struct sdk_lines *l, int64_t line, const char *cause);

/* Emits or refuses all held lines, before a record or the end of the file. */
void sdk_lines_close(struct sdk_lines *l, enum sdk_next_input next_input);

/* Whether nothing is pending that could change what the next lines mean. */
bool sdk_lines_allow_fast_path(const struct sdk_lines *l);

/* iss_lines.c. Holds a line of items, unless it is a whole puzzle. */
bool sdk_items_take(struct sdk_lines *l, int64_t number, struct sdk_span text);

/* Emits the held items, if any, as a record. */
void sdk_items_emit(struct sdk_lines *l);

/* comments.c. Each returns whether the line is of its kind. */
bool sdk_take_comment(struct sdk_lines *l, int64_t line, struct sdk_span text);
bool sdk_take_annotation(
    struct sdk_lines *l, int64_t line, struct sdk_span text);

/* Whether text such as "variant: killer" says that a grid is not plain. */
bool sdk_names_rules(struct sdk_span text);

/* Adds to the rules that are kept for the next grid. */
void sdk_take_rules(struct sdk_lines *l, int64_t line, struct sdk_span rules);

/* Takes rules that cannot be read, so that the next grid is refused. */
void sdk_take_stray_rules(
    struct sdk_lines *l, int64_t line, struct sdk_span text);

/* columns.c. Whether a line is a header. If so, it is now in spare_table. */
bool sdk_read_header(struct sdk_lines *l, struct sdk_span line);

/*
 * Each splits a line into fields, and returns the one that became the current
 * grid, or NULL. The first takes only the stream's own form, whose notes must
 * be kept to the byte. The second takes any other.
 */
const struct sdk_field *sdk_split_stream(
    struct sdk_lines *l, struct sdk_span line);
const struct sdk_field *sdk_split_line(
    struct sdk_lines *l, struct sdk_span line, char *separator);

/* pairs.c. Refuses the current grid if the line is half of a pair. */
void sdk_check_pair(struct sdk_lines *l, int64_t line, struct sdk_span text,
    const struct sdk_field *own, char separator);

/* Whether a line's words are all puzzles, and not a puzzle and its partner. */
bool sdk_is_several_puzzles(const struct sdk_lines *l, struct sdk_span line);

#define SDK_PUZZLE_GAPS " \t,;|\""

#endif
