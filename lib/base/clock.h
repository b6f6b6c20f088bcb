/* A monotonic clock, for time limits and progress reports. */
#ifndef SDK_BASE_CLOCK_H
#define SDK_BASE_CLOCK_H

#include <stdbool.h>

/* Seconds since some fixed time. */
double sdk_clock(void);

/* A deadline is a time on that clock. 0 means none, as does a limit of 0. */
double sdk_deadline_in(double seconds);
bool sdk_deadline_passed(double deadline);

/* Postpones a deadline, if there is one. */
void sdk_deadline_delay(double *deadline, double seconds);

/* Returns 0 if there is no deadline, and a nanosecond if it has passed. */
double sdk_seconds_until(double deadline);

#endif
