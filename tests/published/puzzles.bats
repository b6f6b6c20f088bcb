# The public puzzle sets, which lie beside the checkout in ../shared.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "every set gives its answer at every level and thread count" {
	for set in easy:36069dc19a62dd0825b4375ad13b252d minimal:c0790c4dbb60ba21b3e5ddb949b23ff7 \
		17-clue:63055746aefa8396467cc2092e78f0d2 hardest-11:131e45a60225a67dc84d2f823c6ae628; do
		for level in $(levels); do
			for threads in 1 2 7; do
				SDK_CPU=$level sdk-solve -k -j $threads "$shared/puzzles/${set%:*}.txt" >out
				same "$(cut -f 1 out | md5sum)" "${set#*:}  -"
				sdk-verify -q out
			done
		done
	done
}

@test "the ambiguous set gives the same valid solutions everywhere" {
	answer sdk-solve -k "$shared/puzzles/ambiguous.txt" >first
	same "$(grep -c multiple first)" 10000
	cut -f 1,3 first | sdk-verify -q
	for level in $(levels); do
		for threads in 1 2 7; do
			SDK_CPU=$level answer sdk-solve -k -j $threads "$shared/puzzles/ambiguous.txt" | cmp - first
		done
	done
}

@test "the counts are the published ones" {
	for level in $(levels); do
		for threads in 1 2 7; do
			SDK_CPU=$level sdk-count -n 0 -j $threads "$shared/puzzles/counts.txt" >out
			same "$(awk '$2 == $4' out | grep -c '')" 43
		done
	done
}

@test "the pathological grids and their isomorphs get their verdicts" {
	sed 1d "$shared/puzzles/pathological.tsv" >in
	cut -f 2 in | sed 's/^0/unsolvable/; s/^1/unique/; s/^2+/multiple/' >want
	head -n 35 in | grids isomorphs 1 50 >disguised
	for level in $(levels); do
		for threads in 1 2 7; do
			SDK_CPU=$level answer sdk-solve -k -j $threads in | tee out | cut -f 2 | diff want -
			grep -v "${t}unsolvable$t" out | cut -f 1,3 | sdk-verify -q
		done
		SDK_CPU=$level answer sdk-solve disguised | cut -f 2 >got
		head -n 35 want | awk '{ for (i = 0; i < 50; i++) print }' | cmp - got
	done
}

@test "no reference engine hangs on them" {
	for engine in A B C; do
		sed 1d "$shared/puzzles/pathological.tsv" | answer timeout 300 sdk-solve -e $engine >out
		same "$(grep -c '' out)" 39
	done
}

@test "B has room for puzzles with 17 givens" {
	head -n 2000 "$shared/puzzles/17-clue.txt" | sdk-solve -k -e B >out
	sdk-verify -q out
}

@test "the large grids are solved and proved unique" {
	sed '1d;9d;10d;15d;16d' "$shared/puzzles/25x25.txt" |
		sdk-solve -k "$shared/puzzles/16x16.txt" - >out
	sdk-verify -q out
	same "$(grep -c unique out)" 65
}

@test "the puzzles with 17 givens keep distinct forms, in any disguise" {
	sdk-canon "$shared/puzzles/17-clue.txt" >forms
	same "$(sort -u forms | grep -c '')" 49158
	grids isomorphs 1 1 <"$shared/puzzles/17-clue.txt" | sdk-canon | cmp - forms
}

@test "the ratings are the published ones" {
	awk '!/^#/ && $3 !~ /^exchange/ && $2 <= 9.3' "$shared/rating/rated.tsv" | sdk-rate >out
	same "$(awk '$2 == $4' out | grep -c '')" 2427
}

@test "a puzzle beyond the ladder gets a lower bound, and is still explained" {
	head -n 1 "$shared/puzzles/hardest-11.txt" >in
	same "$(sdk-rate in | cut -f 2,3)" "9.5${t}beyond"
	sdk-explain in >steps
	grep -q "${t}beyond$t" steps
	same "$(cut -f 2 steps | grep -c =)" "$(tr -cd . <in | wc -c)"
}

@test "the pencil-mark puzzles get their answers at every level" {
	cat "$shared"/variants/sukaku-*.tsv >in
	cut -f 2 in >want
	for level in $(levels); do
		cut -f 1 in | SDK_CPU=$level sdk-solve >out
		cut -f 1 out | cmp - want
		sdk-verify -q out
	done
}
