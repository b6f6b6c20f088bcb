/* Numbers in decimal. */
#ifndef SDK_BASE_NUMBER_H
#define SDK_BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* Succeeds if the text is all digits, and its value is in the range. */
bool sdk_number_read(
    const char *text, uint64_t least, uint64_t most, uint64_t *number);

/* Succeeds for a positive number such as "2" or "0.5", in any locale. */
bool sdk_seconds_read(const char *text, double *seconds);

/*
 * Writes up to 20 digits that stop just before `end`, and returns the first.
 * snprintf() would take as long as solving an easy puzzle.
 */
static inline char *
sdk_number_before(char *end, uint64_t number)
{
	do
		*--end = (char)('0' + number % 10);
	while ((number /= 10) > 0);
	return end;
}

#endif
