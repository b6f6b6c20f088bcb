# The rarer layouts and spellings that sdk(5) promises to read.
source "$BATS_TEST_DIRNAME/../common.bash"

# gives RECORDS: standard input is read as these, with no message.
gives() {
	run -0 --separate-stderr sdk-parse
	same "$output$stderr" "$1"
}

# refuses CAUSE: standard input is read as a single '?'.
refuses() {
	run -5 --separate-stderr sdk-parse
	same "$(cut -f 1,2 <<<"$output")" "?${t}malformed"
	contains "$output" "$1"
}

# cells GRID: a line for each cell, with 0 for a blank.
cells() {
	fold -w 1 <<<"${1//./0}"
}

# matrix GRID OPEN CLOSE: a line for each row, between the two texts.
matrix() {
	rows "${1//./0}" | sed "s/./& /g; s/^/$2/; s/\$/$3/"
}

@test "a comment names the alphabet of the next grid only" {
	blanks=$(printf '.%.0s' {1..254})
	printf '%s\n' '# alphabet: 0-F' "19$blanks" "19$blanks" |
		gives "2A$blanks"$'\n'"19$blanks"
}

@test "a heading within a list needs a gap before it and a colon after it" {
	printf '%s\n' "$puzzle" '' Hard: '' "$puzzle" | gives "$puzzle"$'\n'"$puzzle"
	printf '%s\n' "$puzzle" '' Hard '' "$puzzle" >in
	run -5 --separate-stderr sdk-parse in
	contains "${lines[1]}" "in:3: no grid on this line: 'Hard'"
}

@test "a header may number the cells of a puzzle and its solution" {
	{
		awk 'BEGIN { for (i = 0; i < 162; i++) print i }' | paste -s -d , -
		cells "$puzzle$solution" | paste -s -d , -
	} | gives "$puzzle$t$solution"
}

@test "a size may come before the lines of one cell" {
	{ echo 9 && cells "$puzzle"; } | gives "$puzzle"
	{ echo 8 && cells "$puzzle"; } | refuses '82 lines of one cell, not 81'
}

@test "a header may give the size of a box" {
	for header in 3 '3 3' 9 '9 9'; do
		{ echo "$header" && matrix "$puzzle" '' ''; } | gives "$puzzle"
	done
	{ echo 4 && matrix "$puzzle" '' ''; } | refuses 'the size header disagrees'
}

@test "a quoted grid with spaces may stand among words" {
	echo "try \"$(cells "$puzzle" | paste -s -d ' ' -)\" today" |
		gives "$puzzle${t}try${t}today"
}

# spaced GRID SIZE: one line, with a space between the rows.
spaced() {
	fold -w "$2" <<<"$1" | paste -s -d ' ' -
}

@test "a grid with spaces between its rows may share its line" {
	for grid in "$puzzle" "${puzzle//./0}"; do
		typed=$(spaced "$grid" 9)
		echo "$typed Wednesday" | gives "$puzzle${t}Wednesday"
		echo "No 7: $typed" | gives "$puzzle${t}No 7"
		echo "$typed~.AntiKing" | gives "$puzzle~.AntiKing"
		echo "$typed~.AntiKing Monday" | gives "$puzzle~.AntiKing${t}Monday"
		echo "$typed $(spaced "$solution" 9)" | sdk-verify >verdict
		same "$(cut -f 2 verdict)" valid
		echo "$typed $(spaced "$unsolvable" 9)" | gives "$puzzle"$'\n'"$unsolvable"
	done
}

@test "a second grid with spaces or slashes is the partner, and no caption" {
	typed=$(spaced "$puzzle" 9)
	for partner in "$typed" "${typed// //}"; do
		echo "15${typed#..}$t$partner" >game
		gives "15${puzzle#..}$t$partner" <game
		contains "$(answer sdk-explain game)" 'the 5 in r1c2 is wrong'
		same "$(sdk-print game)" "$(sdk-print <<<"15${puzzle#..}$t$puzzle")"
	done
}

@test "a small grid may have spaces between its rows, unless it may be a row" {
	six=.4....6..2....5.2642.5....1..4....3.
	spaced "$six" 6 | gives "$six"
	echo '1..4 .4.. ..2. 2..3 Monday' | gives "1..4/.4../..2./2..3${t}Monday"
	same "$(sdk-parse -s 4 <<<'1..4 .4.. ..2. 2..3')" 1..4/.4../..2./2..3
	printf '%s\n' id,puzzle '7,1..4 .4.. ..2. 2..3' | gives "1..4/.4../..2./2..3${t}7"
	echo '1..4 .4.. ..2. 2..3' | refuses '1 row, not 16'
	echo '7,1..4 .4.. ..2. 2..3' | refuses "unexpected character ','"
	large=$(printf '.%.0s' {1..252})1234
	spaced "$large" 4 | fold -w 20 | gives "$large"
	spaced "$large" 4 | fold -w 20 | paste -d ' ' <(printf '%s\n' {A..P}) - | gives "$large"
	echo "0000 0000 0000 0001,$puzzle" | gives "$puzzle${t}0000 0000 0000 0001"
}

@test "spaced rows that make no grid are refused" {
	typed=$(spaced "$puzzle" 9)
	for line in "000000001 $typed" "$typed 000000001" "$puzzle$t${typed%.}" \
		"${typed%.}~.AntiKing" "$(repeat 9 123456789 | paste -s -d ' ' -)"; do
		echo "$line" | refuses 'the rows between the spaces do not make a grid'
	done
}

@test "rows may be Rust vectors, a Lisp array, or members with numbers" {
	echo "let b = vec![$(matrix "$puzzle" 'vec![' '],')];" | gives "$puzzle"
	echo "(setq b #2A($(matrix "$puzzle" '(' ')')))" | gives "$puzzle"
	echo "{$(matrix "$puzzle" '[' '],' | awk '{ print "\"" NR "\": " $0 }')}" |
		gives "$puzzle"
}

@test "cell objects must be in the order of their rows" {
	objects() {
		cells "$puzzle" | awk -v step="$1" '{
			print "{\"row\": " 10 + step * int((NR - 1) / 9) ", \"value\": " $0 "},"
		}'
	}
	echo "[$(objects 1)]" | gives "$puzzle"
	echo "[$(objects -1)]" | refuses 'not in the order of rows'
}

@test "escapes in JSON and XML are decoded" {
	printf '{"grid": "%s", "id": "\\u00e9\\u00C9"}\n' "$puzzle" | gives "$puzzle${t}éÉ"
	echo "<sudoku id=\"&#x41;&#66;&amp;&\"><grid>$puzzle</grid></sudoku>" |
		gives "$puzzle${t}AB&&"
}

@test "an endless run of boards that has lost a row is refused, not misread" {
	{
		rows "$puzzle"
		repeat 60 "$puzzle" | fold -w 9 | sed 3d
	} >in
	run -5 --separate-stderr sdk-parse in
	same "$(cut -f 1 <<<"$output")" "$puzzle"$'\n?'
}

@test "a date above a board is its title, and no row" {
	for date in 01.02.2024 2024-02-01; do
		{ echo "$date" && rows "$puzzle"; } | gives "$puzzle$t$date"
	done
}

# Under a sanitizer, this also shows that no table is indexed by such a width.
@test "a list of rows with bars, too wide for any grid, is refused" {
	row=$(repeat 11 '12345|' | tr -d '\n')
	run -5 --separate-stderr sdk-parse <<<"[\"$row\", \"$row\", \"$row\", \"$row\"]"
	same "$(cut -f 1,2 <<<"$output" | uniq)" "?${t}malformed"
}
