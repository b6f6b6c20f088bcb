/* The libFuzzer target for the reader. */
#include "fuzz/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct sdk_span input = { (const char *)data, size };
	struct sdk_read_options options = { .accepts_mini = true };
	size_t dice = size;

	for (size_t i = 0; i < size; i++)
		dice = dice * 31 + data[i];
	if (dice % 16 < 3)
		options.mode = (enum sdk_read_mode)(dice % 16);
	if (dice % 16 == 3)
		options.size = 16;

	if (!reads_alike(
	        input, &options, (struct cutting){ 1, dice % 61 + 1, false }) ||
	    !reads_alike(
	        input, &options, (struct cutting){ dice % 509 + 1, 400, true }))
		abort();
	return 0;
}
