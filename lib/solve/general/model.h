/*
 * A *model* is a puzzle's rules lowered to what a search needs: each cell's
 * peers, and *demands* of a few kinds on short lists of cells.
 */
#ifndef SDK_SOLVE_GENERAL_MODEL_H
#define SDK_SOLVE_GENERAL_MODEL_H

#include "base/arena.h"
#include "puzzle/peers.h"
#include "puzzle/puzzle.h"

/* A cell's candidates. Bit 0 is digit 1. */
typedef uint16_t sdk_mask;

/* The cheapest to propagate come first. N is the grid's size. */
enum sdk_demand_kind {
	SDK_DEMAND_PAIR,    /* two cells stand in a relation */
	SDK_DEMAND_HOUSE,   /* N peers hold every digit */
	SDK_DEMAND_GROUP,   /* peers hold one of the sets */
	SDK_DEMAND_SUM,     /* cells times their weights make the total */
	SDK_DEMAND_BETWEEN, /* the first two are ends, with the rest between */
	SDK_DEMAND_QUAD,    /* four cells hold the digits, repeats and all */
	SDK_DEMAND_SAME, /* the two halves of the list hold the same digits */
	SDK_DEMAND_SANDWICH, /* a house has the total between its 1 and N */
	SDK_DEMAND_KINDS
};

/* A list of sets is padded with empty ones to a multiple of this. */
enum { SDK_SETS_AT_ONCE = 8 };

/* What each digit of one cell, counted from 0, leaves for the other. */
struct sdk_relation {
	sdk_mask for_second[SDK_MAX_VARIANT_SIZE];
	sdk_mask for_first[SDK_MAX_VARIANT_SIZE];

	/* Their unions, by the low and by the high byte of a mask. */
	sdk_mask to_second[2][256], to_first[2][256];
	const struct sdk_relation *next; /* in the model, which shares them */
};

/* Cells times their weights make a total. No cell stands twice. */
struct sdk_equation {
	int count, total;
	const uint8_t *cells;
	const int *weights;
	struct sdk_equation *next;
};

struct sdk_demand {
	enum sdk_demand_kind kind;
	int count;
	const uint8_t *cells; /* a cell may repeat only in BETWEEN and SAME */
	bool is_derived;      /* the others imply it */

	const struct sdk_relation *relation; /* PAIR */
	const sdk_mask *sets;                /* GROUP; SANDWICH's fillings */
	int set_count;
	int total; /* SUM, SANDWICH; GROUP, if its sets share one */
	const int16_t *weights; /* SUM: never 0 */
	const uint8_t *digits;  /* QUAD: four, of which the unused are 0 */

	/* SUM: its cells come in runs of peers of one weight, so long each. */
	const uint8_t *runs;
	bool is_loose; /* SUM: its bounds seldom repay their cost */
};

/* A model lists no more houses than this, though it demands them all. */
enum { SDK_MODEL_HOUSES = 6 * SDK_MAX_VARIANT_SIZE };

struct sdk_model {
	int size, cells;
	sdk_mask allowed[SDK_MAX_CELLS]; /* by the rules alone */
	struct sdk_cell_set peers[SDK_MAX_CELLS];
	struct sdk_cell_set houses[SDK_MODEL_HOUSES]; /* rows, columns, rest */
	int house_count;
	struct sdk_demand *demands;
	size_t count, capacity;

	const struct sdk_relation *relations;
	struct sdk_equation *equations; /* the rules' own, to derive from */
	struct sdk_arena arena;         /* all that the demands point to */
};

#endif
