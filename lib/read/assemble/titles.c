#include "read/assemble/titles.h"

#include "read/assemble/align.h"
#include "read/sink.h"
#include "read/sources/source.h"

/* Without the empty cells and the quotes that a spreadsheet puts round it. */
static void
add_title(struct sdk_buffer *notes, struct sdk_span text)
{
	static const char padding[] = ",; \t";

	text = sdk_span_after(text, sdk_span_while(text, padding));
	while (text.len > 0 && sdk_is_one_of(text.text[text.len - 1], padding))
		text.len--;
	if (text.len < 2 || text.text[0] != '"' ||
	    text.text[text.len - 1] != '"') {
		sdk_notes_add(notes, text);
		return;
	}

	size_t from = notes->len + 1, to = from;

	sdk_notes_add(notes, (struct sdk_span){ text.text + 1, text.len - 2 });
	for (; from < notes->len; from++) {
		from += from + 1 < notes->len &&
		    memcmp(notes->data + from, "\"\"", 2) == 0;
		notes->data[to++] = notes->data[from];
	}
	if (!notes->failed)
		notes->len = to;
}

bool
sdk_is_title(const struct sdk_queue *queue, int i)
{
	const struct sdk_held *held = &queue->held[i];

	return held->kind == SDK_HELD_ROW
	    ? !sdk_row_is_optional(held)
	    : held->kind != SDK_HELD_STATISTIC && held->kind != SDK_HELD_RULE;
}

static bool
is_spacing(const struct sdk_held *held)
{
	return held->kind == SDK_HELD_TAG ||
	    (held->kind == SDK_HELD_ROW &&
	        (held->may_be_rule || sdk_row_is_empty(&held->row)));
}

static void
refuse(
    struct sdk_scene *scene, const struct sdk_queue *queue, int first, int end)
{
	for (int i = first; i < end; i++)
		if (!is_spacing(&queue->held[i]) &&
		    queue->held[i].kind != SDK_HELD_HEADER)
			sdk_scene_no_grid(scene, queue->held[i].line,
			    sdk_held_text(queue, i));
}

/* Reads titles that are one or two small numbers in all; returns how many. */
static int
read_size_header(struct sdk_titles titles, int number[2])
{
	int count = 0;

	for (int i = titles.first; i < titles.end; i++) {
		struct sdk_span rest = sdk_held_text(titles.queue, i), word;

		while (sdk_is_title(titles.queue, i) &&
		    sdk_span_word(&rest, " \t,;x\"", &word)) {
			if (count == 2 || word.len > 2 ||
			    sdk_span_number(word) < 0)
				return 0;
			number[count++] = sdk_span_number(word);
		}
	}
	return count;
}

bool
sdk_titles_to_notes(struct sdk_scene *scene, struct sdk_titles titles, int size,
    struct sdk_buffer *notes)
{
	const struct sdk_queue *queue = titles.queue;
	int number[2], tags = 0, count = 0, first = titles.end;
	int numbers = scene->gave_record ? 0 : read_size_header(titles, number);

	if (numbers > 0 &&
	    (number[0] == size || number[0] * number[0] == size ||
	        (numbers == 2 && number[0] * number[1] == size)))
		return true;

	/* A lone number that is no size may be the puzzle's own number. */
	if (numbers == 2 || (numbers == 1 && sdk_size_is_sudoku(number[0])))
		return false;

	for (; first > titles.first && count < SDK_MOST_TITLES; first--) {
		count += sdk_is_title(queue, first - 1);
		tags += queue->held[first - 1].kind == SDK_HELD_TAG;
	}
	refuse(scene, queue, titles.first, first);

	/* A lone tag is likelier a comment that starts with a capital. */
	for (int i = first; i < titles.end; i++)
		if (sdk_is_title(queue, i) &&
		    (queue->held[i].kind != SDK_HELD_TAG || tags > 1))
			add_title(notes, sdk_held_text(queue, i));
	return true;
}

/* In a list, only a gap before it and a colon after it make text a heading. */
static bool
heads_a_section(const struct sdk_queue *queue, int i)
{
	struct sdk_span text = sdk_span_trim(sdk_held_text(queue, i));

	return queue->held[i].gap > 0 && text.len > 1 &&
	    text.text[text.len - 1] == ':';
}

void
sdk_titles_before_list(struct sdk_scene *scene, struct sdk_titles titles)
{
	const struct sdk_queue *queue = titles.queue;
	int last = titles.end - 1, header = last;

	while (last >= titles.first && is_spacing(&queue->held[last]))
		last--;
	while (header >= titles.first &&
	    queue->held[header].kind != SDK_HELD_HEADER)
		header--;
	if (!scene->setting.in_list && header >= titles.first) {
		titles.first = header;
		scene->setting.in_list = true;
	}
	if (last < titles.first || queue->held[last].kind != SDK_HELD_TEXT ||
	    sdk_link_refusal(sdk_span_trim(sdk_held_text(queue, last))) ||
	    (scene->setting.in_list && !heads_a_section(queue, last))) {
		refuse(scene, queue, titles.first, titles.end);
		return;
	}

	/* It could as well be a spoilt first record, so it gets a word. */
	refuse(scene, queue, titles.first, last);
	if (queue->gap == 0 && last == titles.end - 1)
		sdk_sink_warn(scene->batch, queue->held[last].line,
		    "warning: skipped as a title");
}

void
sdk_titles_ignore(struct sdk_scene *scene, struct sdk_titles titles)
{
	for (int i = titles.first; i < titles.end; i++) {
		const struct sdk_held *held = &titles.queue->held[i];

		if (!is_spacing(held))
			sdk_scene_warn_once(scene, held->line,
			    held->kind == SDK_HELD_STATISTIC
			        ? SDK_WARN_STATISTICS
			        : SDK_WARN_TEXT_AFTER);
	}
}

void
sdk_titles_abandon(struct sdk_scene *scene, struct sdk_titles titles)
{
	bool is_prose = scene->after_board && scene->noise_lines == 0 &&
	    titles.end - titles.first <= 2 * SDK_MOST_TITLES;

	/* Mere cells may be what is left of one more board. */
	for (int i = titles.first; i < titles.end; i++)
		if (sdk_is_title(titles.queue, i) &&
		    sdk_span_only(sdk_held_text(titles.queue, i),
		        SDK_DIGITS SDK_BLANKS " ,|"))
			is_prose = false;
	if (is_prose)
		sdk_titles_ignore(scene, titles);
	else
		refuse(scene, titles.queue, titles.first, titles.end);
}
