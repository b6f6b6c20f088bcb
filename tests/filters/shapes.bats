# Grids that are no plain square, through every tool that takes them.
source "$BATS_TEST_DIRNAME/../common.bash"

samurai='.Grids~R1C1~R1Cd~R7C7~RdC1~RdCd'
twins='.Shape~4x4.Grids~R1C1~R3C3' # 28 cells; they share a box
oblong='.Shape~4x6'
from_0='.Shape~4x4~0-3'
extra='.Shape~4x4.Var~A~~2.Sum~5~VA1~R1C1'

# Small enough to try everything. The last has as many cells as a 6x6, plus 1.
small=("$twins" "$oblong" "$from_0" "$extra" '.Shape~3x3' '.Shape~2x3~5' '.Shape~6x6.Var~A')

# cells: column 1 of each record, without its rules and slashes.
cells() {
	cut -f 1 | cut -d '~' -f 1 | tr -d /
}

# minimal RULES [OPTION...]: a puzzle of that shape.
minimal() {
	sdk-solve -1 <<<"$1" | cut -f 1 | sdk-minimize -r 1 "${@:2}" | cut -f 1
}

# each_change RECORD SYMBOLS: each way to put another of these in one cell.
each_change() {
	awk -v symbols="$2" '{
		for (i = 1; i < index($0, "~"); i++)
			for (j = 1; j <= length(symbols); j++) {
				old = substr($0, i, 1); new = substr(symbols, j, 1)
				if (old != "/" && (old == ".") != (new == "."))
					print substr($0, 1, i - 1) new substr($0, i + 1)
			}
	}' <<<"$1"
}

# is_minimal RECORD
is_minimal() {
	same "$(sdk-count <<<"$1" | cut -f 2)" 1
	same "$(each_change "$1" . | sdk-count -n 2 | cut -f 2 | sort -u)" 2
}

@test "empty grids have the counts that arithmetic gives" {
	# Twins: either 4x4 has 288 / 4! ways to go on from the shared box.
	while read -r rules count; do
		same "$rules $(sdk-count <<<"$rules" | cut -f 2)" "$rules $count"
	done <<-END
		$twins $((288 * 288 / 24))
		$from_0 288
		$extra $((288 * 4))
		.Shape~3x3 12
		.Shape~1x3~5 $((5 * 4 * 3))
	END
}

@test "every solution is listed once, in the grid's own digits, and is valid" {
	answer sdk-solve -a <<<"$from_0" >all
	same "$(cells <all | sort -u | wc -l | xargs)" 288
	same "$(cells <all | fold -w 1 | sort -u | xargs)" '0 1 2 3'
	answer sdk-solve -k -n 500 <<<"$twins" >>all
	answer sdk-solve -k -n 12 <<<"$extra" >>all
	same "$(sdk-verify all | cut -f 2 | uniq -c | xargs)" '800 valid'
}

@test "a samurai is minimised, solved back and verified" {
	full=$(sdk-solve -1 <<<"$samurai" | cut -f 1)
	same "$(cells <<<"$full" | tr -d '\n' | wc -c | xargs)" 369
	sdk-minimize -r 1 <<<"$full" | cut -f 1 >puzzle
	is_minimal "$(cat puzzle)"
	run -0 pipe 'sdk-solve -k puzzle | sdk-verify'
	same "$output" "$full${t}valid$t-${t}unique$t$(cat puzzle)"
	run -0 sdk-run puzzle
	contains "$output" 'says unique, and the board is valid'
}

@test "a minimal puzzle of any shape needs each of its givens" {
	for rules in "${small[@]}"; do
		is_minimal "$(minimal "$rules")"
	done
}

@test "the minimal puzzles inside a puzzle may differ in an extra cell" {
	# VA1 says as much as R1C1 does, and nothing else tells VA2.
	run -0 sdk-minimize -a <<<"1.....2..3.....442~$extra"
	same "$(cells <<<"$output" | sort | xargs)" '......2..3.....442 1.....2..3.....4.2'
}

