#include "generate/recipe.h"

#include <stdio.h>

#include "generate/feasibility.h"
#include "puzzle/notation.h"

/* With fewer, regions cannot bend, and cages and lines say too little. */
enum { FEWEST_DIGITS = 4 };

static const struct {
	const char *name, *fixed;
	unsigned fresh;
} variants[] = {
	{ "anti-king", ".AntiKing", 0 },
	{ "anti-knight", ".AntiKnight", 0 },
	{ "arrow", "", SDK_FRESH_ARROWS },
	{ "jigsaw", "", SDK_FRESH_REGIONS },
	{ "killer", "", SDK_FRESH_CAGES },
	{ "kropki", "", SDK_FRESH_DOTS },
	{ "non-consecutive", ".AntiConsecutive", 0 },
	{ "renban", "", SDK_FRESH_RENBANS },
	{ "samurai", ".Shape~9x9.Grids~R1C1~R1Cd~R7C7~RdC1~RdCd", 0 },
	{ "sandwich", "", SDK_FRESH_SANDWICHES },
	{ "thermo", "", SDK_FRESH_THERMOS },
	{ "whispers", "", SDK_FRESH_WHISPERS },
	{ "windoku", ".Windoku", 0 },
	{ "x", ".Diagonal~1.Diagonal~-1", 0 },
	{ "xv", "", SDK_FRESH_XV },
};

SDK_PRINTF(2, 3)
static bool
refuse(struct sdk_recipe *recipe, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(recipe->fault, sizeof recipe->fault, format, arguments);
	va_end(arguments);
	return false;
}

bool
sdk_recipe_add_variant(struct sdk_recipe *recipe, const char *text)
{
	recipe->deduced = true;
	if (text[0] == '.') {
		sdk_buffer_puts(&recipe->fixed_text, text);
		return true;
	}
	for (size_t i = 0; i < SDK_LENGTH(variants); i++) {
		if (strcmp(text, variants[i].name) == 0) {
			sdk_buffer_puts(&recipe->fixed_text, variants[i].fixed);
			recipe->fresh |= variants[i].fresh;
			return true;
		}
	}
	return refuse(recipe,
	    "-v takes killer, jigsaw, samurai, x, windoku, anti-knight, "
	    "anti-king, non-consecutive, kropki, xv, thermo, arrow, renban, "
	    "whispers, sandwich, or rules that start with a dot, not '%.40s'",
	    text);
}

static bool
take_plain_rules(struct sdk_recipe *recipe, int size)
{
	if (size != 0 && !sdk_size_is_sudoku(size))
		return refuse(recipe,
		    "-s takes 4, 6, 8, 9, 10, 12, 16 or 25, or with "
		    "-v any size up to 16, not '%d'",
		    size);
	recipe->minimizing.rules =
	    &sdk_plain_rules[size != 0 ? size : SDK_CLASSIC];
	return true;
}

static bool
read_fixed_rules(struct sdk_recipe *recipe, int size)
{
	struct sdk_buffer *text = &recipe->fixed_text;
	struct sdk_variant fixed;

	if (text->len == 0) {
		size = size != 0 ? size : SDK_CLASSIC;
		sdk_buffer_printf(text, ".Shape~%dx%d", size, size);
	}
	if (text->failed)
		return false;
	if (!sdk_variant_read(&fixed, sdk_buffer_span(text), size))
		return fixed.fault[0] != '\0' &&
		    refuse(recipe, "-v: %s", fixed.fault);
	recipe->minimizing.rules = fixed.rules;
	recipe->minimizing.fixed =
	    memcpy(recipe->fixed_givens, fixed.cells, sizeof fixed.cells);
	return true;
}

/* Returns false if the text names none. */
static bool
read_grade(struct sdk_recipe *recipe, const char *text)
{
	static const char *const names[] = { "", "easy", "medium", "hard" };

	for (enum sdk_grade grade = SDK_EASY; grade <= SDK_HARD; grade++) {
		if (strcmp(text, names[grade]) == 0) {
			recipe->grade = grade;
			recipe->deduced |= grade != SDK_EASY &&
			    !sdk_recipe_has_pattern(recipe);
			recipe->minimizing.singles_only = !recipe->deduced;
			return true;
		}
	}
	return false;
}

