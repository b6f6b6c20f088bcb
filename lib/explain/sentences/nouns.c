#include "explain/sentences/nouns.h"

#include "puzzle/rule_table.h"

void
sdk_say_clue_at(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_clue *clue, int cell)
{
	sdk_buffer_puts(out, "the ");
	if (clue->rule == SDK_CAGE && clue->value > 0)
		sdk_buffer_printf(out, "%d ", clue->value);
	sdk_buffer_printf(out, "%s at %s", sdk_rule_table[clue->rule].noun,
	    sdk_cell_name(grid, cell).text);
}

void
sdk_say_clue(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_clue *clue)
{
	const struct sdk_clue *part = clue;

	while (part->part_count > 0)
		part = part->parts;
	if (part->count > 0 &&
	    (clue->region_size == 0 || clue->region_size == clue->count))
		sdk_say_clue_at(out, grid, clue, part->cells[0]);
	else
		sdk_buffer_printf(
		    out, "the rule .%s", sdk_rule_table[clue->rule].name);
}

bool
sdk_say_gist(struct sdk_buffer *out, const struct sdk_clue *clue)
{
	const char *meaning = sdk_rule_table[clue->rule].meaning;

	if (meaning == NULL)
		return false;

	int before = (int)strcspn(meaning, "#");

	sdk_buffer_printf(out, " %.*s", before, meaning);
	if (meaning[before] == '#')
		sdk_buffer_printf(
		    out, "%d%s", clue->value, meaning + before + 1);
	return true;
}

void
sdk_say_group(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_group *group)
{
	if (group->clue != NULL) {
		sdk_say_clue_at(out, grid, group->clue, group->cells[0]);
	} else if (group->kind == SDK_HOUSE_KINDS) {
		sdk_buffer_puts(out, sdk_cell_name(grid, group->cells[0]).text);
	} else if (grid->subgrids == 1) {
		sdk_buffer_printf(out, "%s %d", sdk_house_name(group->kind),
		    group->index + 1);
	} else if (group->kind == SDK_BOX) {
		sdk_buffer_printf(out, "the box at %s",
		    sdk_cell_name(grid, group->cells[0]).text);
	} else {
		struct sdk_position at = sdk_position_of(grid, group->cells[0]);

		sdk_buffer_printf(out, "%s %d of grid %d",
		    sdk_house_name(group->kind),
		    1 + (group->kind == SDK_ROW ? at.row : at.column),
		    group->subgrid + 1);
	}
}
