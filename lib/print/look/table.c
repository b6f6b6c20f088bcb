/*
 * Whatever runs under a digit is pale, and no two rules differ by their colour
 * alone.
 */
#include "print/look/table.h"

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

/* Each of these chooses among a look's sentences. */

static int
by_values_varying(const struct sdk_census *census, const struct sdk_clue *c)
{
	return census->use[c->rule].values_vary;
}

static int
by_being_several(const struct sdk_census *census, const struct sdk_clue *c)
{
	return census->use[c->rule].clues > 1;
}

static int
by_having_value(const struct sdk_census *census, const struct sdk_clue *c)
{
	(void)census;
	return c->value > 0;
}

static int
by_way(const struct sdk_census *census, const struct sdk_clue *c)
{
	(void)census;
	return c->value == 'R';
}

static int
by_replacing_boxes(const struct sdk_census *census, const struct sdk_clue *c)
{
	return sdk_replaces_boxes(census->rules, c);
}

static int
by_parity(const struct sdk_census *census, const struct sdk_clue *c)
{
	return (int)sdk_parity_of(&census->rules->grid, (sdk_digits)c->value);
}

/* clang-format off */
#define CUSTOM { \
	{ "Each numbered red line or outline has a custom rule, " \
	  "which only its setter can explain." }, \
	.shape = &sdk_custom_shape, .brush = { RED, 0.02, 0, 0 }, \
	.core = { ROSE, 0.06, 0, 0 } }

