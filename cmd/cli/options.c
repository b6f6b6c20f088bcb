#include "cli/options.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

#include "base/number.h"
#include "cli/io.h"
#include "cli/message.h"
#include "cli/system.h"
#include "record/verdict.h"
#include "sdk.h"

/* Set before any thread starts. */
static const struct cli_tool *this_tool;
static enum sdk_simd_level level;
static int threads;
static bool saw_double_dash;

enum sdk_simd_level
cli_level(void)
{
	return level;
}

/* Asks the system late, because a small input never needs to know. */
int
cli_threads(void)
{
	if (threads == 0)
		threads = cli_usable_cpus();
	return threads < CLI_MOST_THREADS ? threads : CLI_MOST_THREADS;
}

void
cli_usage_error(const char *format, ...)
{
	char text[512];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof text, format, args);
	va_end(args);
	cli_say(sdk_span_of(text));
	fprintf(stderr, "usage: %s %s\n", this_tool->name, this_tool->synopsis);
	exit(SDK_STATUS_USAGE);
}

static enum sdk_simd_level
choose_level(void)
{
	const char *name = getenv("SDK_CPU");

	if (name == NULL || *name == '\0')
		return sdk_simd_level_best();
	for (enum sdk_simd_level each = SDK_BASELINE; each < SDK_SIMD_LEVELS;
	     each++) {
		if (strcasecmp(name, sdk_simd_level_name(each)) != 0)
			continue;
		if (!sdk_simd_level_runs(each))
			cli_usage_error(
			    "SDK_CPU: this CPU cannot run %s", name);
		return each;
	}
	cli_usage_error("SDK_CPU is '%s', not baseline, avx2 or avx512", name);
}

static _Noreturn void
answer_and_exit(bool version)
{
	struct sdk_buffer out = { 0 };

	if (version)
		sdk_buffer_printf(&out, "%s (sdk) %s, CPU level %s\n",
		    this_tool->name, SDK_VERSION, sdk_simd_level_name(level));
	else
		sdk_buffer_printf(&out,
		    "usage: %s %s\n%s\nSee %s(1) and sdk(7).\n",
		    this_tool->name, this_tool->synopsis, this_tool->help,
		    this_tool->name);
	cli_write(&out);
	sdk_buffer_free(&out);
	exit(cli_finish(SDK_STATUS_OK));
}

/* getopt() would take "--help" for five short options. */
static void
check_long_option(const char *argument)
{
	if (argument == NULL || strncmp(argument, "--", 2) != 0 ||
	    argument[2] == '\0')
		return;
	if (strcmp(argument, "--help") != 0 &&
	    strcmp(argument, "--version") != 0)
		cli_usage_error("unknown option %s", argument);
	answer_and_exit(argument[2] == 'v');
}

void
cli_refuse_late_options(char *const files[])
{
	for (; *files != NULL && !saw_double_dash; files++)
		if ((*files)[0] == '-' && (*files)[1] != '\0' &&
		    access(*files, F_OK) != 0)
			cli_usage_error(
			    "%s: put options first, before any file", *files);
}

int
cli_next_option(const struct cli_tool *tool, int argc, char *argv[])
{
	char options[64];

	if (this_tool == NULL) {
		this_tool = tool;
		cli_set_name(tool->name);
		level = choose_level();
	}
	snprintf(options, sizeof options, ":h%s", tool->options);
	for (;;) {
		check_long_option(optind < argc ? argv[optind] : NULL);

		int before = optind, option = getopt(argc, argv, options);

		if (option == -1) {
			/* The only word that getopt() skips at the end. */
			saw_double_dash = optind > before;
			if (argv[argc] == NULL)
				cli_refuse_late_options(argv + optind);
		}
		if (option == 'h')
			answer_and_exit(false);
		if (option == '?')
			cli_usage_error("unknown option -%c", optopt);
		if (option == ':')
			cli_usage_error("-%c needs a value", optopt);
		if (option != 'j')
			return option;
		threads = (int)cli_number('j', 1, CLI_MOST_THREADS);
	}
}

uint64_t
cli_number(int option, uint64_t least, uint64_t most)
{
	uint64_t number;

	if (!sdk_number_read(optarg, least, most, &number))
		cli_usage_error("-%c takes a whole number from %" PRIu64
		                " to %" PRIu64 ", not '%s'",
		    option, least, most, optarg);
	return number;
}

uint64_t
cli_limit(int option)
{
	uint64_t limit = cli_number(option, 0, UINT64_MAX);

	return limit > 0 ? limit : UINT64_MAX;
}

double
cli_seconds(int option)
{
	double seconds;

	if (!sdk_seconds_read(optarg, &seconds))
		cli_usage_error(
		    "-%c takes a number of seconds above 0, not '%s'", option,
		    optarg);
	return seconds;
}

uint64_t
cli_fresh_seed(void)
{
	struct timespec now = { 0 };

	clock_gettime(CLOCK_REALTIME, &now);
	return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^
	    (uint64_t)getpid() << 40;
}
