#include "logic/topology.h"

#include "model/derive.h"
#include "model/lower/lower.h"

/* The limits of the rule of 45 in each grade: cells left, and lines added. */
enum { MEDIUM_CELLS = 3, HARD_CELLS = 4, HARD_LINES = 4 };

/* The limit outside the grades, where innies and outies may be mixed. */
enum { MOST_CELLS = 6 };

struct builder {
	struct sdk_topology topology;
	struct sdk_arena *arena;
	struct sdk_membership *membership;
	struct sdk_cell_set grouped;
	struct sdk_buffer list; /* the array that is being built */
};

/* Moves the list to the arena, and counts its elements. */
static const void *
keep_list(struct builder *b, size_t element_size, int *count)
{
	const void *kept = sdk_arena_copy(b->arena, b->list.data, b->list.len);

	b->arena->failed |= b->list.failed;
	*count = b->arena->failed ? 0 : (int)(b->list.len / element_size);
	b->list.len = 0;
	return kept;
}

static void
list_group(struct builder *b, const struct sdk_group *group)
{
	for (int i = 0; i < group->count; i++)
		sdk_set_add(&b->grouped, group->cells[i]);
	sdk_buffer_add(&b->list, (const char *)group, sizeof *group);
}

static bool
has_room_for(const struct builder *b, const struct sdk_group *house)
{
	int houses = b->topology.houses + 1;

	for (int i = 0; i < house->count; i++)
		if (b->membership[house->cells[i]].count ==
		    SDK_MOST_MEMBERSHIPS)
			return false;
	return houses <= SDK_MOST_HOUSES &&
	    houses * b->topology.stride <= SDK_MOST_PLACE_SETS;
}

static void
add_house(struct builder *b, const struct sdk_group *house)
{
	for (int place = 0; place < house->count; place++) {
		struct sdk_membership *membership =
		    &b->membership[house->cells[place]];
		int at = membership->count++;

		for (; at > 0 && house->kind >= SDK_BOX &&
		     membership->house[at - 1] < b->topology.model->line_count;
		     at--) {
			membership->house[at] = membership->house[at - 1];
			membership->place[at] = membership->place[at - 1];
		}
		membership->house[at] = (uint8_t)b->topology.houses;
		membership->place[at] = (uint8_t)place;
	}
	list_group(b, house);
	b->topology.houses++;
}

/* Lists a group that is no house, if it is large enough for a naked set. */
static void
add_if_short(const struct sdk_group *group, void *context)
{
	struct builder *b = context;
	struct sdk_group copy = *group;
	struct sdk_cell_set cells;

	sdk_set_fill(&cells, b->topology.grid, group->cells, group->count);
	if (group->count < 3 || group->count >= b->topology.size ||
	    sdk_set_count(&cells) < group->count)
		return;
	copy.cells = sdk_arena_copy(b->arena, group->cells,
	    (size_t)group->count * sizeof *group->cells);
	list_group(b, &copy);
}

/* The houses keep the numbers that the model gave them. */
static void
find_groups(struct builder *b)
{
	struct sdk_topology *topology = &b->topology;
	const struct sdk_model *model = topology->model;

	sdk_set_clear(&b->grouped, topology->grid);
	while (topology->houses < model->house_count &&
	    has_room_for(b, &model->houses[topology->houses].group))
		add_house(b, &model->houses[topology->houses].group);
	for (int i = topology->houses; i < model->house_count; i++)
		list_group(b, &model->houses[i].group);
	sdk_each_group(topology->rules, add_if_short, b);
	for (int i = 0; i < topology->cells; i++) {
		const sdk_cell cell = (sdk_cell)i;

		if (sdk_set_has(&b->grouped, cell))
			continue;

		const struct sdk_group alone = { SDK_HOUSE_KINDS, .count = 1,
			.cells = sdk_arena_copy(b->arena, &cell, sizeof cell) };

		sdk_buffer_add(&b->list, (const char *)&alone, sizeof alone);
	}
	topology->group =
	    keep_list(b, sizeof *topology->group, &topology->groups);
}

static int
scan_rank(const struct sdk_topology *topology, int house)
{
	return !sdk_is_line(topology, house)            ? 0
	    : topology->group[house].kind == SDK_COLUMN ? 1
	                                                : 2;
}

enum { SCAN_RANKS = 3 };

static void
order_houses(struct builder *b)
{
	struct sdk_topology *topology = &b->topology;

	for (int rank = 0; rank < SCAN_RANKS; rank++)
		for (int house = 0; house < topology->houses; house++)
			if (scan_rank(topology, house) == rank)
				sdk_buffer_putc(&b->list, (char)house);
	topology->scan =
	    keep_list(b, sizeof *topology->scan, &topology->houses);
}

