#include "generate/restore.h"

int
sdk_put_back(const struct sdk_recipe *recipe, struct sdk_reduction *c, int cell)
{
	struct sdk_orbit orbit;

	if (c->puzzle[cell] != '.' ||
	    !sdk_orbit_of(&orbit, recipe->minimizing.symmetry,
	        &recipe->minimizing.rules->grid, cell))
		return 0;
	for (int i = 0; i < orbit.count; i++)
		c->puzzle[orbit.cell[i]] = c->solution[orbit.cell[i]];
	return orbit.count;
}
