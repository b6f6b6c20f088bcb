/* Our own words need no escaping in JSON: they have no quote or backslash. */
#include "logic/words/transcript.h"

#include "base/number.h"
#include "logic/rating.h"
#include "logic/words/notation.h"
#include "logic/words/reasons.h"
#include "print/json.h"
#include "print/label.h"
#include "puzzle/marks.h"
#include "record/step.h"

/* A step or a correction, whose words are in the transcript. */
struct entry {
	const char *technique;
	const struct sdk_step *step; /* NULL for a correction */
	const struct sdk_played *before, *after;
};

static void
put_number(struct sdk_buffer *out, uint64_t number)
{
	char figures[20], *end = figures + sizeof figures;

	sdk_buffer_add_span(
	    out, sdk_span_between(sdk_number_before(end, number), end));
}

/* The scale has no rating for the players' own techniques and chains. */
static void
put_rating(struct sdk_buffer *out, const struct sdk_step *s, const char *none)
{
	if (s == NULL || s->chain.count > 0 ||
	    (s->form.technique >= SDK_SKYSCRAPER_CHAIN &&
	        s->form.technique < SDK_REVEAL) ||
	    s->form.variant == SDK_EXTRAS_ACROSS_X_WING) {
		sdk_buffer_puts(out, none);
		return;
	}

	int tenths = sdk_rating_of(&s->form);
	const char fraction[] = { '.', (char)('0' + tenths % 10) };

	put_number(out, (uint64_t)tenths / 10);
	sdk_buffer_add(out, fraction, sizeof fraction);
}

static void
put_line(struct sdk_transcript *t, const struct sdk_step *step)
{
	put_number(t->out, t->steps);
	sdk_buffer_putc(t->out, '\t');
	sdk_say_move(t->out, &step->move);
	sdk_buffer_putc(t->out, '\t');
	sdk_buffer_puts(t->out, sdk_technique_name(step->form.technique));
	sdk_buffer_putc(t->out, '\t');
	put_rating(t->out, step, "-");
	sdk_buffer_putc(t->out, '\t');
	sdk_say_reason(t->out, step);
	sdk_buffer_putc(t->out, '\n');
}

static void
put_record(struct sdk_transcript *t, const struct entry *entry)
{
	sdk_buffer_add(t->out, entry->after->cells, SDK_CLASSIC_CELLS);
	sdk_notes_add(t->out, sdk_buffer_span(&t->move));
	sdk_notes_add(t->out, sdk_span_of(entry->technique));
	sdk_notes_add(t->out, sdk_buffer_span(&t->reason));
	sdk_buffer_putc(t->out, '\t');
	sdk_marks_write(
	    t->out, sdk_square_grid(SDK_CLASSIC), entry->after->marks);
	sdk_buffer_putc(t->out, '\n');
}

/* Starts a member of an array. */
static void
put_comma(struct sdk_buffer *out)
{
	if (out->len > 0 && out->data[out->len - 1] != '[')
		sdk_buffer_putc(out, ',');
}

static void
open_object(struct sdk_transcript *t)
{
	sdk_buffer_puts(t->out, "{\"line\":");
	put_number(t->out, (uint64_t)t->line);
	sdk_buffer_puts(t->out, ",\"notes\":");
	sdk_json_put_notes(t->out, t->record->notes);
}

static void
close_object(struct sdk_transcript *t)
{
	sdk_buffer_puts(t->out, ",\"reason\":\"");
	sdk_buffer_add_span(t->out, sdk_buffer_span(&t->reason));
	sdk_buffer_puts(t->out, "\"}\n");
}