/*
 * Lists where `base` crosses the houses of one scan_rank(), or with SCAN_RANKS
 * any house.
 */
static void
add_crossings(struct builder *b, int base, int rank)
{
	const struct sdk_topology *topology = &b->topology;
	uint32_t in_base[SDK_MOST_HOUSES], in_cover[SDK_MOST_HOUSES];

	memset(in_base, 0, (size_t)topology->houses * sizeof *in_base);
	memset(in_cover, 0, (size_t)topology->houses * sizeof *in_cover);
	for (int place = 0; place < topology->size; place++) {
		const struct sdk_membership *membership =
		    &topology->membership[sdk_cell_in(topology, base, place)];

		for (int i = 0; i < membership->count; i++) {
			in_base[membership->house[i]] |= sdk_bit(place);
			in_cover[membership->house[i]] |=
			    sdk_bit(membership->place[i]);
		}
	}
	for (int cover = 0; cover < topology->houses; cover++) {
		if (!sdk_bits_several(in_base[cover]) || cover == base ||
		    (rank != SCAN_RANKS && scan_rank(topology, cover) != rank))
			continue;

		const struct sdk_crossing crossing = { (uint8_t)base,
			(uint8_t)cover, in_base[cover], in_cover[cover] };

		sdk_buffer_add(
		    &b->list, (const char *)&crossing, sizeof crossing);
	}
}

/* Pairs regions with columns, rows and regions; then lines with any house. */
static void
find_crossings(struct builder *b)
{
	struct sdk_topology *topology = &b->topology;
	int regions = 0;

	while (regions < topology->houses &&
	    !sdk_is_line(topology, topology->scan[regions]))
		regions++;
	for (int rank = 1; rank <= SCAN_RANKS; rank++)
		for (int i = 0; i < regions; i++)
			add_crossings(b, topology->scan[i], rank % SCAN_RANKS);
	topology->pointing_count =
	    (int)(b->list.len / sizeof *topology->crossings);
	for (int i = regions; i < topology->houses; i++)
		add_crossings(b, topology->scan[i], SCAN_RANKS);
	topology->crossings = keep_list(
	    b, sizeof *topology->crossings, &topology->crossing_count);
}

/* A subgrid's first row, or column; or -1 unless all of them are houses. */
static int
first_line(
    const struct sdk_topology *topology, int subgrid, enum sdk_house_kind kind)
{
	int found = 0;

	for (int house = 0; house < topology->houses; house++)
		if (topology->group[house].kind == kind &&
		    topology->group[house].subgrid == subgrid &&
		    ++found == topology->size)
			return house + 1 - found;
	return -1;
}

static void
find_subgrids(struct builder *b)
{
	struct sdk_topology *topology = &b->topology;

	for (int subgrid = 0; subgrid < topology->grid->subgrids; subgrid++) {
		const struct sdk_subgrid_lines lines = { first_line(topology,
			                                     subgrid, SDK_ROW),
			first_line(topology, subgrid, SDK_COLUMN) };

		if (lines.rows >= 0 && lines.columns >= 0)
			sdk_buffer_add(
			    &b->list, (const char *)&lines, sizeof lines);
	}
	topology->subgrids =
	    keep_list(b, sizeof *topology->subgrids, &topology->subgrid_count);
}

/* The technique that is credited with what a constraint rules out. */
static enum sdk_technique
technique_of(const struct sdk_constraint *c)
{
	if (c->clue != NULL && c->clue->rule == SDK_CAGE)
		return SDK_CAGE_SUM;
	if (c->clue != NULL)
		return c->clue->rule == SDK_THERMO ? SDK_THERMOMETER
		                                   : SDK_ONE_CLUE;
	if (c->kind == SDK_KIND_SAME)
		return c->house_count > 1 ? SDK_LEFTOVERS : SDK_NO_TECHNIQUE;
	if (c->equation == NULL || c->house_count == 0 || c->count > MOST_CELLS)
		return SDK_NO_TECHNIQUE;
	if (c->is_loose || c->count > HARD_CELLS || c->house_count > HARD_LINES)
		return SDK_INNIES_AND_OUTIES;
	return c->house_count == 1 && c->count <= MEDIUM_CELLS
	    ? SDK_RULE_OF_45
	    : SDK_WIDE_RULE_OF_45;
}

/*
 * How many constraints make the next condition. Most clues are one condition. A
 * negative rule, an indexing and a palindrome make one for each constraint.
 */
