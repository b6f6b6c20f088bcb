#include "generate/recipe.h"

#include <stdio.h>

#include "generate/feasibility.h"
#include "puzzle/notation.h"

#define SAMURAI ".Shape~9x9.Grids~R1C1~R1Cd~R7C7~RdC1~RdCd"

/* With fewer digits, regions cannot bend, and clues say too little. */
enum { FEWEST_DIGITS = 4 };

static const struct {
	const char *name, *fixed;
	unsigned random_clues;
} variants[] = {
	{ "anti-king", ".AntiKing", 0 },
	{ "anti-knight", ".AntiKnight", 0 },
	{ "arrow", "", SDK_RANDOM_ARROWS },
	{ "jigsaw", "", SDK_RANDOM_REGIONS },
	{ "killer", "", SDK_RANDOM_CAGES },
	{ "kropki", "", SDK_RANDOM_DOTS },
	{ "non-consecutive", ".AntiConsecutive", 0 },
	{ "renban", "", SDK_RANDOM_RENBANS },
	{ "samurai", SAMURAI, 0 },
	{ "sandwich", "", SDK_RANDOM_SANDWICHES },
	{ "thermo", "", SDK_RANDOM_THERMOS },
	{ "whispers", "", SDK_RANDOM_WHISPERS },
	{ "windoku", ".Windoku", 0 },
	{ "x", ".Diagonal~1.Diagonal~-1", 0 },
	{ "xv", "", SDK_RANDOM_XV },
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
	recipe->by_logic = true;
	if (text[0] == '.') {
		sdk_buffer_puts(&recipe->fixed_text, text);
		return true;
	}
	for (size_t i = 0; i < SDK_LENGTH(variants); i++) {
		if (sdk_same_word(text, variants[i].name)) {
			sdk_buffer_puts(&recipe->fixed_text, variants[i].fixed);
			recipe->random_clues |= variants[i].random_clues;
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

	if (size > SDK_MAX_VARIANT_SIZE)
		return refuse(recipe, "-s: a variant is at most %dx%d",
		    SDK_MAX_VARIANT_SIZE, SDK_MAX_VARIANT_SIZE);
	if (size != 0 && size != SDK_CLASSIC &&
	    sdk_span_mentions(sdk_buffer_span(text), SAMURAI))
		return refuse(
		    recipe, "-s is %d, but a samurai's grids are 9x9", size);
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

/* Returns false if the text is not the name of a grade. */
static bool
read_grade(struct sdk_recipe *recipe, const char *text)
{
	static const char *const names[] = { "", "easy", "medium", "hard" };

	for (enum sdk_grade grade = SDK_EASY; grade <= SDK_HARD; grade++) {
		if (sdk_same_word(text, names[grade])) {
			recipe->grade = grade;
			recipe->by_logic |= grade != SDK_EASY &&
			    !sdk_recipe_has_pattern(recipe);
			recipe->minimizing.singles_only = !recipe->by_logic;
			return true;
		}
	}
	return false;
}

static bool
add_fixed_rules(
    struct sdk_features *features, const struct sdk_removal_options *how)
{
	const struct sdk_topology *topology =
	    sdk_topology_new(how->rules, SDK_NO_GRADE, 0);

	if (topology == NULL)
		return false;
	features->has_sums |= topology->model->equations != NULL;
	for (int i = 0; i < topology->condition_count; i++) {
		features->has_clues = true;
		features->has_condition[topology->conditions[i].technique] =
		    true;
	}
	sdk_topology_free(topology);
	return true;
}

/* Returns false if memory fails. */
static bool
find_features(struct sdk_features *features, const struct sdk_recipe *recipe)
{
	const struct sdk_removal_options *how = &recipe->minimizing;
	const struct sdk_grid *grid = &how->rules->grid;
	unsigned random_clues = recipe->random_clues;

	*features = (struct sdk_features){ .size = grid->size,
		.is_classic = sdk_recipe_is_classic(recipe),
		.is_variant =
		    random_clues != 0 || sdk_rules_are_variant(how->rules),
		.has_clues = random_clues != 0,
		.has_sums =
		    random_clues & (SDK_RANDOM_CAGES | SDK_RANDOM_ARROWS) };
	features->starts_with_cage = (random_clues & SDK_RANDOM_CAGES) &&
	    how->least_givens == 0 &&
	    sdk_count_blanks(grid, how->fixed) == grid->cells;
	features->has_condition[SDK_CAGE_SUM] = random_clues & SDK_RANDOM_CAGES;
	features->has_condition[SDK_THERMOMETER] =
	    random_clues & SDK_RANDOM_THERMOS;
	features->has_condition[SDK_ONE_CLUE] = random_clues &
	    ~(unsigned)(SDK_RANDOM_CAGES | SDK_RANDOM_THERMOS |
	        SDK_RANDOM_REGIONS);
	features->has_condition[SDK_LEFTOVERS] =
	    random_clues & SDK_RANDOM_REGIONS;
	return !sdk_rules_are_variant(how->rules) ||
	    add_fixed_rules(features, how);
}

static bool
read_range(struct sdk_recipe *recipe, const struct sdk_features *features,
    const char *text)
{
	if (!sdk_range_read(&recipe->range, text))
		return refuse(recipe,
		    "-d takes easy, medium, hard, expert, a range such as "
		    "7.0-8.5 or a technique such as x-wing, not '%.40s'",
		    text);
	if (sdk_range_is_feasible(features, recipe->range))
		return true;
	if (features->is_classic && recipe->range.least > SDK_BEYOND &&
	    recipe->range.least <= recipe->range.most)
		return refuse(recipe,
		    "-d: %.40s would need nested chains, which are beyond the "
		    "puzzles that can be made",
		    text);
	return refuse(recipe, "no puzzle %sis rated %.40s; %s",
	    features->is_classic ? "" : "of this size and these rules ", text,
	    features->starts_with_cage &&
	            recipe->range.most < sdk_least_rating(SDK_CAGE_SUM)
	        ? "a killer is that easy only with givens, from -g"
	        : "sdk-rate(1) lists the ratings");
}

static bool
take_technique(struct sdk_recipe *recipe, const struct sdk_features *features,
    const char *name)
{
	const char *obstacle =
	    sdk_technique_obstacle(features, recipe->technique);

	recipe->range = sdk_recipe_rates_technique(recipe)
	    ? sdk_range_of_technique(recipe->technique)
	    : (struct sdk_rating_range){ 0, SDK_NO_CEILING };
	return obstacle == NULL || refuse(recipe, "-d: %s %s", name, obstacle);
}

static bool
read_difficulty(struct sdk_recipe *recipe, const char *text)
{
	bool is_classic = sdk_recipe_is_classic(recipe);
	struct sdk_features features;

	if ((recipe->by_logic || !is_classic) && read_grade(recipe, text))
		return true;
	if (!find_features(&features, recipe))
		return false;
	recipe->rated = true;
	recipe->by_logic |= !is_classic && !sdk_recipe_has_pattern(recipe);
	recipe->technique = sdk_technique_named(text);
	return recipe->technique != SDK_NO_TECHNIQUE
	    ? take_technique(recipe, &features, text)
	    : read_range(recipe, &features, text);
}

/* A pattern says by itself how many givens there are, and where. */
static bool
take_pattern_size(struct sdk_recipe *recipe, int *size)
{
	int own = sdk_size_of_cells(strlen(recipe->pattern));

	if (recipe->by_logic)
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
	if (recipe->random_clues != 0 && grid->size < FEWEST_DIGITS)
		return refuse(recipe,
		    "-v: drawing clues is not supported with under %d digits",
		    FEWEST_DIGITS);
	if ((recipe->random_clues & SDK_RANDOM_CAGES) && grid->block_count > 0)
		return refuse(
		    recipe, "-v: killer is not supported with extra cells");
	if ((recipe->random_clues & SDK_RANDOM_REGIONS) &&
	    (!sdk_grid_is_square(grid) || grid->region_size != grid->size))
		return refuse(recipe,
		    "-v: jigsaw is not supported unless the grid has N by N "
		    "cells, N digits and regions of N");
	if ((recipe->random_clues & SDK_RANDOM_SANDWICHES) &&
	    (grid->subgrids > 1 || grid->main_cells != grid->size * grid->size))
		return refuse(recipe,
		    "-v: sandwich is not supported unless the grid has N by N "
		    "cells and N digits");
	return true;
}

/* Mixing only zeros gives 0, so a seed with no options stays as it is. */
static uint64_t
mix(uint64_t hash, unsigned word)
{
	hash = (hash + word) * UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ hash >> 32;
}

/*
 * Hashes what is asked, however the options spelt it. With the bare seed, the
 * easy and the hard puzzles of a book would share their solutions.
 */
static uint64_t
fingerprint(const struct sdk_recipe *recipe)
{
	const struct sdk_removal_options *how = &recipe->minimizing;
	const int choices[] = { (int)recipe->random_clues, recipe->by_logic,
		(int)recipe->grade, recipe->range.least, recipe->range.most,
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

	/* These sizes have boxes, but need rules to state their shape. */
	recipe->by_logic |= size == 8 || size == 10;
	if (!(recipe->by_logic ? read_fixed_rules(recipe, size)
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

bool
sdk_recipe_accepts(const struct sdk_recipe *recipe, struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, int *tenths)
{
	struct sdk_rating_range range = recipe->rated
	    ? recipe->range
	    : (struct sdk_rating_range){ 0, SDK_NO_CEILING };
	enum sdk_technique wanted = recipe->technique;
	bool is_rated = sdk_recipe_rates_technique(recipe);

	*tenths = 0;
	if (wanted != SDK_NO_TECHNIQUE && !is_rated &&
	    sdk_players_hardest(deducer, puzzle, wanted) != wanted)
		return false;

	struct sdk_rating rating = sdk_ladder_rate(deducer, puzzle,
	    range.most < SDK_BEYOND ? range.most : SDK_NO_CEILING);

	*tenths = rating.tenths;
	return rating.tenths >= range.least && rating.tenths <= range.most &&
	    (!is_rated || rating.technique == wanted);
}
