#include "solve/rule_fields.h"

#include "base/utf8.h"
#include "record/prose.h"
#include "solve/solve.h"

/* The source's solution is one of the record's grids, or in a game a note. */
static bool
has_other_solution(
    const struct sdk_record *record, const char *ours, struct sdk_buffer *spelt)
{
	const struct sdk_grid *grid = sdk_record_grid(record);
	const char *fullest = sdk_record_pair(record).solution;

	if (sdk_count_blanks(grid, fullest) == 0 &&
	    memcmp(fullest, ours, (size_t)grid->cells) != 0)
		return true;
	spelt->len = 0;
	sdk_put_grid(spelt, grid, ours);
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);)
		if (note.len == spelt->len &&
		    sdk_span_only(note, "123456789ABCDEFG/") &&
		    !sdk_span_equal(note, sdk_buffer_span(spelt)))
			return true;
	return false;
}

/* What is wrong with the fields' solutions, or NULL. */
static const char *
fault_of(const struct sdk_record *record, const struct sdk_task *task,
    struct sdk_buffer *scratch)
{
	if (task->gave_up)
		return "were not solved in time";
	if (task->count != 1)
		return task->count == 0 ? "give no solution"
		                        : "give several solutions";
	return has_other_solution(record, task->solution, scratch)
	    ? "give a solution that is not the file's"
	    : NULL;
}

static void
quote_unread(struct sdk_buffer *out, const struct sdk_record *record)
{
	enum { QUOTED = 160 }; /* most prose starts with the usual rules */
	struct sdk_span rest = sdk_notes_prose(record->notes);

	if (record->unread != SDK_UNREAD_PROSE) {
		sdk_buffer_printf(out, "a bare '%s' drawing",
		    sdk_drawing_name((enum sdk_unread)record->unread));
		return;
	}
	sdk_buffer_puts(out, "rules in prose, '");
	for (int i = 0; i < QUOTED && rest.len > 0; i++)
		sdk_utf8_put(out, sdk_utf8_take_printable(&rest));
	sdk_buffer_puts(out, rest.len > 0 ? "...'" : "'");
}

static void
check_record(struct sdk_batch *batch, struct sdk_record *record,
    const struct sdk_goal *goal)
{
	char solution[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = sdk_record_posed(record),
		.solution = solution };
	struct sdk_buffer cause = { 0 };

	batch->failed |= !sdk_solve_batch(&task, 1, goal);

	const char *fault =
	    batch->failed ? NULL : fault_of(record, &task, &batch->scratch);

	batch->failed |= batch->scratch.failed;
	if (fault == NULL)
		return;
	quote_unread(&cause, record);
	sdk_buffer_printf(&cause,
	    ": the rule fields alone %s; "
	    "sdk-parse -f fields takes them as the whole puzzle",
	    fault);
	sdk_buffer_putc(&cause, '\0');
	if (cause.failed)
		batch->failed = true;
	else if (task.gave_up)
		sdk_batch_give_up(batch, record, cause.data);
	else
		sdk_batch_refuse(batch, record, cause.data);
	sdk_buffer_free(&cause);
}

void
sdk_check_rule_fields(
    struct sdk_batch *batch, enum sdk_simd_level level, double seconds)
{
	const struct sdk_goal goal = { .limit = 2,
		.level = level,
		.seconds = seconds > 0 ? seconds : SDK_RULE_FIELDS_SECONDS };

	for (size_t i = 0; i < batch->count; i++)
		if (batch->records[i].unread != SDK_UNREAD_NONE &&
		    !batch->failed)
			check_record(batch, &batch->records[i], &goal);
}