static int
run_length(const struct sdk_constraint *first, const struct sdk_constraint *end)
{
	const struct sdk_clue *clue = first->clue;
	int length = 1;

	while (clue != NULL && clue->count + clue->part_count > 0 &&
	    clue->rule != SDK_INDEXING && clue->rule != SDK_PALINDROME &&
	    first + length < end && first[length].clue == clue)
		length++;
	return length;
}

static void
find_conditions(struct builder *b)
{
	struct sdk_topology *topology = &b->topology;
	const struct sdk_model *model = topology->model;
	sdk_cell cells[SDK_MAX_CELLS];

	for (size_t at = 0; at < model->count;) {
		const struct sdk_constraint *first = &model->constraints[at++];
		struct sdk_condition s = { technique_of(first), first,
			.count = 0 };
		struct sdk_cell_set all;

		if (first->kind == SDK_KIND_HOUSE ||
		    (first->clue != NULL && first->clue->rule == SDK_ONE_OF))
			continue;
		s.constraint_count =
		    run_length(first, model->constraints + model->count);
		at += (size_t)s.constraint_count - 1;
		sdk_set_clear(&all, topology->grid);
		for (int i = 0; i < s.constraint_count; i++)
			for (int j = 0; j < first[i].count; j++)
				sdk_set_add(&all, first[i].cells[j]);
		s.count = sdk_set_list(&all, cells);
		s.cells = sdk_arena_copy(
		    b->arena, cells, (size_t)s.count * sizeof *cells);
		sdk_buffer_add(&b->list, (const char *)&s, sizeof s);
	}
	topology->conditions = keep_list(
	    b, sizeof *topology->conditions, &topology->condition_count);
}

static void
derive(struct sdk_model *model, enum sdk_grade grade)
{
	if (grade == SDK_MEDIUM)
		sdk_model_derive_totals(model, MEDIUM_CELLS, 1);
	if (grade == SDK_HARD)
		sdk_model_derive_totals(model, HARD_CELLS, HARD_LINES);
	if (grade == SDK_NO_GRADE && model->size <= SDK_MAX_VARIANT_SIZE) {
		sdk_model_derive_totals(model, MOST_CELLS, model->size);
		sdk_model_derive(model);
	}
}

const struct sdk_topology *
sdk_topology_new(
    const struct sdk_rules *rules, enum sdk_grade grade, double deadline)
{
	struct sdk_model *model = sdk_model_new(rules, deadline);

	if (model == NULL)
		return NULL;

	size_t bytes = (size_t)model->cells * sizeof(struct sdk_membership);
	struct builder b = { { rules, model->grid, model->size, model->cells,
		                 .stride = (model->size + 3) / 4 * 4,
		                 .peers = model->peers, .model = model },
		&model->arena,
		.membership = sdk_arena_take(&model->arena, bytes) };
	void (*const stages[])(struct builder *) = { find_groups, order_houses,
		find_crossings, find_subgrids, find_conditions };

	derive(model, grade);
	if (b.membership != NULL) {
		b.topology.membership = memset(b.membership, 0, bytes);
		for (size_t i = 0; i < SDK_LENGTH(stages) && !b.arena->failed;
		     i++)
			stages[i](&b);
	}
	sdk_buffer_free(&b.list);

	const struct sdk_topology *topology =
	    sdk_arena_copy(b.arena, &b.topology, sizeof b.topology);

	if (!b.arena->failed)
		return topology;
	sdk_model_free(model);
	return NULL;
}

void
sdk_topology_free(const struct sdk_topology *topology)
{
	if (topology != NULL)
		sdk_model_free(topology->model);
}

uint32_t
sdk_place_of(const struct sdk_topology *topology, int group, int cell)
{
	const struct sdk_membership *membership = &topology->membership[cell];

	for (int i = 0; i < membership->count; i++)
		if (membership->house[i] == group)
			return sdk_bit(membership->place[i]);
	for (int i = 0;
	     group >= topology->houses && i < topology->group[group].count; i++)
		if (sdk_cell_in(topology, group, i) == cell)
			return sdk_bit(i);
	return 0;
}

uint32_t
sdk_places_in(
    const struct sdk_topology *topology, int group, int other, uint32_t places)
{
	uint32_t found = 0;

	while (places != 0)
		found |= sdk_place_of(topology, group,
		    sdk_cell_in(topology, other, sdk_bits_pop(&places)));
	return found;
}

int
sdk_group_of(const struct sdk_topology *topology, int cell)
{
	const struct sdk_membership *membership = &topology->membership[cell];
	int group = topology->houses;

	for (int i = 0; i < membership->count; i++)
		if (membership->house[i] < group)
			group = membership->house[i];
	while (sdk_place_of(topology, group, cell) == 0)
		group++;
	return group;
}
