#include "logic/clues/lookahead.h"

void
sdk_lookahead_start(struct sdk_lookahead *s, struct sdk_clue_memory *memory,
    const struct sdk_board *board, bool uses_derived)
{
	s->memory = memory;
	s->log = NULL;
	s->uses_derived = uses_derived;
	s->unfilled = board->unfilled;
	s->clock = 1;
	s->looked_at = 0;
	for (int cell = 0; cell < board->topology->cells; cell++) {
		s->changed_at[cell] = 1;
		s->digits[cell] = sdk_board_allows(board, cell);
		s->masks[cell] = (sdk_mask)s->digits[cell];
		s->is_filled[cell] = board->cells[cell] != '.';
	}
}

void
sdk_lookahead_copy(struct sdk_lookahead *to, const struct sdk_lookahead *from)
{
	size_t cells = (size_t)from->memory->topology->cells;

	memcpy(to, from,
	    offsetof(struct sdk_lookahead, changed_at) +
	        cells * sizeof *to->changed_at);
	memcpy(to->digits, from->digits, cells * sizeof *to->digits);
	memcpy(to->masks, from->masks, cells * sizeof *to->masks);
	memcpy(to->is_filled, from->is_filled, cells * sizeof *to->is_filled);
}

static void
log_event(struct sdk_lookahead *s, struct sdk_event event)
{
	if (s->log != NULL)
		sdk_buffer_add(
		    &s->log->events, (const char *)&event, sizeof event);
}

static bool
contradict(struct sdk_lookahead *s, struct sdk_event event)
{
	event.digits = 0;
	log_event(s, event);
	return false;
}

/* Removes candidates that a cell has, and logs the last event as the cause. */
static inline void
eliminate(struct sdk_lookahead *s, int cell, sdk_digits gone)
{
	s->digits[cell] ^= gone;
	s->masks[cell] = (sdk_mask)s->digits[cell];
	s->changed_at[cell] = ++s->clock;
	while (s->log != NULL && gone != 0)
		s->log->cause[cell][sdk_bits_pop(&gone)] =
		    (int32_t)(s->log->events.len / sizeof(struct sdk_event)) -
		    1;
}

bool
sdk_lookahead_take(struct sdk_lookahead *s, struct sdk_event event)
{
	const struct sdk_cell_set *all = s->memory->topology->model->peers;
	sdk_cell peers[SDK_MAX_CELLS];

	log_event(s, event);
	eliminate(s, event.cell, s->digits[event.cell] & ~event.digits);
	if (sdk_bits_several(event.digits))
		return true;
	s->is_filled[event.cell] = true;
	s->unfilled--;
	for (int i = 0, n = sdk_set_list(&all[event.cell], peers); i < n; i++) {
		int peer = peers[i];

		if ((s->digits[peer] & event.digits) == 0)
			continue;
		eliminate(s, peer, event.digits);
		if (s->digits[peer] == 0)
			return contradict(s,
			    (struct sdk_event){
			        SDK_LAST_IN_CELL, .cell = peer });
	}
	return true;
}

static inline bool
fill_if_single(struct sdk_lookahead *s, int cell)
{
	return s->is_filled[cell] || sdk_bits_several(s->digits[cell]) ||
	    sdk_lookahead_take(s,
	        (struct sdk_event){
	            SDK_LAST_IN_CELL, cell, .digits = s->digits[cell] });
}

/* Fills the hidden singles of some digits in a house. */
static bool
use_house(struct sdk_lookahead *s, int house, sdk_digits wanted)
{
	const struct sdk_group *group = &s->memory->topology->group[house];
	struct sdk_event event = { SDK_LAST_IN_HOUSE, .house = house };
	sdk_digits once = 0, twice = 0;

	for (int i = 0; i < group->count; i++) {
		sdk_digits digits = s->digits[group->cells[i]];

		twice |= (once & digits) |
		    (s->is_filled[group->cells[i]] ? digits : 0);
		once |= digits;
	}
	for (wanted &= ~twice; wanted != 0;) {
		int place = 0;

		event.digit = sdk_bits_pop(&wanted);
		event.digits = sdk_bit(event.digit);
		while (place < group->count &&
		    (s->digits[group->cells[place]] & event.digits) == 0)
			place++;
		if (place == group->count)
			return contradict(s, event);
		event.cell = group->cells[place];
		if (!sdk_lookahead_take(s, event))
			return false;
	}
	return true;
}

/* Applies a condition to one cell, or with SDK_NO_CELL to all. */
static bool
use_condition(
    struct sdk_lookahead *s, const struct sdk_condition *condition, int only)
{
	struct sdk_event event = { SDK_BY_CONDITION, .condition = condition };
	int cells = s->memory->topology->cells;
	sdk_mask masks[SDK_MAX_CELLS];
	bool has_changed;

	/* Propagators assume that no peer has a filled cell's digit. */
	for (int before = -1; before != s->unfilled;) {
		before = s->unfilled;
		for (int i = 0; i < condition->count; i++)
			if (!fill_if_single(s, condition->cells[i]))
				return false;
	}
	memcpy(masks, s->masks, (size_t)cells * sizeof *masks);
	if (!sdk_condition_propagate(s->memory, condition, masks, &has_changed))
		return contradict(s, event);
	for (event.cell = only != SDK_NO_CELL ? only : 0; has_changed &&
	     event.cell < (only != SDK_NO_CELL ? only + 1 : cells);
	     event.cell++) {
		event.digits = masks[event.cell] & s->digits[event.cell];
		if (event.digits == s->digits[event.cell])
			continue;
		if (!(event.digits != 0 ? sdk_lookahead_take : contradict)(
		        s, event))
			return false;
	}
	return true;
}

bool
sdk_lookahead_replay(struct sdk_lookahead *s, const struct sdk_event *event)
{
	switch (event->reason) {
	case SDK_BY_ASSUMPTION:
		return sdk_lookahead_take(s, *event);
	case SDK_LAST_IN_CELL:
		return event->digits == 0 || fill_if_single(s, event->cell);
	case SDK_LAST_IN_HOUSE:
		return use_house(s, event->house, sdk_bit(event->digit));
	default:
		return use_condition(s, event->condition, event->cell);
	}
}

static bool
has_changed(const struct sdk_lookahead *s, const sdk_cell *cells, int count,
    uint32_t since)
{
	bool changed = false;

	for (int i = 0; i < count; i++)
		changed |= s->changed_at[cells[i]] > since;
	return changed;
}

static bool
take_round(struct sdk_lookahead *s, uint32_t since)
{
	const struct sdk_topology *topology = s->memory->topology;

	for (int cell = 0; cell < topology->cells; cell++)
		if (!fill_if_single(s, cell))
			return false;
	for (int house = 0; house < topology->houses; house++)
		if (has_changed(s, topology->group[house].cells, topology->size,
		        since) &&
		    !use_house(s, house, sdk_all_digits(topology->size)))
			return false;
	for (const struct sdk_condition *condition = topology->conditions;
	     condition < topology->conditions + topology->condition_count;
	     condition++)
		if ((s->uses_derived || !condition->constraints->is_derived) &&
		    has_changed(s, condition->cells, condition->count, since) &&
		    !use_condition(s, condition, SDK_NO_CELL))
			return false;
	return true;
}

bool
sdk_lookahead_follow(struct sdk_lookahead *s, int most, int *rounds)
{
	for (*rounds = 0; *rounds < most && s->looked_at < s->clock;) {
		uint32_t since = s->looked_at;

		s->looked_at = s->clock;
		++*rounds;
		if (!take_round(s, since))
			return false;
	}
	return true;
}
