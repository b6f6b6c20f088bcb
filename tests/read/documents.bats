# Bracketed literals and XML. damage.bats damages them at random.
source "$BATS_TEST_DIRNAME/../common.bash"

other=4.15.6.8.6.8.274357.2..4....1...8526...679....8...1..7...7..1.41...6.87...3....69

# gives INPUT RECORD...
gives() {
	run -0 --separate-stderr sdk-parse <<<"$1"
	same "$output$stderr" "$(printf '%s\n' "${@:2}")"
}

# damaged INPUT CAUSE GRID...
damaged() {
	run -5 --separate-stderr sdk-parse <<<"$1"
	same "$(cut -f 1 <<<"$output")" "$(printf '%s\n' "${@:3}")"
	contains "$stderr" "$2"
}

# matrix BLANK SEPARATOR BEFORE AFTER: the puzzle, a row a line.
matrix() {
	fold -w 9 <<<"$puzzle" | sed "s/./&$2/g; s/$2\$//; s/\./$1/g; s/.*/$3&$4/"
}

@test "a grid is read in each language" {
	gives "int[][] b = new int[][] { /* a"$'\n'"grid */ $(matrix 0 , '{' '},') };" "$puzzle"
	gives "self.board = ($(matrix None , '(' '),'))" "$puzzle"
	gives "array([$(matrix 0. , '[' '],')], dtype=float32)" "$puzzle"
	gives "[$(matrix 0 ' ' ' [' ']')]" "$puzzle"
	gives "(defvar *grid*"$'\n'"  '($(matrix 0 ' ' '(' ') ; row')"$'\n))' "$puzzle"
	gives "problem(7, [$(matrix _ , '[' '],' | sed '$s/,$//')])." "$puzzle${t}7"
	gives "G = [$(matrix 0 ' ' '' '; ...')"$'\n];' "$puzzle"
	gives "given = [$(matrix _ , '| ' '') |];" "$puzzle"
	gives "grid: [$(matrix 0 , '[' '],')]" "$puzzle"
}

@test "a table keeps its IDs and partners in every orientation" {
	local want=("$puzzle$t$solution${t}a" "$other${t}b")
	local rows="[[\"a\",\"$puzzle\",\"$solution\"],[\"b\",\"$other\",null]]"
	gives "{\"id\":{\"0\":\"a\",\"1\":\"b\"},\"puzzle\":{\"0\":\"$puzzle\",\"1\":\"$other\"},
	    \"solution\":{\"0\":\"$solution\",\"1\":null}}" "${want[@]}"
	gives "{\"id\":[\"a\",\"b\"],\"puzzle\":[\"$puzzle\",\"$other\"],\"solution\":[\"$solution\",null]}" "${want[@]}"
	gives "{\"columns\":[\"id\",\"puzzle\",\"solution\"],\"index\":[0,1],\"data\":$rows}" "${want[@]}"
	gives "$rows" "${want[@]}"
	gives "{\"a\":{\"puzzle\":\"$puzzle\",\"solution\":\"$solution\"},\"b\":{\"puzzle\":\"$other\",\"solution\":null}}" "${want[@]}"
}

@test "two grids in an object are a pair, unless they have titles" {
	gives "{\"puzzle\":\"$other\",\"prediction\":\"$solution\"}" "$other$t$solution"
	gives "{\"y\":\"$solution\",\"x\":\"$puzzle\"}" "$puzzle$t$solution${t}x"
	gives "{\"easy\":\"$puzzle\",\"hard\":\"$other\"}" "$puzzle${t}easy" "$other${t}hard"
	gives "{\"puzzle\":\"$puzzle\",\"solutions\":[\"$solution\",\"$solution\"]}" "$puzzle$t$solution$t$solution"
}

