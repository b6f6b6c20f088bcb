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
	cut -f 2 in | diff - got
}

# right_or_refused SET MOST-REFUSED: a refusal must name a rule or a shape.
right_or_refused() {
	cut -f 1 "$sets/$1.tsv" | answers >got
	cut -f 2 "$sets/$1.tsv" | paste - got | awk '$1 != $2 && $2 != "malformed"' >wrong
	same "$(cat wrong)" ''
	same "$(grep -c '^?' solved)" "$(grep -c -e "^?.*: unknown .* '[A-Za-z]*'\$" -e '^?.*\.Shape: ' solved)"
	[ "$(grep -c '^?' solved)" -le "$2" ]
}

@test "each rule and edge case has its exact count" {
	cut -f 1 "$sets/counts.tsv" | answer sdk-count -n 0 >got
	same "$(grep -c '' got)" 67
	cut -f 2 got | diff <(cut -f 2 "$sets/counts.tsv") -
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
	right_or_refused fpuzzles 6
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
	run -5 --separate-stderr sdk-parse < <(cut -f 1 "$sets/fpuzzles.tsv")
	payloads=$output
	run -5 --separate-stderr sdk-parse <"$sets/fpuzzles.jsonl"
	same "$output" "$payloads"
}

@test "a puzzle with another rule is refused or right" {
	right_or_refused iss-beyond 19
}

@test "a samurai is refused" {
	run -5 --separate-stderr sdk-solve "$sets/janko-samurai.tsv"
	same "$(grep -c '^?.*21x21' <<<"$output")" 20
	same "${#lines[@]}" 20
}

@test "every record reads back from itself, from CSV and from JSON" {
	cut -f 1 "$sets"/{counts,fpuzzles-more,iss,iss-hard,janko-[cjko]*,jigsaw-layouts,killer-hard,solo,strings}.tsv |
		sdk-parse -f fields >records
	same "$(grep -c '' records)" 670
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
