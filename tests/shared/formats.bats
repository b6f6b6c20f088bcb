# Files as other programs save them, from ../shared.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "all 40 samples give their puzzles, however they are cut" {
	count=0
	for want in "$shared"/formats/samples/*.want; do
		sdk-parse "${want%.want}" >out
		cut -f 1 out | diff "$want" -
		cuts <"${want%.want}"
		count=$((count + 1))
	done
	same $count 40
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
