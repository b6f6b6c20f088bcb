/* A grid's own lines: thin ones between cells, and thick ones round regions. */
#ifndef SDK_PRINT_PAINT_GRID_LINES_H
#define SDK_PRINT_PAINT_GRID_LINES_H

#include "print/paint/painter.h"

/* It names the blocks of extra cells too. */
void sdk_draw_lattice(struct sdk_sketch *s);

#endif
