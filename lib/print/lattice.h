/* A grid's own lines: thin ones between cells, and thick ones round regions. */
#ifndef SDK_PRINT_LATTICE_H
#define SDK_PRINT_LATTICE_H

#include "print/look/sketch.h"

/* It names the blocks of extra cells too. */
void sdk_draw_lattice(struct sdk_sketch *s);

#endif
