# The forms in which other programs write variants. Samples are in formats/.
source "$BATS_TEST_DIRNAME/variant-formats.bash"

samples=$root/tests/formats
blank=..../..../..../....
row='[{},{},{},{}]'

# A 4x4 with one given, one cage and a title, as f-puzzles compresses it.
payload=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZYHv3lwC6yQv3GCRYwTL5SBC8UJEg2ENmWogAKhGYBPEKgDWEMpowBjEmmqEQlmObD4QAJRoBhAExH3XgGYQFVJKLQBWEGEuIA==
tiny="1.../..../..../....~.Shape~4x4.Cage~5~R1C2~R1C3${t}Tiny"

# capped COMMAND: in 256 MiB, unless a sanitizer needs more just to start.
capped() (
	if (ulimit -v 262144 && sdk-parse --version) >/dev/null 2>&1; then
		ulimit -v 262144
	fi
	"$@"
)

# spelt ITEMS WANTED, on a 4x4.
spelt() {
	gives ".Shape~4x4$1" "$blank~.Shape~4x4$2"
}

# fpuzzle MEMBERS [FIRST-ROW]
fpuzzle() {
	echo "{\"size\":4,\"grid\":[${2:-$row},$row,$row,$row],$1}"
}

# posed MEMBERS: $small, whose only solution is $full.
small=1..4/.4../..2./2..3 full=1234/3412/4321/2143 other=2134/3412/4321/1243
posed() {
	rows=$(sed 's/\./{},/g; s/[1-4]/{"value":&,"given":true},/g; s|,/|],[|g' <<<"$small")
	echo "{\"size\":4,\"grid\":[[${rows%,}]],$1}"
}

# means MEMBERS ITEMS
means() {
	gives "$(fpuzzle "$1")" "$blank~.Shape~4x4$2"
}

@test "an ISS string has one spelling" {
	spelt '.Cage~3~r1c2~R1C1 .AntiKing.AntiKing' .AntiKing.Cage~3~R1C1~R1C2
	spelt .Cage~~R1C1~R1C1 .Cage~0~R1C1~R1C1
	spelt .Whisper~R1C1~R1C2 .Whisper~5~R1C1~R1C2
	spelt .Given~R1C1_1_2_3.~R1C1_2_3_4 .~R1C1_2_3
	spelt .X~R1C1~R2C2~R1C2 .X~R1C1~R1C2.X~R1C2~R2C2
	spelt .GreaterThan~R1C2~R1C1 .GreaterThan~R1C2~R1C1
	spelt .PillArrow~2~R1C2~R1C1~R3C1~R2C1 .PillArrow~2~R1C1~R1C2~R3C1~R2C1
	spelt .Jigsaw~4x4~bbaabbaaxxxxxxxx .Jigsaw~00110011________
	spelt .Difference~1~R1C1~R1C2.Ratio~2~R2C1~R2C2 .BlackDot~R2C1~R2C2.WhiteDot~R1C1~R1C2
	gives .~R1C4_2.Shape~4x4 ...2/..../..../....
	same "$(sdk-parse <<<.Shape~16x16.~R1C2_16.V~RgCf~RGCG | tr -s .)" .G.~.Shape~16x16.V~RgCf~RgCg
}

@test "a cell that is listed twice among signs counts where it is first" {
	spelt .GreaterThan~R3C3~R3C2~R3C3 .GreaterThan~R3C3~R3C2
	spelt .GreaterThan~R1C2~R1C1~R1C2~R1C3 .GreaterThan~R1C2~R1C1.GreaterThan~R1C2~R1C3
}

@test "a shape may state the usual digits, and a string may start with two dots" {
	for start in .Shape~4x4~4 .Shape~4x4~1-4 .Shape~4x4~ ..Shape~4x4; do
		gives "$start.AntiKing" "$blank~.Shape~4x4.AntiKing"
	done
	gives ..~R1C1_5.Shape~9x9~1-9 "5${empty:1}"
}

@test "a sandwich's row or column is decimal, and the older letters are read" {
	for place in R10=R10 Ra=R10 c12=C12 CC=C12 C9=C9; do
		sdk-parse <<<".Shape~12x12.Sandwich~5~${place%=*}" >got
		same "$(tr -s . <got)" ".~.Shape~12x12.Sandwich~5~${place#*=}"
	done
}

