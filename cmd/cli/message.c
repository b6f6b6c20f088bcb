#include "cli/message.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "base/utf8.h"
#include "record/verdict.h"

/* More would scroll the first ones off a screen. */
enum { MOST_MESSAGES = 10 };

static const char *name;
static uint64_t messages;

void
cli_set_name(const char *tool)
{
	name = tool;
}

const char *
cli_name(void)
{
	return name;
}

void
cli_say(struct sdk_span text)
{
	struct sdk_buffer line = { 0 };

	sdk_utf8_put_printable(&line, text);
	if (line.failed)
		cli_fail("out of memory", 0);
	fprintf(stderr, "%s: %.*s\n", cli_name(), (int)line.len,
	    sdk_buffer_span(&line).text);
	sdk_buffer_free(&line);
}

void
cli_say_lines(const struct sdk_buffer *lines)
{
	for (struct sdk_span rest = sdk_buffer_span(lines), line;
	     sdk_span_word(&rest, "\n", &line);)
		cli_say(line);
}

void
cli_say_messages(struct sdk_batch *batch)
{
	if (messages < MOST_MESSAGES)
		sdk_batch_sort_messages(batch);
	for (size_t i = 0; i < batch->message_count; i++)
		if (messages++ < MOST_MESSAGES)
			cli_say(batch->messages[i].text);
	batch->message_count = 0;
}

void
cli_say_count(void)
{
	if (messages > MOST_MESSAGES)
		fprintf(stderr,
		    "%s: %" PRIu64 " more messages not shown, %" PRIu64
		    " in all\n",
		    cli_name(), messages - MOST_MESSAGES, messages);
}

/* The old line is erased with spaces, which work on any terminal. */
void
cli_progress(const char *text)
{
	static int shown;

	flockfile(stderr);
	if (shown > 0)
		fprintf(stderr, "\r%*s\r", shown, "");
	shown = *text != '\0' && isatty(STDERR_FILENO)
	    ? fprintf(stderr, "%s: %s", name, text)
	    : 0;
	funlockfile(stderr);
}

void
cli_fail(const char *what, int error)
{
	/* Never unlocked: if several threads fail, one speaks. */
	static pthread_mutex_t last_word = PTHREAD_MUTEX_INITIALIZER;

	pthread_mutex_lock(&last_word);
	if (error != 0)
		fprintf(
		    stderr, "%s: %s: %s\n", cli_name(), what, strerror(error));
	else
		fprintf(stderr, "%s: %s\n", cli_name(), what);
	_exit(SDK_STATUS_SYSTEM);
}
