#include "puzzle/spell.h"

#include <stdlib.h>

#include "base/encoding.h"
#include "base/number.h"
#include "puzzle/rule_table.h"

#define BASE62 "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

struct writer {
	struct sdk_buffer *out;
	const struct sdk_grid *grid;
	size_t most;
};

static void
put_position(struct sdk_buffer *out, struct sdk_position at)
{
	const char text[] = { '~', 'R', BASE62[at.row + 1], 'C',
		BASE62[at.column + 1] };

	sdk_buffer_add(out, text, sizeof text);
}

void
sdk_spell_cell(struct sdk_buffer *out, const struct sdk_grid *grid, int cell)
{
	if (cell < grid->main_cells)
		put_position(out, sdk_position_of(grid, cell));
	else
		sdk_buffer_printf(out, "~%s", sdk_cell_name(grid, cell).text);
}

static void
put_number(struct sdk_buffer *out, char before, int number)
{
	char text[16];
	char *at = sdk_number_before(text + sizeof text, (uint64_t)abs(number));

	if (number < 0)
		*--at = '-';
	*--at = before;
	sdk_buffer_add_span(out, sdk_span_between(at, text + sizeof text));
}

static void
put_numbers(struct sdk_buffer *out, const struct sdk_clue *clue, char before,
    char between)
{
	for (int i = 0; i < clue->number_count; i++)
		put_number(
		    out, (char)(i == 0 ? before : between), clue->numbers[i]);
}

static void
put_block(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_block *block)
{
	sdk_buffer_puts(out, ".Var~");
	sdk_buffer_add_span(out, sdk_span_after(block->name, 1));
	if (block->label.len > 0 || block->count > 1) {
		sdk_buffer_putc(out, '~');
		sdk_buffer_add_span(out, block->label);
	}
	if (block->count > 1 && block->columns == grid->columns)
		put_number(out, '~', block->count);
	else if (block->count > 1)
		sdk_buffer_printf(out, "~%dx%d", block->count / block->columns,
		    block->columns);
}

void
sdk_spell_grid(struct sdk_buffer *out, const struct sdk_grid *grid)
{
	int side = grid->rows > grid->columns ? grid->rows : grid->columns;
	bool has_range = grid->offset != 0 || grid->size != side;

	if (grid->rows != SDK_CLASSIC || grid->columns != SDK_CLASSIC ||
	    has_range)
		sdk_buffer_printf(
		    out, ".Shape~%dx%d", grid->rows, grid->columns);
	if (grid->offset != 0)
		sdk_buffer_printf(out, "~%d-%d", sdk_value(grid, 1),
		    sdk_value(grid, grid->size));
	else if (has_range)
		put_number(out, '~', grid->size);
	if (grid->region_size != side)
		sdk_buffer_printf(out, ".RegionSize~%d", grid->region_size);
	if (!grid->has_boxes && grid->box_height > 0)
		sdk_buffer_puts(out, ".NoBoxes");
	if (grid->subgrids > 1)
		sdk_buffer_puts(out, ".Grids");
	for (int i = 0; grid->subgrids > 1 && i < grid->subgrids; i++)
		put_position(out, grid->corners[i]);
	for (int i = 0; i < grid->block_count; i++)
		put_block(out, grid, &grid->blocks[i]);
}

static void
put_cells(const struct writer *s, const struct sdk_clue *clue)
{
	bool has_breaks = clue->rule == SDK_EQUAL_SUM || clue->rule == SDK_NFA;

	for (int i = 0, next = 0; i <= clue->count; i++) {
		for (; has_breaks && next < clue->number_count &&
		     clue->numbers[next] == i;
		     next++)
			sdk_buffer_puts(s->out, "~-");
		if (i < clue->count)
			sdk_spell_cell(s->out, s->grid, clue->cells[i]);
	}
	if (clue->is_loop)
		sdk_buffer_puts(s->out, "~LOOP");
}

static void
put_region_map(const struct writer *s, const struct sdk_clue *clue)
{
	char map[SDK_MAX_CELLS];

	memset(map, '_', sizeof map);
	for (int i = 0; i < clue->count; i++)
		map[clue->cells[i]] = BASE62[i / clue->region_size];
	sdk_buffer_putc(s->out, '~');
	sdk_buffer_add(s->out, map, (size_t)s->grid->main_cells);
}

/* A line of one cell is a row only if the grid is one cell wide. */
static void
put_outside(const struct writer *s, const struct sdk_clue *clue, bool has_sides)
{
	struct sdk_position first = sdk_position_of(s->grid, clue->cells[0]);
	struct sdk_position last =
	    sdk_position_of(s->grid, clue->cells[clue->count - 1]);
	bool is_row = first.row == last.row && clue->count == s->grid->columns;

	sdk_buffer_putc(s->out, '~');
	put_number(s->out, is_row ? 'R' : 'C',
	    (is_row ? first.row : first.column) + 1);
	if (has_sides)
		sdk_buffer_printf(s->out,
		    clue->cells[0] > clue->cells[clue->count - 1] ? "~~%d"
		                                                  : "~%d~",
		    clue->value);
}