@test "a fault in an ISS string is named" {
	refused .Cage~3~R1C1~R1Ca "'R1Ca' is off the grid"
	refused .Thermo~R1C1,R1C2,R1C3 "join cells with '~'"
	refused '.Cage~3~R1C1, R1C2' "join cells with '~'"
	refused .Diagonal 'takes first: -1 or 1'
	refused .Shape~4x4.Shape~6x6 'says 6x6, but another is 4x4'
	refused .Zapper~R1C1~R1C2 "unknown rule 'Zapper'"
	refused 'https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Foo' "unknown rule 'Foo'"
	refused .Shape~4x4.Jigsaw~0011001122332232 "region '3' has 3 cells, not 4"
	refused .Jigsaw~0011 'a map of 4 cells, not 81'
	refused .WhiteDot~R1C1~R2C2 'no two of its cells are adjacent'
	refused .LittleKiller~5~R2C2 'is not at the edge'
	refused .Shape~17x17 'is no size from 1x1 to 16x16'
	refused .Shape~9x9~0-7 'has too few digits'
	refused .Shape~10x10.Sandwich~5~R11 "'R11' is no row or column"
	refused "$puzzle~.~R1C3_4" 'cell 3 is 3 in the grid, but 4 in the rules'
}

@test "a name in the wrong case is refused with the right spelling" {
	refused .cage~3~r1c1~r1c2 "unknown rule 'cage'; write .Cage"
	refused .antiking.cage~3~r1c1~r1c2 'write .AntiKing'
	refused "$puzzle~.Antiknight" 'write .AntiKnight'
	refused .shape~6x6 "unknown rule 'shape'; names start with a capital"
}

@test "a damaged automaton, group or repetition is named" {
	refused .NFA~RhP_YYY_8M~R1C1~R1C2 'is a damaged automaton'
	refused .NFA~_hP_YYY_8MMP_GGG~R1C1 'is a damaged automaton'
	refused '.NFA~Rh*P~R1C1' 'is not in base 64'
	refused .Shape~4x4.PairX~Oj~R1C1~R1C2 'is not the same both ways'
	refused .Regex~%2812~R1C1 .Regex
	refused .Or.~R1C1_1.~R1C2_2 '.Or has no .End'
	refused $'.Or\n.~R1C1_1\n.~R1C2_2\n' '.Or has no .End'
	refused .AntiKing.End '.End closes nothing'
	refused .Or.AntiKing.End 'cannot stand in an .Or'
	refused .Replicate~D.X~R1C8~R1C9.End 'moved off its grid by .Replicate'
	refused .Thermo~R1C1~VA 'is no cell of a .Var'
}

@test "the items that we lack are refused by name" {
	for item in ChaosConstruction ChaosArrow~R1C1 ChaosCount~R1C1 FullRank~R1~3 FullRankTies~any Doppelganger; do
		refused ".$item.AntiKing" "'${item%%~*}' is not supported"
	done
	refused .Shape~9x9~9~Raw "'Raw' is not supported"
}

@test "rules past a limit are refused quickly, in little memory" {
	times() { repeat "$1" "$2" | tr -d '\n'; }
	past() {
		echo "$1" >in
		run -5 --separate-stderr capped timeout 20 sdk-parse -j 1 in
		contains "$output" "$2"
	}
	everywhere=.Replicate~$(times 13 _)
	corners=$(for row in 1 2 3 4 5 6; do printf "~R${row}C%s" 1 2 3 4 5 6; done)

	past ".Shape~9x9$(times 17 .Or).~R1C1_1$(times 17 .End)" 'nest more than 16 deep'
	past ".Shape~9x9$(times 16 .Or).X~R1C1~R1C2~R1C3$(times 16 .End)" 'more than 16 deep, written out'
	past ".Regex~$(times 17 %28)1$(times 17 %29)~R1C1" 'more than 16 deep'
	past .Var~A~~920 'more than 1000 cells'
	past .Shape~16x16.Grids~R1C1~R1Ch~RhC1~RhCh 'more than 1000 cells'
	past .Grids~R1C1~RsC1 'goes past RzCz'
	past ".Grids$corners" 'takes 2 to 32 grids'
	past ".Shape~8x8.RegionSize~1.Jigsaw~$(printf %s {a..z} {A..Z} {0..9} - _)" 'more than 62 regions'
	past ".NFA~fAAAQAA$(times 1500 A)~R1C1" 'more than 8192 states'
	past '.Regex~%281%7B99%7D%29%7B99%7D~R1C1' 'more than 8192 states'
	past ".Regex~%281%3F%29%7B400%7D$(times 900 '~R1C1')" 'too large an automaton for so long a line'
	past "$everywhere.Regex~%281%3F%29%7B400%7D$(times 400 '~R1C1').End" 'too large an automaton for so many lines'
	past "$everywhere$(times 1300 .Or.End).End" 'more than 100000 clues'
	past "$everywhere$(times 200 ".Thermo$(times 30 '~R1C1')").End" 'more than 250000 bytes'
	past "$everywhere$(times 60000 .And.End).End" 'too long to expand'
	past "$(times 100000 .Sum~1~R1C1)" 'longer than 1 MiB'
}

