# The public variants in ../shared, out and back in.
# shellcheck disable=SC2154 # common.bash sets shared
source "$BATS_TEST_DIRNAME/../print/export.bash"

sets=$shared/variants

# exports FORMAT LEAST: it takes so many, and each comes back as the same puzzle.
exports() {
	cut -f 1 "$sets"/{counts*,ctc,fpuzzles*,iss*,janko-*,jigsaw-layouts,killer-hard,solo,strings,sukaku-low-clue}.tsv |
		sdk-parse -f fields >in
	round_trip "$1" in
	[ "$(grep -c '' taken)" -ge "$2" ]
	same_text "$1"

	# Those in other items are compared by their counts, where those are quick.
	paste <(cut -f 1 after) <(cut -f 1 before) | awk '$1 != $2 { print NR }' >taken
	for side in before after; do
		only_taken <$side | answer sdk-count -n 5000 -t 1 2>/dev/null | cut -f 2 >"$side.counts"
	done
	paste {before,after}.counts | grep -Ev 'gave-up|-' >counts
	[ "$(grep -c '' counts)" -gt 20 ]
	same "$(awk '$1 != $2' counts)" ''
}

@test "the links read back" {
	exports link 850
}

@test "the f-puzzles JSON reads back" {
	exports fpuzzles 850
}

@test "the ISS strings read back" {
	exports iss 1000
}
