/* An *entry* is what the assembler has found for one record. */
#ifndef SDK_READ_ENTRY_H
#define SDK_READ_ENTRY_H

#include "read/classify/field.h"

/* Of a line, and of a string, tag or record's notes in a document. */
enum { SDK_LONGEST_TEXT = 1024 * 1024 };

struct sdk_entry {
	int64_t line; /* counted from 1 */

	/*
	 * A grid or marks make a record, and damage a '?'. A verdict is the '?'
	 * of an earlier tool, whose notes are passed on.
	 */
	struct sdk_field grid;

	struct sdk_span notes; /* each with the tab before it; partners too */
	bool has_marks;        /* grid.marks were given beside the grid */
	bool played;           /* some of its digits are a player's */
	uint8_t unread;        /* for the record */
	const char *warning;   /* to give with it, or NULL */
};

#endif