static void
put_proof(struct sdk_buffer *out, const struct sdk_proof *proof)
{
	for (size_t i = 0; i < proof->count; i++) {
		const struct sdk_link *link = &proof->link[i];

		put_comma(out);
		sdk_buffer_puts(out, "{\"from\":[");
		for (int j = 0; j < link->cause_count; j++)
			sdk_say(
			    out, j > 0 ? ",\"%f\"" : "\"%f\"", link->cause[j]);
		sdk_say(out, "],\"to\":[\"%f\"],\"by\":\"", link->fact);
		sdk_say_ground(out, link->ground);
		sdk_buffer_puts(out, "\"}");
	}
}

static void
put_node(struct sdk_buffer *out, const struct sdk_cell_group *node)
{
	for (uint32_t places = node->places; places != 0;) {
		put_comma(out);
		sdk_say(out, "\"%c=%D\"",
		    sdk_house_cell(node->house, sdk_bits_pop(&places)),
		    (int)node->digits);
	}
}

static void
put_nodes(struct sdk_buffer *out, const struct sdk_cell_group *from,
    const struct sdk_cell_group *to, const char *kind)
{
	put_comma(out);
	sdk_buffer_puts(out, "{\"from\":[");
	put_node(out, from);
	sdk_buffer_puts(out, "],\"to\":[");
	put_node(out, to);
	sdk_buffer_puts(out, "],\"by\":\"");
	sdk_buffer_puts(out, kind);
	sdk_buffer_puts(out, "\"}");
}

static void
put_links(struct sdk_buffer *out, const struct sdk_step *step)
{
	const struct sdk_alternating_chain *chain = &step->chain;

	put_proof(out, step->proof);
	for (int i = 0; i < chain->count; i++) {
		const struct sdk_strong_link *link = &chain->link[i];

		put_nodes(out, &link->from, &link->to, "strong link");
		if (i + 1 < chain->count || chain->is_ring)
			put_nodes(out, &link->to,
			    &chain->link[(i + 1) % chain->count].from,
			    "weak link");
	}
}

static void
put_moves(struct sdk_buffer *out, struct sdk_span moves)
{
	for (struct sdk_span move; sdk_span_word(&moves, " ", &move);) {
		put_comma(out);
		sdk_buffer_putc(out, '"');
		sdk_buffer_add_span(out, move);
		sdk_buffer_putc(out, '"');
	}
}

static void
put_cells(struct sdk_buffer *out, struct sdk_span reason)
{
	bool named[SDK_CLASSIC_CELLS];

	sdk_cells_named(named, reason);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		if (!named[cell])
			continue;
		put_comma(out);
		sdk_say(out, "\"%c\"", cell);
	}
}

static void
put_object(struct sdk_transcript *t, const struct entry *entry)
{
	struct sdk_buffer *out = t->out;

	open_object(t);
	sdk_buffer_puts(out, ",\"step\":");
	put_number(out, t->steps);
	sdk_buffer_puts(out, ",\"grid\":\"");
	sdk_buffer_add(out, entry->before->cells, SDK_CLASSIC_CELLS);
	sdk_buffer_puts(out, "\",\"marks\":\"");
	sdk_marks_write(
	    out, sdk_square_grid(SDK_CLASSIC), entry->before->marks);
	sdk_buffer_puts(out, "\",\"moves\":[");
	put_moves(out, sdk_buffer_span(&t->move));
	sdk_buffer_puts(out, "],\"technique\":\"");
	sdk_buffer_puts(out, entry->technique);
	sdk_buffer_puts(out, "\",\"rating\":");
	put_rating(out, entry->step, "null");
	sdk_buffer_puts(out, ",\"cells\":[");
	put_cells(out, sdk_buffer_span(&t->reason));
	sdk_buffer_puts(out, "],\"links\":[");
	if (entry->step != NULL)
		put_links(out, entry->step);
	sdk_buffer_putc(out, ']');
	close_object(t);
}

