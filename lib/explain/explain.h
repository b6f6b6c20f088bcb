/* The entry point of sdk-explain: a game's mistakes, and then how to go on. */
#ifndef SDK_EXPLAIN_EXPLAIN_H
#define SDK_EXPLAIN_EXPLAIN_H

#include "explain/steps.h"
#include "solve/goal.h"

/*
 * Writes the whole transcript of a record. The task has its solutions, up to
 * two. Returns the verdict, which is "unsolvable" after any mistake, unless it
 * gave up.
 */
enum sdk_verdict sdk_explain_record(struct sdk_transcript *transcript,
    const struct sdk_explain_options *options, const struct sdk_task *task,
    enum sdk_simd_level level);

/*
 * Returns the givens if the record is a game, either in progress or filled in
 * wrongly. Otherwise it returns NULL. The task is as above.
 */
const char *sdk_game_givens(
    const struct sdk_record *record, const struct sdk_task *task);

#endif
