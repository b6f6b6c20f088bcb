/* sdk-near: the puzzles that are a few givens away. */
#include "base/clock.h"
#include "cli/cli.h"
#include "cli/threads.h"
#include "hunt/near.h"
#include "hunt/notes.h"

static const struct cli_tool tool = {
	"sdk-near",
	"j:m:p:st:",
	"[-s] [-j threads] [-m minus] [-p plus] [-t seconds] [file ...]",
	"Remove givens and add others in every way. Write each new puzzle "
	"that\nhas exactly one solution, once.\n\n"
	"  -m MINUS    how many to remove (default 1)\n"
	"  -p PLUS     how many to add (default 1)\n"
	"  -s          add only in the same cells\n" CLI_HELP_SECONDS
	    CLI_HELP_THREADS,
};

struct options {
	struct sdk_near_options how;
	double seconds;
};

/* Where the neighbours of one seed go, and the record that they all share. */
struct outlet {
	struct cli_job *job;
	struct sdk_record record;
	double *deadline; /* put off while the output waits */
};

static void
write_neighbour(const char *cells, void *context)
{
	struct outlet *outlet = context;

	sdk_record_put(&outlet->job->out, &outlet->record, cells, SDK_NO_TEXT);
	sdk_deadline_delay(outlet->deadline, cli_job_flush(outlet->job));
}

static void
show_neighbours(void *context)
{
	struct outlet *outlet = context;

	sdk_deadline_delay(outlet->deadline, cli_job_show(outlet->job));
}

static void
write_neighbours(const struct cli_item *item)
{
	const struct options *options = item->context;
	struct sdk_near_options how = options->how;
	struct outlet outlet = { item->job, *item->record, &how.deadline };
	struct sdk_buffer notes = { 0 };

	sdk_put_puzzle_first(&item->job->batch, &outlet.record);
	if (how.removed > 0)
		sdk_drop_implied_marks(&item->job->batch, &outlet.record);

	/* A grid of the seed's would be taken for a neighbour's partner. */
	outlet.record.notes = sdk_notes_but_grids(&outlet.record, &notes);
	if (notes.failed || item->job->batch.failed)
		cli_out_of_memory();
	how.context = &outlet;
	how.deadline = sdk_deadline_in(options->seconds);
	if (!sdk_visit_neighbours(&outlet.record.puzzle, &how)) {
		if (!sdk_deadline_passed(how.deadline))
			cli_out_of_memory();
		sdk_batch_give_up(&item->job->batch, item->record,
		    "not all the neighbours were found in time");
		sdk_record_pass(&item->job->out, item->record);
	}
	sdk_buffer_free(&notes);
}

static void
set_option(struct options *options, int option)
{
	switch (option) {
	case 'm':
		options->how.removed =
		    (int)cli_number(option, 0, SDK_MAX_CELLS);
		break;
	case 'p':
		options->how.added = (int)cli_number(option, 0, SDK_MAX_CELLS);
		break;
	case 's':
		options->how.in_place = true;
		break;
	default:
		options->seconds = cli_seconds(option);
	}
}

int
main(int argc, char *argv[])
{
	struct options options = { .how = { .removed = 1,
		                       .added = 1,
		                       .team = &cli_team,
		                       .visit = write_neighbour,
		                       .pause = show_neighbours } };
	struct cli_filter filter = { .answer = write_neighbours,
		.context = &options,
		.takes = CLI_EVERYTHING,
		.is_slow = cli_always };

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;)
		set_option(&options, c);
	if (options.how.removed == 0 && options.how.added == 0)
		cli_usage_error("-m 0 and -p 0 change nothing");
	if (options.how.in_place && options.how.added > options.how.removed)
		cli_usage_error("-s cannot add more givens than it removes");
	filter.goal.seconds = options.seconds;
	options.how.level = cli_level();
	return cli_finish(cli_filter(&filter, argv + optind));
}
