source "$BATS_TEST_DIRNAME/../common.bash"

# Plays an explanation against the solutions, which its captions carry.
replay() {
	awk -F '\t' '
	function finish() { if (grid != "" && grid != answer) print "unfinished", answer }
	/^#/ { finish(); grid = substr($0, 3, 81); answer = substr($0, 89, 81); next }
	NF != 5 || $5 == "" { print "no reason:", $0 }
	{
		for (i = split($2, moves, " "); i > 0; i--) {
			move = moves[i]
			at = substr(move, 2, 1) * 9 + substr(move, 4, 1) - 9
			digit = substr(move, length(move))
			if ((move ~ /=/) != (substr(answer, at, 1) == digit))
				print "wrong:", answer, $0
			if (move ~ /=/)
				grid = substr(grid, 1, at - 1) digit substr(grid, at + 1)
		}
	}
	END { finish(); print "replayed" }'
}

# Gives random marks to the puzzles of sdk-solve -k, and a caption for replay.
# A given may become a cell with a few marks. The solution always stays.
add_marks() {
	awk '
	function chance(percent) {
		state = (state * 16807 + 1) % 2147483647
		return state % 100 < percent
	}
	{
		grid = marks = ""
		for (cell = 1; cell <= 81; cell++) {
			given = substr($3, cell, 1)
			kept = given == "." ? 95 : 20
			grid = grid (chance(25) ? "." : given)
			for (digit = 1; digit <= 9; digit++)
				marks = marks (digit == substr($1, cell, 1) || chance(kept) ? digit : ".")
		}
		print grid "\tis: " $1 "\t" marks
	}'
}

@test "-n 1 is a hint, also on a half-played grid" {
	run -0 sdk-explain -n 1 "$board"
	same "${lines[1]}" "1${t}r8c7=5${t}hidden-single${t}1.5${t}in column 7, the only place left for 5 is r8c7"
	same "${#lines[@]}" 2
	run -0 sdk-explain -n 1 <<<"${solution:0:80}."
	contains "${lines[1]}" "r9c9=${solution:80}${t}last-cell"
	run -0 sdk-explain <<<"$solution"
	contains "$output" 'already solved'
}

@test "no step removes a digit of the solution, and the steps end at it" {
	{
		sdk-generate -r 1 -n 2000
		grep -v '^#' "$root/tests/logic/ratings.tsv" | cut -f 1
	} | sdk-solve -k | awk '{ print $3 "\tis: " $1 }' >puzzles
	sdk-explain puzzles >steps
	same "$(replay <steps | head -n 5)" replayed
	same "$(grep -c '^#' steps)" "$(grep -c '' puzzles)"
}

@test "no step removes a digit of the solution under random marks" {
	sdk-generate -r 2 -n 2000 | sdk-solve -k | add_marks >marked
	answer sdk-solve marked | cut -f 2 | paste - marked |
		grep ^unique | cut -f 2- >puzzles
	sdk-explain puzzles >steps
	same "$(replay <steps | head -n 5)" replayed
	same "$(grep -c '^#' steps)" "$(grep -c '' puzzles)"
	for technique in last-cell direct-pointing unique-rectangle unique-loop bug; do
		grep -q "$t$technique$t" steps
	done
}

@test "each technique has its move, its rating and its reason" {
	grep -v '^#' "$root/tests/logic/steps.tsv" >rows
	while IFS=$t read -r grid marks number _; do
		sdk-explain -n "$number" <<<"$grid$t$marks" | tail -n 1
	done <rows >got
	cut -f 3- rows | diff - got
}

@test "the pinned steps cover the manual's table of techniques" {
	sed -n '/^\.Ss Other/q; s/^\.It [1-9].* Ta \([a-z]\)/\1/p' "$root/man/sdk-rate.1" |
		grep -v nested | sed 's/, in a box.*//' | tr -s ', ' '\n' | sort -u >listed
	grep -v '^#' "$root/tests/logic/steps.tsv" | cut -f 5 | sort -u >pinned
	same "$(comm -3 listed pinned)" direct-claiming
}

# Another order would be as sound, but would move some ratings off the scale.
@test "equal steps are taken in the scale's order" {
	grep -v '^#' "$root/tests/logic/ratings.tsv" | cut -f 1 | sdk-explain >steps
	same "$(cut -f 1-4 steps | cksum)" '1452862392 63495'
}

@test "a solved record is explained by its puzzle" {
	sdk-solve -k <<<"$puzzle" | sdk-explain >got
	contains "$(head -n 1 got)" "# $puzzle"
	same "$(sed 1d got)" "$(sdk-explain <<<"$puzzle" | sed 1d)"
}

