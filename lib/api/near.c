/* The puzzles that are a few givens away from each puzzle. */
#include "hunt/near.h"

#include "api/notes.h"
#include "api/verbs.h"

static double
write_neighbour(const char *cells, void *context)
{
	const struct sdk_request *r = context;

	sdk_record_put(&r->job->out, r->record, cells, SDK_NO_TEXT);
	return sdk_flush(r->job);
}

static void
write_neighbours(const struct sdk_request *r)
{
	const struct sdk_near_options *how = r->context;
	struct sdk_batch *batch = &r->job->batch;
	struct sdk_record seed = *r->record;
	struct sdk_request for_seed = { r->job, &seed, NULL, NULL };
	const struct sdk_visitor visitor = { write_neighbour, sdk_show_output,
		&for_seed };

	sdk_put_puzzle_first(batch, &seed);
	if (how->removed > 0)
		sdk_drop_implied_marks(batch, &seed);

	/* Any other grid of the seed's would pass for a neighbour's partner. */
	sdk_drop_grid_notes(batch, &seed);
	if (!batch->failed)
		sdk_end_search(r,
		    sdk_visit_neighbours(&seed.puzzle, how, &visitor),
		    "not all the neighbours were found in time");
}

int
sdk_near_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct sdk_near_options how = { .removed = 1, .added = 1 };

	for (int c; (c = options->next(options, "m:p:st:")) != -1;) {
		if (c == 's')
			how.in_place = true;
		else if (c == 't')
			how.seconds = sdk_option_seconds(options);
		else
			*(c == 'm' ? &how.removed : &how.added) =
			    (int)sdk_option_number(options, 0, SDK_MAX_CELLS);
	}
	if (how.removed == 0 && how.added == 0)
		sdk_options_refuse(options, "-m 0 and -p 0 change nothing");
	if (how.in_place && how.added > how.removed)
		sdk_options_refuse(
		    options, "-s cannot add more givens than it removes");
	how.level = caller->level;
	how.pool = caller->pool;

	const struct sdk_filter filter = { .answer = write_neighbours,
		.context = &how,
		.goal.seconds = how.seconds,
		.is_slow = sdk_always };

	return caller->run(caller, &filter);
}
