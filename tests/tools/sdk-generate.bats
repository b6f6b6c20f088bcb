source "$BATS_TEST_DIRNAME/../common.bash"

# Each grid once without each of its givens.
lessened() {
	awk '{
		for (i = 1; i <= length($1); i++)
			if (substr($1, i, 1) !~ /[.\/]/)
				print substr($1, 1, i - 1) "." substr($1, i + 1)
	}'
}

# Each 9x9 killer as a character for each cell's cage, or a dot for none.
cage_maps() {
	awk -F '[.]Cage' '{
		split("", map)
		for (i = 2; i <= NF; i++)
			for (j = split($i, cell, "~R"); j > 1; j--)
				map[9 * substr(cell[j], 1, 1) + substr(cell[j], 3, 1) - 10] = i
		for (i = 0; i < 81; i++)
			printf "%c", i in map ? 64 + map[i] : 46
		print ""
	}'
}

# How many cells each cage has, a line for each.
cage_sizes() {
	grep -o 'Cage[^.]*' | awk -F '~R' '{ print NF - 1 }'
}

# For each 9x9 map, how many cells it covers, and in how many connected pieces.
pieces() {
	awk 'function flood(i, name) {
		if (i < 0 || i > 80 || i in seen || substr($0, i + 1, 1) != name)
			return 0
		seen[i]
		return 1 + flood(i - 9, name) + flood(i + 9, name) + \
			(i % 9 > 0 ? flood(i - 1, name) : 0) + (i % 9 < 8 ? flood(i + 1, name) : 0)
	}
	{
		split("", seen)
		for (cell = cells = count = 0; cell < 81; cell++)
			if (!(cell in seen) && substr($0, cell + 1, 1) != ".") {
				cells += flood(cell, substr($0, cell + 1, 1))
				count++
			}
		print cells, count
	}'
}

@test "puzzles up to 9x9 are unique and minimal" {
	for size in 4 6 9; do
		sdk-generate -r 1 -n 8 -s $size >made
		same "$(oracle count 2 <made | cut -f 2 | uniq -c | tr -d ' ')" 81
		same "$(lessened <made | sdk-count -n 2 | cut -f 2 | sort -u)" 2
	done
}

@test "larger puzzles are unique" {
	for size in 12 16 25; do
		sdk-generate -r 1 -s $size -y rotate -g $((size * size / 2)) >made
		run -0 sdk-solve made
		same "${#output}" $((size * size + 7))
	done
}

@test "each symmetry holds" {
	for rule in 'rotate 8-r 8-c' 'quarter c 8-r' 'mirror r 8-c' 'diagonal c r' \
		'anti-diagonal 8-c 8-r' 'full c 8-r' 'full c r'; do
		read -r name row column <<<"$rule"
		sdk-generate -r 1 -n 20 -y "$name" >made
		sdk-solve made >/dev/null
		tr 1-9 '[x*]' <made | awk "{
			for (r = 0; r < 9; r++) for (c = 0; c < 9; c++)
				if (substr(\$1, 9 * r + c + 1, 1) != substr(\$1, 9 * ($row) + ($column) + 1, 1))
					exit 1
		}"
	done
}

@test "-d gives puzzles in its range, with their ratings" {
	for range in 'easy 1 1.5' 'medium 1.6 2.9' 'hard 3 6.4' 'expert 6.5 9.5' '6.95-7.25 7 7.2' '1.0 1 1'; do
		read -r name least most <<<"$range"
		sdk-generate -r 1 -n 6 -d "$name" | sdk-rate >rated
		same "$(awk "\$2 == \$4 && \$2 >= $least && \$2 <= $most" rated | grep -c '')" 6
	done
}

@test "rare ratings are exact, minimal, varied, and the same on any threads" {
	for range in '7.5 7.5' '8.5 8.9'; do
		read -r least most <<<"$range"
		sdk-generate -r 1 -j 1 -n 5 -d "$least-$most" >made
		same "$(sdk-generate -r 1 -j 3 -n 2 -d "$least-$most")" "$(head -n 2 made)"
		same "$(sdk-rate made | awk "\$2 == \$4 && \$2 >= $least && \$2 <= $most" | grep -c '')" 5
		same "$(lessened <made | sdk-count -n 2 | cut -f 2 | sort -u)" 2
		same "$(sdk-solve made | cut -f 1 | sdk-canon | sort -u | grep -c '')" 5
	done
	sdk-generate -r 1 -d 8.5-8.9 -y rotate | cut -f 1 | tr 1-9 '[x*]' >made
	same "$(fold -w 1 made | sed -n '1!G;h;$p' | tr -d '\n')" "$(cat made)"
}

