#include "print/export/fpuzzles_builder.h"

struct sdk_buffer *
sdk_draft_member(struct sdk_draft *d, const char *key)
{
	struct sdk_draft_member *member = d->members;

	while (member->key != NULL && strcmp(member->key, key) != 0)
		member++;
	member->key = key;
	return &member->items;
}

struct sdk_buffer *
sdk_draft_object(struct sdk_draft *d, const char *key)
{
	struct sdk_buffer *items = sdk_draft_member(d, key);

	sdk_buffer_puts(items, items->len > 0 ? ",{" : "{");
	return items;
}

void
sdk_draft_put_place(struct sdk_buffer *out, struct sdk_position at)
{
	sdk_buffer_printf(out, "\"R%dC%d\"", at.row + 1, at.column + 1);
}

void
sdk_draft_put_cells(struct sdk_buffer *out, const struct sdk_draft *d,
    const char *before, const sdk_cell *cells, int count, const char *after)
{
	sdk_buffer_puts(out, before);
	for (int i = 0; i < count; i++) {
		sdk_buffer_puts(out, i > 0 ? "," : "");
		sdk_draft_put_place(out, sdk_position_of(d->grid, cells[i]));
	}
	sdk_buffer_puts(out, after);
}

bool
sdk_draft_take(
    struct sdk_draft *d, struct sdk_position a, struct sdk_position b)
{
	bool *spot = &d->taken[a.row + b.row + 2][a.column + b.column + 2];
	bool was_free = !*spot;

	*spot = true;
	return was_free;
}

struct sdk_position
sdk_draft_outside(
    const struct sdk_draft *d, const struct sdk_clue *c, bool is_after)
{
	struct sdk_position end =
	    sdk_position_of(d->grid, c->cells[is_after ? c->count - 1 : 0]);
	struct sdk_position next =
	    sdk_position_of(d->grid, c->cells[is_after ? c->count - 2 : 1]);

	return (struct sdk_position){ 2 * end.row - next.row,
		2 * end.column - next.column };
}
