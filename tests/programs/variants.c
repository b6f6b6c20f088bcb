/*
 * Seeded puzzles under random mixes of rules, with answers by plain search.
 * Nothing here, or in the headers variant_*.h, comes from the library.
 *
 *   variants puzzles SEED COUNT LEAST MOST   solutions, exact marks, record
 *   variants squares SEED COUNT LEAST MOST   the same, on N by N with 1 to N
 *   variants grids   SEED COUNT LEAST MOST   "valid" or "invalid", full grid
 *
 * A grid's longer side runs from LEAST to MOST. Each line has its own seed,
 * counting from SEED. The seeds favour each kind of rule in turn, and in every
 * other round put it within an Or.
 */
#include "programs/variant_draw.h"
#include "programs/variant_spell.h"

/* Of a search. More would allow emptier puzzles, and a slower test. */
enum { STEPS = 1000 };

/* Returns false if the rules that it drew are too hard to fill. */
static bool
draw_solution(int side, enum freedom freedom)
{
	draw_board(side, freedom);
	memset(p.wide, 0, sizeof p.wide);
	p.rules = p.parts = 0;
	while (one_in(3))
		draw_wide_rule();
	prepare_search();

	/* Regions are seldom alike unless the spare digits go unused. */
	for (int cell = 0; cell < b.cells && favourite == REGION_SAME_VALUES;
	     cell++)
		b.marks[cell] &= all_digits() >> (b.digits - side);
	s.steps = 4 * b.cells;

	bool filled = search(true);

	for (int cell = 0; cell < b.cells; cell++)
		b.marks[cell] = all_digits();
	p.rules = 0;
	return filled;
}

/* Blanks many cells, then gives some back until the search can finish. */
static void
pose_puzzle(bool with_marks)
{
	int solution[MOST_CELLS], cells = b.cells;

	memcpy(solution, b.digit, sizeof solution);
	for (int cell = 0; cell < cells; cell++) {
		if (with_marks && one_in(3))
			b.marks[cell] &=
			    (unsigned)below(2 << b.high) | 1U << solution[cell];
		if (!one_in(cells < 40 ? 12 : 3))
			b.digit[cell] = BLANK;
	}
	for (;;) {
		s.steps = STEPS;
		s.solutions = 0;
		memset(s.used, 0, sizeof s.used);
		if (filled_cells_obey())
			search(false);
		if (s.steps > 0)
			return;
		for (int cell = 0; cell < cells; cell++)
			if (one_in(8))
				b.digit[cell] = solution[cell];
	}
}

static void
print_line(const char *verb, int seed, int least, int most)
{
	bool is_full = strcmp(verb, "grids") == 0;
	enum freedom freedom;

	dice = (uint64_t)seed * 0x9e3779b97f4a7c15U;
	favourite = (enum kind)(seed % KINDS);
	if (strcmp(verb, "squares") == 0)
		freedom = SQUARE;
	else
		freedom = favourite == ENTROPIC ? ONE_TO_NINE : ANY_SHAPE;
	for (int side = from_to(least, most); !draw_solution(side, freedom);)
		continue;
	draw_jigsaw();
	draw_customs();
	draw_rules(seed / KINDS % 2 && forms[favourite].placing != EVERYWHERE,
	    is_full ? !one_in(4) : one_in(8));
	prepare_search();

	bool with_marks = !is_full && one_in(6);

	if (is_full) {
		fputs(filled_cells_obey() ? "valid" : "invalid", stdout);
	} else {
		pose_puzzle(with_marks);
		printf("%d\t", s.solutions);
		print_marks(s.used);
	}
	putchar('\t');
	print_record(with_marks);
}

int
main(int argc, char *argv[])
{
	if (argc != 6 || number(argv[4]) < 2 || number(argv[5]) > MOST_SIZE) {
		fputs("usage: variants puzzles|squares|grids seed count least "
		      "most\n",
		    stderr);
		return 2;
	}
	for (int i = 0; i < number(argv[3]); i++)
		print_line(argv[1], number(argv[2]) + i, number(argv[4]),
		    number(argv[5]));
	return fclose(stdout) != 0;
}
