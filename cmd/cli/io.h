/* Reads and writes that cope with signals, short counts and O_NONBLOCK. */
#ifndef CLI_IO_H
#define CLI_IO_H

#include <sys/types.h>

#include "base/buffer.h"

/* Returns what is there, as read() does: 0 at the end, -1 with errno set. */
ssize_t cli_read(int fd, char *data, size_t size);

/* Reads *size bytes at an offset. Returns 0, or an errno and how many came. */
int cli_read_at(int fd, char *data, size_t *size, off_t offset);

/* Writes a buffer to stdout and empties it. Any failure ends the process. */
void cli_write(struct sdk_buffer *out);

/* Ends the process, once no other thread is in the middle of a write. */
_Noreturn void cli_out_of_memory(void);

/* Closes stdout, which may yet fail, and returns the status to exit with. */
int cli_finish(int status);

#endif
