#include "logic/techniques/locked.h"

#include "logic/techniques/set_vectors.h"

struct search {
	const struct sdk_board *board;
	int size;
	sdk_locked_visitor *visit;
	struct sdk_query *query;

	struct sdk_locked_set pattern;

	/* For a naked set, each cell's digits; else each digit's places. */
	const uint32_t *options;
};

/* The digits that are worth looking at in a house. */
static inline sdk_digits
digits_of_interest(const struct sdk_query *query, int house)
{
	return query->changed != NULL ? query->changed[house] : UINT32_MAX;
}

/* The digits that have several places in a house, all within the given ones. */
SDK_SPECIALIZED sdk_digits
confined_to(const uint32_t *places, int stride, uint32_t within)
{
	sdk_four answers = { 0 };

#pragma GCC unroll 3
	for (int i = 0; i < stride; i += SDK_VECTOR_SETS) {
		sdk_four four = sdk_four_at(places + i);
		sdk_four is_inside = (sdk_four)((four & ~within) == 0);

		answers |= sdk_four_answers(
		    is_inside & ~(sdk_four)(sdk_four_rest(four) == 0), i);
	}
	return sdk_four_union(answers);
}

SDK_SPECIALIZED bool
each_locking(struct sdk_query *query, const struct sdk_crossing *c,
    const struct sdk_crossing *end, sdk_locked_visitor *visit, int stride)
{
	const struct sdk_board *board = query->board;

	for (; c < end; c++) {
		const uint32_t *cover = &board->place_sets[c->cover * stride];
		sdk_digits digits = digits_of_interest(query, c->base);

		if (digits == 0 ||
		    !sdk_bits_several(board->open[c->base] & c->in_base))
			continue;
		digits &= confined_to(
		    &board->place_sets[c->base * stride], stride, c->in_base);
		while (digits != 0) {
			int digit = sdk_bits_pop(&digits);

			if ((cover[digit] & ~c->in_cover) != 0 &&
			    visit(query,
			        &(struct sdk_locked_set){ SDK_LOCKED_DIGIT,
			            sdk_bit(digit), { c->base, 1 },
			            { c->cover, 1 }, c->in_base,
			            .in_cover = c->in_cover }))
				return true;
		}
	}
	return false;
}

bool
sdk_each_locking(
    struct sdk_query *query, bool of_regions, sdk_locked_visitor *visit)
{
	const struct sdk_topology *t = query->board->topology;
	const struct sdk_crossing *first =
	    t->crossings + (of_regions ? 0 : t->pointing_count);
	const struct sdk_crossing *end =
	    t->crossings + (of_regions ? t->pointing_count : t->crossing_count);

	return t->stride == SDK_CLASSIC_STRIDE
	    ? each_locking(query, first, end, visit, SDK_CLASSIC_STRIDE)
	    : each_locking(query, first, end, visit, t->stride);
}

/* Visits a set, unless nothing else has its options and so nothing would go. */
static bool
visit_set(struct search *s, uint32_t chosen, uint32_t options)
{
	bool is_naked = s->pattern.kind == SDK_NAKED_SET;

	if (sdk_sets_meeting(s->options, s->board->topology->stride, options) ==
	    chosen)
		return false;
	s->pattern.places = is_naked ? chosen : options;
	s->pattern.digits = is_naked ? options : chosen;
	return s->visit(s->query, &s->pattern);
}

/* Adds `more` members, the greatest first, so sets come in rising order. */
static bool
grow_set(struct search *s, uint32_t among, int more, uint32_t chosen,
    uint32_t options)
{
	for (uint32_t lower = 0; among != 0;) {
		int next = sdk_bits_pop(&among);
		uint32_t with = chosen | sdk_bit(next),
		         all = options | s->options[next];
		int spare = s->size - sdk_size_of(all);

		if (more == 1 ? spare == 0 && visit_set(s, with, all)
		              : spare >= 0 && sdk_size_of(lower) >= more - 1 &&
		            grow_set(s, lower, more - 1, with, all))
			return true;
		lower |= sdk_bit(next);
	}
	return false;
}

