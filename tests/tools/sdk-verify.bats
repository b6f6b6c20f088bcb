source "$BATS_TEST_DIRNAME/../common.bash"

@test "a solution is valid" {
	run -0 sdk-verify <<<"$solution${t}note"
	same "$output" "$solution${t}valid$t-${t}note"
}

@test "faults are named by unit and digit" {
	run -1 sdk-verify <<<1234/3412/2143/4312
	same "$output" "1234/3412/2143/4312${t}invalid${t}column 3 repeats 1; column 4 repeats 2"
	run -1 sdk-verify <<<1234/2341/3412/4123
	contains "$output" 'box 1 repeats 2; box 2 repeats 4'
	run -1 sdk-verify <<<1134/..../..../....
	contains "$output" 'row 1 repeats 1; box 1 repeats 1; row 2 has 4 blanks'
}

@test "a changed given is found, whichever column holds the puzzle" {
	fault='row 1 column 3 changes given 8 to 3'
	run -1 sdk-verify <<<"$solution$t$unsolvable"
	same "$(cut -f 3 <<<"$output")" "$fault"
	run -1 sdk-verify <<<"${unsolvable//./0},$solution"
	same "$output" "$unsolvable${t}invalid$t$fault$t$solution"
	run -0 sdk-verify <<<"$puzzle,$solution"
}

@test "no change to one cell, or swap of two, goes unseen" {
	for ((i = 0; i < 81; i++)); do
		j=$(((i + 9) % 81)) k=$((i / 9 * 9 + (i + 1) % 9))
		echo "${solution:0:i}.${solution:i+1}"
		echo "${solution:0:i}${solution:k:1}${solution:i+1}"
		for other in $j $k; do
			swapped=${solution:0:i}${solution:other:1}${solution:i+1}
			echo "${swapped:0:other}${solution:i:1}${swapped:other+1}"
		done
		echo "$solution$t${empty:0:i}${solution:k:1}${empty:i+1}"
	done >wrong
	rows "$solution" | sed '1{h;d;};4G' | tr -d '\n' >>wrong
	same "$(sdk-verify wrong | cut -f 2 | grep -c invalid)" 406
}

@test "random solutions of every size are valid" {
	for size in 4 6 9 12 16 25; do
		grids solvable 1 20 $size $((size * size)) $((size * size)) >full
		sdk-verify -q full
	done
}

@test "-q answers by status alone" {
	run -1 sdk-verify -q <<<"$puzzle"
	same "$output" ''
	run -5 sdk-verify -q <<<"?${t}malformed${t}x:1: y"
	same "$output" ''
}

@test "a damaged partner is not passed over" {
	run -5 sdk-verify <<<"$solution$t${puzzle:1}"
	contains "$output" 'second grid: 80 cells, not 81'
}

@test "a digit outside the marks is a fault" {
	run -1 sdk-verify <<<"$solution$t$(marks 9 2=123.56789)"
	same "$(cut -f 2,3 <<<"$output")" "invalid${t}row 1 column 2 has no mark for 4"
	run -1 sdk-verify <<<"1234/3412/2143/4321$t$(marks 4 16=.234)"
	contains "$output" 'row 4 column 4 has no mark for 1'
	run -0 sdk-verify <<<"$solution$t$puzzle$t$(marks 9 2=...4.....)"
}

# faults_are GRID [SHAPE]: each line of stdin is rules for it, and their faults.
faults_are() {
	cat >cases
	sed "s/ .*//; s/^/$1~.Shape~${2:-4x4}/" cases | answer sdk-verify | cut -f 3 |
		sed -E 's/(; )?row . has . blanks?//g' | diff - <(cut -d ' ' -f 2- cases)
}

