/*
 * Whatever runs under a digit is pale, and no two rules differ by their colour
 * alone.
 */
#include "print/paint/style_table.h"

enum {
	BLACK = 0x000000,
	SLATE = 0x707070,
	GREY = 0x949494,
	STONE = 0xb0b0b0,
	SILVER = 0xc8c8c8,
	ASH = 0xd6d6d6,
	MIST = 0xe4e4e4,
	SAND = 0xf4e3b5,
	BROWN = 0xb06a1c,
	RED = 0xd04848,
	ROSE = 0xf09a9a,
	PINK = 0xfbdcdc,
	ORANGE = 0xf7a95c,
	GOLD = 0xf2d879,
	OLIVE = 0x9aa648,
	GREEN = 0x6fd06f,
	TEAL = 0x5cc4bc,
	BLUE = 0x6fb1e8,
	LILAC = 0x9aa4ee,
	VIOLET = 0xbfa0ee,
	PURPLE = 0xe2aaf0
};

/* Each of these chooses among a rule's sentences, by the end of its name. */

static const char *
by_values_varying(const struct sdk_census *census, const struct sdk_clue *c)
{
	return census->use[c->rule].values_vary ? "-varied" : "";
}

static const char *
by_being_several(const struct sdk_census *census, const struct sdk_clue *c)
{
	return census->use[c->rule].clues > 1 ? "-lettered" : "";
}

static const char *
by_area(const struct sdk_census *census, const struct sdk_clue *c)
{
	if (sdk_block_of(&census->rules->grid, c->cells[0]) != NULL)
		return c->value > 0 ? "-block-sized" : "-block";
	return c->value > 0 ? "-sized" : "";
}

static const char *
by_framing(const struct sdk_census *census, const struct sdk_clue *c)
{
	(void)c;
	return census->outside_rules > 1 ? "-framed" : "";
}

static const char *
by_way(const struct sdk_census *census, const struct sdk_clue *c)
{
	(void)census;
	return c->value == 'R' ? "-row" : "-column";
}

static const char *
by_parity(const struct sdk_census *census, const struct sdk_clue *c)
{
	static const char *const names[] = {
		[SDK_MIXED] = "one-of", [SDK_ODD] = "odd", [SDK_EVEN] = "even"
	};

	return names[sdk_parity_of(&census->rules->grid, (sdk_digits)c->value)];
}

/* clang-format off */
#define CUSTOM { .shape = &sdk_custom_shape, .brush = { RED, 0.02, 0, 0 }, \
	.core = { ROSE, 0.06, 0, 0 } }

