/* Help for a player: what is wrong with a game, and then how to go on. */
#ifndef SDK_EXPLAIN_EXPLAIN_H
#define SDK_EXPLAIN_EXPLAIN_H

#include "explain/steps.h"
#include "solve/goal.h"

/*
 * Writes the whole transcript of a record, whose task has been solved up to two
 * solutions. Returns the verdict, which is "unsolvable" after any mistake,
 * unless it gave up.
 */
enum sdk_verdict sdk_explain_record(struct sdk_transcript *transcript,
    const struct sdk_explain_options *options, const struct sdk_task *task,
    enum sdk_simd_level level);

/*
 * The givens, if the record is a game: one in progress, or one that went wrong
 * however full it is. Otherwise NULL. The task is as above.
 */
const char *sdk_game_givens(
    const struct sdk_record *record, const struct sdk_task *task);

#endif
