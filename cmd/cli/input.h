/* A filter's operands, cut into blocks, and each block read into records. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/jobs.h"

struct cli_input {
	size_t block_size;
	double seconds; /* the tool's time limit, for solve/rule_fields.h */

	/* These change while a job is taken. */
	char *const *files;
	const char *name; /* of the open file, or NULL */
	int fd;
	bool is_terminal;
	off_t offset;    /* of the next block */
	off_t known_end; /* a regular file's size */

	/* These change between cli_turn_begin() and cli_turn_end(). */
	struct sdk_reader *reader;
	uint64_t records;
	bool abandoned; /* the open file has failed */
};

/*
 * The list of files ends with NULL, and an empty one means stdin. It is a usage
 * error to name the file that is being written, or a puzzle in place of a file.
 */
void cli_input_open(
    struct cli_input *in, char *const files[], const struct sdk_filter *filter);
void cli_input_close(struct cli_input *in);

/* The first two stages of a job: it gets a block, and then its records. */
bool cli_input_take(struct cli_input *in, struct cli_job *job);
void cli_input_read(struct cli_input *in, struct cli_job *job);

#endif
