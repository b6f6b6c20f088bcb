/* Whole lines outside any document, each handed to where its kind belongs. */
#ifndef SDK_READ_LINES_LINE_H
#define SDK_READ_LINES_LINE_H

#include "read/boards/block.h"
#include "read/fast_path.h"

/* What a header says of the columns below it. */
struct sdk_table {
	struct sdk_fields names; /* none without a header */
	struct sdk_buffer text;
	char separator;
	int roles[SDK_ROLES]; /* how many columns have each */
};

/* ISS items that have a line each, which are one puzzle so far. */
struct sdk_items {
	struct sdk_buffer text;
	struct sdk_buffer givens; /* the names of their cells */
	int64_t line;
	const char *fault;
	bool has_shape;
	bool is_list; /* they are one line, which only lists digits for cells */
	int depth;    /* of the groups that are open */

	/* The last line that was a whole puzzle instead. */
	int64_t listed_line;
};

/* All zeros to begin with, but for the block's reading and a shape of -1s. */
struct sdk_lines {
	struct sdk_line_block block;
	struct sdk_table table, spare_table;
	struct sdk_line_format
	    format;       /* of the last record that had a line to itself */
	bool had_several; /* that line had more than one puzzle */
	enum { SDK_NO_SECTION, SDK_PUZZLE_SECTION, SDK_OTHER_SECTION } section;

	/* A list's first line, if it has columns that may be cut grids. */
	int64_t first_line;
	uint32_t suspect_columns;

	struct sdk_items items;
	struct sdk_buffer store, tidied, drawn; /* for the line in hand */
};

void sdk_line_take(struct sdk_lines *l, int64_t line, struct sdk_span text);

/* A line that cannot be read at all. It may yet be a row of a board. */
void sdk_line_take_fault(struct sdk_lines *l, int64_t line, const char *cause);

/* Deals with all lines that wait, ahead of a record or the end of the file. */
void sdk_lines_close(struct sdk_lines *l, enum sdk_next_input next_input);

/* Whether more lines like the last record's would mean just what they say. */
bool sdk_lines_allow_fast_path(const struct sdk_lines *l);

/* items.c. Holds a line of items, unless it is none or is a whole puzzle. */
bool sdk_items_take(struct sdk_lines *l, int64_t number, struct sdk_span text);

/* Gives those that wait, if any, as a record. */
void sdk_items_emit(struct sdk_lines *l);

/* comments.c. Each returns whether the line is of its kind. */
bool sdk_take_comment(struct sdk_lines *l, int64_t line, struct sdk_span text);
bool sdk_take_annotation(
    struct sdk_lines *l, int64_t line, struct sdk_span text);

/* Whether text such as "variant: killer" says that a grid is not plain. */
bool sdk_names_rules(struct sdk_span text);

/* Keeps rules for the next grid. */
void sdk_take_rules(struct sdk_lines *l, int64_t line, struct sdk_span rules);

/* columns.c. Whether a line is a header; if so, it is the spare table. */
bool sdk_read_header(struct sdk_lines *l, struct sdk_span line);

/*
 * Each of these cuts a line into the fields in hand, and returns the one that
 * it has read as the grid in hand; or NULL. The line may be in the stream's
 * form, whose notes are passed on to the byte, or in any other.
 */
const struct sdk_field *sdk_split_stream(
    struct sdk_lines *l, struct sdk_span line);
const struct sdk_field *sdk_split_line(
    struct sdk_lines *l, struct sdk_span line, char *separator);

/* pairs.c. Refuses the grid in hand if the line is half of a pair. */
void sdk_check_pair(struct sdk_lines *l, int64_t line, struct sdk_span text,
    const struct sdk_field *own, char separator);

/* Whether all of a line's words are puzzles that are not each other's pair. */
bool sdk_is_several_puzzles(const struct sdk_lines *l, struct sdk_span line);

#define SDK_PUZZLE_GAPS " \t,;|\""

#endif
