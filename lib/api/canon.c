/* The installed function that gives canonical forms. */
#include "canon/canon.h"

#include "api/call.h"

struct former {
	struct sdk_canon_memory memory;
	char *const *forms;
};

static enum sdk_result
write_form(const struct sdk_case *c, void *context)
{
	struct former *former = context;
	char *form = former->forms[c->index];

	/* The form would not cover them. */
	if (sdk_marks_restrict(&c->task->puzzle))
		return SDK_MALFORMED;
	form[SDK_CLASSIC_CELLS] = '\0';
	return sdk_canon_form(&former->memory, c->task->puzzle.cells, form)
	    ? SDK_YES
	    : SDK_NO_MEMORY;
}

enum sdk_result
sdk_canon(size_t count, const char *const grids[], char *const forms[],
    enum sdk_result results[])
{
	struct former former = { .forms = forms };
	const struct sdk_call call = {
		.answer = write_form, .context = &former, .classic_only = true
	};
	enum sdk_result worst = sdk_call_each(&call, count, grids, results);

	for (size_t i = 0; i < count && worst != SDK_NO_MEMORY; i++)
		if (results[i] != SDK_YES)
			forms[i][0] = '\0';
	sdk_canon_free(&former.memory);
	return worst;
}
