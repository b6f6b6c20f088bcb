/* The command line, and the settings that every tool shares. */
#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include <unistd.h> /* optarg and optind */

#include "api/options.h"
#include "simd/level.h"

enum { CLI_MOST_THREADS = 1024 };

struct cli_tool {
	const char *name;
	const char *options;  /* as for getopt(), but for those of its verb */
	const char *synopsis; /* what follows the name */
	const char *help;     /* the line for -j is added to it */
};

/* The current option, to be read with the functions of api/options.h. */
extern struct sdk_options cli_options;

/* Sets the name for messages, and reads SDK_CPU. It comes before all else. */
void cli_init(const struct cli_tool *tool, int argc, char *argv[]);

/*
 * Returns the tool's next option, or -1 after the last. It deals itself with
 * -h, --help, --version, -j and mistakes. The first call does cli_init().
 */
int cli_next_option(const struct cli_tool *tool, int argc, char *argv[]);

/* Ends the process if cli_options has been refused. */
void cli_check_options(void);

/*
 * Ends with a usage error if one of the files is really an option. A name that
 * exists, or that follows "--", is a file. cli_next_option() checks the
 * operands in this way, unless argc stops short of the end of argv.
 */
void cli_refuse_late_options(char *const files[]);

/* Ends with a usage error that shows how to pipe one of argv's `files` in. */
_Noreturn void cli_refuse_puzzle(const char *puzzle, char *const files[]);

/* Says what is wrong with the command line, and exits. */
SDK_PRINTF(1, 2) _Noreturn void cli_usage_error(const char *format, ...);

int cli_threads(void);
enum sdk_simd_level cli_level(void);

#endif