static void
put_connected(const struct writer *s, const struct sdk_clue *clue)
{
	const struct sdk_block *block = sdk_block_of(s->grid, clue->cells[0]);

	sdk_buffer_putc(s->out, '~');
	sdk_buffer_add_span(s->out, block != NULL ? block->name : SDK_NO_TEXT);
	put_numbers(s->out, clue, '~', '_');
	if (clue->value > 0)
		put_number(s->out, '~', clue->value);
}

/* `before` is the previous clue if this one continues its item, else NULL. */
static void
put_custom(const struct writer *s, const struct sdk_clue *clue,
    const struct sdk_clue *before)
{
	if (before == NULL) {
		sdk_buffer_putc(s->out, '~');
		sdk_buffer_add_span(s->out, clue->custom->code);
	}
	if (before != NULL && sdk_span_equal(before->label, clue->label)) {
		sdk_buffer_putc(s->out, '~');
	} else if (clue->rule != SDK_REGEX) {
		sdk_buffer_puts(s->out, "~_");
		sdk_buffer_add_span(s->out, clue->label);
	}
	put_cells(s, clue);
}

static void
put_operands(const struct writer *s, const struct sdk_clue *clue)
{
	enum sdk_operands operands = sdk_rule_table[clue->rule].operands;
	struct sdk_buffer *out = s->out;

	switch (operands) {
	case SDK_NO_CELLS:
		return;
	case SDK_REGION_MAP:
		put_region_map(s, clue);
		return;
	case SDK_ROW_OR_COLUMN:
	case SDK_BOTH_SIDES:
		put_outside(s, clue, operands == SDK_BOTH_SIDES);
		return;
	case SDK_BLOCK_VALUES:
		put_connected(s, clue);
		return;
	case SDK_CELL_DIGITS:
		sdk_spell_cell(out, s->grid, clue->cells[0]);
		for (sdk_digits set = (sdk_digits)clue->value; set != 0;)
			put_number(
			    out, '_', sdk_value(s->grid, sdk_digits_pop(&set)));
		return;
	case SDK_FIRST_CELL:
	case SDK_CORNER_DIGITS:
		sdk_spell_cell(out, s->grid, clue->cells[0]);
		put_numbers(out, clue, '~', '~');
		return;
	case SDK_VALUES_CELLS:
		put_numbers(out, clue, '~', '_');
		break;
	case SDK_COUNTS_CELLS:
		sdk_buffer_putc(out, '~');
		for (int i = 0; i < clue->number_count; i++)
			sdk_buffer_putc(out, BASE62[clue->numbers[i]]);
		break;
	case SDK_AXIS_CELLS:
		sdk_buffer_printf(out, "~%c", clue->value);
		break;
	case SDK_SET_OF_CELLS:
		sdk_buffer_puts(out, clue->number_count > 0 ? "_=" : "");
		put_numbers(out, clue, '_', '_');
		break;
	default:
		break;
	}
	put_cells(s, clue);
}

/* Clues that all hold may share an item, but alternatives may not. */
static void
put_clues(const struct writer *s, const struct sdk_clue *clues, int count,
    bool all_hold)
{
	for (int i = 0; i < count && s->out->len <= s->most; i++) {
		const struct sdk_clue *clue = &clues[i];
		const struct sdk_rule_info *info = &sdk_rule_table[clue->rule];
		bool continues = all_hold && i > 0 &&
		    clue[-1].rule == clue->rule &&
		    clue[-1].custom == clue->custom &&
		    (clue->rule == SDK_ONE_OF || clue->custom != NULL);

		if (!continues) {
			sdk_buffer_putc(s->out, '.');
			sdk_buffer_puts(s->out, info->name);
		}
		if (sdk_leads_with_number(info))
			put_number(s->out, '~', clue->value);
		if (info->operands == SDK_PARTS) {
			put_clues(s, clue->parts, clue->part_count,
			    clue->rule == SDK_AND);
			sdk_buffer_puts(s->out, ".End");
		} else if (clue->custom != NULL) {
			put_custom(s, clue, continues ? &clue[-1] : NULL);
		} else {
			put_operands(s, clue);
		}
	}
}

void
sdk_spell_rules(
    struct sdk_buffer *out, const struct sdk_rules *rules, size_t most)
{
	sdk_spell_grid(out, &rules->grid);
	put_clues(&(struct writer){ out, &rules->grid, most }, rules->clues,
	    rules->count, true);
}

void
sdk_spell_clues(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_clue *clues, int count)
{
	put_clues(&(struct writer){ out, grid, SIZE_MAX }, clues, count, true);
}

void
sdk_spell_table(struct sdk_buffer *out, enum sdk_rule rule, int size,
    const sdk_digits *table, const char *label)
{
	enum { BITS = 6 }; /* in a character */

	sdk_buffer_printf(out, ".%s~", sdk_rule_table[rule].name);
	for (int first = 0; first < size * size; first += BITS) {
		uint32_t sextet = 0;

		for (int at = first; at < first + BITS && at < size * size;
		     at++)
			sextet |= (table[at / size] >> at % size & 1)
			    << (at - first);
		sdk_buffer_putc(out, SDK_BASE64[sextet]);
	}
	sdk_buffer_puts(out, "~_");
	sdk_percent_encode(out, sdk_span_of(label), "");
}
