source "$BATS_TEST_DIRNAME/../common.bash"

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

# others: puzzles of several sizes, shapes and rules, each with one solution.
others() {
	sdk-generate -r 1 -n 3 -s 6
	sdk-generate -r 1 -n 1 -s 16 -d easy
	sdk-generate -r 1 -n 3 -v killer
	variants puzzles 1 150 4 7 | awk -F '\t' '$1 == 1' | cut -f 3-
}

@test "any puzzle is rated by the hardest of the steps that explain it" {
	others >puzzles
	sdk-explain puzzles | awk -F '\t' '
	function put() { if (seen) printf "%.1f\t%s\n", most, name; most = 0; name = "none" }
	/^# [^ ]*[.0-9]/ { put(); seen = 1 }
	/^#/ { next }
	$4 > most { most = $4; name = $3 }
	END { put() }' >want
	[ "$(cut -f 2 want | sort -u | grep -c '')" -ge 5 ]
	sdk-rate puzzles | cut -f 2,3 | diff want -
}

@test "a variant's steps have values of our own, from its marks" {
	cages=.Shape~4x4.Cage~3~R1C1~R2C1.Cage~6~R1C3~R2C3.Cage~4~R1C4~R2C4
	cages+=.Cage~9~R2C2~R3C1~R3C2.Cage~5~R4C1~R4C2.Cage~3~R1C2
	same "$(sdk-rate -m triple <<<"$cages" | cut -f 2,3)" "2.4/2.4/2.4${t}cage-sum"
	same "$(sdk-rate -m depth <<<"$cages" | cut -f 2,3)" "0${t}singles"
	same "$(sdk-marks -x <<<"$cages" | sdk-rate | cut -f 2,3)" "1.2${t}hidden-single"
}

@test "a rule that says nothing new leaves the depth as it was" {
	sdk-generate -r 6 -n 30 | cut -f 1 >puzzles
	sdk-rate -m depth puzzles | cut -f 2 >want
	same "$(sort -u want | xargs)" '0 1'
	sed 's/$/~.AllDifferent~R1C1~R1C2/' puzzles | sdk-rate -m depth | cut -f 2 | diff want -
}

@test "-x is not offered for a variant, and -t holds for one" {
	variant=$(hardest | head -n 1 | sed "s/$t/~.AllDifferent~R1C1~R1C2&/")
	run -0 --separate-stderr sdk-rate <<<"$variant"
	same "$(cut -f 3 <<<"$output") $stderr" 'beyond '
	for measure in triple depth; do
		run -4 sdk-rate -m "$measure" -t 0.000001 <<<"$variant"
		same "$(cut -f 3 <<<"$output")" gave-up
	done
}

@test "each technique gets the rating that Sudoku Explainer gives" {
	grep -v '^#' "$root/tests/logic/ratings.tsv" >want
	cut -f 1 want | sdk-rate | diff want -
}

@test "beyond gets the greater of 9.5 and the hardest step taken" {
	grep "${t}beyond$t" "$root/tests/logic/steps.tsv" | cut -f 1,2 >puzzles
	same "$(sdk-rate puzzles | cut -f 2,3)" "9.5${t}beyond
10.1${t}beyond"
	same "$(tail -n 1 puzzles | sdk-explain -n 1 | tail -n 1 | cut -f 4)" 10.1
}

@test "a solved record is rated by its puzzle" {
	sdk-solve -k <<<"$puzzle" >solved
	run -0 sdk-rate solved
	same "$(cut -f 1-3 <<<"$output")" "$solution${t}4.5${t}unique-rectangle"
}

@test "the rating starts from the marks, and counts solutions within them" {
	marks=$(awk -v grid="$solution" 'BEGIN {
		for (i = 0; i < 729; i++)
			printf "%s", substr(grid, int(i / 9) + 1, 1) == i % 9 + 1 ? i % 9 + 1 : "."
	}')
	run -0 sdk-rate <<<"$ambiguous$t$marks"
	same "$output" "$ambiguous${t}1.2${t}hidden-single$t$marks"
	run -1 --separate-stderr sdk-rate <<<"$puzzle$t.${marks:1}"
	same "$(cut -f 2,3 <<<"$output")" "-${t}unsolvable"
}

hardest() {
	grep "${t}beyond$t" "$root/tests/logic/steps.tsv" | cut -f 1,2
}

