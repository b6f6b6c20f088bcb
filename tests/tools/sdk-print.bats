source "$BATS_TEST_DIRNAME/../common.bash"

hostile=$'</text>\t) Tj \\\t=cmd()\t"a,b"\t\e[31mred\t\xff\xc3\t@x\t-1.5'

@test "ascii is the default, with the notes but no grids as its caption" {
	run -0 sdk-print <<<"1..4/..../..../2..3${t}one$t-${t}1234/3412/4321/2143${t}two"
	same "$output" '# one, two
+-----+-----+
| 1 . | . 4 |
| . . | . . |
+-----+-----+
| . . | . . |
| 2 . | . 3 |
+-----+-----+'
}

@test "board is the layout of the sample boards" {
	sdk-print -f board "$board" | cmp - "$board"
}

@test "every text format reads back, at every size and in every alphabet" {
	for size in 4 6 9 12 16 25; do
		grids solvable 1 12 $size 0 $((size * size))
		grids solvable 2 6 $size 0 5
		grids solvable 3 1 $size $((size * size)) $((size * size))
	done >all
	printf '%s\n' .../3../... 816/357/492 .../.../... >>all
	awk -v notes="alphabet: 0-F" 'NR % 2 { $0 = $0 "\t" notes } 1' all >noted
	for format in ascii unicode board csv json; do
		for alphabet in '' 1-G 0-F A-P numbers; do
			sdk-print -f $format ${alphabet:+-a "$alphabet"} noted >printed
			sdk-parse printed | cut -f 1 | cmp - all
		done
	done
}

@test "csv and json keep the notes, and a failure" {
	printf '%s\n' "$puzzle$t$solution${t}a, \"b\"$t${t}é$t" "?${t}malformed${t}x:1: a, b" >in
	for format in csv json; do
		run -5 pipe "sdk-print -f $format in | sdk-parse"
		same "$output" "$(cat in)"
	done
	run -5 sdk-print in
	same "${lines[14]}" "?${t}malformed${t}x:1: a, b"
}

@test "a note stays text on a terminal and in a spreadsheet" {
	run -0 sdk-print <<<"$puzzle$t$hostile"
	same "${lines[0]}" '# </text>, ) Tj \, =cmd(), "a,b", �[31mred, ��, @x, -1.5'
	run -0 sdk-print -f csv <<<"$puzzle$t$hostile"
	same "$output" "$puzzle"',</text>,) Tj \,'"'=cmd()"',"""a,b""",�[31mred,��,'"'@x,-1.5"
}

@test "a note stays text in JSON" {
	needs jq
	sdk-print -f json <<<"$puzzle$t$hostile" >out
	same "$(jq -r '.notes | join("\t")' out)" "${hostile/$'\xff\xc3'/��}"
	same "$(jq -r '"\(.grid) \(.size)"' out)" "$puzzle 9"
}

@test "an SVG is one well-formed image, however many grids it has" {
	needs xmllint
	for count in 1 5 1500; do
		repeat $count "$solution$t$puzzle${t}</text> & more" | sdk-print -f svg >out.svg
		xmllint --noout --huge out.svg
		same "$(grep -c 'font-weight="bold"' out.svg)" $((count * 26))
	done
	sdk-print -f svg <<<"$puzzle$t$hostile" | xmllint --noout -
}

@test "a booklet has its puzzles, and then its answers" {
	needs qpdf
	needs pdftotext
	repeat 13 "$puzzle" | sdk-solve -k >solved
	for pages in '1 17' '2 11' '4 6' '6 5'; do
		sdk-print -f pdf -p "${pages% *}" -t 'Café (1)' solved >out.pdf
		qpdf --check out.pdf
		same "$(qpdf --show-npages out.pdf)" "${pages#* }"
	done
	contains "$(pdftotext -l 1 out.pdf -)" 'Café (1)'
	contains "$(pdftotext -f 4 out.pdf -)" Answers
	run -5 pipe 'sdk-print -f pdf -P letter >out.pdf' <<<"$puzzle$t$hostile"
	qpdf --check out.pdf
	contains "$(pdftotext out.pdf -)" '</text>, ) Tj \, =cmd()'
	sdk-solve -k "$root/boards/16x16.board" | sed "s/\$/${t}5 € $(repeat 30 long | xargs)/" |
		sdk-print -f pdf >large.pdf
	contains "$(pdftotext large.pdf -)" '5 € long'
	grep -aq 'MediaBox \[0 0 612.00 792.00\]' out.pdf
}

