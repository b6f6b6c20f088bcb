/*
 * Checks the installed interface, from several threads at once. With arguments
 * it makes one call instead, for a test to compare with a tool:
 *
 *      library FUNCTION [OPTIONS [SECONDS [COUNT [SEED]]]]
 *      library sdk-TOOL [OPTIONS]                      for sdk_filter_text()
 *
 * Input is on stdin, a grid a line; and the result is the exit status.
 */
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sdk.h"

#define CHECK(condition) check(condition, #condition)

enum { THREADS = 4, COPIES = 420, KINDS = 5, COUNT = COPIES * KINDS };

static const struct {
	const char *puzzle;
	enum sdk_result result;
	uint64_t count;
} kinds[KINDS] = {
	{ "53007000060019500009800006080006000340080300170002000606000028000041"
	  "9005000080079",
	    SDK_YES, 1 },
	{ "11.................................................................."
	  ".............",
	    SDK_NO, 0 },
	{ "................", SDK_MULTIPLE, 288 },
	{ "12345", SDK_MALFORMED, 0 },
	{ "5...............", SDK_MALFORMED, 0 },
};

static void
check(bool holds, const char *condition)
{
	if (holds)
		return;
	fprintf(stderr, "not true: %s\n", condition);
	exit(1);
}

static void
check_batches(void)
{
	struct {
		const char *puzzles[COUNT], *answers[COUNT];
		char text[COUNT][82], *solutions[COUNT];
		enum sdk_result results[COUNT];
		uint64_t counts[COUNT];
	} *b = malloc(sizeof *b);

	CHECK(b != NULL);
	for (int i = 0; i < COUNT; i++) {
		b->puzzles[i] = kinds[i % KINDS].puzzle;
		b->answers[i] = b->solutions[i] = b->text[i];
	}
	CHECK(sdk_solve(COUNT, b->puzzles, b->solutions, b->results) ==
	    SDK_MALFORMED);
	for (int i = 0; i < COUNT; i++)
		CHECK(b->results[i] == kinds[i % KINDS].result);
	CHECK(strncmp(b->text[COUNT - KINDS], "534678912672195348", 18) == 0);
	CHECK(strcmp(b->text[1], kinds[1].puzzle) == 0);

	CHECK(sdk_verify(COUNT, b->answers, b->puzzles, b->results) ==
	    SDK_MALFORMED);
	for (int i = 0; i < COUNT; i += KINDS)
		CHECK(b->results[i] == SDK_YES && b->results[i + 1] == SDK_NO &&
		    b->results[i + 2] == SDK_YES);
	CHECK(sdk_verify(1, b->answers, NULL, b->results) == SDK_YES);
	CHECK(sdk_verify(1, b->answers, b->puzzles + 1, b->results) == SDK_NO);
	CHECK(sdk_verify(1, b->answers, b->puzzles + 2, b->results) ==
	    SDK_MALFORMED);

	CHECK(sdk_count(KINDS, b->puzzles, 0, b->counts, b->results) ==
	    SDK_MALFORMED);
	for (int i = 0; i < KINDS; i++)
		CHECK(b->counts[i] == kinds[i].count);
	CHECK(sdk_count(3, b->puzzles, 7, b->counts, b->results) == SDK_YES &&
	    b->counts[2] == 7);
	CHECK(sdk_solve(0, NULL, NULL, NULL) == SDK_YES);
	free(b);
}

/* The buffer is of just the promised size, for a sanitizer to guard. */
static bool
solves_to(const char *puzzle, enum sdk_result wanted, const char *answer)
{
	char *solution = malloc(strlen(puzzle) + 1);
	enum sdk_result result;
	bool right = solution != NULL &&
	    sdk_solve(1, &puzzle, &solution, &result) == wanted &&
	    result == wanted &&
	    strcmp(solution, answer != NULL ? answer : puzzle) == 0;

	free(solution);
	return right;
}

static enum sdk_result
verify(const char *solution, const char *puzzle)
{
	enum sdk_result result;

	return sdk_verify(1, &solution, &puzzle, &result);
}

/* The rule and the marks each forbid this puzzle's one solution. */
#define PUZZLE "12..34..21434321"
#define SOLUTION "1234341221434321"
#define RULE "~.Shape~4x4.Cage~5~R1C3~R2C3"
#define MARKS \
	"\t12341234...41234123412341234123412341234123412341234123412341234"
