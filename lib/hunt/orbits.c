#include "hunt/orbits.h"

#include <string.h>

static void
add_given(struct sdk_clans *clans, int cell)
{
	clans->given[clans->givens++] =
	    (struct sdk_given){ (uint16_t)cell, (uint16_t)clans->count };
}

/* The givens added since the last clan, if any, make a new one. */
static void
end_clan(struct sdk_clans *clans)
{
	if (clans->givens > clans->first[clans->count])
		clans->first[++clans->count] = (uint16_t)clans->givens;
}

void
sdk_clans_find(struct sdk_clans *clans, const struct sdk_puzzle *puzzle,
    enum sdk_symmetry symmetry)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	struct sdk_orbit orbit;

	clans->puzzle = *puzzle;
	clans->count = clans->givens = clans->first[0] = 0;
	for (int cell = 0; cell < grid->cells; cell++) {
		clans->marks[cell] = puzzle->marks != NULL
		    ? puzzle->marks[cell]
		    : sdk_all_digits(grid->size);
		if (!sdk_orbit_of(&orbit, symmetry, grid, cell))
			continue;
		for (int i = 0; i < orbit.count; i++)
			if (puzzle->cells[orbit.cell[i]] != '.')
				add_given(clans, orbit.cell[i]);
		end_clan(clans);
	}
}

void
sdk_clans_fix(struct sdk_clans *clans, const bool *fixed)
{
	int givens = clans->givens;

	clans->count = clans->givens = 0;
	for (int i = 0; i < givens; i++) {
		struct sdk_given given = clans->given[i];

		if (!fixed[given.clan])
			add_given(clans, given.cell);
		if (i + 1 == givens || clans->given[i + 1].clan != given.clan)
			end_clan(clans);
	}
}

struct sdk_task
sdk_clans_ask(const struct sdk_clans *clans, const struct sdk_task_room *room,
    const bool *present, int contradicted)
{
	size_t count = (size_t)clans->puzzle.rules->grid.cells;
	char *restrict cells = memcpy(room->cells, clans->puzzle.cells, count);
	struct sdk_task task = { .puzzle = clans->puzzle,
		.solution = room->solution };

	for (int i = 0; i < clans->givens; i++) {
		struct sdk_given given = clans->given[i];
		const char choice[2] = { '.', cells[given.cell] };

		cells[given.cell] = choice[present[given.clan]];
	}
	task.puzzle.cells = cells;
	if (contradicted == SDK_NO_GIVEN)
		return task;

	struct sdk_given given = clans->given[contradicted];

	for (int i = clans->first[given.clan]; i < clans->first[given.clan + 1];
	     i++)
		cells[clans->given[i].cell] = '.';
	task.puzzle.marks =
	    memcpy(room->marks, clans->marks, count * sizeof *room->marks);
	room->marks[given.cell] &=
	    ~sdk_symbol_set(clans->puzzle.cells[given.cell]);
	return task;
}

int
sdk_clans_compare(
    const struct sdk_clans *clans, const char *grid, bool *contradicted)
{
	int last = SDK_NO_GIVEN;

	memset(contradicted, 0, (size_t)clans->count * sizeof *contradicted);
	for (int i = 0; i < clans->givens; i++) {
		struct sdk_given given = clans->given[i];
		bool differs =
		    grid[given.cell] != clans->puzzle.cells[given.cell];

		contradicted[given.clan] |= differs;
		last = differs ? i : last;
	}
	return last;
}
