/* The installed function that reads any text. */
#include "api/text.h"
#include "read/read.h"
#include "solve/rule_fields.h"

/* The text is fed in pieces, so that few records are held at a time. */
enum { PIECE = 64 * 1024 };

static void
put_batch(struct sdk_output *output, struct sdk_batch *batch)
{
	if (batch->failed) {
		output->result = SDK_NO_MEMORY;
		return;
	}
	for (size_t i = 0; i < batch->count; i++) {
		sdk_record_pass(&output->records, &batch->records[i]);
		if (sdk_record_is_failure(&batch->records[i]))
			output->result = SDK_MALFORMED;
	}
	sdk_batch_sort_messages(batch);
	for (size_t i = 0; i < batch->message_count; i++) {
		sdk_buffer_add_span(&output->messages, batch->messages[i].text);
		sdk_buffer_putc(&output->messages, '\n');
	}
}

static void
read_text(struct sdk_output *output, struct sdk_span text,
    const struct sdk_read_options *options)
{
	struct sdk_reader *reader = sdk_reader_new(options);
	struct sdk_batch batch = { 0 };

	if (reader == NULL)
		output->result = SDK_NO_MEMORY;
	for (bool ended = false; !ended && output->result != SDK_NO_MEMORY;) {
		size_t len = text.len < PIECE ? text.len : PIECE;
		const struct sdk_piece piece = { .bytes = { text.text, len } };

		text = sdk_span_after(text, len);
		ended = text.len == 0;
		sdk_batch_reset(&batch, "text");
		sdk_reader_feed(reader, &piece, &batch);
		if (ended)
			sdk_reader_end(reader, NULL, &batch);

		sdk_check_rule_fields(&batch, sdk_simd_level_best(), 0);
		put_batch(output, &batch);
	}
	sdk_batch_free(&batch);
	sdk_reader_free(reader);
}

enum sdk_result
sdk_parse(const char *text, size_t length, const char *options, char **records,
    char **messages)
{
	struct sdk_read_options read = { .accepts_mini = true };
	struct sdk_span all =
	    text != NULL ? (struct sdk_span){ text, length } : SDK_NO_TEXT;
	struct sdk_output output = { 0 };
	struct sdk_refusal refusal;

	if (sdk_options_read(options, SDK_PARSE_LETTERS, sdk_set_parse_option,
	        &read, &refusal))
		read_text(&output, all, &read);
	else
		sdk_output_refuse(&output, &refusal);
	return sdk_output_give(&output, records, messages);
}
