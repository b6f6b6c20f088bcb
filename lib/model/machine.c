/*
 * Tabulating a machine: a search from its starts finds every reachable state,
 * and those that can lead to acceptance become the states of an automaton.
 */
#include "model/machine.h"

#include <stdlib.h>

#include "model/constrain.h"

enum { BUCKET_BITS = 10, NONE = -1 };

/* Each worker of a search has its own, and this many take 2.5 MB. */
enum { MOST_MEMOS = 1 << 16 };

/* Clues with the same machine, number and length share an automaton. */
struct sdk_tabulated {
	struct sdk_machine machine;
	struct sdk_automaton automaton;
	const struct sdk_tabulated *next;
};

struct entry {
	struct sdk_machine_state state;
	int next[SDK_MAX_VARIANT_SIZE]; /* by digit - 1 */
	int next_in_bucket;             /* the hash table's chain */
	bool is_live;                   /* acceptance is reachable */
	int number;                     /* in the automaton */
};

struct table {
	struct entry *entries;
	size_t capacity;
	int count, bucket[1 << BUCKET_BITS];
	bool failed;
};

static int
index_of(struct table *table, struct sdk_machine_state state)
{
	uint64_t key;

	memcpy(&key, &state, sizeof key);

	int *bucket = &table->bucket[key * UINT64_C(0x9e3779b97f4a7c15) >>
	    (64 - BUCKET_BITS)];

	for (int i = table->count > 0 ? *bucket : NONE; i != NONE;
	     i = table->entries[i].next_in_bucket)
		if (memcmp(&table->entries[i].state, &state, sizeof state) == 0)
			return i;

	struct entry *entries = sdk_array_grow(table->entries, &table->capacity,
	    (size_t)table->count + 1, sizeof *entries);

	if (entries == NULL) {
		table->failed = true;
		return NONE;
	}
	table->entries = entries;
	entries[table->count] =
	    (struct entry){ .state = state, .next_in_bucket = *bucket };
	return *bucket = table->count++;
}

static void
explore(struct table *table, const struct sdk_machine *machine)
{
	for (int from = 0; from < table->count; from++) {
		for (int digit = 1; digit <= machine->grid->size; digit++) {
			struct sdk_machine_state state =
			    table->entries[from].state;
			int to = machine->read(machine, &state,
			             sdk_value(machine->grid, digit))
			    ? index_of(table, state)
			    : NONE;

			table->entries[from].next[digit - 1] = to;
		}
		table->entries[from].is_live =
		    machine->accepts(machine, table->entries[from].state);
	}
}

/* Goes backwards, since most transitions lead to later states. */
static void
find_live(struct table *table, int size)
{
	for (bool has_changed = true; has_changed;) {
		has_changed = false;
		for (int from = table->count - 1; from >= 0; from--) {
			struct entry *entry = &table->entries[from];

			for (int i = 0; i < size && !entry->is_live; i++)
				if (entry->next[i] != NONE &&
				    table->entries[entry->next[i]].is_live)
					entry->is_live = has_changed = true;
		}
	}
}

/* Makes the automaton, from the live entries only. */
static struct sdk_automaton
write_out(struct table *table, const struct sdk_machine *machine,
    int start_count, struct sdk_arena *arena)
{
	struct sdk_automaton_draft draft = { 0 };
	struct entry *entries = table->entries;
	int starts = 0;

	for (int i = 0, live = 0; i < table->count; i++) {
		entries[i].number = live;
		live += entries[i].is_live;
		starts += entries[i].is_live && i < start_count;
	}
	for (int from = 0; from < table->count; from++) {
		if (!entries[from].is_live)
			continue;
		sdk_automaton_add_state(
		    &draft, machine->accepts(machine, entries[from].state));
		for (int i = 0; i < machine->grid->size; i++) {
			int to = entries[from].next[i];

			if (to != NONE && entries[to].is_live)
				sdk_automaton_add_transition(
				    &draft, sdk_bit(i), entries[to].number);
		}
	}
	return sdk_automaton_finish(&draft, starts, arena);
}

static const struct sdk_tabulated *
tabulate(struct sdk_model *model, const struct sdk_machine *machine,
    const struct sdk_machine_state *starts, int start_count)
{
	for (const struct sdk_tabulated *known = model->machines; known != NULL;
	     known = known->next)
		if (known->machine.read == machine->read &&
		    known->machine.number == machine->number &&
		    known->machine.length == machine->length)
			return known;

	struct sdk_tabulated made = { *machine, .next = model->machines };
	struct table table = { .count = 0 };

	memset(table.bucket, NONE, sizeof table.bucket);
	for (int i = 0; i < start_count; i++)
		index_of(&table, starts[i]);
	explore(&table, machine);
	find_live(&table, model->size);
	made.automaton = write_out(&table, machine, start_count, &model->arena);
	model->arena.failed |= table.failed;
	free(table.entries);
	return model->machines =
	           sdk_arena_copy(&model->arena, &made, sizeof made);
}

void
sdk_constrain_machine(struct sdk_model *model, struct sdk_machine machine,
    const struct sdk_machine_state *starts, int start_count,
    const sdk_cell *cells, int count)
{
	machine.grid = model->grid;

	const struct sdk_tabulated *tabulated =
	    tabulate(model, &machine, starts, start_count);

	if (tabulated != NULL)
		sdk_constrain_word(model, &tabulated->automaton, cells, count);
}

/* A memo holds a set of states in one word. */
static int
take_memos(
    struct sdk_model *model, const struct sdk_automaton *automaton, int count)
{
	if (automaton->states >= 64 || model->memo_count + count > MOST_MEMOS)
		return -1;
	model->memo_count += count;
	return model->memo_count - count;
}

void
sdk_constrain_word(struct sdk_model *model,
    const struct sdk_automaton *automaton, const sdk_cell *word, int length)
{
	size_t scratch =
	    (size_t)(length + 1) * (size_t)(automaton->states / 64 + 1);
	sdk_cell cells[SDK_MAX_CELLS];
	struct sdk_cell_set set;
	int count = 0;

	for (int i = 0; i < length; i++)
		if (word[i] != SDK_BREAK)
			cells[count++] = word[i];

	/* Only a change to a cell schedules a constraint, so it needs one. */
	if (count == 0)
		cells[count++] = 0;
	sdk_set_fill(&set, model->grid, cells, count);
	if (scratch > model->scratch_words)
		model->scratch_words = scratch;
	sdk_constrain(model,
	    (struct sdk_constraint){ .kind = SDK_KIND_REGULAR,
	        .count = count,
	        .cells = cells,
	        .is_idempotent = sdk_set_count(&set) == count,
	        .length = length,
	        .automaton = automaton,
	        .first_memo = take_memos(model, automaton, length),
	        .word = sdk_arena_copy(
	            &model->arena, word, (size_t)length * sizeof *word) });
}