@test "one message mentions -x, which goes on alike on any number of threads" {
	run -0 --separate-stderr sdk-rate <(hardest)
	same "${#stderr_lines[@]}" 1
	contains "$stderr" -x
	run -0 --separate-stderr sdk-rate -x -j 1 -m triple <(hardest)
	same "$stderr" ''
	same "$(cut -f 2,3 <<<"$output")" "10.7/10.7/10.6${t}nested-chains
10.7/10.7/10.1${t}nested-chains"
	same "$(sdk-rate -x -j 5 -m triple <(hardest))" "$output"
}

@test "-x changes no rating that the ladder finishes" {
	grep -v '^#' "$root/tests/logic/ratings.tsv" >want
	cut -f 1 want | sdk-rate -x | diff want -
}

@test "-t gives up with a lower bound, and the failure travels" {
	for measure in '-x' '-m depth'; do
		# shellcheck disable=SC2086 # options
		run -4 sdk-rate $measure -t 0.000001 < <(hardest | head -n 1)
		same "$(cut -f 3 <<<"$output")" gave-up
		run -4 sdk-parse <<<"$output"
	done
}

@test "a triple is the hardest step, that up to the first digit, and the first" {
	sdk-generate -r 5 -n 150 | sdk-marks -s | grep '^[^[:space:]]*\.' | cut -f 1 >puzzles
	sdk-explain puzzles | awk -F '\t' '
	function put() { if (er) printf "%.1f/%.1f/%.1f\n", er, ep, ed; er = filled = 0 }
	/^#/ { put(); next }
	$1 == 1 { ed = $4 }
	$4 > er { er = $4 }
	!filled { ep = er; filled = $2 ~ /=/ }
	END { put() }' >want
	[ "$(awk -F / '$1 > $2 && $2 > $3' want | grep -c '')" -gt 0 ]
	sdk-rate -m triple puzzles | cut -f 2 | diff want -
}

@test "the depth is 0 just where singles finish, and 2 where a trial cannot" {
	sdk-generate -r 6 -n 200 >puzzles
	sdk-marks -s puzzles | awk '{ print $1 ~ /\./ ? "1\ttrial-and-error" : "0\tsingles" }' >want
	same "$(sort -u want | grep -c '')" 2
	sdk-rate -m depth puzzles | cut -f 2,3 | diff want -
	same "$(sdk-rate -m depth <(hardest) | cut -f 2 | xargs)" '2 2'
	run -2 sdk-rate -m width
}

# thinned COPIES: each puzzle, less up to a tenth of its false marks, at random.
thinned() {
	cat >whole
	sdk-solve whole | cut -f 1 | paste whole - | awk -v copies="$1" '{
		for (copy = 0; copy < copies; copy++) {
			printf "%s\t", $1
			for (i = 0; i < 729; i++) {
				seed = (seed + 1) * 16807 % 2147483647
				kept = seed % (10 * copies) >= copy || substr($2, int(i / 9) + 1, 1) == i % 9 + 1
				printf "%s", kept ? i % 9 + 1 : "."
			}
			print ""
		}
	}'
}

@test "the depth is that of the definition, with any vectors" {
	easter_monster=1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1
	loki=57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..
	{
		printf '%s\n' "$easter_monster" "$loki" | thinned 40
		grids marked 1 600 9 0 12 | sdk-count -n 2 2>/dev/null |
			awk -F '\t' -v OFS='\t' '$2 == 1 { print $1, $NF }'
	} >puzzles
	sdk-solve puzzles >/dev/null # the oracle would never end on several solutions
	depths <puzzles >want
	same "$(sort -u want | xargs)" '0 1 2 3'
	sdk-rate -m depth puzzles | cut -f 2 | diff want -
	SDK_CPU=baseline sdk-rate -m depth puzzles | cut -f 2 | diff want -
}

@test "the depth of marks that random puzzles seldom match" {
	grep -v '^#' "$root/tests/logic/depths.tsv" >known
	cut -f 1,2 known | sdk-rate -m depth | cut -f 2 | diff <(cut -f 3 known) -
}

@test "a puzzle given up before its first step has no rating" {
	run -4 sdk-rate -t 0.000000001 -m triple <<<"$puzzle"
	same "$(cut -f 2,3 <<<"$output")" "-${t}gave-up"
	run -2 sdk-rate -x -m depth <<<"$puzzle"
}
