/*
 * Linked into copies of the tools, between them and libc, to make calls fail.
 * The variable FAULT picks one kind of failure:
 *
 *      short       reads and writes are short, and half of them interrupted
 *      read:N      reading fails from byte N on
 *      alloc:N     the N-th allocation fails
 *      threads     no thread can start
 */
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The linker's --wrap option dictates these names. */
#define WRAPPED(type, name, ...)         \
	type __real_##name(__VA_ARGS__); \
	type __wrap_##name(__VA_ARGS__); \
	type __wrap_##name(__VA_ARGS__)

/* The fault's number, 0 if it has none, or -1 if it is not the one chosen. */
static long
fault(const char *name)
{
	const char *chosen = getenv("FAULT");

	if (chosen == NULL || strncmp(chosen, name, strlen(name)) != 0)
		return -1;
	return strtol(chosen + strlen(name), NULL, 10);
}

/* Shortens a transfer, or returns false for one that is interrupted. */
static bool
goes_ahead(size_t *size)
{
	static atomic_uint calls;

	if (fault("short") < 0)
		return true;

	unsigned call = atomic_fetch_add(&calls, 1);
	size_t most = call * 7 % 251 + 1;

	errno = EINTR;
	*size = *size < most ? *size : most;
	return call % 2 == 0;
}

static bool
may_read(off_t offset, size_t *size)
{
	long limit = fault("read:");

	if (limit < 0)
		return goes_ahead(size);
	errno = EIO;
	if (offset<limit && * size>(size_t)(limit - offset))
		*size = (size_t)(limit - offset);
	return offset < limit;
}

/* Before and after this, a static libc or gcov allocates for itself. */
static atomic_bool running;

static void
stop(void)
{
	running = false;
}

__attribute__((constructor)) static void
start(void)
{
	running = atexit(stop) == 0;
}

static bool
may_allocate(void)
{
	static atomic_long allocations;

	if (!running ||
	    atomic_fetch_add(&allocations, 1) + 1 != fault("alloc:"))
		return true;
	errno = ENOMEM;
	return false;
}

WRAPPED(ssize_t, read, int fd, void *data, size_t size)
{
	return may_read(lseek(fd, 0, SEEK_CUR), &size)
	    ? __real_read(fd, data, size)
	    : -1;
}

#ifdef __GLIBC__
WRAPPED(ssize_t, pread64, int fd, void *data, size_t size, off_t offset)
{
	return may_read(offset, &size) ? __real_pread64(fd, data, size, offset)
	                               : -1;
}
#else
WRAPPED(ssize_t, pread, int fd, void *data, size_t size, off_t offset)
{
	return may_read(offset, &size) ? __real_pread(fd, data, size, offset)
	                               : -1;
}
#endif

WRAPPED(ssize_t, write, int fd, const void *data, size_t size)
{
	return goes_ahead(&size) ? __real_write(fd, data, size) : -1;
}

WRAPPED(void *, malloc, size_t size)
{
	return may_allocate() ? __real_malloc(size) : NULL;
}

WRAPPED(void *, calloc, size_t count, size_t size)
{
	return may_allocate() ? __real_calloc(count, size) : NULL;
}

WRAPPED(void *, realloc, void *old, size_t size)
{
	return may_allocate() ? __real_realloc(old, size) : NULL;
}

WRAPPED(void *, aligned_alloc, size_t alignment, size_t size)
{
	return may_allocate() ? __real_aligned_alloc(alignment, size) : NULL;
}

WRAPPED(int, pthread_create, pthread_t *thread,
    const pthread_attr_t *attributes, void *(*run)(void *), void *argument)
{
	return fault("threads") < 0
	    ? __real_pthread_create(thread, attributes, run, argument)
	    : EAGAIN;
}