@test "-d with a technique makes that the hardest step" {
	for name in last-cell hidden-single pointing x-wing unique-rectangle bug x-chain nishio; do
		same "$(sdk-generate -r 1 -n 3 -d $name | sdk-rate | awk '$2 == $4 { print $3 }' | xargs)" "$name $name $name"
	done
	sdk-generate -r 1 -d skyscraper | sdk-explain -p | cut -f 3 >used
	grep -qx skyscraper used
	run -1 grep -E 'chain|aic|als' used
	run -2 --separate-stderr sdk-generate -d nested-chains
	contains "$stderr" 'beyond the puzzles that can be made'
	run -4 sdk-generate -d x-wing -g 80
	contains "$output" 'did not have that technique as their hardest'
}

@test "-d easy at other sizes needs only singles" {
	for size in 4 6 12 16; do
		sdk-generate -r 1 -n 3 -s $size -d easy >made
		same "$(oracle singles <made | tr -d '\n')" yesyesyes
	done
}

@test "medium and hard at other sizes need more than singles" {
	for options in '6 -d medium' '6 -d hard' '12 -d medium' '12 -d hard'; do
		read -ra words <<<"$options"
		sdk-generate -r 1 -n 2 -s "${words[@]}" >made
		same "$(oracle singles <made | tr -d '\n')" nono
		sdk-solve made >/dev/null
	done
}

@test "the ladder's levels agree with the ratings of classic puzzles" {
	# A string with no rule in it puts a classic 9x9 on the ladder.
	for range in 'easy 1 2.3' 'medium 1.7 3.4' 'hard 2.5 4.2'; do
		read -r name least most <<<"$range"
		sdk-generate -r 1 -n 30 -v .Shape~9x9 -d "$name" | sdk-rate >rated
		same "$(awk "\$2 >= $least && \$2 <= $most" rated | grep -c '')" 30
	done
}

@test "the ladder's hard level finds a swordfish" {
	# Each of these is stuck without one.
	printf '%s~.Shape~9x9\n' \
		.41.29...5.........3..8...48....5.2.6.5.17........2.6..8..9.7.5........11.4....3. \
		..86..2.4.....2.9.92.34........61..87.....96..9.5..4....51....2....35...48....... \
		>puzzles
	same "$(cut -c 1-81 puzzles | sdk-rate | cut -f 3 | xargs)" 'swordfish swordfish'
	ladder <puzzles >climbed
	same "$(cut -f 1 climbed | xargs)" 'hard hard'
	same "$(cut -f 2 climbed | tr -d .)" "$(sdk-solve puzzles | cut -c 1-81)"
}

@test "the ladder never strikes a digit that a solution uses" {
	{
		variants squares 1 600 4 9
		variants squares 1 8 10 16
	} | grep -v '^0' >truth
	# Generated puzzles reach the higher rungs, which random ones seldom need.
	for name in killer jigsaw x arrow; do
		sdk-generate -r 1 -n 25 -v $name -d hard
	done | cut -f 1 >made
	# The rule of 45 must allow for cells that are in no cage.
	sdk-generate -r 1 -n 25 -v killer -g 12 | sed 's/[.]Cage~1[012]~[^.]*//g' >>made
	sdk-marks -x made | cut -f 2 | paste made - made >>truth
	cut -f 3 truth | ladder | paste - truth >both
	same "$(cut -f 1 both | sort -u | xargs)" 'easy hard medium stuck'
	awk '{
		for (i = 1; i <= length($4); i++)
			if (substr($4, i, 1) != "." && substr($4, i, 1) != substr($2, i, 1))
				print $5
	}' both >wronged
	same "$(cat wronged)" ''
}

@test "killers go through the pipeline to a booklet" {
	sdk-generate -r 1 -v killer -n 4 >made
	sdk-solve -k made | sdk-verify >checked
	sdk-print -f pdf checked >book.pdf
	same "$(head -c 5 book.pdf)" %PDF-
	run ! --separate-stderr sdk-canon made
	contains "$stderr" 'rules'
}

