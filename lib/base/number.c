#include "base/number.h"

#include <errno.h>
#include <inttypes.h>

bool
sdk_number_read(
    const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
	char *end;

	errno = 0;

	uintmax_t value = strtoumax(text, &end, 10);

	*number = (uint64_t)value;
	return *text >= '0' && *text <= '9' && *end == '\0' && errno == 0 &&
	    value >= least && value <= most;
}

bool
sdk_seconds_read(const char *text, double *seconds)
{
	double place = 1;

	for (*seconds = 0; *text >= '0' && *text <= '9'; text++)
		*seconds = *seconds * 10 + (*text - '0');
	for (text += *text == '.'; *text >= '0' && *text <= '9'; text++) {
		place /= 10;
		*seconds += place * (*text - '0');
	}
	return *text == '\0' && *seconds > 0;
}