@test "a PDF is not written to a terminal" {
	run -2 launch terminal sdk-print -f pdf "$board"
	contains "$output" 'not for a terminal'
}

@test "a terminal gets bold givens and red faults, unless NO_COLOR is set" {
	echo "1134/3412/2143/4321${t}1.../..../..../...." >in
	TERM=xterm NO_COLOR='' run -0 launch terminal sdk-print in
	contains "${lines[1]}" $'| \e[1m\e[31m1\e[0m \e[31m1\e[0m | 3 4 |'
	TERM=xterm NO_COLOR=1 run -0 launch terminal sdk-print in
	contains "${lines[1]}" '| 1 1 | 3 4 |'
}

# marked SIZE [MOST_GIVENS]: puzzles whose blanks each lack a digit, as their marks say.
marked() {
	grids solvable 1 3 "$1" 0 "${2:-$(($1 * $1 / 2))}" | awk -v size="$1" '{
		cells = $0; gsub("/", "", cells); printf "%s\tnote\t", $0
		for (i = 1; i <= size * size; i++)
			for (d = 1; d <= size; d++) {
				symbol = substr("123456789ABCDEFGHIJKLMNOP", d, 1)
				cell = substr(cells, i, 1)
				kept = cell == "." ? (i + d) % size != 0 : cell == symbol
				printf "%s", kept ? symbol : "."
			}
		print ""
	}'
}

@test "marks survive csv and json at every size" {
	for size in 4 6 9 12 16 25; do marked $size; done >in
	for format in csv json; do
		sdk-print -f $format in | sdk-parse | cmp - in
	done
}

@test "a text drawing carries marks that restrict, outside its caption" {
	for size in 4 6 9 12 16 25; do marked $size; done >in
	for format in ascii unicode board 'ascii -a 0-F'; do
		# shellcheck disable=SC2086 # a format may come with an option
		sdk-print -f $format in >drawn
		sdk-parse drawn | cmp - <(cut -f 1,3 in)
		same "$(grep -c '^# note$' drawn)" 18
	done
	same "$(sdk-print <<<"$puzzle$t$(repeat 81 123456789 | tr -d '\n')")" "$(sdk-print <<<"$puzzle")"
}

@test "a note cannot pass for marks in a drawing" {
	for note in "marks: $puzzle" 'candidates: 4x4' 'Rules: anti-king' 'type=killer'; do
		same "$(sdk-print <<<"$empty$t$note" | sdk-parse)" "$empty"
	done
}

@test "-f marks lists the candidates that marks and filled cells leave" {
	run -0 sdk-print -f marks <<<"1..4/..../..../2..3${t}hard${t}1....2..12341234....$(repeat 11 1234 | tr -d '\n')"
	same "$output" '# hard
# candidates: 4x4
+---------+---------+
| 1   2   | 23   4  |
| {}  234 | 123  12 |
+---------+---------+
| 34  134 | 124  12 |
| 2   14  | 14   3  |
+---------+---------+'
	same "$(sdk-print -f marks <<<.../3../...)" "$(sdk-print <<<.../3../...)"
}

@test "-f marks reads back at every size" {
	for size in 4 6 9 12 16 25; do
		grids solvable 1 3 $size 0 1
		grids solvable 2 1 $size $((size * size)) $((size * size))
	done >plain
	sdk-print -f marks -a 0-F plain | sdk-parse | cmp - plain

	# With so few givens no blank is down to one candidate, so none is filled.
	{ marked 4 1 && for size in 6 9 12 16 25; do marked $size 3; done; } >in
	sdk-print -f marks in >first
	sdk-parse first | cut -f 1 | cmp - <(cut -f 1 in)
	sdk-print -f marks first | cmp - <(grep -v '^# note' first)
	head -n 20 first | cuts
}