@test "a broken rule is named, with its place" {
	faults_are 1234341221434321 <<-END
		.Cage~4~R1C1~R1C2 cage at r1c1 totals 3, not 4
		.Cage~0~R1C3~R2C1 cage at r1c3 repeats 3
		.Cage~4~R1C1~R1C1~R1C2 -
		.Arrow~R1C4~R1C1~R1C2 arrow at r1c4 totals 3, not 4
		.PillArrow~2~R1C1~R1C2~R2C2 pill arrow at r1c1 totals 4, not 12
		.Thermo~R1C3~R1C4~R2C4 thermo at r1c3 does not rise to its 2
		.Between~R1C1~R1C4~R1C3 between line at r1c1 has 4, which is not between 1 and 3
		.BlackDot~R1C2~R1C3 black dot at r1c2 and r1c3 has 2 and 3
		.Renban~R1C2~R2C2 renban at r1c2 has a gap between 2 and 4
		.Sandwich~4~R1 sandwich at r1c1 totals 5, not 4
		.Quad~R1C1~2~2 quadruple at r1c1 is short of a 2
		.RegionSumLine~R1C2~R1C3 region sum line at r1c2 has unequal totals, 2 and 3
		.Diagonal~-1 diagonal at r1c1 repeats 1; diagonal at r2c2 repeats 4
		.~R1C1_2_4 list of digits at r1c1 does not allow 1
		.Sum~1_=_2_-1~R1C1~R1C3 sum at r1c1 totals -1, not 1
		.DoubleArrow~R1C1~R1C2~R1C3 double arrow at r1c1 totals 2, not 4
		.EqualSum~R1C1~R1C2~-~R1C4 equal sum at r1c1 has unequal totals, 3 and 4
		.Zipper~R1C1~R1C2~R1C3 zipper at r1c1 has unequal totals, 2 and 4
		.SumLine~5~R1C1~R1C2~R1C3~R1C4 sum line at r1c1 does not cut into runs that total 5
		.SumLine~5~R1C1~R1C2~R1C3~R1C4~LOOP -
		.Lunchbox~2~R1C2~R1C3~R1C4 lunchbox at r1c2 totals 3, not 2
		.RellikCage~4~R1C1~R1C2~R1C3 rellik cage at r1c1 has digits that total 4
		.XSum~R1~1~9 X-sum at r1c4 totals 10, not 9
		.Skyscraper~C2~3~ skyscraper at r1c2 sees 2, not 3
		.HiddenSkyscraper~C1~4~ hidden skyscraper at r1c1 hides 2 first, not 4
		.HiddenSkyscraper~R1~1~ hidden skyscraper at r1c1 hides nothing
		.NumberedRoom~R2~2~ numbered room at r2c1 points to 1, not 2
		.ValueIndexing~R1C1~R1C3~R2C1 value index at r1c1 has no cell number 3
		.Indexing~C~R2C1 -
		.Indexing~R~R2C1~R2C2 index at r2c2 points to 3, not 2
		.Lockout~3~R1C1~R1C2~R1C3 lockout line at r1c1 has ends 1 and 3, less than 3 apart; lockout line at r1c1 has 2, which is not outside 1 and 3
		.Modular~2~R1C1~R1C3 modular line at r1c1 and r1c3 has 1 and 3
		.ContainExact~3~R1C3~R2C1 list of contents at r1c3 has a 3 too many
		.LookAndSay~21~R1C1~R1C2 look-and-say cage at r1c1 is short of a 1
		.CountingCircles~R1C1~R1C2 set of counting circles at r1c1 is short of a 2
		.CountDistinct~R1C1~R1C2~R1C3 count of different digits at r1c1 is 2, not 1
		.EqualityCage~R1C1~R1C2 equality cage at r1c1 is not half low and half high
		.Pair~Oj~R1C2~R1C1 custom pair at r1c2 and r1c1 has 2 and 1
		.Regex~%2E3~R1C1~R1C2 custom line at r1c1 does not accept its digits
		.ConnectedValues~~4 connected area at r1c4 is in several pieces
		.ConnectedValues~~1_2_3_4~15 connected area at r1c1 has more than 15 cells
		.Or.~R2C2_1.And.~R1C1_1.~R1C2_3.End.End choice of rules at r1c2 has no alternative that holds
		.Or.~R2C2_1.~R1C1_1.End -
		.Or.End choice of rules has no alternative that holds
	END
}

@test "rules for the whole grid are named too" {
	faults_are 1245 2x2~9 <<-END
		.GlobalEntropy 2x2 block at r1c1 lacks a low, middle or high digit
		.GlobalMod 2x2 block at r1c1 lacks a remainder modulo 3
		.DutchFlatmates Dutch flatmate at r2c2 has no 1 above and no 9 below
		.Entropic~R1C1~R1C2 entropic line at r1c1 and r1c2 has 1 and 2
		.XSum~R2~9~ X-sum at r2c1 has no room for 4 cells
		.Indexing~C~R2C1 index at r2c1 points off the grid
	END
	faults_are 1221 2x2~3 <<<'.AntiTaxicab taxicab move at r1c2 and r2c1 has 2 and 2'
	faults_are 1231 2x2~3 <<<'.RegionSameValues region at r2c1 differs from the others in its digits; region at r1c1 differs from the others in its digits'
}

@test "faults give a digit's value, an extra cell's name, and a house's grid" {
	run -1 sdk-verify <<<"00.2.~.Shape~1x3~0-2.Var~A~~2.Thermo~VA1~R1C1$t.1...~.Shape~1x3~0-2.Var~A~~2.Thermo~VA1~R1C1"
	same "$(cut -f 3 <<<"$output")" 'row 1 repeats 0; thermo at VA1 does not rise to its 0; row 1 has 1 blank; VA has 1 blank; row 1 column 2 changes given 1 to 0'
	run -1 sdk-verify <<<1221112~.Shape~2x2.Grids~R1C1~R2C2
	same "$(cut -f 3 <<<"$output")" 'row 1 of the grid at r2c2 repeats 1; column 1 of the grid at r2c2 repeats 1'
}

