# Both ladders against published positions and puzzles.
# shellcheck disable=SC2016 # awk has its own variables
source "$BATS_TEST_DIRNAME/../common.bash"
source "$BATS_TEST_DIRNAME/../logic/players.bash"

# rows_of TECHNIQUE: its positions, with their moves in the caption.
rows_of() {
	awk -F '\t' -v name="$1" '$2 == name { print $1 "\twant: " $3 "\t" $5 }' \
		"$shared/rating/techniques.tsv"
}

@test "-o finds the moves of every published position" {
	for name in $(players_techniques); do
		rows_of "$name" | answer sdk-explain -o "$name"
	done >uses
	run -0 awk -F '\t' '
	function finish(move) {
		for (move in wanted) print "missed", move, "in", caption
		split("", wanted)
	}
	/^#.*want: / {
		finish()
		rows++
		caption = $0
		sub(/.*want: /, "")
		for (i = split($0, moves, " "); i > 0; i--) wanted[moves[i]]
	}
	!/^#/ { for (i = split($2, moves, " "); i > 0; i--) delete wanted[moves[i]] }
	END { finish(); print rows }' uses
	same "$output" "$(grep -vc '^#' "$shared/rating/techniques.tsv")"
}

@test "-p is sound, and finishes 97% of minimal puzzles with no forcing chain" {
	with_answers <"$shared/puzzles/minimal.txt" | sdk-explain -p >steps
	same "$(judge <steps)" '10000 judged'
	forced=$(awk -F '\t' '
		/^#/ { puzzle = $0 }
		$3 ~ /nishio|-chains|beyond/ && !seen[puzzle]++ { count++ }
		END { print count + 0 }' steps)
	[ "$forced" -le 300 ]
}

@test "the rating ladder is sound on thousands of puzzles" {
	head -n 3000 "$shared/puzzles/minimal.txt" | with_answers | sdk-explain >steps
	same "$(judge <steps)" '3000 judged'
}
