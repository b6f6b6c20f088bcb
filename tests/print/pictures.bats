# The drawing of every rule and shape. Each line of pictures/puzzles.txt is a
# name and a puzzle, whose SVG must be the file of that name; so too with the
# steps of pictures/steps.txt. To renew them, and look at those that changed:
#
#	RENEW=1 make test SUITES=tests/print/pictures.bats
source "$BATS_TEST_DIRNAME/../common.bash"

pictures=$root/tests/pictures

puzzles() {
	cut -d ' ' -f 2 "$pictures/puzzles.txt"
}

# step NAME: that record of steps.txt.
step() {
	grep "^step-$1 " "$pictures/steps.txt" | cut -d ' ' -f 2-
}

# The texts of an SVG, on one line.
words() {
	sdk-print -f svg | sed -n 's/^<text[^>]*>\(.*\)<.text>$/\1/p' | tr '\n' ' '
}

@test "each picture is as it was" {
	while read -r name rules; do
		sdk-print -f svg <<<"$rules" >"$name.svg"
		[ -z "${RENEW-}" ] || cp "$name.svg" "$pictures"
		cmp "$name.svg" "$pictures/$name.svg"
	done < <(cat "$pictures/puzzles.txt" "$pictures/steps.txt")
}

@test "every rule has a picture, and so a style" {
	sed -n 's/.*\] = { "\([A-Za-z]*\)".*/\1/p' "$root/lib/puzzle/rule_table.c" >names
	[ "$(grep -c . names)" -gt 50 ]
	while read -r name; do
		grep -Eq "\\.$name([~.]|\$)" "$pictures/puzzles.txt" || echo "$name"
	done <names >missing
	same "$(cat missing)" ''
}

@test "every shape and rule reads back from every text format" {
	puzzles | sdk-parse >all
	for format in ascii unicode board csv json; do
		sdk-print -f $format all | sdk-parse | cut -f 1 | diff all -
	done
}

@test "a candidate grid of any shape is a comment, and the puzzle reads back" {
	grep -E '^(oblong|from|samurai|grids|extra)' "$pictures/puzzles.txt" |
		cut -d ' ' -f 2 | sdk-parse >all
	sdk-print -f marks all >out
	sdk-parse out | cut -f 1 | diff all -
	contains "$(cat out)" '# | 0    13   | 1     123  |'
}

@test "a text drawing has spaces for holes, and extra cells last" {
	rules=.Shape~4x4~0-3.Grids~R1C1~R3C3.Var~A~~2
	run -0 sdk-print -f unicode <<<"$rules.~R1C1_0~R6C6_3~VA2_1"
	same "$output" "# rules: $rules
┌─────┬─────┐
│ 0 . │ . . │
│ . . │ . . │
├─────┼─────┼─────┐
│ . . │ . . │ . . │
│ . . │ . . │ . . │
└─────┼─────┼─────┤
      │ . . │ . . │
      │ . . │ . 3 │
      └─────┴─────┘
  . 1"
}

@test "a booklet has every shape, with its answer" {
	needs qpdf
	needs pdftotext
	puzzles | sdk-print -f pdf >all.pdf
	qpdf --check all.pdf
	echo '.Shape~2x3~0-2.Var~A.Sum~2~VA.~R1C1_0~R1C2_1~R2C1_1~R2C2_2' |
		sdk-solve -k | sdk-print -f pdf >out.pdf
	same "$(pdftotext -f 2 -raw out.pdf - | tr -d ' \n\f')" \
		Answers21page1VA0121202
}

@test "lines on the same cells lie apart, whichever way they run" {
	sdk-print -f svg <<<'.Shape~4x4.Renban~R1C1~R1C2.Zipper~R1C2~R1C1.Palindrome~R1C1~R1C2' |
		sed -n 's/^<path fill.* d="M[0-9]* \([0-9]*\)L.*/\1/p' >heights
	same "$(sort -u heights | grep -c .)" 3
}

@test "a region's letter does not join the totals of other cages" {
	run -0 words <<<'.Shape~4x4.AllDifferent~R1C1~R4C4.Sum~3~R1C1.Sum~4~R4C4'
	contains "$output" 'a a |3 |4 Put'
}

@test "a setter's labels stay text" {
	run -0 words <<<'.Shape~4x4.Var~A~%3Cb%3E%1B.Pair~Oj~_%26%0A%23~R1C1~R1C2'
	contains "$output" '#1: &amp;�#.'
	contains "$output" 'VA (&lt;b&gt;�)'
}