#define FIVE "1234523451345124512351234"

static void
check_strings(void)
{
	CHECK(solves_to("12../34../2143/4321", SDK_YES, "1234/3412/2143/4321"));
	CHECK(solves_to(PUZZLE "\tnote", SDK_YES, SOLUTION "\tnote"));
	CHECK(solves_to(PUZZLE MARKS, SDK_NO, NULL));
	CHECK(solves_to(PUZZLE RULE, SDK_NO, NULL));
	CHECK(solves_to("1200340021434321~.Shape~4x4.Cage~4~R1C3~R2C3", SDK_YES,
	    SOLUTION "~.Shape~4x4.Cage~4~R1C3~R2C3"));
	CHECK(solves_to(PUZZLE "~.Shape~4x4.Unknown", SDK_MALFORMED, NULL));
	CHECK(solves_to(PUZZLE "\t.Shape~4x4.AntiKing", SDK_MALFORMED, NULL));
	CHECK(solves_to(PUZZLE "\n", SDK_MALFORMED, NULL));
	CHECK(solves_to(PUZZLE "\tnote\n" PUZZLE, SDK_MALFORMED, NULL));
	CHECK(solves_to(PUZZLE " note", SDK_MALFORMED, NULL));
	CHECK(solves_to("12..3/4../2143/4321", SDK_MALFORMED, NULL));
	CHECK(solves_to("................~.0hape" MARKS, SDK_MALFORMED, NULL));
	CHECK(solves_to(FIVE, SDK_MALFORMED, NULL));
	CHECK(solves_to("", SDK_MALFORMED, NULL));

	CHECK(verify(SOLUTION, PUZZLE) == SDK_YES);
	CHECK(verify(SOLUTION, PUZZLE MARKS) == SDK_NO);
	CHECK(verify(SOLUTION MARKS, PUZZLE) == SDK_NO);
	CHECK(verify(SOLUTION, PUZZLE RULE) == SDK_NO);
	CHECK(verify(SOLUTION RULE, PUZZLE) == SDK_NO);
	CHECK(verify(SOLUTION RULE, PUZZLE RULE) == SDK_NO);
	CHECK(verify(SOLUTION RULE, PUZZLE "~.Shape~4x4.AntiKing") ==
	    SDK_MALFORMED);
	CHECK(verify(SOLUTION "\t2...............", NULL) == SDK_NO);
	CHECK(verify(SOLUTION "\t2...............", PUZZLE) == SDK_NO);
	CHECK(verify("1234234134124123~.Shape~4x4.NoBoxes",
	          "1...............") == SDK_MALFORMED);
	CHECK(verify(FIVE, FIVE "~.Shape~5x5") == SDK_YES);
	CHECK(verify(FIVE "~.Shape~5x5", FIVE) == SDK_YES);
	CHECK(verify(NULL, PUZZLE) == SDK_MALFORMED);
}

#define FROM_0 "~.Shape~4x4~0-3"
#define EXTRA "~.Shape~4x4.Var~A~~2"

/* Bare cells are read on the other string's grid, and never past their end. */
static void
check_shapes(void)
{
	CHECK(solves_to("01../23../1032/3210" FROM_0, SDK_YES,
	    "0123/2301/1032/3210" FROM_0));
	CHECK(solves_to(PUZZLE "14" EXTRA, SDK_YES, SOLUTION "14" EXTRA));
	CHECK(
	    solves_to("1.3...~.Shape~2x3", SDK_MULTIPLE, "123231~.Shape~2x3") ||
	    solves_to("1.3...~.Shape~2x3", SDK_MULTIPLE, "123312~.Shape~2x3"));
	CHECK(solves_to(PUZZLE EXTRA, SDK_MALFORMED, NULL));
	CHECK(solves_to(&EXTRA[1], SDK_MALFORMED, NULL));

	CHECK(verify("0123230110323210", "0..............." FROM_0) == SDK_YES);
	CHECK(verify("0123230110323210" FROM_0, "01.............0") == SDK_YES);
	CHECK(verify("0123230110323210" FROM_0, ".0..............") == SDK_NO);
	CHECK(verify(SOLUTION, "0..............." FROM_0) == SDK_MALFORMED);
	CHECK(verify(SOLUTION "14", PUZZLE "1." EXTRA) == SDK_YES);
	CHECK(verify(SOLUTION "24", PUZZLE "1." EXTRA) == SDK_NO);
	CHECK(verify(SOLUTION, PUZZLE "1." EXTRA) == SDK_MALFORMED);
	CHECK(verify(SOLUTION "14" EXTRA, PUZZLE) == SDK_MALFORMED);
}

