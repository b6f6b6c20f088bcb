# Files as other programs save them, from ../shared.
source "$BATS_TEST_DIRNAME/../common.bash"

# reads_all FOLDER COUNT STATUS: each file gives column 1 of its .want, and
# that status, however it is cut.
reads_all() {
	local want status count=0 wrong=''
	for want in "$shared/formats/$1"/*.want; do
		status=0
		sdk-parse "${want%.want}" >out || status=$?
		cut -f 1 out | diff "$want" - && same $status "$3" &&
			cuts <"${want%.want}" || wrong+=" ${want##*/}"
		count=$((count + 1))
	done
	same "$wrong" ''
	same $count "$2"
}

@test "all 40 samples give their puzzles, however they are cut" {
	reads_all samples 40 0
}

@test "all 28 further files give their puzzles, however they are cut" {
	reads_all more 28 0
}

@test "all 11 damaged files keep their intact records, however they are cut" {
	reads_all damaged 11 5
}

@test "a data set is audited, and turned back into rows" {
	samples=$shared/formats/samples
	sdk-verify -q "$samples/kaggle.csv" "$samples/qqwing-stats.csv" "$samples/sudoku-extreme.csv"
	sdk-print -f csv "$samples/kaggle.csv" | tr . 0 | diff - <(sed 1d "$samples/kaggle.csv")
}

@test "the mini game's dialogue is right to the byte" {
	sdk-mini <"$shared/mini/moves.txt" >out
	cmp out "$shared/mini/dialogue.txt"
}
