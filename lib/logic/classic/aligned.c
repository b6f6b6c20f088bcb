/*
 * Aligned pair and triple exclusion. Of all the ways to fill two or three base
 * cells, some would leave a common peer with no candidate. A digit that occurs
 * in none of the other ways can go. Only a cell with no more candidates than
 * the base has cells can be emptied so. Sudoku Explainer calls it an
 * *excluder*.
 */
#include "logic/classic/geometry.h"
#include "logic/finder.h"

enum {
	MOST_BASES = 3,
	NO_DIGIT = SDK_EVERY + 1 /* fills a pair's missing third cell */
};

/* A set of cells that fits one register, and takes the bitwise operators. */
typedef uint64_t cell_set __attribute__((vector_size(16)));

struct search {
	/* For each blank, the blanks that it sees. */
	cell_set peers[SDK_CLASSIC_CELLS];
	cell_set houses[SDK_CLASSIC_HOUSES]; /* their blanks */
	cell_set excluders;

	const struct sdk_board *board;
	int size;
	int base[MOST_BASES];
	uint32_t possible[MOST_BASES];
};

static cell_set
just(int cell)
{
	uint64_t bit = UINT64_C(1) << cell % 64;

	return (cell_set){ cell < 64 ? bit : 0, cell < 64 ? 0 : bit };
}

static cell_set
below(int cell)
{
	return just(cell) - (cell_set){ 1, cell >= 64 };
}

static bool
has(const cell_set *set, int cell)
{
	return (*set)[(unsigned)cell / 64] >> (unsigned)cell % 64 & 1;
}

static inline int
list_cells(cell_set set, int *cells)
{
	int count = 0;

	for (uint64_t rest = set[0]; rest != 0; rest &= rest - 1)
		cells[count++] = __builtin_ctzll(rest);
	for (uint64_t rest = set[1]; rest != 0; rest &= rest - 1)
		cells[count++] = 64 + __builtin_ctzll(rest);
	return count;
}

/* The cells that see at least two of these. */
static cell_set
seeing_two(const struct search *s, cell_set set)
{
	cell_set once = { 0 }, twice = { 0 };
	int cells[SDK_PEERS];

	for (int i = list_cells(set, cells); i-- > 0;) {
		twice |= once & s->peers[cells[i]];
		once |= s->peers[cells[i]];
	}
	return twice;
}

/* The excluders that see the whole base. */
static inline int
list_common(const struct search *s, int cells[SDK_PEERS])
{
	return list_cells(s->excluders & s->peers[s->base[0]] &
	        s->peers[s->base[1]] & s->peers[s->base[s->size - 1]],
	    cells);
}

/* The digits that two base cells cannot share: all if peers, else none. */
static uint32_t
barred_digits(const struct search *s, int i, int j)
{
	return j < s->size && has(&s->peers[s->base[i]], s->base[j]) ? SDK_EVERY
	                                                             : 0;
}

/* Lists the candidates of each excluder that the base could empty. */
static int
list_at_risk(const struct search *s, uint32_t xs, uint32_t ys, uint32_t zs,
    uint32_t at_risk[SDK_PEERS])
{
	int common[SDK_PEERS], count = 0;

	for (int i = list_common(s, common); i-- > 0;) {
		uint32_t digits = s->board->candidates[common[i]];
		int users = ((digits & xs) != 0) + ((digits & ys) != 0) +
		    ((digits & zs) != 0);

		at_risk[count] = digits;
		count += ((digits & ~(xs | ys | zs)) == 0) &
		    (users >= sdk_size_of(digits));
	}
	return count;
}

/* The third cell's digits that, with `used`, empty no excluder. */
static uint32_t
spare_digits(const uint32_t *at_risk, int count, uint32_t used, uint32_t digits)
{
	for (int i = 0; i < count; i++) {
		uint32_t left = at_risk[i] & ~used;

		digits &= left == 0          ? 0
		    : sdk_bits_several(left) ? digits
		                             : ~left;
	}
	return digits;
}

/* Sets s->possible, and returns whether that excludes any candidate. */
static bool
excludes(struct search *s)
{
	const uint32_t *candidates = s->board->candidates;
	uint32_t xs = candidates[s->base[0]], ys = candidates[s->base[1]],
	         zs = s->size == 2 ? NO_DIGIT : candidates[s->base[2]];
	uint32_t at_risk[SDK_PEERS] = { 0 };
	int count = list_at_risk(s, xs, ys, zs, at_risk);

	/* With one excluder it is a naked set or a wing, which are easier. */
	if (count < 2)
		return false;

	uint32_t xy = barred_digits(s, 0, 1), xz = barred_digits(s, 0, 2),
	         yz = barred_digits(s, 1, 2);

	/* The digits that have not yet been seen to fit. */
	uint32_t x_left = xs, y_left = ys, z_left = zs;

	for (uint32_t i = xs; i != 0; i &= i - 1) {
		uint32_t x = i & -i;

		for (uint32_t j = ys & ~(x & xy); j != 0; j &= j - 1) {
			uint32_t y = j & -j;

			if (((x & x_left) | (y & y_left) | z_left) == 0)
				continue;

			uint32_t z = spare_digits(
			    at_risk, count, x | y, zs & ~((x & xz) | (y & yz)));

			if (z != 0) {
				x_left &= ~x;
				y_left &= ~y;
				z_left &= ~z;
			}
		}
	}
	s->possible[0] = ~x_left;
	s->possible[1] = ~y_left;
	s->possible[2] = ~z_left;
	return (x_left | y_left | z_left) != 0;
}