const struct sdk_look sdk_looks[SDK_RULE_KINDS] = {
	[SDK_ALL_DIFFERENT] = { .shape = &sdk_cage_shape, .brush.colour = SLATE,
		.fill = MIST },
	[SDK_AND] = CUSTOM,
	[SDK_ANTI_CONSECUTIVE] = { .shape = NULL },
	[SDK_ANTI_KING] = { .shape = NULL },
	[SDK_ANTI_KNIGHT] = { .shape = NULL },
	[SDK_ANTI_TAXICAB] = { .shape = NULL },
	[SDK_ARROW] = { .shape = &sdk_arrow_shape,
		.brush = { GREY, 0.05, 0, 0 }, .first = SDK_CIRCLE,
		.branches = true },
	[SDK_BETWEEN] = { .shape = &sdk_line_shape,
		.brush = { BLUE, 0.07, 0, 0 }, .first = SDK_CIRCLE,
		.last = SDK_CIRCLE },
	[SDK_BLACK_DOT] = { .shape = &sdk_dot_shape, .fill = BLACK },
	[SDK_CAGE] = { .shape = &sdk_cage_shape,
		.brush = { BLACK, 0.015, 0.07, 0.09 }, .label = "#" },
	[SDK_CONNECTED_VALUES] = { .choose = by_area },
	[SDK_CONTAIN_AT_LEAST] = { .shape = &sdk_cage_shape,
		.brush.colour = BLACK, .label = "($)" },
	[SDK_CONTAIN_EXACT] = { .shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "[$]" },
	[SDK_COUNT_DISTINCT] = { .shape = &sdk_line_shape,
		.brush = { OLIVE, 0.05, 0, 0 }, .first = SDK_SQUARE },
	[SDK_COUNTING_CIRCLES] = { .choose = by_being_several,
		.shape = &sdk_rings_shape, .brush.colour = BLACK,
		.fill = SDK_WHITE },
	[SDK_DIAGONAL] = { .shape = &sdk_diagonal_shape,
		.brush = { BLUE, 0.04, 0, 0 } },
	[SDK_DIFFERENCE] = { .shape = &sdk_dot_shape, .fill = SDK_WHITE },
	[SDK_DISJOINT_SETS] = { .shape = NULL },
	[SDK_DOUBLE_ARROW] = { .shape = &sdk_double_arrow_shape,
		.brush = { GREY, 0.05, 0, 0 }, .first = SDK_CIRCLE,
		.last = SDK_CIRCLE },
	[SDK_DUTCH_FLATMATES] = { .shape = NULL },
	[SDK_ENTROPIC] = { .shape = &sdk_line_shape,
		.brush = { ORANGE, 0.18, 0, 0 },
		.core = { SDK_WHITE, 0.09, 0, 0.2 } },
	[SDK_EQUAL_SUM] = { .shape = &sdk_twins_shape, .brush.colour = BLACK,
		.label = "=" },
	[SDK_EQUALITY_CAGE] = { .shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "EQ" },
	[SDK_GLOBAL_ENTROPY] = { .shape = NULL },
	[SDK_GLOBAL_MOD] = { .shape = NULL },
	[SDK_GREATER_THAN] = { .shape = &sdk_chevron_shape,
		.brush.width = 0.04 },
	[SDK_HIDDEN_SKYSCRAPER] = { .choose = by_framing,
		.shape = &sdk_outside_shape, .first = SDK_DIAMOND },
	[SDK_INDEXING] = { .choose = by_way, .shape = &sdk_letters_shape,
		.fill = PINK },
	[SDK_JIGSAW] = { .shape = &sdk_jigsaw_shape,
		.brush = { BROWN, 0.05, 0, 0 } },
	[SDK_LITTLE_KILLER] = { .shape = &sdk_little_killer_shape,
		.brush.width = 0.03 },
	[SDK_LOCKOUT] = { .choose = by_values_varying, .shape = &sdk_line_shape,
		.brush = { LILAC, 0.07, 0, 0 }, .first = SDK_DIAMOND,
		.last = SDK_DIAMOND },
	[SDK_LOOK_AND_SAY] = { .shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "\"^\"" },
	[SDK_LUNCHBOX] = { .shape = &sdk_ordered_cage_shape,
		.brush.colour = BLACK, .core = { STONE, 0.04, 0, 0 },
		.label = "L#" },
	[SDK_MODULAR] = { .choose = by_values_varying, .shape = &sdk_line_shape,
		.brush = { TEAL, 0.18, 0, 0 },
		.core = { SDK_WHITE, 0.06, 0.2, 0.2 } },
	[SDK_NFA] = CUSTOM,
	[SDK_NUMBERED_ROOM] = { .choose = by_framing,
		.shape = &sdk_outside_shape, .first = SDK_HEXAGON },
	[SDK_OR] = CUSTOM,
	[SDK_PAIR] = CUSTOM,
	[SDK_PAIR_X] = CUSTOM,
	[SDK_PALINDROME] = { .shape = &sdk_line_shape,
		.brush = { STONE, 0.15, 0, 0.2 } },
	[SDK_PILL_ARROW] = { .shape = &sdk_arrow_shape,
		.brush = { GREY, 0.05, 0, 0 }, .first = SDK_PILL,
		.branches = true },
	[SDK_QUAD] = { .shape = &sdk_quad_shape },
	[SDK_RATIO] = { .shape = &sdk_dot_shape, .fill = BLACK },
	[SDK_REGEX] = CUSTOM,
	[SDK_REGION_SAME_VALUES] = { .shape = NULL },
	[SDK_REGION_SUM_LINE] = { .shape = &sdk_band_shape,
		.brush = { BLUE, 0.19, 0, 0 },
		.core = { SDK_WHITE, 0.0855, 0, 0 } },
	[SDK_RELLIK_CAGE] = { .shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "R#" },
	[SDK_RENBAN] = { .shape = &sdk_line_shape,
		.brush = { PURPLE, 0.15, 0, 0 } },
	[SDK_SAME_VALUES] = { .shape = &sdk_twins_shape, .brush.colour = BROWN,
		.fill = SAND, .label = "" },
	[SDK_SANDWICH] = { .shape = &sdk_outside_shape },
	[SDK_SKYSCRAPER] = { .choose = by_framing, .shape = &sdk_outside_shape,
		.first = SDK_SQUARE },
	[SDK_STRICT_KROPKI] = { .shape = NULL },
	[SDK_STRICT_RATIO] = { .shape = NULL },
	[SDK_STRICT_WHITE_DOT] = { .shape = NULL },
	[SDK_STRICT_XV] = { .shape = NULL },
	[SDK_SUM] = { .shape = &sdk_cage_shape,
		.brush = { BLACK, 0.04, 0, 0.1 }, .label = "#" },
	[SDK_SUM_LINE] = { .choose = by_values_varying,
		.shape = &sdk_line_shape, .brush = { GOLD, 0.18, 0, 0 },
		.core = { BROWN, 0.025, 0, 0 } },
	[SDK_THERMO] = { .shape = &sdk_band_shape,
		.brush = { SILVER, 0.27, 0, 0 }, .first = SDK_BULB,
		.branches = true },
	[SDK_V] = { .shape = &sdk_numeral_shape, .label = "V" },
	[SDK_VALUE_INDEXING] = { .shape = &sdk_line_shape,
		.brush = { SLATE, 0.04, 0.1, 0.12 }, .first = SDK_HEXAGON },
	[SDK_WHISPER] = { .choose = by_values_varying, .shape = &sdk_line_shape,
		.brush = { GREEN, 0.12, 0.16, 0.173 } },
	[SDK_WHITE_DOT] = { .shape = &sdk_dot_shape, .fill = SDK_WHITE },
	[SDK_WINDOKU] = { .shape = &sdk_shade_shape, .fill = MIST },
	[SDK_X] = { .shape = &sdk_numeral_shape, .label = "X" },
	[SDK_X_SUM] = { .choose = by_framing, .shape = &sdk_outside_shape,
		.first = SDK_CIRCLE },
	[SDK_ZIPPER] = { .shape = &sdk_zipper_shape,
		.brush = { VIOLET, 0.08, 0, 0 } },
	[SDK_ONE_OF] = { .choose = by_parity, .shape = &sdk_one_of_shape,
		.brush.colour = ASH },
};
/* clang-format on */
