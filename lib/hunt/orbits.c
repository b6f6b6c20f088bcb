#include "hunt/orbits.h"

#include <string.h>

static void
add_given(struct sdk_orbits *orbits, int cell)
{
	orbits->given[orbits->givens++] =
	    (struct sdk_given){ (uint16_t)cell, (uint16_t)orbits->count };
}

/* The givens added since the last orbit, if any, make a new one. */
static void
end_orbit(struct sdk_orbits *orbits)
{
	if (orbits->givens > orbits->first[orbits->count])
		orbits->first[++orbits->count] = (uint16_t)orbits->givens;
}

void
sdk_orbits_find(struct sdk_orbits *orbits, const struct sdk_puzzle *puzzle,
    enum sdk_symmetry symmetry)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	struct sdk_orbit orbit;

	orbits->puzzle = *puzzle;
	orbits->count = orbits->givens = orbits->first[0] = 0;
	for (int cell = 0; cell < grid->cells; cell++) {
		orbits->marks[cell] = puzzle->marks != NULL
		    ? puzzle->marks[cell]
		    : sdk_all_digits(grid->size);
		if (!sdk_orbit_of(&orbit, symmetry, grid, cell))
			continue;
		for (int i = 0; i < orbit.count; i++)
			if (puzzle->cells[orbit.cell[i]] != '.')
				add_given(orbits, orbit.cell[i]);
		end_orbit(orbits);
	}
}

void
sdk_orbits_fix(struct sdk_orbits *orbits, const bool *fixed)
{
	int givens = orbits->givens;

	orbits->count = orbits->givens = 0;
	for (int i = 0; i < givens; i++) {
		struct sdk_given given = orbits->given[i];

		if (!fixed[given.orbit])
			add_given(orbits, given.cell);
		if (i + 1 == givens ||
		    orbits->given[i + 1].orbit != given.orbit)
			end_orbit(orbits);
	}
}

struct sdk_task
sdk_orbits_query(const struct sdk_orbits *orbits,
    const struct sdk_query_room *room, const bool *present, int contradicted)
{
	size_t count = (size_t)orbits->puzzle.rules->grid.cells;
	char *restrict cells = memcpy(room->cells, orbits->puzzle.cells, count);
	struct sdk_task task = { .puzzle = orbits->puzzle,
		.solution = room->solution };

	for (int i = 0; i < orbits->givens; i++) {
		struct sdk_given given = orbits->given[i];
		/* Indexing avoids a branch that cannot be predicted. */
		const char choice[2] = { '.', cells[given.cell] };

		cells[given.cell] = choice[present[given.orbit]];
	}
	task.puzzle.cells = cells;
	if (contradicted == SDK_NO_GIVEN)
		return task;

	struct sdk_given given = orbits->given[contradicted];

	for (int i = orbits->first[given.orbit];
	     i < orbits->first[given.orbit + 1]; i++)
		cells[orbits->given[i].cell] = '.';
	task.puzzle.marks =
	    memcpy(room->marks, orbits->marks, count * sizeof *room->marks);
	room->marks[given.cell] &=
	    ~sdk_symbol_set(orbits->puzzle.cells[given.cell]);
	return task;
}

int
sdk_orbits_compare(
    const struct sdk_orbits *orbits, const char *grid, bool *contradicted)
{
	int last = SDK_NO_GIVEN;

	memset(contradicted, 0, (size_t)orbits->count * sizeof *contradicted);
	for (int i = 0; i < orbits->givens; i++) {
		struct sdk_given given = orbits->given[i];
		bool differs =
		    grid[given.cell] != orbits->puzzle.cells[given.cell];

		contradicted[given.orbit] |= differs;
		last = differs ? i : last;
	}
	return last;
}
