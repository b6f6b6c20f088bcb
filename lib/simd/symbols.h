/* Converts symbols to sets and back by AVX2's shuffles, for both x86 layers. */
#ifndef SDK_SIMD_SYMBOLS_H
#define SDK_SIMD_SYMBOLS_H

/* Each byte, which is below 128, becomes the entry for its low nibble. */
INLINE vector look_up(const uint8_t table[16], vector x);

#define TABLE(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)

/* Packing and unpacking work within halves, which this makes up for. */
INLINE __m256i
swap_middle_quarters(__m256i x)
{
	return _mm256_permute4x64_epi64(x, 0xd8);
}

INLINE void
symbols_to_sets(uint16_t *sets, const char *symbols)
{
	/* A shuffle looks up the low nibble: a digit's value, or 14 for '.'. */
	__m256i low_bytes =
	    TABLE(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, -1, 0);
	__m256i high_bytes =
	    TABLE(0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);
	__m256i text =
	    swap_middle_quarters(_mm256_loadu_si256((const void *)symbols));
	__m256i low = _mm256_shuffle_epi8(low_bytes, text);
	__m256i high = _mm256_shuffle_epi8(high_bytes, text);

	_mm256_storeu_si256((void *)sets, _mm256_unpacklo_epi8(low, high));
	_mm256_storeu_si256(
	    (void *)(sets + SYMBOLS / 2), _mm256_unpackhi_epi8(low, high));
}

INLINE void
sets_to_symbols(char *symbols, const uint16_t *sets)
{
	/* Packing saturates the ninth bit to nibble 15, in both tables. */
	__m256i by_low =
	    TABLE(0, '1', '2', 0, '3', 0, 0, 0, '4', 0, 0, 0, 0, 0, 0, '9');
	__m256i by_high =
	    TABLE(0, '5', '6', 0, '7', 0, 0, 0, '8', 0, 0, 0, 0, 0, 0, '9');
	__m256i nibble = _mm256_set1_epi8(15);
	__m256i packed = swap_middle_quarters(
	    _mm256_packus_epi16(_mm256_loadu_si256((const void *)sets),
	        _mm256_loadu_si256((const void *)(sets + SYMBOLS / 2))));
	__m256i low = packed & nibble;
	__m256i high = _mm256_srli_epi16(packed, 4) & nibble;

	_mm256_storeu_si256((void *)symbols,
	    _mm256_shuffle_epi8(by_low, low) |
	        _mm256_shuffle_epi8(by_high, high));
}

#endif
