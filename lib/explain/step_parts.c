#include "explain/step_parts.h"

struct walk {
	const struct sdk_step *step;
	const struct sdk_board *board;
	const struct sdk_topology *topology;
	sdk_part_visitor *visit;
	void *context;
};

static void
show(const struct walk *t, const char *role, struct sdk_part_cells at)
{
	if (at.count > 0)
		t->visit(&(struct sdk_part){ role, .at = at }, t->context);
}

static void
show_cell(const struct walk *t, const char *role, int cell, sdk_digits digits)
{
	show(t, role,
	    (struct sdk_part_cells){
	        &(sdk_cell){ (sdk_cell)cell }, 1, digits });
}

static void
show_link(const struct walk *t, const char *role, struct sdk_part_cells from,
    struct sdk_part_cells to)
{
	t->visit(&(struct sdk_part){ role, from, to }, t->context);
}

/* The cells from index `first_other` on have the role "other". */
static void
show_list(
    const struct walk *t, const struct sdk_cell_list *list, int first_other)
{
	for (int i = 0; i < list->count; i++)
		show_cell(t, i < first_other ? "cell" : "other", list->cell[i],
		    list->digits[i]);
}

static void
show_houses(const struct walk *t, const char *role, struct sdk_house_set set)
{
	while (set.members != 0) {
		const struct sdk_group *house =
		    &t->topology->group[set.first + sdk_bits_pop(&set.members)];

		show(t, role,
		    (struct sdk_part_cells){ house->cells, house->count, 0 });
	}
}

static struct sdk_part_cells
node_of(const struct walk *t, const struct sdk_cell_group *group,
    sdk_cell room[SDK_MAX_SIZE])
{
	struct sdk_part_cells node = { room, 0, group->digits };

	for (uint32_t rest = group->places; rest != 0;)
		room[node.count++] = (sdk_cell)sdk_cell_in(
		    t->topology, group->house, sdk_bits_pop(&rest));
	return node;
}

static bool
is_in_houses(const struct walk *t, const struct sdk_constraint *c, int cell)
{
	for (int house = 0; house < c->house_count; house++)
		if (sdk_place_of(t->topology, c->first_house + house, cell) !=
		    0)
			return true;
	return false;
}

static int
weight_in(const struct sdk_equation *equation, int cell)
{
	for (int i = 0; i < equation->count; i++)
		if (equation->cells[i] == cell)
			return equation->weights[i];
	return 0;
}

/*
 * Shows the sums that the rule of 45 subtracted from its houses. A sum was one
 * of them if each of its cells has changed its weight, which started as 1
 * inside the houses and 0 outside.
 */
static void
show_summed(const struct walk *t, const struct sdk_constraint *c)
{
	for (const struct sdk_equation *sum = t->topology->model->equations;
	     sum != NULL; sum = sum->next) {
		bool is_taken = true;

		for (int i = 0; i < sum->count && is_taken; i++)
			is_taken = weight_in(c->equation, sum->cells[i]) !=
			    (is_in_houses(t, c, sum->cells[i]) ? 1 : 0);
		if (is_taken)
			show(t, "clue",
			    (struct sdk_part_cells){
			        sum->cells, sum->count, 0 });
	}
}

/* A derived condition shows its houses, and its cells in and out of them. */
static void
show_condition(const struct walk *t, const struct sdk_condition *condition)
{
	if (condition == NULL)
		return;

	const struct sdk_constraint *c = condition->constraints;

	if (!c->is_derived) {
		show(t, "clue",
		    (struct sdk_part_cells){
		        condition->cells, condition->count, 0 });
		return;
	}
	show_houses(t, "base",
	    (struct sdk_house_set){
	        c->first_house, sdk_bits_below(c->house_count) });
	if (c->equation != NULL && c->house_count > 0)
		show_summed(t, c);
	for (int i = 0; i < condition->count; i++) {
		int cell = condition->cells[i];
		bool is_inside =
		    c->house_count == 0 || is_in_houses(t, c, cell);

		show_cell(t, is_inside ? "cell" : "other", cell, 0);
	}
}

/* The filled cell with a digit that sees most of some cells, or SDK_NO_CELL. */
static int
best_blocker(const struct walk *t, const struct sdk_cell_set *cells, int digit)
{
	int best = SDK_NO_CELL, most = 0;

	for (int cell = 0; cell < t->topology->cells; cell++) {
		if (t->board->cells[cell] != sdk_symbol(digit + 1))
			continue;

		int seen = sdk_set_overlap(cells, &t->topology->peers[cell]);

		if (seen > most) {
			most = seen;
			best = cell;
		}
	}
	return best;
}

