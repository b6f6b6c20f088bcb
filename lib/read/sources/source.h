/*
 * A *source* is another program's way to write a variant. Each has a file here
 * that translates it to a constraint string, givens and all, and keeps nothing.
 */
#ifndef SDK_READ_SOURCES_SOURCE_H
#define SDK_READ_SOURCES_SOURCE_H

#include "read/sources/translation.h"

/* Returns whether the text is of its kind, damaged or not. */
typedef bool sdk_translator(struct sdk_translation *to, struct sdk_span text);

sdk_translator sdk_translate_arrows;     /* S<J<<O<<KJ^<<^... */
sdk_translator sdk_translate_jsudoku;    /* 3x3::k:6144:6144:... */
sdk_translator sdk_translate_sudokuwiki; /* bd=111212...,080000... */
sdk_translator sdk_translate_sumocue;    /* SumoCueV1=0J0=8J0... */
sdk_translator sdk_translate_link;       /* or a payload without one */

/* These two make the grid themselves, since it need have no rules. */
bool sdk_translate_solo(struct sdk_translation *to, struct sdk_span text,
    struct sdk_text_grid *grid);
bool sdk_translate_hodoku(struct sdk_translation *to, struct sdk_span text,
    struct sdk_text_grid *grid);

/*
 * Tries them all. The grid's rules are then in `rules`, and its notes are
 * appended.
 */
bool sdk_translate(struct sdk_text_grid *grid, struct sdk_span text,
    struct sdk_buffer *rules, struct sdk_buffer *notes);

/* A quick guess at whether sdk_translate_json() would take the text. */
bool sdk_resembles_fpuzzle(struct sdk_span text);

/* Why a link in which no grid was found is refused; NULL if it is no link. */
const char *sdk_link_refusal(struct sdk_span text);

#endif
