/*
 * Runs a command in surroundings that a shell cannot set up, with its status.
 *
 *      launch nonblocking COMMAND...   stdin and stdout have O_NONBLOCK
 *      launch terminal COMMAND...      stdout and stderr are a terminal
 *      launch peak FILE COMMAND...     writes its peak memory, in KiB, to FILE
 */
#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_LAUNCH = 125 };

static pid_t
start(char *command[], int terminal)
{
	pid_t child = fork();

	if (child != 0)
		return child;
	if (terminal >= 0 &&
	    (dup2(terminal, STDOUT_FILENO) < 0 ||
	        dup2(terminal, STDERR_FILENO) < 0))
		_exit(CANNOT_LAUNCH);
	execvp(command[0], command);
	_exit(CANNOT_LAUNCH);
}

static int
status_of(pid_t child)
{
	int status;

	if (child < 0 || waitpid(child, &status, 0) < 0)
		return CANNOT_LAUNCH;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int
run_on_terminal(char *command[])
{
	int master = posix_openpt(O_RDWR | O_NOCTTY);

	if (master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
		return CANNOT_LAUNCH;

	int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
	pid_t child = slave < 0 ? -1 : start(command, slave);
	char shown[4096];

	close(slave);
	for (ssize_t got;
	     child > 0 && (got = read(master, shown, sizeof shown)) > 0;)
		fwrite(shown, 1, (size_t)got, stdout);
	return status_of(child);
}

static int
run_for_peak(const char *path, char *command[])
{
	int status = status_of(start(command, -1));
	FILE *file = fopen(path, "w");
	struct rusage usage;

	if (file == NULL)
		return CANNOT_LAUNCH;
	getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
	usage.ru_maxrss /= 1024; /* which counts in bytes */
#endif
	fprintf(file, "%ld\n", usage.ru_maxrss);
	fclose(file);
	return status;
}

int
main(int argc, char *argv[])
{
	if (argc < 3)
		return CANNOT_LAUNCH;
	if (strcmp(argv[1], "terminal") == 0)
		return run_on_terminal(argv + 2);
	if (strcmp(argv[1], "peak") == 0)
		return run_for_peak(argv[2], argv + 3);
	for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO; fd++)
		fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
	return status_of(start(argv + 2, -1));
}
