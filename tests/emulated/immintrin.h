/*
 * Stands in for the compiler's header, so that a machine without AVX-512 can
 * run that level's source: SIMDe implements each intrinsic in plain C.
 */
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512.h>

/* Keeps simd/target.h from switching the real instructions on. */
#define SDK_SIMD_TARGET_H
#define SDK_TARGET_BEGIN(features)
#define SDK_TARGET_END
