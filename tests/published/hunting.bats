# What puzzle hunters compute, against the values of other programs.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "minimal puzzles lose no given, and an easy one has 26 to spare" {
	for level in $(levels); do
		SDK_CPU=$level sdk-minimize "$shared/puzzles/minimal.txt" >out
		same "$(grep -c "${t}0\$" out)" 10000
	done

	# A given is spare just if some minimal puzzle lacks it.
	head -n 1 "$shared/puzzles/easy.txt" | sdk-parse >in
	same "$(cut -f 1 in | tr -d '.\n' | wc -c | xargs)" 36
	sdk-minimize -a in | awk 'NR == FNR { whole = $1; next }
		{ for (i = 1; i <= 81; i++) if (substr($1, i, 1) != substr(whole, i, 1)) spare[i] }
		END { for (i in spare) count++; print count }' in - >count
	same "$(cat count)" 26
}

@test "all the minimal puzzles inside expanded ones are found" {
	sdk-minimize -a <<<1..4.6...4..18.......37.41..4.....9759.7..3.17..9..54.37..9..54.14...9.39.5...... >out
	same "$(cut -f 1 out | tr -d . | awk '{ print length }' | sort | uniq -c | xargs)" '6 27 3 28'
	grep monhard3: "$shared/rating/nested.tsv" | cut -f 1 | sdk-marks -s | cut -f 1 >expanded
	same "$(grep -c . expanded)" 24
	same "$(sdk-minimize -a expanded | grep -c .)" 446
}

@test "expansion by singles gives the known grids" {
	sdk-marks -s "$shared/puzzles/minimal.txt" | cut -f 1 >out
	same "$(md5sum <out)" '0361b1c8575c962f8e8d9160b4052fcd  -'
	same "$(grep -vcF . out)" 4243
	same "$(sdk-marks -s "$shared/puzzles/17-clue.txt" | cut -f 1 | grep -vcF .)" 21905
}

@test "an isomorph keeps its canonical form, and its solution moves with it" {
	for set in minimal 17-clue hardest-11; do
		head -n 3000 "$shared/puzzles/$set.txt" >in
		sdk-solve -k in | sdk-shuffle -r 1 >out
		sdk-verify -q out
		cut -f 3 out | sdk-canon | cmp <(sdk-canon in) -
		same "$(cut -f 3 out | sort - in | uniq -d)" ''
	done
}

@test "the true candidates of ambiguous puzzles are the known ones" {
	head -n 3 "$shared/puzzles/ambiguous.txt" >in
	same "$(sdk-count in | cut -f 2 | xargs)" '872 83 148'
	sdk-marks -x in | awk '{
		total = alone = 0
		for (i = 0; i < 81; i++) {
			marks = substr($2, 9 * i + 1, 9)
			count = substr($1, i + 1, 1) == "." ? gsub(/[1-9]/, "", marks) : 0
			total += count
			alone += count == 1
		}
		print total, (alone > 0)
	}' >out
	same "$(xargs <out)" '157 0 142 1 146 0'
}