/* What has no answer must leave nothing stale in the outputs. */
static void
check_refusals(void)
{
	const char *bad[] = { NULL, "123", "x" }, *names[] = { "x", "x", "x" };
	char form[] = "x", *forms[] = { form, form, form };
	char *steps[] = { form, form, form }, *records, *said;
	double ratings[] = { 1, 1, 1 };
	enum sdk_result results[3];
	uint64_t count = 1;

	CHECK(sdk_rate(3, bad, NULL, 0, ratings, names, results) ==
	    SDK_MALFORMED);
	CHECK(sdk_explain(3, bad, NULL, steps, results) == SDK_MALFORMED);
	CHECK(sdk_canon(3, bad, forms, results) == SDK_MALFORMED);
	for (int i = 0; i < 3; i++)
		CHECK(results[i] == SDK_MALFORMED && ratings[i] == 0 &&
		    names[i] == NULL && steps[i] == NULL && form[0] == '\0');
	CHECK(sdk_count(1, bad, 0, &count, results) == SDK_MALFORMED &&
	    count == 0);
	CHECK(sdk_count_within(1, (const char *[]){ PUZZLE }, 0, NAN, &count,
	          results) == SDK_BAD_OPTION &&
	    results[0] == SDK_BAD_OPTION);

	CHECK(sdk_rate(0, NULL, NULL, 0, NULL, NULL, NULL) == SDK_YES);
	CHECK(sdk_explain(0, NULL, NULL, NULL, NULL) == SDK_YES);
	CHECK(sdk_canon(0, NULL, NULL, NULL) == SDK_YES);
	CHECK(sdk_generate(0, 1, "-d hard", 0, &records, NULL) == SDK_YES &&
	    records[0] == '\0');
	sdk_free(records);
	CHECK(sdk_parse(NULL, 0, NULL, &records, &said) == SDK_MALFORMED &&
	    records[0] == '?' && strstr(said, "no grid") != NULL);
	sdk_free(records);
	sdk_free(said);
	CHECK(sdk_filter_text(NULL, PUZZLE, 16, NULL, &records, NULL) ==
	        SDK_BAD_OPTION &&
	    records[0] == '\0');
	sdk_free(records);
	sdk_free(NULL);
}

/* Each function takes what the one before gave. */
static void
check_chain(void)
{
	char *made, *read, *hint, form[82], *forms[] = { form };
	enum sdk_result result;
	double rating;

	CHECK(sdk_generate(1, 7, "-d 2.3", 0, &made, NULL) == SDK_YES);
	CHECK(sdk_parse(made, strlen(made), NULL, &read, NULL) == SDK_YES);
	CHECK(strcmp(read, made) == 0);
	*strchr(read, '\n') = '\0';

	const char *puzzle = read;

	CHECK(sdk_rate(1, &puzzle, "", 60, &rating, NULL, &result) == SDK_YES);
	CHECK(rating > 2.29 && rating < 2.31);
	CHECK(sdk_explain(1, &puzzle, "-n1 -frecords", &hint, &result) ==
	    SDK_YES);
	CHECK(hint[81] == '\t' && hint[82] == 'r');
	CHECK(sdk_canon(1, &puzzle, forms, &result) == SDK_YES);
	CHECK(strlen(form) == 81 && form[0] == '.');
	sdk_free(made);
	sdk_free(read);
	sdk_free(hint);
}

static void *
check_all(void *unused)
{
	check_batches();
	check_strings();
	check_shapes();
	check_refusals();
	check_chain();
	return unused;
}

/* Static, so that only the library's allocations are made to fail. */
enum { MOST_LINES = 4096, MOST_BYTES = 1 << 20 };

static struct {
	const char *options;
	double seconds;
	size_t length, count;
	char input[MOST_BYTES], output[MOST_BYTES + MOST_LINES * 82];
	const char *grids[MOST_LINES], *names[MOST_LINES];
	char *texts[MOST_LINES];
	enum sdk_result results[MOST_LINES];
	uint64_t counts[MOST_LINES];
	double ratings[MOST_LINES];
} call;