@test "each variant has its rule and one solution, at each level" {
	for pair in killer:Cage jigsaw:Jigsaw x:Diagonal~-1 windoku:Windoku \
		anti-knight:AntiKnight anti-king:AntiKing thermo:Thermo arrow:Arrow \
		non-consecutive:AntiConsecutive kropki:StrictKropki \
		samurai:Grids whispers:Whisper~5 renban:Renban sandwich:Sandwich xv:StrictXV; do
		for level in easy medium hard; do
			sdk-generate -r 1 -n 2 -v "${pair%:*}" -d $level
		done >made
		same "$(grep -c "[.]${pair#*:}" made)" 6
		same "$(sdk-count -n 2 made | cut -f 2 | tr -d '\n')" 111111
		same "$(ladder <made | cut -f 1 | xargs)" 'easy easy medium medium hard hard'
	done
}

@test "any size and rules take a range or a level, and are rated as by sdk-rate" {
	for request in '1 1 1.0 -s 6' '4 7.9 4-7.9 -s 6' '1.5 2 1.5-2 -s 12' \
		'3 4.4 3-4.4 -v x' '6.5 9.5 expert -v jigsaw' '3.1 3.9 3.1-3.9 -v killer' \
		'1 1.5 1-1.5 -v killer -g 1' '4.5 5 4.5-5 -v .~R1C1_5' \
		'1 2.3 easy -s 4' '2.4 2.4 easy -v killer' '2.4 5 hard -v thermo' \
		"1.5 2.3 1.5-2.3 -p $(sdk-generate -r 1 -s 6)"; do
		read -r least most options <<<"$request"
		read -ra words <<<"$options"
		sdk-generate -r 1 -n 3 -d "${words[@]}" 2>/dev/null | sdk-rate >rated
		same "$(awk "\$2 == \$4 && \$2 >= $least && \$2 <= $most" rated | grep -c '')" 3
	done
}

@test "any size and rules take a technique" {
	for options in 'direct-hidden-pair -s 6' 'naked-pair -s 8 -v jigsaw' 'common-peer -v anti-king' \
		'cage-sum -v killer' 'rule-of-45 -v killer' 'thermometer -v thermo' \
		'one-clue -v arrow' 'leftovers -v jigsaw' 'clue-cases -v killer'; do
		read -ra words <<<"$options"
		sdk-generate -r 1 -n 2 -d "${words[@]}" | sdk-rate >rated
		same "$(awk '$2 == $4 { print $3 }' rated | xargs)" "${words[0]} ${words[0]}"
	done
	sdk-generate -r 1 -s 6 -d skyscraper | sdk-explain -p | cut -f 3 >used
	grep -qx skyscraper used
	run -1 grep -E 'chain|aic|als|trial' used
	run -4 sdk-generate -v x -d x-wing -g 80
	contains "$output" 'did not have that technique as their hardest'
}

@test "a difficulty that the size and rules cannot have is refused, with the cause" {
	for pair in 'thermometer -v killer:needs thermometers' 'cage-sum:needs cages' \
		'rule-of-45 -v thermo:needs clues that are sums' 'leftovers -v killer:needs irregular regions' \
		'jellyfish -s 6:needs a larger grid' 'bug -v x:only on classic' 'trial:not used on classic' \
		'naked-single -v killer:too easy for a killer' '11.5:would need nested chains' \
		'1-2 -v killer:only with givens' '4.5 -v x:these rules is rated 4.5' '2.4 -s 6:is rated 2.4'; do
		read -ra words <<<"${pair%:*}"
		run -2 --separate-stderr sdk-generate -d "${words[@]}"
		contains "$stderr" "${pair#*:}"
	done
}

@test "a size that a variant cannot have is blamed on -s" {
	run -2 --separate-stderr sdk-generate -v samurai -s 6
	contains "$stderr" "-s is 6, but a samurai's grids are 9x9"
	run -2 --separate-stderr sdk-generate -v killer -s 25
	contains "$stderr" '-s: a variant is at most 16x16'
}

@test "variants mix, at any size" {
	for options in '4 -v killer' '5 -v jigsaw' '7 -v jigsaw -v killer' \
		'8 -v jigsaw -v x' '9 -v thermo -v arrow -v anti-king' \
		'10 -v kropki' '11 -v jigsaw' '12 -v jigsaw' '16 -v killer' \
		'9 -v samurai -v killer -v whispers' '6 -v sandwich -v jigsaw' '4 -v renban -v whispers' \
		'12 -v sandwich -v xv' '9 -v renban -v whispers -v thermo -v arrow'; do
		read -ra words <<<"$options"
		sdk-generate -r 1 -s "${words[@]}" >made
		same "$(sdk-solve -k made | sdk-verify | cut -f 2,4)" "valid${t}unique"
	done
}

@test "cages and regions are connected, cover the grid, and are new each time" {
	sdk-generate -r 1 -n 20 -v killer -v jigsaw >made
	same "$(cut -d '~' -f 1 made | tr -d '.\n')" ''
	same "$(sed 's/.*Jigsaw//' made | sort -u | grep -c '')" 20
	same "$(sed 's/.*Jigsaw~//' made | pieces | sort -u)" '81 9'
	same "$(cage_maps <made | pieces)" "$(awk '{ print 81, gsub(/Cage/, "") }' made)"
}

@test "killers have no lone cells, and about the cages of published ones" {
	for options in '-s 4' '-s 6' '-s 9' '-s 9 -y rotate' '-s 16' '-v samurai'; do
		read -ra words <<<"$options"
		for level in easy medium hard; do
			sdk-generate -r 1 -n 2 -v killer -d $level "${words[@]}"
		done
	done >made
	same "$(cage_sizes <made | sort -u | xargs)" '2 3 4 5'
	same "$(cut -d '~' -f 1 made | grep -n '[1-9A-G]' | cut -d : -f 1 | xargs)" '25 26'

	# Janko's average 22 of two cells, 8 of three, and under 3 larger ones.
	sdk-generate -r 1 -n 100 -v killer | cage_sizes | awk '
		{ count[$1 > 3 ? 4 : $1] += 0.01 }
		END { exit (count[2] - 22) ^ 2 + (count[3] - 8) ^ 2 + (count[4] - 3) ^ 2 > 9 }'
}

@test "-y makes a killer's cages symmetric" {
	for rule in 'rotate 8-r 8-c' 'quarter c 8-r' 'mirror r 8-c' 'diagonal c r' \
		'anti-diagonal 8-c 8-r' 'full c 8-r' 'full c r'; do
		read -r name row column <<<"$rule"
		sdk-generate -r 1 -n 3 -v killer -y "$name" >made
		same "$(sdk-count -n 2 made | cut -f 2 | xargs)" '1 1 1'

		# All the cells of a cage must land in one cage.
		cage_maps <made | awk "{
			split(\"\", image)
			for (r = 0; r < 9; r++) for (c = 0; c < 9; c++) {
				from = substr(\$1, 9 * r + c + 1, 1)
				to = substr(\$1, 9 * ($row) + ($column) + 1, 1)
				if (from in image && image[from] != to)
					exit 1
				image[from] = to
			}
		}"
	done
}

@test "cages that cannot be symmetric end with a message that names -y" {
	run -4 --separate-stderr sdk-generate -r 1 -v killer -d easy -y full
	contains "$stderr" 'or -y'
}

@test "a variant's clues are needed" {
	for name in whispers renban sandwich xv thermo arrow kropki; do
		sdk-generate -r 1 -n 5 -v $name
	done | cut -d '~' -f 1 >bare
	same "$(sdk-count -n 2 bare | cut -f 2 | uniq -c | xargs)" '35 2'
}

@test "no pair has two signs, and no cell two lines" {
	sdk-generate -r 1 -n 10 -v kropki -v xv >made
	same "$(grep -c 'StrictKropki.*[.]V~.*WhiteDot.*[.]X~' made)" 10
	same "$(grep -no '~R.C.~R.C.' made | sort | uniq -d)" ''
	sdk-generate -r 1 -n 10 -v renban -v whispers -v thermo -v arrow >made
	same "$(grep -c 'Arrow.*Renban.*Thermo.*Whisper' made)" 10
	same "$(grep -no 'R.C.' made | sort | uniq -d)" ''
}

@test "no line turns by more than a right angle" {
	sdk-generate -r 1 -n 5 -v whispers -v thermo | grep -Eo '(~R.C.){3,}' >lines
	[ "$(grep -c . lines)" -ge 40 ]
	same "$(awk -F '[~RC]+' '{
		for (i = 6; i < NF; i += 2) {
			down = ($i - $(i - 2)) * ($(i - 2) - $(i - 4))
			across = ($(i + 1) - $(i - 1)) * ($(i - 1) - $(i - 3))
			if (down + across < 0)
				print
		}
	}' lines)" ''
}

