/* Our own words need no escaping in JSON: they have no quote or backslash. */
#include "explain/transcript.h"

#include "base/number.h"
#include "explain/sentences/reasons.h"
#include "explain/step_parts.h"
#include "logic/ladder.h"
#include "print/caption.h"
#include "print/json.h"
#include "puzzle/marks.h"
#include "record/step_notes.h"

/* A step or a correction. Its words are in the transcript's buffers. */
struct entry {
	const char *technique;
	const struct sdk_step *step;   /* NULL for a correction */
	const struct sdk_board *board; /* likewise */
	const struct sdk_played *before, *after;
};

static void
put_number(struct sdk_buffer *out, uint64_t number)
{
	char figures[20], *end = figures + sizeof figures;

	sdk_buffer_add_span(
	    out, sdk_span_between(sdk_number_before(end, number), end));
}

static void
put_rating(struct sdk_buffer *out, const struct entry *entry, const char *none)
{
	if (entry->step == NULL ||
	    !sdk_step_is_rated(entry->step, entry->board->topology)) {
		sdk_buffer_puts(out, none);
		return;
	}

	int tenths = sdk_rating_of(&entry->step->kind);
	const char fraction[] = { '.', (char)('0' + tenths % 10) };

	put_number(out, (uint64_t)tenths / 10);
	sdk_buffer_add(out, fraction, sizeof fraction);
}

static void
put_line(struct sdk_transcript *t, const struct entry *entry)
{
	put_number(t->out, t->steps);
	sdk_notes_add(t->out, sdk_buffer_span(&t->move));
	sdk_notes_add(t->out, sdk_span_of(entry->technique));
	sdk_buffer_putc(t->out, '\t');
	put_rating(t->out, entry, "-");
	sdk_notes_add(t->out, sdk_buffer_span(&t->reason));
	sdk_buffer_putc(t->out, '\n');
}

static void
put_node(struct sdk_transcript *t, const struct sdk_part_cells *node)
{
	const struct sdk_grid *grid = sdk_record_grid(t->record);

	for (int i = 0; i < node->count; i++) {
		sdk_buffer_repeat(t->out, ",", i > 0);
		sdk_buffer_puts(
		    t->out, sdk_cell_name(grid, node->cells[i]).text);
	}
	sdk_buffer_repeat(t->out, "=", node->digits != 0);
	for (sdk_digits rest = node->digits; rest != 0;)
		sdk_buffer_putc(
		    t->out, sdk_spelling(grid, sdk_bits_pop(&rest) + 1));
}

/* Writes a part as one word, and then a space. */
static void
put_part(const struct sdk_part *part, void *context)
{
	struct sdk_transcript *t = context;

	sdk_buffer_printf(t->out, "%s:", part->role);
	put_node(t, &part->at);
	sdk_buffer_repeat(t->out, ">", part->to.count > 0);
	put_node(t, &part->to);
	sdk_buffer_putc(t->out, ' ');
}

static void
put_pattern(struct sdk_transcript *t, const struct entry *entry)
{
	const char *cells = entry->after->cells;
	sdk_cell played[SDK_MAX_CELLS];
	struct sdk_part part = { "played", .at.cells = played };
	size_t start = t->out->len;

	if (entry->step != NULL)
		sdk_each_part(entry->step, entry->board, put_part, t);
	for (int cell = 0; cell < sdk_record_grid(t->record)->cells; cell++)
		if (cells[cell] != '.' &&
		    (t->givens[cell] == '.' || sdk_set_has(&t->played, cell)))
			played[part.at.count++] = (sdk_cell)cell;
	if (part.at.count > 0)
		put_part(&part, t);
	if (t->out->len > start)
		t->out->len--;
	else
		sdk_buffer_putc(t->out, '-');
}

