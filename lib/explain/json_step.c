/* Our own words need no escaping in JSON: they have no quote or backslash. */
#include "explain/json_step.h"

#include "explain/pattern.h"
#include "explain/reasons.h"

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
put_cells(const struct sdk_voice *v, const sdk_cell *cells, int count)
{
	for (int i = 0; i < count; i++)
		sdk_say(v, i > 0 ? ",\"%c\"" : "\"%c\"", cells[i]);
}

static void
put_proof(const struct sdk_voice *v, const struct sdk_proof *proof)
{
	for (size_t i = 0; i < proof->count; i++) {
		const struct sdk_link *link = &proof->link[i];

		put_comma(v->out);
		sdk_say(v, "{\"from\":[");
		for (int j = 0; j < link->cause_count; j++)
			sdk_say(
			    v, j > 0 ? ",\"%f\"" : "\"%f\"", link->cause[j]);
		sdk_say(v, "],\"to\":[\"%f\"],\"by\":\"", link->fact);
		sdk_say_ground(v, link->ground);
		sdk_say(v, "\"}");
	}
}

static void
put_facts(const struct sdk_voice *v, const struct sdk_spot *spot)
{
	for (int i = 0; i < spot->count; i++) {
		for (sdk_digits rest = spot->digits; rest != 0;) {
			put_comma(v->out);
			sdk_say(v, "\"%c=%d\"", spot->cells[i],
			    sdk_bits_pop(&rest));
		}
	}
}

static void
put_link(const struct sdk_part *part, void *context)
{
	const struct sdk_voice *v = context;

	if (part->to.count == 0)
		return;
	put_comma(v->out);
	sdk_say(v, "{\"from\":[");
	put_facts(v, &part->at);
	sdk_say(v, "],\"to\":[");
	put_facts(v, &part->to);
	sdk_say(v, "],\"by\":\"%s%s\"}", part->role,
	    strcmp(part->role, "then") != 0 ? " link" : "");
}

static void
put_part(const struct sdk_part *part, void *context)
{
	const struct sdk_voice *v = context;

	if (part->to.count > 0)
		return;
	put_comma(v->out);
	sdk_say(v, "{\"role\":\"%s\",\"cells\":[", part->role);
	put_cells(v, part->at.cells, part->at.count);
	sdk_say(v, "],\"digits\":\"%F\"}", part->at.digits);
}

void
sdk_json_put_pattern(const struct sdk_voice *v, const struct sdk_step *step)
{
	struct sdk_voice voice = *v;
	struct sdk_cell_set set;
	sdk_cell cells[SDK_MAX_CELLS];

	sdk_set_clear(&set, v->board->topology->grid);
	sdk_each_part(step, v->board, gather_cells, &set);
	sdk_say(v, ",\"cells\":[");
	put_cells(v, cells, sdk_set_list(&set, cells));
	sdk_say(v, "],\"links\":[");
	if (step->proof->count > 0)
		put_proof(v, step->proof);
	else
		sdk_each_part(step, v->board, put_link, &voice);
	sdk_say(v, "],\"pattern\":[");
	sdk_each_part(step, v->board, put_part, &voice);
	sdk_say(v, "]");
}
