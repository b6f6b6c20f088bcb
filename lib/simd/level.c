#include "simd/level.h"

bool
sdk_simd_level_runs(enum sdk_simd_level level)
{
#ifdef __x86_64__
	/* The builtin also checks that the system saves the wide registers. */
	if (level == SDK_AVX2)
		return __builtin_cpu_supports("avx2");
	if (level == SDK_AVX512)
		return __builtin_cpu_supports("avx2") &&
		    __builtin_cpu_supports("avx512f") &&
		    __builtin_cpu_supports("avx512bw");
#endif
	return level == SDK_BASELINE;
}

enum sdk_simd_level
sdk_simd_level_best(void)
{
	if (sdk_simd_level_runs(SDK_AVX512))
		return SDK_AVX512;
	return sdk_simd_level_runs(SDK_AVX2) ? SDK_AVX2 : SDK_BASELINE;
}

const char *
sdk_simd_level_name(enum sdk_simd_level level)
{
	static const char *const names[] = { "baseline", "avx2", "avx512" };

	return names[level];
}
