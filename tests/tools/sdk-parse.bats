source "$BATS_TEST_DIRNAME/../common.bash"

# refused INPUT CAUSE [OPTION...]: one '?', and the next record is still read.
refused() {
	printf '%s\n\n%s\n' "$1" "$puzzle" >in
	run -5 --separate-stderr sdk-parse "${@:3}" in
	same "$(cut -f 1 <<<"$output")" "?"$'\n'"$puzzle"
	contains "${lines[0]}" "$2"
	same "$stderr" "sdk-parse: ${lines[0]#?"$t"malformed"$t"}"
}

# gives INPUT RECORDS [OPTION...]: with no message.
gives() {
	run -0 --separate-stderr sdk-parse "${@:3}" <<<"$1"
	same "$output$stderr" "$2"
}

# warned INPUT WORDS [OPTION...]
warned() {
	run -0 --separate-stderr sdk-parse "${@:3}" <<<"$1"
	contains "$stderr" "$2"
}

@test "each sample gives its grids and notes" {
	for want in "$root"/tests/formats/*.want; do
		sdk-parse "${want%.want}" >got
		diff "$want" got
	done
}

@test "no cut of the input changes what is read" {
	for want in "$root"/tests/formats/*.want; do
		cuts <"${want%.want}"
	done
	printf '%s\r\n' junk "$puzzle,$solution" "${puzzle:1}" "$puzzle x" "$puzzle # x" \
		"$puzzle${t}invalid" 12345 "$puzzle" "$puzzle" | cuts
}

@test "a row that strays from its header does not mislead the next" {
	printf '%s\n' id,solution,puzzle,source "1,$puzzle,$solution,web,extra" \
		"2,$puzzle,$solution,web" "3,$puzzle,$solution,web,extra" \
		"4,$solution,$puzzle,web" "5,$solution,$puzzle,$solution" "# $empty" | cuts
}

@test "a board may have gaps and comments anywhere" {
	same "$(rows "$puzzle" | sed G | sdk-parse)" "$puzzle"
	same "$(rows "$puzzle" | sed '4G;7s/$/ # seven/' | sdk-parse)" "$puzzle"
	same "$(rows "$puzzle" | awk 'NR == 3 { print "# c" } 1' | sdk-parse)" "$puzzle"
}

@test "a short line is reported with its place" {
	run -5 --separate-stderr sdk-parse <<<"${puzzle%?}"
	same "$output" "?${t}malformed${t}stdin:1: 80 cells, not 81"
	same "$stderr" 'sdk-parse: stdin:1: 80 cells, not 81'
}

@test "a damaged line names its cause" {
	refused "$puzzle." '82 cells, not 81'
	refused "${puzzle/5/?}" "unexpected character '?' in cell 6"
	refused "${puzzle/5/#}" "unexpected character '#' in cell 6"
	refused "${puzzle/5/A}" "unexpected character 'A' in cell 6"
	refused "${puzzle/5/$'\xe9'}" 'unexpected byte 0xe9'
	refused "${puzzle:1},$solution" '80 cells, not 81'
	refused "$puzzle,${solution}1" 'second grid: 82 cells'
	refused $'\x01\x02\xff' 'binary data'
	refused '12../..../..../...' 'slashes'
	refused "7${empty:0:35}" 'no digit of this 6x6'
}

@test "a spreadsheet's damage is named" {
	zeros=${puzzle//./0}
	refused "4.3E+78,$solution" 'a spreadsheet has turned the grid'
	refused "$puzzle,8.64371E+80" 'a spreadsheet has turned the grid'
	refused "${zeros:2}" 'leading zeros'
	refused "puzzle,solution"$'\n'",$solution" 'no puzzle in its column'
	refused "puzzle,source"$'\n'"$puzzle,\"open" 'in:2: a quote is not closed'
}

@test "a damaged board is one record, and borrows nothing" {
	refused "$(rows "$puzzle" | sed '4s/.$//')" 'in:4: 8 cells, not 9'
	refused "$(rows "$puzzle" | sed '1s/...$//')" 'in:1: 6 cells, not 9'
	refused "$(rows "$puzzle" | sed '9s/./?/')" "in:9: unexpected character '?'"
	for kept in 1 3 5 6 8; do
		run -5 --separate-stderr sdk-parse < <(rows "${solution:0:kept*9}" && echo && rows "$puzzle")
		contains "${lines[0]}" "cut off: $kept row"
		same "${lines[1]}" "$puzzle"
	done
}

@test "among one-line records every line gets an answer" {
	printf '%s\n' "$puzzle" hello 12345 123456789 123456789 ===== "$puzzle" bye >in
	run -5 --separate-stderr sdk-parse in
	same "$(cut -c 1 <<<"$output" | tr -d '\n')" '.?????.?'
}

@test "a heading is skipped, with a warning if it could be a record" {
	warned "hello"$'\n'"$puzzle" 'stdin:1: warning: skipped as a title'
	same "$output" "$puzzle"
	run -5 sdk-parse -f lines <<<"hello"$'\n'"$puzzle"
}

@test "input with no grid is malformed" {
	for text in '' '# a comment' '[1, 2]' '<?xml version="1.0"?><a/>'; do
		run -5 --separate-stderr sdk-parse <<<"$text"
		contains "$output" 'no grid'
	done
}

@test "NUL bytes spoil only their line" {
	run -5 --separate-stderr sdk-parse < <(printf 'a\0b\n%s\n' "$puzzle")
	same "${lines[1]}" "$puzzle"
}

@test "UTF-16 needs its byte order mark, and half a character spoils a line" {
	needs iconv
	run -5 --separate-stderr sdk-parse < <(repeat 3 "$puzzle" | iconv -f ASCII -t UTF-16LE)
	same "${#lines[@]}" 1
	contains "$output" 'iconv(1)'
	{ printf '\xff\xfe\x00\xd8' && repeat 2 "$puzzle" | iconv -f ASCII -t UTF-16LE; } >in
	run -5 --separate-stderr sdk-parse in
	same "$(cut -f 1 <<<"$output")" "?"$'\n'"$puzzle"
	cuts <in
}

@test "a line over 1 MiB is refused, but a JSON one is read" {
	repeat 13000 "\"$puzzle\"," | tr -d '\n' >long
	refused "$(cat long)" 'in:1: line longer than 1 MiB'
	same "$(printf '[%s]' "$(cat long)" | sdk-parse | uniq -c | tr -d ' ')" "13000$puzzle"
	refused "[\"$(tr -d '",' <long)\"]" 'longer than 1 MiB'
	refused "<game data=\"$(tr -d '",' <long)\"/>" 'longer than 1 MiB'
}

@test "broken JSON is reported, and the next line read" {
	refused "{\"puzzle\": \"${puzzle:9}" 'ends inside a string'
	refused "{\"puzzle\": \"${puzzle:1}\", \"solution\": \"$solution\"}" '80 cells'
	refused "{\"puzzle\": null, \"solution\": \"$solution\"}" 'holds no grid'
	refused "{\"puzzle\": \"$puzzle\", \"solution\": \"${solution:1}\"}" 'second grid'
	refused '[[1,2,3,4],[1,2,3,4],[1,2,3],[1,2,3,4]]' 'do not make a 4x4'
	refused "$(repeat 33 '[' | tr -d '\n')" 'nested more than 32 deep'
	refused '{"a": 1 2}' 'without a key'
	refused '{"a": "\u12x"}' 'escape'
	run -5 --separate-stderr sdk-parse <<<'{"id": 1,'$'\n'"{\"grid\": \"$puzzle\"}"
	contains "${lines[0]}" 'stdin:1: JSON: a value without a key, in line 2'
	same "${lines[1]}" "$puzzle"
	run -5 --separate-stderr sdk-parse <<<"[\"$puzzle\","
	contains "${lines[1]}" 'ends in the middle'
}

@test "a variant that does not state its rules is refused" {
	refused '3x3#12345' 'random seed'
	refused "{\"puzzle\": \"$puzzle\", \"anti_knight\": true}" 'anti_knight'
	refused "{\"rules\": {\"cages\": [[1, 2]]}, \"grid\": \"$puzzle\"}" 'cages'
	refused "{\"type\": \"killer\", \"grid\": \"$puzzle\"}" 'killer'
}

@test "unsupported sizes are named" {
	refused "$(repeat 7 1.2.3.4)" '7x7 grids are not supported'
	refused "$puzzle${empty:0:40}" '11x11 grids are not supported'
	refused "$(repeat 36 "$(seq -s ' ' 36)")" '36x36 grids are not supported'
	refused '5x4:1b4h2b3' 'not supported'
	refused "6"$'\n'"$(rows "$puzzle")" 'size header disagrees'
	refused '1.../..../..../....' 'a 4x4 grid, not 9x9' -s 9
}

@test "a 16x16's zero is not guessed in silence" {
	dots=$empty$empty$empty${empty:0:11}
	refused "0G$dots" '-f 1-G'
	same "$(sdk-parse -f 1-G <<<"0G$dots")" ".G$dots"
	same "$(sdk-parse -f 0-F <<<"1F$dots")" "2G$dots"
	gives "0F${dots//./0}" ".F$dots"
	full=$(grids solvable 1 1 16 256 256)
	gives "$(tr 1-9A-G 0-9A-F <<<"$full")" "$full"
	refused "$(tr 1-9A-G 0-9A-F <<<"${full/2/1}")" '-f 0-F'
}

@test "-s takes every size that sdk-generate makes" {
	for options in 8 10 '5 -v x'; do
		# shellcheck disable=SC2086 # the options are several words
		sdk-generate -r 1 -d easy -s $options >in
		sdk-parse -s "${options%% *}" in | diff in -
	done
	run -5 sdk-parse -s 8 <<<"$puzzle"
	run -2 sdk-parse -s 3 <<<"$puzzle"
}

@test "sixteen small lines are sixteen 4x4s, unless -s says otherwise" {
	gives "$(repeat 16 1..4............)" "$(repeat 16 1..4/..../..../....)"
	gives "$(echo 1..4............ && repeat 15 "${empty:0:16}")" "1..4$empty$empty$empty${empty:0:9}"
	run -0 sdk-parse -s 16 < <(repeat 16 1..4............)
	same "${#output}" 256
}

@test "spaces are blanks only under -f spaces" {
	rows "$puzzle" | tr . ' ' | sed 's/ *$//' >spaced
	run -5 --separate-stderr sdk-parse spaced
	same "${#lines[@]}" 1
	contains "$output" '-f spaces'
	same "$(sdk-parse -f spaces spaced)" "$puzzle"
	refused "${puzzle//./ }" '-f spaces'
	gives "${puzzle//./ }" "$puzzle" -f spaces
}

@test "statistics that no record can take get a warning" {
	warned "$(rows "$puzzle")"$'\nNumber of Guesses: 2' 'statistics'
}

@test "a player's digits make a game, with the givens as its partner" {
	local position=1${puzzle:1} cells
	gives "+$position" "$position$t$puzzle"
	gives "+$position,$solution" "$position$t$puzzle$t$solution"
	gives ":0000:x:+$position:::" "$position${t}0000${t}x$t$puzzle"
	gives "$(rows "$solution" | sed 's/./& /g; 1s/^/u/')" "$solution$t.${solution:1}"
	cells=$(sed 's/[1-9]/{"v":&},/g; s/\./{},/g; s/^{}/{"v":1,"given":false}/' <<<"$puzzle")
	gives "[$cells]" "$position$t$puzzle"
	cells=$(sed 's/[1-9]/&|0|0|/g; s/\./0|0|1|/g; s/^0/1/' <<<"$puzzle")
	gives "<game data='version: 3&#10;$cells'/>" "$position$t$puzzle"
}

@test "boxes that are drawn otherwise than we assume become regions" {
	local cells=1.......1${empty:0:27} tall=.Shape~6x6.NoBoxes.Jigsaw~001122001122001122334455334455334455
	gives "$(fold -w 6 <<<"$cells" | sed 's/../&|/g')" "$cells~$tall"
	gives "$(fold -w 6 <<<"$cells" | sed 's/../& /g')" "$cells~$tall"
	gives "$(fold -w 6 <<<"$cells" | sed '3s/$/\n--+--+--/')" "$cells~$tall"
	gives "$(fold -w 6 <<<"$cells" | sed 's/.../&|/')" "$cells"
	gives "$cells" "$cells"
	refused "$(fold -w 6 <<<"$cells")" 'fit only boxes 3 high and 2 wide'
	refused "[$(fold -w 6 <<<"$cells" | sed 's/.*/"&",/')]" 'fit only boxes 3 high'
	refused "$(rows "$puzzle" | awk '{ print substr($0, 1, NR % 4 + 1) "|" substr($0, NR % 4 + 2) }')" jigsaw
}

