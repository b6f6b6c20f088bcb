/* sdk-shuffle: each puzzle in a random disguise. */
#include "cli/cli.h"
#include "cli/threads.h"
#include "hunt/notes.h"
#include "record/step_notes.h"

static const struct cli_tool tool = {
	"sdk-shuffle",
	"j:n:r:",
	"[-j threads] [-n copies] [-r seed] [file ...]",
	"Write a random isomorph of each grid: permute its bands, stacks, "
	"rows,\n"
	"columns and digits, and perhaps transpose. Grids and marks among its\n"
	"notes move with it.\n\n"
	"  -n COPIES   how many of each (default 1)\n"
	"  -r SEED     the same seed gives the same "
	"isomorphs\n" CLI_HELP_THREADS,
};

/*
 * A job that writes much has to wait its turn, so a block of input is cut to
 * give about a *lot* of output. A record that gives more shares out its lots.
 */
enum { LOT_BYTES = 128 * 1024, MOST_LOTS = 32 };

struct options {
	uint64_t copies, seed;
};

/* A stretch of one record's copies. Each copy has its own random numbers. */
struct run {
	struct sdk_original original;
	uint64_t seed, next, left, per_lot;
	struct sdk_buffer *lots;
};

static void
put_copies(struct sdk_buffer *out, const struct run *run, uint64_t skipped)
{
	for (uint64_t i = skipped; i < run->left && i < skipped + run->per_lot;
	     i++) {
		struct sdk_random random =
		    sdk_random_stream(run->seed, run->next + i);

		sdk_put_disguised(out, &run->original, &random);
	}
}

static void
make_lot(size_t index, void *context)
{
	const struct run *run = context;
	struct sdk_buffer lot =
	    run->lots[index]; /* off the others' cache line */

	lot.len = 0;
	put_copies(&lot, run, index * run->per_lot);
	run->lots[index] = lot;
}

static void
share_out(struct cli_job *job, struct run *run)
{
	struct sdk_buffer lots[MOST_LOTS] = { { 0 } };

	for (run->lots = lots; run->left > run->per_lot;) {
		size_t count = run->left / run->per_lot < MOST_LOTS
		    ? (size_t)(run->left / run->per_lot)
		    : MOST_LOTS;

		cli_spread(count, make_lot, run);
		for (size_t i = 0; i < count; i++) {
			if (lots[i].failed)
				cli_out_of_memory();
			sdk_buffer_add_span(
			    &job->out, sdk_buffer_span(&lots[i]));
			cli_job_flush(job);
		}
		run->next += count * run->per_lot;
		run->left -= count * run->per_lot;
	}
	for (size_t i = 0; i < MOST_LOTS; i++)
		sdk_buffer_free(&lots[i]);
	run->lots = NULL;
}

/* A step of sdk-explain would name the wrong cells and digits. */
static bool
refuses_step(const struct cli_item *item)
{
	struct sdk_step_notes step;

	if (item->record->puzzle.marks == NULL ||
	    !sdk_record_step(&step, item->record))
		return false;
	sdk_batch_refuse(&item->job->batch, item->record,
	    "a step cannot be disguised; shuffle before sdk-explain");
	sdk_record_pass(&item->job->out, item->record);
	return true;
}

static void
write_copies(const struct cli_item *item)
{
	const struct options *options = item->context;
	const struct sdk_record *record = item->record;
	size_t len = (size_t)sdk_record_grid(record)->cells + record->notes.len;
	struct run run = { .seed = sdk_random_stream(options->seed,
		               cli_record_number(item->job, record))
		                       .state,
		.left = options->copies,
		.per_lot = LOT_BYTES / len + 1 };

	if (refuses_step(item))
		return;
	if (!sdk_original_read(&run.original, record))
		cli_out_of_memory();
	if (run.left > run.per_lot)
		share_out(item->job, &run);
	put_copies(&item->job->out, &run, 0);
	cli_job_flush(item->job);
	sdk_original_free(&run.original);
}

int
main(int argc, char *argv[])
{
	struct options options = { .copies = 1, .seed = cli_fresh_seed() };
	struct cli_filter filter = { .answer = write_copies,
		.context = &options,
		.takes = CLI_ANY_SIZE | CLI_MARKS };

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;) {
		if (c == 'n')
			options.copies = cli_number(c, 1, INT64_MAX);
		else
			options.seed = cli_number(c, 0, UINT64_MAX);
	}
	filter.block_size =
	    (size_t)(LOT_BYTES / options.copies) + SDK_CLASSIC_CELLS;
	return cli_finish(cli_filter(&filter, argv + optind));
}
