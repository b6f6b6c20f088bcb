/* All the fixed text of pictures, books and links, by name. */
#include "print/words.h"

/* boards/english.words is this table as a file, for translators. */
/* clang-format off */
const struct sdk_phrase sdk_english[] = {
	/* Pages */
	{ "answers", "Answers" },
	{ "contents", "Contents" },
	{ "page", "page {number}" },

	/* Steps */
	{ "reason", "{english}" },
	{ "row", "r{number}" },
	{ "column", "c{number}" },
	{ "strong-link", "Thick arrow: if this is false, that is true." },
	{ "weak-link", "Dashed arrow: if this is true, that is false." },
	{ "consequence", "Thin arrow: first this, then that." },

	/* The grid */
	{ "digits", "{low} to {high}" },
	{ "digits-lettered", "{low} to {high} (worth {least} to {most})" },
	{ "once", "Put {digits} once in each row and column." },
	{ "once-boxes", "Put {digits} once in each row, column and box." },
	{ "once-regions", "Put {digits} once in each row, column and region." },
	{ "at-most-once", "Use {digits}, each at most once in each row and "
	    "column." },
	{ "at-most-once-boxes", "Use {digits}, each at most once in each row, "
	    "column and box." },
	{ "at-most-once-regions", "Use {digits}, each at most once in each "
	    "row, column and region." },
	{ "grids", "This holds in each of the {number} grids of "
	    "{rows}x{columns} cells." },
	{ "grids-corners", "They start at {cells}." },
	{ "extra-cells", "The extra cells of {blocks} take the grid's digits, "
	    "which may repeat there." },

	/* Remarks that several rules share */
	{ "pieces", "Pieces with the same letter belong together." },
	{ "pieces-numbered", "Pieces with the same letter and number count as "
	    "one." },
	{ "weights", "A cell marked × counts that many times." },
	{ "custom", "Each numbered red line or outline has a custom rule, "
	    "which only its setter can explain." },

	/* Rules, by their names in a record */
	{ "AllDifferent", "Digits in a grey outlined region differ." },
	{ "AntiConsecutive", "Cells that share an edge never hold consecutive "
	    "digits." },
	{ "AntiKing", "Cells that touch at a corner differ." },
	{ "AntiKnight", "Cells a knight's move apart differ." },
	{ "AntiTaxicab", "No digit N is exactly N steps, across and down, from "
	    "another N." },
	{ "Arrow", "Digits on an arrow total the one in its circle." },
	{ "Between", "Digits on a line that joins two circles lie strictly "
	    "between those in the circles." },
	{ "BlackDot", "At a black dot, one digit is twice the other." },
	{ "Cage", "Digits in a dashed cage differ, and total the number in its "
	    "corner." },
	{ "ConnectedValues", "The cells of the grid that hold any of {digits} "
	    "form one area, joined by edges." },
	{ "ConnectedValues-sized", "The cells of the grid that hold any of "
	    "{digits} form one area of size {number}, joined by edges." },
	{ "ConnectedValues-block", "The cells of {block} that hold any of "
	    "{digits} form one area, joined by edges." },
	{ "ConnectedValues-block-sized", "The cells of {block} that hold any "
	    "of {digits} form one area of size {number}, joined by edges." },
	{ "ContainAtLeast", "A cage with digits in ( ) holds each at least as "
	    "often as it is listed." },
	{ "ContainExact", "A cage with digits in [ ] holds each exactly as "
	    "often as it is listed." },
	{ "CountDistinct", "The digit in a square counts the different digits "
	    "on the rest of its line." },
	{ "CountingCircles", "A digit in a large thin circle says how many "
	    "such circles hold that digit." },
	{ "CountingCircles-lettered", "A digit in a large thin circle says how "
	    "many circles with the same letter hold that digit." },
	{ "Diagonal", "Digits on a marked diagonal differ." },
	{ "Difference", "A number in a white dot is its two digits' "
	    "difference." },
	{ "DisjointSets", "Cells at the same place in their boxes differ." },
	{ "DisjointSets-unboxed", "Two cells differ if their rows are a "
	    "multiple of {rows} apart, and their columns a multiple of "
	    "{columns}." },
	{ "DoubleArrow", "Digits on a double arrow have the same total as "
	    "those in its two circles." },
	{ "DutchFlatmates", "Each 5 has a 1 just above it or a 9 just below "
	    "it." },
	{ "Entropic", "Any three successive cells on an orange line with white "
	    "dots hold one each of 1-3, 4-6 and 7-9." },
	{ "EqualSum", "Cages marked = and the same letter have equal totals." },
	{ "EqualityCage", "Digits in a cage marked EQ differ; half are odd and "
	    "half even, half low and half high." },
	{ "GlobalEntropy", "Every 2x2 square holds a digit from each of 1-3, "
	    "4-6 and 7-9." },
	{ "GlobalMod", "Every 2x2 square holds digits with all three "
	    "remainders on division by 3." },
	{ "GreaterThan", "A > sign points to the smaller digit." },
	{ "HiddenSkyscraper", "Hidden skyscrapers: a number outside the grid "
	    "is the first digit, from there, that stands behind a greater "
	    "one." },
	{ "HiddenSkyscraper-framed", "Hidden skyscrapers: a number in a "
	    "diamond outside the grid is the first digit, from there, that "
	    "stands behind a greater one." },
	{ "Indexing-column", "A digit X marked C in column N puts an N in "
	    "column X of its row." },
	{ "Indexing-row", "A digit X marked R in row N puts an N in row X of "
	    "its column." },
	{ "Jigsaw", "Digits in a region with a brown outline differ." },
	{ "LittleKiller", "A number with an arrow outside the grid is the "
	    "total of that diagonal, where digits may repeat." },
	{ "Lockout", "The digits in a line's two diamonds differ by at least "
	    "{number}, and its other digits are above both or below both." },
	{ "Lockout-varied", "The digits in a line's two diamonds differ by at "
	    "least its number, and its other digits are above both or below "
	    "both." },
	{ "LookAndSay", "Read a cage's number in quotes aloud: \"1325\" is "
	    "exactly one 3 and two 5s." },
	{ "Lunchbox", "Digits in a cage marked L differ, and those lying "
	    "between its lowest and highest total its number." },
	{ "Modular", "Along a teal line with white dashes, any {number} "
	    "successive digits have different remainders on division by "
	    "{number}." },
	{ "Modular-varied", "Along a teal line with white dashes and a number "
	    "N, any N successive digits have different remainders on division "
	    "by N." },
	{ "NumberedRoom", "Numbered rooms: a number outside the grid is the "
	    "digit in the Nth cell from there, where N is the digit in the "
	    "first." },
	{ "NumberedRoom-framed", "Numbered rooms: a number in a hexagon "
	    "outside the grid is the digit in the Nth cell from there, where N "
	    "is the digit in the first." },
	{ "Palindrome", "A dotted grey line reads the same from either end." },
	{ "PillArrow", "Digits on an arrow from a pill total the number in it, "
	    "read across or down." },
	{ "Quad", "Digits in a circle on a corner appear in the four cells "
	    "round it." },
	{ "Ratio", "A number in a black dot is its two digits' ratio." },
	{ "RegionSameValues", "The largest rows, columns and regions all hold "
	    "the same set of digits." },
	{ "RegionSumLine", "Thick borders cut a double blue line into parts "
	    "with equal totals." },
	{ "RellikCage", "Digits in a cage marked R differ, and no set of them "
	    "totals its number." },
	{ "Renban", "A solid purple line holds a run of consecutive digits, in "
	    "any order." },
	{ "SameValues", "Tinted shapes with the same letter hold the same "
	    "digits, in any order." },
	{ "Sandwich", "A bold number outside the grid is the total between the "
	    "lowest and highest digits of its row or column." },
	{ "Skyscraper", "Skyscrapers: a number outside the grid counts the "
	    "digits, from there, that are greater than all before them." },
	{ "Skyscraper-framed", "Skyscrapers: a number in a square outside the "
	    "grid counts the digits, from there, that are greater than all "
	    "before them." },
	{ "StrictKropki", "Adjacent digits with no dot are not consecutive, "
	    "nor is one twice the other." },
	{ "StrictRatio", "Of adjacent digits with no dot, neither is {number} "
	    "times the other." },
	{ "StrictWhiteDot", "Adjacent digits with no dot are not "
	    "consecutive." },
	{ "StrictXV", "Adjacent digits with no X or V total neither 10 nor "
	    "5." },
	{ "Sum", "Digits in a dotted cage may repeat, and total the number in "
	    "its corner." },
	{ "SumLine", "A gold line with a dark thread divides into runs that "
	    "each total {number}." },
	{ "SumLine-varied", "A gold line with a dark thread divides into runs "
	    "that each total its number." },
	{ "Thermo", "Digits rise along a thermometer from its bulb." },
	{ "V", "Digits at a V total 5." },
	{ "ValueIndexing", "On a line from a hexagon, the second digit says "
	    "how many cells further on the hexagon's digit stands again." },
	{ "Whisper", "Neighbours on a dashed green line differ by at least "
	    "{number}." },
	{ "Whisper-varied", "Neighbours on a dashed green line differ by at "
	    "least its number." },
	{ "WhiteDot", "Digits at a white dot are consecutive." },
	{ "Windoku", "Digits in a shaded window differ." },
	{ "X", "Digits at an X total 10." },
	{ "XSum", "X-sums: a number outside the grid is the total of the first "
	    "X digits from there, where X is the first." },
	{ "XSum-framed", "X-sums: a number in a circle outside the grid is the "
	    "total of the first X digits from there, where X is the first." },
	{ "Zipper", "On a thin violet zipper, each two digits equally far from "
	    "the spot have the same total. A cell under the spot holds that "
	    "total." },
	{ "one-of", "A cell with small digits at its foot holds one of them." },
	{ "odd", "A grey circle holds an odd digit." },
	{ "even", "A grey square holds an even digit." },

	/* In links, since f-puzzles has no dashes or dots in its lines */
	{ "link:Between", "Digits on a pale line that joins two circles lie "
	    "strictly between those in the circles." },
	{ "link:Cage", "Digits in a black cage differ, and total the number in "
	    "its corner." },
	{ "link:DoubleArrow", "Digits on a dark grey line have the same total "
	    "as those in its two circles." },
	{ "link:Entropic", "Any three successive cells on an orange line hold "
	    "one each of 1-3, 4-6 and 7-9." },
	{ "link:Jigsaw", "Digits in a grey outlined region differ." },
	{ "link:Modular", "Along a teal line, any {number} successive digits "
	    "have different remainders on division by {number}." },
	{ "link:Modular-varied", "Along a teal line with a number N, any N "
	    "successive digits have different remainders on division by N." },
	{ "link:Palindrome", "A thick grey line reads the same from either "
	    "end." },
	{ "link:RegionSumLine", "Thick borders cut a blue line into parts with "
	    "equal totals." },
	{ "link:SameValues", "Shapes with the same letter hold the same "
	    "digits, in any order." },
	{ "link:Sandwich", "A plain number outside the grid is the total "
	    "between the lowest and highest digits of its row or column." },
	{ "link:Sum", "Digits in a red cage may repeat, and total the number "
	    "in its corner." },
	{ "link:SumLine", "A gold line divides into runs that each total "
	    "{number}." },
	{ "link:SumLine-varied", "A gold line divides into runs that each "
	    "total its number." },
	{ "link:Whisper", "Neighbours on a green line differ by at least "
	    "{number}." },
	{ "link:Whisper-varied", "Neighbours on a green line differ by at "
	    "least its number." },
	{ "link:Zipper", "On a violet zipper, each two digits equally far from "
	    "the spot have the same total. A cell under the spot holds that "
	    "total." },
	{ NULL, NULL }
};
/* clang-format on */
