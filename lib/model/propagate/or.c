/*
 * Each branch is tried on a copy of the candidates. A cell keeps those that
 * some branch leaves it.
 */
#include "model/propagate/propagators.h"

/* Most branches fail at once on a cell's digits, which spares the copy. */
static bool
has_its_digits(const struct sdk_domains *board, const struct sdk_branch *branch)
{
	for (const struct sdk_constraint *part = branch->constraints;
	     part < branch->constraints + branch->count &&
	     part->kind == SDK_KIND_DIGITS;
	     part++)
		if ((board->masks[part->cells[0]] & part->digits) == 0)
			return false;
	return true;
}

bool
sdk_propagate_or(struct sdk_domains *board, const struct sdk_constraint *either,
    sdk_branch_settler *settle)
{
	sdk_mask masks[SDK_MAX_CELLS], unproved[SDK_MAX_CELLS];
	struct sdk_domains trial;

	for (int i = 0; i < either->count; i++)
		unproved[i] = board->masks[either->cells[i]];
	for (int b = 0; b < either->length; b++) {
		uint32_t any_unproved = 0;

		if (!has_its_digits(board, &either->branches[b]))
			continue;
		memcpy(masks, board->masks,
		    (size_t)board->model->cells * sizeof *masks);
		sdk_domains_init(&trial, board->model, masks, board->scratch);
		trial.deadline = board->deadline;
		if (!settle(&trial, &either->branches[b]) && !trial.is_late)
			continue;
		if (trial.is_late) {
			board->is_late = true;
			return false;
		}
		for (int i = 0; i < either->count; i++)
			any_unproved |= unproved[i] &=
			    (sdk_mask)~masks[either->cells[i]];
		if (any_unproved == 0)
			return true;
	}
	for (int i = 0; i < either->count; i++)
		if (!sdk_domains_keep(
		        board, either->cells[i], ~(uint32_t)unproved[i]))
			return false;
	return true;
}
