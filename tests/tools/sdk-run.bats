source "$BATS_TEST_DIRNAME/../common.bash"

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

@test "input that cannot be read is status 6, in words too" {
	for input in missing .; do
		run -6 --separate-stderr sdk-run "$input"
		same "${lines[1]}" '# The input cannot be read (status 6).'
		contains "$stderr" "$input:"
	done
	run -6 --separate-stderr sdk-run - 0>write-only
	same "${lines[1]}" '# The input cannot be read (status 6).'
}

@test "each kind of failed record has its own status" {
	run -4 --separate-stderr sdk-run - <<<"?${t}gave-up${t}no time"
	same "${lines[0]}" "?${t}gave-up${t}no time"
	same "${lines[1]}" '# The program that wrote the input gave up (status 4).'
	run -5 --separate-stderr sdk-run - <<<"${puzzle:1}"$'\n'"?${t}gave-up${t}no time"
	same "$(grep -o 'status .' <<<"$output" | xargs)" 'status 5 status 4'
}

# marks_for GRID: marks that allow only that grid's digits.
marks_for() {
	fold -w 1 <<<"$1" | awk '{ printf "%s", substr("........" $0 "........", 10 - $0, 9) }'
}

@test "marks reach the engine" {
	run -0 sdk-run - <<<"$ambiguous$t$(marks_for "$solution")"
	same "$(last_line)" '# Engine X says unique, and the board is valid (status 0).'
	same "$(sdk-parse <<<"$output" | tail -n 1 | cut -f 1)" "$solution"
	run -1 sdk-run - <<<"$puzzle$t$(marks_for "2${solution:1}")"
	contains "$output" 'Engine X says unsolvable'
}

@test "an engine's refusal of marks is shown, and the next puzzle run" {
	printf '%s\n' "$ambiguous$t$(marks_for "$solution")" "$puzzle" >in
	for engine in A B C; do
		run -5 --separate-stderr sdk-run in $engine
		contains "${lines[0]}" "?$t"
		same "${lines[1]}" "# Engine $engine refuses the puzzle (status 5)."
		contains "$(last_line)" "# Engine $engine says"
	done
}

@test "a variant is solved and checked under its rules" {
	run -0 sdk-run - <<<12..34..........~.Shape~4x4.Thermo~R4C4~R4C3~R4C2~R4C1.~R1C3_3
	contains "$output" 'and the board is valid (status 0)'
	run -1 sdk-run - <<<1234341221434321~.Shape~4x4.Cage~4~R1C1~R1C2
	contains "$output" '# Faults: cage at r1c1 totals 3, not 4'
}

@test "the initial board is the record's puzzle" {
	run -3 sdk-run - <<<"$solution,$ambiguous"
	same "$(sdk-parse <<<"$output" | head -n 1 | cut -f 1)" "$ambiguous"
}

@test "it will not read the file that it writes" {
	echo "$puzzle" >f
	run -2 sh -c 'sdk-run f >>f'
	contains "$output" 'f: the input is also the output'
	run -2 sh -c 'sdk-run - <f >>f'
	same "$(cat f)" "$puzzle"
	sdk-run f >>other
}

@test "it answers each board before it waits for the next" {
	mkfifo to from
	sdk-run - <to >from 2>/dev/null 3>&- &
	exec 4>to 5<from
	rows "$puzzle" >&4
	timeout 20 grep -q 'Engine X says unique' <&5
	printf '\n%s\n' "${puzzle:1}" >&4
	timeout 20 grep -q 'The input is malformed' <&5
	exec 4>&- 5<&-
	wait $! || [ $? = 5 ]
}
