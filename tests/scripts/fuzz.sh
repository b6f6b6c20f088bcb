#!/bin/sh
# fuzz.sh BUILD SECONDS COMPILER-FLAG...: fuzzes the readers of puzzles, of rules
# and of fonts, each for so long. Needs clang.
set -eu

folder=$1/fuzz seconds=$2
shift 2
flags="$* -O2 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all"
mkdir -p "$folder/corpus" "$folder/rules" "$folder/fonts"

# fuzz TARGET ARGUMENT...
fuzz() {
	target=$1
	shift
	"$folder/$target" -max_total_time="$seconds" -timeout=10 -verbosity=0 \
		-print_final_stats=1 -artifact_prefix="$folder/$target-" "$@"
}

# Variants have long lines, so each is also a seed of its own.
cat tests/formats/killers.txt tests/formats/variants.txt tests/formats/fpuzzles.jsonl |
	split -l 1 - "$folder/corpus/variant-"
# shellcheck disable=SC2086 # the flags are several words
find lib/base lib/puzzle lib/record lib/read -name '*.c' -exec clang $flags \
	-fno-sanitize-coverage=trace-cmp -o "$folder/reader" tests/fuzz/reader.c {} +
fuzz reader -max_len=1200 "$folder/corpus" tests/formats

clang "$@" -O2 -o "$folder/seed" tests/programs/variants.c
"$folder/seed" puzzles 1 300 2 5 | cut -f 3 | cut -d '~' -f 2- |
	split -l 1 - "$folder/rules/variant-"
# shellcheck disable=SC2086 # likewise
find lib/base lib/simd lib/puzzle lib/record lib/model lib/verify lib/solve \
	-name '*.c' -exec clang $flags \
	-fno-sanitize-coverage=trace-cmp -o "$folder/notation" tests/fuzz/notation.c {} +
fuzz notation -max_len=600 -rss_limit_mb=1500 -malloc_limit_mb=300 "$folder/rules"

clang "$@" -o "$folder/seed" tests/programs/font.c
for quirk in plain wide whole; do
	"$folder/seed" $quirk >"$folder/fonts/$quirk"
done
# shellcheck disable=SC2086 # likewise
clang $flags -o "$folder/font" tests/fuzz/font.c lib/base/*.c lib/print/font/*.c lib/print/pdf/*.c
fuzz font -max_len=2000 "$folder/fonts"
