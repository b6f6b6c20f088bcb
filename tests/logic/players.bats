# The players' ladder: sdk-explain -p and -o.
# shellcheck disable=SC2016 # awk has its own variables
source "$BATS_TEST_DIRNAME/../common.bash"
source "$BATS_TEST_DIRNAME/players.bash"

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	sdk-generate -n 400 -r 12 | with_answers >puzzles
	sdk-explain -p puzzles >steps

	# Positions in which the basics have run out, with their marks.
	sdk-explain -p -f records puzzles | awk -F '\t' '
	$3 ~ /wing|chain|aic|rectangle/ && last != "" && count++ % 8 == 0 { print last }
	{ last = $1 ~ /\./ && length($5) == 729 ? $1 "\t" $5 : "" }' | head -n 60 >bare
	sdk-solve bare | cut -f 1 | paste bare - |
		awk -F '\t' '{ print $1 "\tis: " $3 "\t" $2 }' >positions
}

@test "no step of -p is at odds with the solution" {
	same "$(judge <"$BATS_FILE_TMPDIR/steps")" '400 judged'
}

@test "every use of every technique agrees with the solution" {
	for name in $(players_techniques); do
		sdk-explain -o "$name" "$BATS_FILE_TMPDIR/positions" >"$name.uses"
		same "$(judge <"$name.uses")" '60 judged'
	done
	for name in skyscraper two-string-kite turbot-fish empty-rectangle w-wing \
		finned-x-wing finned-swordfish simple-coloring unique-rectangle \
		hidden-rectangle x-chain xy-chain sue-de-coq aic grouped-aic als-xz \
		als-xy-wing; do
		contains "$(cut -f 3 "$name.uses")" "$name"
	done
}

@test "a fish may have fins in two lines" {
	# only_use TECHNIQUE MOVES FINS GRID
	only_use() {
		sdk-explain -o "$1" <<<"$4" | sed 1d >uses
		same "$(cut -f 2,3 uses)" "$2$t$1"
		contains "$(cat uses)" "the fins $3;"
	}
	only_use finned-x-wing 'r4c9<>6' 'r5c7 and r6c7' \
		.8.21.3..32.4.79817.....5...3....21.9571.2.342......951.27..4535.3.41...874523169
	only_use finned-swordfish 'r8c1<>3 r8c3<>3' 'r7c2 and r9c2' \
		8.7.645..95.21..4.1...5....59.67..8....489356.8.1.5.....58..49....7....5...5.1.6.
	only_use finned-jellyfish 'r1c2<>2' 'r3c1 and r3c3' \
		9.7..6358845.39....3.785...5938716..7..5.48394.8.93517.....2.8338..172.5...3.84..
}

@test "-o lists no move twice" {
	for name in finned-x-wing unique-rectangle aic; do
		sdk-explain -o "$name" "$BATS_FILE_TMPDIR/positions" >uses
		run -0 awk -F '\t' '/^#/ { at = NR; next } seen[at, $2]++' uses
		same "$output" ''
	done
}

@test "reasons are short, and chains are in Eureka notation" {
	cells='(r[1-9]+c[1-9]+|b[1-9]p[1-9]+)'
	link="(\([1-9]=[1-9]+\)$cells|\([1-9]\)$cells=\([1-9]\)$cells)"
	grep -Ev "^#|$t(nishio|[a-z-]*-chains[a-z-]*)$t" "$BATS_FILE_TMPDIR/steps" >named
	run -0 awk -F '\t' 'length($5) > 450' named
	same "$output" ''
	grep -E "$t(skyscraper|w-wing|xy-chain|aic|grouped-aic|als-xz)$t" named >chains
	run -1 grep -Ev ": $link(-$link)+(-loop)?\.?\$" chains
}

@test "rectangles are sound where only the marks make a puzzle unique" {
	# Without a given there are many solutions; the marks rule out the others.
	head -n 150 "$BATS_FILE_TMPDIR/puzzles" | awk -F '\t' '
	{
		grid = $1
		sub(/[1-9]/, ".", grid)
		marks = ""
		for (cell = 1; cell <= 81; cell++)
			for (digit = 1; digit <= 9; digit++) {
				state = (state * 16807 + 1) % 2147483647
				kept = digit == substr($2, 4 + cell, 1) || state % 100 < 75
				marks = marks (kept ? digit : ".")
			}
		print grid "\t" $2 "\t" marks
	}' >marked
	answer sdk-solve marked 2>/dev/null | cut -f 2 | paste - marked |
		sed -n "s/^unique$t//p" >unique
	[ "$(wc -l <unique)" -ge 20 ]
	sdk-explain -f records unique | awk -F '\t' '
	length($5) == 729 && $1 ~ /\./ && NR % 3 == 0 { print $1 "\t" $5 }' >bare
	sdk-solve bare | cut -f 1 | paste bare - |
		awk -F '\t' '{ print $1 "\tis: " $3 "\t" $2 }' >positions
	for name in unique-rectangle hidden-rectangle; do
		sdk-explain -o "$name" positions >uses
		same "$(judge <uses)" "$(grep -c . positions) judged"
	done
}

@test "reasons name the sets, colors and digits that they argue from" {
	explains() {
		sdk-explain -o "$1" "$BATS_FILE_TMPDIR/positions" | grep "$t$1$t" >uses
		same "$(grep -vE "$2" uses)" ''
	}
	explains finned-x-wing 'either (a|the) fin is (.), or the rest are a plain fish and supply the \2 '
	explains simple-coloring 'one blue and one green; .*\(blue\), or else .*\(green\)'
	explains sue-de-coq 'rest of (row|column) . loses [1-9].* rest of box . loses [1-9]'
	explains als-xz 'set B is r.*A and B cannot both use (.).*\1\)[rcbp1-9]+-\(\1='
	explains als-xy-wing 'set C is r.*B and C both use (.).*\1\)[rcbp1-9]+-\(\1='
}