@test "a symmetry moves the board, and leaves extra cells alone" {
	for rules in "$twins" "$oblong" "$samurai"; do
		pattern=$(minimal "$rules" -y rotate | cells | tr 1-9 x)
		same "$pattern" "$(rev <<<"$pattern")"
		contains "$pattern" .
	done

	# VA2 is free and must stay, but VA1 follows from R1C1.
	pattern=$(minimal "$extra" -y rotate | cells | tr 1-9 x)
	same "${pattern:0:16}" "$(rev <<<"${pattern:0:16}")"
	same "${pattern:17}" x
}

@test "a symmetry that the board lacks is refused" {
	printf '%s\n' "$(minimal "$oblong")" "$(minimal "$twins")" "$puzzle" >in
	run -5 --separate-stderr sdk-minimize -y diagonal in
	same "${lines[0]}" "?${t}malformed${t}in:1: a symmetry that the board lacks is not supported"
	[[ ${lines[1]}${lines[2]} != *'?'* ]]
	run -5 --separate-stderr sdk-minimize -y mirror in
	same "$(grep -n '^?' <<<"$output" | cut -d : -f 1)" 2
	run -2 sdk-generate -v "$oblong" -y quarter
	contains "$output" 'not supported'
}

@test "the neighbours are just the changes that leave one solution" {
	for rules in "${small[@]}"; do
		case $rules in
		"$from_0") digits=0123 ;;
		*4x4*) digits=1234 ;;
		*3x3) digits=123 ;;
		*~5) digits=12345 ;;
		*) digits=123456 ;;
		esac
		seed=$(each_change "$(minimal "$rules")" . | head -n 1)
		each_change "$seed" $digits | sdk-count -n 2 2>/dev/null |
			awk '$2 == 1 { print $1 }' | sort >want
		[ -s want ]
		same "$(sdk-near -m 0 <<<"$seed" | sort)" "$(cat want)"
	done
}

@test "exact marks are the digits of all the solutions" {
	for rules in "${small[@]}"; do
		seed=$(each_change "$(minimal "$rules")" . | head -n 1)
		sdk-marks -x <<<"$seed" >marked
		answer sdk-solve -a <<<"$seed" | cells >all
		size=$(($(cut -f 2 marked | tr -d '\n' | wc -c) / $(head -n 1 all | tr -d '\n' | wc -c)))
		same "$(cut -f 2 marked | fold -w $size | tr -d . | awk '{
			for (i = 1; i <= length; i++) print NR, substr($0, i, 1) }' | sort)" \
			"$(awk '{ for (i = 1; i <= length; i++) print i, substr($0, i, 1) }' all | sort -u)"
	done
}

@test "marks are spelt by value, and a short row has no hidden single" {
	run -0 sdk-marks <<<'0.2~.Shape~1x3~0-3'
	same "$output" "0.2~.Shape~1x3~0-3${t}0....1.3..2."

	# Only the first cell can take a 1, but the row need not have one.
	run -0 sdk-marks -s <<<"..~.Shape~1x2~3${t}12..23"
	same "$(cells <<<"$output")" ..
	run -0 sdk-marks -s <<<"...~.Shape~1x2~3.Var~A$t.2..231.."
	same "$(cells <<<"$output")" 231
}

@test "singles cross from one grid of a samurai to the next" {
	sdk-generate -r 1 -v "$samurai" -d easy | cut -f 1 >puzzle
	same "$(sdk-marks -s puzzle | cut -f 1)" "$(sdk-solve puzzle | cut -f 1)"
}

@test "every further answer is judged on the record's own grid" {
	for rules in "$twins" "$from_0" "$extra"; do
		IFS=$t read -r right _ given < <(minimal "$rules" | sdk-solve -k)
		wrong=$(answer sdk-solve -n 2 <<<"$rules" | cut -f 1 | grep -vxF "$right" | head -n 1)
		run -0 sdk-verify <<<"$given$t$right$t$right"
		for third in "$wrong" "${wrong%%~*}" "[$(cells <<<"$wrong" | fold -w 1 | paste -sd , -)]"; do
			run -1 sdk-verify <<<"$given$t$right$t$third"
			contains "$output" "invalid${t}grid 3: "
		done
	done
}

