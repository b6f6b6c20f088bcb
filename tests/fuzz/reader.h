/* The reader's one law: how its input is cut makes no difference. */
#ifndef TESTS_FUZZ_READER_H
#define TESTS_FUZZ_READER_H

#include <stdlib.h>

#include "puzzle/marks.h"
#include "read/read.h"

/* Sizes of the pieces: `first`, then `step` each. */
struct cutting {
	size_t first, step;
	bool reads_ahead;
};

/* All that a tool could learn from a batch. Remarks are kept apart. */
static inline void
dump_batch(struct sdk_batch *batch, struct sdk_buffer dump[2])
{
	for (size_t i = 0; i < batch->count; i++) {
		const struct sdk_record *record = &batch->records[i];

		sdk_buffer_printf(&dump[0], "%ld %d ",
		    (long)(batch->line_base + record->line), record->status);
		if (record->partner != NULL)
			sdk_put_grid(
			    &dump[0], sdk_record_grid(record), record->partner);
		if (record->puzzle.marks != NULL)
			sdk_marks_write(&dump[0], sdk_record_grid(record),
			    record->puzzle.marks);
		sdk_record_pass(&dump[0], record);
		if (sdk_span_until(record->notes, "\r\n") < record->notes.len ||
		    (record->notes.len > 0 && record->notes.text[0] != '\t'))
			abort();
	}
	for (size_t i = 0; i < batch->message_count; i++)
		sdk_buffer_add_span(&dump[1], batch->messages[i].text);
	sdk_batch_reset(batch, "input");
}

static inline void
read_cut(struct sdk_span input, const struct sdk_read_options *options,
    struct cutting cutting, struct sdk_buffer dump[2])
{
	struct sdk_reader *reader = sdk_reader_new(options);
	struct sdk_batch batch = { .source = "input" };

	for (size_t len = cutting.first; input.len > 0; len = cutting.step) {
		len = len < input.len ? len : input.len;

		/* In memory of its own, so that an overrun is caught. */
		char *copy = malloc(len);

		if (copy == NULL)
			abort();

		struct sdk_piece piece = {
			.bytes = { memcpy(copy, input.text, len), len }
		};

		if (cutting.reads_ahead)
			sdk_read_ahead(&piece, &batch);
		sdk_reader_feed(reader, &piece, &batch);
		free(copy);
		dump_batch(&batch, dump);
		input = sdk_span_after(input, len);
	}
	sdk_reader_end(reader, NULL, &batch);
	dump_batch(&batch, dump);
	sdk_batch_free(&batch);
	sdk_reader_free(reader);
}

/* Whether input read in these pieces gives what it gives read whole, and
 * slowly. */
static inline bool
reads_alike(struct sdk_span input, const struct sdk_read_options *options,
    struct cutting cutting)
{
	struct sdk_buffer whole[2] = { { 0 } }, cut[2] = { { 0 } };
	struct sdk_read_options general = *options;
	bool alike = true;

	general.no_fast_path = true;
	read_cut(
	    input, &general, (struct cutting){ input.len, 1, false }, whole);
	read_cut(input, options, cutting, cut);
	for (int i = 0; i < 2; i++) {
		alike = alike && whole[i].len == cut[i].len &&
		    (cut[i].len == 0 ||
		        memcmp(whole[i].data, cut[i].data, cut[i].len) == 0);
		sdk_buffer_free(&whole[i]);
		sdk_buffer_free(&cut[i]);
	}
	return alike;
}

#endif
