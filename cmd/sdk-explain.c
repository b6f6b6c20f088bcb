/* sdk-explain: the steps that a person would take. */
#include "api/settings.h"
#include "cli/cli.h"
#include "explain/explain.h"

static const struct cli_tool tool = {
	"sdk-explain",
	SDK_EXPLAIN_LETTERS "j:",
	"[-dp] [-f format] [-j threads] [-n steps] [-o technique] "
	"[-t seconds] [file ...]",
	"Explain puzzles, one step a line: its number, the move, the\n"
	"technique, its rating and the reason. A game's mistakes come "
	"first.\n\n"
	"  -d          go to the next digit, by just the steps that it needs\n"
	"  -n STEPS    stop after so many steps; 1 is a hint\n"
	"  -p          use the techniques that players know by name\n"
	"  -o NAME     list the uses of this technique in the position\n"
	"  -f FORMAT   text (the default), records (for sdk-print) or "
	"json\n"
	"  -t SECONDS  give up on a puzzle after so long\n" CLI_HELP_THREADS,
};

static struct sdk_transcript
transcript_of(const struct cli_item *item)
{
	const struct sdk_explain_settings *options = item->context;

	return (struct sdk_transcript){ .out = &item->job->out,
		.format = options->format,
		.record = item->record,
		.line = item->job->batch.line_base + item->record->line };
}

static void
explain(const struct cli_item *item)
{
	const struct sdk_explain_settings *options = item->context;
	struct sdk_transcript transcript = transcript_of(item);
	struct sdk_puzzle set = item->task->puzzle;
	const char *givens = sdk_game_givens(item->record, item->task);

	if (givens != NULL)
		set = (struct sdk_puzzle){ set.rules, givens, NULL };
	if (item->task->count == 0)
		cli_say_clash(item, &set);
	cli_note_verdict(item,
	    sdk_explain_record(
	        &transcript, &options->explain, item->task, cli_level()));
}

static void
pass_on(const struct cli_item *item)
{
	struct sdk_transcript transcript = transcript_of(item);

	sdk_transcript_failure(&transcript);
}

int
main(int argc, char *argv[])
{
	struct sdk_explain_settings options = { .explain.steps = SDK_NO_LIMIT };
	struct cli_filter filter = { .answer = explain,
		.context = &options,
		.takes = CLI_EVERYTHING,
		.pass = pass_on,
		.is_slow = cli_always,
		.goal.limit = 2,
		.wants_solutions = true,
		.block_size = 4096 };
	struct sdk_refusal refusal;

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;)
		if (!sdk_set_explain_option(
		        &options, (struct sdk_option){ c, optarg }, &refusal))
			cli_usage_error("%s", refusal.text);
	filter.goal.seconds = options.explain.seconds;
	return cli_finish(cli_filter(&filter, argv + optind));
}