@test "the longest rules fit on every grid of a record" {
	labelled() {
		echo "$small~.Shape~4x4.Pair~__P~_$(repeat "$1" a | tr -d '\n')~R1C1~R1C2"
	}
	labelled 249900 | sdk-solve -k | sdk-solve -k | sdk-verify >out
	same "$(cut -f 2 out)" valid
	refused "$(labelled 250000)" 'more than 250000 bytes'
}

@test "a payload is read alone and in every kind of link" {
	for start in '' 'https://www.f-puzzles.com/?load=' 'f-puzzles.com/?load=' \
		https://sudokupad.app/fpuz beta.sudokupad.app/fpuzzles \
		'https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles'; do
		gives "$start$payload" "$tiny"
		gives "$start${payload%==}" "$tiny"
		gives "$start${payload//=/%3D}${t}note" "$tiny${t}note"
	done
	gives "https://sudokupad.app/fpuz$payload?setting-nogrid=1" "$tiny"
}

@test "a payload is mended where a path has collapsed its double slashes" {
	doubled=N4IgzglgXgpiBcAWANCALhNAbO8SH//ADwE9B//hFQHMAnCAEwQG1HgBfZNj9tgXWRe6CufAVzG9+nKYJ49WQA
	gives "https://sudokupad.app/fpuz$doubled" "$blank${t}翿xy㿿"
	gives "https://sudokupad.app/fpuz$(tr -s / <<<$doubled)" "$blank${t}翿xy㿿"
}

@test "a damaged payload, a drawing and a short link are refused" {
	refused "${payload:0:90}" 'damaged or cut off'
	refused "https://sudokupad.app/scl$payload" 'a SudokuPad drawing'
	refused "https://sudokumaker.app/?puzzle=$payload" SudokuMaker
	refused https://sudokupad.app/abc123 'on a server'
	refused 'https://f-puzzles.com/?id=abc123' 'on a server'
	refused https://example.org/play/42 'an unknown kind of link'
	refused "https://sudokupad.app/xyz$payload" 'an unknown kind of link'
	refused $'id,puzzle\n7,https://tinyurl.com/abc123' 'on a server'
}

@test "a payload may not expand past its limit" {
	# After '{' and '"', each code is the piece before, and one unit more.
	refused "$(awk 'function put(number, width) {
		for (; width-- > 0; number = int(number / 2)) {
			six = 2 * six + number % 2
			if (++bits % 6 == 0) {
				printf "%s", substr("ABCDEFGHIJKLMNOPQRSTUVWXYZ" \
				    "abcdefghijklmnopqrstuvwxyz0123456789+/", six + 1, 1)
				six = 0
			}
		}
	}
	BEGIN {
		put(0, 2); put(123, 8); put(0, 3); put(34, 8); put(0, 3); put(32, 8)
		for (code = 8; code < 2000; code++)
			put(code, int(log(code + 0.5) / log(2)) + 1)
	}')" 'expands to more than 1 MiB'
}

@test "f-puzzles JSON is read in any layout" {
	sed 's/[[{,]/&\
  /g' "$samples/fpuzzles.jsonl" | sdk-parse | diff "$samples/fpuzzles.jsonl.want" -
	echo "[$(paste -s -d , "$samples/fpuzzles.jsonl")]" | sdk-parse | diff "$samples/fpuzzles.jsonl.want" -
	sed "s/\$/${t}note/" "$samples/fpuzzles.jsonl" | sdk-parse | sed "s/${t}note\$//" |
		diff "$samples/fpuzzles.jsonl.want" -
}