/* Shows the placed digits that keep a single from its house's other blanks. */
static void
show_blockers(const struct walk *t)
{
	const struct sdk_group *house =
	    &t->topology->group[t->step->group.house];
	int digit = t->step->move.digit;
	struct sdk_cell_set blanks;

	sdk_set_clear(&blanks, t->topology->grid);
	for (int i = 0; i < house->count; i++)
		if (t->board->cells[house->cells[i]] == '.')
			sdk_set_add(&blanks, house->cells[i]);
	sdk_set_remove(&blanks, t->step->move.cell);
	for (int cell;
	     (cell = best_blocker(t, &blanks, digit)) != SDK_NO_CELL;) {
		show_cell(t, "block", cell, sdk_bit(digit));
		sdk_set_subtract(&blanks, &t->topology->peers[cell]);
	}
}

static void
show_alternating(const struct walk *t)
{
	const struct sdk_alternating_chain *chain = &t->step->chain;
	sdk_cell from[SDK_MAX_SIZE], to[SDK_MAX_SIZE];

	for (int i = 0; i < chain->count; i++) {
		const struct sdk_strong_link *link = &chain->link[i];

		show_link(t, "strong", node_of(t, &link->from, from),
		    node_of(t, &link->to, to));
		if (i + 1 < chain->count || chain->is_ring)
			show_link(t, "weak", node_of(t, &link->to, from),
			    node_of(t,
			        &chain->link[(i + 1) % chain->count].from, to));
		show_condition(t, link->condition);
	}
	show_condition(t, chain->end_conditions[0]);
	show_condition(t, chain->end_conditions[1]);
}

static struct sdk_part_cells
node_of_literal(int literal, sdk_cell *room)
{
	*room = (sdk_cell)sdk_literal_cell(literal);
	return (struct sdk_part_cells){ room, 1,
		sdk_bit(sdk_literal_digit(literal)) };
}

/*
 * Shows the links, and the cells that the chains fill or end in. A cycle also
 * runs backwards, which fills the rest of its cells.
 */
static void
show_proof(const struct walk *t, const struct sdk_proof *proof)
{
	enum sdk_technique technique = t->step->kind.technique;
	bool is_cycle = technique >= SDK_X_CYCLE && technique <= SDK_CYCLE;
	sdk_cell from, to;

	for (size_t i = 0; i < proof->count; i++) {
		const struct sdk_link *link = &proof->link[i];
		const char *role = link->reason == SDK_RIVAL ? "weak"
		    : link->reason < SDK_RIVAL && link->cause_count == 1
		    ? "strong"
		    : "then";

		if (is_cycle || link->reason != SDK_RIVAL ||
		    i + 1 == proof->count || link[1].reason == SDK_ASSUMED)
			show(t, "cell", node_of_literal(link->literal, &to));
		for (int j = 0; j < link->cause_count; j++)
			show_link(t, role,
			    node_of_literal(link->cause[j], &from),
			    node_of_literal(link->literal, &to));
	}
}

/* Links give the order of the events. The contradiction's role is "other". */
static void
show_trial(const struct walk *t)
{
	sdk_cell cells[2];
	struct sdk_part_cells before = { NULL, 0, 0 };

	for (int i = 0; i < t->step->event_count; i++) {
		const struct sdk_event *event = &t->step->events[i];
		const struct sdk_part_cells node = { &cells[i % 2], 1,
			event->digits };

		if (event->reason == SDK_BY_CONDITION &&
		    (event->digits == 0 ||
		        !event->condition->constraints->is_derived))
			show_condition(t, event->condition);
		if (event->digits == 0 && event->reason == SDK_LAST_IN_HOUSE)
			show_houses(t, "cover",
			    (struct sdk_house_set){ event->house, 1 });
		if (event->digits == 0 && event->reason != SDK_LAST_IN_CELL)
			return;
		cells[i % 2] = (sdk_cell)event->cell;
		show(t, event->digits != 0 ? "cell" : "other", node);
		if (i > 0)
			show_link(t, "then", before, node);
		before = node;
	}
}

void
sdk_each_part(const struct sdk_step *step, const struct sdk_board *board,
    sdk_part_visitor *visit, void *context)
{
	const struct walk t = { step, board, board->topology, visit, context };
	enum sdk_technique technique = step->kind.technique;
	bool is_single = technique <= SDK_DIRECT_HIDDEN_TRIPLE &&
	    technique != SDK_NAKED_SINGLE;
	bool has_pivot = technique == SDK_XY_WING || technique == SDK_XYZ_WING;
	sdk_cell room[SDK_MAX_SIZE];

	show_houses(&t, "base", step->bases);
	show_houses(&t, "cover", step->covers);
	if (is_single || step->kind.subtype == SDK_EACH_PLACE ||
	    (step->group.places != 0 && step->bases.members == 0))
		show_houses(
		    &t, "base", (struct sdk_house_set){ step->group.house, 1 });
	show_condition(&t, step->condition);
	show(&t, "cell", node_of(&t, &step->group, room));
	show_list(&t, &step->cells, step->cells.count - has_pivot);
	show_list(&t, &step->others, 0);
	if (step->move.fills)
		show_cell(
		    &t, "cell", step->move.cell, sdk_bit(step->move.digit));
	if (is_single)
		show_blockers(&t);
	if (step->chain.count > 0)
		show_alternating(&t);
	show_proof(&t, step->proof);
	show_trial(&t);
}
