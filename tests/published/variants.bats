# The public variants in ../shared. Column 1 is a puzzle and column 2 its answer.
source "$BATS_TEST_DIRNAME/../common.bash"

sets=$shared/variants

# Writes for each puzzle its only solution, as bare cells, or else its verdict.
answers() {
	sdk-solve -k -t 600 >solved || [ $? -le 5 ]
	awk -F '\t' '$2 == "unique"' solved >unique
	[ ! -s unique ] || sdk-verify -q unique
	awk -F '\t' '{ gsub("~.*|/", "", $1); print $2 == "unique" ? $1 : $2 }' solved
}

# solves SET ROWS [COLUMN]
solves() {
	awk -F '\t' -v column="${3:-1}" '$column != "-"' "$sets/$1.tsv" >in
	same "$(grep -c '' in)" "$2"
	cut -f "${3:-1}" in | answers >got

	# A listed answer lacks the extra cells.
	cut -f 2 in | paste - got | awk '{ print substr($2, 1, length($1)) }' |
		diff <(cut -f 2 in) -
}

@test "each rule and edge case has its exact count" {
	cat "$sets"/counts{,-more}.tsv >in
	cut -f 1 in | answer sdk-count -n 0 >got
	same "$(grep -c '' got)" 185
	cut -f 2 got | diff <(cut -f 2 in) -
}

@test "the everyday puzzles have their answers" {
	solves janko-killer 224
	solves janko-jigsaw 124
	solves janko-oddeven 20
	solves janko-consecutive 20
}

@test "the ISS strings have their answers" {
	solves iss 35
}

@test "the Solo IDs and other strings have their answers, in both forms" {
	for column in 1 5; do
		solves solo 54 $column
		solves strings 3 $column
	done
}

@test "the f-puzzles payloads have their answers, in both forms" {
	solves fpuzzles 26
	solves fpuzzles 19 5
	solves fpuzzles-more 6 5
}

@test "the payloads that need their prose are refused, but for -f fields" {
	cut -f 1 "$sets/fpuzzles-more.tsv" >in
	run -5 --separate-stderr sdk-parse in
	same "$(grep -n '^?.*rules in prose' <<<"$output" | cut -d : -f 1 | xargs)" '1 2 5 6'
	sdk-parse -f fields in | cut -f 1 | answers >got
	cut -f 2 "$sets/fpuzzles-more.tsv" | diff - got
}

@test "f-puzzles JSON reads as its payload does" {
	run -0 --separate-stderr sdk-parse < <(cut -f 1 "$sets/fpuzzles.tsv")
	payloads=$output
	run -0 --separate-stderr sdk-parse <"$sets/fpuzzles.jsonl"
	same "$output" "$payloads"
}

@test "the puzzles with the later rules have their answers" {
	solves iss-beyond 19
	solves ctc 36
	grep -v '0-indexed: Sums and indexing' "$sets/iss-more.tsv" >iss-more.tsv
	sets=. solves iss-more 84
}

# ISS calls it unique, though it accepts the other solutions as givens.
@test "a published puzzle that is not unique has its answer among the others" {
	grep '0-indexed: Sums and indexing' "$sets/iss-more.tsv" >row
	cut -f 1 row | answer sdk-solve -k -n 1000 | answer sdk-verify >all
	same "$(grep "${t}valid$t" all | sort -u | grep -c '')" 201
	grep -q "^$(cut -f 2 row)~" all
}

@test "the samurai have their answers" {
	cut -f 1 "$sets/janko-samurai.tsv" | answers >got
	same "$(grep -c '' got)" 20
	cut -f 2 "$sets/janko-samurai.tsv" | tr -d . | diff - got
}

@test "every record reads back from itself, from CSV and from JSON" {
	cut -f 1 "$sets"/{counts*,ctc,fpuzzles-more,iss*,janko-*,jigsaw-layouts,killer-hard,solo,strings}.tsv |
		sdk-parse -f fields >records
	same "$(grep -c '' records)" 948
	sdk-parse records | cmp records -
	sdk-print -f csv records | sdk-parse | cmp records -
	sdk-print -f json records | sdk-parse | cmp records -
}

@test "the hard killers have the rules of their ISS strings" {
	cut -f 1 "$sets/killer-hard.tsv" | sdk-parse >got

	# One cell with no sum is no constraint.
	cut -f 5 "$sets/killer-hard.tsv" | sdk-parse | sed 's/\.Cage~0~R.C.\././g' | diff - got
}

@test "the jigsaw layouts are filled or refuted" {
	solves jigsaw-layouts 46
}

@test "the hard killers have their answers" {
	solves killer-hard 48
}

@test "the hard ISS strings have their answers" {
	solves iss-hard 22
}

# rated SET: writes the hardest technique of each puzzle.
rated() {
	cut -f 1 "$sets/$1.tsv" | sdk-rate | cut -f 3
}

@test "logic finishes every everyday puzzle, and the killers with no trial" {
	for set in janko-jigsaw janko-oddeven janko-samurai solo; do
		rated "$set"
	done >hardest
	same "$(grep -c '' hardest) $(grep -cx 'beyond\|gave-up' hardest)" '218 0'
	rated janko-killer >hardest
	same "$(grep -c '' hardest) $(grep -cx 'beyond\|gave-up\|trial' hardest)" '224 0'
}

@test "logic finishes most of the modern puzzles" {
	[ "$(rated iss | grep -cvx 'beyond\|gave-up')" -ge 30 ]
	[ "$(rated fpuzzles | grep -cvx 'beyond\|gave-up')" -ge 23 ]
	[ "$(rated ctc | grep -cvx 'beyond\|gave-up')" -ge 18 ]
}