static bool
add_fixed_rules(struct sdk_scope *scope, const struct sdk_removal_options *how)
{
	const struct sdk_topology *topology =
	    sdk_topology_new(how->rules, SDK_NO_GRADE, 0);

	if (topology == NULL)
		return false;
	scope->has_sums |= topology->model->equations != NULL;
	for (int i = 0; i < topology->condition_count; i++) {
		scope->has_clues = true;
		scope->has_condition[topology->conditions[i].technique] = true;
	}
	sdk_topology_free(topology);
	return true;
}

/* Returns false if memory fails. */
static bool
find_scope(struct sdk_scope *scope, const struct sdk_recipe *recipe)
{
	const struct sdk_removal_options *how = &recipe->minimizing;
	const struct sdk_grid *grid = &how->rules->grid;
	unsigned fresh = recipe->fresh;

	*scope = (struct sdk_scope){ .size = grid->size,
		.is_classic = sdk_recipe_is_classic(recipe),
		.is_variant = fresh != 0 || sdk_rules_are_variant(how->rules),
		.has_clues = fresh != 0,
		.has_sums = fresh & (SDK_FRESH_CAGES | SDK_FRESH_ARROWS) };
	scope->starts_with_cage = (fresh & SDK_FRESH_CAGES) &&
	    how->least_givens == 0 &&
	    sdk_count_blanks(grid, how->fixed) == grid->cells;
	scope->has_condition[SDK_CAGE_SUM] = fresh & SDK_FRESH_CAGES;
	scope->has_condition[SDK_THERMOMETER] = fresh & SDK_FRESH_THERMOS;
	scope->has_condition[SDK_ONE_CLUE] = fresh &
	    ~(unsigned)(SDK_FRESH_CAGES | SDK_FRESH_THERMOS |
	        SDK_FRESH_REGIONS);
	scope->has_condition[SDK_LEFTOVERS] = fresh & SDK_FRESH_REGIONS;
	return !sdk_rules_are_variant(how->rules) ||
	    add_fixed_rules(scope, how);
}

static bool
read_band(
    struct sdk_recipe *recipe, const struct sdk_scope *scope, const char *text)
{
	if (!sdk_band_read(&recipe->band, text))
		return refuse(recipe,
		    "-d takes easy, medium, hard, expert, a range such as "
		    "7.0-8.5 or a technique such as x-wing, not '%.40s'",
		    text);
	if (sdk_scope_has_rating(scope, recipe->band))
		return true;
	return refuse(recipe, "no puzzle %sis rated %.40s; %s",
	    scope->is_classic ? "" : "of this size and these rules ", text,
	    scope->starts_with_cage &&
	            recipe->band.most < sdk_least_rating(SDK_CAGE_SUM)
	        ? "a killer is that easy only with givens, from -g"
	        : "sdk-rate(1) lists the ratings");
}

static bool
take_technique(
    struct sdk_recipe *recipe, const struct sdk_scope *scope, const char *name)
{
	const char *obstacle = sdk_scope_obstacle(scope, recipe->technique);

	recipe->band = sdk_recipe_rates_technique(recipe)
	    ? sdk_band_of(recipe->technique)
	    : (struct sdk_band){ 0, SDK_NO_CEILING };
	return obstacle == NULL || refuse(recipe, "-d: %s %s", name, obstacle);
}

static bool
read_difficulty(struct sdk_recipe *recipe, const char *text)
{
	bool is_classic = sdk_recipe_is_classic(recipe);
	struct sdk_scope scope;

	if ((recipe->deduced || !is_classic) && read_grade(recipe, text))
		return true;
	if (!find_scope(&scope, recipe))
		return false;
	recipe->rated = true;
	recipe->deduced |= !is_classic && !sdk_recipe_has_pattern(recipe);
	recipe->technique = sdk_technique_named(text);
	return recipe->technique != SDK_NO_TECHNIQUE
	    ? take_technique(recipe, &scope, text)
	    : read_band(recipe, &scope, text);
}

