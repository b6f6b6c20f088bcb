#include "read/document/keys.h"

bool
sdk_key_is_puzzle(struct sdk_span key)
{
	static const char *const words[] = { "puzzle", "quiz", "quizzes",
		"question", "grid", "board", NULL };

	return sdk_span_is_any(key, words);
}

bool
sdk_key_is_generic(struct sdk_span key)
{
	static const char *const words[] = { "data", "value", "values", "cells",
		"rows", "givens", "sudoku", NULL };

	return sdk_key_is_puzzle(key) || sdk_span_is_any(key, words);
}

bool
sdk_key_is_marks(struct sdk_span key)
{
	static const char *const words[] = { "candidate", "pencil", NULL };

	return sdk_span_is(key, "notes") || sdk_span_mentions_any(key, words);
}

bool
sdk_key_is_variant(struct sdk_span key)
{
	static const char *const words[] = { "knight", "antiking", "anti_king",
		"anti-king", "diagonal", "killer", "cage", "thermo", "arrow",
		"jigsaw", "sandwich", "kropki", "consecutive", "windoku",
		NULL };

	return sdk_span_mentions_any(key, words);
}

bool
sdk_key_is_kind(struct sdk_span key)
{
	static const char *const words[] = { "type", "variant", "rules", NULL };

	return sdk_span_is_any(key, words);
}
