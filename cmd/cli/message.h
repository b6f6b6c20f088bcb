/* What goes to stderr. Only the last two may be called by any thread. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include "record/batch.h"

/* The name that messages start with. It is set before all else. */
void cli_set_name(const char *tool);
const char *cli_name(void);

/* Writes "tool: text" as one line that is safe for a terminal. */
void cli_say(struct sdk_span text);
void cli_say_lines(const struct sdk_buffer *lines);

/* Writes a batch's messages. After the first few of a run, it only counts. */
void cli_say_messages(struct sdk_batch *batch);

/* Tells how many messages were held back. */
void cli_say_count(void);

/* On a terminal, shows a line that the next overwrites; "" removes it. */
void cli_progress(const char *text);

/* Says "what: the errno's text", and ends all threads with status 6. */
_Noreturn void cli_fail(const char *what, int error);

#endif
