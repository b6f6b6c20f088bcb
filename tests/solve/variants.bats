# Random mixes of rules, against the plain search of programs/variants.c.
source "$BATS_TEST_DIRNAME/../common.bash"

# Tiny grids with few givens show most, for there no clue is idle.
setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	variants puzzles 1 864 2 5 >small
	{
		cat small
		variants puzzles 1001 108 6 9
		variants puzzles 2001 12 10 16
	} >truth
	cut -f 3- truth >puzzles
	grep -v '^0' truth | cut -f 3- >solvable
}

truth=$BATS_FILE_TMPDIR/truth
puzzles=$BATS_FILE_TMPDIR/puzzles
solvable=$BATS_FILE_TMPDIR/solvable

# The names of the items in the rules on standard input.
items() {
	grep -o '\.[A-Z][A-Za-z]*' | cut -c 2- | sort -u
}

@test "the puzzles have every rule that sdk reads" {
	sed -n 's/.*\] = { "\([A-Za-z][A-Za-z]*\)".*/\1/p' "$root/lib/puzzle/rule_table.c" | sort >known
	[ "$(grep -c . known)" -gt 60 ]
	cut -f 1 "$solvable" | cut -d '~' -f 2- | items >drawn
	same "$(comm -23 known drawn)" ''
	same "$(comm -13 known drawn | xargs)" \
		'Binary BinaryX End Grids NoBoxes RegionSize Replicate Shape Var'
}

@test "each rule that is not for the whole grid also stands in an Or" {
	cut -f 1 "$solvable" | cut -d '~' -f 2- >rules
	sed -E 's/\.(Or|And|Replicate)/&(/g; s/\.End/)/g' rules | grep -o '\.Or([^)]*' | items >inside
	same "$(items <rules | comm -23 - inside | grep -Ev '^(Anti|Global|Strict)' | xargs)" \
		'ConnectedValues Diagonal DisjointSets DutchFlatmates End Grids Jigsaw NoBoxes RegionSameValues RegionSize Shape Var Windoku'
}

@test "the puzzles have none, one or many solutions" {
	[ "$(grep -c "^0$t" "$truth")" -gt 20 ]
	[ "$(grep -c "^1$t" "$truth")" -gt 100 ]
	[ "$(grep -vc "^[01]$t" "$truth")" -gt 100 ]
}

@test "sdk-verify accepts and rejects the grids that the oracle does" {
	{
		variants grids 1 2160 2 6
		variants grids 1 216 7 9
		variants grids 1 20 10 16
	} >judged
	[ "$(grep -c ^valid judged)" -gt 600 ]
	[ "$(grep -c ^invalid judged)" -gt 600 ]
	cut -f 2 judged | answer sdk-verify | cut -f 2 | diff - <(cut -f 1 judged)
}

@test "a puzzle that has a solution has no fault but its blanks" {
	answer sdk-verify "$solvable" | cut -f 3 |
		sed -E 's/(row [0-9]+|V[AB]) has [0-9]+ blanks?(; )?//g; s/^-$//' >faults
	same "$(grep -c '^$' faults)" "$(grep -c . "$solvable")"
}

@test "counts are the oracle's" {
	answer sdk-count "$puzzles" | cut -f 2 | diff - <(cut -f 1 "$truth")
}

@test "every solution obeys its rules, givens and marks" {
	answer sdk-solve -k "$solvable" | answer sdk-verify >checked
	same "$(grep -c "${t}valid$t" checked)" "$(grep -c . "$solvable")"
}

@test "exact marks are the digits that the oracle's solutions use" {
	sdk-marks -x "$puzzles" | cut -f 2 | diff - <(cut -f 2 "$truth")
}

# learns MODE: it may decline a few puzzles, which would take too many clauses.
learns() {
	learner "$1" <"$puzzles" | paste - "$truth" >both
	[ "$(grep -c '^>=' both)" -lt 5 ]
	same "$(grep -v '^>=' both | awk '$1 != $3 || $2 "" != $4 { print $5 }')" ''
}

@test "clause learning alone finds the oracle's solutions" {
	learns stated
}

@test "so it does with the derived constraints too" {
	learns derived
}

@test "a minimised puzzle keeps its solution, and needs every given" {
	awk 'NF == 3 && $1 > 0 { print $3 }' "$BATS_FILE_TMPDIR/small" |
		answer sdk-solve | cut -f 1 >full
	sdk-minimize full | cut -f 1 >minimal
	sdk-solve minimal >solved
	cut -f 1 solved | diff - full
	same "$(cut -f 2 solved | sort -u)" unique
	awk '{
		for (i = 1; substr($0, i, 1) != "~"; i++)
			if (substr($0, i, 1) ~ /[0-9A-Z]/)
				print substr($0, 1, i - 1) "." substr($0, i + 1)
	}' minimal >weakened
	[ "$(grep -c . weakened)" -gt 2000 ]
	same "$(answer sdk-solve weakened | cut -f 2 | sort -u)" multiple
}

@test "marks and singles lose no solution" {
	sdk-marks -s "$solvable" | answer sdk-count | cut -f 2 |
		diff - <(cut -f 1 "$truth" | grep -vx 0)
}

@test "the bytes are the same at any number of threads" {
	for tool in sdk-solve sdk-count; do
		answer "$tool" -j 1 "$puzzles" >one
		answer "$tool" -j 3 "$puzzles" >three
		same "$(grep -c '^[^?]' one)" "$(grep -c . "$puzzles")"
		cmp one three
	done
}

@test "what knows only plain Sudoku refuses rules" {
	for tool in sdk-canon 'sdk-solve -e '{A,B,C}; do
		# shellcheck disable=SC2086 # a tool and its options
		run -5 --separate-stderr $tool <<<"$puzzle~.AntiKing"
		contains "$output" '?'
		contains "$stderr" rules
	done
}

# With few givens, the search guesses among places, and starts again.
@test "long searches count what clause learning counts" {
	for variant in thermo killer arrow; do
		sdk-generate -r 1 -n 4 -v $variant -d hard | sdk-minimize | cut -f 1
	done | sed 's/\.[A-Z][a-z]*~[^.]*$//' >loose
	answer sdk-count -n 0 loose | cut -f 2 >counts
	[ "$(sort -n counts | tail -n 1)" -gt 1 ]
	learner derived <loose | cut -f 1 | diff - counts
}
