# Neighbours of the public puzzles, against the counts of other programs.
source "$BATS_TEST_DIRNAME/../common.bash"

# first COUNT SET
first() {
	head -n "$1" "$shared/puzzles/$2.txt"
}

minimal() {
	sdk-minimize | grep "${t}0\$" | cut -f 1
}

forms() {
	sdk-canon | sort -u
}

@test "a hard puzzle has the known neighbours, at every level" {
	for level in $(levels); do
		first 1 hardest-11 | SDK_CPU=$level sdk-near >out
		same "$(grep -c '' out)" 129
		same "$(forms <out | grep -c '')" 129
		same "$(minimal <out | grep -c '')" 54
	done
}

@test "hard puzzles and their minimal neighbours make the known forms" {
	first 20 hardest-11 >seeds
	same "$(sdk-near seeds | cat seeds - | minimal | forms | grep -c '')" 1181
}

@test "the neighbours of puzzles with 17 givens are all in the list" {
	first 200 17-clue >seeds
	sdk-near seeds | cat seeds - | minimal | forms >found
	same "$(grep -c '' found)" 234
	same "$(forms <"$shared/puzzles/17-clue.txt" | comm -13 - found)" ''
}

@test "relabelling two givens gives the known puzzles" {
	first 1 minimal | sdk-near -s -m 2 -p 2 >out
	same "$(sort -u out | grep -c '')" 94
	same "$(minimal <out | grep -c '')" 38
	same "$(first 20 minimal | sdk-near -s -m 2 -p 2 | grep -c '')" 2013
}

@test "a minimal puzzle's pattern takes 200 different puzzles" {
	pattern=$(first 1 minimal)
	sdk-generate -r 1 -n 200 -p "$pattern" >made
	same "$(tr 1-9 x <made | sort -u)" "${pattern//[1-9]/x}"
	same "$(sdk-solve made | cut -f 1 | forms | grep -c '')" 200
}