/*
 * The cells of the one house that the first two base cells share; or if they
 * share two, the cells that are in just one. A base within these has its common
 * peers there too, so it finds only a naked set.
 */
static cell_set
housemates(const struct search *s)
{
	const uint8_t *a = sdk_home_of(s->base[0])->house,
	              *b = sdk_home_of(s->base[1])->house;
	cell_set cells = { 0 };

	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
		if (a[kind] == b[kind])
			cells ^= s->houses[a[kind]];
	return cells;
}

static bool
pair_excludes(struct search *s)
{
	cell_set mates = housemates(s);

	return !has(&mates, s->base[0]) && excludes(s);
}

/* The scale tries the first cell's peers and then the second's, by house. */
static int
rank_of(const struct search *s, int third)
{
	int base = !sdk_sees(s->base[0], third), n = 0;

	while (!sdk_in_house(third, sdk_nth_house(s->base[base], n)))
		n++;
	return (base * SDK_HOUSE_KINDS + n) * SDK_CLASSIC_CELLS + third;
}

/*
 * Finds a third base cell. It must be an excluder that sees one of the first
 * two, and two of their common excluders.
 */
static bool
find_third(struct search *s)
{
	int first = s->base[0], second = s->base[1], best = -1;
	cell_set a = s->peers[first], b = s->peers[second];
	cell_set thirds = s->excluders & (a | b) &
	    seeing_two(s, s->excluders & a & b) &
	    ~(just(first) | just(second) | housemates(s));
	int cells[2 * SDK_PEERS];

	/* Skip triples that were tried when one of this pair was third. */
	if (has(&s->excluders, second))
		thirds &= ~(below(second) & (has(&a, second) ? thirds : b));
	if (has(&s->excluders, first))
		thirds &= ~(below(first) & (has(&a, second) ? thirds : a));
	for (int i = list_cells(thirds, cells); i-- > 0;) {
		s->base[2] = cells[i];
		if (excludes(s) &&
		    (best < 0 || rank_of(s, cells[i]) < rank_of(s, best)))
			best = cells[i];
	}
	s->base[2] = best;
	return best >= 0 && excludes(s);
}

static void
record(const struct search *s, struct sdk_step *step)
{
	int common[SDK_PEERS], count = list_common(s, common);

	for (int i = 0; i < s->size; i++)
		sdk_move_remove(
		    &step->move, s->board, s->base[i], ~s->possible[i]);
	sdk_cell_list_add_all(&step->cells, s->board, s->base, s->size);
	sdk_cell_list_add_all(&step->others, s->board, common, count);
}

/* Fills in the search's sets. Lists the blanks, and returns how many. */
static int
begin(struct search *s, int *open)
{
	cell_set *houses = s->houses;
	int count = 0;

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		int size = sdk_size_of(s->board->candidates[cell]);

		if (size == 0)
			continue;
		open[count++] = cell;
		if (size <= s->size)
			s->excluders |= just(cell);
		for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
			houses[sdk_home_of(cell)->house[kind]] |= just(cell);
	}
	for (int i = 0; i < count; i++) {
		const uint8_t *in = sdk_home_of(open[i])->house;

		s->peers[open[i]] =
		    (houses[in[0]] | houses[in[1]] | houses[in[2]]) ^
		    just(open[i]);
	}
	return count;
}

bool
sdk_find_aligned_exclusion(struct sdk_query *query)
{
	struct search s = { .board = query->board, .size = query->size };
	int open[SDK_CLASSIC_CELLS], count = begin(&s, open);

	for (int i = 1; i < count; i++) {
		int second = s.base[1] = open[i], firsts[SDK_CLASSIC_CELLS];
		int end =
		    list_cells(seeing_two(&s, s.excluders & s.peers[second]) &
		            below(second),
		        firsts);

		for (int j = 0; j < end; j++) {
			s.base[0] = firsts[j];
			if (s.size == 2 ? pair_excludes(&s) : find_third(&s)) {
				record(&s, query->step);
				return sdk_offer_step(query);
			}
		}
	}
	return false;
}
