#include "api/call.h"

#include <stdlib.h>

#include "api/grids.h"
#include "base/utf8.h"
#include "solve/rule_fields.h"

/* A job has enough input to keep the SIMD lanes full, in bounded memory. */
enum { GRIDS_PER_JOB = 2048, BYTES_PER_JOB = 64 * 1024 };

/* Cuts the next word off *rest, in place. Returns NULL after the last. */
static const char *
next_word(char **rest)
{
	static const char gaps[] = " \t\r\n";
	char *word = *rest + strspn(*rest, gaps);

	*rest = word + strcspn(word, gaps);
	if (**rest != '\0')
		*(*rest)++ = '\0';
	return *word != '\0' ? word : NULL;
}

/* getopt() keeps global state, so a library cannot use it. */
static int
next_option(struct sdk_options *options, const char *letters)
{
	struct sdk_option_string *s = (struct sdk_option_string *)options;

	if (options->status != SDK_STATUS_OK)
		return -1;
	if (*s->cluster == '\0') {
		const char *word = next_word(&s->rest);

		if (word == NULL)
			return -1;
		if (word[0] != '-' || word[1] == '\0') {
			sdk_options_refuse(
			    options, "unexpected operand '%s'", word);
			return -1;
		}
		s->cluster = word + 1;
	}

	char letter = *s->cluster++;
	const char *known = strchr(letters, letter);

	if (known == NULL || letter == ':') {
		sdk_options_refuse(options, "unknown option -%c", letter);
	} else if (known[1] == ':') {
		options->value =
		    *s->cluster != '\0' ? s->cluster : next_word(&s->rest);
		s->cluster = "";
		if (options->value == NULL)
			sdk_options_refuse(
			    options, "-%c needs a value", letter);
	}
	options->letter = (unsigned char)letter;
	return options->status == SDK_STATUS_OK ? options->letter : -1;
}

static int
one_thread(void)
{
	return 1;
}

static void
in_turn(size_t count, void (*work)(size_t index, void *context), void *context)
{
	for (size_t i = 0; i < count; i++)
		work(i, context);
}

static void
say(struct sdk_caller *caller, const char *text)
{
	struct sdk_buffer *messages = &((struct sdk_call *)caller)->messages;

	sdk_utf8_put_printable(messages, sdk_span_of(text));
	sdk_buffer_putc(messages, '\n');
}

static void
begin(struct sdk_call *call, const char *options)
{
	static const struct sdk_thread_pool serial = { one_thread, in_turn };
	struct sdk_buffer copy = { 0 };

	options = options != NULL ? options : "";
	sdk_buffer_add(&copy, options, strlen(options) + 1);
	*call = (struct sdk_call){ .caller.say = say,
		.caller.level = sdk_simd_level_best(),
		.caller.pool = &serial,
		.string = {
		    { .next = next_option }, copy.data, copy.data, "" } };
	if (copy.failed)
		call->string.options.status = SDK_STATUS_SYSTEM;
}

void
sdk_call_check_seconds(struct sdk_call *call, double seconds)
{
	if (!(seconds >= 0))
		sdk_options_refuse(
		    &call->string.options, "the time limit must be 0 or more");
}

/* Gives a buffer away as a string. Returns NULL if it has failed. */
static char *
take_string(struct sdk_buffer *buffer)
{
	sdk_buffer_putc(buffer, '\0');
	if (buffer->failed)
		sdk_buffer_free(buffer);

	char *string = buffer->data;

	*buffer = (struct sdk_buffer){ 0 };
	return string;
}

void
sdk_free(char *text)
{
	free(text);
}

/* The output of all the jobs gathers in one buffer. */
static int
run_on_text(struct sdk_caller *caller, const struct sdk_filter *filter)
{
	struct sdk_call *call = (struct sdk_call *)caller;

	if (call->string.options.status != SDK_STATUS_OK)
		return (int)call->string.options.status;

	struct sdk_reader *reader = sdk_reader_new(&filter->read);
	struct sdk_job job = { .caller = caller,
		.batch.failed = reader == NULL };
	struct sdk_batch *batch = &job.batch;
	struct sdk_span rest = call->text;

	for (bool ended = false; !ended && !batch->failed && !job.out.failed;) {
		size_t len =
		    rest.len < BYTES_PER_JOB ? rest.len : BYTES_PER_JOB;
		const struct sdk_piece piece = { .bytes = { rest.text, len } };

		rest = sdk_span_after(rest, len);
		ended = rest.len == 0;
		sdk_batch_reset(batch, "text");
		sdk_reader_feed(reader, &piece, batch);
		if (ended)
			sdk_reader_end(reader, NULL, batch);
		if (batch->failed)
			break;
		sdk_check_rule_fields(
		    batch, caller->level, filter->goal.seconds);
		job.slice =
		    (struct sdk_slice){ batch->records, NULL, batch->count,
			    job.slice.first_number + job.slice.count };
		sdk_answer_job(filter, &job);
		sdk_batch_sort_messages(batch);
		for (size_t i = 0; i < batch->message_count; i++) {
			sdk_buffer_add_span(
			    &call->messages, batch->messages[i].text);
			sdk_buffer_putc(&call->messages, '\n');
		}
	}

	int status = batch->failed ? SDK_STATUS_SYSTEM : job.status;

	call->records = job.out;
	job.out = (struct sdk_buffer){ 0 };
	sdk_job_free(&job);
	sdk_reader_free(reader);
	return status;
}

