source "$BATS_TEST_DIRNAME/../common.bash"

# The records on stdin that have one solution. The oracle knows no rules.
unique() {
	cat >asked
	[ -s asked ] || return 0
	if grep -q '~' asked; then sdk-count -n 2 asked; else oracle count 2 <asked; fi |
		cut -f 2 | paste - asked | sed -n "s/^1$t//p"
}

# puzzles KIND COUNT SIZE LEAST MOST: unique ones, each numbered in a last note.
puzzles() {
	grids "$1" 1 $((10 * $2)) "${@:3}" | unique | awk -v most="$2" 'NR <= most { print $0 "\t#" NR }'
}

# without [IMAGE...]: each record on stdin, in every way, without the givens in
# a cell and its images; then the record's line number. An image is "ROW,COLUMN"
# in terms of r, c and z, which is the size less one.
without() {
	local image blank=
	for image in r,c "$@"; do
		blank+="grid = blank(grid, $image);"
	done
	awk -F '\t' -v OFS='\t' '
	function blank(grid, row, column,  at) {
		at = row * (size == 4 ? 5 : size) + column
		return substr(grid, 1, at) "." substr(grid, at + 2)
	}
	{
		whole = $1
		size = int(sqrt(index(whole "~", "~") - 1))
		z = size - 1
		for (i = 0; i < size * size; i++) {
			r = int(i / size)
			c = i % size
			grid = whole
			'"$blank"'
			$1 = grid
			if (grid != whole)
				print $0 "\t" NR
		}
	}'
}

# The minimal puzzles inside those on stdin, by trying every way down.
all_minimals() {
	cat >level
	while [ -s level ]; do
		without "$@" <level | unique >smaller
		awk 'FILENAME == "smaller" { shrinks[$NF]; next } !(FNR in shrinks)' smaller level
		sed "s/${t}[0-9]*\$//" smaller | sort -u >level
	done | sort
}

# agrees [SYMMETRY IMAGE...]: -a finds just what plain search does in "in".
agrees() {
	all_minimals "${@:2}" <in >want
	[ "$(wc -l <want)" -gt "$(wc -l <in)" ]
	sdk-minimize -a -y "${1:-none}" in | cut -f 1,3- | sort | diff want -
	sdk-minimize -y "${1:-none}" in | cut -f 1,3- >one
	sdk-minimize -r 1 -y "${1:-none}" in | cut -f 1,3- >>one
	same "$(sort -u one | comm -23 - want)" ''
	same "$(wc -l <one)" "$(cat in in | wc -l)"
}

@test "a minimal puzzle, how many givens went, and the notes" {
	run -0 sdk-minimize <<<"$puzzle${t}a$t"
	same "$output" "${puzzle:0:36}.${puzzle:37}${t}1${t}a$t"
	same "$(sdk-minimize <<<"$output" | cut -f 2,3)" "0${t}1"
	sdk-minimize -a <<<1234/3412/2143/4321 >all
	awk '$2 != gsub(/\./, "", $1) { exit 1 } END { exit NR < 100 }' all
}

@test "without a seed, givens go row by row" {
	left=$(puzzles solvable 1 9 44 44 | cut -f 1)
	run -0 sdk-minimize <<<"$left"
	for ((cell = 0; cell < 81; cell++)); do
		fewer=${left:0:cell}.${left:cell+1}
		if [ "$fewer" != "$left" ] && [ "$(oracle count 2 <<<"$fewer")" = "$fewer${t}1" ]; then
			left=$fewer
		fi
	done
	same "${output%"$t"*}" "$left"
}

@test "-a finds every minimal 9x9, and each once" {
	sdk-generate -r 1 -n 3 -g 27 | awk '{ print $1 "\t#" NR }' >in
	agrees
}

@test "-a finds them at other sizes" {
	{ puzzles solvable 5 4 6 10 && puzzles solvable 3 6 12 13; } >in
	agrees
}

@test "marks count towards the one solution" {
	{ puzzles marked 6 4 3 7 && puzzles marked 3 6 5 7; } >in
	agrees

	# In every other cell, one wrong digit is not marked.
	sdk-generate -r 1 -n 2 | sdk-solve -k | awk '{
		printf "%s\t", $3
		for (i = 1; i <= 81; i++)
			for (d = 1; d <= 9; d++)
				printf "%s", i % 2 && d == substr($1, i, 1) % 9 + 1 ? "." : d
		print "\t#" NR
	}' >in
	agrees
}