const struct sdk_look sdk_looks[SDK_RULE_KINDS] = {
	[SDK_ALL_DIFFERENT] = {
		{ "Digits in a grey outlined region differ." },
		.shape = &sdk_cage_shape, .brush.colour = SLATE, .fill = MIST },
	[SDK_AND] = CUSTOM,
	[SDK_ANTI_CONSECUTIVE] = {
		{ "Cells that share an edge never hold consecutive digits." },
		.shape = NULL },
	[SDK_ANTI_KING] = {
		{ "Cells that touch at a corner differ." },
		.shape = NULL },
	[SDK_ANTI_KNIGHT] = {
		{ "Cells a knight's move apart differ." },
		.shape = NULL },
	[SDK_ANTI_TAXICAB] = {
		{ "No digit N is exactly N steps, across and down, from "
		  "another N." },
		.shape = NULL },
	[SDK_ARROW] = {
		{ "Digits on an arrow total the one in its circle." },
		.shape = &sdk_arrow_shape, .brush = { GREY, 0.05, 0, 0 },
		.first = SDK_CIRCLE, .branches = true },
	[SDK_BETWEEN] = {
		{ "Digits on a line that joins two circles lie strictly "
		  "between those in the circles." },
		.shape = &sdk_line_shape, .brush = { BLUE, 0.07, 0, 0 },
		.first = SDK_CIRCLE, .last = SDK_CIRCLE },
	[SDK_BLACK_DOT] = {
		{ "At a black dot, one digit is twice the other." },
		.shape = &sdk_dot_shape, .fill = BLACK },
	[SDK_CAGE] = {
		{ "Digits in a dashed cage differ, and total the number in "
		  "its corner." },
		.shape = &sdk_cage_shape,
		.brush = { BLACK, 0.015, 0.07, 0.09 }, .label = "#" },
	[SDK_CONNECTED_VALUES] = {
		{ "The cells of & with a digit from {$} form one area, "
		  "joined by edges.",
		  "The cells of & with a digit from {$} form one area of "
		  "size #, joined by edges." },
		.choose = by_having_value },
	[SDK_CONTAIN_AT_LEAST] = {
		{ "A cage with digits in ( ) holds each at least as often "
		  "as it is listed." },
		.shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "($)" },
	[SDK_CONTAIN_EXACT] = {
		{ "A cage with digits in [ ] holds each exactly as often as "
		  "it is listed." },
		.shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "[$]" },
	[SDK_COUNT_DISTINCT] = {
		{ "The digit in a square counts the different digits on the "
		  "rest of its line." },
		.shape = &sdk_line_shape, .brush = { OLIVE, 0.05, 0, 0 },
		.first = SDK_SQUARE },
	[SDK_COUNTING_CIRCLES] = {
		{ "A digit in a large thin circle says how many such "
		  "circles hold that digit.",
		  "A digit in a large thin circle says how many circles "
		  "with the same letter hold that digit." },
		.choose = by_being_several, .shape = &sdk_rings_shape,
		.brush.colour = BLACK, .fill = SDK_WHITE },
	[SDK_DIAGONAL] = {
		{ "Digits on a marked diagonal differ." },
		.shape = &sdk_diagonal_shape, .brush = { BLUE, 0.04, 0, 0 } },
	[SDK_DIFFERENCE] = {
		{ "A number in a white dot is its two digits' difference." },
		.shape = &sdk_dot_shape, .fill = SDK_WHITE },
	[SDK_DISJOINT_SETS] = {
		{ "Cells at the same place in their boxes differ." },
		.shape = NULL },
	[SDK_DOUBLE_ARROW] = {
		{ "Digits on a double arrow have the same total as those in "
		  "its two circles." },
		.shape = &sdk_double_arrow_shape,
		.brush = { GREY, 0.05, 0, 0 }, .first = SDK_CIRCLE,
		.last = SDK_CIRCLE },
	[SDK_DUTCH_FLATMATES] = {
		{ "Each 5 has a 1 just above it or a 9 just below it." },
		.shape = NULL },
	[SDK_ENTROPIC] = {
		{ "Any three successive cells on an orange line with white "
		  "dots hold one each of 1-3, 4-6 and 7-9." },
		.shape = &sdk_line_shape, .brush = { ORANGE, 0.18, 0, 0 },
		.core = { SDK_WHITE, 0.09, 0, 0.2 } },
	[SDK_EQUAL_SUM] = {
		{ "Cages marked = and the same letter have equal totals." },
		.shape = &sdk_twins_shape, .brush.colour = BLACK,
		.label = "=" },
	[SDK_EQUALITY_CAGE] = {
		{ "Digits in a cage marked EQ differ; half are odd and half "
		  "even, half low and half high." },
		.shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "EQ" },
	[SDK_GLOBAL_ENTROPY] = {
		{ "Every 2x2 square holds a digit from each of 1-3, 4-6 and "
		  "7-9." },
		.shape = NULL },
	[SDK_GLOBAL_MOD] = {
		{ "Every 2x2 square holds digits with all three remainders "
		  "on division by 3." },
		.shape = NULL },
	[SDK_GREATER_THAN] = {
		{ "A > sign points to the smaller digit." },
		.shape = &sdk_chevron_shape, .brush.width = 0.04 },
	[SDK_HIDDEN_SKYSCRAPER] = {
		{ "Hidden skyscrapers: a number* outside the grid is the "
		  "first digit, from there, that stands behind a greater "
		  "one." },
		.shape = &sdk_outside_shape, .first = SDK_DIAMOND },
	[SDK_INDEXING] = {
		{ "A digit X marked C in column N puts an N in column X of "
		  "its row.",
		  "A digit X marked R in row N puts an N in row X of its "
		  "column." },
		.choose = by_way, .shape = &sdk_letters_shape, .fill = PINK },
	[SDK_JIGSAW] = {
		{ "Digits in a region with a brown outline differ.",
		  "" },
		.choose = by_replacing_boxes, .shape = &sdk_jigsaw_shape,
		.brush = { BROWN, 0.05, 0, 0 } },
	[SDK_LITTLE_KILLER] = {
		{ "A number with an arrow outside the grid is the total of "
		  "that diagonal, where digits may repeat." },
		.shape = &sdk_little_killer_shape, .brush.width = 0.03 },
	[SDK_LOCKOUT] = {
		{ "The digits in a line's two diamonds differ by at least "
		  "#, and its other digits are above both or below both.",
		  "The digits in a line's two diamonds differ by at least "
		  "its number, and its other digits are above both or below "
		  "both." },
		.choose = by_values_varying, .shape = &sdk_line_shape,
		.brush = { LILAC, 0.07, 0, 0 }, .first = SDK_DIAMOND,
		.last = SDK_DIAMOND },
	[SDK_LOOK_AND_SAY] = {
		{ "Read a cage's number in quotes aloud: \"1325\" is "
		  "exactly one 3 and two 5s." },
		.shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "\"^\"" },
	[SDK_LUNCHBOX] = {
		{ "Digits in a cage marked L differ, and those lying "
		  "between its lowest and highest total its number." },
		.shape = &sdk_ordered_cage_shape, .brush.colour = BLACK,
		.core = { STONE, 0.04, 0, 0 }, .label = "L#" },
	[SDK_MODULAR] = {
		{ "Along a teal line with white dashes, any # successive "
		  "digits have different remainders on division by #.",
		  "Along a teal line with white dashes and a number N, any "
		  "N successive digits have different remainders on "
		  "division by N." },
		.choose = by_values_varying, .shape = &sdk_line_shape,
		.brush = { TEAL, 0.18, 0, 0 },
		.core = { SDK_WHITE, 0.06, 0.2, 0.2 } },
	[SDK_NFA] = CUSTOM,
	[SDK_NUMBERED_ROOM] = {
		{ "Numbered rooms: a number* outside the grid is the digit "
		  "in the Nth cell from there, where N is the digit in the "
		  "first." },
		.shape = &sdk_outside_shape, .first = SDK_HEXAGON },
	[SDK_OR] = CUSTOM,
	[SDK_PAIR] = CUSTOM,
	[SDK_PAIR_X] = CUSTOM,
	[SDK_PALINDROME] = {
		{ "A dotted grey line reads the same from either end." },
		.shape = &sdk_line_shape, .brush = { STONE, 0.15, 0, 0.2 } },
	[SDK_PILL_ARROW] = {
		{ "Digits on an arrow from a pill total the number in it, "
		  "read across or down." },
		.shape = &sdk_arrow_shape, .brush = { GREY, 0.05, 0, 0 },
		.first = SDK_PILL, .branches = true },
	[SDK_QUAD] = {
		{ "Digits in a circle on a corner appear in the four cells "
		  "round it." },
		.shape = &sdk_quad_shape },
	[SDK_RATIO] = {
		{ "A number in a black dot is its two digits' ratio." },
		.shape = &sdk_dot_shape, .fill = BLACK },
	[SDK_REGEX] = CUSTOM,
	[SDK_REGION_SAME_VALUES] = {
		{ "The largest rows, columns and regions all hold the same "
		  "set of digits." },
		.shape = NULL },
	[SDK_REGION_SUM_LINE] = {
		{ "Thick borders cut a double blue line into parts with "
		  "equal totals." },
		.shape = &sdk_band_shape, .brush = { BLUE, 0.19, 0, 0 },
		.core = { SDK_WHITE, 0.0855, 0, 0 } },
	[SDK_RELLIK_CAGE] = {
		{ "Digits in a cage marked R differ, and no set of them "
		  "totals its number." },
		.shape = &sdk_cage_shape, .brush.colour = BLACK,
		.label = "R#" },
	[SDK_RENBAN] = {
		{ "A solid purple line holds a run of consecutive digits, "
		  "in any order." },
		.shape = &sdk_line_shape, .brush = { PURPLE, 0.15, 0, 0 } },
	[SDK_SAME_VALUES] = {
		{ "Tinted shapes with the same letter hold the same digits, "
		  "in any order." },
		.shape = &sdk_twins_shape, .brush.colour = BROWN,
		.fill = SAND, .label = "" },
	[SDK_SANDWICH] = {
		{ "A bold number outside the grid is the total between the "
		  "lowest and highest digits of its row or column." },
		.shape = &sdk_outside_shape },
	[SDK_SKYSCRAPER] = {
		{ "Skyscrapers: a number* outside the grid counts the "
		  "digits, from there, that are greater than all before "
		  "them." },
		.shape = &sdk_outside_shape, .first = SDK_SQUARE },
	[SDK_STRICT_KROPKI] = {
		{ "Adjacent digits with no dot are not consecutive, nor is "
		  "one twice the other." },
		.shape = NULL },
	[SDK_STRICT_RATIO] = {
		{ "Of adjacent digits with no dot, neither is # times the "
		  "other." },
		.shape = NULL },
	[SDK_STRICT_WHITE_DOT] = {
		{ "Adjacent digits with no dot are not consecutive." },
		.shape = NULL },
	[SDK_STRICT_XV] = {
		{ "Adjacent digits with no X or V total neither 10 nor 5." },
		.shape = NULL },
	[SDK_SUM] = {
		{ "Digits in a dotted cage may repeat, and total the number "
		  "in its corner." },
		.shape = &sdk_cage_shape, .brush = { BLACK, 0.04, 0, 0.1 },
		.label = "#" },
	[SDK_SUM_LINE] = {
		{ "A gold line with a dark thread divides into runs that "
		  "each total #.",
		  "A gold line with a dark thread divides into runs that "
		  "each total its number." },
		.choose = by_values_varying, .shape = &sdk_line_shape,
		.brush = { GOLD, 0.18, 0, 0 }, .core = { BROWN, 0.025, 0, 0 } },
	[SDK_THERMO] = {
		{ "Digits rise along a thermometer from its bulb." },
		.shape = &sdk_band_shape, .brush = { SILVER, 0.27, 0, 0 },
		.first = SDK_BULB, .branches = true },
	[SDK_V] = {
		{ "Digits at a V total 5." },
		.shape = &sdk_numeral_shape, .label = "V" },
	[SDK_VALUE_INDEXING] = {
		{ "On a line from a hexagon, the second digit says how many "
		  "cells further on the hexagon's digit stands again." },
		.shape = &sdk_line_shape, .brush = { SLATE, 0.04, 0.1, 0.12 },
		.first = SDK_HEXAGON },
	[SDK_WHISPER] = {
		{ "Neighbours on a dashed green line differ by at least #.",
		  "Neighbours on a dashed green line differ by at least its "
		  "number." },
		.choose = by_values_varying, .shape = &sdk_line_shape,
		.brush = { GREEN, 0.12, 0.16, 0.173 } },
	[SDK_WHITE_DOT] = {
		{ "Digits at a white dot are consecutive." },
		.shape = &sdk_dot_shape, .fill = SDK_WHITE },
	[SDK_WINDOKU] = {
		{ "Digits in a shaded window differ." },
		.shape = &sdk_shade_shape, .fill = MIST },
	[SDK_X] = {
		{ "Digits at an X total 10." },
		.shape = &sdk_numeral_shape, .label = "X" },
	[SDK_X_SUM] = {
		{ "X-sums: a number* outside the grid is the total of the "
		  "first X digits from there, where X is the first." },
		.shape = &sdk_outside_shape, .first = SDK_CIRCLE },
	[SDK_ZIPPER] = {
		{ "On a thin violet zipper, each two digits equally far "
		  "from the spot have the same total. A cell under the spot "
		  "holds that total." },
		.shape = &sdk_zipper_shape, .brush = { VIOLET, 0.08, 0, 0 } },
	[SDK_ONE_OF] = {
		{ "A cell with small digits at its foot holds one of them.",
		  "A grey circle holds an odd digit.",
		  "A grey square holds an even digit." },
		.choose = by_parity, .shape = &sdk_one_of_shape,
		.brush.colour = ASH },
};
/* clang-format on */

const char *
sdk_sentence_of(const struct sdk_census *census, const struct sdk_clue *c)
{
	const struct sdk_look *look = &sdk_looks[c->rule];

	return look
	    ->sentences[look->choose != NULL ? look->choose(census, c) : 0];
}
