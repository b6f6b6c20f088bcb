#ifndef SDK_LOGIC_FINDERS_H
#define SDK_LOGIC_FINDERS_H

#include "logic/finder.h"

/* NULL for what is no deduction. */
sdk_finder *sdk_finder_of(enum sdk_technique technique);

#endif