@test "an 8x8 or a 10x10 is read with its shape, but a cut 9x9 is none" {
	local eight=1.2.3.4.${empty:0:56} ten=A.2$empty${empty:0:16}
	gives "$eight" "$eight~.Shape~8x8"
	gives "$(fold -w 8 <<<"$eight")" "$eight~.Shape~8x8"
	gives "$(fold -w 10 <<<"$ten" | sed 's/./& /g; s/A/10/')" "$ten~.Shape~10x10"
	gives "[$(fold -w 8 <<<"$eight" | sed 's/./&,/g; s/\./0/g; s/.*/[&],/')]" "$eight~.Shape~8x8"
	run -5 --separate-stderr sdk-parse <<<"$puzzle"$'\n'"$eight"
	contains "${lines[1]}" '64 cells, not 81'
	refused "${puzzle::64}" '64 cells, not 81'
	refused "$puzzle${puzzle::19}" '100 cells, not 81'
}

@test "rules are applied or refused, however they are put" {
	local line
	for line in '# Rules: .AntiKing' '#rules=.AntiKing' '// constraints: .AntiKing' \
		'Rules: .AntiKing' '# .AntiKing' '# rules .AntiKing' '; rules: .AntiKing' \
		'Extra rules: .AntiKing' '<!-- rules: .AntiKing -->' .AntiKing; do
		gives "$line"$'\n'"$(rows "$puzzle")" "$puzzle~.AntiKing"
	done
	for line in '// rules: AntiKing' '# variant: anti-knight' 'Type: Killer' '# variant: X' \
		'# diagonal: true' '# Rules: Normal sudoku rules apply. Neighbours differ by two.'; do
		refused "$line"$'\n'"$(rows "$puzzle")" 'variant rules'
	done
	for line in '# rules: each row, column and region' '# Rules of the game' '# rules: as usual'; do
		gives "$line"$'\n'"$puzzle" "$puzzle"
	done
	refused "$puzzle # rules: .AntiKing" 'variant rules'
	refused "{\"puzzle\": \"# rules: .AntiKing\\n$puzzle\"}" 'variant rules'
	for line in '# rules: .AntiKing' .AntiKing .AntiKing.Windoku; do
		run -5 --separate-stderr sdk-parse <<<"$(rows "$puzzle")"$'\n'"$line"
		contains "${lines[1]}" above
	done
	refused "{\"puzzle\": \"$puzzle\", \"ruleset\": \"shy primes\"}" 'ruleset: shy primes'
	refused "solve --givens=$puzzle -c=palindrome:r2c2r3c3" 'variant rules'
	run -5 --separate-stderr sdk-parse < <(repeat 3 "$puzzle -x" && repeat 3 "$puzzle --antiking")
	same "$(cut -c 1 <<<"$output" | tr -d '\n')" '...???'
}

