source "$BATS_TEST_DIRNAME/common.bash"

@test "a puzzle gets its rating and its hardest technique" {
	run -0 sdk-rate <<<"$puzzle${t}note"
	same "$output" "$puzzle${t}4.5${t}unique-rectangle${t}note"
	same "$(sdk-rate <<<".${solution:1}" | cut -f 2,3)" "1.0${t}last-cell"
	same "$(sdk-rate <<<"$solution" | cut -f 2,3)" "0.0${t}none"
}

@test "an improper puzzle gets the solver's verdict" {
	run -3 sdk-rate <<<"$ambiguous"
	same "$output" "$ambiguous$t-${t}multiple"
	run -1 sdk-rate <<<"$unsolvable"
	same "$output" "$unsolvable$t-${t}unsolvable"
}

@test "another size gets a message" {
	run -5 --separate-stderr sdk-rate "$root/boards/16x16.board"
	contains "$stderr" ':1: a 16x16 grid, but sdk-rate takes only 9x9'
}

@test "each technique gets the rating that Sudoku Explainer gives" {
	grep -v '^#' "$root/tests/ratings.tsv" >want
	cut -f 1 want | sdk-rate | diff want -
}
