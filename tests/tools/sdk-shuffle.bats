source "$BATS_TEST_DIRNAME/../common.bash"

# even KINDS: the lines on stdin are of so many kinds, each about as common.
# The bounds on chi-squared are five standard deviations.
even() {
	awk -v kinds="$1" '{ seen += count[$0]++ == 0 } END {
		for (line in count)
			chi += (count[line] - NR / kinds) ^ 2 / (NR / kinds)
		print seen " kinds, chi-squared " chi
		exit seen != kinds || (chi - kinds + 1) ^ 2 > 25 * 2 * (kinds - 1)
	}'
}

@test "an isomorph has the oracle's minlex form, and keeps its other notes" {
	run -0 sdk-shuffle -n 3 -r 1 <<<"$puzzle${t}r1c3=3$t$t=$solution"
	same "$(cut -f 2- <<<"$output" | uniq)" "r1c3=3$t$t=$solution"
	same "$(cut -f 1 <<<"$output" | sort -u | grep -vc "^$puzzle")" 3
	same "$(oracle minlex <<<"$output" | uniq)" "$(oracle minlex <<<"$puzzle")"
}

@test "the count of solutions stays, under marks too, at every size" {
	for sizes in '4 0 3' '6 5 9' '9 20 26' '12 80 90' '16 170 180'; do
		read -r size least most <<<"$sizes"
		{ grids marked 1 8 "$size" "$least" "$most" && grids spoilt 1 4 "$size" $((most + size)) $((most + size)); } >in
		sdk-shuffle -r 1 in >out
		run -1 cmp -s in out
		oracle count 50 <out | cut -f 2 | diff <(oracle count 50 <in | cut -f 2) -
	done
}

@test "every grid and marks among the notes move with column 1" {
	for size in 4 6 9 12 16 25; do
		grids solvable 1 3 $size $((size * size * 3 / 4)) $((size * size - 1)) >puzzles
		answer sdk-solve puzzles | cut -f 1 >solutions
		sdk-marks puzzles | cut -f 2 >marks
		paste puzzles solutions marks puzzles marks | sed "s/$t/${t}x$t/" | sdk-shuffle -r 2 -n 2 >out
		sdk-verify -q out
		cut -f 1 out | sdk-marks | cut -f 2 >marks
		sdk-shuffle -r 2 -n 2 solutions >moved
		paste <(cut -f 1 out) moved marks <(cut -f 1 out) marks | sed "s/$t/${t}x$t/" | cmp - out
	done
}

@test "a partner with zeros for blanks moves too" {
	run -0 sdk-shuffle -r 1 <<<"$solution$t${puzzle//./0}"
	same "$output" "$(sdk-shuffle -r 1 <<<"$solution$t$puzzle")"
}

@test "all 3,072 disguises of a 4x4 are as likely" {
	sdk-shuffle -r 1 -n 60000 <<<123./4.../2.../.... | even 3072
	repeat 60000 123./4.../2.../.... | sdk-shuffle -r 1 | even 3072
}

@test "a given goes anywhere as any digit, and only square boxes transpose" {
	sdk-shuffle -r 1 -n 20000 <<<"1${empty:1}" | even 729
	sdk-shuffle -r 1 -n 20000 <<<"11${empty:2}" | tr 1-9 '[x*]' | even 162
	sdk-shuffle -r 1 -n 20000 <<<"11${empty:0:34}" | tr 1-9 '[x*]' | even 36
	sdk-shuffle -r 1 -n 20000 <<<"11$empty${empty:0:61}" | tr 1-9A-C '[x*]' | even 216
}

@test "a record with rules is refused, once" {
	run -5 --separate-stderr sdk-shuffle -n 2 <<<"$puzzle~.AntiKing"$'\n'"$puzzle"
	same "${lines[0]}" "?${t}malformed${t}stdin:1: variant rules are not supported: sdk-shuffle takes none"
	same "${#lines[@]}" 3
}

@test "a seed gives the same bytes for any threads and cutting, and none differs" {
	grids solvable 1 3000 9 20 60 >in
	sdk-shuffle -r 7 -n 3 -j 1 in >want
	dd bs=997 <in 2>/dev/null | sdk-shuffle -r 7 -n 3 -j 4 | cmp want -
	sdk-shuffle -r 7 in | cmp <(awk 'NR % 3 == 1' want) -
	head -n 2 in >few
	sdk-shuffle -r 7 -n 55000 -j 1 few >want
	sdk-shuffle -r 7 -n 55000 -j 4 few | cmp want -
	same "$(sort -u want | grep -c .)" 110000
	run -1 cmp -s <(sdk-shuffle -r 7 few) <(sdk-shuffle -r 8 few)
	run -1 cmp -s <(sdk-shuffle few) <(sdk-shuffle few)
}

@test "copies are written as they are made" {
	same "$(sdk-shuffle -n 9000000000000000000 "$board" | head -n 70000 | grep -c .)" 70000
	run -2 sdk-shuffle -n 0 "$board"
}

@test "a step is refused, since its move would no longer fit" {
	sdk-explain -n 1 -f records "$board" >step
	run -5 --separate-stderr sdk-shuffle step
	contains "$output" "?${t}malformed${t}step:1: a step cannot be disguised"
	cut -f 1,5 step | sdk-shuffle | sdk-solve
}