@test "-f marks keeps the number of solutions, be it none" {
	open=$(repeat 80 123456789 | tr -d '\n')
	{
		marked 6
		printf '%s\n' "$ambiguous" "$unsolvable" "$puzzle$t.........$open" \
			"$puzzle${t}1........$open" "$solution$t.2.......$open"
	} >in
	answer sdk-count -n 1000 in | cut -f 2 >want
	same "$(tail -n 5 want | xargs)" '28 0 0 1 0'
	sdk-print -f marks in | answer sdk-count -n 1000 | cut -f 2 | diff want -
}

@test "an SVG has each mark of a blank cell in its own spot" {
	sdk-print -f svg <<<"12.4/3412/2143/4321${t}1....2..1.3.$(repeat 13 1234 | tr -d '\n')" >out
	same "$(grep -e '#444' -e '<title' out)" '<text x="2052" y="339" fill="#444">1</text>
<text x="2052" y="735" fill="#444">3</text>'
	contains "$(cat out)" '<text x="450" y="650" font-weight="bold">1</text>'
	contains "$(cat out)" 'd="M0 0v3600M0 0h3600M1800 0v3600M0 1800h3600M3600 0v3600M0 3600h3600"'
}

@test "a picture has wide boxes, and sets the givens apart" {
	full=$(grids solvable 1 1 6 36 36)
	sdk-print -f svg <<<"$full$t${full:0:5}${empty:0:31}" >out
	contains "$(cat out)" 'd="M0 0v3600M0 0h3600M0 1200h3600M1800 0v3600M0 2400h3600M3600'
	same "$(grep -c bold out) $(grep -c '#1a4fa0' out)" '5 31'
	sdk-print -f pdf <<<"$full$t${full:0:5}${empty:0:31}" >out
	same "$(grep -ac '/F1 .*([1-6])' out) $(grep -ac 'BT 0.30 g' out)" '7 31' # with the two numbers
}

@test "a booklet draws each puzzle's own marks, and none in the answers" {
	{
		echo "1234/3412/2143/4321${t}.234/3412/2143/4321${t}12..$(repeat 15 1234 | tr -d '\n')"
		echo ".234/3412/2143/4321"
		echo "?${t}gave-up${t}late"
		echo ".234/3412/2143/4321${t}...4$(repeat 15 1234 | tr -d '\n')"
	} >in
	answer sdk-print -f pdf in >out
	same "$(grep -a 'BT 0.20 g' out | cut -d ' ' -f 7- | xargs)" \
		'58.23 689.21 Td (1) Tj ET 84.48 689.21 Td (2) Tj ET 349.12 313.52 Td (4) Tj ET'
}

@test "a '?' keeps its place in every drawing" {
	for format in ascii marks svg pdf; do
		run -4 sdk-print -f $format <<<"?${t}gave-up${t}too late"
		contains "$output" 'too late'
	done
}

@test "a record's marks are the first that it has" {
	first=$(repeat 81 12345678. | tr -d '\n')
	run -0 sdk-print <<<"$empty$t$first$t${first//1/.}"
	same "${lines[0]}" "# marks: $first"
}

@test "a booklet's first page has the puzzle, its frame and no good verdict" {
	sdk-print -f pdf <<<"1234/3412/2143/4321${t}unique${t}1..4/..../..../...2${t}easy" >out
	sed '/endstream/q' out >page
	same "$(grep -a '/F0 36' page | tr -dc '(0-9)\n' | sed 's/.*(//' | xargs)" '1) 4) 2)'
	same "$(grep -ac '(easy)' page) $(grep -ac unique page)" '1 0'
	grep -aq '^46.00 .* m 46.00 4[0-9.]* l S' page
}

