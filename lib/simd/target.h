/*
 * Lets a stretch of a source file use more instructions than the build's flags
 * allow, so that no file needs flags of its own.
 */
#ifndef SDK_SIMD_TARGET_H
#define SDK_SIMD_TARGET_H

#define SDK_PRAGMA(text) _Pragma(#text)

#ifdef __clang__
#define SDK_TARGET_BEGIN(features)       \
	SDK_PRAGMA(clang attribute push( \
	    __attribute__((target(features))), apply_to = function))
#define SDK_TARGET_END SDK_PRAGMA(clang attribute pop)
#else
#define SDK_TARGET_BEGIN(features) \
	SDK_PRAGMA(GCC push_options) SDK_PRAGMA(GCC target(features))
#define SDK_TARGET_END SDK_PRAGMA(GCC pop_options)
#endif

#endif