@test "f-puzzles' clues keep their own meanings" {
	pair='"cells":["R1C1","R1C2"]'
	means '"whispers":[{"lines":[["R1C1","R2C2"]]}]' .Whisper~2~R1C1~R2C2
	means "\"killercage\":[{$pair,\"value\":\"\"}]" .Cage~0~R1C1~R1C2
	means "\"xv\":[{$pair,\"value\":\"v\"},{$pair}]" .V~R1C1~R1C2
	means "\"arrow\":[{$pair,\"lines\":[[\"R1C2\",\"R2C2\"]]}]" .PillArrow~2~R1C1~R1C2~R2C2
	means '"sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R1C0"}]' .Sandwich~0~C2
	means '"littlekillersum":[{"cell":"R0C3","cells":["R1C4"],"value":3}]' .Sum~3~R1C4
	means '"littlekillersum":[{"cells":["R2C1","R1C2"],"value":3}]' .LittleKiller~3~R1C2
	means '"littlekillersum":[{"cell":"R0C3","direction":"DL","value":3}]' .LittleKiller~3~R1C2
	means '"littlekillersum":[{"cell":"R5C1","direction":"UR","value":6}]' .LittleKiller~6~R4C2
	means '"maximum":[{"cell":"R1C1"},{"cell":"R1C2"}]' \
		.GreaterThan~R1C1~R2C1.GreaterThan~R1C2~R1C3.GreaterThan~R1C2~R2C2
	means '"nonconsecutive":true,"xsum":[],"fogofwar":["R1C1"]' .AntiConsecutive
	means "\"nonconsecutive\":true,\"difference\":[{$pair}]" .StrictWhiteDot.WhiteDot~R1C1~R1C2
	means '"nonconsecutive":true,"negative":["ratio","foglight"]' .StrictKropki
	means "\"negative\":[\"ratio\"],\"ratio\":[{$pair,\"value\":\"3\"}]" .Ratio~3~R1C1~R1C2.StrictRatio~3
}

@test "the keys of f-puzzles' add-ons become ISS's items" {
	line='[{"lines":[["R1C1","R1C2","R2C3"]]}]' cells=R1C1~R1C2~R2C3
	means '"xsum":[{"cell":"R0C2","value":"5"},{"cell":"R1C0"}]' .XSum~C2~5~
	means '"skyscraper":[{"cell":"R3C5","value":2}]' .Skyscraper~R3~~2
	means "\"zipperline\":$line" ".Zipper~$cells"
	means "\"doublearrow\":$line" ".DoubleArrow~$cells"
	means "\"modularline\":$line" ".Modular~3~$cells"
	means "\"lockout\":$line" ".Lockout~2~$cells"
	means '"rowindexer":[{"cells":["R1C2"]}]' .Indexing~R~R1C2
	means '"columnindexer":[{"cells":["R1C2"]}]' .Indexing~C~R1C2
	row=[$(repeat 9 '{}' | paste -s -d , -)]
	gives "{\"size\":9,\"grid\":[$(repeat 9 "$row" | paste -s -d , -)],\"entropicline\":$line}" "$empty~.Entropic~$cells"
}

@test "an add-on's rule that ISS lacks is a labelled table" {
	sdk-solve -n 288 <<<$blank | cut -f 1 | tr -d / >grids

	# keeps MEMBER LABEL TEST: just the grids whose cells a[1..16] pass the test.
	keeps() {
		fpuzzle "$1" | sdk-parse >record
		contains "$(cat record)" "~_$2~"
		awk "function rank(d) { return (d > 1) + (d > 3) }
		    function apart(d, e) { return d - e > 1 || e - d > 1 }
		    { for (i = 1; i <= 16; i++) a[i] = substr(\$0, i, 1) + 0 } $3" grids | sort >want
		[ -s want ]
		sdk-solve -n 288 record | cut -d '~' -f 1 | tr -d / | sort | diff want -
	}
	keeps '"slowthermometer":[{"lines":[["R1C2","R2C3","R3C4"]]}]' Slow%20thermometer 'a[2] <= a[7] && a[7] <= a[12]'
	keeps '"nabner":[{"lines":[["R1C2","R2C3","R1C2"]]}]' Nabner 'apart(a[2], a[7])'
	keeps '"entropicline":[{"lines":[["R1C1","R1C2","R1C3","R2C4"]]}]' Entropic \
		'rank(a[1]) != rank(a[2]) && rank(a[1]) + rank(a[2]) + rank(a[3]) == 3 && rank(a[8]) == rank(a[1])'
	keeps '"boxindexer":[{"cells":["R2C3"]}]' Box%20indexer 'a[a[7] + (a[7] > 2 ? 4 : 2)] == 3'
}

