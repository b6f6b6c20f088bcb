/* Rules in the stream: "grid~.AntiKnight". A batch owns its records' rules. */
#ifndef SDK_RECORD_RULES_SUFFIX_H
#define SDK_RECORD_RULES_SUFFIX_H

#include "puzzle/notation.h"
#include "record/batch.h"

/* The comment that gives the rules of the next grid in a drawing. */
#define SDK_RULES_COMMENT "# rules: "
#define SDK_RULES_CONTINUED "\\" /* ends its line, if the next has more */

/* What a drawing has in place of the sum, for a cage that has none. */
#define SDK_ANY_SUM "?"

/*
 * Like sdk_variant_read(), but the rules live as long as the batch's records.
 * Consecutive records with the same rules share one pointer.
 */
bool sdk_batch_read_rules(struct sdk_batch *batch, struct sdk_variant *variant,
    struct sdk_span text, int side);

/* Whether two grids have their cells and digits written alike. */
bool sdk_grids_agree(const struct sdk_grid *a, const struct sdk_grid *b);

/*
 * Rules on either grid of a pair hold for both, so `own` may get the other's.
 * Returns NULL, or why the two cannot be a pair.
 */
const char *sdk_rules_join(
    struct sdk_puzzle *own, const struct sdk_puzzle *other);

#endif
