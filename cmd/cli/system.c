/* Only this file defines _GNU_SOURCE, which makes getopt() reorder argv. */
#undef _POSIX_C_SOURCE
#define _GNU_SOURCE

#include "cli/system.h"

#include <fcntl.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>

#include "cli/quota.h"
#endif

int
cli_usable_cpus(void)
{
	long cpus = 1;

#ifdef _SC_NPROCESSORS_ONLN
	cpus = sysconf(_SC_NPROCESSORS_ONLN);
#endif
#ifdef __linux__
	long quota = cli_cpu_quota("");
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
