source "$BATS_TEST_DIRNAME/common.bash"

# Plays an explanation against the solutions, which its captions carry.
replay() {
	awk -F '\t' '
	function finish() { if (grid != "" && grid != answer) print "unfinished", answer }
	/^#/ { finish(); grid = substr($0, 3, 81); answer = substr($0, 89, 81); next }
	NF != 5 || $5 == "" { print "no reason:", $0 }
	{
		for (i = split($2, moves, " "); i > 0; i--) {
			move = moves[i]
			at = substr(move, 2, 1) * 9 + substr(move, 4, 1) - 9
			digit = substr(move, length(move))
			if ((move ~ /=/) != (substr(answer, at, 1) == digit))
				print "wrong:", answer, $0
			if (move ~ /=/)
				grid = substr(grid, 1, at - 1) digit substr(grid, at + 1)
		}
	}
	END { finish(); print "replayed" }'
}

@test "-n 1 is a hint, also on a half-played grid" {
	run -0 sdk-explain -n 1 "$board"
	same "${lines[1]}" "1${t}r8c7=5${t}hidden-single${t}1.5${t}in column 7, the only place left for 5 is r8c7"
	same "${#lines[@]}" 2
	run -0 sdk-explain -n 1 <<<"${solution:0:80}."
	contains "${lines[1]}" "r9c9=${solution:80}${t}last-cell"
	run -0 sdk-explain <<<"$solution"
	contains "$output" 'already solved'
}

@test "no step removes a digit of the solution, and the steps end at it" {
	{
		sdk-generate -r 1 -n 2000
		grep -v '^#' "$root/tests/ratings.tsv" | cut -f 1
	} | sdk-solve -k | awk '{ print $3 "\tis: " $1 }' >puzzles
	sdk-explain puzzles >steps
	same "$(replay <steps | head -n 5)" replayed
	same "$(grep -c '^#' steps)" "$(grep -c '' puzzles)"
}

@test "a chain is written link by link" {
	grep "${t}forcing-chain" "$root/tests/ratings.tsv" | sdk-explain >steps
	grep -Eq ' -> r.c.<>. -> r.c.=. \(last (digit|place in [a-z]+ .)\) ->' steps
}

@test "a mistyped puzzle gets help" {
	run -1 sdk-explain <<<"$unsolvable"
	contains "$output" '# Without the 8 in r1c3 there are several solutions.'
	run -1 sdk-explain <<<"11.22${empty:5}"
	contains "$output" 'at least two are wrong'
	run -3 sdk-explain <<<"$ambiguous"
	contains "$output" 'a given may be missing'
}