/* Which of a list of sets are small enough. Chains make pairs the hot case. */
SDK_SPECIALIZED uint32_t
small_sets(const struct search *s, const uint32_t *sets, int least)
{
	int stride = s->board->topology->stride;

	if (stride != SDK_CLASSIC_STRIDE)
		return sdk_sets_sized(sets, stride, least, s->size);
	return least == 2 && s->size == 2
	    ? sdk_sets_sized(sets, SDK_CLASSIC_STRIDE, 2, 2)
	    : sdk_sets_sized(sets, SDK_CLASSIC_STRIDE, least, s->size);
}

SDK_SPECIALIZED bool
grow_sets(struct search *s, int least)
{
	uint32_t among = small_sets(s, s->options, least);

	return sdk_size_of(among) >= s->size &&
	    grow_set(s, among, s->size, 0, 0);
}

/*
 * The blanks of a house that are not in a naked set make a hidden set. The
 * scale leaves the house to that one if it is the smaller.
 */
bool
sdk_each_naked_set(struct sdk_query *query, sdk_locked_visitor *visit)
{
	const struct sdk_board *board = query->board;
	const struct sdk_topology *topology = board->topology;
	uint32_t options[SDK_LONGEST_STRIDE] = { 0 };
	struct search s = { board, query->size, visit, query,
		.pattern.kind = SDK_NAKED_SET, .options = options };
	int least_open = query->is_on_scale ? 2 * s.size : s.size + 1;

	for (int i = 0; i < topology->groups; i++) {
		int house = s.pattern.house =
		    i < topology->houses ? topology->scan[i] : i;
		const struct sdk_group *group = &topology->group[house];

		if (i >= topology->houses
		        ? group->count <= s.size
		        : digits_of_interest(query, house) == 0 ||
		            sdk_size_of(board->open[house]) < least_open)
			continue;
#pragma GCC unroll 3
		for (int place = 0; place < group->count; place++)
			options[place] = board->candidates[group->cells[place]];
		for (int place = group->count; place < topology->size; place++)
			options[place] = 0;
		if (grow_sets(&s, query->is_on_scale ? 2 : 1))
			return true;
	}
	return false;
}

bool
sdk_each_hidden_set(
    struct sdk_query *query, int least_open, sdk_locked_visitor *visit)
{
	const struct sdk_board *board = query->board;
	struct search s = { board, query->size, visit, query,
		.pattern.kind = SDK_HIDDEN_SET };

	for (int i = 0; i < board->topology->houses; i++) {
		int house = s.pattern.house = board->topology->scan[i];

		s.options = sdk_places(board, house);
		if (digits_of_interest(query, house) != 0 &&
		    sdk_size_of(board->open[house]) >= least_open &&
		    grow_sets(&s, 2))
			return true;
	}
	return false;
}

/* A search for fish whose bases are all rows, or all columns. */
struct fish_search {
	struct search *search;
	sdk_digits small_in[SDK_MAX_SIZE]; /* by line: digits with few places */
};

static bool
visit_fish(const struct fish_search *fish, uint32_t lines, sdk_digits digits,
    const uint32_t *crossing)
{
	struct search *s = fish->search;

	while (digits != 0) {
		int digit = sdk_bits_pop(&digits);
		uint32_t met = 0;

		for (uint32_t rest = crossing[digit]; rest != 0;)
			met |= sdk_places(s->board,
			    s->pattern.covers.first +
			        sdk_bits_pop(&rest))[digit];
		if (met == lines || sdk_size_of(crossing[digit]) != s->size)
			continue;
		s->pattern.digits = sdk_bit(digit);
		s->pattern.bases.members = s->pattern.in_cover = lines;
		s->pattern.covers.members = s->pattern.in_base =
		    crossing[digit];
		if (s->visit(s->query, &s->pattern))
			return true;
	}
	return false;
}

