/* The look of every rule. */
#ifndef SDK_PRINT_PAINT_STYLE_TABLE_H
#define SDK_PRINT_PAINT_STYLE_TABLE_H

#include "print/paint/graphics.h"

extern const struct sdk_look sdk_looks[SDK_RULE_KINDS];

#endif
