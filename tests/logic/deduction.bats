# The techniques on every size and rule: each is sound, and finds all its uses.
# shellcheck disable=SC2016 # awk has its own variables
source "$BATS_TEST_DIRNAME/../common.bash"

# Solves the oracle's puzzles, and takes away all the givens that they can
# spare. Before each goes a "?" line, which the tools pass on.
setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	{
		variants puzzles 1 2600 3 6
		variants puzzles 5001 60 7 9
	} | awk 'NF == 3 && $1 > 0 { print $3 }' | answer sdk-solve | cut -f 1 >full
	sdk-generate -r 1 -s 12 -n 2 | sdk-solve | cut -f 1 >>full
	sdk-minimize full | cut -f 1 >puzzles
	sdk-marks -x puzzles | cut -f 2 >solutions
	awk '{ print "?\tmalformed\tnext\n" $0 }' puzzles >marked
}

marked=$BATS_FILE_TMPDIR/marked

# unsound OPTION...: writes each step that takes away a digit of the solution,
# and leaves the techniques that it saw in `seen`.
unsound() {
	{ sdk-explain -f records "$@" 2>/dev/null || [ $? -eq 5 ]; } |
		awk -F '\t' -v solutions="$BATS_FILE_TMPDIR/solutions" '
	$1 == "?" {
		getline marks <solutions
		count = 0
		for (at = 1; at <= length(marks); at++)
			if (substr(marks, at, 1) != ".") needed[++count] = at
		next
	}
	!seen[$3]++ { print $3 >"seen" }
	{
		for (i = 1; i <= count; i++)
			if (substr($5, needed[i], 1) !~ /[0-9A-P]/) { print; exit }
	}'
}

# The techniques that only other sizes and rules have, as the glossary lists them.
ours() {
	sed -n '/^\.Sh .* FOR VARIANTS/,$s/^\.It Cm \([^ ]*\).*/\1/p' "$root/man/sdk-techniques.7"
}

@test "no step removes a digit of the solution, on thousands of mixes of rules" {
	[ "$(grep -c '^[^?]' "$marked")" -gt 2000 ]
	same "$(unsound "$marked")" ''
	same "$(ours | grep -vxFf seen)" ''
}

@test "nor does a step of the players' ladder" {
	same "$(head -n 2000 "$marked" | unsound -p)" ''
	grep -qx clue-chain seen
}

@test "nor does any use that -o lists" {
	head -n 600 "$marked" >some
	for name in $(ours) pointing claiming naked-pair hidden-pair x-wing \
		finned-x-wing xy-wing simple-coloring aic als-xz; do
		same "$(unsound -o "$name" some)" ''
	done
}

@test "the rating is that of the hardest step" {
	head -n 500 "$BATS_FILE_TMPDIR/puzzles" >some
	sdk-explain some | awk -F '\t' '
		/^# The grid/ { next }
		/^#/ { if (NR > 1) print most; most = "0.0" }
		$4 + 0 > most + 0 { most = $4 }
		END { print most }' >hardest
	sdk-rate some | cut -f 2 | diff - hardest
}

@test "the steps to the next digit are some of the steps, and reach it" {
	head -n 300 "$BATS_FILE_TMPDIR/puzzles" >some
	sdk-explain some | awk -F '\t' '/^#/ { is_done = 0; n++; next }
		!is_done { print n, $2; is_done = $2 ~ /=/ }' >all
	sdk-explain -d some | awk -F '\t' '/^#/ { n++; next } { print n, $2 }' >needed
	same "$(grep -vxFf all needed)" ''
	same "$(grep '=' needed)" "$(grep '=' all)"
	[ "$(grep -c '' needed)" -lt "$(grep -c '' all)" ]
}

@test "each technique lists all its uses in its position" {
	grep -v '^#' "$root/tests/logic/uses.tsv" >rows
	while IFS=$t read -r name puzzle marks _; do
		sdk-explain -o "$name" <<<"$puzzle$t$marks" | sed 1d >uses
		echo "$(cut -f 2 uses | paste -s -d ,)$t$(head -n 1 uses | cut -f 5)"
	done <rows >got
	cut -f 4,5 rows | diff - got
	sed -n 's/^\.It Cm //p' "$root/man/sdk-techniques.7" |
		sed 's/ No ([^)]*)//g; s/ Cm / /g' | tr -s ' ,' '\n' |
		grep -v 'nested\|beyond' | sort -u >known
	same "$(cut -f 1 rows | sort | comm -3 known -)" ''
}

@test "an outie is what the cages have beyond their row's total" {
	local killer=.Shape~4x4.Cage~5~R1C1~R1C2.Cage~9~R1C3~R1C4~R2C4.Cage~4~R2C1~R3C1
	killer+=.Cage~6~R2C2~R2C3~R3C2.Cage~7~R3C3~R3C4~R4C4.Cage~9~R4C1~R4C2~R4C3
	sdk-parse <<<"$killer" | sdk-explain -n 1 -o rule-of-45 | sed 1d >step
	same "$(cut -f 2,5 step)" \
		"r2c4=4${t}row 1 totals 10, and the cages that cover it total 14, which leaves 4 for the outie r2c4"
}

@test "the cases of a clue may be a cell's three candidates" {
	local arrows=.Arrow~R2C8~R3C7~R2C6.Arrow~R4C4~R5C4~R4C5~R3C5~R3C6
	arrows+=.Arrow~R7C1~R6C2~R5C3~R4C3~R3C3
	sdk-parse <<<".AntiKnight$arrows" | sdk-explain >steps
	same "$(grep -F 'r3c6 is 1, 2 or 3, and takes' steps | cut -f 2,3)" "r2c8<>3${t}clue-cases"
}

@test "a trial that takes one more round wins if its proof is shorter" {
	local puzzle='.....................3..............~.Shape~6x6.LittleKiller~17~R2C1.NFA~VUGX-CEGIKN-OQSUWZ-acegil-moqsux-y02469-_BCs5F_GdJK64EQKaeUoso27QtEg6KOSQgimvE08JCRKUQUiajAwCyFAJIoSXEckCmAC-EdQUYIeEoDGgWIqE0A~_sum-line~R1C1~R2C1~R3C1~R4C2~R3C2~R2C2~R1C1~R2C1~~R1C4~R2C4~R3C4~R4C5~~R3C5~R2C5~R3C6~R2C6~~R4C1~R5C2~R6C1~~R5C3~R4C4~R5C4~R6C3'
	local marks=12.45..234.61234561..456123456123456..345.1..45.12345612.4561234561234561.3456..3456.2345612.45612.45612.45612.4.612.45..2.456..3...1..45612.456..3456..345612.45.12....123456123456.2345612345612.45....456123456123456
	sdk-explain -o trial <<<"$puzzle$t$marks" | sed 1d >step
	same "$(cut -f 2,4 step)" "r4c2<>2${t}8.3"
}
