# Text drawings of regions and cages, and how they read back.
source "$BATS_TEST_DIRNAME/../common.bash"

killer=1.../..../..../....~.Shape~4x4.Cage~10~R1C1~R1C2~R1C3~R2C1.Cage~0~R2C2~R3C2.Cage~7~R4C3~R4C4

layouts() {
	for size in 4 6 9 12; do
		sdk-generate -r 1 -n 3 -s $size -v killer -g $((size * size / 3))
	done
	for size in 6 9; do
		sdk-generate -r 1 -n 6 -s $size -v jigsaw
	done
}

@test "a killer has walls, sums and boxes" {
	run -0 sdk-print <<<"$killer"
	same "$output" '# rules: .Shape~4x4.Cage~10~R1C1~R1C2~R1C3~R2C1.Cage~0~R2C2~R3C2\
#        .Cage~7~R4C3~R4C4
+10=====+===+===+
| 1   . : . | . |
|   +?--+---+   |
| . | . # .   . |
+===+...+=======+
| . | . # .   . |
|   +---+7------+
| .   . # .   . |
+=======+=======+'
	run -0 sdk-print -f unicode <<<"$killer"
	same "$(sed '/^#/d' <<<"$output")" '┏10━━━━━┳━━━┯━━━┓
┃ 1   . : . │ . ┃
┃   ┌?──╂───┘   ┃
┃ . │ . ┃ .   . ┃
┣━━━┿···╋━━━━━━━┫
┃ . │ . ┃ .   . ┃
┃   └───╂7──────┨
┃ .   . ┃ .   . ┃
┗━━━━━━━┻━━━━━━━┛'
}

@test "a jigsaw has walls round its regions" {
	run -0 sdk-print <<<.Shape~4x4.NoBoxes.Jigsaw~0001011122332233.~R2C2_3
	same "$(sed '/^#/d' <<<"$output")" '+-----------+---+
| .   .   . | . |
|   +-------+   |
| . | 3   .   . |
+---+---+-------+
| .   . | .   . |
| .   . | .   . |
+-------+-------+'
}

@test "cages that walls cannot show are left to the comment" {
	for cages in 5~R1C1~R3C3 5~R1C1~R1C2.Cage~4~R1C2~R1C3 5~R1C1~R1C1 1000~R1C1; do
		same "$(sdk-print <<<".Cage~3~R9C9.Cage~$cages" | sed 1d)" "$(sdk-print <<<"$empty")"
	done
}

@test "walled drawings fit a terminal and read back, however they are saved" {
	{
		layouts | cut -f 1
		variants puzzles 1 300 2 9 | cut -f 3
		printf %s .Shape~16x16.~R2C2_16.Cage~136 '~R1C'{{1..9},{a..g}} $'\n'
		echo .Shape~6x6.Cage~3~R1C1~R1C2.Cage~3~R1C3~R1C4.Cage~3~R1C5~R1C6
		echo .Shape~4x4.Jigsaw~0001011122332233.Jigsaw~0111001203223332
		echo .Grids~R1C1~R1Cd~R7C7~RdC1~RdCd.Cage~12~R6C9~R7C9~R7Ca.Cage~0~RaC7~RaC8.~R7Ca_4
	} | sdk-parse | cut -f 1 >all
	for format in ascii unicode; do
		for alphabet in 1-G 0-F A-P numbers; do
			sdk-print -f $format -a $alphabet all | sdk-parse | diff all -
		done
		sdk-print -f $format all | sed $'s/^/  /; s/$/ \r/' | sdk-parse | diff all -
	done
	sdk-print <<<"$killer" | cuts
	same "$(grep -v Grids all | sdk-print | awk 'length > 80')" ''
}

# edits: writes the drawing on stdin to many files, with a 2 typed over each
# character above its last line in turn. Lists each file with the number of its
# cell, or 0 if nothing changed, or else -1.
edits() {
	awk '{ line[NR] = $0 } END {
		for (y = 1; y < NR; y++)
			for (x = 1; line[y] !~ /^#/ && x <= length(line[y]); x++) {
				file = "edit" ++count
				for (i = 1; i <= NR; i++)
					print (i != y ? line[i] : substr(line[i], 1, x - 1) 2 substr(line[i], x + 1)) >file
				close(file)
				is_cell = line[y] !~ /[+]/ && x % 4 == 3
				print file, is_cell ? ++cell : substr(line[y], x, 1) == 2 ? 0 : -1
			}
	}'
}

