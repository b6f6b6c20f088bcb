#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command_line.h"
#include "cli/io.h"
#include "cli/message.h"
#include "solve/rule_fields.h"

enum {
	/* With its records and its output, a block stays in a core's cache. */
	DEFAULT_BLOCK_SIZE = 96 * 1024,

	/* A smaller block is not worth starting a thread for. */
	LARGE_BLOCK = 16 * 1024
};

/* Returns 0 or an errno. */
static int
open_next(struct cli_input *in)
{
	const char *path = *in->files++;
	bool standard = strcmp(path, "-") == 0;
	struct stat status;

	in->name = standard ? "stdin" : path;
	in->offset = in->known_end = 0;
	in->fd = standard ? STDIN_FILENO : open(path, O_RDONLY);
	if (in->fd < 0 || fstat(in->fd, &status) != 0)
		return errno;
	in->is_terminal = S_ISCHR(status.st_mode) && isatty(in->fd);
	if (S_ISDIR(status.st_mode))
		return EISDIR;
	if (S_ISREG(status.st_mode) && status.st_size > (off_t)in->block_size &&
	    (in->offset = lseek(in->fd, 0, SEEK_CUR)) >= 0)
		in->known_end = status.st_size;
	return 0;
}

/*
 * For a whole block of a regular file this only notes the offset, so that the
 * threads can read in parallel. The file's tail, and other input, is read now.
 */
static void
take_block(struct cli_input *in, struct cli_block *block)
{
	if (in->offset + (off_t)in->block_size <= in->known_end) {
		block->offset = in->offset;
		block->bytes.len = in->block_size;
		in->offset += (off_t)in->block_size;
		return;
	}

	bool placed =
	    in->known_end <= 0 || lseek(in->fd, in->offset, SEEK_SET) >= 0;
	ssize_t got =
	    placed ? cli_read(in->fd, block->bytes.data, in->block_size) : -1;

	in->offset = in->known_end = 0;
	if (got < 0)
		block->error = errno;
	else
		block->bytes.len = (size_t)got;
}

bool
cli_input_take(struct cli_input *in, struct cli_job *job)
{
	struct cli_block *block = &job->block;

	if (in->name == NULL && *in->files == NULL)
		return false;
	block->bytes.len = 0;
	block->offset = -1;
	if (sdk_buffer_reserve(&block->bytes, in->block_size) == NULL)
		cli_out_of_memory();

	block->error = in->name == NULL ? open_next(in) : 0;
	if (block->error == 0)
		take_block(in, block);
	block->fd = in->fd;
	block->is_typed = in->is_terminal;
	block->ends_file = block->bytes.len == 0;
	job->is_large = block->bytes.len >= LARGE_BLOCK ||
	    block->bytes.len == in->block_size;
	sdk_batch_reset(&job->base.batch, in->name);
	if (block->ends_file)
		in->name = NULL;
	return true;
}

static void
end_file(struct cli_input *in, struct cli_job *job)
{
	char failure[128] = "cannot be read";

	if (job->block.error != 0) {
		strerror_r(job->block.error, failure, sizeof failure);
		job->base.status = SDK_STATUS_SYSTEM;
	}
	sdk_reader_end(in->reader, job->block.error != 0 ? failure : NULL,
	    &job->base.batch);
	in->abandoned = true;
}

/* Jobs do this in order, so no other still needs a file when it is closed. */
static void
read_in_turn(
    struct cli_input *in, struct cli_job *job, const struct sdk_piece *piece)
{
	const struct cli_block *block = &job->block;

	if (in->abandoned) {
		job->base.batch.count = 0;
	} else {
		sdk_reader_feed(in->reader, piece, &job->base.batch);
		if (block->ends_file || block->error != 0)
			end_file(in, job);
	}

	if (block->ends_file) {
		in->abandoned = false;
		if (block->fd > STDIN_FILENO)
			close(block->fd);
	}
}

void
cli_input_read(struct cli_input *in, struct cli_job *job)
{
	struct cli_block *block = &job->block;
	struct sdk_batch *batch = &job->base.batch;

	if (block->offset >= 0)
		block->error = cli_read_at(block->fd, block->bytes.data,
		    &block->bytes.len, block->offset);

	struct sdk_piece piece = { .bytes = sdk_buffer_span(&block->bytes),
		.is_typed = block->is_typed };

	sdk_read_ahead(&piece, batch);

	cli_turn_begin(job);
	read_in_turn(in, job, &piece);
	if (batch->failed)
		cli_out_of_memory();
	job->base.slice = (struct sdk_slice){ batch->records, NULL,
		batch->count, in->records };
	in->records += batch->count;
	cli_turn_end();

	sdk_check_rule_fields(batch, cli_level(), in->seconds);
}

/* Such an input would grow for ever, or has been emptied by the shell. */
static bool
is_the_output(const char *path)
{
	struct stat in, out;

	return fstat(STDOUT_FILENO, &out) == 0 && S_ISREG(out.st_mode) &&
	    (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &in)
	                            : stat(path, &in)) == 0 &&
	    in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

/* Any link counts too, and so does what starts like a 9x9 but is mistyped. */
static bool
is_a_puzzle(struct sdk_reader *reader, struct sdk_span text)
{
	struct sdk_batch batch = { 0 };

	sdk_reader_feed(reader, &(struct sdk_piece){ .bytes = text }, &batch);
	sdk_reader_end(reader, NULL, &batch);

	bool was_read = !batch.failed && batch.count > 0 &&
	    !sdk_record_is_failure(&batch.records[0]);

	sdk_batch_free(&batch);
	return was_read || sdk_span_mentions(text, "://") ||
	    sdk_span_while(text, ".0123456789") >= 50;
}

static void
check_operand(struct sdk_reader *reader, const char *path, char *const files[])
{
	bool standard = strcmp(path, "-") == 0;

	if (is_the_output(path))
		cli_usage_error("%s: the input is also the output",
		    standard ? "stdin" : path);
	if (!standard && access(path, F_OK) != 0 &&
	    is_a_puzzle(reader, sdk_span_of(path)))
		cli_refuse_puzzle(path, files);
}

void
cli_input_open(
    struct cli_input *in, char *const files[], const struct sdk_filter *filter)
{
	static char dash[] = "-";
	static char *const only_stdin[] = { dash, NULL };

	*in = (struct cli_input){
		.block_size = filter->block_size > 0 ? filter->block_size
		                                     : DEFAULT_BLOCK_SIZE,
		.seconds = filter->goal.seconds,
		.files = files[0] != NULL ? files : only_stdin,
	};
	in->reader = sdk_reader_new(&filter->read);
	if (in->reader == NULL)
		cli_out_of_memory();
	for (char *const *path = in->files; *path != NULL; path++)
		check_operand(in->reader, *path, files);
}

void
cli_input_close(struct cli_input *in)
{
	sdk_reader_free(in->reader);
}
