/* What a picture shows. A picture is one grid as SVG and PDF draw it. */
#ifndef SDK_PRINT_PICTURE_H
#define SDK_PRINT_PICTURE_H

#include "print/words.h"
#include "puzzle/alphabet.h"
#include "record/step_notes.h"

struct sdk_picture {
	struct sdk_puzzle puzzle;
	const char *givens; /* the digits to show as givens, or NULL */
	enum sdk_alphabet alphabet;
	const struct sdk_words *words;
	const struct sdk_step_notes *step; /* that led to the grid, or NULL */
	struct sdk_span prose, caption;    /* for the legend, after the rules */
	bool bare; /* only the digits and the grid's own lines: no clues */
};

#endif
