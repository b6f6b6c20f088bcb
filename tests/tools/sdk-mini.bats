source "$BATS_TEST_DIRNAME/../common.bash"

# refusal STATUS BOARD VERB...: the board comes out unchanged, with its note.
refusal() {
	run "-$1" --separate-stderr sdk-mini "${@:3}" <<<"$2"
	same "$output" "$2${t}refused-$1"
	contains "$stderr" '!'
}

play() {
	printf '%s\n' "$@" | sdk-mini
}

@test "10: not a whole number" {
	refusal 10 5../.../... place 1.5 9 1
	refusal 10 5../.../... place 9 9 ''
}

@test "11: a row outside 0 to 2" {
	refusal 11 5../.../... place -1 3 0
	refusal 11 5../.../... get 3 0
}

@test "12: a column outside 0 to 2" {
	refusal 12 5../.../... place 0 3 0
	refusal 12 5../.../... remove 0 -1
}

@test "13: a number outside 1 to 9" {
	refusal 13 5../.../... place 0 0 10
	refusal 13 5../.../... place 1 1 4294967297
}

@test "14: an occupied square" {
	refusal 14 5../.../... place 0 0 5
}

@test "15: removing from an empty square" {
	refusal 15 5../.../... remove 1 1
}

@test "16: a number that is used" {
	refusal 16 51./.../... place 0 2 5
}

@test "17: a row's total" {
	refusal 17 51./..3/..4 place 0 2 2
}

@test "18: a column's total" {
	refusal 18 51./..3/..4 place 0 2 9
}

@test "moves chain, and the first refusal decides the status" {
	run -0 pipe 'sdk-mini new | sdk-mini place 1 0 3 | sdk-mini place 0 2 6 | sdk-mini remove 1 0'
	same "$output" ..6/.../...
	run -11 --separate-stderr sh -c 'sdk-mini new | sdk-mini place 5 0 3 | sdk-mini remove 0 0 | sdk-mini completed'
	same "$output" ".../.../...${t}refused-11"
}

@test "questions are answered" {
	same "$(sdk-mini get 0 0 <<<5../.../...)" 5
	same "$(sdk-mini get 0 1 <<<5../.../...)" ' '
	run -0 sdk-mini empty 0 1 <<<5../.../...
	run -1 sdk-mini empty 0 0 <<<5../.../...
	run -0 sdk-mini completed <<<816/357/492
	run -0 sdk-mini completed <<<357/816/492
	for lost in 816/357/49. 123/456/789 555/555/555 861/357/492; do
		run -1 sdk-mini completed <<<$lost
	done
}

@test "following the hints wins" {
	game=5../.../...
	while move=$(sdk-mini hint <<<"$game"); do
		read -r row column number <<<"$move"
		game=$(sdk-mini place "$row" "$column" "$number" <<<"$game")
	done
	sdk-mini completed <<<"$game"
	run -1 sdk-mini hint <<<12./.../...
}

@test "mini boards and Sudoku grids do not mix" {
	run -5 sdk-mini completed <<<"$puzzle"
	run -5 sdk-solve <<<.../3../...
	contains "$output" 'sdk-mini'
	run -2 sdk-mini place 1 1
	run -2 sdk-mini jump
}

@test "the dialogue ends with a win" {
	run -0 play 0 0 8 0 1 1 0 2 6 1 0 3 1 1 5 1 2 7 2 0 4 2 1 9 2 1 2 1 9 2 2 2
	contains "$output" $'|8 1 6 |\n|3 5 7 |\n|4 9 2 |\n+------+\nYou win!'
}

@test "odd answers get a message, and the game goes on" {
	for odd in '' 1.5 abc; do
		run -10 play "$odd" 1 1 5
		contains "$output" 'Enter row (0 - 2): That is not a whole number!'
		contains "$output" '|  5   |'
	done
	run -11 play 123456789012345678901234567890 0 1 1 5
	contains "$output" 'Enter column (0 - 2): The row must be'
	contains "$output" '|  5   |'
}

@test "the end of input ends the dialogue, and -s does at a refusal" {
	run -1 sdk-mini </dev/null
	run -1 play 1 1
	run -13 sdk-mini -s < <(printf '%s\n' 0 0 0 1 1 5)
	run -1 grep 5 <<<"$output"
}

@test "a number may have a plus sign, spaces and a carriage return" {
	run -0 sdk-mini place +0 ' 1 ' $'7\r' <<<.../.../...
	same "$output" .7./.../...
	refusal 10 5../.../... place 0 1 +-7
}

@test "the help says how to leave the game" {
	contains "$(sdk-mini -h)" 'Ctrl-D to leave'
}
