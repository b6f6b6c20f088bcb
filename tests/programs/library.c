/* Checks the installed interface, from several threads at once. */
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

static void *
check_batches(void *unused)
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
	return unused;
}

int
main(void)
{
	pthread_t threads[THREADS];

	for (int i = 0; i < THREADS; i++)
		CHECK(pthread_create(&threads[i], NULL, check_batches, NULL) ==
		    0);
	for (int i = 0; i < THREADS; i++)
		pthread_join(threads[i], NULL);
	return 0;
}