@test "a plain 8x8 or 10x10 states its shape" {
	for size in 8 10; do
		for level in easy medium hard; do
			sdk-generate -r 1 -s $size -d $level -y rotate
		done | cut -f 1 >made
		same "$(cut -d '~' -f 2- made | uniq)" ".Shape~${size}x$size"
		same "$(sdk-count -n 2 made | cut -f 2 | xargs)" '1 1 1'
		same "$(ladder <made | cut -f 1 | xargs)" 'easy medium hard'
	done
}

@test "one seed with different options gives different solutions" {
	for options in '' '-d easy' '-d medium' '-d hard' '-d hidden-single' '-g 30' '-g 31' \
		'-y rotate' '-y mirror' '-v .Shape~9x9' '-v thermo' '-v killer' '-v killer -d easy' \
		'-v killer -d medium' "-p $solution"; do
		read -ra words <<<"$options"
		sdk-generate -r 3 -n 20 "${words[@]}" 2>/dev/null
	done | sdk-solve | cut -c 1-81 >solutions
	same "$(sort -u solutions | grep -c '')" 300
}

@test "the count, the time limit and the order of options change no puzzle" {
	sdk-generate -r 3 -n 20 -v killer -v x -v anti-king -d medium | head -n 10 >want
	sdk-generate -d medium -v anti-king -v x -v killer -t 600 -r 3 -n 10 | cmp - want
}