/* As grow_set(). The scale orders fish by lines, so all digits grow at once. */
static bool
grow_fish(const struct fish_search *fish, int end, int more, uint32_t lines,
    sdk_digits digits, const uint32_t *crossing)
{
	const struct search *s = fish->search;
	uint32_t all[SDK_LONGEST_STRIDE];

	for (int line = more - 1; line < end; line++) {
		const uint32_t *places =
		    sdk_places(s->board, s->pattern.bases.first + line);
		uint32_t with = lines | sdk_bit(line);
		sdk_digits left = 0;

		for (sdk_digits rest = digits & fish->small_in[line];
		     rest != 0;) {
			int digit = sdk_bits_pop(&rest);

			all[digit] = crossing[digit] | places[digit];
			left |= (uint32_t)(sdk_size_of(all[digit]) <= s->size)
			    << digit;
		}
		if (left != 0 &&
		    (more == 1
		            ? visit_fish(fish, with, left, all)
		            : grow_fish(fish, line, more - 1, with, left, all)))
			return true;
	}
	return false;
}

static bool
each_fish_in(struct search *s, int first_base, int first_cover)
{
	static const uint32_t none[SDK_LONGEST_STRIDE];
	const struct sdk_topology *topology = s->board->topology;
	struct fish_search fish = { s, { 0 } };
	sdk_digits digits = 0, of_interest = 0;

	s->pattern.bases.first = first_base;
	s->pattern.covers.first = first_cover;

	/* A digit in under 2N lines has a smaller fish in the other lines. */
	for (int i = 0; i < topology->stride; i += SDK_VECTOR_SETS) {
		sdk_four lines = { 0 };

		for (int line = 0; line < topology->size; line++) {
			const uint32_t *places =
			    sdk_places(s->board, first_base + line);

			lines -= (sdk_four)(sdk_four_at(places + i) != 0);
		}
		digits |= sdk_four_union(sdk_four_answers(
		    (sdk_four)(lines >= 2 * (uint32_t)s->size), i));
	}
	for (int line = 0; line < topology->size && digits != 0; line++) {
		int house = first_base + line;

		fish.small_in[line] =
		    small_sets(s, sdk_places(s->board, house), 2);
		of_interest |=
		    fish.small_in[line] & digits_of_interest(s->query, house);
	}
	digits &= of_interest;
	return digits != 0 &&
	    grow_fish(&fish, topology->size, s->size, 0, digits, none);
}

bool
sdk_each_fish(struct sdk_query *query, sdk_locked_visitor *visit)
{
	const struct sdk_board *board = query->board;
	struct search s = { board, query->size, visit, query,
		.pattern.kind = SDK_LOCKED_DIGIT };

	for (int i = 0; i < board->topology->subgrid_count; i++) {
		struct sdk_subgrid_lines lines = board->topology->subgrids[i];

		if (each_fish_in(&s, lines.columns, lines.rows) ||
		    each_fish_in(&s, lines.rows, lines.columns))
			return true;
	}
	return false;
}

int
sdk_locked_removals(
    const struct sdk_locked_set *set, struct sdk_cell_group removals[4])
{
	struct sdk_cell_group group = { set->house, set->places, set->digits };
	int count = 0;

	if (set->kind == SDK_NAKED_SET)
		group.places = ~set->places;
	if (set->kind == SDK_HIDDEN_SET)
		group.digits = ~set->digits;
	if (set->kind != SDK_LOCKED_DIGIT)
		removals[count++] = group;
	for (uint32_t covers = set->covers.members; covers != 0;) {
		group.house = set->covers.first + sdk_bits_pop(&covers);
		group.places = ~set->in_cover;
		removals[count++] = group;
	}
	return count;
}
