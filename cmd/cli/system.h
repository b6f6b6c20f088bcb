/* All that POSIX does not cover. Off Linux, each has a plain fallback. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

/* How many CPUs the process may keep busy: at least 1. */
int cli_usable_cpus(void);

/* If the descriptor is a pipe, tries to let it hold more. */
void cli_widen_pipe(int fd);

#endif