@test "hundreds of custom clues make a small page" {
	everywhere=.Replicate~$(repeat 37 _ | tr -d '\n')
	body='.Or.~R1C1_1~R2C1_2.~R3C1_3.End.Pair~Oj~R1C1~R2C1~~R1C1~R3C1'
	sdk-print -f svg <<<".Shape~16x16$everywhere$body.End" >out
	same "$(grep -c '>|*#[0-9]*<' out)" 2
	[ "$(wc -c <out)" -lt 10000 ]
}

@test "a step without a pattern shows its move alone" {
	step fish | cut -f 1-5 | sdk-print -f svg >out
	same "$(grep -c '<circle' out)" 1
	same "$(grep -c '<rect x' out)" 0
	contains "$(cat out)" '>a fish with a fin<'
}

@test "the damaged words of a pattern are skipped, and the rest is drawn" {
	damage='cell:r5c1 cell:r0c1 cell:r1c1=5 cell:r1c1= cell:r1c1, cell: cell : new:r1c1'
	damage+=' cell:VA1 cell:r1c-1 cell:rc weak:r1c1=1 weak:> weak:r1c1=1>r1c99=1 cell:r1c1>r1c2'
	step links | sdk-print -f svg >want
	step links | sed "s/strong:/$damage &/" | sdk-print -f svg | cmp - want
}

@test "a booklet draws steps, and says what the arrows mean" {
	needs qpdf
	needs pdftotext
	cut -d ' ' -f 2- "$pictures/steps.txt" | sdk-print -f pdf >out.pdf
	qpdf --check out.pdf
	pdftotext out.pdf - | xargs -0 | tr '\n' ' ' >text
	contains "$(cat text)" 'Thick arrow: if this is false'
	contains "$(cat text)" 'the 1 cage at r1c1 must be 0 and 1'
	same "$(grep -c 'cell:' text)" 0
}

@test "a step as text has rows of candidates, which read back as its marks" {
	run -0 sdk-print < <(step clue)
	same "${lines[0]}" '# r1c1<>23 r1c2<>23 VA1<>0, cage-sum, the 1 cage at r1c1 must be 0 and 1'
	contains "$output" '# marks: | 01-23*  01-23* | 0123  0123 |'
	contains "$output" '# marks: | 123-0* 0123*'
	for format in ascii unicode board; do
		same "$(step clue | sdk-print -f $format | sdk-parse)" \
			"$(step clue | cut -f 1,5 | sdk-parse)"
	done
	run -5 sdk-parse < <(step clue | sdk-print | sed 4d)
	contains "$output" 'not the pencil marks'
}

@test "a step's candidates alone say nothing of the next grid" {
	run -0 sdk-parse < <(step clue | sdk-print -f marks && echo "$puzzle")
	same "$output" "$puzzle"
}

@test "a game's picture has the player's digits, whichever grid comes first" {
	givens=1..4/..../..../2..3 position=12.4/..../..../2..3
	sdk-print -f svg <<<"$position$t$givens" >want
	same "$(grep -c 'bold' want) $(grep -c '1a4fa0">2<' want)" '4 1'
	sdk-print -f svg <<<"$givens$t$position" | cmp - want
}

@test "a step of sdk-explain is drawn with its pattern, and what goes" {
	grep "${t}x-wing$t" "$root/tests/logic/steps.tsv" | cut -f 1 |
		sdk-explain -f records | grep -m 1 "${t}x-wing$t" >step
	sdk-print -f marks step | grep '|' >drawn
	same "$(grep -o '\*' drawn | grep -c '')" 4
	same "$(grep -o -- '-6' drawn | grep -c '')" 6
	sdk-print -f svg step >picture
	same "$(grep -c '<rect.*#ffe488' picture)" 4
	same "$(grep -c '<circle.*#ffb8b8' picture)" 6
}

@test "without boxes, disjoint sets are stated by rows and columns" {
	same "$(words <<<.Shape~6x6.NoBoxes.DisjointSets)" \
		'Put 1 to 6 once in each row and column. Two cells differ if their rows are a multiple of 2 apart, and their columns a multiple of 3. '
	run -1 sdk-solve <<<.Shape~6x6.NoBoxes.DisjointSets.~R1C1_1~R3C4_1
	run -3 sdk-solve <<<.Shape~6x6.NoBoxes.DisjointSets.~R1C1_1~R4C3_1
}
