/*
 * The rule of 45: a house has a known total, 45 at 9x9. Take away the cages
 * that lie within some houses, and the total of the cells left, the *innies*,
 * is known. So is that of the *outies*, where the other cages stick out.
 */
#include "logic/general/clues.h"
#include "puzzle/peers.h"

/* The most innies or outies, and rows or columns, that people add up. */
enum { MEDIUM_CELLS = 3, HARD_CELLS = 4, HARD_LINES = 4 };

/* Cages that share no cell. Cage 0 is empty, for the cells that are in none. */
struct cages {
	struct cage {
		struct sdk_cell_set cells;
		int count, total;
	} cage[SDK_MAX_CELLS + 1];
	uint16_t of[SDK_MAX_CELLS];
};

/* Some houses side by side, and the cages that they touch, or hold whole. */
struct area {
	int houses;
	struct sdk_cell_set cells, touched, whole;
	int touched_count, whole_count, touched_total, whole_total;
	uint8_t within[SDK_MAX_CELLS + 1]; /* its cells, by cage */
};

static void
add_cell(struct area *area, const struct cages *cages, int cell)
{
	int within = ++area->within[cages->of[cell]];

	/* The empty cage stands in for a branch, which is seldom foreseen. */
	const struct cage *own = &cages->cage[cages->of[cell]];
	const struct cage *touched = within == 1 ? own : cages->cage;
	const struct cage *whole = within == own->count ? own : cages->cage;

	sdk_set_add(&area->cells, cell);
	area->touched = sdk_set_union(area->touched, touched->cells);
	area->touched_count += touched->count;
	area->touched_total += touched->total;
	area->whole = sdk_set_union(area->whole, whole->cells);
	area->whole_count += whole->count;
	area->whole_total += whole->total;
}

static void
add_clue(
    struct sdk_sheet *sheet, struct sdk_cell_set cells, int total, int houses)
{
	struct sdk_sheet_clue clue = { .rule = SDK_SUM, .total = total };

	clue.count = sdk_set_list(cells, clue.cell);
	clue.grade =
	    houses == 1 && clue.count <= MEDIUM_CELLS ? SDK_MEDIUM : SDK_HARD;
	for (int i = 0; i < clue.count; i++)
		clue.weight[i] = 1;
	sdk_buffer_add(&sheet->clues, (const char *)&clue, sizeof clue);
}

/* Adds the area's innies, and its outies, if there are at most so many. */
static void
add_clues(struct sdk_sheet *sheet, const struct area *area, int most)
{
	int count = area->houses * sheet->size;
	int total = count * (sheet->size + 1) / 2;
	int innies = count - area->whole_count,
	    outies = area->touched_count - count;
	bool all_caged = area->within[0] == 0;

	if (innies > 0 && innies <= most)
		add_clue(sheet, sdk_set_without(area->cells, area->whole),
		    total - area->whole_total, area->houses);
	if (all_caged && outies > 0 && outies <= most)
		add_clue(sheet, sdk_set_without(area->touched, area->cells),
		    area->touched_total - total, area->houses);
}

/* Returns whether there are any. */
static bool
find_cages(struct cages *cages, const struct sdk_rules *rules)
{
	struct sdk_cell_set covered = { { 0 } };
	uint16_t count = 0;

	cages->cage[0] = (struct cage){ .count = 0 };
	memset(cages->of, 0, sizeof cages->of);
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];

		if (c->rule != SDK_CAGE || c->value == 0)
			continue;

		struct sdk_cell_set cells = sdk_set_of(c->cells, c->count);

		if (sdk_set_count(sdk_set_without(cells, covered)) != c->count)
			continue;
		covered = sdk_set_union(covered, cells);
		cages->cage[++count] =
		    (struct cage){ cells, c->count, c->value };
		for (int j = 0; j < c->count; j++)
			cages->of[c->cells[j]] = count;
	}
	return count > 0;
}

void
sdk_add_innies_and_outies(struct sdk_sheet *sheet,
    const struct sdk_rules *rules, enum sdk_grade grade)
{
	struct cages cages;
	int size = sheet->size;
	bool hard = grade == SDK_HARD;

	if (grade < SDK_MEDIUM || !find_cages(&cages, rules))
		return;
	for (int first = 0; first < sheet->houses; first++) {
		struct area area = { 0 };
		bool is_line = first < 2 * size;
		int side_by_side = hard && is_line ? size - first % size : 1;

		while (area.houses < side_by_side && area.houses < HARD_LINES) {
			const uint16_t *cell =
			    sheet->house[first + area.houses++];

			for (int i = 0; i < size; i++)
				add_cell(&area, &cages, cell[i]);
			add_clues(
			    sheet, &area, hard ? HARD_CELLS : MEDIUM_CELLS);
		}
	}
}
