source "$BATS_TEST_DIRNAME/../common.bash"

@test "a board file is solved, verified and drawn" {
	run -0 pipe "sdk-solve <'$board' | sdk-verify | sdk-print"
	same "${lines[0]}" '# valid, unique'
	same "${lines[2]}" "| ${solution:0:1} ${solution:1:1} 3 | 2 9 5 | 8 ${solution:7:1} 7 |"
}

@test "each verdict has its status" {
	run -0 sdk-solve <<<"$puzzle"
	same "$output" "$solution${t}unique"
	run -0 sdk-solve -1 <<<"$puzzle"
	same "$output" "$solution${t}solved"
	run -3 sdk-solve <<<"$ambiguous"
	same "${output#*"$t"}" multiple
	run -1 sdk-solve <<<"$unsolvable"
	same "$output" "$unsolvable${t}unsolvable"
}

@test "-k puts the puzzle before the notes" {
	run -0 sdk-solve -k <<<"$puzzle${t}Monday"
	same "$output" "$solution${t}unique$t$puzzle${t}Monday"
}

@test "every engine names a clash of givens" {
	for engine in A b C x; do
		run -1 --separate-stderr sdk-solve -e $engine <<<"11${empty:2}"
		same "$output" "11${empty:2}${t}unsolvable"
		same "$stderr" 'sdk-solve: stdin:1: the givens clash: row 1 repeats 1'
	done
}

@test "-a lists every solution once, and -n the first few" {
	answer sdk-solve -a -k <<<"$ambiguous" >all
	same "$(sort -u all | sdk-verify | cut -f 2 | grep -c '^valid')" 28
	same "$(grep -c '' all)" 28
	run -3 sdk-solve -n 5 -k <<<"$ambiguous"
	same "$output" "$(head -n 5 all)"
	run -0 sdk-solve -a <<<"$puzzle"
	same "$output" "$solution${t}unique"
}

@test "-a lists all 288 solutions of the empty 4x4" {
	answer sdk-solve -a <<<..../..../..../.... | cut -f 1 | sort -u >all
	sdk-verify -q all
	same "$(grep -c '' all)" 288
}

@test "an empty grid of any size has several solutions" {
	for size in 4 6 9 12 16 25; do
		grids solvable 1 1 $size 0 0 >grid
		run -3 sdk-solve grid
		sdk-verify -q <<<"${output%%"$t"*}"
	done
}

@test "-t gives up, and never says unsolvable" {
	grids solvable 1 1 25 280 280 >grid
	run -4 sdk-solve -t 0.000001 grid
	same "$output" "$(cat grid)${t}gave-up"
	run -4 sdk-solve -a -t 0.01 <<<"$empty"
	same "${lines[${#lines[@]} - 1]}" "$empty${t}gave-up"
}

@test "the backtracking engines give up too" {
	grids solvable 1 1 25 280 280 >grid
	run -4 sdk-solve -e B -t 0.000001 grid
	same "$output" "$(cat grid)${t}gave-up"
}

@test "B agrees with X on proper puzzles" {
	sdk-solve -e B "$root/boards/expert.txt" >b
	sdk-solve -1 "$root/boards/expert.txt" | cmp - b
}

@test "the help does not say which engines are faulty" {
	run -0 sdk-solve --help
	run -1 grep -Ei 'faulty|wrong|correct|bug' <<<"$output"
}

@test "marks are honoured, and a cell with none is unsolvable" {
	note=$(marks 9 3=..3......)
	run -0 sdk-solve <<<"$ambiguous$t$note"
	same "$output" "$solution${t}unique$t$note"
	run -1 --separate-stderr sdk-solve <<<"$puzzle$t$(marks 9 2=.........)"
	same "$(cut -f 2 <<<"$output")" unsolvable
	contains "$stderr" 'row 1 column 2 has no mark for any digit'
	run -1 sdk-solve <<<"$puzzle$t$(marks 9 3=12.456789)"
	contains "$output" 'row 1 column 3 has no mark for 3'
	run -3 sdk-solve -a <<<"..../..../..../....$t$(marks 4 1=1... 2=.2..)"
	same "${#lines[@]}" 24
}

@test "A, B and C refuse marks, unless the givens say as much" {
	for engine in A B C; do
		run -5 sdk-solve -e $engine <<<"$ambiguous$t$(marks 9 3=..3......)"
		contains "$output" 'this engine takes none'
	done
	same "$(sdk-marks <<<"$puzzle" | sdk-solve -e B | cut -f 1)" "$solution"
}
