/*
 * To *lower* a clue is to add the constraints that express it. A lowerer need
 * not make the clue's cells differ: that is done for it.
 */
#ifndef SDK_MODEL_LOWER_LOWERERS_H
#define SDK_MODEL_LOWER_LOWERERS_H

#include "model/constrain.h"

typedef void sdk_lowerer(struct sdk_model *model, const struct sdk_clue *clue);

/* pairs.c: rules about two cells at a time. */
sdk_lowerer sdk_lower_steps, sdk_lower_negative, sdk_lower_palindrome,
    sdk_lower_table, sdk_lower_classes, sdk_lower_taxicab, sdk_lower_indexing,
    sdk_lower_numbered_room, sdk_lower_value_indexing, sdk_lower_same_values,
    sdk_lower_between;

/* Makes a group's cells differ inside an OR, where they are not peers. */
sdk_group_visitor sdk_lower_differences;

/* totals.c: sums. */
sdk_lowerer sdk_lower_total, sdk_lower_arrow, sdk_lower_double_arrow,
    sdk_lower_equal_sum, sdk_lower_region_sum_line, sdk_lower_zipper,
    sdk_lower_x_sum;

/* contents.c: which digits some cells hold, in any order. */
sdk_lowerer sdk_lower_renban, sdk_lower_sets, sdk_lower_contents,
    sdk_lower_look_and_say, sdk_lower_count_distinct, sdk_lower_global_classes,
    sdk_lower_region_same_values, sdk_lower_connected_values;

/* The cells must hold a digit of each class, as sdk_class_of() defines it. */
void sdk_lower_every_class(
    struct sdk_model *model, const sdk_cell *cells, int count, int modulus);

/* lines.c: rules that read a line from end to end. */
sdk_lowerer sdk_lower_automaton, sdk_lower_skyscraper,
    sdk_lower_hidden_skyscraper, sdk_lower_sum_line, sdk_lower_lockout,
    sdk_lower_lunchbox, sdk_lower_flatmates;

enum { SDK_BY_THIRDS = 0 };

/* A value's class is its remainder, or its third: 123, 456 or 789. */
static inline int
sdk_class_of(int value, int modulus)
{
	return modulus == SDK_BY_THIRDS ? (value - 1) / 3 : value % modulus;
}

/* The set of the digit that has this value. It is empty if there is none. */
static inline sdk_digits
sdk_value_set(const struct sdk_model *model, int value)
{
	return sdk_digit_set(sdk_digit_of_value(model->grid, value));
}

#endif
