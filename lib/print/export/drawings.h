/* Clues as f-puzzles' lines, circles, rectangles, cages and text. */
#ifndef SDK_PRINT_EXPORT_DRAWINGS_H
#define SDK_PRINT_EXPORT_DRAWINGS_H

#include "print/export/fpuzzles_builder.h"
#include "print/words.h"

/* Draws a clue as near to its look as those allow. False if they do not. */
bool sdk_draft_draw(struct sdk_draft *d, const struct sdk_clue *c);

/* Letters the cells of a cage, if its outline does not tell it from others. */
void sdk_draft_letter(struct sdk_draft *d, const struct sdk_clue *c);

/* Draws the small text that those two have left for the cells, and frees it. */
void sdk_draft_draw_feet(struct sdk_draft *d);

/* Appends the rules in words that fit these drawings. */
void sdk_draft_state(struct sdk_buffer *out, const struct sdk_draft *d,
    const struct sdk_words *language);

#endif
