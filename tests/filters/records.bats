# What a record asks, which is the same for every tool.
source "$BATS_TEST_DIRNAME/../common.bash"

right=1${puzzle:1}  # a game's position after one good move
wrong=6${puzzle:1}  # and after one bad move
played=$(marks 9 2=123.56789) # a player has erased the right mark

@test "a solution before its puzzle does not hide that puzzle" {
	for line in "$solution,$ambiguous" "$solution${t}id$t$ambiguous"; do
		for option in -k -a --; do
			run -3 sdk-solve $option <<<"$line"
			same "$(cut -f 2 <<<"$output" | uniq)" multiple
		done
		same "$(sdk-solve -a <<<"$line" | grep -c .)" 28
		same "$(sdk-count <<<"$line" | cut -f 2)" 28
		same "$(sdk-canon <<<"$line")" "$(sdk-canon <<<"$ambiguous")"
	done
	same "$(library count <<<"$solution$t$ambiguous" | cut -f 2)" 28
	same "$(library canon <<<"$solution$t$puzzle" | cut -f 2)" "$(sdk-canon "$board")"
	same "$(sdk-solve -e A <<<"$solution,$puzzle" | cut -f 1)" "$(sdk-solve -e A "$board" | cut -f 1)"
}

@test "a pair is kept alike in either order" {
	for line in "$solution,$puzzle" "$puzzle,$solution"; do
		same "$(sdk-solve -k <<<"$line")" "$solution${t}unique$t$puzzle$t$solution"
	done
}

@test "a full partner is no puzzle" {
	same "$(sdk-solve -a <<<"$ambiguous$t$solution" | sdk-canon | sort -u | grep -c .)" 28
}

@test "marks are weighed against the puzzle, not its solution" {
	run -5 sdk-canon <<<"$solution$t$puzzle$t$(marks 9 1=1........)"
	contains "$output" 'pencil marks that restrict the grid'
}

@test "a game asks about its givens, in either order" {
	for tool in solve 'solve -k' 'solve -k -e B' minimize near canon; do
		# shellcheck disable=SC2086 # several words
		for game in "$wrong$t$puzzle" "$puzzle$t$wrong" "$right$t$puzzle$t$played"; do
			same "$(sdk-$tool <<<"$game${t}note")" "$(sdk-$tool <<<"$puzzle${t}note")"
		done
	done
	for game in "$puzzle$t$ambiguous" "$ambiguous$t$puzzle$t$played"; do
		same "$(sdk-count <<<"$game" | cut -f 2)" 28
		same "$(library count <<<"$game" | cut -f 2)" 28
		run -3 sdk-rate <<<"$game"
		run -3 sdk-explain <<<"$game"
	done
	same "$(sdk-rate <<<"${solution:0:60}${puzzle:60}$t$puzzle" | cut -f 2)" 4.5
	same "$(sdk-count <<<"12../3.../..../....${t}12../..../..../...." | cut -f 2)" 24
}

@test "a game is explained and marked from its position, in either order" {
	for game in "$wrong$t$puzzle" "$puzzle$t$wrong"; do
		run -1 sdk-explain -n 1 <<<"$game$t$played"
		same "${lines[0]}" "# $wrong"
		contains "${lines[1]}" 'the 6 in r1c1 is wrong'
		contains "${lines[2]}" 'the mark 4 is missing from r1c2'
		same "$(sdk-marks <<<"$game$t$played" | cut -f 2)" "$(sdk-marks <<<"$wrong$t$played" | cut -f 2)"
		same "$(sdk-marks -x <<<"$game" | cut -f 2)" "$(sdk-marks -x "$board" | cut -f 2)"
	done
}

@test "two puzzles that differ in a given are no game" {
	run -1 sdk-solve <<<"1${unsolvable:1}$t$puzzle"
	same "$output" "1${unsolvable:1}${t}unsolvable$t$puzzle"
	other=$(sdk-generate -r 1 -g 40)
	same "$(sdk-explain -n 1 <<<"$other$t$puzzle")" "$(sdk-explain -n 1 <<<"$other")"
}

@test "no chain of tools makes a record that fails verification" {
	printf '%s\n' "$puzzle" "$puzzle$t$solution" "$solution$t$puzzle" "$wrong$t$puzzle" \
		"$puzzle$t$wrong$t$played" "$right$t$puzzle$t$solution" >in
	sdk-generate -r 1 -s 4 -g 8 | sdk-solve -k >>in
	tools=('solve -k' solve marks 'marks -s' minimize 'shuffle -r 1' count near)
	for first in "${tools[@]}"; do
		for second in "${tools[@]}"; do
			[ "$first$second" != nearnear ] || continue
			echo "$first | $second"
			pipe "sdk-$first in | sdk-$second | sdk-solve -k | sdk-verify -q"
		done
	done
}

@test "marks that restate the givens do not hold them in place" {
	{ echo "$puzzle" && echo "$solution" && sdk-generate -r 1 -s 6 -g 20 -v x; } >in
	for tool in minimize 'near -s'; do
		run -0 --separate-stderr pipe "sdk-marks in | sdk-$tool"
		same "$output" "$(pipe "sdk-$tool in")"
		same "$stderr" ''
	done
	sdk-generate -r 1 -s 12 -g 100 >in
	same "$(sdk-marks in | sdk-minimize)" "$(sdk-minimize in)"
	same "$(sdk-minimize <<<"$puzzle$t$(marks 9 3=..3......)")" "$(sdk-minimize "$board")"
}

@test "what marks say beyond the givens stays" {
	run -0 pipe "sdk-marks <<<'$puzzle$t$(marks 9 1=12345.789)' | sdk-minimize"
	same "$(cut -f 3 <<<"$output")" "$(marks 9 1=12345.789)"
	same "$(sdk-solve <<<"$output" | cut -f 1,2)" "$solution${t}unique"
	odd=$(marks 9 1=1.3.5.7.9)
	same "$(sdk-minimize <<<"$solution$t$odd" | cut -f 3)" "$odd"
}
