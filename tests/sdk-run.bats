source "$BATS_TEST_DIRNAME/common.bash"

@test "it shows both boards and the verdict" {
	run -0 sdk-run "$board"
	same "${lines[0]}" '# Initial board'
	same "${lines[28]}" '# Engine X says unique, and the board is valid (status 0).'
	same "$(sdk-parse <<<"$output")" "$puzzle"$'\n'"$solution"
}

@test "it exposes the faulty engines" {
	run -1 sdk-run "$board" a
	contains "$output" '# Faults: box 1 repeats'
	run -0 sdk-run "$board" B
	run -1 sdk-run - C <"$board"
	contains "$output" 'Engine C says solved, and the board is invalid (status 1).'
}

@test "it ends with the worst status of its records" {
	printf '%s\n' "$ambiguous" "$unsolvable" "$puzzle" >in
	run -3 sdk-run in
	same "$(grep -c '^# Engine' <<<"$output")" 3
	run -5 sdk-run - <<<"${puzzle:1}"
	run -6 sdk-run missing
	run -2 sdk-run "$board" Z
	run -2 sdk-run
}