void
sdk_call_begin_text(
    struct sdk_call *call, const char *text, size_t length, const char *options)
{
	begin(call, options);
	call->caller.run = run_on_text;
	call->text =
	    text != NULL ? (struct sdk_span){ text, length } : SDK_NO_TEXT;
}

enum sdk_result
sdk_call_end_text(
    struct sdk_call *call, int status, char **records, char **messages)
{
	if (status == SDK_STATUS_USAGE)
		say(&call->caller, call->string.options.refusal);
	free(call->string.copy);

	char *said = take_string(&call->messages);

	*records = take_string(&call->records);
	if (status == SDK_STATUS_SYSTEM || *records == NULL || said == NULL) {
		status = SDK_STATUS_SYSTEM;
		free(*records);
		free(said);
		*records = said = NULL;
	}
	if (messages != NULL)
		*messages = said;
	else
		free(said);
	return (enum sdk_result)status;
}

/* Makes a record of each of the slice's grids. Bare cells go into `room`. */
static void
read_grids(const struct sdk_call *call, struct sdk_job *job,
    struct sdk_reader **reader, char *room)
{
	const struct sdk_slice *slice = &job->slice;

	sdk_batch_reset(&job->batch, NULL);
	for (size_t i = 0; i < slice->count; i++) {
		struct sdk_record *record = &slice->records[i];
		size_t index = (size_t)slice->first_number + i;

		*record = sdk_grid_string_read(
		    &job->batch, reader, call->grids[index], NULL, room);
		record->line = (int64_t)index + 1;
		if (record->puzzle.cells == room)
			room += sdk_record_grid(record)->cells;
	}
}

/* Returns the worst of the results that it sets. */
static int
answer_grids(const struct sdk_call *call, const struct sdk_filter *filter,
    struct sdk_job *job)
{
	const struct sdk_slice *slice = &job->slice;
	int worst = SDK_STATUS_OK;

	for (size_t i = 0; i < slice->count && !job->batch.failed; i++) {
		const struct sdk_request request = { job, &slice->records[i],
			slice->tasks != NULL ? &slice->tasks[i] : NULL,
			filter->context };
		size_t index = (size_t)slice->first_number + i;

		job->status = SDK_STATUS_MALFORMED;
		if (!sdk_record_is_failure(request.record)) {
			job->status = SDK_STATUS_OK;
			filter->answer(&request);
			if (call->outputs != NULL) {
				call->outputs[index] = take_string(&job->out);
				job->batch.failed |=
				    call->outputs[index] == NULL;
			}
		}
		call->results[index] = (enum sdk_result)job->status;
		worst = sdk_status_worse(worst, job->status);
	}
	return worst;
}

static int
run_on_grids(struct sdk_caller *caller, const struct sdk_filter *filter)
{
	struct sdk_call *call = (struct sdk_call *)caller;
	int status = (int)call->string.options.status;

	if (status != SDK_STATUS_OK || call->count == 0)
		return status;

	size_t most = call->count < GRIDS_PER_JOB ? call->count : GRIDS_PER_JOB;
	struct sdk_record *records = malloc(most * sizeof *records);
	char *cells = malloc(most * SDK_MAX_CELLS);
	struct sdk_job job = { .caller = caller,
		.batch.failed = records == NULL || cells == NULL };
	struct sdk_reader *reader = NULL;

	for (size_t at = 0; at < call->count && !job.batch.failed; at += most) {
		size_t left = call->count - at;

		job.slice = (struct sdk_slice){ records, NULL,
			left < most ? left : most, at };
		read_grids(call, &job, &reader, cells);
		if (sdk_prepare_job(filter, &job))
			status = sdk_status_worse(
			    status, answer_grids(call, filter, &job));
	}
	if (job.batch.failed)
		status = SDK_STATUS_SYSTEM;
	sdk_job_free(&job);
	sdk_reader_free(reader);
	free(records);
	free(cells);
	return status;
}

void
sdk_call_begin_grids(struct sdk_call *call, size_t count,
    const char *const grids[], const char *options, enum sdk_result results[])
{
	begin(call, options);
	call->caller.run = run_on_grids;
	call->count = count;
	call->grids = grids;
	call->results = results;
}

enum sdk_result
sdk_call_end_grids(struct sdk_call *call, int status)
{
	for (size_t i = 0; i < call->count; i++) {
		if (status == SDK_STATUS_USAGE || status == SDK_STATUS_SYSTEM)
			call->results[i] = (enum sdk_result)status;
		if (status == SDK_STATUS_SYSTEM && call->outputs != NULL) {
			free(call->outputs[i]);
			call->outputs[i] = NULL;
		}
	}
	free(call->string.copy);
	sdk_buffer_free(&call->messages);
	return (enum sdk_result)status;
}

enum sdk_result
sdk_call_on_grids(const struct sdk_filter *filter, size_t count,
    const char *const grids[], enum sdk_result results[])
{
	struct sdk_call call;

	sdk_call_begin_grids(&call, count, grids, NULL, results);
	sdk_call_check_seconds(&call, filter->goal.seconds);
	return sdk_call_end_grids(&call, run_on_grids(&call.caller, filter));
}