@test "an SVG's grids stand three abreast, and a changed given is no given" {
	repeat 4 "1234/3412/2143/4321${t}1..4/..../..../...2" | sdk-print -f svg >out
	same "$(sed -n 's/.*translate(\(.*\)).*/\1/p' out | paste -sd , -)" '200 200,4200 200,8200 200,200 4400'
	same "$(grep -c bold out)" 8
}

@test "json gives each grid's size" {
	same "$(sdk-print -f json <<<1..4/..../..../2..3)" '{"grid":"1..4/..../..../2..3","size":4,"notes":[]}'
}

# One of each rule, and words that its sentence has.
rule_words='.AllDifferent~R1C1~R2C2 grey outlined region
.AntiConsecutive never hold consecutive
.AntiKing touch at a corner
.AntiKnight move apart
.Arrow~R1C1~R1C2 in its circle
.Between~R1C1~R1C2~R1C3 strictly between
.BlackDot~R1C1~R1C2 one digit is twice
.Cage~3~R1C1~R1C2 dashed cage
.Diagonal~1 marked diagonal
.Difference~3~R1C1~R1C2 difference
.DisjointSets same place
.GreaterThan~R1C1~R1C2 points to the smaller
.Jigsaw~000011001122132222133334554444555534 brown outline
.LittleKiller~9~R1C3 total of that diagonal
.Palindrome~R1C1~R2C2 from either end
.PillArrow~2~R1C1~R1C2~R2C2~R3C3 from a pill
.Quad~R1C1~1~2 four cells
.Ratio~3~R1C1~R1C2 ratio
.RegionSumLine~R1C3~R1C4 equal totals
.Renban~R1C1~R1C2 run of consecutive
.SameValues~2~R1C1~R4C4 hold the same digits
.Sandwich~5~R2 lowest and highest
.StrictKropki nor is one twice
.StrictRatio~3 neither is 3 times
.StrictWhiteDot no dot are not consecutive.
.StrictXV neither 10 nor 5
.Sum~4~R1C1~R1C1~R1C2 counts that many times
.Thermo~R1C1~R1C2 from its bulb
.V~R1C1~R1C2 V total 5
.Whisper~4~R1C1~R1C2 at least 4.
.WhiteDot~R1C1~R1C2 white dot are consecutive
.Windoku shaded window
.X~R1C1~R1C2 X total 10
.~R6C1_1_3_5 odd digit
.~R6C2_2_4_6 even digit
.~R6C3_1_2 small digits'
every_rule=.Shape~6x6$(cut -d ' ' -f 1 <<<"$rule_words" | tr -d '\n')

# The texts of an SVG, on one line.
svg_words() {
	sed -n 's/^<text[^>]*>\(.*\)<.text>$/\1/p' | tr '\n' ' '
}

# The shapes that a 4x4's rules add to its SVG.
shapes() {
	sdk-print -f svg <<<".Shape~4x4$1" | grep '^<circle\|^<rect x\|^<path fill'
}

@test "each rule is stated, and drawn unless it has no cells" {
	while read -r rule words; do
		sdk-print -f svg <<<".Shape~6x6$rule" >out
		contains "$(svg_words <out)" "$words"
		case $rule in
		.Anti* | .Strict* | .Disjoint*) ;;
		*) grep -q '^<circle\|^<rect x\|^<path fill\|>1 2<\|>12<\|bold">5<' out ;;
		esac
	done <<<"$rule_words"
}

@test "a rule is stated once, and a negative one after its signs" {
	run -0 sdk-print -f svg <<<.Shape~4x4.NoBoxes.StrictXV.V~R1C1~R1C2.V~R2C1~R2C2
	same "$(svg_words <<<"$output")" "V V Put 1 to 4 once in each row and column. \
Digits at a V total 5. Adjacent digits with no X or V total neither 10 nor 5. "
}