@test "f-puzzles' disjoint groups follow its regions" {
	row='[{"region":0},{"region":1},{"region":2},{"region":3}]'
	groups=$(for r in 1 2 3 4; do printf %s ".AllDifferent~R${r}C1~R${r}C2~R${r}C3~R${r}C4"; done)
	means '"disjointgroups":true' ".NoBoxes$groups.Jigsaw~0123012301230123"
}

@test "a region-sum line passes over cells that are in no region" {
	row='[{"region":0},{"region":null},{"region":2},{"region":null}]'
	means '"regionsumline":[{"lines":[["R1C1","R1C2","R1C3"]]}]' \
		.NoBoxes.Jigsaw~0_1_0_1_0_1_0_1_.RegionSumLine~R1C1~R1C3
}

@test "a fault in f-puzzles JSON is named" {
	refused "$(fpuzzle '"littlekillersum":[{"cell":"R0C3","value":3}]')" 'an outside cell and a direction'
	refused "$(fpuzzle '"ysum":[{"cell":"R0C1","value":"5"}]')" "unknown f-puzzles key 'ysum'"
	refused "$(fpuzzle '"littlekillersum":[{"cell":"R0C3","direction":"UL","value":3}]')" 'it has no cells'
	refused "$(fpuzzle '"sandwichsum":[{"cell":"R0C0","value":3}]')" "'R0' is no row or column"
	refused "$(fpuzzle '"sandwichsum":[{"cell":"R2C2","value":3}]')" 'is beside no row or column'
	refused "$(fpuzzle '"xv":[{"cells":["R1C1","R1C2"],"value":"XV"}]')" 'is neither X nor V'
	refused "$(fpuzzle '"negative":["quad"]')" "negative rule 'quad'"
	refused "$(fpuzzle '"odd":[{"cell":"R5C1"}]')" "'R5C1' is off the grid"
	refused "$(fpuzzle '"killercage":[{"cells":["R1C1"],"value":"<5"}]')" "'<5' is no number"
	refused "$(fpuzzle '"title":""' '[{"region":1},{},{},{}]')" 'region at r1c1 has 5 cells, not 4'
	refused "$(fpuzzle '"title":""' '[{},{},{}]')" 'do not make a 4x4 grid'
}

@test "prose is a note if the fields alone give one solution, the file's" {
	prose='"title":"T","ruleset":"Normal\n\trules. "'
	gives "$(posed "$prose")" "$small${t}T${t}rules: Normal rules."
	gives "$(posed "$prose,\"solution\":\"${full//\//}\"")" "$small$t$full${t}T${t}rules: Normal rules."
	gives "$(posed '"circle":[{"cells":["R1C1"]}]')" "$small"
	refused "$(posed "$prose,\"solution\":\"${other//\//}\"")" "a solution that is not the file's"
	refused "$(posed "$prose")$t${other//\//}" "a solution that is not the file's"
	refused "$(posed "$prose,\"antiking\":true")" 'give no solution'
	refused "$(fpuzzle "$prose")" "rules in prose, 'Normal rules.': the rule fields alone give several"
}

@test "every tool refuses unread rules, until -f fields takes the fields for all" {
	fpuzzle '"ruleset":"Primes are shy."' '[{"value":1,"given":true},{},{},{}]' >in
	for tool in solve count verify rate explain marks minimize canon shuffle near print; do
		run -5 --separate-stderr "sdk-$tool" in
		contains "$stderr" "in:1: rules in prose, 'Primes are shy.'"
	done
	same "$(sdk-parse -f fields in | sdk-count)" "1.../..../..../....${t}72${t}exact${t}rules: Primes are shy."
}

@test "the check of the fields keeps to a tool's time limit" {
	row=[$(repeat 16 '{}' | paste -s -d , -)]
	rules=$(printf '"%s":true,' antiknight antiking nonconsecutive diagonal+ diagonal- disjointgroups)
	echo "{\"size\":16,\"grid\":[$(repeat 16 "$row" | paste -s -d , -)],$rules\"ruleset\":\"R\"}" >in
	run -4 --separate-stderr timeout 8 sdk-solve -t 0.01 in
	[[ $output == "?${t}gave-up${t}in:1: rules in prose, 'R': "*'not solved in time'* ]]
}

