/*
 * libsdk: read, solve, count, verify, rate, explain and make Sudoku puzzles,
 * and play the 3x3 mini game. sdk(3) is the manual.
 *
 * No function prints, exits or keeps state, so any number of threads may call
 * them at once, each on its own data.
 */
#ifndef SDK_H
#define SDK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The shared library exports what is declared here, and nothing else. */
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define SDK_VERSION "1.2.0"

/*
 * A grid is a string of its cells in row order: '.' or '0' for a blank, '1' to
 * '9', then 'A' to 'P'. Its length gives its size: 4, 6, 9, 12, 16 or 25.
 * Rules after a '~', and notes such as marks after tabs, may follow, as in a
 * line that a tool writes. Rules may state another shape or range of digits.
 *
 * A function does what the tool of its name does. Its `options` are some of
 * that tool's in one string, such as "-d hard -v killer", or NULL. 0 `seconds`
 * is no time limit. Each result is the exit status of the tools for the same
 * case.
 */
enum sdk_result {
	SDK_YES = 0,        /* one solution; or valid; or done */
	SDK_NO = 1,         /* no solution; or invalid */
	SDK_BAD_OPTION = 2, /* or seconds below 0 */
	SDK_MULTIPLE = 3,   /* several solutions */
	SDK_GAVE_UP = 4,
	SDK_MALFORMED = 5,
	SDK_NO_MEMORY = 6 /* no output may be used, and none needs freeing */
};

/*
 * Each function that has `results` takes `count` grids, sets a result for each,
 * and returns the highest. Its time limit is for each grid.
 */

/*
 * Writes to solutions[i], which must have room for a copy of puzzles[i] and not
 * overlap it, that copy, with the cells of the first solution if there is one.
 */
enum sdk_result sdk_solve(size_t count, const char *const puzzles[],
    char *const solutions[], enum sdk_result results[]);
enum sdk_result sdk_solve_within(size_t count, const char *const puzzles[],
    double seconds, char *const solutions[], enum sdk_result results[]);

/* Counts solutions up to the limit; 0 is no limit. Any count is SDK_YES. */
enum sdk_result sdk_count(size_t count, const char *const puzzles[],
    uint64_t limit, uint64_t counts[], enum sdk_result results[]);
enum sdk_result sdk_count_within(size_t count, const char *const puzzles[],
    uint64_t limit, double seconds, uint64_t counts[],
    enum sdk_result results[]);

/* Also checks givens, unless puzzles or puzzles[i] is NULL. */
enum sdk_result sdk_verify(size_t count, const char *const solutions[],
    const char *const puzzles[], enum sdk_result results[]);

/*
 * Gives each rating, or 0, and the name of the hardest technique, which is a
 * constant, or NULL. `techniques` may be NULL. Options: -x.
 */
enum sdk_result sdk_rate(size_t count, const char *const puzzles[],
    const char *options, double seconds, double ratings[],
    const char *techniques[], enum sdk_result results[]);

/*
 * Gives each puzzle's steps as lines, for sdk_free(); or NULL. Options: -d, -f,
 * -n, -o, -p and -t. "-n 1" asks for a hint.
 */
enum sdk_result sdk_explain(size_t count, const char *const puzzles[],
    const char *options, char *steps[], enum sdk_result results[]);

/*
 * Writes each canonical form, or "", to forms[i], which must have 82 bytes. It
 * takes only 9x9 grids without rules.
 */
enum sdk_result sdk_canon(size_t count, const char *const grids[],
    char *const forms[], enum sdk_result results[]);

/*
 * The next three give their output as lines of text, and unless `messages` is
 * NULL, lines of errors and warnings. Pass both strings to sdk_free().
 */

/*
 * Reads text in any format, and gives a record for each puzzle, or a '?' for
 * what it cannot read. Options: -f and -s.
 */
enum sdk_result sdk_parse(const char *text, size_t length, const char *options,
    char **records, char **messages);

/*
 * Makes `count` puzzles, or the first of them if it gives up. The time limit is
 * for them all, and -t for each. Options: -d, -g, -p, -s, -t, -v and -y.
 */
enum sdk_result sdk_generate(size_t count, uint64_t seed, const char *options,
    double seconds, char **records, char **messages);

/*
 * Gives what a tool would write for this input. The tool is "canon", "count",
 * "explain", "marks", "minimize", "near", "parse", "print", "rate", "shuffle",
 * "solve" or "verify". Options: all of the tool's but -j, so -t is a time
 * limit. "print" takes only -a, -c, -f and -t, and makes no PDF.
 */
enum sdk_result sdk_filter_text(const char *tool, const char *text,
    size_t length, const char *options, char **output, char **messages);

/* Frees a string that the library gave. It ignores NULL. */
void sdk_free(char *text);

/*
 * The mini game: place 1 to 9, each once, so that every row and every column
 * adds up to 15. Rows and columns count from 0.
 */
struct sdk_mini {
	unsigned char square[3][3]; /* 0 if empty */
};

/* In the order in which they are checked. On an error nothing changes. */
enum sdk_mini_error {
	SDK_MINI_OK = 0,
	SDK_MINI_NOT_WHOLE = 10,
	SDK_MINI_BAD_ROW = 11,
	SDK_MINI_BAD_COLUMN = 12,
	SDK_MINI_BAD_NUMBER = 13,
	SDK_MINI_OCCUPIED = 14,
	SDK_MINI_EMPTY = 15,
	SDK_MINI_USED = 16,
	SDK_MINI_ROW_TOTAL = 17,
	SDK_MINI_COLUMN_TOTAL = 18
};

/* Empties the board. No errors. */
void sdk_mini_new(struct sdk_mini *board);

/*
 * Reads what a player typed: digits, perhaps signed, perhaps among spaces. A
 * huge number becomes a large one. Errors: NOT_WHOLE.
 */
enum sdk_mini_error sdk_mini_parse(const char *text, int *number);

/* Gives a square's number, or 0. Errors: BAD_ROW, BAD_COLUMN. */
enum sdk_mini_error sdk_mini_value(
    const struct sdk_mini *board, int row, int column, int *number);

/* Errors: BAD_ROW, BAD_COLUMN. */
enum sdk_mini_error sdk_mini_is_empty(
    const struct sdk_mini *board, int row, int column, bool *empty);

/*
 * Errors: BAD_ROW, BAD_COLUMN, BAD_NUMBER, OCCUPIED, USED, ROW_TOTAL,
 * COLUMN_TOTAL.
 */
enum sdk_mini_error sdk_mini_place(
    struct sdk_mini *board, int row, int column, int number);

/* Errors: BAD_ROW, BAD_COLUMN, EMPTY. */
enum sdk_mini_error sdk_mini_remove(
    struct sdk_mini *board, int row, int column);

/* Whether the game is won. No errors. */
bool sdk_mini_completed(const struct sdk_mini *board);

/* Gives a move that can still win, or returns false. No errors. */
bool sdk_mini_hint(
    const struct sdk_mini *board, int *row, int *column, int *number);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
