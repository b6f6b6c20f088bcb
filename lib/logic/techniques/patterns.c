#include "logic/techniques/patterns.h"

#include "logic/techniques/set_vectors.h"

struct search {
	const struct sdk_board *board;
	int size;
	sdk_pattern_visitor *visit;
	void *context;

	struct sdk_pattern pattern;

	/* Of sets: each cell's digits, or each digit's places. */
	const uint32_t *options;
};

/* The digits whose places in a house are several, and all within some. */
SDK_TWICE sdk_digits
confined_to(const uint32_t *places, int stride, uint32_t within)
{
	sdk_four answers = { 0 };

#pragma GCC unroll 3
	for (int i = 0; i < stride; i += SDK_AT_ONCE) {
		sdk_four four = sdk_four_at(places + i);

		answers |= sdk_four_answers((sdk_four)(((four & ~within) == 0) &
		                                ~(sdk_four_rest(four) == 0)),
		    i);
	}
	return sdk_four_union(answers);
}

SDK_TWICE bool
each_locking(const struct sdk_board *board, const struct sdk_crossing *crossing,
    const struct sdk_crossing *end, sdk_pattern_visitor *visit, void *context,
    int stride)
{
	for (; crossing < end; crossing++) {
		const uint32_t *cover =
		    &board->place_sets[crossing->cover * stride];

		if (!sdk_bits_several(
		        board->open[crossing->base] & crossing->in_base))
			continue;
		for (sdk_digits digits = confined_to(
		         &board->place_sets[crossing->base * stride], stride,
		         crossing->in_base);
		     digits != 0;) {
			int digit = sdk_bits_pop(&digits);

			if ((cover[digit] & ~crossing->in_cover) != 0 &&
			    visit(board,
			        &(struct sdk_pattern){ SDK_LOCKED,
			            sdk_bit(digit), { crossing->base, 1 },
			            .covers = { crossing->cover, 1 } },
			        context))
				return true;
		}
	}
	return false;
}

bool
sdk_each_locking(const struct sdk_board *board, bool of_regions,
    sdk_pattern_visitor *visit, void *context)
{
	const struct sdk_topology *topology = board->topology;
	const struct sdk_crossing *first =
	    topology->crossings + (of_regions ? 0 : topology->pointing_count);
	const struct sdk_crossing *end = topology->crossings +
	    (of_regions ? topology->pointing_count : topology->crossing_count);

	return topology->stride == SDK_CLASSIC_STRIDE
	    ? each_locking(
	          board, first, end, visit, context, SDK_CLASSIC_STRIDE)
	    : each_locking(board, first, end, visit, context, topology->stride);
}

static bool
visit_set(struct search *s, uint32_t chosen, uint32_t options)
{
	bool is_naked = s->pattern.kind == SDK_NAKED_SET;

	if (sdk_sets_meeting(s->options, s->board->topology->stride, options) ==
	    chosen)
		return false;
	s->pattern.places = is_naked ? chosen : options;
	s->pattern.digits = is_naked ? options : chosen;
	return s->visit(s->board, &s->pattern, s->context);
}

/* Chooses `more` members, the greatest first, so that the sets rise. */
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

/* The sets that could be part of a pattern. Chains mostly ask for pairs. */
SDK_TWICE uint32_t
small_sets(const struct search *s, const uint32_t *sets, int least)
{
	int stride = s->board->topology->stride;

	if (stride != SDK_CLASSIC_STRIDE)
		return sdk_sets_sized(sets, stride, least, s->size);
	return least == 2 && s->size == 2
	    ? sdk_sets_sized(sets, SDK_CLASSIC_STRIDE, 2, 2)
	    : sdk_sets_sized(sets, SDK_CLASSIC_STRIDE, least, s->size);
}

SDK_TWICE bool
grow_sets(struct search *s, int least)
{
	uint32_t among = small_sets(s, s->options, least);

	return sdk_size_of(among) >= s->size &&
	    grow_set(s, among, s->size, 0, 0);
}

/*
 * The open cells of a house that are not in a naked set kind a hidden set,
 * which may be the smaller of the two.
 */
bool
sdk_each_naked_set(const struct sdk_board *board, int size, bool is_on_scale,
    sdk_pattern_visitor *visit, void *context)
{
	const struct sdk_topology *topology = board->topology;
	uint32_t options[SDK_LONGEST_STRIDE] = { 0 };
	struct search s = { board, size, visit, context,
		.pattern.kind = SDK_NAKED_SET, .options = options };

	for (int i = 0; i < topology->groups; i++) {
		int house = s.pattern.house =
		    i < topology->houses ? topology->scan[i] : i;
		const struct sdk_group *group = &topology->group[house];

		if (i < topology->houses ? sdk_size_of(board->open[house]) <
		            (is_on_scale ? 2 * size : size + 1)
		                         : group->count <= size)
			continue;
#pragma GCC unroll 3
		for (int place = 0; place < group->count; place++)
			options[place] = board->candidates[group->cells[place]];
		for (int place = group->count; place < topology->size; place++)
			options[place] = 0;
		if (grow_sets(&s, is_on_scale ? 2 : 1))
			return true;
	}
	return false;
}

bool
sdk_each_hidden_set(const struct sdk_board *board, int size, int least_open,
    sdk_pattern_visitor *visit, void *context)
{
	struct search s = { board, size, visit, context,
		.pattern.kind = SDK_HIDDEN_SET };

	for (int i = 0; i < board->topology->houses; i++) {
		int house = s.pattern.house = board->topology->scan[i];

		s.options = sdk_places(board, house);
		if (sdk_size_of(board->open[house]) >= least_open &&
		    grow_sets(&s, 2))
			return true;
	}
	return false;
}