@test "valid JSON may break its lines anywhere" {
	local tokens=('[' '{' '"id"' : 1 ',' '"puzzle"' : '{' '"cells"' : "\"$puzzle\"" '}' '}' ',' '{' '"grid"' : "\"$other\"" '}' ']')
	gives "$(printf '%s\n' "${tokens[@]}")" "$puzzle${t}1" "$other"
	for ((at = 1; at < ${#tokens[@]}; at++)); do
		gives "${tokens[*]:0:at}"$'\n'"${tokens[*]:at}" "$puzzle${t}1" "$other"
	done
}

@test "a lone surrogate is replaced" {
	gives "{\"grid\":\"$puzzle\",\"a\":\"\\ud83dx\\ude00\\ud83d\"}" "$puzzle$t�x��"
}

@test "lists of candidates become marks, or are refused" {
	local empty81 lists
	empty81=$(repeat 81 . | tr -d '\n')
	lists=$(repeat 80 ',[]' | tr -d '\n')
	gives "{\"grid\":\"$empty81\",\"candidates\":[[1,3]$lists]}" \
		"$empty81${t}1.3......$(repeat 80 123456789 | tr -d '\n')"
	damaged "{\"grid\":\"$puzzle\",\"candidates\":{\"r1c1\":[1,8]}}" 'pencil marks' '?'
	damaged "{\"grid\":\"$puzzle\",\"candidates\":[[1,2]]}" 'pencil marks' '?'
}

@test "a string of several lines is read as a file is" {
	local drawn
	drawn=$(fold -w 9 <<<"$solution" | sed 's/./& /g; s/$/\\n/' | tr -d '\n')
	run -0 sdk-parse <<<"{\"puzzle\":\"$puzzle\",\"answer\":\"Done.\\n\`\`\`\\n$drawn\`\`\`\"}"
	same "$(cut -f 1,2 <<<"$output")" "$puzzle$t$solution"
	gives "{\"puzzle\":\"$puzzle\",\"answer\":\"It is:\\n$solution\"}" "$puzzle$t$solution${t}It is: $solution"
	gives "{\"content\":\"$(matrix '?' , '' '\\n' | tr -d '\n')\"}" "$puzzle${t}content"
	damaged "{\"puzzle\":\"$puzzle\",\"answer\":\"${drawn}or\\n$drawn\"}" '2 grids in one string' '?'
}

@test "a list that is cut off keeps its whole records, and its rule" {
	damaged "{\"puzzles\":[\"$puzzle\",\"$other\",\"${puzzle:9}" 'inside a string' "$puzzle" "$other" '?'
	damaged "{\"variant\":\"killer\",\"puzzles\":[\"$puzzle\"," killer '?' '?' '?'
}

@test "a long document is read as it comes" {
	local count=60000
	{ echo '{"by": "me", "puzzles": [' && repeat $count "{\"grid\": \"$puzzle\"}," && echo ']}'; } >in
	same "$(sdk-parse in | uniq -c | xargs)" "$count $puzzle me"
	same "$(tr -d '\n' <in | sdk-parse | uniq -c | xargs)" "$count $puzzle me"
	same "$(sed '50000s/}//' in | sdk-parse 2>/dev/null | cut -f 1 | uniq -c | xargs)" "49998 $puzzle 1 ? 10001 $puzzle"
	{ echo '<opensudoku><name>me</name>' && repeat $count "<game data='$puzzle'/>" && echo '</opensudoku>'; } >in
	same "$(sdk-parse in | uniq -c | xargs)" "$count $puzzle me"
}

# long_list COUNT: a document whose variant is stated after its puzzles.
long_list() {
	echo '{"puzzles": [' && repeat "$1" "\"$puzzle\"," && echo '], "variant": "killer"}'
}

@test "a variant that is stated too late for some answers is reported" {
	local late='(variant: killer) after a long list: the earlier answers ignored them'
	long_list 20000 >in
	run -5 pipe 'sdk-parse in >out'
	contains "${lines[0]}" "$late"

	# Here the last part is empty.
	part=$(grep -c "^$puzzle" out)
	long_list "$part" >in
	run -5 --separate-stderr sdk-parse in
	same "${#lines[@]}" $((part + 1))
	contains "$stderr" "$late"
}

@test "a variant that is stated first holds for every part of a long object" {
	{ echo '{"cages": [{"sum": 3, "cells": [0, 1]}],' && seq -f "\"p%g\": \"$puzzle\"," 30000 && echo '}'; } >in
	same "$(sdk-parse in 2>/dev/null | cut -f 1 | uniq -c | xargs)" '30000 ?'
}

@test "a list's brackets and a YAML key are no notes" {
	gives '["1004040000202003"]' 1..4/.4../..2./2..3
	gives '["1004040000202003", "1004000000002003"]' 1..4/.4../..2./2..3 1..4/..../..../2..3
	gives "grid:"$'\n'"$(matrix 0 , '  - [' ']')" "$puzzle"

	# Sixteen such strings are the rows of one grid.
	gives "[$(repeat 16 '"0000000000000000",')]" "$(repeat 256 . | tr -d '\n')"
}

@test "variants are refused by whole keys and by shape" {
	local map
	map=$(for i in 0 1 2 3 4 5 6 7 8; do repeat 9 "$i,"; done | tr -d '\n')
	for rule in '"rules":["diagonal"]' '"variant":"x"' "\"regions\":[$map]" "\"map\":[$map]" \
		'"groups":[{"sum":9,"cells":[0,1]}]' '"meta":{"type":"killer"}'; do
		damaged "{\"grid\":\"$puzzle\",$rule}" 'variant rules' '?'
		damaged "{\"puzzles\":[\"$puzzle\",\"$other\"],$rule}" 'variant rules' '?' '?'
	done
	damaged "<sudoku variant='killer'><grid>$puzzle</grid></sudoku>" 'variant rules' '?'
	gives "{\"grid\":\"$puzzle\",\"narrow\":true,\"cages\":[]}" "$puzzle${t}true"
}

@test "cells may be objects, but with a size they must be marked as given" {
	local grid
	grid=$(matrix 0 , '[' '],' | sed 's/[0-9]/{"value":&}/g')
	gives "{\"grid\":[$grid]}" "$puzzle"
	damaged "{\"size\":9,\"grid\":[$grid]}" f-puzzles '?'
}

@test "nothing in a list of grids vanishes" {
	for value in null 12 '"text"' '{"id":1}' '[1,2]' "{\"solution\":\"$solution\"}"; do
		damaged "[\"$puzzle\","$'\n'"$value,"$'\n'"\"$other\"]" stdin:2: "$puzzle" '?' "$other"
	done
}

@test "a cut line or a stray bracket swallows nothing" {
	damaged '{"id":'$'\n'"{\"grid\":\"$puzzle\"}"$'\n'"{\"grid\":\"$other\"}" stdin:1: '?' "$puzzle" "$other"
	damaged '['$'\n'"$(fold -w 9 <<<"$puzzle")"$'\n'"$other" stdin:1: '?' "$puzzle" "$other"
	damaged "<opensudoku>"$'\n'"game data='$other'/>"$'\n'"<game data='$puzzle'/></opensudoku>" stdin:2: '?' "$puzzle"
}

@test "XML holds grids in text, rows and saved games" {
	gives "<puzzles><sudoku id='4'><puzzle>$puzzle</puzzle><solution>$solution</solution></sudoku></puzzles>" \
		"$puzzle$t$solution${t}4"
	gives "<board>$(fold -w 9 <<<"$puzzle" | sed 's|.*|<row>&</row>|')</board>" "$puzzle"
	gives "<opensudoku><name><![CDATA[a's <b>]]></name><game data='version: 3&#10;$(
		sed 's/[1-9]/&|0|0|/g; s/\./0|0|1|/g' <<<"$puzzle"
	)'/></opensudoku>" "$puzzle${t}a's <b>"
}

@test "columns too long to hold are refused" {
	run -5 --separate-stderr sdk-parse < <(
		printf '{"puzzle":['
		yes "\"$puzzle\"," | head -n 800000 | tr -d '\n'
		printf '],"solution":["%s"]}\n' "$solution"
	)
	same "${#lines[@]}" 1
	contains "$stderr" '64 MiB'
}

@test "a number after a matrix is its note" {
	gives "[$(matrix 0 ' ' ' [' ']')]22"$'\n'"[$(matrix 0 ' ' ' [' ']')]" "$puzzle${t}22" "$puzzle"
}

@test "XML may have an element for each row and cell" {
	gives "<sudoku>$(rows "${puzzle//./0}" | sed 's|.|<cell>&</cell>|g; s|.*|<row>&</row>|')</sudoku>" "$puzzle"
}

@test "a cell that is no given is the player's, however that is said" {
	local flag cells
	cells=$(fold -w 1 <<<"${puzzle:1}" | sed 's/\./0/; s/.*/,{"value":&}/')
	for flag in '"given":0' '"is_given":false' '"readonly":false'; do
		gives "[{\"value\":1,$flag}$cells]" "1${puzzle:1}$t$puzzle"
	done
}

@test "reasoning that shows grids is a note beside a pair" {
	gives "{\"puzzle\":\"$puzzle\",\"solution\":\"$solution\",\"cot\":\"$puzzle\\nthen\\n$solution\"}" \
		"$puzzle$t$solution$t$puzzle then $solution"
}
