#!/bin/sh
# coverage.sh BUILD: which lines of lib/ and cmd/ the suites reach. Needs gcc.
set -eu

folder=$1/coverage
rm -rf "$folder"
$MAKE -s -j 2 CC=gcc BUILD="$folder" SUITES="$PRODUCT_SUITES" test \
	CFLAGS='-Og --coverage -D_exit=exit'

# A header's line counts as reached if any file that includes it reached it.
find "$folder/o/lib" "$folder/o/cmd" -name '*.gcno' -exec gcov -t {} + 2>/dev/null |
	awk -F : -v missed="$folder/missed.txt" '
	$3 == "Source" { file = $4; next }
	file ~ /^(lib|cmd)\// && $2 + 0 > 0 && $1 ~ /[0-9#]/ {
		line = file ":" $2 + 0
		reached[line] = reached[line] || $1 !~ /#/
	}
	END {
		for (line in reached) {
			split(line, part, ":")
			all[part[1]]++
			hit[part[1]] += reached[line]
			if (!reached[line])
				print line | "sort -t : -k 1,1 -k 2n >" missed
		}
		for (file in all) {
			if (hit[file] < all[file])
				printf "%5.1f%%  %s\n", 100 * hit[file] / all[file], file | "sort -k 2"
			lines += all[file]
			hits += hit[file]
		}
		close("sort -k 2")
		printf "%5.1f%%  of %d lines; the others are in %s\n", 100 * hits / lines, lines, missed
	}'