@test "rules count towards the one solution" {
	for variant in x jigsaw anti-knight kropki; do
		sdk-generate -r 1 -n 2 -s 6 -g 7 -v $variant
	done 2>/dev/null | awk '{ print $1 "\t#" NR }' >in
	agrees
}

@test "a cycle that the rules forbid keeps no given" {
	sdk-generate -r 1 -n 3 -v anti-knight | sdk-solve | sdk-minimize | cut -f 1 >out
	same "$(unique <out | wc -l | xargs)" 3
	same "$(without <out | unique)" ''
}

@test "-y removes whole orbits, whether or not the pattern is symmetric" {
	puzzles solvable 2 6 13 14 >in
	agrees rotate z-r,z-c
	agrees mirror r,z-c
	puzzles solvable 3 4 8 9 >in
	agrees diagonal c,r
	agrees anti-diagonal z-c,z-r
	puzzles solvable 2 6 24 28 >in
	agrees quarter c,z-r z-r,z-c z-c,r
	agrees full c,z-r z-r,z-c z-c,r c,r r,z-c z-r,c z-c,z-r
}

@test "a long list has no repeat, is minimal, and misses no random descent" {
	echo 1.53.6.8.6.8.274357.2..4....1...8246...679....8...1..7...7..5.98...6..7...9..5.63 >in
	sdk-minimize -a in | cut -f 1 | sort >all
	[ "$(wc -l <all)" -gt 5000 ]
	same "$(uniq -d all)" ''
	same "$(sdk-minimize all | cut -f 2 | uniq)" 0
	repeat 1000 "$(cat in)" | sdk-minimize -r 1 | cut -f 1 | sort -u >some
	[ "$(wc -l <some)" -gt 300 ]
	same "$(comm -23 some all)" ''
}

@test "large grids are minimised too" {
	grids solvable 1 1 12 144 144 | sdk-minimize -r 1 | cut -f 1 >out
	same "$(sdk-count out | cut -f 2)" 1
	same "$(without <out | sdk-count -n 2 | cut -f 2 | uniq)" 2
	grids solvable 1 1 25 625 625 >in
	sdk-marks in | sed "s/$t.\{25\}/${t}123456789ABCDEFGHIJKLMNO./" >marked
	same "$(sdk-minimize marked | cut -f 2)" 625
}

@test "a puzzle without exactly one solution gets its verdict" {
	for option in -a --; do
		run -3 sdk-minimize $option <<<"$ambiguous${t}note"
		same "$output" "$ambiguous${t}multiple${t}note"
		run -1 --separate-stderr sdk-minimize $option <<<"33${puzzle:2}"
		same "$output" "33${puzzle:2}${t}unsolvable"
		contains "$stderr" stdin:1:
	done
}

@test "-t gives up, after what -a has found" {
	run -4 pipe "sdk-minimize -a -t 0.2 <<<$solution >out"
	same "$(tail -n 1 out | cut -f 1,2)" "?${t}gave-up"
	run -4 sdk-canon out
	same "$(answer sdk-minimize out | cut -f 2 | grep -vc '^0$')" 1
	grids solvable 1 1 25 625 625 >in
	run -4 sdk-minimize -t 0.1 in - <<<"$puzzle"
	same "${lines[0]}" "$(cat in)${t}gave-up"
	same "${lines[1]#*"$t"}" 1
}

@test "a solution before its puzzle becomes the partner of the result" {
	for option in -a --; do
		same "$(sdk-solve -k <<<"$puzzle${t}note" | sdk-minimize $option)" \
			"$(sdk-minimize $option <<<"$puzzle${t}unique$t$solution${t}note")"
	done
	{ puzzles solvable 2 4 8 9 && puzzles solvable 2 12 100 110 && sdk-generate -r 1 -s 6 -g 20 -v x; } >in
	sdk-solve -k in | sdk-minimize >out
	sdk-verify -q out
	cut -f 1,2 out | diff <(sdk-minimize in | cut -f 1,2) -
	cut -f 4 out | diff <(sdk-solve in | cut -f 1) -
}

