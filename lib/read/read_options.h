/* What a caller may settle about its input in advance. */
#ifndef SDK_READ_READ_OPTIONS_H
#define SDK_READ_READ_OPTIONS_H

#include <stdbool.h>

#include "puzzle/alphabet.h"

enum sdk_read_mode {
	SDK_READ_ANY,
	SDK_READ_LINES, /* one record a line, and no titles */
	SDK_READ_SPACES /* rows of one column a cell; a space is a blank */
};

/* All zeros reads any Sudoku. */
struct sdk_read_options {
	int size; /* the only one to accept, or 0 */
	bool accepts_mini;
	enum sdk_read_mode layout;
	enum sdk_alphabet alphabet;
	bool fields_only;  /* no record is said to have unread rules */
	bool no_fast_path; /* so that a test can hold that to the general one */
};

#endif