static void
put_record(struct sdk_transcript *t, const struct entry *entry)
{
	sdk_put_puzzle(t->out, t->record->puzzle.rules, entry->after->cells);
	sdk_notes_add(t->out, sdk_buffer_span(&t->move));
	sdk_notes_add(t->out, sdk_span_of(entry->technique));
	sdk_notes_add(t->out, sdk_buffer_span(&t->reason));
	sdk_buffer_putc(t->out, '\t');
	sdk_marks_write(
	    t->out, sdk_record_grid(t->record), entry->after->marks);
	sdk_buffer_putc(t->out, '\t');
	put_pattern(t, entry);
	sdk_buffer_putc(t->out, '\n');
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
put_moves(struct sdk_buffer *out, struct sdk_span moves)
{
	const char *comma = "";

	for (struct sdk_span move; sdk_span_word(&moves, " ", &move);
	     comma = ",")
		sdk_buffer_printf(
		    out, "%s\"%.*s\"", comma, (int)move.len, move.text);
}

/* The one cell that a correction changes. */
static int
corrected_cell(const struct entry *entry)
{
	int cell = 0;

	while (entry->before->cells[cell] == entry->after->cells[cell] &&
	    entry->before->marks[cell] == entry->after->marks[cell])
		cell++;
	return cell;
}

static void
put_object(struct sdk_transcript *t, const struct entry *entry)
{
	const struct sdk_grid *grid = sdk_record_grid(t->record);
	struct sdk_buffer *out = t->out;

	open_object(t);
	sdk_buffer_puts(out, ",\"step\":");
	put_number(out, t->steps);
	sdk_buffer_puts(out, ",\"grid\":\"");
	sdk_put_grid(out, grid, entry->before->cells);
	sdk_buffer_puts(out, "\",\"marks\":\"");
	sdk_marks_write(out, grid, entry->before->marks);
	sdk_buffer_puts(out, "\",\"moves\":[");
	put_moves(out, sdk_buffer_span(&t->move));
	sdk_buffer_printf(
	    out, "],\"technique\":\"%s\",\"rating\":", entry->technique);
	put_rating(out, entry, "null");
	if (entry->step != NULL)
		sdk_json_put_pattern(out, entry->step, entry->board);
	else
		sdk_buffer_printf(out,
		    ",\"cells\":[\"%s\"],\"links\":[],\"pattern\":[]",
		    sdk_cell_name(grid, corrected_cell(entry)).text);
	close_object(t);
}

static void
put_entry(struct sdk_transcript *t, const struct entry *entry)
{
	if (t->format == SDK_AS_RECORDS)
		put_record(t, entry);
	else if (t->format == SDK_AS_JSON)
		put_object(t, entry);
	else if (entry->step != NULL)
		put_line(t, entry);
	else
		sdk_buffer_printf(t->out, "# mistake: %.*s.\n",
		    (int)t->reason.len, t->reason.data);
	t->move.len = t->reason.len = 0;
}

static void
note_position(struct sdk_played *position, const struct sdk_board *board)
{
	for (int cell = 0; cell < board->topology->cells; cell++) {
		position->cells[cell] = board->cells[cell];
		position->marks[cell] = sdk_board_allows(board, cell);
	}
}

void
sdk_transcript_step(struct sdk_transcript *t, const struct sdk_step *step,
    const struct sdk_board *board)
{
	struct sdk_played before, after = { .cells = "" };
	struct sdk_board next;

	if (t->format != SDK_AS_TEXT) {
		sdk_board_copy(&next, board);
		sdk_move_apply(&step->move, &next);
		note_position(&before, board);
		note_position(&after, &next);
	}
	t->steps++;
	sdk_say_move(&(struct sdk_wording){ &t->move, board }, &step->move);
	sdk_say_reason(&(struct sdk_wording){ &t->reason, board }, step);
	put_entry(t,
	    &(struct entry){ sdk_technique_name(step->kind.technique), step,
	        board, &before, &after });
}

void
sdk_transcript_mistake(struct sdk_transcript *t,
    const struct sdk_played *before, const struct sdk_played *after)
{
	put_entry(t, &(struct entry){ "mistake", NULL, NULL, before, after });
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

/* If the input is an earlier hint, its pattern lists the player's digits. */
static void
recall_played(struct sdk_transcript *t)
{
	struct sdk_step_notes hint;

	t->played = sdk_pattern_cells(
	    sdk_record_step(&hint, t->record) ? hint.pattern : SDK_NO_TEXT,
	    sdk_record_grid(t->record), 1U << SDK_PART_PLAYED);
}

void
sdk_transcript_begin(struct sdk_transcript *t, const char *cells)
{
	if (t->format == SDK_AS_RECORDS)
		recall_played(t);
	if (t->format != SDK_AS_TEXT)
		return;

	struct sdk_span caption =
	    sdk_caption(&t->reason, t->record, SDK_OMIT_NOTHING, NULL);

	sdk_buffer_puts(t->out, "# ");
	sdk_put_grid(t->out, sdk_record_grid(t->record), cells);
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
