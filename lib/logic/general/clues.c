/* From constraints to clues. What only makes cells differ is left to peers. */
#include "logic/general/clues.h"

#include "puzzle/peers.h"

static void
take(struct sdk_sheet_clue *clue, const uint8_t *cells, int count, int weight)
{
	for (int i = 0; i < count; i++, clue->count++) {
		if (clue->count < SDK_CLUE_CELLS) {
			clue->cell[clue->count] = cells[i];
			clue->weight[clue->count] = (int16_t)weight;
		}
	}
}

static void
add(struct sdk_sheet *sheet, struct sdk_sheet_clue *clue)
{
	clue->grade = SDK_EASY;
	if (clue->count <= SDK_CLUE_CELLS)
		sdk_buffer_add(&sheet->clues, (const char *)clue, sizeof *clue);
}

static void
add_test(struct sdk_sheet *sheet, const struct sdk_clue *c,
    const uint8_t *cells, int count)
{
	struct sdk_sheet_clue clue = { .rule = c->rule,
		.value = c->rule == SDK_RENBAN ? c->count : c->value,
		.digits = c->digits };

	take(&clue, cells, count, 0);
	add(sheet, &clue);
}

static void
add_sum(struct sdk_sheet *sheet, const struct sdk_clue *c, int total)
{
	struct sdk_sheet_clue clue = { .rule = SDK_SUM, .total = total };

	take(&clue, c->cells, c->count, 1);
	add(sheet, &clue);
}

static void
add_equal_sums(struct sdk_sheet *sheet, const uint8_t *a, int a_count,
    const uint8_t *b, int b_count)
{
	struct sdk_sheet_clue clue = { .rule = SDK_SUM };

	take(&clue, a, a_count, 1);
	take(&clue, b, b_count, -1);
	add(sheet, &clue);
}

static void
add_arrow(struct sdk_sheet *sheet, const struct sdk_clue *c, int pill)
{
	struct sdk_sheet_clue clue = { .rule = SDK_SUM };

	for (int i = pill - 1, weight = -1; i >= 0; i--, weight *= 10)
		take(&clue, c->cells + i, 1, weight);
	take(&clue, c->cells + pill, c->count - pill, 1);
	add(sheet, &clue);
}

static void
add_region_sums(struct sdk_sheet *sheet, const struct sdk_rules *rules,
    const struct sdk_clue *c)
{
	for (int before = 0, start = 0, end = 1; end <= c->count; end++) {
		if (end < c->count &&
		    sdk_region_of(rules, c->cells[end]) ==
		        sdk_region_of(rules, c->cells[start]))
			continue;
		if (start > 0)
			add_equal_sums(sheet, c->cells + before, start - before,
			    c->cells + start, end - start);
		before = start;
		start = end;
	}
}

/* Whether a dot or sign of this kind frees its pair from a negative rule. */
static bool
frees(enum sdk_rule sign, enum sdk_rule negative)
{
	if (negative == SDK_STRICT_XV)
		return sign == SDK_X || sign == SDK_V;
	return negative != SDK_ANTI_CONSECUTIVE &&
	    (sign == SDK_WHITE_DOT || sign == SDK_BLACK_DOT ||
	        sign == SDK_DIFFERENCE || sign == SDK_RATIO);
}

static void
add_negative(struct sdk_sheet *sheet, const struct sdk_rules *rules,
    const struct sdk_clue *c)
{
	struct sdk_cell_set freed[SDK_MAX_CELLS] = { { { 0 } } };

	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *sign = &rules->clues[i];

		if (frees(sign->rule, c->rule)) {
			sdk_set_add(&freed[sign->cells[0]], sign->cells[1]);
			sdk_set_add(&freed[sign->cells[1]], sign->cells[0]);
		}
	}
	for (int a = 0; a < sheet->cells; a++)
		for (int b = a + 1; b <= a + sheet->size && b < sheet->cells;
		     b += sheet->size - 1)
			if (sdk_are_adjacent(sheet->size, a, b) &&
			    !sdk_set_has(&freed[a], b))
				add_test(sheet, c,
				    (uint8_t[]){ (uint8_t)a, (uint8_t)b }, 2);
}

/* The lines that are read a few cells at a time. */
static void
add_line(struct sdk_sheet *sheet, const struct sdk_clue *c)
{
	const uint8_t *cell = c->cells;

	for (int i = 1, last = c->count - 1; i <= last; i++) {
		if (c->rule == SDK_THERMO || c->rule == SDK_WHISPER)
			add_test(sheet, c, cell + i - 1, 2);
		if (c->rule == SDK_BETWEEN && i < last)
			add_test(sheet, c,
			    (uint8_t[]){ cell[0], cell[i], cell[last] }, 3);
		if (c->rule == SDK_PALINDROME && i > last - i)
			add_equal_sums(sheet, cell + i, 1, cell + last - i, 1);
		for (int j = 0; c->rule == SDK_RENBAN && j < i; j++)
			add_test(sheet, c, (uint8_t[]){ cell[j], cell[i] }, 2);
	}
}

static void
add_constraint(struct sdk_sheet *sheet, const struct sdk_rules *rules,
    const struct sdk_clue *c)
{
	switch (c->rule) {
	case SDK_CAGE:
	case SDK_LITTLE_KILLER:
	case SDK_SUM:
		if (c->value > 0)
			add_sum(sheet, c, c->value);
		break;
	case SDK_V:
	case SDK_X:
		add_sum(sheet, c, c->rule == SDK_V ? 5 : 10);
		break;
	case SDK_ARROW:
	case SDK_PILL_ARROW:
		add_arrow(sheet, c, c->rule == SDK_ARROW ? 1 : c->value);
		break;
	case SDK_REGION_SUM_LINE:
		add_region_sums(sheet, rules, c);
		break;
	case SDK_SAME_VALUES:
		for (int n = c->count / c->value, i = n; i < c->count; i += n)
			add_equal_sums(sheet, c->cells, n, c->cells + i, n);
		break;
	case SDK_ANTI_CONSECUTIVE:
	case SDK_STRICT_KROPKI:
	case SDK_STRICT_RATIO:
	case SDK_STRICT_WHITE_DOT:
	case SDK_STRICT_XV:
		add_negative(sheet, rules, c);
		break;
	case SDK_BLACK_DOT:
	case SDK_DIFFERENCE:
	case SDK_GREATER_THAN:
	case SDK_ONE_OF:
	case SDK_QUAD:
	case SDK_RATIO:
	case SDK_SANDWICH:
	case SDK_WHITE_DOT:
		add_test(sheet, c, c->cells, c->count);
		break;
	default:
		add_line(sheet, c);
	}
}

void
sdk_add_stated_clues(struct sdk_sheet *sheet, const struct sdk_rules *rules)
{
	for (int i = 0; i < rules->count; i++)
		add_constraint(sheet, rules, &rules->clues[i]);
}