@test "marks that rule out the solution are blamed" {
	marks=$(repeat 81 123456789 | tr -d '\n')
	run -1 --separate-stderr sdk-explain <<<"$puzzle$t.${marks:1}"
	same "${lines[1]}" "# mistake: the mark ${solution:0:1} is missing from r1c1; put it back."
}

@test "a chain is written link by link" {
	grep "${t}forcing-chain" "$root/tests/logic/ratings.tsv" | sdk-explain >steps
	grep -Eq 'if r.c.(=|<>)., then r.c.=. \(last (digit|place in [a-z]+ .)\), .*a contradiction' steps
}

@test "a mistyped puzzle gets help" {
	run -1 sdk-explain <<<"$unsolvable"
	contains "$output" '# Without the 8 in r1c3 there are several solutions.'
	run -1 sdk-explain <<<"11.22${empty:5}"
	contains "$output" 'at least two are wrong'
	run -3 sdk-explain <<<"$ambiguous"
	contains "$output" 'a given may be missing'
}

@test "a game gets each wrong entry first, and no given is blamed" {
	game=$puzzle wanted=()
	for ((cell = 0; ${#wanted[@]} < 6; cell++)); do
		[ "${puzzle:cell:1}" = . ] || continue
		digit=$((${solution:cell:1} % 9 + 1))
		game=${game:0:cell}$digit${game:cell+1}
		wanted+=("# mistake: the $digit in r$((cell / 9 + 1))c$((cell % 9 + 1)) is wrong; take it out.")
	done
	run -1 --separate-stderr sdk-explain -n 1 <<<"$game$t$puzzle"
	same "$(printf '%s\n' "${lines[@]:1:6}")" "$(printf '%s\n' "${wanted[@]}")"
	same "${lines[7]}" "$(sdk-explain -n 1 <<<"$puzzle" | tail -n 1)"
	run -1 --separate-stderr sdk-explain -f records <<<"$game$t$puzzle"
	same "${lines[5]:0:81}" "$puzzle"
}

@test "a given is blamed if the puzzle itself is at fault" {
	run -1 --separate-stderr sdk-explain <<<"${unsolvable/./1}$t$unsolvable"
	contains "${lines[1]}" 'the puzzle itself is at fault'
	contains "$output" 'Without the 8 in r1c3'
}

@test "applying a hint leads to the next one" {
	record=$(grep -m 1 "${t}forcing-chain" "$root/tests/logic/ratings.tsv" | cut -f 1)
	sdk-explain -f records <<<"$record" >all
	while read -r _; do
		record=$(sdk-explain -n 1 -f records <<<"$record")
		echo "$record"
	done <all >hints
	diff all hints
	grep -q '<>' hints
}

@test "a variant's hint keeps its rules, and leads to the next one" {
	record=$(sdk-generate -r 1 -s 6 -v killer -v thermo | cut -f 1)
	sdk-explain -f records <<<"$record" | cut -f 1-3,5 >all
	same "$(tail -n 1 all | cut -f 1)" "$(sdk-solve <<<"$record" | cut -f 1)"
	while read -r _; do
		record=$(sdk-explain -n 1 -f records <<<"$record")
		echo "$record"
	done <all | cut -f 1-3,5 >hints
	diff all hints
}

@test "a game's pattern tells the player's digits from the givens" {
	run -0 sdk-explain -n 1 -f records <<<"1${puzzle:1}$t$puzzle"
	contains "$(cut -f 6 <<<"$output")" played:r1c1
}

@test "the rule of 45 shows the cages that it adds up, and no other" {
	grep "^rule-of-45$t" "$root/tests/logic/uses.tsv" | cut -f 2,3 |
		sdk-explain -o rule-of-45 -f records >steps
	same "$(cut -f 6 steps | grep -o 'clue:[^ ]*')" 'clue:r1c3,r1c4,r1c5,r1c6
clue:r1c2,r2c2,r2c3'
}

@test "a common peer names the chess move by which it sees" {
	sdk-generate -r 1 -v anti-knight -d common-peer | sdk-explain >steps
	grep -q "sees r.c. by a knight's move" steps
}

@test "cells that fail a cage for one reason share it" {
	sdk-generate -r 3 -v killer -d hard | sdk-explain >steps
	grep -q ', nor r.c. be [1-9], as the others could not' steps
	same "$(grep 'the others.*the others' steps)" ''
}

@test "a cycle's pattern has every cell of the ring" {
	record=$(grep -m 1 "${t}x-cycle" "$root/tests/logic/ratings.tsv" | cut -f 1)
	sdk-explain -f records <<<"$record" | grep -m 1 x-cycle >step
	same "$(cut -f 6 step | grep -o 'cell:r.c.' | cut -c 6- | sort -u)" \
		"$(cut -f 4 step | grep -o 'r[1-9]c[1-9]' | sort -u)"
}

@test "-d ends at a digit, and its singles hold without the steps left out" {
	sdk-generate -r 3 -n 300 | sdk-explain -f records | grep '<>' |
		cut -f 1,5 >stuck
	sdk-explain -d -f records stuck >steps
	same "$(cut -f 2 steps | grep -c =)" "$(grep -c '' stuck)"
	awk -F '\t' '
	function house(cell, kind) {
		if (kind == "row") return int(cell / 9)
		return kind == "column" ? cell % 9 : int(cell / 27) * 3 + int(cell % 9 / 3)
	}
	NR == FNR { start[NR] = $2; next }
	marks == "" { marks = start[++puzzles] }
	$3 ~ /^(hidden|naked)-single/ {
		at = substr($2, 2, 1) * 9 + substr($2, 4, 1) - 10
		split($4, word, " ")
		options = 0
		for (i = 0; i < 729; i++) {
			cell = int(i / 9)
			mark = substr(marks, i + 1, 1)
			if ($3 ~ /naked/)
				options += cell == at && mark != "."
			else if (mark == substr($2, 6))
				options += house(cell, word[2]) == house(at, word[2])
		}
		print options
	}
	{ marks = $2 ~ /=/ ? "" : $5 }' stuck steps | sort -u >options
	same "$(cat options)" 1
	every=$(sdk-explain stuck | awk '/^#/ { on = 1; next } on { n++ } $2 ~ /=/ { on = 0 } END { print n }')
	[ "$(grep -c '' steps)" -lt $((every * 9 / 10)) ]
}

@test "-d keeps the step that makes a naked pair" {
	# r5c8 has the candidates 2, 6, 7 and 9 until the hidden pair.
	grid=.........3..91..46.....47.....14..3...1..8...7.625......84..3595.389.214..4531...
	run -0 sdk-explain -d <<<"$grid"
	same "$(sed 1d <<<"$output" | cut -f 2,3)" "r5c8<>2 r5c8<>9 r9c8<>8${t}hidden-pair
r5c4<>6 r5c4<>7 r5c7<>6 r5c9<>7${t}naked-pair
r1c4=7${t}hidden-single"
}

@test "the naked sets of -d hold without the steps left out" {
	{
		grep -v '^#' "$root/tests/logic/frozen.txt" | sdk-explain -f records |
			grep '<>' | cut -f 1,5
		# Quads are rare. This one rests on an x-wing.
		echo 42...7.8.3758.92.........7.9.8.....4243....68...483.2......2......1...526325.81.7
	} >stuck
	sdk-explain -d -f records stuck >steps
	# Each set's technique, its cells, and the digits that they have left.
	awk -F '\t' '$3 ~ /^naked-(pair|triple|quad)$/ {
		sub(/ can hold only.*/, "", $4)
		cells = split($4, cell, /, | and /)
		digits = 0
		for (digit = 1; digit <= 9; digit++) {
			marked = 0
			for (i = 1; i <= cells; i++) {
				at = substr(cell[i], 2, 1) * 9 + substr(cell[i], 4, 1) - 10
				marked += substr($5, at * 9 + digit, 1) != "."
			}
			digits += marked > 0
		}
		print $3, cells, digits
	}' steps | sort -u >sets
	same "$(cat sets)" 'naked-pair 2 2
naked-quad 4 4
naked-triple 3 3'
}

@test "-f json names each field, and keeps notes as text" {
	run -0 sdk-explain -n 1 -f json <<<$'\n'"$puzzle${t}say \"hi\""
	contains "$output" '{"line":2,"notes":["say \"hi\""],"step":1,"grid":"'"$puzzle"'","marks":"'
	run -0 sdk-explain -n 1 -f json "$board"
	contains "$output" '"moves":["r8c7=5"],"technique":"hidden-single","rating":1.5,"cells":["r8c7"],"links":[],"pattern":[{"role":"base","cells":["r1c7",'
	contains "$output" '{"role":"cell","cells":["r8c7"],"digits":"5"}'
	contains "$output" '}],"reason":"in column 7'
	run -3 sdk-explain -f json <<<"$ambiguous"
	contains "$output" '"error":"multiple"'
}

@test "-p ends at the solution, and -o lists the uses of one technique" {
	sdk-generate -r 4 -n 200 | sdk-solve -k | awk '{ print $3 "\tis: " $1 }' >puzzles
	same "$(sdk-explain -p puzzles | replay | head -n 5)" replayed
	same "$(sdk-explain -o pointing puzzles | grep -v '^#' | cut -f 3 | sort -u)" pointing
	run -2 sdk-explain -o nonsense puzzles
	run -2 sdk-explain -o nested-chains puzzles
}

@test "a game that is full, or barely begun, gets its mistakes too" {
	wrong=$((${solution:0:1} % 9 + 1))
	[ "${puzzle:0:1}" = . ] || wrong=$((${puzzle:0:1} % 9 + 1))
	run -1 --separate-stderr sdk-explain -n 1 <<<"$wrong${solution:1}$t$puzzle"
	contains "${lines[1]}" '# mistake: '
	contains "${lines[1]}" r1c1
	same "$stderr" ''

	blanks=${puzzle%%[1-9]*}
	cell=${#blanks}
	given=${puzzle:cell:1} rest=${puzzle:cell+1}
	others=${rest//./}
	run -1 --separate-stderr sdk-explain -n 1 <<<"$blanks${others:0:1}$rest$t$puzzle"
	same "${lines[1]}" "# mistake: the puzzle gives $given in r1c$((cell + 1)); put it back."
	same "$stderr" ''
}

@test "a game of any size gets its mistakes, in the grid's own digits" {
	sdk-generate -r 1 -s 16 -d easy | sdk-solve -k | cut -f 1,3 >pair
	read -r full set <pair
	before=${full%G*} # the last G, in row 16
	run -1 --separate-stderr sdk-explain -n 1 <<<"${before}A${full:${#before}+1}$t$set"
	[[ ${lines[1]} == "# mistake: the "*" in r16c$((${#before} % 16 + 1))"[\ \;]* ]]

	rules='~.Shape~4x4~0-3'
	run -1 --separate-stderr sdk-explain -f records <<<"0.23/2301/1032/320.$rules$t..23/2301/1032/32..$rules"
	same "$(cut -f 2-4 <<<"${lines[0]}")" "r4c3<>0${t}mistake${t}the 0 in r4c3 is wrong; take it out"
}

@test "a killer with no givens is a game too, however full" {
	set=$(sdk-generate -r 1 -s 6 -v killer -d hard | cut -f 1)
	same "$(tr -d . <<<"${set%%~*}")" ''
	full=$(sdk-solve <<<"$set" | cut -f 1)
	wrong=$((${full:0:1} % 6 + 1))
	for rest in "${full:1}" "${set:1}"; do
		run -1 --separate-stderr sdk-explain -n 1 <<<"$wrong$rest$t$set"
		same "${lines[1]}" "# mistake: the $wrong in r1c1 is wrong; take it out."
	done
}

@test "a mistyped digit is found at another size" {
	run -1 --separate-stderr sdk-explain <<<12../..../..3./...3
	contains "$output" '# Without the 3 in r3c3 there '
	contains "$output" '# Without the 3 in r4c4 there '
	[[ $output != *r1c* ]]
}

@test "-o says so if the technique is for another kind of puzzle" {
	run -0 sdk-explain -o bug <<<"$puzzle~.AllDifferent~R1C1~R1C2"
	same "${lines[1]}" '# That technique is only for a classic 9x9.'
	run -0 sdk-explain -o cage-sum <<<"$puzzle"
	same "${lines[1]}" '# That technique is only for other kinds of puzzle.'
}

@test "-t gives up, in each format" {
	run -4 sdk-explain -t 0.000000001 <<<"$puzzle"
	same "$(last_line)" '# gave-up: time ran out.'
	run -4 sdk-explain -t 0.000000001 -f records <<<"$puzzle"
	same "$(last_line)" "$puzzle${t}gave-up"
	run -4 sdk-explain -t 0.000000001 -f json <<<"$puzzle~.AllDifferent~R1C1~R1C2"
	contains "$(last_line)" '"error":"gave-up"'
	same "$(sdk-explain -t 60.5 <<<"$puzzle")" "$(sdk-explain <<<"$puzzle")"
	for seconds in 0 . -1 1.2.3 1e3 nan; do
		run -2 sdk-explain -t "$seconds" <<<"$puzzle"
	done
}