@test "a drawing is unread unless it is the twin of a rule that is there" {
	line='"lines":[["R1C1","R1C2"]]' twin='{"fromConstraint":"Renban"}'
	means "\"renban\":[{$line}],\"line\":[$twin]" .Renban~R1C1~R1C2
	means "\"renban\":[{$line}],\"line\":[{\"isNewConstraint\":true}]" .Renban~R1C1~R1C2
	refused "$(fpuzzle "\"renban\":[{$line}],\"line\":[$twin,$twin]")" "a bare 'line' drawing"
	refused "$(fpuzzle "\"whispers\":[{$line}],\"line\":[$twin]")" "a bare 'line' drawing"
	clue='"xsum":[{"cell":"R0C1","value":5}]' twin='{"fromConstraint":"X Sum"}'
	means "$clue,\"text\":[$twin,$twin]" .XSum~C1~5~
	refused "$(fpuzzle "$clue,\"text\":[$twin,$twin,$twin]")" "a bare 'text' drawing"
	refused "$(fpuzzle "$clue,\"line\":[{\"isNewConstraint\":true}]")" "a bare 'line' drawing"
	refused "$(fpuzzle '"text":[{"cells":["R1C1"],"value":">"}]')" "a bare 'text' drawing"
}

@test "f-puzzles' solution is a list, a string or a cage, but no placeholder" {
	digits=${full//\//}
	for member in "\"solution\":[$(fold -w 1 <<<"$digits" | paste -s -d , -)]" \
		"\"solution\":\"$digits\"" "\"cage\":[{\"value\":\"solution: $digits\"}]"; do
		gives "$(posed "$member")" "$small$t$full"
	done
	gives "$(posed '"solution":"1234123412341234"')" "$small"
	gives "$(posed "\"solution\":\"0${digits:1}\"")" "$small"

	# A wrong one is the file's answer all the same.
	run -1 sdk-verify -q < <(posed "\"solution\":\"${other//\//}\"")
}

@test "a player's digits make a game, and never become givens" {
	played='[{"value":2},{"value":3,"given":true},{},{}]'
	gives "$(fpuzzle '"title":"T"' "$played")" "23../..../..../....$t.3../..../..../....${t}T"
	gives "$(fpuzzle '"odd":[{"cell":"R1C1"}]' '[{"value":2},{},{},{}]')" \
		"2.../..../..../....~.Shape~4x4.~R1C1_1_3$t$blank"
	refused "$(fpuzzle '"title":""' '[{"value":2},{},{},{}]')" 'none marked as given'

	# Prose is judged by the givens, whatever the player has done.
	mistake() { posed "\"ruleset\":\"R\",\"solution\":\"${1//\//}\"" | sed 's/{}/{"value":3}/'; }
	gives "$(mistake "$full")" "13${small:2}$t$small$t$full${t}rules: R"
	refused "$(mistake "$other")" "not the file's"
}

@test "the forums' three ways to write a killer agree, and fit its solution" {
	sdk-parse "$samples/killers.txt" | uniq >killer
	same "$(grep -o Cage killer | grep -c '')" 27
	sed "s/^[^~]*/$solution/" killer | sdk-verify -q
}

@test "a fault in a forum's string or a Solo ID is named" {
	arrows=$(sed -n 1p "$samples/killers.txt") jsudoku=$(sed -n 2p "$samples/killers.txt")
	refused "${arrows/</^}" 'cell 2 points off the grid'
	refused "${arrows%<}" '80 cells, not 81'
	refused "${arrows/8/>}" 'the cage at r1c1 has 0 sums'
	refused "${jsudoku%:*:}" '80 cells, not 81'
	refused "$(tail -n 1 "$samples/variants.txt" | sed s/J0/J1/)" 'has 10 cells, not 9'
	refused 4j:1b4h2b3,abc 'walls of the regions'
	refused 2x2k:p,abbba____________,3a7a7a3a3a7a7c 'the cage at r4c3 has 0 sums'
}

