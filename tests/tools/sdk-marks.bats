source "$BATS_TEST_DIRNAME/../common.bash"

# The marks that the grids on stdin use between them.
union() {
	tr -d / | awk -v size="$1" '
	{ for (i = 1; i <= size * size; i++) used[i, substr($1, i, 1)] }
	END {
		for (i = 1; i <= size * size; i++)
			for (d = 1; d <= size; d++) {
				symbol = substr("123456789ABC", d, 1)
				printf "%s", (i, symbol) in used ? symbol : "."
			}
		print ""
	}'
}

@test "the marks are each cell's candidates, before the other notes" {
	run -0 sdk-marks <<<"12../34../..../.3..${t}note"
	same "$output" "12../34../..../.3..${t}1....2....34..34..3....412..12...2.41...12341234.2.4..3.12.412.4${t}note"
}

@test "older marks narrow the new ones, and are replaced" {
	run -0 sdk-marks <<<"1.../..../..../....${t}a$t$(marks 4 2=12..)${t}b"
	same "$(cut -f 2 <<<"$output" | cut -c 1-12)" 1....2...234
	same "$(cut -f 3- <<<"$output")" "a${t}b"
	same "$(sdk-marks <<<"$output")" "$output"
}

@test "-s solves just the puzzles that singles solve" {
	{ sdk-generate -r 1 -n 60 && sdk-generate -r 1 -n 20 -s 6; } >puzzles
	oracle singles <puzzles >want
	grep -q no want
	sdk-marks -s puzzles >marked
	awk '{ print $1 ~ /\./ ? "no" : "yes" }' marked | diff want -
	sdk-solve marked | cut -f 1,2 | diff <(sdk-solve puzzles) -
}

@test "-s stops at a contradiction, and makes no clash" {
	grids spoilt 1 50 9 25 35 >puzzles
	sdk-marks -s puzzles | sdk-count 2>err | cut -f 2 | diff <(sdk-count puzzles | cut -f 2) -
	run -1 grep clash err
}

@test "-x keeps just what the solutions use" {
	for sizes in '4 0 3' '6 5 9' '9 20 26' '12 60 70'; do
		read -r size least most <<<"$sizes"
		grids marked 5 6 "$size" "$least" "$most" >puzzles
		while IFS= read -r line; do
			answer sdk-solve -a <<<"$line" | grep -v unsolvable | union "$size"
		done <puzzles >want
		answer sdk-marks -x puzzles | cut -f 2 | diff want -
	done
	same "$(sdk-marks -x <<<"$ambiguous" | cut -f 2)" "$(answer sdk-solve -a <<<"$ambiguous" | union 9)"
}

@test "-x leaves no mark if there is no solution, and fails when time runs out" {
	run -0 --separate-stderr sdk-marks -x <<<"$unsolvable"
	same "$output" "$unsolvable$t$(union 9 </dev/null)"
	contains "$stderr" 'no solution'
	run -4 --separate-stderr sdk-marks -x -t 0.05 < <(grids solvable 1 1 25 0 0)
	same "$output" "?${t}gave-up${t}stdin:1: the exact marks were not found in time"
}

@test "a solution beside its puzzle gets the puzzle's marks" {
	for option in -s -x --; do
		same "$(sdk-marks $option <<<"$solution$t$puzzle")" \
			"$solution$t$(sdk-marks $option <<<"$puzzle" | cut -f 2)$t$puzzle"
	done
	same "$(sdk-solve -k "$board" | sdk-marks | sdk-rate | cut -f 2)" 4.5
}

@test "marks and singles go by a variant's own peers" {
	run -0 sdk-marks <<<1...............~.Shape~4x4.NoBoxes.AntiKnight
	same "$(cut -f 2 <<<"$output" | cut -c 17-32)" .2341234.2341234
	run -0 sdk-marks -s <<<1....2..........~.Shape~4x4.NoBoxes.Diagonal~-1.~R3C3_1_3
	same "${output%%~*}" 1.../.2../..3./...4
	run -0 sdk-marks -s <<<...2............~.Shape~4x4.Cage~0~R1C1~R3C2.~R1C1_1_2~R3C2_1_3
	same "${output%%~*}" 1432/32../.3../.1.3
}
