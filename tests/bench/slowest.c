/* slowest <FILE: solves each 9x9 line on its own, and names the slowest. */
#include <stdio.h>
#include <time.h>

#include "sdk.h"

int
main(void)
{
	char line[4096], worst_line[82] = "", solution[82];
	double worst = 0, total = 0;
	long count = 0;

	for (; fgets(line, sizeof line, stdin) != NULL; count++) {
		const char *puzzles[] = { line };
		char *solutions[] = { solution };
		enum sdk_result result;
		clock_t start = clock();

		line[81] = '\0';
		if (sdk_solve(1, puzzles, solutions, &result) >= SDK_MALFORMED)
			return 1;

		double time = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;

		total += time;
		if (time > worst) {
			worst = time;
			snprintf(worst_line, sizeof worst_line, "%.81s", line);
		}
	}
	printf("%ld grids in %.0f ms; the slowest took %.2f ms:\n%s\n", count,
	    total, worst, worst_line);
	return 0;
}
