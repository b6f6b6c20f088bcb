/* What POSIX does not cover. Each has a plain fallback for other than Linux. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

/* How many CPUs the process may keep busy: at least 1. */
int cli_usable_cpus(void);

/* If the descriptor is a pipe, tries to let it hold more. */
void cli_widen_pipe(int fd);

#endif