@test "puzzles are made on any shape, with any clues that fit it" {
	for rules in "$twins" "$oblong" '.Shape~6x6~0-5' '.Shape~6x6~20-25' "$extra"; do
		for clues in "$rules" killer kropki thermo arrow; do
			# No two of those values make a third; and see below.
			[[ $rules$clues != *25arrow && $rules$clues != "${extra}killer" ]] || continue
			sdk-generate -r 1 -n 2 -v "$rules" -v "$clues"
		done
	done >made
	same "$(sdk-solve -k made | sdk-verify | cut -f 2,4 | uniq -c | xargs)" '46 valid unique'
}

@test "clues that cannot be drawn on a shape are refused by name" {
	run -2 sdk-generate -v "$oblong" -v jigsaw
	contains "$output" 'jigsaw is not supported'
	run -2 sdk-generate -v "$extra" -v killer
	contains "$output" 'killer is not supported with extra cells'
	run -2 sdk-generate -v .Shape~1x1 -v killer
	contains "$output" 'not supported with under 4 digits'
}

@test "a tool for plain grids refuses every other shape" {
	printf '%s\n' "${small[@]}" "$samurai" '.Shape~9x9~0-8' '.Var~A' >in
	for tool in sdk-shuffle sdk-canon 'sdk-solve -e A'; do
		# shellcheck disable=SC2086 # several words
		run -5 --separate-stderr $tool in
		same "$(grep -c "^?${t}malformed$t.*not supported" <<<"$output")" 10
	done
}

@test "the library solves, counts and verifies any shape as the tools do" {
	for rules in "${small[@]}" "$samurai" '.Shape~9x9~0-8'; do
		minimal "$rules"
	done >in
	run -0 library solve <in
	same "$(cut -f 2 <<<"$output")" "$(sdk-solve in | cut -f 1)"
	same "$(library count <in | cut -f 2 | uniq)" 1
	sdk-solve -k in >pairs
	run -0 library verify <pairs
	run -1 library verify <in
	run -5 library canon <in
	same "$(uniq <<<"$output")" "5$t"
}

skip_if_sanitized() {
	(ulimit -v 262144 && sdk-parse --version) >/dev/null 2>&1 || skip 'a sanitizer needs more stack'
}

# cramped KIB CALL [ARGUMENT...]: calls the library with so much stack.
cramped() (
	ulimit -s "$1" && env -i "$build/test/library" "${@:2}"
)

@test "the library takes classic puzzles and killers in 100 KiB of stack" {
	skip_if_sanitized
	for options in '' '-d hard' '-d 7.1-8.5' '-v killer' '-v killer -d hard' '-v killer -d 4-8'; do
		cramped 100 generate "$options" >made
		same "$(cut -f 1 made)" "$(library generate "$options" | cut -f 1)"
		cut -f 1 made
	done >in
	grep -m 1 "${t}dynamic" "$root/tests/logic/ratings.tsv" | cut -f 1 >>in
	same "$(wc -l <in | xargs)" 7
	for call in solve rate; do
		run -0 cramped 100 "$call" <in
		same "$output" "$(library "$call" <in)"
	done
	for options in '-f '{text,records,json}; do
		run -0 cramped 100 explain "$options" <in
		same "$output" "$(library explain "$options" <in)"
	done
}

@test "the library takes the deepest rules in the stack that it asks for" {
	skip_if_sanitized
	times() { repeat "$1" "$2" | tr -d '\n'; }
	nested() { echo ".Shape~4x4$(times 16 .Or.Sum~3~R2C2~R3C1)$1$(times 16 .End)"; }
	{
		nested ".Regex~$(times 16 %28)1$(times 16 %29)~R1C1"
		nested .XSum~R1~7~
		echo .Shape~1x1~2.Var~A~~999x1.ConnectedValues~VA~1.~VA1_1.~VA999_1
	} | sdk-solve -1 | cut -f 1 >in
	run -0 cramped 200 verify <in
	run -0 cramped 200 solve <in
	same "$(cut -f 2 <<<"$output")" "$(cat in)"
	run -0 cramped 200 generate "-v $(nested .XSum~R1~7~)"
}