@test "prose is under the grid as text, after our own rules, and in no caption" {
	prose='<b>Primes</b> & so on.'
	run -0 sdk-print -f svg <<<".Shape~4x4.NoBoxes${t}rules: $prose${t}Tiny"
	same "$(svg_words <<<"$output")" \
		'Tiny Put 1 to 4 once in each row and column. &lt;b&gt;Primes&lt;/b&gt; &amp; so on. '
	run -0 sdk-print <<<"$puzzle${t}rules: $prose${t}Tiny"
	same "${lines[0]}$t${lines[1]}" "# Tiny$t#  rules: $prose"
	same "$(sdk-parse <<<"$output" | cut -f 1)" "$puzzle"
}

@test "prose without spaces is broken into lines, however long it is" {
	sdk-print -f svg <<<"$puzzle${t}rules: $(repeat 60 数 | tr -d '\n')" >out
	same "$(grep -c 数 out)" 3
	timeout 60 sdk-print -f svg <<<"$puzzle${t}rules: $(repeat 200000 'ab' | tr -d '\n')" >out
	same "$(svg_words <out | tr -dc ab | wc -c | xargs)" 400000
}

@test "a booklet states every rule in full at every -p" {
	needs qpdf
	needs pdftotext
	needs xmllint
	sdk-print -f svg <<<"$every_rule" | xmllint --noout -
	for count in 1 2 4 6; do
		sdk-print -f pdf -p $count <<<"$every_rule" >out.pdf
		qpdf --check out.pdf
		text=$(pdftotext -raw out.pdf - | tr '\n' ' ')
		while read -r _ words; do
			contains "$text" "$words"
		done <<<"$rule_words"
	done
}

@test "a killer in a booklet has no line under 0.75 points or text under 7" {
	for count in 1 2 4 6; do
		sdk-print -f pdf -p $count <<<"$puzzle~.Cage~12~R1C1~R1C2$t$solution" >out
		same "$(grep -ac '(12) Tj' out)" 1
		same "$(awk '{ for (i = 2; i <= NF; i++)
			if ($i == "w" && $(i - 1) < 0.75 || $i == "Tf" && $(i - 1) < 7) print
		}' out)" ''
	done
}

@test "a cage is outlined once, and the pieces of a scattered one are tagged" {
	same "$(shapes .Cage~6~R1C1~R1C2~R2C1 | grep -c dasharray)" 6
	contains "$(sdk-print -f svg <<<.Cage~5~R1C1~R4C4 | svg_words)" '5a a Put'
}

@test "kinds of line differ in more than colour" {
	for rule in Thermo Renban Whisper~2 Palindrome RegionSumLine Between Arrow; do
		shapes ".$rule~R1C1~R1C2~R1C3" | sed 's/#[0-9a-f]*//; s/ d=.*//' | cksum
	done >looks
	same "$(sort -u looks | grep -c .)" 7
}

@test "a jigsaw has thick lines round its regions, and none round boxes" {
	sdk-print -f svg <<<.Shape~4x4.NoBoxes.Jigsaw~0000111122223333 |
		sed -n 's/.*stroke-width="28".* d=//p' >thick
	same "$(tr -cd v <thick)" vv
	same "$(tr -cd h <thick)" hhhhhhhhhhhhhh # the frame's 2, and 3 rows of 4
}

@test "clues outside the grid stay inside the picture" {
	sdk-print -f svg >out <<<.LittleKiller~11~R1C1.LittleKiller~12~R9C9.Sandwich~13~R1.Sandwich~14~C9
	same "$(awk -F '"' '/>1[1-4]</ && $2 > 70 && $2 < 3530 && $4 > 100 && $4 < 3600' out |
		grep -c .)" 4
}

@test "a partner with rules is no caption" {
	run -0 sdk-print <<<"$solution~.AntiKing$t$puzzle~.AntiKing${t}a~.5"
	same "${lines[0]}" '# a~.5'
}

@test "text formats keep the rules, and frame a grid without boxes" {
	line=1.../..../..../...2~.Shape~4x4.NoBoxes
	run -0 sdk-print <<<"$line"
	same "$output" '# rules: .Shape~4x4.NoBoxes
+---------+
| 1 . . . |
| . . . . |
| . . . . |
| . . . 2 |
+---------+'
	same "$(sdk-print -f csv <<<"$line")" "$line"
	contains "$(sdk-print -f json <<<"$line")" "\"grid\":\"$line\""
}