static void
split_lines(void)
{
	char *room = call.output;

	for (char *at = call.input, *end; (end = strchr(at, '\n')) != NULL;
	     at = end + 1) {
		CHECK(call.count < MOST_LINES);
		*end = '\0';
		call.grids[call.count] = at;
		call.texts[call.count++] = room;
		room += strlen(at) + 82;
	}
}

static enum sdk_result
call_batch(const char *name)
{
	if (strcmp(name, "solve") == 0)
		return sdk_solve_within(call.count, call.grids, call.seconds,
		    call.texts, call.results);
	if (strcmp(name, "count") == 0)
		return sdk_count_within(call.count, call.grids, 0, call.seconds,
		    call.counts, call.results);
	if (strcmp(name, "verify") == 0)
		return sdk_verify(call.count, call.grids, NULL, call.results);
	if (strcmp(name, "rate") == 0)
		return sdk_rate(call.count, call.grids, call.options,
		    call.seconds, call.ratings, call.names, call.results);
	if (strcmp(name, "canon") == 0)
		return sdk_canon(
		    call.count, call.grids, call.texts, call.results);
	CHECK(strcmp(name, "explain") == 0);
	return sdk_explain(
	    call.count, call.grids, call.options, call.texts, call.results);
}

/* Steps as they are; else the result, a tab and the answer. */
static void
print_answer(const char *name, size_t i)
{
	if (strcmp(name, "explain") == 0) {
		fputs(call.texts[i] != NULL ? call.texts[i] : "", stdout);
		sdk_free(call.texts[i]);
		return;
	}
	printf("%d\t", (int)call.results[i]);
	if (strcmp(name, "count") == 0)
		printf("%" PRIu64 "\n", call.counts[i]);
	else if (strcmp(name, "rate") == 0)
		printf("%.1f\t%s\n", call.ratings[i],
		    call.names[i] != NULL ? call.names[i] : "-");
	else
		puts(call.texts[i]);
}

static enum sdk_result
print_records(enum sdk_result result, char *records, char *messages)
{
	CHECK((records == NULL) == (result == SDK_NO_MEMORY));
	CHECK((messages == NULL) == (result == SDK_NO_MEMORY));
	if (result != SDK_NO_MEMORY) {
		fputs(records, stdout);
		fputs(messages, stderr);
	}
	sdk_free(records);
	sdk_free(messages);
	return result;
}

static enum sdk_result
call_one(int argc, char *argv[])
{
	char *records, *messages;
	enum sdk_result result;

	call.options = argc > 2 ? argv[2] : NULL;
	call.seconds = argc > 3 ? strtod(argv[3], NULL) : 0;
	setlocale(LC_ALL, "");
	if (strcmp(argv[1], "generate") == 0) {
		result = sdk_generate(argc > 4 ? strtoul(argv[4], NULL, 10) : 1,
		    argc > 5 ? strtoull(argv[5], NULL, 10) : 1, call.options,
		    call.seconds, &records, &messages);
		return print_records(result, records, messages);
	}
	call.length = fread(call.input, 1, MOST_BYTES, stdin);
	CHECK(call.length < MOST_BYTES);
	if (strcmp(argv[1], "parse") == 0) {
		result = sdk_parse(
		    call.input, call.length, call.options, &records, &messages);
		return print_records(result, records, messages);
	}
	if (strncmp(argv[1], "sdk-", 4) == 0) {
		result = sdk_filter_text(argv[1] + 4, call.input, call.length,
		    call.options, &records, &messages);
		return print_records(result, records, messages);
	}
	setlocale(LC_NUMERIC, "C"); /* for print_answer() */
	split_lines();
	result = call_batch(argv[1]);
	for (size_t i = 0; i < call.count && result != SDK_NO_MEMORY; i++)
		print_answer(argv[1], i);
	return result;
}

int
main(int argc, char *argv[])
{
	pthread_t threads[THREADS];

	if (argc > 1)
		return (int)call_one(argc, argv);
	for (int i = 0; i < THREADS; i++)
		CHECK(pthread_create(&threads[i], NULL, check_all, NULL) == 0);
	for (int i = 0; i < THREADS; i++)
		pthread_join(threads[i], NULL);
	return 0;
}
