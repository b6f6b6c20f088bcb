# sdk-print -f link, -f fpuzzles and -f iss, and reading them back.
source "$BATS_TEST_DIRNAME/export.bash"

formats=(link fpuzzles iss)
small=.Shape~4x4

json() {
	sdk-print -f fpuzzles "${@:2}" <<<"$1"
}

@test "the three forms of a small puzzle" {
	record=1.../..../..../...2~$small.Cage~5~R1C2~R1C3
	same "$(sdk-print -f iss <<<"$record")" "$small.Cage~5~R1C2~R1C3.~R1C1_1~R4C4_2"
	run -0 json "$record"
	contains "$output" '{"size":4,"title":"Sudoku","grid":[[{"value":1,"given":true},{},{},{}],'
	contains "$output" '"ruleset":"Put 1 to 4 once in each row, column and box. Digits in a black cage'
	contains "$output" '"killercage":[{"cells":["R1C2","R1C3"],"value":"5"}]'
	run -0 sdk-print -f link <<<"$record"
	[[ $output =~ ^https://sudokupad.app/fpuzzlesN4Ig([A-Za-z0-9]|%2[BF])+$ ]]
	[ "${#output}" -lt 500 ]
}

@test "plain puzzles read back, with any number of solutions" {
	{
		printf '%s\n' "$puzzle" "$empty" "$empty" "$ambiguous" "$unsolvable" "$solution"
		for size in 4 6 12; do sdk-generate -s $size -r 1 | cut -f 1; done
		sdk-parse "$root/boards/16x16.board" | cut -f 1
	} >in
	for format in "${formats[@]}"; do
		sdk-print -f "$format" in | sdk-parse | cut -f 1 | diff in -
	done
}

@test "each rule reads back, or is refused by name" {
	cut -d ' ' -f 2 "$root/tests/pictures/puzzles.txt" >in
	for format in iss fpuzzles link; do
		round_trip $format in
		same_text $format
		diff <(answer sdk-count -n 2000 before | cut -f 2) <(answer sdk-count -n 2000 after | cut -f 2)
		grep '^?' exported | cut -f 3 | grep -o ' \.[A-Za-z]*' | sort -u | xargs >"refused.$format"
	done 2>/dev/null
	same "$(cat refused.iss)" .Grids
	same "$(cat refused.link)" \
		'.Grids .Lunchbox .NFA .NumberedRoom .Or .Pair .PairX .Regex .Shape .Sum .ValueIndexing .Var'
}

@test "random variants and their marks keep the oracle's counts and candidates" {
	{
		variants squares 1 648 4 6
		variants squares 1 54 8 12
		variants puzzles 1 216 2 5
	} >truth
	cut -f 3- truth >in
	for format in link iss; do
		round_trip $format in
		[ "$(grep -c '' taken)" -gt 200 ]
		same_text $format
		answer sdk-count -n 0 after | cut -f 2 | diff - <(only_taken <truth | cut -f 1)
		only_taken <truth | cut -f 1,2 | paste - after | grep -v '^0' >solvable
		cut -f 3 solvable | answer sdk-marks -x | cut -f 2 | diff - <(cut -f 2 solvable)
	done 2>/dev/null
}

@test "marks that restrict become lists, and others are left out" {
	record=1.../..../..../....$t$(marks 4 1=1... 2=.234 7=.23. 16=...4)
	same "$(sdk-print -f iss <<<"$record")" "$small.~R1C1_1~R2C3_2_3~R4C4_4"
	same "$(json "$record" | sdk-parse | cut -f 1)" "1.../..../..../...4~$small.~R2C3_2_3"
	contains "$(json "$record")" '"value":"23"'
}

@test "a solution or a game gives its puzzle, and the solution goes with it" {
	position=1${puzzle#?}
	for record in "$solution${t}unique$t$puzzle" "$puzzle$t$solution" \
		"$position$t$puzzle$t$solution$t$(marks 9 2=1........)"; do
		same "$(sdk-print -f link <<<"$record" | sdk-parse)" "$puzzle$t$solution${t}Sudoku"
		same "$(sdk-print -f iss <<<"$record" | sdk-parse)" "$puzzle"
	done
	run -3 json "$solution${t}multiple$t$ambiguous"
	same "$(sdk-parse -f fields <<<"$output" | cut -f 1,2)" "$ambiguous${t}multiple"
}

@test "a refusal is a '?' with status 5, which passes on, as do the rest" {
	printf '%s\n' "$small.Grids~R1C1~R3C3" "$(repeat 625 . | tr -d '\n')" 1../.../... "$puzzle" >in
	for format in "${formats[@]}"; do
		run -5 --separate-stderr sdk-print -f "$format" in
		same "${lines[0]}" "?${t}malformed${t}in:1: .Grids, as in a samurai, is not supported in an export"
		contains "$stderr" 'in:2: a grid above 16x16 is not supported'
		same "$(cut -c 1 <<<"$output" | grep -c '?')" 3
		exported=$output
		run -5 --separate-stderr sdk-parse <<<"$exported"
		same "$(cut -f 1 <<<"$output" | xargs)" "? ? ? $puzzle"
		run -5 --separate-stderr sdk-print -f "$format" <<<"$(head -n 3 <<<"$exported")"
		same "$output" "$(head -n 3 <<<"$exported")"
	done
}

@test "what SudokuPad would not show is drawn, in the colour that is stated" {
	run -0 json "$small.Whisper~2~R1C1~R1C2.GreaterThan~R3C1~R2C1.AntiTaxicab"
	contains "$output" '"line":[{"fromConstraint":"Whisper","lines":[["R1C1","R1C2"]],"outlineC":"#6FD06F"'
	contains "$output" '"cells":["R3C1","R2C1"],"size":0.75,"angle":-90,"fontC":"#000000","value":">"'
	contains "$output" 'on a green line differ by at least 2.'
	contains "$output" 'No digit N is exactly N steps'
	cut -d ' ' -f 2 "$root/tests/pictures/puzzles.txt" >in
	echo .Entropic~R1C1~R1C2.Modular~3~R2C1~R2C2 >>in
	round_trip fpuzzles in
	same "$(grep -Eo 'dashe[ds]|dotted|white dots|double (blue|arrow)|thread|bold|brown|Tinted' exported)" ''
}

@test "a translation describes what the link shows, not the page" {
	run -0 json "$small.Whisper~2~R1C1~R1C2.Sum~3~R2C1~R2C2.AntiKing" -w "$root/boards/german.words"
	contains "$output" 'auf einer grünen Linie'
	contains "$output" 'in einem roten Käfig'
	contains "$output" "$(sed -n 's/^AntiKing=//p' "$root/boards/german.words")"
}

@test "a rule about boxes that the player cannot see is refused" {
	run -5 json "$small.NoBoxes.Jigsaw~0001011122332233.DisjointSets"
	contains "$output" 'the rule .DisjointSets is not supported'
	contains "$(json "$small.DisjointSets")" '"disjointgroups":true'
}

@test "a sign that would hide another is refused, and an outside clue moves" {
	run -5 json "$small.V~R1C1~R1C2.WhiteDot~R1C1~R1C2"
	contains "$output" 'the rule .WhiteDot is not supported'
	run -0 json "$small.LittleKiller~6~R2C1.Sandwich~5~R1"
	contains "$output" '"cell":"R1C0","direction":"DR"'
	contains "$output" '"cell":"R1C5","value":"5"'
}

@test "an edit that might part the drawing from the rules is noticed" {
	json "$small.GreaterThan~R1C1~R1C2" >signs
	run -5 sdk-parse <(sed 's/"angle":0/"angle":180/' signs)
	contains "$output" 'an edited export'
	run -5 sdk-parse <(sed 's/}$/,"circle":[{"cells":["R1C1"]}]}/' signs)
	contains "$output" "a bare 'circle' drawing"
	run -5 sdk-parse <(json "$ambiguous" | sed 's/and box\./& Knights too./')
	contains "$output" 'rules in prose'

	# Layout, title and givens are free.
	sed 's/Sudoku/Mine/; s/{}/{"value":4,"given":true}/; s/,"/,\n  "/g' signs >edited
	same "$(sdk-parse edited)" "4.../..../..../....~$small.GreaterThan~R1C1~R1C2${t}Mine"
}

@test "the title is -t or the notes, and it and the prose stay text" {
	record="$ambiguous$t<b>É \"😀\" &lt; a < b${t}2${t}rules: <img>\\n & \\"
	wanted="$ambiguous$t＜b>É \"😀\" ＆lt; a < b, 2${t}rules: ＜img>＼n & ＼"
	for format in link fpuzzles; do
		same "$(sdk-print -f $format <<<"$record" | sdk-parse)" "$wanted"
		same "$(sdk-print -f $format <<<"$wanted" | sdk-parse)" "$wanted"
	done
	contains "$(json "$record" -t $'Mine\e\xff')" '"title":"Mine��"'
}

@test "a rating or a count is no title" {
	for notes in 1.5 28 "unique${t}10.2${t}1"; do
		contains "$(json "$puzzle$t$notes")" '"title":"Sudoku"'
	done
	contains "$(json "$puzzle${t}1.5${t}Monday")" '"title":"Monday"'
	for title in 159 1984 'No. 7' 'Mark 1.5' X; do
		same "$(json "$puzzle$t$title" | sdk-parse)" "$puzzle$t$title"
	done
}

@test "ISS gets our own rules as pairs, and keeps two clues at one place" {
	same "$(sdk-print -f iss <<<"$small.Difference~3~R1C1~R1C2")" \
		"$small.Pair~IAB~_difference%20dot~R1C1~R1C2"
	same "$(sdk-print -f iss <<<"$small.Quad~R1C1~1.Quad~R1C1~2")" \
		"$small.Quad~R1C1~1.And.Quad~R1C1~2.End"
	run -5 sdk-print -f iss <<<"$small.PillArrow~2~R1C1~R1C3~R2C3"
	contains "$output" 'pill is scattered is not supported in ISS'
}

@test "what would be too long to read back is refused" {
	{ printf '%s\t' "$puzzle" && head -c 500000 /dev/zero | tr '\0' '<' && echo; } >in
	run -5 sdk-print -f link in
	contains "$output" 'more than 1 MiB is not supported'
}
