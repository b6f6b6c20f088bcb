#include "logic/techniques/patterns.h"

#include "logic/techniques/nine.h"

struct search {
	const struct sdk_board *board;
	int size;
	sdk_pattern_visitor *visit;
	void *context;

	struct sdk_pattern pattern;

	/* Of sets: each cell's digits, or each digit's places. */
	const uint16_t *options;

	/* Of fish: the first base line, and the digits that each could lend. */
	int first_line;
	uint32_t few[SDK_CLASSIC];
};

static bool
visit_set(struct search *s, uint32_t chosen, uint32_t options)
{
	bool is_naked = s->pattern.kind == SDK_NAKED_SET;

	if (sdk_nine_meeting(sdk_nine_of(s->options), options) == chosen)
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

void
sdk_find_small_cells(const struct sdk_board *board, int most,
    uint16_t places[SDK_CLASSIC_HOUSES])
{
	memset(places, 0, SDK_CLASSIC_HOUSES * sizeof *places);
	for (int row = 0; row < SDK_CLASSIC; row++) {
		int first = SDK_CLASSIC * row;
		uint32_t small =
		    sdk_nine_few(sdk_nine_of(&board->candidates[first]), most);

		places[sdk_first_house(SDK_ROW) + row] = (uint16_t)small;
		while (small != 0) {
			const struct sdk_home *home =
			    sdk_home_of(first + sdk_bits_pop(&small));

			places[home->house[SDK_COLUMN]] |=
			    (uint16_t)sdk_bit(row);
			places[home->house[SDK_BOX]] |=
			    (uint16_t)sdk_bit(home->place[SDK_BOX]);
		}
	}
}

bool
sdk_each_naked_set(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context)
{
	uint16_t small[SDK_CLASSIC_HOUSES], options[SDK_CLASSIC];
	struct search s = { board, size, visit, context,
		.pattern.kind = SDK_NAKED_SET, .options = options };

	sdk_find_small_cells(board, size, small);
#pragma GCC unroll 27
	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		int house = s.pattern.house = sdk_house_in_scan_order(i);

		if (sdk_size_of(small[house]) < size ||
		    sdk_size_of(board->open[house]) < 2 * size)
			continue;
#pragma GCC unroll 9
		for (int place = 0; place < SDK_CLASSIC; place++)
			options[place] =
			    board->candidates[sdk_house_cell(house, place)];
		if (grow_set(&s, small[house], size, 0, 0))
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

#pragma GCC unroll 27
	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		int house = s.pattern.house = sdk_house_in_scan_order(i);

		if (sdk_size_of(board->open[house]) < least_open)
			continue;
		s.options = board->places[house];

		uint32_t among = sdk_nine_few(sdk_nine_of(s.options), size);

		if (sdk_size_of(among) >= size &&
		    grow_set(&s, among, size, 0, 0))
			return true;
	}
	return false;
}

static bool
visit_fish(struct search *s, uint32_t lines, uint32_t digits)
{
	int first_cover = sdk_first_house(
	    sdk_kind_of(s->first_line) == SDK_ROW ? SDK_COLUMN : SDK_ROW);

	while (digits != 0) {
		int digit = sdk_bits_pop(&digits);
		uint32_t crossing = 0, met = 0;

		for (uint32_t rest = lines; rest != 0;)
			crossing |= s->board->places[s->first_line +
			    sdk_bits_pop(&rest)][digit];
		for (uint32_t rest = crossing; rest != 0;)
			met |= s->board->places[first_cover +
			    sdk_bits_pop(&rest)][digit];
		if (met == lines || sdk_size_of(crossing) != s->size)
			continue;
		s->pattern.digits = sdk_bit(digit);
		s->pattern.bases = lines << s->first_line;
		s->pattern.covers = crossing << first_cover;
		if (s->visit(s->board, &s->pattern, s->context))
			return true;
	}
	return false;
}

/* As grow_set(). Fish go by their lines first, so all digits grow together. */
static bool
grow_fish(struct search *s, int end, int more, uint32_t lines, uint32_t digits,
    const struct sdk_nine *crossing)
{
	for (int line = more - 1; line < end; line++) {
		uint32_t left = digits & s->few[line];

		if (left == 0)
			continue;

		uint32_t with = lines | sdk_bit(line);
		struct sdk_nine all = sdk_nine_union(*crossing,
		    sdk_nine_of(s->board->places[s->first_line + line]));

		left &= sdk_nine_few(all, s->size);
		if (left != 0 &&
		    (more == 1
		            ? visit_fish(s, with, left)
		            : grow_fish(s, line, more - 1, with, left, &all)))
			return true;
	}
	return false;
}

static bool
each_fish_in(struct search *s, enum sdk_house_kind kind)
{
	const struct sdk_nine none = { { 0 }, { 0 } };
	struct sdk_nine open = none; /* for each digit, a bit for each line */
	uint32_t digits;

	s->first_line = sdk_first_house(kind);
	for (int line = 0; line < SDK_CLASSIC; line++) {
		struct sdk_nine places =
		    sdk_nine_of(s->board->places[s->first_line + line]);

		s->few[line] = sdk_nine_few(places, s->size);
		open = sdk_nine_tally(open, places);
	}

	/* Among fewer lines, a fish has a smaller one as its complement. */
	digits = sdk_nine_meeting(open, sdk_bit(2 * s->size - 1));
	return grow_fish(s, SDK_CLASSIC, s->size, 0, digits, &none);
}

bool
sdk_each_fish(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context)
{
	struct search s = { board, size, visit, context,
		.pattern.kind = SDK_LOCKED };

	return each_fish_in(&s, SDK_COLUMN) || each_fish_in(&s, SDK_ROW);
}

static uint32_t
shared_places(int house, int other)
{
	enum sdk_house_kind kind = sdk_kind_of(house);
	const struct sdk_home *home = sdk_home_of(sdk_house_cell(other, 0));

	if (kind == sdk_kind_of(other))
		return house == other ? SDK_EVERY : 0;
	if (kind != SDK_BOX && sdk_kind_of(other) != SDK_BOX)
		return sdk_bit(home->place[kind]);

	/* A box and a line meet if they lie in the same third of the grid. */
	int box = (kind == SDK_BOX ? house : other) % SDK_CLASSIC,
	    line = kind == SDK_BOX ? other : house;
	bool is_row = sdk_kind_of(line) == SDK_ROW;

	if (line % SDK_CLASSIC / 3 != (is_row ? box / 3 : box % 3))
		return 0;
	if (kind != SDK_BOX)
		return 07U << home->place[kind];
	return is_row ? 07U << line % 3 * 3 : 0111U << line % 3;
}

uint32_t
sdk_places_within(int house, uint32_t houses)
{
	uint32_t places = 0;

	while (houses != 0)
		places |= shared_places(house, sdk_bits_pop(&houses));
	return places;
}

int
sdk_pattern_sweeps(const struct sdk_pattern *p, struct sdk_cell_group sweeps[4])
{
	int count = 0;

	if (p->kind == SDK_NAKED_SET)
		sweeps[count++] = (struct sdk_cell_group){ p->house,
			SDK_EVERY & ~p->places, p->digits };
	if (p->kind == SDK_HIDDEN_SET)
		sweeps[count++] = (struct sdk_cell_group){ p->house, p->places,
			SDK_EVERY & ~p->digits };
	for (uint32_t covers = p->covers; covers != 0;) {
		int cover = sdk_bits_pop(&covers);

		sweeps[count++] = (struct sdk_cell_group){ cover,
			SDK_EVERY & ~sdk_places_within(cover, p->bases),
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
