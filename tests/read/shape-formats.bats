# Grids that are no plain square: how they are written, and read back.
source "$BATS_TEST_DIRNAME/variant-formats.bash"

grids=.Grids~R1C1~R1Cd~R7C7~RdC1~RdCd

# samurai HOLE [BLANK]: 21 rows of a solution, or with two cells in three blank.
samurai() {
	awk -v hole="$1" -v blank="${2-}" 'BEGIN {
		for (r = 0; r < 21; r++) {
			for (c = 0; c < 21; c++) {
				outer = (r < 9 || r > 11) && (c < 9 || c > 11)
				inner = r > 5 && r < 15 && c > 5 && c < 15
				digit = (3 * (r % 3) + int(r / 3) % 3 + c) % 9 + 1
				printf "%s", !outer && !inner ? hole : blank != "" && (r + c) % 3 ? blank : digit
			}
			print ""
		}
	}'
}

line() {
	samurai "$@" | tr -d '\n'
}

shapes() {
	printf '%s\n' '.~.Shape~1x1' '1~.Shape~1x1' '1./..~.Shape~2x2' '12./.../...~.Shape~3x3' \
		'.A~.Shape~1x2~12' '3..~.Shape~3x1' '1......6................~.Shape~4x6' \
		'0.../..../..../...3~.Shape~4x4~0-3' '5.../..../..../...8~.Shape~4x4~5-8' \
		"0${empty:2}8~.Shape~9x9~0-8" "${empty}4......7...........~.Var~A~~19" \
		'1................2~.Shape~4x4.Var~B~~2.Sum~1_=_-1_1~VB1~VB2' \
		"0F$(repeat 254 . | tr -d '\n')~.Shape~16x16~0-15" \
		'1..............................4~.Shape~4x4.Grids~R1C1~R6C2' "$(line '' .)~$grids"
}

@test "every shape reads back from the stream, CSV, JSON and drawings" {
	shapes >records
	sdk-parse records | diff records -
	for format in csv json ascii unicode board; do
		sdk-print -f $format records | sdk-parse | diff records -
	done
	sdk-print -f csv records | sed 's/^/7,/; s/$/,easy/' | sdk-parse | diff <(sed "s/\$/${t}7${t}easy/" records) -
	sdk-print records | cuts
}

@test "a drawing reads back though each of 900 extra cells has a line" {
	{
		echo .Var~A~~900x1.~VA900_7
		printf '.Var~%s' {A..C}{A..O}{A..T} && echo .~VCOT_7
	} | sdk-parse -f lines >records
	same "$(grep -c '7~.Var' records)" 2
	for format in ascii board; do
		sdk-print -f $format records records | sdk-parse | diff <(cat records records) -
	done
}

@test "every shape keeps its partner and its marks" {
	shapes >records
	answer sdk-solve -n 1 records | cut -f 1 >solved
	cut -d '~' -f 1 records | paste solved - >pairs
	paste records solved | sdk-verify -q
	cut -d '~' -f 1 records | paste - solved | sed -n '1,7p;12p;14,$p' | sdk-verify -q
	for format in csv json; do
		sdk-print -f $format pairs | sdk-parse | diff pairs -
	done

	record="0.....~.Shape~2x2~0-2.Var~A~~2${t}0...1..12.1201.012"
	for format in csv json ascii marks; do
		sdk-print -f $format <<<"$record" | sdk-parse | sdk-count | cut -f 2 >count
		same "$(cat count)" 6
	done
}

@test "the rules say how many cells there are, and what they mean" {
	gives '1234/2143~.Shape~2x4' '12342143~.Shape~2x4'
	gives '1000000000000000~.Shape~4x4.Var~A' '1................~.Shape~4x4.Var~A'
	gives '.Shape~2x2~0-1.~R1C2_0' '.0/..~.Shape~2x2~0-1'
	gives 'https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E1x2.Var~A.~VA_2' '..2~.Shape~1x2.Var~A'
	gives $'# rules: .Shape~4x6\n1......6................' '1......6................~.Shape~4x6'
	gives $'.Shape~2x3\n.Var~A\n1 . .\n. . 2' '1....2.~.Shape~2x3.Var~A'
	refused '12342~.Shape~2x4' '5 cells, not 8'
	refused '123/42143~.Shape~2x4' 'the rows between the slashes'
	refused '4./..~.Shape~2x2~0-3' 'cell 1 holds 4'
	refused '1./..~.Shape~2x2~2-3' 'cell 1 holds 1'
	refused '1./..~.Shape~2x2~0-1.~R1C1_0' 'cell 1 is 1 in the grid, but 0 in the rules'
	refused $'# rules: .Shape~2x3\n1 . .\n. 2' '2 cells, not 3'
	refused $'# rules: .Shape~3x2\n1 .\n. 2' 'cut off: 2 rows, not 3'
	refused $'# rules: .Shape~1x2.Var~A~~3\n1 .\n2 2' '2 extra cells, not 3'
	refused $'# rules: .Shape~9x9~0-8\n'"$puzzle~.AntiKing" 'another shape'
	refused $'# rules: .Shape~3x3\n{"grid":"9../.../..."}' 'another shape'
}

