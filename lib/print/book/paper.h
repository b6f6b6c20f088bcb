/* The size of a page, its margins, and how grids share it. All in points. */
#ifndef SDK_PRINT_BOOK_PAPER_H
#define SDK_PRINT_BOOK_PAPER_H

#include "base/span.h"

struct sdk_paper {
	double width, height;
	bool trimmed; /* a book's size, not a sheet for the office */
};

extern const struct sdk_paper sdk_a4;

/* In pages: the fewest that a shop binds, and the most that a gutter suits. */
enum { SDK_THINNEST_BOOK = 24, SDK_THICKEST_BOOK = 700 };

/*
 * Reads a4, a5, letter, 6x9in or 140x216mm, in either case. Returns NULL, or
 * else what it should have been.
 */
const char *sdk_paper_read(struct sdk_paper *paper, const char *text);

/* How far a page's content moves from its centre, to keep off the spine. */
double sdk_paper_shift(struct sdk_paper paper, size_t pages);

struct sdk_bounds {
	double left, right, bottom, top;
};

/* Returns what lies within the margins, before any shift. */
struct sdk_bounds sdk_paper_bounds(struct sdk_paper paper);

/* Headings and gaps are smaller on a small page, by this factor. */
double sdk_paper_scale(struct sdk_paper paper);

/* A slot is the room for one grid, with a label above and a legend below. */
struct sdk_slots {
	struct sdk_bounds bounds;
	double gap, font; /* between two slots; of a label */
	int across, down;
	double width, height; /* of one, without its label */
};

/* Given bounds, gap and font, sets the rest so that grids are largest. */
void sdk_slots_arrange(struct sdk_slots *slots, int count);

double sdk_slots_side(const struct sdk_slots *slots);

/* Returns a slot's room, without its label. Slots are counted row by row. */
struct sdk_bounds sdk_slot_bounds(const struct sdk_slots *slots, int index);

#endif