static void
put_entry(struct sdk_transcript *t, const struct entry *entry)
{
	if (t->format == SDK_AS_RECORDS) {
		put_record(t, entry);
	} else if (t->format == SDK_AS_JSON) {
		put_object(t, entry);
	} else {
		sdk_buffer_puts(t->out, "# mistake: ");
		sdk_buffer_add_span(t->out, sdk_buffer_span(&t->reason));
		sdk_buffer_puts(t->out, ".\n");
	}
	t->move.len = t->reason.len = 0;
}

static struct sdk_played
position_of(const struct sdk_board *board, const char *solution)
{
	struct sdk_played position;

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		position.cells[cell] = '.';
		position.marks[cell] = board->candidates[cell];
		if (board->candidates[cell] == 0) {
			position.cells[cell] = solution[cell];
			position.marks[cell] = sdk_symbol_set(solution[cell]);
		}
	}
	return position;
}

void
sdk_transcript_step(struct sdk_transcript *t, const struct sdk_step *step,
    const struct sdk_board *board, const char *solution)
{
	t->steps++;
	if (t->format == SDK_AS_TEXT) {
		put_line(t, step);
		return;
	}

	struct sdk_board next = *board;

	sdk_move_apply(&step->move, &next);

	const struct sdk_played before = position_of(board, solution),
	                        after = position_of(&next, solution);

	sdk_say_move(&t->move, &step->move);
	sdk_say_reason(&t->reason, step);
	put_entry(t,
	    &(struct entry){ sdk_technique_name(step->form.technique), step,
	        &before, &after });
}

void
sdk_transcript_mistake(struct sdk_transcript *t,
    const struct sdk_played *before, const struct sdk_played *after)
{
	put_entry(t, &(struct entry){ "mistake", NULL, before, after });
}

void
sdk_transcript_verdict(struct sdk_transcript *t, enum sdk_verdict verdict)
{
	struct sdk_span rest = sdk_buffer_span(&t->reason), line;

	if (t->format == SDK_AS_RECORDS) {
		sdk_record_put(t->out, t->record, t->record->puzzle.cells,
		    sdk_verdicts[verdict].column);
	} else if (t->format == SDK_AS_JSON) {
		for (size_t i = 0; i < t->reason.len; i++)
			if (t->reason.data[i] == '\n')
				t->reason.data[i] = ' ';
		open_object(t);
		sdk_buffer_printf(
		    t->out, ",\"error\":\"%s\"", sdk_verdict_word(verdict));
		close_object(t);
	} else {
		while (sdk_span_word(&rest, "\n", &line))
			sdk_buffer_printf(
			    t->out, "# %.*s\n", (int)line.len, line.text);
	}
}

void
sdk_transcript_remark(struct sdk_transcript *t, const char *sentence)
{
	if (t->format == SDK_AS_TEXT)
		sdk_buffer_printf(t->out, "# %s\n", sentence);
}

void
sdk_transcript_failure(struct sdk_transcript *t)
{
	if (t->format == SDK_AS_JSON) {
		open_object(t);
		sdk_buffer_puts(t->out, ",\"error\":\"?\"}\n");
	} else if (t->format == SDK_AS_RECORDS) {
		sdk_record_pass(t->out, t->record);
	} else {
		sdk_put_failure(t->out, t->record);
	}
}

void
sdk_transcript_begin(struct sdk_transcript *t, const char *cells)
{
	if (t->format != SDK_AS_TEXT)
		return;

	struct sdk_span caption = sdk_caption(&t->reason, t->record, true);

	sdk_buffer_puts(t->out, "# ");
	sdk_buffer_add(t->out, cells, SDK_CLASSIC_CELLS);
	sdk_buffer_repeat(t->out, " ", caption.len > 0);
	sdk_buffer_add_span(t->out, caption);
	sdk_buffer_putc(t->out, '\n');
	t->reason.len = 0;
}

void
sdk_transcript_end(struct sdk_transcript *t)
{
	t->out->failed |= t->move.failed || t->reason.failed;
	sdk_buffer_free(&t->move);
	sdk_buffer_free(&t->reason);
}