@test "only a pill's first digit may be above 9" {
	shaft=R2C1~R2C1
	faults_are 1AA1 2x2~10 <<<".PillArrow~2~R1C1~R1C2~$shaft pill arrow at r1c1 has A, which is no decimal digit"
	faults_are A11A 2x2~10 <<<".PillArrow~2~R1C1~R1C2~$shaft pill arrow at r1c1 totals 2, not 101"
}

@test "with blanks, a rule is blamed only if it cannot be mended" {
	faults_are 1..4............ <<-END
		.Cage~6~R1C1~R1C2 cage at r1c1 totals at most 5, not 6
		.Sum~4~R1C3~R1C4 sum at r1c3 totals at least 5, not 4
		.Thermo~R1C4~R2C4 thermo at r1c4 has no room to rise
		.Cage~5~R1C1~R1C2.X~R3C1~R3C2.Renban~R1C4~R1C4 renban at r1c4 repeats 4
		.Or.~R1C1_2.Sum~9~R2C1~R2C2.End choice of rules at r1c1 has no alternative that holds
		.Regex~%2E3~R1C1~R1C2~~R1C3~R1C4 custom line at r1c3 does not accept its digits
	END
}

@test "boxes count only where the rules have them" {
	run -0 sdk-verify <<<1234234134124123~.Shape~4x4.NoBoxes
	run -0 sdk-verify <<<1234523451345124512351234~.Shape~5x5
	run -1 sdk-verify <<<"1.........1${empty:0:53}~.Shape~8x8"
	contains "$output" "invalid${t}box 1 repeats 1; row 1 has"
}

# third STATUS GRID FAULTS: what becomes of a grid after a right pair.
third() {
	local line
	for line in "$puzzle,$solution,$2" "$solution${t}id$t$puzzle${t}x$t$2"; do
		same "$(sdk-verify <<<"$line" 2>&1 | cut -f 3)" "$3"
		run "-$1" sdk-verify -q <<<"$line"
	done
	run "-$1" library verify <<<"$line"
}

@test "every answer in a record is judged" {
	third 0 "$solution" -
	third 1 "${solution:0:80}." 'grid 3: row 9 has 1 blank'
	third 1 "0${solution:1}" 'grid 3: row 1 has 1 blank'
	third 1 "${solution:0:80}" 'grid 3: wrong length or stray character'
	third 1 "$solution~.Cage~4~R1C1~R1C2" 'grid 3: cage at r1c1 totals 5, not 4'
	run -1 sdk-verify <<<"$puzzle$t$solution$t$(tr 12 21 <<<"$solution")"
	contains "$output" 'grid 3: row 2 column 7 changes given 2 to 1'
	run -1 sdk-verify <<<"$solution$t$solution$t$solution${t}2${solution:1}"
	contains "$output" 'grid 4: row 1 repeats 2'
	latin=$(for i in {0..8}; do printf %s "${solution:i:9-i}${solution:0:i}"; done)
	run -1 sdk-verify <<<"$empty$t$solution$t$latin~.NoBoxes"
	contains "$output" 'grid 3: box 1 repeats'
}

@test "a grid with no more digits than the puzzle is no answer" {
	third 0 "$unsolvable" -
	third 0 "=2${solution:1}" -
}

@test "an answer's rules add to the puzzle's, and never relax them" {
	latin=$(for i in {0..8}; do printf %s "${solution:i:9-i}${solution:0:i}"; done)
	while read -r givens grid rules; do
		for line in "$grid~$rules$t$givens" "$givens$t$grid~$rules"; do
			run -5 sdk-verify <<<"$line"
			contains "$output" 'only the answer does without boxes'
		done
		run -0 sdk-verify <<<"$grid$t$givens~$rules"
		run -0 sdk-verify <<<"$givens~$rules$t$grid"
	done <<-END
		1${empty:1} $latin .NoBoxes
		.2../..../..../.... 1234/4123/3412/2341 .Shape~4x4.NoBoxes
	END
	run -1 sdk-verify <<<"$puzzle$t$solution~.Cage~4~R1C1~R1C2"
}

@test "a prediction is judged even if it is spread out, in brackets or among words" {
	local wrong=${solution/14/41} answer
	for answer in "$(fold -w 1 <<<"$wrong" | xargs)" "[$(fold -w 1 <<<"$wrong" | paste -s -d , -)]" "Answer: $wrong"; do
		run -1 --separate-stderr sdk-verify <<<"$puzzle$t$solution$t$answer"
		contains "$output" 'grid 3: column 1 repeats 4'
	done
	run -1 --separate-stderr sdk-verify <<<"input,target,prediction"$'\n'"$puzzle,$solution,$wrong"
	contains "$output" 'grid 3: column 1 repeats 4'
}
