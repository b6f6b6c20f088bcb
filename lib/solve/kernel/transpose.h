/* Transposing nodes into lanes and back, eight cells at a time. */
#ifndef SDK_SOLVE_KERNEL_TRANSPOSE_H
#define SDK_SOLVE_KERNEL_TRANSPOSE_H

/* Three perfect shuffles transpose the 8x8 matrix in each 128-bit part. */
INLINE void
transpose(vector x[PART_LANES])
{
	UNROLLED
	for (int pass = 0; pass < 3; pass++) {
		vector shuffled[PART_LANES];

		UNROLLED
		for (int i = 0; i < PART_LANES; i += 2) {
			shuffled[i] = interleave_low(x[i / 2], x[i / 2 + 4]);
			shuffled[i + 1] =
			    interleave_high(x[i / 2], x[i / 2 + 4]);
		}
		UNROLLED
		for (int i = 0; i < PART_LANES; i++)
			x[i] = shuffled[i];
	}
}

/* `volatile` stops the compiler from keeping pointers in vector registers. */
INLINE void *
locate(struct sdk_node *const volatile node[], int part, int lane, int cell)
{
	return &node[part * PART_LANES + lane]->cell[cell];
}

INLINE void
gather_nodes(vector cell[SDK_NODE_CELLS], struct sdk_node *const node[])
{
	for (int first = 0; first < SDK_NODE_CELLS; first += PART_LANES) {
		vector x[PART_LANES];
		const void *at[PARTS];

		UNROLLED
		for (int lane = 0; lane < PART_LANES; lane++) {
			UNROLLED
			for (int part = 0; part < PARTS; part++)
				at[part] = locate(node, part, lane, first);
			x[lane] = load_parts(at);
		}
		transpose(x);
		UNROLLED
		for (int i = 0; i < PART_LANES; i++)
			cell[first + i] = x[i];
	}
}

INLINE void
scatter_nodes(struct sdk_node *const node[], const vector cell[SDK_NODE_CELLS])
{
	for (int first = 0; first < SDK_NODE_CELLS; first += PART_LANES) {
		vector x[PART_LANES];
		void *at[PARTS];

		UNROLLED
		for (int i = 0; i < PART_LANES; i++)
			x[i] = cell[first + i];
		transpose(x);
		UNROLLED
		for (int lane = 0; lane < PART_LANES; lane++) {
			UNROLLED
			for (int part = 0; part < PARTS; part++)
				at[part] = locate(node, part, lane, first);
			store_parts(at, x[lane]);
		}
	}
}

#endif