/* A pattern says by itself how many givens there are, and where. */
static bool
take_pattern_size(struct sdk_recipe *recipe, int *size)
{
	int own = sdk_size_of_cells(strlen(recipe->pattern));

	if (recipe->deduced)
		return refuse(recipe, "-p and -v do not go together");
	if (recipe->minimizing.least_givens != 0)
		return refuse(recipe, "-p and -g do not go together");
	if (recipe->minimizing.symmetry != SDK_NO_SYMMETRY)
		return refuse(recipe, "-p and -y do not go together");
	if (*size != 0 && *size != own)
		return refuse(recipe, "-s is %d, but -p is a %dx%d grid", *size,
		    own, own);
	*size = own;
	return true;
}

static bool
suits_grid(struct sdk_recipe *recipe, const struct sdk_grid *grid)
{
	if (recipe->minimizing.least_givens > grid->cells)
		return refuse(
		    recipe, "-g: the grid has only %d cells", grid->cells);
	if (!sdk_has_symmetry(grid, recipe->minimizing.symmetry))
		return refuse(recipe, "-y: " SDK_SYMMETRY_LACKING);
	if (recipe->fresh != 0 && grid->size < FEWEST_DIGITS)
		return refuse(recipe,
		    "-v: drawing clues is not supported with under %d digits",
		    FEWEST_DIGITS);
	if ((recipe->fresh & SDK_FRESH_CAGES) && grid->block_count > 0)
		return refuse(
		    recipe, "-v: killer is not supported with extra cells");
	if ((recipe->fresh & SDK_FRESH_REGIONS) &&
	    (!sdk_grid_is_square(grid) || grid->region_size != grid->size))
		return refuse(recipe,
		    "-v: jigsaw is not supported unless the grid has N by N "
		    "cells, N digits and regions of N");
	if ((recipe->fresh & SDK_FRESH_SANDWICHES) &&
	    (grid->subgrids > 1 || grid->main_cells != grid->size * grid->size))
		return refuse(recipe,
		    "-v: sandwich is not supported unless the grid has N by N "
		    "cells and N digits");
	return true;
}

/* Zeros alone come to 0, so a seed with no options is left as it is. */
static uint64_t
mix(uint64_t hash, unsigned word)
{
	hash = (hash + word) * UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ hash >> 32;
}

/*
 * A hash of what is asked, however the options spelt it. With the bare seed,
 * the easy and the hard puzzles of a book would share their solutions.
 */
static uint64_t
fingerprint(const struct sdk_recipe *recipe)
{
	const struct sdk_removal_options *how = &recipe->minimizing;
	const int choices[] = { (int)recipe->fresh, recipe->deduced,
		(int)recipe->grade, recipe->band.least, recipe->band.most,
		(int)recipe->technique, (int)how->symmetry, how->least_givens };
	uint64_t hash = 0;

	for (size_t i = 0; i < SDK_LENGTH(choices); i++)
		hash = mix(hash, (unsigned)choices[i]);
	for (size_t i = 0; i < how->rules->text.len; i++)
		hash = mix(hash, (uint8_t)how->rules->text.text[i]);
	for (int i = 0; how->fixed != NULL && i < how->rules->grid.cells; i++)
		hash = mix(hash, (uint8_t)how->fixed[i]);
	for (const char *cell = recipe->pattern; *cell != '\0'; cell++)
		hash = mix(hash, *cell != '.');
	return hash;
}

bool
sdk_recipe_settle(struct sdk_recipe *recipe, int size, const char *difficulty)
{
	if (sdk_recipe_has_pattern(recipe) && !take_pattern_size(recipe, &size))
		return false;

	/* These two have boxes, but need rules to state their shape. */
	recipe->deduced |= size == 8 || size == 10;
	if (!(recipe->deduced ? read_fixed_rules(recipe, size)
	                      : take_plain_rules(recipe, size)))
		return false;
	if (!suits_grid(recipe, &recipe->minimizing.rules->grid) ||
	    (difficulty != NULL && !read_difficulty(recipe, difficulty)))
		return false;
	recipe->seed ^= fingerprint(recipe);
	return true;
}

void
sdk_recipe_free(struct sdk_recipe *recipe)
{
	sdk_buffer_free(&recipe->fixed_text);
	sdk_rules_free(recipe->minimizing.rules);
}
