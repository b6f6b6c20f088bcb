/* Random isomorphs of each record. Its grids and marks all move together. */
#include "canon/shuffle.h"

#include <stdlib.h>

#include "api/notes.h"
#include "api/verbs.h"
#include "puzzle/marks.h"
#include "record/step_notes.h"

/*
 * A job with much output has to wait for its turn to write. So a job's input is
 * sized to give about a chunk of output, and a record with more copies than fit
 * in a chunk has several made at once by the pool.
 */
enum { CHUNK_BYTES = 128 * 1024, MOST_CHUNKS = 32 };

struct settings {
	uint64_t copies, seed;
};

/* A note that is a grid or marks. */
struct moving_note {
	struct sdk_span before; /* the text since the last such note */
	bool is_marks;
	union {
		char cells[SDK_MAX_CELLS];
		sdk_digits marks[SDK_MAX_CELLS];
	};
};

/* A record that has been read once, and the copies that remain to be made. */
struct copier {
	struct sdk_puzzle puzzle;
	struct moving_note *notes;
	size_t count;
	struct sdk_span tail; /* the text after those notes */

	uint64_t seed, next, left, per_chunk;
	struct sdk_buffer *chunks;
};

/* Returns false if memory fails. */
static bool
read_notes(struct copier *c, const struct sdk_record *record)
{
	size_t cells = (size_t)sdk_record_grid(record)->cells, capacity = 0;
	struct sdk_text_grid other;

	c->tail = record->notes;
	for (struct sdk_span rest = record->notes, text;
	     sdk_notes_next(&rest, &text);) {
		enum sdk_text_kind kind = sdk_note_read(&other, record, text);

		if (kind != SDK_TEXT_MARKS &&
		    (kind != SDK_TEXT_GRID || other.rules.len > 0))
			continue;

		struct moving_note *note = sdk_array_grow(
		    c->notes, &capacity, c->count + 1, sizeof *note);

		if (note == NULL)
			return false;
		c->notes = note;
		note += c->count++;
		note->before = sdk_span_between(c->tail.text, text.text);
		note->is_marks = kind == SDK_TEXT_MARKS;
		if (note->is_marks)
			memcpy(note->marks, other.marks,
			    cells * sizeof *other.marks);
		else
			memcpy(note->cells, other.cells, cells);
		c->tail = rest;
	}
	return true;
}

/* Each copy has its own random numbers, so any thread may make it. */
static void
put_copy(struct sdk_buffer *out, const struct copier *c, uint64_t number)
{
	struct sdk_random random = sdk_random_stream(c->seed, number);
	const struct sdk_grid *grid = &c->puzzle.rules->grid;
	struct sdk_transformation transformation;
	char cells[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS];

	sdk_random_transformation(&random, grid->size, &transformation);
	sdk_transform_grid(&transformation, c->puzzle.cells, cells);
	sdk_put_grid(out, grid, cells);
	for (size_t i = 0; i < c->count; i++) {
		const struct moving_note *note = &c->notes[i];

		sdk_buffer_add_span(out, note->before);
		if (note->is_marks) {
			sdk_transform_marks(
			    &transformation, note->marks, marks);
			sdk_marks_write(out, grid, marks);
		} else {
			sdk_transform_grid(&transformation, note->cells, cells);
			sdk_put_grid(out, grid, cells);
		}
	}
	sdk_buffer_add_span(out, c->tail);
	sdk_buffer_putc(out, '\n');
}

static void
make_chunk(size_t index, void *context)
{
	const struct copier *c = context;

	/* A local copy keeps the threads from writing to one cache line. */
	struct sdk_buffer chunk = c->chunks[index];

	chunk.len = 0;
	for (uint64_t i = 0; i < c->per_chunk; i++)
		put_copy(&chunk, c, c->next + index * c->per_chunk + i);
	c->chunks[index] = chunk;
}

/* Leaves at most one chunk's worth of copies. */
static void
put_whole_chunks(struct sdk_job *job, struct copier *c)
{
	struct sdk_buffer chunks[MOST_CHUNKS] = { { 0 } };

	for (c->chunks = chunks; c->left > c->per_chunk && !job->out.failed;) {
		uint64_t whole = c->left / c->per_chunk;
		size_t count =
		    whole < MOST_CHUNKS ? (size_t)whole : MOST_CHUNKS;

		job->caller->pool->spread(count, make_chunk, c);
		for (size_t i = 0; i < count; i++) {
			sdk_buffer_add_span(
			    &job->out, sdk_buffer_span(&chunks[i]));
			job->out.failed |= chunks[i].failed;
			sdk_flush(job);
		}
		c->next += count * c->per_chunk;
		c->left -= count * c->per_chunk;
	}
	for (size_t i = 0; i < MOST_CHUNKS; i++)
		sdk_buffer_free(&chunks[i]);
	c->chunks = NULL;
}

/* The words of a step from sdk-explain would name the wrong cells. */
static bool
is_a_step(const struct sdk_record *record)
{
	struct sdk_step_notes step;

	return record->puzzle.marks != NULL && sdk_record_step(&step, record);
}

static void
write_copies(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	struct sdk_job *job = r->job;
	size_t length =
	    (size_t)sdk_record_grid(r->record)->cells + r->record->notes.len;
	struct copier c = { .puzzle = r->record->puzzle,
		.seed = sdk_random_stream(settings->seed, sdk_record_number(r))
		            .state,
		.left = settings->copies,
		.per_chunk = CHUNK_BYTES / length + 1 };

	if (is_a_step(r->record)) {
		sdk_batch_refuse(&job->batch, r->record,
		    "a step cannot be disguised; shuffle before sdk-explain");
		sdk_record_pass(&job->out, r->record);
		return;
	}
	job->out.failed |= !read_notes(&c, r->record);
	if (c.left > c.per_chunk)
		put_whole_chunks(job, &c);
	for (; c.left > 0 && !job->out.failed; c.left--)
		put_copy(&job->out, &c, c.next++);
	sdk_flush(job);
	free(c.notes);
}

int
sdk_shuffle_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct settings s = { .copies = 1, .seed = sdk_fresh_seed() };

	for (int c; (c = options->next(options, "n:r:")) != -1;) {
		if (c == 'n')
			s.copies = sdk_option_number(options, 1, INT64_MAX);
		else
			s.seed = sdk_option_number(options, 0, UINT64_MAX);
	}

	const struct sdk_filter filter = { .answer = write_copies,
		.context = &s,
		.unsupported = SDK_VARIANT_RULES,
		.name = "sdk-shuffle",
		.block_size =
		    (size_t)(CHUNK_BYTES / s.copies) + SDK_CLASSIC_CELLS };

	return caller->run(caller, &filter);
}
