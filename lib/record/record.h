/*
 * The *stream* is the text that tools pass to each other. A *record* is one
 * line of it: a grid and its tab-separated *notes*, or a '?' and why. Its
 * *partner* is the first note that is a grid of the same shape, such as a
 * puzzle's solution.
 */
#ifndef SDK_RECORD_RECORD_H
#define SDK_RECORD_RECORD_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/span.h"
#include "puzzle/puzzle.h"
#include "simd/bytes.h"

struct sdk_record {
	/* Column 1 and the marks; all NULL for a '?'. */
	struct sdk_puzzle puzzle;
	const char *partner;   /* its cells, or NULL */
	struct sdk_span notes; /* each with the tab before it */
	int64_t line;          /* counted from the batch's line_base */
	int status;            /* the worst exit status that its notes carry */
	uint8_t unread;        /* an enum sdk_unread, of record/prose.h */
};

static inline const struct sdk_grid *
sdk_record_grid(const struct sdk_record *record)
{
	return &record->puzzle.rules->grid;
}

static inline int
sdk_record_size(const struct sdk_record *record)
{
	return record->puzzle.rules->grid.size;
}

static inline bool
sdk_record_is_failure(const struct sdk_record *record)
{
	return record->puzzle.cells == NULL;
}

/* This runs on every partner. At 9x9, memchr() made solving pairs 4% slower. */
static inline bool
sdk_is_full(const struct sdk_grid *grid, const char *cells)
{
	enum { LAST = SDK_CLASSIC_CELLS - 1 };
	sdk_bytes blanks = { 0 };

	if (grid->cells != SDK_CLASSIC_CELLS)
		return memchr(cells, '.', (size_t)grid->cells) == NULL;
#pragma GCC unroll 5
	for (int at = 0; at < LAST; at += SDK_BYTES)
		blanks |= (sdk_bytes)(sdk_bytes_load(cells + at) == '.');
	return sdk_bytes_first(blanks) == SDK_BYTES && cells[LAST] != '.';
}

/* Unless this holds, a record's puzzle is simply column 1. */
static inline bool
sdk_partner_has_blanks(const struct sdk_record *record)
{
	return record->partner != NULL &&
	    !sdk_is_full(sdk_record_grid(record), record->partner);
}

/* Whether `cells` has every digit that `givens` has, in the same places. */
bool sdk_keeps_givens(const char *cells, const char *givens, size_t count);

/* A record's grid and partner, told apart by their blanks. */
struct sdk_pair {
	const char *solution;
	const char *puzzle; /* NULL without a partner */
};

struct sdk_pair sdk_record_pair(const struct sdk_record *record);

/*
 * A *game* is a record whose two grids both have blanks, where one, the
 * *position*, keeps the other's givens and adds more. Its marks are the
 * player's. Returns the position, or NULL for any other record.
 */
const char *sdk_record_position(const struct sdk_record *record);

/* The rest of sdk_record_posed(), for a partner that has blanks. */
struct sdk_puzzle sdk_record_choose(const struct sdk_record *record);

/*
 * The puzzle that a record asks about: column 1, unless that is full or a
 * position, and its partner has blanks. A game's puzzle has no marks.
 */
static inline struct sdk_puzzle
sdk_record_posed(const struct sdk_record *record)
{
	return sdk_partner_has_blanks(record) ? sdk_record_choose(record)
	                                      : record->puzzle;
}

/* The length of the text up to its first CR or LF. */
size_t sdk_line_length(struct sdk_span text);

/* Takes the next note off a record's notes. */
bool sdk_notes_next(struct sdk_span *rest, struct sdk_span *note);

/* Appends text as one note. A tab or line break in it becomes a space. */
void sdk_notes_add(struct sdk_buffer *notes, struct sdk_span text);

/* Appends a grid as the stream writes it. Up to 4x4, '/' separates rows. */
void sdk_put_grid(
    struct sdk_buffer *out, const struct sdk_grid *grid, const char *cells);

/* The same, followed by a variant's rules. */
void sdk_put_puzzle(
    struct sdk_buffer *out, const struct sdk_rules *rules, const char *cells);

/* Appends the record as it came. */
void sdk_record_pass(struct sdk_buffer *out, const struct sdk_record *record);

/*
 * Appends a tool's answer to a record: a grid of the record's size, the tool's
 * columns (each with its tab), and the record's notes.
 */
static inline void
sdk_record_put(struct sdk_buffer *out, const struct sdk_record *record,
    const char *cells, struct sdk_span columns)
{
	enum { CELLS = SDK_CLASSIC_CELLS };
	struct sdk_span notes = record->notes;
	size_t len = columns.len + notes.len + 1;

	if (!sdk_rules_are_classic(record->puzzle.rules))
		sdk_put_puzzle(out, record->puzzle.rules, cells);

	char *at = sdk_buffer_reserve(out, CELLS + len);

	if (at == NULL)
		return;

	/* With a constant length the copy is a few vector moves. */
	if (sdk_rules_are_classic(record->puzzle.rules))
		at = (char *)memcpy(at, cells, CELLS) + CELLS;
	memcpy(at, columns.text, columns.len);
	if (notes.len > 0)
		memcpy(at + columns.len, notes.text, notes.len);
	at[len - 1] = '\n';
	out->len = (size_t)(at + len - out->data);
}

#endif
