/* This file alone asks for more than POSIX, which would change getopt(). */
#undef _POSIX_C_SOURCE
#define _GNU_SOURCE

#include "cli/system.h"

#include <fcntl.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#include <stdlib.h>

/* Reads up to two numbers from a file. What is no number reads as 0. */
static void
read_numbers(const char *path, long *first, long *second)
{
	int fd = open(path, O_RDONLY);
	char text[64] = "", *end;

	if (fd < 0)
		return;
	if (read(fd, text, sizeof text - 1) > 0) {
		*first = strtol(text, &end, 10);
		if (second != NULL)
			*second = strtol(end, NULL, 10);
	}
	close(fd);
}

/* A container's quota, in whole CPUs, from cgroup v2 or v1. 0 if none. */
static long
cpu_quota(void)
{
	long quota = 0, period = 0;

	read_numbers("/sys/fs/cgroup/cpu.max", &quota, &period);
	if (period == 0) {
		read_numbers(
		    "/sys/fs/cgroup/cpu/cpu.cfs_quota_us", &quota, NULL);
		read_numbers(
		    "/sys/fs/cgroup/cpu/cpu.cfs_period_us", &period, NULL);
	}
	return quota > 0 && period > 0 ? (quota + period - 1) / period : 0;
}
#endif

int
cli_usable_cpus(void)
{
	long cpus = 1;

#ifdef _SC_NPROCESSORS_ONLN
	cpus = sysconf(_SC_NPROCESSORS_ONLN);
#endif
#ifdef __linux__
	long quota = cpu_quota();
	cpu_set_t allowed;

	if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
		cpus = CPU_COUNT(&allowed);
	if (quota > 0 && quota < cpus)
		cpus = quota;
#endif
	return cpus > 1 ? (int)cpus : 1;
}

void
cli_widen_pipe(int fd)
{
#ifdef F_SETPIPE_SZ
	/* The most that Linux allows by default. Failure only costs speed. */
	fcntl(fd, F_SETPIPE_SZ, 1024 * 1024);
#else
	(void)fd;
#endif
}
