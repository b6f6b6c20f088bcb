/* Canonical forms: one text for all the isomorphs of a grid. */
#include "canon/canon.h"

#include "api/call.h"

/* A form covers only the givens of a 9x9. */
static const struct sdk_filter classic_only = { .unsupported = SDK_OTHER_SIZES |
	    SDK_PENCIL_MARKS | SDK_VARIANT_RULES,
	.name = "sdk-canon",
	.block_size = 16384 };

static void
find_form(const struct sdk_request *r, char *form)
{
	if (!sdk_canon_form(sdk_record_posed(r->record).cells, form))
		r->job->batch.failed = true;
}

static void
write_form(const struct sdk_request *r)
{
	char form[SDK_CLASSIC_CELLS] = "";

	find_form(r, form);

	/* The notes are not passed on, and so neither is their status. */
	r->record->notes = SDK_NO_TEXT;
	r->record->status = SDK_STATUS_OK;
	sdk_record_put(&r->job->out, r->record, form, SDK_NO_TEXT);
}

static void
write_grid_and_form(const struct sdk_request *r)
{
	char column[2 + SDK_CLASSIC_CELLS] = "\t=";

	find_form(r, column + 2);
	sdk_put_columns(r, (struct sdk_span){ column, sizeof column });
}

int
sdk_canon_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct sdk_filter filter = classic_only;

	filter.answer = write_form;
	while (options->next(options, "k") != -1)
		filter.answer = write_grid_and_form;
	return caller->run(caller, &filter);
}

static void
store_form(const struct sdk_request *r)
{
	char *const *const *forms = r->context;
	char *form = (*forms)[sdk_record_number(r)];

	find_form(r, form);
	form[SDK_CLASSIC_CELLS] = '\0';
}

enum sdk_result
sdk_canon(size_t count, const char *const grids[], char *const forms[],
    enum sdk_result results[])
{
	struct sdk_filter filter = classic_only;

	filter.answer = store_form;
	filter.context = &forms;

	enum sdk_result worst =
	    sdk_call_on_grids(&filter, count, grids, results);

	for (size_t i = 0; i < count; i++)
		if (results[i] != SDK_YES)
			forms[i][0] = '\0';
	return worst;
}
