# The stages of the variant search that small random puzzles do not reach.
source "$BATS_TEST_DIRNAME/../common.bash"

count() {
	sdk-count -n 0 -t 60 <<<"$1" | cut -f 2,3
}

# killer SEED: a hard one, whose cages are runs of five cells in reading order.
killer() {
	grids solvable "$1" 1 9 81 81 | awk '{
		for (cell = 0; cell < 81; cell++) {
			digit = substr($1, cell + 1, 1)
			total += digit
			cells = cells "~R" int(cell / 9) + 1 "C" cell % 9 + 1
			if (cell % 5 == 4) {
				printf ".Sum~%d%s", total, cells
				total = cells = ""
			}
		}
		print ""
	}'
}

@test "digits that nothing tells apart are counted as often as they occur" {
	same "$(count "${empty:0:36}")" "28200960${t}exact"
	same "$(count .Shape~5x5)" "161280${t}exact"
	same "$(count .Shape~6x6.Diagonal~1.Diagonal~-1)" "8640${t}exact"
	for rules in .~R1C1_1 .~R1C1_1_2 .~R1C1_1.~R2C3_2_3 .~R1C1_1.~R4C4_2 \
		.SameValues~2~R1C1~R3C2 .GreaterThan~R1C1~R1C2; do
		answer sdk-solve -a <<<".Shape~4x4.AllDifferent~R2C2~R3C3$rules" >all
		same "$(count ".Shape~4x4.AllDifferent~R2C2~R3C3$rules")" "$(grep -c '' all)${t}exact"
	done
}

@test "clause learning ends a search that is hopeless without it" {
	layout=001203311445464437156401171754156787817780828080208808327555252763562646343363262
	hopeless=".Jigsaw~$layout.Quad~R2C7~1.Sandwich~7~C6.Sum~5~R9C7"
	run -3 sdk-solve -t 60 <<<"$hopeless"
	contains "$(answer sdk-verify <<<"$output")" "${t}valid$t"
	run -3 sdk-solve -n 3 -t 60 <<<"$hopeless"
	same "$(sort -u <<<"$output" | answer sdk-verify | grep -c "${t}valid$t")" 3
}

@test "long sums that cannot all be so high are refuted together" {
	same "$(count "$(printf '.LittleKiller~%s' 62~R1C1 56~R2C1 56~R9C8 50~R3C1)")" "0${t}exact"
}

@test "one hard puzzle gives the same bytes on any number of threads" {
	killer 1 >hard
	for threads in 1 4; do
		answer sdk-solve -j $threads hard >solved.$threads
		sdk-count -n 20000 -j $threads hard >counted.$threads
	done
	cmp solved.1 solved.4
	cmp counted.1 counted.4
	answer sdk-verify solved.1 | grep -q "${t}valid$t"
	same "$(cut -f 2,3 counted.1)" "20000${t}at-least"
}

@test "propagation of very many sums ends at the deadline" {
	awk 'BEGIN {
		printf ".Shape~16x16"
		for (line = 0; line < 240; line++) {
			printf ".Zipper"
			for (i = 0; i < 200; i++) {
				cell = (line + i * (2 * (line % 127) + 1)) % 256
				printf "~R%sC%s", name(int(cell / 16)), name(cell % 16)
			}
		}
		print ""
	}
	function name(n) { return substr("123456789abcdefg", n + 1, 1) }' >in
	run -4 timeout 10 sdk-solve -j 1 -t 0.2 in
	same "$(cut -f 2 <<<"$output")" gave-up
}

# In each cage two sets nearly fit, and what they leave fills it to a wrong sum.
@test "a cage is not filled with digits of two different sets" {
	cage=R1C1~R2C4~R3C7~R4C2~R5C5
	while read -r total a b c d e; do
		echo ".Cage~$total~$cage.~R1C1_$a.~R2C4_$b.~R3C7_$c.~R4C2_$d.~R5C5_$e"
	done >in <<-EOF
		19 1_9 2_9 1_2_4_5 1_2_3_6 5_6_7
		20 1_9 2_9 1_2_4_5 1_2_3_6 4_6_8
		18 1_8 2_8 1_2_4_6 1_2_3_7 5_6_7
	EOF
	run -1 sdk-solve in
	same "$(cut -f 2 <<<"$output" | xargs)" 'unsolvable unsolvable unsolvable'
}