@test "a source may be any field of a line" {
	jsudoku=$(sed -n 2p "$samples/killers.txt")
	gives "$payload,7" "$tiny${t}7"
	gives "7;\"$payload\";easy" "$tiny${t}7${t}easy"
	gives "7$t.Shape~4x4.AntiKing" "$blank~.Shape~4x4.AntiKing${t}7"
	gives $'puzzle,id\n'"$jsudoku,7" "$(sdk-parse <<<"$jsudoku")${t}7"
	gives $'link,solution\n'"$payload,1234341221434321" "$tiny${t}1234341221434321"
	gives $'source,puzzle\n'"$payload,$puzzle" "$puzzle$t$payload"
	gives '{"id": 7, "puzzle": ".Shape~4x4\n.AntiKing"}' "$blank~.Shape~4x4.AntiKing${t}7"
	gives '{"puzzle": "1.../..../..../....~.Windoku\n.AntiKing"}' 1.../..../..../....~.Shape~4x4.AntiKing.Windoku
}

@test "rules beside a grid are not lost in its notes" {
	run -5 --separate-stderr sdk-parse < <(repeat 3 "$puzzle,.Hidden" && repeat 3 "$puzzle,.AntiKing")
	same "$(cut -f 1 <<<"$output" | uniq -c | xargs)" "3 $puzzle 3 ?"
	contains "${lines[3]}" 'rules in a note'
	refused .AntiKing,.Windoku 'rules in a note'
}

@test "rules are not lost behind a stray sign, on the fast path or off it" {
	for tail in ' ~ .AntiKnight' ,~.AntiKnight "$t~.AntiKnight" "$t .AntiKing" ' ~AntiKnight' \
		' .antiknight' ' .Anti Knight' ' .globalmod' ',~.Unheard' ' .sum~5~r1c1~r1c2' ',Sum~5~R1C1~R1C2' \
		' ".Windoku"' "$t'.Windoku" ' (.Windoku)' ' = .Windoku' "${t}rules: .Windoku" \
		' Monday .Windoku' "$t.Windoku Monday" "${t}unique~.Windoku" ",$solution,~.Windoku" \
		'~.Windoku,~.AntiKing' "~.Thermo~R1C1~R1C2$t~R1C3"; do
		echo "$tail"
		run -5 --separate-stderr sdk-parse < <(repeat 3 "$puzzle" && repeat 9 "$puzzle$tail")
		same "$(cut -f 1 <<<"$output" | uniq -c | xargs)" "3 $puzzle 9 ?"
		contains "${lines[5]}" 'rules in a note'
	done
	for line in "~.Windoku $puzzle" ".windoku,$puzzle" '123./..../..../.... ~ .AntiKnight' \
		"{\"puzzle\":\"$puzzle\",\"iss\":\"~.Windoku\"}"; do
		refused "$line" 'rules in a note'
	done
	refused "<puzzle data='$puzzle' iss='.Windoku'/>" 'variant rules (.Windoku)'
	refused "{\"puzzles\":[\"$puzzle\"],\"iss\":\".Windoku\"}" 'variant rules (.Windoku)'
}

@test "a dot or a tilde does not make a note into rules" {
	# shellcheck disable=SC2088 # the tilde is text
	for note in killer.txt '~/.cache/killer' 'Wait ...diagonal' '~Monday~' 'set~easy~12' '~.5 s' \
		'https://example.org/?q=.Cage~5~R1C1~R1C2'; do
		gives "$(repeat 9 "$puzzle$t$note")" "$(repeat 9 "$puzzle$t$note")"
	done
	pair="$full~.Shape~4x4.Cage~5~R1C2~R1C3$t$blank~.Shape~4x4.Cage~5~R1C2~R1C3"
	gives "$pair" "$pair"
}