@test "-t gives up on a slow puzzle, but not on a long run of quick ones" {
	# The first is many quick attempts, and the second one slow attempt.
	for options in '-v arrow -d rule-of-45' '-s 25' '-d 10.0'; do
		read -ra words <<<"$options"
		run -4 --separate-stderr sdk-generate -r 1 -t 0.02 "${words[@]}"
		same "$output" "?${t}gave-up${t}sdk-generate: gave up after 0 puzzles: time ran out"
	done
	sdk-generate -r 1 -t 1 -n 600 -v killer | { sleep 1.2 && cat; } >made
	same "$(grep -c Cage made)" 600
}

@test "no attempt starts once one has outlasted -t" {
	start=$SECONDS
	run -4 --separate-stderr sdk-generate -r 1 -j 16 -t 2 -v samurai -d 8-9
	contains "$stderr" 'time ran out'
	[ $((SECONDS - start)) -lt 4 ]
}

@test "-g and -y shape a variant's givens" {
	for name in killer jigsaw; do
		sdk-generate -r 1 -v $name -g 30 -y rotate | cut -c 1-81 | tr 1-9 '[x*]' >made
		[[ $(tr -d '.\n' <made) =~ ^x{30,31}$ ]]
		same "$(fold -w 1 made | sed -n '1!G;h;$p' | tr -d '\n')" "$(cat made)"
	done
}

@test "fixed rules of every kind hold, and their givens stay" {
	for rule in Between~R1C1~R2C2~R3C3 Renban~R2C1~R3C2~R4C3 Quad~R2C3~1~1~4 \
		Sandwich~7~R3 Whisper~3~R2C1~R3C1~R3C2 Palindrome~R2C1~R3C2~R4C3 \
		PillArrow~2~R2C1~R2C2~R3C1~R3C2~R3C3 RegionSumLine~R2C2~R2C3~R2C4 \
		X~R2C1~R2C2.V~R4C4~R4C5 GreaterThan~R2C1~R2C2 LittleKiller~12~R3C1 \
		SameValues~2~R2C1~R2C2~R3C4~R3C5 '~R2C2_1_3_5' DisjointSets; do
		sdk-generate -r 1 -n 20 -v .Shape~6x6.~R1C1_2 -v ".$rule" >made
		same "$(cut -c 1 made | sort -u)" 2
		same "$(sdk-count -n 2 made | cut -f 2 | sort -u)" 1
	done
}

@test "a seed gives the same variants on any CPU and thread count" {
	for level in $(levels); do
		for threads in 1 3; do
			for name in killer jigsaw arrow renban; do
				SDK_CPU=$level sdk-generate -r 7 -j $threads -n 5 -v $name -d medium
			done | cksum >>sums
		done
	done
	same "$(sort -u sums | grep -c '')" 1
}