@test "a digit typed in a cell is read, and one typed elsewhere is refused" {
	for kind in killer jigsaw; do
		record=$(sdk-generate -r 1 -s 6 -v $kind | cut -f 1)
		sdk-print <<<"$record" | edits >places
		# shellcheck disable=SC2046
		sdk-parse $(cut -d ' ' -f 1 places) 2>/dev/null | grep -v '^?' | cut -f 1 >got || true
		awk -v record="$record" '$2 > 0 { print substr(record, 1, $2 - 1) 2 substr(record, $2 + 1) }
			$2 == 0 { print record }' places | diff - got
	done
}

@test "a killer that has lost some of its rules is refused" {
	sdk-generate -r 1 -v killer | cut -f 1 | sdk-print >drawn
	last=$(grep -c '^#' drawn)
	for gone in 1 2 "$last" "1,$last"; do
		run -5 --separate-stderr sdk-parse < <(sed "${gone}d" drawn)
		same "$(grep -v '^?' <<<"$output")" ''
	done
	run -5 sdk-parse < <(sdk-print <<<"$killer" | sed 's/+7/+6/')
	contains "$output" 'differ on the sum at r4c3'
	run -5 sdk-parse <<<$'# rules: .AntiKing\\\n'"$puzzle"
	contains "$output" 'the last line of the rules is lost'
}

@test "rules on one line, above plain boxes or a bare frame, still read" {
	layouts | cut -f 1 >all
	while read -r record; do
		echo "# rules: ${record#*~}"
		sdk-print <<<"${record%%~*}"
	done <all >drawn
	sdk-parse drawn | diff all -
	sed '/^#/!s/ | / /g; /^+/d' drawn | sdk-parse | diff all -
}

# toggles: writes the drawing on stdin to many files, each with one inner wall
# added or rubbed out, and lists them.
toggles() {
	awk '{ line[NR] = $0; top = /^#/ ? NR + 1 : top } END {
		for (y = top + 1; y < NR; y++) {
			is_row = line[y] !~ /[+]/
			for (x = is_row ? 5 : 2; x < length(line[y]); x += 4) {
				old = substr(line[y], x, is_row ? 1 : 3)
				new = is_row ? old == " " ? "|" : " " : old == "   " ? "---" : "   "
				file = "toggle" ++count
				for (i = 1; i <= NR; i++)
					print (i != y ? line[i] : substr(line[i], 1, x - 1) new substr(line[i], x + length(new))) >file
				close(file)
				print file
			}
		}
	}'
}

@test "a wall that is added or rubbed out is refused" {
	for kind in killer jigsaw; do
		sdk-generate -r 1 -s 6 -v $kind | cut -f 1 | sdk-print | toggles >files
		[ "$(grep -c '' files)" -ge 48 ]
		# shellcheck disable=SC2046
		run -5 --separate-stderr sdk-parse $(cat files)
		same "$(grep -v '^?' <<<"$output")" ''
	done
	run -5 sdk-parse < <(sdk-print -f unicode <<<"$killer" | sed 's/: . │ ./: .   ./')
	contains "$output" 'differ on a wall at r1c4'
}

@test "walls that run straight across may stand under any rules" {
	for row in '| . | . | . | . |' '| .   . | .   . |'; do
		run -0 sdk-parse < <(echo "# rules: ${killer#*~}" && repeat 4 "$row"$'\n+---+---+---+---+')
		same "$output" ".${killer#1}"
	done
}

@test "a label keeps its last dash, and a comment's own marks go" {
	for label in a- a-- -; do
		rules=.Shape~4x4.Var~A~$label
		for comment in "# rules: $rules" "<!-- rules: $rules-->" "/* rules: $rules */"; do
			same "$(printf '%s\n' "$comment" "$(repeat 17 . | tr -d '\n')" | sdk-parse | cut -d '~' -f 2-)" "$rules"
		done
	done
}
