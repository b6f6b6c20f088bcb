#include "cli/command_line.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/io.h"
#include "cli/message.h"
#include "cli/system.h"
#include "sdk.h"

/* These are set before any thread starts. */
static const struct cli_tool *this_tool;
static enum sdk_simd_level level;
static int threads;
static int word_count;
static char **words;
static bool saw_double_dash;

enum sdk_simd_level
cli_level(void)
{
	return level;
}

/* The system is asked only now, since a small input never needs to know. */
int
cli_threads(void)
{
	if (threads == 0)
		threads = cli_usable_cpus();
	return threads < CLI_MOST_THREADS ? threads : CLI_MOST_THREADS;
}

static _Noreturn void
refuse(struct sdk_span why)
{
	cli_say(why);
	fprintf(stderr, "usage: %s %s\n", this_tool->name, this_tool->synopsis);
	exit(SDK_STATUS_USAGE);
}

void
cli_usage_error(const char *format, ...)
{
	char text[512];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof text, format, args);
	va_end(args);
	refuse(sdk_span_of(text));
}

static enum sdk_simd_level
choose_level(void)
{
	const char *name = getenv("SDK_CPU");

	if (name == NULL || *name == '\0')
		return sdk_simd_level_best();
	for (enum sdk_simd_level each = SDK_BASELINE; each < SDK_SIMD_LEVELS;
	     each++) {
		if (!sdk_same_word(name, sdk_simd_level_name(each)))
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
		    "usage: %s %s\n%s%s\nSee %s(1) and sdk(7).\n",
		    this_tool->name, this_tool->synopsis, this_tool->help,
		    strchr(this_tool->options, 'j') != NULL
		        ? "  -j N        use N threads (default: one for each "
		          "CPU)\n"
		        : "",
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

/* Appends a word that is safe to paste, or if it is too long or odd another. */
static void
put_shell_word(struct sdk_buffer *out, const char *word, const char *otherwise)
{
	bool is_plain = *word != '\0';

	for (const char *c = word; *c != '\0'; c++)
		is_plain &=
		    sdk_is_letter(*c) || sdk_is_one_of(*c, "-0123456789");
	if (strlen(word) > 400 || strpbrk(word, "'\\\t\n") != NULL)
		word = otherwise;
	sdk_buffer_printf(out, is_plain ? " %s" : " '%s'", word);
}

void
cli_refuse_puzzle(const char *puzzle, char *const files[])
{
	static struct sdk_buffer advice; /* so that it is no leak at the exit */

	sdk_buffer_puts(&advice, "a puzzle is not a file; pipe it in: echo");
	put_shell_word(&advice, puzzle, "PUZZLE");
	sdk_buffer_printf(&advice, " | %s", this_tool->name);
	for (char *const *word = words + 1; word < files; word++)
		put_shell_word(&advice, *word, "VALUE");
	if (advice.failed)
		cli_out_of_memory();
	refuse(sdk_buffer_span(&advice));
}

void
cli_check_options(void)
{
	if (cli_options.status == SDK_STATUS_SYSTEM)
		cli_out_of_memory();
	if (cli_options.status != SDK_STATUS_OK)
		cli_usage_error("%s", cli_options.refusal);
}

static int
next_option(struct sdk_options *options, const char *letters)
{
	char all[64];

	snprintf(all, sizeof all, ":h%s%s", this_tool->options, letters);
	for (;;) {
		int before = optind;

		cli_check_options();
		check_long_option(optind < word_count ? words[optind] : NULL);
		options->letter = getopt(word_count, words, all);
		options->value = optarg;
		switch (options->letter) {
		case 'h':
			answer_and_exit(false);
		case '?':
			cli_usage_error("unknown option -%c", optopt);
		case ':':
			cli_usage_error("-%c needs a value", optopt);
		case 'j':
			threads = (int)sdk_option_number(
			    options, 1, CLI_MOST_THREADS);
			break;
		case -1:
			/* No other word is skipped at the end. */
			saw_double_dash = optind > before;
			if (words[word_count] == NULL)
				cli_refuse_late_options(words + optind);
			return -1;
		default:
			return options->letter;
		}
	}
}

struct sdk_options cli_options = { .next = next_option };

void
cli_init(const struct cli_tool *tool, int argc, char *argv[])
{
	this_tool = tool;
	word_count = argc;
	words = argv;
	cli_set_name(tool->name);
	level = choose_level();
}

int
cli_next_option(const struct cli_tool *tool, int argc, char *argv[])
{
	if (this_tool == NULL)
		cli_init(tool, argc, argv);
	return next_option(&cli_options, "");
}
