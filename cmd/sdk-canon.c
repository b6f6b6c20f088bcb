/* sdk-canon: one form for all the disguises of a grid. */
#include "canon/canon.h"
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-canon",
	"j:k",
	"[-k] [-j threads] [file ...]",
	"Write the minlex form of each 9x9 grid. Grids that differ only by\n"
	"symmetry and the names of their digits have the same form.\n\n"
	"  -k          write the grid, '=' joined to its form, and its "
	"notes\n" CLI_HELP_THREADS,
};

static void
write_form(const struct cli_item *item)
{
	const bool *keep = item->context;
	struct sdk_record *record = item->record;
	struct sdk_canon_memory canon = { 0 };
	char column[2 + SDK_CLASSIC_CELLS] = "\t=", *form = column + 2;

	if (!sdk_canon_form(&canon, sdk_record_posed(record).cells, form))
		cli_out_of_memory();
	sdk_canon_free(&canon);
	if (*keep) {
		cli_put_columns(
		    item, (struct sdk_span){ column, sizeof column });
		return;
	}

	/* The notes are not passed on, and so neither is their status. */
	record->notes = SDK_NO_TEXT;
	record->status = SDK_STATUS_OK;
	sdk_record_put(&item->job->out, record, form, SDK_NO_TEXT);
}

int
main(int argc, char *argv[])
{
	bool keep = false;
	const struct cli_filter filter = {
		.answer = write_form, .context = &keep, .block_size = 16384
	};

	while (cli_next_option(&tool, argc, argv) != -1)
		keep = true;
	return cli_finish(cli_filter(&filter, argv + optind));
}
