/*
 * A sandwich in a house. For each two places of the crusts (the digits 1 and
 * N), it tries each set of digits that could fill the gap between them.
 */
#include "model/propagate/propagators.h"

struct line {
	int count;
	uint32_t crusts;
	uint32_t masks[SDK_MAX_VARIANT_SIZE], kept[SDK_MAX_VARIANT_SIZE];
};

static bool
fits(const struct line *line, int left, int right, uint32_t filling)
{
	uint32_t held = line->crusts;

	for (int i = 0; i < line->count; i++) {
		uint32_t mask = line->masks[i] & ~line->crusts &
		    (left < i && i < right ? filling : ~filling);

		if (mask == 0 && i != left && i != right)
			return false;
		held |= i != left && i != right ? mask : 0;
	}
	return held == sdk_all_digits(line->count);
}

static void
try_crusts(const struct sdk_model *model,
    const struct sdk_constraint *constraint, struct line *line, int left,
    int right)
{
	const struct sdk_mask_facts *facts = model->facts;
	uint32_t at_left = line->masks[left] & line->crusts &
	    facts[line->masks[right]].reversed;
	uint32_t inside = 0, outside = 0;

	for (int i = 0; at_left != 0 && i < constraint->length; i++) {
		uint32_t filling = constraint->sets[i];

		if (facts[filling].count == right - left - 1 &&
		    fits(line, left, right, filling)) {
			inside |= filling;
			outside |= ~filling;
		}
	}
	if (outside == 0)
		return;
	for (int i = 0; i < line->count; i++)
		if (i != left && i != right)
			line->kept[i] |= ~line->crusts &
			    (left < i && i < right ? inside : outside);
	line->kept[left] |= at_left;
	line->kept[right] |= facts[at_left].reversed;
}

bool
sdk_propagate_sandwich(
    struct sdk_domains *domains, const struct sdk_constraint *constraint)
{
	struct line line = { .count = constraint->count,
		.crusts = sdk_digit_set(1) | sdk_digit_set(constraint->count) };

	for (int i = 0; i < line.count; i++)
		line.masks[i] = domains->masks[constraint->cells[i]];
	for (int left = 0; left < line.count; left++)
		for (int right = left + 1; right < line.count &&
		     (line.masks[left] & line.crusts) != 0;
		     right++)
			try_crusts(
			    domains->model, constraint, &line, left, right);
	for (int i = 0; i < line.count; i++)
		if (!sdk_domains_keep(
		        domains, constraint->cells[i], line.kept[i]))
			return false;
	return true;
}
