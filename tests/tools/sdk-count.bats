source "$BATS_TEST_DIRNAME/../common.bash"

@test "any count is status 0" {
	run -0 sdk-count < <(printf '%s\n' "$puzzle${t}note" "$ambiguous" "$unsolvable")
	same "${lines[0]}" "$puzzle${t}1${t}exact${t}note"
	same "${lines[1]}" "$ambiguous${t}28${t}exact"
	same "${lines[2]}" "$unsolvable${t}0${t}exact"
}

@test "a count that reaches the limit is at-least" {
	same "$(sdk-count -n 28 <<<"$ambiguous" | cut -f 2,3)" "28${t}at-least"
	same "$(sdk-count -n 29 <<<"$ambiguous" | cut -f 2,3)" "28${t}exact"
	same "$(sdk-count -n 30000 <<<"$empty" | cut -f 2,3)" "30000${t}at-least"
}

@test "the default limit is a million" {
	same "$(sdk-count <<<"$empty" | cut -f 2,3)" "1000000${t}at-least"
}

@test "a count that is shared among threads is exact" {
	# Of the 28,200,960 6x6 grids, one in 720 has this first row.
	six=123456${empty:0:30}
	nine=${solution:0:27}${puzzle:27:36}${empty:0:18}
	for threads in 1 2 7; do
		same "$(sdk-count -n 0 -j $threads <<<"$six" | cut -f 2)" 39168
		sdk-count -n 0 -j $threads <<<"$nine" | cut -f 2 >>counts
	done
	same "$(sort -u counts)" "$(answer sdk-solve -a <<<"$nine" | sort -u | grep -c '')"
}

@test "a shared count honours marks" {
	# The mark fixes the first row, as above.
	six="1234..${empty:0:30}$t$(marks 6 5=....5.)"
	same "$(sdk-count -n 0 -j 2 <<<"$six" | cut -f 2)" 39168
}

@test "-t gives up with the count so far, and the failure travels" {
	for grid in "$empty" "$empty~.AntiKing" "${empty:0:36}~.NoBoxes.Shape~6x6.Whisper~1~R1C1~R1C2"; do
		run -4 sdk-count -n 0 -t 0.05 < <(printf '%s\n' "$grid" "$puzzle")
		[[ ${lines[0]} =~ ^[^$t]*${t}[1-9][0-9]*${t}gave-up$ ]]
		same "${lines[1]}" "$puzzle${t}1${t}exact"
		run -4 sdk-parse <<<"$output"
	done
}
