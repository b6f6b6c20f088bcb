/* cuts <FILE: fails if cutting the file at some byte changes how it is read. */
#include <stdio.h>

#include "fuzz/reader.h"

int
main(void)
{
	static char text[1 << 16];
	const struct sdk_read_options options = { .accepts_mini = true };
	struct sdk_span input = { text, fread(text, 1, sizeof text, stdin) };

	for (size_t at = 0; at < input.len; at++) {
		struct cutting in_two = { at, input.len, at % 2 },
		               bytewise = { 1, 1, true };

		if (!reads_alike(input, &options, at > 0 ? in_two : bytewise)) {
			printf("a cut at byte %zu changes the records\n", at);
			return 1;
		}
	}
	return input.len == 0;
}
