# Engine X against a plain oracle, on seeded random grids.
source "$BATS_TEST_DIRNAME/../common.bash"

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	{
		grids solvable 1 400 9 24 45
		grids spoilt 2 400 9 24 36
		grids sparse 3 200 9 22 30
	} | sort >mixed
	oracle count 50 <mixed >counts
}

@test "the random grids have none, one and many solutions" {
	for count in 0 1 7 50; do
		grep -q "$t$count\$" "$BATS_FILE_TMPDIR/counts"
	done
}

@test "every level counts as the oracle does" {
	for level in $(levels); do
		SDK_CPU=$level sdk-count -n 50 "$BATS_FILE_TMPDIR/mixed" |
			cut -f 1,2 | cmp - "$BATS_FILE_TMPDIR/counts"
	done
}

@test "loose grids, which end in deadly patterns, count as the oracle does" {
	{ grids solvable 11 1500 9 28 50 && grids marked 12 1500 9 26 45; } >loose
	for limit in 1 2 3 200; do
		oracle count $limit <loose >want
		for level in $(levels); do
			SDK_CPU=$level sdk-count -n $limit loose | cut -f 1,2 | cmp - want
		done
	done
}

@test "every level gives the same valid solutions, and the oracle's verdicts" {
	answer sdk-solve -k "$BATS_FILE_TMPDIR/mixed" >first
	awk '{ print $2 == 0 ? "unsolvable" : $2 == 1 ? "unique" : "multiple" }' \
		"$BATS_FILE_TMPDIR/counts" | cmp - <(cut -f 2 first)
	grep -v unsolvable first | cut -f 1,3 | sdk-verify -q
	for level in $(levels); do
		SDK_CPU=$level answer sdk-solve -k "$BATS_FILE_TMPDIR/mixed" | cmp - first
		SDK_CPU=$level answer sdk-solve -1 -k "$BATS_FILE_TMPDIR/mixed" >any
		same "$(grep -c unsolvable any)" "$(grep -c unsolvable first)"
		grep -v unsolvable any | sdk-verify -q
	done
}

@test "a batch of any width gives the same answers" {
	grids solvable 4 65 9 17 30 >all
	answer sdk-solve all >answers
	for level in $(levels); do
		for width in 1 7 8 9 15 16 17 31 32 33 63 64; do
			head -n $width answers >want
			head -n $width all | SDK_CPU=$level answer sdk-solve | cmp - want
		done
		SDK_CPU=$level run -5 sdk-solve </dev/null
	done
}

@test "a file that ends near the end of a block loses nothing" {
	for count in 1198 1199 1200 2397 2398; do
		repeat $count "$puzzle" >file
		sdk-solve file | cmp - <(repeat $count "$solution${t}unique")
	done
}

@test "lanes that get lost in sparse grids still give the right answers" {
	# The slowest of 100,000 random grids or more, with solutions and without.
	many=........................6...9.........................9...1432..............23.4.
	none=..........67..........4..59...49...........4.5...........8.....47.......9.......2
	{ echo $many && grids isomorphs 5 12 <<<$many; } >some
	{ echo $none && grids isomorphs 6 12 <<<$none; } >lost
	run -3 sdk-solve -k some
	first=$output
	cut -f 1,3 <<<"$first" | sdk-verify -q
	for level in $(levels); do
		same "$(SDK_CPU=$level answer sdk-solve -k some)" "$first"
		same "$(SDK_CPU=$level answer sdk-solve -k <<<$many)" "${first%%$'\n'*}"
		same "$(SDK_CPU=$level sdk-count lost | cut -f 2 | sort -u)" 0
	done
}

@test "the other sizes count as the oracle does" {
	for sizes in '4 0 8' '6 8 18' '12 66 90' '16 130 170' '25 400 450'; do
		read -r size least most <<<"$sizes"
		{
			grids solvable 7 20 "$size" "$least" "$most"
			grids spoilt 8 20 "$size" "$least" "$most"
		} >file
		oracle count 300 <file >want
		sdk-count -n 300 file | cut -f 1,2 | cmp - want
		answer sdk-solve -k file | grep -v unsolvable | cut -f 1,3 | sdk-verify -q
	done
}

@test "a large grid that takes thousands of conflicts is solved" {
	grids solvable 25 1 25 280 280 >grid
	answer sdk-solve -k grid | cut -f 1,3 >solved
	sdk-verify -q solved
}

@test "counts under random marks are the oracle's, at sizes 4 to 16" {
	for sizes in '4 0 3' '6 0 8' '9 8 26' '12 50 70' '16 110 150'; do
		read -r size least most <<<"$sizes"
		grids marked 9 40 "$size" "$least" "$most" >file
		oracle count 40 <file >want
		grep -q "${t}0\$" want
		grep -q "${t}1\$" want
		grep -Eq "$t([2-9]|..)\$" want
		for level in $(levels); do
			SDK_CPU=$level sdk-count -n 40 file | cut -f 1,2 | cmp - want
		done
		answer sdk-solve -k file | grep -v unsolvable | cut -f 1,3,4 | sdk-verify -q
	done
}

@test "runs of puzzles written as lists of digits count as the oracle does" {
	grids marked 13 100 9 26 40 >file
	oracle count 40 <file | cut -f 2 >want
	# Every fortieth keeps its marks, and so ends a run.
	awk 'NR % 40 == 0 { print; next } {
		for (i = 0; i < 81; i++) {
			cell = ".~R" int(i / 9) + 1 "C" i % 9 + 1
			given = substr($1, i + 1, 1)
			digits = substr($2, 9 * i + 1, 9)
			gsub(/[.]/, "", digits)
			gsub(/./, "_&", digits)
			printf "%s", cell digits (given == "." ? "" : cell "_" given)
		}
		print ""
	}' file | sdk-count -n 40 | cut -f 2 | cmp - want
}

@test "a marked puzzle's solution does not depend on its company or the CPU" {
	{ grids marked 3 60 9 0 25 && grids solvable 4 60 9 20 30; } | sort >file
	while IFS= read -r line; do
		answer sdk-solve <<<"$line"
	done <file >want
	for level in $(levels); do
		SDK_CPU=$level answer sdk-solve file | cmp - want
	done
}

@test "easy puzzles in bulk get the same answers with and without skimming" {
	sdk-generate -r 5 -n 1500 -g 40 | awk 'NR % 41 == 0 { sub(/[1-9]/, NR % 9 + 1) }
		NR % 67 == 0 { for (i = 0; i < 20; i++) sub(/[1-9]/, ".") }
		NR == 1400 { $0 = "junk." $0 } 1' >easy
	SDK_CPU=baseline sdk-solve easy >want 2>/dev/null || [ $? = 5 ]
	same "$(cut -f 2 want | sort -u | xargs)" 'malformed multiple unique unsolvable'
	for level in $(levels); do
		SDK_CPU=$level sdk-solve easy 2>/dev/null | cmp - want
		SDK_CPU=$level sdk-count -n 2 easy 2>/dev/null | cut -f 2 |
			diff - <(cut -f 2 want | sed 's/unique/1/; s/multiple/2/; s/unsolvable/0/')
	done
}
