# What sdk-explain says of a variant that has no solution.
source "$BATS_TEST_DIRNAME/../common.bash"

# members: the lines that name a clue or a given, without their punctuation.
members() {
	sed -n 's/^# \(the .*\)[;.]$/\1/p'
}

# parts PUZZLE SIZE: reads the names of some of a killer's cages and givens.
# Writes the puzzle that has just those, and then one without each in turn.
parts() {
	awk -v puzzle="$1" -v size="$2" '
	{ split($NF, at, /[rc]/) }
	$3 == "in" { item[NR] = ".~R" at[2] "C" at[3] "_" $2 }
	$3 == "cage" && match(puzzle, "[.]Cage~" $2 "~R" at[2] "C" at[3] "[^.]*") {
		item[NR] = substr(puzzle, RSTART, RLENGTH)
	}
	END {
		for (skipped = 0; skipped <= NR; skipped++) {
			printf ".Shape~%dx%d", size, size
			for (i = 1; i <= NR; i++)
				printf "%s", i == skipped ? "" : item[i]
			print ""
		}
	}'
}

# mistype: adds 1 to the total of one cage in each killer.
mistype() {
	awk -F '[.]Cage~' '{
		wrong = NR * 7 % (NF - 1) + 2
		sub(/^[0-9]+/, $wrong + 1, $wrong)
		for (i = 1; i <= NF; i++)
			printf "%s%s", $i, i < NF ? ".Cage~" : "\n"
	}'
}

@test "a clash has no solution, and has one without any member" {
	for size in 6 9; do
		sdk-generate -r 1 -n 8 -s "$size" -v killer -g "$size" | cut -f 1 | mistype >killers
		while read -r killer; do
			run -1 --separate-stderr sdk-explain <<<"$killer"
			members <<<"$output" | tee -a named | parts "$killer" "$size" >trials
			same "$(sdk-count -n 1 trials 2>/dev/null | cut -f 2 | uniq | xargs)" '0 1'
			same "$(sdk-count -n 1 trials 2>/dev/null | cut -f 2 | grep -c 0)" 1
		done <killers
	done
	grep -q ' cage at ' named
	grep -q ' in r' named
}

@test "a clash is worded for a setter, in text and in JSON" {
	rules=.Cage~17~R1C1~R1C2.Cage~10~R5C5~R5C6.~R1C9_9.~R9C9_1
	run -1 --separate-stderr sdk-explain <<<"$rules"
	same "$(sed 1d <<<"$output")" '# unsolvable: no grid obeys all of these:
# the 17 cage at r1c1;
# the 9 in r1c9.
# Without any one of them, the others can hold.
# To check a game, give the puzzle after it, with a tab between.'
	run -1 --separate-stderr sdk-explain -f json <<<"$rules"
	contains "$output" '"error":"unsolvable","reason":"unsolvable: no grid obeys all of these: the 17 cage at r1c1; the 9 in r1c9. '
	run -1 --separate-stderr sdk-explain <<<.Cage~18~R1C1~R1C2.Cage~10~R5C5~R5C6
	same "$(sed 1d <<<"$output")" '# unsolvable: no grid obeys this:
# the 18 cage at r1c1.'
}

@test "a sign that is left out still frees its pair of a negative rule" {
	# Were the X erased, the 1 and the 9 would break the negative rule.
	run -1 --separate-stderr sdk-explain \
		<<<.StrictXV.X~R9C8~R9C9.~R9C8_1.~R9C9_9.~R1C1_6.~R1C2_4
	members <<<"$output" >named
	same "$(grep -c '' named)" 3
	same "$(sed 1d named)" 'the 6 in r1c1
the 4 in r1c2'

	# Were it still to bind, the 1 and the 5 would seem to clash without it.
	run -1 --separate-stderr sdk-explain \
		<<<.StrictXV.X~R1C1~R1C2.~R1C1_1.~R1C2_5
	contains "$(members <<<"$output")" 'the X '
}

@test "jigsaw regions always hold, and may be at fault alone" {
	# These regions make r1c4 and r2c1 equal.
	run -1 --separate-stderr sdk-explain \
		<<<.Shape~4x4.NoBoxes.Jigsaw~0001011122223333.~R1C4_1.~R2C1_2.~R4C2_3
	same "$(members <<<"$output")" 'the 1 in r1c4
the 2 in r2c1'
	run -1 --separate-stderr sdk-explain \
		<<<.Shape~4x4.NoBoxes.Jigsaw~0001111022223333.~R4C2_3
	same "$(sed 1d <<<"$output")" \
		'# unsolvable: the rows, columns and regions cannot be filled, whatever the clues.'
}

@test "a variant's marks are blamed before its clues" {
	run -1 --separate-stderr sdk-explain <<<"$empty~.Cage~3~R1C1~R1C2$t$(marks 9 1=..3456789)"
	same "${lines[1]}" '# unsolvable: a mark may be missing.'
}

@test "a rule with no cells goes by its name" {
	run -1 --separate-stderr sdk-explain <<<.Shape~4x4.AntiKing
	same "$(members <<<"$output")" 'the rule .AntiKing'
}
