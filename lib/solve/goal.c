#include "solve/goal.h"

#include <time.h>

double
sdk_clock(void)
{
	struct timespec now = { 0 };

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool
sdk_goal_is_late(const struct sdk_goal *goal)
{
	return goal->deadline > 0 && sdk_clock() > goal->deadline;
}