@test "variants read back from every text format" {
	{
		echo "$every_rule.~R3C4_2"
		for size in 4 5 7 8 9 10 13 16; do
			echo ".Shape~${size}x$size.AntiKing.~R2C3_$size"
			echo ".Shape~${size}x$size.NoBoxes.Cage~3~R1C1~R1C2.~R4C4_1"
		done
	} | sdk-parse >all
	for format in ascii unicode board csv json; do
		sdk-print -f $format all | sdk-parse | cut -f 1 | cmp - all
	done
	sdk-print -f marks all | sdk-parse | cut -f 1 | cmp - all
}

@test "-c names the notes, pads short records and keeps long ones" {
	printf '%s\n' "$puzzle${t}1.5${t}a, b" "$puzzle" "$puzzle${t}1${t}2${t}3" >in
	run -0 sdk-print -f csv -c 'rating,by "whom"' in
	same "$output" "grid,rating,\"by \"\"whom\"\"\"
$puzzle,1.5,\"a, b\"
$puzzle,,
$puzzle,1,2,3"
	run -0 sdk-print -f json -c 'rating,by "whom"' in
	start="{\"grid\":\"$puzzle\",\"size\":9"
	same "${lines[0]}" "$start"',"rating":"1.5","by \"whom\"":"a, b"}'
	same "${lines[1]}" "$start"',"rating":null,"by \"whom\"":null}'
	same "${lines[2]}" "$start"',"rating":"1","by \"whom\"":"2","notes":["3"]}'
}

@test "named notes read back, with partners, marks, rules and failures" {
	{
		sdk-generate -r 1 -n 3
		sdk-generate -r 1 -s 6
		sdk-generate -r 1 -s 16
		sdk-generate -r 1 -v killer
	} | sdk-solve -k >solved
	awk -v OFS='\t' '{ print $3, $1, $2, "r" NR }' solved >pairs
	awk -v OFS='\t' '{ print $1, $3, $2 }' solved >swapped
	sdk-explain -o pointing -f records "$root/boards/expert.txt" | head -n 2 >marked
	printf '?\tmalformed\tx:1: bad\n' | tee -a pairs >>swapped
	[ -s marked ]
	for format in csv json; do
		for case in pairs:solution,verdict,id swapped:puzzle,verdict \
			pairs:a marked:move,technique,reason,marks marked:a,b,c,candidates; do
			echo "$format $case"
			sdk-print -f $format -c "${case#*:}" "${case%:*}" >named || [ $? = 5 ]
			sdk-parse named | diff "${case%:*}" -
		done
	done
}

@test "-c refuses names that would clash" {
	for names in '' a,,b 'a,' a,b,a grid notes 1,2; do
		run -2 --separate-stderr sdk-print -f json -c "$names" <<<"$puzzle"
		same "$output" ''
	done
	run -2 sdk-print -c a <<<"$puzzle"
}

@test "a partner with dashes for blanks is still one in CSV" {
	same "$(sdk-print -f csv <<<"$solution$t${puzzle//./-}")" "$solution,$puzzle"
}

@test "a difference in a note is no formula in CSV, and a number stays one" {
	same "$(sdk-print -f csv <<<"$puzzle$t-1-1$t--1$t-1.5$t-")" "$puzzle,'-1-1,'--1,-1.5,-"
}

@test "the names of formats, alphabets and papers ignore case" {
	grids solvable 1 1 16 0 20 >large
	sdk-print -f unicode -a A-P large >want
	sdk-print -f Unicode -a a-p large | cmp - want
	for paper in letter a5 6x9in 140x216mm; do
		sdk-print -f pdf -P $paper large >want
		sdk-print -f PDF -P "$(tr '[:lower:]' '[:upper:]' <<<$paper)" large | cmp - want
	done
}
