#include "api/options.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/number.h"

void
sdk_options_refuse(struct sdk_options *options, const char *format, ...)
{
	va_list arguments;

	if (options->status != SDK_STATUS_OK)
		return;
	options->status = SDK_STATUS_USAGE;
	va_start(arguments, format);
	vsnprintf(options->refusal, sizeof options->refusal, format, arguments);
	va_end(arguments);
}

void
sdk_option_expected(struct sdk_options *options, const char *wanted)
{
	sdk_options_refuse(options, "-%c takes %s, not '%s'", options->letter,
	    wanted, options->value);
}

bool
sdk_option_is(const struct sdk_options *options, const char *name)
{
	return sdk_same_word(options->value, name);
}

uint64_t
sdk_option_number(struct sdk_options *options, uint64_t least, uint64_t most)
{
	uint64_t number;
	char wanted[80];

	if (sdk_number_read(options->value, least, most, &number))
		return number;
	snprintf(wanted, sizeof wanted,
	    "a whole number from %" PRIu64 " to %" PRIu64, least, most);
	sdk_option_expected(options, wanted);
	return least;
}

uint64_t
sdk_option_limit(struct sdk_options *options)
{
	uint64_t limit = sdk_option_number(options, 0, UINT64_MAX);

	return limit > 0 ? limit : UINT64_MAX;
}

double
sdk_option_seconds(struct sdk_options *options)
{
	double seconds = 0;

	if (!sdk_seconds_read(options->value, &seconds))
		sdk_option_expected(options, "a number of seconds above 0");
	return seconds;
}

enum sdk_symmetry
sdk_option_symmetry(struct sdk_options *options)
{
	enum sdk_symmetry symmetry = sdk_symmetry_named(options->value);

	if (symmetry != SDK_SYMMETRIES)
		return symmetry;
	sdk_option_expected(options,
	    "none, rotate, quarter, mirror, diagonal, anti-diagonal or full");
	return SDK_NO_SYMMETRY;
}

uint64_t
sdk_fresh_seed(void)
{
	struct timespec now = { 0 };

	clock_gettime(CLOCK_REALTIME, &now);
	return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^
	    (uint64_t)getpid() << 40;
}