@test "rules that cannot be met end with a message" {
	run -4 --separate-stderr sdk-generate -v non-consecutive -s 4
	same "$output" "?${t}gave-up${t}sdk-generate: gave up: the rules have no solution"
	run -4 sdk-generate -v jigsaw -v .Cage~2~R1C1~R1C2 -s 5
	contains "$output" 'found no grid that obeys the rules'
	run -4 sdk-generate -v x -d hard -g 80
	contains "$output" 'attempts in a row missed'
	for bad in '-v sumo' '-v samurai -s 6' '-v samurai -v jigsaw' '-v samurai -v sandwich' \
		'-v .Shape~4x6 -v sandwich' '-t 0' '-v .Nonsense' '-v x -s 25' '-s 7' '-v .Shape~6x6 -s 9'; do
		read -ra words <<<"$bad"
		run -2 sdk-generate "${words[@]}"
	done
}

@test "-g stops at so many givens, and warns if it could not get there" {
	same "$(sdk-generate -r 1 -n 20 -g 40 | tr -d '.\n' | wc -c | tr -d ' ')" 800
	run -0 --separate-stderr sdk-generate -r 1 -g 10
	contains "$stderr" 'kept more than 10 givens, since no more could go'
	run -0 --separate-stderr sdk-generate -r 1 -g 38 -y quarter
	contains "$stderr" 'more than 38 givens, since the symmetry takes several'
	run -0 --separate-stderr sdk-generate -r 1 -g 10 -d 1.0
	contains "$stderr" 'more than 10 givens, to stay unique and not too hard'
}

@test "a seed gives the same bytes on any CPU and thread count" {
	for level in $(levels); do
		for threads in 1 3; do
			{
				SDK_CPU=$level sdk-generate -r 7 -j $threads -n 600
				SDK_CPU=$level sdk-generate -r 7 -j $threads -n 20 -d hard
				SDK_CPU=$level sdk-generate -r 7 -j $threads -n 2 -s 12
			} | cksum >>sums
		done
	done
	# Pinned, so that other architectures are held to it too.
	same "$(sort -u sums)" '3328096165 51210'
}

@test "runs without a seed differ, and so do nearby seeds" {
	for seed in '' '' 1 2; do
		sdk-generate -n 50 ${seed:+-r "$seed"}
	done | sort -u >made
	same "$(grep -c '' made)" 200
}

@test "a request that cannot be met ends with a message" {
	run -4 sdk-generate -d 9.0-9.4 -g 78
	contains "$output" 'gave up after 0 puzzles'
	run -4 sh -c 'sdk-generate -d 10.1 -g 78 | sdk-solve | sdk-verify'
	contains "$output" "?${t}gave-up${t}sdk-generate: gave up"
	for bad in 12 7.05 1.25 1.3 6.3-6.4 0.5 7.0- 8-7 hardest 1e1; do
		run -2 sdk-generate -d $bad
	done
	run -2 sdk-generate -g 82
	run -0 sdk-generate -n 0
	same "$output" ''
}

@test "long work shows its progress on a terminal" {
	run launch terminal sh -c 'sdk-generate -j 1 -g 70 -n 99999999 | { sleep 1.5 && head -n 30000 >/dev/null; }'
	contains "$output" ' of 99999999'
	[[ $output != *$'\e'* ]]
}

# Each grid with a 1 for every given.
patterns() {
	cut -f 1 | tr 1-9A-P 1
}

@test "puzzles on a pattern have its cells and one solution, and differ" {
	for pattern in "$puzzle" "$solution" 1.../..2./.3../...4 \
		"$(sdk-generate -r 1 -s 6)" "$(sdk-generate -r 2 -y rotate)"; do
		sdk-generate -r 1 -n 30 -p "$pattern" >made
		same "$(patterns <made | uniq)" "$(patterns <<<"$pattern")"
		same "$(oracle count 2 <made | sort -u | grep -c "${t}1\$")" 30
	done
	pattern=$(sdk-generate -r 1 -s 16 -g 120)
	sdk-generate -r 1 -n 2 -p "$pattern" >made
	same "$(patterns <made | uniq)" "$(patterns <<<"$pattern")"
	same "$(sdk-solve made | sort -u | grep -c unique)" 2
}

