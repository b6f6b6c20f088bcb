#include "record/step_notes.h"

#include "record/marks_note.h"

/* The inverse of sdk_cell_name(), or SDK_NO_CELL. */
static int
cell_named(const struct sdk_grid *grid, struct sdk_span name)
{
	struct sdk_span column = name, row;

	if (sdk_span_starts(name, "r") && sdk_span_has(name, 'c')) {
		sdk_span_field(&column, 'c', &row);
		return sdk_cell_at(grid,
		    sdk_span_number(sdk_span_after(row, 1)) - 1,
		    sdk_span_number(column) - 1);
	}
	for (int cell = grid->main_cells; cell < grid->cells; cell++)
		if (sdk_span_is(name, sdk_cell_name(grid, cell).text))
			return cell;
	return SDK_NO_CELL;
}

/* Reads r4c7=5, r4c7<>5, or r4c7+5 for a mark that is put back. */
static bool
read_move(struct sdk_step_notes *step, const struct sdk_grid *grid,
    struct sdk_span move)
{
	size_t len = sdk_span_until(move, "=<+");
	int cell = cell_named(grid, sdk_span_head(move, len));
	struct sdk_span rest = sdk_span_after(move, len);
	bool removes = sdk_span_starts(rest, "<>");

	if (cell == SDK_NO_CELL || rest.len == 0)
		return false;

	sdk_digits digits =
	    sdk_digits_spelt(grid, sdk_span_after(rest, removes ? 2 : 1));

	(removes ? step->removed : step->added)[cell] |= digits;
	return digits != 0;
}

bool
sdk_record_step(struct sdk_step_notes *step, const struct sdk_record *record)
{
	struct sdk_span rest = record->notes, moves, technique, reason, note;

	if (sdk_record_is_failure(record) || !sdk_notes_next(&rest, &moves) ||
	    !sdk_span_has_any(moves, "=<+") ||
	    !sdk_notes_next(&rest, &technique) ||
	    !sdk_notes_next(&rest, &reason))
		return false;
	*step = (struct sdk_step_notes){
		.heading = sdk_span_between(
		    sdk_span_end(moves), sdk_span_end(technique)),
		.reason = reason,
		.pattern = SDK_NO_TEXT,
	};
	if (sdk_notes_next(&rest, &note))
		sdk_notes_next(&rest, &step->pattern);
	for (struct sdk_span move; sdk_span_word(&moves, " ", &move);)
		if (!read_move(step, sdk_record_grid(record), move))
			return false;
	return true;
}

static bool
read_node(struct sdk_part_node *node, const struct sdk_grid *grid,
    struct sdk_span text)
{
	struct sdk_span names = sdk_span_before(text, "=");
	bool has_digits = names.len < text.len;

	node->digits = has_digits
	    ? sdk_digits_spelt(grid, sdk_span_after(text, names.len + 1))
	    : 0;
	sdk_set_clear(&node->cells, grid);
	for (struct sdk_span name; sdk_span_field(&names, ',', &name);) {
		int cell = cell_named(grid, name);

		if (cell == SDK_NO_CELL)
			return false;
		sdk_set_add(&node->cells, cell);
	}
	return !has_digits || node->digits != 0;
}

static bool
read_part(struct sdk_step_part *part, const struct sdk_grid *grid,
    struct sdk_span word)
{
	static const char *const roles[SDK_PART_ROLES] = {
		[SDK_PART_BASE] = "base",
		[SDK_PART_COVER] = "cover",
		[SDK_PART_CLUE] = "clue",
		[SDK_PART_CELL] = "cell",
		[SDK_PART_OTHER] = "other",
		[SDK_PART_BLOCK] = "block",
		[SDK_PART_PLAYED] = "played",
		[SDK_PART_STRONG] = "strong",
		[SDK_PART_WEAK] = "weak",
		[SDK_PART_THEN] = "then",
	};
	struct sdk_span role, from;

	if (!sdk_span_has(word, ':'))
		return false;
	sdk_span_field(&word, ':', &role);
	for (part->role = 0; !sdk_span_is(role, roles[part->role]);)
		if (++part->role == SDK_PART_ROLES)
			return false;
	if (part->role < SDK_PART_STRONG)
		return read_node(&part->node, grid, word);
	return sdk_span_has(word, '>') && sdk_span_field(&word, '>', &from) &&
	    read_node(&part->node, grid, from) &&
	    read_node(&part->to, grid, word);
}

bool
sdk_pattern_next(struct sdk_span *rest, const struct sdk_grid *grid,
    struct sdk_step_part *part)
{
	for (struct sdk_span word; sdk_span_word(rest, " ", &word);)
		if (read_part(part, grid, word))
			return true;
	return false;
}

struct sdk_cell_set
sdk_pattern_cells(
    struct sdk_span pattern, const struct sdk_grid *grid, unsigned roles)
{
	struct sdk_cell_set cells;

	sdk_set_clear(&cells, grid);
	for (struct sdk_step_part part;
	     sdk_pattern_next(&pattern, grid, &part);) {
		if (!(roles >> part.role & 1))
			continue;
		sdk_set_unite(&cells, &part.node.cells);
		if (part.role >= SDK_PART_STRONG)
			sdk_set_unite(&cells, &part.to.cells);
	}
	return cells;
}

void
sdk_step_givens(char *givens, const struct sdk_step_notes *step,
    const struct sdk_puzzle *puzzle)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	struct sdk_cell_set played =
	    sdk_pattern_cells(step->pattern, grid, 1U << SDK_PART_PLAYED);

	memcpy(givens, puzzle->cells, (size_t)grid->cells);
	for (int cell = 0; cell < grid->cells; cell++)
		if (sdk_set_has(&played, cell) || step->added[cell] != 0)
			givens[cell] = '.';
}
