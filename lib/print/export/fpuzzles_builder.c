#include "print/export/fpuzzles_builder.h"

struct sdk_buffer *
sdk_fp_member(struct sdk_fpuzzles_builder *fp, const char *key)
{
	struct sdk_fp_member *member = fp->members;

	while (member->key != NULL && strcmp(member->key, key) != 0)
		member++;
	member->key = key;
	return &member->items;
}

struct sdk_buffer *
sdk_fp_object(struct sdk_fpuzzles_builder *fp, const char *key)
{
	struct sdk_buffer *items = sdk_fp_member(fp, key);

	sdk_buffer_puts(items, items->len > 0 ? ",{" : "{");
	return items;
}

void
sdk_fp_put_place(struct sdk_buffer *out, struct sdk_position at)
{
	sdk_buffer_printf(out, "\"R%dC%d\"", at.row + 1, at.column + 1);
}

void
sdk_fp_put_cells(struct sdk_buffer *out, const struct sdk_fpuzzles_builder *fp,
    const char *before, const sdk_cell *cells, int count, const char *after)
{
	sdk_buffer_puts(out, before);
	for (int i = 0; i < count; i++) {
		sdk_buffer_puts(out, i > 0 ? "," : "");
		sdk_fp_put_place(out, sdk_position_of(fp->grid, cells[i]));
	}
	sdk_buffer_puts(out, after);
}

bool
sdk_fp_claim(struct sdk_fpuzzles_builder *fp, struct sdk_position a,
    struct sdk_position b)
{
	bool *spot = &fp->taken[a.row + b.row + 2][a.column + b.column + 2];
	bool was_free = !*spot;

	*spot = true;
	return was_free;
}

struct sdk_position
sdk_fp_outside(const struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c,
    bool is_after)
{
	struct sdk_position end =
	    sdk_position_of(fp->grid, c->cells[is_after ? c->count - 1 : 0]);
	struct sdk_position next =
	    sdk_position_of(fp->grid, c->cells[is_after ? c->count - 2 : 1]);

	return (struct sdk_position){ 2 * end.row - next.row,
		2 * end.column - next.column };
}