@test "lines of ISS items are one puzzle or a list, or are refused" {
	local blank=..../..../..../....~.Shape~4x4
	gives $'.Shape~4x4\n.AntiKing\n# c\n.Windoku' "$blank.AntiKing.Windoku"
	gives $'.AntiKing\n\n# c\n.Windoku' "$empty~.AntiKing.Windoku"
	gives $'  .Shape~4x4.AntiKing\n  .Windoku' "$blank.AntiKing.Windoku"
	gives $'.Shape~4x4\n.AntiKing\n\n.Shape~4x4\n.Windoku' "$blank.AntiKing"$'\n'"$blank.Windoku"
	gives $'.Shape~4x4.AntiKing\n.Shape~4x4.Windoku' "$blank.AntiKing"$'\n'"$blank.Windoku"
	gives $'.Shape~4x4.AntiKing\n.Windoku' "$blank.AntiKing"$'\n'"$empty~.Windoku"
	gives $'.~R1C1_1\n.AntiKing.Windoku' "1${empty:1}"$'\n'"$empty~.AntiKing.Windoku"
	gives $'.~R1C1_1\n.AntiKing' "1${empty:1}~.AntiKing"
	gives $'.~R1C1_1~R1C2_2\n.~R1C2_3' "12${empty:2}"$'\n'".3${empty:2}"
	gives $'.~R1C1_1\n.~R1C2_3' "13${empty:2}"
	gives $'.Shape~4x4\n.Shape~4x4.Windoku' "${blank%%~*}"$'\n'"$blank.Windoku"
	gives $'.~R1C1_1\n\n.~R1C1_2' "1${empty:1}"$'\n'"2${empty:1}"
	gives "$puzzle"$'\n.~R1C1_1\n.~R1C1_2' "$puzzle"$'\n'"1${empty:1}"$'\n'"2${empty:1}"
	refused $'.~R1C1_1\n.~R1C2_3\n.~R1C1_2' '-f lines'
	refused $'.AntiKing\n.AntiKnight.Windoku' '-f lines'
	gives $'.AntiKing\n.Windoku' "$empty~.AntiKing"$'\n'"$empty~.Windoku" -f lines
}