@test "a 0 in a partner is a digit too" {
	rules=.Shape~6x6~0-5
	full=$(answer sdk-solve -n 1 <<<$rules | cut -d '~' -f 1)
	gives "{\"puzzle\":\"$rules\",\"solution\":\"$full\"}" "${empty:0:36}~$rules$t$full"
	sdk-verify -q <<<"$output"
	sdk-verify -q <<<"$full$t${empty:0:36}~$rules"
}

@test "an answer may not change the shape of a plain puzzle" {
	refused "$puzzle$t$solution~.Shape~9x9~10" 'another shape'
	refused "$puzzle$t$solution~.RegionSize~3" 'only the answer does without boxes'
}

@test "a count beside a tiny grid is no partner" {
	run -0 sdk-verify <<<"12~.Shape~1x2${t}21$t-"
	run -1 sdk-verify <<<"12~.Shape~1x2${t}2."
}

@test "a 3x3 variant is not the mini board" {
	run -5 --separate-stderr sdk-mini completed <<<'12./.../...~.Shape~3x3'
	contains "$stderr" 'not supported on the mini board'
}

@test "a samurai needs no rules, however it is saved" {
	record="$(line '' .)~$grids"
	gives "$(line . .)" "$record"
	gives "$(line 0 0)" "$record"
	gives "$(samurai . .)" "$record"
	gives "$(samurai ' ' 0)" "$record"
	gives "$(samurai '' .)" "$record"
	gives "$(samurai '' 0 | sed 's/./& /g')" "$record"
	gives "$(samurai '' . && echo && samurai '' .)" "$record"$'\n'"$record"
	gives "$(samurai ' ' . | sed 's/ *$//')" "$record"
	gives "$(samurai ' ' . | sed 's/./& /g; s/ *$//')" "$record"
	gives "$(samurai ' ' . | sed 's/.../& /g' | awk '1; NR % 3 == 0 { print "" }')" "$record"
	gives "$(samurai ' ' ' ' | sed 's/./&,/g; s/ //g; s/,$//')" "$record"
	gives "$(samurai ' ' 0 | sed 's/ *$//; s/./&;/g; s/ //g; s/;$//')" "$record"
	gives "[$(samurai 0 0 | sed 's/./&,/g; s/\(.*\),/[\1]/' | paste -s -d , -)]" "$record"
	gives $'21 21\n'"$(samurai . -)" "$record"
	gives $'Sunday\n'"$(samurai ' ' .)"$'\n\n'"$(rows "$puzzle")" "$record${t}Sunday"$'\n'"$puzzle"
	gives "$(sdk-print <<<"$record" | grep -v '^#')" "$record"
	gives $'# rules: .AntiKing\n'"$(samurai . .)" "$record.AntiKing"
	gives "# rules: $grids"$'\n'"$(samurai . .)" "$record"
	samurai ' ' . | cuts
}

@test "a samurai's partner may have holes too" {
	sdk-verify -q <<<"$(line . .)$t$(line .)"
	sdk-verify -q <<<"$(line . .),$(line '')"
	run -1 sdk-verify -q <<<"$(line . .)$t$(line . | tr 12 21)"
	refused "$(line . .)$t$(line . | cut -c 2-)" 'second grid: 440 cells'
}

@test "a damaged samurai is refused" {
	refused "$(samurai . . | sed '2s/./7/11' | tr -d '\n')" 'a digit at r2c11, which is a hole'
	refused "$(samurai . . | sed '10s/./7/')" 'stdin:10: a digit at r10c1, which is a hole'
	refused "$(samurai ' ' . | sed '8s/^\(.\{9\}\).../\1   /')" 'r8c10 is missing'
	refused "$(samurai ' ' . | sed '$d')"$'\n' 'cut off: 20 rows, not 21'
	refused "$(samurai '' . | sed '17s/.//')"$'\n' 'stdin:17: 17 cells'
	refused "$(line . . | cut -c 2-)" '440 cells, not 441'
}
