/* slowest <FILE: solves each 9x9 line on its own, and names the slowest. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "sdk.h"

static double
milliseconds_for(const char *puzzle)
{
	char solution[82], *solutions[] = { solution };
	enum sdk_result result;
	clock_t start = clock();

	if (sdk_solve(1, &puzzle, solutions, &result) >= SDK_MALFORMED)
		exit(1);
	return (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

int
main(void)
{
	char line[4096], worst_line[82] = "";
	double worst = 0;
	long count = 0;

	for (; fgets(line, sizeof line, stdin) != NULL; count++) {
		double time = 1e9;

		/* A record must stand three times, or it was noise. */
		line[81] = '\0';
		for (int run = 0; run < 3 && time > worst; run++) {
			double again = milliseconds_for(line);

			time = again < time ? again : time;
		}
		if (time > worst) {
			worst = time;
			snprintf(worst_line, sizeof worst_line, "%.81s", line);
		}
	}
	printf("the slowest of %ld grids took %.2f ms:\n%s\n", count, worst,
	    worst_line);
	return 0;
}