@test "a seed gives the same bytes for any threads, level and cutting" {
	{ grids solvable 1 900 9 30 60 && grids marked 1 40 6 8 20 && echo "${puzzle:1}"; } | sort -k 1.9 >in
	sdk-generate -r 1 -n 30 -g 31 >few
	sdk-minimize -r 7 -j 1 in >want 2>/dev/null || [ $? = 5 ]
	sdk-minimize -a -j 1 few >want-all
	for level in $(levels); do
		export SDK_CPU=$level
		run -5 pipe 'dd bs=997 <in | sdk-minimize -r 7 -j 3 | sed s/stdin:/in:/ >got'
		cmp want got
		sdk-minimize -a -j 3 few | cmp want-all -
	done
	run -1 cmp -s want <(sdk-minimize -r 8 in 2>/dev/null)
}

@test "an unknown symmetry is refused" {
	run -2 sdk-minimize -y spiral "$board"
	contains "$output" "anti-diagonal or full, not 'spiral'"
}

@test "-t does not count the wait for a slow reader" {
	# Nothing is read until the time would be up; a pipe holds far fewer.
	# The long note fills it with little work, even on a busy machine.
	sdk-minimize -a -j 1 -t 1.5 <<<"$solution$t$(repeat 1000 word | xargs)" |
		{ sleep 1.6 && head -n 100 >out; }
	same "$(grep -c word out)" 100
}

@test "-a writes what it has found long before that fills a buffer" {
	mkfifo from
	sdk-minimize -a <<<"$solution" >from 3>&- &
	timeout 60 dd if=from of=got bs=1048576 count=1 2>/dev/null || true
	kill $! 2>/dev/null || true
	wait $! || true
	[ -s got ]
	[ "$(wc -c <got)" -lt 65536 ]
}

# one_less: each record on stdin, in every way, without a given or an item of
# its rules other than a shape or a jigsaw. Column 2, its solution, stays.
one_less() {
	awk -F '\t' -v OFS='\t' '{
		grid = substr($1, 1, index($1 "~", "~") - 1)
		rules = substr($1, length(grid) + 2)
		for (i = 1; i <= length(grid); i++)
			if (substr(grid, i, 1) !~ /[.\/]/)
				print substr(grid, 1, i - 1) "." substr($1, i + 1), $2
		split("", item)
		count = 0
		for (i = 2; i <= split(rules, word, "."); i++) {
			count += depth == 0
			item[count] = item[count] "." word[i]
			depth += (word[i] ~ /^(Or|And)$/) - (word[i] == "End")
		}
		for (gone = 1; gone <= count; gone++) {
			if (item[gone] ~ /^.(Shape|RegionSize|NoBoxes|Grids|Var|Jigsaw)/)
				continue
			rest = ""
			for (i = 1; i <= count; i++)
				rest = rest (i == gone ? "" : item[i])
			print grid (rest == "" ? "" : "~" rest), $2
		}
	}'
}

# How many records on stdin have just the solution in their column 2.
count_sound() {
	cat >asked
	cut -f 1 asked | answer sdk-solve 2>/dev/null | sed "s/~[^$t]*//" |
		paste - <(cut -f 2 asked) | awk -F '\t' '$1 "" == $3 && $2 == "unique"' | wc -l | xargs
}

@test "-c keeps the solution, and leaves no given or clue that could go" {
	variants puzzles 1 300 3 6 | awk '$1 > 0' | cut -f 3 | answer sdk-solve | cut -f 1 >in
	for options in -c '-c -r 1'; do
		# shellcheck disable=SC2086
		sdk-minimize $options in | cut -f 1 >out
		paste out <(cut -d '~' -f 1 in) >pairs
		same "$(count_sound <pairs)" "$(grep -c '' in)"
		same "$(one_less <pairs | count_sound)" 0
		same "$(sdk-minimize -c out | cut -f 2 | uniq)" 0
	done
	[ "$(sdk-minimize in | cut -f 1 | paste - <(cut -d '~' -f 1 in) | one_less | count_sound)" -gt 100 ]
}

