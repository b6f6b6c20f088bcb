/* sdk-rate: how hard each puzzle is. */
#include <stdatomic.h>
#include <stdio.h>
#include <strings.h>

#include "base/clock.h"
#include "cli/cli.h"
#include "cli/threads.h"
#include "logic/depth/depth.h"
#include "logic/ladder.h"

static const struct cli_tool tool = {
	"sdk-rate",
	"j:m:t:x",
	"[-x] [-j threads] [-m measure] [-t seconds] [file ...]",
	"Write each puzzle with its rating and its hardest technique. The\n"
	"scale is Sudoku Explainer 1.2.1's, with more steps for variants.\n\n"
	"  -x          on a classic 9x9, go on through nested chains\n"
	"  -m MEASURE  triple for ER/EP/ED; depth for that of trial and error\n"
	"  -t SECONDS  give up on a puzzle after so long\n" CLI_HELP_THREADS,
};

struct run {
	enum { RATING, TRIPLE, DEPTH } measure;
	bool nests;
	double seconds;
	atomic_bool met_beyond; /* on a classic 9x9, where -x would go on */
};

/* Columns 2 and 3. */
struct answer {
	char measure[48];
	const char *word; /* NULL if time ran out */
};

static void
show_progress(int tenths, int blanks)
{
	char text[64];

	snprintf(text, sizeof text, "%d.%d so far, with %d blanks left",
	    tenths / 10, tenths % 10, blanks);
	cli_progress(text);
}

static void
climb_ladder(
    struct run *run, const struct sdk_puzzle *puzzle, struct answer *answer)
{
	struct sdk_deducer deducer = { .nests = run->nests,
		.pool = &cli_team,
		.deadline = sdk_deadline_in(run->seconds),
		.report = run->nests ? show_progress : NULL };
	struct sdk_rating r = sdk_rate_puzzle(&deducer, puzzle);

	if (deducer.failed)
		cli_out_of_memory();
	if (run->nests)
		cli_progress("");
	else if (r.technique == SDK_REVEAL &&
	    sdk_rules_are_classic(puzzle->rules))
		run->met_beyond = true;
	if (r.gave_up && r.tenths == 0)
		return;

	int length = snprintf(answer->measure, sizeof answer->measure, "%d.%d",
	    r.tenths / 10, r.tenths % 10);

	if (run->measure == TRIPLE)
		snprintf(answer->measure + length,
		    sizeof answer->measure - (size_t)length, "/%d.%d/%d.%d",
		    r.first_digit / 10, r.first_digit % 10, r.first_step / 10,
		    r.first_step % 10);
	answer->word = r.gave_up ? NULL : sdk_technique_name(r.technique);
}

static void
find_depth(
    const struct run *run, const struct sdk_task *task, struct answer *answer)
{
	struct sdk_depth found = sdk_depth_of(&task->puzzle, task->solution,
	    cli_level(), sdk_deadline_in(run->seconds));

	if (found.failed)
		cli_out_of_memory();
	snprintf(answer->measure, sizeof answer->measure, "%d", found.depth);
	if (!found.gave_up)
		answer->word = found.depth == 0 ? "singles" : "trial-and-error";
}

static void
rate(const struct cli_item *item)
{
	struct run *run = item->context;
	enum sdk_verdict verdict = sdk_task_verdict(item->task, 2);
	struct answer answer = { "-", NULL };
	char columns[96];

	if (verdict != SDK_VERDICT_UNIQUE)
		cli_say_clash(item, &item->task->puzzle);
	else if (run->measure == DEPTH)
		find_depth(run, item->task, &answer);
	else
		climb_ladder(run, &item->task->puzzle, &answer);
	if (answer.word == NULL) {
		if (verdict == SDK_VERDICT_UNIQUE)
			verdict = SDK_VERDICT_GAVE_UP;
		cli_note_verdict(item, verdict);
		answer.word = sdk_verdict_word(verdict);
	}
	snprintf(
	    columns, sizeof columns, "\t%s\t%s", answer.measure, answer.word);
	cli_put_columns(item, sdk_span_of(columns));
}

int
main(int argc, char *argv[])
{
	struct run run = { .measure = RATING };
	struct cli_filter filter = { .answer = rate,
		.context = &run,
		.takes = CLI_EVERYTHING,
		.is_slow = cli_always,
		.goal.limit = 2,
		.block_size = 4096 };

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;) {
		if (c == 'x')
			run.nests = true;
		else if (c == 't')
			run.seconds = filter.goal.seconds = cli_seconds(c);
		else if (strcasecmp(optarg, "triple") == 0)
			run.measure = TRIPLE;
		else if (strcasecmp(optarg, "depth") == 0)
			run.measure = DEPTH;
		else
			cli_usage_error(
			    "-m takes triple or depth, not '%s'", optarg);
	}
	if (run.nests && run.measure == DEPTH)
		cli_usage_error("-x and -m depth do not go together");
	filter.wants_solutions = run.measure == DEPTH;

	int status = cli_filter(&filter, argv + optind);

	if (run.met_beyond)
		cli_say(sdk_span_of("a rating with 'beyond' is a lower bound; "
		                    "-x goes on through nested chains"));
	return cli_finish(status);
}
