# Ratings and depths of the hardest puzzles, against the published ones.
source "$BATS_TEST_DIRNAME/../common.bash"

# agreement: of rows on stdin, how many; then for each of ER, EP and ED, how
# many are exact, and how many within a tenth.
agreement() {
	sdk-rate -x -m triple | awk -F '\t' '
	{
		for (i = split($2, ours, "/"); i > 0; i--) {
			gap = 10 * (ours[i] - $(3 + i))
			exact[i] += gap * gap < 0.5
			near[i] += gap * gap < 1.5
		}
	}
	END { print NR, exact[1], exact[2], exact[3], near[1], near[2], near[3] }'
}

@test "nested ratings up to 10.5" {
	same "$(awk '!/^#/ && $2 <= 10.5' "$shared/rating/nested.tsv" | agreement)" '106 103 106 106 106 106 106'
}

@test "every third nested rating above 10.5" {
	same "$(awk '!/^#/ && $2 > 10.5 && ++n % 3 == 0' "$shared/rating/nested.tsv" | agreement)" '63 62 63 63 63 63 63'
}

@test "depths of trial and error" {
	depths() { sdk-rate -m depth | cut -f 2 | sort | uniq -c | xargs; }
	same "$(head -n 1000 "$shared/puzzles/minimal.txt" | depths)" '421 0 579 1'
	same "$(head -n 200 "$shared/puzzles/hardest-11.txt" | depths)" '200 2'
	same "$(grep -A 1 'Depth 3' "$shared/HUNTING.md" | grep -o '[1-9.]\{81\}' | depths)" '1 3'
}