@test "a board that is a map of regions is refused" {
	refused "$(for band in 123 456 789; do repeat 3 $band | sed 's/./&&&/g'; done)" 'map of regions'
}

@test "a short grid stays ahead of its partner" {
	local pair
	for pair in "1234/3412/2143/4321${t}1.../..../..../...." "123456${empty:0:30}${t}1${empty:0:35}~.Shape~6x6.AntiKing"; do
		same "$(sdk-parse <<<"${pair/$t/,}")" "$(sdk-parse <<<"$pair")"
	done
}

@test "rows of spaced cells may share a line" {
	gives "$(rows "$puzzle" | sed 's/./& /g; s/ $//' | paste -s -d , -)" "$puzzle"
}

@test "a sheet with a lost digit or a stray comma is refused" {
	refused "$(rows "${puzzle//./0}" | sed 's/./&,/g; s/,$//; 1s/3//')" 'cell 3 alone is empty'
	refused "$(rows "$puzzle" | sed 's/./&,/g; s/,$//; s/\.//g; 2s/^/,/')" 'not written alike'
}

@test "at a terminal, a board is answered as soon as its last row is typed" {
	needs script
	mkfifo keys
	script -q -f -c 'stty -echo; sdk-parse 2>/dev/null' /dev/null <keys >screen 3>&- &
	exec 4>keys
	local count=0 board
	for board in "$(rows "$puzzle")" "$(rows "3${puzzle:1:8}3${puzzle:10}")" \
		"$(rows "$puzzle" | sed '4s/.$//')" "$(rows "$puzzle")"; do
		echo "$board" >&4
		count=$((count + 1))
		timeout 60 sh -c "until [ \$(grep -c '^[?].\|.\{81\}' screen) = $count ]; do sleep 0.1; done"
	done
	exec 4>&-
	contains "$(cat screen)" '8 cells, not 9'
}

@test "a sheet's empty rows are placed, or said to be ambiguous" {
	sheet() { rows "$1" | sed 's/./&,/g; s/,$//; s/\.//g'; }
	top=${empty:0:9}${puzzle:9}
	same "$(sheet "$top" | sdk-parse)" "$top"
	same "$(sheet "${empty:0:9}$top" | sdk-parse)" "$top"
	same "$(sheet "123456789$puzzle" | sdk-parse)" "$puzzle"
	same "$(sheet "$top$puzzle" | sdk-parse)" "$top"$'\n'"$puzzle"
	same "$(sheet "$empty" | sdk-parse)" "$empty"
	refused "$(sheet "$top${empty:0:9}")" 'cannot tell'
}

@test "damage within each program's format is named" {
	refused '2x2:1b4h2b' '15 cells, not 16'
	refused '2x2:1b4h2B3' "unexpected character 'B'"
	refused ":0000:1:${puzzle:1}:::" '80 cells'
	refused "$(repeat 81 987654321 | tr -d '\n')" 'not the pencil marks'
	refused "<game data='${puzzle:1}'/>" '80 cells'
	refused "[$(repeat 80 0, | tr -d '\n')]" '80 cells'
	refused "[$(repeat 5 '[0,0,0,0,0],' | tr -d '\n')]" '5x5 grids are not supported'
	refused "$(rows "$solution" | sed 's/./&,/g; 3s/,/??,/')" "in:3: unexpected character '?'"
	refused "$(rows "$puzzle" | sed $'2s/./\xe9/')" 'in:2: unexpected byte 0xe9'
	refused "$(repeat 1000 'some words ' | tr -d '\n')" 'no grid on this line'
}

@test "rarer spellings are read" {
	dashes=${puzzle:0:27}${empty:0:9}${puzzle:36}
	same "$(rows "${dashes//./-}" | sdk-parse)" "$dashes"
	same "$(rows "${empty//./_}" | sdk-parse)" "$empty"
	same "$(rows "$puzzle" | sed 's/\./·/g' | sdk-parse)" "$puzzle"
	same "$(rows "${puzzle//./0}" | sed 's/./&.0,/g' | sdk-parse)" "$puzzle"
	same "$({ echo A B C D E F G H I && rows "$puzzle"; } | sdk-parse)" "$puzzle"
	same "$({ echo '"My, title",,' && echo ,, && rows "$puzzle"; } | sdk-parse)" "$puzzle${t}My, title"
	same "$(sdk-parse <<<"$puzzle // a $solution b")" "$puzzle${t}a$t$solution${t}b"
	same "$(sdk-parse <<<'2x2md:1b4h2b3 my own')" "1..4/..../..../2..3${t}my own"
	same "$(sdk-parse <<<"{solution: '$solution'}")" "$solution"
}

@test "a long run of text is said once, and its end is the titles" {
	run -5 --separate-stderr sdk-parse < <(repeat 20 'some words' && rows "$puzzle")
	same "$(grep -c '^?' <<<"$output")" 1
	contains "${lines[0]}" "stdin:1: no grid on this line: 'some words'"
	contains "$stderr" 'stdin:8: nothing was understood up to here'
	same "${lines[1]}" "$puzzle$(repeat 12 "${t}some words" | tr -d '\n')"
}

@test "marks that restrict a puzzle become its last note, with no warning" {
	marks=$(repeat 81 12345678. | tr -d '\n')
	run -0 --separate-stderr sdk-parse <<<"$marks hard"
	same "$output" "$empty${t}hard$t$marks"
	same "$stderr" ''
	same "$(repeat 9 "$(repeat 9 12345678 | xargs)" | sdk-parse)" "$empty$t$marks"
	same "$(repeat 81 123456789 | tr -d '\n' | sdk-parse)" "$empty"
}

@test "a filled cell's marks are its digit, and a cell with none keeps none" {
	open=$(repeat 79 123456789 | tr -d '\n')
	same "$(sdk-parse <<<"..3...............$open")" "3${empty:1}$t..3...............$open"
}

@test "HoDoKu's deleted candidates are marks" {
	run -0 sdk-parse <<<":0000:1:$puzzle:111 612 313:::"
	same "${output%"$t"*}" "$puzzle${t}0000${t}1${t}111 612 313"
	marks=${output##*"$t"}
	same "${#marks} ${marks:0:27}" '729 .....6.8.1..4...89..3......'
	same "$(sdk-parse <<<":0000:1:$puzzle:311:::")" "$puzzle${t}0000${t}1${t}311"
	refused ":0000:1:$puzzle:11:::" "deleted candidate '11'"
}

@test "damaged marks are refused, wherever the note stands" {
	marks=$(repeat 81 1.3.5.7.9 | tr -d '\n')
	refused "$puzzle$t${marks:1}" '728 characters, not 729'
	refused "$puzzle,${marks:0:300}x${marks:300}" '730 characters'
	run -5 --separate-stderr sdk-parse < <(repeat 3 "$puzzle$t$solution$t${marks:0:200}")
	same "$(grep -c '200 characters' <<<"$output")" 3
	refused "$puzzle$t${marks/3/4}" "character 3, in cell 1, is neither '3' nor '.'"
	refused "$puzzle$t${marks//./0}" 'character 2,'
	refused "1..4/..../..../2..3,$(repeat 15 12.4 | tr -d '\n')" '60 characters, not 64'
	refused "# marks: ${marks:1}"$'\n'"$(rows "$puzzle")" 'not the pencil marks of a 9x9'
	for note in "$solution$solution$puzzle" "$empty$empty" "$(repeat 243 'ab ' | tr -d '\n')"; do
		same "$(sdk-parse <<<"$puzzle$t$note")" "$puzzle$t$note"
	done
}

@test "a comment gives marks to the next grid only" {
	marks=$(repeat 81 12345678. | tr -d '\n')
	printf '%s\n' "$empty" "# marks: $marks" "$empty" "$empty" '# marks: 7 of 10' "$empty" >in
	same "$(sdk-parse in)" "$(printf '%s\n' "$empty" "$empty$t$marks" "$empty" "$empty")"
	cuts <in
	older=$(repeat 81 .23456789 | tr -d '\n')
	same "$(sdk-parse <<<"# marks: $marks"$'\n'"$empty$t$older${t}x")" "$empty${t}x$t${marks//1/.}"
}

@test "a damaged grid of candidates is refused" {
	sdk-print -f marks <<<1..4/..../..../2..3 >drawn
	refused "$(sed 's/234/235/' drawn)" "in:4: unexpected character '5'"
	refused "$(sed 's/234/2 4/' drawn)" 'in:4: 5 cells, not 4'
	run -5 --separate-stderr sdk-parse < <(sed 7d drawn)
	same "$output" "?${t}malformed${t}stdin:3: the grid is cut off: 3 rows, not 4"
}

@test "a JSON member may hold the marks" {
	marks=$(repeat 81 12345678. | tr -d '\n')
	same "$(sdk-parse <<<"{\"grid\": \"$empty\", \"marks\": \"$marks\"}")" "$empty$t$marks"
}

@test "a producer's giving up is passed on with its status" {
	line="?${t}gave-up${t}no time, left"
	for format in ascii csv json; do
		run -4 --separate-stderr pipe "echo '$line' | sdk-print -f $format | sdk-parse"
		same "$output$stderr" "$line"
	done
	refused "{\"grid\": \"${puzzle:1}\", \"notes\": [\"gave-up\", \"x\"]}" '80 cells'
}

@test "empty notes survive reading, CSV and JSON" {
	for grid in "$puzzle" 1..4/..../..../2..3 "${empty:0:36}" .../3../...; do
		for notes in "$t" "$t$t" "$t " "${t}a$t" "$t${t}a"; do
			printf '%s\n' "$grid$notes"
		done
	done >in
	sdk-parse in | diff - in
	sdk-print -f csv in | sdk-parse | diff - in
	sdk-print -f json in | sdk-parse | diff - in
}

@test "half a pair never passes for a record" {
	good="$puzzle,$solution"
	for half in ",$solution" "${puzzle:0:4},$solution" "${puzzle:0:40},$solution" \
		"$puzzle,${solution:0:5}" "$puzzle#,$solution"; do
		run -5 --separate-stderr sdk-parse < <(printf '%s\n' "$good" "$half" "$good")
		same "$(cut -c 1 <<<"$output" | tr -d '\n')" '.?.'
		run -5 sdk-verify -q < <(printf '%s\n' "$half" "$good")
	done
	run -0 sdk-parse < <(printf '%s\n' "$good" "$puzzle," "$puzzle,0" "7,$solution,x")
}

@test "an ID that is a long number is no damaged grid, here or downstream" {
	id=$(repeat 5 1234512345 | tr -d '\n')
	run -0 pipe "printf '%s\n' id,puzzle,score $id,$puzzle,1.5E+30 | sdk-parse | sdk-parse"
	same "$output" "$puzzle$t$id${t}1.5E+30"
}

@test "fields before the grid are read alike on the fast path and off it" {
	for gap in ',' ';' "$t"; do
		for ((i = 0; i < 8; i++)); do
			echo "no-$i$gap$puzzle$gap$solution${gap}invalid"
		done >in
		run -1 sdk-parse in
		same "$(cut -f 1,2,4 <<<"$output" | sort -u)" "$puzzle$t$solution${t}invalid"
		same "$(cut -f 3 <<<"$output" | xargs)" 'no-0 no-1 no-2 no-3 no-4 no-5 no-6 no-7'
		cuts <in
	done
	{ echo id,solution,puzzle && repeat 8 "7,$solution,$puzzle"; } >in
	same "$(sdk-parse in | sort -u)" "$puzzle${t}7$t$solution"
	cuts <in
}

@test "after a lost or doubled row, boards with nothing between are refused together" {
	sdk-generate -r 1 -n 150 -g 40 >all
	for count in 5 150; do
		for edit in 14d 14p '14s/.*//' '10s/.*/oops/'; do
			run -5 --separate-stderr sdk-parse < <(head -n $count all | fold -w 9 | sed "$edit")
			same "$(cut -f 1 <<<"$output" | uniq)" "$(head -n 1 all)"$'\n?'
		done
	done
	run -5 --separate-stderr sdk-parse < <(fold -w 9 all | sed '14s/.$//')
	same "$(cut -f 1 <<<"$output")" "$(sed '2s/.*/?/' all)"
}

@test "boards that clash are read as they are, however many" {
	repeat 60 "1${solution:1:8}1${solution:10}" >want
	fold -w 9 want | sdk-parse | cmp - want
}

@test "a row of column labels is not row 1, and row 1 is not labels" {
	gives $'1 2 3 4\n4 3 1 2\n* * * *\n\n* 1 * *\n2 4 * *' '4312/..../.1../24..'
	gives $'12|34\n34|12\n--|--\n21|43\n43|21' 1234/3412/2143/4321
	gives $'1 2 3 4\n31|24\n--|--\n1-|--\n4-|--' 3124/..../1.../4...
	gives $'102\n1 2 3 4\n__ | __\n2_ | __\n\n__ | 43\n_3 | __' "..../2.../..43/.3..${t}102"
	spaced() { rows "$1" | sed 's/./& /g'; }
	same "$(spaced "123456789$puzzle" | sdk-parse)" "$puzzle"
	least=$(sdk-canon <<<"$solution")
	same "$(spaced "$least$least" | sdk-parse | uniq)" "$least"
	same "$(spaced "$puzzle" | awk '{ print NR, $0 }' | sdk-parse)" "$puzzle"
}

@test "puzzles side by side are records, but a game beside its puzzle is a pair" {
	other=$(head -n 1 "$root/boards/expert.txt")
	same "$(sdk-parse <<<"$puzzle $other")" "$puzzle"$'\n'"$other"
	same "$(sdk-parse <<<"$puzzle,$ambiguous")" "$puzzle$t$ambiguous"
}

@test "a line or a column for each cell, and triples, are read" {
	same "$(fold -w 1 <<<"${puzzle//./0}" | sdk-parse)" "$puzzle"
	fold -w 1 <<<"$puzzle" | awk '/[1-9]/ { print int((NR - 1) / 9), (NR - 1) % 9, $0 }' >triples
	same "$(sdk-parse triples)" "$puzzle"
	refused "$(sed 1p triples)" 'is given twice'
	{ echo ",$(seq -f c%g -s , 0 80),level" && echo "7,$(fold -w 1 <<<"$puzzle" | paste -s -d , -),hard"; } >in
	same "$(sdk-parse in)" "$puzzle${t}7${t}hard"
}

@test "what is no Sudoku is said once, and gives no grid" {
	awk 'BEGIN { print "p cnf 729 999"; for (i = 1; i < 999; i++) print -i, -i - 1, 0 "\n" i, 0 }' >in
	run -5 --separate-stderr sdk-parse in
	same "$output" "?${t}malformed${t}in:1: no grid on this line: 'p cnf 729 999'; this is no Sudoku"
	awk 'BEGIN { for (i = 1; i < 999; i++) print "[" i ".5] usb (port " i "): {\"up\": 1}\n{\"at\": " i "}\n[warn\n12 34 56 78" }' >in
	run -5 --separate-stderr sdk-parse in
	same "${#lines[@]}" 1
}

@test "text after a board is no title of the next" {
	warned "$(rows "$puzzle" && echo easy && echo && rows "$solution" && echo hard)" 'text after a grid'
	same "$output" "$puzzle"$'\n'"$solution"
}

@test "a variant is refused by its column, its link or its map" {
	run -5 --separate-stderr sdk-parse < <(printf '%s\n' puzzle,variant,narrow "$puzzle,classic,1" "$puzzle,quantum,0")
	same "${lines[0]}" "$puzzle${t}classic${t}1"
	contains "${lines[1]}" 'variant: quantum'
	refused "https://example.org/kendoku.htm?bd=${puzzle//./0}" 'named beside the grid'
	refused "$puzzle,$(for band in 123 456 789; do repeat 3 $band | sed 's/./&&&/g'; done | tr -d '\n')" 'map of regions'
}

@test "-f 0-F holds for the partner, which is then spelt for the next tool" {
	full=$(grids solvable 1 1 16 256 256)
	same "$(tr 1-9A-G 0-9A-F <<<"..${full:2},$full" | sdk-parse -f 0-F)" "..${full:2}$t$full"
}

@test "HoDoKu's longer codes, a quoted title and bare marks of any size are read" {
	same "$(sdk-parse <<<":03411-1:5:$puzzle:::875:")" "$puzzle${t}03411-1${t}5${t}875"
	same "$({ echo '"A ""fine"" one",,' && rows "$puzzle"; } | sdk-parse)" "$puzzle${t}A \"fine\" one"
	same "$(marks 4 1=1... 2=.23. | sdk-parse)" "1.../..../..../....$t$(marks 4 1=1... 2=.23.)"
}

@test "puzzles after tabs stay notes, however many" {
	local line
	line=$puzzle$t$(rev <<<"$puzzle")$t$(tr 1-9 2-91 <<<"$puzzle")
	run -0 sdk-parse <<<"$line"
	same "$output" "$line"
	run -0 sdk-parse <<<"${line//$t/ }"$'\n'"$puzzle${t}28"
	same "$output" "${line//$t/$'\n'}"$'\n'"$puzzle${t}28"
}

@test "a large grid with no solution is no spoilt 9x9 pair" {
	local grid
	grid=G${empty}A$empty$(printf 'F....%.0s' {1..18})1.
	run -0 sdk-parse <<<"puzzle,solution"$'\n'"$grid,"
	same "$(cut -f 1 <<<"$output")" "$grid"
}

@test "a title in brackets opens no document" {
	for title in '[Level "3"]' '<puzzle 1>' '<grid #2>'; do
		run -0 sdk-parse <<<"$title"$'\n'"$(fold -w 9 <<<"$puzzle")"
		same "$output" "$puzzle$t$title"
	done
}

@test "-f 1-G leaves a partner's bytes alone" {
	local full
	full=$(grids solvable 1 1 16 256 256)
	run -0 sdk-parse -f 1-G <<<"$full$t${full//1/0}"
	same "$output" "$full$t${full//1/0}"
}

@test "the column that a header names is the puzzle, wherever it stands" {
	local position=${puzzle/./1}
	gives "current,solution,puzzle"$'\n'"$position,$solution,$puzzle" "$puzzle$t$position$t$solution"
}

@test "single quotes hide neither grid of a pair" {
	gives "'$solution','$puzzle','a'" "$solution$t$puzzle$t'a'"
}

@test "tables from pandas and in Markdown are read" {
	local table
	gives "$(echo ,0,1,2,3,4,5,6,7,8 && rows "${puzzle//./0}" | sed 's/./,&/g' |
		awk '{ print NR - 1 $0 }')" "$puzzle"
	table=$(rows "$puzzle" | sed 's/./| & /g; s/$/|/' | awk '1; NR == 1 { gsub(/[^|]/, "-"); print }')
	gives "$table"$'\n'"$table" "$puzzle"$'\n'"$puzzle"
	gives $'Easy\n|---|---|---|---|\n| - | - | - | - |\n| - | 2 | - | - |\n| - | 4 | - | 2 |\n| 1 | - | - | - |' \
		"..../.2../.4.2/1...${t}Easy"
}

@test "separators alone are no grid" {
	run -5 --separate-stderr sdk-parse <<<$'---\n---'
	contains "$output" 'no grid'
}
