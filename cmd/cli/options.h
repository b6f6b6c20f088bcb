/* The command line, and the settings that every tool shares. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>
#include <unistd.h> /* optarg and optind */

#include "base/bits.h"
#include "simd/level.h"

enum { CLI_MOST_THREADS = 1024 };

struct cli_tool {
	const char *name;
	const char *options;  /* as for getopt(); h and j: are handled here */
	const char *synopsis; /* what follows the name */
	const char *help;
};

/*
 * Returns the tool's next option, or -1 after the last. It deals itself with
 * -h, --help, --version, -j and mistakes. A tool calls this before all else.
 */
int cli_next_option(const struct cli_tool *tool, int argc, char *argv[]);

/*
 * Ends with a usage error if one of the files is really an option. A name that
 * exists, or that follows "--", is a file. cli_next_option() checks the
 * operands in this way, unless argc stops short of the end of argv.
 */
void cli_refuse_late_options(char *const files[]);

/* Says what is wrong with the command line, and exits. */
SDK_PRINTF(1, 2) _Noreturn void cli_usage_error(const char *format, ...);

/* These read optarg, or end with a usage error. */
uint64_t cli_number(int option, uint64_t least, uint64_t most);
uint64_t cli_limit(int option); /* 0 becomes the greatest number */
double cli_seconds(int option);

/* For want of -r: a seed that differs from run to run. */
uint64_t cli_fresh_seed(void);

int cli_threads(void);
enum sdk_simd_level cli_level(void);

#endif
