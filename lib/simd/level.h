/* The instruction sets for which the solver's kernel is built. */
#ifndef SDK_SIMD_LEVEL_H
#define SDK_SIMD_LEVEL_H

#include <stdbool.h>

enum sdk_simd_level { SDK_BASELINE, SDK_AVX2, SDK_AVX512, SDK_SIMD_LEVELS };

/* Whether this CPU, and the system on it, can run the level. */
bool sdk_simd_level_runs(enum sdk_simd_level level);

enum sdk_simd_level sdk_simd_level_best(void);

/* "baseline", "avx2" or "avx512". */
const char *sdk_simd_level_name(enum sdk_simd_level level);

#endif