@test "rules on a line next to their grid are read or refused" {
	for grid in "$puzzle" "$(rows "$puzzle")"; do
		gives $'# ~.AntiKing\n'"$grid" "$puzzle~.AntiKing"
		for rules in '~.AntiKing' .antiking '# .antiking' .AntiKing.Windoku $'.AntiKing\n' '.AntiKing,,'; do
			echo "$rules"
			run -5 --separate-stderr sdk-parse <<<"$rules"$'\n'"$grid"
			same "$(last_line | cut -f 1)" '?'
			run -5 sdk-parse <<<"$grid"$'\n'"$rules"
		done
	done
	refused ".AntiKing,$puzzle" 'a grid apart from its rules'
	run -5 sdk-parse <<<$'.AntiKing\n'"$small"
	run -5 --separate-stderr sdk-parse < <(repeat 3 "$puzzle" && echo "$full~.AntiKing" &&
		echo .AntiKing.Windoku && repeat 9 "$puzzle")
	contains "${lines[5]}" 'stdin:6: a grid apart from its rules'

	# Rules with givens, or with many clues, may be a puzzle in a mixed list.
	killer=$(sdk-parse "$samples/killers.txt" | sed -n 1p)
	gives "${killer#*~}"$'\n'"$puzzle" "$killer"$'\n'"$puzzle"
	gives $'.AntiKing.~R1C1_1\n'"$puzzle" "1${empty:1}~.AntiKing"$'\n'"$puzzle"
	gives $'.Shape~4x4.AntiKing\n'"$puzzle" "$blank~.Shape~4x4.AntiKing"$'\n'"$puzzle"
	run -0 sdk-parse -f lines <<<$'.AntiKing\n'"$puzzle"
}

@test "a comment after a grid may not name a variant, on the fast path or off it" {
	for tail in 'rules: .AntiKing' '# variant: killer' 'Constraints = thermo' 'diagonal: yes'; do
		run -5 --separate-stderr sdk-parse < <(repeat 9 "$puzzle $tail" && repeat 9 "$puzzle ED=1.2" && repeat 9 "$puzzle $tail")
		same "$(cut -f 1 <<<"$output" | uniq -c | xargs)" "9 ? 9 $puzzle 9 ?"
	done
	gives "$puzzle # rules: as usual" "$puzzle${t}rules: as usual"
}

@test "a file of items is one puzzle, groups and all" {
	printf '%s\n' .Or '.~R1C1_1' '.~R1C1_2' '# either' .And '.X~R1C1~R1C2.V~R2C1~R2C2' .End .End '' \
		.Var~A~~2 .~VA1_3 .~VA2_1_2 '// narrower' .~VA2_2 .Thermo~R3C1 '  ~R3C2' .Or.~R9C9_1.~R9C9_2.End >in
	gives "$(cat in)" "$(grep -v '^[#/]' in | tr -d ' \n' | sdk-parse)"
	contains "$output" "${empty}32~"

	# A cell that is given again is another puzzle's, wherever it lies.
	gives $'.~R1C1_1\n.~R1C1_2' "1${empty:1}"$'\n'"2${empty:1}"
	refused $'.Var~A~~12\n.~VA11_1\n.~VA12_1\n.~VA11_2' 'may be one puzzle or several'
}

@test "a comment that states something ends the items above it" {
	king="$empty~.AntiKing"
	run -5 --separate-stderr sdk-parse <<<$'.AntiKing\n\n# variant: killer\n'"$puzzle"
	same "$(cut -f 1 <<<"$output")" "$king"$'\n?'
	contains "$stderr" 'variant rules (variant: killer)'
	gives $'.AntiKing\n\n# constraints: .Windoku\n'"$puzzle" "$king"$'\n'"$puzzle~.Windoku"
	gives $'.AntiKing\n# marks: '"$(marks 9 1=12.......)"$'\n'"$empty~.Windoku" "$king"$'\n'"$empty~.Windoku$t$(marks 9 1=12.......)"
	gives $'.AntiKing\n#Aside\n# a comment\n.Windoku' "$king.Windoku"
}

@test "records read back from themselves, from CSV and from JSON" {
	variants puzzles 1 60 4 9 | cut -f 3- | cat - "$samples"/{variants.txt,killers.txt,fpuzzles.jsonl} |
		sdk-parse >records
	same "$(grep -c '' records)" 71
	sdk-parse records | diff records -
	sdk-print -f csv records | sdk-parse | diff records -
	sdk-print -f json records | sdk-parse | diff records -
}

@test "at an odd size, a whisper's default gap rounds up and a lockout's down" {
	grid=$(repeat 9 "[$(repeat 9 '{}' | paste -s -d , -)]" | paste -s -d , -)
	line='[{"lines":[["R1C1","R1C2","R1C3"]]}]'
	gives "{\"size\":9,\"grid\":[$grid],\"lockout\":$line}" \
		"$empty~.Lockout~4~R1C1~R1C2~R1C3"
	gives "{\"size\":9,\"grid\":[$grid],\"whispers\":$line}" \
		"$empty~.Whisper~5~R1C1~R1C2~R1C3"
}