@test "-c agrees with the verifier, which is shown every 4x4 grid" {
	sdk-solve -n 288 <<<..../..../..../.... | cut -f 1 >grids
	same "$(sort -u grids | grep -c '')" 288
	for variant in killer kropki thermo; do
		sdk-generate -r 1 -n 4 -s 4 -v $variant
	done | sdk-minimize -c -r 1 | cut -f 1 >out
	while read -r lean; do
		{ echo "$lean" && one_less <<<"$lean"; } | cut -f 1 | while read -r each; do
			sed "s|\$|$t$each|" grids | sdk-verify 2>/dev/null |
				awk '$2 == "valid" { count++ } END { print count + 0 }'
		done >counts
		same "$(head -n 1 counts)" 1
		same "$(grep -cx 1 counts)" 1
	done <out
}

@test "-c counts clues with givens, and may leave a plain grid" {
	same "$(sdk-minimize -c <<<"$puzzle")" "$(sdk-minimize <<<"$puzzle")"
	same "$(sdk-minimize -c <<<"$puzzle~.Cage~3~R1C3.Sum~3~R1C3")" \
		"${puzzle:0:2}.${puzzle:3:33}.${puzzle:37}~.Sum~3~R1C3${t}3"
	same "$(sdk-minimize -c <<<"$puzzle~.AllDifferent~R1C1~R1C2")" "${puzzle:0:36}.${puzzle:37}${t}2"
	same "$(sdk-minimize -c <<<.2.4/3.../..4./...3~.Renban~R1C1)" ".2.4/3.../..4./...3${t}1"
}

@test "-c keeps a dot that a negative rule needs, until that rule goes" {
	dots=.WhiteDot~R1C1~R1C2.WhiteDot~R1C2~R1C3
	same "$(sdk-minimize -c <<<"1..~.Shape~1x3.StrictWhiteDot$dots")" \
		"1..~.Shape~1x3.WhiteDot~R1C1~R1C2${t}2"

	sdk-generate -r 1 -n 5 -s 6 -v kropki >in
	grep -q Strict in
	sdk-minimize -c in | cut -f 1 | paste - <(sdk-solve in | cut -d '~' -f 1) >pairs
	same "$(count_sound <pairs)" 5
	same "$(one_less <pairs | count_sound)" 0
}

@test "-c gives the new rules to each note that had the old" {
	sdk-generate -r 1 -n 3 -s 6 -v killer | cut -f 1 >in
	sdk-solve -k in | sdk-minimize -c | tee out | sdk-verify -q
	cut -f 1,2 out | diff <(sdk-minimize -c in) -
	cut -f 4 out | diff <(cut -f 1 out | sdk-solve | cut -f 1) -
	same "$(cut -f 2 out | grep -cx 0)" 0

	lean=.2.4/3.../..4./...3 rules=.Shape~4x4.Renban~R1C1
	full=$(sdk-solve <<<"$lean" | cut -f 1)
	run -0 sdk-minimize -c <<<"$lean~$rules$t.${full:1}~.Renban~r1c1.~R1C1_1$t$rules$t$full~.AntiKing"
	same "$output" "$lean${t}1$t$full$t$t$full~.AntiKing"
}

@test "-c -y removes a clue only with its images" {
	row=...~.Shape~1x3 left=.Cage~1~R1C1 middle=.Cage~2~R1C2 right=.Cage~3~R1C3
	same "$(sdk-minimize -c <<<"$row$left$middle$right")" "$row$middle$right${t}1"
	same "$(sdk-minimize -c -y mirror <<<"$row$left$middle$right")" "$row$left$right${t}1"
}

@test "-c gives up in time, and does not go with -a" {
	sdk-generate -r 1 -s 16 -v killer | cut -f 1 >in
	run -4 timeout 20 sdk-minimize -c -t 0.3 in
	same "$output" "$(cat in)${t}gave-up"
	run -2 sdk-minimize -a -c in
}

@test "a puzzle whose first solve runs out of time is not passed off as minimal" {
	hard=9817..6..5..........4.9..8.4...5..3...3.....2.....61...4..8..9...9..1..7...9..2..
	same "$(sdk-minimize <<<$hard | cut -f 2)" 1
	repeat 100 $hard | sdk-marks >marked
	answer sdk-minimize -t 0.000001 marked >got
	same "$(cut -f 2 got | grep -cx -e 1 -e gave-up)" 100
}