/* Fish of one direction. `few` has the digits that each line could lend. */
struct school {
	struct search *search;
	int first_base, first_cover;
	sdk_digits few[SDK_MAX_SIZE];
};

static bool
visit_fish(const struct school *school, uint32_t lines, sdk_digits digits,
    const uint32_t *crossing)
{
	struct search *s = school->search;

	while (digits != 0) {
		int digit = sdk_bits_pop(&digits);
		uint32_t met = 0;

		for (uint32_t rest = crossing[digit]; rest != 0;)
			met |= sdk_places(s->board,
			    school->first_cover + sdk_bits_pop(&rest))[digit];
		if (met == lines || sdk_size_of(crossing[digit]) != s->size)
			continue;
		s->pattern.digits = sdk_bit(digit);
		s->pattern.bases =
		    (struct sdk_house_set){ school->first_base, lines };
		s->pattern.covers = (struct sdk_house_set){ school->first_cover,
			crossing[digit] };
		if (s->visit(s->board, &s->pattern, s->context))
			return true;
	}
	return false;
}

/* As grow_set(). Fish go by their lines first, so all digits grow together. */
static bool
grow_fish(const struct school *school, int end, int more, uint32_t lines,
    sdk_digits digits, const uint32_t *crossing)
{
	const struct search *s = school->search;
	uint32_t all[SDK_LONGEST_STRIDE];

	for (int line = more - 1; line < end; line++) {
		const uint32_t *places =
		    sdk_places(s->board, school->first_base + line);
		uint32_t with = lines | sdk_bit(line);
		sdk_digits left = 0;

		for (sdk_digits rest = digits & school->few[line]; rest != 0;) {
			int digit = sdk_bits_pop(&rest);

			all[digit] = crossing[digit] | places[digit];
			left |= (uint32_t)(sdk_size_of(all[digit]) <= s->size)
			    << digit;
		}
		if (left != 0 &&
		    (more == 1 ? visit_fish(school, with, left, all)
		               : grow_fish(
		                     school, line, more - 1, with, left, all)))
			return true;
	}
	return false;
}

static bool
each_fish_in(struct search *s, int first_base, int first_cover)
{
	static const uint32_t none[SDK_LONGEST_STRIDE];
	const struct sdk_topology *topology = s->board->topology;
	struct school school = { s, first_base, first_cover, { 0 } };
	sdk_digits digits = 0;

	/* Among fewer lines, a fish has a smaller one as its complement. */
	for (int i = 0; i < topology->stride; i += SDK_AT_ONCE) {
		sdk_four lines = { 0 };

		for (int line = 0; line < topology->size; line++)
			lines -= (sdk_four)(sdk_four_at(sdk_places(s->board,
			                                    first_base + line) +
			                        i) != 0);
		digits |= sdk_four_union(sdk_four_answers(
		    (sdk_four)(lines >= 2 * (uint32_t)s->size), i));
	}
	for (int line = 0; line < topology->size && digits != 0; line++)
		school.few[line] =
		    small_sets(s, sdk_places(s->board, first_base + line), 2);
	return grow_fish(&school, topology->size, s->size, 0, digits, none);
}

bool
sdk_each_fish(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context)
{
	struct search s = { board, size, visit, context,
		.pattern.kind = SDK_LOCKED };

	for (int i = 0; i < board->topology->subgrid_count; i++) {
		struct sdk_subgrid_lines lines = board->topology->subgrids[i];

		if (each_fish_in(&s, lines.columns, lines.rows) ||
		    each_fish_in(&s, lines.rows, lines.columns))
			return true;
	}
	return false;
}

uint32_t
sdk_places_within(
    const struct sdk_topology *topology, int house, struct sdk_house_set houses)
{
	uint32_t places = 0;

	for (int place = 0; place < topology->size; place++) {
		const struct sdk_membership *membership =
		    &topology->membership[sdk_cell_in(topology, house, place)];

		for (int i = 0; i < membership->count; i++) {
			unsigned member =
			    (unsigned)(membership->house[i] - houses.first);

			if (member < 32)
				places |= (houses.members >> member & 1)
				    << place;
		}
	}
	return places;
}

int
sdk_pattern_sweeps(const struct sdk_topology *topology,
    const struct sdk_pattern *p, struct sdk_cell_group sweeps[4])
{
	uint32_t all = sdk_bits_below(topology->size);
	int count = 0;

	if (p->kind == SDK_NAKED_SET)
		sweeps[count++] = (struct sdk_cell_group){ p->house,
			all & ~p->places, p->digits };
	if (p->kind == SDK_HIDDEN_SET)
		sweeps[count++] = (struct sdk_cell_group){ p->house, p->places,
			all & ~p->digits };
	for (uint32_t covers = p->covers.members; covers != 0;) {
		int cover = p->covers.first + sdk_bits_pop(&covers);

		sweeps[count++] = (struct sdk_cell_group){ cover,
			all & ~sdk_places_within(topology, cover, p->bases),
			p->digits };
	}
	return count;
}

void
sdk_pattern_record(const struct sdk_pattern *p, struct sdk_step *step)
{
	step->group = (struct sdk_cell_group){ p->house, p->places, p->digits };
	step->bases = p->bases;
	step->covers = p->covers;
}
