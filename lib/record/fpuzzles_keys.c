#include "record/fpuzzles_keys.h"

const struct sdk_fpuzzles_key sdk_fpuzzles_keys[SDK_RULE_KINDS] = {
	[SDK_ALL_DIFFERENT] = { { "extraregion" }, false },
	[SDK_ANTI_KING] = { { "antiking" }, false },
	[SDK_ANTI_KNIGHT] = { { "antiknight" }, false },
	[SDK_ARROW] = { { "arrow" }, false },
	[SDK_BETWEEN] = { { "betweenline" }, false },
	[SDK_CAGE] = { { "killercage" }, false },
	[SDK_DIAGONAL] = { { "diagonal-", "diagonal+" }, false },
	[SDK_DIFFERENCE] = { { "difference" }, false },
	[SDK_DISJOINT_SETS] = { { "disjointgroups" }, false },
	[SDK_DOUBLE_ARROW] = { { "doublearrow" }, true },
	[SDK_ENTROPIC] = { { "entropicline" }, true },
	[SDK_INDEXING] = { { "columnindexer", "rowindexer" }, true },
	[SDK_LITTLE_KILLER] = { { "littlekillersum" }, false },
	[SDK_LOCKOUT] = { { "lockout" }, true },
	[SDK_MODULAR] = { { "modularline" }, true },
	[SDK_PALINDROME] = { { "palindrome" }, false },
	[SDK_QUAD] = { { "quadruple" }, false },
	[SDK_RATIO] = { { "ratio" }, false },
	[SDK_REGION_SUM_LINE] = { { "regionsumline" }, true },
	[SDK_RENBAN] = { { "renban" }, true },
	[SDK_SAME_VALUES] = { { "clone" }, false },
	[SDK_SANDWICH] = { { "sandwichsum" }, false },
	[SDK_SKYSCRAPER] = { { "skyscraper" }, true },
	[SDK_THERMO] = { { "thermometer" }, false },
	[SDK_WHISPER] = { { "whispers" }, true },
	[SDK_X] = { { "xv" }, false },
	[SDK_X_SUM] = { { "xsum" }, true },
	[SDK_ZIPPER] = { { "zipperline" }, true },
	[SDK_ONE_OF] = { { "even", "odd" }, false },
};

/* FNV-1a, reduced to six decimal digits. */
int
sdk_fpuzzles_checksum(struct sdk_span text)
{
	uint32_t hash = 2166136261U;

	for (size_t i = 0; i < text.len; i++) {
		if (text.text[i] == '\\')
			i++;
		else if (!sdk_is_one_of(text.text[i], "{}[],:\" \n"))
			hash = (hash ^ (uint8_t)text.text[i]) * 16777619U;
	}
	return (int)(hash % 1000000);
}
