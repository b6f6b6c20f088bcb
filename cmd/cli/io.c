#include "cli/io.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include "cli/message.h"
#include "record/verdict.h"

static pthread_mutex_t writing = PTHREAD_MUTEX_INITIALIZER;

/* Whether to repeat a failed call. Waits if the descriptor is busy. */
static bool
should_retry(int fd, short events)
{
	struct pollfd wait = { .fd = fd, .events = events };
	bool busy = errno == EAGAIN;

	busy |= errno == EWOULDBLOCK;
	if (busy)
		return poll(&wait, 1, -1) >= 0 || errno == EINTR;
	return errno == EINTR;
}

ssize_t
cli_read(int fd, char *data, size_t size)
{
	ssize_t got;

	do
		got = read(fd, data, size);
	while (got < 0 && should_retry(fd, POLLIN));
	return got;
}

int
cli_read_at(int fd, char *data, size_t *size, off_t offset)
{
	for (size_t done = 0; done < *size;) {
		ssize_t got =
		    pread(fd, data + done, *size - done, offset + (off_t)done);

		if (got > 0) {
			done += (size_t)got;
		} else if (got == 0 || !should_retry(fd, POLLIN)) {
			*size = done;
			/* An early end means that the file has shrunk. */
			return got == 0 ? EIO : errno;
		}
	}
	return 0;
}

void
cli_out_of_memory(void)
{
	pthread_mutex_lock(&writing);
	cli_fail("out of memory", 0);
}

void
cli_write(struct sdk_buffer *out)
{
	if (out->failed)
		cli_out_of_memory();
	pthread_mutex_lock(&writing);
	for (size_t done = 0; done < out->len;) {
		ssize_t put =
		    write(STDOUT_FILENO, out->data + done, out->len - done);

		if (put >= 0)
			done += (size_t)put;
		else if (errno == EPIPE)
			_exit(SDK_STATUS_SYSTEM); /* as quietly as by SIGPIPE */
		else if (!should_retry(STDOUT_FILENO, POLLOUT))
			cli_fail("cannot write the output", errno);
	}
	pthread_mutex_unlock(&writing);
	out->len = 0;
}

int
cli_finish(int status)
{
	cli_say_count();

	/* A closed stdout is no fault if there was nothing to write. */
	if (close(STDOUT_FILENO) != 0 && errno != EBADF && errno != EINTR)
		cli_fail("cannot write the output", errno);
	return status;
}
