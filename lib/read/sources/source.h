/*
 * A *source* is another program's way to write a puzzle, such as a link or an
 * ID. Each has a translator here, which writes a constraint string that
 * includes the givens. To add one, write its translator and list it in
 * source.c.
 */
#ifndef SDK_READ_SOURCES_SOURCE_H
#define SDK_READ_SOURCES_SOURCE_H

#include "puzzle/notation.h"
#include "read/cells/text_grid.h"

/* The largest variant that a source can state is 16x16. */
enum { SDK_SOURCE_CELLS = SDK_MAX_VARIANT_SIZE * SDK_MAX_VARIANT_SIZE };

struct sdk_translation {
	struct sdk_buffer *rules, *notes; /* the caller's, to append to */
	int size;
	struct sdk_cause fault; /* empty if all is well */
	enum sdk_unread unread;
	char position[SDK_SOURCE_CELLS]; /* a game's column 1, or empty */
};

/* Sets the size, and writes it as a .Shape. */
void sdk_put_shape(struct sdk_translation *to, int size);

/* Restricts a cell to a set of digits. With one, that is a given. */
void sdk_put_digits(struct sdk_translation *to, int cell, sdk_digits set);

/*
 * A *map* has a label for each cell, from 0 to SDK_MAX_CELLS - 1 or
 * SDK_NONE. Cells with the same label are one cage or region.
 */
enum { SDK_NONE = -1 };

/* The first gives each cell its own label. The second merges two groups. */
void sdk_map_begin(int *map, int size);
void sdk_map_join(int *map, int size, int a, int b);

/* Maps boxes of this height. Boxes of height 1 are the rows. */
void sdk_map_boxes(int *map, int size, int height);

/* Writes regions that take the place of the boxes. */
bool sdk_put_regions(struct sdk_translation *to, const int *map);

/* Writes the regions of a grid that is drawn with unusual boxes, if it is. */
void sdk_put_drawn_boxes(
    struct sdk_buffer *rules, const struct sdk_text_grid *grid);

/* `sums` has each cage's total in one of its cells, and else SDK_NONE. */
bool sdk_put_cages(struct sdk_translation *to, const int *map, const int *sums);

/* Makes the grid of a finished translation, or a damaged one after a fault. */
void sdk_translation_finish(
    const struct sdk_translation *to, struct sdk_text_grid *grid);

/* A translator claims text of its kind by returning true or setting a fault. */
typedef bool sdk_translator(struct sdk_translation *to, struct sdk_span text);

sdk_translator sdk_translate_arrows;     /* S<J<<O<<KJ^<<^... */
sdk_translator sdk_translate_json;       /* an f-puzzles object */
sdk_translator sdk_translate_jsudoku;    /* 3x3::k:6144:6144:... */
sdk_translator sdk_translate_sudokuwiki; /* bd=111212...,080000... */
sdk_translator sdk_translate_sumocue;    /* SumoCueV1=0J0=8J0... */
sdk_translator sdk_translate_link;       /* or a payload without one */

/* These two make the grid themselves, since it need have no rules. */
bool sdk_translate_solo(struct sdk_translation *to, struct sdk_span text,
    struct sdk_text_grid *grid);
bool sdk_translate_hodoku(struct sdk_translation *to, struct sdk_span text,
    struct sdk_text_grid *grid);

/* Tries every source. The grid's rules go in `rules`; notes are appended. */
bool sdk_translate(struct sdk_text_grid *grid, struct sdk_span text,
    struct sdk_buffer *rules, struct sdk_buffer *notes);

/* A quick guess at whether sdk_translate_json() would take the text. */
bool sdk_resembles_fpuzzle(struct sdk_span text);

/* Why a link in which no grid was found is refused; NULL if it is no link. */
const char *sdk_link_refusal(struct sdk_span text);

#endif
