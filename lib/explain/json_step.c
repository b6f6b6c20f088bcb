/* Our own words need no escaping in JSON: they have no quote or backslash. */

#include "explain/sentences/reasons.h"
#include "explain/step_parts.h"

/* Starts a member of an array. */
static void
put_comma(struct sdk_buffer *out)
{
	if (out->len > 0 && out->data[out->len - 1] != '[')
		sdk_buffer_putc(out, ',');
}

static void
gather_cells(const struct sdk_part *part, void *context)
{
	if (strcmp(part->role, "cell") != 0 && strcmp(part->role, "other") != 0)
		return;
	for (int i = 0; i < part->at.count; i++)
		sdk_set_add(context, part->at.cells[i]);
}

static void
put_cells(const struct sdk_wording *w, const sdk_cell *cells, int count)
{
	for (int i = 0; i < count; i++)
		sdk_say(w, i > 0 ? ",\"%c\"" : "\"%c\"", cells[i]);
}

static void
put_proof(const struct sdk_wording *w, const struct sdk_proof *proof)
{
	for (size_t i = 0; i < proof->count; i++) {
		const struct sdk_link *link = &proof->link[i];

		put_comma(w->out);
		sdk_say(w, "{\"from\":[");
		for (int j = 0; j < link->cause_count; j++)
			sdk_say(
			    w, j > 0 ? ",\"%f\"" : "\"%f\"", link->cause[j]);
		sdk_say(w, "],\"to\":[\"%f\"],\"by\":\"", link->literal);
		sdk_say_link_reason(w, link->reason);
		sdk_say(w, "\"}");
	}
}

static void
put_literals(const struct sdk_wording *w, const struct sdk_part_cells *node)
{
	for (int i = 0; i < node->count; i++) {
		for (sdk_digits rest = node->digits; rest != 0;) {
			put_comma(w->out);
			sdk_say(w, "\"%c=%d\"", node->cells[i],
			    sdk_bits_pop(&rest));
		}
	}
}

static void
put_link(const struct sdk_part *part, void *context)
{
	const struct sdk_wording *w = context;

	if (part->to.count == 0)
		return;
	put_comma(w->out);
	sdk_say(w, "{\"from\":[");
	put_literals(w, &part->at);
	sdk_say(w, "],\"to\":[");
	put_literals(w, &part->to);
	sdk_say(w, "],\"by\":\"%s%s\"}", part->role,
	    strcmp(part->role, "then") != 0 ? " link" : "");
}

static void
put_part(const struct sdk_part *part, void *context)
{
	const struct sdk_wording *w = context;

	if (part->to.count > 0)
		return;
	put_comma(w->out);
	sdk_say(w, "{\"role\":\"%s\",\"cells\":[", part->role);
	put_cells(w, part->at.cells, part->at.count);
	sdk_say(w, "],\"digits\":\"%F\"}", part->at.digits);
}

void
sdk_json_put_pattern(struct sdk_buffer *out, const struct sdk_step *step,
    const struct sdk_board *board)
{
	struct sdk_wording wording = { out, board }, *w = &wording;
	struct sdk_cell_set set;
	sdk_cell cells[SDK_MAX_CELLS];

	sdk_set_clear(&set, w->board->topology->grid);
	sdk_each_part(step, w->board, gather_cells, &set);
	sdk_say(w, ",\"cells\":[");
	put_cells(w, cells, sdk_set_list(&set, cells));
	sdk_say(w, "],\"links\":[");
	if (step->proof->count > 0)
		put_proof(w, step->proof);
	else
		sdk_each_part(step, w->board, put_link, &wording);
	sdk_say(w, "],\"pattern\":[");
	sdk_each_part(step, w->board, put_part, &wording);
	sdk_say(w, "]");
}
