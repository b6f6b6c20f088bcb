/* What a caller may tell the reader about its input. */
#ifndef SDK_READ_READ_OPTIONS_H
#define SDK_READ_READ_OPTIONS_H

#include <stdbool.h>

#include "puzzle/alphabet.h"

enum sdk_read_mode {
	SDK_READ_ANY,
	SDK_READ_LINES, /* one record a line, and no titles */
	SDK_READ_SPACES /* each byte of a row is a cell, even a space */
};

/* With all zeros, the reader accepts any Sudoku. */
struct sdk_read_options {
	int size; /* the only one to accept, or 0 */
	bool accepts_mini;
	enum sdk_read_mode mode;
	enum sdk_alphabet alphabet;
	bool fields_only;  /* ignore rules in prose: see record/prose.h */
	bool no_fast_path; /* so that tests can compare the two paths */
};

#endif
