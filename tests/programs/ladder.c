/*
 * ladder: for each record on standard input, writes the least grade that
 * solves it, or "stuck" or "broken"; and the candidates left.
 */
#include <stdio.h>
#include <stdlib.h>

#include "logic/grade.h"
#include "puzzle/notation.h"

static struct sdk_deducer deducer;
static struct sdk_board board;

static const char *
climb(const struct sdk_puzzle *puzzle)
{
	static const char *const names[] = { "", "easy", "medium", "hard" };

	if (!sdk_deducer_set_rules(&deducer, puzzle->rules, SDK_HARD))
		abort();
	sdk_board_start(&board, deducer.topology, puzzle);
	for (enum sdk_grade grade = SDK_EASY; grade <= SDK_HARD; grade++) {
		enum sdk_progress progress =
		    sdk_deduce(&deducer, &board, grade, SDK_NO_CELL);

		if (progress != SDK_STUCK)
			return progress == SDK_FILLED ? names[grade] : "broken";
	}
	return "stuck";
}

static void
answer(const char *line)
{
	size_t end = strcspn(line, "\t\n"), cells = strcspn(line, "~");
	struct sdk_variant variant;

	if (cells >= end ||
	    !sdk_variant_read(
	        &variant, sdk_span_between(line + cells + 1, line + end), 0))
		abort();
	printf(
	    "%s\t", climb(&(struct sdk_puzzle){ variant.rules, line, NULL }));
	for (int cell = 0; cell < board.topology->cells; cell++)
		for (int digit = 1; digit <= board.topology->size; digit++)
			putchar(
			    sdk_symbol_of_set(sdk_board_allows(&board, cell) &
			        sdk_digit_set(digit)));
	putchar('\n');
	sdk_rules_free(variant.rules);
}

int
main(void)
{
	char *line = NULL;

	for (size_t room = 0; getline(&line, &room, stdin) > 0;)
		answer(line);
	free(line);
	sdk_deducer_free(&deducer);
	return fclose(stdout) != 0;
}