@test "puzzles on a pattern depend only on its cells and the seed" {
	sdk-generate -j 1 -r 1 -n 300 -p "$puzzle" >want
	for level in $(levels); do
		SDK_CPU=$level sdk-generate -j 3 -r 1 -n 300 -p "$(patterns <<<"$puzzle" | tr . 0)" | cmp - want
	done
	same "$(sdk-generate -r 1 -n 3 -s 9 -y none -p "$puzzle")" "$(head -n 3 want)"
	library generate "-p $puzzle" 0 300 1 | cmp - want
	same "$(sdk-generate -r 2 -n 50 -p "$puzzle" | sort - want | uniq -d)" ''
}

@test "a pattern holds under any difficulty" {
	for pair in 'hard [3-6]' 'x-wing 3.2' '7.5-9.5 [7-9]'; do
		sdk-generate -r 1 -n 2 -d "${pair% *}" -p "$puzzle" >made
		same "$(patterns <made | uniq)" "$(patterns <<<"$puzzle")"
		same "$(sdk-rate made | awk '$2 == $4' | grep -c "$t${pair#* }")" 2
	done

	# No house has just one blank, and no given may be put back to make it so.
	run -4 sdk-generate -r 1 -d 1.0 -p "..${solution:2:7}..${solution:11}"
	contains "$output" 'missed the difficulty'

	pattern=$(sdk-generate -r 1 -s 6 -d medium | cut -f 1)
	for pair in easy:yes medium:no; do
		sdk-generate -r 1 -n 3 -d "${pair%:*}" -p "$pattern" >made
		same "$(patterns <made | uniq)" "$(patterns <<<"$pattern")"
		same "$(oracle singles <made | uniq)" "${pair#*:}"
	done
}

@test "a pattern that runs out gives each of its puzzles once" {
	# There are 288 solutions, and any of them can spare one cell.
	run -4 --separate-stderr sdk-generate -r 1 -n 300 -p .111/1111/1111/1111
	contains "${lines[${#lines[@]} - 1]}" "?${t}gave-up${t}sdk-generate: gave up after 288 puzzles"
	contains "$stderr" 'no new puzzle'
	same "$(sort -u <<<"$output" | grep -c '')" 289
}

@test "a hopeless pattern is given up" {
	sixteen=$(grids solvable 1 1 9 16 16)
	for pattern in "$empty" "$sixteen" "${solution:0:63}${empty:63}" ..12/..34/..21/..43; do
		run -4 --separate-stderr sdk-generate -p "$pattern"
		contains "$output" "?${t}gave-up${t}sdk-generate: gave up: the pattern has"
	done
	run -4 --separate-stderr sdk-generate -r 1 -p 1.../..1./.1../....
	contains "$output" '200 attempts in a row found no puzzle on the pattern'

	# Empty lines in different bands do no harm.
	run -0 sdk-generate -p "${solution:0:18}${empty:0:18}${solution:36}"

	# The bands of a 6x6 have two rows, and its stacks three columns.
	run -0 sdk-generate -r 1 -p 111111............111111111111111111
	run -4 sdk-generate -r 1 -p .1.111.1.111.1.111.1.111.1.111.1.111
	contains "$output" 'gave up: the pattern has'
}

@test "a pattern is a plain grid, and leaves no room for some options" {
	for options in '-g 30' '-y rotate' '-v x' '-s 6'; do
		# shellcheck disable=SC2086 # it is two words
		run -2 --separate-stderr sdk-generate $options -p "$puzzle"
		same "$output" ''
		contains "${stderr_lines[0]}" "${options% *}"
	done
	for pattern in '' "${puzzle:1}" "${puzzle//./-}" "$puzzle~.AntiKnight" \
		"$puzzle$t$(marks 9 1=1........)" .../.1./...; do
		run -2 --separate-stderr sdk-generate -p "$pattern"
		contains "$stderr" '-p takes a grid'
	done
}

@test "the names of levels, techniques, variants and symmetries ignore case" {
	sdk-generate -r 1 -d medium -y rotate >want
	sdk-generate -r 1 -d hidden-pair >>want
	sdk-generate -r 1 -d easy -v anti-knight >>want
	{
		sdk-generate -r 1 -d Medium -y ROTATE
		sdk-generate -r 1 -d Hidden-Pair
		sdk-generate -r 1 -d EASY -v Anti-Knight
	} | diff - want
}
