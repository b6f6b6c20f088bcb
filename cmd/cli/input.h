/* A filter's operands, cut into blocks, and each block read into records. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/jobs.h"
#include "read/read.h"

struct cli_input {
	size_t block_size;
	double seconds; /* to settle a record, if the tool sets a limit */

	/* Changed while taking a job. */
	char *const *files;
	const char *name; /* of the open file, or NULL */
	int fd;
	bool is_terminal;
	off_t offset, safe_end; /* of a regular file, until caught up with */

	/* Changed in turn. */
	struct sdk_reader *reader;
	uint64_t records;
	bool abandoned; /* the open file has failed */
};

/*
 * The list of files ends with NULL; with none, it is stdin. A block size of 0
 * is the default. Reading the file that is being written is a usage error.
 */
void cli_input_open(struct cli_input *in, char *const files[],
    const struct sdk_read_options *options, size_t block_size);
void cli_input_close(struct cli_input *in);

/* The first two stages of a job: it gets a block, and then its records. */
bool cli_input_take(struct cli_input *in, struct cli_job *job);
void cli_input_read(struct cli_input *in, struct cli_job *job);

#endif
